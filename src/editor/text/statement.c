#include "editor/text/statement.h"

#include "content/tile_map.h"
#include "core/memory.h"
#include "core/number.h"

#include <stdio.h>
#include <string.h>

static const char *const PLACE_KEYS[] = {"at", "from", "tile", "near"};

Span statement_word(const char *line, int index) {
    Span rest = span_of(line), word;
    const char *end = line;
    for (int i = 0; text_next_word(&rest, &word); i++) {
        if (i == index) {
            return word;
        }
        end = span_end(word);
    }
    return (Span){end, 0};
}

bool statement_is(const char *line, const char *keywords) {
    const Span keyword = statement_word(line, 0);
    for (Span rest = span_of(keywords), word; keyword.length && text_next_word(&rest, &word);) {
        if (span_same(keyword, word)) {
            return true;
        }
    }
    return false;
}

const StatementSyntax *statement_syntax(const char *line) {
    return syntax_find(statement_word(line, 0));
}

bool statement_has_trait(const char *line, unsigned traits) {
    const StatementSyntax *syntax = statement_syntax(line);
    return syntax && syntax->traits & traits;
}

bool statement_is_blank(const char *line) {
    return span_trim(span_of(line)).length == 0;
}

Span statement_indent(const char *line) {
    return statement_is_blank(line) ? (Span){line, 0}
                                    : span_between(line, span_trim(span_of(line)).start);
}

Span statement_rest(const char *line, int index) {
    const Span word = statement_word(line, index);
    return word.length ? text_before_comment(span_of(word.start)) : word;
}

// `whole` runs from the end of the word before, so that it includes the space.
static bool find_key(const char *line, Span key, Span *whole, Span *value) {
    bool found = false;
    const char *end = line;
    for (Span rest = span_of(line), word, name, after; text_next_word(&rest, &word);) {
        if (word_split_key(word, &name, &after) && span_same(name, key)) {
            *whole = span_between(end, span_end(word));
            *value = after.length ? after : (Span){span_end(word), 0};
            found = true;
        }
        end = span_end(word);
    }
    return found;
}

bool statement_value(const char *line, const char *key, Span *value) {
    Span whole, ignored;
    return find_key(line, span_of(key), &whole, value ? value : &ignored);
}

// It replaces `part` of the line with `prefix` and `text`.
static void splice(Buffer *line, Span part, const char *prefix, const char *text) {
    Buffer out = {0};
    buffer_append(&out, buffer_text(line), (size_t)(part.start - buffer_text(line)));
    buffer_printf(&out, "%s%s%s", prefix, text, span_end(part));
    buffer_free(line);
    *line = out;
}

static Quoted quote_if(bool needed, const char *text) {
    const char quote = strchr(text, '"') ? '\'' : '"';
    Quoted out;
    if (needed) {
        snprintf(out.text, sizeof out.text, "%c%.*s%c", quote, (int)sizeof out.text - 3, text,
                 quote);
    } else {
        span_copy(span_trim(span_of(text)), out.text, sizeof out.text);
    }
    return out;
}

Quoted quoted_word(const char *word) {
    const Span text = span_trim(span_of(word));
    const bool quoted = span_unquote(text).length != text.length;
    const bool open = text.length && strchr(",=", text.start[text.length - 1]);
    const bool plain = statement_word(word, 0).length == text.length && !open &&
                       (quoted || (!span_has(text, '=') && !strchr("\"'", *word)));
    return quote_if(!plain, word);
}

Quoted quoted_prose(const char *text) {
    const Span whole = span_trim(span_of(text));
    return quote_if(span_has(whole, '#') || span_unquote(whole).length != whole.length ||
                        (whole.length && strchr(",=", *whole.start)),
                    text);
}

void statement_set_word(Buffer *line, int index, const char *word) {
    const Span old = statement_word(buffer_text(line), index);
    splice(line, old, old.length ? "" : " ", quoted_word(word).text);
}

void statement_remove_keys(Buffer *line, const char *keys) {
    for (Span rest = span_of(keys), key, whole, value; text_next_word(&rest, &key);) {
        while (find_key(buffer_text(line), key, &whole, &value)) {
            splice(line, whole, "", "");
        }
    }
}

void statement_set_key(Buffer *line, const char *key, const char *value) {
    Span whole, old;
    if (!value || statement_is_blank(value)) {
        statement_remove_keys(line, key);
    } else if (find_key(buffer_text(line), span_of(key), &whole, &old)) {
        splice(line, old, "", quoted_word(value).text);
    } else {
        splice(line, statement_word(buffer_text(line), INT32_MAX), short_text(" %s=", key).text,
               quoted_word(value).text);
    }
}

void statement_set_rest(Buffer *line, int index, const char *text) {
    const Span old = statement_rest(buffer_text(line), index);
    splice(line, old, old.length || !*text ? "" : " ", text);
}

static float rounded(float value) {
    return (float)(round((double)value * 100) / 100) + 0.0f;
}

ShortText point_text(Vec point) {
    return short_text("%s,%s", number_text(rounded(point.x)).text,
                      number_text(rounded(point.y)).text);
}

// It returns the last key that gives a place, which is the one that counts, or NULL.
static const char *place_key(const char *line, Span *value) {
    const char *key = NULL;
    for (size_t i = 0; i < COUNT_OF(PLACE_KEYS); i++) {
        Span found;
        if (statement_value(line, PLACE_KEYS[i], &found) && (!key || found.start > value->start)) {
            key = PLACE_KEYS[i];
            *value = found;
        }
    }
    return key;
}

// It finds the X,Y of `when=near:X,Y`.
static bool find_condition_place(const char *line, Span *place) {
    Span value, condition;
    return statement_value(line, "when", &value) &&
           span_split(span_unquote(value), ':', &condition, place) &&
           span_is(condition, CONDITION_NAMES[WHEN_NEAR - 1]);
}

bool statement_place(const char *line, Vec *at) {
    Span value = statement_rest(line, 1);
    const char *key = place_key(line, &value);
    if ((!key && !statement_is(line, "player")) ||
        number_read_point(span_unquote(value), at) != NUMBER_OK) {
        return false;
    }
    if (key && strcmp(key, "tile") == 0) {
        *at = vec_scale(vec_add(*at, vec(0.5f, 0.5f)), TILE_SIZE);
    }
    return true;
}

void statement_set_place(Buffer *line, Vec at) {
    const char *text = buffer_text(line);
    Span value;
    const char *key = place_key(text, &value);
    const Vec tile = vec((float)tile_of(at.x), (float)tile_of(at.y));
    const bool centred = vec_equal(at, tile_centre(tile_of(at.x), tile_of(at.y)));
    const bool tiled = key && strcmp(key, "tile") == 0;
    if (find_condition_place(text, &value)) {
        splice(line, value, "", point_text(at).text);
    } else if (key && (!tiled || centred)) {
        statement_set_key(line, key, point_text(tiled ? tile : at).text);
    } else if (statement_is(text, "player")) {
        statement_set_rest(line, 1, point_text(at).text);
    } else {
        key = statement_is(text, "spawn") ? "from" : statement_is(text, "wave") ? "near" : "at";
        Span whole;
        while (find_key(buffer_text(line), span_of("tile"), &whole, &value)) {
            splice(line, (Span){span_trim(whole).start, strlen("tile")}, "", key);
        }
        statement_set_key(line, key, point_text(at).text);
    }
}
