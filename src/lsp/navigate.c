// This finds definitions and references, and renames.
#include "lsp/requests.h"

#include "lsp/uri.h"

#include <stdlib.h>
#include <string.h>

static void write_location(const Mention *mention, Json *json) {
    json_begin_object(json, NULL);
    json_string(json, "uri", mention->file->uri);
    text_file_write_range(mention->file, &mention->line, mention->text, json);
    json_end_object(json);
}

static void write_asset(PlaceRequest *request, Json *json) {
    static const char *const endings[] = {"", ".svg", ".png"};
    const Span name = request->mention->text;
    const char *folder = request->scope.folder.text;
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        const Path named = path_format("%.*s%s", (int)name.length, name.start, endings[i]);
        const Path real = path_inside(folder, named.text);
        const TextFile *text = scope_file_named(request->workspace, folder, named.text);
        if (text || real.text[0]) {
            TextFile file = {.uri = text ? string_copy(text->uri) : uri_from_path(real.text)};
            write_location(&(Mention){.file = &file, .line.number = 1}, json);
            free(file.uri);
            return;
        }
    }
}

bool request_definition(PlaceRequest *request, Json *json) {
    const Mention *mention = request->mention;
    json_begin_array(json, "result");
    if (mention && mention->type == FIELD_ASSET) {
        write_asset(request, json);
    } else if (mention && (mention = scope_resolve(&request->scope, mention))) {
        write_location(mention, json);
    }
    json_end_array(json);
    return true;
}

// This is every mention of one name, in all the levels of the folder that can see its definition.
typedef struct {
    const Mention *name;
    const Mention *definition; // This is NULL if there is none.
    Span new_name;
    Mention *items; // Those of one file are together.
    size_t count, capacity;
    TextFiles searched;
    bool is_hidden; // Some level has another definition of the name.
    bool new_name_taken;
} FoundReferences;

static void search_scope(FoundReferences *found, const Scope *scope) {
    const Mention *meant = NULL, *previous = NULL;
    const Mention renamed = {.type = found->name->type, .text = found->new_name};
    const char *wanted = found->definition ? found->definition->text.start : NULL;
    for (const Mention *at = scope->mentions; at < scope->mentions + scope->count; at++) {
        if (!mentions_match(at, found->name)) {
            found->new_name_taken |= mentions_match(at, &renamed);
            continue;
        }
        found->is_hidden |= at->defines && at->text.start != wanted;
        // Plain uses all mean the same, and resolving each would cost the square.
        if (!previous || at->defines || previous->defines || at->is_base || previous->is_base) {
            meant = scope_resolve(scope, at);
        }
        previous = at;
        if ((meant ? meant->text.start : NULL) == wanted &&
            !text_files_have(&found->searched, at->file)) {
            LIST_PUSH(found, *at);
        }
    }
    for (size_t i = 0; i < scope->files.count; i++) {
        text_files_add(&found->searched, scope->files.items[i]);
    }
}

static FoundReferences references_find(const PlaceRequest *request, const char *new_name) {
    FoundReferences found = {.name = request->mention, .new_name = span_of(new_name)};
    if (!found.name) {
        return found;
    }
    found.definition = scope_resolve(&request->scope, found.name);
    search_scope(&found, &request->scope);
    if (!found.definition || found.definition->layer == LAYER_LEVEL) {
        return found;
    }
    const TextFiles levels = scope_levels_in(request->workspace, request->scope.folder.text);
    for (size_t i = 0; i < levels.count; i++) {
        Scope scope = scope_of(request->workspace, levels.items[i]);
        if (text_files_have(&scope.files, found.definition->file)) {
            scope_index(&scope);
            search_scope(&found, &scope);
        }
        scope_free(&scope);
    }
    free((void *)levels.items);
    return found;
}

static void references_free(FoundReferences *found) {
    free(found->items);
    free((void *)found->searched.items);
}

