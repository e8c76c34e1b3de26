// This gives completion and hover.
#include "lsp/requests.h"

#include "platform/os/files.h"

#include <stdlib.h>
#include <string.h>

// These are the protocol's CompletionItemKind.
typedef enum {
    OFFER_NAME = 6,
    OFFER_KEY = 10,
    OFFER_KEYWORD = 14,
    OFFER_FILE = 17,
    OFFER_CHOICE = 20,
} OfferKind;

typedef struct {
    const PlaceRequest *request;
    Span replaced; // It is the part of the word that has been typed.
    bool quoted;
    Json *json;
} Offers;

// `ending` follows the label in the file, as "=" does a key. `detail` and `help` may be NULL.
static void offer(const Offers *offers, OfferKind kind, Span label, const char *ending,
                  const char *detail, const char *help) {
    Json *json = offers->json;
    char *name = span_string(label);
    const char *quote = !offers->quoted && strpbrk(name, " #=") ? "\"" : "";
    char *text = string_format("%s%s%s%s", quote, name, ending, quote);
    json_begin_object(json, NULL);
    json_string(json, "label", name);
    json_int(json, "kind", kind);
    if (detail) {
        json_string(json, "detail", detail);
    }
    if (help) {
        json_string(json, "documentation", help);
    }
    json_begin_object(json, "textEdit");
    text_file_write_range(offers->request->file, &offers->request->line, offers->replaced, json);
    json_string(json, "newText", text);
    json_end_object(json);
    json_end_object(json);
    free(text);
    free(name);
}

static void offer_statements(const Offers *offers) {
    const bool in_level = offers->request->file == offers->request->scope.level;
    for (const StatementSyntax *at = STATEMENT_SYNTAX; at < STATEMENT_SYNTAX + STATEMENT_COUNT;
         at++) {
        if ((in_level || (at->traits & SYNTAX_SHARED)) && !syntax_is(at, STATEMENT_INCLUDED)) {
            offer(offers, OFFER_KEYWORD, span_of(at->keyword), "", at->form, at->help);
        }
    }
}

static void offer_keys(const Offers *offers, const StatementSyntax *syntax) {
    if (syntax->base_key) {
        offer(offers, OFFER_KEY, span_of(syntax->base_key), "=", field_type_noun(syntax->subject),
              NULL);
    }
    for (size_t t = 0; t < COUNT_OF(syntax->keys) && syntax->keys[t]; t++) {
        const FieldTable *table = syntax->keys[t];
        for (const Field *field = table->fields; field < table->fields + table->count; field++) {
            const Span key = span_of(field->key);
            if (!(t > 0 && fields_find(syntax->keys[0], key)) &&
                !(syntax->base_key && span_is(key, syntax->base_key))) {
                offer(offers, OFFER_KEY, key, "=", field_range(field).text, field->help);
            }
        }
    }
}

// An asset is offered where its key has had it before, which tells pictures from sounds.
static void offer_names(const Offers *offers, const Field *field, const char *ending) {
    const Scope *scope = &offers->request->scope;
    const bool is_asset = field->type == FIELD_ASSET;
    const bool any_use = is_asset || field->type == FIELD_TEAM || field->type == FIELD_TAG;
    NameTable seen = {0};
    for (const Mention *at = scope->mentions; at < scope->mentions + scope->count; at++) {
        if (at->type == field->type && (at->defines || any_use) && at != offers->request->mention &&
            (!is_asset || strcmp(at->key, field->key) == 0) &&
            name_table_find(&seen, at->text) == NONE) {
            name_table_put(&seen, at->text, 0);
            offer(offers, OFFER_NAME, at->text, ending, is_asset ? NULL : field_type_noun(at->type),
                  NULL);
        }
    }
    StringList files = {0};
    if (is_asset) {
        folder_list(scope->folder.text, &files, NULL);
    }
    for (size_t i = 0; i < files.count; i++) {
        if (!path_has_extension(files.items[i], ".wave") &&
            name_table_find(&seen, span_of(files.items[i])) == NONE) {
            offer(offers, OFFER_FILE, span_of(files.items[i]), "", NULL, NULL);
        }
    }
    string_list_free(&files);
    name_table_free(&seen);
}

static void offer_fields(const Offers *offers, const FieldTable *table, Span prefix) {
    for (const Field *field = table->fields; field < table->fields + table->count; field++) {
        char *name = string_format("%.*s%s", (int)prefix.length, prefix.start, field->key);
        offer(offers, OFFER_KEY, span_of(name), "", field_range(field).text, field->help);
        free(name);
    }
}

