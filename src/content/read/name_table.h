// This maps names, in any letter case, to numbers. A zeroed table is empty. Names must outlive it.
#pragma once

#include "core/text.h"

typedef struct {
    Span name;
    uint32_t hash;
    int32_t value;
} NameSlot;

typedef struct {
    NameSlot *slots;
    size_t capacity, count;
} NameTable;

// This returns NONE if the name is not there.
int32_t name_table_find(const NameTable *table, Span name);
// This adds a name that is not empty, or replaces its value.
void name_table_put(NameTable *table, Span name, int32_t value);
void name_table_free(NameTable *table);
