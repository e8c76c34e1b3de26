#include "content/read/includes.h"

#include "content/check/report.h"
#include "content/statements.h"
#include "core/memory.h"

#include <stdlib.h>
#include <string.h>

// This moves to the next line with this statement, and gives the file that it names.
static bool next_file_line(TextLine *line, StatementId statement, Span *name) {
    while (text_next_line(line)) {
        Span rest = line->text;
        Span keyword;
        if (text_next_word(&rest, &keyword) &&
            span_is(keyword, STATEMENT_SYNTAX[statement].keyword)) {
            *name = span_trim(span_unquote(text_before_comment(rest)));
            return true;
        }
    }
    return false;
}

typedef struct {
    Span own;
    IncludedFile files[LIMIT_INCLUDES];
    size_t count;
    bool overflows;
} CarriedFiles;

static CarriedFiles cut_apart(Span text) {
    CarriedFiles carried = {.own = text};
    Span *last = &carried.own;
    TextLine line = text_lines("", text);
    for (Span name; !carried.overflows && next_file_line(&line, STATEMENT_INCLUDED, &name);) {
        *last = span_between(last->start, line.text.start);
        carried.overflows = carried.count == LIMIT_INCLUDES;
        if (!carried.overflows) {
            carried.files[carried.count] = (IncludedFile){.name = name, .text = line.unread};
            last = &carried.files[carried.count++].text;
        }
    }
    return carried;
}

Span includes_carried(Span text) {
    return span_between(span_end(cut_apart(text).own), span_end(text));
}

// This returns `count` if there is none.
static size_t find_file(const CarriedFiles *carried, Span name) {
    size_t index = 0;
    while (index < carried->count && !span_same(carried->files[index].name, name)) {
        index++;
    }
    return index;
}

static int32_t accept_name(void *context, FieldType type, Span name) {
    (void)context, (void)type, (void)name;
    return 0;
}

static bool is_in_folder(Span name, Complaint *complaint) {
    static const Field file = {.key = "include", .type = FIELD_ASSET};
    return field_read(&file, name, &(FieldNames){.find = accept_name}, &(TextId){0}, complaint);
}

// This returns the first include whose file the text does not carry, as a new string, or NULL.
static char *first_missing(Span text) {
    const CarriedFiles carried = cut_apart(text);
    TextLine line = text_lines("", text);
    for (Span name; !carried.overflows && next_file_line(&line, STATEMENT_INCLUDE, &name);) {
        if (find_file(&carried, name) == carried.count) {
            return is_in_folder(name, &(Complaint){0}) ? span_string(name) : NULL;
        }
    }
    return NULL;
}

char *includes_attach(const char *text, IncludeLoader load, void *context) {
    Buffer whole = {0};
    buffer_append_text(&whole, text);
    for (int i = 0; i <= LIMIT_INCLUDES && whole.size <= LIMIT_FILE_BYTES; i++) {
        char *name = first_missing(buffer_span(&whole));
        char *file = name ? load(context, name) : NULL;
        if (!file) {
            free(name);
            break;
        }
        buffer_printf(&whole, "%sincluded \"%s\"\n%s",
                      whole.bytes[whole.size - 1] == '\n' ? "" : "\n", name, file);
        free(name);
        free(file);
    }
    return buffer_take(&whole);
}

typedef struct {
    CarriedFiles carried;
    bool entered[LIMIT_INCLUDES], listed[LIMIT_INCLUDES];
    Span folder; // This has its last separator.
    Includes found;
    Problems *problems;
} IncludeSearch;

// NOLINTNEXTLINE(misc-no-recursion): each file is entered once, so LIMIT_INCLUDES bounds it.
static void list_includes(IncludeSearch *search, TextLine line, int32_t level_line) {
    for (Span name;
         !problems_full(search->problems) && next_file_line(&line, STATEMENT_INCLUDE, &name);) {
        const size_t index = find_file(&search->carried, name);
        Complaint complaint;
        if (!is_in_folder(name, &complaint)) {
            problems_error(search->problems, &line, name, "%s", complaint.text);
            if (complaint.is_limit) {
                problems_mark_limit(search->problems);
            }
        } else if (index == search->carried.count) {
            // Attaching stops at the first file that it cannot read, so later ones may be fine.
            if (!search->problems->errors) {
                problems_error(
                    search->problems, &line, name,
                    "cannot include '%.*s': put a text file of that name in the level's folder",
                    SPAN_ARGS(name));
            }
        } else if (!search->entered[index]) {
            IncludedFile file = search->carried.files[index];
            file.path = string_format("%.*s%.*s", (int)search->folder.length, search->folder.start,
                                      (int)name.length, name.start);
            file.level_line = level_line ? level_line : line.number;
            search->entered[index] = true;
            list_includes(search, text_lines(file.path, file.text), file.level_line);
            search->listed[index] = true;
            search->found.files[search->found.count++] = file;
        } else if (!search->listed[index]) {
            problems_error(
                search->problems, &line, name,
                "'%.*s' is included in a circle, as it leads back here: remove this line",
                SPAN_ARGS(name));
        }
    }
}

Includes includes_find(const char *path, Span text, Problems *problems) {
    IncludeSearch search = {
        .carried = cut_apart(text), .folder = span_of(path), .problems = problems};
    search.found.own = search.carried.own;
    while (search.folder.length && !strchr("/\\", span_end(search.folder)[-1])) {
        search.folder.length--;
    }
    if (search.carried.overflows) {
        problems_fail(problems, path, "too many included files: the limit is %d, so join some",
                      LIMIT_INCLUDES);
        problems_mark_limit(problems);
    } else {
        list_includes(&search, text_lines(path, search.found.own), 0);
    }
    return search.found;
}

void includes_free(Includes *includes) {
    for (size_t i = 0; i < includes->count; i++) {
        free(includes->files[i].path);
    }
}
