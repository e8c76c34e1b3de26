// A scope is the files that make a level, and where each name stands in them.
#pragma once

#include "content/read/name_table.h"
#include "content/words.h"
#include "lsp/workspace.h"
#include "platform/os/paths.h"

// A definition hides those of the same name in a lower layer.
typedef enum {
    LAYER_DATA,
    LAYER_INCLUDED,
    LAYER_LEVEL,
} ScopeLayer;

// A mention is a place where a name or an asset is written.
typedef struct {
    TextFile *file;
    ScopeLayer layer;
    TextLine line;
    Span text;
    const char *key; // It is a value of this key or statement.
    FieldType type;
    bool defines, is_base, is_condition;
} Mention;

typedef struct {
    TextFile *level; // This is NULL for a shared file that no level includes.
    TextFiles files; // The data files come first, and the level last.
    size_t data_count;
    Path folder;
    Mention *mentions; // They are in the order of `files`, once scope_index has run.
    size_t count, capacity;
    NameTable defined[FIELD_TAG - FIELD_TEAM + 1];
} Scope;

// A file that levels share gets the scope of the first level that includes it.
Scope scope_of(TextFiles *workspace, TextFile *file);
// This lists the levels in `folder`, open or not. The caller frees `items`.
TextFiles scope_levels_in(TextFiles *workspace, const char *folder);
// This finds a file that a level names, or gives NULL if it is not in the level's folder.
TextFile *scope_file_named(TextFiles *workspace, const char *folder, const char *name);
void scope_index(Scope *scope);
void scope_free(Scope *scope);

// These are for words_visit.
FieldNames scope_names(Scope *scope);
// This says whether both are the same name of the same sort.
bool mentions_match(const Mention *a, const Mention *b);
// This finds a name's definition, or NULL. That of a tag or a team is where it is first given.
const Mention *scope_resolve(const Scope *scope, const Mention *use);
