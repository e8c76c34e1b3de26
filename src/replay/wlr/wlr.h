// These turn a replay into the bytes of a .wlr file, and back.
// docs/runners/replay-format.md specifies them.
#pragma once

#include "replay/replay.h"

enum {
    WLR_FORMAT = 2,
    WLR_SIGNATURE_SIZE = 8,
};

bool wlr_has_signature(const void *bytes, size_t size);

// This returns NULL, with an error about `file`, if the bytes are damaged, foreign or newer. A file
// that was still growing gives all its whole frames, and is `interrupted`.
Replay *wlr_decode(const void *bytes, size_t size, const char *file, Problems *problems);

// This appends a finished file. It fails if that would pass LIMIT_FILE_BYTES, packed or not.
bool wlr_pack(const Replay *replay, Buffer *out);

// A bare replay is the two versions of the header and then the records, with no frames. It is for
// a link, which compresses and checks them in its own way.
void wlr_write_bare(const Replay *replay, Buffer *out);
Replay *wlr_read_bare(Span bytes, const char *file, Problems *problems);

typedef struct {
    int32_t ticks;
    size_t commands, pauses, checks, splits;
} StageWritten;

// This says how much of a replay is in a growing file. Zeroed, it is at the file's start.
typedef struct {
    size_t file_size, unpacked_size;
    size_t levels, stages;
    StageWritten stage; // This is of the last stage begun.
} WlrWriter;

// This appends what the replay has gained since the last call. After a cut, start a new file. It
// fails, and leaves `out` of no use, once the file would pass LIMIT_FILE_BYTES.
bool wlr_append(WlrWriter *writer, const Replay *replay, Buffer *out);
