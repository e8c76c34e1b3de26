#include "audio/audio.h"

#include "audio/game/hear.h"
#include "audio/game/level_sounds.h"
#include "audio/mixer.h"
#include "core/memory.h"
#include "core/random.h"

#include <stdlib.h>
#include <string.h>

_Static_assert((int)AUDIO_RATE == (int)SOUND_RATE, "the mix is made at the device's rate");

struct Audio {
    SoundDevice *device; // It is NULL offline.
    Mixer mixer;         // The device's thread shares it, so lock the device to change it.
    Bank bank;
    LevelSounds own;
    Random random;
    SoundHistory history;
    char *music;     // This name was last asked for, or it is NULL for silence.
    char *run_music; // The run last asked for this name.
    bool own_music_playing;
};

// A mistake in the game's own sources leaves the rest playing, and the terminal says where it is.
static void problems_report(Problems *problems) {
    problems_print(problems, stderr);
    problems_free(problems);
}

Audio *audio_open_offline(void) {
    Audio *audio = memory_zeroed(1, sizeof *audio);
    Problems problems = {0};
    bank_load(&audio->bank, path_data("sounds").text, &problems);
    problems_report(&problems);
    audio->random = random_stream(1, 0);
    audio_set_volumes(audio, (AudioVolumes){1, 1, 1});
    return audio;
}

static void device_fill(void *mixer, int16_t *samples, size_t frames) {
    mixer_render(mixer, samples, frames);
}

Audio *audio_open(void) {
    Audio *audio = audio_open_offline();
    audio->device = sound_device_open(device_fill, &audio->mixer);
    if (!audio->device) {
        audio_close(audio);
        return NULL;
    }
    return audio;
}

void audio_close(Audio *audio) {
    if (!audio) {
        return;
    }
    sound_device_close(audio->device);
    song_free(&audio->mixer.music.track.song);
    level_sounds_free(&audio->own);
    bank_free(&audio->bank);
    free(audio->music);
    free(audio->run_music);
    free(audio);
}

void audio_reconnect(Audio *audio) {
    if (audio && sound_device_reconnect(audio->device)) {
        // The effects that piled up in the silence would all start at once.
        sound_device_lock(audio->device);
        effect_player_clear(&audio->mixer.run);
        effect_player_clear(&audio->mixer.menus);
        sound_device_unlock(audio->device);
    }
}

// Loudness follows a slider better when it is squared.
static float slider_gain(float slider) {
    const float clamped = float_clamp(slider, 0, 1);
    return clamped * clamped;
}

void audio_set_volumes(Audio *audio, AudioVolumes volumes) {
    if (!audio) {
        return;
    }
    sound_device_lock(audio->device);
    audio->mixer.music_gain = slider_gain(volumes.master) * slider_gain(volumes.music);
    audio->mixer.effects_gain = slider_gain(volumes.master) * slider_gain(volumes.effects);
    sound_device_unlock(audio->device);
}

// Returns false if `*kept` is `name` already. Either may be NULL.
static bool name_replace(char **kept, const char *name) {
    if (*kept && name ? span_is(span_of(*kept), name) : *kept == name) {
        return false;
    }
    string_replace(kept, name);
    return true;
}

static Track track_load(const Audio *audio, const char *name) {
    Track track = {0};
    const OwnFile *own = level_sounds_music(&audio->own, name);
    const Path path = own ? path_from(own->path) : music_path(name);
    Problems problems = {0};
    if (own && !own->is_song) {
        track.recording = own->music;
    } else if (*path.text) {
        song_load(&track.song, path.text, &problems);
    }
    problems_report(&problems);
    return track;
}

void audio_play_music(Audio *audio, const char *name) {
    if (!audio || !name_replace(&audio->music, name)) {
        return;
    }
    const Track track = name ? track_load(audio, name) : (Track){0};
    audio->own_music_playing = name && level_sounds_music(&audio->own, name);
    sound_device_lock(audio->device);
    Track before = music_player_change(&audio->mixer.music, track);
    sound_device_unlock(audio->device);
    song_free(&before.song);
}

