// With the hook, a player tows a waypoint, a wreck or a trap.
#include "sim/ambush/ambush.h"

#include "sim/actors/actors.h"
#include "sim/perks/perks.h"

// This is wide enough that the usual bot can stand on the waypoint.
static const float PATROL_CLEARANCE = 15;

static bool is_held(const Sim *sim, const Tow *tow) {
    for (int32_t seat = 0; seat < sim->options.players; seat++) {
        const Tow *held = &sim->world.players[seat].tow;
        if (held->type == tow->type && held->path == tow->path && held->index == tow->index &&
            held->actor == tow->actor) {
            return true;
        }
    }
    return false;
}

// Of two that are as near, the first offered stays.
static void offer(const Sim *sim, float reach, Tow *best, Tow tow) {
    const float distance = vec_dot(tow.grip, tow.grip);
    const bool nearer = best->type == TOW_NOTHING ? distance <= reach * reach
                                                  : distance < vec_dot(best->grip, best->grip);
    if (nearer && !is_held(sim, &tow)) {
        *best = tow;
    }
}

static bool can_be_towed(const Actor *actor) {
    const bool stands = actor->role == ROLE_TURRET || actor->role == ROLE_TARGET;
    return stands && !actor->gone && actor->mode != MODE_FALLING &&
           (actor->trap || actor->mode == MODE_DEAD);
}

Tow sim_hook_target(const Sim *sim, int32_t seat) {
    const Actor *hull = sim_player(sim, seat);
    Tow best = {0};
    if (!hull || !sim_player_kind(sim)->hook) {
        return best;
    }
    const float reach = sim_hook_reach(sim, sim_kind(sim, hull));
    for (int32_t path = 0; path < sim->level->path_count; path++) {
        int32_t count;
        const Waypoint *points = sim_path(sim, path, &count);
        for (int32_t i = 0; sim->routes[path].live && i < count; i++) {
            if (waypoint_is_loose(points, count, i)) {
                offer(sim, reach, &best,
                      (Tow){TOW_WAYPOINT, path, i, .grip = vec_sub(points[i].at, hull->position)});
            }
        }
    }
    // A waypoint comes first, because traps lie on routes.
    for (int32_t i = 0; best.type != TOW_WAYPOINT && i < sim->world.actor_count; i++) {
        const Actor *actor = &sim->actors[i];
        if (can_be_towed(actor)) {
            offer(sim, reach, &best,
                  (Tow){TOW_ACTOR, .actor = actor->id,
                        .grip = vec_sub(actor->position, hull->position)});
        }
    }
    return best;
}

static const Waypoint *towed_waypoint(const Sim *sim, const Tow *tow) {
    return &sim->waypoints[sim->level->paths[tow->path].first + tow->index];
}

Vec sim_tow_position(const Sim *sim, const Tow *tow) {
    if (tow->type == TOW_WAYPOINT) {
        return towed_waypoint(sim, tow)->at;
    }
    const Actor *actor = sim_find(sim, tow->actor);
    return actor ? actor->position : vec(0, 0);
}

static void announce(Sim *sim, const Player *player, bool taken) {
    const Tow *tow = &player->tow;
    Event event = {taken ? EVENT_TOW : EVENT_UNTOW, .id = tow->holder, .other = tow->actor,
                   .at = player->position};
    if (tow->type == TOW_WAYPOINT) {
        event.type = taken ? EVENT_HOOK : EVENT_UNHOOK;
        event.subject = tow->path;
        event.amount = towed_waypoint(sim, tow)->number;
        event.at = towed_waypoint(sim, tow)->at;
    }
    sim_emit(sim, event);
}

static void tow_waypoint(Sim *sim, const Tow *tow, Vec wanted, float leash) {
    const Vec home = sim_waypoint_home(sim, tow->path, tow->index);
    const Vec now = towed_waypoint(sim, tow)->at;
    Vec at = vec_add(home, vec_limit(vec_sub(wanted, home), leash));
    if (sim->routes[tow->path].patrol) {
        at = walls_slide(&sim->map, now, PATROL_CLEARANCE, vec_sub(at, now));
        at = vec_distance(at, home) > leash + 1 ? now : at;
    }
    if (vec_distance_squared(at, now) > 0.0001f) {
        route_bend(sim, tow->path, tow->index, at);
    }
}

// Returns whether the line holds: it parts when the load is caught behind a wall.
static bool tow_actor(Sim *sim, Actor *actor, Vec wanted, float reach) {
    if (!actor || !can_be_towed(actor) || vec_distance(actor->position, wanted) > reach) {
        return false;
    }
    actor->position = walls_slide(&sim->map, actor->position, actor_wall_radius(sim, actor),
                                  vec_sub(wanted, actor->position));
    return true;
}

static bool keep_towing(Sim *sim, const Tow *tow, const Actor *hull) {
    const Vec wanted = vec_add(hull->position, tow->grip);
    if (tow->type == TOW_ACTOR) {
        return tow_actor(sim, actor_find(sim, tow->actor), wanted,
                         sim_hook_reach(sim, sim_kind(sim, hull)));
    }
    if (sim->routes[tow->path].live) {
        tow_waypoint(sim, tow, wanted, sim_hook_leash(sim, sim_kind(sim, hull)));
    }
    return sim->routes[tow->path].live;
}

// `hull` is NULL if the player has died.
static void let_go(Sim *sim, Player *player, const Actor *hull) {
    announce(sim, player, false);
    if (hull) {
        const Vec at = vec_add(hull->position, player->tow.grip);
        perks_note(sim, (PerkNote){MOMENT_UNHOOK, at, hull->aim, hull, .weapon = NONE});
    }
    player->tow = (Tow){0};
}

void hooks_step(Sim *sim, const StepInput *input) {
    for (int32_t seat = 0; sim_player_kind(sim)->hook && seat < sim->options.players; seat++) {
        Player *player = &sim->world.players[seat];
        const Actor *hull = sim_player(sim, seat);
        const bool held = hull && (input->controls[seat].buttons & BUTTON_HOOK);
        if (player->tow.type != TOW_NOTHING) {
            if (!held || hull->id != player->tow.holder || !keep_towing(sim, &player->tow, hull)) {
                let_go(sim, player, hull);
            }
        } else if (held) {
            player->tow = sim_hook_target(sim, seat);
            if (player->tow.type != TOW_NOTHING) {
                player->tow.holder = hull->id;
                announce(sim, player, true);
            }
        }
    }
}
