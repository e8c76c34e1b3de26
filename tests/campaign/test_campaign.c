// Every level of the campaign, as shipped.
#include "autopilot/autopilot.h"
#include "io/pack.h"
#include "support/levels.h"
#include "support/run.h"
#include "support/test.h"

enum {
    SECTORS = 5,
    SECTOR_LEVELS = 6,
    LEVELS = SECTORS * SECTOR_LEVELS,
    TUTORIAL_LEVELS = 3,
    LONGEST_RUN = 3 * 60 * TICKS_PER_SECOND,
};
static const char FOLDER[] = "data/levels";
static const AutopilotOptions BEST = {.seed = 1};
static const AutopilotOptions HANDICAPPED = {
    .reaction_ticks = TICKS_PER_SECOND / 4, .aim_error = 6, .seed = 1};
static const AutopilotOptions SLOW = {
    .reaction_ticks = TICKS_PER_SECOND * 3 / 4, .aim_error = 10, .seed = 1};
static const AutopilotOptions GUNS_ONLY = {
    .seed = 1, .withheld = BUTTON_HOOK | BUTTON_TRAP | BUTTON_BLUE | BUTTON_ORANGE};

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

static Autoplay start(const Level *level, Difficulty difficulty, AutopilotOptions pilot) {
    RunOptions options = run_options_default();
    options.difficulty = difficulty;
    return autoplay_start(level, &options, pilot);
}

static bool goes_on(const Autoplay *run) {
    const bool slow = run->options.reaction_ticks == SLOW.reaction_ticks;
    return !sim_over(run->sim) && run->sim->world.tick < LONGEST_RUN * (slow ? 2 : 1);
}

static Ended finish(Autoplay *run) {
    const Ended ended = {run->sim->world.result, run->sim->world.tick, run->sim->world.score};
    autoplay_stop(run);
    return ended;
}

static Ended play(const Level *level, Difficulty difficulty, const AutopilotOptions *pilot) {
    Autoplay run = start(level, difficulty, *pilot);
    while (goes_on(&run)) {
        autoplay_step(&run);
    }
    return finish(&run);
}

// A player who never moves, and turns `turn` quarter degrees a tick.
static Ended stand(const Level *level, Difficulty difficulty, uint16_t buttons, int32_t turn) {
    Autoplay run = start(level, difficulty, BEST);
    while (goes_on(&run)) {
        const uint16_t aim = (uint16_t)(run.sim->world.tick * turn % AIM_STEPS);
        sim_step(run.sim, &(StepInput){.controls = {{.aim = aim, .buttons = buttons}}});
    }
    return finish(&run);
}

// A sector's boss comes with its own music. A lesser foe may have a health bar too.
static bool has_boss(const Level *level) {
    bool own_music = level->music != 0;
    for (int32_t i = 0; i < level->wave_count; i++) {
        own_music |= level->waves[i].music != 0;
    }
    for (int32_t i = 0; own_music && i < level->spawn_count; i++) {
        if (level->rules.kinds[level->spawns[i].entrance.kind].boss) {
            return true;
        }
    }
    return false;
}

TEST_LOOP(a_sector_is_five_levels_and_a_boss, SECTORS) {
    static const char *const NAMES[SECTORS] = {"Harbor", "Foundry", "Reactor", "Railyard",
                                               "Glacier"};
    Pack pack = campaign();
    for (int i = 0; i < SECTOR_LEVELS; i++) {
        const PackLevel *listed = &pack.levels[_i * SECTOR_LEVELS + i];
        Level level = test_level_file(listed->path);
        ck_assert_str_eq(listed->sector, NAMES[_i]);
        ck_assert(span_is(span_of(NAMES[_i]), THEME_NAMES[level.theme]));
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
    ck_assert_int_ne(stand(&level, DIFFICULTY_EASY, 0, 0).result, RESULT_WON);
    level_free(&level);
}
END_TEST

TEST_LOOP(slow_reactions_and_poor_aim_win_the_first_sector, SECTOR_LEVELS) {
    Level level = level_at(_i);
    ck_assert_int_eq(play(&level, DIFFICULTY_NORMAL, &HANDICAPPED).result, RESULT_WON);
    ck_assert_int_eq(play(&level, DIFFICULTY_NORMAL, &SLOW).result, RESULT_WON);
    level_free(&level);
}
END_TEST

TEST_LOOP(the_slow_autopilot_wins_on_easy, LEVELS) {
    Level level = level_at(_i);
    ck_assert_int_eq(play(&level, DIFFICULTY_EASY, &SLOW).result, RESULT_WON);
    level_free(&level);
}
END_TEST

TEST_LOOP(bosses_apart_the_guns_alone_win_but_take_no_gold, LEVELS) {
    Level level = level_at(_i);
    const Ended ended = play(&level, DIFFICULTY_NORMAL, &GUNS_ONLY);
    ck_assert(ended.result == RESULT_WON || has_boss(&level));
    ck_assert_int_lt(ended.score, level.par_scores[MEDAL_GOLD]);
    level_free(&level);
}
END_TEST

TEST_LOOP(the_first_levels_pay_for_an_ambush_and_not_for_spinning, TUTORIAL_LEVELS) {
    Level level = level_at(_i);
    ck_assert_int_le(play(&level, DIFFICULTY_NORMAL, &GUNS_ONLY).score,
                     play(&level, DIFFICULTY_NORMAL, &BEST).score * 6 / 10);
    for (int32_t turn = 6; turn <= 24; turn *= 2) {
        const Ended spun = stand(&level, DIFFICULTY_NORMAL, BUTTON_FIRE | BUTTON_MISSILE, turn);
        ck_assert(spun.result != RESULT_WON || (spun.ticks > level.par_times[MEDAL_BRONZE] &&
                                                spun.score < level.par_scores[MEDAL_BRONZE]));
    }
    level_free(&level);
}
END_TEST
