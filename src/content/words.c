#include "content/words.h"

#include "core/memory.h"

typedef struct {
    const StatementSyntax *syntax;
    const FieldNames *names;
    WordVisitor visit;
    void *context;
} WordWalk;

static void report(const WordWalk *walk, WordRole role, Span text, StatementWord word) {
    word.role = role;
    word.text = span_trim(span_unquote(text));
    word.syntax = walk->syntax;
    if (word.text.length) {
        walk->visit(walk->context, &word);
    }
}

static void visit_value(const WordWalk *walk, Span text, StatementWord word) {
    if (word.field.type == FIELD_CONDITION) {
        Span test;
        word.is_condition = true;
        span_split(span_unquote(text), ':', &test, &text);
        report(walk, WORD_VALUE, test, word);
        if (!span_is(test, CONDITION_NAMES[WHEN_DEAD - 1])) {
            return;
        }
        word.field.type = FIELD_TAG;
    }
    report(walk, WORD_VALUE, text, word);
}

const Field *syntax_find_key(const StatementSyntax *syntax, Span key) {
    const Field *field = NULL;
    for (size_t i = 0; !field && i < COUNT_OF(syntax->keys) && syntax->keys[i]; i++) {
        field = fields_find(syntax->keys[i], key);
    }
    return field;
}

static Field find_key(const StatementSyntax *syntax, Span key) {
    if (syntax->base_key && span_is(key, syntax->base_key)) {
        return (Field){.key = syntax->base_key,
                       .type = syntax->subject,
                       .help = "the definition that this one starts from"};
    }
    const Field *field = syntax_find_key(syntax, key);
    return field ? *field : (Field){0};
}

static void visit_keys(const WordWalk *walk, Span rest) {
    const StatementSyntax *syntax = walk->syntax;
    for (Span text, key, value; text_next_word(&rest, &text);) {
        const bool paired = word_split_key(text, &key, &value);
        const StatementWord word = {.field = paired ? find_key(syntax, key) : (Field){0},
                                    .is_base = syntax->base_key && span_is(key, syntax->base_key)};
        if (word.field.key || !(syntax->traits & SYNTAX_TEXT)) {
            report(walk, WORD_KEY, key, word);
        }
        if (word.field.key) {
            visit_value(walk, value, word);
        }
    }
}

// This finds the field of OWNER.KEY. Of the sorts that have the key, the first with that name wins.
static Field visit_owner(const WordWalk *walk, Span name) {
    Span owner, key;
    setting_split_name(name, &owner, &key);
    Field fallback = {0};
    for (size_t i = 0; i < STATEMENT_COUNT && owner.length; i++) {
        const StatementSyntax *sort = &STATEMENT_SYNTAX[i];
        const Field *field = syntax_is_settable(sort) ? fields_find(sort->keys[0], key) : NULL;
        if (field && (!walk->names ||
                      walk->names->find(walk->names->context, sort->subject, owner) != NONE)) {
            const Field named = {.key = sort->keyword, .type = sort->subject};
            report(walk, WORD_VALUE, owner, (StatementWord){.field = named, .is_owner = true});
            if (walk->names) {
                return *field;
            }
        }
        fallback = field ? *field : fallback;
    }
    return fallback;
}

static void visit_setting(const WordWalk *walk, Span rest) {
    Span name, value;
    words_take_setting(&rest, &name, &value);
    name = span_unquote(name);
    const Field *tuning = fields_find(&TUNING_FIELDS, name);
    const StatementWord word = {.field = tuning ? *tuning : visit_owner(walk, name)};
    report(walk, WORD_SETTING, name, word);
    if (word.field.key) {
        visit_value(walk, value, word);
    }
}

// This returns the words after the subject.
static Span visit_subject(const WordWalk *walk, Span keyword, Span rest) {
    const StatementSyntax *syntax = walk->syntax;
    const Field *own = fields_find(&LEVEL_FIELDS, keyword);
    const Field named = {
        .key = syntax->keyword, .type = syntax->subject, .choices = syntax->choices};
    StatementWord word = {.field = own ? *own : named, .defines = syntax->traits & SYNTAX_DEFINES};
    if (!own && !syntax->subject) {
        return rest;
    }
    // With no keys to follow, a file's name may have spaces in it.
    if (word.field.type == FIELD_ASSET && !syntax->keys[0]) {
        report(walk, WORD_VALUE, text_before_comment(rest), word);
        return (Span){span_end(rest), 0};
    }
    for (Span ahead = rest, text; text_next_word(&ahead, &text) && !span_has(text, '=');) {
        rest = ahead;
        report(walk, WORD_VALUE, text, word);
        word.may_be_key = true;
        if (!(syntax->traits & SYNTAX_LIST)) {
            break;
        }
    }
    return rest;
}

void words_visit(Span line, const FieldNames *names, WordVisitor visit, void *context) {
    Span keyword;
    if (!syntax_take_keyword(&line, &keyword)) {
        return;
    }
    const WordWalk walk = {syntax_find(keyword), names, visit, context};
    report(&walk, WORD_KEYWORD, keyword, (StatementWord){0});
    if (syntax_is(walk.syntax, STATEMENT_SET)) {
        visit_setting(&walk, line);
    } else if (walk.syntax) {
        visit_keys(&walk, visit_subject(&walk, keyword, line));
    }
}

bool word_is_name(const StatementWord *word) {
    return word->role == WORD_VALUE && word->field.type >= FIELD_TEAM &&
           !span_is(word->text, "none");
}

bool syntax_is_settable(const StatementSyntax *syntax) {
    return (syntax->traits & SYNTAX_DEFINES) && (syntax->traits & SYNTAX_SHARED);
}
