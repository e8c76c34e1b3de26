// These work on a table as a whole. A single field's text is in read.c and write.c.
#include "content/fields/fields.h"

#include "core/memory.h"

#include <string.h>

const Field *fields_find(const FieldTable *table, Span key) {
    for (size_t i = 0; i < table->count; i++) {
        if (span_is(key, table->fields[i].key)) {
            return &table->fields[i];
        }
    }
    return NULL;
}

// Other games use these words. Where a table has several of the keys, the first wins.
static const struct {
    const char *word, *key;
} SYNONYMS[] = {
    {"hp", "health"},        {"hitpoints", "health"}, {"life", "health"},  {"bullets", "count"},
    {"shots", "count"},      {"number", "count"},     {"amount", "count"}, {"delay", "after"},
    {"delay", "pause"},      {"wait", "after"},       {"wait", "pause"},   {"wait", "delay"},
    {"after", "delay"},      {"interval", "every"},   {"gap", "every"},    {"rate", "every"},
    {"rate", "reload"},      {"cooldown", "reload"},  {"angle", "facing"}, {"rotation", "facing"},
    {"direction", "facing"}, {"pos", "at"},           {"position", "at"},  {"image", "sprite"},
    {"points", "score"},     {"range", "sight"},      {"size", "radius"},  {"gun", "weapon"},
    {"weapon", "fire"},
};

void fields_suggest(const FieldTable *table, Suggestion *suggestion) {
    for (size_t i = 0; i < COUNT_OF(SYNONYMS) && suggestion->distance > 0; i++) {
        if (span_is(suggestion->word, SYNONYMS[i].word) &&
            fields_find(table, span_of(SYNONYMS[i].key))) {
            suggestion->best = span_of(SYNONYMS[i].key);
            suggestion->distance = 0;
        }
    }
    for (size_t i = 0; i < table->count; i++) {
        suggest_consider(suggestion, table->fields[i].key);
    }
}

void fields_add(const FieldTable *table, FieldSet *set, const Field *field) {
    const size_t index = (size_t)(field - table->fields);
    set->words[index / 64] |= UINT64_C(1) << index % 64;
}

bool fields_has(const FieldTable *table, FieldSet set, const Field *field) {
    const size_t index = (size_t)(field - table->fields);
    return set.words[index / 64] >> index % 64 & 1;
}

bool fields_given(const FieldTable *table, FieldSet set, size_t offset) {
    for (const Field *field = table->fields; field < table->fields + table->count; field++) {
        if (field->offset == offset && fields_has(table, set, field)) {
            return true;
        }
    }
    return false;
}

static size_t field_size_of(const Field *field) {
    if (field->type == FIELD_CONDITION) {
        return sizeof(Condition);
    }
    return field->type == FIELD_POINT || field->type == FIELD_TILE ? sizeof(Vec) : sizeof(int32_t);
}

void fields_reset(const FieldTable *table, void *record) {
    for (size_t i = 0; i < table->count; i++) {
        const Field *field = &table->fields[i];
        const float number = (float)field->initial;
        const int32_t whole[sizeof(Condition) / sizeof(int32_t)] = {(int32_t)field->initial};
        if (field->type == FIELD_NUMBER || field->type == FIELD_ANGLE) {
            memcpy((char *)record + field->offset, &number, sizeof number);
        } else {
            memcpy((char *)record + field->offset, whole, field_size_of(field));
        }
    }
}

void fields_inherit(const FieldTable *table, void *record, FieldSet own, const void *base) {
    for (size_t i = 0; i < table->count; i++) {
        const Field *field = &table->fields[i];
        if (!fields_has(table, own, field) && !(field->traits & FIELD_NOT_INHERITED)) {
            memcpy((char *)record + field->offset, (const char *)base + field->offset,
                   field_size_of(field));
        }
    }
}

const char *field_type_noun(FieldType type) {
    static const char *const nouns[] = {"team", "kind", "weapon", "item", "path", "door", "tag"};
    return type >= FIELD_TEAM ? nouns[type - FIELD_TEAM] : "value";
}
