#include "io/library/recorder.h"

#include "replay/wlr/wlr.h"

#include <stdlib.h>

enum {
    NAME_TRIES = 8 // Another copy of the game can take a name first.
};

struct Recorder {
    Run *run;
    Library *library;
    Path path;     // It is empty until the file exists.
    FILE *stream;  // It is NULL before that, and after a failure.
    uint64_t size; // The file has this many bytes, unless another window has written it.
    WlrWriter writer;
    double clock_start; // The run's real time was 0 at this os_seconds.
    char warning[256];

    // These are as of the last write.
    double written_at;
    int32_t ticks;
    uint32_t assists;
};

Recorder *recorder_reopen(Run *run, Library *library, const char *path) {
    Recorder *recorder = memory_zeroed(1, sizeof *recorder);
    recorder->run = run;
    recorder->library = library;
    recorder->path = path_from(path);
    recorder->size = file_info(path).size;
    library->recorders++;
    recorder->clock_start = os_seconds() - (double)run->replay->milliseconds / 1000;
    return recorder;
}

Recorder *recorder_open(Run *run, Library *library, const char *place, const char *runner) {
    Replay *replay = run->replay;
    const bool is_practice =
        replay->options.first_wave > 0 || (replay->assists & ~(uint32_t)ASSISTS_FROM_OPTIONS);
    replay->began = os_unix_time();
    RunOrigin *origin = &replay->origin;
    *origin = (RunOrigin){.profile = library->profiles.ids[0], .place = label_hash(place)};
    origin->attempt = int_min(
        library_attempts(library, origin->place, &replay->options) + !is_practice, INT32_MAX - 1);
    span_copy(span_of(runner), origin->runner, sizeof origin->runner);
    return recorder_reopen(run, library, "");
}

static void close_stream(Recorder *recorder) {
    file_stream_close(recorder->stream, NULL);
    recorder->stream = NULL;
}

// This appends the finished file, or else what a growing one lacks.
static bool encode(Recorder *recorder, bool finished, Buffer *bytes, OsError *error) {
    const Replay *replay = recorder->run->replay;
    const bool fits =
        finished ? wlr_pack(replay, bytes) : wlr_append(&recorder->writer, replay, bytes);
    return fits || os_fail(error, OS_TOO_LARGE, "it has passed the limit of 16 MiB");
}

// The file holds its own name, so each name that is tried needs new bytes.
static bool create_file(Recorder *recorder, bool finished, OsError *error) {
    Replay *replay = recorder->run->replay;
    const Path wanted = path_join(replay_folder().text, replay_name_automatic(replay).text);
    bool can_try = folder_make(replay_folder().text, error);
    for (int i = 0; can_try && i < NAME_TRIES && !*recorder->path.text; i++) {
        const Path path = file_unused_name(wanted.text);
        span_copy(span_of(path_basename(path.text)), replay->origin.file,
                  sizeof replay->origin.file);
        Buffer bytes = {0};
        recorder->writer = (WlrWriter){0};
        can_try = encode(recorder, finished, &bytes, error);
        if (can_try && file_write_new(path.text, bytes.bytes, bytes.size, error)) {
            recorder->path = path;
            recorder->size = bytes.size;
        }
        buffer_free(&bytes);
    }
    return *recorder->path.text != '\0';
}

// Another window may have continued this run in the same file. A failed write leaves any size.
static bool file_is_taken(const Recorder *recorder) {
    const FileInfo info = file_info(recorder->path.text);
    return info.exists && info.size != recorder->size && !*recorder->warning;
}

// This replaces the file in one step, or makes one if it has none of its own.
static bool write_whole(Recorder *recorder, bool finished, OsError *error) {
    if (!*recorder->path.text || file_is_taken(recorder)) {
        recorder->path = path_from("");
        return create_file(recorder, finished, error);
    }
    Buffer bytes = {0};
    const bool saved = encode(recorder, finished, &bytes, error) &&
                       file_write(recorder->path.text, bytes.bytes, bytes.size, error);
    recorder->size = saved ? bytes.size : recorder->size;
    buffer_free(&bytes);
    return saved;
}

static bool write_news(Recorder *recorder, OsError *error) {
    if (!recorder->stream) {
        if (write_whole(recorder, false, error)) {
            recorder->stream = file_stream_append(recorder->path.text, error);
        }
        return recorder->stream != NULL;
    }
    Buffer bytes = {0};
    const bool written = encode(recorder, false, &bytes, error) &&
                         file_stream_write(recorder->stream, bytes.bytes, bytes.size, error) &&
                         file_stream_flush(recorder->stream, error);
    recorder->size += bytes.size;
    buffer_free(&bytes);
    return written;
}

static bool write_is_due(const Recorder *recorder, double now) {
    const Run *run = recorder->run;
    const int32_t unwritten = run_ticks(run) - recorder->ticks;
    if (!recorder->stream) {
        return run_ticks(run) > 0 && !*recorder->warning;
    }
    const bool changed = unwritten > 0 || run->replay->assists != recorder->assists;
    return unwritten >= TICKS_PER_SECOND ||
           (changed && (run_over(run) || now - recorder->written_at >= 1));
}

static double read_clock(Recorder *recorder) {
    const double now = os_seconds();
    recorder->run->replay->milliseconds = (uint64_t)((now - recorder->clock_start) * 1000);
    return now;
}

void recorder_update(Recorder *recorder) {
    const double now = read_clock(recorder);
    if (!write_is_due(recorder, now)) {
        return;
    }
    OsError error = {0};
    if (!write_news(recorder, &error)) {
        close_stream(recorder);
        snprintf(recorder->warning, sizeof recorder->warning, "This run is not being saved: %s.",
                 error.text);
    }
    recorder->written_at = now;
    recorder->ticks = run_ticks(recorder->run);
    recorder->assists = recorder->run->replay->assists;
}

const char *recorder_warning(const Recorder *recorder) {
    return recorder && *recorder->warning ? recorder->warning : NULL;
}

static Recorded finish(Recorder *recorder) {
    run_seal(recorder->run);
    // The last second is written first, in case the disk has no room for a second copy.
    recorder->written_at = os_seconds() - 2;
    recorder_update(recorder);
    OsError error = {0};
    close_stream(recorder);
    const bool packed = write_whole(recorder, true, &error);
    const bool streamed_whole = !*recorder->warning && *recorder->path.text;
    Recorded recorded = {.path = recorder->path};
    if (packed || streamed_whole) {
        library_add(recorder->library, path_basename(recorded.path.text), recorder->run->replay);
    }
    if (packed) {
        library_prune(recorder->library);
    } else if (!streamed_whole) {
        snprintf(recorded.warning, sizeof recorded.warning, "%s: %s.",
                 *recorded.path.text ? "Only the start of this run was saved"
                                     : "This run was not saved",
                 error.text);
    } else {
        snprintf(recorded.warning, sizeof recorded.warning,
                 "This run was saved, but its file could not be closed: %s.", error.text);
    }
    return recorded;
}

Recorded recorder_close(Recorder *recorder) {
    Recorded recorded = {0};
    if (!recorder) {
        return recorded;
    }
    if (run_ticks(recorder->run) > 0 || *recorder->path.text) {
        recorded = finish(recorder);
    }
    recorder->library->recorders--;
    free(recorder);
    return recorded;
}

void recorder_discard(Recorder *recorder) {
    close_stream(recorder);
    if (*recorder->path.text && file_remove(recorder->path.text, NULL)) {
        library_forget(recorder->library, path_basename(recorder->path.text));
    }
    recorder->library->recorders--;
    free(recorder);
}
