#include "core/memory.h"
#include "replay/script/script.h"
#include "support/runs.h"
#include "support/test.h"

static Replay *try_script(const char *text, Problems *problems) {
    const RunOptions defaults = run_options_default();
    return script_read("a.txt", text, &defaults, NULL, problems);
}

static Replay *script(const char *text) {
    Problems problems = {0};
    Replay *read = try_script(text, &problems);
    ck_assert_msg(read, "%s", problems_first_error(&problems)->message);
    return read;
}

static void assert_held(Controls held, Controls expected) {
    ck_assert_int_eq(held.move_x, expected.move_x);
    ck_assert_int_eq(held.move_y, expected.move_y);
    ck_assert_int_eq(held.aim, expected.aim);
    ck_assert_int_eq(held.buttons, expected.buttons);
}

TEST(the_ambush_controls_are_read_and_printed) {
    const RunOptions defaults = run_options_default();
    Problems problems = {0};
    Replay *script = script_read("a.txt", "2 call trap hook\n", &defaults, NULL, &problems);
    ck_assert_uint_eq(script->stages[0].controls[1].buttons, 64 + 128 + 256);
    Buffer text = {0};
    script_write(script, NULL, 0, &text);
    assert_contains(text.bytes, "\n2 hook trap call\n");
    buffer_free(&text);
    replay_free(script);
}
END_TEST

TEST(a_line_holds_its_controls_and_only_the_aim_is_kept) {
    Replay *read = script("30 right fire aim=45\n1  missile aim=-90 # a note\n\n10\n");
    ck_assert_int_eq(read->stages[0].ticks, 41);
    assert_held(replay_controls(read, 0, 29, 0), (Controls){100, 0, 180, BUTTON_FIRE});
    assert_held(replay_controls(read, 0, 30, 0), (Controls){0, 0, 1080, BUTTON_MISSILE});
    assert_held(replay_controls(read, 0, 31, 0), (Controls){.aim = 1080});
    assert_held(replay_controls(read, 0, 500, 0), (Controls){.aim = 1080});
    replay_free(read);
}
END_TEST

static const char *const SPELLINGS[] = {
    "seed 5\n2 up left dash aim=10.5",
    "SEED = 5\n\t2\tUp  LEFT Dash Aim = 10,5  ",
    "seed=5\n2.0 move= \u22121 , -1 dash dash aim=370.5",
    "seed \u201c5\u201d # five\n0 aim=10.5\n2\u00a0up up left p1 dash",
};

TEST_LOOP(typed_forms_mean_the_same, COUNT_OF(SPELLINGS)) {
    Replay *read = script(SPELLINGS[_i]);
    ck_assert_uint_eq(read->options.seed, 5);
    ck_assert_int_eq(read->stages[0].ticks, 2);
    assert_held(replay_controls(read, 0, 1, 0), (Controls){-100, -100, 42, BUTTON_DASH});
    replay_free(read);
}
END_TEST

TEST(a_script_has_other_players_commands_and_pauses) {
    Replay *read = script("difficulty easy\nwave 2\n3 fire p3 down aim=90\npause 0.5\nconsole set "
                          "missile.turn 0.6\n");
    ck_assert_int_eq(read->options.players, 3);
    ck_assert_int_eq(read->options.first_wave, 2);
    ck_assert_int_eq(read->options.difficulty, DIFFICULTY_EASY);
    assert_held(replay_controls(read, 0, 0, 1), (Controls){0});
    assert_held(replay_controls(read, 0, 0, 2), (Controls){0, 100, 360, 0});
    const Stage *stage = &read->stages[0];
    ck_assert(stage->pauses[0].tick == 3 && stage->pauses[0].milliseconds == 500);
    ck_assert_int_eq(stage->commands[0].tick, 3);
    ck_assert_str_eq(stage->commands[0].line, "set missile.turn 0.6");
    ck_assert_int_eq(stage->ticks, 4); // for the last command to run in
    replay_free(read);
}
END_TEST

static const struct {
    const char *line;
    int column;
    const char *message;
} FAULTS[] = {
    {"5 rihgt", 3, "did you mean 'right'"},
    {"fire", 1, "not a tick count"},
    {"consol homing", 1, "did you mean 'console'"},
    {"-3 fire", 1, "whole number"},
    {"1.5", 1, "whole number"},
    {"1,500 fire", 1, "no comma"},
    {"5184000", 1, "24 hours"},
    {"1 aim=nan", 7, "not a number"},
    {"1 aim 45", 3, "aim=DEGREES"},
    {"1 move=2,0", 8, "-1 to 1"},
    {"1 move=0,1 left", 12, "keep one"},
    {"1 fire=1", 3, "takes no value"},
    {"1 up,fire", 3, "not commas"},
    {"players 5", 9, "1 to 4"},
    {"difficulty hrad", 12, "did you mean 'hard'"},
    {"pause -1", 7, "a pause must"},
    {"format 2", 8, "update the game"},
};

TEST_LOOP(a_fault_is_named_at_its_place, COUNT_OF(FAULTS)) {
    Buffer text = {0};
    buffer_printf(&text, "1\n%s\n1 oops\n", FAULTS[_i].line);
    Problems problems = {0};
    ck_assert_ptr_null(try_script(text.bytes, &problems));
    const Problem *first = problems_first_error(&problems);
    assert_contains(first->message, FAULTS[_i].message);
    ck_assert_int_eq(first->line, 2);
    ck_assert_int_eq(first->column, FAULTS[_i].column);
    ck_assert_int_eq(problems.items[problems.count - 1].line, 3);
    problems_free(&problems);
    buffer_free(&text);
}
END_TEST

TEST(every_move_and_aim_survives_as_text) {
    Run *run = test_run("short.wave", SHORT_LEVEL, NULL);
    Controls *controls = replay_add_ticks(run->replay, AIM_STEPS);
    for (int i = 0; i < AIM_STEPS; i++) {
        controls[i] = (Controls){(int8_t)(i % 201 - 100), (int8_t)(i / 7 % 201 - 100), (uint16_t)i,
                                 (uint16_t)(i & ALL_BUTTONS)};
    }
    Buffer text = {0};
    script_write(run->replay, NULL, 0, &text);
    Replay *read = script(text.bytes);
    for (int i = 0; i < AIM_STEPS; i++) {
        assert_held(replay_controls(read, 0, i, 0), controls[i]);
    }
    replay_free(read);
    buffer_free(&text);
    run_free(run);
}
END_TEST
