// Reads a level and checks its design. If it loads, it is played, and then again from a snapshot.
#include "fuzz/fuzz.h"

#include "content/design.h"

#include <math.h>
#include <stdlib.h>

enum {
    TICKS = 150,
    TICKS_REPEATED = 20,
    MOST_TILES = 128 * 128,
};

static void step(Sim *sim) {
    const uint32_t bits = (uint32_t)(sim->world.tick / 10 + 1) * 2654435761U;
    StepInput input = {0};
    for (uint32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        const uint32_t own = bits >> seat;
        input.controls[seat] =
            (Controls){(int8_t)((int32_t)(own % 3) * MOVE_FULL - MOVE_FULL),
                       (int8_t)((int32_t)(own / 3 % 3) * MOVE_FULL - MOVE_FULL),
                       (uint16_t)(own / 9 % AIM_STEPS), (uint8_t)(own >> 20 & ALL_BUTTONS)};
    }
    sim_step(sim, &input);
    // The bits of a NaN differ between processors, so one would be a desync.
    for (int32_t i = 0; i < sim->world.actor_count; i++) {
        const Actor *actor = &sim->actors[i];
        REQUIRE(isfinite(actor->position.x + actor->position.y + actor->facing + actor->aim));
    }
    for (int32_t i = 0; i < sim->world.shot_count; i++) {
        const Shot *shot = &sim->shots[i];
        REQUIRE(isfinite(shot->position.x + shot->position.y + shot->direction.x + shot->speed));
    }
}

static void play(const Level *level, size_t variety) {
    RunOptions options = run_options_default();
    options.players = 1 + (int32_t)(variety % 2);
    options.difficulty = (Difficulty)(variety % DIFFICULTY_COUNT);
    Sim *sim = sim_create(level, &options);
    while (sim->world.tick < TICKS && !sim_over(sim) && !fuzz_is_crowded(sim)) {
        step(sim);
    }
    const int ticks = fuzz_is_crowded(sim) ? 1 : TICKS_REPEATED;
    Snapshot *snapshot = snapshot_take(sim);
    uint64_t hashes[2];
    for (size_t pass = 0; pass < 2; pass++) {
        snapshot_restore(sim, snapshot);
        for (int i = 0; i < ticks && (i == 0 || !fuzz_is_crowded(sim)); i++) {
            step(sim);
        }
        hashes[pass] = sim_hash(sim);
    }
    REQUIRE(hashes[0] == hashes[1]);
    snapshot_free(snapshot);
    sim_free(sim);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    const Source source = {"fuzz.wave", {(const char *)bytes, size}};
    Problems problems = {0};
    Level level;
    if (level_read(&level, source, fuzz_data_files(), DATA_FILE_COUNT, &problems)) {
        if (level.map.cols * level.map.rows <= MOST_TILES) {
            design_check(&level, source.file, &problems);
            play(&level, size);
        }
        level_free(&level);
    } else {
        REQUIRE(problems.errors > 0);
    }
    fuzz_finish_problems(&problems);
    return 0;
}
