#include "io/library/entry.h"

#include "core/hash.h"
#include "core/version.h"
#include "replay/wlr/wire.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

uint64_t label_hash(const char *label) {
    return hash_string(HASH_START, label) | 1;
}

static RunTimes level_times(const Replay *replay, size_t index, uint64_t tuning) {
    const Stage *stage = &replay->stages[index];
    const LevelSource source = replay_source(replay, index);
    const RunOptions options = replay_stage_options(replay, index);
    const size_t size = stage->split_count * sizeof *stage->splits;
    return (RunTimes){.category = run_category(level_version(&source, tuning), &options),
                      .level_file = label_hash(source.path),
                      .outcome = {RESULT_WON, stage->ticks, stage->score, 1},
                      .stage = (int32_t)index,
                      .splits = size > 0 ? memory_copy(stage->splits, size) : NULL,
                      .split_count = (uint32_t)stage->split_count};
}

ReplayEntry entry_of_replay(const char *name, const Replay *replay) {
    const LevelSource first = replay_source(replay, 0);
    const uint64_t version = replay_version(replay);
    ReplayEntry entry = {.name = string_copy(name),
                         .error = string_copy(""),
                         .title = string_copy(replay_title(replay)),
                         .runner = string_copy(replay->origin.runner),
                         .began = replay->began,
                         .version = version,
                         .tuning = tuning_version(&first, replay->options.rules_version),
                         .profile = replay->origin.profile,
                         .place = replay->origin.place,
                         .attempt = replay->origin.attempt,
                         .assists = replay->assists,
                         .options = replay->options,
                         .campaign = replay->campaign != NULL,
                         .format_1 = replay->format_1,
                         .named = !replay_name_is_automatic(name, replay),
                         .whole = {.category = run_category(version, &replay->options),
                                   .level_file = replay->campaign ? 0 : label_hash(first.path),
                                   .outcome = replay_outcome(replay),
                                   .stage = NONE,
                                   .splits = split_ticks(replay),
                                   .split_count = (uint32_t)split_count(replay)}};
    size_t capacity = 0;
    int32_t start = 0;
    for (size_t i = 0; replay->campaign && i < replay->stage_count; i++) {
        if (replay->stages[i].result == RESULT_WON) {
            RunTimes times = level_times(replay, i, entry.tuning);
            times.start = start;
            ARRAY_PUSH(entry.levels, entry.level_count, capacity, times);
        }
        start += replay->stages[i].ticks;
    }
    return entry;
}

ReplayEntry entry_of_error(const char *name, const char *error, int64_t modified) {
    return (ReplayEntry){.name = string_copy(name),
                         .error = string_copy(error),
                         .title = string_copy(""),
                         .runner = string_copy(""),
                         .began = modified,
                         .named = true,
                         .whole.stage = NONE};
}

void entry_free(ReplayEntry *entry) {
    for (size_t i = 0; i <= entry->level_count; i++) {
        free(entry_times(entry, i)->splits);
    }
    free(entry->levels);
    free(entry->name);
    free(entry->error);
    free(entry->title);
    free(entry->runner);
}

// The index file is this heading, the entries, and the CRC-32 of both.
// Raise the number when an entry's fields or the hashes in them change.
static const char HEADING[] = "Waylay " WAYLAY_VERSION " replay index 3\n";

enum {
    CHECKSUM_SIZE = 4,
    MOST_INDEX_BYTES = 1 << 30,
};

// One list of fields serves both directions: it writes if there is an `out`, and else reads.
typedef struct {
    Buffer *out;
    Wire in;
} IndexCodec;

static uint64_t code_bits(IndexCodec *codec, uint64_t value, size_t size) {
    if (!codec->out) {
        return wire_fixed(&codec->in, size);
    }
    wire_put_fixed(codec->out, value, size);
    return value;
}

#define CODE(type, field) ((field) = (type)code_bits(codec, (uint64_t)(field), sizeof(type)))

static void code_text(IndexCodec *codec, char **text) {
    if (codec->out) {
        wire_put_bytes(codec->out, span_of(*text));
    } else {
        *text = wire_string(&codec->in);
    }
}

// This codes the length of an array, each of whose items takes at least a byte.
static uint32_t code_count(IndexCodec *codec, size_t count) {
    if (codec->out) {
        wire_put_number(codec->out, count);
        return (uint32_t)count;
    }
    return (uint32_t)wire_number(&codec->in, codec->in.rest.length);
}

