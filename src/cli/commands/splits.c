#include "cli/commands.h"
#include "convert/livesplit.h"
#include "io/replay_file.h"
#include "replay/verify.h"

static const CliOption OPTIONS[] = {
    {"output", OPTION_OUTPUT, "OUT.lss", "the file to write (default: the standard output)",
     .letter = 'o', .kind = FILE_SPLITS},
    {0},
};

typedef struct {
    SplitsFile given;  // Every run is here, whatever its seed, to see that the rest of it compares.
    SplitsFile seeded; // These have the menu's seed if any run has it, else the first run's.
    SplitsFile clean;  // These are unassisted too.
} SplitsSelection;

static void add_run(SplitsSelection *choice, Replay *replay, const char *path, Problems *problems) {
    const uint64_t seed = replay->options.seed, usual = replay_usual_seed(replay);
    replay->options.seed = usual;
    const bool compares = splits_file_add(&choice->given, replay);
    replay->options.seed = seed;
    if (!compares) {
        problems_fail(problems, path,
                      "its times do not compare with those of '%s': give runs with the same level, "
                      "tuning, difficulty, players and first wave",
                      choice->given.category_name.bytes);
        return;
    }
    if (seed == usual && choice->seeded.furthest &&
        choice->seeded.furthest->options.seed != usual) {
        splits_file_free(&choice->seeded);
        splits_file_free(&choice->clean);
    }
    if (splits_file_add(&choice->seeded, replay) && replay->assists == 0) {
        splits_file_add(&choice->clean, replay);
    }
}

static void warn_of_gaps(const SplitsSelection *choice, const SplitsFile *file, const char *name,
                         Problems *problems) {
    const int32_t given = choice->given.records.runs, seeded = choice->seeded.records.runs;
    if (seeded < given) {
        problems_warn_file(problems, name,
                           "runs with another seed than %llu are left out: %d of the %d given",
                           (unsigned long long)file->furthest->options.seed, given - seeded, given);
    }
    if (file->records.runs < seeded) {
        problems_warn_file(problems, name, "assisted runs are left out: %d of the %d given",
                           seeded - file->records.runs, given);
    }
    if (file->records.best.result != RESULT_WON) {
        problems_warn_file(problems, name,
                           "no run was won, so the Personal Best is the one that got furthest");
    }
}

static ExitCode run_splits(const Arguments *arguments) {
    const char *output = option_text(arguments, "output");
    // As in "splits -o *.wlr", where the first run would be lost.
    if (output && replay_file_is(output)) {
        return cli_usage_error(arguments->command,
                               "'%s' is a replay's name: write to one that ends in .lss", output);
    }
    Problems problems = {0};
    SplitsSelection choice = {0};
    for (int i = 0; i < arguments->operand_count; i++) {
        const char *path = arguments->operands[i];
        Replay *replay = replay_load(path, &problems);
        if (replay && replay_verify(replay, path, NULL, &problems)) {
            add_run(&choice, replay, path, &problems);
        }
        replay_free(replay);
    }
    const SplitsFile *file = choice.clean.records.runs > 0 ? &choice.clean : &choice.seeded;
    Buffer xml = {0};
    if (problems.errors == 0) {
        warn_of_gaps(&choice, file, output ? output : "splits", &problems);
        splits_file_write(file, &xml);
    }
    splits_file_free(&choice.given);
    splits_file_free(&choice.seeded);
    splits_file_free(&choice.clean);
    return cli_finish(&problems, output, &xml);
}

const CliCommand SPLITS_COMMAND = {
    .name = "splits",
    .operands = "REPLAY...",
    .repeats = true,
    .summary = "write a LiveSplit file",
    .details = "The fastest win is the Personal Best, and every run counts towards the best "
               "segments; beside unassisted runs, assisted ones do not, nor do other seeds beside "
               "the menu's. Each run is verified "
               "first. In LiveSplit, compare against Game Time.",
    .options = OPTIONS,
    .run = run_splits,
};
