// Each small level needs one of the ways in which the autopilot moves. The player has id 1.
#include "autopilot/flight.h"
#include "support/test.h"

#define FIELD "size 40 22\nplayer 640,600\n"
#define GUN_ONLY "set player.missiles 0\nset player.portals off\n"
#define UNARMED GUN_ONLY "set player.weapon none\n"

#define ASSERT_WON(game) ck_assert_int_eq((game)->sim->world.result, RESULT_WON)

static int32_t damage_taken(const Game *game) {
    return game->sim->world.players[0].damage_taken;
}

TEST(it_dodges_what_would_hit_an_idle_player) {
    const char *level =
        FIELD UNARMED "goal none\nset player.health 9000\nset player.dash off\n"
                      "place target at=300,200 weapon=orb_fan sight=2000 reload=0.7\n"
                      "place target at=980,200 weapon=orb_spiral sight=2000\n";
    Game *idle = game_start(level);
    game_wait(idle, 30 * TICKS_PER_SECOND);
    ck_assert_int_gt(damage_taken(idle), 400);
    ck_assert_int_eq(damage_taken(fly_level(level, 30)), 0);
}

TEST(it_dashes_through_a_ring_with_no_gap) {
    const Game *game =
        fly_level(FIELD UNARMED "goal none\n"
                                "weapon wall base=orb pattern=ring count=360 reload=4\n"
                                "place target at=640,352 weapon=wall sight=2000\n",
                  12);
    ck_assert_int_gt(game_count(game, EVENT_DASH, 1), 0);
    ck_assert_int_eq(damage_taken(game), 0);
}

TEST(it_kills_a_turret_without_priming_it) {
    const Game *game = fly_level("size 60 22\nplayer 1800,100\ngoal all\n" GUN_ONLY
                                 "turret tile=2,3 facing=10 priming=0.5 health=300\n",
                                 20);
    ASSERT_WON(game);
    ck_assert_int_eq(damage_taken(game), 0);
}

TEST(it_drives_through_portals_to_set_off_a_wave) {
    const Game *game =
        fly_level("map\n"
                  "....................\n"
                  ".........##.........\n"
                  "####################\n"
                  "....................\n"
                  "....................\n"
                  "....................\n"
                  "end\nplayer tile=1,1\nset player.portals off\n"
                  "portal blue tile=18,1 facing=180\nportal orange tile=1,4 facing=0\n"
                  "wave near=600,150 within=30\n",
                  15);
    ASSERT_WON(game);
    ck_assert_int_eq(game_count(game, EVENT_TELEPORT, 1), 1);
}

TEST(it_clears_what_blocks_its_way) {
    ASSERT_WON(fly_level("size 30 1\nplayer tile=1,0\n" GUN_ONLY "place target tile=12,0\n"
                         "wave near=900,16 within=30\n",
                         20));
}

TEST(it_fetches_a_better_gun_and_leaves_a_worse) {
    const Game *game =
        fly_level(FIELD "goal none\nweapon toy damage=1\nitem toy effect=gun weapon=toy\n"
                        "pickup rail at=200,200\npickup toy at=1100,600\n",
                  10);
    ck_assert_int_eq(game_count(game, EVENT_PICKUP, 0), 1);
    ck_assert_str_eq(sim_weapon_name(game->sim, sim_gun(game->sim, game_actor(game, 1))), "rail");
}

TEST(it_does_not_settle_where_a_corner_hides_its_target) {
    ASSERT_WON(fly_level("map\n"
                         "..............\n..............\n..............\n..............\n"
                         ".......##.....\n.......##.....\n"
                         "..............\n..............\n..............\n"
                         "end\nplayer 340,26\ngoal all\nplace target at=121,231\n" GUN_ONLY,
                         4));
}
