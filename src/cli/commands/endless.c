#include "cli/commands.h"
#include "cli/output.h"
#include "cli/support/survey.h"
#include "io/level_file.h"
#include "replay/replay.h"

#include <stdlib.h>

static const CliOption OPTIONS[] = {
    {"seed", OPTION_WHOLE, "N", "which level (default 1)", .most = MAX_SEED},
    {"heat", OPTION_WHOLE, "N", "how hot, from 1 to 6 (default 1)", .least = 1,
     .most = HEIST_HEATS},
    {"recipe", OPTION_FLAG, .help = "print the recipe of every seed's level instead"},
    {"survey", OPTION_WHOLE, "COUNT",
     "let the autopilot play that many seeds, and print how it fared", .least = 1, .most = 100000},
    {"output", OPTION_FILE, "OUT.wave", "write to a file instead", .letter = 'o', .written = true},
    {0},
};

static ExitCode run_endless(const Arguments *arguments) {
    const HeistId id = {(uint64_t)option_whole(arguments, "seed", 1),
                        (int32_t)option_whole(arguments, "heat", 1)};
    if (option_given(arguments, "survey")) {
        if (option_given(arguments, "output") || option_given(arguments, "recipe")) {
            return cli_usage_error(arguments->command,
                                   "--survey prints its own table: leave out -o and --recipe");
        }
        return survey_heists(id, (int32_t)option_whole(arguments, "survey", 1));
    }
    Problems problems = {0};
    char *text =
        option_given(arguments, "recipe") ? heist_recipe(&problems) : heist_text(id, &problems);
    if (!text) {
        return cli_report(&problems);
    }
    Buffer level = {0};
    buffer_append_text(&level, text);
    free(text);
    problems_free(&problems);
    return cli_write_and_free(option_text(arguments, "output"), &level);
}

const CliCommand ENDLESS_COMMAND = {
    .name = "endless",
    .summary = "print Heist's level for a seed",
    .details = "It is an ordinary wave file, to play, run, preview or edit. The seed of a daily "
               "run is its date, as in 20260131.",
    .options = OPTIONS,
    .run = run_endless,
};
