// These make, find and remove actors, and say how each role moves and acts. Whatever acts needs the
// bodies to have been indexed (see sim/space/space.h).
#pragma once

#include "sim/internal.h"

// Adds an actor, with its parts, or returns NULL when LIMIT_ACTORS are alive. `spawn` is the line
// whose wave it keeps going, or NONE.
Actor *actor_enter(Sim *sim, const Entrance *entrance, Vec offset, int32_t spawn);
void actor_attach_parts(Sim *sim, const Actor *parent);
// Unlike sim_find(), this also finds one that went during this step.
Actor *actor_find(const Sim *sim, Id id);
// Returns NULL if it is dead or gone, or `id` is 0.
const Actor *actor_find_alive(const Sim *sim, Id id);
// Returns how many have a lower id, which is the index of the first that does not.
int32_t actors_older_than(const Sim *sim, Id id);
void actor_remove(Sim *sim, Actor *actor);
// Closes the gaps that the gone leave. That moves actors, so it is the last thing that a step does.
void actors_compact(Sim *sim);

// Also restarts the mode's timer, and adds an event.
void actor_set_mode(Sim *sim, Actor *actor, Mode mode);
int32_t actor_full_health(const Sim *sim, const Kind *kind, int32_t team);
// Moves a ground actor by `motion` and any push or shove, sliding along walls.
void actor_walk(Sim *sim, Actor *actor, Vec motion);

static inline float actor_wall_radius(const Sim *sim, const Actor *actor) {
    return sim_hull_radius(sim, sim_kind(sim, actor));
}

// An actor that is outside the field or out of phase can neither attack nor be hit.
static inline bool actor_in_play(const Sim *sim, const Actor *actor) {
    return field_contains(&sim->map, actor->position) &&
           !actor_phased(actor, sim_kind(sim, actor), sim->world.tick);
}

// Returns what the deaths that it causes count as.
static inline ScoreSource actor_source(const Actor *actor) {
    if (actor->trap) {
        return SOURCE_TRAP;
    }
    return actor->team == TEAM_PLAYER ? SOURCE_GUN : SOURCE_CROSSFIRE;
}

// Players and tanks share one hover tank, the hull, which controls move and fire.
void hull_move(Sim *sim, Actor *actor, Controls controls);
// Fires, and works out how other hulls shove it.
void hull_act(Sim *sim, Actor *actor, Controls controls);
// A player's dash grazes the shots and rams the foes that it passes through.
void hull_act_dash(Sim *sim, Actor *actor);

// Beyond a hull, a player has a seat, lives, and a way through portals.
void players_start(Sim *sim);
// Moves them all to the start of the arena that play is in.
void players_arrive(Sim *sim);
void player_move(Sim *sim, Actor *actor, Controls controls);
void player_toggle_homing(Sim *sim, int32_t seat);
// Works the homing toggle and the call, also while a player waits to respawn.
void players_read_buttons(Sim *sim, const StepInput *input);
void player_died(Sim *sim, const Actor *actor);
// Revives and respawns those who are due.
void players_bring_back(Sim *sim);
bool players_all_out(const Sim *sim);

enum {
    FLIGHT_BATCH = 32
};

// The ways of some flyers to their next waypoints are measured together, which only saves time.
typedef struct {
    Bearing bearings[FLIGHT_BATCH];
    const Bearing *of_actor[FLIGHT_BATCH]; // This is NULL for an actor that flies no path.
} FlightPlot;

// Takes up to FLIGHT_BATCH actors, of any role.
void flyers_plot(const Sim *sim, const Actor *actors, int32_t count, FlightPlot *plot);
// `plotted` is its own bearing from that plot. A part's parent must have moved already.
void flyer_move(Sim *sim, Actor *flyer, const Bearing *plotted);
Vec part_position(const Actor *parent, Vec offset);
// Sends the member of a spawn that has rested longest in its slot down the spawn's `dive`.
void flyers_send_diver(Sim *sim, int32_t spawn);

// Does nothing while the turret falls or is dead.
void turret_think(Sim *sim, Actor *turret);
// Measures the laser afresh, with no change of mode.
void turret_shine(Sim *sim, Actor *turret);
// Drops a turret that touches a portal, or carries one that falls.
void fall_move(Sim *sim, Actor *turret);
void fall_land_if_down(Sim *sim, Actor *turret);

// The step fires a bot's weapon as it does any armed actor's.
void bot_move(Sim *sim, Actor *actor);
// Sets `controls` in a tank's Walker. The step then fires by them and, on the next tick, moves.
void tank_think(Sim *sim, Actor *actor);

// Call this once a tick for each living actor.
void traits_act(Sim *sim, Actor *actor);
// Leaves what a dying actor splits into.
void traits_split(Sim *sim, const Actor *actor);
