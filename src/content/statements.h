// The reader, the reference and the tools for text editors all go by this table of statements.
#pragma once

#include "content/fields/fields.h"

typedef enum {
    STATEMENT_SPAWN,
    STATEMENT_WAVE,
    STATEMENT_SET,
    STATEMENT_ENEMY,
    STATEMENT_WEAPON,
    STATEMENT_ITEM,
    STATEMENT_PART,
    STATEMENT_PERK,
    STATEMENT_FORMAT,
    STATEMENT_PATH,
    STATEMENT_CURVE,
    STATEMENT_PLACE,
    STATEMENT_TURRET,
    STATEMENT_PORTAL,
    STATEMENT_PICKUP,
    STATEMENT_REPEAT,
    STATEMENT_SIZE,
    STATEMENT_MAP,
    STATEMENT_PLAYER,
    STATEMENT_NAME,
    STATEMENT_ABOUT,
    STATEMENT_HINT,
    STATEMENT_MUSIC,
    STATEMENT_PAR,
    STATEMENT_GOAL,
    STATEMENT_ESCAPES,
    STATEMENT_THEME,
    STATEMENT_DOOR,
    STATEMENT_OPEN,
    STATEMENT_CLOSE,
    STATEMENT_SAY,
    STATEMENT_CHOICE,
    STATEMENT_LOOK,
    STATEMENT_SCENERY,
    STATEMENT_AREA,
    STATEMENT_ARENA,
    STATEMENT_INCLUDE,
    STATEMENT_INCLUDED,
    STATEMENT_COUNT,
} StatementId;

typedef enum {
    SYNTAX_DEFINES = 1,    // Its subject is a new name.
    SYNTAX_SHARED = 2,     // An included file or a data file may have it.
    SYNTAX_OF_WAVE = 4,    // It belongs to the `wave` above it, if there is one.
    SYNTAX_FROM_START = 8, // It acts from the start, even below a `wave`.
    SYNTAX_TEXT = 16,      // It ends in free text.
    SYNTAX_LIST = 32,      // Its subject is a list of names.
} SyntaxTrait;

// The value of `player`, `goal`, `escapes`, `theme` and `music` is their field in LEVEL_FIELDS.
typedef struct {
    const char *keyword;
    const char *form; // This shows how to write it.
    const char *help; // This says what it does, with the statement as the subject of the sentence.
    unsigned traits;
    FieldType subject;          // This is its second word: a name, asset or choice, or else 0.
    const char *const *choices; // These are for FIELD_CHOICE, and end with NULL.
    const char *base_key;       // This key names the definition that it builds on. It may be NULL.
    const FieldTable *keys[2];  // These are its KEY=VALUE words. Either may be NULL.
} StatementSyntax;

extern const StatementSyntax STATEMENT_SYNTAX[STATEMENT_COUNT];

// This returns NULL if no statement starts with this word.
const StatementSyntax *syntax_find(Span keyword);
// This takes a line's first word off `rest`, and returns false for a line with no statement.
bool syntax_take_keyword(Span *rest, Span *keyword);

static inline bool syntax_is(const StatementSyntax *syntax, StatementId id) {
    return syntax == &STATEMENT_SYNTAX[id];
}

// This returns false unless the word is `KEY=VALUE`. It drops a comma after the value, as there may
// be between the keys of a list.
bool word_split_key(Span word, Span *key, Span *value);
// This finds the word `key=...` among `words`, and its value.
bool words_find_key(Span words, const char *key, Span *word, Span *value);
// This takes NAME and VALUE off the words after `set`, with or without an `=` between them.
void words_take_setting(Span *rest, Span *name, Span *value);
// This cuts OWNER.KEY at its last dot. With no dot, all of it is the key.
void setting_split_name(Span name, Span *owner, Span *key);
