#include "audio/synth/synth.h"

#define INAUDIBLE 0.002f
#define VIBRATO_ONSET 0.3f // Like a singer's, it grows on a held note, over so many seconds.

// Returns what is left after `seconds` of something that falls to 1% in `fade_time`.
static float fade(float seconds, float fade_time) {
    const float exponent = -4.6f * seconds / float_max(fade_time, 1e-4f);
    return exponent < -12 ? 0 : expf(exponent);
}

void voice_start(Voice *voice, const Patch *patch, VoiceParams params, uint32_t seed) {
    *voice = (Voice){
        .sounding = true,
        .patch = *patch,
        .params = params,
        .oscillator = oscillator_start(seed),
        .patch_gain = gain_from_decibels(patch->gain),
        .decay_factor = fade(BLOCK_SECONDS, patch->decay),
        .release_factor = fade(BLOCK_SECONDS, patch->release > 0 ? patch->release : patch->decay),
    };
}

void voice_release(Voice *voice, float seconds) {
    voice->params.length = 0;
    voice->release_factor = float_min(voice->release_factor, fade(BLOCK_SECONDS, seconds));
    if (voice->age <= 0) {
        voice->sounding = false;
    }
}

static void envelope_advance(Voice *voice) {
    const Patch *patch = &voice->patch;
    const float start = voice->age;
    voice->age += BLOCK_SECONDS;
    if (start >= voice->params.length) {
        voice->level *= voice->release_factor;
    } else if (voice->age < patch->attack) {
        voice->level = voice->age / patch->attack;
        return;
    } else if (start <= patch->attack + patch->hold) {
        voice->level = 1;
    } else {
        voice->level = patch->sustain + (voice->level - patch->sustain) * voice->decay_factor;
    }
    if (voice->level < INAUDIBLE) {
        voice->level = 0;
        voice->sounding = false;
    }
}

static float voice_hertz(const Voice *voice) {
    const Patch *patch = &voice->patch;
    float pitch = voice->params.pitch + patch->slide * voice->age;
    if (patch->bend != 0) {
        pitch += patch->bend * fade(voice->age, patch->bend_time);
    }
    if (patch->vibrato > 0) {
        const float onset = float_min(voice->age / VIBRATO_ONSET, 1);
        pitch += patch->vibrato * onset * sinf(2 * HALF_TURN * patch->vibrato_rate * voice->age);
    }
    return float_clamp(hertz_from_pitch(pitch), 8, 18000);
}

// This state-variable filter has trapezoidal integrators, so it is stable however fast it sweeps.
static void filter_apply(Voice *voice, float *samples) {
    const Patch *patch = &voice->patch;
    const float octaves =
        patch->sweep * fade(voice->age, patch->sweep_time) + patch->rise * voice->age;
    const float cutoff = float_clamp(patch->cutoff * exp2f(float_min(octaves, 12)), 20, 18000);
    const float slope = tanf(HALF_TURN * cutoff / SOUND_RATE);
    const float damping = 1.414f * (1 - patch->resonance);
    const float scale = 1 / (1 + slope * (slope + damping));
    const float from_low = patch->filter == FILTER_LOW ? 1.0f : 0.0f;
    const float from_band = patch->filter == FILTER_BAND ? damping : 0;
    const float from_high = patch->filter == FILTER_HIGH ? 1.0f : 0.0f;
    float first = voice->filter_state[0];
    float second = voice->filter_state[1];
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        const float difference = samples[i] - second;
        const float band = scale * first + scale * slope * difference;
        const float low = (second + scale * slope * first) + scale * slope * slope * difference;
        const float high = samples[i] - damping * band - low;
        first = 2 * band - first;
        second = 2 * low - second;
        samples[i] = from_low * low + from_band * band + from_high * high;
    }
    // Subnormal numbers are slow, and a filter fed a held value sinks into them.
    voice->filter_state[0] = fabsf(first) < 1e-12f ? 0 : first;
    voice->filter_state[1] = second;
}

static void drive_apply(float drive, float *samples) {
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        samples[i] = samples[i] * (1 + drive) / (1 + drive * fabsf(samples[i]));
    }
}

// Gains slide from the last block's to these, so that no change clicks.
static void bus_add(Voice *voice, const float *restrict samples, float gain, Bus *restrict bus) {
    const float pan = float_clamp(voice->params.pan + voice->patch.pan, -1, 1);
    const float left = voice->left;
    const float right = voice->right;
    voice->left = gain * sqrtf((1 - pan) / 2);
    voice->right = gain * sqrtf((1 + pan) / 2);
    const float left_step = (voice->left - left) / BLOCK_FRAMES;
    const float right_step = (voice->right - right) / BLOCK_FRAMES;
    const float echo = voice->patch.echo;
    const float reverb = voice->patch.reverb;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        const float to_left = samples[i] * (left + left_step * (float)i);
        const float to_right = samples[i] * (right + right_step * (float)i);
        bus->dry.left[i] += to_left;
        bus->dry.right[i] += to_right;
        bus->echo[i] += (to_left + to_right) * echo;
        bus->reverb[i] += (to_left + to_right) * reverb;
    }
}

void voice_render(Voice *voice, float gain, Bus *bus) {
    const Patch *patch = &voice->patch;
    if (voice->params.delay > 0) {
        voice->params.delay -= BLOCK_SECONDS;
        return;
    }
    float samples[BLOCK_FRAMES];
    const float fm_depth = patch->fm > 0 ? patch->fm * fade(voice->age, patch->fm_time) : 0;
    oscillator_render(&voice->oscillator, patch, voice_hertz(voice), fm_depth, samples);
    if (patch->drive > 0) {
        drive_apply(patch->drive, samples);
    }
    if (patch->filter != FILTER_NONE) {
        filter_apply(voice, samples);
    }
    envelope_advance(voice);
    if (patch->tremolo > 0) {
        gain *=
            1 - patch->tremolo * (1 - cosf(2 * HALF_TURN * patch->tremolo_rate * voice->age)) / 2;
    }
    bus_add(voice, samples, gain * voice->level * voice->patch_gain * voice->params.gain, bus);
}

size_t voice_choose(const Voice *voices, size_t count) {
    size_t quietest = 0;
    float lowest = INFINITY;
    for (size_t i = 0; i < count; i++) {
        const Voice *voice = &voices[i];
        if (!voice->sounding) {
            return i;
        }
        const float level = voice->age <= voice->patch.attack ? 1 : voice->level;
        const float loudness = level * voice->patch_gain * voice->params.gain;
        if (loudness < lowest) {
            lowest = loudness;
            quietest = i;
        }
    }
    return quietest;
}
