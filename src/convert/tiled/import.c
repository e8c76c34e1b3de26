// This puts the level's text together, and has the level reader judge it.
#include "convert/tiled/import.h"

#include "content/fields/fields.h"
#include "content/read/includes.h"
#include "convert/label.h"
#include "convert/tiled/format.h"
#include "core/memory.h"
#include "core/number.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_ROUNDS = 4,     // Each round leaves out the objects that the reader refuses.
    HUNTERS_START = 400, // A supplied wave starts this many px from the player.
};

// This records where a line of the level came from.
typedef struct {
    int line;
    ObjectLine *statement; // This is NULL unless the line came from an object.
    int script_line;       // This is 0 unless it came from the script.
} LineSource;

typedef struct {
    Conversion *conversion;
    const char *settings; // These lines come from the map's properties.
    Buffer *out;
    size_t counted; // The line ends in so many bytes of `out` are counted in `lines`.
    int lines;
    LineSource *sources;
    size_t source_count, source_capacity;
    ObjectLine **waiting; // These have no anchor, and are in order of wave.
    size_t waiting_count, next_waiting;
    bool has_field;
} LevelWriter;

static void learn_data_names(Conversion *conversion, Level *blank) {
    const Source source = {conversion->import->source.file, span_of("size 1 1\nplayer 1,1")};
    conversion->log->failed |= !level_read(blank, source, conversion->import->data, DATA_FILE_COUNT,
                                           conversion->log->problems);
    for (int32_t i = 0; i < blank->rules.kind_count; i++) {
        name_table_put(&conversion->kinds, span_of(level_name_at(blank, FIELD_KIND, i)),
                       (int32_t)blank->rules.kinds[i].role);
    }
    for (int32_t i = 0; i < blank->rules.item_count; i++) {
        name_table_put(&conversion->items, span_of(level_name_at(blank, FIELD_ITEM, i)), i);
    }
}

static void read_script(Conversion *conversion, Buffer *decoded) {
    const TiledProperty *format = tiled_property(&conversion->map->properties, FORMAT_PROPERTY);
    const TiledProperty *script = tiled_property(&conversion->map->properties, SCRIPT_PROPERTY);
    double version = 0;
    if (format && number_read(span_of(format->value), &version) == NUMBER_OK &&
        version > TILED_FORMAT) {
        map_error(conversion->log, format->line,
                  "this map was exported in format %.*s, which is newer than this game's "
                  "format %d: update Waylay",
                  SPAN_ARGS(span_of(format->value)), TILED_FORMAT);
    }
    if (!script || !text_decode(script->value, strlen(script->value), decoded)) {
        return;
    }
    const Span text = span_trim(buffer_span(decoded));
    conversion->carried = includes_carried(text);
    conversion->script = span_between(text.start, conversion->carried.start);
    // An object may be of an included kind. Reading the level back reports a file that is wrong.
    const Import *import = conversion->import;
    Problems ignored = {0};
    if (import->attach_includes) {
        conversion->whole = import->attach_includes(import->home, buffer_text(decoded), &ignored);
    }
    problems_free(&ignored);
    for (TextLine line = text_lines("", conversion->whole ? span_of(conversion->whole) : text);
         text_next_line(&line);) {
        Span rest = line.text;
        Span keyword;
        Span name;
        text_next_word(&rest, &keyword);
        text_next_word(&rest, &name);
        name = span_trim(span_unquote(name));
        conversion->script_waves += span_is(keyword, "wave");
        conversion->has_arenas |= conversion->script_waves > 0 && span_is(keyword, "arena");
        if (name.length && (span_is(keyword, "enemy") || span_is(keyword, "item"))) {
            name_table_put(span_is(keyword, "item") ? &conversion->items : &conversion->kinds, name,
                           ROLE_DRONE);
        } else if (span_is(keyword, "path") || span_is(keyword, "curve")) {
            path_names_take(&conversion->path_names, name, true);
        }
    }
}

static void note_source(LevelWriter *writer, ObjectLine *statement, int script_line) {
    writer->lines += (int)span_count(span_skip(buffer_span(writer->out), writer->counted), '\n');
    writer->counted = writer->out->size;
    ARRAY_PUSH(writer->sources, writer->source_count, writer->source_capacity,
               ((LineSource){writer->lines + 1, statement, script_line}));
}

