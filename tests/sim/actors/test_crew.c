#include "support/game.h"
#include "support/test.h"

#define FIELD "size 80 60\nplayer 600,360\n"
#define AMBUSH FIELD "set player.hook on\nset player.traps 4\n"
#define LANE "path lane 100,300 600,300 1100,300\n"
#define CONVOYS                                                                                    \
    LANE "escapes 10\npar time 100\npar score 1000\nset coop.convoy 0.5\nset coop.boss 1\n"        \
         "set coop.score 2\nset coop.time 0.125\n"                                                 \
         "wave\nspawn drone path=lane boss=on health=500\nspawn skiff path=lane count=20 "         \
         "every=0.2\n"                                                                             \
         "spawn skiff path=lane count=8 formation=vee\n"

static Game *start_in(HullType hull, int32_t players, const char *level) {
    RunOptions options = run_options_default();
    options.players = players;
    options.hulls[0] = hull;
    return game_start_with(level, options);
}

TEST(a_hull_multiplies_what_the_level_and_the_console_set) {
    Game *game = start_in(HULL_GUNSHIP, 2,
                          AMBUSH "set player.health 50\nset player.speed 200\n"
                                 "set player.missiles 0\nset player.portals off\n");
    const Kind *kind = sim_seat_kind(game->sim, 0);
    ck_assert_int_eq(game_actor(game, 1)->health, 90);
    ck_assert_int_eq(game_actor(game, 2)->health, 50);
    ck_assert_float_eq(kind->speed, 150);
    ck_assert(kind->missiles == 0 && kind->traps == 2 && !kind->portals);
    Snapshot *before = snapshot_take(game->sim);
    game_command(game, "set player.health 100");
    ck_assert_int_eq(game_actor(game, 1)->health, 180);
    snapshot_restore(game->sim, before);
    snapshot_free(before);
    ck_assert_int_eq(kind->health, 90);
    ck_assert_float_eq(kind->speed, 150);
}

TEST(a_tug_tows_at_full_speed_and_further) {
    Game *game = start_in(HULL_TUG, 1, AMBUSH LANE "wave delay=9\nspawn drone path=lane\n");
    game_press(game, BUTTON_HOOK, 0);
    game_hold(game, 120, (Controls){.move_y = MOVE_FULL, .buttons = BUTTON_HOOK});
    ASSERT_AT(game_actor(game, 1)->position, 600, 360 + 540);
    ASSERT_AT(game->sim->bends[0].at, 600, 300 + 448);
}

TEST(a_sapper_builds_traps_and_shoots_slowly) {
    Game *game = start_in(HULL_SAPPER, 1, AMBUSH);
    game_press(game, BUTTON_TRAP, 0);
    ck_assert_int_eq(game->sim->world.players[0].traps, 7);
    game_hold(game, 180, (Controls){.buttons = BUTTON_FIRE});
    ck_assert_int_eq(game->sim->world.players[0].traps, 8);
    ck_assert_int_eq(game_count(game, EVENT_FIRE, 0), 10);
}

TEST_LOOP(only_a_skirmishers_dash_cuts, 2) {
    Game *game = start_in(_i ? HULL_SKIRMISHER : HULL_WRECKER, 1, FIELD "place drone at=670,360\n");
    game_hold(game, 60, (Controls){.buttons = BUTTON_DASH});
    ck_assert_int_eq(game->sim->world.kills, _i);
    ck_assert_int_eq(game_count(game, EVENT_DASH, 1), _i ? 3 : 2);
}

TEST(more_players_get_longer_files_tougher_bosses_and_harder_medals) {
    const Sim *sim = start_in(HULL_WRECKER, 3, AMBUSH CONVOYS)->sim;
    ck_assert_int_eq(sim->actors[3].health, 1500);
    ck_assert_int_eq(sim->level->spawns[1].count, 40);
    ck_assert_int_eq(sim->level->spawns[1].every, 8);
    ck_assert_int_eq(sim->level->spawns[2].count, 8);
    ck_assert_int_eq(sim->level->escapes, 20);
    ck_assert_int_eq(level_pars(sim->level, 3).scores[MEDAL_GOLD], 5000);
    ck_assert_int_eq(level_pars(sim->level, 3).times[MEDAL_GOLD], 80 * TICKS_PER_SECOND);
    ck_assert_int_eq(level_pars(sim->level, 1).times[MEDAL_GOLD], 100 * TICKS_PER_SECOND);
}

TEST(a_level_without_the_ambush_is_the_same_for_any_number) {
    const Sim *sim = start_in(HULL_WRECKER, 4, FIELD CONVOYS)->sim;
    ck_assert_int_eq(sim->actors[4].health, 500);
    ck_assert_int_eq(sim->level->spawns[1].count, 20);
    ck_assert_int_eq(level_pars(sim->level, 4).scores[MEDAL_GOLD], 1000);
}

// The second player starts within reach, and dies on a ram.
TEST_LOOP(a_partner_revives_one_who_is_out_only_in_an_ambush, 2) {
#define RAM "set player.lives 1\nplace drone at=660,360 touch=500 ram=on\n"
    Game *game = start_in(HULL_WRECKER, 2, _i ? AMBUSH RAM : FIELD RAM);
    const Player *second = &game->sim->world.players[1];
    game_hold(game, 30, (Controls){.move_x = -MOVE_FULL});
    game_wait(game, 200);
    ck_assert_int_eq(second->lives, 0);
    game_hold(game, 36, (Controls){.move_x = MOVE_FULL});
    game_wait(game, 60);
    ck_assert_int_eq(second->lives, 0);
    game_wait(game, 30);
    ck_assert_int_eq(second->lives, _i);
    ck_assert_int_eq(sim_player(game->sim, 1) != NULL, _i);
}
