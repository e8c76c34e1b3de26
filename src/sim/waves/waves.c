// Queued waves run in order, and triggered ones when their condition holds.
#include "sim/waves/waves.h"

#include "sim/actors/actors.h"
#include "sim/ambush/ambush.h"
#include "sim/combat/combat.h"
#include "sim/perks/perks.h"

#include <string.h>

int32_t sim_wave_index(const Sim *sim, int32_t wave) {
    const Level *level = sim->level;
    const bool repeats = wave >= level->wave_count || wave_is_queued(&level->waves[wave]);
    const int64_t repeated =
        (int64_t)(repeats ? sim->world.lap : 0) * (level->wave_count - level->repeat);
    return wave + repeated < INT32_MAX ? (int32_t)(wave + repeated) : INT32_MAX;
}

// Returns the first queued wave from `index` on, or the level's wave_count.
static int32_t queued_from(const Level *level, int32_t index) {
    while (index < level->wave_count && !wave_is_queued(&level->waves[index])) {
        index++;
    }
    return index;
}

// A wave with `when=` runs once, so a repeat leaves it as it is.
static void rewind_to(Sim *sim, int32_t first_wave) {
    const Level *level = sim->level;
    sim->world.open_wave = 0;
    sim->world.queue_head = sim->world.next_wave = queued_from(level, first_wave);
    sim->world.latest_wave = NONE;
    for (int32_t i = 0; i < level->wave_count; i++) {
        const Wave *wave = &level->waves[i];
        if (sim->world.lap == 0 || wave_is_queued(wave)) {
            sim->waves[i] = (WaveProgress){.began_tick = NONE, .clock = -1, .over = i < first_wave};
            memset(&sim->spawns[wave->first_spawn], 0,
                   (size_t)wave->spawn_count * sizeof *sim->spawns);
        }
    }
}

void waves_start(Sim *sim) {
    rewind_to(sim, sim->options.first_wave);
    for (int32_t i = 0; i < sim->level->tag_count; i++) {
        sim->tag_dead_ticks[i] = NONE;
    }
    arena_place_actors(sim);
}

void waves_note_end(Sim *sim, const Actor *actor) {
    if (sim_respawns(sim, actor)) {
        sim->respawn_ticks[actor->placement] =
            sim->world.tick + sim->level->placements[actor->placement].respawn;
    }
    if (actor->spawn == NONE) {
        return;
    }
    const Spawn *spawn = &sim->level->spawns[actor->spawn];
    SpawnProgress *progress = &sim->spawns[actor->spawn];
    progress->escaped |= actor->health > 0;
    const bool last = --progress->living == 0 && progress->spawned == spawn->count;
    if (last && !progress->escaped && spawn->prize != NONE) {
        pickup_drop(sim, spawn->prize, actor->position);
    }
    convoy_note_end(sim, actor, last);
}

void waves_note_damage(Sim *sim, int32_t amount) {
    for (int32_t i = 0; i < sim->level->wave_count; i++) {
        int32_t *taken = &sim->waves[i].damage_taken;
        *taken += sim_wave_runs(sim, i) ? int_min(amount, INT32_MAX - *taken) : 0;
    }
}

bool sim_wave_has_foes(const Sim *sim, int32_t wave) {
    const int32_t first = sim->level->waves[wave].first_spawn;
    const int32_t count = sim_wave_runs(sim, wave) ? sim->level->waves[wave].spawn_count : 0;
    for (int32_t i = first; i < first + count; i++) {
        if (sim->spawns[i].living > 0 && sim_spawns_foes(sim, &sim->level->spawns[i])) {
            return true;
        }
    }
    return false;
}