static void write_field(LevelWriter *writer) {
    const Conversion *conversion = writer->conversion;
    const size_t cols = (size_t)conversion->cols;
    note_source(writer, NULL, 0);
    writer->has_field = true;
    if (strspn(conversion->tiles, ".") == cols * (size_t)conversion->rows) {
        buffer_printf(writer->out, "size %d %d", conversion->cols, conversion->rows);
        return;
    }
    buffer_append_text(writer->out, "map\n");
    for (int32_t row = 0; row < conversion->rows; row++) {
        buffer_append(writer->out, conversion->tiles + (size_t)row * cols, cols);
        buffer_append_byte(writer->out, '\n');
    }
    buffer_append_text(writer->out, "end");
}

static void write_statement(LevelWriter *writer, ObjectLine *statement) {
    note_source(writer, statement, 0);
    buffer_printf(writer->out, "%s%s", statement->left_out ? "# left out: " : "", statement->text);
}

// This writes the map's properties that say something of the whole level.
static void write_settings(Conversion *conversion, Buffer *out) {
    const TiledProperties *properties = &conversion->map->properties;
    for (size_t i = 0; i < properties->count; i++) {
        const TiledProperty *property = &properties->items[i];
        const Span key = span_of(property->name);
        Span value = span_of(property->value);
        const Field *field = fields_find(&LEVEL_FIELDS, key);
        Complaint complaint;
        if (span_is(key, SCRIPT_PROPERTY) || span_is(key, FORMAT_PROPERTY) || !value.length) {
            continue;
        }
        if (!label_is(key, "name about hint music theme goal escapes")) {
            map_warning(conversion->log, property->line,
                        "left out the map's property '%.*s': it is no setting of a level",
                        SPAN_ARGS(key));
        } else if (field && field->type != FIELD_ASSET &&
                   !field_read(field, value, NULL, &(Level){0}, &complaint)) {
            map_warning(conversion->log, property->line, "left out the property '%s': %s",
                        property->name, complaint.text);
        } else {
            for (const char *at = property->name; *at; at++) {
                buffer_append_byte(out, (unsigned char)(*at | ' '));
            }
            buffer_append_byte(out, ' ');
            (span_is(key, "name") ? wave_text_line : wave_text_word)(out, value);
            buffer_append_byte(out, '\n');
        }
    }
}

// This finds the statement that the line's `@ID` stands for, if that is still in this wave.
static ObjectLine *anchored(const Conversion *conversion, Span keyword, int32_t wave) {
    const int32_t index = name_table_find(&conversion->statements_by_id, span_skip(keyword, 1));
    ObjectLine *statement = index == NONE ? NULL : &conversion->statements[index];
    const bool needs_wave = statement && (statement->wave || statement->means == MEANS_PICKUP);
    return needs_wave && statement->wave != wave ? NULL : statement;
}

static int compare_waves(const void *left, const void *right) {
    const ObjectLine *a = *(ObjectLine *const *)left;
    const ObjectLine *b = *(ObjectLine *const *)right;
    return a->wave != b->wave ? COMPARE(a->wave, b->wave) : COMPARE(a, b);
}

static void find_waiting(LevelWriter *writer) {
    Conversion *conversion = writer->conversion;
    int32_t wave = 0;
    for (TextLine line = text_lines("", conversion->script); text_next_line(&line);) {
        Span keyword;
        text_next_word(&line.text, &keyword);
        wave += span_is(keyword, "wave");
        writer->has_field |= span_is(keyword, MAP_ANCHOR);
        ObjectLine *statement =
            keyword.length && *keyword.start == '@' ? anchored(conversion, keyword, wave) : NULL;
        if (statement) {
            statement->placed = true;
        }
    }
    writer->waiting = memory_zeroed(conversion->statement_count, sizeof(ObjectLine *));
    for (size_t i = 0; i < conversion->statement_count; i++) {
        if (!conversion->statements[i].placed) {
            writer->waiting[writer->waiting_count++] = &conversion->statements[i];
        }
    }
    qsort(writer->waiting, writer->waiting_count, sizeof(ObjectLine *), compare_waves);
}

