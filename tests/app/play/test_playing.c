// Time and controls, from a frame's input to a tick.
#include "app/desk.h"
#include "app/loop.h"
#include "core/memory.h"
#include "core/trig.h"
#include "platform/os/files.h"
#include "support/run.h"
#include "support/runs.h"
#include "support/scratch.h"
#include "support/server.h"
#include "support/test.h"

#include <string.h>

// Keys change on even ticks, where frames of every rate end.
static uint64_t routine_play(double frame_seconds) {
    static const Key keys[] = {KEY_D, KEY_I, KEY_C, KEY_W, KEY_SPACE, KEY_Q, KEY_J, KEY_E, KEY_H};
    desk_run_to_tick(10, 1.0 / 60);
    for (int32_t i = 0; i < 2 * (int32_t)COUNT_OF(keys); i++) {
        const Key key = keys[(size_t)i % COUNT_OF(keys)];
        hold(key, !input_held(&app->input, key));
        desk_run_to_tick(20 + 10 * i, frame_seconds);
    }
    ck_assert_int_eq(playing_sim()->world.tick, 190);
    return sim_hash(playing_sim());
}

static void battle_start(void) {
    desk_start();
    app->settings.aim = AIM_KEYS;
    desk_play(BATTLE_LEVEL);
}

TEST(the_same_controls_give_one_hash_at_any_frame_rate) {
    battle_start();
    const uint64_t hash = routine_play(1.0 / 60);
    desk_play(BATTLE_LEVEL);
    ck_assert_uint_eq(routine_play(1.0 / 30), hash);
    desk_play(BATTLE_LEVEL);
    ck_assert_uint_eq(routine_play(1.0 / 144), hash);
    desk_play(BATTLE_LEVEL);
    desk_run_to_tick(190, 1.0 / 60);
    ck_assert_uint_ne(sim_hash(playing_sim()), hash);
    desk_close();
}
END_TEST

TEST_LOOP(a_second_is_sixty_ticks_at_any_frame_rate, 4) {
    const int rate = (int[]){24, 30, 60, 144}[_i];
    desk_play(DRIVE_LEVEL);
    desk_run_to_tick(10, 1.0 / 60);
    for (int frame = 0; frame < rate; frame++) {
        desk_frame(1.0 / rate);
    }
    ck_assert_int_eq(playing_sim()->world.tick, 70);
    desk_close();
}
END_TEST

TEST(a_stall_is_not_raced_through) {
    desk_play(DRIVE_LEVEL);
    desk_run_to_tick(10, 1.0 / 60);
    desk_frame(2);
    ck_assert_int_eq(playing_sim()->world.tick, 16);
    desk_frames(1);
    ck_assert_int_eq(playing_sim()->world.tick, 17);
    desk_close();
}
END_TEST

TEST(a_slow_restart_costs_no_ticks) {
    desk_play(DRIVE_LEVEL);
    desk_run_to_tick(10, 1.0 / 60);
    hold(KEY_R, true);
    desk_frames(1);
    desk_frame(0.5);
    ck_assert_int_eq(playing_sim()->world.tick, 2);
    desk_close();
}
END_TEST

TEST(a_tap_between_two_ticks_is_one_shot) {
    desk_play(DRIVE_LEVEL);
    hold(KEY_MOUSE_LEFT, true);
    hold(KEY_MOUSE_LEFT, false);
    desk_frame(0.001);
    desk_frame(0.001);
    ck_assert_int_eq(playing_sim()->world.tick, 1);
    const Id before = playing_sim()->world.last_id;
    desk_frames(60);
    ck_assert_uint_eq(playing_sim()->world.last_id, before + 1);
    desk_close();
}
END_TEST

TEST(a_key_acts_in_the_frame_that_reads_it) {
    desk_play(DRIVE_LEVEL);
    hold(KEY_D, true);
    desk_frames(1);
    ck_assert_float_gt(playing_sim()->world.players[0].position.x, 100);
    desk_close();
}
END_TEST

TEST_LOOP(the_gun_points_at_the_cursor_at_every_size_and_ratio, 4) {
    static const int sizes[][2] = {{320, 180}, {200, 150}, {430, 180}, {120, 200}};
    desk_play("size 100 60\nplayer 1500,900\ngoal none\n");
    canvas_destroy(desk_canvas);
    desk_canvas = canvas_create(sizes[_i][0], sizes[_i][1]);
    for (int angle = 10; angle < 360; angle += 70) {
        const Vec target = vec_step(vec(1500, 900), vec_from_angle((float)angle), 200);
        // The camera leans towards the aim, so the hand follows the target.
        for (int frame = 0; frame < 3; frame++) {
            const Camera camera =
                view_camera(playing()->session.presenter.view, canvas_bounds(desk_canvas), 1);
            input_move_mouse(&app->input, camera_to_canvas(&camera, target));
            desk_frames(1);
        }
        ck_assert_float_eq_tol(angle_between(controls_aim(playing()->controls[0]), (float)angle), 0,
                               0.3f);
    }
    desk_close();
}
END_TEST

