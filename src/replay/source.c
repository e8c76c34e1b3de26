#include "replay/source.h"

#include "core/hash.h"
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

uint64_t tuning_version(const LevelSource *source, int32_t rules_version) {
    uint64_t hash = hash_u64(HASH_START, (uint64_t)rules_version);
    for (size_t i = 0; i < DATA_FILE_COUNT; i++) {
        TextLine line = text_lines("", span_of(source->tuning[i]));
        while (text_next_line(&line)) {
            uint64_t words = 0;
            for (Span rest = line.text, word; text_next_word(&rest, &word); words++) {
                hash = hash_bytes(hash, word.start, word.length);
            }
            hash = words > 0 ? hash_u64(hash, words) : hash;
        }
    }
    return hash;
}

uint64_t course_add(uint64_t course, const LevelSource *source) {
    return hash_string(course ^ HASH_START, source->text);
}

uint64_t course_version(uint64_t course, int32_t levels, uint64_t tuning) {
    return hash_u64(hash_u64(tuning, course), (uint64_t)levels);
}

uint64_t level_version(const LevelSource *source, uint64_t tuning) {
    return course_version(course_add(0, source), 0, tuning);
}

uint64_t source_version(const LevelSource *source, int32_t rules_version) {
    return level_version(source, tuning_version(source, rules_version));
}
