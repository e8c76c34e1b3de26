// The mixer sums the music and the effects, and adds the room. A zeroed Mixer is muted.
#pragma once

#include "audio/game/effect_player.h"
#include "audio/music/music_player.h"

typedef struct {
    MusicPlayer music;
    EffectPlayer run, menus;
    float music_gain, effects_gain;
    bool paused;

    Reverb reverb;
    Limiter limiter;
    int tail_blocks; // After so many, the room has died away and the mixer can rest.
    int16_t ready[BLOCK_FRAMES * 2];
    size_t ready_frames; // The last so many of `ready` are yet to be given out.
} Mixer;

// The samples do not depend on how the frames are divided among calls.
void mixer_render(Mixer *mixer, int16_t *samples, size_t frames);
