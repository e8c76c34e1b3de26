#include "tas/improve.h"
#include "cli/commands.h"
#include "io/replay_file.h"
#include "platform/os/files.h"
#include "platform/os/os.h"
#include "platform/process/interrupt.h"
#include "platform/process/parallel.h"
#include "replay/splits.h"
#include "replay/verify.h"

static const char *const OBJECTIVES[] = {[BY_TIME] = "time", [BY_SCORE] = "score", NULL};

static const CliOption OPTIONS[] = {
    {"output", OPTION_OUTPUT, "OUT.wlr", "where to write the best run", .letter = 'o',
     .required = true, .kind = FILE_REPLAY, .no_stdout = true},
    {"seconds", OPTION_NUMBER, "N", "search for this long (default 60)", .most = 7 * 24 * 60 * 60},
    {"by", OPTION_CHOICE, "WHAT", "time (default) or score", .choices = OBJECTIVES},
    {"from", OPTION_WHOLE, "TICK", "keep the controls before this tick", .most = LIMIT_RUN_TICKS},
    {"to", OPTION_WHOLE, "TICK",
     "search no further; the run's own controls or the autopilot play the rest", .least = 1,
     .most = LIMIT_RUN_TICKS},
    {"work", OPTION_WHOLE, "TICKS",
     "simulate this many ticks in place of --seconds, for the same result on every machine",
     .most = MAX_SEED},
    {"search-seed", OPTION_WHOLE, "N", "search another way (default 1)", .most = MAX_SEED},
    {0},
};

typedef struct {
    Outcome given, best;
    int shown; // It counts the steps of progress that have been printed.
} SearchMeter;

static void outcome_print(FILE *stream, Outcome outcome) {
    fprintf(stream, "%s, %s, score %lld", result_name(outcome.result),
            time_text(outcome.ticks).text, (long long)outcome.score);
}

// On a terminal, one line counts up; a log gets a line for each tenth and each better run.
static void progress_print(const ImproveProgress *progress, void *context) {
    SearchMeter *meter = context;
    const bool terminal = os_is_terminal(stderr);
    const int steps = terminal ? 1000 : 10;
    const int step = (int)(progress->done * steps);
    if (step >= meter->shown || progress->best.ticks != meter->best.ticks ||
        progress->best.score != meter->best.score) {
        meter->best = progress->best;
        meter->shown = step + 1;
        fprintf(stderr, "Searching: %d%%, best so far ", (int)(progress->done * 100));
        outcome_print(stderr, progress->best);
        fputs(terminal ? "    \r" : "\n", stderr);
    }
}

static void summary_print(Outcome given, Outcome best, Objective objective) {
    fputs("before  ", stdout);
    outcome_print(stdout, given);
    fputs("\nafter   ", stdout);
    outcome_print(stdout, best);
    if (objective == BY_SCORE && best.score > given.score) {
        printf("\ngained  %lld points\n", (long long)(best.score - given.score));
    } else if (objective == BY_TIME && best.result == given.result && best.ticks < given.ticks) {
        printf("\nsaved   %s, or %.1f%%\n", time_text(given.ticks - best.ticks).text,
               100.0 * (given.ticks - best.ticks) / given.ticks);
    } else if (best.levels_won > given.levels_won || best.ticks < given.ticks ||
               best.score > given.score) {
        puts("");
    } else {
        puts(objective == BY_TIME && given.result != RESULT_WON
                 ? "\nIt found no win. For a level with no end, use --by score."
                 : "\nIt found nothing better.");
    }
}

static ImproveOptions options_of(const Arguments *arguments, SearchMeter *meter) {
    const bool counted = option_given(arguments, "work");
    return (ImproveOptions){.objective = (Objective)option_choice(arguments, "by", BY_TIME),
                            .from = (int32_t)option_whole(arguments, "from", 0),
                            .to = (int32_t)option_whole(arguments, "to", INT32_MAX),
                            .seconds = option_number(arguments, "seconds", counted ? HUGE_VAL : 60),
                            .work = counted ? (double)option_whole(arguments, "work", 0) : HUGE_VAL,
                            .seed = (uint64_t)option_whole(arguments, "search-seed", 1),
                            .workers = parallel_cores(),
                            .interrupted = interrupt_pending,
                            .report = progress_print,
                            .context = meter};
}

// A path that cannot be written should fail before the search, and not after it.
static ExitCode try_output(const char *path) {
    OsError error;
    if (file_exists(path)) {
        return EXIT_FINE;
    }
    if (!file_write_new(path, "", 0, &error)) {
        return cli_file_error(path, "it cannot be written: %s", error.text);
    }
    file_remove(path, NULL);
    return EXIT_FINE;
}

static ExitCode search_and_save(const Replay *replay, ImproveOptions options, const char *path) {
    Problems problems = {0};
    SearchMeter *meter = options.context;
    if (try_output(path) != EXIT_FINE) {
        return EXIT_BAD_INPUT;
    }
    interrupt_defer();
    Replay *best = improve(replay, &options);
    if (meter->shown > 0 && os_is_terminal(stderr)) {
        fputc('\n', stderr);
    }
    best->began = os_unix_time();
    if (replay_save(best, path, &problems)) {
        summary_print(meter->given, replay_outcome(best), options.objective);
    }
    replay_free(best);
    return cli_report(&problems);
}

static ExitCode run_improve(const Arguments *arguments) {
    const char *path = arguments->operands[0];
    SearchMeter meter = {0};
    const ImproveOptions options = options_of(arguments, &meter);
    if (options.from >= options.to) {
        return cli_usage_error(arguments->command, "--from must be less than --to");
    }
    Problems problems = {0};
    Replay *replay = replay_load(path, &problems);
    ExitCode code = EXIT_FINE;
    if (replay && replay_verify(replay, path, NULL, &problems)) {
        meter.given = replay_outcome(replay);
        code = options.from > meter.given.ticks
                   ? cli_file_error(path, "--from is past the run's end, at tick %d",
                                    (int)meter.given.ticks)
                   : search_and_save(replay, options, option_text(arguments, "output"));
    }
    replay_free(replay);
    const ExitCode reading = cli_report(&problems);
    return code != EXIT_FINE ? code : reading;
}

const CliCommand IMPROVE_COMMAND = {
    .name = "improve",
    .operands = "REPLAY",
    .summary = "search for controls that win sooner or score more",
    .details =
        "It uses every core, and shows its progress on stderr. Ctrl+C stops it and keeps "
        "the best so far. The result is never worse than the replay, and is marked assisted.",
    .options = OPTIONS,
    .run = run_improve,
};
