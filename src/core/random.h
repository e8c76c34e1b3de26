// These are seeded random numbers (SplitMix64). Draw once a statement: compilers evaluate arguments
// in different orders. Replays depend on these: never change them.
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

// It gives one of many unrelated streams of a seed.
Random random_stream(uint64_t seed, uint64_t stream);
uint64_t random_next(Random *random);
// It draws a number from 0 to `count` - 1. `count` is at least 1.
int32_t random_below(Random *random, int32_t count);
// It draws a number from 0 up to 1.
float random_unit(Random *random);
float random_range(Random *random, float low, float high);
