// This times a board of ten times as many runs, all in one category and none a copy of another.
#include "bench/bench.h"

#include "board/board.h"
#include "core/random.h"
#include "io/replay_file.h"
#include "platform/os/files.h"
#include "replay/wlr/wlr.h"

enum {
    FEW_RUNS = 200,
    MANY_RUNS = 10 * FEW_RUNS,
};

static const char LEVEL[] = "size 40 22\nplayer 640,350\ngoal survive 20\n";

static void record_at_random(const Playlist *contest, int32_t number, Buffer *file) {
    const RunOptions options = run_options_default();
    Problems problems = {0};
    Run *run = playlist_start(contest, 0, &options, &problems);
    Random random = random_stream((uint64_t)number, 0);
    StepInput input = {0};
    while (run && !run_over(run)) {
        Controls *held = &input.controls[0];
        if (random_below(&random, 15) == 0) {
            held->move_x = (int8_t)((random_below(&random, 3) - 1) * MOVE_FULL);
            held->aim = (uint16_t)random_below(&random, AIM_STEPS);
            held->buttons = (uint16_t)random_below(&random, 2 * BUTTON_MISSILE);
        }
        run_step(run, &input);
    }
    if (run) {
        run_seal(run);
        wlr_pack(run->replay, file);
    }
    run_free(run);
    problems_free(&problems);
}

// Gives the processor time of all threads, which is endless unless every run was ranked.
static double time_board(const StringList *files, size_t count, const Playlist *contest) {
    const BoardRules rules = {.contest = contest, .work_limit = 1, .order = RANK_BY_LEVEL};
    const double start = os_cpu_seconds();
    Board board =
        board_make(files->items, count < files->count ? count : files->count, &rules, NULL);
    const double seconds = board.ranked_count == count ? os_cpu_seconds() - start : HUGE_VAL;
    board_free(&board);
    return seconds;
}

void bench_board(void) {
    Problems problems = {0};
    Playlist contest = {0};
    const bool loaded = playlist_add_text(&contest, "bench.wave", LEVEL, &problems);
    for (int32_t i = 0; loaded && i < MANY_RUNS; i++) {
        Buffer file = {0};
        record_at_random(&contest, i, &file);
        file_write_new(path_user(path_format("%d.wlr", i).text).text, file.bytes, file.size, NULL);
        buffer_free(&file);
    }
    StringList files = {0};
    replay_list_add(&files, path_user("").text, &problems);
    const double few = time_board(&files, FEW_RUNS, &contest);
    const double many = time_board(&files, MANY_RUNS, &contest);
    report_cost("a board of 2,000 runs", "s", many, few, "200 runs", 12);
    string_list_free(&files);
    playlist_free(&contest);
    problems_free(&problems);
}
