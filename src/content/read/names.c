// This keeps the names that files define, and orders their definitions.
//
// A level's name hides the same name in an include, and both hide one in data/, wherever it is used
// as a value. Bases differ: one never comes from a later origin, and a definition may build on the
// one that it hides.
#include "content/read/reader.h"

#include <stdlib.h>

enum {
    MOST_SUGGESTED = 2000, // So many names are compared with a misspelt one.
    FIRST_ERRORS = 10,     // After this many errors, only FEW_SUGGESTED are.
    FEW_SUGGESTED = 200,
    UNORDERED = -2,
    BEING_ORDERED = -3,
};

Namespace *reader_namespace(LevelReader *reader, FieldType type) {
    return &reader->namespaces[type - FIELD_KIND];
}

// It searches the origins before `end`.
static int32_t find_definition(const Namespace *scope, Span name, FileOrigin end) {
    int32_t found = NONE;
    for (int origin = (int)end - 1; origin >= 0 && found == NONE; origin--) {
        found = name_table_find(&scope->names[origin], name);
    }
    return found;
}

// Teams and tags need no definition.
static int32_t find_or_add(LevelReader *reader, Span name, NameTable *table, TextId **names,
                           int32_t *count, size_t *capacity) {
    if (name_table_find(table, name) == NONE) {
        name_table_put(table, name, *count);
        *names = array_reserve(*names, capacity, (size_t)*count + 1, sizeof **names);
        (*names)[(*count)++] = reader_add_text(reader, name);
    }
    return name_table_find(table, name);
}

static int32_t find_name(void *context, FieldType type, Span name) {
    LevelReader *reader = context;
    Level *level = reader->level;
    if (type == FIELD_ASSET || type == FIELD_TEXT) {
        return reader_add_text(reader, name);
    }
    if (type == FIELD_TEAM) {
        return find_or_add(reader, name, &reader->teams, &level->teams, &level->team_count,
                           &reader->capacity.teams);
    }
    if (type == FIELD_TAG) {
        return find_or_add(reader, name, &reader->tags, &level->tags, &level->tag_count,
                           &reader->capacity.tags);
    }
    const Namespace *scope = reader_namespace(reader, type);
    const int32_t found = find_definition(scope, name, ORIGIN_COUNT);
    return found == NONE ? NONE : scope->definitions[found].index;
}

static void suggest_name(void *context, FieldType type, Suggestion *suggestion) {
    LevelReader *reader = context;
    const Namespace *scope = reader_namespace(reader, type);
    const int32_t most = reader->problems->errors < FIRST_ERRORS ? MOST_SUGGESTED : FEW_SUGGESTED;
    for (int32_t i = int_min(scope->count, most) - 1; i >= 0; i--) {
        suggest_consider_span(suggestion, scope->definitions[i].name);
    }
}

FieldNames reader_names(LevelReader *reader) {
    return (FieldNames){find_name, suggest_name, reader};
}

void read_declaration(LevelReader *reader) {
    const FieldType type = reader->syntax->subject;
    Namespace *scope = reader_namespace(reader, type);
    NameTable *names = &scope->names[reader->origin];
    Span word;
    const bool is_door = type == FIELD_DOOR;
    if (!reader_expect(reader, &word) ||
        !reader_has_room(reader, scope->count, is_door ? LIMIT_DOORS : LIMIT_STATEMENTS,
                         is_door ? "doors" : "definitions of one sort")) {
        return;
    }
    const Span name = span_trim(span_unquote(word));
    if (!name.length || span_has(name, ',') || span_is(name, "none")) {
        reader_error(reader, name, "'%.*s' cannot be a name: write '%s'", SPAN_ARGS(name),
                     reader->syntax->form);
        return;
    }
    if (name.length > LIMIT_NAME_BYTES) {
        reader_error(reader, name, "this name is too long: the limit is %d bytes",
                     LIMIT_NAME_BYTES);
        problems_mark_limit(reader->problems);
        return;
    }
    const int32_t earlier = name_table_find(names, name);
    if (earlier != NONE) {
        const TextLine *first = &scope->definitions[earlier].line;
        const bool here = first->file == reader->line.file;
        reader_error(reader, name, "the %s '%.*s' is already defined on line %d%s%s: rename one",
                     field_type_noun(type), SPAN_ARGS(name), first->number, here ? "" : " of ",
                     here ? "" : first->file);
        return;
    }
    name_table_put(names, name, scope->count);
    const Definition definition = {.syntax = reader->syntax,
                                   .line = reader->line,
                                   .keyword = reader->keyword,
                                   .name = name,
                                   .words = reader->rest,
                                   .origin = reader->origin,
                                   .base = NONE,
                                   .index = UNORDERED,
                                   .last_line = reader_line(reader) + reader->include_line};
    ARRAY_PUSH(scope->definitions, scope->count, scope->capacity, definition);
}

