// A song is a .music file written out as notes in order of time.
#pragma once

#include "audio/synth/patch.h"
enum {
    STEPS_PER_BEAT = 4, // A step is a sixteenth note.
    STEPS_PER_BAR = 16,
};

typedef struct {
    int step, steps; // It starts at `step`, and lasts `steps`.
    int instrument;
    float pitch, strength;
} Note;

typedef struct {
    float tempo;   // It is in beats a minute.
    float gain;    // It is in decibels.
    int key_shift; // Its key is so many semitones from A minor or C major, from -6 to 5.
    Patch *instruments;
    size_t instrument_count, instrument_capacity;
    Note *notes;
    size_t note_count, note_capacity;
    int steps;
    int loop_step; // It goes back here from its end. This is `steps` if it plays once.
} Song;

// On failure `song` is empty.
bool song_read(Song *song, const char *file, Span text, Problems *problems);
bool song_load(Song *song, const char *path, Problems *problems);
void song_free(Song *song);

float song_step_seconds(const Song *song);
