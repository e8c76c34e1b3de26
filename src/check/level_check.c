#include "check/level_check.h"

#include "audio/audio.h"
#include "audio/game/level_sounds.h"
#include "content/check/design.h"
#include "content/check/report.h"
#include "content/read/name_table.h"
#include "core/hash.h"
#include "core/memory.h"
#include "core/suggest.h"
#include "platform/draw/sprite.h"
#include "platform/os/files.h"

#include <string.h>

typedef struct {
    const Level *level;
    Path folder;
    Report report;
    NameTable seen;
    bool has_sprites; // The game's own folder of sprites is there.
} AssetCheck;

// This finds the first line that ends a word with `name`, or gives 0.
static int32_t line_naming(const Level *level, const char *name) {
    for (const char *at = level->source; *name && (at = strstr(at, name)); at++) {
        if (at > level->source && strchr("= \t\"", at[-1]) &&
            strchr(" \t\n\"#", at[strlen(name)])) {
            return 1 + (int32_t)span_count(span_between(level->source, at), '\n');
        }
    }
    return 0;
}

static void warn_of_sprite(AssetCheck *check, const char *name, int32_t line) {
    StringList files;
    Suggestion nearest = suggest_for(span_of(name));
    folder_list(path_sprites("").text, &files, NULL);
    for (size_t i = 0; i < files.count; i++) {
        suggest_consider_span(&nearest, (Span){files.items[i], strcspn(files.items[i], ".")});
    }
    report_at(
        &check->report, line ? line : line_naming(check->level, name), "sprite",
        "there is no sprite '%s': %s", name,
        suggest_advice(&nearest, "put an .svg or .png file of that name beside the level").text);
    string_list_free(&files);
}

static void check_own_sprite(AssetCheck *check, const char *name, int32_t line) {
    for (const char *const *suffix = SPRITE_SUFFIXES; *suffix; suffix++) {
        const Path file = path_sprite_companion(name, *suffix);
        Sprite *sprite = sprite_find_in(check->folder.text, file.text);
        if (sprite && *sprite_problem(sprite)) {
            report_at(&check->report, line ? line : line_naming(check->level, name), "sprite",
                      "the sprite '%s' %s", file.text, sprite_problem(sprite));
        }
    }
}

static void check_sprite(AssetCheck *check, TextId sprite, int32_t line) {
    const char *name = level_text(check->level, sprite);
    if (!*name || span_is(span_of(name), "none") ||
        check->report.problems->warnings > PROBLEMS_KEPT ||
        name_table_find(&check->seen, span_of(name)) != NONE) {
        return;
    }
    name_table_put(&check->seen, span_of(name), 0);
    if (sprite_find_in(check->folder.text, name)) {
        check_own_sprite(check, name, line);
    } else if (check->has_sprites && !sprite_find(name)) {
        warn_of_sprite(check, name, line);
    }
}

static uint64_t sound_names_hash(const Level *level, const char *folder) {
    uint64_t hash = hash_string(hash_string(HASH_START, folder), level_text(level, level->music));
    for (int32_t i = 0; i < level->wave_count; i++) {
        const TextId music = level->waves[i].music;
        hash = music ? hash_string(hash, level_text(level, music)) : hash;
    }
    for (int32_t i = 0; i < level->rules.weapon_count; i++) {
        hash = hash_string(hash, level_text(level, level->rules.weapons[i].sound));
    }
    return hash;
}

void sound_check_free(SoundCheck *sounds) {
    problems_free(&sounds->found);
    *sounds = (SoundCheck){0};
}

// The mixer blames the sound itself, which may be no file at all; a designer wants the line.
static void check_sounds(AssetCheck *check, SoundCheck *sounds) {
    const uint64_t names = sound_names_hash(check->level, check->folder.text);
    if (names != sounds->names) {
        Audio *audio = audio_open_offline();
        sound_check_free(sounds);
        sounds->names = names;
        audio_set_level(audio, check->level, check->folder.text, &sounds->found);
        audio_close(audio);
        music_check_built_in(&sounds->found);
    }
    for (size_t i = 0; i < sounds->found.count; i++) {
        const Problem *problem = &sounds->found.items[i];
        const int32_t line = line_naming(check->level, path_basename(problem->file));
        if (problem->line > 0) {
            report_at(&check->report, line, "sound", "%s:%d:%d: %s", problem->file, problem->line,
                      problem->column, problem->message);
        } else {
            report_at(&check->report, line, "sound", "'%s' %s", problem->file, problem->message);
        }
    }
}

void level_check(const Level *level, const char *path, SoundCheck *sounds, Problems *problems) {
    AssetCheck check = {level, path_dirname(path),
                        .report = report_create(level, path, SEVERITY_WARNING, problems)};
    check.has_sprites = folder_exists(path_sprites("").text);
    if (!check.has_sprites) {
        report_at(&check.report, 0, "",
                  "the game's sprites are missing from '%s': install it again",
                  path_sprites("").text);
    }
    const Rules *rules = &level->rules;
    for (int32_t i = 0; i < rules->kind_count; i++) {
        check_sprite(&check, rules->kinds[i].sprite, rules->kinds[i].line);
    }
    for (int32_t i = 0; i < rules->weapon_count; i++) {
        check_sprite(&check, rules->weapons[i].sprite, rules->weapons[i].line);
    }
    for (int32_t i = 0; i < level->scenery_count; i++) {
        check_sprite(&check, level->scenery[i].sprite, level->scenery[i].line);
    }
    for (int32_t i = 0; i < level->look_count; i++) {
        const Look *look = &level->looks[i];
        check_sprite(&check, look->decal, look->line);
        check_sprite(&check, look->fitting, look->line);
        check_sprite(&check, look->emblem, look->line);
    }
    for (int32_t i = 0; i < rules->item_count; i++) {
        check_sprite(&check, rules->items[i].sprite, rules->items[i].line);
    }
    check_sounds(&check, sounds);
    name_table_free(&check.seen);
    report_free(&check.report);
    design_check(level, path, problems);
}
