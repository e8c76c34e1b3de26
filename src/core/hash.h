// This quick 64-bit hash of named values is the same on every machine. It finds desyncs; it is no
// defence against forgery. Replays store it: never change it.
#pragma once

#include "core/vec.h"

#include <stddef.h>
#include <string.h>

#define HASH_START UINT64_C(0x5741594c41590001)

static inline uint64_t hash_u64(uint64_t hash, uint64_t value) {
    const uint64_t mixed = (hash ^ value) * UINT64_C(0x9e3779b97f4a7c15);
    return mixed ^ (mixed >> 29);
}

static inline uint64_t hash_ints(uint64_t hash, int32_t first, int32_t second) {
    return hash_u64(hash, (uint64_t)(uint32_t)first << 32 | (uint32_t)second);
}

static inline int32_t float_bits(float value) {
    const float unsigned_zero = value + 0.0f; // This makes -0 and 0 one value.
    int32_t bits;
    memcpy(&bits, &unsigned_zero, sizeof bits);
    return bits;
}

static inline uint64_t hash_floats(uint64_t hash, float first, float second) {
    return hash_ints(hash, float_bits(first), float_bits(second));
}

static inline uint64_t hash_vec(uint64_t hash, Vec v) {
    return hash_floats(hash, v.x, v.y);
}

static inline uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        hash = hash_u64(hash, ((const unsigned char *)bytes)[i]);
    }
    return hash_u64(hash, size);
}

static inline uint64_t hash_string(uint64_t hash, const char *text) {
    return hash_bytes(hash, text, strlen(text));
}
