#include "replay/playback.h"

#include "core/memory.h"

#include <stdlib.h>
#include <string.h>

// Keyframes are spaced by work, so that a seek into a crowd takes no longer than any other. A
// tick's work is its actors and shots, but at least this.
enum {
    LEAST_TICK_WORK = 500
};

// A cursor is a place in the replay. One is shown; another runs ahead to build the index.
typedef struct {
    Sim *sim;
    size_t stage;
    int32_t stage_tick, tick;
} PlaybackCursor;

typedef struct {
    size_t stage;
    int32_t stage_tick, tick;
    int64_t work; // This counts from the run's start.
    Snapshot *state;
} Keyframe;

struct Playback {
    const Replay *replay;
    Level *levels[LIMIT_REPLAY_LEVELS];
    int32_t length;
    int32_t desync;
    PlaybackCursor shown, ahead;

    Keyframe *keyframes; // They are in order, and the first is at tick 0.
    size_t keyframe_count, keyframe_capacity;
    int64_t work;    // The indexed part took this much.
    int64_t spacing; // This much work lies between two keyframes.
    size_t size, budget;
    Mark *marks;
    size_t mark_count, mark_capacity;
    bool indexed, grows;
};

static void enter_stage(const Playback *playback, PlaybackCursor *cursor, size_t stage) {
    // The new one is made before the old one goes, so that a caller can tell them apart by address.
    const RunOptions options = replay_stage_options(playback->replay, stage);
    Sim *sim = sim_create(playback->levels[playback->replay->stages[stage].level], &options);
    sim_free(cursor->sim);
    cursor->sim = sim;
    cursor->stage = stage;
    cursor->stage_tick = 0;
}

static bool state_is_as_recorded(const Stage *stage, const PlaybackCursor *cursor) {
    const int32_t tick = cursor->stage_tick;
    const bool whole_second = tick > 0 && tick % TICKS_PER_SECOND == 0;
    const bool last = tick == stage->ticks && stage->hashed;
    if (cursor->sim->world.tick != tick) {
        return false; // The level ended before its controls did.
    }
    if (!whole_second && !last) {
        return true;
    }
    const uint64_t hash = sim_hash(cursor->sim);
    return (!last || hash == stage->hash) &&
           (!whole_second || (uint32_t)hash == stage->checks[tick / TICKS_PER_SECOND - 1]);
}

static void compare(Playback *playback, const PlaybackCursor *cursor) {
    const bool earlier = playback->desync == NONE || cursor->tick < playback->desync;
    if (earlier && !state_is_as_recorded(&playback->replay->stages[cursor->stage], cursor)) {
        playback->desync = cursor->tick;
    }
}

static bool advance(Playback *playback, PlaybackCursor *cursor) {
    const Replay *replay = playback->replay;
    if (cursor->stage_tick < replay->stages[cursor->stage].ticks) {
        const char *lines[MAX_COMMANDS_A_TICK];
        const StepInput input = replay_input(replay, cursor->stage, cursor->stage_tick, lines);
        sim_step(cursor->sim, &input);
        cursor->stage_tick++;
        cursor->tick++;
    } else if (cursor->stage + 1 < replay->stage_count) {
        enter_stage(playback, cursor, cursor->stage + 1);
    } else {
        return false;
    }
    compare(playback, cursor);
    return true;
}

static bool read_levels(Playback *playback, const char *file, Problems *problems) {
    const Replay *replay = playback->replay;
    for (size_t i = 0; i < replay->stage_count; i++) {
        Level **level = &playback->levels[replay->stages[i].level];
        if (!*level) {
            const LevelSource source = replay_source(replay, i);
            Problems inner = {0};
            *level = source_read(&source, &inner);
            const Problem *first = problems_first_error(&inner);
            if (first) {
                problems_fail(problems, file, "the level within it cannot be read (%s:%d: %s)",
                              first->file, first->line, first->message);
            }
            problems_free(&inner);
        }
        const RunOptions options = replay_stage_options(replay, i);
        if (!*level || !level_suits_options(*level, &options, file, problems)) {
            return false;
        }
    }
    return true;
}

Playback *playback_open(const Replay *replay, const char *file, Problems *problems) {
    Playback *playback = memory_zeroed(1, sizeof *playback);
    playback->replay = replay;
    playback->length = replay_outcome(replay).ticks;
    playback->desync = NONE;
    playback->spacing = (int64_t)KEYFRAME_TICKS * LEAST_TICK_WORK;
    playback->budget = KEYFRAME_BUDGET;
    if (!read_levels(playback, file, problems)) {
        playback_close(playback);
        return NULL;
    }
    enter_stage(playback, &playback->shown, 0);
    compare(playback, &playback->shown);
    return playback;
}

