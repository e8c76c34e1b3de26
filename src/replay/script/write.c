#include "core/number.h"
#include "replay/script/controls.h"
#include "replay/script/script.h"
#include "replay/splits.h"

static void write_line(Buffer *out, const char *start, const char *text) {
    buffer_append_text(out, start);
    text_append_harmless(out, span_of(text));
    buffer_append_byte(out, '\n');
}

static void write_heading(const Replay *replay, Buffer *out) {
    const RunOptions *options = &replay->options;
    const Outcome outcome = replay_outcome(replay);
    write_line(out, "# ", replay_title(replay));
    buffer_printf(out, "# %s, %s, score %lld\n", result_name(outcome.result),
                  time_text(outcome.ticks).text, (long long)outcome.score);
    buffer_printf(out, "format %d\nrules %d\nseed %llu\ndifficulty %s\n", SCRIPT_FORMAT,
                  options->rules_version, (unsigned long long)options->seed,
                  DIFFICULTY_WORDS[options->difficulty]);
    if (options->players > 1) {
        buffer_printf(out, "players %d\n", options->players);
    }
    if (run_options_hulls(options)) {
        buffer_append_text(out, "hull ");
        hulls_list(options, " ", out);
        buffer_append_byte(out, '\n');
    }
    if (options->first_wave > 0) {
        buffer_printf(out, "wave %d\n", options->first_wave);
    }
    for (unsigned i = 0; i < ASSIST_COUNT; i++) {
        if (replay->assists & 1U << i) {
            write_line(out, "assist ", ASSIST_NAMES[i]);
        }
    }
}

static bool ticks_are_alike(const Replay *replay, size_t stage, int32_t first, int32_t second) {
    for (int32_t seat = 0; seat < replay->options.players; seat++) {
        if (!controls_equal(replay_controls(replay, stage, first, seat),
                            replay_controls(replay, stage, second, seat))) {
            return false;
        }
    }
    return true;
}

static void write_ticks(const Replay *replay, size_t stage, int32_t tick, int32_t count,
                        Buffer *out) {
    buffer_printf(out, "%d", count);
    for (int32_t seat = 0; seat < replay->options.players; seat++) {
        const size_t before_seat = out->size;
        if (seat > 0) {
            buffer_printf(out, " p%d", seat + 1);
        }
        const size_t before_words = out->size;
        script_write_controls(replay_controls(replay, stage, tick, seat),
                              replay_controls(replay, stage, tick - 1, seat).aim, out);
        if (out->size == before_words) {
            buffer_truncate(out, before_seat);
        }
    }
    buffer_append_byte(out, '\n');
}

typedef struct {
    Buffer *out;
    const Mark *marks; // These are the marks that have no comment yet.
    size_t mark_count;
    int32_t earlier_ticks;     // The stages before this one lasted so long.
    int32_t next_time_comment; // The time is told again at this tick.
    size_t pause, command;     // These are the stage's first that are not yet written.
} ScriptWriter;

// This writes the pauses and commands at `tick`, and returns the tick of the next.
static int32_t write_pauses_and_commands(ScriptWriter *writer, const Stage *stage, int32_t tick) {
    while (writer->pause < stage->pause_count && stage->pauses[writer->pause].tick == tick) {
        const double seconds = stage->pauses[writer->pause++].milliseconds / 1000.0;
        write_line(writer->out, "pause ", number_text_fixed(seconds, 3).text);
    }
    while (writer->command < stage->command_count &&
           stage->commands[writer->command].tick == tick) {
        write_line(writer->out, "console ", stage->commands[writer->command++].line);
    }
    return int_min(writer->pause < stage->pause_count ? stage->pauses[writer->pause].tick
                                                      : stage->ticks,
                   writer->command < stage->command_count ? stage->commands[writer->command].tick
                                                          : stage->ticks);
}

// Comments go between lines and never split one, so each says its own tick.
static void write_comments(ScriptWriter *writer, size_t stage, int32_t stage_tick) {
    const int32_t tick = writer->earlier_ticks + stage_tick;
    for (; writer->mark_count > 0 && writer->marks->tick <= tick;
         writer->marks++, writer->mark_count--) {
        const Mark *mark = writer->marks;
        if (mark->type != MARK_LEVEL) {
            buffer_printf(writer->out,
                          mark->type == MARK_WAVE ? "# wave %d begins at tick %d\n"
                                                  : "# player %d dies at tick %d\n",
                          (int)mark->number + 1, (int)mark->tick);
        } else if ((size_t)mark->number > stage) {
            break;
        }
    }
    if (tick >= writer->next_time_comment) {
        buffer_printf(writer->out, "# tick %d, %s\n", (int)tick, time_text(tick).text);
        writer->next_time_comment = (tick / TICKS_PER_SECOND + 1) * TICKS_PER_SECOND;
    }
}

static void write_stage(ScriptWriter *writer, const Replay *replay, size_t index) {
    Buffer *out = writer->out;
    const Stage *stage = &replay->stages[index];
    buffer_append_byte(out, '\n');
    if (replay->campaign) {
        write_line(out, "level ", replay->levels[stage->level].file);
    }
    writer->pause = writer->command = 0;
    for (int32_t tick = 0, end = 1;; tick = end++) {
        write_comments(writer, index, tick);
        const int32_t limit = write_pauses_and_commands(writer, stage, tick);
        if (tick == stage->ticks) {
            break;
        }
        while (end < limit && ticks_are_alike(replay, index, tick, end)) {
            end++;
        }
        write_ticks(replay, index, tick, end - tick, out);
    }
    writer->earlier_ticks += stage->ticks;
}

void script_write(const Replay *replay, const Mark *marks, size_t mark_count, Buffer *out) {
    ScriptWriter writer = {out, marks, mark_count, .next_time_comment = TICKS_PER_SECOND};
    write_heading(replay, out);
    for (size_t i = 0; i < replay->stage_count; i++) {
        write_stage(&writer, replay, i);
    }
}
