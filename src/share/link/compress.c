#include "share/link/compress.h"

#include "core/hash.h"
#include "core/memory.h"
#include "core/units.h"
#include "platform/os/files.h"
#include "replay/wlr/wire.h"

#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

enum {
    SHORTEST_COPY = 24, // Deflate does better with anything shorter.
    INDEX_SIZE = 1 << 19,
    WINDOW_BYTES = 1 << MAX_WBITS,
    CHECKSUM_BYTES = 2,
};

typedef struct {
    Span text, window; // The window is the end of the text.
    uint16_t checksum;
    uint32_t *index; // For each index_slot, it has a place in the text that may match.
} Dictionary;

static const char NO_DICTIONARY[] =
    "the game's file data/links/dictionary-1.gz is missing or damaged: install the game again";
static const char TOO_LARGE[] = "the link's contents pass the limit of 16 MiB";
static const char SENSELESS[] = "the link is damaged: its contents make no sense";

// The window is the text that deflate may refer back to from the start. It is empty for gzip.
static const char *bytes_inflate(Span packed, Span window, Buffer *out) {
    z_stream stream = {.next_in = (const Bytef *)packed.start, .avail_in = (uInt)packed.length};
    int result = inflateInit2(&stream, window.length ? -MAX_WBITS : MAX_WBITS + 16);
    if (result == Z_OK && window.length) {
        result = inflateSetDictionary(&stream, (const Bytef *)window.start, (uInt)window.length);
    }
    while (result == Z_OK && out->size <= LIMIT_FILE_BYTES) {
        Bytef part[1 << 14];
        stream.next_out = part;
        stream.avail_out = sizeof part;
        result = inflate(&stream, Z_NO_FLUSH);
        buffer_append(out, part, sizeof part - stream.avail_out);
    }
    inflateEnd(&stream);
    if (out->size > LIMIT_FILE_BYTES) {
        return TOO_LARGE;
    }
    return result == Z_STREAM_END && stream.avail_in == 0 ? NULL : SENSELESS;
}

static size_t index_slot(const char *at) {
    return (size_t)(hash_bytes(HASH_START, at, SHORTEST_COPY) >> 24) % INDEX_SIZE;
}

// It is read once, and kept. It returns NULL if it cannot be read.
static const Dictionary *dictionary_get(void) {
    static Dictionary dictionary;
    if (dictionary.text.length > 0) {
        return &dictionary;
    }
    Buffer file;
    Buffer text = {0};
    const bool loaded =
        file_read(path_data("links/dictionary-1.gz").text, LIMIT_FILE_BYTES, &file, NULL) &&
        !bytes_inflate(buffer_span(&file), span_of(""), &text) && text.size >= WINDOW_BYTES;
    buffer_free(&file);
    if (!loaded) {
        buffer_free(&text);
        return NULL;
    }
    dictionary.text = buffer_span(&text);
    dictionary.window = (Span){text.bytes + text.size - WINDOW_BYTES, WINDOW_BYTES};
    dictionary.checksum = (uint16_t)crc32(0, (const Bytef *)text.bytes, (uInt)text.size);
    dictionary.index = memory_zeroed(INDEX_SIZE, sizeof *dictionary.index);
    for (size_t at = 0; at + SHORTEST_COPY <= text.size; at++) {
        dictionary.index[index_slot(text.bytes + at)] = (uint32_t)at;
    }
    return &dictionary;
}

// This writes steps, each of some bytes as they are and then some that are copied from the
// dictionary.
static void steps_write(Span contents, const Dictionary *dictionary, Buffer *out) {
    const Span text = dictionary->text;
    const char *written = contents.start, *end = span_end(contents);
    for (const char *at = written; end - at >= SHORTEST_COPY;) {
        size_t from = dictionary->index[index_slot(at)];
        size_t length = span_shared_length(span_between(at, end), span_skip(text, from));
        if (length < SHORTEST_COPY) {
            at++;
            continue;
        }
        for (; at > written && from > 0 && at[-1] == text.start[from - 1]; length++) {
            at--;
            from--;
        }
        wire_put_bytes(out, span_between(written, at));
        wire_put_number(out, length);
        wire_put_number(out, from);
        written = at += length;
    }
    wire_put_bytes(out, span_between(written, end));
}

