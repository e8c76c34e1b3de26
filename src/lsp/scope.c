#include "lsp/scope.h"

#include "content/read/includes.h"
#include "content/read/level_read.h"
#include "core/memory.h"
#include "platform/os/files.h"

#include <stdlib.h>
#include <string.h>

TextFile *scope_file_named(TextFiles *workspace, const char *folder, const char *name) {
    if (span_is(span_of(name), PERKS_INCLUDE)) {
        return workspace_file(workspace, path_data(PERKS_FILE).text);
    }
    const Path real = path_inside(folder, name);
    if (!real.text[0]) {
        return NULL;
    }
    // The editor knows the file by the way that it came, which may be through a link.
    TextFile *file = workspace_file(workspace, path_join(folder, name).text);
    return file ? file : workspace_file(workspace, real.text);
}

typedef struct {
    TextFiles *workspace;
    Scope *scope;
} IncludeWalk;

static char *note_include(void *context, const char *name) {
    const IncludeWalk *walk = context;
    TextFile *file = scope_file_named(walk->workspace, walk->scope->folder.text, name);
    if (file && file != walk->scope->level) {
        text_files_add(&walk->scope->files, file);
    }
    // Going on past a missing file finds the names in the others.
    return string_copy(file ? file->text : "");
}

static Scope gather(TextFiles *workspace, TextFile *file, bool is_level) {
    Scope scope = {.level = is_level ? file : NULL, .folder = path_dirname(file->path)};
    for (size_t i = 0; i < DATA_FILE_COUNT; i++) {
        TextFile *data = workspace_file(workspace, path_data(DATA_FILES[i]).text);
        scope.data_count += data && text_files_add(&scope.files, data);
    }
    free(includes_attach(file->text, note_include, &(IncludeWalk){workspace, &scope}));
    text_files_add(&scope.files, file);
    return scope;
}

TextFiles scope_levels_in(TextFiles *workspace, const char *folder) {
    TextFiles levels = {0};
    StringList list;
    folder_list(folder, &list, NULL);
    for (size_t i = 0; i < list.count; i++) {
        const Path path = path_join(folder, list.items[i]);
        TextFile *file =
            path_has_extension(path.text, ".wave") ? workspace_file(workspace, path.text) : NULL;
        if (file) {
            text_files_add(&levels, file);
        }
    }
    string_list_free(&list);
    return levels;
}

// A file with a statement that only a level may have is a level, whatever its name.
static bool may_be_shared(const TextFile *file) {
    TextLine line = text_lines("", span_of(file->text));
    for (Span keyword; text_next_line(&line);) {
        const StatementSyntax *syntax =
            syntax_take_keyword(&line.text, &keyword) ? syntax_find(keyword) : NULL;
        if (syntax && !(syntax->traits & SYNTAX_SHARED)) {
            return false;
        }
    }
    return true;
}

// It looks in the file's folder and the one above, as in `include shared/kinds.txt`.
static TextFile *first_includer(TextFiles *workspace, TextFile *file) {
    TextFile *found = NULL;
    Path folder = path_from(file->path);
    for (int up = 0; up < 2 && !found; up++) {
        folder = path_dirname(folder.text);
        const TextFiles levels = scope_levels_in(workspace, folder.text);
        for (size_t i = 0; i < levels.count && !found; i++) {
            Scope scope = gather(workspace, levels.items[i], true);
            found = scope.level != file && text_files_have(&scope.files, file) ? scope.level : NULL;
            scope_free(&scope);
        }
        free((void *)levels.items);
    }
    return found;
}

Scope scope_of(TextFiles *workspace, TextFile *file) {
    const bool named_as_level = path_has_extension(file->path, ".wave") || !file_exists(file->path);
    const bool is_level = named_as_level || !may_be_shared(file);
    TextFile *includer =
        !named_as_level || may_be_shared(file) ? first_includer(workspace, file) : NULL;
    return gather(workspace, includer ? includer : file, includer || is_level);
}

typedef struct {
    Scope *scope;
    Mention at;
} MentionWalk;

static void note_definition(void *context, const StatementWord *word) {
    if (word->defines) {
        Scope *scope = ((MentionWalk *)context)->scope;
        name_table_put(&scope->defined[word->field.type - FIELD_TEAM], word->text, 0);
    }
}

static void note_mention(void *context, const StatementWord *word) {
    const MentionWalk *walk = context;
    if (word_is_name(word) || (word->role == WORD_VALUE && word->field.type == FIELD_ASSET)) {
        Mention mention = walk->at;
        mention.text = word->text;
        mention.key = word->field.key;
        mention.type = word->field.type;
        mention.defines = word->defines;
        mention.is_base = word->is_base;
        mention.is_condition = word->is_condition;
        ARRAY_PUSH(walk->scope->mentions, walk->scope->count, walk->scope->capacity, mention);
    }
}

static void visit_files(Scope *scope, WordVisitor visit) {
    const FieldNames names = scope_names(scope);
    for (size_t i = 0; i < scope->files.count; i++) {
        TextFile *file = scope->files.items[i];
        MentionWalk walk = {scope, {.file = file, .line = text_file_line(file, 0)}};
        walk.at.layer = i < scope->data_count  ? LAYER_DATA
                        : file == scope->level ? LAYER_LEVEL
                                               : LAYER_INCLUDED;
        while (text_next_line(&walk.at.line)) {
            words_visit(walk.at.line.text, &names, visit, &walk);
        }
    }
}

void scope_index(Scope *scope) {
    visit_files(scope, note_definition);
    visit_files(scope, note_mention);
}

void scope_free(Scope *scope) {
    for (size_t i = 0; i < COUNT_OF(scope->defined); i++) {
        name_table_free(&scope->defined[i]);
    }
    free((void *)scope->files.items);
    free(scope->mentions);
}

static int32_t find_defined(void *context, FieldType type, Span name) {
    return name_table_find(&((Scope *)context)->defined[type - FIELD_TEAM], name);
}

FieldNames scope_names(Scope *scope) {
    return (FieldNames){.find = find_defined, .context = scope};
}

bool mentions_match(const Mention *a, const Mention *b) {
    return a->type == b->type && span_same(a->text, b->text);
}

const Mention *scope_resolve(const Scope *scope, const Mention *use) {
    const bool needs_no_definition = use->type == FIELD_TEAM || use->type == FIELD_TAG;
    const Mention *found = NULL;
    for (const Mention *at = scope->mentions; at < scope->mentions + scope->count; at++) {
        if (!mentions_match(at, use)) {
            continue;
        }
        if (use->defines ? at->text.start == use->text.start
                         : needs_no_definition && !at->is_condition) {
            return at;
        }
        // A base lies in no higher layer, and may be the definition that its own line hides.
        const bool hidden =
            use->is_base && (at->layer > use->layer || at->line.text.start == use->line.text.start);
        if (at->defines && !hidden && (!found || at->layer > found->layer)) {
            found = at;
        }
    }
    return found;
}
