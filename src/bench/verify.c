#include "bench/bench.h"

#include "autopilot/autopilot.h"
#include "platform/os/os.h"
#include "replay/run.h"
#include "replay/verify.h"
#include "replay/wlr/wlr.h"

enum {
    ROUNDS = 3
};

// In seconds.
typedef struct {
    double played, verified;
} Times;

// Appends the file of an autopilot run, and returns its ticks: 0 if there is none.
static int32_t record(const LevelSource *source, Buffer *file, Problems *problems) {
    const RunOptions options = run_options_default();
    Run *run = run_start(source, &options, problems);
    if (!run) {
        return 0;
    }
    Autoplay play = {0};
    while (!run_over(run) && run_ticks(run) < BENCH_LONGEST_PLAY) {
        const StepInput input = autoplay_input(&play, run->sim);
        run_step(run, &input);
    }
    run_seal(run);
    const int32_t ticks = wlr_pack(run->replay, file) ? run_ticks(run) : 0;
    autoplay_stop(&play);
    run_free(run);
    return ticks;
}

// From the file's bytes, so unpacking it and reading its level and tuning count.
static bool time_verify(const char *path, const Buffer *file, double *seconds, Problems *problems) {
    const double start = os_cpu_seconds();
    Replay *replay = wlr_decode(file->bytes, file->size, path, problems);
    int32_t desync = NONE;
    const bool verified = replay && replay_verify(replay, path, &desync, problems);
    replay_free(replay);
    *seconds = fmin(*seconds, os_cpu_seconds() - start);
    return verified;
}

static bool measure(const LevelSource *source, bool quick, Times *times, Problems *problems) {
    Buffer file = {0};
    const int32_t ticks = record(source, &file, problems);
    *times = (Times){(double)ticks / TICKS_PER_SECOND, HUGE_VAL};
    bool fine = ticks > 0;
    for (int32_t round = 0; fine && round < (quick ? 1 : ROUNDS); round++) {
        fine = time_verify(source->path, &file, &times->verified, problems);
    }
    buffer_free(&file);
    return fine;
}

void bench_verify(const Playlist *levels, bool quick, Problems *problems) {
    Times total = {0};
    for (size_t i = 0; i < levels->count; i++) {
        Times times;
        if (!measure(&levels->levels[i], quick, &times, problems)) {
            problems_add(problems, SEVERITY_ERROR, levels->levels[i].path, 0, 0,
                         "no run of this level could be verified");
            return;
        }
        total.played += times.played;
        total.verified += times.verified;
    }
    bench_report(&(BenchRow){"verifying a run of each level", "s", total.verified, total.played,
                             "real time", AT_LEAST, 2000});
}
