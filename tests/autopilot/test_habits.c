#include "autopilot/autopilot.h"
#include "io/level_file.h"
#include "support/levels.h"
#include "support/test.h"

#include <stdlib.h>

static Level read_level(const char *text) {
    Problems problems = {0};
    char *whole = level_text_with_includes("test.wave", text, &problems);
    const Level level = test_level(whole);
    free(whole);
    return level;
}

// It starts in line with the row, so the far perks lie behind the near one.
static const char OFFER[] = "include perks\nsize 40 21\nplayer 100,300\n"
                            "wave\nchoice fork drill pulse at=640,300 spacing=240 wait=on\n";

static int32_t pick(const Level *level, uint64_t seed) {
    RunOptions options = run_options_default();
    options.seed = seed;
    Autoplay play = autoplay_start(level, &options, (AutopilotOptions){0});
    while (play.sim->world.perk_count == 0 && play.sim->world.tick < 600) {
        autoplay_step(&play);
    }
    ck_assert_int_eq(play.sim->world.perk_count, 1);
    const int32_t item = play.sim->world.perks[0].item;
    autoplay_stop(&play);
    return item;
}

TEST(it_picks_a_perk_by_lot) {
    Level level = read_level(OFFER);
    const int32_t far = level_find_item(&level, "pulse");
    int32_t far_picks = 0;
    for (uint64_t seed = 1; seed <= 18; seed++) {
        far_picks += pick(&level, seed) == far;
    }
    ck_assert_int_ge(far_picks, 2);
    ck_assert_int_le(far_picks, 11);
    level_free(&level);
}
END_TEST

TEST_LOOP(it_uses_the_tool_that_a_perk_rewards, 3) {
    static const char *const PERKS[] = {"shockwave", "rift", "tollgate"};
    Buffer text = {0};
    buffer_printf(&text,
                  "include perks\nsize 24 16\nplayer 380,300\nset player.hook on\n"
                  "pickup %s at=380,300\npath lane 100,200 380,240 660,200\n"
                  "wave\nspawn skiff path=lane count=9 health=900 end=pingpong\n",
                  PERKS[_i]);
    Level level = read_level(buffer_text(&text));
    const RunOptions options = run_options_default();
    Autoplay play = autoplay_start(&level, &options, (AutopilotOptions){0});
    for (int32_t i = 0; i < 600; i++) {
        autoplay_step(&play);
    }
    ck_assert_int_gt(play.sim->world.perks[0].acted_tick, 1);
    autoplay_stop(&play);
    level_free(&level);
    buffer_free(&text);
}
END_TEST