static void offer_settings(const Offers *offers, const FieldNames *names) {
    Span owner, key;
    setting_split_name(offers->replaced, &owner, &key);
    const Span prefix = span_between(owner.start, key.start);
    offer_fields(offers, &TUNING_FIELDS, span_of(""));
    for (const StatementSyntax *at = STATEMENT_SYNTAX; at < STATEMENT_SYNTAX + STATEMENT_COUNT;
         at++) {
        if (!syntax_is_settable(at)) {
            continue;
        }
        if (!prefix.length) {
            offer_names(offers, &(Field){.key = at->keyword, .type = at->subject}, ".");
        } else if (names->find(names->context, at->subject, owner) != NONE) {
            offer_fields(offers, at->keys[0], prefix);
        }
    }
}

static void offer_values(const Offers *offers, const Field *field) {
    static const char *const flags[] = {"on", "off", NULL};
    const bool is_condition = field->type == FIELD_CONDITION;
    const char *const *choices = field->type == FIELD_FLAG ? flags
                                 : is_condition            ? CONDITION_NAMES
                                                           : field->choices;
    for (size_t i = 0; choices && choices[i]; i++) {
        offer(offers, OFFER_CHOICE, span_of(choices[i]), is_condition ? ":" : "", NULL,
              field->help);
    }
    if (field->type >= FIELD_ASSET) {
        offer_names(offers, field, "");
    }
    if ((field->traits & FIELD_OPTIONAL) || (field->type >= FIELD_KIND && field->initial == NONE)) {
        offer(offers, OFFER_CHOICE, span_of("none"), "", NULL, NULL);
    }
}

static void keep_last(void *context, const StatementWord *word) {
    *(StatementWord *)context = *word;
}

// One more letter is typed at the cursor, and the word that it falls in says what belongs there.
bool request_completion(PlaceRequest *request, Json *json) {
    const FieldNames names = scope_names(&request->scope);
    const Span before = span_between(request->line.text.start, request->cursor);
    char *typed = string_format("%.*sx", (int)before.length, before.start);
    StatementWord word = {.text = {typed, 0}};
    words_visit(span_of(typed), &names, keep_last, &word);
    json_begin_array(json, "result");
    if (span_end(word.text) == typed + before.length + 1) {
        const bool quoted = *word.text.start == '"';
        const Offers offers = {
            request,
            span_between(before.start + (word.text.start - typed) + quoted, request->cursor),
            quoted, json};
        if (word.role == WORD_KEYWORD) {
            offer_statements(&offers);
        } else if (word.role == WORD_SETTING) {
            offer_settings(&offers, &names);
        } else if (word.role == WORD_VALUE && !word.defines) {
            offer_values(&offers, &word.field);
        }
        if ((word.role == WORD_KEY && !span_has(word.text, ',')) || word.may_be_key) {
            offer_keys(&offers, word.syntax);
        }
    }
    json_end_array(json);
    free(typed);
    return true;
}

typedef struct {
    const char *cursor;
    StatementWord word;
} WordSearch;

static void keep_first_at_cursor(void *context, const StatementWord *word) {
    WordSearch *search = context;
    if (!search->word.text.length && word->text.start <= search->cursor &&
        search->cursor <= span_end(word->text)) {
        search->word = *word;
    }
}

static void describe(const PlaceRequest *request, const StatementWord *word, Buffer *out) {
    const Mention *definition = request->mention && word_is_name(word)
                                    ? scope_resolve(&request->scope, request->mention)
                                    : NULL;
    if (definition) {
        const Span line = span_trim(definition->line.text);
        buffer_printf(out, "%.*s\n\n%s, line %d", (int)(line.length < 2000 ? line.length : 2000),
                      line.start, path_basename(definition->file->path), definition->line.number);
    } else if (word->field.help) {
        buffer_printf(out, "%s: %s\n\nIt takes %s.", word->field.key, word->field.help,
                      field_range(&word->field).text);
    } else if (word->syntax && (word->role == WORD_KEYWORD || word->role == WORD_VALUE)) {
        buffer_printf(out, "%s\n\nIt %s.", word->syntax->form, word->syntax->help);
    }
}

bool request_hover(PlaceRequest *request, Json *json) {
    const FieldNames names = scope_names(&request->scope);
    WordSearch search = {.cursor = request->cursor};
    Buffer text = {0};
    words_visit(request->line.text, &names, keep_first_at_cursor, &search);
    describe(request, &search.word, &text);
    if (!text.size) {
        json_null(json, "result");
        return true;
    }
    json_begin_object(json, "result");
    json_begin_object(json, "contents");
    json_string(json, "kind", "plaintext");
    json_string(json, "value", text.bytes);
    json_end_object(json);
    text_file_write_range(request->file, &request->line, search.word.text, json);
    json_end_object(json);
    buffer_free(&text);
    return true;
}
