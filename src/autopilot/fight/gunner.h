// The gunner picks a foe that can be hurt from here, leads it, and works the gun and the launcher.
#pragma once

#include "autopilot/fight/hand.h"
#include "autopilot/foes.h"

enum {
    MOST_EXPECTED_HITS = 8
};

// This damage is on its way to a foe. It is noted so that no more is wasted on one as good as dead.
typedef struct {
    Id id;
    int32_t damage;
    int32_t until_tick;
} ExpectedHit;

typedef struct {
    Id target;
    int32_t review_tick;
    int32_t idle_tick;   // It last had nothing to shoot at then.
    int32_t busy_tick;   // It last had a target then.
    int32_t switch_tick; // Before this, it turns homing on only if it must.
    ExpectedHit expected[MOST_EXPECTED_HITS];
} Gunner;

// Sets the aim and the weapons' buttons, or returns false if there is nothing to shoot at. The hull
// is placed for the foe `favourite`, which may be 0. From 0 to 1, `boldness` says how much of its
// own splash it will put up with.
bool gunner_work(Gunner *gunner, Hand *hand, const Agent *agent, const Foes *foes, Id favourite,
                 float boldness, Controls *controls);
