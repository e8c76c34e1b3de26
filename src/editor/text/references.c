#include "editor/text/statement.h"

#include "content/words.h"
#include "core/memory.h"

#include <stdlib.h>

typedef struct {
    References *found;
    Span key; // This is the latest key on the line.
} ReferenceWalk;

static NameUse use_of(const StatementWord *word, bool has_key) {
    if (word->defines || word->is_base) {
        return word->defines ? NAME_DEFINED : NAME_BASE;
    }
    const bool extends =
        word->is_owner || syntax_is(word->syntax, has_key ? STATEMENT_PART : STATEMENT_PERK);
    return extends ? NAME_EXTENDED : NAME_USED;
}

static void note_word(void *context, const StatementWord *word) {
    ReferenceWalk *walk = context;
    if (word->role == WORD_KEY) {
        walk->key = word->text;
    } else if (word_is_name(word) && word->field.type != FIELD_TEAM) {
        const Reference reference = {word->field.type, use_of(word, walk->key.length > 0),
                                     word->text, walk->key};
        LIST_PUSH(walk->found, reference);
    }
}

void references_find(const char *line, References *found) {
    found->count = 0;
    words_visit(span_of(line), NULL, note_word, &(ReferenceWalk){.found = found});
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
