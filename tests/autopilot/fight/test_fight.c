// Each small level needs one of the ways in which the autopilot fights. The player has id 1.
#include "autopilot/flight.h"
#include "support/test.h"

#include <string.h>

#define FIELD "size 40 22\nplayer 640,600\n"
#define GUN_ONLY "set player.missiles 0\nset player.portals off\n"

#define ASSERT_WON(game) ck_assert_int_eq((game)->sim->world.result, RESULT_WON)

static int32_t damage_taken(const Game *game) {
    return game->sim->world.players[0].damage_taken;
}

static int32_t fired(const Game *game, const char *weapon) {
    int32_t count = 0;
    for (size_t i = 0; i < game->log_count; i++) {
        const Event *event = &game->log[i].event;
        count += event->type == EVENT_FIRE && event->other == 1 &&
                 strcmp(sim_weapon_name(game->sim, event->subject), weapon) == 0;
    }
    return count;
}

TEST(it_leads_a_fast_flyer_with_a_slow_shot) {
    const Game *game =
        fly_level(FIELD GUN_ONLY "set player.speed 0\nset gun.speed 400\nset gun.reload 5\n"
                                 "escapes 0\npath across 200,300 1300,300\n"
                                 "wave\nspawn drone path=across health=10\n",
                  10);
    ASSERT_WON(game);
    ck_assert_int_eq(fired(game, "gun"), 1);
}

TEST(it_uses_missiles_on_what_bullets_cannot_hurt) {
    const Game *game =
        fly_level(FIELD "goal all\nplace target at=640,500 armor=10 health=900\n", 30);
    ASSERT_WON(game);
    ck_assert_int_eq(fired(game, "gun"), 0);
    ck_assert_int_eq(damage_taken(game), 0);
}

TEST(it_keeps_to_homing_missiles_while_they_will_do) {
    const Game *game = fly_level(FIELD "set player.homing seeker\npath across -40,200 1320,200\n"
                                       "wave\nspawn hauler path=across count=3 every=3\n"
                                       "spawn scout path=across count=12 every=1\n",
                                 40);
    ASSERT_WON(game);
    ck_assert_int_gt(fired(game, "seeker"), 0);
    ck_assert_int_eq(game_count(game, EVENT_MESSAGE, 0), 0);
}

TEST(it_gets_behind_a_shield) {
    ASSERT_WON(
        fly_level(FIELD GUN_ONLY "goal all\nplace target at=640,300 facing=90 shield=240\n", 15));
}

TEST(it_kills_a_guard_first) {
    const Game *game = fly_level(FIELD GUN_ONLY "wave\nspawn target at=640,400\n"
                                                "spawn warden at=700,260\n",
                                 15);
    ASSERT_WON(game);
    ck_assert_int_eq(game_event(game, EVENT_DEATH, 0, 0).event.id, 3);
}

TEST(it_fires_through_the_gaps_of_a_circling_ring) {
    ASSERT_WON(fly_level(FIELD GUN_ONLY
                         "goal all\nplace generator at=640,300 guard=on aura=200\n"
                         "curve ring 640,220 720,300 640,380 560,300 640,220\n"
                         "wave\nspawn drone path=ring end=circuit count=12 every=0.38 "
                         "speed=110 health=10 touch=10\n",
                         25));
}

TEST(it_breaks_a_boss_s_parts_and_then_the_boss) {
    const Game *game =
        fly_level(FIELD "wave\nspawn dredger at=640,220 facing=90 health=1500\n", 90);
    ASSERT_WON(game);
    ck_assert_int_eq(game_count(game, EVENT_PHASE, 2), 2);
}

TEST(it_drops_a_bunker_through_portals) {
    const Game *game = fly_level(FIELD "goal all\nplace bunker tile=30,5 facing=180\n", 15);
    ASSERT_WON(game);
    ck_assert_int_eq(game_count(game, EVENT_LAND, 2), 1);
}

TEST(it_moves_a_portal_from_under_a_foe) {
    ASSERT_WON(fly_level(FIELD
                         "set player.missiles 0\ngoal all\nplace scout at=400,200 radius=12\n"
                         "portal blue at=400,200 facing=0\nportal orange at=1200,100 facing=0\n",
                         20));
}

TEST(it_wastes_nothing_on_a_turret_that_respawns) {
    const Game *game = fly_level(FIELD "turret tile=20,12 facing=0 respawn=3\nwave delay=8\n", 10);
    ASSERT_WON(game);
    ck_assert_int_eq(game_count(game, EVENT_FIRE, 0), 0);
}

// The station nearest to this start has a line that just clears the pillar's corner.
