// A bank holds sound effects by name, from .sound files. A zeroed Bank is empty.
#pragma once

#include "audio/synth/patch.h"

enum {
    LAYER_NOTES = 8,
    SOUND_LAYERS = 16,
    BANK_SOUNDS = 512,
};

typedef struct {
    Patch patch;
    float delay, step; // So many seconds come before its first note, and between its notes.
    float notes[LAYER_NOTES];
    size_t note_count;
} Layer;

typedef struct {
    char *name;
    float gain;   // It is in decibels.
    float vary;   // Its pitch strays by so many semitones either way.
    float gap;    // It does not start again within so many seconds.
    float copies; // So many may sound at once.
    float tuned;  // Above 0, it is written in A minor, and is moved to the key of the music.
    Layer *layers;
    size_t layer_count, layer_capacity;
    Recording *recording; // The sound owns it. It is NULL but for a level's own file.
} Sound;

typedef struct {
    Sound *sounds;
    size_t count, capacity;
} Bank;

// Adds the effects of one file's text.
bool bank_read(Bank *bank, const char *file, Span text, Problems *problems);
bool bank_load_file(Bank *bank, const char *path, Problems *problems);
// Adds those of every .sound file in a folder.
bool bank_load(Bank *bank, const char *folder, Problems *problems);
// Frees all but the first `count` effects.
void bank_truncate(Bank *bank, size_t count);
// Takes over `recording`. It has the limits of `replaced`, which may be NULL, and loops if that
// lasts.
void bank_add_recording(Bank *bank, Span name, Recording recording, const Sound *replaced);
// Returns NULL if there is none.
const Sound *bank_find(const Bank *bank, Span name);
// Returns "did you mean ...?" with the nearest name, or `otherwise`.
ShortText bank_suggest(const Bank *bank, const char *name, const char *otherwise);
void bank_free(Bank *bank);

// Returns whether it sounds until it is let go, like an engine.
bool sound_lasts(const Sound *sound);
