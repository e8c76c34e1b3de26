#include "content/read/level_read.h"

#include "content/read/includes.h"
#include "content/read/reader.h"
#include "core/memory.h"

#include <stdlib.h>

const char *const DATA_FILES[DATA_FILE_COUNT] = {"tuning.txt", "weapons.txt", "enemies.txt"};

typedef enum {
    PASS_DECLARE,
    PASS_READ,
    PASS_COUNT
} ReadingPass;

// includes.c has dealt with `include` and `included` before any of these runs.
static void (*const READERS[STATEMENT_COUNT][PASS_COUNT])(LevelReader *reader) = {
    [STATEMENT_SPAWN] = {NULL, read_spawn},       [STATEMENT_WAVE] = {count_wave, read_wave},
    [STATEMENT_SET] = {NULL, read_set},           [STATEMENT_PART] = {NULL, read_part},
    [STATEMENT_FORMAT] = {read_format, NULL},     [STATEMENT_PLACE] = {NULL, read_place},
    [STATEMENT_TURRET] = {NULL, read_turret},     [STATEMENT_PORTAL] = {NULL, read_portal},
    [STATEMENT_PICKUP] = {NULL, read_pickup},     [STATEMENT_REPEAT] = {NULL, read_repeat},
    [STATEMENT_SIZE] = {read_size, NULL},         [STATEMENT_MAP] = {read_map, read_map_turrets},
    [STATEMENT_PLAYER] = {NULL, read_player},     [STATEMENT_NAME] = {NULL, read_name},
    [STATEMENT_ABOUT] = {NULL, read_about},       [STATEMENT_HINT] = {NULL, read_hint},
    [STATEMENT_MUSIC] = {NULL, read_music},       [STATEMENT_PAR] = {NULL, read_par},
    [STATEMENT_GOAL] = {NULL, read_goal},         [STATEMENT_ESCAPES] = {NULL, read_level_field},
    [STATEMENT_THEME] = {NULL, read_level_field}, [STATEMENT_OPEN] = {NULL, read_door_cue},
    [STATEMENT_CLOSE] = {NULL, read_door_cue},    [STATEMENT_SAY] = {NULL, read_say},
    [STATEMENT_CHOICE] = {NULL, read_choice},     [STATEMENT_LOOK] = {NULL, read_look},
    [STATEMENT_SCENERY] = {NULL, read_scenery},   [STATEMENT_AREA] = {NULL, read_scenery},
    [STATEMENT_ENEMY] = {read_declaration, NULL}, [STATEMENT_WEAPON] = {read_declaration, NULL},
    [STATEMENT_ITEM] = {read_declaration, NULL},  [STATEMENT_PATH] = {read_declaration, NULL},
    [STATEMENT_CURVE] = {read_declaration, NULL}, [STATEMENT_DOOR] = {read_declaration, NULL},
    [STATEMENT_PERK] = {NULL, read_perk},         [STATEMENT_ARENA] = {declare_arena, read_arena},
};

// All that makes a level, decoded, in the order of reading.
typedef struct {
    const Source *data;
    size_t data_count;
    Includes includes;
    const char *path;
} LevelTexts;

static void refuse_statement(LevelReader *reader) {
    Suggestion nearest = suggest_for(reader->keyword);
    for (size_t i = 0; i < STATEMENT_COUNT; i++) {
        suggest_consider(&nearest, STATEMENT_SYNTAX[i].keyword);
    }
    reader_error(reader, reader->keyword, "unknown statement '%.*s': %s",
                 SPAN_ARGS(reader->keyword), advice_for_statement(&reader->names, &nearest).text);
    // Its spawns are not wrong too.
    if (span_is(nearest.best, "wave") && reader->origin == ORIGIN_LEVEL &&
        !reader->level->wave_count) {
        reader->rest.length = 0;
        read_wave(reader);
    }
}

// Returns whether the file has any statement.
static bool read_file(LevelReader *reader, TextLine start, FileOrigin origin, ReadingPass pass) {
    bool any = false;
    reader->origin = origin;
    reader->line = start;
    while (reader_going(reader) && text_next_line(&reader->line)) {
        reader->rest = reader->line.text;
        if (!syntax_take_keyword(&reader->rest, &reader->keyword)) {
            continue;
        }
        any = true;
        const StatementSyntax *syntax = reader->syntax = syntax_find(reader->keyword);
        if (syntax && (origin == ORIGIN_LEVEL || (syntax->traits & SYNTAX_SHARED))) {
            if (READERS[syntax - STATEMENT_SYNTAX][pass]) {
                READERS[syntax - STATEMENT_SYNTAX][pass](reader);
            }
        } else if (pass == PASS_READ && syntax) {
            reader_error(reader, reader->keyword,
                         "'%s' belongs in a level: %s file has set, enemy, part, weapon, item, "
                         "perk and look",
                         syntax->keyword, origin == ORIGIN_DATA ? "a data" : "an included");
        } else if (pass == PASS_READ) {
            refuse_statement(reader);
        }
    }
    return any;
}

