// Getting about the menus.
#include "app/desk.h"
#include "app/virtual_pad.h"
#include "core/memory.h"
#include "core/random.h"
#include "io/replay_file.h"
#include "support/scratch.h"
#include "support/test.h"

#include <string.h>

static void pause_with(Device device) {
    press((Key[]){KEY_ESCAPE, KEY_MOUSE_MIDDLE, KEY_PAD_START}[device]);
    ck_assert_int_eq(playing()->phase, PHASE_PAUSED);
}

static void visit(Device device, const char *label, const char *screen) {
    const char *from = stack_top_name(&app->stack);
    choose(device, label);
    ASSERT_SCREEN(screen);
    go_back(device);
    ASSERT_SCREEN(from);
}

static void choose_focused(Device device, const char *label) {
    ck_assert_str_eq(ui_focused_label(&app->ui), label);
    choose(device, label);
}

static void campaign_tour(Device device) {
    choose(device, "Levels");
    choose(device, "two.wave");
    ASSERT_SCREEN("levels");
    choose(device, "one.wave");
    ASSERT_SCREEN("briefing");
    choose(device, "Play");
    pause_with(device);
    visit(device, "Options", "options");
    choose(device, "Resume");
    desk_win();
    visit(device, "Watch", "viewer");
    choose(device, "Keep replay");
    if (device == DEVICE_KEYBOARD) {
        press(KEY_ENTER);
    } else {
        choose(device, "Keep");
    }
    ck_assert(toast_shown("Kept as"));
    choose(device, "Next level");
    desk_win();
    choose(device, "Continue");
    ASSERT_SCREEN("ending");
    go_back(device);
    choose(device, "Full run");
    choose(device, "Start the run");
    pause_with(device);
    choose(device, "Leave");
    go_back(device);
    go_back(device);
}

static void options_tour(Device device) {
    static const char *const firsts[] = {"Volume", "Aim with", "up 1", "Timer", "Colours"};
    choose(device, "Options");
    for (int page = 1; page < PAGE_COUNT; page++) {
        if (device == DEVICE_MOUSE) {
            click_at(vec(390 + 145 * (float)page, 48));
        } else {
            press(device == DEVICE_PAD ? KEY_PAD_RIGHT_BUMPER : KEY_E);
        }
        ck_assert_ptr_nonnull(ui_find(&app->ui, firsts[page - 1]));
    }
    choose(device, "Flashes");
    ck_assert(!app->settings.flashes);
    choose(device, "Reset page");
    choose(device, "Reset");
    ck_assert(app->settings.flashes);
    go_back(device);
}

TEST_LOOP(one_device_alone_reaches_every_screen, 3) {
    const Device device = (Device)_i;
    desk_start();
    if (device == DEVICE_PAD) {
        desk_open_window();
        pad_plug(1);
    }
    campaign_tour(device);
    options_tour(device);

    choose(device, "Heist");
    choose(device, "New seed");
    choose(device, "Play");
    pause_with(device);
    choose(device, "Save and leave");
    go_back(device);

    choose(device, "Replays");
    const UiWidget newest = app->ui.widgets[0];
    choose(device, newest.label);
    visit(device, "Watch", "viewer");
    go_back(device);
    choose(device, "Editor");
    ASSERT_SCREEN("editor");
    if (device == DEVICE_KEYBOARD) {
        hold(KEY_LEFT_CTRL, true);
        hold(KEY_LEFT_SYSTEM, true);
        press(KEY_W);
        hold(KEY_LEFT_CTRL, false);
        hold(KEY_LEFT_SYSTEM, false);
    } else if (device == DEVICE_MOUSE) {
        choose(device, "Leave");
    } else {
        go_back(device);
    }
    choose(device, "Quit");
    ck_assert_uint_eq(app->stack.count, 0);
    desk_close();
}
END_TEST

