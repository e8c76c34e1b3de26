// This finds the problems that `waylay check` would report, in the text as the editor has it.
#include "lsp/requests.h"

#include "content/read/includes.h"
#include "io/level_file.h"
#include "platform/draw/sprite.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    TextFiles *workspace;
    const Scope *scope;
    Problems *problems;
} IncludeLoad;

static char *load_include(void *context, const char *name) {
    const IncludeLoad *load = context;
    const char *folder = load->scope->folder.text;
    const TextFile *file = scope_file_named(load->workspace, folder, name);
    const Path path = path_inside(folder, name);
    if (!file && path.text[0] && !file_is_device(path.text)) {
        return text_file_load(path.text, load->problems); // This says why it is no text.
    }
    return file ? string_copy(file->text) : NULL;
}

// A shared file that no level includes is checked through an empty one.
static void read_and_check(TextFiles *workspace, const Scope *scope, TextFile *file,
                           Problems *problems) {
    const bool is_data = file != scope->files.items[scope->files.count - 1] ||
                         scope->files.count == scope->data_count;
    char *stand_in = is_data ? string_copy("goal none\n")
                             : string_format("include \"%s\"\n", path_basename(file->path));
    const Path path =
        scope->level ? path_from(scope->level->path) : path_join(scope->folder.text, ".wave");
    LevelSource source = {.path = string_copy(path.text)};
    source.text = includes_attach(scope->level ? scope->level->text : stand_in, load_include,
                                  &(IncludeLoad){workspace, scope, problems});
    for (size_t i = 0; i < DATA_FILE_COUNT; i++) {
        const Path data = path_data(DATA_FILES[i]);
        const TextFile *known = workspace_file(workspace, data.text);
        source.tuning[i] = known ? string_copy(known->text) : text_file_load(data.text, problems);
    }
    Level *level = problems->errors ? NULL : source_read(&source, problems);
    if (level) {
        level_check(level, path.text, &file->sounds, problems);
    }
    level_destroy(level);
    source_free(&source);
    free(stand_in);
}

// The reader calls the data files by their names alone.
static TextFile *file_of(TextFiles *workspace, const Problem *problem) {
    for (size_t i = 0; i < DATA_FILE_COUNT; i++) {
        if (strcmp(problem->file, DATA_FILES[i]) == 0) {
            return workspace_file(workspace, path_data(problem->file).text);
        }
    }
    return workspace_file(workspace, problem->file);
}

// A problem with no quote marks the rest of its line.
static Span marked_part(const TextLine *line, const Problem *problem) {
    Span rest = line->text;
    for (int column = 1; column < problem->column && rest.length; column++) {
        text_next_character(&rest);
    }
    const Span tail = rest;
    for (int width = 0; width < problem->width && rest.length; width++) {
        text_next_character(&rest);
    }
    return problem->width ? span_between(tail.start, rest.start) : tail;
}

// This is a problem, and the file to show it in.
typedef struct {
    const Problem *problem;
    TextFile *file;
    bool is_foreign; // Its own file is no text, so it is shown at the top of another.
} Finding;

typedef struct {
    Finding *items;
    size_t count, capacity;
} Findings;

static void write_finding(const Finding *finding, Json *json) {
    const Problem *problem = finding->problem;
    const bool placed = !finding->is_foreign && problem->line > 0;
    const TextLine line = text_file_line(finding->file, placed ? problem->line : 1);
    Buffer message = {0};
    if (finding->is_foreign) {
        problem_format(problem, &message);
    }
    json_begin_object(json, NULL);
    text_file_write_range(finding->file, &line, placed ? marked_part(&line, problem) : line.text,
                          json);
    json_int(json, "severity", problem->severity == SEVERITY_ERROR ? 1 : 2);
    json_string(json, "source", "waylay");
    json_string(json, "message", finding->is_foreign ? message.bytes : problem->message);
    json_end_object(json);
    buffer_free(&message);
}

static void send(const char *uri, const Findings *findings, FILE *out) {
    Buffer body = {0};
    Json json = message_begin(&body);
    json_string(&json, "method", "textDocument/publishDiagnostics");
    json_begin_object(&json, "params");
    json_string(&json, "uri", uri);
    json_begin_array(&json, "diagnostics");
    for (size_t i = 0; i < findings->count; i++) {
        if (strcmp(findings->items[i].file->uri, uri) == 0) {
            write_finding(&findings->items[i], &json);
        }
    }
    json_end_array(&json);
    json_end_object(&json);
    message_send(&json, out);
}

// Every level that includes a file finds the same mistake in it.
static bool is_repeat(const Findings *findings, size_t earlier, const Finding *finding) {
    for (const Finding *at = findings->items; at < findings->items + earlier; at++) {
        if (at->file == finding->file && at->problem->line == finding->problem->line &&
            at->problem->column == finding->problem->column &&
            strcmp(at->problem->message, finding->problem->message) == 0) {
            return true;
        }
    }
    return false;
}

static void add_findings(TextFiles *workspace, TextFile *checked, Findings *findings) {
    const size_t earlier = findings->count;
    for (size_t i = 0; i < checked->problems.count; i++) {
        const Problem *problem = &checked->problems.items[i];
        TextFile *file = file_of(workspace, problem);
        const Finding finding = {problem, file ? file : checked, !file};
        const bool of_stand_in = strcmp(path_basename(problem->file), ".wave") == 0;
        if (!of_stand_in && !is_repeat(findings, earlier, &finding)) {
            LIST_PUSH(findings, finding);
        }
    }
}

static void check_if_changed(TextFiles *workspace, TextFile *file, const TextFile *changed) {
    Scope scope = scope_of(workspace, file);
    if (!changed) {
        sound_check_free(&file->sounds);
    }
    if (!changed || text_files_have(&scope.files, changed)) {
        problems_free(&file->problems);
        read_and_check(workspace, &scope, file, &file->problems);
    }
    scope_free(&scope);
}

void diagnostics_publish(TextFiles *workspace, const TextFile *changed, StringList *shown,
                         FILE *out) {
    Findings findings = {0};
    StringList now = {0};
    if (!changed) {
        sprite_reload_custom();
    }
    for (size_t i = 0; i < workspace->count; i++) {
        if (workspace->items[i]->open) {
            check_if_changed(workspace, workspace->items[i], changed);
            add_findings(workspace, workspace->items[i], &findings);
        }
    }
    for (size_t i = 0; i < findings.count; i++) {
        const char *uri = findings.items[i].file->uri;
        if (!string_list_has(&now, uri)) {
            string_list_add(&now, uri);
            send(uri, &findings, out);
        }
    }
    for (size_t i = 0; i < shown->count; i++) {
        if (!string_list_has(&now, shown->items[i]) &&
            (!changed || strcmp(shown->items[i], changed->uri) != 0)) {
            send(shown->items[i], &findings, out);
        }
    }
    // An editor may wait to hear that the file is fine.
    if (changed && !string_list_has(&now, changed->uri)) {
        send(changed->uri, &findings, out);
    }
    string_list_free(shown);
    *shown = now;
    free(findings.items);
}
