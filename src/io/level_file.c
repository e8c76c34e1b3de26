#include "io/level_file.h"

#include "content/heist/heist.h"
#include "content/read/includes.h"
#include "replay/wlr/wlr.h"

#include <stdlib.h>

static const char RECIPE_FILE[] = "heist.txt";

bool given_file_read(const char *path, Buffer *data, Problems *problems) {
    OsError error;
    if (file_read(path, LIMIT_FILE_BYTES, data, &error)) {
        return true;
    }
    return error.fault == OS_TOO_LARGE
               ? problems_fail(problems, path, "the file is larger than the limit of 16 MiB")
               : problems_fail(problems, path, "cannot read it: %s", error.text);
}

char *text_file_load(const char *path, Problems *problems) {
    Buffer data, text = {0};
    if (!given_file_read(path, &data, problems)) {
        return NULL;
    }
    char *decoded = NULL;
    if (wlr_has_signature(data.bytes, data.size)) {
        problems_fail(problems, path, "this is a replay, where a text file is needed");
    } else if (text_decode_file(path, buffer_span(&data), &text, problems)) {
        decoded = buffer_take(&text);
    }
    buffer_free(&data);
    buffer_free(&text);
    return decoded;
}

typedef struct {
    Path folder;
    Problems *problems;
} IncludeFolder;

// The reader names a file that is missing, as it knows the line.
static char *load_include(void *context, const char *name) {
    const IncludeFolder *from = context;
    const Path path = span_is(span_of(name), PERKS_INCLUDE) ? path_data(PERKS_FILE)
                                                            : path_inside(from->folder.text, name);
    return *path.text && file_exists(path.text) ? text_file_load(path.text, from->problems) : NULL;
}

char *level_text_with_includes(const char *path, const char *text, Problems *problems) {
    return includes_attach(text, load_include, &(IncludeFolder){path_dirname(path), problems});
}

char *level_text_load(const char *path, Problems *problems) {
    char *text = text_file_load(path, problems);
    char *whole = text ? level_text_with_includes(path, text, problems) : NULL;
    free(text);
    return whole;
}

bool source_from_text(const char *path, const char *text, LevelSource *source, Problems *problems) {
    const size_t errors = problems->errors;
    *source = (LevelSource){.path = string_copy(path),
                            .text = level_text_with_includes(path, text, problems)};
    for (size_t i = 0; problems->errors == errors && i < DATA_FILE_COUNT; i++) {
        source->tuning[i] = text_file_load(path_data(DATA_FILES[i]).text, problems);
    }
    if (problems->errors > errors) {
        source_free(source);
    }
    return problems->errors == errors;
}

bool source_load(const char *path, LevelSource *source, Problems *problems) {
    *source = (LevelSource){0};
    char *text = text_file_load(path, problems);
    const bool loaded = text && source_from_text(path, text, source, problems);
    free(text);
    return loaded;
}

Level *level_from_text(const char *path, const char *text, Problems *problems) {
    LevelSource source;
    Level *level =
        source_from_text(path, text, &source, problems) ? source_read(&source, problems) : NULL;
    source_free(&source);
    return level;
}

Level *level_load(const char *path, Problems *problems) {
    char *text = text_file_load(path, problems);
    Level *level = text ? level_from_text(path, text, problems) : NULL;
    free(text);
    return level;
}

char *heist_recipe(Problems *problems) {
    return level_text_load(path_data(RECIPE_FILE).text, problems);
}

char *heist_text(HeistId id, Problems *problems) {
    char *recipe = heist_recipe(problems);
    char *text =
        recipe ? recipe_write_level(path_data(RECIPE_FILE).text, recipe, id.seed, id.heat, problems)
               : NULL;
    free(recipe);
    return text;
}
