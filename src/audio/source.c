#include "audio/source.h"

#include "core/number.h"
#include "core/suggest.h"
#include "core/units.h"
#include "platform/files.h"

#include <string.h>

bool source_load(const char *path, Buffer *text, Problems *problems) {
    FileData data;
    OsError error;
    if (!file_read(path, LIMIT_FILE_BYTES, &data, &error)) {
        problems_add(problems, SEVERITY_ERROR, path, 0, 0, "cannot be read: %s", error.text);
        return false;
    }
    const bool is_text = text_decode(data.bytes, data.size, text);
    file_data_free(&data);
    if (!is_text)
        problems_add(problems, SEVERITY_ERROR, path, 0, 0, "is not text: save it as plain text");
    return is_text;
}

void source_error(Source *source, Span at, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    problems_vadd(source->problems, SEVERITY_ERROR, &source->line, at, format, arguments);
    va_end(arguments);
}

static void unknown_report(Source *source, const char *what, const Suggestion *nearest) {
    source_error(source, nearest->word, "unknown %s '%.*s': %s", what, SPAN_ARGS(nearest->word),
                 suggest_advice(nearest, "see docs/sound.md").text);
}

bool source_word(Source *source, const char *what, Span *word) {
    const Span end = {source->rest.start, 0};
    if (text_next_word(&source->rest, word))
        return true;
    source_error(source, end, "something is missing: add %s", what);
    return false;
}

bool source_number(Source *source, Span text, float low, float high, float *value) {
    float number = 0;
    const NumberStatus status = number_read_float(text, &number);
    if (status != NUMBER_OK) {
        source_error(source, text, "'%.*s' %s", SPAN_ARGS(text), number_advice(status));
        return false;
    }
    if (number < low || number > high) {
        source_error(source, text, "'%.*s' is out of range: write %s to %s", SPAN_ARGS(text),
                     number_text(low).text, number_text(high).text);
        return false;
    }
    *value = number;
    return true;
}

int source_choice(Source *source, Span word, const char *const *choices, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (span_is(word, choices[i]))
            return (int)i;
    const Suggestion nearest = suggest_among(word, choices, count);
    unknown_report(source, "choice", &nearest);
    return -1;
}

void source_field(Source *source, Span key, Span value, const SourceField *fields, size_t count,
                  void *target) {
    for (size_t i = 0; i < count; i++) {
        float number = 0;
        if (!span_is(key, fields[i].key))
            continue;
        if (source_number(source, value, fields[i].low, fields[i].high, &number))
            memcpy((char *)target + fields[i].offset, &number, sizeof number);
        return;
    }
    Suggestion nearest = suggest_for(key);
    for (size_t i = 0; i < count; i++)
        suggest_consider(&nearest, fields[i].key);
    unknown_report(source, "key", &nearest);
}

static bool format_is_known(Source *source) {
    Span word;
    float format = 0;
    if (!source_word(source, "its number", &word) || !source_number(source, word, 1, 1e6f, &format))
        return false;
    if (format > SOURCE_FORMAT)
        source_error(source, word, "format %.*s is newer than this game reads: update the game",
                     SPAN_ARGS(word));
    return format <= SOURCE_FORMAT;
}

static void statement_read(Source *source, Span keyword, const SourceStatement *statements,
                           size_t count, void *context) {
    const size_t errors = source->problems->errors;
    for (size_t i = 0; i < count; i++) {
        if (!span_is(keyword, statements[i].keyword))
            continue;
        statements[i].read(source, context);
        Span extra;
        if (source->problems->errors == errors && text_next_word(&source->rest, &extra))
            source_error(source, extra, "'%.*s' is one word too many: remove it", SPAN_ARGS(extra));
        return;
    }
    Suggestion nearest = suggest_for(keyword);
    for (size_t i = 0; i < count; i++)
        suggest_consider(&nearest, statements[i].keyword);
    unknown_report(source, "statement", &nearest);
}

bool source_read(const char *file, Span text, const SourceStatement *statements, size_t count,
                 void *context, Problems *problems) {
    const size_t errors = problems->errors;
    Source source = {.line = text_lines(file, text), .problems = problems};
    while (text_next_line(&source.line) && !problems_full(problems)) {
        Span keyword;
        source.rest = source.line.text;
        if (!text_next_word(&source.rest, &keyword))
            continue;
        if (!span_is(keyword, "format"))
            statement_read(&source, keyword, statements, count, context);
        else if (!format_is_known(&source))
            break;
    }
    return problems->errors == errors;
}
