#include "content/read/reader.h"

void reader_error(LevelReader *reader, Span at, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    problems_vadd(reader->problems, SEVERITY_ERROR, &reader->line, at, format, arguments);
    va_end(arguments);
}

void reader_warning(LevelReader *reader, Span at, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    problems_vadd(reader->problems, SEVERITY_WARNING, &reader->line, at, format, arguments);
    va_end(arguments);
}

void reader_complain(LevelReader *reader, Span at, const Complaint *complaint) {
    reader_error(reader, at, "%s", complaint->text);
    if (complaint->is_limit) {
        problems_mark_limit(reader->problems);
    }
}

void reader_report_missing(LevelReader *reader, Span at) {
    reader_error(reader, at, "something is missing here: write '%s'", reader->syntax->form);
}

bool reader_can_continue(const LevelReader *reader) {
    return !reader->stopped && !problems_full(reader->problems);
}

bool reader_has_room(LevelReader *reader, int32_t count, int32_t limit, const char *what) {
    if (count >= limit && !reader->stopped) {
        reader_error(reader, reader->keyword,
                     "too many %s: the limit is %d,%03d, so remove some or split the level", what,
                     limit / 1000, limit % 1000);
        problems_mark_limit(reader->problems);
        reader->stopped = true;
    }
    return count < limit;
}

bool reader_expect(LevelReader *reader, Span *word) {
    if (text_next_word(&reader->rest, word) && !span_has(*word, '=')) {
        return true;
    }
    reader_report_missing(reader, *word);
    return false;
}

int32_t reader_subject(LevelReader *reader) {
    const StatementSyntax *syntax = reader->syntax;
    const Field field = {.key =
                             syntax->choices ? syntax->keyword : field_type_noun(syntax->subject),
                         .type = syntax->subject,
                         .choices = syntax->choices};
    const Span before = reader->rest;
    int32_t index = NONE;
    Span word;
    if (!reader_expect(reader, &word)) {
        reader->rest = before;
    } else if (reader_field(reader, &field, word, &index) && index == NONE) {
        reader_error(reader, word, "'none' is no %s: write '%s'", field.key, syntax->form);
    }
    return index;
}

void reader_expect_end(LevelReader *reader) {
    const Span extra = text_before_comment(reader->rest);
    if (extra.length) {
        reader_error(reader, extra, "unexpected '%.*s': write '%s', and start a comment with #",
                     SPAN_ARGS(extra), reader->syntax->form);
    }
}

bool reader_field(LevelReader *reader, const Field *field, Span text, void *record) {
    Complaint complaint;
    if (field_read(field, text, &reader->names, record, &complaint)) {
        return true;
    }
    reader_complain(reader, text, &complaint);
    return false;
}

// Control characters and odd spaces end here, so that whatever shows a level's text is safe.
TextId reader_add_text(LevelReader *reader, Span text) {
    if (!text.length) {
        return 0;
    }
    const TextId id = (TextId)reader->texts.size;
    while (text.length) {
        const uint32_t character = text_next_character(&text);
        const bool odd_space = character != '\t' && character_is_space(character);
        const bool harmful = character != '\t' && character_is_control(character);
        text_append_character(&reader->texts, odd_space ? ' ' : harmful ? 0xFFFD : character);
    }
    buffer_append_byte(&reader->texts, 0);
    reader->level->texts = reader->texts.bytes;
    return id;
}

// "# a note" is surely a comment, but "#1" may be meant as text.
Span reader_sentence(LevelReader *reader, Span text) {
    const Span kept = text_before_comment(text);
    const Span cut = span_trim(span_between(span_end(kept), span_end(text)));
    const Span unquoted = span_unquote(kept);
    if (kept.length && unquoted.length == kept.length && cut.length > 1 &&
        ascii_is_digit(cut.start[1])) {
        reader_warning(reader, cut, "this # starts a comment: to show it, put the text in quotes");
    }
    return unquoted;
}

TextId reader_add_sentence(LevelReader *reader, Span text) {
    if (text.length > LIMIT_TEXT_BYTES) {
        reader_error(reader, text, "this text is too long: the limit is %d bytes",
                     LIMIT_TEXT_BYTES);
        problems_mark_limit(reader->problems);
        return 0;
    }
    return reader_add_text(reader, text);
}

int32_t reader_line(const LevelReader *reader) {
    return reader->origin == ORIGIN_LEVEL ? reader->line.number : 0;
}

Wave *reader_wave(const LevelReader *reader) {
    const Level *level = reader->level;
    return level->wave_count ? &level->waves[level->wave_count - 1] : NULL;
}

