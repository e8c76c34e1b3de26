#include "core/memory.h"
#include "replay/wlr/layout.h"
#include "replay/wlr/wire.h"

#include <stdlib.h>
#include <zlib.h>

typedef struct {
    WlrWriter *written;
    const Replay *replay;
    Buffer *out;
    Buffer frame, record;
    int zlib_level;
    bool failed;
} FrameWriter;

static void end_record(FrameWriter *writer, RecordType type) {
    buffer_append_byte(&writer->frame, (unsigned char)type);
    wire_put_bytes(&writer->frame, buffer_span(&writer->record));
    buffer_truncate(&writer->record, 0);
}

static void end_frame(FrameWriter *writer) {
    const Buffer *frame = &writer->frame;
    Buffer *out = writer->out;
    uLongf size = compressBound((uLong)frame->size);
    Bytef *packed = memory_zeroed(size, 1);
    writer->failed |= compress2(packed, &size, (const Bytef *)frame->bytes, (uLong)frame->size,
                                writer->zlib_level) != Z_OK;
    wire_put_fixed(out, size, 4);
    wire_put_fixed(out, frame->size, 4);
    wire_put_fixed(out, crc32(0, (const Bytef *)out->bytes + out->size - 8, 8), 4);
    buffer_append(out, packed, size);
    free(packed);
    writer->written->file_size += WLR_FRAME_HEADER_SIZE + size;
    writer->written->unpacked_size += frame->size;
    buffer_truncate(&writer->frame, 0);
}

static void put_header(Buffer *out, const Replay *replay, size_t finished_size) {
    buffer_append(out, WLR_SIGNATURE, WLR_SIGNATURE_SIZE);
    wire_put_fixed(out, WLR_FORMAT, 2);
    wire_put_fixed(out, (uint64_t)replay->options.rules_version, 2);
    wire_put_fixed(out, finished_size, 4);
}

static void put_run(FrameWriter *writer) {
    const Replay *replay = writer->replay;
    Buffer *record = &writer->record;
    wire_put_number(record, replay->options.seed);
    wire_put_number(record, replay->options.difficulty);
    wire_put_number(record, (uint64_t)replay->options.players);
    wire_put_number(record, (uint64_t)replay->options.first_wave);
    wire_put_signed(record, replay->began);
    wire_put_number(record, replay->campaign ? (uint64_t)replay->goal : 0);
    wire_put_bytes(record, span_of(replay->campaign ? replay->campaign : ""));
    for (size_t i = 0; i < DATA_FILE_COUNT; i++) {
        wire_put_bytes(record, span_of(replay->tuning[i]));
    }
    wire_put_fixed(record, replay->course, 8);
    for (int32_t seat = 0; run_options_hulls(&replay->options) && seat < replay->options.players;
         seat++) {
        wire_put_number(record, replay->options.hulls[seat]);
    }
    end_record(writer, RECORD_RUN);
}

static void put_origin(FrameWriter *writer) {
    const RunOrigin *origin = &writer->replay->origin;
    Buffer *record = &writer->record;
    if (origin->profile == 0) {
        return;
    }
    wire_put_fixed(record, origin->profile, 8);
    wire_put_bytes(record, span_of(origin->runner));
    wire_put_fixed(record, origin->place, 8);
    wire_put_number(record, (uint64_t)origin->attempt);
    wire_put_bytes(record, span_of(origin->file));
    end_record(writer, RECORD_ORIGIN);
}

static void put_new_levels(FrameWriter *writer) {
    for (; writer->written->levels < writer->replay->level_count; writer->written->levels++) {
        const ReplayLevel *level = &writer->replay->levels[writer->written->levels];
        wire_put_bytes(&writer->record, span_of(level->file));
        wire_put_bytes(&writer->record, span_of(level->name));
        wire_put_bytes(&writer->record, span_of(level->text));
        end_record(writer, RECORD_LEVEL);
    }
}

// One tick's controls lie `stride` after those of the tick before.
static void put_column(Buffer *out, const Controls *controls, size_t stride, size_t ticks,
                       ControlColumn column) {
    const int32_t size = column_size(column, WLR_FORMAT);
    int32_t before = column_get(&(Controls){0}, column);
    for (size_t tick = 0; tick < ticks;) {
        const int32_t value = column_get(&controls[tick++ * stride], column);
        wire_put_signed(out, (value - before + size + size / 2) % size - size / 2);
        if (value == before) {
            const size_t first = tick;
            while (tick < ticks && column_get(&controls[tick * stride], column) == value) {
                tick++;
            }
            wire_put_number(out, tick - first);
        }
        before = value;
    }
}

static void put_new_controls(FrameWriter *writer, const Stage *stage) {
    const size_t players = (size_t)writer->replay->options.players;
    const size_t first = (size_t)writer->written->stage.ticks;
    const size_t ticks = (size_t)stage->ticks - first;
    if (ticks == 0) {
        return;
    }
    wire_put_number(&writer->record, ticks);
    for (size_t seat = 0; seat < players; seat++) {
        for (ControlColumn column = 0; column < COLUMN_COUNT; column++) {
            put_column(&writer->record, &stage->controls[first * players + seat], players, ticks,
                       column);
        }
    }
    end_record(writer, RECORD_CONTROLS);
    writer->written->stage.ticks = stage->ticks;
}

