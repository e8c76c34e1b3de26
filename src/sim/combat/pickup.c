// Pickups are items that lie on the floor until a player takes them.
#include "sim/combat/combat.h"

#include "sim/actors/actors.h"
#include "sim/perks/perks.h"

enum {
    LONGEST_SHIELD_SECONDS = 3600
};
static const float FLOOR_CLEARANCE = 12;
static const float SPILL_SPACING = 17; // Crates settle this many px apart.
static const float DRIFT_KEPT = 0.88f;

static void add(Sim *sim, int32_t item, Vec at, int32_t expiry_tick, Vec drift) {
    World *world = &sim->world;
    if (world->pickup_count < sim->pickup_limit) {
        const Vec position = walls_settle(&sim->map, at, FLOOR_CLEARANCE);
        sim->pickups[world->pickup_count++] =
            (Pickup){++world->last_id, position, position, item, expiry_tick, .drift = drift};
    }
}

void pickup_place(Sim *sim, int32_t item, Vec at) {
    add(sim, item, at, NONE, vec(0, 0));
}

void pickup_drop(Sim *sim, int32_t item, Vec at) {
    add(sim, item, at, sim->world.tick + sim->rules.tuning.pickup_life, vec(0, 0));
}

void pickups_offer(Sim *sim, int32_t cue) {
    const WaveCue *choice = &sim->level->cues[cue];
    const int32_t first = sim->world.pickup_count;
    for (int32_t i = 0; i < choice->item_count; i++) {
        pickup_place(sim, choice->items[i], choice_spot(choice, i));
    }
    for (int32_t i = first; i < sim->world.pickup_count; i++) {
        sim->pickups[i].choice = sim->pickups[first].id;
        sim->pickups[i].cue = cue;
    }
    sim_emit(sim, (Event){EVENT_CHOICE, .subject = cue, .at = choice->at});
}

bool pickups_offered(const Sim *sim, int32_t cue) {
    for (int32_t i = 0; i < sim->world.pickup_count; i++) {
        if (sim->pickups[i].choice && sim->pickups[i].cue == cue) {
            return true;
        }
    }
    return false;
}

void pickups_leave_walls(Sim *sim) {
    for (int32_t i = 0; i < sim->world.pickup_count; i++) {
        Pickup *pickup = &sim->pickups[i];
        if (!walls_visible(&sim->map, pickup->position, pickup->position)) {
            pickup->position = pickup->previous =
                walls_settle(&sim->map, pickup->position, FLOOR_CLEARANCE);
        }
    }
}

void pickups_spill(Sim *sim, int32_t item, int32_t count, Vec at) {
    for (int32_t i = 0; item != NONE && i < count; i++) {
        const Vec way = vec_from_angle(angle_wrap(GOLDEN_ANGLE * (float)i));
        const float reach = SPILL_SPACING * sqrtf((float)(2 * i + 1));
        add(sim, item, at, sim->world.tick + sim->rules.tuning.pickup_life,
            vec_scale(way, reach * (1 - DRIFT_KEPT)));
    }
}

static void add_traps(Player *player, const Kind *kind, int32_t count) {
    player->traps = int_min(player->traps + count, kind->traps);
}

static void take_cargo(Sim *sim, Actor *actor, int32_t crates) {
    const Kind *kind = sim_kind(sim, actor);
    const int32_t price = sim->rules.tuning.cargo_trap;
    Player *player = &sim->world.players[actor->player];
    actor->hull.missiles = int_min(actor->hull.missiles + crates, kind->missiles);
    if (price > 0) {
        add_traps(player, kind, (player->crates + crates) / price);
        player->crates = (player->crates + crates) % price;
    }
    score_load_cargo(sim, crates);
}

static int32_t upgraded(const Sim *sim, int32_t held, int32_t standard) {
    const Weapon *weapon = sim_weapon(sim, held != NONE ? held : standard);
    return weapon && weapon->upgrade != NONE ? weapon->upgrade : held;
}

