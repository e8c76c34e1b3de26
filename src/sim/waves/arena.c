// An arena is a map with the actors that the level places on it. Play can move from one to another.
#include "sim/waves/waves.h"

#include "sim/actors/actors.h"
#include "sim/space/space.h"

#include <string.h>

static void place(Sim *sim, int32_t index, bool again) {
    const int32_t first = sim->world.actor_count;
    Actor *actor = actor_enter(sim, &sim->level->placements[index].entrance, vec(0, 0), NONE);
    // With no room, it tries again on the next tick.
    sim->respawn_ticks[index] = actor ? NONE : sim->world.tick + 1;
    if (actor) {
        actor->placement = index;
    }
    for (int32_t i = first; i < sim->world.actor_count; i++) {
        sim->actors[i].scores = !again;
    }
}

void arena_place_actors(Sim *sim) {
    const Level *level = sim->level;
    for (int32_t i = 0; i < level->placement_count; i++) {
        sim->respawn_ticks[i] = NONE;
        if (level_arena_at(level, level->placements[i].entrance.line) == sim->world.arena) {
            place(sim, i, false);
        }
    }
}

static bool respawn_is_due(const Sim *sim, int32_t placement) {
    return placement != NONE && sim->respawn_ticks[placement] != NONE &&
           sim->world.tick >= sim->respawn_ticks[placement];
}

// A turret's wreck goes when it comes back, or wrecks would fill the field.
void arena_respawn_actors(Sim *sim) {
    bool wrecks_cleared = false;
    for (int32_t i = 0; i < sim->level->placement_count; i++) {
        if (!respawn_is_due(sim, i)) {
            continue;
        }
        for (int32_t j = 0; !wrecks_cleared && j < sim->world.actor_count; j++) {
            if (respawn_is_due(sim, sim->actors[j].placement) && !sim->actors[j].gone) {
                actor_remove(sim, &sim->actors[j]);
            }
        }
        wrecks_cleared = true;
        place(sim, i, true);
    }
}

// The queue is empty by now, so any wave that still runs is a triggered one. It ends with no prize.
static void leave_behind(Sim *sim) {
    World *world = &sim->world;
    for (int32_t i = 0; i < world->actor_count; i++) {
        if (sim->actors[i].player == NONE && !sim->actors[i].gone) {
            actor_remove(sim, &sim->actors[i]);
        }
    }
    for (int32_t i = 0; i < sim->level->spawn_count; i++) {
        if (sim_wave_runs(sim, sim->level->spawns[i].wave)) {
            sim->spawns[i].spawned = sim->level->spawns[i].count;
            sim->spawns[i].living = 0;
        }
    }
    world->shot_count = world->pickup_count = 0;
    world->portals[PORTAL_BLUE] = world->portals[PORTAL_ORANGE] = (Portal){0};
}

void arena_enter(Sim *sim, int32_t arena) {
    leave_behind(sim);
    sim->world.arena = arena;
    sim->world.arena_tick = sim->world.tick;
    sim->world.look = 0;
    while (level_arena_at(sim->level, sim->level->looks[sim->world.look].line) != arena) {
        sim->world.look++;
    }
    sim->world.look_before = sim->world.look;
    memset(sim->wall_damage, 0, (size_t)sim->level->breakable_count * sizeof *sim->wall_damage);
    terrain_repaint(sim);
    players_arrive(sim);
    arena_place_actors(sim);
}
