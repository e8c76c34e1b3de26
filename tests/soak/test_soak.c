// Random play over every shipped level and Heist. Each run is stored, read back, verified
// and sought in. A short pass is one of the tests; `make soak` sets WAYLAY_SOAK_MINUTES for a long
// one.
#include "core/memory.h"
#include "core/random.h"
#include "io/level_file.h"
#include "io/pack.h"
#include "support/runs.h"
#include "support/test.h"

#include <stdlib.h>

enum {
    PARTS = 10, // each is a process, which a leak check ends
    SECONDS_BY_DEFAULT = 200,
    LONGEST_RUN_TICKS = 4 * 60 * TICKS_PER_SECOND,
};

static const char *const COMMANDS[] = {
    "spawn tank",
    "spawn turret",
    "spawn carrier",
    "waypoint",
    "bot",
    "homing",
    "waypoint clear",
    "set player.portals on",
    "spawn ember",
    "set missile.turn 3",
    "set player.weapon rail",
    "set drone.speed 900",
};

// The campaign's levels, then the bonus ones, then Heist, and round again.
static LevelSource level_number(size_t number) {
    Problems problems = {0};
    Pack campaign = pack_load(path_data("levels").text, &problems);
    Pack bonus = pack_load(path_data("bonus").text, &problems);
    const size_t index = number % (campaign.count + bonus.count + 1);
    LevelSource source;
    if (index < campaign.count) {
        source_load(campaign.levels[index].path, &source, &problems);
    } else if (index - campaign.count < bonus.count) {
        source_load(bonus.levels[index - campaign.count].path, &source, &problems);
    } else {
        char *text = heist_text((HeistId){number, 1 + (int32_t)(number % HEIST_HEATS)}, &problems);
        source_from_text("endless.wave", text, &source, &problems);
        free(text);
    }
    ck_assert_uint_eq(problems.count, 0);
    pack_free(&campaign);
    pack_free(&bonus);
    return source;
}

// Random controls clear few waves, so it starts at any.
static Run *start_at_random(size_t number, Random *random) {
    LevelSource source = level_number(number);
    Problems problems = {0};
    Level *level = source_read(&source, &problems);
    ck_assert_msg(level, "%s", source.path);
    RunOptions options = run_options_default();
    options.seed = random_next(random) & MAX_SEED;
    options.difficulty = (Difficulty)random_below(random, DIFFICULTY_COUNT);
    options.players = 1 + random_below(random, MAX_PLAYERS);
    options.first_wave = random_below(random, int_max(level->wave_count, 1));
    Run *run = run_start(&source, &options, &problems);
    level_destroy(level);
    source_free(&source);
    problems_free(&problems);
    return run;
}

static void command(Run *run, const char *line) {
    run_step(run, &(StepInput){.commands = &line, .command_count = 1});
}

// One run in three also uses the console and practice saves.
static void play(Run *run, int32_t ticks, Random *random) {
    const bool meddles = random_below(random, 3) == 0;
    PracticeSave *save = run_save(run);
    if (random_below(random, 2) == 0) {
        command(run, "set player.lives 99");
    }
    for (int32_t played = 0; played < ticks && !run_over(run); played += TICKS_PER_SECOND) {
        test_play_randomly(run, TICKS_PER_SECOND, random_next(random));
        const int32_t roll = meddles ? random_below(random, 200) : INT32_MAX;
        if (roll < (int32_t)COUNT_OF(COMMANDS)) {
            command(run, COMMANDS[roll]);
        } else if (roll < 30) {
            practice_save_free(save);
            save = run_save(run);
        } else if (roll < 34) {
            run_load(run, save);
        }
    }
    practice_save_free(save);
    run_seal(run);
}

static void assert_plays_back(const Run *run, Random *random) {
    Buffer file = test_pack(run->replay);
    Replay *replay = test_unpack(&file);
    assert_same_replay(replay, run->replay);
    Problems problems = {0};
    Playback *playback = playback_open(replay, "soak.wlr", &problems);
    const int32_t length = playback_length(playback);
    playback_seek(playback, length); // which plays it all, and compares each second
    ck_assert_uint_eq(sim_hash(playback_sim(playback)), sim_hash(run->sim));
    playback_seek(playback, random_below(random, length + 1));
    for (int i = 0; i < TICKS_PER_SECOND; i++) {
        playback_step(playback);
    }
    ck_assert_msg(playback_desync(playback) == NONE, "%s desyncs at tick %d",
                  replay->levels[0].file, playback_desync(playback));
    playback_close(playback);
    assert_verifies(replay);
    replay_free(replay);
    buffer_free(&file);
}

TEST_LOOP(random_play_never_crashes_leaks_or_desyncs, PARTS) {
    const char *minutes = getenv("WAYLAY_SOAK_MINUTES");
    const long seconds = minutes ? 60 * strtol(minutes, NULL, 10) : SECONDS_BY_DEFAULT;
    const int32_t wanted = (int32_t)(seconds * TICKS_PER_SECOND / PARTS);
    Random random = random_stream((uint64_t)seconds, (uint64_t)_i);
    int32_t ticks = 0;
    size_t runs = 0;
    for (; ticks < wanted; runs++) {
        // Neighbours in the list, so that even a short pass meets most levels.
        Run *run = start_at_random((size_t)_i * 3 + runs, &random);
        play(run, int_min(wanted / 3, LONGEST_RUN_TICKS), &random);
        assert_plays_back(run, &random);
        ticks += run_ticks(run);
        run_free(run);
    }
    if (minutes) {
        printf("part %d: %d runs, %d ticks\n", _i, (int)runs, ticks);
    }
}
END_TEST
