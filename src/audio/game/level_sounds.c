#include "audio/game/level_sounds.h"

#include "audio/music/song.h"
#include "core/memory.h"
#include "platform/os/files.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    LevelSounds *own;
    const char *folder;
    const Bank *built_in;
    Problems *problems;
} SoundSearch;

Path music_path(const char *name) {
    Buffer file = {0};
    for (Span rest = span_of(name); rest.length > 0;) {
        text_append_character(&file, character_lower(text_next_character(&rest)));
    }
    buffer_append_text(&file, ".music");
    const Path path = path_inside(path_data("music").text, buffer_text(&file));
    buffer_free(&file);
    return path;
}

static bool is_recording(const char *name) {
    return path_has_extension(name, ".wav") || path_has_extension(name, ".ogg");
}

static const OwnFile *file_find(const LevelSounds *own, const char *name, bool is_music) {
    for (size_t i = 0; i < own->count; i++) {
        if (own->files[i].is_music == is_music && span_is(span_of(name), own->files[i].name)) {
            return &own->files[i];
        }
    }
    return NULL;
}

// The level still plays with a mistake in one of its sources, so errors become warnings.
static void problems_add_as_warnings(Problems *problems, Problems *errors) {
    for (size_t i = 0; i < errors->count; i++) {
        const Problem *error = &errors->items[i];
        problems_add(problems, SEVERITY_WARNING, error->file, error->line, error->column, "%s",
                     error->message);
    }
    problems_free(errors);
}

// A file that a weapon names gives its one effect that name. A file with a mistake adds nothing.
static void effects_read(const SoundSearch *search, const char *path, const char *name) {
    Bank *bank = &search->own->bank;
    const size_t first = bank->count;
    Problems errors = {0};
    if (path && bank_load_file(bank, path, &errors) && name) {
        if (bank->count == first + 1 && bank->sounds[first].layer_count > 0) {
            free(bank->sounds[first].name);
            bank->sounds[first].name = string_copy(name);
        } else {
            problems_fail(&errors, path,
                          "must hold one effect with a layer: put a file of several in the folder "
                          "'sounds', and name the effect");
        }
    }
    if (errors.errors > 0) {
        bank_truncate(bank, first);
    }
    problems_add_as_warnings(search->problems, &errors);
}

// Returns the file's path, or NULL if it is listed already or cannot be used.
static const char *file_add(const SoundSearch *search, const char *name, const char *file,
                            bool is_music) {
    LevelSounds *own = search->own;
    if (!search->folder || file_find(own, name, is_music)) {
        return NULL;
    }
    const Path path = path_inside(search->folder, file);
    const FileInfo info = file_info(path.text);
    if (!info.exists || info.is_folder || file_is_device(path.text)) {
        problems_warn_file(search->problems, file,
                           "is not a file in the level's folder: copy it there");
    } else if (own->count == OWN_FILES) {
        problems_warn_file(search->problems, file, "a level has at most %d sound files: use fewer",
                           OWN_FILES);
    } else {
        own->files[own->count++] = (OwnFile){.name = string_copy(name),
                                             .path = string_copy(path.text),
                                             .stamp = info.stamp,
                                             .is_music = is_music};
        return own->files[own->count - 1].path;
    }
    return NULL;
}

static void sounds_folder_find(const SoundSearch *search) {
    StringList list;
    OsError error;
    if (!search->folder ||
        !folder_list(path_inside(search->folder, "sounds").text, &list, &error)) {
        return;
    }
    for (size_t i = 0; i < list.count; i++) {
        const Path name = path_stem(list.items[i]);
        const Path file = path_join("sounds", list.items[i]);
        if (is_recording(file.text) && bank_find(search->built_in, span_of(name.text))) {
            file_add(search, name.text, file.text, false);
        } else if (path_has_extension(file.text, ".sound") && list.items[i][0] != '.') {
            effects_read(search, file_add(search, file.text, file.text, false), NULL);
        }
    }
    string_list_free(&list);
}

static bool is_silence(const char *name) {
    return !*name || span_is(span_of(name), "none");
}

static void music_find(const SoundSearch *search, const char *name) {
    if (is_recording(name) || path_has_extension(name, ".music")) {
        file_add(search, name, name, true);
    } else if (!is_silence(name) && !*music_path(name).text) {
        problems_warn_file(
            search->problems, name,
            "is not music that the game has: name a piece, or an .ogg, .wav or .music file");
    }
}

static void weapon_sound_find(const SoundSearch *search, const char *name) {
    if (is_recording(name)) {
        file_add(search, name, name, false);
    } else if (path_has_extension(name, ".sound")) {
        effects_read(search, file_add(search, name, name, false), name);
    } else if (!is_silence(name) && !bank_find(search->built_in, span_of(name)) &&
               !bank_find(&search->own->bank, span_of(name))) {
        problems_warn_file(
            search->problems, name, "is not a sound that the game has: %s",
            bank_suggest(search->built_in, name, "name one, or an .ogg, .wav or .sound file").text);
    }
}

