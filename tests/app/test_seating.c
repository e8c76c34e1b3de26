// Controllers that come and go, and whose they are.
#include "app/desk.h"
#include "app/virtual_pad.h"
#include "core/trig.h"
#include "support/test.h"

TEST(a_pad_that_comes_or_goes_wakes_a_paused_game) {
    desk_start();
    desk_open_window();
    play_set_phase(desk_play(BATTLE_LEVEL), &app->ui, PHASE_PAUSED);
    SDL_Joystick *pad = NULL;
    for (int turn = 0; turn < 2; turn++) {
        for (int frames = 0; desk_frame(0.1); frames++) {
            ck_assert_int_lt(frames, 200);
        }
        if (turn == 0) {
            pad = pad_plug(1);
        } else {
            pad_unplug(pad);
        }
        ck_assert(toast_shown(turn == 0 ? "Controller connected" : "Controller disconnected"));
    }
    desk_close();
}
END_TEST

TEST(an_unplugged_pad_pauses_and_plays_again_when_it_is_back) {
    desk_start();
    desk_open_window();
    SDL_Joystick *pad = pad_plug(1);
    const Play *play = desk_play(BATTLE_LEVEL);
    hold(KEY_PAD_LEFT, true);
    desk_frames(3);
    ck_assert_int_eq(play->controls[0].move_x, -MOVE_FULL);
    pad_unplug(pad);
    ck_assert_int_eq(play->phase, PHASE_PAUSED);

    pad = pad_plug(1);
    press(KEY_PAD_START);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MAX);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTX, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
    desk_frames(3);
    ck_assert(play->controls[0].move_x == 0 && play->controls[0].move_y == MOVE_FULL);
    ck_assert_float_eq_tol(controls_aim(play->controls[0]), 180, 0.3f);
    ck_assert_uint_eq(play->controls[0].buttons, BUTTON_FIRE);
    desk_close();
}
END_TEST

// A bit for each seat that moves when this pad's stick does.
static int seats_driven(SDL_Joystick *pad) {
    if (playing()->phase == PHASE_PAUSED) {
        play_set_phase(playing(), &app->ui, PHASE_PLAYING);
    }
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MAX);
    desk_frames(2);
    int seats = 0;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        seats |= (playing()->controls[seat].move_x != 0) << seat;
    }
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, 0);
    desk_frames(2);
    return seats;
}

#define ASSERT_SEAT(pad, seat) ck_assert_int_eq(seats_driven(pad), 1 << (seat))

static void co_op_start(void) {
    desk_start();
    desk_open_window();
    app->settings.co_op = true;
}

TEST(seats_stay_with_their_pads_as_others_drop_and_return) {
    co_op_start();
    SDL_Joystick *first = pad_plug(1), *second = pad_plug(2);
    desk_play(BATTLE_LEVEL);
    ASSERT_SEAT(first, 0);
    ASSERT_SEAT(second, 1);
    pad_unplug(second);
    ASSERT_SEAT(first, 0);
    desk_play(BATTLE_LEVEL);
    ASSERT_SEAT(first, 0);
    second = pad_plug(3);
    ASSERT_SEAT(second, 1);

    pad_unplug(first);
    pad_unplug(second);
    ASSERT_SEAT(pad_plug(1), 0);
    ASSERT_SEAT(pad_plug(3), 1);
    desk_close();
}
END_TEST

TEST(a_second_pad_does_not_take_the_seat_of_the_first) {
    co_op_start();
    SDL_Joystick *first = pad_plug(1);
    desk_play(BATTLE_LEVEL);
    ASSERT_SEAT(first, 1);
    ASSERT_SEAT(pad_plug(1), 0);
    ASSERT_SEAT(first, 1);
    desk_close();
}
END_TEST

TEST(the_pause_menu_swaps_pads_and_they_stay_swapped) {
    co_op_start();
    SDL_Joystick *first = pad_plug(1), *second = pad_plug(2);
    desk_play(BATTLE_LEVEL);
    press(KEY_PAD_START);
    choose(DEVICE_PAD, "Swap");
    ASSERT_SEAT(first, 1);
    ASSERT_SEAT(second, 0);
    pad_unplug(first);
    pad_unplug(second);
    ASSERT_SEAT(pad_plug(2), 0);
    desk_close();
}
END_TEST

TEST(four_pads_keep_four_seats) {
    co_op_start();
    SDL_Joystick *pads[MAX_PLAYERS];
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        pads[seat] = pad_plug(seat + 1);
    }
    RunOptions options = chosen_options(app);
    options.players = MAX_PLAYERS;
    app_go(app, transition_to_text(PLAN_TEST, "four.wave", BATTLE_LEVEL, options));
    desk_frames(3);
    pad_unplug(pads[1]);
    pad_unplug(pads[2]);
    ASSERT_SEAT(pads[0], 0);
    ASSERT_SEAT(pads[3], 3);
    ASSERT_SEAT(pad_plug(2), 1);
    ASSERT_SEAT(pad_plug(3), 2);
    desk_close();
}
END_TEST
