// A patch is one timbre: a layer of an effect, or an instrument of a song. docs/designers/sound.md
// explains each field.
#pragma once

#include "audio/synth/parser.h"
#include "platform/sound_file.h"

typedef enum {
    WAVE_SINE,
    WAVE_TRIANGLE,
    WAVE_SAW,
    WAVE_SQUARE,
    WAVE_NOISE,
    WAVE_GRIT,
    WAVE_RECORDING, // This is a level's own file.
} Waveform;

typedef enum {
    FILTER_NONE,
    FILTER_LOW,
    FILTER_BAND,
    FILTER_HIGH,
} FilterKind;

// Times are seconds and intervals semitones.
typedef struct {
    Waveform wave;
    const Recording *recording;
    float width, detune, sub, noise;
    float fm, fm_ratio, fm_time;

    float pitch, bend, bend_time, slide, vibrato, vibrato_rate;

    FilterKind filter;
    float cutoff, resonance, sweep, sweep_time, rise;
    float drive;

    float attack, hold, decay, sustain, release;
    float tremolo, tremolo_rate;

    float gain, pan, spread, pump, echo, reverb;
    float joins; // In music, it is silent while the multiplier is below this.
} Patch;

// At this pitch a recording plays at its own speed.
#define RECORDING_PITCH 60.0f

Patch patch_default(void);
// Applies one KEY=VALUE word, or reports why not.
void patch_set(Patch *patch, SynthParser *parser, Span setting);
// Reads a note's name, or a frequency in hertz.
void patch_pitch_read(SynthParser *parser, Span text, float *pitch);
