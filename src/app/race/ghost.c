#include "app/race/race.h"

#include "core/hash.h"
#include "io/replay_file.h"
#include "platform/os/os.h"

#include <string.h>

enum {
    INDEX_BUDGET = KEYFRAME_BUDGET / 4 // There may be several ghosts.
};

uint64_t ghost_course(const Replay *replay) {
    return hash_u64(replay_version(replay), (uint64_t)replay->options.first_wave);
}

void ghost_set(Ghost *ghost, Replay *replay, const char *name) {
    playback_close(ghost->playback);
    replay_free(ghost->replay);
    *ghost = (Ghost){.replay = replay};
    if (!replay) {
        return;
    }
    Problems problems = {0};
    ghost->playback = playback_open(replay, "ghost", &problems);
    problems_free(&problems);
    if (ghost->playback) {
        playback_set_budget(ghost->playback, INDEX_BUDGET);
    }
    ghost->course = ghost_course(replay);
    span_copy(span_of(name), ghost->name, sizeof ghost->name);
}

Path runner_label(const char *runner, const char *file, bool named) {
    if (runner[0]) {
        return path_from(runner);
    }
    return named ? path_stem(file) : path_from("Unnamed");
}

void ghost_load(Ghost *ghost, const char *path, const Replay *run) {
    Problems problems = {0};
    Replay *replay = path[0] ? replay_load(path, &problems) : NULL;
    problems_free(&problems);
    if (!replay) {
        ghost_set(ghost, NULL, "");
        return;
    }
    const char *file = path_basename(path);
    const Path name =
        runner_label(replay->origin.runner, file, !replay_name_is_automatic(file, replay));
    for (size_t stage = replay->stage_count; replay->campaign && !run->campaign && stage-- > 0;) {
        if (strcmp(replay_source(replay, stage).text, run->levels[0].text) == 0) {
            Replay *whole = replay;
            replay = replay_copy_stage(whole, stage);
            replay_free(whole);
        }
    }
    ghost_set(ghost, replay, name.text);
}

static bool index_reaches(Playback *playback, int32_t tick) {
    const double deadline = os_seconds() + 0.002;
    do {
        playback_index(playback, int_min(tick - playback_indexed_ticks(playback), 10));
    } while (playback_indexed_ticks(playback) < tick && os_seconds() < deadline);
    return playback_indexed_ticks(playback) >= tick;
}

const Sim *ghost_at(Ghost *ghost, size_t level, int32_t tick) {
    if (!ghost->playback) {
        return NULL;
    }
    const Replay *replay = ghost->replay;
    size_t stage = 0, won = 0;
    int32_t start = 0;
    while (stage + 1 < replay->stage_count &&
           (won < level || replay->stages[stage].result != RESULT_WON)) {
        won += replay->stages[stage].result == RESULT_WON;
        start += replay->stages[stage++].ticks;
    }
    if (won != level || tick == 0 || tick > replay->stages[stage].ticks) {
        return NULL;
    }
    const int32_t behind = start + tick - playback_tick(ghost->playback);
    if (behind < 0 || behind > KEYFRAME_TICKS) {
        if (!index_reaches(ghost->playback, start + tick)) {
            return NULL;
        }
        playback_seek(ghost->playback, start + tick);
    }
    while (playback_tick(ghost->playback) < start + tick && playback_step(ghost->playback)) {
    }
    return playback_sim(ghost->playback);
}
