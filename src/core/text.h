// This is the one reader for text that people type or save. Decode a file once, then take its lines
// and their words. Only decoding allocates: lines and words point into the decoded text.
//
//     Buffer text = {0};
//     text_decode(bytes, size, &text);
//     TextLine line = text_lines("a.txt", buffer_span(&text));
//     while (text_next_line(&line)) {
//         Span rest = line.text, word;
//         while (text_next_word(&rest, &word)) { ... }
//     }
#pragma once

#include "core/buffer.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// A Span is part of a text, with no NUL after it.
typedef struct {
    const char *start;
    size_t length;
} Span;

// This expands to the two arguments of "%.*s", cut to a length that suits a message.
#define SPAN_ARGS(span) span_shown_length(span), (span).start
int span_shown_length(Span span);

Span span_of(const char *text);
Span span_between(const char *start, const char *end);
const char *span_end(Span span);

static inline Span buffer_span(const Buffer *buffer) {
    return (Span){buffer_text(buffer), buffer->size};
}
// This leaves out the first `length` bytes, which the span must have.
static inline Span span_skip(Span span, size_t length) {
    return (Span){span.start + length, span.length - length};
}
// This takes `character` off the start of `rest`, and says whether it was there.
static inline bool span_take(Span *rest, char character) {
    const bool found = rest->length && *rest->start == character;
    if (found) {
        *rest = span_skip(*rest, 1);
    }
    return found;
}

// This gives the span without the space around it.
Span span_trim(Span span);
// This gives the span without the quotes around it, straight or curly, if it has them.
Span span_unquote(Span span);
// This cuts at the first `separator` and trims both parts. If there is none, it returns false and
// all is `before`.
bool span_split(Span span, char separator, Span *before, Span *after);

// These go byte for byte, so letter case counts.
bool span_has(Span span, char character);
size_t span_count(Span span, char character);
bool span_starts_with(Span span, const char *start);
bool span_equals(Span a, Span b);
size_t span_shared_length(Span a, Span b);

// These ignore letter case, in Latin, Greek and Cyrillic.
bool span_is(Span span, const char *word);
bool span_same(Span a, Span b);
uint32_t span_hash(Span span);

// This copies as many whole characters as fit, and a NUL. It returns false if some did not fit.
bool span_copy(Span span, char *out, size_t capacity);
// This returns a new string, which the caller frees.
char *span_string(Span span);

// This is passed by value, so there is nothing to free: `puts(short_text("%d px", 3).text)`.
typedef struct {
    char text[256];
} ShortText;

// This formats as printf() does, and keeps as many whole characters as fit.
ShortText short_text(const char *format, ...) PRINTF_LIKE(1, 2);

static inline const char *plural_s(int64_t count) {
    return count == 1 ? "" : "s";
}

// This appends UTF-8 `bytes` to `out` with LF line ends, no BOM and no NUL; decoding the result
// again changes nothing. It returns false if they are not UTF-8 text, and then U+FFFD stands for
// each bad byte. For a file, call text_decode_file in core/problems.h, which also tells the user.
bool text_decode(const void *bytes, size_t size, Buffer *out);
// This returns how many bytes at the start are UTF-8 with no NUL.
size_t text_valid_length(Span bytes);

typedef struct {
    const char *file; // Messages name this.
    int number;       // The first line is 1.
    Span text;        // This has no line end.
    Span unread;      // These are the lines after it.
} TextLine;

// This gives the place before the first line of decoded text.
TextLine text_lines(const char *file, Span text);
bool text_next_line(TextLine *line);
// The column counts characters, from 1. `at` points into the line.
int text_column(const TextLine *line, const char *at);

// This takes the next word off `rest`, and returns false at its end or at a `#` comment. Any space
// separates words, tabs and non-breaking ones too, but not next to `,` or `=` ("at = 1, 2" is one
// word, for span_split) and not within quotes that open a word or a value (text="a # b").
bool text_next_word(Span *rest, Span *word);
// This gives `rest` up to its comment, trimmed.
Span text_before_comment(Span rest);

// This takes one character off `rest`, which is not empty. An invalid byte gives U+FFFD.
uint32_t text_next_character(Span *rest);
void text_append_character(Buffer *out, uint32_t character);
bool character_is_space(uint32_t character);
// A control could drive a terminal or reorder what is shown.
bool character_is_control(uint32_t character);
uint32_t character_lower(uint32_t character);
// This appends text that is safe to print: a tab or an odd space becomes a plain one, and other
// controls and bad bytes U+FFFD.
void text_append_harmless(Buffer *out, Span text);

// These take a char or a whole character, and ignore the locale.
static inline bool ascii_is_digit(int64_t character) {
    return character >= '0' && character <= '9';
}
static inline bool ascii_is_letter(int64_t character) {
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
}