static const char *steps_read(Span steps, const Dictionary *dictionary, Buffer *out) {
    Wire wire = {.rest = steps};
    while (!wire.failed && out->size <= LIMIT_FILE_BYTES) {
        const Span plain = wire_bytes(&wire);
        buffer_append(out, plain.start, plain.length);
        if (wire.rest.length == 0) {
            break;
        }
        const size_t length = (size_t)wire_number(&wire, dictionary->text.length);
        const size_t from = (size_t)wire_number(&wire, dictionary->text.length - length);
        buffer_append(out, dictionary->text.start + from, length);
    }
    return out->size > LIMIT_FILE_BYTES ? TOO_LARGE : wire.failed ? SENSELESS : NULL;
}

// This returns an empty buffer on failure.
static Buffer bytes_deflate(const Buffer *bytes, Span window, int memory_level, int strategy) {
    z_stream stream = {.next_in = (const Bytef *)bytes->bytes, .avail_in = (uInt)bytes->size};
    deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, -MAX_WBITS, memory_level, strategy);
    deflateSetDictionary(&stream, (const Bytef *)window.start, (uInt)window.length);
    Buffer packed = {.capacity = deflateBound(&stream, stream.avail_in) + 1};
    packed.bytes = memory_zeroed(packed.capacity, 1);
    stream.next_out = (Bytef *)packed.bytes;
    stream.avail_out = (uInt)packed.capacity - 1;
    packed.size = deflate(&stream, Z_FINISH) == Z_STREAM_END ? stream.total_out : 0;
    deflateEnd(&stream);
    return packed;
}

// Less memory makes shorter blocks, each with its own codes, which suits a replay's columns.
static Buffer shortest_deflate(const Buffer *bytes, Span window) {
    const size_t worth_trying = 1 << 16;
    Buffer best = bytes_deflate(bytes, window, MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY);
    for (int memory_level = 3; best.size < worth_trying && memory_level <= 6; memory_level++) {
        Buffer other = bytes_deflate(bytes, window, memory_level, Z_FILTERED);
        if (other.size > 0 && other.size < best.size) {
            buffer_free(&best);
            best = other;
        } else {
            buffer_free(&other);
        }
    }
    return best;
}

const char *link_compress(Span contents, Buffer *out) {
    const Dictionary *dictionary = dictionary_get();
    if (!dictionary) {
        return NO_DICTIONARY;
    }
    Buffer steps = {0};
    steps_write(contents, dictionary, &steps);
    const char *fault = TOO_LARGE;
    if (contents.length <= LIMIT_FILE_BYTES && steps.size <= LIMIT_FILE_BYTES) {
        Buffer packed = shortest_deflate(&steps, dictionary->window);
        wire_put_fixed(out, dictionary->checksum, CHECKSUM_BYTES);
        buffer_append(out, packed.bytes, packed.size);
        fault = packed.size > 0 ? NULL : "there is not enough memory to make the link";
        buffer_free(&packed);
    }
    buffer_free(&steps);
    return fault;
}

const char *link_decompress(Span packed, Buffer *out) {
    const Dictionary *dictionary = dictionary_get();
    if (!dictionary) {
        return NO_DICTIONARY;
    }
    Wire wire = {.rest = packed};
    if (wire_fixed(&wire, CHECKSUM_BYTES) != dictionary->checksum) {
        return "the link is from a Waylay with another dictionary: ask for it as a file";
    }
    Buffer steps = {0};
    const char *fault = bytes_inflate(wire.rest, dictionary->window, &steps);
    fault = fault ? fault : steps_read(buffer_span(&steps), dictionary, out);
    buffer_free(&steps);
    return fault;
}
