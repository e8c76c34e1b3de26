#include "core/random.h"

static uint64_t scramble(uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

Random random_stream(uint64_t seed, uint64_t stream) {
    return (Random){scramble(scramble(seed) + stream)};
}

uint64_t random_next(Random *random) {
    random->state += UINT64_C(0x9e3779b97f4a7c15);
    return scramble(random->state);
}

int32_t random_below(Random *random, int32_t count) {
    return (int32_t)((random_next(random) >> 32) * (uint64_t)count >> 32);
}

float random_unit(Random *random) {
    return (float)(random_next(random) >> 40) * 0x1p-24f;
}

float random_range(Random *random, float low, float high) {
    return low + (high - low) * random_unit(random);
}