// Returns whether the level's own file has any statement.
static bool read_files(LevelReader *reader, const LevelTexts *texts, ReadingPass pass) {
    for (size_t i = 0; i < texts->data_count; i++) {
        read_file(reader, text_lines(texts->data[i].file, texts->data[i].bytes), ORIGIN_DATA, pass);
    }
    for (size_t i = 0; i < texts->includes.count; i++) {
        const IncludedFile *file = &texts->includes.files[i];
        reader->include_line = file->level_line;
        read_file(reader, text_lines(file->path, file->text), ORIGIN_INCLUDE, pass);
    }
    reader->include_line = 0;
    return read_file(reader, text_lines(texts->path, texts->includes.own), ORIGIN_LEVEL, pass);
}

static void read_stages(LevelReader *reader, const LevelTexts *texts) {
    if (!read_files(reader, texts, PASS_DECLARE) && reader_going(reader)) {
        report_at(&reader->report, 0, NULL,
                  "the file is empty: a level starts with lines such as 'size 40 22' and "
                  "'player 640,360'");
        return;
    }
    if (!reader_going(reader)) {
        return;
    }
    finish_field(reader);
    order_definitions(reader);
    define_rules(reader);
    define_paths(reader);
    define_doors(reader);
    read_files(reader, texts, PASS_READ);
    if (!reader_going(reader)) {
        return;
    }
    finish_start(reader);
    finish_arenas(reader);
    finish_rules(reader);
    validate_level(reader);
}

static void decode(Source source, Buffer *text, Problems *problems) {
    if (source.bytes.length <= LIMIT_FILE_BYTES) {
        text_decode_file(source.file, source.bytes, text, problems);
    } else {
        problems_add(problems, SEVERITY_ERROR, source.file, 0, 0,
                     "the file is too large: the limit is 16 MiB");
    }
}

// A level that looks like another format would get an error on every line, and none of them useful.
static void refuse_foreign(Source file, Problems *problems) {
    const Span text = span_trim(file.bytes);
    if (text.length && (*text.start == '<' || *text.start == '{' || *text.start == '[')) {
        problems_add(problems, SEVERITY_ERROR, file.file, 0, 0,
                     "this is XML, JSON or rich text, not a wave file: save it as plain text, or "
                     "convert a Tiled map with 'waylay import'");
    }
}

static void read_decoded(Level *level, const LevelTexts *texts, Problems *problems) {
    LevelReader reader = {.level = level,
                          .problems = problems,
                          .report = {.problems = problems,
                                     .severity = SEVERITY_ERROR,
                                     .file = texts->path,
                                     .text = level->source}};
    reader.names = reader_names(&reader);
    buffer_append_byte(&reader.texts, 0);
    reader.names.find(&reader, FIELD_TEAM, span_of("player"));
    reader.names.find(&reader, FIELD_TEAM, span_of("enemy"));
    fields_reset(&LEVEL_FIELDS, level);
    level->repeat = NONE;
    ARRAY_PUSH(level->arenas, level->arena_count, reader.capacity.arenas, (Arena){0});
    ARRAY_PUSH(level->looks, level->look_count, reader.capacity.looks, (Look){0});
    fields_reset(&LOOK_FIELDS, level->looks);
    read_stages(&reader, texts);
    level->named = level->name != 0;
    if (!level->named) {
        level->name = reader_add_text(&reader, span_of("Untitled"));
    }
    for (size_t i = 0; i < COUNT_OF(reader.namespaces); i++) {
        free(reader.namespaces[i].definitions);
        free(reader.namespaces[i].order);
        for (size_t origin = 0; origin < ORIGIN_COUNT; origin++) {
            name_table_free(&reader.namespaces[i].names[origin]);
        }
    }
    name_table_free(&reader.teams);
    name_table_free(&reader.tags);
    report_free(&reader.report);
}

bool level_read(Level *level, Source source, const Source *data, size_t data_count,
                Problems *problems) {
    const size_t count = data_count + 1;
    Buffer *texts = memory_zeroed(count, sizeof *texts);
    Source *files = memory_zeroed(count, sizeof *files);
    Problems found = {0};
    *level = (Level){0};
    for (size_t i = 0; i < count; i++) {
        files[i] = i < data_count ? data[i] : source;
        decode(files[i], &texts[i], &found);
        files[i].bytes = (Span){buffer_text(&texts[i]), texts[i].size};
    }
    if (!found.errors) {
        refuse_foreign(files[data_count], &found);
    }
    if (!found.errors) {
        LevelTexts all = {files, data_count,
                          includes_find(source.file, files[data_count].bytes, &found), source.file};
        level->source = span_string(all.includes.own);
        if (!found.errors) {
            read_decoded(level, &all, &found);
        }
        includes_free(&all.includes);
    }
    for (size_t i = 0; i < count; i++) {
        buffer_free(&texts[i]);
    }
    free(texts);
    free(files);
    const bool fine = !found.errors;
    if (!fine) {
        level_free(level);
    }
    problems_sort(&found);
    problems_move(problems, &found);
    return fine;
}
