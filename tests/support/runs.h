// Runs and replays for tests. Each function fails the test if it cannot do its job.
#pragma once

#include "replay/run.h"

// Turrets, tanks, bots, portals and repeating waves, with a player who cannot lose.
extern const char BUSY_LEVEL[];
// Three waves of one drone each, which leave by themselves: an idle player wins in 15 s or so, and
// one who fires upwards much sooner.
extern const char SHORT_LEVEL[];

// NULL `options` are the defaults. `file` names the level.
Run *test_run(const char *file, const char *level, const RunOptions *options);
void test_run_next(Run *run, const char *file, const char *level);
// Every player moves, aims and presses at random. The same seed gives the same controls.
void test_play_randomly(Run *run, int32_t ticks, uint64_t seed);
// The first player holds `held` for `ticks`, or to the level's end.
void test_play(Run *run, Controls held, int32_t ticks);
// Wins SHORT_LEVEL, firing at each wave from that many ticks after the one before.
void test_win(Run *run, int32_t first, int32_t second, int32_t third);
// Two levels, with a failed attempt at the second, console commands and pauses. It is sealed.
Run *test_campaign_run(void);

Buffer test_pack(const Replay *replay);
Replay *test_unpack(const Buffer *bytes);
void assert_verifies(Replay *replay);
// In all that a file holds.
void assert_same_replay(const Replay *a, const Replay *b);