static void enter(LevelReader *reader, const Definition *definition) {
    reader->line = definition->line;
    reader->origin = definition->origin;
    reader->keyword = definition->keyword;
    reader->syntax = definition->syntax;
    reader->rest = definition->words;
}

static int32_t find_base(const Namespace *scope, const Definition *definition, Span name) {
    const bool own_name = span_same(name, definition->name);
    const int32_t base =
        find_definition(scope, name,
                        own_name && definition->origin != ORIGIN_DATA ? definition->origin
                                                                      : definition->origin + 1);
    return base == NONE && own_name ? (int32_t)(definition - scope->definitions) : base;
}

static int32_t default_base(const Namespace *scope, FieldType type, const Definition *definition) {
    const Span name = definition->name;
    const bool keeps_hidden = type == FIELD_KIND || span_is(name, "gun") ||
                              span_is(name, "homing") || span_is(name, "rocket");
    const bool in_data = definition->origin == ORIGIN_DATA;
    if (type == FIELD_PATH || (in_data && (type == FIELD_KIND || span_is(name, "gun")))) {
        return NONE;
    }
    if (keeps_hidden && !in_data) {
        return find_definition(scope, name, definition->origin);
    }
    return find_base(scope, definition, span_of("gun"));
}

static void link_base(LevelReader *reader, FieldType type, Definition *definition) {
    const Namespace *scope = reader_namespace(reader, type);
    Span word;
    Span name;
    if (!words_find_key(definition->words, definition->syntax->base_key, &word, &name)) {
        definition->base = default_base(scope, type, definition);
        return;
    }
    definition->base = find_base(scope, definition, span_trim(span_unquote(name)));
    if (definition->base == NONE) {
        Suggestion nearest = suggest_for(name);
        suggest_name(reader, type, &nearest);
        enter(reader, definition);
        reader_error(reader, name, "unknown %s '%.*s': %s", field_type_noun(type), SPAN_ARGS(name),
                     suggest_advice(&nearest, type == FIELD_KIND
                                                  ? "build on drone, turret, bot, tank or target"
                                                  : "define it, or check its spelling")
                         .text);
        definition->broken = true;
    }
}

static void break_circle(LevelReader *reader, FieldType type, Definition *definition) {
    const Span base = reader_namespace(reader, type)->definitions[definition->base].name;
    enter(reader, definition);
    reader_error(reader, definition->name,
                 "the %s '%.*s' is defined in a circle, through '%.*s': build one of them on "
                 "something else",
                 field_type_noun(type), SPAN_ARGS(definition->name), SPAN_ARGS(base));
    definition->base = NONE;
    definition->broken = true;
}

// This walks up each chain of bases without recursion, then numbers it from the top.
static void order_namespace(LevelReader *reader, FieldType type) {
    Namespace *scope = reader_namespace(reader, type);
    Definition *all = scope->definitions;
    int32_t *chain = memory_zeroed((size_t)scope->count, sizeof *chain);
    scope->order = memory_zeroed((size_t)scope->count, sizeof *scope->order);
    int32_t next_index = 0;
    for (int32_t first = 0; first < scope->count; first++) {
        int32_t length = 0;
        for (int32_t at = first; at != NONE && all[at].index == UNORDERED; at = all[at].base) {
            all[at].index = BEING_ORDERED;
            chain[length++] = at;
            if (all[at].base != NONE && all[all[at].base].index == BEING_ORDERED) {
                break_circle(reader, type, &all[at]);
            }
        }
        while (length--) {
            Definition *definition = &all[chain[length]];
            scope->order[next_index] = chain[length];
            definition->index = next_index++;
            definition->base = definition->base == NONE ? NONE : all[definition->base].index;
        }
    }
    free(chain);
}

void order_definitions(LevelReader *reader) {
    for (FieldType type = FIELD_KIND; type <= FIELD_DOOR; type++) {
        Namespace *scope = reader_namespace(reader, type);
        const bool has_bases = type != FIELD_ITEM && type != FIELD_DOOR;
        for (int32_t i = 0; has_bases && i < scope->count && reader_can_continue(reader); i++) {
            link_base(reader, type, &scope->definitions[i]);
        }
        order_namespace(reader, type);
    }
}

Definition *reader_definition(LevelReader *reader, FieldType type, int32_t index) {
    const Namespace *scope = reader_namespace(reader, type);
    return index < scope->count ? &scope->definitions[scope->order[index]] : NULL;
}

Definition *reader_enter(LevelReader *reader, FieldType type, int32_t index) {
    Definition *definition = reader_definition(reader, type, index);
    enter(reader, definition);
    return definition;
}
