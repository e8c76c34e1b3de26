// Hook, trap and call, from the keys to the rules and the results.
#include "app/desk.h"
#include "app/play/results.h"
#include "core/memory.h"
#include "support/runs.h"
#include "support/scratch.h"
#include "support/test.h"

static const char level[] = "size 40 22\nplayer 640,400\nset player.health 100000\n"
                            "set player.hook on\nset player.traps 4\nset player.call on\n"
                            "path road 0,340 640,340 1280,340\n"
                            "wave delay=30\n  spawn drone path=road count=8 every=0.3\n";

static bool towing(int seat) {
    return playing_sim()->world.players[seat].tow.type == TOW_WAYPOINT;
}

// Down and up between two ticks.
static void flick(Key key) {
    hold(key, true);
    hold(key, false);
    desk_frame(0.001);
    desk_frames(1);
}

TEST_LOOP(each_device_hooks_traps_and_calls_even_with_a_tap_shorter_than_a_tick, 4) {
    static const Key keys[][3] = {{KEY_LEFT_SHIFT, KEY_V, KEY_G},
                                  {KEY_MOUSE_4, KEY_U, KEY_O},
                                  {KEY_PAD_X, KEY_PAD_B, KEY_PAD_RIGHT_STICK},
                                  {KEY_RIGHT_SHIFT, KEY_LEFT_BRACKET, KEY_RIGHT_BRACKET}};
    const int seat = _i == 3;
    desk_start();
    app->settings.co_op = seat;
    app->input.pads[0].connected = _i == 2;
    desk_play(level);
    flick(keys[_i][0]);
    ck_assert(towing(seat));
    flick(keys[_i][1]);
    flick(keys[_i][1]);
    desk_frames(2);
    ck_assert_int_eq(playing_sim()->world.players[seat].traps, 2);
    flick(keys[_i][2]);
    desk_frames(2);
    ck_assert(playing_sim()->waves[0].called);
    desk_close();
    replay_free(newest_replay());
}
END_TEST

TEST(a_held_hook_tows_through_moving_firing_and_a_pause) {
    const Play *play = desk_play(level);
    hold(KEY_LEFT_SHIFT, true);
    hold(KEY_S, true);
    hold(KEY_MOUSE_LEFT, true);
    desk_frames(10);
    ck_assert_uint_eq(play->controls[0].buttons, BUTTON_HOOK | BUTTON_FIRE);
    const Id holder = playing_sim()->world.players[0].tow.holder;
    press(KEY_ESCAPE);
    press(KEY_ESCAPE);
    ck_assert(play->phase == PHASE_PLAYING && towing(0) && holder != 0);
    hold(KEY_LEFT_SHIFT, false);
    desk_frames(1);
    ck_assert(!towing(0));
    desk_close();
}
END_TEST

TEST_LOOP(a_tap_keeps_the_hook_where_the_option_says, 6) {
    const bool pad = _i % 2;
    const HookLatch latch = (HookLatch)(_i / 2);
    const Key key = pad ? KEY_PAD_X : KEY_LEFT_SHIFT;
    desk_start();
    app->settings.hook_latch = (int)latch;
    app->input.pads[0].connected = true;
    desk_play(level);
    press(key);
    desk_frames(20);
    ck_assert(towing(0) == (latch == LATCH_ALWAYS || (latch == LATCH_PAD && pad)));
    press(key);
    ck_assert(!towing(0));
    hold(key, true);
    desk_frames(20);
    ck_assert(towing(0));
    hold(key, false);
    desk_frames(1);
    ck_assert(!towing(0));
    desk_close();
}
END_TEST

TEST(the_assists_leave_an_unsprung_convoy_to_the_player) {
    desk_start();
    app->settings.aim = AIM_KEYS;
    app->settings.auto_fire = app->settings.aim_assist = true;
    // The convoy creeps in 15 degrees off the aim, which is straight up.
    const Play *play = desk_play("size 40 22\nplayer 640,600\nset player.hook on\n"
                                 "set drone.speed 1\npath road 750,190 700,560 1280,340\n"
                                 "wave delay=0\n  spawn drone path=road count=8 every=0\n");
    while (playing_sim()->spawns[0].living == 0) {
        desk_frame(0.1);
    }
    desk_frames(2);
    ck_assert_float_eq(controls_aim(play->controls[0]), 270);
    ck_assert_uint_eq(play->controls[0].buttons, BUTTON_FIRE);
    hold(KEY_LEFT_SHIFT, true);
    desk_frames(2);
    ck_assert_uint_eq(play->controls[0].buttons, BUTTON_HOOK);
    desk_close();
}
END_TEST

TEST(a_waves_line_in_the_results_explains_its_grade) {
    Buffer text = {0};
    wave_describe(
        &(WaveProgress){
            .score = 12400, .convoys = 2, .waylaid = 1, .escapes = 3, .damage_taken = 5},
        &text);
    ck_assert_str_eq(text.bytes, "12 400  ·  1 of 2 waylaid  ·  3 escaped  ·  hit");
    buffer_free(&text);
}
END_TEST

static void assert_added_keys_are_free(const Bindings *bindings) {
    for (Action action = ACTION_HOOK; action <= ACTION_CALL; action++) {
        for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
            const Key key = bindings->keys[action][slot];
            for (Action other = 0; key != KEY_NONE && other < ACTION_COUNT; other++) {
                for (Slot place = 0; other != action && place < SLOT_COUNT; place++) {
                    ck_assert_int_ne(bindings->keys[other][place], key);
                }
            }
        }
    }
}

// That file has dash on G and on B, which are the defaults of call and trap.
TEST(settings_saved_by_1_0_0_keep_their_keys_and_the_player_hears_once_where_the_new_ones_are) {
    const char *old = scratch_read("tests/releases/1.0.0/home/settings.txt", NULL);
    scratch_write("home/settings.txt", old);
    desk_start();
    const Bindings first = app->settings.bindings;
    ck_assert(first.keys[ACTION_DASH][SLOT_KEY] == KEY_G &&
              first.keys[ACTION_DASH][SLOT_PAD] == KEY_PAD_B);
    assert_added_keys_are_free(&first);
    ck_assert(toast_shown("Call the wave: X") && toast_shown("Set a trap on a controller: A"));
    desk_close();
    assert_contains(scratch_read(path_settings("settings.txt").text, NULL), old);

    desk_open();
    ck_assert_int_eq(app->toasts.count, 0);
    ck_assert_mem_eq(&app->settings.bindings, &first, sizeof first);
    desk_close();
}
END_TEST

TEST(no_new_default_takes_a_key_from_any_slot_of_an_older_action) {
    const Bindings usual = bindings_default();
    assert_added_keys_are_free(&usual);
    for (Action action = ACTION_HOOK; action <= ACTION_CALL; action++) {
        for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
            const KeyText key = key_name(usual.keys[action][slot]);
            const char *const before[] = {"", "none ", "none none none "};
            for (size_t i = 0; i < COUNT_OF(before); i++) {
                scratch_write("home/settings.txt",
                              path_format("bind.homing %s%s\n",
                                          slot == SLOT_PAD ? "none none " : before[i], key.text)
                                  .text);
                Problems problems = {0};
                const Settings settings = settings_load(&problems, NULL);
                ck_assert_uint_eq(problems.count, 0);
                assert_added_keys_are_free(&settings.bindings);
                ck_assert(slot == SLOT_OTHER_KEY ||
                          settings.bindings.keys[action][slot] != KEY_NONE);
            }
        }
    }
}
END_TEST
