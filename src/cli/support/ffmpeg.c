#include "cli/support/ffmpeg.h"

#include "audio/audio.h"
#include "core/memory.h"
#include "platform/os/files.h"
#include "platform/process/interrupt.h"
#include "platform/process/process.h"

#include <stdlib.h>

enum {
    LONGEST_LOG = 1024 * 1024,
    MAX_ARGUMENTS = 80,
};

// This is one of ffmpeg's encoders. In its settings, RATE stands for a bit rate that suits the
// picture.
typedef struct {
    const char *name;
    const char *settings[11];
} Codec;

static const char RATE[] = "RATE";
static const Codec X264 = {"libx264", {"-preset", "veryfast", "-crf", "20"}};
static const Codec OPENH264 = {"libopenh264", {"-b:v", RATE}};
static const Codec VP9 = {
    "libvpx-vp9",
    {"-deadline", "realtime", "-cpu-used", "8", "-row-mt", "1", "-crf", "24", "-b:v", "0"}};
static const Codec VP8 = {"libvpx", {"-deadline", "realtime", "-cpu-used", "8", "-b:v", RATE}};
static const Codec AAC = {"aac", {NULL}};
static const Codec OPUS = {"libopus", {NULL}};
static const Codec VORBIS = {"libvorbis", {NULL}};

// Builds of ffmpeg differ in their encoders, so each list runs from the best choice to the last.
typedef struct {
    const char *extension;
    const Codec *picture[4], *sound[3];
} Container;

static const Container CONTAINERS[] = {
    {".mp4", {&X264, &OPENH264, &VP9}, {&AAC}},
    {".mkv", {&X264, &OPENH264, &VP9}, {&AAC}},
    {".mov", {&X264, &OPENH264}, {&AAC}},
    {".webm", {&VP9, &VP8}, {&OPUS, &VORBIS}},
};

struct Encoder {
    VideoFormat format;
    const Codec *picture_codec, *sound_codec; // They are NULL if the choice is left to ffmpeg.
    Path scratch, sound_path, log_path;
    Path partial;    // It lies beside the video, and is renamed to it when whole.
    FILE *sound;     // It is open until the first frame.
    Process *ffmpeg; // It runs from then on.
    OsError error;
    bool failed;
};

// Returns ffmpeg's exit code, or -1 if it did not start.
static int run_quietly(Encoder *encoder, const char *const *arguments) {
    const ProcessOptions options = {.arguments = arguments,
                                    .output_path = encoder->log_path.text,
                                    .errors_path = encoder->log_path.text};
    Process *process = process_start(&options, &encoder->error);
    return process ? process_wait(process) : -1;
}

// Each is tried on a moment of nothing, because ffmpeg also lists encoders that cannot start, such
// as Fedora's placeholder for OpenH264.
static const Codec *codec_choose(Encoder *encoder, const Codec *const *choices, bool picture,
                                 Problems *problems) {
    Buffer names = {0};
    for (; *choices; choices++) {
        const char *const arguments[] = {
            "ffmpeg", "-nostdin", "-f", "lavfi",          "-i", picture ? "nullsrc" : "anullsrc",
            "-t",     "0.04",     "-c", (*choices)->name, "-f", "null",
            "-",      NULL};
        if (run_quietly(encoder, arguments) == 0) {
            break;
        }
        buffer_printf(&names, "%s%s", names.size > 0 ? " or " : "", (*choices)->name);
    }
    if (!*choices) {
        problems_fail(
            problems, encoder->format.path,
            "this kind of video needs the encoder %s, and your ffmpeg has none that works: "
            "install a full build of it (ffmpeg.org)",
            buffer_text(&names));
    }
    buffer_free(&names);
    return *choices;
}

static bool codecs_choose(Encoder *encoder, Problems *problems) {
    const char *path = encoder->format.path;
    if (run_quietly(encoder, (const char *const[]){"ffmpeg", "-version", NULL}) < 0) {
        const bool missing = encoder->error.fault == OS_MISSING;
        problems_fail(
            problems, path,
            "a video needs the program ffmpeg, which %s%s: install it (ffmpeg.org) in a "
            "folder on the PATH",
            missing ? "is missing" : "did not start: ", missing ? "" : encoder->error.text);
        return false;
    }
    for (const Container *kind = CONTAINERS; kind < CONTAINERS + COUNT_OF(CONTAINERS); kind++) {
        if (path_has_extension(path, kind->extension)) {
            encoder->picture_codec = codec_choose(encoder, kind->picture, true, problems);
            if (encoder->picture_codec == &VP9 && kind->picture[0] != &VP9) {
                problems_warn_file(
                    problems, path,
                    "your ffmpeg cannot write H.264, so this is VP9: browsers and video "
                    "sites play it, but some video editors do not");
            }
            encoder->sound_codec = codec_choose(encoder, kind->sound, false, problems);
            return encoder->picture_codec && encoder->sound_codec;
        }
    }
    return true;
}

static void encoder_free(Encoder *encoder) {
    file_stream_close(encoder->sound, NULL);
    file_remove(encoder->partial.text, NULL);
    folder_remove_all(encoder->scratch.text, NULL);
    free(encoder);
    interrupt_resume();
}

static bool partial_create(Encoder *encoder) {
    const char *path = encoder->format.path;
    const Path name = path_format("part-%u-%s", (unsigned)os_process_id(), path_basename(path));
    const Path partial = path_join(path_dirname(path).text, name.text);
    FILE *stream = file_stream_create(partial.text, &encoder->error);
    if (stream) {
        encoder->partial = partial;
    }
    return stream && file_stream_close(stream, &encoder->error);
}

