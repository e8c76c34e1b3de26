// Windows has no iconv. It knows encodings by number, and UTF-16 and UTF-32 not at all.
#include "platform/os/os_windows.h"

#include "core/memory.h"
#include "platform/os/encoding.h"

#include <stdlib.h>
#include <string.h>

// This returns 0 for an unknown name.
static UINT code_page_named(const char *name) {
    // A number after the name is added to `page`.
    static const struct {
        const char *name;
        UINT page;
    } names[] = {{"windows-", 0},   {"cp", 0},         {"iso-8859-", 28590}, {"latin1", 28591},
                 {"koi8-r", 20866}, {"koi8-u", 21866}, {"shift_jis", 932},   {"gbk", 936},
                 {"euc-kr", 949},   {"big5", 950},     {"macintosh", 10000}, {"utf-8", CP_UTF8}};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const size_t length = strlen(names[i].name);
        char *end = NULL;
        if (_strnicmp(name, names[i].name, length) == 0) {
            const UINT page = names[i].page + (UINT)strtoul(name + length, &end, 10);
            return !*end && IsValidCodePage(page) ? page : 0;
        }
    }
    return 0;
}

static bool append_units(Span bytes, size_t width, bool big_endian, Buffer *out) {
    uint32_t high = 0; // This is the first half of a surrogate pair, or 0.
    for (size_t at = 0; at + width <= bytes.length; at += width) {
        uint32_t unit = 0;
        for (size_t i = 0; i < width; i++) {
            unit = unit << 8 | (unsigned char)bytes.start[at + (big_endian ? i : width - 1 - i)];
        }
        if ((high != 0) != IS_LOW_SURROGATE(unit) || unit > 0x10FFFF) {
            return false;
        }
        if (!IS_HIGH_SURROGATE(unit)) {
            text_append_character(out,
                                  high ? 0x10000 + ((high & 0x3FF) << 10 | (unit & 0x3FF)) : unit);
        }
        high = IS_HIGH_SURROGATE(unit) ? unit : 0;
    }
    return !high && bytes.length % width == 0;
}

bool encoding_to_utf8(const char *encoding, Span bytes, Buffer *out, OsError *error) {
    const UINT page = code_page_named(encoding);
    bool converted = false;
    if (_strnicmp(encoding, "UTF-16", 6) == 0 || _strnicmp(encoding, "UTF-32", 6) == 0) {
        const size_t width = encoding[4] == '1' ? 2 : 4;
        const bool marked =
            bytes.length >= width && !memcmp(bytes.start + width - 2, "\xFE\xFF", 2);
        converted = append_units(bytes, width, marked || _stricmp(encoding + 6, "BE") == 0, out);
    } else if (page) {
        wchar_t *wide = memory_zeroed(bytes.length + 1, sizeof *wide);
        const int count = MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, bytes.start,
                                              (int)bytes.length, wide, (int)bytes.length);
        converted =
            count > 0 && append_units((Span){(const char *)wide, 2 * (size_t)count}, 2, false, out);
        free(wide);
    } else {
        return os_fail(error, OS_MISSING, "there is no such encoding");
    }
    return converted || os_fail(error, OS_FAILED, "it has bytes that this encoding lacks");
}
