// This is the game's sound: events and state go in, and one stereo mix comes out, to a device or to
// a buffer. Call everything from one thread. Every function accepts a NULL `audio` and then does
// nothing: that is how the game runs without a sound device.
#pragma once

#include "core/problems.h"
#include "sim/query.h"

enum {
    AUDIO_RATE = 44100, // A frame is a left and a right int16_t.
    AUDIO_FRAMES_PER_TICK = AUDIO_RATE / TICKS_PER_SECOND,
};

typedef struct Audio Audio;

// Returns NULL, with no message, when there is no sound device. A sound server can take a while to
// answer, so show the first frame before this.
Audio *audio_open(void);
// This needs no device, and makes sound only in audio_render. The same calls give the same samples.
Audio *audio_open_offline(void);
void audio_close(Audio *audio);
// Call it a few times a second, so that sound returns when an output is plugged in.
void audio_reconnect(Audio *audio);

// Each runs from 0 to 1, as a slider gives it. All start at 1.
typedef struct {
    float master, music, effects;
} AudioVolumes;

void audio_set_volumes(Audio *audio, AudioVolumes volumes);

// Changes to "title", "harbor", "foundry", "reactor", "boss" or "ending", which loop, or to
// "victory" or "defeat", which play once. NULL is silence. What is already playing plays on, so a
// restart does not interrupt it.
void audio_play_music(Audio *audio, const char *name);

// Plays an interface sound, also while paused: "menu_move", "menu_select", "menu_back",
// "menu_adjust", "menu_deny", "pause", "resume", "key", "tally", "medal_bronze", "medal_silver",
// "medal_gold", "split_ahead", "split_behind", "split_gold", "record", "unlock", "save", "load".
void audio_play(Audio *audio, const char *name);

// Call it before a run. It ends the last one's sounds, and loads the level's own files from
// `folder`, which is NULL for a level that has none, as in a replay. Unchanged files are not read
// again. A file that cannot be used adds a warning, and a built-in sound takes its place.
// `problems` may be NULL.
void audio_set_level(Audio *audio, const Level *level, const char *folder, Problems *problems);

// Call it after each step. It plays its events, keeps up the lasting sounds, and chooses the music,
// the victory and defeat stings included. Lasting sounds end by themselves when ticks stop.
void audio_tick(Audio *audio, const Sim *sim);

// A pause holds the music and ends the run's sounds, and the mixer then costs next to nothing.
void audio_pause(Audio *audio, bool paused);

// Call it after a seek, a restart or a run. It ends the run's sounds and leaves the music.
void audio_reset(Audio *audio);

// This works only offline. For a video, take AUDIO_FRAMES_PER_TICK after each tick.
void audio_render(Audio *audio, int16_t *samples, size_t frames);
