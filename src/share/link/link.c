#include "share/link/link.h"

#include "core/memory.h"
#include "replay/wlr/wire.h"
#include "replay/wlr/wlr.h"
#include "share/link/compress.h"

#include <string.h>

// Links store these.
enum {
    HOLDS_LEVEL = 1,
    HOLDS_REPLAY = 2,
};

const char LINK_LACKS_ASSETS[] = "a replay holds none of its level's own pictures and sounds: send "
                                 "the level's link first, or the game's own stand in";
static const char TOO_MANY_FILES[] = "the level has more files than a link's limit of 256";

const char *link_base_fault(const char *base) {
    Span scheme, rest;
    span_split(span_of(base), ':', &scheme, &rest);
    const bool whole =
        (span_is(scheme, "https") || span_is(scheme, "http") || span_is(scheme, "file")) &&
        span_starts_with(rest, "//") && rest.length > 2;
    return whole || !*base ? NULL : "write the site's whole address, starting with https://";
}

// What would end the link in a message is percent-encoded. A fragment is dropped.
static void base_write(const char *base, Buffer *out) {
    const Span address = span_trim((Span){base, strcspn(base, "#")});
    for (size_t i = 0; i < address.length; i++) {
        const unsigned char byte = (unsigned char)address.start[i];
        const bool plain = byte > ' ' && byte < 0x7f && !strchr("\"<>\\`", byte);
        buffer_printf(out, plain ? "%c" : "%%%02X", byte);
    }
    buffer_append_text(out, address.length > 0 ? "#" : "waylay:#");
}

// This frees `contents`.
static char *link_of(Buffer *contents, int32_t tick, const char *base, const char *file,
                     Problems *problems) {
    Buffer packed = {0}, link = {0};
    base_write(base, &link);
    const char *fault = link_compress(buffer_span(contents), &packed);
    if (!fault && !link_text_write(buffer_span(&packed), &link)) {
        fault = "its link would pass the limit of 1,000,000 characters";
    }
    if (tick != LINK_NO_TICK) {
        buffer_printf(&link, "&tick=%d", (int)tick);
    }
    buffer_free(contents);
    buffer_free(&packed);
    if (fault) {
        problems_fail(problems, file, "%s", fault);
        buffer_free(&link);
    }
    return fault ? NULL : buffer_take(&link);
}

char *link_for_replay(const Replay *replay, int32_t tick, const char *base, const char *file,
                      Problems *problems) {
    Buffer contents = {0};
    buffer_append_byte(&contents, HOLDS_REPLAY);
    wlr_write_bare(replay, &contents);
    return link_of(&contents, tick, base, file, problems);
}

char *link_for_level(const ZipEntries *files, const char *base, const char *file,
                     Problems *problems) {
    if (files->count > LIMIT_LINK_FILES) {
        problems_fail(problems, file, "%s", TOO_MANY_FILES);
        return NULL;
    }
    Buffer contents = {0};
    buffer_append_byte(&contents, HOLDS_LEVEL);
    for (const ZipEntry *at = files->items; at < files->items + files->count; at++) {
        wire_put_bytes(&contents, span_of(at->name));
        wire_put_bytes(&contents, buffer_span(&at->bytes));
    }
    return link_of(&contents, LINK_NO_TICK, base, file, problems);
}

static bool name_is_fit(const char *name, const ZipEntries *before) {
    const bool is_level = path_has_extension(name, ".wave") && !strchr(name, '/');
    return !zip_name_fault(name) && !zip_name_is_hidden(name) && (before->count > 0 || is_level) &&
           !zip_entries_find(before, name);
}

static const char *files_read(Wire *wire, ZipEntries *files) {
    do {
        ZipEntry entry = {.name = wire_string(wire)};
        const Span bytes = wire_bytes(wire);
        buffer_append(&entry.bytes, bytes.start, bytes.length);
        const bool fit = !wire->failed && name_is_fit(entry.name, files);
        LIST_PUSH(files, entry);
        if (!fit) {
            return "the link is damaged: it holds a file that a level cannot have";
        }
    } while (wire->rest.length > 0 && files->count < LIMIT_LINK_FILES);
    return wire->rest.length > 0 ? TOO_MANY_FILES : NULL;
}

bool link_read(Span text, LinkContents *contents, Problems *problems) {
    static const char name[] = "link";
    Buffer packed = {0}, bytes = {0};
    *contents = (LinkContents){.tick = LINK_NO_TICK};
    const char *fault = link_text_read(text, &packed, &contents->tick);
    fault = fault ? fault : link_decompress(buffer_span(&packed), &bytes);
    Wire wire = {.rest = buffer_span(&bytes)};
    const uint64_t holds = wire_fixed(&wire, 1);
    if (!fault && holds == HOLDS_REPLAY) {
        contents->replay = wlr_read_bare(wire.rest, name, problems);
    } else if (!fault) {
        fault = holds == HOLDS_LEVEL ? files_read(&wire, &contents->files)
                                     : "the link is from a newer Waylay: update the game";
    }
    if (fault) {
        problems_fail(problems, name, "%s", fault);
        link_contents_free(contents);
    }
    buffer_free(&packed);
    buffer_free(&bytes);
    return contents->replay || contents->files.count > 0;
}

void link_contents_free(LinkContents *contents) {
    replay_free(contents->replay);
    zip_entries_free(&contents->files);
    *contents = (LinkContents){.tick = LINK_NO_TICK};
}
