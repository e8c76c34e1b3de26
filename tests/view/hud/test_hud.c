#include "view/hud/parts.h"
#include "view/stage.h"

#define FIELD "size 40 22\nplayer 200,300\n"

static const ViewFrame PLAIN = {.fraction = 1};
static const Rect HULL = {16, 24, 142, 12};
static const Rect TIMER = {580, 4, 120, 38};
static const Rect BOTTOM = {200, 630, 880, 90};

TEST(the_hull_gauge_follows_health) {
    Game *game = game_start(FIELD);
    View *view = view_create(game->sim, NULL);
    const Color cyan = palette_get(PALETTE_STANDARD)->yours;
    const int full = view_count(view, HULL, cyan);
    ck_assert_int_gt(full, 1000);
    game->sim->actors[0].health = 50;
    ck_assert_int_lt(abs(view_count(view, HULL, cyan) - full / 2), 30);
    game->sim->actors[0].health = 1;
    ck_assert_int_eq(view_count(view, HULL, cyan), 0);
    ck_assert_int_gt(view_count(view, HULL, color_hex(0xff70a0)), 5);
    view_free(view);
}
END_TEST

TEST(the_timer_can_be_hidden_and_the_difference_has_a_colour) {
    Game *game = game_start(FIELD);
    View *view = view_create(game->sim, NULL);
    const Palette *palette = palette_get(PALETTE_STANDARD);
    for (int behind = 0; behind < 2; behind++) {
        Canvas *canvas =
            view_frame(view, (ViewFrame){.has_difference = true, .difference = behind ? 30 : -30});
        ck_assert_int_gt(pixels_like(canvas, (Rect){700, 4, 70, 38},
                                     behind ? palette->hurts : palette->pickup, 30),
                         30);
        canvas_destroy(canvas);
    }
    ck_assert_int_gt(view_count(view, TIMER, COLOR_WHITE), 300);
    view_set_options(view, (ViewOptions){.no_timer = true});
    ck_assert_int_eq(view_count(view, TIMER, COLOR_WHITE), 0);
    view_free(view);
}
END_TEST

TEST(a_boss_has_a_bar_as_long_as_its_health) {
    Game *game = game_start(FIELD "place drone at=900,500 boss=on health=1000\n");
    View *view = view_create(game->sim, NULL);
    view_play(view, game, 70, (Controls){0});
    const Color pink = palette_get(PALETTE_STANDARD)->hurts;
    const Rect row = {0, 77, 1280, 1};
    ck_assert_int_eq(view_count(view, row, pink), 520);
    game->sim->actors[1].health = 250;
    ck_assert_int_eq(view_count(view, row, pink), 130);
    view_free(view);
}
END_TEST

TEST(a_message_shows_for_a_while) {
    Game *game = game_start(FIELD);
    View *view = view_create(game->sim, NULL);
    ck_assert_int_eq(view_count(view, BOTTOM, COLOR_WHITE), 0);
    view_play(view, game, 1, (Controls){.buttons = BUTTON_HOMING});
    view_play(view, game, 60, (Controls){0});
    ck_assert_int_gt(view_count(view, (Rect){200, 660, 880, 50}, COLOR_WHITE), 300);
    view_play(view, game, 200, (Controls){0});
    ck_assert_int_eq(view_count(view, (Rect){200, 660, 880, 50}, COLOR_WHITE), 0);
    view_free(view);
}
END_TEST

TEST(a_hint_names_the_players_own_keys) {
    Game *game = game_start(FIELD "hint Press {DASH} to dash.\n");
    View *view = view_create(game->sim, NULL);
    const ViewFrame usual = {.fraction = 1,
                             .key_names = {[HINT_DASH] = "Space", [HINT_FIRE] = "X"}};
    const ViewFrame rebound = {.fraction = 1, .key_names = {[HINT_DASH] = "Shift"}};
    ck_assert_int_eq(frames_differ(view_frame(view, PLAIN), view_frame(view, usual), SCREEN), 0);
    ck_assert_int_gt(frames_differ(view_frame(view, PLAIN), view_frame(view, rebound), BOTTOM),
                     100);
    view_free(view);
}
END_TEST

TEST_LOOP(a_hint_comes_back_for_a_stuck_player_but_not_in_a_boss_fight, 2) {
    static const char *const LEVELS[] = {
        FIELD "wave\nhint Press {dash}.\nspawn target from=900,200\n",
        FIELD "wave\nhint Press {dash}.\nspawn target from=900,200 boss=on\n"};
    Game *game = game_start(LEVELS[_i]);
    View *view = view_create(game->sim, NULL);
    view_play(view, game, 30 * TICKS_PER_SECOND, (Controls){0});
    const ViewFrame rebound = {.fraction = 1, .key_names = {[HINT_DASH] = "Shift"}};
    const int hint = frames_differ(view_frame(view, PLAIN), view_frame(view, rebound), BOTTOM);
    ck_assert_int_eq(hint > 0, _i == 0);
    view_free(view);
}
END_TEST

TEST(a_long_or_odd_hint_stays_within_its_panel) {
    const char *names[HINT_KEY_COUNT] = {0};
    Hint hint = {"{ {nothing} {move {aim}{fire} and a great many more words, which have to wrap {",
                 names, 1, 300};
    const Vec wrapped = hint_size(&hint);
    ck_assert_float_le(wrapped.x, 300);
    hint.max_width = 2000;
    ck_assert_float_gt(wrapped.y, 2 * hint_size(&hint).y);
}
END_TEST

TEST(dropped_waypoints_and_the_debug_overlay_show) {
    Game *game = game_start(FIELD "place tank at=900,400\n");
    View *view = view_create(game->sim, NULL);
    game_command(game, "waypoint");
    view_play(view, game, 40, (Controls){.move_y = MOVE_FULL});
    ck_assert_int_gt(view_count(view, view_around(view, vec(200, 300), 26),
                                palette_get(PALETTE_STANDARD)->yours),
                     40);
    Canvas *plain = view_frame(view, PLAIN);
    view_set_options(view, (ViewOptions){.debug = true});
    ck_assert_int_gt(frames_differ(plain, view_frame(view, PLAIN), (Rect){400, 200, 100, 100}),
                     9000);
    view_free(view);
}
END_TEST