Encoder *encoder_open(VideoFormat format, Problems *problems) {
    interrupt_defer();
    Encoder *encoder = memory_zeroed(1, sizeof *encoder);
    encoder->format = format;
    encoder->scratch = folder_make_temporary(&encoder->error);
    encoder->sound_path = path_join(encoder->scratch.text, "sound.raw");
    encoder->log_path = path_join(encoder->scratch.text, "ffmpeg.log");
    if (*encoder->scratch.text && partial_create(encoder)) {
        encoder->sound = file_stream_create(encoder->sound_path.text, &encoder->error);
    }
    if (!encoder->sound) {
        problems_fail(problems, format.path, "cannot write it: %s", encoder->error.text);
    }
    if (!encoder->sound || !codecs_choose(encoder, problems)) {
        encoder_free(encoder);
        return NULL;
    }
    return encoder;
}

bool encoder_add_sound(Encoder *encoder, const int16_t *samples, size_t frames) {
    encoder->failed =
        encoder->failed ||
        !file_stream_write(encoder->sound, samples, frames * 2 * sizeof *samples, &encoder->error);
    return !encoder->failed;
}

// Returns where the next argument goes.
static const char **codec_append(const char **next, const char *option, const Codec *codec,
                                 const char *bit_rate) {
    *next++ = option;
    *next++ = codec->name;
    for (const char *const *word = codec->settings; *word; word++) {
        *next++ = *word == RATE ? bit_rate : *word;
    }
    return next;
}

static Process *start_ffmpeg(Encoder *encoder) {
    const VideoFormat *format = &encoder->format;
    const Path size = path_format("%dx%d", format->width, format->height);
    const Path frame_rate = path_format("%d", format->frames_a_second);
    const Path sound_rate = path_format("%d", AUDIO_RATE);
    // A fifth of a bit a pixel keeps sparks and small text clean.
    const Path bit_rate =
        path_format("%d", format->width * format->height / 5 * format->frames_a_second);
    // With "file:", no name can pass for an option or an address.
    const Path sound = path_format("file:%s", encoder->sound_path.text);
    const Path partial = path_format("file:%s", encoder->partial.text);
    // clang-format off
    const char *arguments[MAX_ARGUMENTS] = {
        "ffmpeg", "-loglevel", "error", "-y",
        "-f", "rawvideo", "-pixel_format", "rgb32", "-video_size", size.text,
        "-framerate", frame_rate.text, "-i", "pipe:0",
        "-f", "s16le", "-ar", sound_rate.text, "-ac", "2", "-i", sound.text,
        "-vf", "scale=out_color_matrix=bt709", "-pix_fmt", "yuv420p", "-colorspace", "bt709",
        "-color_primaries", "bt709", "-color_trc", "bt709",
        "-b:a", "192k", "-movflags", "+faststart",
    };
    // clang-format on
    const char **next = arguments;
    while (*next) {
        next++;
    }
    if (encoder->picture_codec) {
        next = codec_append(next, "-c:v", encoder->picture_codec, bit_rate.text);
        next = codec_append(next, "-c:a", encoder->sound_codec, NULL);
    } else {
        *next++ = "-b:v";
        *next++ = bit_rate.text;
    }
    *next = partial.text;
    const ProcessOptions options = {.arguments = arguments, .errors_path = encoder->log_path.text};
    return process_start(&options, &encoder->error);
}

bool encoder_add_frame(Encoder *encoder, const uint32_t *pixels) {
    if (encoder->sound) {
        encoder->failed |= !file_stream_close(encoder->sound, &encoder->error);
        encoder->sound = NULL;
        encoder->ffmpeg = encoder->failed ? NULL : start_ffmpeg(encoder);
    }
    const size_t size =
        (size_t)encoder->format.width * (size_t)encoder->format.height * sizeof *pixels;
    encoder->failed = !encoder->ffmpeg || !process_write(encoder->ffmpeg, pixels, size);
    return !encoder->failed;
}

static void report_ffmpeg(const Encoder *encoder, int status, Problems *problems) {
    Buffer log;
    Span first_line = span_of("it gave no reason");
    Span rest;
    if (file_read(encoder->log_path.text, LONGEST_LOG, &log, NULL) && log.size > 0) {
        span_split(span_of(log.bytes), '\n', &first_line, &rest);
    }
    problems_fail(problems, encoder->format.path, "ffmpeg failed with exit code %d: %.*s", status,
                  (int)first_line.length, first_line.start);
    buffer_free(&log);
}

void encoder_close(Encoder *encoder, Problems *problems) {
    if (encoder->ffmpeg && interrupt_pending()) {
        process_stop(encoder->ffmpeg, true);
    }
    const int status = encoder->ffmpeg ? process_wait(encoder->ffmpeg) : 0;
    if (interrupt_pending()) {
        problems_fail(problems, encoder->format.path, "interrupted");
    } else if (encoder->ffmpeg && (status != 0 || encoder->failed)) {
        report_ffmpeg(encoder, status, problems);
    } else if (encoder->failed ||
               !file_rename(encoder->partial.text, encoder->format.path, &encoder->error)) {
        problems_fail(problems, encoder->format.path, "cannot write it: %s", encoder->error.text);
    }
    encoder_free(encoder);
}
