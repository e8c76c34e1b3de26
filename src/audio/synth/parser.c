#include "audio/synth/parser.h"

#include "core/number.h"
#include "core/suggest.h"
#include "platform/os/files.h"

bool synth_text_load(const char *path, Buffer *text, Problems *problems) {
    Buffer data;
    OsError error;
    if (!file_read(path, SYNTH_FILE_BYTES, &data, &error)) {
        return problems_fail(problems, path, "cannot be read: %s", error.text);
    }
    const bool is_text = text_decode_file(path, (Span){data.bytes, data.size}, text, problems);
    buffer_free(&data);
    return is_text;
}

void synth_parse_error(SynthParser *parser, Span at, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    problems_vadd(parser->problems, SEVERITY_ERROR, &parser->line, at, format, arguments);
    va_end(arguments);
}

static void unknown_report(SynthParser *parser, const char *what, const Suggestion *nearest) {
    synth_parse_error(parser, nearest->word, "unknown %s '%.*s': %s", what,
                      SPAN_ARGS(nearest->word),
                      suggest_advice(nearest, "see docs/designers/sound.md").text);
}

bool synth_parse_word(SynthParser *parser, const char *what, Span *word) {
    const Span end = {parser->rest.start, 0};
    if (text_next_word(&parser->rest, word)) {
        return true;
    }
    synth_parse_error(parser, end, "something is missing: add %s", what);
    return false;
}

bool synth_parse_number(SynthParser *parser, Span text, float low, float high, float *value) {
    float number = 0;
    const NumberStatus status = number_read_float(text, &number);
    if (status != NUMBER_OK) {
        synth_parse_error(parser, text, "'%.*s' %s", SPAN_ARGS(text), number_advice(status));
        return false;
    }
    if (number < low || number > high) {
        synth_parse_error(parser, text, "'%.*s' is out of range: write %s to %s", SPAN_ARGS(text),
                          number_text(low).text, number_text(high).text);
        return false;
    }
    *value = number;
    return true;
}

int synth_parse_choice(SynthParser *parser, Span word, const char *const *choices, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (span_is(word, choices[i])) {
            return (int)i;
        }
    }
    const Suggestion nearest = suggest_among(word, choices, count);
    unknown_report(parser, "choice", &nearest);
    return -1;
}

void synth_parse_field(SynthParser *parser, Span key, Span value, const SynthField *fields,
                       size_t count, void *target) {
    for (size_t i = 0; i < count; i++) {
        if (span_is(key, fields[i].key)) {
            void *member = (char *)target + fields[i].offset;
            synth_parse_number(parser, value, fields[i].low, fields[i].high, member);
            return;
        }
    }
    Suggestion nearest = suggest_for(key);
    for (size_t i = 0; i < count; i++) {
        suggest_consider(&nearest, fields[i].key);
    }
    unknown_report(parser, "key", &nearest);
}

static bool format_is_known(SynthParser *parser) {
    Span word;
    float format = 0;
    if (!synth_parse_word(parser, "its number", &word) ||
        !synth_parse_number(parser, word, 1, 1e6f, &format)) {
        return false;
    }
    if (format > SYNTH_FORMAT) {
        synth_parse_error(parser, word,
                          "format %.*s is newer than this game reads: update the game",
                          SPAN_ARGS(word));
    }
    return format <= SYNTH_FORMAT;
}

static void statement_read(SynthParser *parser, Span keyword, const SynthStatement *statements,
                           size_t count, void *context) {
    const size_t errors = parser->problems->errors;
    for (size_t i = 0; i < count; i++) {
        if (!span_is(keyword, statements[i].keyword)) {
            continue;
        }
        const char *operand = statements[i].operand;
        if (!operand || synth_parse_word(parser, operand, &parser->operand)) {
            statements[i].read(parser, context);
        }
        Span extra;
        if (parser->problems->errors == errors && text_next_word(&parser->rest, &extra)) {
            synth_parse_error(parser, extra, "'%.*s' is one word too many: remove it",
                              SPAN_ARGS(extra));
        }
        return;
    }
    Suggestion nearest = suggest_for(keyword);
    for (size_t i = 0; i < count; i++) {
        suggest_consider(&nearest, statements[i].keyword);
    }
    unknown_report(parser, "statement", &nearest);
}

bool synth_parse(const char *file, Span text, const SynthStatement *statements, size_t count,
                 void *context, Problems *problems) {
    const size_t errors = problems->errors;
    SynthParser parser = {.line = text_lines(file, text), .problems = problems};
    while (text_next_line(&parser.line) && !problems_full(problems)) {
        Span keyword;
        parser.rest = parser.line.text;
        if (!text_next_word(&parser.rest, &keyword)) {
            continue;
        }
        if (!span_is(keyword, "format")) {
            statement_read(&parser, keyword, statements, count, context);
        } else if (!format_is_known(&parser)) {
            break;
        }
    }
    return problems->errors == errors;
}
