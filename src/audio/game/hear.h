// These functions choose the sounds and music that a run calls for. Nothing else in the folder
// knows the rules.
#pragma once

#include "audio/game/effect_player.h"
#include "sim/query.h"

enum {
    MAX_CUES = 48
};

typedef struct {
    const char *name;
    SoundParams params;
    const char *fallback; // This plays if no sound has that name. It may be NULL.
} Cue;

// These are the sounds that one tick asks for, each once however many events ask for it.
typedef struct {
    Vec ear; // It is in the middle of the screen.
    Cue items[MAX_CUES];
    size_t count;
} Cues;

Cues cues_start(const Sim *sim);
// A cue is panned by its position, and is fainter beyond the screen's edge. Of two with one name
// the louder stays. Names are compared by address, which is quick enough for thousands of events. A
// NULL name is silence.
void cues_add(Cues *cues, Vec at, Cue cue);
void cues_play(Cues *cues, Vec at, const char *name, float gain, float pitch);
// This is for news, which has no place.
void cues_announce(Cues *cues, const char *name, float pitch);
// Returns the semitones up the minor pentatonic scale, which fits every chord of a key.
float pentatonic_pitch(int32_t step);

// This remembers earlier ticks, for changes that have no event. It must be zeroed after a seek.
typedef struct {
    bool known;
    int32_t chain;
    bool homing_on[MAX_PLAYERS];
    int32_t missiles[MAX_PLAYERS];
    int32_t fanfare_steps, fanfare_tick; // A waylaid convoy's scale is so long, and has got so far.
    int32_t crates;                      // So many were scooped up in a row.
    Ticks crate_wait;                    // The row goes on if another comes within this time.
} SoundHistory;

// These two add the sounds that start now.
void hear_events(const Sim *sim, Cues *cues);
void hear_changes(const Sim *sim, SoundHistory *history, Cues *cues);
// Adds the sounds that last. They come from the state, so they are right after a seek.
void hear_lasting(const Sim *sim, Cues *cues);
// Returns the music for this moment, and gives the built-in piece to play if that cannot be had.
const char *hear_music(const Sim *sim, const char **fallback);