void level_sounds_find(LevelSounds *own, const Level *level, const char *folder,
                       const Bank *built_in, Problems *problems) {
    const SoundSearch search = {own, folder, built_in, problems};
    music_find(&search, level_text(level, level->music));
    for (int32_t i = 0; i < level->wave_count; i++) {
        music_find(&search, level_text(level, level->waves[i].music));
    }
    sounds_folder_find(&search);
    const Weapon *weapons = level->rules.weapons;
    for (int32_t i = 0; i < level->rules.weapon_count; i++) {
        if (weapons[i].base == NONE || weapons[weapons[i].base].sound != weapons[i].sound) {
            weapon_sound_find(&search, level_text(level, weapons[i].sound));
        }
    }
}

bool level_sounds_same(const LevelSounds *a, const LevelSounds *b) {
    bool same = a->count == b->count;
    for (size_t i = 0; same && i < a->count; i++) {
        const OwnFile *first = &a->files[i];
        const OwnFile *second = &b->files[i];
        same = first->stamp == second->stamp && first->is_music == second->is_music &&
               strcmp(first->name, second->name) == 0 && strcmp(first->path, second->path) == 0;
    }
    return same;
}

static Recording file_decode(const OwnFile *file, size_t frames_left, Problems *problems) {
    static const char *const faults[] = {
        [DECODE_UNKNOWN_FORMAT] = "is neither WAV nor Ogg Vorbis: export it as one of those",
        [DECODE_DAMAGED] =
            "is damaged, empty or oddly encoded: export it again as 16-bit WAV or Ogg Vorbis",
        [DECODE_BAD_LOOP] = "has a loop that does not lie within it: mend or remove its loop tags",
    };
    Recording recording = {0};
    Buffer data;
    OsError error;
    if (!file_read(file->path, LIMIT_FILE_BYTES, &data, &error)) {
        problems_warn_file(problems, file->path, "cannot be read: %s", error.text);
        return recording;
    }
    const DecodeResult result = sound_decode(data.bytes, data.size, frames_left, &recording);
    buffer_free(&data);
    if (result == DECODE_TOO_LONG) {
        problems_warn_file(problems, file->path,
                           "a level's %s at most %d seconds in all: shorten it",
                           file->is_music ? "music lasts" : "sounds last",
                           file->is_music ? OWN_MUSIC_SECONDS : OWN_SOUND_SECONDS);
    } else if (result != DECODE_OK) {
        problems_warn_file(problems, file->path, "%s", faults[result]);
    }
    return recording;
}

static bool song_check(const char *path, Problems *problems) {
    Song song;
    Problems errors = {0};
    const bool ok = song_load(&song, path, &errors);
    problems_add_as_warnings(problems, &errors);
    song_free(&song);
    return ok;
}

void music_check_built_in(Problems *problems) {
    const Path folder = path_data("music");
    StringList list;
    folder_list(folder.text, &list, NULL);
    for (size_t i = 0; i < list.count; i++) {
        if (path_has_extension(list.items[i], ".music")) {
            song_check(path_join(folder.text, list.items[i]).text, problems);
        }
    }
    string_list_free(&list);
}

void level_sounds_decode(LevelSounds *own, const Bank *built_in, Problems *problems) {
    size_t music_left = (size_t)OWN_MUSIC_SECONDS * SOUND_RATE;
    size_t sounds_left = (size_t)OWN_SOUND_SECONDS * SOUND_RATE;
    for (size_t i = 0; i < own->count; i++) {
        OwnFile *file = &own->files[i];
        if (path_has_extension(file->name, ".music")) {
            file->is_song = song_check(file->path, problems);
        } else if (!path_has_extension(file->name, ".sound")) {
            size_t *left = file->is_music ? &music_left : &sounds_left;
            const Recording recording = file_decode(file, *left, problems);
            const Span name = span_of(file->name);
            *left -= recording.frames < *left ? recording.frames : *left;
            if (file->is_music) {
                file->music = recording;
            } else if (recording.frames > 0) {
                bank_add_recording(&own->bank, name, recording, bank_find(built_in, name));
            }
        }
    }
}

const OwnFile *level_sounds_music(const LevelSounds *own, const char *name) {
    const OwnFile *file = file_find(own, name, true);
    return file && (file->is_song || file->music.frames > 0) ? file : NULL;
}

void level_sounds_free(LevelSounds *own) {
    for (size_t i = 0; i < own->count; i++) {
        free(own->files[i].name);
        free(own->files[i].path);
        free(own->files[i].music.samples);
    }
    bank_free(&own->bank);
    own->count = 0;
}
