// The swarm level, as shipped.
#include "autopilot/autopilot.h"
#include "support/levels.h"
#include "support/run.h"
#include "support/test.h"

static const char SWARM[] = "data/bonus/murmuration.wave";

TEST(the_swarm_level_has_no_warning) {
    const RunResult checked = RUN_WAYLAY("check", SWARM);
    ck_assert_str_eq(checked.err, "");
    ck_assert_int_eq(checked.status, 0);
}
END_TEST

TEST(the_autopilot_wins_the_swarm_level_among_thousands) {
    Level level = test_level_file(SWARM);
    const RunOptions options = {.seed = 1, .players = 1, .difficulty = DIFFICULTY_NORMAL};
    Autoplay play = autoplay_start(&level, &options, (AutopilotOptions){.seed = 1});
    const Sim *sim = play.sim;
    int32_t most_actors = 0;
    int32_t most_shots = 0;
    while (!sim_over(sim) && sim->world.tick < level.par_times[MEDAL_BRONZE]) {
        autoplay_step(&play);
        most_actors = int_max(most_actors, sim->world.actor_count);
        most_shots = int_max(most_shots, sim->world.shot_count);
    }
    ck_assert_int_eq(sim->world.result, RESULT_WON);
    ck_assert_int_gt(most_actors, 2000);
    ck_assert_int_gt(most_shots, 1000);
    autoplay_stop(&play);
    level_free(&level);
}
END_TEST
