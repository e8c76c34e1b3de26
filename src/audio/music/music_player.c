#include "audio/music/music_player.h"

#define CHANGE_SECONDS 0.4f
#define GAIN_STEP (BLOCK_SECONDS / 0.12f)
#define NOTE_GAP 0.012f     // So many seconds let a repeated note be heard as two.
#define RECORDING_GAIN 0.4f // Finished records are mastered about 8 dB above the game's music.

Track music_player_change(MusicPlayer *player, Track track) {
    for (size_t i = 0; i < MUSIC_VOICES; i++) {
        voice_release(&player->voices[i], CHANGE_SECONDS);
        // Notes held by a pause must not come back under the next piece.
        if (player->gain <= 0) {
            player->voices[i].sounding = false;
        }
    }
    for (size_t side = 0; side < 2; side++) {
        player->fade_out[side] += player->last_frame[side];
        player->last_frame[side] = 0;
    }
    const Track before = player->track;
    player->track = track;
    player->position = 0;
    player->next_note = 0;
    return before;
}

static void note_start(MusicPlayer *player, const Note *note) {
    const Song *song = &player->track.song;
    const Patch *patch = &song->instruments[note->instrument];
    if (patch->joins > (float)player->multiplier) {
        return;
    }
    const bool rings_out = patch->release <= 0 && patch->sustain <= 0;
    // Successive notes of an instrument, and the tones of a chord, take different sides.
    const int side = ((int)note->pitch + note->step) % 3 - 1;
    const VoiceParams params = {
        .pitch = note->pitch,
        .gain = note->strength * gain_from_decibels(song->gain),
        .pan = patch->spread * (float)side,
        .length = rings_out ? INFINITY : (float)note->steps * song_step_seconds(song) - NOTE_GAP,
    };
    voice_start(&player->voices[voice_choose(player->voices, MUSIC_VOICES)], patch, params,
                player->notes_played++);
}

// Returns false once a song that plays once is over.
static bool song_advance(MusicPlayer *player) {
    const Song *song = &player->track.song;
    if (player->position >= song->steps) {
        if (song->loop_step == song->steps) {
            return false;
        }
        player->position -= song->steps - song->loop_step;
        player->next_note = 0;
        while (player->next_note < song->note_count &&
               song->notes[player->next_note].step < song->loop_step) {
            player->next_note++;
        }
    }
    while (player->next_note < song->note_count &&
           song->notes[player->next_note].step <= player->position) {
        note_start(player, &song->notes[player->next_note++]);
    }
    player->position += (double)(BLOCK_SECONDS / song_step_seconds(song));
    return true;
}

// Returns how far the pumping instruments give way to the kick drum: 1 on the beat, 0 by its end.
static float beat_dip(const MusicPlayer *player) {
    const float edge = 0.03f;
    const float beat = (float)fmod(player->position / STEPS_PER_BEAT, 1);
    const float recovery = float_max(1 - beat / 0.7f, 0);
    return float_max(recovery * recovery, (beat - (1 - edge)) / edge);
}

static void recording_render(MusicPlayer *player, Bus *bus) {
    const Recording *recording = &player->track.recording;
    const float gain = player->gain * RECORDING_GAIN / 32768;
    size_t frame = (size_t)player->position;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        player->last_frame[0] = (float)recording->samples[frame * 2] * gain;
        player->last_frame[1] = (float)recording->samples[frame * 2 + 1] * gain;
        bus->dry.left[i] += player->last_frame[0];
        bus->dry.right[i] += player->last_frame[1];
        frame = frame + 1 < recording->loop_end ? frame + 1 : recording->loop_start;
    }
    player->position = (double)frame;
}

// A recording may be freed as soon as it is replaced, so its last value fades instead of a click.
static void fade_out_render(float *fade_out, float *out) {
    for (int i = 0; i < BLOCK_FRAMES && fabsf(*fade_out) > 1e-6f; i++) {
        *fade_out *= 0.99f;
        out[i] += *fade_out;
    }
}

bool music_player_render(MusicPlayer *player, float gain, Bus *bus) {
    const bool was_silent = player->gain <= 0;
    player->gain += float_clamp(gain - player->gain, -GAIN_STEP, GAIN_STEP);
    if (was_silent && player->gain <= 0) {
        return false;
    }
    fade_out_render(&player->fade_out[0], bus->dry.left);
    fade_out_render(&player->fade_out[1], bus->dry.right);
    bool sounding = player->track.recording.frames > 0;
    if (sounding) {
        recording_render(player, bus);
    } else {
        sounding = song_advance(player);
    }
    const float dip = beat_dip(player);
    for (size_t i = 0; i < MUSIC_VOICES; i++) {
        Voice *voice = &player->voices[i];
        if (voice->sounding) {
            voice_render(voice, player->gain * (1 - voice->patch.pump * dip), bus);
            sounding = true;
        }
    }
    return sounding;
}

float music_player_echo_seconds(const MusicPlayer *player) {
    const Song *song = &player->track.song;
    return song->note_count > 0 ? 3 * song_step_seconds(song) : 0.3f;
}
