// This times the verifying of the autopilot's runs.
#include "bench/scene.h"

#include "autopilot/autopilot.h"
#include "io/level_file.h"
#include "replay/verify.h"
#include "replay/wlr/wlr.h"

#include <stdlib.h>

enum {
    ROUNDS = 3,
    LONGEST_PLAY = 5 * 60 * TICKS_PER_SECOND
};

// Plays on to a tick and seals the run. Returns the sum of the things that were alive on each tick.
static double play_until(Run *run, Autoplay *pilot, int32_t ticks) {
    double things = 0;
    while (!run_over(run) && run_ticks(run) < ticks) {
        const StepInput input = autoplay_input(pilot, run->sim);
        run_step(run, &input);
        things += scene_things(run->sim);
    }
    run_seal(run);
    return things;
}

// Appends the file of an autopilot run, and returns its ticks, which are 0 if there is none.
static int32_t record(const LevelSource *source, Buffer *file, Problems *problems) {
    const RunOptions options = run_options_default();
    Run *run = run_start(source, &options, problems);
    if (!run) {
        return 0;
    }
    Autoplay pilot = {0};
    play_until(run, &pilot, LONGEST_PLAY);
    const int32_t ticks = wlr_pack(run->replay, file) ? run_ticks(run) : 0;
    autoplay_stop(&pilot);
    run_free(run);
    return ticks;
}

// It starts from the file's bytes, so unpacking it and reading its level and tuning count.
static bool time_verify(const char *path, const Buffer *file, double *least, Problems *problems) {
    const double start = os_cpu_seconds();
    Replay *replay = wlr_decode(file->bytes, file->size, path, problems);
    const bool verified = replay && replay_verify(replay, path, NULL, problems);
    replay_free(replay);
    *least = fmin(*least, os_cpu_seconds() - start);
    return verified;
}

void bench_verify(const Playlist *levels, bool quick, Problems *problems) {
    double played = 0, verified = 0;
    for (const LevelSource *level = levels->levels; level < levels->levels + levels->count;
         level++) {
        Buffer file = {0};
        const int32_t ticks = record(level, &file, problems);
        double least = HUGE_VAL;
        bool fine = ticks > 0;
        for (int32_t round = 0; fine && round < (quick ? 1 : ROUNDS); round++) {
            fine = time_verify(level->path, &file, &least, problems);
        }
        buffer_free(&file);
        if (!fine) {
            problems_fail(problems, level->path, "no run of this level could be verified");
            return;
        }
        played += (double)ticks / TICKS_PER_SECOND;
        verified += least;
    }
    report_speedup("verifying a run of each level", "s", verified, played, "real time", 2000);
}

// Returns the seconds that it takes to verify the run as it stands.
static double time_long_run(Run *run, Problems *problems) {
    const double began = os_cpu_seconds();
    replay_verify(run->replay, "heist.wlr", NULL, problems);
    const double seconds = os_cpu_seconds() - began;
    if (run_over(run)) {
        problems_fail(problems, "heist.wlr", "the long run ended early");
    }
    return seconds;
}

// Times a very long run of Heist against its first tenth.
void bench_long_run(bool quick, Problems *problems) {
    char *heist = heist_text((HeistId){1, 1}, problems);
    // The player has lives to spare, and the item that would end the run only scores.
    char *text =
        heist ? string_format("%s\nset player.lives 1000000\nset get_away.effect score\n", heist)
              : NULL;
    LevelSource source;
    const RunOptions options = run_options_default();
    Run *run = NULL;
    Autoplay pilot = {0};
    if (text && source_from_text("heist.wave", text, &source, problems)) {
        Problems warnings = {0};
        run = run_start(&source, &options, &warnings);
        if (!run) {
            problems_move(problems, &warnings);
        }
        problems_free(&warnings);
        source_free(&source);
    }
    if (run) {
        const int32_t tenth = (quick ? 1 : 18) * 60 * TICKS_PER_SECOND;
        const double early_things = play_until(run, &pilot, tenth);
        const double early = time_long_run(run, problems);
        const double things = early_things + play_until(run, &pilot, 10 * tenth);
        const double whole = time_long_run(run, problems);
        // Later laps are more crowded, and the time may grow in step with that.
        const double growth = things / early_things;
        const ShortText against = short_text("its first tenth, with 1/%.0f of the things", growth);
        report_cost(quick ? "verifying 10 minutes of Heist" : "verifying 3 hours of Heist", "s",
                    whole, early, against.text, fmax(12, round(growth)));
    }
    autoplay_stop(&pilot);
    run_free(run);
    free(text);
    free(heist);
}
