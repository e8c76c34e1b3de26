// The synthesiser makes sound a short block at a time: voices play notes into a bus, which goes
// through the room and the limiter. Envelopes, filters and notes change between blocks.
#pragma once

#include "audio/synth/patch.h"
#include "core/vec.h"
#include "platform/sound.h"

enum {
    BLOCK_FRAMES = 32
};

#define BLOCK_SECONDS ((float)BLOCK_FRAMES / SOUND_RATE)
#define HALF_TURN 3.14159265f

typedef struct {
    float left[BLOCK_FRAMES], right[BLOCK_FRAMES];
} Block;

// Voices add to a bus: the direct sound, and what they send to the echo and to the reverb.
typedef struct {
    Block dry;
    float echo[BLOCK_FRAMES], reverb[BLOCK_FRAMES];
} Bus;

static inline float gain_from_decibels(float decibels) {
    return powf(10, decibels / 20);
}

// Pitches are semitones, numbered as in MIDI: 69 is A4.
static inline float hertz_from_pitch(float pitch) {
    return 440 * exp2f((pitch - 69) / 12);
}

typedef struct {
    float phases[3]; // These are in turns: the main oscillator, then the two detuned ones.
    float modulator_phase, sub_phase;
    float grit;
    uint32_t noise;
    double position; // It counts the frames of a recording.
} Oscillator;

Oscillator oscillator_start(uint32_t seed);
// Overwrites `out`. `fm_depth` is in radians.
void oscillator_render(Oscillator *oscillator, const Patch *patch, float hertz, float fm_depth,
                       float out[BLOCK_FRAMES]);

typedef struct {
    float pitch;
    float gain;   // It is a factor.
    float pan;    // It runs from -1, the left, to 1.
    float delay;  // It starts after so many seconds.
    float length; // It is released after so many seconds.
} VoiceParams;

// A voice sounds one note through oscillator, drive, filter and envelope. A zeroed Voice is silent.
typedef struct {
    bool sounding;
    Patch patch;        // It is a copy, so that a note outlives its song.
    VoiceParams params; // The pitch, gain and pan may change as it sounds.
    Oscillator oscillator;
    float age, level;
    float patch_gain, decay_factor, release_factor;
    float filter_state[2];
    float left, right; // The last block ended with these gains.
} Voice;

void voice_start(Voice *voice, const Patch *patch, VoiceParams params, uint32_t seed);
// Fades the note out over `seconds`.
void voice_release(Voice *voice, float seconds);
// Adds one block to `bus`.
void voice_render(Voice *voice, float gain, Bus *bus);
// Returns the voice that a new note should take: a silent one, or else the quietest.
size_t voice_choose(const Voice *voices, size_t count);

enum {
    ECHO_FRAMES = 32768,
    REVERB_LINES = 8,
    REVERB_FRAMES = 4096,
    DIFFUSERS = 3,
    DIFFUSER_FRAMES = 512,
    LIMITER_LOOKAHEAD = 4, // It is in blocks.
};

// The whole mix goes through a left-right echo and a reverb. A zeroed Reverb is ready.
typedef struct {
    uint32_t clock;
    float echo[2][ECHO_FRAMES];
    float echo_tone;
    uint32_t echo_delay; // It is in frames.
    float bass;
    float diffusers[DIFFUSERS][DIFFUSER_FRAMES];
    float lines[REVERB_LINES][REVERB_FRAMES];
    float line_tones[REVERB_LINES];
} Reverb;

// Adds the echo and the reverb of the bus's sends to its dry sound.
void reverb_render(Reverb *reverb, float echo_seconds, Bus *bus);

#define LIMITER_CEILING 0.84f // This is -1.5 dBFS, to leave room for resampling and video codecs.

// The limiter removes DC, and turns down ahead of a peak. A zeroed Limiter is ready.
typedef struct {
    Block waiting[LIMITER_LOOKAHEAD];
    float needed[LIMITER_LOOKAHEAD]; // Each waiting block needs this reduction.
    unsigned oldest;
    float reduction; // At 0 the sound is left alone.
    float dc_offset[2];
} Limiter;

// Takes a block, and gives out the one taken LIMITER_LOOKAHEAD blocks ago.
void limiter_render(Limiter *limiter, const Block *block, int16_t samples[BLOCK_FRAMES * 2]);
