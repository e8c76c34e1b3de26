#include "platform/sound.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

// One second of 8-bit mono at 8,000 Hz.
static const char wav_header[] = "RIFF\x64\x1f\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x40\x1f\0\0"
                                 "\x40\x1f\0\0\1\0\x08\0data\x40\x1f\0\0";

TEST(a_wav_is_converted_to_the_mix_format) {
    char file[44 + 8000];
    memset(file, 0xC0, sizeof file);
    memcpy(file, wav_header, sizeof wav_header - 1);
    Recording recording;
    ck_assert_int_eq(sound_decode(file, sizeof file, SOUND_RATE - 1, &recording), DECODE_TOO_LONG);
    ck_assert_int_eq(sound_decode(file, sizeof file, SOUND_RATE, &recording), DECODE_OK);
    ck_assert_double_eq_tol((double)recording.frames, SOUND_RATE, 50);
    ck_assert_double_eq_tol(recording.samples[20000], 16384, 500);
    ck_assert_int_eq(recording.samples[20000], recording.samples[20001]);
    free(recording.samples);
}
END_TEST

TEST(an_ogg_cut_short_is_refused_or_plays_its_start) {
    size_t size = 0;
    const char *bytes = scratch_read("tests/audio/tone.ogg", &size);
    for (size_t cut = 0; cut < size; cut += size / 12) {
        Recording recording;
        const DecodeResult result = sound_decode(bytes, cut, SOUND_RATE, &recording);
        ck_assert((result == DECODE_OK) == (recording.frames > 0));
        ck_assert_uint_le(recording.frames, SOUND_RATE / 2);
        free(recording.samples);
    }
}
END_TEST
