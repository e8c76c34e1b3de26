// The music is a song, synthesised as it goes, or a level's own recording. A zeroed MusicPlayer is
// silent.
#pragma once

#include "audio/music/song.h"
#include "audio/synth/synth.h"

enum {
    MUSIC_VOICES = 40
};

// A track holds a song, which it owns, or a recording, which it borrows. With neither it is silent.
typedef struct {
    Song song;
    Recording recording;
} Track;

typedef struct {
    Track track;
    double position; // It counts the steps of a song, or the frames of a recording.
    size_t next_note;
    uint32_t notes_played;
    float gain;
    int32_t multiplier;               // The run's multiplier brings in more instruments.
    float last_frame[2], fade_out[2]; // A recording that is cut off fades from its last frame.
    Voice voices[MUSIC_VOICES];
} MusicPlayer;

// Fades out what sounds, and takes over `track`. Returns the track before it.
Track music_player_change(MusicPlayer *player, Track track);
// Adds one block, with the gain easing towards `gain`. At 0 the music waits. Returns false if it is
// silent.
bool music_player_render(MusicPlayer *player, float gain, Bus *bus);
// Returns the echo delay that suits the tempo.
float music_player_echo_seconds(const MusicPlayer *player);
