// Measures stereo samples.
#pragma once

#include <stddef.h>
#include <stdint.h>

// Levels are decibels below full scale; silence is -200.
typedef struct {
    double peak, rms, left, right;
    double offset; // the mean, of full scale
} Levels;

Levels meter_levels(const int16_t *samples, size_t frames);
// The level of one frequency in the left channel.
double meter_tone(const int16_t *samples, size_t frames, double hertz);
