#include "platform/sound_file.h"

#include "core/memory.h"
#include "core/number.h"
#include "core/text.h"

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <SDL.h>
#include <math.h>
#include <sndfile.h>
#include <stdlib.h>
#include <string.h>
#include <vorbis/vorbisfile.h>

enum {
    FRAME_BYTES = 2 * sizeof(int16_t),
    MOST_CHANNELS = 8,
    HIGHEST_RATE = 384000,
};

// A decoder collects a file's samples a second at a time, which SDL resamples with no remainder.
typedef struct {
    int rate, channels;
    float *second;
    SDL_AudioStream *stream;
    Buffer out;
    uint64_t frames_read;
    size_t max_frames;
    double loop_start, loop_end; // They count the file's own frames. An end of 0 is its end.
} Decoder;

static bool decoder_start(Decoder *decoder, long rate, int channels) {
    if (rate < 1000 || rate > HIGHEST_RATE || channels < 1 || channels > MOST_CHANNELS) {
        return false;
    }
    decoder->rate = (int)rate;
    decoder->channels = channels;
    decoder->second = memory_zeroed((size_t)rate * (size_t)channels, sizeof(float));
    decoder->stream =
        SDL_NewAudioStream(AUDIO_F32SYS, (Uint8)channels, (int)rate, AUDIO_S16SYS, 2, SOUND_RATE);
    return decoder->stream != NULL;
}

// This converts the frames in `second`. It says if the file may have more, with room for them.
static bool decoder_convert(Decoder *decoder, int frames) {
    const int count = frames * decoder->channels;
    for (int i = 0; i < count; i++) {
        decoder->second[i] = isnan(decoder->second[i]) ? 0 : SDL_clamp(decoder->second[i], -1, 1);
    }
    SDL_AudioStreamPut(decoder->stream, decoder->second, count * (int)sizeof(float));
    if (frames < decoder->rate) {
        SDL_AudioStreamFlush(decoder->stream);
    }
    decoder->frames_read += (uint64_t)frames;
    char bytes[4096];
    for (int size; (size = SDL_AudioStreamGet(decoder->stream, bytes, sizeof bytes)) > 0;) {
        buffer_append(&decoder->out, bytes, (size_t)size);
    }
    return frames == decoder->rate && decoder->out.size / FRAME_BYTES <= decoder->max_frames;
}

static sf_count_t wav_size(void *file) {
    return SDL_RWsize(file);
}

static sf_count_t wav_seek(sf_count_t offset, int whence, void *file) {
    return SDL_RWseek(file, offset, whence);
}

static sf_count_t wav_read(void *to, sf_count_t size, void *file) {
    return (sf_count_t)SDL_RWread(file, to, 1, (size_t)size);
}

static sf_count_t wav_tell(void *file) {
    return SDL_RWtell(file);
}

static void wav_decode(SDL_RWops *source, Decoder *decoder) {
    SF_VIRTUAL_IO io = {wav_size, wav_seek, wav_read, NULL, wav_tell};
    SF_INFO info = {0};
    SNDFILE *file = sf_open_virtual(&io, SFM_READ, &info, source);
    if (!file) {
        return;
    }
    SF_INSTRUMENT marks = {0};
    if (sf_command(file, SFC_GET_INSTRUMENT, &marks, sizeof marks) && marks.loop_count > 0) {
        decoder->loop_start = marks.loops[0].start;
        decoder->loop_end = marks.loops[0].end;
    }
    // Only some builds of libsndfile read MP3 within a WAV, and a level must sound alike on all.
    const bool is_mp3 = (info.format & SF_FORMAT_SUBMASK) == 0x82;
    if (!is_mp3 && decoder_start(decoder, info.samplerate, info.channels)) {
        while (
            decoder_convert(decoder, (int)sf_readf_float(file, decoder->second, decoder->rate))) {
        }
    }
    sf_close(file);
}

static size_t ogg_read(void *to, size_t size, size_t count, void *file) {
    return SDL_RWread(file, to, size, count);
}

// This gives the frames in a tag of either spelling, which holds a count or [H:]M:S.S. No
// tag gives 0, and one that is neither gives -1.
static double ogg_tag(OggVorbis_File *file, const char *name, const char *other_name) {
    const char *tag = vorbis_comment_query(ov_comment(file, -1), name, 0);
    tag = tag ? tag : vorbis_comment_query(ov_comment(file, -1), other_name, 0);
    Span rest = span_trim(span_of(tag ? tag : "0"));
    int64_t frames = 0;
    if (!span_has(rest, '.') && number_read_whole(rest, &frames) == NUMBER_OK) {
        return (double)frames;
    }
    double seconds = 0;
    for (bool more = true; more;) {
        Span part;
        float number = 0;
        more = span_split(rest, ':', &part, &rest);
        if (number_read_float(part, &number) != NUMBER_OK) {
            return -1;
        }
        seconds = seconds * 60 + (double)number;
    }
    return seconds * (double)ov_info(file, -1)->rate;
}

