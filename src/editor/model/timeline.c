#include "editor/model/timeline.h"

#include "core/hash.h"
#include "core/memory.h"
#include "view/preview/timeline.h"

#include <stdlib.h>
#include <string.h>

enum {
    SNAPSHOT_INTERVAL = 2 * TICKS_PER_SECOND,
    MOST_SNAPSHOT_BYTES = 256 << 20,
    EFFECT_TICKS = 30, // These play before the moment sought, to give it sparks and trails.
    LEAST_STEPS = 8,   // A slice has this many on a busy machine too, unless they are slow.
};

static void forget_run(Timeline *timeline) {
    for (size_t i = 0; i < timeline->snapshot_count; i++) {
        snapshot_free(timeline->snapshots[i]);
    }
    timeline->snapshot_count = timeline->snapshot_bytes = timeline->mark_count = 0;
    autoplay_stop(&timeline->autopilot);
    sim_free(timeline->ahead);
    sim_free(timeline->sim);
    free(timeline->level.waves);
    free(timeline->level.rules.kinds);
    memset(timeline->lanes, 0, sizeof timeline->lanes);
    timeline->ahead = timeline->sim = NULL;
}

void timeline_free(Timeline *timeline) {
    view_free(timeline->view);
    forget_run(timeline);
    free(timeline->marks);
    free(timeline->controls);
    free(timeline->snapshots);
    *timeline = (Timeline){0};
}

static void snapshot_if_due(Timeline *timeline, const Sim *sim) {
    if ((size_t)sim->world.tick == timeline->snapshot_count * SNAPSHOT_INTERVAL &&
        timeline->snapshot_bytes < MOST_SNAPSHOT_BYTES) {
        Snapshot *snapshot = snapshot_take(sim);
        timeline->snapshot_bytes += snapshot_size(snapshot);
        timeline->snapshots = array_reserve(timeline->snapshots, &timeline->snapshot_capacity,
                                            timeline->snapshot_count + 1, sizeof(Snapshot *));
        timeline->snapshots[timeline->snapshot_count++] = snapshot;
    }
}

// A wave lasts until the last has left or, for those that stay, long enough to see what they do.
static int32_t wave_length(const Level *level, int32_t index) {
    const float staying = 8, spare = 1;
    const Wave *wave = index == NONE ? &(Wave){0} : &level->waves[index];
    float ticks = wave->spawn_count ? 0 : staying * TICKS_PER_SECOND;
    for (int32_t i = wave->first_spawn; i < wave->first_spawn + wave->spawn_count; i++) {
        const Spawn *spawn = &level->spawns[i];
        const float travel = spawn_travel_seconds(level, spawn);
        const bool leaves = spawn->entrance.end == END_DESPAWN && travel > 0;
        ticks =
            float_max(ticks, (float)spawn->after + (float)(spawn->count - 1) * (float)spawn->every +
                                 (travel + (leaves ? spare : staying)) * TICKS_PER_SECOND);
    }
    ticks += (float)wave->delay;
    for (int32_t i = wave->first_cue; i < wave->first_cue + wave->cue_count; i++) {
        ticks = float_max(ticks, (float)level->cues[i].after + spare * TICKS_PER_SECOND);
    }
    return (int32_t)float_min(ticks, TIMELINE_MOST_TICKS);
}

// It leaves only this wave, which waits for nothing, and a player whom nothing hurts.
static void narrow_to_wave(Level *level, int32_t wave) {
    level->repeat = level->escapes = NONE;
    level->goal = GOAL_NONE;
    level->rules.kinds[level->player_kind].armor = INT32_MAX;
    for (int32_t i = int_max(wave, 0); i < level->wave_count; i++) {
        level->waves[i].when = i == wave ? (Condition){.type = WHEN_QUEUED}
                                         : (Condition){.type = WHEN_TIME, .time = INT32_MAX};
    }
    // The player starts at a wave's `near`, so that stays, but any distance from it will do.
    if (wave != NONE && level->waves[wave].within > 0) {
        level->waves[wave].within = INFINITY;
    }
}

