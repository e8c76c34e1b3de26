#include "cli/support/playtest.h"

#include "autopilot/autopilot.h"
#include "core/memory.h"

#include <stdlib.h>

enum {
    ONE_HIT_DAMAGE = 1000000
};
static const Vec SCREEN = {40 * TILE_SIZE, 22 * TILE_SIZE};

static int32_t foes_on_field(const Sim *sim) {
    int32_t count = 0;
    for (int32_t i = 0; i < sim->world.actor_count; i++) {
        const Actor *actor = &sim->actors[i];
        count += actor_alive(actor) && actor->team != TEAM_PLAYER &&
                 field_contains(&sim->map, actor->position);
    }
    return count;
}

static bool is_on_screen(Vec corner, Vec at) {
    const Vec offset = vec_sub(at, corner);
    return offset.x >= 0 && offset.y >= 0 && offset.x <= SCREEN.x && offset.y <= SCREEN.y;
}

// The screen follows the first player, and stops at the field's edges.
static int32_t things_on_screen(const Sim *sim) {
    const Vec room = vec_sub(field_size(&sim->map), SCREEN);
    const Vec centred = vec_step(sim->world.players[0].position, SCREEN, -0.5f);
    const Vec corner = vec(float_clamp(centred.x, 0, float_max(room.x, 0)),
                           float_clamp(centred.y, 0, float_max(room.y, 0)));
    int32_t count = 0;
    for (int32_t i = 0; i < sim->world.actor_count; i++) {
        count += actor_alive(&sim->actors[i]) && is_on_screen(corner, sim->actors[i].position);
    }
    for (int32_t i = 0; i < sim->world.shot_count; i++) {
        count += is_on_screen(corner, sim->shots[i].position);
    }
    for (int32_t i = 0; i < sim->world.pickup_count; i++) {
        count += is_on_screen(corner, sim->pickups[i].position);
    }
    return count;
}

Playtest playtest_run(const Level *level, const RunOptions *options, AutopilotOptions pilot,
                      int32_t most_ticks) {
    Autoplay play = autoplay_start(level, options, pilot);
    const World *world = &play.sim->world;
    int32_t *ticks_with_foes = memory_zeroed(LIMIT_ACTORS + 1, sizeof *ticks_with_foes);
    int32_t last_second[TICKS_PER_SECOND] = {0};
    int32_t things = 0; // the sum of those
    int32_t most_things = 0;
    while (!sim_over(play.sim) && world->tick < most_ticks) {
        autoplay_step(&play);
        ticks_with_foes[foes_on_field(play.sim)]++;
        int32_t *slot = &last_second[world->tick % TICKS_PER_SECOND];
        things -= *slot;
        things += *slot = things_on_screen(play.sim);
        most_things = int_max(most_things, things);
    }
    Playtest test = {.result = world->result,
                     .ticks = world->tick,
                     .score = world->score,
                     .damage = world->players[0].damage_taken,
                     .escapes = world->escapes,
                     .convoys = world->convoys,
                     .waylaid = world->waylaid,
                     .empty_ticks = ticks_with_foes[0],
                     .busiest = most_things / TICKS_PER_SECOND};
    for (int32_t ticks = ticks_with_foes[0]; 2 * ticks < test.ticks;) {
        ticks += ticks_with_foes[++test.median_foes];
    }
    free(ticks_with_foes);
    autoplay_stop(&play);
    return test;
}

// A foe may carry the same weapon, so the player gets a copy.
static void arm(Rules *rules, int32_t *gun) {
    if (*gun != NONE) {
        rules->weapons =
            memory_resize(rules->weapons, (size_t)rules->weapon_count + 1, sizeof(Weapon));
        rules->weapons[rules->weapon_count] = rules->weapons[*gun];
        rules->weapons[rules->weapon_count].damage = ONE_HIT_DAMAGE;
        *gun = rules->weapon_count++;
    }
}

void playtest_arm_one_hit_guns(Level *level) {
    Rules *rules = &level->rules;
    arm(rules, &rules->kinds[level->player_kind].weapon);
    for (int32_t i = 0; i < rules->item_count; i++) {
        if (rules->items[i].effect == EFFECT_GUN) {
            arm(rules, &rules->items[i].weapon);
        }
    }
}
