// This encodes raw frames and sound as a video file, through the ffmpeg program.
#pragma once

#include "core/problems.h"

typedef struct {
    const char *path; // Its ending chooses the format.
    int width, height, frames_a_second;
} VideoFormat;

typedef struct Encoder Encoder;

// Returns NULL, and adds an error, if ffmpeg is missing or has no encoder for the format, or if the
// file cannot be made. Until encoder_close, Ctrl+C only sets interrupt_pending: stop adding then.
Encoder *encoder_open(VideoFormat format, Problems *problems);
// These take what audio_render and canvas_pixels give, and return false after a failure. All the
// sound comes before the first frame.
bool encoder_add_sound(Encoder *encoder, const int16_t *samples, size_t frames);
bool encoder_add_frame(Encoder *encoder, const uint32_t *pixels);
// Puts the video in place or, after a failure, adds an error and leaves any older file as it was.
void encoder_close(Encoder *encoder, Problems *problems);
