#include "cli/support/judging.h"

#include "io/release_list.h"

const CliOption JUDGING_OPTIONS[] = {
    {"level", OPTION_INPUT, "FILE",
     .help = "take only runs of this level or pack, with this build's tuning"},
    {"work-limit", OPTION_NUMBER, "N",
     "give up on a slow run at N times the usual limit of work (default 1)", .most = 1000000},
    {0},
};

// A replay stands alone: without the data folder it only cannot be called official.
static Releases releases_or_warning(void) {
    Problems problems = {0};
    const Releases releases = releases_load(&problems);
    const Problem *fault = problems_first_error(&problems);
    if (fault) {
        Problems warnings = {0};
        problems_add(&warnings, SEVERITY_WARNING, fault->file, fault->line, fault->column,
                     "%s; an official run may not be known as one", fault->message);
        cli_report(&warnings);
    }
    problems_free(&problems);
    return releases;
}

bool judging_open(Judging *judging, const Arguments *arguments) {
    *judging = (Judging){.work_limit = option_number(arguments, "work-limit", 1)};
    Problems problems = {0};
    if (option_given(arguments, "level")) {
        judging->contest = contest_load(option_text(arguments, "level"), &problems);
        if (cli_report(&problems) != EXIT_FINE) {
            return false;
        }
    }
    judging->releases = releases_or_warning();
    for (int i = 0; i < arguments->operand_count; i++) {
        replay_list_add(&judging->files, arguments->operands[i], &problems);
    }
    return cli_report(&problems) == EXIT_FINE;
}

void judging_close(Judging *judging) {
    string_list_free(&judging->files);
    releases_free(&judging->releases);
    playlist_free(&judging->contest);
}
