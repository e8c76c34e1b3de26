// The game with its own data and manual.
#include "app/desk.h"
#include "io/level_file.h"
#include "io/release_list.h"
#include "io/replay_file.h"
#include "replay/verify.h"
#include "support/pixels.h"
#include "support/scratch.h"
#include "support/test.h"

#include <string.h>

static bool par_is_current(const char *level) {
    Problems problems = {0};
    LevelSource source;
    ck_assert(source_load(level, &source, &problems));
    Replay *par = replay_load(par_replay_path(level).text, &problems);
    int32_t desync = NONE;
    Releases releases = releases_load(&problems);
    const bool current =
        par && release_of(&releases, par) && strcmp(par->levels[0].text, source.text) == 0 &&
        replay_verify(par, level, &desync, &problems) && replay_outcome(par).result == RESULT_WON;
    releases_free(&releases);
    replay_free(par);
    source_free(&source);
    problems_free(&problems);
    return current;
}

TEST(every_campaign_level_has_a_par_ghost_that_wins_it_as_it_is_now) {
    Problems problems = {0};
    Pack pack = pack_load(path_data("levels").text, &problems);
    ck_assert_uint_gt(pack.count, 0);
    for (size_t i = 0; i < pack.count; i++) {
        ck_assert_msg(par_is_current(pack.levels[i].path),
                      "the par ghost of %s is missing or out of date: run "
                      "tools/record-pars build/waylay data/levels/*.wave",
                      path_basename(pack.levels[i].path));
    }
    pack_free(&pack);
    problems_free(&problems);
}
END_TEST

TEST(the_autopilot_plays_behind_the_logo_and_leaves_no_replay) {
    desk_open();
    canvas_destroy(desk_canvas);
    desk_canvas = canvas_create(320, 180);
    desk_frames(1);
    for (int frame = 0; frame < 200 && app->attract.play.sim->world.kills == 0; frame++) {
        desk_frame(0.1);
    }
    ck_assert_int_gt(app->attract.play.sim->world.kills, 0);
    ck_assert_int_gt(pixels_like(desk_canvas, (Rect){60, 80, 440, 120}, UI_WARNING, 60), 20);
    desk_close();
    ck_assert(!file_exists(path_user("replays").text));
}
END_TEST

TEST(the_manual_names_every_setting_and_action) {
    const char *manual = scratch_read("docs/players/playing.md", NULL);
    for (size_t i = 0; i < SETTING_COUNT; i++) {
        ck_assert_msg(strstr(manual, path_format("`%s`", SETTINGS[i].key).text),
                      "add `%s` to docs/players/playing.md", SETTINGS[i].key);
    }
    for (Action action = 0; action < ACTION_COUNT; action++) {
        ck_assert_msg(strstr(manual, path_format("`%s`", action_name(action)).text),
                      "add `%s` to docs/players/playing.md", action_name(action));
    }
}
END_TEST
