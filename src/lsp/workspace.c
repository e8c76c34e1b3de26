#include "lsp/workspace.h"

#include "core/memory.h"
#include "io/level_file.h"
#include "lsp/uri.h"

#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
static const bool ON_WINDOWS = true;
#else
static const bool ON_WINDOWS = false;
#endif

bool text_files_have(const TextFiles *files, const TextFile *file) {
    for (size_t i = 0; i < files->count; i++) {
        if (files->items[i] == file) {
            return true;
        }
    }
    return false;
}

bool text_files_add(TextFiles *files, TextFile *file) {
    if (text_files_have(files, file)) {
        return false;
    }
    files->items = array_reserve(files->items, &files->capacity, files->count + 1, sizeof(void *));
    files->items[files->count++] = file;
    return true;
}

static Path real_path_of(const char *path) {
    const Path real = path_real(path);
    return real.text[0] ? real : path_from(path);
}

// This takes over `uri`.
static TextFile *add_file(TextFiles *workspace, char *uri, const char *path) {
    TextFile *file = memory_zeroed(1, sizeof *file);
    file->uri = uri;
    file->path = string_copy(path);
    file->real_path = string_copy(real_path_of(path).text);
    text_files_add(workspace, file);
    return file;
}

TextFile *workspace_find(const TextFiles *workspace, const char *uri) {
    for (size_t i = 0; uri && i < workspace->count; i++) {
        if (workspace->items[i]->open && strcmp(workspace->items[i]->uri, uri) == 0) {
            return workspace->items[i];
        }
    }
    return NULL;
}

TextFile *workspace_open(TextFiles *workspace, const char *uri, const char *text) {
    TextFile *file = workspace_find(workspace, uri);
    if (!file) {
        const Path path = uri_to_path(uri, ON_WINDOWS);
        file = add_file(workspace, string_copy(uri), path.text[0] ? path.text : uri);
    }
    Buffer decoded = {0};
    text_decode(text, strlen(text), &decoded);
    free(file->text);
    file->text = buffer_take(&decoded);
    file->has_mark = span_starts_with(span_of(text), "\xEF\xBB\xBF");
    file->open = true;
    file->may_be_stale = false;
    return file;
}

TextFile *workspace_file(TextFiles *workspace, const char *path) {
    const Path real = real_path_of(path);
    for (size_t i = 0; i < workspace->count; i++) {
        TextFile *file = workspace->items[i];
        if (strcmp(file->real_path, real.text) == 0 || strcmp(file->path, path) == 0) {
            return file;
        }
    }
    Problems ignored = {0};
    char *text = file_is_device(path) ? NULL : text_file_load(path, &ignored);
    problems_free(&ignored);
    if (!text) {
        return NULL;
    }
    const bool is_plain = path_is_absolute(path) && !strstr(path, "/.") && !strchr(path, '\\');
    TextFile *file = add_file(workspace, uri_from_path(is_plain ? path : real.text), path);
    file->text = text;
    return file;
}

void workspace_tidy(TextFiles *workspace) {
    size_t kept = 0;
    for (size_t i = 0; i < workspace->count; i++) {
        TextFile *file = workspace->items[i];
        if (file->open) {
            workspace->items[kept++] = file;
            continue;
        }
        problems_free(&file->problems);
        sound_check_free(&file->sounds);
        free(file->uri);
        free(file->path);
        free(file->real_path);
        free(file->text);
        free(file);
    }
    workspace->count = kept;
}

TextLine text_file_line(const TextFile *file, int number) {
    TextLine line = text_lines(file->path, span_of(file->text));
    while (line.number < number) {
        if (!text_next_line(&line)) {
            line.text = line.unread;
            line.number = number;
        }
    }
    return line;
}

static int take_units(Span *rest) {
    return text_next_character(rest) > 0xFFFF ? 2 : 1;
}

const char *text_file_place(const TextFile *file, const TextLine *line, int units) {
    Span rest = line->text;
    units -= file->has_mark && line->number == 1;
    while (units > 0 && rest.length) {
        units -= take_units(&rest);
    }
    return rest.start;
}

void text_file_write_range(const TextFile *file, const TextLine *line, Span span, Json *json) {
    Span rest = line->text;
    int units = file->has_mark && line->number == 1;
    json_begin_object(json, "range");
    for (int end = 0; end < 2; end++) {
        while (rest.length && rest.start < (end ? span_end(span) : span.start)) {
            units += take_units(&rest);
        }
        json_begin_object(json, end ? "end" : "start");
        json_int(json, "line", line->number - 1);
        json_int(json, "character", units);
        json_end_object(json);
    }
    json_end_object(json);
}
