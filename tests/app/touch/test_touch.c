#include "app/touch/phone.h"
#include "support/scratch.h"
#include "support/test.h"

#include <SDL.h>

static const char TOOLS_LEVEL[] =
    "size 40 22\nplayer 640,400\ngoal none\nset player.hook on\nset player.trap mine\n"
    "set player.traps 3\nset player.call on\nset player.portals on\n"
    "path road 0,360 640,360 1280,360\nwave delay=60\n  spawn drone path=road count=5\n";

static const Vec LEFT = {150, 280}, RIGHT = {660, 280};

static void phone_play(const char *level) {
    desk_play(level);
    phone_open(844, 390);
}

static const Player *player(void) {
    return &playing_sim()->world.players[0];
}

static Controls last_controls(void) {
    return playing()->controls[0];
}

TEST(two_thumbs_win_a_level_and_the_replay_verifies) {
    phone_play(DRIVE_LEVEL);
    finger_land(0, LEFT);
    finger_move(0, vec_add(LEFT, vec(200, 0)));
    finger_land(1, RIGHT);
    finger_move(1, vec_add(RIGHT, vec(0, 16)));
    desk_frames(2);
    ck_assert_int_eq(last_controls().move_x, MOVE_FULL);
    ck_assert_int_eq(last_controls().aim, AIM_STEPS / 4);
    ck_assert_msg(last_controls().buttons == 0, "a short push must only aim");
    finger_move(1, vec_add(RIGHT, vec(0, 40)));
    desk_frames(2);
    ck_assert_int_eq(last_controls().buttons, BUTTON_FIRE);
    for (int frame = 0; frame < 40; frame++) {
        desk_frame(0.1);
    }
    // Thumbs that are still down from play choose nothing as they lift.
    finger_lift(0);
    finger_lift(1);
    desk_frames(3);
    ck_assert_int_eq(playing_sim()->world.result, RESULT_WON);
    Replay *replay = newest_replay();
    ck_assert_uint_eq(replay->assists, 0);
    replay_free(replay);
    ck_assert_float_ge(phone_widget("Watch").h, 43.5f);
    tap(rect_center(phone_widget("Watch")));
    desk_frames(2);
    ck_assert_float_ge(phone_widget("Back").h, 43);
    tap(rect_center(phone_widget("Back")));
    ASSERT_SCREEN("play");
    desk_close();
}

TEST(a_tap_keeps_the_hook_while_the_same_thumb_does_other_things) {
    phone_play(TOOLS_LEVEL);
    tap(phone_button(ACTION_CALL));
    ck_assert_int_eq(playing_sim()->world.waves_alive, 1);
    tap(phone_button(ACTION_HOOK));
    finger_land(0, LEFT);
    finger_move(0, vec_add(LEFT, vec(0, 44)));
    tap(phone_button(ACTION_TRAP));
    ck_assert_int_eq(player()->traps, 2);
    ck_assert_int_eq(player()->tow.type, TOW_WAYPOINT);
    // The tap that lets go must not take hold again, however long it lasts.
    finger_land(1, phone_button(ACTION_HOOK));
    desk_frames(5);
    ck_assert_int_eq(player()->tow.type, TOW_NOTHING);
    desk_close();
}

TEST(a_tool_aims_as_it_is_dragged_and_acts_as_it_is_let_go) {
    static const struct {
        Action action;
        uint16_t button;
    } tools[] = {{ACTION_TRAP, BUTTON_TRAP},
                 {ACTION_MISSILE, BUTTON_MISSILE},
                 {ACTION_BLUE, BUTTON_BLUE},
                 {ACTION_ORANGE, BUTTON_ORANGE}};
    phone_play(TOOLS_LEVEL);
    for (size_t i = 0; i < sizeof tools / sizeof *tools; i++) {
        const Vec button = phone_button(tools[i].action);
        for (int cancels = 0; cancels <= 1; cancels++) {
            finger_land(1, button);
            finger_move(1, vec_add(button, vec(-50, 0)));
            desk_frames(1);
            ck_assert_int_eq(last_controls().buttons, 0);
            finger_move(1, vec_add(button, vec(cancels ? 0 : -50, 0)));
            finger_lift(1);
            desk_frames(1);
            ck_assert_int_eq(last_controls().buttons, cancels ? 0 : tools[i].button);
            ck_assert_int_eq(last_controls().aim, AIM_STEPS / 2);
        }
    }
    desk_close();
}

static const int SCREENS[][2] = {{844, 390}, {667, 375}, {568, 320}, {1024, 768}};

