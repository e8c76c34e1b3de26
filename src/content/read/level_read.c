#include "content/read/level_read.h"

#include "content/read/includes.h"
#include "content/read/reader.h"

#include <stdlib.h>

typedef void (*StatementReader)(LevelReader *reader);

// A statement with no row is passed over. includes.c has dealt with `include` and `included`.
static const StatementReader FIRST_PASS[STATEMENT_COUNT] = {
    [STATEMENT_WAVE] = count_wave,        [STATEMENT_FORMAT] = read_format,
    [STATEMENT_SIZE] = read_size,         [STATEMENT_MAP] = read_map,
    [STATEMENT_ENEMY] = read_declaration, [STATEMENT_WEAPON] = read_declaration,
    [STATEMENT_ITEM] = read_declaration,  [STATEMENT_PATH] = read_declaration,
    [STATEMENT_CURVE] = read_declaration, [STATEMENT_DOOR] = read_declaration,
    [STATEMENT_ARENA] = declare_arena,
};
static const StatementReader SECOND_PASS[STATEMENT_COUNT] = {
    [STATEMENT_SPAWN] = read_spawn,       [STATEMENT_WAVE] = read_wave,
    [STATEMENT_SET] = read_set,           [STATEMENT_PART] = read_part,
    [STATEMENT_PLACE] = read_place,       [STATEMENT_TURRET] = read_turret,
    [STATEMENT_PORTAL] = read_portal,     [STATEMENT_PICKUP] = read_pickup,
    [STATEMENT_REPEAT] = read_repeat,     [STATEMENT_MAP] = read_map_turrets,
    [STATEMENT_PLAYER] = read_player,     [STATEMENT_NAME] = read_name,
    [STATEMENT_ABOUT] = read_about,       [STATEMENT_HINT] = read_hint,
    [STATEMENT_MUSIC] = read_music,       [STATEMENT_PAR] = read_par,
    [STATEMENT_GOAL] = read_goal,         [STATEMENT_ESCAPES] = read_level_field,
    [STATEMENT_THEME] = read_level_field, [STATEMENT_OPEN] = read_door_cue,
    [STATEMENT_CLOSE] = read_door_cue,    [STATEMENT_SAY] = read_say,
    [STATEMENT_CHOICE] = read_choice,     [STATEMENT_LOOK] = read_look,
    [STATEMENT_SCENERY] = read_scenery,   [STATEMENT_AREA] = read_scenery,
    [STATEMENT_PERK] = read_perk,         [STATEMENT_ARENA] = read_arena,
};

// This is all that makes a level, in the order of reading.
typedef struct {
    const Source *data;
    Buffer *decoded; // Each of the data has one.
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
        reader->syntax = &STATEMENT_SYNTAX[STATEMENT_WAVE];
        reader->rest.length = 0;
        read_wave(reader);
    }
}

// This returns whether the file has any statement.
static bool read_file(LevelReader *reader, TextLine start, FileOrigin origin,
                      const StatementReader *pass) {
    bool any = false;
    reader->origin = origin;
    reader->line = start;
    while (reader_can_continue(reader) && text_next_line(&reader->line)) {
        reader->rest = reader->line.text;
        if (!syntax_take_keyword(&reader->rest, &reader->keyword)) {
            continue;
        }
        any = true;
        const StatementSyntax *syntax = reader->syntax = syntax_find(reader->keyword);
        if (syntax && (origin == ORIGIN_LEVEL || (syntax->traits & SYNTAX_SHARED))) {
            if (pass[syntax - STATEMENT_SYNTAX]) {
                pass[syntax - STATEMENT_SYNTAX](reader);
            }
        } else if (pass == SECOND_PASS && syntax) {
            reader_error(reader, reader->keyword,
                         "'%s' belongs in a level: %s file has set, enemy, part, weapon, item, "
                         "perk and look",
                         syntax->keyword, origin == ORIGIN_DATA ? "a data" : "an included");
        } else if (pass == SECOND_PASS) {
            refuse_statement(reader);
        }
    }
    return any;
}

// This returns whether the level's own file has any statement.
static bool read_files(LevelReader *reader, const LevelTexts *texts, const StatementReader *pass) {
    for (size_t i = 0; i < texts->data_count; i++) {
        read_file(reader, text_lines(texts->data[i].file, buffer_span(&texts->decoded[i])),
                  ORIGIN_DATA, pass);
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
    if (!read_files(reader, texts, FIRST_PASS) && reader_can_continue(reader)) {
        report_at(&reader->report, 0, NULL,
                  "the file is empty: a level starts with lines such as 'size 40 22' and "
                  "'player 640,360'");
        return;
    }
    if (!reader_can_continue(reader)) {
        return;
    }
    finish_field(reader);
    order_definitions(reader);
    define_rules(reader);
    define_paths(reader);
    define_doors(reader);
    read_files(reader, texts, SECOND_PASS);
    if (!reader_can_continue(reader)) {
        return;
    }
    finish_arenas(reader);
    finish_rules(reader);
    validate_level(reader);
}

static Buffer decode(Source source, Problems *problems) {
    Buffer text = {0};
    if (source.bytes.length <= LIMIT_FILE_BYTES) {
        text_decode_file(source.file, source.bytes, &text, problems);
    } else {
        problems_fail(problems, source.file, "the file is too large: the limit is 16 MiB");
        problems_mark_limit(problems);
    }
    return text;
}

// A level that looks like another format would get an error on every line, and none of them useful.
static bool check_format(const char *file, Span text, Problems *problems) {
    text = span_trim(text);
    if (text.length && (*text.start == '<' || *text.start == '{' || *text.start == '[')) {
        return problems_fail(
            problems, file,
            "this is XML, JSON or rich text, not a wave file: save it as plain text, or "
            "convert a Tiled map with 'waylay import'");
    }
    return true;
}

static void read_decoded(Level *level, const LevelTexts *texts, Problems *problems) {
    level->source = span_string(texts->includes.own);
    LevelReader reader = {level, problems,
                          .report = report_create(level, texts->path, SEVERITY_ERROR, problems)};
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
    LevelTexts texts = {data, memory_zeroed(data_count, sizeof(Buffer)), data_count,
                        .path = source.file};
    Problems found = {0};
    *level = (Level){0};
    for (size_t i = 0; i < data_count; i++) {
        texts.decoded[i] = decode(data[i], &found);
    }
    Buffer own = decode(source, &found);
    if (!found.errors && check_format(source.file, buffer_span(&own), &found)) {
        texts.includes = includes_find(source.file, buffer_span(&own), &found);
    }
    if (!found.errors) {
        read_decoded(level, &texts, &found);
    }
    includes_free(&texts.includes);
    buffer_free(&own);
    for (size_t i = 0; i < data_count; i++) {
        buffer_free(&texts.decoded[i]);
    }
    free(texts.decoded);
    const bool fine = !found.errors;
    if (!fine) {
        level_free(level);
    }
    problems_sort(&found);
    problems_move(problems, &found);
    return fine;
}
