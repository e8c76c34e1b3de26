#include "app/plan.h"
#include "platform/os/os.h"
#include "support/test.h"

static PlanType type_of_race(Difficulty difficulty, HullType hull) {
    const HeistId id = {daily_seed(os_unix_time()), 1};
    RunOptions options = heist_options(PLAN_HEIST, id, run_options_default());
    options.difficulty = difficulty;
    run_options_set_hull(&options, hull);
    Problems problems = {0};
    Plan played = plan_for_heist(PLAN_HEIST, id, options, &problems);
    Run *run = playlist_start(&played.playlist, 0, &options, &problems);
    Plan raced = plan_for_race(run->replay, "rival.wlr", &(Catalog){0});
    const PlanType type = raced.type;
    plan_free(&raced);
    run_free(run);
    plan_free(&played);
    problems_free(&problems);
    return type;
}

TEST(a_race_on_todays_seed_is_the_daily_only_under_its_rules) {
    ck_assert_int_eq(type_of_race(DIFFICULTY_NORMAL, HULL_WRECKER), PLAN_DAILY);
    ck_assert_int_eq(type_of_race(DIFFICULTY_NORMAL, HULL_GUNSHIP), PLAN_HEIST);
    ck_assert_int_eq(type_of_race(DIFFICULTY_EASY, HULL_WRECKER), PLAN_HEIST);
}
END_TEST
