#include "core/buffer.h"
#include "support/game.h"
#include "support/test.h"

#define FIELD "size 40 22\nplayer 640,600\npath p 100,100 200,100\n"

TEST(spawns_follow_delay_after_and_every_rounded_to_ticks) {
    Game *game =
        game_start(FIELD "wave delay=1\nspawn drone path=p count=3 every=0.06 after=0.5\n");
    game_wait(game, 200);
    ck_assert_int_eq(game_event(game, EVENT_WAVE, 0, 0).tick, 0);
    for (int32_t i = 0; i < 3; i++) {
        ck_assert_int_eq(game_event(game, EVENT_SPAWN, 0, i + 1).tick, 90 + 4 * i);
        ASSERT_AT(game_event(game, EVENT_SPAWN, 0, i + 1).event.at, 100, 100);
    }
}
END_TEST

TEST(a_wave_ends_when_all_have_come_and_gone_and_brings_the_next) {
    Game *game =
        game_start(FIELD "wave\nspawn drone path=p count=2 every=1\nwave\nspawn drone path=p\n");
    game_wait(game, 200);
    ck_assert_int_eq(game_event(game, EVENT_WAVE, 0, 1).tick, 60 + 21);
    ck_assert_int_eq(game_event(game, EVENT_WAVE, 0, 1).event.amount, 1);
    ck_assert_int_eq(game->sim->world.result, RESULT_WON);
    ck_assert_int_eq(game->sim->world.tick, 60 + 21 + 21);
}
END_TEST

TEST(one_escape_more_than_the_allowance_loses) {
    Game *game = game_start(FIELD "escapes 2\nwave\nspawn drone path=p count=2\n");
    game_wait(game, 200);
    ck_assert_int_eq(game->sim->world.result, RESULT_WON);
    game = game_start(FIELD "escapes 2\nwave\nspawn drone path=p count=3\n");
    game_wait(game, 200);
    ck_assert_int_eq(game->sim->world.result, RESULT_LOST);
    ck_assert_int_eq(game->sim->world.tick, game_event(game, EVENT_ESCAPE, 0, 2).tick);
}
END_TEST

TEST(goal_all_waits_for_foes_that_do_not_respawn) {
    Game *game = game_start(
        FIELD "goal all\nplace target at=800,600 health=10\nplace target at=100,300 respawn=1\n"
              "place target at=200,300 team=player\n");
    game_wait(game, 30);
    ck_assert_int_eq(game->sim->world.result, RESULT_UNFINISHED);
    game_press(game, BUTTON_FIRE, 0);
    game_wait(game, 30);
    ck_assert_int_eq(game->sim->world.result, RESULT_WON);
}
END_TEST

TEST(goal_none_is_never_won) {
    Game *game = game_start(FIELD "goal none\nwave\nspawn drone path=p\n");
    game_wait(game, 100);
    ck_assert_int_eq(game_count(game, EVENT_CLEARED, 0), 1);
    ck_assert_int_eq(game->sim->world.result, RESULT_UNFINISHED);
}
END_TEST

TEST(a_respawn_has_a_new_id_and_scores_nothing) {
    Game *game = game_start(FIELD "place turret at=816,592 health=10 respawn=1\n");
    game_hold(game, 300, (Controls){.buttons = BUTTON_FIRE});
    const Logged again = game_event(game, EVENT_SPAWN, 0, 2);
    ck_assert_int_eq(again.tick, game_event(game, EVENT_DEATH, 2, 0).tick + 60);
    ck_assert_uint_gt(again.event.id, 2);
    ck_assert_int_gt(game_count(game, EVENT_DEATH, 0), 3);
    ck_assert_int_eq(game->sim->world.score, 300);
    ck_assert_int_eq(game->sim->world.actor_count, 2);
}
END_TEST

TEST(a_wave_can_overlap_or_wait_for_the_player) {
    Game *game = game_start(
        FIELD "wave\nspawn drone path=p end=hold\nwave overlap=2\nspawn drone path=p end=hold\n"
              "wave overlap=0 near=1000,600 within=90\nspawn drone path=p\n");
    game_wait(game, 200);
    ck_assert_int_eq(game_event(game, EVENT_WAVE, 0, 1).tick, 120);
    ck_assert_int_eq(game_count(game, EVENT_WAVE, 0), 2);
    game_hold(game, 100, (Controls){.move_x = MOVE_FULL});
    ck_assert_int_eq(game_event(game, EVENT_WAVE, 0, 2).tick, 200 + 60);
}
END_TEST

