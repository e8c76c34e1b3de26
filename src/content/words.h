// This tells what each word of a statement means, by the statement and field tables alone. It needs
// no Level, so it works as well in a file that has errors.
#pragma once

#include "content/statements.h"

typedef enum {
    WORD_KEYWORD,
    WORD_KEY,     // A word that stands where a key could is one too.
    WORD_SETTING, // This is all of the NAME of `set`. A WORD_VALUE for its owner comes first.
    WORD_VALUE,
} WordRole;

typedef struct {
    WordRole role;
    Span text;                     // It has no quotes.
    const StatementSyntax *syntax; // This is NULL for an unknown keyword.
    Field field;       // It names this, or is a value of it. `key` is NULL if it is unknown.
    bool defines;      // It is the name that the statement defines.
    bool is_base;      // It names the definition that the statement builds on.
    bool is_owner;     // It is the OWNER of `set OWNER.KEY`.
    bool is_condition; // It is part of a condition.
    bool may_be_key;   // It is in a list, where a key could stand instead.
} StatementWord;

typedef void (*WordVisitor)(void *context, const StatementWord *word);

// This visits a line's words from left to right, but for free text and comments. `names` tells
// whose key a `set` means. With NULL, its owner comes once for each sort that has the key.
void words_visit(Span line, const FieldNames *names, WordVisitor visit, void *context);
// This says whether the word is the name of a team, kind, weapon, item, path, door or tag.
bool word_is_name(const StatementWord *word);
// This says whether `set NAME.KEY` can change what this statement defines.
bool syntax_is_settable(const StatementSyntax *syntax);
// This finds a key in the statement's tables, or returns NULL.
const Field *syntax_find_key(const StatementSyntax *syntax, Span key);
