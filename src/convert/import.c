#include "convert/import.h"

#include "convert/points/points.h"
#include "convert/tiled/import.h"
#include "convert/wave_text.h"
#include "core/number.h"

#include <string.h>

enum {
    SCREEN_COLS = 40,
    SCREEN_ROWS = 22
};

// The name counts too, so that a broken map is reported as one.
static bool is_tiled(const char *file, const char *text) {
    const char *extension = strrchr(file, '.');
    return tiled_is_in_text(text) || (extension && (span_is(span_of(extension), ".tmx") ||
                                                    span_is(span_of(extension), ".tmj")));
}

// The field is one screen, or as much more as the points need.
static bool fit_field(const PointLists *lists, int32_t *cols, int32_t *rows) {
    Vec most = {0, 0};
    for (size_t list = 0; list < lists->count; list++) {
        for (size_t i = 0; i < lists->items[list].count; i++) {
            most.x = float_max(most.x, lists->items[list].points[i].x);
            most.y = float_max(most.y, lists->items[list].points[i].y);
        }
    }
    *cols = int_max(SCREEN_COLS, (int32_t)ceilf(most.x / TILE_SIZE));
    *rows = int_max(SCREEN_ROWS, (int32_t)ceilf(most.y / TILE_SIZE));
    return int_max(*cols, *rows) <= LIMIT_TILES_ACROSS;
}

// This happens when the points are fractions of the screen, metres or tiles.
static void warn_if_tiny(const PointLists *lists, const char *file, Problems *problems) {
    const Vec first = lists->items->points[0];
    float reach = 0;
    for (size_t list = 0; list < lists->count; list++) {
        for (size_t i = 0; i < lists->items[list].count; i++) {
            reach = float_max(reach, vec_distance(first, lists->items[list].points[i]));
        }
    }
    if (reach > 0 && reach < TILE_SIZE) {
        problems_warn_file(
            problems, file,
            "these points are read as pixels, so all lie within one tile of the first: if "
            "they have another unit, scale them up");
    }
}

// The player starts low in the middle, unless the first foes would appear on it.
static Vec choose_start(const PointLists *lists, int32_t cols, int32_t rows) {
    const Vec low = vec((float)(cols * TILE_SIZE) / 2, (float)((rows - 3) * TILE_SIZE));
    const bool taken = vec_distance(low, lists->items->points[0]) < 4 * TILE_SIZE;
    return taken ? vec(low.x, 3 * TILE_SIZE) : low;
}

static void write_level(const Import *import, const PointLists *lists, int32_t cols, int32_t rows,
                        Buffer *wave) {
    PathNames names = {0};
    buffer_printf(wave, "format %d\nname ", WAVE_FORMAT);
    wave_text_line(wave, span_of(import->title));
    buffer_printf(wave, "\nsize %d %d\nplayer ", cols, rows);
    wave_text_point(wave, choose_start(lists, cols, rows));
    buffer_append_text(wave, "\n\n");
    for (const PointList *list = lists->items; list < lists->items + lists->count; list++) {
        buffer_printf(wave, "path %s", path_names_take(&names, span_of(list->name), false));
        for (size_t i = 0; i < list->count; i++) {
            buffer_append_byte(wave, ' ');
            wave_text_point(wave, list->points[i]);
        }
        buffer_append_byte(wave, '\n');
    }
    for (size_t i = 0; i < names.count; i++) {
        wave_text_supplied_spawn(wave, names.items[i].text, i);
    }
    path_names_free(&names);
}

static bool check_loads(const Import *import, const Buffer *wave, Problems *problems) {
    Level level;
    Problems found = {0};
    const bool fine = level_read(&level, (Source){import->source.file, {wave->bytes, wave->size}},
                                 import->data, DATA_FILE_COUNT, &found);
    if (!fine) {
        problems_fail(problems, import->source.file, "%s", problems_first_error(&found)->message);
    }
    level_free(&level);
    problems_free(&found);
    return fine;
}

static bool import_points(const Import *import, Span text, Buffer *wave, Problems *problems) {
    const char *file = import->source.file;
    PointLists lists;
    if (import->walls) {
        problems_warn_file(problems, file,
                           "this is no Tiled map, so it has no layer to take walls from");
    }
    if (!points_read(file, text, &lists, problems)) {
        return false;
    }
    warn_if_tiny(&lists, file, problems);
    const Vec shift = points_move_into_field(&lists);
    if (shift.x > 0 || shift.y > 0) {
        problems_warn_file(problems, file,
                           "some points are negative, so all are moved into the field by %s,%s",
                           number_text(shift.x).text, number_text(shift.y).text);
    }
    int32_t cols = 0;
    int32_t rows = 0;
    const bool fits = fit_field(&lists, &cols, &rows);
    if (fits) {
        write_level(import, &lists, cols, rows, wave);
    } else {
        problems_fail(problems, file,
                      "the points need a field of %d x %d tiles: the limit is %d x %d, so scale "
                      "them down",
                      cols, rows, LIMIT_TILES_ACROSS, LIMIT_TILES_ACROSS);
    }
    points_free(&lists);
    return fits && check_loads(import, wave, problems);
}

bool import_level(const Import *import, Buffer *wave, Problems *problems) {
    Buffer decoded = {0};
    bool fine = document_decode(import->source.file, import->source.bytes, &decoded, problems);
    const Span text = buffer_span(&decoded);
    if (fine) {
        fine = is_tiled(import->source.file, text.start)
                   ? tiled_import(import, text, wave, problems)
                   : import_points(import, text, wave, problems);
    }
    buffer_free(&decoded);
    if (!fine) {
        buffer_free(wave);
    }
    return fine;
}
