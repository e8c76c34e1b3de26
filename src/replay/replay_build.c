// These functions make, grow, copy and cut a replay.
#include "replay/replay.h"

#include "core/memory.h"

#include <stdlib.h>
#include <string.h>

Replay *replay_create(const RunOptions *options) {
    Replay *replay = memory_zeroed(1, sizeof *replay);
    replay->options = *options;
    replay->goal = 1;
    return replay;
}

int32_t replay_add_level(Replay *replay, const char *file, const char *name, const char *text) {
    for (size_t i = 0; i < replay->level_count; i++) {
        if (strcmp(replay->levels[i].file, file) == 0 &&
            strcmp(replay->levels[i].text, text) == 0) {
            return (int32_t)i;
        }
    }
    const ReplayLevel level = {string_copy(file), string_copy(name), string_copy(text)};
    ARRAY_PUSH(replay->levels, replay->level_count, replay->level_capacity, level);
    return (int32_t)replay->level_count - 1;
}

void replay_add_stage(Replay *replay, int32_t level) {
    ARRAY_PUSH(replay->stages, replay->stage_count, replay->stage_capacity,
               (Stage){.level = level});
}

Controls *replay_add_ticks(Replay *replay, int32_t ticks) {
    Stage *stage = replay_last_stage(replay);
    const size_t players = (size_t)replay->options.players;
    const size_t before = (size_t)stage->ticks * players;
    stage->ticks += ticks;
    stage->hashed = false;
    stage->controls = array_reserve(stage->controls, &stage->control_capacity,
                                    (size_t)stage->ticks * players, sizeof(Controls));
    return stage->controls + before;
}

bool replay_add_command(Replay *replay, Span line) {
    Stage *stage = replay_last_stage(replay);
    if (stage->command_count >= MAX_COMMANDS_A_TICK &&
        stage->commands[stage->command_count - MAX_COMMANDS_A_TICK].tick == stage->ticks) {
        return false;
    }
    // A command is kept as one printable line, so that a script can say it again.
    Buffer harmless = {0};
    text_append_harmless(&harmless, span_trim(line));
    char cut[MAX_COMMAND_LENGTH + 1];
    span_copy(buffer_span(&harmless), cut, sizeof cut);
    buffer_free(&harmless);
    const ConsoleLine command = {stage->ticks, span_string(span_trim(span_of(cut)))};
    ARRAY_PUSH(stage->commands, stage->command_count, stage->command_capacity, command);
    return true;
}

void replay_add_pause(Replay *replay, uint32_t milliseconds) {
    Stage *stage = replay_last_stage(replay);
    const Pause pause = {.tick = stage->ticks, .milliseconds = milliseconds};
    ARRAY_PUSH(stage->pauses, stage->pause_count, stage->pause_capacity, pause);
}

void replay_judge_lost_time(Replay *replay) {
    if (replay_lost_milliseconds(replay) == 0) {
        return; // A script may have set the mark.
    }
    replay->assists &= ~(uint32_t)ASSIST_LOST_TIME;
    for (size_t i = 0; i < replay->stage_count; i++) {
        const int64_t lost = replay->stages[i].lost_milliseconds;
        const int64_t played = (int64_t)replay->stages[i].ticks * 1000 / TICKS_PER_SECOND;
        if (lost >= 1000 && lost * 20 >= played) {
            replay->assists |= ASSIST_LOST_TIME;
        }
    }
}

static void add_split(Stage *stage, int32_t tick) {
    ARRAY_PUSH(stage->splits, stage->split_count, stage->split_capacity, tick);
}

void stage_observe(Stage *stage, const Sim *sim) {
    const World *world = &sim->world;
    for (int32_t i = 0; i < sim->event_count; i++) {
        if (sim->events[i].type == EVENT_CLEARED && sim->events[i].subject) {
            add_split(stage, world->tick);
        }
    }
    // Every win of one level has the same number of splits, so that any two compare.
    if (world->result == RESULT_WON &&
        (sim->level->goal != GOAL_WAVES || stage->split_count == 0)) {
        add_split(stage, world->tick);
        stage->ends_on_finish = true;
    } else if (world->result == RESULT_WON) {
        stage->splits[stage->split_count - 1] = world->tick;
    }
    if (world->tick > 0 && world->tick % TICKS_PER_SECOND == 0) {
        const uint32_t check = (uint32_t)sim_hash(sim);
        ARRAY_PUSH(stage->checks, stage->check_count, stage->check_capacity, check);
    }
    stage->result = world->result;
    stage->score = world->score;
}

