#include "convert/tiled/export.h"

#include "content/fields/fields.h"
#include "content/read/includes.h"
#include "content/statements.h"
#include "convert/document.h"
#include "convert/tiled/format.h"
#include "convert/wave_text.h"
#include "core/memory.h"
#include "core/number.h"
#include "core/trig.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const Level *level;
    Buffer script, paths, things;
    int32_t wave;
    int last_id;
    char symbols[128]; // Each character of the level's `map` stands at its tile's id.
    uint8_t *gids;
} Exporter;

// The turrets are in the order of their quarter turns.
#define USUAL_SYMBOLS "#>v<^"

enum {
    ELLIPSIS = 0x2026 // This stands for three floor tiles.
};

// Line ends are kept, as the element's own text.
static void write_lines(Buffer *out, const char *indent, const char *name, const Buffer *text) {
    buffer_printf(out, "%s<property name=\"%s\">", indent, name);
    for (TextLine line = text_lines("", buffer_span(text)); text_next_line(&line);) {
        xml_append_text(out, line.text);
        buffer_append_byte(out, '\n');
    }
    buffer_append_text(out, "</property>\n");
}

// `type` is what every version of Tiled but 1.9 writes, and all read.
static void write_object(Exporter *exporter, Buffer *out, const char *type, Span name, Vec at,
                         const Buffer *properties, const char *shape) {
    buffer_printf(out, "  <object id=\"%d\" name=\"", ++exporter->last_id);
    xml_append_text(out, name);
    buffer_printf(out, "\" type=\"%s\" x=\"%s\" y=\"%s\">\n", type, number_text(at.x).text,
                  number_text(at.y).text);
    if (properties->size) {
        buffer_printf(out, "   <properties>\n%s   </properties>\n", properties->bytes);
    }
    buffer_printf(out, "   %s\n  </object>\n", shape);
}

static bool is_whole(Vec point) {
    return point.x == floorf(point.x) && point.y == floorf(point.y);
}

// This returns whether the line says more than the map's own numbers can.
static bool record_waypoint(const Level *level, const Waypoint *point, Buffer *record) {
    wave_text_point(record, point->at);
    const size_t plain = record->size;
    for (size_t i = 0; i < WAYPOINT_FIELDS.count; i++) {
        const Field *field = &WAYPOINT_FIELDS.fields[i];
        if (waypoint_gives(point, field)) {
            Buffer value = {0};
            field_write(field, point, level, &value);
            buffer_printf(record, " %s=", field->key);
            wave_text_word(record, span_unquote(buffer_span(&value)));
            buffer_free(&value);
        }
    }
    const bool has_keys = record->size > plain;
    buffer_append_byte(record, '\n');
    return has_keys || !is_whole(point->at);
}

static bool export_path(Exporter *exporter, const WavePath *path) {
    const Level *level = exporter->level;
    if (path->copy != NONE) {
        return false;
    }
    const Waypoint *points = &level->waypoints[path->first];
    Buffer shape = {0};
    Buffer record = {0};
    Buffer properties = {0};
    bool needs_record = false;
    buffer_append_text(&shape, "<polyline points=\"");
    for (const Waypoint *point = points; point < points + path->count; point++) {
        if (point->number != NONE) {
            buffer_append_text(&shape, point > points ? " " : "");
            wave_text_point(&shape, vec_sub(point->at, points->at));
            needs_record |= record_waypoint(level, point, &record);
        }
    }
    buffer_append_text(&shape, "\"/>");
    if (needs_record) {
        write_lines(&properties, "    ", RECORD_PROPERTY, &record);
    }
    write_object(exporter, &exporter->paths, path->curved ? "curve" : "path",
                 span_of(level_text(level, path->name)), points->at, &properties,
                 path->count > 1 ? shape.bytes : "<point/>");
    buffer_free(&shape);
    buffer_free(&record);
    buffer_free(&properties);
    return true;
}

