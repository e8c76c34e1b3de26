#include "audio/stage.h"

#define CUT_SECONDS 0.03f
#define LEASE_SECONDS 0.25f // outlasts the gap between two ticks of a replay at its slowest

static float note_length(const Patch *patch, float pitch) {
    if (patch->recording && patch->sustain <= 0) {
        return (float)patch->recording->frames / SOUND_RATE * hertz_from_pitch(RECORDING_PITCH) /
               hertz_from_pitch(pitch);
    }
    return INFINITY;
}

static void layer_start(Stage *stage, const Sound *sound, const Layer *layer, Delivery delivery) {
    for (size_t note = 0; note < layer->note_count; note++) {
        const float pitch = layer->notes[note] + delivery.pitch;
        const Tone tone = {
            .pitch = pitch,
            .gain = delivery.gain * gain_from_decibels(sound->gain),
            .pan = delivery.pan + layer->patch.spread * (note % 2 == 0 ? -1.0f : 1.0f),
            .delay = layer->delay + layer->step * (float)note,
            .length = note_length(&layer->patch, pitch),
        };
        const size_t index = voice_choose(stage->voices, STAGE_VOICES);
        Voice *voice = &stage->voices[index];
        voice_start(voice, &layer->patch, tone, stage->notes_played++);
        if (layer->patch.recording) {
            voice->patch.hold = tone.length;
        }
        stage->castings[index] =
            (Casting){sound, stage->clock, 0, layer->notes[note], LEASE_SECONDS};
    }
}

static void sound_start(Stage *stage, const Sound *sound, Delivery delivery) {
    for (size_t i = 0; i < sound->layer_count; i++) {
        layer_start(stage, sound, &sound->layers[i], delivery);
    }
}

static void casting_end(Stage *stage, size_t index, float seconds) {
    voice_release(&stage->voices[index], seconds);
    stage->castings[index].sound = NULL;
}

void stage_play(Stage *stage, const Sound *sound, Delivery delivery) {
    for (size_t i = 0; i < STAGE_VOICES; i++) {
        const Casting *casting = &stage->castings[i];
        if (casting->sound == sound &&
            (float)(stage->clock - casting->started) * BLOCK_SECONDS < sound->gap) {
            return;
        }
    }
    for (size_t i = 0; i < STAGE_VOICES; i++) {
        Casting *casting = &stage->castings[i];
        if (casting->sound == sound && (float)++casting->copy >= sound->copies) {
            casting_end(stage, i, CUT_SECONDS);
        }
    }
    sound_start(stage, sound, delivery);
}

void stage_hold(Stage *stage, const Sound *sound, Delivery delivery) {
    bool held = false;
    for (size_t i = 0; i < STAGE_VOICES; i++) {
        Casting *casting = &stage->castings[i];
        Voice *voice = &stage->voices[i];
        if (casting->sound != sound || !voice->sounding) {
            continue;
        }
        voice->tone.pitch = casting->note + delivery.pitch;
        voice->tone.gain = delivery.gain * gain_from_decibels(sound->gain);
        voice->tone.pan = delivery.pan;
        casting->lease = LEASE_SECONDS;
        held = true;
    }
    if (!held) {
        sound_start(stage, sound, delivery);
    }
}

void stage_let_go(Stage *stage) {
    for (size_t i = 0; i < STAGE_VOICES; i++) {
        stage->castings[i].lease = 0;
    }
}

void stage_clear(Stage *stage) {
    for (size_t i = 0; i < STAGE_VOICES; i++) {
        casting_end(stage, i, CUT_SECONDS);
        if (stage->voices[i].patch.recording) {
            stage->voices[i].sounding = false;
        }
    }
}

bool stage_render(Stage *stage, float gain, Bus *bus) {
    bool sounding = false;
    stage->clock++;
    for (size_t i = 0; i < STAGE_VOICES; i++) {
        Voice *voice = &stage->voices[i];
        if (!voice->sounding) {
            continue;
        }
        stage->castings[i].lease -= BLOCK_SECONDS;
        if (voice->patch.sustain > 0 && stage->castings[i].lease <= 0) {
            casting_end(stage, i, INFINITY);
        }
        voice_render(voice, gain, bus);
        sounding = true;
    }
    return sounding;
}