TEST_LOOP(after_a_win_the_title_still_offers_to_play, 2) {
    const Device device = _i ? DEVICE_PAD : DEVICE_KEYBOARD;
    desk_start();
    choose(device, "Start");
    desk_win();
    choose(device, "Leave");
    choose_focused(device, "Continue");
    desk_win();
    choose(device, "Leave");
    choose_focused(device, "Levels");
    desk_close();
}
END_TEST

static void mash(Key key, int taps) {
    for (int tap = 0; tap < taps; tap++) {
        press(key);
        desk_frame(0.1);
    }
}

TEST_LOOP(a_control_tapped_past_the_end_of_a_level_chooses_nothing, 4) {
    const Key key = (Key[]){KEY_SPACE, KEY_PAD_A, KEY_PAD_B, KEY_MOUSE_LEFT}[_i];
    desk_play(DRIVE_LEVEL);
    input_move_mouse(&app->input, vec(200, 594));
    hold(KEY_D, true);
    while (playing()->phase == PHASE_PLAYING) {
        mash(key, 1);
    }
    mash(key, 30);
    ck_assert(toast_shown("let go of"));
    ck_assert_int_eq(playing()->phase, PHASE_ENDED);
    ck_assert(rect_contains(ui_find(&app->ui, "Retry")->rect, app->input.mouse));

    // Nor does a key that is still down walk the focus.
    app->input.stroke = KEY_D;
    app->input.repeat = app->input.active = true;
    desk_frames(1);
    ck_assert_str_eq(ui_focused_label(&app->ui), "Retry");

    desk_frames(_i < 2 ? 95 : 40); // The first two are the dash, which must rest longer.
    press(key);
    ck_assert(!play_on_top(app) || playing()->phase == PHASE_PLAYING);
    desk_close();
}
END_TEST

TEST(a_tapped_dash_neither_ends_a_sudden_pause_nor_skips_the_ending) {
    desk_start();
    choose(DEVICE_PAD, "Start");
    mash(KEY_PAD_A, 2);
    app->input.pad_removed = app->input.active = true;
    mash(KEY_PAD_A, 10);
    ck_assert_int_eq(playing()->phase, PHASE_PAUSED);
    press(KEY_PAD_BACK);
    desk_win();
    choose(DEVICE_PAD, "Next level");
    desk_win();
    mash(KEY_PAD_A, 10);
    ASSERT_SCREEN("ending");
    desk_close();
}
END_TEST

// Its distance from the middle of the window.
static Vec first_widget_offset(int width, int height) {
    canvas_destroy(desk_canvas);
    desk_canvas = canvas_create(width, height);
    app->input.active = true;
    desk_frames(30);
    return vec_sub(rect_center(app->ui.widgets[0].rect), rect_center(canvas_bounds(desk_canvas)));
}

TEST_LOOP(a_menu_is_in_the_middle_of_a_window_of_any_shape, 3) {
    desk_start();
    choose(DEVICE_KEYBOARD, (const char *[]){"Levels", "Heist", "Options"}[_i]);
    const Vec wide = first_widget_offset(160, 90);
    ck_assert_float_lt(vec_distance(first_widget_offset(160, 120), wide), 1);
    ck_assert_float_lt(vec_distance(first_widget_offset(210, 90), wide), 1);
    desk_close();
}
END_TEST

static void assert_arrows_reach_all(void) {
    static const Key arrows[] = {KEY_PAD_UP, KEY_PAD_DOWN, KEY_PAD_LEFT, KEY_PAD_RIGHT};
    UiId reached[128] = {app->ui.focus};
    size_t count = 1;
    const Settings settings = app->settings;
    for (size_t from = 0; from < count; from++) {
        for (size_t i = 0; i < COUNT_OF(arrows); i++) {
            app->ui.focus = reached[from];
            hold(arrows[i], true);
            hold(arrows[i], false);
            desk_frames(1);
            app->settings = settings;
            size_t known = 0;
            while (known < count && reached[known] != app->ui.focus) {
                known++;
            }
            reached[known] = app->ui.focus;
            count += known == count;
        }
    }
    ck_assert_msg(count == app->ui.widget_count, "%s: %zu of %zu widgets",
                  stack_top_name(&app->stack), count, app->ui.widget_count);
}

