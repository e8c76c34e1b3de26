// These read notes and chords. `#` opens a comment, so a sharp is `s`: Fs4, Bb2, Csm7.
#pragma once

#include "core/text.h"

enum {
    OCTAVE = 12
};

typedef struct {
    int root;                  // 0 is C, and 11 is B.
    int third, fifth, seventh; // These are semitones above it. A triad's seventh is the octave.
} Chord;

// Reads a name such as "Fs", which gives 0 for C up to 11 for B.
bool pitch_class_read(Span text, int *pitch_class);
// Reads a name with its octave: "A4" gives 69.
bool pitch_read(Span text, int *pitch);
bool chord_read(Span text, Chord *chord);
// Returns the semitones from the root to degree 1, 3, 5, 7, 8, 10, 12, 14 or 15, and else -1.
int chord_interval(Chord chord, int degree);
// Returns the first pitch from `lowest` upwards that is `pitch_class`.
int pitch_from(int lowest, int pitch_class);