static bool read_position(Span key, Span value, Vec *at) {
    const bool tile = span_is(key, "tile");
    if (!(tile || span_is(key, "at") || span_is(key, "from")) ||
        number_read_point(value, at) != NUMBER_OK) {
        return false;
    }
    *at = tile ? tile_centre((int32_t)at->x, (int32_t)at->y) : *at;
    return true;
}

// Values stay text, as Tiled would round a float. Of two of a name, the later counts there too.
static bool write_keys(const char *type, Span words, Buffer *properties, Vec *at) {
    Buffer others = {0};
    bool located = false;
    for (Span word, key, value; text_next_word(&words, &word);) {
        const Field *field = word_split_key(word, &key, &value) ? tiled_find_key(type, key) : NULL;
        if (read_position(key, value, at)) {
            located = true;
        } else if (field) {
            buffer_printf(properties, "    <property name=\"%s\" value=\"", field->key);
            xml_append_text(properties, span_trim(span_unquote(value)));
            buffer_append_text(properties, "\"/>\n");
        } else {
            buffer_append_byte(&others, ' ');
            buffer_append(&others, word.start, word.length);
        }
    }
    if (others.size) {
        write_lines(properties, "    ", KEYS_PROPERTY, &others);
    }
    buffer_free(&others);
    return located;
}

// This returns false for one with no point of its own, which starts on its path and stays text.
static bool export_thing(Exporter *exporter, const char *type, Span words) {
    Buffer properties = {0};
    Span subject = {0};
    Vec at = {0, 0};
    bool located = true;
    if (strcmp(type, "player") == 0) {
        at = exporter->level->start;
    } else {
        if (strcmp(type, "turret") != 0) {
            text_next_word(&words, &subject);
        }
        located = write_keys(type, words, &properties, &at);
    }
    if (exporter->wave && (strcmp(type, "spawn") == 0 || strcmp(type, "pickup") == 0)) {
        buffer_printf(&properties,
                      "    <property name=\"" WAVE_PROPERTY "\" type=\"int\" value=\"%d\"/>\n",
                      exporter->wave);
    }
    if (!is_whole(at)) {
        buffer_append_text(&properties, "    <property name=\"" RECORD_PROPERTY "\" value=\"");
        wave_text_point(&properties, at);
        buffer_append_text(&properties, "\"/>\n");
    }
    if (located) {
        write_object(exporter, &exporter->things, type, span_trim(span_unquote(subject)), at,
                     &properties, "<point/>");
    }
    buffer_free(&properties);
    return located;
}

// This tells whether the statement became an object.
static bool export_statement(Exporter *exporter, const TextLine *line, Span keyword, Span words,
                             const int32_t *path_at_line) {
    static const char *const things[] = {"place", "turret", "spawn", "portal", "pickup"};
    if (path_at_line[line->number]) {
        return export_path(exporter, &exporter->level->paths[path_at_line[line->number] - 1]);
    }
    for (size_t i = 0; i < COUNT_OF(things); i++) {
        if (span_is(keyword, things[i])) {
            return export_thing(exporter, things[i], words);
        }
    }
    return line->number == exporter->level->start_line && export_thing(exporter, "player", words);
}

// Tiles come from the text, so that any character of a map survives the round trip.
static void export_row(Exporter *exporter, Span row, int32_t number) {
    const TileMap *map = &exporter->level->map;
    for (int32_t col = 0; row.length && col < map->cols && number < map->rows; col++) {
        const uint32_t symbol = character_lower(text_next_character(&row));
        col += symbol == ELLIPSIS ? 2 : 0;
        if (symbol > ' ' && symbol <= '~' && symbol != '.') {
            const size_t id = strcspn(exporter->symbols, (char[]){(char)symbol, '\0'});
            exporter->symbols[id] = (char)symbol;
            exporter->gids[number * map->cols + col] = (uint8_t)(id + 1);
        }
    }
}

