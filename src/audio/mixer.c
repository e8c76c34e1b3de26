#include "audio/mixer.h"

#include <string.h>

enum {
    TAIL_BLOCKS = SOUND_RATE / BLOCK_FRAMES // A second is longer than any echo.
};

static void block_render(Mixer *mixer) {
    Bus bus = {0};
    const bool music =
        music_player_render(&mixer->music, mixer->paused ? 0 : mixer->music_gain, &bus);
    const bool run = effect_player_render(&mixer->run, mixer->effects_gain, &bus);
    const bool menus = effect_player_render(&mixer->menus, mixer->effects_gain, &bus);
    if (music || run || menus) {
        mixer->tail_blocks = TAIL_BLOCKS;
    }
    if (mixer->tail_blocks == 0) {
        return;
    }
    mixer->tail_blocks--;
    reverb_render(&mixer->reverb, music_player_echo_seconds(&mixer->music), &bus);
    limiter_render(&mixer->limiter, &bus.dry, mixer->ready);
    static const int16_t SILENCE[BLOCK_FRAMES * 2] = {0};
    if (memcmp(mixer->ready, SILENCE, sizeof SILENCE) != 0) {
        mixer->tail_blocks = TAIL_BLOCKS;
    }
}

void mixer_render(Mixer *mixer, int16_t *samples, size_t frames) {
    while (frames > 0) {
        if (mixer->ready_frames == 0) {
            block_render(mixer);
            mixer->ready_frames = BLOCK_FRAMES;
        }
        const size_t count = frames < mixer->ready_frames ? frames : mixer->ready_frames;
        memcpy(samples, &mixer->ready[(BLOCK_FRAMES - mixer->ready_frames) * 2],
               count * 2 * sizeof *samples);
        mixer->ready_frames -= count;
        samples += count * 2;
        frames -= count;
    }
}
