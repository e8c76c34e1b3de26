#include "autopilot/ambush/prey.h"

enum {
    BLAST_RINGS = 4,
    MOST_PIECES = 1024
};
static const float UNBEGUN_WAIT = 6 * TICKS_PER_SECOND;
// A patrol, or any other foe, is prey by itself if the gun needs this long to kill it.
static const float TOUGH_PATROL_TICKS = 0.8f * TICKS_PER_SECOND;
static const float TOUGH_TICKS = 5 * TICKS_PER_SECOND;
static const float SPACING_PX = 24;
static const float RESTING_TICKS = 20; // This parts the points of one that stands still.
// These say how far ahead it follows one that stays for good, and one that goes round.
static const float RESTING_HORIZON = 12 * TICKS_PER_SECOND;
static const float CIRCLING_HORIZON = 25 * TICKS_PER_SECOND;

float spawn_age(const Sim *sim, int32_t index) {
    const Spawn *spawn = &sim->level->spawns[index];
    const Wave *wave = &sim->level->waves[spawn->wave];
    float clock = (float)sim->waves[spawn->wave].clock;
    if (sim->waves[spawn->wave].began_tick == NONE) {
        const Ticks left = sim->world.queue_tick + wave->overlap - sim->world.tick;
        clock = -float_min(UNBEGUN_WAIT, wave->overlap == NONE ? ENDLESS : (float)int_max(left, 0));
    }
    return clock - (float)wave->delay - (float)spawn->after;
}

float gun_ticks(const Agent *agent, const Kind *kind, int32_t health) {
    const int32_t harm = weapon_harm(agent->gun, kind);
    if (harm == 0) {
        return ENDLESS;
    }
    // About half of a fan's outer shots go wide.
    const int32_t hits = (health + harm - 1) / harm;
    return (float)hits * (float)agent->gun->reload * 2 / (float)(weapon_volley(agent->gun) + 1);
}

static const Actor *head_of(const Sim *sim, int32_t spawn) {
    for (int32_t i = 0; i < sim->world.actor_count; i++) {
        const Actor *actor = &sim->actors[i];
        if (actor->spawn == spawn && !actor->parent && actor_alive(actor)) {
            return actor;
        }
    }
    return NULL;
}

// Returns false for one that has stopped, or is on no route.
static bool follow(const Sim *sim, const Actor *head, Prey *prey) {
    prey->kind = sim_kind(sim, head);
    prey->walk = (RouteWalk){.at = head->position, .flight = {.path = NONE, .end = END_HOLD}};
    const Walker *walker = sim_walker(sim, head);
    if (head->role == ROLE_DRONE && head->flight.path >= 0 && head->flight.direction != 0) {
        prey->walk = route_walk_flyer(sim, head);
        prey->wait = (float)head->flight.pause;
    } else if (head->role == ROLE_BOT && head->flight.path >= 0 &&
               walker->patrol.state >= PATROL_WALKING) {
        prey->walk.flight = (Flight){.path = head->flight.path,
                                     .index = walker->patrol.index,
                                     .direction = walker->patrol.direction,
                                     .end = END_PINGPONG};
    }
    return prey->walk.flight.path != NONE;
}

static bool prey_of_spawn(const Sim *sim, int32_t index, Prey *prey) {
    const Spawn *spawn = &sim->level->spawns[index];
    const SpawnProgress *progress = &sim->spawns[index];
    const Kind *kind = &sim->rules.kinds[spawn->entrance.kind];
    const bool convoy = sim_is_convoy(sim, spawn);
    const bool boss = kind->boss && progress->spawned == 0;
    const bool bombs = kind_is_bomb(sim, kind) && !kind->hunts && sim_boss_lives(sim);
    const int32_t left =
        spawn->count - progress->spawned + int_min(progress->living, progress->spawned);
    if (spawn->entrance.path == NONE || kind->role == ROLE_TANK || kind->vital || left == 0 ||
        !sim_spawns_foes(sim, spawn) || !(convoy || boss || bombs)) {
        return false;
    }
    *prey = (Prey){.id = {index, 0},
                   .kind = kind,
                   .victim = kind,
                   .health = (float)kind->health,
                   .radius = kind->radius,
                   .walk = route_walk_entrance(sim, &spawn->entrance),
                   .age = spawn_age(sim, index),
                   .count = (float)left,
                   .lone = boss && !convoy,
                   .waylayable = convoy && !progress->escaped && progress->deadline == 0};
    prey->walk.flight.start = spawn->entrance.at;
    prey->walk.flight.end = kind->role == ROLE_BOT ? END_PINGPONG : spawn->entrance.end;
    prey->wait = float_max(-prey->age, 0);
    for (int32_t eighth = 0; eighth <= 8; eighth++) {
        const Vec offset =
            level_formation_offset(sim->level, spawn, (spawn->count - 1) * eighth / 8);
        prey->width = float_max(prey->width, vec_length(offset));
    }
    prey->length =
        (prey->count - 1) * (float)spawn->every + prey->width / flight_stride(kind->speed);
    const Actor *head = progress->living > 0 ? head_of(sim, index) : NULL;
    prey->stray = head ? vec(0, 0) : level_formation_offset(sim->level, spawn, 0);
    return !head || follow(sim, head, prey);
}

