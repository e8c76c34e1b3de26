// All the rules share these. Each folder of them has one header for the rest.
#pragma once

#include "core/trig.h"
#include "sim/query.h"

// A Sim lists the arrays that it owns, so that one loop frees them and another takes a snapshot.
typedef struct SimArray {
    void *items;
    size_t item_size;
    const int32_t *saved_count; // A snapshot copies this many. It is NULL if they are not state.
} SimArray;

// Undoes what the console has done to them.
void sim_reset_kinds_and_weapons(Sim *sim);
// Finds each seat's kind, and fits it to the player's. Call it whenever the kinds have changed.
void sim_fit_hulls(Sim *sim);
// Builds the meshes that any kind's offspring or phases need.
void sim_prepare_offspring(Sim *sim);
// Runs one of the console commands that sim/sim.h lists.
void command_run(Sim *sim, const char *line);

// Sim.work lets a verifier give up on a very slow run at the same tick on every machine. Its unit
// is one test of a search against a body, and these other costs are measured against that.
enum {
    STEP_WORK = 100,
    ACTOR_WORK = 24,
    SHOT_WORK = 12,
    ROUTE_WORK = 24, // Each unit of `route.budget` that is spent costs this.
    MESH_TILE_WORK = 8,
    MESH_CELL_WORK = 64,
};

enum {
    FLOOD_OF_EVENTS = 1 << 18 // A step always has room for these.
};

// Adds one more event to a flood, and returns it to be filled in; or NULL if it is to be left out.
Event *sim_event_beyond_flood(Sim *sim, EventType type);

static inline void sim_emit(Sim *sim, Event event) {
    Event *added = sim->event_count < FLOOD_OF_EVENTS ? &sim->events[sim->event_count++]
                                                      : sim_event_beyond_flood(sim, event.type);
    // Copied whole, it would first be built on the stack, and reading that back stalls.
    if (added) {
        *added = (Event){event.type,
                         event.subject,
                         event.amount,
                         event.team,
                         event.id,
                         event.other,
                         {event.at.x, event.at.y},
                         event.angle,
                         event.text};
    }
}

// Adds an event that shows `text`, which must outlast the step.
void sim_say(Sim *sim, const char *text);
// Adds an event about an actor, with its id, place, kind and team.
void actor_emit(Sim *sim, const Actor *actor, EventType type, int32_t amount);

// Things that leave one place this many degrees apart never take the same way.
#define GOLDEN_ANGLE 137.5f

static inline float angle_towards(Vec from, Vec to) {
    return vec_angle(vec_sub(to, from));
}

static inline int32_t rounded_at_least_one(float value) {
    return int_max((int32_t)(value + 0.5f), 1);
}
