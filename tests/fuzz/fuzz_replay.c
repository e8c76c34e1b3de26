// Decodes a replay, then exports, repacks, plays and seeks it. The mutator works on a file's
// unpacked records, since a change to the packed bytes only ever fails a checksum.
#include "fuzz/fuzz.h"

#include "convert/livesplit.h"
#include "core/memory.h"
#include "replay/official.h"
#include "replay/script/script.h"
#include "replay/verify.h"
#include "replay/wlr/layout.h"
#include "replay/wlr/wire.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum {
    MOST_UNPACKED = 64 * 1024,
    MOST_TICKS_PLAYED = 300,
    MOST_TICKS_EXPORTED = 20000,
};

static size_t unpack(Span file, uint8_t records[MOST_UNPACKED]) {
    Wire wire = {.rest = file};
    size_t size = 0;
    wire_take(&wire, WLR_HEADER_SIZE);
    while (!wire.failed) {
        const size_t packed_size = (size_t)wire_fixed(&wire, 4);
        wire_take(&wire, WLR_FRAME_HEADER_SIZE - 4);
        const Span packed = wire_take(&wire, packed_size);
        uLongf room = MOST_UNPACKED - size;
        if (uncompress(records + size, &room, (const Bytef *)packed.start, packed.length) != Z_OK) {
            break;
        }
        size += room;
    }
    return size;
}

// Changes one record, and keeps the lengths around it true.
static void mutate_record(Span records, unsigned seed, Buffer *out) {
    size_t count = 0;
    for (Wire wire = {.rest = records}; !wire.failed && wire.rest.length > 0; count++) {
        wire_take(&wire, 1);
        wire_bytes(&wire);
    }
    Wire wire = {.rest = records};
    for (size_t i = 0; i < count; i++) {
        static uint8_t changed[MOST_UNPACKED];
        const unsigned char type = (unsigned char)wire_fixed(&wire, 1);
        Span body = wire_bytes(&wire);
        if (i == seed % count) {
            // Texts carry their own lengths, so these two keep their size.
            const bool has_texts = type == RECORD_RUN || type == RECORD_LEVEL;
            memcpy(changed, body.start, body.length);
            const size_t most = has_texts && body.length > 0 ? body.length : MOST_UNPACKED;
            const size_t size = LLVMFuzzerMutate(changed, body.length, most);
            body = (Span){(const char *)changed, has_texts ? body.length : size};
        }
        buffer_append_byte(out, type);
        wire_put_bytes(out, body);
    }
}

static void pack(const Buffer *records, Buffer *file) {
    uLongf size = compressBound(records->size);
    Bytef *packed = memory_zeroed(size, 1);
    compress2(packed, &size, (const Bytef *)buffer_text(records), records->size, Z_BEST_SPEED);
    buffer_append(file, WLR_SIGNATURE, WLR_SIGNATURE_SIZE);
    wire_put_fixed(file, WLR_FORMAT, 2);
    wire_put_fixed(file, RULES_VERSION, 2);
    wire_put_fixed(file, WLR_HEADER_SIZE + WLR_FRAME_HEADER_SIZE + size, 4);
    wire_put_fixed(file, size, 4);
    wire_put_fixed(file, records->size, 4);
    wire_put_fixed(file, crc32(0, (const Bytef *)file->bytes + WLR_HEADER_SIZE, 8), 4);
    buffer_append(file, packed, size);
    free(packed);
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t most, unsigned seed) {
    static uint8_t records[MOST_UNPACKED];
    size_t unpacked = unpack((Span){(const char *)bytes, size}, records);
    if (unpacked == 0 || seed % 8 == 0) {
        return LLVMFuzzerMutate(bytes, size, most);
    }
    Buffer changed = {0};
    Buffer file = {0};
    if (seed % 8 == 1) {
        unpacked = LLVMFuzzerMutate(records, unpacked, MOST_UNPACKED);
        buffer_append(&changed, records, unpacked);
    } else {
        mutate_record((Span){(const char *)records, unpacked}, seed / 8, &changed);
    }
    pack(&changed, &file);
    if (file.size <= most) {
        size = file.size;
        memcpy(bytes, file.bytes, size);
    }
    buffer_free(&changed);
    buffer_free(&file);
    return size;
}

static void export(const Replay *replay, Problems *problems) {
    Buffer out = {0};
    script_write(replay, NULL, 0, &out);
    SplitsFile splits = {0};
    REQUIRE(splits_file_add(&splits, replay));
    splits_file_write(&splits, &out);
    splits_file_free(&splits);
    fuzz_require_harmless(&out);
    REQUIRE(!release_of(&(Releases){0}, replay));

    buffer_truncate(&out, 0);
    REQUIRE(wlr_pack(replay, &out));
    Replay *again = wlr_decode(out.bytes, out.size, "again.wlr", problems);
    REQUIRE(again && replay_outcome(again).ticks == replay_outcome(replay).ticks);
    replay_free(again);
    buffer_free(&out);
}

// False if it is too heavy to play again.
static bool play(const Replay *replay, Problems *problems) {
    Playback *playback = playback_open(replay, "fuzz.wlr", problems);
    bool light = playback != NULL;
    while (light && playback_step(playback)) {
        light =
            playback_tick(playback) < MOST_TICKS_PLAYED && !fuzz_is_crowded(playback_sim(playback));
    }
    if (light) {
        playback_seek(playback, playback_length(playback) / 2);
        Run *run = run_take_over(playback);
        run_step(run, &(StepInput){0});
        run_free(run);
    }
    playback_close(playback);
    return light;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Problems problems = {0};
    Replay *replay = wlr_decode(bytes, size, "fuzz.wlr", &problems);
    REQUIRE(replay || problems.errors > 0);
    if (replay && replay_outcome(replay).ticks <= MOST_TICKS_EXPORTED) {
        export(replay, &problems);
    }
    int32_t desync = NONE;
    if (replay && play(replay, &problems)) {
        REQUIRE(replay_verify(replay, "fuzz.wlr", &desync, &problems) || problems.errors > 0);
    }
    replay_free(replay);
    fuzz_finish_problems(&problems);
    return 0;
}