// This writes what has no anchor at the end of its wave, or of the lines above the first.
static void end_wave(LevelWriter *writer, int32_t wave) {
    const size_t before = writer->out->size;
    note_source(writer, NULL, 0);
    buffer_append_text(writer->out, wave ? "" : writer->settings);
    if (!writer->has_field) {
        write_field(writer);
        buffer_append_text(writer->out, "\n\n");
    }
    for (; writer->next_waiting < writer->waiting_count &&
           writer->waiting[writer->next_waiting]->wave == wave;
         writer->next_waiting++) {
        buffer_append_text(writer->out, wave ? "  " : "");
        write_statement(writer, writer->waiting[writer->next_waiting]);
        buffer_append_byte(writer->out, '\n');
    }
    const bool more = wave < writer->conversion->script_waves;
    buffer_append_text(writer->out, more && writer->out->size > before ? "\n" : "");
}

static void write_script(LevelWriter *writer) {
    Buffer *out = writer->out;
    int32_t wave = 0;
    bool wrote_field = false;
    for (TextLine line = text_lines("", writer->conversion->script);
         out->size <= LIMIT_FILE_BYTES && text_next_line(&line);) {
        Span rest = line.text;
        Span keyword;
        text_next_word(&rest, &keyword);
        if (span_is(keyword, "wave")) {
            end_wave(writer, wave++);
        }
        const bool is_anchor = keyword.length && *keyword.start == '@';
        ObjectLine *statement = is_anchor ? anchored(writer->conversion, keyword, wave) : NULL;
        const bool is_field = span_is(keyword, MAP_ANCHOR) && !wrote_field;
        wrote_field |= is_field;
        if (is_anchor && !statement && !is_field) {
            continue; // Its object was deleted, or moved to another wave.
        }
        buffer_append(out, line.text.start, (size_t)(keyword.start - line.text.start));
        if (statement) {
            write_statement(writer, statement);
        } else if (is_anchor) {
            write_field(writer);
        } else if (keyword.length) {
            note_source(writer, NULL, line.number);
            rest = span_between(keyword.start, span_end(rest));
        }
        wave_text_script(out, is_anchor ? wave_text_comment(rest) : rest);
        buffer_append_byte(out, '\n');
    }
    end_wave(writer, wave);
}

static void supply_wave(LevelWriter *writer) {
    const Conversion *conversion = writer->conversion;
    size_t count = 0;
    note_source(writer, NULL, 0);
    for (size_t i = 0; i < conversion->statement_count; i++) {
        const ObjectLine *statement = &conversion->statements[i];
        if (statement->path && !statement->followed && !statement->left_out) {
            wave_text_supplied_spawn(writer->out, statement->path, count++);
        }
    }
    if (!count) {
        buffer_append_text(writer->out, "\nwave\n  spawn mite from=");
        wave_text_point(writer->out,
                        conversion_find_floor(conversion, conversion->start, HUNTERS_START));
        buffer_append_text(writer->out, " count=5 every=1\n");
    }
}

// This returns whether it supplied the wave.
static bool write_level(LevelWriter *writer) {
    find_waiting(writer);
    write_script(writer);
    while (writer->next_waiting < writer->waiting_count) {
        buffer_append_text(writer->out, "\nwave\n");
        end_wave(writer, writer->waiting[writer->next_waiting]->wave);
    }
    bool supplies = !writer->conversion->script.length;
    for (size_t i = 0; i < writer->waiting_count; i++) {
        supplies &= writer->waiting[i]->left_out || writer->waiting[i]->means != MEANS_SPAWN;
    }
    if (supplies) {
        supply_wave(writer);
    }
    note_source(writer, NULL, 0);
    wave_text_script_lines(writer->out, writer->conversion->carried);
    return supplies;
}

// An object that the reader refuses is left out. Any other error is the import's.
static void report_read_error(LevelWriter *writer, const Problem *problem, bool last_round) {
    Conversion *conversion = writer->conversion;
    if (strcmp(problem->file, conversion->import->source.file) != 0) {
        map_error(conversion->log, 0, "in line %d of the included '%s': %s", problem->line,
                  problem->file, problem->message);
        return;
    }
    size_t after = 0;
    while (after < writer->source_count && writer->sources[after].line <= problem->line) {
        after++;
    }
    const LineSource origin = after ? writer->sources[after - 1] : (LineSource){0};
    const int line = origin.statement ? origin.statement->object->line : 0;
    if (origin.statement && !last_round && !problem->is_limit) {
        if (!origin.statement->left_out) {
            map_warning(conversion->log, line, "left out '%.*s': %s",
                        SPAN_ARGS(span_of(origin.statement->text)), problem->message);
        }
        origin.statement->left_out = true;
    } else if (origin.script_line) {
        map_error(conversion->log,
                  tiled_property(&conversion->map->properties, SCRIPT_PROPERTY)->line,
                  "in line %d of the map's property '" SCRIPT_PROPERTY "' (%s): %s",
                  origin.script_line, problem->quote ? problem->quote : "", problem->message);
    } else {
        map_error(conversion->log, line, "%s", problem->message);
    }
}

