#include "core/memory.h"
#include "support/runs.h"
#include "support/test.h"
#include "tas/search.h"

#include <math.h>

// Its waves can be called, and an idle player wins it in twelve seconds as they fly off.
static const char CONVOYS[] = "size 30 20\nplayer 480,560\nset player.call on\n"
                              "path a -20,200 500,260 980,200\npath b 980,320 -20,360\n"
                              "wave delay=1\nspawn drone path=a count=6 every=0.2\n"
                              "wave delay=2\nspawn drone path=b count=6 every=0.2\n";

static ImproveOptions options_for(Objective objective, double work) {
    return (ImproveOptions){.objective = objective,
                            .to = INT32_MAX,
                            .seconds = HUGE_VAL,
                            .work = work,
                            .seed = 1,
                            .workers = 1};
}

static Run *idle_win(const RunOptions *options) {
    Run *run = test_run("convoys.wave", CONVOYS, options);
    test_play(run, (Controls){0}, 3000);
    run_seal(run);
    ck_assert_int_eq(run->sim->world.result, RESULT_WON);
    return run;
}

static Replay *improved(const Replay *replay, ImproveOptions options) {
    Replay *better = improve(replay, &options);
    assert_verifies(better);
    ck_assert_uint_ne(better->assists & ASSIST_AUTOPILOT, 0);
    return better;
}

static void assert_same_controls(const Replay *a, const Replay *b, size_t stage, int32_t ticks) {
    ck_assert_mem_eq(a->stages[stage].controls, b->stages[stage].controls,
                     (size_t)ticks * (size_t)a->options.players * sizeof(Controls));
}

TEST_LOOP(it_wins_sooner_and_alike_on_any_number_of_cores, 2) {
    RunOptions setup = run_options_default();
    setup.players = _i + 1;
    Run *run = idle_win(&setup);
    ImproveOptions options = options_for(BY_TIME, 6000);
    Replay *one = improved(run->replay, options);
    options.workers = 3;
    Replay *three = improved(run->replay, options);
    ck_assert_int_eq(replay_outcome(one).result, RESULT_WON);
    ck_assert_int_lt(replay_outcome(one).ticks, run_ticks(run) / 2);
    assert_same_replay(one, three);
    replay_free(one);
    replay_free(three);
    run_free(run);
}
END_TEST

TEST_LOOP(a_second_search_is_never_worse_than_the_first, 2) {
    const Objective objective = (Objective)_i;
    Run *run = idle_win(NULL);
    ImproveOptions options = options_for(objective, 6000);
    Replay *best = improved(run->replay, options);
    ck_assert_int_gt(replay_outcome(best).score, 0);
    for (options.work = 0; options.work < 2000; options.work += 600, options.seed++) {
        Replay *next = improved(best, options);
        const Outcome before = replay_outcome(best);
        const Outcome after = replay_outcome(next);
        ck_assert_int_eq(after.result, RESULT_WON);
        ck_assert(objective == BY_TIME ? after.ticks <= before.ticks : after.score >= before.score);
        replay_free(best);
        best = next;
    }
    replay_free(best);
    run_free(run);
}
END_TEST

TEST(a_range_keeps_the_controls_before_it) {
    Run *run = test_run("convoys.wave", CONVOYS, NULL);
    test_play(run, (Controls){.move_x = 30, .aim = 100}, 3000);
    ImproveOptions options = options_for(BY_TIME, 4000);
    options.from = 200;
    options.to = 320;
    Replay *better = improved(run->replay, options);
    ck_assert_int_lt(replay_outcome(better).ticks, run_ticks(run));
    assert_same_controls(better, run->replay, 0, options.from);
    replay_free(better);
    run_free(run);
}
END_TEST

TEST(an_unfinished_run_is_played_on_to_a_win) {
    Run *run = test_run("convoys.wave", CONVOYS, NULL);
    test_play(run, (Controls){0}, 50);
    ImproveOptions options = options_for(BY_TIME, 3000);
    options.from = 50;
    Replay *better = improved(run->replay, options);
    ck_assert_int_eq(replay_outcome(better).result, RESULT_WON);
    replay_free(better);
    run_free(run);
}
END_TEST

TEST(an_endless_run_scores_more_in_the_same_time) {
    Run *run = test_run("busy.wave", BUSY_LEVEL, NULL);
    test_play(run, (Controls){0}, 400);
    Replay *better = improved(run->replay, options_for(BY_SCORE, 4000));
    ck_assert_int_eq(replay_outcome(better).ticks, 400);
    ck_assert_int_gt(replay_outcome(better).score, replay_outcome(run->replay).score);
    replay_free(better);
    run_free(run);
}
END_TEST

TEST(a_campaign_run_loses_its_failed_attempts_but_keeps_what_is_out_of_range) {
    Run *run = test_campaign_run();
    const Replay *given = run->replay;
    ImproveOptions options = options_for(BY_SCORE, 3000);
    options.from = given->stages[0].ticks;
    Replay *better = improved(given, options);
    ck_assert_uint_eq(better->stage_count, given->stage_count - 1);
    assert_same_controls(better, given, 0, options.from);
    ck_assert_uint_eq(better->stages[1].command_count, 2);
    ck_assert_int_ge(replay_outcome(better).score, replay_outcome(given).score);
    ck_assert_str_eq(better->campaign, given->campaign);
    replay_free(better);
    run_free(run);
}
END_TEST

TEST(no_objective_trades_a_win_away) {
    const StageOutcome won = {RESULT_WON, 600, 100};
    for (Result result = RESULT_UNFINISHED; result <= RESULT_LOST; result++) {
        const StageOutcome other = {result, 300, 900};
        ck_assert_int_eq(outcome_beats(other, won, BY_TIME), result == RESULT_WON);
        ck_assert_int_eq(outcome_beats(other, won, BY_SCORE), result == RESULT_WON);
        ck_assert(!outcome_beats(won, other, BY_SCORE));
    }
}
END_TEST
