// This reads the records that a .wlr file's frames hold.
#include "core/memory.h"
#include "replay/wlr/layout.h"
#include "replay/wlr/wire.h"

#include <stdlib.h>
#include <string.h>

// This is far beyond any real value, and safe to add up.
#define LARGEST_AMOUNT (INT64_C(1) << 52)

static void read_run(RecordReader *reader, Wire *wire) {
    RunOptions options = {.rules_version = reader->rules_version};
    options.seed = wire_number(wire, MAX_SEED);
    options.difficulty = (Difficulty)wire_count(wire, DIFFICULTY_COUNT - 1);
    options.players = wire_count(wire, MAX_PLAYERS);
    options.first_wave = wire_count(wire, LIMIT_FILE_BYTES);
    Replay *replay = reader->replay = replay_create(&options);
    replay->began = wire_signed(wire, LARGEST_AMOUNT);
    const int32_t goal = wire_count(wire, INT32_MAX);
    char *campaign = wire_string(wire);
    if (goal > 0) {
        replay->goal = goal;
        replay->campaign = campaign;
    } else {
        free(campaign);
    }
    for (size_t i = 0; i < DATA_FILE_COUNT; i++) {
        replay->tuning[i] = wire_string(wire);
    }
    replay->format_1 = reader->format == 1;
    replay->course = replay->format_1 ? 0 : wire_fixed(wire, 8);
    const bool has_hulls = !replay->format_1 && wire->rest.length > 0;
    for (int32_t seat = 0; has_hulls && seat < options.players; seat++) {
        replay->options.hulls[seat] = (HullType)wire_count(wire, HULL_TYPE_COUNT - 1);
    }
    wire->failed |= options.players == 0;
}

static void read_label(Wire *wire, char *label, size_t size) {
    char *text = wire_string(wire);
    wire->failed |= !span_copy(span_of(text), label, size);
    free(text);
}

static void read_origin(RecordReader *reader, Wire *wire) {
    RunOrigin *origin = &reader->replay->origin;
    origin->profile = wire_fixed(wire, 8);
    read_label(wire, origin->runner, sizeof origin->runner);
    origin->place = wire_fixed(wire, 8);
    origin->attempt = wire_count(wire, INT32_MAX - 1);
    read_label(wire, origin->file, sizeof origin->file);
}

static void read_level(RecordReader *reader, Wire *wire) {
    Replay *replay = reader->replay;
    if (replay->level_count == LIMIT_REPLAY_LEVELS) {
        reader->fault = "the replay holds more levels than the limit of 256";
        return;
    }
    ReplayLevel level;
    level.file = wire_string(wire);
    level.name = wire_string(wire);
    level.text = wire_string(wire);
    ARRAY_PUSH(replay->levels, replay->level_count, replay->level_capacity, level);
    wire->failed |= strpbrk(level.file, "/\\") != NULL;
}

static void read_stage(RecordReader *reader, Wire *wire) {
    Replay *replay = reader->replay;
    if (replay->stage_count == LIMIT_REPLAY_STAGES) {
        reader->fault = "the replay holds more attempts than the limit of 1,000";
        return;
    }
    const int32_t level = wire_count(wire, (int32_t)replay->level_count - 1);
    if (replay->stage_count > 0) {
        const Stage *before = replay_last_stage(replay);
        wire->failed |= !replay->campaign || replay_outcome(replay).result == RESULT_WON ||
                        (before->result != RESULT_WON && before->level != level);
    }
    if (!wire->failed) {
        replay_add_stage(replay, level);
    }
}

static void read_column(Wire *wire, Controls *controls, size_t stride, int32_t ticks,
                        ControlColumn column, int32_t size) {
    int32_t value = column_get(&(Controls){0}, column);
    for (int32_t tick = 0; tick < ticks && !wire->failed;) {
        const int32_t change = (int32_t)wire_signed(wire, size / 2);
        const int32_t end = tick + 1 + (change == 0 ? wire_count(wire, ticks - tick - 1) : 0);
        value = (value + change + size) % size;
        for (; tick < end; tick++) {
            column_set(&controls[(size_t)tick * stride], column, value);
        }
    }
}

static void read_controls(RecordReader *reader, Wire *wire) {
    const int32_t ticks = wire_count(wire, INT32_MAX);
    if (ticks > LIMIT_RUN_TICKS - reader->ticks) {
        reader->fault = "the run is longer than the limit of 24 hours";
        return;
    }
    if (ticks == 0) {
        wire->failed = true;
        return;
    }
    reader->ticks += ticks;
    Controls *controls = replay_add_ticks(reader->replay, ticks);
    const size_t players = (size_t)reader->replay->options.players;
    for (size_t seat = 0; seat < players; seat++) {
        for (ControlColumn column = 0; column < COLUMN_COUNT; column++) {
            read_column(wire, controls + seat, players, ticks, column,
                        column_size(column, reader->format));
        }
    }
    for (size_t i = 0; i < (size_t)ticks * players && !wire->failed; i++) {
        if (controls[i].buttons > ALL_BUTTONS) {
            reader->fault = "the replay holds a button from a newer Waylay: update the game";
        }
    }
}