TEST_LOOP(every_button_fits_under_the_hud_and_none_overlaps, 4) {
    desk_play(TOOLS_LEVEL);
    phone_open(SCREENS[_i][0], SCREENS[_i][1]);
    const TouchControls *touch = &playing()->seats[0].touch;
    const float half = 22 * touch->point;
    ck_assert_int_eq(touch->button_count, MAX_TOUCH_BUTTONS);
    ck_assert_float_ge(touch->area.y, view_hud_height(playing()->session.presenter.view));
    for (int i = 0; i < touch->button_count; i++) {
        ck_assert(rect_contains(rect_inset(touch->area, half), touch->buttons[i].center));
        for (int other = 0; other < i; other++) {
            ck_assert_float_ge(vec_distance(touch->buttons[i].center, touch->buttons[other].center),
                               2 * half);
        }
    }
    desk_close();
}

TEST(only_what_the_level_gives_has_a_button) {
    phone_play("goal none\nset player.missiles 0\nset player.dash off\nset player.portals off\n");
    ck_assert_int_eq(playing()->seats[0].touch.button_count, 1);
    tap(phone_button(ACTION_PAUSE));
    ck_assert_int_eq(playing()->phase, PHASE_PAUSED);
    tap_on("Resume");
    ck_assert_int_eq(playing()->phase, PHASE_PLAYING);
    desk_close();
}

TEST(the_mouse_that_sdl_makes_of_a_finger_does_not_fire) {
    phone_play(TOOLS_LEVEL);
    SDL_Event event = {.button = {.type = SDL_MOUSEBUTTONDOWN,
                                  .which = SDL_TOUCH_MOUSEID,
                                  .button = SDL_BUTTON_LEFT,
                                  .state = SDL_PRESSED}};
    SDL_PushEvent(&event);
    desk_frames(2);
    ck_assert_int_eq(last_controls().buttons, 0);
    desk_close();
}

TEST(turning_the_phone_upright_pauses_and_asks) {
    phone_play(TOOLS_LEVEL);
    phone_open(390, 844);
    ck_assert_int_eq(playing()->phase, PHASE_PAUSED);
    tap_on("Stay upright");
    ck_assert_float_ge(phone_widget("Resume").h, 20);
    tap_on("Resume");
    ck_assert_int_eq(playing()->phase, PHASE_PLAYING);
    desk_close();
}

TEST(a_drag_scrolls_and_changes_nothing_but_a_slider_that_it_follows) {
    desk_start();
    phone_open(844, 390);
    tap_on("Options");
    const Settings before = app->settings;
    const Rect row = phone_widget("Vertical sync");
    swipe(rect_center(row), vec_add(rect_center(row), vec(6, -60)));
    ck_assert_float_eq_tol(phone_widget("Vertical sync").y, row.y - 60, 2);
    ck_assert_mem_eq(&app->settings, &before, sizeof before);
    swipe(vec(200, 100), vec(200, 300));
    // A tap in the gap between two rows goes to the nearer.
    tap(vec(row.x + 50, row.y - 2));
    ck_assert_int_ne(app->settings.vsync, before.vsync);
    tap(vec(340, 35));
    const Vec end = rect_right(phone_widget("Volume"));
    swipe(vec(end.x - 80, end.y), vec(end.x - 300, end.y));
    ck_assert_int_le(app->settings.volume, 5);
    desk_close();
}

TEST(a_long_list_scrolls_to_its_end_and_back_is_never_covered) {
    for (int i = 0; i < 60; i++) {
        scratch_write(path_format("home/replays/run%02d.wlr", i).text, "");
    }
    desk_start();
    library_scan(&app->library, INFINITY);
    phone_open(844, 390);
    tap_on("Replays");
    swipe(vec(400, 300), vec(400, 250));
    tap(vec(50, 370));
    ASSERT_SCREEN("title");
    tap_on("Replays");
    const char *last = app->library.entries[0].name;
    for (int i = 0; i < 10; i++) {
        swipe(vec(400, 280), vec(400, 20));
    }
    ck_assert_float_lt(phone_widget(last).y, 330);
    desk_close();
}

static const Destination PAGES[] = {TO_LEVELS,  TO_BRIEFING, TO_HEIST,   TO_REPLAYS,
                                    TO_OPTIONS, TO_HANGAR,   TO_HISTORY, TO_RIVALS};

TEST_LOOP(each_page_fits_a_phones_width_and_has_a_way_back, sizeof PAGES / sizeof *PAGES) {
    desk_start();
    phone_open(844, 390);
    app_go(app, transition_to_path(PAGES[_i], path_data("levels/one.wave").text));
    desk_frames(2);
    for (size_t i = 0; i < app->ui.widget_count; i++) {
        const Rect rect = phone_widget(app->ui.widgets[i].label);
        ck_assert_msg(rect.x >= 0 && rect.x + rect.w <= 844 && rect.h >= 32, "'%s' on %s",
                      app->ui.widgets[i].label, stack_top_name(&app->stack));
    }
    tap(vec(50, 370));
    ASSERT_SCREEN("title");
    desk_close();
}
