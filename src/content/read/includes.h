// This is `include FILE`. A level is read from one text: its own, then each file that it includes
// below a line `included FILE`. So whatever holds or hashes a level's text covers those files too.
#pragma once

#include "core/problems.h"

enum {
    LIMIT_INCLUDES = 32
};

// `include perks` means this file of the data folder, wherever the level is.
#define PERKS_INCLUDE "perks"
#define PERKS_FILE "perks.txt"

// It returns a file of the level's folder, decoded, for the caller to free, or else NULL.
typedef char *(*IncludeLoader)(void *context, const char *name);

// This returns a new string: `text`, with each file that it includes and does not carry yet.
char *includes_attach(const char *text, IncludeLoader load, void *context);

// This gives `text` from its first `included` line on, which is empty if it has none.
Span includes_carried(Span text);

typedef struct {
    Span name;
    Span text;
    char *path;         // Messages name this.
    int32_t level_line; // The level's own `include` on this line leads to it.
} IncludedFile;

typedef struct {
    Span own;                           // This is the level's text without them.
    IncludedFile files[LIMIT_INCLUDES]; // Each comes after what it includes, which is the order to
                                        // read them.
    size_t count;
} Includes;

// This cuts such a text apart. A file that is missing, or included in a circle, is an error.
Includes includes_find(const char *path, Span text, Problems *problems);
void includes_free(Includes *includes);
