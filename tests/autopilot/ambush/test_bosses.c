// Each boss here can be killed in one way only.
#include "autopilot/flight.h"
#include "core/memory.h"
#include "support/test.h"

#define FIELD "size 40 22\nplayer 640,600\nset player.lives 9\n"
#define HOOK "set player.hook on\n"
#define BOSS " boss=on health=2000 radius=56 resist=1 "
#define BEAM                                                                                       \
    "weapon beam base=turret_gun damage=200\n"                                                     \
    "place turret tile=2,3 facing=0 weapon=beam priming=0.4 linger=1\n"
#define LOADS                                                                                      \
    "set fall.damage 700\nturret tile=4,4 facing=270 respawn=3\n"                                  \
    "turret tile=35,4 facing=270 respawn=3\n"
#define TRACK "path track 300,300 640,280 980,300 980,480 640,480 300,480\n"
#define CIRCLING "wave\nspawn drone path=track end=circuit speed=100" BOSS

static const char *const LEVELS[] = {
    FIELD TRACK "set player.traps 4\nset trap.refill 2\n" CIRCLING "weakness=trap\n",
    FIELD "set player.traps 4\nset trap.refill 2\ngoal all\n"
          "place target at=640,200" BOSS "weakness=trap\n",
    FIELD "set player.traps 2\nset player.trap sentry\ngoal all\n"
          "place target at=640,200" BOSS "weakness=trap\n",
    FIELD LOADS "wave\nspawn target at=640,130" BOSS "weakness=fall\n",
    // One turret, so that the rest is done with its wreck.
    FIELD "set fall.damage 700\nturret tile=4,4 facing=270\n"
          "wave\nspawn target at=640,130 boss=on health=2000 radius=56 armor=200\n",
    // Its route must be bent towards a wall first.
    FIELD HOOK LOADS TRACK CIRCLING "weakness=fall\n",
    FIELD HOOK BEAM TRACK "set player.portals off\n" CIRCLING "weakness=crossfire\n",
    FIELD BEAM "wave\nspawn drone at=800,400" BOSS "weakness=crossfire\n",
    FIELD "wave\nspawn turret at=640,300 facing=90 track=40 reload=0.03" BOSS
          "weakness=crossfire\n",
    FIELD HOOK "path lane -40,560 300,560 640,440 980,560 1320,560\nset player.call on\nwave\n"
               "spawn drone at=640,200 boss=on health=300 radius=56 resist=1 weakness=crossfire\n"
               "spawn ember path=lane count=10 every=0.15 after=4\n",
};

TEST_LOOP(it_finds_the_weakness, COUNT_OF(LEVELS)) {
    ck_assert_int_eq(fly_level(LEVELS[_i], 70)->sim->world.result, RESULT_WON);
}
