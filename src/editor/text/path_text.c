#include "editor/text/statement.h"

#include "content/read/level_read.h"
#include "core/memory.h"
#include "core/number.h"

#include <stdlib.h>
#include <string.h>

PathText path_text_read(const char *line) {
    PathText path = {.line = string_copy(line)};
    path.head = span_between(path.line, span_end(statement_word(path.line, 1)));
    path.tail = span_of(span_end(path.head));
    for (Span rest = path.tail, word; text_next_word(&rest, &word); path.tail = rest) {
        if (!span_has(word, '=')) {
            while (word.length) {
                PathPoint point = {.spelling = level_take_point(&word)};
                number_read_point(span_unquote(point.spelling), &point.at);
                ARRAY_PUSH(path.points, path.count, path.capacity, point);
            }
        } else if (path.count > 0) {
            buffer_append(&path.points[path.count - 1].keys, path.tail.start,
                          (size_t)(span_end(word) - path.tail.start));
        }
    }
    return path;
}

void path_text_move(PathText *path, int32_t index, Vec to) {
    if (index < path->count && !vec_equal(path->points[index].at, to)) {
        path->points[index].at = to;
        path->points[index].spelling = (Span){0};
    }
}

void path_text_insert(PathText *path, int32_t index, Vec at) {
    const PathPoint point = {.at = at};
    ARRAY_PUSH(path->points, path->count, path->capacity, point);
    memmove(&path->points[index + 1], &path->points[index],
            (size_t)(path->count - 1 - index) * sizeof point);
    path->points[index] = point;
}

static void append_spaced(Buffer *line, Span text) {
    if (text.length) {
        buffer_append_byte(line, ' ');
        buffer_append(line, text.start, text.length);
    }
}

void path_text_finish(PathText *path, Buffer *line) {
    if (line) {
        buffer_truncate(line, 0);
        buffer_append(line, path->head.start, path->head.length);
        for (int32_t i = 0; i < path->count; i++) {
            const PathPoint *point = &path->points[i];
            if (!point->removed) {
                append_spaced(line, point->spelling.length ? point->spelling
                                                           : span_of(point_text(point->at).text));
                append_spaced(line, span_trim(buffer_span(&point->keys)));
            }
        }
        buffer_append(line, path->tail.start, path->tail.length);
    }
    for (int32_t i = 0; i < path->count; i++) {
        buffer_free(&path->points[i].keys);
    }
    free(path->line);
    free(path->points);
}