// This moves to the map's `end`, and returns what follows that word.
static Span export_map(Exporter *exporter, TextLine *line) {
    Span rest = {0};
    for (int32_t row = 0; text_next_line(line);) {
        Span word;
        rest = line->text;
        if (text_next_word(&rest, &word) && span_is(word, "end")) {
            break;
        }
        export_row(exporter, span_trim(line->text), row);
        row += span_trim(line->text).length > 0;
    }
    return rest;
}

// An anchor reads like "@12 spawn scout".
static void write_anchor(Exporter *exporter, Span keyword, Span words) {
    Span subject;
    text_next_word(&words, &subject);
    buffer_printf(&exporter->script, "@%d ", exporter->last_id);
    wave_text_script(&exporter->script, keyword);
    if (!span_has(subject, '=') && !span_is(keyword, "player")) {
        buffer_append_byte(&exporter->script, ' ');
        wave_text_script(&exporter->script, subject);
    }
}

static void export_lines(Exporter *exporter) {
    const Level *level = exporter->level;
    const Span source = span_of(level->source);
    int32_t *path_at_line =
        memory_zeroed(source.length + 2, sizeof *path_at_line); // Paths count from 1 here.
    for (int32_t i = 0; i < level->path_count; i++) {
        path_at_line[level->paths[i].line] = i + 1;
    }
    for (TextLine line = text_lines("", source); text_next_line(&line);) {
        Span rest = line.text;
        Span keyword;
        text_next_word(&rest, &keyword);
        exporter->wave += span_is(keyword, "wave");
        const bool is_field = line.number == level->map_line;
        if (span_is(keyword, "size") && !is_field) {
            continue; // It only repeats the map's size.
        }
        if (is_field || export_statement(exporter, &line, keyword, rest, path_at_line)) {
            wave_text_script(&exporter->script, span_between(line.text.start, keyword.start));
            rest = span_is(keyword, "map") ? export_map(exporter, &line) : rest;
            if (is_field) {
                buffer_append_text(&exporter->script, MAP_ANCHOR);
            } else {
                write_anchor(exporter, keyword, rest);
            }
            wave_text_script(&exporter->script, wave_text_comment(rest));
        } else {
            wave_text_script(&exporter->script, line.text);
        }
        buffer_append_byte(&exporter->script, '\n');
    }
    free(path_at_line);
}

// XPM is a picture format in plain text, which every build of Tiled reads.
static void write_picture(Buffer *out, int id, bool is_turret) {
    const Vec way = vec_from_angle(90 * (float)(id - 1));
    const char *wall_color = id ? "#A8763E" : "#4A5A73";
    Buffer picture = {0};
    buffer_printf(&picture, "/* XPM */\n{\"%d %d 3 1\",\". c %s\",\"o c %s\",\"x c #FFE0E8\"",
                  TILE_SIZE, TILE_SIZE, is_turret ? "None" : "#8FA3BF",
                  is_turret ? "#E8447A" : wall_color);
    for (int y = 0; y < TILE_SIZE; y++) {
        buffer_append_text(&picture, ",\n\"");
        for (int x = 0; x < TILE_SIZE; x++) {
            const Vec at =
                vec((float)x - (TILE_SIZE - 1) / 2.0f, (float)y - (TILE_SIZE - 1) / 2.0f);
            const bool barrel = is_turret && vec_dot(at, way) > 0 && fabsf(vec_cross(at, way)) < 3;
            const bool inside =
                is_turret ? vec_length(at) < 11 : float_max(fabsf(at.x), fabsf(at.y)) < 15;
            buffer_append_text(&picture, barrel ? "x" : inside ? "o" : ".");
        }
        buffer_append_byte(&picture, '"');
    }
    buffer_append_text(&picture, "};\n");
    char base64[2 * TILE_SIZE * TILE_SIZE]; // The picture has little more than a byte a pixel.
    sodium_bin2base64(base64, sizeof base64, (const unsigned char *)picture.bytes, picture.size,
                      sodium_base64_VARIANT_ORIGINAL);
    buffer_printf(out,
                  "   <image format=\"xpm\" width=\"%d\" height=\"%d\">"
                  "<data encoding=\"base64\">%s</data></image>\n",
                  TILE_SIZE, TILE_SIZE, base64);
    buffer_free(&picture);
}

