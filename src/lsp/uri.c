#include "lsp/uri.h"

#include "core/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static Path unescape(const char *text) {
    Buffer bytes = {0};
    for (const char *at = text; *at; at++) {
        if (*at == '%' && isxdigit((unsigned char)at[1]) && isxdigit((unsigned char)at[2])) {
            buffer_append_byte(&bytes, (unsigned char)strtol((char[]){at[1], at[2], 0}, NULL, 16));
            at += 2;
        } else {
            buffer_append_byte(&bytes, (unsigned char)*at);
        }
    }
    const Path path =
        path_from(strlen(buffer_text(&bytes)) == bytes.size ? buffer_text(&bytes) : "");
    buffer_free(&bytes);
    return path;
}

Path uri_to_path(const char *uri, bool windows) {
    if (!span_starts_with(span_of(uri), "file:/")) {
        return path_from("");
    }
    const char *rest = uri + strlen("file:");
    if (rest[1] == '/') {
        const Span host = {rest + 2, strcspn(rest + 2, "/")};
        if (host.length && !span_is(host, "localhost")) {
            return windows ? unescape(rest) : path_from("");
        }
        rest = span_end(host);
    }
    const Path path = unescape(rest);
    const bool has_drive = windows && path.text[0] && path.text[1] && path.text[2] == ':';
    return has_drive ? path_from(path.text + 1) : path;
}

char *uri_from_path(const char *path) {
    Buffer uri = {0};
    buffer_append_text(&uri, path[0] != '/' ? "file:///" : path[1] == '/' ? "file:" : "file://");
    for (const unsigned char *at = (const unsigned char *)path; *at; at++) {
        if (ascii_is_letter(*at) || ascii_is_digit(*at) || strchr("/-._~:", *at)) {
            buffer_append_byte(&uri, *at);
        } else {
            buffer_printf(&uri, "%%%02X", *at);
        }
    }
    return buffer_take(&uri);
}