bool request_references(PlaceRequest *request, Json *json) {
    const bool with_definition =
        cJSON_IsTrue(message_member(request->params, "context.includeDeclaration"));
    FoundReferences found = references_find(request, "");
    json_begin_array(json, "result");
    for (size_t i = 0; i < found.count; i++) {
        if (with_definition || !found.items[i].defines) {
            write_location(&found.items[i], json);
        }
    }
    json_end_array(json);
    references_free(&found);
    return true;
}

// A rename must leave every level playing as it did.
static bool can_rename(const FoundReferences *found, Complaint *complaint) {
    if (!found->name || found->name->type == FIELD_ASSET) {
        return complain(complaint, "there is no name here to rename");
    }
    const Span name = found->name->text;
    if (!found->definition) {
        return complain(complaint, "'%.*s' is not defined", SPAN_ARGS(name));
    }
    const bool is_side =
        found->name->type == FIELD_TEAM && (span_is(name, "player") || span_is(name, "enemy"));
    if (found->definition->layer == LAYER_DATA || is_side) {
        return complain(complaint, "'%.*s' is one of the game's own names", SPAN_ARGS(name));
    }
    if (found->is_hidden) {
        return complain(complaint, "'%.*s' has several definitions, which are tied by that name",
                        SPAN_ARGS(name));
    }
    for (const Mention *at = found->items; at < found->items + found->count; at++) {
        if (at->layer < found->definition->layer) {
            return complain(complaint, "'%.*s' is also used in %s, which other levels may share",
                            SPAN_ARGS(name), path_basename(at->file->path));
        }
        if (at->file->may_be_stale) {
            return complain(complaint, "a message from the editor was lost: open %s again",
                            path_basename(at->file->path));
        }
    }
    return true;
}

bool request_prepare_rename(PlaceRequest *request, Json *json) {
    FoundReferences found = references_find(request, "");
    const bool fine = can_rename(&found, &request->complaint);
    if (fine) {
        char *name = span_string(found.name->text);
        json_begin_object(json, "result");
        text_file_write_range(request->file, &request->line, found.name->text, json);
        json_string(json, "placeholder", name);
        json_end_object(json);
        free(name);
    }
    references_free(&found);
    return fine;
}

static bool can_take_name(const FoundReferences *found, Complaint *complaint) {
    const Span name = found->new_name;
    bool plain = name.length > 0 && name.length <= LIMIT_NAME_BYTES && !span_is(name, "none");
    for (Span rest = name; plain && rest.length;) {
        const char *start = rest.start;
        const uint32_t character = text_next_character(&rest);
        const Span single = span_between(start, rest.start);
        // A quote of any sort vanishes when it is doubled and unquoted.
        const ShortText doubled = short_text("%.*s%.*s", SPAN_ARGS(single), SPAN_ARGS(single));
        plain = !character_is_space(character) && !character_is_control(character) &&
                !strchr("#=,.:", *start) && span_unquote(span_of(doubled.text)).length > 0;
    }
    if (!plain) {
        return complain(
            complaint,
            "'%.*s' cannot be a name: write one word, with no quote or #=,.:", SPAN_ARGS(name));
    }
    return !found->new_name_taken || complain(complaint, "there is a %s '%.*s' already",
                                              field_type_noun(found->name->type), SPAN_ARGS(name));
}

static void write_changes(const FoundReferences *found, Json *json) {
    json_begin_object(json, "result");
    json_begin_object(json, "changes");
    for (size_t i = 0; i < found->count;) {
        const TextFile *file = found->items[i].file;
        json_begin_array(json, file->uri);
        for (; i < found->count && found->items[i].file == file; i++) {
            json_begin_object(json, NULL);
            text_file_write_range(file, &found->items[i].line, found->items[i].text, json);
            json_string(json, "newText", found->new_name.start);
            json_end_object(json);
        }
        json_end_array(json);
    }
    json_end_object(json);
    json_end_object(json);
}

bool request_rename(PlaceRequest *request, Json *json) {
    const char *new_name = message_text(request->params, "newName");
    FoundReferences found = references_find(request, new_name ? new_name : "");
    const bool fine =
        can_rename(&found, &request->complaint) && can_take_name(&found, &request->complaint);
    if (fine) {
        write_changes(&found, json);
    }
    references_free(&found);
    return fine;
}
