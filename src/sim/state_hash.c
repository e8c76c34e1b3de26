// Replays store this hash, so what goes into it, and in what order, is fixed with the rules. It
// leaves out indices of kinds, weapons, teams and paths, which are the reader's to number; what
// they mean shows in the positions, health and timers that it does take.
#include "sim/query.h"

#include "core/hash.h"
#include "sim/actors/walkers.h"

static uint64_t hash_trigger(uint64_t hash, const Trigger *trigger) {
    hash = hash_ints(hash, trigger->wait, trigger->windup);
    return hash_ints(hash, trigger->volleys, float_bits(trigger->spiral));
}

static uint64_t hash_turret(uint64_t hash, const Turret *turret) {
    hash = hash_floats(hash, turret->rest, turret->swing);
    hash = hash_ints(hash, turret->swept, turret->passes);
    hash = hash_u64(hash, turret->target);
    hash = hash_floats(hash, turret->height, turret->climb);
    return hash_vec(hash, turret->velocity);
}

static uint64_t hash_hull(uint64_t hash, const Hull *hull) {
    hash = hash_ints(hash, hull->missiles, hull->restocking);
    hash = hash_ints(hash, hull->dashing, hull->dash_wait);
    hash = hash_vec(hash, hull->dash_direction);
    return hash_trigger(hash, &hull->launcher);
}

static uint64_t hash_role(uint64_t hash, const Actor *actor) {
    if (actor->role == ROLE_DRONE) {
        hash = hash_ints(hash, actor->flight.index, actor->flight.direction);
        return hash_ints(hash, actor->flight.pause, actor->brooded);
    }
    if (actor->role == ROLE_TURRET) {
        return hash_turret(hash, &actor->turret);
    }
    return actor_has_hull(actor) ? hash_hull(hash, &actor->hull) : hash;
}

static uint64_t hash_actor(uint64_t hash, const Actor *actor) {
    hash = hash_u64(hash, actor->id);
    hash = hash_vec(hash, actor->position);
    hash = hash_floats(hash, actor->facing, actor->aim);
    hash = hash_ints(hash, actor->health, actor->safe_until);
    hash = hash_ints(hash, (int32_t)actor->mode, actor->mode_tick);
    hash = hash_vec(hash, actor->push);
    hash = hash_u64(hash, actor->random.state);
    hash = hash_trigger(hash, &actor->trigger);
    if (actor->chilled_until || actor->fire.left) {
        hash = hash_ints(hash, actor->chilled_until, actor->fire.left);
    }
    return hash_role(hash, actor);
}

static uint64_t hash_shot(uint64_t hash, const Shot *shot) {
    hash = hash_u64(hash, shot->id);
    hash = hash_vec(hash, shot->position);
    hash = hash_vec(hash, shot->direction);
    return hash_ints(hash, float_bits(shot->speed), shot->born_tick);
}

static uint64_t hash_world(uint64_t hash, const World *world, int32_t players) {
    hash = hash_ints(hash, world->tick, (int32_t)world->result);
    hash = hash_u64(hash, world->last_id);
    hash = hash_u64(hash, (uint64_t)world->score);
    hash = hash_ints(hash, world->chain, world->chain_until);
    hash = hash_ints(hash, world->open_wave, world->next_wave);
    hash = hash_ints(hash, world->lap, world->escapes);
    for (int32_t seat = 0; seat < players; seat++) {
        hash = hash_ints(hash, world->players[seat].lives, world->players[seat].homing_on);
    }
    for (int32_t colour = 0; colour < PORTAL_COUNT; colour++) {
        if (world->portals[colour].open) {
            hash = hash_vec(hash, world->portals[colour].at);
            hash = hash_ints(hash, colour, float_bits(world->portals[colour].facing));
        }
    }
    return route_queue_hash(hash, &world->route_queue);
}

static uint64_t hash_ambush(uint64_t hash, const Sim *sim) {
    const World *world = &sim->world;
    hash = hash_ints(hash, world->cargo, world->bend_count);
    for (int32_t i = 0; i < world->bend_count; i++) {
        hash = hash_vec(hash, sim->bends[i].at);
    }
    for (int32_t seat = 0; seat < sim->options.players; seat++) {
        const Player *player = &world->players[seat];
        hash = hash_ints(hash, player->traps, player->crates);
        hash = hash_ints(hash, player->refilling, (int32_t)player->tow.type);
        hash = hash_vec(hash, player->tow.grip);
        hash = player->reviving ? hash_ints(hash, seat, player->reviving) : hash;
    }
    for (int32_t i = 0; i < sim->level->wave_count; i++) {
        hash = hash_ints(hash, sim->waves[i].clock, sim->waves[i].skip);
    }
    for (int32_t i = 0; i < sim->level->spawn_count; i++) {
        hash = hash_ints(hash, sim->spawns[i].losses, sim->spawns[i].deadline);
    }
    return hash;
}

// This adds nothing in a level with no doors, breakable walls or triggers.
static uint64_t hash_script(uint64_t hash, const Sim *sim) {
    const Level *level = sim->level;
    for (int32_t i = 0; i < level->door_count; i++) {
        hash = hash_ints(hash, i, sim->doors_open[i]);
    }
    for (int32_t i = 0; i < level->breakable_count; i++) {
        hash = hash_ints(hash, i, sim->wall_damage[i]);
    }
    for (int32_t i = 0; i < level->wave_count; i++) {
        if (!wave_is_queued(&level->waves[i])) {
            hash = hash_ints(hash, sim->waves[i].began_tick, sim->waves[i].over);
        }
    }
    return hash;
}

// This adds nothing until a perk is taken.
static uint64_t hash_perks(uint64_t hash, const Sim *sim) {
    for (int32_t i = 0; i < sim->rules.perk_rule_count; i++) {
        const PerkTimer *timer = &sim->perk_timers[i];
        for (int32_t seat = 0; timer->held && seat < sim->options.players; seat++) {
            hash = hash_ints(hash, timer->held, sim->world.perks[timer->held - 1].rank);
            hash = hash_ints(hash, timer->counts[seat], timer->ready_ticks[seat]);
        }
    }
    return hash;
}

uint64_t sim_hash(const Sim *sim) {
    const World *world = &sim->world;
    uint64_t hash = hash_world(HASH_START, world, sim->options.players);
    for (int32_t i = 0; i < world->actor_count; i++) {
        hash = hash_actor(hash, &sim->actors[i]);
    }
    for (int32_t i = 0; i < world->walker_count; i++) {
        hash = walker_hash(hash, &sim->walkers[i]);
    }
    for (int32_t i = 0; i < world->shot_count; i++) {
        hash = hash_shot(hash, &sim->shots[i]);
    }
    for (int32_t i = 0; i < world->pickup_count; i++) {
        hash = hash_vec(hash_u64(hash, sim->pickups[i].id), sim->pickups[i].position);
    }
    hash = hash_perks(hash_script(hash, sim), sim);
    return sim_has_ambush(sim) || sim_scores_cargo(sim) ? hash_ambush(hash, sim) : hash;
}
