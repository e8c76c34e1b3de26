#include "editor/text/statement.h"

#include "core/memory.h"

#include <stdlib.h>

static void add(References *found, Reference reference) {
    if (reference.type >= FIELD_KIND && reference.name.length) {
        LIST_PUSH(found, reference);
    }
}

// The owner in `set OWNER.KEY` is listed for each sort of thing that has such a key.
static void find_in_set(const char *line, References *found) {
    static const FieldTable *const tables[] = {&KIND_FIELDS, &WEAPON_FIELDS, &ITEM_FIELDS};
    const Span setting = statement_word(line, 1);
    const Field *field = NULL;
    Span owner, key;
    span_split(setting, '.', &owner, &key);
    for (int i = 0; i < 3 && !fields_find(&TUNING_FIELDS, setting); i++) {
        if (fields_find(tables[i], key)) {
            field = field ? field : fields_find(tables[i], key);
            add(found, (Reference){(FieldType)(FIELD_KIND + i), NAME_EXTENDED, .name = owner});
        }
    }
    if (field) {
        add(found, (Reference){field->type, NAME_USED, .name = statement_word(line, 2)});
    }
}

static void find_in_key(const StatementSyntax *syntax, Span key, Span value, References *found) {
    const Field *field = NULL;
    for (int i = 0; i < 2 && !field && syntax->keys[i]; i++) {
        field = fields_find(syntax->keys[i], key);
    }
    Span condition, tag;
    if (syntax->base_key && span_is(key, syntax->base_key)) {
        add(found, (Reference){syntax->subject, NAME_BASE, value, key});
    } else if (field && field->type != FIELD_CONDITION) {
        const bool owns = syntax_is(syntax, STATEMENT_PART);
        add(found, (Reference){field->type, owns ? NAME_EXTENDED : NAME_USED, value, key});
    } else if (field && span_split(span_unquote(value), ':', &condition, &tag) &&
               span_is(condition, CONDITION_NAMES[WHEN_DEAD - 1])) {
        add(found, (Reference){FIELD_TAG, NAME_USED, tag, key});
    }
}

void references_find(const char *line, References *found) {
    const StatementSyntax *syntax = statement_syntax(line);
    found->count = 0;
    if (syntax_is(syntax, STATEMENT_SET)) {
        find_in_set(line, found);
    } else if (syntax && !(syntax->traits & SYNTAX_TEXT)) {
        const bool extends = syntax_is(syntax, STATEMENT_PERK);
        const NameUse use = syntax->traits & SYNTAX_DEFINES ? NAME_DEFINED
                            : extends                       ? NAME_EXTENDED
                                                            : NAME_USED;
        const bool is_list = syntax_is(syntax, STATEMENT_CHOICE);
        Span rest = statement_rest(line, 1), word, key, value;
        for (bool first = true; text_next_word(&rest, &word); first = false) {
            if (word_split_key(word, &key, &value)) {
                find_in_key(syntax, key, value, found);
            } else if (first || is_list) {
                add(found, (Reference){syntax->subject, use, .name = word});
            }
        }
    }
}

bool references_rename(const char *line, FieldType type, Span old, const char *name, Buffer *out) {
    References found = {0};
    references_find(line, &found);
    const char *copied = line;
    bool defines = false;
    for (size_t i = 0; i < found.count; i++) {
        const Reference *reference = &found.items[i];
        // In its own definition, a base of the same name is the built-in one that it hides.
        if (reference_is(reference, type, old) && !(defines && reference->use == NAME_BASE)) {
            defines |= reference->use == NAME_DEFINED;
            buffer_printf(out, "%.*s%s", (int)(reference->name.start - copied), copied, name);
            copied = span_end(reference->name);
        }
    }
    if (copied != line) {
        buffer_append_text(out, copied);
    }
    free(found.items);
    return copied != line;
}
