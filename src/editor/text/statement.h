// These read and change one line of a wave file, word by word. The rest of the line, its
// indentation and its comment stay as they are.
#pragma once

#include "content/statements.h"
#include "core/text.h"
#include "core/vec.h"

// These statements define a kind, weapon, item or path, or add to one.
#define DEFINITION_KEYWORDS "enemy weapon item part perk set path curve"

// The keyword is word 0. Past the last word, it returns an empty span at that word's end.
Span statement_word(const char *line, int index);
// `keywords` and `keys` are lists with spaces between.
bool statement_is(const char *line, const char *keywords);
static inline bool field_is(const Field *field, const char *keys) {
    return statement_is(field->key, keys);
}
// It returns NULL for a line with no statement.
const StatementSyntax *statement_syntax(const char *line);
// It returns whether the statement has any of these SyntaxTraits.
bool statement_has_trait(const char *line, unsigned traits);
bool statement_is_blank(const char *line);
Span statement_indent(const char *line);
// It returns the words from `index` on, without the comment.
Span statement_rest(const char *line, int index);
// It finds the value of the last KEY=VALUE. `value` may be NULL.
bool statement_value(const char *line, const char *key, Span *value);

// These quote a value that would not read as one word. NULL or "" removes a key.
void statement_set_word(Buffer *line, int index, const char *word);
void statement_set_key(Buffer *line, const char *key, const char *value);
void statement_remove_keys(Buffer *line, const char *keys);
// `text` is taken as it is.
void statement_set_rest(Buffer *line, int index, const char *text);

typedef struct {
    char text[2048 + 2]; // This holds all that a text field can, and two quotes.
} Quoted;

// These add quotes only if the text would not otherwise read as one word, or as a `hint`'s text.
Quoted quoted_word(const char *word);
Quoted quoted_prose(const char *text);

// It writes "X,Y", to a hundredth.
ShortText point_text(Vec point);
// It finds the place that `player`, or a key at, from, tile or near, gives.
bool statement_place(const char *line, Vec *at);
// The place keeps the form that the line has, if that form can say it.
void statement_set_place(Buffer *line, Vec at);

typedef struct {
    Vec at;
    Span spelling; // This is empty once the point has moved.
    Buffer keys;   // These are the KEY=VALUE words after it, for statement_set_key.
    bool removed;
} PathPoint;

// These are the points of a `path` or `curve` line, to change and write back. Those that are left
// alone keep their spelling. A copy of another path has none.
typedef struct {
    char *line;      // The spans point into this copy.
    Span head, tail; // These are the text up to the name's end, and that after the last word.
    PathPoint *points;
    int32_t count;
    size_t capacity;
} PathText;

PathText path_text_read(const char *line);
void path_text_move(PathText *path, int32_t index, Vec to);
void path_text_insert(PathText *path, int32_t index, Vec at);
// It replaces the text of `line`, unless that is NULL, and frees the path.
void path_text_finish(PathText *path, Buffer *line);

typedef enum {
    NAME_DEFINED,
    NAME_EXTENDED, // The line adds to its definition, as `set NAME.KEY` and `part of=NAME` do.
    NAME_BASE,
    NAME_USED,
} NameUse;

// This is the name of a kind, weapon, item, path, door or tag within a line.
typedef struct {
    FieldType type;
    NameUse use;
    Span name; // It points into the line, and has no quotes.
    Span key;  // This is empty unless the name is the value of a KEY=VALUE.
} Reference;

// A zeroed References is empty. The caller frees `items`.
typedef struct {
    Reference *items;
    size_t count, capacity;
} References;

// It replaces `found` with the line's names, from left to right.
void references_find(const char *line, References *found);
// It appends the line with one name changed. If the line lacks the name, it only returns false.
bool references_rename(const char *line, FieldType type, Span old, const char *name, Buffer *out);

static inline bool reference_is(const Reference *reference, FieldType type, Span name) {
    return reference->type == type && span_same(reference->name, name);
}