static void put_new_commands_and_pauses(FrameWriter *writer, const Stage *stage) {
    Buffer *record = &writer->record;
    for (size_t *i = &writer->written->stage.commands; *i < stage->command_count; ++*i) {
        wire_put_number(record, (uint64_t)stage->commands[*i].tick);
        wire_put_bytes(record, span_of(stage->commands[*i].line));
        end_record(writer, RECORD_COMMAND);
    }
    for (size_t *i = &writer->written->stage.pauses; *i < stage->pause_count; ++*i) {
        wire_put_number(record, (uint64_t)stage->pauses[*i].tick);
        wire_put_number(record, stage->pauses[*i].milliseconds);
        if (stage->pauses[*i].is_break) {
            wire_put_number(record, 1);
        }
        end_record(writer, RECORD_PAUSE);
    }
}

static void put_new_observations(FrameWriter *writer, const Stage *stage) {
    Buffer *record = &writer->record;
    for (size_t *i = &writer->written->stage.checks; *i < stage->check_count; ++*i) {
        wire_put_fixed(record, stage->checks[*i], 4);
    }
    if (record->size > 0) {
        end_record(writer, RECORD_CHECKS);
    }
    for (size_t *i = &writer->written->stage.splits; *i < stage->split_count; ++*i) {
        wire_put_number(record, (uint64_t)stage->splits[*i]);
    }
    if (record->size > 0) {
        end_record(writer, RECORD_SPLITS);
    }
    wire_put_number(record, stage->result);
    wire_put_signed(record, stage->score);
    wire_put_number(record, (stage->hashed ? STATE_HASHED : 0U) |
                                (stage->ends_on_finish ? STATE_ENDS_ON_FINISH : 0U));
    if (stage->hashed) {
        wire_put_fixed(record, stage->hash, 8);
    }
    wire_put_number(record, stage->lost_milliseconds);
    end_record(writer, RECORD_STATE);
}

static void put_new_play(FrameWriter *writer) {
    WlrWriter *written = writer->written;
    const Replay *replay = writer->replay;
    for (size_t i = written->stages > 0 ? written->stages - 1 : 0; i < replay->stage_count; i++) {
        const Stage *stage = &replay->stages[i];
        if (i == written->stages) {
            wire_put_number(&writer->record, (uint64_t)stage->level);
            end_record(writer, RECORD_STAGE);
            written->stages++;
            written->stage = (StageWritten){0};
        }
        put_new_controls(writer, stage);
        put_new_commands_and_pauses(writer, stage);
        put_new_observations(writer, stage);
    }
    wire_put_number(&writer->record, replay->assists);
    wire_put_number(&writer->record, replay->milliseconds);
    end_record(writer, RECORD_CLOCK);
}

static bool put_frames(WlrWriter *written, const Replay *replay, int zlib_level, Buffer *out) {
    FrameWriter writer = {
        .written = written, .replay = replay, .out = out, .zlib_level = zlib_level};
    if (written->file_size == 0) {
        written->file_size = WLR_HEADER_SIZE;
        put_run(&writer);
        put_origin(&writer);
    }
    put_new_levels(&writer);
    // Text and controls pack better apart.
    if (writer.frame.size > 0) {
        end_frame(&writer);
    }
    put_new_play(&writer);
    end_frame(&writer);
    buffer_free(&writer.frame);
    buffer_free(&writer.record);
    return !writer.failed && written->file_size <= LIMIT_FILE_BYTES &&
           written->unpacked_size <= LIMIT_FILE_BYTES &&
           replay_text_size(replay) <= LIMIT_FILE_BYTES;
}

bool wlr_append(WlrWriter *writer, const Replay *replay, Buffer *out) {
    if (writer->file_size == 0) {
        put_header(out, replay, 0);
    }
    return put_frames(writer, replay, Z_BEST_SPEED, out);
}

bool wlr_pack(const Replay *replay, Buffer *out) {
    WlrWriter written = {0};
    Buffer frames = {0};
    const bool fits = put_frames(&written, replay, Z_DEFAULT_COMPRESSION, &frames);
    if (fits) {
        put_header(out, replay, written.file_size);
        buffer_append(out, frames.bytes, frames.size);
    }
    buffer_free(&frames);
    return fits;
}

void wlr_write_bare(const Replay *replay, Buffer *out) {
    FrameWriter writer = {.written = &(WlrWriter){0}, .replay = replay, .frame = *out};
    wire_put_fixed(&writer.frame, WLR_FORMAT, 2);
    wire_put_fixed(&writer.frame, (uint64_t)replay->options.rules_version, 2);
    put_run(&writer);
    put_origin(&writer);
    put_new_levels(&writer);
    put_new_play(&writer);
    buffer_free(&writer.record);
    *out = writer.frame;
}
