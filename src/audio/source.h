// What .sound and .music files share: a statement a line, with KEY=VALUE settings.
#pragma once

#include "core/problems.h"

enum {
    SOURCE_FORMAT = 1
};

typedef struct {
    TextLine line;
    Span rest; // of the statement
    Problems *problems;
} Source;

typedef struct {
    const char *keyword;
    void (*read)(Source *source, void *context);
} SourceStatement;

// Decodes a file into `text`, which the caller frees.
bool source_load(const char *path, Buffer *text, Problems *problems);
// Hands each line to its statement. False if that added an error.
bool source_read(const char *file, Span text, const SourceStatement *statements, size_t count,
                 void *context, Problems *problems);

void source_error(Source *source, Span at, const char *format, ...) PRINTF_LIKE(3, 4);
// The next word, which the statement needs: `what` names it in the error.
bool source_word(Source *source, const char *what, Span *word);
bool source_number(Source *source, Span text, float low, float high, float *value);
// The index of `word` in `choices`, or -1 after an error.
int source_choice(Source *source, Span word, const char *const *choices, size_t count);

// A float in a struct.
typedef struct {
    const char *key;
    size_t offset;
    float low, high;
} SourceField;

void source_field(Source *source, Span key, Span value, const SourceField *fields, size_t count,
                  void *target);
