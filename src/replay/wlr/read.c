// This reads a .wlr file's header and frames. records.c reads what the frames hold.
#include "core/memory.h"
#include "core/version.h"
#include "replay/wlr/layout.h"
#include "replay/wlr/wire.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

typedef struct {
    Wire wire;
    const char *file;
    Problems *problems;
    size_t unpacked_size;
    RecordReader records;
} WlrReader;

#define REFUSE(reader, ...)                                                                        \
    (problems_add((reader)->problems, SEVERITY_ERROR, (reader)->file, 0, 0, __VA_ARGS__), false)

bool wlr_has_signature(const void *bytes, size_t size) {
    return size >= WLR_SIGNATURE_SIZE && memcmp(bytes, WLR_SIGNATURE, WLR_SIGNATURE_SIZE) == 0;
}

// A file that ends within the signature passes, and is later found to be cut short.
static const char *signature_fault(Span bytes) {
    if (bytes.length == 0) {
        return "the file is empty, so it is no replay";
    }
    const size_t shared = bytes.length < WLR_SIGNATURE_SIZE ? bytes.length : WLR_SIGNATURE_SIZE;
    if (memcmp(bytes.start, WLR_SIGNATURE, shared) == 0) {
        return NULL;
    }
    if (span_starts_with(bytes, "\x89WLR") || span_starts_with(bytes, "\xEF\xBF\xBDWLR")) {
        return "the replay is damaged, as by being sent or saved as text: get it again as a binary "
               "file";
    }
    if (span_starts_with(bytes, "PK\x03\x04") || span_starts_with(bytes, "\x1f\x8b")) {
        return "this is an archive, not a Waylay replay: unpack it first";
    }
    return "this is not a Waylay replay: give a .wlr file that the game recorded";
}

static void read_versions(WlrReader *reader) {
    reader->records.format = (int32_t)wire_fixed(&reader->wire, 2);
    reader->records.rules_version = (int32_t)wire_fixed(&reader->wire, 2);
}

static bool check_version(WlrReader *reader, const char *what, int version, int newest) {
    return version <= newest ||
           REFUSE(
               reader,
               "the replay is from a newer Waylay: its %s version is %d, and Waylay " WAYLAY_VERSION
               " reads up to %d; update the game",
               what, version, newest);
}

static bool check_header(WlrReader *reader) {
    const int format = reader->records.format, rules = reader->records.rules_version;
    if (reader->wire.failed) {
        return REFUSE(reader, "the replay is cut short within its header: get the file again");
    }
    if (!check_version(reader, "format", format, WLR_FORMAT) ||
        !check_version(reader, "rules", rules, RULES_VERSION)) {
        return false;
    }
    return (format > 0 && rules > 0) ||
           REFUSE(reader, "the replay is damaged: its header gives a version of 0");
}

// This returns false if the frame is incomplete or fails a checksum.
static bool read_frame(WlrReader *reader) {
    Wire *wire = &reader->wire;
    const Bytef *sizes = (const Bytef *)wire->rest.start;
    const size_t packed_size = (size_t)wire_fixed(wire, 4);
    const size_t size = (size_t)wire_fixed(wire, 4);
    const uint64_t checksum = wire_fixed(wire, 4);
    if (wire->failed || checksum != crc32(0, sizes, 8)) {
        return false;
    }
    const Bytef *packed = (const Bytef *)wire_take(wire, packed_size).start;
    if (wire->failed) {
        return false;
    }
    if (size > LIMIT_FILE_BYTES - reader->unpacked_size) {
        reader->records.fault = "the replay unpacks to more than the limit of 16 MiB";
        return true;
    }
    reader->unpacked_size += size;
    char *frame = memory_zeroed(size + 1, 1);
    uLongf unpacked = (uLongf)size;
    const bool whole = uncompress((Bytef *)frame, &unpacked, packed, (uLong)packed_size) == Z_OK &&
                       unpacked == size;
    if (whole) {
        wlr_read_records(&reader->records, (Span){frame, size});
    }
    free(frame);
    return whole;
}

// A kill leaves part of a frame; a power cut can leave zeros from any byte on.
static bool is_torn_end(Wire wire) {
    size_t zeros = 0;
    while (zeros < wire.rest.length && wire.rest.start[zeros] == 0) {
        zeros++;
    }
    return wire.failed || zeros == wire.rest.length;
}

static bool read_frames(WlrReader *reader, size_t file_size, bool growing) {
    while (reader->wire.rest.length > 0 && !reader->records.fault) {
        const size_t offset = file_size - reader->wire.rest.length;
        if (!read_frame(reader)) {
            return (growing && is_torn_end(reader->wire)) ||
                   REFUSE(reader,
                          "the replay is damaged: the part from byte %zu fails its checksum; get "
                          "the file again",
                          offset);
        }
    }
    return true;
}

// Once all the records are read, this returns why they do not fit together, or NULL.
static const char *replay_fault(const Replay *replay) {
    if (!replay || replay->stage_count == 0) {
        return "the replay is cut short before the run begins";
    }
    if (replay_text_size(replay) > LIMIT_FILE_BYTES) {
        return "the replay's levels, each with the tuning, pass the limit of 16 MiB";
    }
    for (size_t i = 0; i < replay->stage_count; i++) {
        const Stage *stage = &replay->stages[i];
        if (stage->check_count != (size_t)(stage->ticks / TICKS_PER_SECOND)) {
            return "the replay is damaged: it does not have one state check for each second";
        }
    }
    return NULL;
}

static bool check_records(WlrReader *reader) {
    const char *fault =
        reader->records.fault ? reader->records.fault : replay_fault(reader->records.replay);
    return !fault || REFUSE(reader, "%s", fault);
}

Replay *wlr_decode(const void *bytes, size_t size, const char *file, Problems *problems) {
    WlrReader reader = {.wire = {.rest = {bytes, size}}, .file = file, .problems = problems};
    const char *fault = signature_fault(reader.wire.rest);
    wire_take(&reader.wire, WLR_SIGNATURE_SIZE);
    read_versions(&reader);
    const size_t finished_size = (size_t)wire_fixed(&reader.wire, 4);
    const bool growing = finished_size == 0;
    bool fine = fault ? REFUSE(&reader, "%s", fault) : check_header(&reader);
    if (fine && !growing && finished_size != size) {
        fine = REFUSE(&reader,
                      "the replay is %s: it has %zu bytes, and should have %zu; get the file again",
                      finished_size > size ? "cut short" : "damaged", size, finished_size);
    }
    if (!fine || !read_frames(&reader, size, growing) || !check_records(&reader)) {
        replay_free(reader.records.replay);
        return NULL;
    }
    reader.records.replay->interrupted = growing;
    return reader.records.replay;
}

Replay *wlr_read_bare(Span bytes, const char *file, Problems *problems) {
    WlrReader reader = {.wire = {.rest = bytes}, .file = file, .problems = problems};
    read_versions(&reader);
    if (!check_header(&reader)) {
        return NULL;
    }
    wlr_read_records(&reader.records, reader.wire.rest);
    if (!check_records(&reader)) {
        replay_free(reader.records.replay);
        return NULL;
    }
    return reader.records.replay;
}
