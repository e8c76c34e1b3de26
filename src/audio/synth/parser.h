// The .sound and .music files share a syntax: a statement a line, with KEY=VALUE settings.
#pragma once

#include "core/problems.h"

enum {
    SYNTH_FORMAT = 1,
    SYNTH_FILE_BYTES = 256 << 10,
};

typedef struct {
    TextLine line;
    Span operand; // This word follows the keyword, if the statement needs one.
    Span rest;    // This part of the statement is unread.
    Problems *problems;
} SynthParser;

typedef struct {
    const char *keyword;
    const char *operand; // An error asks for this if no word follows the keyword. It may be NULL.
    void (*read)(SynthParser *parser, void *context);
} SynthStatement;

// Decodes a file into `text`, which the caller frees.
bool synth_text_load(const char *path, Buffer *text, Problems *problems);
// Hands each line to its statement. Returns false if that added an error.
bool synth_parse(const char *file, Span text, const SynthStatement *statements, size_t count,
                 void *context, Problems *problems);

void synth_parse_error(SynthParser *parser, Span at, const char *format, ...) PRINTF_LIKE(3, 4);
// Takes the next word. If there is none, the error asks for `what`.
bool synth_parse_word(SynthParser *parser, const char *what, Span *word);
bool synth_parse_number(SynthParser *parser, Span text, float low, float high, float *value);
// Returns the index of `word` in `choices`, or -1 after an error.
int synth_parse_choice(SynthParser *parser, Span word, const char *const *choices, size_t count);

// A field ties a key to a float in a struct, and gives its range.
typedef struct {
    const char *key;
    size_t offset;
    float low, high;
} SynthField;

void synth_parse_field(SynthParser *parser, Span key, Span value, const SynthField *fields,
                       size_t count, void *target);