TEST(the_click_that_resumes_does_not_fire) {
    desk_play(DRIVE_LEVEL);
    press(KEY_ESCAPE);
    const Id before = playing_sim()->world.last_id;
    choose(DEVICE_MOUSE, "Resume");
    desk_frames(5);
    ck_assert_int_eq(playing()->phase, PHASE_PLAYING);
    ck_assert_uint_eq(playing_sim()->world.last_id, before);
    desk_close();
}
END_TEST

TEST(losing_the_focus_pauses_and_a_paused_game_draws_nothing) {
    desk_play(BATTLE_LEVEL);
    app->input.focus_lost = app->input.active = true;
    desk_frames(60);
    ck_assert_int_eq(playing()->phase, PHASE_PAUSED);
    ck_assert_int_eq(playing_sim()->world.tick, 1);
    ck_assert(!desk_frame(0.1));
    // As when the window is uncovered, or its textures are lost.
    app->input.active = true;
    ck_assert(desk_frame(0.1));
    desk_close();
}
END_TEST

TEST(pauses_menus_and_the_console_leave_a_run_that_verifies) {
    battle_start();
    hold(KEY_I, true);
    desk_frames(70);
    press(KEY_ESCAPE);
    choose(DEVICE_KEYBOARD, "Options");
    go_back(DEVICE_KEYBOARD);
    press(KEY_ESCAPE);
    desk_frames(30);
    app->input.focus_lost = app->input.active = true;
    desk_frames(5);
    press(KEY_P);
    desk_frames(30);
    press(KEY_GRAVE);
    type_line("help");
    press(KEY_GRAVE);
    desk_frames(30);
    const uint64_t hash = sim_hash(playing_sim());
    desk_close();

    Replay *replay = newest_replay();
    ck_assert_uint_eq(replay->stages[0].hash, hash);
    ck_assert_uint_eq(replay->stages[0].pause_count, 3);
    ck_assert_uint_eq(replay->assists, 0);
    replay_free(replay);
}
END_TEST

TEST(no_option_of_display_or_sound_changes_a_run) {
    battle_start();
    const uint64_t hash = routine_play(1.0 / 30);
    TestServer *server = test_server_open();
    const Settings usual = app->settings;
    for (size_t i = 0; i < SETTING_COUNT; i++) {
        const Setting *setting = &SETTINGS[i];
        int *field = setting_field(&app->settings, setting);
        if (setting->type == SETTING_PERCENT) {
            *field = 50;
        } else if (setting->page != PAGE_NONE) {
            *field = setting->type == SETTING_CHOICE ? setting_choice_count(setting) - 1 : !*field;
        }
    }
    // These are controls, not looks.
    app->settings.aim = usual.aim;
    app->settings.auto_fire = app->settings.aim_assist = false;
    app->settings.game_speed = 100;
    app->settings.livesplit_port = test_server_port(server);
    app->settings.ghost = GHOST_BEST;
    app->frame_budget = 1e-9f;
    Presenter *presenter = &desk_play(BATTLE_LEVEL)->session.presenter;
    ck_assert_ptr_nonnull(playing_ghost());
    presenter->debug = true;
    ck_assert_uint_eq(routine_play(1.0 / 30), hash);
    presenter->debug = false;
    press(KEY_R);
    while (!strstr(test_server_received(server), "setgametime")) {
        desk_frames(1);
    }
    assert_contains(test_server_received(server), "starttimer");
    desk_close();
    test_server_close(server);
}
END_TEST

TEST(a_restart_equals_a_cold_start_also_after_another_level) {
    battle_start();
    const uint64_t hash = routine_play(1.0 / 30);
    press(KEY_R);
    ck_assert_uint_eq(routine_play(1.0 / 30), hash);
    desk_play(DRIVE_LEVEL);
    desk_win();
    desk_play(BATTLE_LEVEL);
    ck_assert_uint_eq(routine_play(1.0 / 30), hash);
    desk_close();
}
END_TEST

TEST(closing_the_window_keeps_the_run) {
    desk_play(BATTLE_LEVEL);
    desk_run_to_tick(25, 1.0 / 60);
    app->input.quit = true;
    desk_frames(1);
    ck_assert_uint_eq(app->stack.count, 0);
    Replay *replay = newest_replay();
    ck_assert_int_eq(replay->stages[0].ticks, 25);
    ck_assert(!replay->interrupted);
    replay_free(replay);
    desk_close();
}
END_TEST

TEST(a_run_that_cannot_be_saved_says_so_and_plays_on) {
    scratch_write("home/replays", "a file in the folder's place");
    desk_play(DRIVE_LEVEL);
    desk_frames(2);
    ck_assert(toast_shown("not being saved"));
    desk_win();
    ck_assert_ptr_null(ui_find(&app->ui, "Watch"));
    desk_close();
}
END_TEST