static void code_times(IndexCodec *codec, RunTimes *times) {
    CODE(uint64_t, times->category);
    CODE(uint64_t, times->level_file);
    CODE(Result, times->outcome.result);
    CODE(int32_t, times->outcome.ticks);
    CODE(int64_t, times->outcome.score);
    CODE(int32_t, times->outcome.levels_won);
    CODE(int32_t, times->stage);
    CODE(int32_t, times->start);
    codec->in.failed |= (uint32_t)times->outcome.result > RESULT_LOST;
    times->split_count = code_count(codec, times->split_count);
    if (!codec->out) {
        times->splits = memory_zeroed(times->split_count + 1, sizeof *times->splits);
    }
    for (uint32_t i = 0; i < times->split_count; i++) {
        CODE(int32_t, times->splits[i]);
    }
}

static void code_entry(IndexCodec *codec, ReplayEntry *entry) {
    code_text(codec, &entry->name);
    code_text(codec, &entry->error);
    code_text(codec, &entry->title);
    code_text(codec, &entry->runner);
    CODE(uint64_t, entry->stamp);
    CODE(int64_t, entry->began);
    CODE(uint64_t, entry->version);
    CODE(uint64_t, entry->tuning);
    CODE(uint64_t, entry->profile);
    CODE(uint64_t, entry->place);
    CODE(int32_t, entry->attempt);
    CODE(uint32_t, entry->assists);
    CODE(uint64_t, entry->options.seed);
    CODE(Difficulty, entry->options.difficulty);
    CODE(int32_t, entry->options.players);
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        CODE(HullType, entry->options.hulls[seat]);
        codec->in.failed |= (uint32_t)entry->options.hulls[seat] >= HULL_TYPE_COUNT;
    }
    CODE(int32_t, entry->options.first_wave);
    CODE(int32_t, entry->options.rules_version);
    CODE(bool, entry->campaign);
    CODE(bool, entry->format_1);
    CODE(bool, entry->named);
    codec->in.failed |= (uint32_t)entry->options.difficulty >= DIFFICULTY_COUNT;
    code_times(codec, &entry->whole);
    entry->level_count = code_count(codec, entry->level_count);
    if (!codec->out && entry->level_count > 0) {
        entry->levels = memory_zeroed(entry->level_count, sizeof *entry->levels);
    }
    for (size_t i = 0; i < entry->level_count; i++) {
        code_times(codec, &entry->levels[i]);
    }
}

// This gives the entries' bytes, or none.
static Span checked_body(Span file) {
    const size_t heading = strlen(HEADING);
    if (file.length < heading + CHECKSUM_SIZE || !span_starts_with(file, HEADING)) {
        return span_of("");
    }
    const size_t size = file.length - CHECKSUM_SIZE;
    Wire checksum = {.rest = {file.start + size, CHECKSUM_SIZE}};
    return wire_fixed(&checksum, CHECKSUM_SIZE) == crc32(0, (const Bytef *)file.start, (uInt)size)
               ? (Span){file.start + heading, size - heading}
               : span_of("");
}

ReplayEntry *index_read(const char *path, size_t *count) {
    Buffer data;
    file_read(path, MOST_INDEX_BYTES, &data, NULL);
    IndexCodec codec = {.in.rest = checked_body(buffer_span(&data))};
    ReplayEntry *entries = NULL;
    size_t capacity = 0;
    for (*count = 0; codec.in.rest.length > 0 && !codec.in.failed;) {
        ARRAY_PUSH(entries, *count, capacity, (ReplayEntry){0});
        code_entry(&codec, &entries[*count - 1]);
    }
    while (codec.in.failed && *count > 0) {
        entry_free(&entries[--*count]);
    }
    buffer_free(&data);
    return entries;
}

void index_write(const char *path, const ReplayEntry *entries, size_t count) {
    Buffer bytes = {0};
    buffer_append_text(&bytes, HEADING);
    for (size_t i = 0; i < count; i++) {
        ReplayEntry entry = entries[i];
        if (!entry.error[0]) {
            code_entry(&(IndexCodec){.out = &bytes}, &entry);
        }
    }
    wire_put_fixed(&bytes, crc32(0, (const Bytef *)bytes.bytes, (uInt)bytes.size), CHECKSUM_SIZE);
    file_write(path, bytes.bytes, bytes.size, NULL);
    buffer_free(&bytes);
}
