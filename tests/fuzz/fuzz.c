#include "fuzz/fuzz.h"

#include "io/level_file.h"
#include "platform/os/files.h"

#include <stdlib.h>

void fuzz_fail(const char *condition, const char *file, int line) {
    fprintf(stderr, "%s:%d: false: %s\n", file, line, condition);
    abort();
}

void fuzz_require_harmless(const Buffer *text) {
    Buffer again = {0};
    for (Span rest = {buffer_text(text), text->size}; rest.length > 0;) {
        const uint32_t character = text_next_character(&rest);
        REQUIRE(character == '\n' || !character_is_control(character));
        text_append_character(&again, character);
    }
    REQUIRE(again.size == text->size);
    buffer_free(&again);
}

void fuzz_finish_problems(Problems *problems) {
    Buffer text = {0};
    problems_format(problems, &text);
    fuzz_require_harmless(&text);
    buffer_free(&text);
    problems_free(problems);
}

bool fuzz_is_crowded(const Sim *sim) {
    return sim->world.actor_count > 200 || sim->world.shot_count > 2000;
}

void fuzz_write_user_file(const char *name, const uint8_t *bytes, size_t size) {
    static Path home;
    if (!*home.text) {
        // Within WAYLAY_HOME, so that a real one loses nothing.
        Path outer;
        REQUIRE(os_get_variable("WAYLAY_HOME", outer.text, sizeof outer.text));
        home = path_format("%s/fuzz-%u", outer.text, (unsigned)os_process_id());
        os_set_variable("WAYLAY_HOME", home.text);
    }
    folder_remove_all(home.text, NULL);
    REQUIRE(folder_make(home.text, NULL));
    FILE *file = file_stream_create(path_user(name).text, NULL);
    REQUIRE(file && file_stream_write(file, bytes, size, NULL) && file_stream_close(file, NULL));
}

const Source *fuzz_data_files(void) {
    static Source data[DATA_FILE_COUNT];
    for (size_t i = 0; i < DATA_FILE_COUNT && !data[i].file; i++) {
        Problems problems = {0};
        const char *text = text_file_load(path_data(DATA_FILES[i]).text, &problems);
        REQUIRE(text);
        data[i] = (Source){DATA_FILES[i], span_of(text)};
    }
    return data;
}
