#include "convert/points/points.h"

#include "convert/points/svg.h"
#include "convert/tiled/map.h"
#include "core/units.h"

bool points_read(const char *file, Span bytes, PointLists *lists, Problems *problems) {
    *lists = (PointLists){0};
    Buffer text = {0};
    if (!document_decode(file, bytes, &text, problems)) {
        buffer_free(&text);
        return false;
    }
    Problems found = {0};
    Document document = {0};
    PointScan scan = {.file = file, .text = buffer_span(&text), .problems = &found};
    if (tiled_is_in_text(scan.text.start)) {
        scan_line_error(&scan, 0,
                        "this is a Tiled map or a part of one, not a list of points: save it in "
                        "Tiled as TMX, and open that file");
    } else if (points_are_svg(scan.text)) {
        points_read_svg(&scan, &document);
    } else if (points_are_table(scan.text)) {
        points_read_table(&scan);
    } else {
        points_read_code(&scan);
    }
    const bool fine = scan_finish(&scan, lists);
    problems_move(problems, &found);
    document_free(&document);
    buffer_free(&text);
    return fine;
}

Vec points_move_into_field(PointLists *lists) {
    Vec least = {0, 0};
    for (size_t list = 0; list < lists->count; list++) {
        for (size_t i = 0; i < lists->items[list].count; i++) {
            least.x = float_min(least.x, lists->items[list].points[i].x);
            least.y = float_min(least.y, lists->items[list].points[i].y);
        }
    }
    const Vec shift = vec(least.x < 0 ? TILE_SIZE - floorf(least.x) : 0,
                          least.y < 0 ? TILE_SIZE - floorf(least.y) : 0);
    for (size_t list = 0; list < lists->count && (shift.x > 0 || shift.y > 0); list++) {
        for (size_t i = 0; i < lists->items[list].count; i++) {
            Vec *point = &lists->items[list].points[i];
            const Spot moved = spot_round(
                (Spot){(double)point->x + (double)shift.x, (double)point->y + (double)shift.y});
            *point = vec((float)moved.x, (float)moved.y);
        }
    }
    return shift;
}