void waves_escape(Sim *sim, Actor *flyer) {
    actor_emit(sim, flyer, EVENT_DESPAWN, 0);
    if (flyer->team != TEAM_PLAYER) {
        score_setback(sim, sim->rules.tuning.cargo_escape, flyer->position);
        if (flyer->spawn != NONE) {
            sim->waves[sim->level->spawns[flyer->spawn].wave].escapes++;
        }
        sim->world.escapes += sim->world.escapes < INT32_MAX;
        actor_emit(sim, flyer, EVENT_ESCAPE, sim->world.escapes);
    }
    waves_note_end(sim, flyer);
    actor_remove(sim, flyer);
}

static void place_pickups(Sim *sim, int32_t first, int32_t count, Ticks since, Ticks elapsed) {
    for (int32_t i = first; i < first + count; i++) {
        if (sim->level->pickups[i].after > since && sim->level->pickups[i].after <= elapsed) {
            pickup_place(sim, sim->level->pickups[i].item, sim->level->pickups[i].at);
        }
    }
}

// Returns false if there is no room.
static bool spawn_member(Sim *sim, int32_t index, int32_t member) {
    Spawn spawn = sim->level->spawns[index];
    spawn.flipped &= sim->flips_formations;
    Actor *actor = actor_enter(sim, &spawn.entrance,
                               level_formation_offset(sim->level, &spawn, member), index);
    if (actor && spawn.entrance.end == END_FORM) {
        actor->flight.slot = level_formation_slot(sim->level, &spawn, member);
    }
    return actor != NULL;
}

// Returns whether all of them have come and gone. With no room, they wait.
static bool spawn_what_is_due(Sim *sim, int32_t index, Ticks elapsed) {
    const Spawn *spawn = &sim->level->spawns[index];
    SpawnProgress *progress = &sim->spawns[index];
    while (progress->spawned < spawn->count &&
           elapsed >= spawn->after + (int64_t)progress->spawned * spawn->every &&
           spawn_member(sim, index, progress->spawned)) {
        progress->spawned++;
    }
    if (spawn->dive != NONE && progress->spawned == spawn->count && progress->living > 0 &&
        (sim->world.tick - sim->waves[spawn->wave].began_tick) % spawn->dive_every == 0) {
        flyers_send_diver(sim, index);
    }
    return progress->spawned == spawn->count && progress->living == 0;
}

static void announce(Sim *sim, EventType type, int32_t wave) {
    sim_emit(sim, (Event){type, .amount = sim_wave_index(sim, wave),
                          .subject = type == EVENT_CLEARED &&
                                     level_wave_has_split(sim->level, &sim->level->waves[wave]),
                          .at = sim->world.players[0].position});
}

static void run_wave(Sim *sim, int32_t index) {
    const Wave *wave = &sim->level->waves[index];
    WaveProgress *progress = &sim->waves[index];
    const Ticks since = progress->clock;
    const Ticks elapsed = progress->clock += 1 + progress->skip;
    progress->skip = 0;
    bool over = wave_cues_run(sim, index) && elapsed >= wave->delay;
    place_pickups(sim, wave->first_pickup, wave->pickup_count, since, elapsed);
    for (int32_t i = 0; i < wave->spawn_count; i++) {
        over &= spawn_what_is_due(sim, wave->first_spawn + i, elapsed - wave->delay);
    }
    if (over) {
        progress->over = true;
        progress->ended_tick = sim->world.tick;
        if (level_wave_has_split(sim->level, wave) && sim->cleared_count < sim->level->wave_count) {
            sim->cleared[sim->cleared_count++] = *progress;
        }
        announce(sim, EVENT_CLEARED, index);
    }
}

static bool player_has_come(const Sim *sim, const Wave *wave) {
    if (wave->within <= 0) {
        return true;
    }
    const Actor *player = nearest_player(sim, wave->near);
    return player && vec_distance(player->position, wave->near) <= wave->within;
}

static bool wave_is_due(const Sim *sim, int32_t index) {
    const Wave *wave = &sim->level->waves[index];
    const bool turn =
        index == sim->world.queue_head || sim->waves[index].called ||
        (wave->overlap != NONE && sim->world.tick - sim->world.queue_tick >= wave->overlap &&
         wave->arena == sim->world.arena);
    return turn && player_has_come(sim, wave);
}

