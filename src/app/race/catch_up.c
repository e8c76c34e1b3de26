#include "app/race/race.h"

#include "platform/os/os.h"

int32_t wave_after_splits(const Level *level, int32_t first_wave, size_t splits) {
    for (int32_t wave = first_wave; wave < level->wave_count; wave++) {
        if (level_wave_has_split(level, &level->waves[wave]) && splits-- == 0) {
            return wave;
        }
    }
    return level->repeat == NONE ? int_max(level->wave_count - 1, 0)
                                 : level->wave_count + (int32_t)splits;
}

int32_t last_wave_reached(const Replay *replay, size_t stage, const Level *level) {
    return wave_after_splits(level, replay_stage_options(replay, stage).first_wave,
                             replay->stages[stage].split_count);
}

bool catch_up_start(CatchUp *catch_up, Replay *recording, int32_t wave, Problems *problems) {
    catch_up_free(catch_up);
    const LevelSource source = replay_source(recording, 0);
    Run *run = run_start(&source, &recording->options, problems);
    if (!run) {
        replay_free(recording);
        return false;
    }
    const Stage *stage = &recording->stages[0];
    const int32_t split = wave - recording->options.first_wave - 1;
    const bool has_split = wave != NONE && split >= 0 && (size_t)split < stage->split_count;
    *catch_up = (CatchUp){recording, run, wave, has_split ? stage->splits[split] : stage->ticks};
    return true;
}

static bool wave_has_just_begun(const Sim *sim, int32_t wave) {
    for (int32_t i = 0; i < sim->event_count; i++) {
        if (sim->events[i].type == EVENT_WAVE && sim->events[i].amount == wave) {
            return true;
        }
    }
    return false;
}

static CatchUpState catch_up_tick(CatchUp *catch_up) {
    Run *run = catch_up->run;
    const Stage *recorded = &catch_up->recording->stages[0], *played = &run->replay->stages[0];
    if (played->ticks == recorded->ticks) {
        return catch_up->wave == NONE ? CATCH_UP_ARRIVED : CATCH_UP_MISSED;
    }
    const char *lines[MAX_COMMANDS_A_TICK];
    const StepInput input = replay_input(catch_up->recording, 0, played->ticks, lines);
    run_step(run, &input);
    const size_t checks = played->check_count;
    if (run_over(run) ||
        (checks > 0 && played->checks[checks - 1] != recorded->checks[checks - 1])) {
        return CATCH_UP_MISSED;
    }
    return wave_has_just_begun(run->sim, catch_up->wave) ? CATCH_UP_ARRIVED : CATCH_UP_WORKING;
}

CatchUpState catch_up_advance(CatchUp *catch_up, double seconds) {
    const double deadline = os_seconds() + seconds;
    CatchUpState state = catch_up_tick(catch_up);
    while (state == CATCH_UP_WORKING && os_seconds() < deadline) {
        state = catch_up_tick(catch_up);
    }
    return state;
}

float catch_up_fraction(const CatchUp *catch_up) {
    return float_min((float)run_ticks(catch_up->run) / (float)int_max(catch_up->expected, 1), 1);
}

void catch_up_free(CatchUp *catch_up) {
    run_free(catch_up->run);
    replay_free(catch_up->recording);
    *catch_up = (CatchUp){0};
}