// This fills `second` and returns its frames, or -1 if a chained stream changes the format.
static int ogg_read_second(OggVorbis_File *file, Decoder *decoder) {
    // Vorbis puts the centre second and the subwoofer last. These are the channels in SDL's order.
    static const char *const ORDERS[MOST_CHANNELS] = {"0",     "01",     "021",     "0123",
                                                      "02134", "021534", "0216534", "02175634"};
    const int channels = decoder->channels;
    int frames = 0;
    while (frames < decoder->rate) {
        float **planes = NULL;
        const long count = ov_read_float(file, &planes, decoder->rate - frames, NULL);
        if (count == OV_HOLE) {
            continue;
        }
        if (count <= 0) {
            break;
        }
        if (ov_info(file, -1)->channels != channels || ov_info(file, -1)->rate != decoder->rate) {
            return -1;
        }
        for (long i = 0; i < count * channels; i++) {
            decoder->second[(long)frames * channels + i] =
                planes[ORDERS[channels - 1][i % channels] - '0'][i / channels];
        }
        frames += (int)count;
    }
    return frames;
}

static void ogg_decode(SDL_RWops *source, Decoder *decoder) {
    OggVorbis_File file;
    if (ov_open_callbacks(source, &file, NULL, 0, (ov_callbacks){.read_func = ogg_read}) != 0) {
        return;
    }
    const double length = ogg_tag(&file, "LOOPLENGTH", "LOOP_LENGTH");
    decoder->loop_start = ogg_tag(&file, "LOOPSTART", "LOOP_START");
    decoder->loop_end =
        length != 0 ? decoder->loop_start + length : ogg_tag(&file, "LOOPEND", "LOOP_END");
    for (bool more = decoder_start(decoder, ov_info(&file, -1)->rate, ov_info(&file, -1)->channels);
         more;) {
        const int frames = ogg_read_second(&file, decoder);
        if (frames < 0) {
            buffer_free(&decoder->out);
        }
        more = frames >= 0 && decoder_convert(decoder, frames);
    }
    ov_clear(&file);
}

static DecodeResult recording_take(const Decoder *decoder, Recording *recording) {
    const size_t frames = decoder->out.size / FRAME_BYTES;
    *recording = (Recording){(void *)decoder->out.bytes, frames, 0, frames};
    const double scale = (double)SOUND_RATE / decoder->rate;
    const double start = round(decoder->loop_start * scale);
    const double end = decoder->loop_end == 0
                           ? (double)frames
                           : fmin(round(decoder->loop_end * scale), (double)frames);
    if (!(start >= 0 && start < end)) {
        return DECODE_BAD_LOOP;
    }
    recording->loop_start = (size_t)start;
    recording->loop_end = (size_t)end;
    return DECODE_OK;
}

DecodeResult sound_decode(const void *bytes, size_t size, size_t max_frames, Recording *recording) {
    const char *header = bytes;
    *recording = (Recording){0};
    // libsndfile reads dozens of other formats, which a stranger's level should not reach.
    const bool fits = size >= 44 && size <= INT32_MAX;
    const bool is_wav = fits && header[0] == 'R' && memcmp(header + 8, "WAVE", 4) == 0;
    const bool is_ogg =
        fits && memcmp(header, "OggS", 4) == 0 && memcmp(header + 28, "\1vorbis", 7) == 0;
    SDL_RWops *source = is_wav || is_ogg ? SDL_RWFromConstMem(bytes, (int)size) : NULL;
    if (!source) {
        return DECODE_UNKNOWN_FORMAT;
    }
    Decoder decoder = {.max_frames = max_frames};
    (is_wav ? wav_decode : ogg_decode)(source, &decoder);
    SDL_RWclose(source);
    SDL_FreeAudioStream(decoder.stream);
    free(decoder.second);
    // Resampling drops a few frames at the end, which would make a loop drift from its beat.
    while (decoder.out.size > 0 && decoder.out.size / FRAME_BYTES <
                                       decoder.frames_read * SOUND_RATE / (uint64_t)decoder.rate) {
        char last[FRAME_BYTES];
        memcpy(last, decoder.out.bytes + decoder.out.size - FRAME_BYTES, FRAME_BYTES);
        buffer_append(&decoder.out, last, FRAME_BYTES);
    }
    const size_t frames = decoder.out.size / FRAME_BYTES;
    if (frames > 0 && frames <= max_frames) {
        return recording_take(&decoder, recording);
    }
    buffer_free(&decoder.out);
    return frames > 0 ? DECODE_TOO_LONG : DECODE_DAMAGED;
}
