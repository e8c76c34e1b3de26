#include "editor/edit/definitions.h"

#include "content/read/name_table.h"
#include "editor/model/outline.h"
#include "io/level_file.h"

#include <stdlib.h>
#include <string.h>

StringList lines_split(const char *text) {
    StringList lines = {0};
    for (TextLine line = text_lines("", span_of(text)); text_next_line(&line);) {
        const Span trimmed = span_trim(line.text);
        if (trimmed.length) {
            LIST_PUSH(&lines, span_string(trimmed));
        }
    }
    return lines;
}

// It returns the lines of the level, and of what it includes, that define things or add to them.
static StringList level_definitions(const Model *model) {
    Problems problems = {0};
    char *text = level_text_with_includes(model->source.path, model->source.text, &problems);
    StringList lines = lines_split(text);
    size_t kept = 0;
    for (size_t i = 0; i < lines.count; i++) {
        if (statement_is(lines.items[i], DEFINITION_KEYWORDS)) {
            lines.items[kept++] = lines.items[i];
        } else {
            free(lines.items[i]);
        }
    }
    lines.count = kept;
    problems_free(&problems);
    free(text);
    return lines;
}

// This has a set of names for each FieldType.
typedef struct {
    NameTable tables[FIELD_TAG + 1];
} NameSets;

static bool has_name(const NameSets *sets, const Reference *reference) {
    return name_table_find(&sets->tables[reference->type], reference->name) != NONE;
}

static void add_name(NameSets *sets, const Reference *reference) {
    if (reference->name.length) {
        name_table_put(&sets->tables[reference->type], reference->name, 0);
    }
}

static void names_free(NameSets *sets) {
    for (size_t i = 0; i < COUNT_OF(sets->tables); i++) {
        name_table_free(&sets->tables[i]);
    }
}

// A change to one of the game's own kinds stays behind, as it would change the other level's too.
static bool is_needed(const References *found, const NameSets *needed, const NameSets *defined) {
    for (size_t i = 0; i < found->count; i++) {
        const Reference *name = &found->items[i];
        if (name->use <= NAME_EXTENDED && has_name(needed, name) && has_name(defined, name)) {
            return true;
        }
    }
    return false;
}

void definitions_copy(const Model *model, const char *text, Buffer *out) {
    StringList copied = lines_split(text), level = level_definitions(model);
    NameSets needed = {0}, defined = {0}, present = {0};
    References found = {0};
    bool *taken = memory_zeroed(level.count + 1, sizeof *taken);
    for (size_t i = 0; i < copied.count; i++) {
        references_find(copied.items[i], &found);
        for (size_t j = 0; j < found.count; j++) {
            add_name(found.items[j].use == NAME_DEFINED ? &present : &needed, &found.items[j]);
        }
    }
    for (size_t i = 0; i < level.count; i++) {
        references_find(level.items[i], &found);
        if (found.count && found.items[0].use == NAME_DEFINED && !has_name(&present, found.items)) {
            add_name(&defined, found.items);
        }
    }
    // Most lines need earlier ones, so going upwards takes the fewest rounds.
    for (bool grew = true; grew;) {
        grew = false;
        for (size_t i = level.count; i-- > 0;) {
            references_find(taken[i] ? "" : level.items[i], &found);
            for (size_t j = 0, count = is_needed(&found, &needed, &defined) ? found.count : 0;
                 j < count; j++) {
                add_name(&needed, &found.items[j]);
                grew = taken[i] = true;
            }
        }
    }
    for (size_t i = 0; i < level.count; i++) {
        if (taken[i]) {
            buffer_printf(out, "%s\n", level.items[i]);
        }
    }
    free(taken);
    free(found.items);
    names_free(&needed);
    names_free(&defined);
    names_free(&present);
    string_list_free(&copied);
    string_list_free(&level);
}

// It returns whether a line has a name, with a use from `first` to `last`.
static bool line_has(const char *line, FieldType type, Span name, NameUse first, NameUse last) {
    References found = {0};
    bool has = false;
    references_find(line, &found);
    for (size_t i = 0; i < found.count; i++) {
        has |= reference_is(&found.items[i], type, name) && found.items[i].use >= first &&
               found.items[i].use <= last;
    }
    free(found.items);
    return has;
}

bool definitions_own_path(const StringList *lines, const char *line) {
    const Span name = span_unquote(statement_word(line, 1));
    for (size_t i = 0; statement_is(line, "path curve") && i < lines->count; i++) {
        if (statement_is(lines->items[i], "enemy set") &&
            line_has(lines->items[i], FIELD_PATH, name, NAME_USED, NAME_USED)) {
            return true;
        }
    }
    return false;
}