static void *copy_items(const void *items, size_t count, size_t size, size_t *capacity) {
    *capacity = count;
    return count > 0 ? memory_copy(items, count * size) : NULL;
}

static Stage stage_copy(const Stage *from, int32_t players) {
    Stage to = *from;
    to.controls = copy_items(from->controls, (size_t)from->ticks * (size_t)players,
                             sizeof(Controls), &to.control_capacity);
    to.commands =
        copy_items(from->commands, to.command_count, sizeof(ConsoleLine), &to.command_capacity);
    to.pauses = copy_items(from->pauses, to.pause_count, sizeof(Pause), &to.pause_capacity);
    to.checks = copy_items(from->checks, to.check_count, sizeof(uint32_t), &to.check_capacity);
    to.splits = copy_items(from->splits, to.split_count, sizeof(int32_t), &to.split_capacity);
    for (size_t i = 0; i < to.command_count; i++) {
        to.commands[i].line = string_copy(from->commands[i].line);
    }
    return to;
}

Replay *replay_copy(const Replay *replay) {
    Replay *copy = memory_copy(replay, sizeof *replay);
    copy->campaign = replay->campaign ? string_copy(replay->campaign) : NULL;
    for (size_t i = 0; i < DATA_FILE_COUNT; i++) {
        copy->tuning[i] = string_copy(replay->tuning[i]);
    }
    copy->levels =
        copy_items(replay->levels, copy->level_count, sizeof(ReplayLevel), &copy->level_capacity);
    for (size_t i = 0; i < copy->level_count; i++) {
        const ReplayLevel *level = &replay->levels[i];
        copy->levels[i] = (ReplayLevel){string_copy(level->file), string_copy(level->name),
                                        string_copy(level->text)};
    }
    copy->stages =
        copy_items(replay->stages, copy->stage_count, sizeof(Stage), &copy->stage_capacity);
    for (size_t i = 0; i < copy->stage_count; i++) {
        copy->stages[i] = stage_copy(&replay->stages[i], replay->options.players);
    }
    return copy;
}

static void drop_commands_from(Stage *stage, int32_t tick) {
    while (stage->command_count > 0 && stage->commands[stage->command_count - 1].tick >= tick) {
        free(stage->commands[--stage->command_count].line);
    }
}

void stage_free(Stage *stage) {
    drop_commands_from(stage, 0);
    free(stage->controls);
    free(stage->commands);
    free(stage->pauses);
    free(stage->checks);
    free(stage->splits);
}

static void keep_first(Replay *replay, size_t stages) {
    while (replay->stage_count > stages) {
        stage_free(&replay->stages[--replay->stage_count]);
    }
    size_t levels = 0;
    for (size_t i = 0; i < replay->stage_count; i++) {
        const size_t needed = (size_t)replay->stages[i].level + 1;
        levels = needed > levels ? needed : levels;
    }
    while (replay->level_count > levels) {
        ReplayLevel *level = &replay->levels[--replay->level_count];
        free(level->file);
        free(level->name);
        free(level->text);
    }
}

Replay *replay_copy_stage(const Replay *replay, size_t stage) {
    Replay *copy = replay_copy(replay);
    const Stage kept = copy->stages[stage];
    copy->stages[stage] = copy->stages[0];
    copy->stages[0] = kept;
    keep_first(copy, 1);
    string_replace(&copy->campaign, NULL);
    copy->goal = 1;
    copy->options = replay_stage_options(replay, stage);
    return copy;
}

void replay_cut(Replay *replay, size_t last_stage, const Sim *sim) {
    keep_first(replay, last_stage + 1);
    Stage *stage = replay_last_stage(replay);
    const int32_t tick = sim->world.tick;
    drop_commands_from(stage, tick);
    while (stage->pause_count > 0 && stage->pauses[stage->pause_count - 1].tick > tick) {
        stage->pause_count--;
    }
    while (stage->split_count > 0 && stage->splits[stage->split_count - 1] > tick) {
        stage->split_count--;
        stage->ends_on_finish = false;
    }
    stage->ticks = tick;
    stage->check_count = (size_t)(tick / TICKS_PER_SECOND);
    stage->result = sim->world.result;
    stage->score = sim->world.score;
    stage->hashed = false;
}

void replay_free(Replay *replay) {
    if (!replay) {
        return;
    }
    keep_first(replay, 0);
    for (size_t i = 0; i < DATA_FILE_COUNT; i++) {
        free(replay->tuning[i]);
    }
    free(replay->campaign);
    free(replay->levels);
    free(replay->stages);
    free(replay);
}
