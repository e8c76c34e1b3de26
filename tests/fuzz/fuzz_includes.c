// Loads a level whose includes are files on disk. Form feeds cut the input into the level, a.txt,
// b.txt and sub/c.txt. What loads must load again from its one text, with those files gone.
#include "fuzz/fuzz.h"

#include "core/memory.h"
#include "io/level_file.h"

#include <string.h>

static const char *const FILES[] = {"a.txt", "b.txt", "sub/c.txt"};

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Span part;
    Span rest = {(const char *)bytes, size};
    bool more = span_split(rest, '\f', &part, &rest);
    fuzz_write_user_file("fuzz.wave", (const uint8_t *)part.start, part.length);
    REQUIRE(folder_make(path_user("sub").text, NULL));
    for (size_t i = 0; more && i < COUNT_OF(FILES); i++) {
        more = span_split(rest, '\f', &part, &rest);
        FILE *file = file_stream_create(path_user(FILES[i]).text, NULL);
        REQUIRE(file && file_stream_write(file, part.start, part.length, NULL) &&
                file_stream_close(file, NULL));
    }
    Problems problems = {0};
    LevelSource source;
    const Path path = path_user("fuzz.wave");
    Level *level =
        source_load(path.text, &source, &problems) ? source_read(&source, &problems) : NULL;
    REQUIRE(level || problems.errors > 0);
    if (level) {
        fuzz_write_user_file("fuzz.wave", (const uint8_t *)source.text, strlen(source.text));
        Level *again = level_load(path.text, &problems);
        REQUIRE(again && again->rules.kind_count == level->rules.kind_count &&
                again->rules.weapon_count == level->rules.weapon_count);
        level_destroy(again);
    }
    level_destroy(level);
    source_free(&source);
    fuzz_finish_problems(&problems);
    return 0;
}
