#include "view/world/headings.h"

#include "core/trig.h"

#include <string.h>

static const float TURN_SHARE = 0.3f; // It turns this share of what is left, each tick.

void headings_follow(Headings *headings, const Sim *sim) {
    // In a swarm, where slots would be shared, nobody sees one flyer turn.
    if (sim->world.actor_count > HEADING_SLOTS || sim->world.actor_count == 0) {
        memset(headings, 0, sizeof *headings);
        return;
    }
    for (int32_t i = 0; i < sim->world.actor_count; i++) {
        const Actor *actor = &sim->actors[i];
        Heading *heading = &headings->slots[actor->id % HEADING_SLOTS];
        const bool swings = (actor->role == ROLE_DRONE || actor->role == ROLE_BOT) &&
                            heading->id == actor->id && sim->world.tick > actor->born_tick + 1;
        if (actor->role != ROLE_TURRET) {
            const float from = swings ? angle_wrap(heading->angle) : actor->facing;
            const float to = from + angle_between(from, actor->facing) * TURN_SHARE;
            *heading = (Heading){actor->id, from, to, actor_motion(actor)};
        }
    }
}

const Heading *headings_find(const Headings *headings, Id id) {
    const Heading *heading = &headings->slots[id % HEADING_SLOTS];
    return heading->id == id ? heading : NULL;
}
