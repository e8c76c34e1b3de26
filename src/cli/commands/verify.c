#include "replay/verify.h"
#include "cli/commands.h"
#include "cli/support/judging.h"
#include "cli/support/verdict.h"
#include "io/replay_file.h"

static const CliOption OPTIONS[] = {
    {"json", OPTION_FLAG, .help = "print a line of JSON for each file"},
    {0},
};

static bool verify_file(const char *path, const Judging *judging, bool as_json) {
    Problems problems = {0};
    Verdict verdict = {.file = path, .desync = NONE};
    Replay *replay = replay_load(path, &problems);
    const char *mismatch =
        replay && judging->contest.count ? contest_mismatch(&judging->contest, replay) : NULL;
    if (mismatch) {
        problems_fail(&problems, path, "%s", mismatch);
    }
    if (replay && !mismatch &&
        replay_verify_within(replay, path, judging->work_limit, &verdict.desync, &problems) ==
            VERIFY_PASSED) {
        verdict.replay = replay;
        verdict.release = release_of(&judging->releases, replay);
    } else {
        verdict.error = problems_first_error(&problems)->message;
    }
    Buffer out = {0};
    if (as_json) {
        verdict_json(&verdict, &out);
    } else if (verdict.replay) {
        verdict_text(&verdict, &out);
    }
    const ExitCode printing = cli_write(NULL, &out);
    replay_free(replay);
    return cli_report(&problems) == EXIT_FINE && printing == EXIT_FINE;
}

static ExitCode run_verify(const Arguments *arguments) {
    Judging judging;
    bool all_fine = judging_open(&judging, arguments);
    for (size_t i = 0; i < judging.files.count; i++) {
        all_fine &= verify_file(judging.files.items[i], &judging, option_given(arguments, "json"));
    }
    judging_close(&judging);
    return all_fine ? EXIT_FINE : EXIT_BAD_INPUT;
}

const CliCommand VERIFY_COMMAND = {
    .name = "verify",
    .operands = "REPLAY|FOLDER...",
    .repeats = true,
    .summary = "play replays again and check them",
    .details = "Result, time, score and splits are recomputed from the controls. A run is official "
               "if a release shipped its level and tuning. The exit code is 1 if any file fails.",
    .options = OPTIONS,
    .shared = JUDGING_OPTIONS,
    .run = run_verify,
};