void playback_close(Playback *playback) {
    if (!playback) {
        return;
    }
    sim_free(playback->shown.sim);
    sim_free(playback->ahead.sim);
    for (size_t i = 0; i < playback->keyframe_count; i++) {
        snapshot_free(playback->keyframes[i].state);
    }
    for (size_t i = 0; i < LIMIT_REPLAY_LEVELS; i++) {
        level_destroy(playback->levels[i]);
    }
    free(playback->keyframes);
    free(playback->marks);
    free(playback);
}

const Replay *playback_replay(const Playback *playback) {
    return playback->replay;
}

const Sim *playback_sim(const Playback *playback) {
    return playback->shown.sim;
}

size_t playback_stage(const Playback *playback) {
    return playback->shown.stage;
}

int32_t playback_tick(const Playback *playback) {
    return playback->shown.tick;
}

int32_t playback_length(const Playback *playback) {
    return playback->length;
}

Controls playback_controls(const Playback *playback, int32_t seat) {
    const PlaybackCursor *shown = &playback->shown;
    return replay_controls(playback->replay, shown->stage, shown->stage_tick - 1, seat);
}

int32_t playback_desync(const Playback *playback) {
    return playback->desync;
}

bool playback_step(Playback *playback) {
    const bool moved = advance(playback, &playback->shown);
    if (!moved) {
        playback->shown.sim->event_count = 0;
    }
    return moved;
}

// This says whether a keyframe is due at `work`, after one at `before`.
static bool keyframe_is_due(const Playback *playback, int64_t before, int64_t work) {
    return work / playback->spacing > before / playback->spacing;
}

// This widens the spacing, keeping the first keyframe within each new stride.
static void thin_out(Playback *playback) {
    playback->spacing *= 2;
    size_t kept = 0;
    for (size_t i = 0; i < playback->keyframe_count; i++) {
        const Keyframe keyframe = playback->keyframes[i];
        if (i == 0 ||
            keyframe_is_due(playback, playback->keyframes[kept - 1].work, keyframe.work)) {
            playback->keyframes[kept++] = keyframe;
        } else {
            playback->size -= snapshot_size(keyframe.state);
            snapshot_free(keyframe.state);
        }
    }
    playback->keyframe_count = kept;
}

static void add_keyframe(Playback *playback) {
    const PlaybackCursor *ahead = &playback->ahead;
    const Keyframe keyframe = {ahead->stage, ahead->stage_tick, ahead->tick, playback->work,
                               snapshot_take(ahead->sim)};
    ARRAY_PUSH(playback->keyframes, playback->keyframe_count, playback->keyframe_capacity,
               keyframe);
    playback->size += snapshot_size(keyframe.state);
    while (playback->size > playback->budget && playback->keyframe_count > 1) {
        thin_out(playback);
    }
}

static void add_mark(Playback *playback, MarkType type, int32_t number) {
    const Mark mark = {type, playback->ahead.tick, number};
    ARRAY_PUSH(playback->marks, playback->mark_count, playback->mark_capacity, mark);
}

// The players were `before` a step ago.
static void index_moment(Playback *playback, const Player *before) {
    const PlaybackCursor *ahead = &playback->ahead;
    const Sim *sim = ahead->sim;
    if (ahead->stage_tick == 0) {
        add_mark(playback, MARK_LEVEL, (int32_t)ahead->stage);
    }
    for (int32_t i = 0; i < sim->event_count; i++) {
        if (sim->events[i].type == EVENT_WAVE) {
            add_mark(playback, MARK_WAVE, sim->events[i].amount);
        }
    }
    for (int32_t seat = 0; seat < sim->options.players; seat++) {
        if (sim->world.players[seat].deaths > before[seat].deaths) {
            add_mark(playback, MARK_DEATH, seat);
        }
    }
    const int64_t work = playback->work;
    if (ahead->stage_tick > 0) {
        playback->work += int_max(sim->world.actor_count + sim->world.shot_count, LEAST_TICK_WORK);
    }
    if (playback->keyframe_count == 0 || keyframe_is_due(playback, work, playback->work)) {
        add_keyframe(playback);
    }
}