TEST(a_pad_reaches_every_widget) {
    desk_start();
    assert_arrows_reach_all();
    choose(DEVICE_PAD, "Heist");
    assert_arrows_reach_all();
    go_back(DEVICE_PAD);
    choose(DEVICE_PAD, "Levels");
    assert_arrows_reach_all();
    choose(DEVICE_MOUSE, "one.wave");
    assert_arrows_reach_all();
    choose(DEVICE_MOUSE, "Play");
    pause_with(DEVICE_PAD);
    assert_arrows_reach_all();
    choose(DEVICE_MOUSE, "Options");
    for (int page = 0; page < PAGE_COUNT; page++) {
        assert_arrows_reach_all();
        press(KEY_PAD_RIGHT_BUMPER);
    }
    desk_close();
}
END_TEST

TEST(a_new_binding_swaps_with_its_rival_and_is_saved) {
    desk_start();
    choose(DEVICE_KEYBOARD, "Options");
    for (int page = 0; page < PAGE_BINDINGS; page++) {
        press(KEY_E);
    }
    choose(DEVICE_KEYBOARD, "up 1");
    press(KEY_S);
    choose(DEVICE_MOUSE, "up 3");
    press(KEY_Z);
    press(KEY_PAD_X);
    desk_close();

    desk_open();
    const Bindings *bindings = &app->settings.bindings;
    ck_assert_int_eq(bindings->keys[ACTION_DOWN][SLOT_KEY], KEY_W);
    ck_assert_int_eq(bindings->keys[ACTION_UP][SLOT_PAD], KEY_PAD_X);
    const Play *play = desk_play(DRIVE_LEVEL);
    hold(KEY_S, true);
    desk_frames(1);
    ck_assert_int_eq(play->controls[0].move_y, -MOVE_FULL);
    desk_close();
}
END_TEST

static void drop(Path path) {
    app->input.dropped = path;
    app->input.active = true;
    desk_frames(3);
}

TEST(a_dropped_file_opens_or_says_why_not) {
    desk_start();
    drop(scratch_write("level.wave", DRIVE_LEVEL));
    desk_win();
    drop(playing()->session.recording);
    ASSERT_SCREEN("viewer");
    drop(scratch_write("broken.wave", "sise 40 22\n"));
    ASSERT_SCREEN("alert");
    choose(DEVICE_MOUSE, "OK");
    go_back(DEVICE_KEYBOARD);
    ASSERT_SCREEN("title");
    desk_close();
}
END_TEST

TEST(a_file_dropped_while_a_replay_is_being_named_shuts_the_dialog) {
    const Path recording = desk_win_and_keep();
    drop(recording);
    go_back(DEVICE_KEYBOARD);
    ASSERT_SCREEN("replays");
    ck_assert_ptr_nonnull(ui_find(&app->ui, path_basename(recording.text)));
    desk_close();
}
END_TEST

TEST(a_users_pack_appears_in_the_menu) {
    scratch_write("home/levels/night/pack.txt", "name Night shift\n");
    scratch_write("home/levels/night/docks.wave", DRIVE_LEVEL);
    desk_start();
    choose(DEVICE_KEYBOARD, "Levels");
    press(KEY_E);
    choose(DEVICE_KEYBOARD, "docks.wave");
    choose(DEVICE_KEYBOARD, "Edit");
    ASSERT_SCREEN("editor");
    app_go(app, transition_to(TO_BACK));
    desk_frames(3);
    choose(DEVICE_KEYBOARD, "Play");
    desk_win();
    ck_assert(progress_won(&app->progress, "user/night/docks.wave"));
    desk_close();
}
END_TEST

