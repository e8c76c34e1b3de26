#include "convert/text_file.h"

#include "core/units.h"

#include <string.h>

bool text_file_decode(const char *file, Span bytes, Buffer *text, Problems *problems) {
    const char *why = NULL;
    if (bytes.length >= 4 && memcmp(bytes.start, "PK\3\4", 4) == 0) {
        why = "this is a workbook or an archive: save the sheet as CSV, or unpack it";
    } else if (bytes.length <= LIMIT_FILE_BYTES && !text_decode(bytes.start, bytes.length, text)) {
        why = "this is not text: give a Tiled map, or points as code, CSV, JSON or SVG";
    } else if (bytes.length > LIMIT_FILE_BYTES || text->size > LIMIT_FILE_BYTES) {
        why = "the text is larger than the limit of 16 MiB";
    }
    if (why) {
        problems_add(problems, SEVERITY_ERROR, file, 0, 0, "%s", why);
        buffer_free(text);
    }
    return !why;
}
