// Every level of the campaign, as shipped.
#include "autopilot/autopilot.h"
#include "io/pack.h"
#include "support/levels.h"
#include "support/run.h"
#include "support/test.h"

enum {
    SECTORS = 3,
    SECTOR_LEVELS = 6,
    LEVELS = SECTORS * SECTOR_LEVELS,
    LONGEST_RUN = 3 * 60 * TICKS_PER_SECOND,
};
static const char FOLDER[] = "data/levels";
static const AutopilotOptions BEST = {.seed = 1};
static const AutopilotOptions HANDICAPPED = {
    .reaction_ticks = TICKS_PER_SECOND / 4, .aim_error = 6, .seed = 1};

static Pack campaign(void) {
    Problems problems = {0};
    const Pack pack = pack_load(FOLDER, &problems);
    ck_assert_uint_eq(problems.count, 0);
    ck_assert_uint_eq(pack.count, LEVELS);
    return pack;
}

static Level level_at(int index) {
    Pack pack = campaign();
    const Level level = test_level_file(pack.levels[index].path);
    pack_free(&pack);
    return level;
}

typedef struct {
    Result result;
    Ticks ticks;
    int64_t score;
} Ended;

// With no options, nobody touches the controls.
static Ended play(const Level *level, Difficulty difficulty, const AutopilotOptions *options) {
    Sim *sim = sim_create(level, &(RunOptions){.seed = 1, .players = 1, .difficulty = difficulty});
    Autopilot *autopilot = options ? autopilot_create(options) : NULL;
    while (!sim_over(sim) && sim->world.tick < LONGEST_RUN) {
        StepInput input = {0};
        if (autopilot) {
            input.controls[0] = autopilot_controls(autopilot, sim);
        }
        sim_step(sim, &input);
    }
    const Ended ended = {sim->world.result, sim->world.tick, sim->world.score};
    autopilot_free(autopilot);
    sim_free(sim);
    return ended;
}

static bool has_boss(const Level *level) {
    for (int32_t i = 0; i < level->spawn_count; i++) {
        if (level->rules.kinds[level->spawns[i].entrance.kind].boss) {
            return true;
        }
    }
    return false;
}

TEST_LOOP(a_sector_is_five_levels_and_a_boss, SECTORS) {
    static const char *const NAMES[SECTORS] = {"Harbor", "Foundry", "Reactor"};
    Pack pack = campaign();
    for (int i = 0; i < SECTOR_LEVELS; i++) {
        const PackLevel *listed = &pack.levels[_i * SECTOR_LEVELS + i];
        Level level = test_level_file(listed->path);
        ck_assert_str_eq(listed->sector, NAMES[_i]);
        ck_assert_int_eq(level.theme, _i);
        ck_assert_msg(has_boss(&level) == (i == SECTOR_LEVELS - 1), "%s", listed->path);
        level_free(&level);
    }
    pack_free(&pack);
}
END_TEST

TEST_LOOP(a_level_has_no_warning, LEVELS) {
    Pack pack = campaign();
    const RunResult checked = RUN_WAYLAY("check", pack.levels[_i].path);
    ck_assert_str_eq(checked.err, "");
    ck_assert_int_eq(checked.status, 0);
    pack_free(&pack);
}
END_TEST

TEST_LOOP(the_autopilot_wins_on_normal_with_a_medal_of_each_kind, LEVELS) {
    Level level = level_at(_i);
    const Ended ended = play(&level, DIFFICULTY_NORMAL, &BEST);
    ck_assert_int_eq(ended.result, RESULT_WON);
    ck_assert_int_le(ended.ticks, level.par_times[MEDAL_BRONZE]);
    ck_assert_int_gt(level.par_scores[MEDAL_BRONZE], 0);
    ck_assert_int_ge(ended.score, level.par_scores[MEDAL_BRONZE]);
    level_free(&level);
}
END_TEST

TEST_LOOP(the_autopilot_wins_on_easy_and_hard, LEVELS) {
    Level level = level_at(_i);
    ck_assert_int_eq(play(&level, DIFFICULTY_EASY, &BEST).result, RESULT_WON);
    ck_assert_int_eq(play(&level, DIFFICULTY_HARD, &BEST).result, RESULT_WON);
    level_free(&level);
}
END_TEST

TEST_LOOP(an_idle_player_does_not_win_even_on_easy, LEVELS) {
    Level level = level_at(_i);
    ck_assert_int_ne(play(&level, DIFFICULTY_EASY, NULL).result, RESULT_WON);
    level_free(&level);
}
END_TEST

TEST_LOOP(slow_reactions_and_poor_aim_win_the_first_sector, SECTOR_LEVELS) {
    Level level = level_at(_i);
    ck_assert_int_eq(play(&level, DIFFICULTY_NORMAL, &HANDICAPPED).result, RESULT_WON);
    level_free(&level);
}
END_TEST