void pickup_give(Sim *sim, int32_t index, Actor *actor) {
    const Item *item = &sim->rules.items[index];
    const Kind *kind = sim_kind(sim, actor);
    Player *player = &sim->world.players[actor->player];
    Hull *hull = &actor->hull;
    switch (item->effect) {
    case EFFECT_HEALTH:
        actor->health = int_min(actor->health + item->amount, actor->max_health);
        break;
    case EFFECT_MISSILES:
        hull->missiles = int_min(hull->missiles + item->amount, kind->missiles);
        break;
    case EFFECT_LIFE:
        player->lives = int_min(player->lives + item->amount, LIMIT_LIVES);
        break;
    case EFFECT_SHIELD:
        actor->safe_until = int_max(
            actor->safe_until,
            sim->world.tick + TICKS_PER_SECOND * int_min(item->amount, LONGEST_SHIELD_SECONDS));
        break;
    case EFFECT_SCORE:
        score_bonus(sim, item->amount, SOURCE_PICKUP, actor);
        break;
    case EFFECT_CARGO:
        take_cargo(sim, actor, item->amount);
        break;
    case EFFECT_TRAPS:
        add_traps(player, kind, item->amount);
        break;
    case EFFECT_WIN:
        sim->world.got_away = true;
        score_share(sim, item->amount, actor);
        break;
    case EFFECT_PERK:
        perks_take(sim, index, actor);
        break;
    case EFFECT_GUN:
        player->gun = item->weapon;
        break;
    default:
        player->homing = upgraded(sim, player->homing, kind->homing);
        player->rocket = upgraded(sim, player->rocket, kind->rocket);
        break;
    }
}

// A pickup with no item is removed at the end of pickups_step.
static void withdraw_choice(Sim *sim, Id choice) {
    for (int32_t i = 0; choice && i < sim->world.pickup_count; i++) {
        sim->pickups[i].item = sim->pickups[i].choice == choice ? NONE : sim->pickups[i].item;
    }
}

// Returns whether it is still there.
static bool pickup_step(Sim *sim, Pickup *pickup) {
    const Tuning *tuning = &sim->rules.tuning;
    const Actor *player = nearest_player(sim, pickup->position);
    pickup->previous = pickup->position;
    if (vec_dot(pickup->drift, pickup->drift) > 0.25f) {
        pickup->position = walls_slide(&sim->map, pickup->position, FLOOR_CLEARANCE, pickup->drift);
        pickup->drift = vec_scale(pickup->drift, DRIFT_KEPT);
        return true;
    }
    const bool cargo = sim->rules.items[pickup->item].effect == EFFECT_CARGO;
    // A choice is the player's to make, so it neither slides to a hull nor is taken by lying under
    // one.
    const float pull = cargo ? tuning->cargo_magnet : tuning->pickup_magnet;
    const float magnet = pickup->choice ? 0 : pull * sim_hull_factor(sim, BOOST_MAGNET);
    const float distance = player ? vec_distance(pickup->position, player->position) : 0;
    const float grasp = player ? tuning->pickup_radius + sim_kind(sim, player)->radius : 0;
    pickup->armed |= !pickup->choice || distance >= grasp;
    if (player && pickup->armed && distance < float_max(grasp, magnet) &&
        walls_visible(&sim->map, pickup->position, player->position)) {
        if (distance < grasp) {
            sim_emit(sim, (Event){EVENT_PICKUP, .id = pickup->id, .other = player->id,
                                  .subject = pickup->item, .at = pickup->position});
            pickup_give(sim, pickup->item, actor_find(sim, player->id));
            if (cargo) {
                perks_note_hull(sim, MOMENT_CARGO, player, player->aim);
            }
            withdraw_choice(sim, pickup->choice);
            return false;
        }
        pickup->position =
            vec_step(pickup->position, vec_towards(pickup->position, player->position),
                     float_min(per_tick(tuning->pickup_speed), distance));
    }
    return pickup->expiry_tick == NONE || sim->world.tick < pickup->expiry_tick;
}

void pickups_step(Sim *sim) {
    for (int32_t i = 0; i < sim->world.pickup_count; i++) {
        if (sim->pickups[i].item != NONE && !pickup_step(sim, &sim->pickups[i])) {
            sim->pickups[i].item = NONE;
        }
    }
    int32_t kept = 0;
    for (int32_t i = 0; i < sim->world.pickup_count; i++) {
        if (sim->pickups[i].item != NONE) {
            sim->pickups[kept++] = sim->pickups[i];
        }
    }
    sim->world.pickup_count = kept;
}
