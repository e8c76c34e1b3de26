#include "audio/meter.h"

#include "platform/sound.h"

#include <math.h>

static double decibels(double amplitude) {
    return 20 * log10(fmax(amplitude, 1e-10));
}

Levels meter_levels(const int16_t *samples, size_t frames) {
    double power[2] = {0, 0};
    double peak = 0;
    double sum = 0;
    for (size_t i = 0; i < frames * 2; i++) {
        const double sample = samples[i] / 32768.0;
        power[i % 2] += sample * sample / (double)frames;
        peak = fmax(peak, fabs(sample));
        sum += sample;
    }
    return (Levels){.peak = decibels(peak),
                    .rms = decibels(sqrt((power[0] + power[1]) / 2)),
                    .left = decibels(sqrt(power[0])),
                    .right = decibels(sqrt(power[1])),
                    .offset = sum / (double)frames / 2};
}

double meter_tone(const int16_t *samples, size_t frames, double hertz) {
    const double turn = 2 * acos(-1);
    double real = 0;
    double imaginary = 0;
    for (size_t i = 0; i < frames; i++) {
        const double window = 1 - cos(turn * (double)i / (double)frames);
        const double angle = turn * hertz * (double)i / SOUND_RATE;
        real += samples[i * 2] / 32768.0 * window * cos(angle);
        imaginary += samples[i * 2] / 32768.0 * window * sin(angle);
    }
    return decibels(2 * hypot(real, imaginary) / (double)frames);
}
