#include "board/hands.h"
#include "board/run.h"
#include "support/test.h"

enum {
    DAY = 24 * 60 * 60
};

static BoardRun run_of(const char *runner, uint64_t hand, int64_t began, int64_t arrived) {
    Replay *replay = hand_replay(HAND_MOUSE, hand, 100);
    BoardRun run = {.file = runner, .began = began, .arrived = arrived, .verified = true};
    snprintf(run.runner, sizeof run.runner, "%s", runner);
    run.fingerprint = fingerprint_of(replay);
    replay_free(replay);
    return run;
}

// The copy comes first among the files.
static void flag_pair(BoardRun runs[2], int64_t began, int64_t arrived) {
    runs[0] = run_of("thief", 1, began, arrived);
    runs[1] = run_of("owner", 1, 5 * DAY, 6 * DAY);
    copies_flag(runs, 2);
}

TEST_LOOP(a_copy_that_came_later_is_rejected_unless_it_claims_to_be_older, 3) {
    BoardRun runs[2];
    flag_pair(runs, (4 + _i) * DAY, 7 * DAY);
    ck_assert_ptr_eq(runs[0].copy_of, &runs[1]);
    ck_assert_int_eq(runs[0].rejection, _i == 0 ? REJECTED_NOT : REJECTED_COPY);
    ck_assert_ptr_eq(runs[1].copy_of, _i == 0 ? &runs[0] : NULL);
    ck_assert_int_eq(runs[1].rejection, REJECTED_NOT);
    board_run_free(&runs[0]);
}
END_TEST

TEST_LOOP(a_date_alone_costs_nobody_a_place, 2) {
    BoardRun runs[2];
    flag_pair(runs, _i ? 9 * DAY : DAY, 6 * DAY);
    ck_assert_ptr_eq(runs[!_i].copy_of, &runs[_i]);
    ck_assert_ptr_eq(runs[_i].copied_by, &runs[!_i]);
    ck_assert(!runs[0].rejection && !runs[1].rejection);
}
END_TEST

TEST(a_copy_of_an_assisted_run_or_into_another_category_is_only_flagged) {
    BoardRun runs[] = {run_of("stripped", 1, DAY, 9 * DAY), run_of("tool", 1, DAY, DAY),
                       run_of("normal", 2, DAY, DAY), run_of("easy", 2, 2 * DAY, 2 * DAY),
                       run_of("elsewhere", 2, 3 * DAY, 3 * DAY)};
    runs[1].assists = ASSIST_SCRIPT;
    runs[1].rejection = REJECTED_ASSISTED;
    runs[3].facts.key = runs[4].facts.first_level = 1;
    copies_flag(runs, 5);
    ck_assert(runs[0].copy_of == &runs[1] && !runs[0].rejection);
    ck_assert(runs[3].copy_of == &runs[2] && !runs[3].rejection);
    ck_assert_ptr_null(runs[4].copy_of);
}
END_TEST

TEST(many_copies_all_name_the_original_among_honest_runs) {
    enum {
        RUNS = 200
    };
    static BoardRun runs[RUNS];
    for (int i = 0; i < RUNS; i++) {
        runs[i] = run_of("anyone", i % 2 ? 1000 : i, i * DAY, i * DAY);
    }
    copies_flag(runs, RUNS);
    for (int i = 0; i < RUNS; i++) {
        ck_assert_ptr_eq(runs[i].copy_of, i % 2 && i > 1 ? &runs[1] : NULL);
        board_run_free(&runs[i]);
    }
}
END_TEST
