#include "editor/model/outline.h"

#include "core/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// A new line joins those of its sort. The sorts are in the order in which they are best read.
static const char *const SORTS[] = {
    "format name about theme music goal escapes par player hint look",
    "include set",
    "size end",
    "weapon item enemy part perk",
    "door place turret portal pickup",
    "area scenery",
    "say choice open close",
    "path curve",
};

int32_t outline_find(const Model *model, LineRange range, const char *keywords,
                     const char *second) {
    for (int32_t number = range.last; number >= range.first; number--) {
        const char *line = model_line(model, number);
        if (statement_is(line, keywords) && (!second || span_is(statement_word(line, 1), second))) {
            return number;
        }
    }
    return 0;
}

LineRange outline_whole(const Model *model) {
    return (LineRange){1, model->own_lines};
}

LineRange outline_first_arena(const Model *model) {
    const Level *level = model->level;
    return level && level->arena_count > 1 ? (LineRange){1, level->arenas[1].line - 1}
                                           : outline_whole(model);
}

LineRange outline_setup(const Model *model) {
    const Level *level = model->level;
    return (LineRange){1, level->wave_count ? level->waves[0].line - 1 : outline_whole(model).last};
}

static bool is_comment(const char *line) {
    return !statement_is_blank(line) && statement_word(line, 0).length == 0;
}

LineRange outline_wave(const Model *model, int32_t wave) {
    const Level *level = model->level;
    const int32_t line = level->waves[wave].line;
    const int32_t end =
        wave + 1 < level->wave_count ? level->waves[wave + 1].line - 1 : outline_whole(model).last;
    LineRange range = {line, end};
    while (range.last > line &&
           !statement_has_trait(model_line(model, range.last), SYNTAX_OF_WAVE)) {
        range.last--;
    }
    while (is_comment(model_line(model, range.first - 1))) {
        range.first--;
    }
    return range;
}

static LineId add_to_setup(Model *model, const char *text) {
    size_t sort = 0;
    while (sort + 1 < COUNT_OF(SORTS) && !statement_is(text, SORTS[sort])) {
        sort++;
    }
    int32_t last = outline_find(model, outline_setup(model), SORTS[sort], NULL);
    const bool first_of_sort = last == 0;
    for (size_t earlier = 0; first_of_sort && earlier < sort; earlier++) {
        last = int_max(last, outline_find(model, outline_setup(model), SORTS[earlier], NULL));
    }
    // An earlier line of the same edit has opened the paragraph already.
    if (first_of_sort && last > 0 && sort > 1 && !model->pending.inserts) {
        pending_insert(&model->pending, last + 1, "%s", "");
    }
    return pending_insert(&model->pending, last + 1, "%s", text);
}

static LineId add_to_wave(Model *model, int32_t wave, const char *text) {
    const int32_t last = outline_wave(model, wave).last;
    const Span indent = statement_indent(model_line(model, last));
    const char *deeper = last == model->level->waves[wave].line ? "  " : "";
    return pending_insert(&model->pending, last + 1, "%.*s%s%s", (int)indent.length, indent.start,
                          deeper, text);
}

int32_t outline_add_wave(Model *model, int32_t after, const char *text) {
    const int32_t last =
        after == NONE ? outline_whole(model).last : outline_wave(model, after).last;
    if (!statement_is_blank(model_line(model, last))) {
        pending_insert(&model->pending, last + 1, "%s", "");
    }
    pending_insert(&model->pending, last + 1, "%s", text);
    return last + 1;
}

LineId outline_add(Model *model, const char *label, int32_t wave, const char *format, ...) {
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    PendingEdit *pending = model_begin_edit(model, label);
    LineId line;
    if (wave == NONE) {
        line = add_to_setup(model, buffer_text(&text));
    } else if (model->wave == NONE) {
        line = pending_insert(pending, outline_add_wave(model, NONE, "wave"), "  %s", text.bytes);
    } else {
        line = add_to_wave(model, wave == EDITED_WAVE ? model->wave : wave, buffer_text(&text));
    }
    buffer_free(&text);
    return line;
}

Vec outline_free_floor(const Model *model) {
    const TileMap *map = &model->level->map;
    const int32_t count = map->cols * map->rows, first = map->rows / 4 * map->cols + map->cols / 2;
    for (int32_t i = first; i < first + count; i++) {
        if (!map->walls[i % count]) {
            return tile_centre(i % map->cols, i % count / map->cols);
        }
    }
    return model->level->start;
}

bool is_plain_name(const char *name) {
    const size_t length = strlen(name);
    return length > 0 && length <= LIMIT_NAME_BYTES && statement_word(name, 0).length == length &&
           strcspn(name, "=,\"'") == length && !span_is(span_of(name), "none");
}

Name next_name(const char *name) {
    enum {
        MOST_DIGITS = 6
    };
    Name next;
    span_copy(span_of(name), next.text, LIMIT_NAME_BYTES - MOST_DIGITS - 1);
    const size_t length = strlen(next.text);
    size_t stem = length;
    while (stem > 0 && length - stem < MOST_DIGITS && ascii_is_digit(next.text[stem - 1])) {
        stem--;
    }
    const long number = stem < length ? strtol(next.text + stem, NULL, 10) : 1;
    snprintf(next.text + stem, sizeof next.text - stem, "%ld", number + 1);
    return next;
}

Name unused_name(const Level *level, FieldType type, const char *wanted) {
    Name name;
    span_copy(span_of(wanted), name.text, sizeof name.text);
    while (level_find_name(level, type, span_of(name.text)) != NONE) {
        name = next_name(name.text);
    }
    return name;
}

int32_t outline_definition(const Model *model, FieldType type, int32_t index) {
    const Rules *rules = &model->level->rules;
    const int32_t line = type == FIELD_KIND     ? rules->kinds[index].line
                         : type == FIELD_WEAPON ? rules->weapons[index].line
                                                : rules->items[index].line;
    return statement_has_trait(model_line(model, line), SYNTAX_DEFINES) ? line : 0;
}

int32_t outline_defined_by(const Model *model, FieldType type, LineId line) {
    for (int32_t i = 0; line && level_name_at(model->level, type, i); i++) {
        if (model_line_id(model, outline_definition(model, type, i)) == line) {
            return i;
        }
    }
    return NONE;
}
