#include "audio/game/effect_player.h"

#define CUT_SECONDS 0.03f
#define HOLD_SECONDS 0.25f // This outlasts the gap between two ticks of a replay at its slowest.

static float note_length(const Patch *patch, float pitch) {
    if (patch->recording && patch->sustain <= 0) {
        return (float)patch->recording->frames / SOUND_RATE * hertz_from_pitch(RECORDING_PITCH) /
               hertz_from_pitch(pitch);
    }
    return INFINITY;
}

static void layer_start(EffectPlayer *player, const Sound *sound, const Layer *layer,
                        SoundParams params) {
    for (size_t note = 0; note < layer->note_count; note++) {
        const float pitch = layer->notes[note] + params.pitch;
        const VoiceParams voice_params = {
            .pitch = pitch,
            .gain = params.gain * gain_from_decibels(sound->gain),
            .pan = params.pan + layer->patch.spread * (note % 2 == 0 ? -1.0f : 1.0f),
            .delay = layer->delay + layer->step * (float)note,
            .length = note_length(&layer->patch, pitch),
        };
        const size_t index = voice_choose(player->voices, EFFECT_VOICES);
        Voice *voice = &player->voices[index];
        voice_start(voice, &layer->patch, voice_params, player->notes_played++);
        if (layer->patch.recording) {
            voice->patch.hold = voice_params.length;
        }
        player->owners[index] =
            (VoiceOwner){sound, player->clock, 0, layer->notes[note], HOLD_SECONDS};
    }
}

static void sound_start(EffectPlayer *player, const Sound *sound, SoundParams params) {
    for (size_t i = 0; i < sound->layer_count; i++) {
        layer_start(player, sound, &sound->layers[i], params);
    }
}

static void voice_end(EffectPlayer *player, size_t index, float seconds) {
    voice_release(&player->voices[index], seconds);
    player->owners[index].sound = NULL;
}

void effect_player_play(EffectPlayer *player, const Sound *sound, SoundParams params) {
    for (size_t i = 0; i < EFFECT_VOICES; i++) {
        const VoiceOwner *owner = &player->owners[i];
        if (owner->sound == sound &&
            (float)(player->clock - owner->started) * BLOCK_SECONDS < sound->gap) {
            return;
        }
    }
    for (size_t i = 0; i < EFFECT_VOICES; i++) {
        VoiceOwner *owner = &player->owners[i];
        if (owner->sound == sound && (float)++owner->copy >= sound->copies) {
            voice_end(player, i, CUT_SECONDS);
        }
    }
    sound_start(player, sound, params);
}

void effect_player_hold(EffectPlayer *player, const Sound *sound, SoundParams params) {
    bool held = false;
    for (size_t i = 0; i < EFFECT_VOICES; i++) {
        VoiceOwner *owner = &player->owners[i];
        Voice *voice = &player->voices[i];
        if (owner->sound != sound || !voice->sounding) {
            continue;
        }
        voice->params.pitch = owner->note + params.pitch;
        voice->params.gain = params.gain * gain_from_decibels(sound->gain);
        voice->params.pan = params.pan;
        owner->seconds_left = HOLD_SECONDS;
        held = true;
    }
    if (!held) {
        sound_start(player, sound, params);
    }
}

void effect_player_release_held(EffectPlayer *player) {
    for (size_t i = 0; i < EFFECT_VOICES; i++) {
        player->owners[i].seconds_left = 0;
    }
}

void effect_player_clear(EffectPlayer *player) {
    for (size_t i = 0; i < EFFECT_VOICES; i++) {
        voice_end(player, i, CUT_SECONDS);
        if (player->voices[i].patch.recording) {
            player->voices[i].sounding = false;
        }
    }
}

bool effect_player_render(EffectPlayer *player, float gain, Bus *bus) {
    bool sounding = false;
    player->clock++;
    for (size_t i = 0; i < EFFECT_VOICES; i++) {
        Voice *voice = &player->voices[i];
        if (!voice->sounding) {
            continue;
        }
        player->owners[i].seconds_left -= BLOCK_SECONDS;
        if (voice->patch.sustain > 0 && player->owners[i].seconds_left <= 0) {
            voice_end(player, i, INFINITY);
        }
        voice_render(voice, gain, bus);
        sounding = true;
    }
    return sounding;
}