TEST(two_players_share_a_keyboard_until_a_pad_comes) {
    desk_start();
    app->settings.co_op = true;
    const Play *play = desk_play(BATTLE_LEVEL);
    hold(KEY_A, true);
    hold(KEY_UP, true);
    hold(KEY_PERIOD, true);
    desk_frames(5);
    ck_assert(play->controls[0].move_x == -MOVE_FULL && play->controls[0].move_y == 0);
    ck_assert(play->controls[1].move_x == 0 && play->controls[1].move_y == -MOVE_FULL);
    ck_assert(play->controls[0].buttons == 0 && play->controls[1].buttons == BUTTON_FIRE);

    app->input.pads[0] = (Pad){.connected = true, .left = {1, 0}, .right = {0, 1}};
    desk_frames(5);
    ck_assert_int_eq(play->controls[0].move_y, -MOVE_FULL);
    ck_assert_int_eq(play->controls[1].move_x, MOVE_FULL);
    ck_assert_float_eq_tol(controls_aim(play->controls[1]), 90, 0.3f);
    desk_close();
    Replay *replay = newest_replay();
    ck_assert_int_eq(replay->options.players, 2);
    replay_free(replay);
}
END_TEST

TEST(a_sticks_dead_zone_is_round) {
    const Play *play = desk_play(DRIVE_LEVEL);
    app->input.pads[0] = (Pad){.connected = true, .left = {0.13f, 0.13f}};
    desk_frames(1);
    ck_assert(play->controls[0].move_x == 0 && play->controls[0].move_y == 0);
    app->input.pads[0].left = vec(0.19f, 0.19f);
    desk_frames(1);
    ck_assert(play->controls[0].move_x > 0 && play->controls[0].move_y > 0);
    desk_close();
}
END_TEST

TEST(each_easing_option_acts_and_marks_the_run) {
    desk_start();
    app->settings.auto_fire = app->settings.aim_assist = true;
    app->settings.game_speed = 50;
    app->settings.aim = AIM_KEYS;
    const Play *play = desk_play("size 40 22\nplayer 600,600\ngoal none\n"
                                 "place target at=660,300 health=9999\n");
    desk_frames(20);
    ck_assert_int_eq(playing_sim()->world.tick, 11);
    ck_assert_uint_eq(play->controls[0].buttons, BUTTON_FIRE);
    ck_assert_float_eq_tol(controls_aim(play->controls[0]), 281.3f, 0.3f);
    ck_assert_uint_eq(play->session.run->replay->assists, ASSISTS_FROM_OPTIONS);
    desk_close();
}
END_TEST

TEST(with_no_sound_card_it_plays) {
    desk_install_campaign();
    os_set_variable("SDL_VIDEODRIVER", "dummy");
    os_set_variable("SDL_AUDIODRIVER", "no-such-driver");
    Loop loop;
    app = app_create(stderr);
    app->settings.renderer = RENDERER_SOFTWARE;
    screen_play_level(app, scratch_write("level.wave", DRIVE_LEVEL).text, chosen_options(app));
    ck_assert(loop_open(&loop, app, NULL));
    while (playing_sim()->world.tick < 3) {
        os_sleep(loop_frame(&loop));
    }
    ck_assert_ptr_null(app->audio);
    loop_close(&loop);
}
END_TEST

#ifdef __linux__
TEST(with_no_display_it_names_the_commands_that_need_none) {
    os_set_variable("SDL_VIDEODRIVER", NULL);
    os_set_variable("DISPLAY", NULL);
    os_set_variable("WAYLAND_DISPLAY", NULL);
    // With this set and no Wayland socket in it, SDL falls back to its offscreen driver.
    os_set_variable("XDG_RUNTIME_DIR", scratch_path("").text);
    if (file_exists("/dev/dri")) {
        // At a console with a GPU, SDL would take the screen itself.
        os_set_variable("SDL_VIDEODRIVER", "x11");
    }
    const RunResult result = RUN_WAYLAY("play", scratch_write("level.wave", DRIVE_LEVEL).text);
    ck_assert_int_eq(result.status, 1);
    assert_contains(result.err, "no display");
    assert_contains(result.err, "check, sim, shot");
    ck_assert(!file_exists(scratch_path("home/replays").text));
}
END_TEST
#endif

TEST(everything_saves_under_a_greek_name) {
    os_set_variable("WAYLAY_HOME", scratch_path("Χρήστης Ένα/Waylay").text);
    desk_start();
    app->settings.volume = 35;
    choose(DEVICE_KEYBOARD, "Start");
    desk_win();
    desk_close();

    desk_open();
    ck_assert_int_eq(app->settings.volume, 35);
    ck_assert(progress_won(&app->progress, "campaign/one.wave"));
    replay_free(newest_replay());
    ck_assert(file_exists(scratch_path("Χρήστης Ένα/Waylay/settings.txt").text));
    desk_close();
}
END_TEST
