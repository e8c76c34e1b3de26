#include "support/runs.h"

#include "io/level_file.h"
#include "replay/verify.h"
#include "replay/wlr/wlr.h"
#include "support/test.h"

#include <string.h>

const char BUSY_LEVEL[] = "name Busy\nsize 30 20\nplayer 480,560\nset player.lives 999\n"
                          "path zig 100,100 800,150 100,250\npath beat 200,400 700,400\n"
                          "turret tile=3,15 facing=0\nplace bot at=200,400 path=beat respawn=2\n"
                          "place tank at=800,500 respawn=2\nportal blue at=300,500 facing=270\n"
                          "portal orange at=700,300 facing=90\nrepeat\nwave\n"
                          "spawn drone path=zig count=4 weapon=gun\n";

const char SHORT_LEVEL[] = "name Short\nsize 20 20\nplayer 320,400\n"
                           "enemy slow base=drone health=1 speed=10 radius=60\n"
                           "path creep 345,300\n"
                           "wave\nspawn slow path=creep from=295,300\n"
                           "wave\nspawn slow path=creep from=295,300\n"
                           "wave\nspawn slow path=creep from=295,300\n";

static void assert_no_error(Problems *problems) {
    const Problem *error = problems_first_error(problems);
    ck_assert_msg(!error, "%s:%d: %s", error->file, error->line, error->message);
    problems_free(problems);
}

Run *test_run(const char *file, const char *level, const RunOptions *options) {
    const RunOptions defaults = run_options_default();
    Problems problems = {0};
    LevelSource source;
    ck_assert(source_from_text(file, level, &source, &problems));
    Run *run = run_start(&source, options ? options : &defaults, &problems);
    source_free(&source);
    assert_no_error(&problems);
    return run;
}

void test_run_next(Run *run, const char *file, const char *level) {
    Problems problems = {0};
    LevelSource source;
    ck_assert(source_from_text(file, level, &source, &problems));
    run_next_level(run, &source, &problems);
    source_free(&source);
    assert_no_error(&problems);
}

static void change_randomly(Controls *held, Random *random) {
    held->aim = (uint16_t)((held->aim + AIM_STEPS - 30 + random_below(random, 61)) % AIM_STEPS);
    if (random_below(random, 12) == 0) {
        const int32_t grain = random_below(random, 2) ? MOVE_FULL : 1;
        held->move_x =
            (int8_t)(random_below(random, 2 * MOVE_FULL / grain + 1) * grain - MOVE_FULL);
        held->move_y =
            (int8_t)(random_below(random, 2 * MOVE_FULL / grain + 1) * grain - MOVE_FULL);
    }
    if (random_below(random, 15) == 0) {
        held->buttons = (uint16_t)random_below(random, ALL_BUTTONS + 1);
    }
}

void test_play_randomly(Run *run, int32_t ticks, uint64_t seed) {
    Random random = random_stream(seed, 0);
    StepInput input = {0};
    for (int32_t tick = 0; tick < ticks; tick++) {
        for (int32_t seat = 0; seat < run->replay->options.players; seat++) {
            change_randomly(&input.controls[seat], &random);
        }
        run_step(run, &input);
    }
}

void test_play(Run *run, Controls held, int32_t ticks) {
    for (int32_t tick = 0; tick < ticks && !run_over(run); tick++) {
        run_step(run, &(StepInput){.controls = {held}});
    }
}

void test_win(Run *run, int32_t first, int32_t second, int32_t third) {
    const int32_t waits[] = {first, second, third};
    const uint16_t up = AIM_STEPS * 3 / 4;
    for (size_t wave = 0; wave < 3; wave++) {
        test_play(run, (Controls){.aim = up}, waits[wave]);
        while (replay_last_stage(run->replay)->split_count == wave) {
            test_play(run, (Controls){.aim = up, .buttons = BUTTON_FIRE}, 1);
        }
    }
    ck_assert_int_eq(run->sim->world.result, RESULT_WON);
    run_seal(run);
}

Run *test_campaign_run(void) {
    RunOptions options = run_options_default();
    options.seed = MAX_SEED;
    options.players = 2;
    options.difficulty = DIFFICULTY_HARD;
    Run *run = test_run("short.wave", SHORT_LEVEL, &options);
    run_set_campaign(run, "Tour", 2);
    test_win(run, 70, 20, 20);
    test_run_next(run, "busy.wave", BUSY_LEVEL);
    test_play_randomly(run, 130, 1);
    run_note_pause(run, 1.25);
    test_run_next(run, "busy.wave", BUSY_LEVEL);
    test_play_randomly(run, 200, 2);
    run_note_pause(run, 61);
    run_step(run, &(StepInput){.commands = (const char *const[]){"spawn drone", "homing"},
                               .command_count = 2});
    test_play_randomly(run, 500, 3);
    run_seal(run);
    return run;
}

Buffer test_pack(const Replay *replay) {
    Buffer bytes = {0};
    ck_assert(wlr_pack(replay, &bytes));
    return bytes;
}

Replay *test_unpack(const Buffer *bytes) {
    Problems problems = {0};
    Replay *replay = wlr_decode(bytes->bytes, bytes->size, "test.wlr", &problems);
    assert_no_error(&problems);
    return replay;
}

void assert_verifies(Replay *replay) {
    Problems problems = {0};
    int32_t desync = 0;
    const bool verified = replay_verify(replay, "test.wlr", &desync, &problems);
    assert_no_error(&problems);
    ck_assert(verified);
}

void assert_same_replay(const Replay *a, const Replay *b) {
    Buffer first = test_pack(a);
    Buffer second = test_pack(b);
    ck_assert_uint_eq(first.size, second.size);
    ck_assert(memcmp(first.bytes, second.bytes, first.size) == 0);
    buffer_free(&first);
    buffer_free(&second);
}