static void monkey_act(Random *random) {
    static const Key usual[] = {
        KEY_UP,    KEY_DOWN,   KEY_DOWN,       KEY_LEFT,       KEY_RIGHT,     KEY_ENTER,
        KEY_ENTER, KEY_TAB,    KEY_ESCAPE,     KEY_E,          KEY_PAD_A,     KEY_PAD_B,
        KEY_GRAVE, KEY_PAD_UP, KEY_MOUSE_LEFT, KEY_MOUSE_LEFT, KEY_PAD_START, KEY_PAD_DOWN};
    static const Key rare[] = {KEY_R,      KEY_T,      KEY_G,           KEY_F5,   KEY_F9,
                               KEY_F3,     KEY_N,      KEY_HOME,        KEY_END,  KEY_COMMA,
                               KEY_PERIOD, KEY_DELETE, KEY_MOUSE_RIGHT, KEY_SPACE};
    static const char *const texts[] = {"é", "%s%n", "bot", "7", "../", "spawn tank", "level two"};
    Input *input = &app->input;
    const int32_t kind = random_below(random, 20);
    Key key = usual[random_below(random, (int32_t)COUNT_OF(usual))];
    if (kind == 0) {
        const float x = random_range(random, -20, 1300);
        input_move_mouse(input, vec(x, random_range(random, -20, 740)));
    } else if (kind == 1 && app->ui.widget_count > 0) {
        const int32_t widget = random_below(random, (int32_t)app->ui.widget_count);
        input_move_mouse(input, rect_center(app->ui.widgets[widget].rect));
    } else if (kind == 2) {
        input_type(input, texts[random_below(random, (int32_t)COUNT_OF(texts))]);
        input->wheel.y = random_range(random, -3, 3);
    } else if (kind == 3) {
        key = (Key)random_below(random, KEY_COUNT);
    } else if (kind < 7) {
        key = rare[random_below(random, (int32_t)COUNT_OF(rare))];
    }
    if (kind > 2) {
        hold(key, true);
        hold(key, !key_is_modifier(key) && random_below(random, 8) == 0);
    }
}

TEST(ten_thousand_random_inputs_break_nothing) {
    static const char *const screens[] = {"title",   "levels", "briefing", "heist",  "replays",
                                          "options", "play",   "viewer",   "history"};
    int visits[COUNT_OF(screens)] = {0};
    Random random = random_stream(1, 0);
    desk_start();
    screen_play_level(app, path_data("levels/one.wave").text, chosen_options(app));
    desk_win();
    const Path win = scratch_path("win.wlr");
    Problems problems = {0};
    ck_assert(replay_save(playing()->session.run->replay, win.text, &problems));
    choose(DEVICE_MOUSE, "Leave");
    canvas_destroy(desk_canvas);
    desk_canvas = canvas_create(32, 18);
    for (int input = 0; input < 10000; input++) {
        monkey_act(&random);
        desk_frame(0.05);
        // No server of this test's listens for the link, and the editor has tests of its own.
        app->settings.livesplit = false;
        if (strcmp(stack_top_name(&app->stack), "editor") == 0 ||
            (input % 250 == 0 && app->has_run)) {
            while (app->stack.count > 1) {
                app_go(app, transition_to(TO_BACK));
            }
        }
        if (app->stack.count == 0) {
            app_go(app, transition_to(TO_TITLE));
        }
        // Chance alone seldom leads this deep.
        if (input % 2000 == 1) {
            screen_watch(app, win.text);
        } else if (input % 2000 == 1001) {
            app_go(app, transition_to_path(TO_HISTORY, path_data("levels/one.wave").text));
        }
        for (size_t i = 0; i < COUNT_OF(screens); i++) {
            visits[i] += strcmp(stack_top_name(&app->stack), screens[i]) == 0;
        }
    }
    const Settings settings = app->settings;
    desk_close();
    for (size_t i = 0; i < COUNT_OF(screens); i++) {
        ck_assert_msg(visits[i] > 0, "it never saw the %s screen", screens[i]);
    }
    const Settings saved = settings_load(&problems, NULL);
    ck_assert_uint_eq(problems.count, 0);
    ck_assert_mem_eq(&saved, &settings, sizeof saved);
    replay_free(newest_replay());
}
END_TEST
