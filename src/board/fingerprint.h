// A fingerprint is a small summary of a run's controls, by which a copy is known even after small
// changes.
//
// The controls are read as coarse tracks, such as the eight directions of movement, which a nudge
// to a stick or to the aim leaves as they were. A mark is the hash of a few changes in a row with
// the exact ticks between them. No hand repeats those, and padding or an edit spoils only the
// marks that span it.
#pragma once

#include "replay/replay.h"

typedef enum {
    TRACK_MOVE,
    TRACK_AIM,
    TRACK_FIRE,
    TRACK_TOOLS,
    TRACK_COUNT
} ControlTrack;

enum {
    MARKS_KEPT = 64
};

// It keeps the lowest marks, in order, which makes it a fair sample of a run of any length.
typedef struct {
    uint32_t marks[MARKS_KEPT];
    int32_t count;
} MarkSample;

typedef struct {
    MarkSample tracks[TRACK_COUNT];
    uint64_t whole;   // This hashes every tick's controls.
    uint64_t trimmed; // This leaves out a wait at the start, and the length of the last hold.
    int32_t changes;  // This counts the ticks at which any control changed.
} Fingerprint;

// The order is that of the strength of the evidence.
typedef enum {
    LIKENESS_NONE,
    LIKENESS_SUSPECT,
    LIKENESS_CERTAIN
} Likeness;

Fingerprint fingerprint_of(const Replay *replay);
Likeness fingerprint_likeness(const Fingerprint *a, const Fingerprint *b);