static uint64_t floor_hash(const Level *level) {
    const TileMap *map = &level->map;
    uint64_t hash = hash_ints(HASH_START, map->cols, (int32_t)level->theme);
    hash = hash_bytes(hash, level->looks, (size_t)level->look_count * sizeof *level->looks);
    hash = hash_bytes(hash, level->doors, (size_t)level->door_count * sizeof *level->doors);
    hash = hash_bytes(hash, level->scenery, (size_t)level->scenery_count * sizeof *level->scenery);
    return hash_bytes(hash, map->walls, (size_t)map->cols * (size_t)map->rows);
}

// It returns how many phases lead from kind `from` to kind `to`, or to the last if that is NONE.
// Each phase begins at a lower health than the one before, so this ends.
static int32_t phases_between(const Kind *kinds, int32_t from, int32_t to) {
    int32_t count = 0;
    for (int32_t below = INT32_MAX;
         from != to && kinds[from].becomes != NONE && kinds[from].below < below; count++) {
        below = kinds[from].below;
        from = kinds[from].becomes;
    }
    return count;
}

static const Wave *shown_wave(const Timeline *timeline) {
    static const Wave none;
    const Level *level = &timeline->level;
    const bool one = timeline->mode == TIMELINE_WAVE && level->wave_count > 0;
    return one ? &level->waves[timeline->sim->options.first_wave] : &none;
}

int32_t timeline_phase_count(const Timeline *timeline) {
    const Level *level = &timeline->level;
    const Wave *wave = shown_wave(timeline);
    int32_t most = 0;
    for (int32_t i = wave->first_spawn; i < wave->first_spawn + wave->spawn_count; i++) {
        most =
            int_max(most, phases_between(level->rules.kinds, level->spawns[i].entrance.kind, NONE));
    }
    return most + 1;
}

void timeline_show(Timeline *timeline, const Level *level, int32_t wave, const char *folder) {
    forget_run(timeline);
    timeline->level = *level;
    timeline->level.waves = memory_copy(level->waves, (size_t)level->wave_count * sizeof(Wave));
    timeline->level.rules.kinds =
        memory_copy(level->rules.kinds, (size_t)level->rules.kind_count * sizeof(Kind));
    timeline->length = 0;
    RunOptions options = run_options_default();
    if (timeline->mode == TIMELINE_WAVE) {
        narrow_to_wave(&timeline->level, wave);
        options.first_wave = wave;
        timeline->length = wave_length(level, wave);
    }
    timeline->sim = sim_create(&timeline->level, &options);
    timeline->phase = int_min(timeline->phase, timeline_phase_count(timeline) - 1);
    snapshot_if_due(timeline, timeline->sim);

    View *before = timeline->view;
    const uint64_t floor = floor_hash(level);
    timeline->view = view_create(timeline->sim, folder);
    if (before && floor == timeline->floor) {
        view_take_floor(timeline->view, before);
    }
    timeline->floor = floor;
    view_free(before);
    timeline_seek(timeline, timeline->tick);
}

bool timeline_complete(const Timeline *timeline) {
    return timeline->mode == TIMELINE_WAVE || timeline->length >= TIMELINE_MOST_TICKS ||
           (timeline->ahead && sim_over(timeline->ahead));
}

bool timeline_at_end(const Timeline *timeline) {
    return timeline_complete(timeline) && timeline->tick >= timeline->length;
}

void timeline_seek(Timeline *timeline, int32_t tick) {
    timeline->tick =
        int_clamp(tick, 0, timeline_complete(timeline) ? timeline->length : TIMELINE_MOST_TICKS);
}

static void take_marks(Timeline *timeline) {
    const Sim *sim = timeline->ahead;
    for (int32_t i = 0; i < sim->event_count; i++) {
        const Event *event = &sim->events[i];
        const bool hurt = (event->type == EVENT_DAMAGE || event->type == EVENT_DEATH) &&
                          sim->rules.kinds[event->subject].role == ROLE_PLAYER;
        if (hurt || event->type == EVENT_WAVE || event->type == EVENT_ESCAPE) {
            const Level *level = sim->level;
            const bool runs_once = event->type == EVENT_WAVE && event->amount < level->wave_count &&
                                   !wave_is_queued(&level->waves[event->amount]);
            const int32_t laps =
                runs_once ? 0 : sim_wave_index(sim, level->wave_count) - level->wave_count;
            const int32_t wave = event->type == EVENT_WAVE ? event->amount - laps : NONE;
            const TimelineMark mark = {event->type, sim->world.tick,
                                       int_clamp(wave, NONE, level->wave_count - 1),
                                       runs_once && level->waves[wave].spawn_count == 0};
            ARRAY_PUSH(timeline->marks, timeline->mark_count, timeline->mark_capacity, mark);
        }
    }
}