// It returns all that the lines say of a name, in a fixed order, with no comments and even spacing.
static Buffer meaning_of(const StringList *lines, FieldType type, const char *name) {
    static const char *const sorts[] = {"enemy weapon item path curve", "part perk", "set"};
    Buffer meaning = {0};
    for (size_t i = 0; i < COUNT_OF(sorts) * lines->count; i++) {
        const char *line = lines->items[i % lines->count];
        const bool says = statement_is(line, sorts[i / lines->count]) &&
                          line_has(line, type, span_of(name), NAME_DEFINED, NAME_EXTENDED);
        for (Span rest = span_of(says ? line : ""), word; text_next_word(&rest, &word);) {
            buffer_printf(&meaning, "%.*s ", (int)word.length, word.start);
        }
    }
    return meaning;
}

static bool means_the_same(const StringList *pasted, const StringList *level, FieldType type,
                           const char *name) {
    Buffer ours = meaning_of(level, type, name), theirs = meaning_of(pasted, type, name);
    const bool same = span_same(buffer_span(&ours), buffer_span(&theirs));
    buffer_free(&ours);
    buffer_free(&theirs);
    return same;
}

// A new name must avoid these names, which point into the `kept` lines.
typedef struct {
    NameSets pasted, level;
    StringList kept;
} TakenNames;

static void note_definitions(TakenNames *taken, NameSets *names, char *const *lines, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (statement_has_trait(lines[i], SYNTAX_DEFINES)) {
            char *line = string_copy(lines[i]);
            LIST_PUSH(&taken->kept, line);
            add_name(names, &(Reference){statement_syntax(line)->subject,
                                         .name = span_unquote(statement_word(line, 1))});
        }
    }
}

// It gives line `index` the next name that no pasted line has had and, if `fresh`, the level lacks.
// It returns false for a line that is too garbled to rename, which the reader will refuse.
static bool rename_onwards(TakenNames *taken, StringList *lines, size_t index, const char *old,
                           bool fresh) {
    Reference next = {.type = statement_syntax(lines->items[index])->subject};
    Name name = next_name(old);
    for (next.name = span_of(name.text);
         has_name(&taken->pasted, &next) || (fresh && has_name(&taken->level, &next));
         next.name = span_of(name.text)) {
        name = next_name(name.text);
    }
    for (size_t i = 0; i < lines->count; i++) {
        const char *line = lines->items[i];
        const bool is_plain_path =
            i != index && !strchr(line, '=') && statement_is(line, "path curve");
        Buffer renamed = {0};
        if (!is_plain_path &&
            references_rename(line, next.type, span_of(old), name.text, &renamed)) {
            free(lines->items[i]);
            lines->items[i] = renamed.bytes;
        }
    }
    note_definitions(taken, &taken->pasted, &lines->items[index], 1);
    return span_is(span_unquote(statement_word(lines->items[index], 1)), name.text);
}

// It returns the type of the name that a line defines, if the level has that name too, or else 0.
static FieldType clash_of(const Model *model, const char *line, Name *name) {
    const FieldType type =
        statement_has_trait(line, SYNTAX_DEFINES) ? statement_syntax(line)->subject : FIELD_WHOLE;
    span_copy(span_unquote(statement_word(line, 1)), name->text, sizeof name->text);
    return type && name->text[0] && level_find_name(model->level, type, span_of(name->text)) != NONE
               ? type
               : FIELD_WHOLE;
}

void definitions_merge(const Model *model, StringList *lines) {
    StringList level = level_definitions(model);
    TakenNames taken = {0};
    note_definitions(&taken, &taken.pasted, lines->items, lines->count);
    note_definitions(&taken, &taken.level, level.items, level.count);
    Name name;
    // A new name changes the meaning of all that use it, so this goes on until nothing changes.
    for (bool renamed = true; renamed;) {
        renamed = false;
        for (size_t i = 0; i < lines->count; i++) {
            const char *line = lines->items[i];
            const FieldType type = clash_of(model, line, &name);
            const bool fresh = type >= FIELD_PATH && !definitions_own_path(lines, line);
            if (type && (fresh || !means_the_same(lines, &level, type, name.text))) {
                renamed |= rename_onwards(&taken, lines, i, name.text, fresh);
            }
        }
    }
    for (size_t i = 0; i < lines->count; i++) {
        const FieldType type = clash_of(model, lines->items[i], &name);
        for (size_t j = 0; type && j < lines->count; j++) {
            if (line_has(lines->items[j], type, span_of(name.text), NAME_DEFINED, NAME_EXTENDED)) {
                lines->items[j][0] = '\0';
            }
        }
    }
    names_free(&taken.pasted);
    names_free(&taken.level);
    string_list_free(&taken.kept);
    string_list_free(&level);
}
