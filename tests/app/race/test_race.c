// Runs race ghosts, and are timed against them.
#include "app/desk.h"
#include "app/play/overlays.h"
#include "io/replay_file.h"
#include "support/scratch.h"
#include "support/test.h"

TEST(the_next_run_races_the_best_one) {
    desk_play(DRIVE_LEVEL);
    desk_win();
    const int32_t first_split = split_at(playing()->session.run->replay, 0).tick;
    desk_close();

    desk_open();
    Session *session = &desk_play(DRIVE_LEVEL)->session;
    int32_t difference = 0;
    desk_run_to_tick(20, 1.0 / 60);
    ck_assert(!live_difference(&session->race.records, session->run, &difference));
    const Sim *ghost = playing_ghost();
    ck_assert_int_eq(ghost->world.tick, 20);
    ck_assert_float_gt(ghost->world.players[0].position.x, 150);
    desk_run_to_tick(first_split + 12, 1.0 / 60);
    ck_assert(live_difference(&session->race.records, session->run, &difference));
    ck_assert_int_eq(difference, 12);

    app->settings.ghost = GHOST_PAR;
    ck_assert_ptr_null(playing_ghost());
    Problems problems = {0};
    scratch_write("par/.keep", "");
    ck_assert(
        replay_save(session->race.best.replay, scratch_path("par/level.wlr").text, &problems));
    press(KEY_R);
    ck_assert_ptr_nonnull(playing_ghost());
    desk_close();
}

TEST(a_best_segment_lowers_the_sum_of_best_at_once_unless_assisted) {
    Session *session = &desk_play(DRIVE_LEVEL)->session;
    desk_run_to_tick(60, 0.1);
    desk_win();
    const int32_t slow = run_ticks(session->run);
    press(KEY_R);
    press(KEY_F5);
    press(KEY_F9);
    desk_win();
    ck_assert_int_eq(race_sum_of_best(&session->race, session->run->replay), slow);
    ck_assert(!race_judge(&session->race, session->run->replay, 0).gold);
    press(KEY_R);
    desk_win();
    ck_assert(race_judge(&session->race, session->run->replay, 0).gold);
    ck_assert_int_le(race_sum_of_best(&session->race, session->run->replay),
                     run_ticks(session->run));
    ck_assert_int_lt(run_ticks(session->run), slow);
    desk_close();
}
