#include "replay/splits.h"
#include "support/runs.h"
#include "support/test.h"

static Run *won_run(int32_t first, int32_t second, int32_t third) {
    Run *run = test_run("short.wave", SHORT_LEVEL, NULL);
    test_win(run, first, second, third);
    return run;
}

TEST(records_keep_the_best_run_and_each_best_segment) {
    Run *runs[] = {won_run(100, 20, 100), won_run(20, 60, 100), won_run(100, 100, 20)};
    Records records = {0};
    ck_assert_int_eq(records_sum_of_best(&records), NONE);
    for (size_t i = 0; i < 3; i++) {
        records_add(&records, runs[i]->replay);
    }
    ck_assert_int_eq(records.best_run, 1);
    ck_assert_int_eq(records.splits[2].personal_best, run_ticks(runs[1]));
    ck_assert_int_eq(records.splits[0].best_segment_run, 1);
    ck_assert_int_eq(records.splits[1].best_segment_run, 0);
    ck_assert_int_eq(records.splits[2].best_segment_run, 2);
    Run *ideal = won_run(20, 20, 20);
    ck_assert_int_eq(records_sum_of_best(&records), run_ticks(ideal));
    ck_assert(records_beaten_by(&records, ideal->replay));
    ck_assert(!records_beaten_by(&records, runs[1]->replay));

    Run *live = won_run(15, 70, 100);
    const SplitVerdict first = records_judge(&records, live->replay, 0);
    const SplitVerdict second = records_judge(&records, live->replay, 1);
    ck_assert(first.compared && first.gold && first.difference < 0);
    ck_assert(second.compared && !second.gold && second.difference > 0);
    records_free(&records);
    for (size_t i = 0; i < 3; i++) {
        run_free(runs[i]);
    }
    run_free(ideal);
    run_free(live);
}
END_TEST

TEST(any_win_beats_an_unfinished_run_which_still_sets_segments) {
    Run *quit = test_run("short.wave", SHORT_LEVEL, NULL);
    while (split_count(quit->replay) == 0) {
        test_play(quit, (Controls){.aim = 1080, .buttons = BUTTON_FIRE}, 1);
    }
    Run *slow = won_run(200, 200, 200);
    Records records = {0};
    records_add(&records, quit->replay);
    ck_assert_int_eq(records_sum_of_best(&records), NONE);
    records_add(&records, slow->replay);
    ck_assert_int_eq(records.best_run, 1);
    ck_assert_int_eq(records.splits[0].best_segment, run_ticks(quit));
    records_free(&records);
    run_free(quit);
    run_free(slow);
}
END_TEST

TEST(splits_are_named_by_wave_or_by_level) {
    RunOptions options = run_options_default();
    options.first_wave = 1;
    Run *run = test_run(
        "a.wave",
        "size 9 9\ngoal all\npath p 50,50\nwave\nspawn drone path=p\nwave\nspawn drone path=p\n",
        &options);
    test_play(run, (Controls){0}, 600);
    ck_assert_uint_eq(split_count(run->replay), 2);
    ck_assert_str_eq(split_at(run->replay, 0).name, "Wave 2");
    ck_assert_str_eq(split_at(run->replay, 1).name, "Finish");
    run_free(run);

    run = test_campaign_run();
    ck_assert_uint_eq(split_count(run->replay), 1);
    ck_assert_str_eq(split_at(run->replay, 0).name, "Short");
    ck_assert_int_eq(split_at(run->replay, 0).tick, run->replay->stages[0].ticks);
    run_free(run);
}
END_TEST

TEST(times_read_as_on_a_timer) {
    ck_assert_str_eq(time_text(441).text, "0:07.350");
    ck_assert_str_eq(time_text(3599).text, "0:59.983");
    ck_assert_str_eq(time_text(3723 * 60 + 1).text, "1:02:03.017");
}
END_TEST
