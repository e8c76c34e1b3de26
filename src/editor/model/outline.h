// This says where things stand in a level's text, and where a new line belongs among them. The
// model must have a level.
#pragma once

#include "editor/model/model.h"

typedef struct {
    int32_t first, last;
} LineRange;

// It returns the last line in `range` with one of `keywords` and, unless it is NULL, that second
// word. It returns 0 if there is none.
int32_t outline_find(const Model *model, LineRange range, const char *keywords, const char *second);
LineRange outline_whole(const Model *model);
// The level's own map, start and theme are in these lines. Later arenas have theirs below.
LineRange outline_first_arena(const Model *model);
// These lines are above the first wave.
LineRange outline_setup(const Model *model);
// These lines run from the comments above the wave to the last line that belongs to it.
LineRange outline_wave(const Model *model, int32_t wave);

enum {
    EDITED_WAVE = -2 // This stands for the wave being edited or, with no waves, a new first one.
};

// It adds a line to the edit called `label`: at the end of `wave` or, for NONE, with others of its
// sort above the waves.
LineId outline_add(Model *model, const char *label, int32_t wave, const char *format, ...)
    PRINTF_LIKE(4, 5);
// It adds a `wave` line below wave `after`, or at the end for NONE, and returns where its lines go.
int32_t outline_add_wave(Model *model, int32_t after, const char *text);

// It returns the centre of a floor tile in the field's upper middle, for what has no place yet.
Vec outline_free_floor(const Model *model);

typedef struct {
    char text[LIMIT_NAME_BYTES + 16];
} Name;

bool is_plain_name(const char *name);
// "route" gives "route2", and that gives "route3".
Name next_name(const char *name);
// It returns `wanted` if nothing of that type has the name, or else the next name that is free.
Name unused_name(const Level *level, FieldType type, const char *wanted);

// It returns the line that defines a kind, weapon or item, or 0 if the level's own text does not.
int32_t outline_definition(const Model *model, FieldType type, int32_t index);
// It returns the index of the kind, weapon or item that a line defines, or NONE.
int32_t outline_defined_by(const Model *model, FieldType type, LineId line);