// It returns whether a boss of the wave has yet to reach the phase that is asked for.
static bool boss_is_behind(const Timeline *timeline, const Sim *sim) {
    for (int32_t i = 0; timeline->phase > 0 && i < sim->world.actor_count; i++) {
        const Actor *actor = &sim->actors[i];
        const Kind *kind = sim_kind(sim, actor);
        if (actor->spawn != NONE && !actor->parent && kind->becomes != NONE &&
            kind->below < actor->phase_below &&
            phases_between(sim->rules.kinds, sim->level->spawns[actor->spawn].entrance.kind,
                           actor->kind) < timeline->phase) {
            return true;
        }
    }
    return false;
}

static StepInput input_for(const Timeline *timeline, const Sim *sim) {
    static const char *const next_phase[] = {"phase"};
    if (timeline->mode == TIMELINE_LEVEL) {
        return (StepInput){.controls = {timeline->controls[sim->world.tick]}};
    }
    return (StepInput){.commands = next_phase, .command_count = boss_is_behind(timeline, sim)};
}

static void take_lanes(Timeline *timeline) {
    const Sim *sim = timeline->ahead;
    const Wave *wave = shown_wave(timeline);
    const Ticks now = sim->world.tick;
    for (int32_t i = 0; i < int_min(wave->spawn_count, TIMELINE_LANES); i++) {
        const SpawnProgress *progress = &sim->spawns[wave->first_spawn + i];
        const bool all_came = progress->spawned == sim->level->spawns[wave->first_spawn + i].count;
        SpawnLane *lane = &timeline->lanes[i];
        while (lane->count < int_min(progress->spawned, LANE_MEMBERS)) {
            lane->entered[lane->count++] = now;
        }
        lane->escaped = !lane->escaped && progress->escaped ? now : lane->escaped;
        lane->gone = !lane->gone && all_came && progress->living == 0 ? now : lane->gone;
    }
}

static bool has_seen_all(const Timeline *timeline) {
    return timeline->ahead && timeline_complete(timeline) &&
           timeline->ahead->world.tick >= timeline->length;
}

// Portals can make a route longer than wave_length reckons, so the end waits for its flyers.
static bool is_running_late(const Timeline *timeline) {
    const Sim *sim = timeline->ahead;
    const bool at_end = timeline->mode == TIMELINE_WAVE && sim->world.tick == timeline->length &&
                        timeline->length < TIMELINE_MOST_TICKS;
    for (int32_t i = 0; at_end && i < sim->world.actor_count; i++) {
        const Actor *actor = &sim->actors[i];
        if (actor->role == ROLE_DRONE && actor->spawn != NONE && !actor->parent &&
            actor->flight.path != NONE && actor->flight.end == END_DESPAWN &&
            !sim_kind(sim, actor)->hunts) {
            return true;
        }
    }
    return false;
}

static void step_ahead(Timeline *timeline) {
    Sim *sim = timeline->ahead;
    if (!sim) {
        timeline->ahead = sim_create(&timeline->level, &timeline->sim->options);
    } else {
        if (timeline->mode == TIMELINE_LEVEL) {
            const Controls controls = autoplay_input(&timeline->autopilot, sim).controls[0];
            ARRAY_PUSH(timeline->controls, timeline->length, timeline->control_capacity, controls);
        }
        const StepInput input = input_for(timeline, sim);
        sim_step(sim, &input);
        snapshot_if_due(timeline, sim);
        timeline->length =
            sim_over(sim) ? sim->world.tick : timeline->length + is_running_late(timeline);
    }
    (timeline->mode == TIMELINE_LEVEL ? take_marks : take_lanes)(timeline);
}

static int32_t target(const Timeline *timeline) {
    return int_min(timeline->tick, timeline->length);
}

