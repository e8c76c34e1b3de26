// Replays store this hash, so what goes into it, and in what order, is fixed with the rules. It
// leaves out indices of kinds, weapons, teams and paths, which are the reader's to number; what
// they mean shows in the positions, health and timers that it does take.
#include "core/hash.h"
#include "sim/query.h"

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

static uint64_t hash_patrol(uint64_t hash, const Patrol *patrol) {
    hash = hash_ints(hash, (int32_t)patrol->state, patrol->index);
    hash = hash_ints(hash, patrol->direction, patrol->trying);
    hash = hash_ints(hash, patrol->spent, patrol->pause);
    return hash_vec(hash_floats(hash, patrol->shortest, 0), patrol->aim);
}

static uint64_t hash_brain(uint64_t hash, const Brain *brain) {
    hash = hash_u64(hash_u64(hash, brain->foe), brain->obstacle);
    hash = hash_ints(hash, brain->looked, brain->holding);
    hash = hash_ints(hash, brain->side, brain->stalled);
    hash = hash_floats(hash, brain->gained, 0);
    return hash_vec(hash_vec(hash, brain->heading), brain->stuck_at);
}

// Cells are numbered by the mesh, so only places are hashed.
static uint64_t hash_walker(uint64_t hash, const Walker *walker) {
    hash = hash_ints(hash, walker->controls.move_x, walker->controls.move_y);
    hash = hash_ints(hash, walker->controls.aim, walker->controls.buttons);
    hash = hash_ints(hash, (int32_t)walker->request, walker->strayed);
    hash = hash_vec(hash_ints(hash, walker->misses, walker->detouring), walker->goal.at);
    hash = hash_brain(hash_patrol(hash, &walker->patrol), &walker->brain);
    hash = hash_ints(hash, walker->route.found, walker->route.clipped);
    hash = hash_ints(hash, walker->next, walker->route.count);
    for (int32_t i = walker->next; i < walker->route.count; i++) {
        hash = hash_vec(hash, walker->route.corners[i]);
    }
    return hash;
}

static uint64_t hash_route_queue(uint64_t hash, const RouteQueue *queue) {
    hash = hash_ints(hash_u64(hash, queue->last), queue->waiting, queue->searching);
    hash = hash_vec(hash_vec(hash, queue->from.at), queue->to.at);
    return hash_ints(hash_floats(hash, queue->radius, 0), queue->limit, queue->work_done);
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
    return hash_route_queue(hash, &world->route_queue);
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
        hash = hash_walker(hash, &sim->walkers[i]);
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
