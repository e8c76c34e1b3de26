// This finds the kinds, weapons and items that copied lines need, and their names in another level.
#pragma once

#include "core/memory.h"
#include "editor/model/model.h"

// It returns the lines trimmed, and leaves out blank ones.
StringList lines_split(const char *text);

// It appends each definition that `text` needs and the game lacks, with all that those need in
// turn.
void definitions_copy(const Model *model, const char *text, Buffer *out);
// It returns whether a line defines a path that a kind among `lines` names, as its route.
bool definitions_own_path(const StringList *lines, const char *line);
// It drops the definitions that the level has already, and renames those whose names are taken. A
// door, or a path that no kind names, is always new.
void definitions_merge(const Model *model, StringList *lines);