static const Sound *sound_find(const Audio *audio, const char *name) {
    const Sound *own = bank_find(&audio->own.bank, span_of(name));
    return own ? own : bank_find(&audio->bank, span_of(name));
}

// The caller holds the lock.
static void sound_trigger(Audio *audio, EffectPlayer *player, const Sound *sound,
                          SoundParams params) {
    if (sound->tuned > 0) {
        params.pitch += (float)audio->mixer.music.track.song.key_shift;
    }
    if (sound_lasts(sound)) {
        effect_player_hold(player, sound, params);
        return;
    }
    params.pitch += random_range(&audio->random, -sound->vary, sound->vary);
    effect_player_play(player, sound, params);
}

void audio_play(Audio *audio, const char *name) {
    const Sound *sound = audio ? sound_find(audio, name) : NULL;
    if (sound) {
        sound_device_lock(audio->device);
        sound_trigger(audio, &audio->mixer.menus, sound, (SoundParams){.gain = 1});
        sound_device_unlock(audio->device);
    }
}

void audio_set_level(Audio *audio, const Level *level, const char *folder, Problems *problems) {
    if (!audio) {
        return;
    }
    Problems unheard = {0};
    Problems *warnings = problems ? problems : &unheard;
    LevelSounds found = {0};
    audio_reset(audio);
    level_sounds_find(&found, level, folder, &audio->bank, warnings);
    if (level_sounds_same(&found, &audio->own)) {
        level_sounds_free(&found);
    } else {
        if (audio->own_music_playing) {
            audio_play_music(audio, NULL);
        }
        level_sounds_free(&audio->own);
        audio->own = found;
        level_sounds_decode(&audio->own, &audio->bank, warnings);
    }
    problems_free(&unheard);
}

static void cues_trigger(Audio *audio, const Cues *cues, int32_t multiplier) {
    sound_device_lock(audio->device);
    audio->mixer.music.multiplier = multiplier;
    effect_player_release_held(&audio->mixer.run);
    for (size_t i = 0; i < cues->count; i++) {
        const Cue *cue = &cues->items[i];
        const Sound *sound = sound_find(audio, cue->name);
        if (!sound && cue->fallback && !span_is(span_of(cue->name), "none")) {
            sound = sound_find(audio, cue->fallback);
        }
        if (sound) {
            sound_trigger(audio, &audio->mixer.run, sound, cue->params);
        }
    }
    sound_device_unlock(audio->device);
}

void audio_tick(Audio *audio, const Sim *sim) {
    if (!audio) {
        return;
    }
    const char *fallback = NULL;
    const char *music = hear_music(sim, &fallback);
    if (name_replace(&audio->run_music, music)) {
        const bool exists = level_sounds_music(&audio->own, music) || *music_path(music).text ||
                            span_is(span_of(music), "none");
        audio_play_music(audio, exists ? music : fallback);
    }
    if (audio->mixer.paused) {
        return;
    }
    Cues cues = cues_start(sim);
    hear_lasting(sim, &cues);
    hear_changes(sim, &audio->history, &cues);
    hear_events(sim, &cues);
    cues_trigger(audio, &cues, sim->world.chain);
}

void audio_pause(Audio *audio, bool paused) {
    if (!audio) {
        return;
    }
    sound_device_lock(audio->device);
    if (paused && !audio->mixer.paused) {
        effect_player_clear(&audio->mixer.run);
    }
    audio->mixer.paused = paused;
    sound_device_unlock(audio->device);
}

void audio_reset(Audio *audio) {
    if (!audio) {
        return;
    }
    audio->history = (SoundHistory){0};
    name_replace(&audio->run_music, NULL);
    sound_device_lock(audio->device);
    effect_player_clear(&audio->mixer.run);
    sound_device_unlock(audio->device);
}

void audio_render(Audio *audio, int16_t *samples, size_t frames) {
    if (audio && !audio->device) {
        mixer_render(&audio->mixer, samples, frames);
    } else {
        memset(samples, 0, frames * 2 * sizeof *samples);
    }
}
