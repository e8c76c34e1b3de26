// usage: waylay-manual man DATE | bash | zsh | fish
#include "cli/cli.h"
#include "manual/manual.h"

#include <string.h>

int main(int argc, char **argv) {
    const char *kind = argc > 1 ? argv[1] : "";
    Buffer out = {0};
    if (strcmp(kind, "man") == 0 && argc == 3) {
        manual_append_man(argv[2], &out);
    } else if (strcmp(kind, "bash") == 0) {
        manual_append_bash(&out);
    } else if (strcmp(kind, "zsh") == 0) {
        manual_append_zsh(&out);
    } else if (strcmp(kind, "fish") == 0) {
        manual_append_fish(&out);
    } else {
        fputs("usage: waylay-manual man DATE | bash | zsh | fish\n", stderr);
        return EXIT_USAGE;
    }
    return (int)cli_write(NULL, &out);
}
