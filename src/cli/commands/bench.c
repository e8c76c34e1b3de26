#include "bench/bench.h"
#include "cli/commands.h"

typedef enum {
    PART_BATTLES,
    PART_VERIFY,
    PART_DRAWING,
    PART_REPLAYS,
    PART_SCREENS,
    PART_BOARD,
    PART_SEEKING,
    PART_CROWDS,
    PART_LONG,
    PART_CLIFFS,
    PART_ALL
} BenchPart;
static const char *const PARTS[] = {"battles", "verify", "drawing", "replays", "screens", "board",
                                    "seeking", "crowds", "long",    "cliffs",  NULL};

static const CliOption OPTIONS[] = {
    {"only", OPTION_CHOICE, "PART",
     "run one part; `long` and `cliffs` take minutes, and run only so", .choices = PARTS},
    {"levels", OPTION_INPUT, "FOLDER",
     .help = "the levels to verify and draw (default: the campaign)"},
    {"random", OPTION_WHOLE, "COUNT", "how many random levels to search for cliffs (default 100)",
     .least = 1, .most = 100000},
    {"keep", OPTION_OUTPUT, "FOLDER", "write the slowest of those into this folder",
     .kind = FILE_FOLDER, .no_stdout = true},
    {"quick", OPTION_FLAG, NULL, "measure once, which is noisier", .letter = 'q'},
    {0},
};

static ExitCode run_bench(const Arguments *arguments) {
    const int part = option_choice(arguments, "only", PART_ALL);
    const bool quick = option_given(arguments, "quick");
    const Path folder = option_given(arguments, "levels")
                            ? path_from(option_text(arguments, "levels"))
                            : path_data("levels");
    Problems problems = {0};
    Playlist levels = part == PART_BATTLES ? (Playlist){0} : playlist_load(folder.text, &problems);
    bench_print_heading();
    if (part == PART_BATTLES || part == PART_ALL) {
        bench_battles(quick, &problems);
    }
    if (levels.count > 0 && (part == PART_VERIFY || part == PART_ALL)) {
        bench_verify(&levels, quick, &problems);
    }
    if (levels.count > 0 && (part == PART_DRAWING || part == PART_ALL)) {
        bench_draw(&levels, &problems);
    }
    if (part == PART_REPLAYS || part == PART_ALL) {
        bench_in_empty_home(bench_replays, &problems);
    }
    if (part == PART_SCREENS || part == PART_ALL) {
        bench_in_empty_home(bench_screens, &problems);
    }
    if (part == PART_BOARD || part == PART_ALL) {
        bench_in_empty_home(bench_board, &problems);
    }
    if (part == PART_SEEKING || part == PART_ALL) {
        bench_in_empty_home(bench_seeking, &problems);
    }
    if (part == PART_CROWDS || part == PART_ALL) {
        bench_crowds(quick, &problems);
    }
    if (part == PART_LONG) {
        bench_long_run(quick, &problems);
    }
    if (part == PART_CLIFFS) {
        bench_cliffs((int32_t)option_whole(arguments, "random", 100),
                     option_text(arguments, "keep"), &problems);
    }
    playlist_free(&levels);
    return cli_report(&problems);
}

const CliCommand BENCH_COMMAND = {
    .name = "bench",
    .summary = "measure the game's speed against plain methods",
    .details =
        "Each figure stands beside a baseline from the same run. A battle must end on the same "
        "hash as it does when every shot is tried against every actor, or the exit code is 1. "
        "A missed target does not change the exit code.",
    .options = OPTIONS,
    .run = run_bench,
};
