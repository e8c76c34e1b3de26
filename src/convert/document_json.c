// cJSON parses. It keeps no lines and reads numbers by the locale, so both come from a cursor that
// follows it through the text.
#include "convert/document.h"

#include <cJSON.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Document *document;
    const char *at;
    int line;
} Cursor;

// From an opening quote to past the closing one, or to the text's end.
static size_t string_length(const char *quote) {
    size_t length = 1;
    while (quote[length] && quote[length] != '"') {
        length += quote[length] == '\\' && quote[length + 1] ? 2 : 1;
    }
    return length + (quote[length] == '"');
}

// `after_key` follows the key "data". cJSON takes line ends within a string.
static void quote_tile_array(char *after_key) {
    char *open = after_key + strspn(after_key, " \t\n:");
    if (*open != '[') {
        return;
    }
    char *close = open + 1 + strspn(open + 1, "0123456789, \t\n");
    if (*close == ']') {
        *open = *close = '"';
    }
}

// NULL if it is within the limits; else why not, with `*place` set.
static const char *prepare(char *text, const char **place) {
    int depth = 0;
    size_t values = 0;
    for (char *at = text; *at;) {
        *place = at;
        if (*at == '"') {
            const bool is_data = strncmp(at, "\"data\"", 6) == 0;
            at += string_length(at);
            if (is_data) {
                quote_tile_array(at);
            }
            continue;
        }
        const bool opens = *at == '[' || *at == '{';
        depth += opens - (*at == ']' || *at == '}');
        values += opens || *at == ',';
        if (depth > LIMIT_NESTING) {
            return "this is nested too deeply: the limit is 100 levels";
        }
        if (values > LIMIT_JSON_VALUES) {
            return "too many JSON values: the limit is 1,000,000";
        }
        at++;
    }
    return NULL;
}

static void advance(Cursor *cursor, size_t length) {
    for (; length; length--) {
        cursor->line += *cursor->at++ == '\n';
    }
}

static void skip_to_token(Cursor *cursor) {
    while (*cursor->at && ((unsigned char)*cursor->at <= ' ' || strchr(",:]}", *cursor->at))) {
        advance(cursor, 1);
    }
}

static Span take_token(Cursor *cursor) {
    const char *start = cursor->at;
    advance(cursor, *start == '"'                    ? string_length(start)
                    : *start == '[' || *start == '{' ? 1
                                                     : strspn(start, "0123456789+-.Eaeflnrstu"));
    return span_between(start, cursor->at);
}

static Node *convert(Cursor *cursor, const cJSON *value) {
    skip_to_token(cursor);
    if (value->string) {
        take_token(cursor);
        skip_to_token(cursor);
    }
    Node *node =
        document_add_node(cursor->document, value->string ? value->string : "", cursor->line);
    if (!node) {
        return NULL;
    }
    const Span token = take_token(cursor);
    node->is_value = !cJSON_IsArray(value) && !cJSON_IsObject(value);
    if (node->is_value && !cJSON_IsNull(value)) {
        node->text = document_copy(cursor->document,
                                   cJSON_IsString(value) ? span_of(value->valuestring) : token);
    }
    Node **tail = &node->first;
    for (const cJSON *child = value->child; child; child = child->next) {
        *tail = convert(cursor, child);
        if (!*tail) {
            return NULL;
        }
        tail = &(*tail)->next;
    }
    return node;
}

static void report(const char *file, Span text, size_t offset, const char *why,
                   Problems *problems) {
    TextLine line = text_lines(file, text);
    while (text_next_line(&line) && span_end(line.text) < text.start + offset) {
    }
    problems_add(problems, SEVERITY_ERROR, file, line.number,
                 text_column(&line, text.start + offset), "%s", why);
}

const Node *document_read_json(Document *document, const char *file, Span text,
                               Problems *problems) {
    char *prepared = span_string(text);
    const char *place = prepared;
    const char *refusal = prepare(prepared, &place);
    cJSON *parsed = refusal ? NULL : cJSON_ParseWithOpts(prepared, &place, true);
    const Node *root = parsed ? convert(&(Cursor){document, prepared, 1}, parsed) : NULL;
    if (!root) {
        report(file, text, (size_t)(place - prepared),
               refusal  ? refusal
               : parsed ? "too many values in the map's files: the limit is 2,500,000"
                        : "the JSON is broken or cut short: mend it here, or save it again",
               problems);
    }
    cJSON_Delete(parsed);
    free(prepared);
    return root;
}
