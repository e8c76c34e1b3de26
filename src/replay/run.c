#include "replay/run.h"

#include "core/memory.h"

#include <stdlib.h>
#include <string.h>

struct PracticeSave {
    Replay *replay;
    Snapshot *state;
};

static const char *file_name(const char *path) {
    const char *name = path;
    for (const char *at = path; *at; at++) {
        if (*at == '/' || *at == '\\') {
            name = at + 1;
        }
    }
    return name;
}

// This makes `level`, which it takes over, the one in play, at the start of the recording's last
// stage.
static void put_in_play(Run *run, Level *level) {
    sim_free(run->sim);
    level_destroy(run->level);
    const RunOptions options = replay_stage_options(run->replay, run->replay->stage_count - 1);
    run->level = level;
    run->sim = sim_create(level, &options);
    run->earlier_ticks = replay_outcome(run->replay).ticks - replay_last_stage(run->replay)->ticks;
}

static void begin_stage(Run *run, Level *level, const LevelSource *source) {
    const char *name = level_text(level, level->name);
    const char *file = file_name(source->path);
    replay_add_stage(run->replay, replay_add_level(run->replay, file, name, source->text));
    put_in_play(run, level);
    stage_observe(replay_last_stage(run->replay), run->sim);
}

Run *run_start(const LevelSource *source, const RunOptions *options, Problems *problems) {
    Level *level = source_read(source, problems);
    if (!level || !level_suits_options(level, options, source->path, problems)) {
        level_destroy(level);
        return NULL;
    }
    Run *run = memory_zeroed(1, sizeof *run);
    run->replay = replay_create(options);
    run->replay->options.seed &= MAX_SEED;
    for (size_t i = 0; i < DATA_FILE_COUNT; i++) {
        run->replay->tuning[i] = string_copy(source->tuning[i]);
    }
    begin_stage(run, level, source);
    return run;
}

void run_set_campaign(Run *run, const char *name, int32_t levels) {
    string_replace(&run->replay->campaign, name);
    run->replay->goal = levels;
}

// This returns why `source` cannot be the next stage, or NULL if it can.
static const char *why_not_go_on(const Run *run, const LevelSource *source) {
    const Replay *replay = run->replay;
    const Stage *stage = replay_last_stage(replay);
    const ReplayLevel *played = &replay->levels[stage->level];
    if (!replay->campaign || replay_outcome(replay).result == RESULT_WON) {
        return "the run has no more levels";
    }
    if (stage->result != RESULT_WON && (strcmp(played->text, source->text) != 0 ||
                                        strcmp(played->file, file_name(source->path)) != 0)) {
        return "the level before this one is not won: only that one, unchanged, can follow it";
    }
    if (replay->stage_count == LIMIT_REPLAY_STAGES ||
        (stage->result == RESULT_WON && replay->level_count == LIMIT_REPLAY_LEVELS)) {
        return "a run is limited to 256 levels and 1,000 attempts";
    }
    return NULL;
}

bool run_next_level(Run *run, const LevelSource *source, Problems *problems) {
    const char *why_not = why_not_go_on(run, source);
    if (why_not) {
        return problems_fail(problems, source->path, "%s", why_not);
    }
    LevelSource tuned = replay_source(run->replay, 0);
    tuned.path = source->path;
    tuned.text = source->text;
    Level *level = source_read(&tuned, problems);
    if (!level) {
        return false;
    }
    run_seal(run);
    begin_stage(run, level, source);
    return true;
}

void run_free(Run *run) {
    if (run) {
        sim_free(run->sim);
        level_destroy(run->level);
        replay_free(run->replay);
        free(run);
    }
}

static void record_input(Replay *replay, const StepInput *input) {
    for (int32_t i = 0; i < input->command_count; i++) {
        replay_add_command(replay, span_of(input->commands[i]));
    }
    Controls *recorded = replay_add_ticks(replay, 1);
    for (int32_t seat = 0; seat < replay->options.players; seat++) {
        const Controls held = input->controls[seat];
        recorded[seat] =
            (Controls){(int8_t)int_clamp(held.move_x, -MOVE_FULL, MOVE_FULL),
                       (int8_t)int_clamp(held.move_y, -MOVE_FULL, MOVE_FULL),
                       (uint16_t)(held.aim % AIM_STEPS), (uint16_t)(held.buttons & ALL_BUTTONS)};
    }
}