// Returns the actor itself or, while it is kept from harm, a part that is not.
static const Actor *victim_of(const Sim *sim, const Actor *actor) {
    for (int32_t i = 0; actor_guarded(actor, sim->world.tick) && i < sim->world.actor_count; i++) {
        const Actor *part = &sim->actors[i];
        if (part->parent == actor->id && actor_alive(part) &&
            !actor_guarded(part, sim->world.tick)) {
            return part;
        }
    }
    return actor;
}

bool prey_of_actor(const Agent *agent, const Actor *actor, Prey *prey) {
    const Sim *sim = agent->sim;
    if (!actor || actor->parent || !agent_is_foe(agent, actor) ||
        (actor->spawn != NONE && sim_is_convoy(sim, &sim->level->spawns[actor->spawn]) &&
         actor->role != ROLE_TANK && actor->flight.path != NONE && !sim_kind(sim, actor)->boss) ||
        agent_must_drop(agent, sim_kind(sim, actor))) {
        return false;
    }
    const Actor *victim = sim_kind(sim, actor)->part_count > 0 ? victim_of(sim, actor) : actor;
    *prey = (Prey){.id = {NONE, actor->id},
                   .victim = sim_kind(sim, victim),
                   .health = (float)victim->health,
                   .radius = sim_kind(sim, victim)->radius +
                             vec_distance(victim->position, actor->position) / 2,
                   .count = 1,
                   .lone = true};
    const bool patrols = follow(sim, actor, prey) && actor->placement != NONE && actor->scores;
    const float ticks = gun_ticks(agent, prey->victim, victim->health);
    return !actor_guarded(victim, agent->tick) &&
           (patrols ? ticks > TOUGH_PATROL_TICKS
                    : ticks > TOUGH_TICKS && foe_is_needed(sim, actor));
}

bool prey_of(const Agent *agent, PreyId id, Prey *prey) {
    if (id.actor) {
        return prey_of_actor(agent, sim_find(agent->sim, id.actor), prey);
    }
    if (!prey_of_spawn(agent->sim, id.spawn, prey)) {
        return false;
    }
    // A slow player judges a convoy's length by eye.
    Random random = random_stream(agent->options->seed, (uint64_t)id.spawn);
    prey->length *= 1 + (1 - agent_focus(agent)) * random_range(&random, -0.6f, 0.3f);
    return true;
}

float prey_blast_share(const Prey *prey, const Weapon *blast, ScoreSource source, float distance) {
    const float edge = float_max(distance - prey->radius, 0);
    const float damage = (float)blast->splash * (1 - edge / float_max(blast->splash_radius, 1));
    return kind_harm(prey->victim, damage, source) / prey->health;
}

float prey_gap(const Prey *prey) {
    return float_max(prey->length * per_tick(prey->kind->speed) / prey->count, 2);
}

float prey_kills(const Prey *prey, const Weapon *weapon, ScoreSource source) {
    if (!weapon) {
        return 0;
    }
    const float shots = (float)(weapon_volley(weapon) * weapon->volleys);
    const float hit =
        float_min(kind_harm(prey->victim, (float)weapon->damage, source) / prey->health, 1);
    if (prey->lone) {
        return shots * hit;
    }
    // Shots that fly together burst on the same few, so their blasts add up in one place.
    float splashed = 0;
    const float step = (weapon->splash_radius + prey->radius) / BLAST_RINGS;
    for (int32_t ring = 0; weapon->splash_radius > 0 && ring < BLAST_RINGS; ring++) {
        const float share = prey_blast_share(prey, weapon, source, ((float)ring + 0.5f) * step);
        splashed += float_min(shots * share, 1) * 2 * step / prey_gap(prey);
    }
    splashed *= float_min(weapon->splash_radius / float_max(1.5f * prey->width, 1), 1);
    const float pierced = (float)int_min(weapon->pierce, 6) / 2;
    return float_min(shots * hit * (1 + pierced) + splashed, prey->count);
}

