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

// This happens when the points are fractions of the screen, metres or tiles.
static void warn_if_tiny(const PointLists *lists, const char *file, Problems *problems) {
    float reach = 0;
    for (size_t i = 0; i < lists->point_count; i++) {
        reach = float_max(reach, vec_distance(lists->points[0], lists->points[i]));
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
    const bool taken = vec_distance(low, lists->points[0]) < 4 * TILE_SIZE;
    return taken ? vec(low.x, 3 * TILE_SIZE) : low;
}

// The field is one screen, or as much more as the points need.
static bool write_level(const Import *import, const PointLists *lists, Buffer *wave,
                        Problems *problems) {
    int32_t cols = SCREEN_COLS, rows = SCREEN_ROWS;
    for (size_t i = 0; i < lists->point_count; i++) {
        cols = int_max(cols, (int32_t)ceilf(lists->points[i].x / TILE_SIZE));
        rows = int_max(rows, (int32_t)ceilf(lists->points[i].y / TILE_SIZE));
    }
    if (int_max(cols, rows) > LIMIT_TILES_ACROSS) {
        return problems_fail(
            problems, import->source.file,
            "the points need a field of %d x %d tiles: the limit is %d x %d, so scale "
            "them down",
            cols, rows, LIMIT_TILES_ACROSS, LIMIT_TILES_ACROSS);
    }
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
    for (size_t i = 0; i < names.taken.count; i++) {
        wave_text_supplied_spawn(wave, names.taken.items[i], i);
    }
    path_names_free(&names);
    return true;
}

static bool check_loads(const Import *import, const Buffer *wave, Problems *problems) {
    Level level;
    Problems found = {0};
    const bool fine = level_read(&level, (Source){import->source.file, buffer_span(wave)},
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
    const bool fits = write_level(import, &lists, wave, problems);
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