// This tells whether the level loads, with the files that it includes.
static bool level_loads(const Import *import, const Buffer *wave, Problems *problems) {
    char *text = import->attach_includes
                     ? import->attach_includes(import->home, buffer_text(wave), problems)
                     : NULL;
    const Source source = {import->source.file, text ? span_of(text) : buffer_span(wave)};
    Level level;
    const bool fine = level_read(&level, source, import->data, DATA_FILE_COUNT, problems);
    level_free(&level);
    free(text);
    return fine;
}

static void write_and_check(Conversion *conversion, const char *settings, Buffer *wave) {
    bool fine = false;
    for (int round = 1; !fine && !conversion->log->failed; round++) {
        LevelWriter writer = {.conversion = conversion, .settings = settings, .out = wave};
        buffer_truncate(wave, 0);
        const bool supplied = write_level(&writer);
        Problems found = {0};
        fine = level_loads(conversion->import, wave, &found);
        for (size_t i = 0; i < found.count; i++) {
            if (found.items[i].severity == SEVERITY_ERROR) {
                report_read_error(&writer, &found.items[i], round == MOST_ROUNDS);
            }
        }
        if (fine && supplied) {
            map_warning(conversion->log, 0,
                        "the map has no wave, so one is supplied: give a line a kind as its "
                        "class, such as scout, to say what flies it");
        }
        problems_free(&found);
        free(writer.sources);
        free(writer.waiting);
    }
}

static void convert(Conversion *conversion, Buffer *wave) {
    Buffer settings = {0};
    if (!conversion->script.length) {
        buffer_printf(&settings, "format %d\n", WAVE_FORMAT);
        if (!tiled_property(&conversion->map->properties, "name")) {
            buffer_append_text(&settings, "name ");
            wave_text_line(&settings, span_of(conversion->import->title));
            buffer_append_byte(&settings, '\n');
        }
    }
    write_settings(conversion, &settings);
    conversion_read_objects(conversion);
    if (!conversion->has_start && !conversion->script.length) {
        const Vec size = field_size(&(TileMap){conversion->cols, conversion->rows, NULL, 0});
        conversion->start = conversion_find_floor(conversion, vec(size.x / 2, size.y * 0.75f), 0);
        buffer_append_text(&settings, "player ");
        wave_text_point(&settings, conversion->start);
        buffer_append_byte(&settings, '\n');
        map_warning(conversion->log, 0,
                    "the map has no start, so one is supplied: add a point of the class "
                    "'player'");
    }
    write_and_check(conversion, buffer_text(&settings), wave);
    buffer_free(&settings);
}

bool tiled_import(const Import *import, Span text, Buffer *wave, Problems *problems) {
    TiledMap map;
    Level blank = {0};
    Buffer script = {0};
    MapLog log = {.file = import->source.file, .problems = problems};
    Conversion conversion = {.import = import, .map = &map, .log = &log};
    tiled_read(&map, text, import->load, &log);
    if (!log.failed) {
        learn_data_names(&conversion, &blank);
        read_script(&conversion, &script);
        conversion_build_field(&conversion);
    }
    if (!log.failed) {
        convert(&conversion, wave);
    }
    map_log_close(&log);
    for (size_t i = 0; i < conversion.statement_count; i++) {
        free(conversion.statements[i].text);
    }
    name_table_free(&conversion.kinds);
    name_table_free(&conversion.items);
    name_table_free(&conversion.statements_by_id);
    path_names_free(&conversion.path_names);
    free(conversion.whole);
    free(conversion.tiles);
    free(conversion.statements);
    buffer_free(&script);
    level_free(&blank);
    tiled_free(&map);
    return !log.failed;
}
