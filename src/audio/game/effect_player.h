// The player holds each sound effect to its limits. A zeroed EffectPlayer is silent.
#pragma once

#include "audio/game/bank.h"
#include "audio/synth/synth.h"

enum {
    EFFECT_VOICES = 64
};

typedef struct {
    float gain;  // It is a factor.
    float pan;   // It runs from -1, the left, to 1.
    float pitch; // It is in semitones from the sound as written.
} SoundParams;

// This records which effect a voice is playing a note of.
typedef struct {
    const Sound *sound; // It is NULL once the voice is fading out.
    uint64_t started;   // It is on the player's clock.
    int copy;           // The newest of its sound is copy 0.
    float note;
    float seconds_left; // Only a lasting sound uses this.
} VoiceOwner;

typedef struct {
    uint64_t clock; // It counts blocks.
    uint32_t notes_played;
    Voice voices[EFFECT_VOICES];
    VoiceOwner owners[EFFECT_VOICES];
} EffectPlayer;

// Starts an effect, unless it started within its gap. One copy too many ends the oldest.
void effect_player_play(EffectPlayer *player, const Sound *sound, SoundParams params);
// Starts or adjusts a lasting effect. It ends by itself soon after the last call.
void effect_player_hold(EffectPlayer *player, const Sound *sound, SoundParams params);
// Ends the lasting effects, but for those held again before the next block.
void effect_player_release_held(EffectPlayer *player);
// Fades everything out at once. The effects' banks may be freed after this.
void effect_player_clear(EffectPlayer *player);
// Adds one block. Returns false if it is silent.
bool effect_player_render(EffectPlayer *player, float gain, Bus *bus);
