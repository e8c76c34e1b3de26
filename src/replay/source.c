#include "replay/source.h"

#include "core/memory.h"

#include <stdlib.h>

Level *source_read(const LevelSource *source, Problems *problems) {
    Source data[DATA_FILE_COUNT];
    for (size_t i = 0; i < DATA_FILE_COUNT; i++) {
        data[i] = (Source){DATA_FILES[i], span_of(source->tuning[i])};
    }
    Level *level = memory_zeroed(1, sizeof *level);
    if (!level_read(level, (Source){source->path, span_of(source->text)}, data, DATA_FILE_COUNT,
                    problems)) {
        free(level);
        return NULL;
    }
    return level;
}

void level_destroy(Level *level) {
    if (level) {
        level_free(level);
        free(level);
    }
}

LevelSource source_copy(const LevelSource *source) {
    LevelSource copy = {.path = string_copy(source->path), .text = string_copy(source->text)};
    for (size_t i = 0; i < DATA_FILE_COUNT; i++) {
        copy.tuning[i] = string_copy(source->tuning[i]);
    }
    return copy;
}

void source_free(LevelSource *source) {
    free(source->path);
    free(source->text);
    for (size_t i = 0; i < DATA_FILE_COUNT; i++) {
        free(source->tuning[i]);
    }
    *source = (LevelSource){0};
}
