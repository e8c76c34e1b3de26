// This brings actors into a run, each set up for its role.
#include "sim/actors/actors.h"

#include "sim/nav/navigator.h"

static void start_flight(const Sim *sim, Actor *flyer, const Entrance *entrance, Vec offset) {
    const Kind *kind = sim_kind(sim, flyer);
    flyer->flight = (Flight){.path = kind->hunts ? NONE : entrance->path,
                             .direction = 1,
                             .end = kind->hunts ? END_HUNT : entrance->end,
                             .start = flyer->position,
                             .offset = offset};
    int32_t count;
    const Waypoint *points = sim_path(sim, flyer->flight.path, &count);
    flyer->flight.slot = count > 0 ? points[count - 1].at : entrance->at;
    flyer->flight.slot_facing = entrance->facing;
    if (count > 0 && kind->part_count == 0) {
        const bool on_first = vec_distance(entrance->at, points[0].at) < 1 && count > 1;
        flyer->facing = angle_towards(entrance->at, points[on_first].at);
    }
}

static Walker *add_walker(Sim *sim, Actor *actor) {
    navigator_prepare(sim, actor->kind); // The mesh is there already, unless the console asked.
    actor->walker = sim->world.walker_count++;
    sim->walkers[actor->walker] = (Walker){0};
    return &sim->walkers[actor->walker];
}

static void start_role(Sim *sim, Actor *actor, const Entrance *entrance, Vec offset) {
    const Kind *kind = sim_kind(sim, actor);
    switch (actor->role) {
    case ROLE_PLAYER:
        actor->hull = (Hull){.missiles = kind->missiles};
        break;
    case ROLE_DRONE:
        start_flight(sim, actor, entrance, offset);
        break;
    case ROLE_TURRET:
        actor->mode = MODE_IDLE;
        actor->turret =
            (Turret){.rest = actor->facing, .post = actor->facing, .laser.end = actor->position};
        break;
    case ROLE_BOT:
        actor->flight = (Flight){.path = entrance->path};
        add_walker(sim, actor);
        break;
    case ROLE_TANK:
        actor->mode = MODE_ROAM;
        actor->hull = (Hull){.homing_on = kind->homing != NONE, .missiles = kind->missiles};
        controls_set_aim(&add_walker(sim, actor)->controls, actor->aim);
        break;
    case ROLE_TARGET:
        actor->mode = kind->trip > 0 ? MODE_IDLE : MODE_NONE;
        break;
    }
}

static Actor *actor_add(Sim *sim, const Entrance *entrance, Vec offset, int32_t spawn) {
    World *world = &sim->world;
    const Kind *kind = &sim->rules.kinds[entrance->kind];
    if (world->actor_count >=
        (kind->role == ROLE_PLAYER ? MAX_ACTORS : LIMIT_ACTORS + sim->options.players)) {
        return NULL;
    }
    Vec position = vec_add(entrance->at, offset);
    if (kind->role != ROLE_DRONE) {
        position = walls_settle(&sim->map, position, sim_hull_radius(sim, kind));
    }
    const int32_t team = entrance->trap ? TEAM_PLAYER : kind->team;
    const int32_t health = actor_full_health(sim, kind, team);
    const Id id = ++world->last_id;
    Actor *actor = &sim->actors[world->actor_count++];
    *actor = (Actor){.id = id,
                     .position = position,
                     .previous = position,
                     .facing = entrance->facing,
                     .aim = entrance->facing,
                     .kind = entrance->kind,
                     .role = kind->role,
                     .team = team,
                     .health = health,
                     .max_health = health,
                     .mode_tick = world->tick,
                     .born_tick = world->tick,
                     .hurt_tick = NONE,
                     .scores = true,
                     .trap = entrance->trap || (kind->team == TEAM_PLAYER && kind->trip > 0),
                     .player = NONE,
                     .placement = NONE,
                     .spawn = spawn,
                     .walker = NONE,
                     .phase_below = INT32_MAX,
                     .random = random_stream(sim->options.seed, id),
                     .pass = {.inside = NONE}};
    actor->cause.origin = actor->trap ? FAMILY_TRAP : FAMILY_ANY;
    if (spawn != NONE) {
        sim->spawns[spawn].living++;
    }
    actor_emit(sim, actor, EVENT_SPAWN, 0);
    start_role(sim, actor, entrance, offset);
    return actor;
}

void actor_attach_parts(Sim *sim, const Actor *parent) {
    const Kind *kind = sim_kind(sim, parent);
    for (int32_t i = 0; i < kind->part_count; i++) {
        const Part *part = &sim->level->parts[kind->first_part + i];
        const Entrance entrance = {.kind = part->kind,
                                   .at = part_position(parent, part->offset),
                                   .facing = parent->facing,
                                   .path = NONE,
                                   .trap = parent->trap};
        Actor *actor = actor_add(sim, &entrance, vec(0, 0), parent->spawn);
        if (actor) {
            actor->parent = parent->id;
            actor->team = parent->team;
            actor->scores = parent->scores;
            actor->flight.offset = part->offset;
        }
    }
}

Actor *actor_enter(Sim *sim, const Entrance *entrance, Vec offset, int32_t spawn) {
    Actor *actor = actor_add(sim, entrance, offset, spawn);
    if (actor) {
        actor_attach_parts(sim, actor);
    }
    return actor;
}
