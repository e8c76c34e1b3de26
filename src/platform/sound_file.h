// This decodes WAV through libsndfile and Ogg through libvorbisfile. It needs no device.
#pragma once

#include "platform/sound.h"

typedef struct {
    int16_t *samples; // They are stereo at SOUND_RATE, and the caller frees them.
    size_t frames;
    size_t loop_start, loop_end; // All frames repeat, unless the file marks a loop.
} Recording;

typedef enum {
    DECODE_OK,
    DECODE_UNKNOWN_FORMAT,
    DECODE_DAMAGED,
    DECODE_TOO_LONG,
    DECODE_BAD_LOOP, // The recording is whole all the same, and all of it repeats.
} DecodeResult;

// A file that would give more than `max_frames` is refused.
DecodeResult sound_decode(const void *bytes, size_t size, size_t max_frames, Recording *recording);