static void write_tileset(const char *symbols, Buffer *out) {
    buffer_printf(out,
                  " <tileset firstgid=\"1\" name=\"waylay\" tilewidth=\"%d\" tileheight=\"%d\" "
                  "tilecount=\"%zu\" columns=\"0\">\n",
                  TILE_SIZE, TILE_SIZE, strlen(symbols));
    for (int id = 0; symbols[id]; id++) {
        const bool is_turret = id && strchr(USUAL_SYMBOLS, symbols[id]);
        buffer_printf(out, "  <tile id=\"%d\" type=\"%s\">\n", id, is_turret ? "turret" : "wall");
        if (id) {
            buffer_printf(out,
                          is_turret ? "   <properties><property name=\"facing\" type=\"int\" "
                                      "value=\"%d\"/></properties>\n"
                                    : "   <properties><property name=\"" SYMBOL_PROPERTY
                                      "\" value=\"&#%d;\"/></properties>\n",
                          is_turret ? 90 * (id - 1) : symbols[id]);
        }
        write_picture(out, id, is_turret);
        buffer_append_text(out, "  </tile>\n");
    }
    buffer_append_text(out, " </tileset>\n");
}

static void write_walls(const Exporter *exporter, Buffer *out) {
    const Level *level = exporter->level;
    const int32_t cols = level->map.cols;
    const int32_t count = cols * level->map.rows;
    buffer_printf(out,
                  " <layer id=\"1\" name=\"walls\" width=\"%d\" height=\"%d\">\n"
                  "  <data encoding=\"csv\">\n",
                  cols, level->map.rows);
    for (int32_t i = 0; i < count; i++) {
        buffer_printf(out, "%d%s%s", exporter->gids[i], i + 1 < count ? "," : "",
                      (i + 1) % cols ? "" : "\n");
    }
    buffer_append_text(out, "</data>\n </layer>\n");
}

void tiled_export(const Level *level, Span text, Buffer *out) {
    Exporter exporter = {.level = level,
                         .symbols = USUAL_SYMBOLS,
                         .gids = memory_zeroed((size_t)level->map.cols, (size_t)level->map.rows)};
    export_lines(&exporter);
    wave_text_script_lines(&exporter.script, includes_carried(text));
    buffer_printf(out,
                  "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                  "<map version=\"1.8\" orientation=\"orthogonal\" renderorder=\"right-down\" "
                  "width=\"%d\" height=\"%d\" tilewidth=\"%d\" tileheight=\"%d\" infinite=\"0\" "
                  "backgroundcolor=\"#161c28\" nextlayerid=\"4\" nextobjectid=\"%d\">\n"
                  " <properties>\n",
                  level->map.cols, level->map.rows, TILE_SIZE, TILE_SIZE, exporter.last_id + 1);
    write_lines(out, "  ", SCRIPT_PROPERTY, &exporter.script);
    buffer_printf(out,
                  "  <property name=\"" FORMAT_PROPERTY "\" type=\"int\" value=\"%d\"/>\n"
                  " </properties>\n",
                  TILED_FORMAT);
    write_tileset(exporter.symbols, out);
    write_walls(&exporter, out);
    buffer_printf(out,
                  " <objectgroup id=\"2\" name=\"paths\" color=\"#ffb347\">\n%s </objectgroup>\n"
                  " <objectgroup id=\"3\" name=\"things\" color=\"#5fd7ff\">\n%s </objectgroup>\n"
                  "</map>\n",
                  buffer_text(&exporter.paths), buffer_text(&exporter.things));
    free(exporter.gids);
    buffer_free(&exporter.script);
    buffer_free(&exporter.paths);
    buffer_free(&exporter.things);
}
