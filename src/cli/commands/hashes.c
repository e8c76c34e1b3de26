#include "cli/commands.h"
#include "io/release_list.h"

static ExitCode run_hashes(const Arguments *arguments) {
    (void)arguments;
    Problems problems = {0};
    Buffer out = {0};
    release_describe(&out, &problems);
    return cli_finish(&problems, NULL, &out);
}

const CliCommand HASHES_COMMAND = {
    .name = "hashes",
    .summary = "print the SHA-256 of the official levels and tuning",
    .details =
        "Each release adds these lines to data/official.txt, so that its replays stay official.",
    .run = run_hashes,
};