static void read_command(RecordReader *reader, Wire *wire) {
    Stage *stage = replay_last_stage(reader->replay);
    ConsoleLine command;
    command.tick = wire_count(wire, stage->ticks - 1);
    command.line = wire_string(wire);
    const size_t count = stage->command_count;
    wire->failed |= strlen(command.line) > MAX_COMMAND_LENGTH ||
                    (count > 0 && stage->commands[count - 1].tick > command.tick) ||
                    (count >= MAX_COMMANDS_A_TICK &&
                     stage->commands[count - MAX_COMMANDS_A_TICK].tick == command.tick);
    ARRAY_PUSH(stage->commands, stage->command_count, stage->command_capacity, command);
}

static void read_pause(RecordReader *reader, Wire *wire) {
    Stage *stage = replay_last_stage(reader->replay);
    Pause pause;
    pause.tick = wire_count(wire, stage->ticks);
    pause.milliseconds = (uint32_t)wire_number(wire, UINT32_MAX);
    pause.is_break = reader->format > 1 && wire->rest.length > 0 && wire_count(wire, 1) == 1;
    wire->failed |=
        stage->pause_count > 0 && stage->pauses[stage->pause_count - 1].tick > pause.tick;
    ARRAY_PUSH(stage->pauses, stage->pause_count, stage->pause_capacity, pause);
}

static void read_checks(RecordReader *reader, Wire *wire) {
    Stage *stage = replay_last_stage(reader->replay);
    while (wire->rest.length > 0 && !wire->failed) {
        const uint32_t check = (uint32_t)wire_fixed(wire, 4);
        ARRAY_PUSH(stage->checks, stage->check_count, stage->check_capacity, check);
    }
}

static void read_splits(RecordReader *reader, Wire *wire) {
    Stage *stage = replay_last_stage(reader->replay);
    while (wire->rest.length > 0 && !wire->failed) {
        const int32_t tick = wire_count(wire, stage->ticks);
        wire->failed |= stage->split_count > 0 && stage->splits[stage->split_count - 1] > tick;
        ARRAY_PUSH(stage->splits, stage->split_count, stage->split_capacity, tick);
    }
}

static void read_state(RecordReader *reader, Wire *wire) {
    Stage *stage = replay_last_stage(reader->replay);
    stage->result = (Result)wire_count(wire, RESULT_LOST);
    stage->score = wire_signed(wire, LARGEST_AMOUNT);
    const int32_t flags = wire_count(wire, STATE_HASHED | STATE_ENDS_ON_FINISH);
    stage->hashed = flags & STATE_HASHED;
    stage->ends_on_finish = flags & STATE_ENDS_ON_FINISH;
    stage->hash = stage->hashed ? wire_fixed(wire, 8) : 0;
    stage->lost_milliseconds = reader->format == 1 ? 0 : (uint32_t)wire_number(wire, UINT32_MAX);
}

static void read_clock(RecordReader *reader, Wire *wire) {
    reader->replay->assists &= ~(uint32_t)ASSIST_LOST_TIME; // No other mark can be lifted.
    reader->replay->assists |= (uint32_t)wire_number(wire, UINT32_MAX);
    reader->replay->milliseconds = wire_number(wire, LARGEST_AMOUNT);
}

// A record's reader sets the wire's `failed` on nonsense, and the fault for a limit.
static void (*const READERS[])(RecordReader *reader, Wire *wire) = {
    [RECORD_RUN] = read_run,           [RECORD_LEVEL] = read_level,     [RECORD_STAGE] = read_stage,
    [RECORD_CONTROLS] = read_controls, [RECORD_COMMAND] = read_command, [RECORD_PAUSE] = read_pause,
    [RECORD_CHECKS] = read_checks,     [RECORD_SPLITS] = read_splits,   [RECORD_STATE] = read_state,
    [RECORD_CLOCK] = read_clock,       [RECORD_ORIGIN] = read_origin,
};

static bool may_come_now(const RecordReader *reader, size_t type) {
    if (!reader->replay) {
        return type == RECORD_RUN;
    }
    if (type == RECORD_ORIGIN) {
        return reader->format > 1;
    }
    return type > RECORD_RUN && (type <= RECORD_STAGE || reader->replay->stage_count > 0);
}

const char *wlr_read_records(RecordReader *reader, Span frame) {
    for (Wire records = {.rest = frame}; records.rest.length > 0 && !reader->fault;) {
        const size_t type = (size_t)wire_fixed(&records, 1);
        Wire record = {.rest = wire_bytes(&records)};
        bool understood = !records.failed && type >= RECORD_FIRST_OPTIONAL;
        if (!records.failed && type < COUNT_OF(READERS) && may_come_now(reader, type)) {
            READERS[type](reader, &record);
            understood = !record.failed && record.rest.length == 0;
        }
        if (!understood && !reader->fault) {
            reader->fault = "the replay is damaged: one of its records makes no sense";
        }
    }
    return reader->fault;
}