TEST(a_run_can_start_at_any_wave) {
    RunOptions options = run_options_default();
    options.first_wave = 1;
    const Game *game = game_start_with(
        FIELD "wave\nspawn drone path=p\nwave near=300,300\nspawn scout path=p\n", options);
    ck_assert_int_eq(game_event(game, EVENT_WAVE, 0, 0).event.amount, 1);
    ck_assert_int_eq(game_actor(game, 2)->kind, level_find_kind(&game->level, "scout"));
    ASSERT_AT(game_actor(game, 1)->position, 300, 300);
}
END_TEST

TEST(repeated_waves_count_on_and_grow_tougher) {
    Game *game =
        game_start(FIELD "wave\nspawn drone path=p\nrepeat\nwave\nspawn drone path=p health=100\n");
    game_wait(game, 50);
    ck_assert_int_eq(game_event(game, EVENT_WAVE, 0, 2).event.amount, 2);
    ck_assert_int_eq(game_actor(game, 4)->health, 125);
    game_wait(game, 1000);
    ck_assert_int_eq(game->sim->world.result, RESULT_UNFINISHED);
}
END_TEST

TEST(the_chain_multiplies_and_ends_with_time_or_an_escape) {
    const char *level = FIELD "path late 100,50 700,50\nplace drone at=100,50 path=late\n"
                              "enemy can base=target health=10 score=100\n"
                              "place can at=700,600\nplace can at=750,600\nplace can at=800,600\n"
                              "place can at=850,600\nplace can at=900,600\n";
    Game *game = game_start(level);
    const int32_t waits[] = {30, 100, 30, 260, 30};
    const int32_t totals[] = {100, 300, 400, 600, 700};
    for (int32_t i = 0; i < 5; i++) {
        game_press(game, BUTTON_FIRE, 0);
        game_wait(game, waits[i]);
        ck_assert_int_eq(game->sim->world.score, totals[i]);
    }
}
END_TEST

TEST(a_prize_needs_the_whole_group) {
    const char *level = "size 40 22\nplayer 640,600\ngoal none\npath in 1200,600 700,600\n"
                        "wave\nspawn drone path=in count=2 health=10 prize=life\n";
    Game *game = game_start(level);
    game_hold(game, 90, (Controls){.buttons = BUTTON_FIRE});
    ck_assert_int_eq(game->sim->world.pickup_count, 1);
    game = game_start(level);
    game_wait(game, 103);
    game_hold(game, 60, (Controls){.buttons = BUTTON_FIRE});
    ck_assert_int_eq(game_count(game, EVENT_DEATH, 0), 1);
    ck_assert_int_eq(game->sim->world.pickup_count + game_count(game, EVENT_PICKUP, 0), 0);
}
END_TEST

TEST(spawns_wait_while_the_field_is_full) {
    Game *game = game_start(FIELD "wave\nspawn drone path=p count=15000 every=0.017\n");
    for (int32_t i = game->sim->world.actor_count; i < LIMIT_ACTORS + 1; i++) {
        game->sim->actors[i] = game->sim->actors[1];
        game->sim->actors[i].id = ++game->sim->world.last_id;
        game->sim->actors[i].spawn = NONE;
    }
    game->sim->world.actor_count = LIMIT_ACTORS + 1;
    game_wait(game, 10);
    ck_assert_int_eq(game->sim->spawns[0].spawned, 1);
    game_wait(game, 12);
    ck_assert_int_eq(game->sim->spawns[0].spawned, 23);
}
END_TEST

TEST_LOOP(every_pickup_appears_except_under_rules_1, 2) {
    Buffer text = {0};
    buffer_append_text(&text, "size 40 22\nplayer 50,50\ngoal none\n");
    for (int i = 0; i < 2000; i++) {
        buffer_printf(&text, "%spickup life at=900,600\n", i % 1000 ? "" : "wave delay=1\n");
    }
    RunOptions options = run_options_default();
    options.rules_version = _i ? RULES_VERSION : 1;
    Game *game = game_start_with(text.bytes, options);
    game_wait(game, 100);
    ck_assert_int_eq(game->sim->world.pickup_count, _i ? 2000 : 1024);
    buffer_free(&text);
}
END_TEST

TEST(a_flood_of_events_is_whole_when_asked_for) {
    Game *game =
        game_start("size 40 22\nplayer 50,50\nwave\n"
                   "spawn drone from=900,600 count=601 every=0 health=9999 aura=99 heal=2\n");
    game->sim->every_event = true;
    for (int32_t i = 1; i < game->sim->world.actor_count; i++) {
        game->sim->actors[i].health = 1;
    }
    game_wait(game, 30);
    ck_assert_int_eq(game->sim->event_count, 601 * 600);
}
END_TEST
