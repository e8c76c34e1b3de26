// These make, find and remove actors, and do what all of them share. Only the rules use them.
#pragma once

#include "sim/query.h"

// Things that leave one place this many degrees apart never take the same way.
#define GOLDEN_ANGLE 137.5f

// Adds an actor, with its parts, or returns NULL when LIMIT_ACTORS are alive. `spawn` is the line
// whose wave it keeps going, or NONE.
Actor *actor_enter(Sim *sim, const Entrance *entrance, Vec offset, int32_t spawn);
void actor_attach_parts(Sim *sim, const Actor *parent);
// Unlike sim_find(), this also finds one that went during this step.
Actor *actor_find(Sim *sim, Id id);
// Returns how many have a lower id, which is the index of the first that does not.
int32_t actors_older_than(const Sim *sim, Id id);
// Takes it out of play.
void actor_remove(Sim *sim, Actor *actor);
// Closes the gaps that the gone leave. That moves actors, so it is the last thing that a step does.
void actors_compact(Sim *sim);

// Changes mode, resets the mode's timer and says so.
void actor_set_mode(Sim *sim, Actor *actor, Mode mode);
int32_t actor_full_health(const Sim *sim, const Kind *kind, int32_t team);
// Moves a ground actor by `motion` and any push or shove, sliding along walls.
void actor_walk(Sim *sim, Actor *actor, Vec motion);

// A Sim lists the arrays that it owns, so that one loop frees them and another takes a snapshot.
typedef struct SimArray {
    void *items;
    size_t item_size;
    const int32_t *saved_count; // A snapshot copies this many. It is NULL if they are not state.
} SimArray;

// Undoes what the console has done to them.
void sim_reset_kinds_and_weapons(Sim *sim);
// Builds the meshes that any kind's offspring or phases need.
void sim_prepare_offspring(Sim *sim);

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

// Returns what the deaths that it causes count as.
static inline ScoreSource actor_source(const Actor *actor) {
    if (actor->trap) {
        return SOURCE_TRAP;
    }
    return actor->team == TEAM_PLAYER ? SOURCE_GUN : SOURCE_CROSSFIRE;
}
