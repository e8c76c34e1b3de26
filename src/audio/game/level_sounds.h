// A level brings the sound files that it names as music or as a weapon's sound, and those in the
// folder `sounds` beside it, which add effects or replace built-in ones.
#pragma once

#include "audio/game/bank.h"
#include "content/level.h"
#include "platform/os/paths.h"

enum {
    OWN_FILES = 128,
    OWN_SOUND_SECONDS = 60,  // This limits all effects together.
    OWN_MUSIC_SECONDS = 600, // This limits all music together.
};

typedef struct {
    char *name; // The level calls it this.
    char *path;
    uint64_t stamp;
    bool is_music;
    bool is_song;    // It is a .music file with no mistake, which is read again when it plays.
    Recording music; // It is empty for a song, and for an effect, which is in the bank.
} OwnFile;

// A zeroed LevelSounds is empty.
typedef struct {
    OwnFile files[OWN_FILES];
    size_t count;
    Bank bank;
} LevelSounds;

// Lists the files and reads the .sound ones. Warns of names that are neither there nor built in.
void level_sounds_find(LevelSounds *own, const Level *level, const char *folder,
                       const Bank *built_in, Problems *problems);
// Returns whether both list the same files, unchanged.
bool level_sounds_same(const LevelSounds *a, const LevelSounds *b);
void level_sounds_decode(LevelSounds *own, const Bank *built_in, Problems *problems);
// Returns NULL if the level has no such music.
const OwnFile *level_sounds_music(const LevelSounds *own, const char *name);
void level_sounds_free(LevelSounds *own);

// Returns the source of a built-in piece, or an empty path if there is none of that name.
Path music_path(const char *name);

// Warns of each mistake in the game's own pieces, which are otherwise read only when they play.
void music_check_built_in(Problems *problems);
