#include "share/store.h"

#include <string.h>

Path path_numbered(const char *path, int number) {
    const char *extension = path_basename(path) + strlen(path_stem(path).text);
    return path_format("%.*s-%d%s", (int)(extension - path), path, number, extension);
}

bool file_holds(const char *path, Span bytes) {
    Buffer file = {0};
    const bool same = !file_is_device(path) && file_read(path, bytes.length, &file, NULL) &&
                      file.size == bytes.length && memcmp(file.bytes, bytes.start, file.size) == 0;
    buffer_free(&file);
    return same;
}

Path file_store(const char *wanted, Span bytes, OsError *error) {
    Path path = path_from(wanted);
    for (int number = 2; file_exists(path.text); number++) {
        if (file_holds(path.text, bytes)) {
            return path;
        }
        path = path_numbered(wanted, number);
    }
    const bool stored = folder_make(path_dirname(wanted).text, error) &&
                        file_write_new(path.text, bytes.start, bytes.length, error);
    return stored ? path : path_from("");
}
