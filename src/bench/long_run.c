// This times verifying a very long run of Heist against its first tenth.
#include "autopilot/autopilot.h"
#include "bench/bench.h"
#include "bench/scene.h"
#include "io/level_file.h"
#include "platform/os/os.h"
#include "replay/run.h"
#include "replay/verify.h"

#include <stdlib.h>

typedef struct {
    Run *run;
    Autoplay pilot;
    double things; // This adds up those that were alive on each tick.
} LongRun;

// Plays on to a tick, and returns the seconds that it takes to verify the run up to there.
static double play_and_verify(LongRun *play, int32_t ticks, Problems *problems) {
    while (!run_over(play->run) && run_ticks(play->run) < ticks) {
        const StepInput input = autoplay_input(&play->pilot, play->run->sim);
        run_step(play->run, &input);
        play->things += scene_things(play->run->sim);
    }
    run_seal(play->run);
    int32_t desync;
    const double began = os_cpu_seconds();
    replay_verify(play->run->replay, "heist.wlr", &desync, problems);
    const double seconds = os_cpu_seconds() - began;
    if (run_over(play->run)) {
        problems_add(problems, SEVERITY_ERROR, "heist.wlr", 0, 0, "the long run ended early");
    }
    return seconds;
}

void bench_long_run(bool quick, Problems *problems) {
    char *heist = heist_text((HeistId){1, 1}, problems);
    // The player has lives to spare, and the item that would end the run only scores.
    char *text =
        heist ? string_format("%s\nset player.lives 1000000\nset get_away.effect score\n", heist)
              : NULL;
    LevelSource source;
    const RunOptions options = run_options_default();
    LongRun play = {0};
    if (text && source_from_text("heist.wave", text, &source, problems)) {
        Problems warnings = {0};
        play.run = run_start(&source, &options, &warnings);
        if (!play.run) {
            problems_move(problems, &warnings);
        }
        problems_free(&warnings);
        source_free(&source);
    }
    if (play.run) {
        const int32_t tenth = (quick ? 1 : 18) * 60 * TICKS_PER_SECOND;
        const double early = play_and_verify(&play, tenth, problems);
        const double early_things = play.things;
        const double whole = play_and_verify(&play, 10 * tenth, problems);
        // Later laps are more crowded, and the time may grow in step with that.
        const double growth = play.things / early_things;
        char *against = string_format("its first tenth, with 1/%.0f of the things", growth);
        bench_report(
            &(BenchRow){quick ? "verifying 10 minutes of Heist" : "verifying 3 hours of Heist", "s",
                        whole, early, against, AT_MOST, fmax(12, round(growth))});
        free(against);
    }
    autoplay_stop(&play.pilot);
    run_free(play.run);
    free(text);
    free(heist);
}
