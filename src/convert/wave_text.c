#include "convert/wave_text.h"

#include "content/fields/fields.h"
#include "core/number.h"

#include <stdlib.h>
#include <string.h>

enum {
    PLAIN_NAME_BYTES = 60,
    PATHS_A_WAVE = 8,
    MOST_PATHS_FLOWN = 1000, // This keeps the level within a run's length.
    DOUBLE_PRIME = 0x2033,
};

static void append_on_one_line(Buffer *out, Span text, bool keeps_tabs) {
    while (text.length) {
        uint32_t character = text_next_character(&text);
        if (character_is_control(character) && !(keeps_tabs && character == '\t')) {
            character = character_is_space(character) ? ' ' : 0xFFFD;
        }
        text_append_character(out, character == 0xFEFF ? 0xFFFD : character);
    }
}

void wave_text_line(Buffer *out, Span text) {
    append_on_one_line(out, span_trim(text), false);
}

void wave_text_script(Buffer *out, Span text) {
    append_on_one_line(out, text, true);
}

void wave_text_script_lines(Buffer *out, Span text) {
    for (TextLine line = text_lines("", text); text_next_line(&line);) {
        wave_text_script(out, line.text);
        buffer_append_byte(out, '\n');
    }
}

// This asks the reader itself whether `text` between these quotes reads back whole and alone.
static bool try_quotes(Buffer *out, const char *text, const char *quote) {
    char *trial = string_format("%s%s%s next", quote, text, quote);
    Span rest = span_of(trial);
    Span word;
    text_next_word(&rest, &word);
    const bool fine = strcmp(rest.start, " next") == 0 && span_unquote(word).length == strlen(text);
    if (fine) {
        buffer_append(out, word.start, word.length);
    }
    free(trial);
    return fine;
}

void wave_text_word(Buffer *out, Span text) {
    Buffer line = {0};
    wave_text_line(&line, text);
    const char *clean = buffer_text(&line);
    const bool could_join = *clean == ',' || strchr(clean, '=');
    if ((could_join || !try_quotes(out, clean, "")) && !try_quotes(out, clean, "\"") &&
        !try_quotes(out, clean, "'")) {
        // It has both sorts of quote where they would end the word: one gives way to a lookalike.
        buffer_append_byte(out, '"');
        for (Span rest = span_of(clean); rest.length;) {
            const uint32_t character = text_next_character(&rest);
            const bool closes = character == '"' || (character >= 0x201C && character <= 0x201E) ||
                                character == 0xAB || character == 0xBB;
            text_append_character(out, closes ? DOUBLE_PRIME : character);
        }
        buffer_append_byte(out, '"');
    }
    buffer_free(&line);
}

Span wave_text_comment(Span words) {
    const Span statement = text_before_comment(words);
    return statement.length ? span_between(span_end(statement), span_end(words)) : words;
}

void wave_text_point(Buffer *out, Vec point) {
    buffer_printf(out, "%s,%s", number_text(point.x).text, number_text(point.y).text);
}

static void append_plain_name(Buffer *name, Span wanted) {
    bool gap = false;
    while (wanted.length && name->size < PLAIN_NAME_BYTES) {
        const uint32_t character = text_next_character(&wanted);
        const bool kept = ascii_is_letter(character) || ascii_is_digit(character) ||
                          character == '_' || character == '-' ||
                          (character >= 0xC0 && character < 0x2000) ||
                          (character > 0x3000 && character < 0xFFF0);
        if (kept) {
            buffer_append_text(name, gap && name->size ? "_" : "");
            text_append_character(name, character);
        }
        gap = !kept;
    }
}

const char *path_names_take(PathNames *names, Span wanted, bool verbatim) {
    Buffer name = {0};
    if (verbatim && wanted.length <= LIMIT_NAME_BYTES && !span_has(wanted, ',') &&
        !span_has(wanted, '=')) {
        wave_text_line(&name, wanted);
    } else {
        append_plain_name(&name, wanted);
    }
    if (!name.size || span_is(span_of(name.bytes), "none")) {
        buffer_truncate(&name, 0);
        buffer_append_text(&name, "route");
    }
    const size_t stem = name.size;
    int32_t number = name_table_find(&names->last_numbers, buffer_span(&name));
    while (name_table_find(&names->last_numbers, buffer_span(&name)) != NONE) {
        buffer_truncate(&name, stem);
        buffer_printf(&name, "_%d", ++number);
    }
    char *text = buffer_take(&name);
    LIST_PUSH(&names->taken, text);
    name_table_put(&names->last_numbers, span_of(text), 1);
    name_table_put(&names->last_numbers, (Span){text, stem}, int_max(number, 1));
    return text;
}

void path_names_free(PathNames *names) {
    string_list_free(&names->taken);
    name_table_free(&names->last_numbers);
}

void wave_text_supplied_spawn(Buffer *out, const char *path, size_t index) {
    if (index >= MOST_PATHS_FLOWN) {
        return;
    }
    buffer_append_text(out, index % PATHS_A_WAVE ? "" : "\nwave\n");
    buffer_append_text(out, "  spawn scout path=");
    wave_text_word(out, span_of(path));
    buffer_append_text(out, " count=5");
    if (index % PATHS_A_WAVE) {
        buffer_printf(out, " after=%zu", index % PATHS_A_WAVE * 2);
    }
    buffer_append_byte(out, '\n');
}