float prey_kill_rate(const Prey *prey, const Weapon *weapon, ScoreSource source, Ticks reload) {
    if (!weapon) {
        return 0;
    }
    return prey_kills(prey, weapon, source) /
           (float)((reload > 0 ? reload : weapon->reload) + (weapon->volleys - 1) * weapon->gap);
}

float prey_turret_rate(const Sim *sim, const Prey *prey, const Actor *turret) {
    const Kind *kind = sim_kind(sim, turret);
    return turret_haste(sim, turret) * prey_kill_rate(prey, sim_weapon(sim, kind->weapon),
                                                      turret->trap ? SOURCE_TRAP : SOURCE_CROSSFIRE,
                                                      kind->reload);
}

bool trail_next_piece(const Sim *sim, RouteWalk *walk, RoutePiece *piece) {
    Flight *flight = &walk->flight;
    if (flight->path == NONE) {
        return false;
    }
    if (route_walk_next(sim, walk, piece)) {
        return true;
    }
    if (flight->end == END_PINGPONG) {
        flight->direction = -flight->direction;
        flight->index += 2 * flight->direction;
    } else if (flight->end == END_LOOP || flight->end == END_CIRCUIT) {
        walk->at = flight->end == END_LOOP ? flight->start : walk->at;
        flight->index = 0;
    }
    return route_walk_next(sim, walk, piece);
}

static void add_point(Trail *trail, const Sim *sim, Vec at, float tick, bool jumped) {
    if (trail->count < MOST_TRAIL_POINTS) {
        const bool open = field_contains(&sim->map, at) && !is_in_wall(&sim->map, at);
        trail->points[trail->count++] = (TrailPoint){at, tick, open, jumped};
    }
}

static void add_rest(Trail *trail, const Sim *sim, Vec at, float tick, float ticks) {
    const int32_t count = (int32_t)(float_min(ticks, RESTING_HORIZON) / RESTING_TICKS);
    for (int32_t i = 0; i < count; i++) {
        add_point(trail, sim, at, tick + (float)i * RESTING_TICKS, false);
    }
}

void trail_follow(Trail *trail, const Sim *sim, const Prey *prey) {
    RouteWalk walk = prey->walk;
    const float last_tick =
        walk.flight.end == END_DESPAWN ? ENDLESS : prey->wait + CIRCLING_HORIZON;
    int32_t count;
    const Waypoint *points = sim_path(sim, walk.flight.path, &count);
    float tick = prey->wait;
    float next = 0; // The next point lies so many px into the piece.
    bool jumped = false;
    RoutePiece piece;
    trail->count = 0;
    if (prey->id.actor) {
        add_rest(trail, sim, walk.at, 0, prey->wait);
    }
    for (int32_t pieces = 0; pieces < MOST_PIECES && trail->count < MOST_TRAIL_POINTS &&
                             tick < last_tick && trail_next_piece(sim, &walk, &piece);
         pieces++) {
        const Waypoint *point = &points[piece.index];
        const float speed = point->speed > 0 ? point->speed : prey->kind->speed;
        const float stride = flight_stride(speed);
        const float length = vec_distance(piece.from, piece.to);
        while (next < length && trail->count < MOST_TRAIL_POINTS) {
            add_point(trail, sim, vec_lerp(piece.from, piece.to, next / length),
                      tick + next / stride, jumped);
            jumped = false;
            next += SPACING_PX;
        }
        next = piece.swallowed ? 0 : next - length;
        tick += length / stride;
        if (!piece.swallowed) {
            add_rest(trail, sim, piece.to, tick, (float)point->pause);
            tick += (float)point->pause;
        }
        jumped |= piece.swallowed;
    }
    if (walk.flight.end == END_HOLD && prey->lone) {
        add_rest(trail, sim, walk.at, tick, RESTING_HORIZON);
    }
}

Vec trail_at(const Trail *trail, float tick) {
    int32_t low = 0;
    int32_t high = trail->count - 1;
    while (high - low > 1) {
        const int32_t middle = (low + high) / 2;
        if (trail->points[middle].tick <= tick) {
            low = middle;
        } else {
            high = middle;
        }
    }
    const TrailPoint *from = &trail->points[low];
    const TrailPoint *to = &trail->points[high];
    const float share = (tick - from->tick) / float_max(to->tick - from->tick, 0.01f);
    return vec_lerp(from->at, to->at, to->jumped ? 0 : float_min(share, 1));
}