int32_t sim_coming_wave(const Sim *sim) {
    const Level *level = sim->level;
    const int32_t next =
        sim->world.next_wave < level->wave_count ? sim->world.next_wave : level->repeat;
    return next != NONE && level->waves[next].arena == sim->world.arena ? next : NONE;
}

int32_t sim_callable_wave(const Sim *sim) {
    const Level *level = sim->level;
    const int32_t next = sim->world.next_wave;
    if (!sim_player_kind(sim)->call) {
        return NONE;
    }
    for (int32_t i = 0; i < level->wave_count; i++) {
        if (sim_wave_runs(sim, i) && sim->waves[i].clock + 1 < level->waves[i].delay) {
            return i;
        }
    }
    const bool callable = next == sim_coming_wave(sim) &&
                          !level_wave_is_reward(level, &level->waves[next]) &&
                          player_has_come(sim, &level->waves[next]);
    return callable ? next : NONE;
}

static void answer_call(Sim *sim) {
    const int32_t index = sim->world.call_pending ? sim_callable_wave(sim) : NONE;
    sim->world.call_pending = false;
    if (index != NONE) {
        WaveProgress *progress = &sim->waves[index];
        progress->called = true;
        progress->skip = sim->level->waves[index].delay - (progress->clock + 1);
        announce(sim, EVENT_CALL, index);
        for (int32_t seat = 0; seat < sim->options.players; seat++) {
            const Actor *hull = sim_player(sim, seat);
            if (hull) {
                perks_note_hull(sim, MOMENT_CALL, hull, hull->aim);
            }
        }
    }
}

static void begin_wave(Sim *sim, int32_t index) {
    if (sim->level->waves[index].arena != sim->world.arena) {
        arena_enter(sim, sim->level->waves[index].arena);
    }
    sim->waves[index].began_tick = sim->world.tick;
    sim->world.latest_wave = index;
    announce(sim, EVENT_WAVE, index);
}

static void run_queue(Sim *sim) {
    const Level *level = sim->level;
    World *world = &sim->world;
    for (int32_t i = world->queue_head; i < level->wave_count; i = queued_from(level, i + 1)) {
        if (i == world->next_wave) {
            if (!wave_is_due(sim, i)) {
                return;
            }
            world->next_wave = queued_from(level, i + 1);
            world->queue_tick = world->tick;
            begin_wave(sim, i);
        }
        if (!sim->waves[i].over) {
            run_wave(sim, i);
        }
        if (i == world->queue_head && sim->waves[i].over) {
            world->queue_head = queued_from(level, i + 1);
        }
    }
}

enum {
    TAG_CARRIED = 1,
    TAG_LIVES = 2, // Something with the tag is alive, or still to come.
};

static void mark_tag(Sim *sim, int32_t tag, bool lives) {
    if (tag != NONE) {
        sim->tag_scratch[tag] |= lives ? TAG_CARRIED | TAG_LIVES : TAG_CARRIED;
    }
}

static void note_dead_tags(Sim *sim) {
    const Level *level = sim->level;
    memset(sim->tag_scratch, 0, (size_t)level->tag_count);
    for (int32_t i = 0; i < level->placement_count; i++) {
        mark_tag(sim, level->placements[i].entrance.tag, false);
    }
    for (int32_t i = 0; i < sim->world.actor_count; i++) {
        const Actor *actor = &sim->actors[i];
        if (actor->placement != NONE) {
            mark_tag(sim, level->placements[actor->placement].entrance.tag, actor_alive(actor));
        }
    }
    for (int32_t i = 0; i < level->spawn_count; i++) {
        const Spawn *spawn = &level->spawns[i];
        const bool left = sim->spawns[i].spawned < spawn->count || sim->spawns[i].living > 0;
        mark_tag(sim, spawn->entrance.tag, left && !sim->waves[spawn->wave].over);
    }
    for (int32_t i = 0; i < level->wave_count; i++) {
        mark_tag(sim, level->waves[i].tag, !sim->waves[i].over);
    }
    for (int32_t i = 0; i < level->tag_count; i++) {
        if (sim->tag_scratch[i] != TAG_CARRIED) {
            sim->tag_dead_ticks[i] = NONE;
        } else if (sim->tag_dead_ticks[i] == NONE) {
            sim->tag_dead_ticks[i] = sim->world.tick;
        }
    }
}

