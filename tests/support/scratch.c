#include "support/scratch.h"

#include "core/memory.h"
#include "platform/draw/sprite.h"
#include "platform/os/files.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

enum {
    READ_LIMIT = 1 << 30
};

// One folder holds every test's, because a test that fails never reaches its own clean-up.
static Path run_folder;
static Path test_folder;

static struct {
    char **items;
    size_t count, capacity;
} texts;

void scratch_begin_run(void) {
    OsError error;
    run_folder = path_real(folder_make_temporary(&error).text);
    if (!run_folder.text[0]) {
        fprintf(stderr, "cannot make a folder for the tests' files: %s\n", error.text);
        exit(EXIT_FAILURE);
    }
}

void scratch_end_run(void) {
    char keep[16];
    if (os_get_variable("WAYLAY_KEEP_SCRATCH", keep, sizeof keep)) {
        printf("The tests' files are in %s\n", run_folder.text);
    } else {
        folder_remove_all(run_folder.text, NULL);
    }
}

void scratch_begin(void) {
    const Path name = path_format("test-%u", (unsigned)os_process_id());
    test_folder = file_unused_name(path_join(run_folder.text, name.text).text);
    ck_assert(folder_make(test_folder.text, NULL));
    os_set_variable("WAYLAY_HOME", scratch_path("home").text);
    os_set_variable("WAYLAY_DATA", NULL);
    // On Windows all tests share one process, and an earlier one may have had no sprites.
    sprite_reload_custom();
}

void scratch_end(void) {
    while (texts.count > 0) {
        free(texts.items[--texts.count]);
    }
}

Path scratch_path(const char *name) {
    return path_join(test_folder.text, name);
}

Path scratch_write_bytes(const char *name, const void *bytes, size_t size) {
    const Path path = scratch_path(name);
    OsError error = {0};
    const bool ok = folder_make(path_dirname(path.text).text, &error) &&
                    file_write(path.text, bytes, size, &error);
    ck_assert_msg(ok, "cannot write %s: %s", path.text, error.text);
    return path;
}

Path scratch_write(const char *name, const char *text) {
    return scratch_write_bytes(name, text, strlen(text));
}

const char *scratch_read(const char *path, size_t *size) {
    Buffer data;
    OsError error = {0};
    const bool ok = file_read(path, READ_LIMIT, &data, &error);
    ck_assert_msg(ok, "cannot read %s: %s", path, error.text);
    ARRAY_PUSH(texts.items, texts.count, texts.capacity, data.bytes);
    if (size) {
        *size = data.size;
    }
    return data.bytes;
}