bool reader_key(LevelReader *reader, Span word, KeyTarget *targets, size_t count) {
    Span key;
    Span value;
    if (!word_split_key(word, &key, &value) || !key.length) {
        reader_error(reader, word, "unexpected '%.*s': %s", SPAN_ARGS(word),
                     advice_for_word(&reader->names, word, &reader->rest, targets, count).text);
        return false;
    }
    for (KeyTarget *target = targets; target < targets + count; target++) {
        const Field *field = fields_find(target->table, key);
        if (!field) {
            continue;
        }
        if (fields_given(target->table, target->given, field->offset)) {
            reader_warning(reader, key, "this overrides an earlier key on the line: keep one");
        }
        fields_add(target->table, &target->given, field);
        return reader_field(reader, field, value, target->record);
    }
    reader_error(reader, key, "unknown key '%.*s' for %.*s: %s", SPAN_ARGS(key),
                 SPAN_ARGS(reader->keyword), advice_for_key(key, targets, count).text);
    return false;
}

bool reader_keys(LevelReader *reader, KeyTarget *targets, size_t count) {
    const char *skipped = reader->syntax->base_key;
    bool fine = true;
    for (Span word, key, value;
         reader_can_continue(reader) && text_next_word(&reader->rest, &word);) {
        if (skipped && span_split(word, '=', &key, &value) && span_is(key, skipped)) {
            skipped = NULL;
        } else {
            fine &= reader_key(reader, word, targets, count);
        }
    }
    return fine;
}

bool reader_record(LevelReader *reader, const FieldTable *table, void *record, FieldSet *given) {
    KeyTarget keys = {.table = table, .record = record};
    fields_reset(table, record);
    bool fine = reader_keys(reader, &keys, 1);
    for (const Field *field = table->fields; fine && field < table->fields + table->count;
         field++) {
        if ((field->traits & FIELD_REQUIRED) && !fields_given(table, keys.given, field->offset)) {
            reader_error(reader, reader->keyword, "this %s has no %s: add %s=%s",
                         reader->syntax->keyword, field->type == FIELD_POINT ? "place" : field->key,
                         field->key, field->type == FIELD_KIND ? "KIND" : field_range(field).text);
            fine = false;
        }
    }
    if (given) {
        *given = keys.given;
    }
    return fine;
}

// This finds the word that says where the statement's thing is.
static Span place_word(const LevelReader *reader) {
    static const char *const keys[] = {"at", "from", "tile", "path", "mirror"};
    Span word;
    Span value;
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        if (words_find_key(reader->line.text, keys[i], &word, &value)) {
            return word;
        }
    }
    const Span rest = text_before_comment(reader->rest);
    return rest.length ? rest : reader->keyword;
}

TileMap *reader_map(const LevelReader *reader) {
    return &reader->level->arenas[reader->arena].map;
}

bool reader_check_ground(LevelReader *reader, Vec point, const char *what) {
    const TileMap *map = reader_map(reader);
    if (reader->field_broken) {
        return true;
    }
    if (!field_contains(map, point)) {
        reader_error(reader, place_word(reader),
                     "%s is outside the field, at %s,%s: keep it within 0,0 to %d,%d (tiles 0,0 to "
                     "%d,%d)",
                     what, number_text(point.x).text, number_text(point.y).text,
                     map->cols * TILE_SIZE, map->rows * TILE_SIZE, map->cols - 1, map->rows - 1);
        return false;
    }
    const int32_t col = int_min(tile_of(point.x), map->cols - 1);
    const int32_t row = int_min(tile_of(point.y), map->rows - 1);
    if (tile_is_solid(map, col, row)) {
        reader_error(reader, place_word(reader),
                     "%s is inside the wall at tile %d,%d: move it onto the floor", what, col, row);
        return false;
    }
    return true;
}

bool reader_check_tiles(LevelReader *reader, Vec tile, Vec *size) {
    const TileMap *map = &reader->level->map;
    Span word;
    Span value;
    if (!words_find_key(reader->line.text, "size", &word, &value)) {
        *size = vec(1, 1);
    } else if (size->x < 1 || size->y < 1 || size->x != floorf(size->x) ||
               size->y != floorf(size->y)) {
        reader_error(reader, value,
                     "a size is whole tiles, at least 1 each way: write size=COLS,ROWS");
        return false;
    }
    const bool inside = tile.x > 0 && tile.y > 0 &&
                        tile_of(tile.x) + (int32_t)size->x <= map->cols &&
                        tile_of(tile.y) + (int32_t)size->y <= map->rows;
    if (!inside && !reader->field_broken) {
        reader_error(reader, place_word(reader),
                     "this %s reaches outside the field: keep it within tiles 0,0 to %d,%d",
                     reader->syntax->keyword, map->cols - 1, map->rows - 1);
    }
    return inside;
}

bool reader_claim(LevelReader *reader, int32_t *line) {
    if (*line) {
        reader_error(reader, reader->keyword, "there is a %s on line %d already: keep one",
                     reader->syntax->keyword, *line);
        return false;
    }
    *line = reader->line.number;
    return true;
}
