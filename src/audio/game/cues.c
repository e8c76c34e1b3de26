#include "audio/game/hear.h"

#define HALF_VIEW_WIDTH 640.0f
#define HALF_VIEW_HEIGHT 360.0f
#define HEARING 700.0f  // Sounds carry so many px beyond the screen's edge.
#define WIDEST_PAN 0.7f // All in one ear is tiring on headphones.

static float camera_axis(float player, int32_t tiles, float half_view) {
    const float size = (float)tiles * TILE_SIZE;
    return size <= 2 * half_view ? size / 2 : float_clamp(player, half_view, size - half_view);
}

Cues cues_start(const Sim *sim) {
    Vec sum = {0};
    int32_t playing = 0;
    for (int32_t seat = 0; seat < sim->options.players; seat++) {
        if (sim->world.players[seat].lives > 0) {
            sum = vec_add(sum, sim->world.players[seat].position);
            playing++;
        }
    }
    const Vec middle =
        playing > 0 ? vec_scale(sum, 1 / (float)playing) : sim->world.players[0].position;
    return (Cues){.ear = vec(camera_axis(middle.x, sim->level->map.cols, HALF_VIEW_WIDTH),
                             camera_axis(middle.y, sim->level->map.rows, HALF_VIEW_HEIGHT))};
}

void cues_add(Cues *cues, Vec at, Cue cue) {
    const Vec offset = vec_sub(at, cues->ear);
    const float outside =
        float_max(fabsf(offset.x) - HALF_VIEW_WIDTH, fabsf(offset.y) - HALF_VIEW_HEIGHT);
    const float nearness = float_min(1 - outside / HEARING, 1);
    if (!cue.name || nearness <= 0) {
        return;
    }
    cue.params.gain *= nearness * nearness;
    cue.params.pan = float_clamp(offset.x / HALF_VIEW_WIDTH, -1, 1) * WIDEST_PAN;
    for (size_t i = 0; i < cues->count; i++) {
        Cue *same = &cues->items[i];
        if (same->name == cue.name) {
            *same = cue.params.gain >= same->params.gain ? cue : *same;
            return;
        }
    }
    if (cues->count < MAX_CUES) {
        cues->items[cues->count++] = cue;
    }
}

void cues_play(Cues *cues, Vec at, const char *name, float gain, float pitch) {
    cues_add(cues, at, (Cue){name, .params = {.gain = gain, .pitch = pitch}});
}

void cues_announce(Cues *cues, const char *name, float pitch) {
    cues_play(cues, cues->ear, name, 1, pitch);
}

float pentatonic_pitch(int32_t step) {
    static const int32_t SCALE[] = {0, 3, 5, 7, 10};
    const int32_t semitones = SCALE[step % 5] + step / 5 * 12;
    return (float)semitones;
}
