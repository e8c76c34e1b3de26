#include "content/read/name_table.h"

#include "content/rules.h"
#include "core/memory.h"

#include <stdlib.h>

// This finds the name's slot, or the empty one where it belongs.
static NameSlot *slot_for(const NameTable *table, Span name, uint32_t hash) {
    for (size_t at = hash;; at++) {
        NameSlot *slot = &table->slots[at & (table->capacity - 1)];
        if (!slot->name.length || (slot->hash == hash && span_same(slot->name, name))) {
            return slot;
        }
    }
}

static void grow(NameTable *table) {
    const NameTable old = *table;
    table->capacity = old.capacity ? old.capacity * 2 : 64;
    table->slots = memory_zeroed(table->capacity, sizeof *table->slots);
    for (size_t i = 0; i < old.capacity; i++) {
        if (old.slots[i].name.length) {
            *slot_for(table, old.slots[i].name, old.slots[i].hash) = old.slots[i];
        }
    }
    free(old.slots);
}

int32_t name_table_find(const NameTable *table, Span name) {
    const NameSlot *slot = table->count ? slot_for(table, name, span_hash(name)) : NULL;
    return slot && slot->name.length ? slot->value : NONE;
}

void name_table_put(NameTable *table, Span name, int32_t value) {
    if (table->count * 2 >= table->capacity) {
        grow(table);
    }
    const uint32_t hash = span_hash(name);
    NameSlot *slot = slot_for(table, name, hash);
    table->count += !slot->name.length;
    *slot = (NameSlot){name, hash, value};
}

void name_table_free(NameTable *table) {
    free(table->slots);
    *table = (NameTable){0};
}
