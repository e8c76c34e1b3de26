#include "replay/verify.h"

#include "core/memory.h"
#include "replay/playback.h"
#include "replay/splits.h"

#include <string.h>

// These are in the units of Sim.work. docs/developers/performance.md compares them with real runs.
static const double USUAL_WORK_LIMIT = 1e11, HEAD_START = 5e8;
// A shorter run gets only its share of the limit.
static const int32_t FULL_SHARE_TICKS = 30 * 60 * TICKS_PER_SECOND;

typedef struct {
    double left, per_tick;
} WorkAllowance;

// This returns the name of the first thing in which they differ, or NULL.
static const char *false_claim(const Stage *stored, const Stage *seen) {
    if (stored->result != seen->result) {
        return "result";
    }
    if (stored->score != seen->score) {
        return "score";
    }
    const bool same_splits =
        stored->split_count == seen->split_count &&
        stored->ends_on_finish == seen->ends_on_finish &&
        (seen->split_count == 0 ||
         memcmp(stored->splits, seen->splits, seen->split_count * sizeof *seen->splits) == 0);
    return same_splits ? NULL : "splits";
}

// This plays from the stage's tick 0 to its end, to a desync or until the allowance is spent. It
// returns the name of a false claim, or NULL.
static const char *play_stage(Playback *playback, Replay *replay, WorkAllowance *allowance) {
    Stage *stored = &replay->stages[playback_stage(playback)];
    const Sim *sim = playback_sim(playback);
    Stage seen = {0};
    stage_observe(&seen, sim);
    allowance->left -= (double)sim->work;
    for (int32_t tick = 0;
         tick < stored->ticks && playback_desync(playback) == NONE && allowance->left >= 0;
         tick++) {
        const int64_t before = sim->work;
        playback_step(playback);
        stage_observe(&seen, sim);
        allowance->left += allowance->per_tick - (double)(sim->work - before);
    }
    const char *claim = false_claim(stored, &seen);
    stage_free(&seen);
    string_replace(&replay->levels[stored->level].name, level_text(sim->level, sim->level->name));
    stored->hash = sim_hash(sim);
    stored->hashed = true;
    replay->assists |= sim->world.assisted ? ASSIST_CONSOLE : 0;
    return claim;
}

static void report_desync(const Playback *playback, const char *file, Problems *problems) {
    const int32_t tick = playback_desync(playback);
    const int32_t into_stage = playback_sim(playback)->world.tick;
    const int32_t agreed = into_stage == 0 ? tick : tick - 1 - (into_stage - 1) % TICKS_PER_SECOND;
    problems_fail(problems, file,
                  "desync in second %d: between %s and %s the run leaves the recorded one, so the "
                  "file was altered or this build is faulty",
                  desync_second(tick), time_text(agreed).text, time_text(tick).text);
}

int32_t desync_second(int32_t tick) {
    return (tick + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}

bool replay_verify(Replay *replay, const char *file, int32_t *desync, Problems *problems) {
    return replay_verify_within(replay, file, HUGE_VAL, desync, problems) == VERIFY_PASSED;
}

VerifyResult replay_verify_within(Replay *replay, const char *file, double work_limit,
                                  int32_t *desync, Problems *problems) {
    int32_t unused;
    desync = desync ? desync : &unused;
    *desync = NONE;
    Playback *playback = playback_open(replay, file, problems);
    if (!playback) {
        return VERIFY_FAILED;
    }
    WorkAllowance allowance = {work_limit * HEAD_START,
                               work_limit * USUAL_WORK_LIMIT /
                                   int_max(playback_length(playback), FULL_SHARE_TICKS)};
    const char *claim = NULL;
    do {
        claim = play_stage(playback, replay, &allowance);
    } while (!claim && allowance.left >= 0 && playback_desync(playback) == NONE &&
             playback_step(playback));
    *desync = playback_desync(playback);
    VerifyResult result = VERIFY_FAILED;
    if (*desync != NONE) {
        report_desync(playback, file, problems);
    } else if (allowance.left < 0) {
        result = VERIFY_TOO_SLOW;
        problems_fail(problems, file,
                      "too slow to verify: by %s it is past the limit of work; if you trust the "
                      "file, give a higher --work-limit",
                      time_text(playback_tick(playback)).text);
    } else if (claim) {
        problems_fail(problems, file,
                      "the controls do not give the stored %s: the file was altered", claim);
    } else {
        result = VERIFY_PASSED;
    }
    playback_close(playback);
    replay_judge_lost_time(replay);
    return result;
}