bool playback_index(Playback *playback, int32_t ticks) {
    PlaybackCursor *ahead = &playback->ahead;
    if (playback->keyframe_count == 0) {
        enter_stage(playback, ahead, 0);
        index_moment(playback, ahead->sim->world.players);
    }
    const int64_t until = (int64_t)ahead->tick + ticks;
    while (!playback->indexed && (ahead->tick < until || ahead->tick == playback->length)) {
        Player before[MAX_PLAYERS];
        memcpy(before, ahead->sim->world.players, sizeof before);
        if (advance(playback, ahead)) {
            index_moment(playback, before);
        } else if (playback->grows) {
            break;
        } else {
            playback->indexed = true;
            sim_free(ahead->sim);
            ahead->sim = NULL;
        }
    }
    return playback->indexed;
}

int32_t playback_indexed_ticks(const Playback *playback) {
    return playback->ahead.tick;
}

void playback_set_budget(Playback *playback, size_t bytes) {
    playback->budget = bytes;
}

size_t playback_index_size(const Playback *playback) {
    return playback->size;
}

const Mark *playback_marks(const Playback *playback, size_t *count) {
    *count = playback->mark_count;
    return playback->marks;
}

static void restore(const Playback *playback, PlaybackCursor *cursor, const Keyframe *keyframe) {
    if (!cursor->sim || cursor->stage != keyframe->stage) {
        enter_stage(playback, cursor, keyframe->stage);
    }
    snapshot_restore(cursor->sim, keyframe->state);
    cursor->stage_tick = keyframe->stage_tick;
    cursor->tick = keyframe->tick;
}

// This gives the last keyframe at or before `tick`.
static const Keyframe *keyframe_before(const Playback *playback, int32_t tick) {
    size_t low = 0;
    size_t high = playback->keyframe_count;
    while (high - low > 1) {
        const size_t middle = (low + high) / 2;
        if (playback->keyframes[middle].tick <= tick) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return &playback->keyframes[low];
}

// This returns how many ticks it simulated, which is less than `most` once it has arrived.
static int32_t go_towards(Playback *playback, int32_t tick, int32_t most) {
    const int32_t target = int_clamp(tick, 0, playback->length);
    const int32_t indexed = playback->ahead.tick;
    playback_index(playback, int_min(target - indexed, most));
    int32_t done = playback->ahead.tick - indexed;
    if (playback->ahead.tick < target) {
        return done;
    }
    const Keyframe *keyframe = keyframe_before(playback, target);
    PlaybackCursor *shown = &playback->shown;
    // Between two levels, one tick has two states. A seek gives the earlier.
    const bool next_level = shown->stage > 0 && shown->stage_tick == 0 && shown->tick == target;
    if (shown->tick > target || shown->tick < keyframe->tick || next_level) {
        restore(playback, shown, keyframe);
    }
    while (shown->tick < target && done < most) {
        advance(playback, shown);
        done += shown->stage_tick > 0;
    }
    return done;
}

int32_t playback_seek(Playback *playback, int32_t tick) {
    return go_towards(playback, tick, INT32_MAX);
}

bool playback_approach(Playback *playback, int32_t tick, int32_t ticks) {
    return go_towards(playback, tick, ticks) < ticks;
}

void playback_follow(Playback *playback, bool grows) {
    playback->length = replay_outcome(playback->replay).ticks;
    playback->grows = grows;
    Problems none = {0}; // The recording has read these levels already.
    read_levels(playback, "", &none);
    problems_free(&none);
}

void playback_take_index(Playback *playback, Playback *from, int32_t ticks) {
    if (from->keyframe_count == 0) {
        return;
    }
    const Keyframe *last = keyframe_before(from, ticks);
    for (Keyframe *keyframe = from->keyframes; keyframe <= last; keyframe++) {
        ARRAY_PUSH(playback->keyframes, playback->keyframe_count, playback->keyframe_capacity,
                   *keyframe);
        playback->size += snapshot_size(keyframe->state);
        keyframe->state = NULL;
    }
    playback->work = last->work;
    playback->spacing = from->spacing;
    // The next level's marks can have the keyframe's tick, and come after it.
    for (const Mark *mark = from->marks; mark < from->marks + from->mark_count; mark++) {
        if (mark->tick > last->tick ||
            (mark->type == MARK_LEVEL && (size_t)mark->number > last->stage)) {
            break;
        }
        ARRAY_PUSH(playback->marks, playback->mark_count, playback->mark_capacity, *mark);
    }
    last = &playback->keyframes[playback->keyframe_count - 1];
    restore(playback, &playback->ahead, last);
    restore(playback, &playback->shown, last);
}
