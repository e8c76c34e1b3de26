#include "audio/synth/synth.h"

// This keeps the feedback loops out of subnormal numbers, which are slow.
#define FLOOR 1e-12f

// A new delay is crossfaded to within the block, so that a change of tempo does not click.
static float echo_read(const Reverb *reverb, int side, uint32_t delay, int frame) {
    const uint32_t now = reverb->clock + (uint32_t)frame;
    return float_lerp(reverb->echo[side][(now - reverb->echo_delay) % ECHO_FRAMES],
                      reverb->echo[side][(now - delay) % ECHO_FRAMES], (float)frame / BLOCK_FRAMES);
}

static void echo_render(Reverb *reverb, float seconds, Bus *bus) {
    const uint32_t delay = (uint32_t)float_clamp(seconds * SOUND_RATE, 1, ECHO_FRAMES - 1);
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        const float left = echo_read(reverb, 0, delay, i);
        const float right = echo_read(reverb, 1, delay, i);
        const uint32_t at = (reverb->clock + (uint32_t)i) % ECHO_FRAMES;
        reverb->echo_tone =
            float_lerp(reverb->echo_tone, bus->echo[i] + right * 0.4f + FLOOR, 0.35f);
        reverb->echo[0][at] = reverb->echo_tone;
        reverb->echo[1][at] = left * 0.7f;
        bus->dry.left[i] += left * 0.8f;
        bus->dry.right[i] += right;
        bus->reverb[i] += (left + right) * 0.15f;
    }
    reverb->echo_delay = delay;
}

// Takes out the bass, which would turn to mud, and smears clicks with all-pass filters.
static float reverb_input(Reverb *reverb, float sample, uint32_t now) {
    static const uint32_t delays[DIFFUSERS] = {131, 293, 461};
    reverb->bass = float_lerp(reverb->bass, sample + FLOOR, 0.03f);
    sample += FLOOR - reverb->bass;
    for (int i = 0; i < DIFFUSERS; i++) {
        const float delayed = reverb->diffusers[i][(now - delays[i]) % DIFFUSER_FRAMES];
        const float stored = sample + delayed * 0.62f + FLOOR;
        reverb->diffusers[i][now % DIFFUSER_FRAMES] = stored;
        sample = delayed - stored * 0.62f;
    }
    return sample;
}

// The reverb is a feedback delay network, whose lines a Householder reflection mixes.
static void network_render(Reverb *reverb, Bus *bus) {
    static const uint32_t delays[REVERB_LINES] = {1327, 1621, 1933, 2251, 2609, 2971, 3373, 3821};
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        const uint32_t now = reverb->clock + (uint32_t)i;
        const float input = reverb_input(reverb, bus->reverb[i], now);
        float *tones = reverb->line_tones;
        float sum = 0;
        for (int line = 0; line < REVERB_LINES; line++) {
            const float delayed = reverb->lines[line][(now - delays[line]) % REVERB_FRAMES];
            tones[line] = float_lerp(tones[line], delayed, 0.6f);
            sum += tones[line];
        }
        for (int line = 0; line < REVERB_LINES; line++) {
            const float reflected = tones[(line + 3) % REVERB_LINES] - sum * (2.0f / REVERB_LINES);
            reverb->lines[line][now % REVERB_FRAMES] = input + reflected * 0.8f;
        }
        bus->dry.left[i] += (tones[0] - tones[3] + tones[4] - tones[7]) * 0.25f;
        bus->dry.right[i] += (tones[1] - tones[2] + tones[5] - tones[6]) * 0.25f;
    }
}

void reverb_render(Reverb *reverb, float echo_seconds, Bus *bus) {
    echo_render(reverb, echo_seconds, bus);
    network_render(reverb, bus);
    reverb->clock += BLOCK_FRAMES;
}

#define RECOVERY 0.996f // This factor a block recovers two thirds in about 0.2 s.

// Applies a high-pass filter at 21 Hz, and returns the peak.
static float dc_remove(float *dc_offset, const float *from, float *to) {
    float peak = 0;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        *dc_offset = float_lerp(*dc_offset, from[i] + FLOOR, 0.003f);
        to[i] = from[i] - *dc_offset;
        peak = float_max(peak, fabsf(to[i]));
    }
    return peak;
}

// The reduction must suffice for the outgoing block, and be on course for each one behind it.
static float reduction_next(const Limiter *limiter, float outgoing_need) {
    float next = float_max(limiter->reduction * RECOVERY, outgoing_need);
    for (unsigned ahead = 0; ahead < LIMITER_LOOKAHEAD; ahead++) {
        const float need = limiter->needed[(limiter->oldest + ahead) % LIMITER_LOOKAHEAD];
        if (need > next) {
            next = float_max(next, float_lerp(limiter->reduction, need, 1 / (float)(ahead + 1)));
        }
    }
    return next < 1e-5f ? 0 : next;
}

void limiter_render(Limiter *limiter, const Block *block, int16_t samples[BLOCK_FRAMES * 2]) {
    Block *slot = &limiter->waiting[limiter->oldest];
    const Block outgoing = *slot;
    const float outgoing_need = limiter->needed[limiter->oldest];
    const float left_peak = dc_remove(&limiter->dc_offset[0], block->left, slot->left);
    const float right_peak = dc_remove(&limiter->dc_offset[1], block->right, slot->right);
    const float peak = float_max(float_max(left_peak, right_peak), LIMITER_CEILING);
    limiter->needed[limiter->oldest] = 1 - LIMITER_CEILING / peak;
    limiter->oldest = (limiter->oldest + 1) % LIMITER_LOOKAHEAD;

    const float next = reduction_next(limiter, outgoing_need);
    for (size_t i = 0; i < BLOCK_FRAMES; i++) {
        const float reduction = float_lerp(limiter->reduction, next, (float)i / BLOCK_FRAMES);
        samples[2 * i] = (int16_t)(outgoing.left[i] * (1 - reduction) * INT16_MAX);
        samples[2 * i + 1] = (int16_t)(outgoing.right[i] * (1 - reduction) * INT16_MAX);
    }
    limiter->reduction = next;
}