static void jump_near_target(Timeline *timeline) {
    const int32_t now = timeline->sim->world.tick;
    const int32_t index = int_min(int_max(target(timeline) - EFFECT_TICKS, 0) / SNAPSHOT_INTERVAL,
                                  (int32_t)timeline->snapshot_count - 1);
    if (now > target(timeline) || now < index * SNAPSHOT_INTERVAL) {
        snapshot_restore(timeline->sim, timeline->snapshots[index]);
        view_reset(timeline->view);
    }
}

static void shown_step(Timeline *timeline) {
    Sim *sim = timeline->sim;
    const StepInput input = input_for(timeline, sim);
    sim_step(sim, &input);
    snapshot_if_due(timeline, sim);
    const int32_t left = target(timeline) - sim->world.tick;
    if (left == EFFECT_TICKS) {
        view_reset(timeline->view);
    } else if (left < EFFECT_TICKS) {
        view_feed(timeline->view);
    }
}

void timeline_advance(Timeline *timeline, float seconds, double budget) {
    if (!timeline->sim) {
        return;
    }
    if (timeline->playing && timeline->tick <= timeline->length) {
        timeline->fraction += seconds * TICKS_PER_SECOND;
        const float whole = floorf(timeline->fraction);
        timeline->fraction -= whole;
        timeline->tick += (int32_t)whole;
    }
    const double until = os_seconds() + budget, cpu_until = os_cpu_seconds() + budget;
    for (int steps = 0; steps == 0 || os_seconds() < until ||
                        (steps < LEAST_STEPS && os_cpu_seconds() < cpu_until);
         steps++) {
        // Nothing is shown on the way to a moment that the autopilot has yet to reach.
        const bool reached = timeline->tick <= timeline->length || timeline_complete(timeline);
        if (reached) {
            jump_near_target(timeline);
        }
        if (reached && timeline->sim->world.tick < target(timeline) && !sim_over(timeline->sim)) {
            shown_step(timeline);
        } else if (!has_seen_all(timeline)) {
            step_ahead(timeline);
        } else {
            break;
        }
    }
    const bool at_end = timeline_at_end(timeline);
    timeline->playing &= !at_end || timeline->loops;
    timeline_seek(timeline, at_end && timeline->playing ? 0 : timeline->tick);
}

bool timeline_busy(const Timeline *timeline) {
    return timeline->sim && (timeline->playing || !has_seen_all(timeline) ||
                             timeline->sim->world.tick != target(timeline));
}

int32_t timeline_wave_start(const Timeline *timeline, int32_t wave) {
    for (size_t i = 0; i < timeline->mark_count; i++) {
        if (timeline->marks[i].type == EVENT_WAVE && timeline->marks[i].wave == wave) {
            return timeline->marks[i].tick;
        }
    }
    return NONE;
}

int32_t timeline_wave_at_playhead(const Timeline *timeline) {
    int32_t wave = NONE;
    for (size_t i = 0; i < timeline->mark_count && timeline->marks[i].tick <= timeline->tick; i++) {
        wave = timeline->marks[i].type == EVENT_WAVE && !timeline->marks[i].aside
                   ? timeline->marks[i].wave
                   : wave;
    }
    return wave;
}

Run *timeline_run(const Timeline *timeline, const LevelSource *source) {
    const RunOptions options = timeline->sim->options;
    Problems problems = {0};
    Run *run =
        target(timeline) > 0 || timeline->phase > 0 ? run_start(source, &options, &problems) : NULL;
    problems_free(&problems);
    if (!run) {
        return NULL;
    }
    run->replay->assists |= ASSIST_TAKE_OVER;
    // A boss's phase can be chosen only once the boss is there.
    const Wave *wave = shown_wave(timeline);
    Ticks until = target(timeline);
    for (int32_t i = 0; timeline->phase > 0 && i < int_min(wave->spawn_count, TIMELINE_LANES);
         i++) {
        const int32_t kind = timeline->level.spawns[wave->first_spawn + i].entrance.kind;
        if (timeline->level.rules.kinds[kind].becomes != NONE) {
            until = int_max(until, timeline->lanes[i].entered[0] + timeline->phase);
        }
    }
    for (int32_t tick = 0; tick < until && !run_over(run); tick++) {
        const StepInput input = input_for(timeline, run->sim);
        run_step(run, &input);
    }
    if (run_over(run)) {
        run_free(run);
        return NULL;
    }
    return run;
}