void run_step(Run *run, const StepInput *input) {
    if (run_over(run)) {
        run->sim->event_count = 0;
        return;
    }
    Replay *replay = run->replay;
    record_input(replay, input);
    // The rules get what was recorded, so the two cannot differ.
    const char *lines[MAX_COMMANDS_A_TICK];
    const StepInput recorded =
        replay_input(replay, replay->stage_count - 1, run->sim->world.tick, lines);
    sim_step(run->sim, &recorded);
    stage_observe(replay_last_stage(replay), run->sim);
    if (run->sim->world.assisted) {
        replay->assists |= ASSIST_CONSOLE;
    }
    replay_judge_lost_time(replay);
}

bool run_over(const Run *run) {
    return sim_over(run->sim) || run_ticks(run) >= LIMIT_RUN_TICKS;
}

int32_t run_ticks(const Run *run) {
    return run->earlier_ticks + run->sim->world.tick;
}

static uint32_t add_seconds(uint32_t milliseconds, double seconds) {
    const double total = milliseconds + (seconds > 0 ? seconds * 1000 + 0.5 : 0);
    return total < UINT32_MAX ? (uint32_t)total : UINT32_MAX;
}

void run_note_pause(Run *run, double seconds) {
    replay_add_pause(run->replay, add_seconds(0, seconds));
}

void run_note_lost_time(Run *run, double seconds) {
    Stage *stage = replay_last_stage(run->replay);
    stage->lost_milliseconds = add_seconds(stage->lost_milliseconds, seconds);
    replay_judge_lost_time(run->replay);
}

void run_seal(Run *run) {
    Stage *stage = replay_last_stage(run->replay);
    stage->hash = sim_hash(run->sim);
    stage->hashed = true;
}

PracticeSave *run_save(const Run *run) {
    const PracticeSave save = {replay_copy(run->replay), snapshot_take(run->sim)};
    return memory_copy(&save, sizeof save);
}

// This takes over the replay, which must end at `state`.
static void resume(Run *run, Replay *replay, const Snapshot *state) {
    replay_free(run->replay);
    run->replay = replay;
    replay->interrupted = replay->format_1 = false;
    replay->origin = (RunOrigin){0};
    const LevelSource source = replay_source(replay, replay->stage_count - 1);
    Problems warnings = {0}; // These texts have been read before, so they have no errors.
    put_in_play(run, source_read(&source, &warnings));
    problems_free(&warnings);
    snapshot_restore(run->sim, state);
    run->sim->event_count = 0;
}

void run_load(Run *run, const PracticeSave *save) {
    Replay *replay = replay_copy(save->replay);
    replay->assists |= ASSIST_PRACTICE;
    resume(run, replay, save->state);
}

void practice_save_free(PracticeSave *save) {
    if (save) {
        replay_free(save->replay);
        snapshot_free(save->state);
        free(save);
    }
}

Run *run_take_over(const Playback *playback) {
    Replay *replay = replay_copy(playback_replay(playback));
    replay_cut(replay, playback_stage(playback), playback_sim(playback));
    replay->assists |= ASSIST_TAKE_OVER;
    replay->milliseconds = (uint64_t)playback_tick(playback) * 1000 / TICKS_PER_SECOND;
    Run *run = memory_zeroed(1, sizeof *run);
    Snapshot *state = snapshot_take(playback_sim(playback));
    resume(run, replay, state);
    snapshot_free(state);
    return run;
}

void run_continue(Run *run, const Replay *recording, int64_t now) {
    replay_free(run->replay);
    Replay *replay = run->replay = replay_copy(recording);
    replay->interrupted = false;
    run_note_pause(run, (double)(now - replay->began) - (double)replay->milliseconds / 1000);
    Stage *stage = replay_last_stage(replay);
    Pause *pause = &stage->pauses[stage->pause_count - 1];
    pause->is_break = true;
    stage->hashed = false;
    replay->milliseconds += pause->milliseconds;
}
