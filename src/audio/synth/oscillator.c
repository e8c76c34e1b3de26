// These are the raw waveforms. Corners are rounded off over two samples (PolyBLEP and PolyBLAMP),
// which keeps most overtones above the Nyquist frequency from folding back as a whistle.
#include "audio/synth/synth.h"

#include <string.h>

static float noise_next(uint32_t *state) {
    *state ^= *state << 13U;
    *state ^= *state >> 17U;
    *state ^= *state << 5U;
    return (float)(*state >> 8U) / 8388608 - 1;
}

// `turns` is not negative.
static float phase_wrap(float turns) {
    return turns - (float)(int)turns;
}

// Returns the sine of `turns`, which is not negative, to within 0.0002.
static float sine(float turns) {
    const float x = fabsf(phase_wrap(turns + 0.75f) * 4 - 2) - 1;
    const float square = x * x;
    return x * (1.5703200f + square * (-0.6421132f + square * 0.0718609f));
}

// It falls from 1 at a corner at phase 0, to 0 one sample away from it.
static float corner_nearness(float phase, float samples_a_turn) {
    const float nearness = 1 - (0.5f - fabsf(phase - 0.5f)) * samples_a_turn;
    return (nearness + fabsf(nearness)) / 2;
}

static float saw(float phase, float samples_a_turn) {
    const float nearness = corner_nearness(phase, samples_a_turn);
    return 2 * phase - 1 - copysignf(nearness * nearness, phase - 0.5f);
}

static float triangle(float phase, float step, float samples_a_turn) {
    const float peak = corner_nearness(phase, samples_a_turn);
    const float trough = corner_nearness(phase_wrap(phase + 0.5f), samples_a_turn);
    return fabsf(4 * phase - 2) - 1 +
           (trough * trough * trough - peak * peak * peak) * step * (4.0f / 3);
}

// These loops have no branch and no carried value, so that compilers vectorise them.
static void periodic_add(float *restrict out, const Patch *patch, float *phase, float step,
                         float gain, const float *restrict modulation) {
    const float start = *phase;
    const float period = 1 / step;
    const float width = patch->width;
    if (patch->wave == WAVE_SAW) {
        for (int i = 0; i < BLOCK_FRAMES; i++) {
            out[i] += gain * saw(phase_wrap(start + step * (float)i), period);
        }
    } else if (patch->wave == WAVE_SQUARE) {
        // The difference of two saws has no DC at any width.
        for (int i = 0; i < BLOCK_FRAMES; i++) {
            const float turns = start + step * (float)i;
            out[i] +=
                gain * (saw(phase_wrap(turns), period) - saw(phase_wrap(turns + width), period));
        }
    } else if (patch->wave == WAVE_TRIANGLE) {
        for (int i = 0; i < BLOCK_FRAMES; i++) {
            out[i] += gain * triangle(phase_wrap(start + step * (float)i), step, period);
        }
    } else {
        for (int i = 0; i < BLOCK_FRAMES; i++) {
            out[i] += gain * sine(start + step * (float)i + modulation[i]);
        }
    }
    *phase = phase_wrap(start + step * BLOCK_FRAMES);
}

static void sine_add(float *out, float *phase, float step, float gain) {
    const float start = *phase;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        out[i] += gain * sine(start + step * (float)i);
    }
    *phase = phase_wrap(start + step * BLOCK_FRAMES);
}

static void tone_add(float *out, Oscillator *oscillator, const Patch *patch, float step,
                     float fm_depth) {
    float modulation[BLOCK_FRAMES] = {0};
    if (patch->fm > 0) {
        const float depth = fm_depth / (2 * HALF_TURN);
        const float whole_turns = ceilf(depth); // This keeps the phase above 0.
        for (int i = 0; i < BLOCK_FRAMES; i++) {
            modulation[i] = whole_turns;
        }
        sine_add(modulation, &oscillator->modulator_phase, step * patch->fm_ratio, depth);
    }
    if (patch->detune <= 0) {
        periodic_add(out, patch, &oscillator->phases[0], step, 1, modulation);
        return;
    }
    // The offsets are unequal, or the three would beat in step.
    const float offset = patch->detune * 0.0578f;
    periodic_add(out, patch, &oscillator->phases[0], step, 0.75f, modulation);
    periodic_add(out, patch, &oscillator->phases[1], step * (1 + offset), 0.45f, modulation);
    periodic_add(out, patch, &oscillator->phases[2], step * (1 - offset * 0.83f), 0.45f,
                 modulation);
}

static void noise_add(float *out, Oscillator *oscillator, float gain) {
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        out[i] += gain * noise_next(&oscillator->noise);
    }
}

// This noise holds each value for a period, so it has a pitch, and crunches when that is low.
static void grit_add(float *out, Oscillator *oscillator, float step) {
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        oscillator->phases[0] += step;
        if (oscillator->phases[0] >= 1) {
            oscillator->phases[0] -= 1;
            oscillator->grit = noise_next(&oscillator->noise);
        }
        out[i] += oscillator->grit;
    }
}

static float recording_mono(const Recording *recording, size_t frame, bool loops) {
    if (frame >= recording->frames && !loops) {
        return 0;
    }
    const int16_t *pair = &recording->samples[frame % recording->frames * 2];
    return (float)(pair[0] + pair[1]) / 65536;
}

static void recording_add(float *out, Oscillator *oscillator, const Patch *patch, float hertz) {
    const double speed = (double)(hertz / hertz_from_pitch(RECORDING_PITCH));
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        const size_t frame = (size_t)oscillator->position;
        const float here = recording_mono(patch->recording, frame, patch->sustain > 0);
        const float next = recording_mono(patch->recording, frame + 1, patch->sustain > 0);
        out[i] += here + (next - here) * (float)(oscillator->position - (double)frame);
        oscillator->position += speed;
    }
}

Oscillator oscillator_start(uint32_t seed) {
    Oscillator oscillator = {.noise = (seed * 2654435761U) | 1U};
    oscillator.phases[1] = fabsf(noise_next(&oscillator.noise)) / 2;
    oscillator.phases[2] = fabsf(noise_next(&oscillator.noise)) / 2 + 0.4f;
    return oscillator;
}

void oscillator_render(Oscillator *oscillator, const Patch *patch, float hertz, float fm_depth,
                       float out[BLOCK_FRAMES]) {
    const float step = hertz / SOUND_RATE;
    memset(out, 0, BLOCK_FRAMES * sizeof *out);
    if (patch->wave == WAVE_NOISE) {
        noise_add(out, oscillator, 1);
    } else if (patch->wave == WAVE_GRIT) {
        grit_add(out, oscillator, step);
    } else if (patch->wave == WAVE_RECORDING) {
        recording_add(out, oscillator, patch, hertz);
    } else {
        tone_add(out, oscillator, patch, step, fm_depth);
    }
    if (patch->sub > 0) {
        sine_add(out, &oscillator->sub_phase, step / 2, patch->sub);
    }
    if (patch->noise > 0) {
        noise_add(out, oscillator, patch->noise);
    }
}
