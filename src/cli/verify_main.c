// The program waylay-verify is `waylay verify` alone, which needs no SDL.
#include "cli/commands.h"
#include "platform/os/os.h"

int main(int argc, char **argv) {
    os_start(&argc, &argv);
    if (argc == 2 && cli_asks_for_version(argv[1])) {
        return (int)cli_print_version();
    }
    return (int)cli_run(&VERIFY_COMMAND, argc - 1, argv + 1);
}
