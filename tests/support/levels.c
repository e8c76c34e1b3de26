#include "support/levels.h"

#include "support/scratch.h"
#include "support/test.h"

static Span file_bytes(const char *path) {
    Span bytes;
    bytes.start = scratch_read(path, &bytes.length);
    return bytes;
}

const Source *test_data(void) {
    static char texts[DATA_FILE_COUNT][64 * 1024];
    static Source data[DATA_FILE_COUNT];
    for (size_t i = 0; i < DATA_FILE_COUNT; i++) {
        if (!data[i].file) {
            ck_assert(span_copy(file_bytes(path_join("data", DATA_FILES[i]).text), texts[i],
                                sizeof texts[i]));
            data[i] = (Source){DATA_FILES[i], span_of(texts[i])};
        }
    }
    return data;
}

bool test_level_try(Level *level, Span bytes, Problems *problems) {
    return level_read(level, (Source){"test.wave", bytes}, test_data(), DATA_FILE_COUNT, problems);
}

static Level read_or_fail(Source source) {
    Level level;
    Problems problems = {0};
    if (!level_read(&level, source, test_data(), DATA_FILE_COUNT, &problems)) {
        Buffer messages = {0};
        problems_format(&problems, &messages);
        ck_abort_msg("%.2000s", buffer_text(&messages));
    }
    problems_free(&problems);
    return level;
}

Level test_level(const char *text) {
    return read_or_fail((Source){"test.wave", span_of(text)});
}

Level test_level_file(const char *path) {
    return read_or_fail((Source){path, file_bytes(path)});
}
