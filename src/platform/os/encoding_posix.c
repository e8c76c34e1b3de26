#include "platform/os/encoding.h"

#include "core/memory.h"

#include <iconv.h>
#include <stdlib.h>
#include <string.h>

bool encoding_to_utf8(const char *encoding, Span bytes, Buffer *out, OsError *error) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) {
        return os_fail(error, OS_MISSING, "there is no such encoding");
    }
    // iconv changes no input, but its prototype predates const.
    char *from = NULL;
    memcpy(&from, &bytes.start, sizeof from);
    size_t room = 4 * bytes.length + 16;
    char *text = memory_zeroed(room, 1), *end = text;
    // The second call hands over a last letter that was waiting for an accent.
    const bool converted = iconv(converter, &from, &bytes.length, &end, &room) == 0 &&
                           iconv(converter, NULL, NULL, &end, &room) == 0;
    buffer_append(out, text, (size_t)(end - text));
    free(text);
    iconv_close(converter);
    return converted || os_fail(error, OS_FAILED, "it has bytes that this encoding lacks");
}