static bool is_triggered(const Sim *sim, int32_t index) {
    const Wave *wave = &sim->level->waves[index];
    // A run that is started at a later wave begins with it, whatever it would wait for.
    if (index == sim->options.first_wave && index > 0) {
        return true;
    }
    return sim_wave_condition_holds(sim, wave) && wave->arena == sim->world.arena &&
           player_has_come(sim, wave);
}

static void run_waves(Sim *sim) {
    const Level *level = sim->level;
    World *world = &sim->world;
    wave_cues_run_rest(sim);
    run_queue(sim);
    if (level->tag_count > 0) {
        note_dead_tags(sim);
    }
    for (int32_t i = 0; i < level->wave_count; i++) {
        if (wave_is_queued(&level->waves[i]) || sim->waves[i].over) {
            continue;
        }
        if (sim->waves[i].began_tick == NONE && is_triggered(sim, i)) {
            begin_wave(sim, i);
        }
        if (sim_wave_runs(sim, i)) {
            run_wave(sim, i);
        }
    }
    if (world->queue_head == level->wave_count && level->repeat != NONE) {
        world->lap++;
        rewind_to(sim, level->repeat);
    }
    while (world->open_wave < level->wave_count &&
           (sim->waves[world->open_wave].over || level->waves[world->open_wave].optional)) {
        world->open_wave++;
    }
}

bool sim_must_destroy(const Sim *sim, const Actor *actor) {
    const Level *level = sim->level;
    return level->goal == GOAL_ALL && actor_alive(actor) && actor->team != TEAM_PLAYER &&
           !actor->parent && !sim_respawns(sim, actor) && !sim_kind(sim, actor)->vital &&
           (actor->spawn == NONE || !level->waves[level->spawns[actor->spawn].wave].optional);
}

static bool goal_is_met(const Sim *sim) {
    const Level *level = sim->level;
    if (level->goal == GOAL_SURVIVE) {
        return sim_time_left(sim) == 0;
    }
    if (level->goal == GOAL_NONE || sim->world.open_wave < level->wave_count) {
        return false;
    }
    if (level->goal == GOAL_WAVES) {
        return level->wave_count > 0;
    }
    for (int32_t i = 0; i < sim->world.actor_count; i++) {
        if (sim_must_destroy(sim, &sim->actors[i])) {
            return false;
        }
    }
    return true;
}

static bool is_lost(const Sim *sim) {
    return players_all_out(sim) || sim->world.vital_lost ||
           (sim->level->escapes != NONE && sim->world.escapes > sim->level->escapes);
}

void waves_step(Sim *sim) {
    World *world = &sim->world;
    arena_respawn_actors(sim);
    if (world->arena == 0) {
        place_pickups(sim, 0, sim->level->starting_pickup_count, world->tick - 1, world->tick);
    }
    if (!is_lost(sim) && !world->got_away) {
        answer_call(sim);
        run_waves(sim);
    }
    // A closing door can crush.
    const bool lost = is_lost(sim);
    if (lost || world->got_away || goal_is_met(sim)) {
        world->result = lost ? RESULT_LOST : RESULT_WON;
        sim_emit(sim, (Event){EVENT_RESULT, .amount = (int32_t)world->result,
                              .at = world->players[0].position});
    }
}
