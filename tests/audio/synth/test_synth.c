// The synthesiser and the limits on effects, heard through the mixer.
#include "audio/meter.h"
#include "audio/mixer.h"
#include "core/random.h"
#include "support/test.h"

#include <string.h>

static Mixer mixer;
static Bank bank;
static int16_t out[SOUND_RATE * 2];

static const Sound *sound_from(const char *text) {
    Problems problems = {0};
    bank_free(&bank);
    ck_assert(bank_read(&bank, "test.sound", span_of(text), &problems));
    memset(&mixer, 0, sizeof mixer);
    mixer.effects_gain = 1;
    return &bank.sounds[0];
}

static Levels second_render(void) {
    mixer_render(&mixer, out, SOUND_RATE);
    return meter_levels(out, SOUND_RATE);
}

static Levels play(const char *text, SoundParams params) {
    effect_player_play(&mixer.run, sound_from(text), params);
    return second_render();
}

static double tone(double hertz) {
    return meter_tone(out, SOUND_RATE, hertz);
}

static int voices_sounding(void) {
    int count = 0;
    for (size_t i = 0; i < EFFECT_VOICES; i++) {
        count += mixer.run.voices[i].sounding;
    }
    return count;
}

TEST(a_sine_has_its_pitch_and_level) {
    play("sound a\nlayer pitch=A4 hold=2 gain=-6",
         (SoundParams){.gain = 1, .pan = -1, .pitch = 12});
    ck_assert_double_eq_tol(tone(880), -6, 0.1);
    ck_assert_double_lt(tone(885), -60);
    ck_assert_double_lt(tone(2640), -70);
    ck_assert_double_lt(meter_levels(out, SOUND_RATE).right, -150);
}
END_TEST

// The 15th overtone of 2,800 Hz folds back to 2,100 Hz. Unrounded, it is 24 dB down in a saw or a
// square, and 47 dB down in a triangle.
TEST_LOOP(overtones_do_not_fold_back, 3) {
    static const char *const sources[] = {
        "sound a\nlayer wave=saw pitch=2800 hold=2",
        "sound a\nlayer wave=square pitch=2800 hold=2",
        "sound a\nlayer wave=triangle pitch=2800 hold=2",
    };
    play(sources[_i], (SoundParams){.gain = 1});
    ck_assert_double_lt(tone(2100), tone(2800) - 65);
    ck_assert_double_gt(tone(8400), tone(2800) - 22);
}
END_TEST

TEST(filters_fall_by_twelve_decibels_an_octave) {
    const SoundParams left = {.gain = 1, .pan = -1};
    play("sound a\nlayer notes=500,2000 hold=2 filter=low cutoff=500", left);
    ck_assert_double_eq_tol(tone(500), -15, 0.2);
    ck_assert_double_eq_tol(tone(2000), -36, 0.3);
    play("sound a\nlayer notes=500,2000 hold=2 filter=high cutoff=2000", left);
    ck_assert_double_eq_tol(tone(500), -36, 0.3);
    ck_assert_double_eq_tol(tone(2000), -15, 0.2);
}
END_TEST

TEST(the_limiter_holds_any_input_under_its_ceiling) {
    Limiter limiter = {0};
    Random random = random_stream(7, 0);
    for (int round = 0; round < 20000; round++) {
        const float size = random_below(&random, 300) == 0 ? random_range(&random, 1, 60) : 0.7f;
        Block block;
        for (int i = 0; i < BLOCK_FRAMES; i++) {
            block.left[i] = random_range(&random, -size, size);
            block.right[i] = random_range(&random, -0.5f, 0.5f);
        }
        limiter_render(&limiter, &block, out);
        if (meter_levels(out, BLOCK_FRAMES).peak > -1.5) {
            ck_abort_msg("block %d passes the ceiling", round);
        }
    }
}
END_TEST

TEST(a_limited_tone_is_turned_down_and_not_distorted) {
    play("sound a\nlayer pitch=1000 hold=2 gain=12", (SoundParams){.gain = 1});
    ck_assert_double_eq_tol(tone(1000), -1.5, 0.3);
    ck_assert_double_lt(tone(3000), -60);
}
END_TEST

TEST(an_effect_keeps_its_gap_and_its_number_of_copies) {
    const Sound *sound = sound_from("sound a gap=0.05 copies=2\nlayer hold=5");
    for (int i = 0; i < 50; i++) {
        effect_player_play(&mixer.run, sound, (SoundParams){.gain = 1});
    }
    ck_assert_int_eq(voices_sounding(), 1);
    for (int i = 0; i < 5; i++) {
        effect_player_play(&mixer.run, sound, (SoundParams){.gain = 1});
        mixer_render(&mixer, out, SOUND_RATE / 10);
    }
    ck_assert_int_eq(voices_sounding(), 2);
}
END_TEST

TEST(a_lasting_sound_follows_its_pitch_and_ends_when_let_go) {
    const Sound *sound = sound_from("sound a\nlayer pitch=400 sustain=1 release=0.1");
    for (size_t tick = 0; tick < 60; tick++) {
        effect_player_hold(&mixer.run, sound,
                           (SoundParams){.gain = 1, .pitch = tick == 0 ? 0 : 12});
        mixer_render(&mixer, out + tick * 735 * 2, 735);
    }
    ck_assert_int_eq(voices_sounding(), 1);
    ck_assert_double_eq_tol(tone(800), -15, 0.2);
    second_render();
    ck_assert_int_eq(voices_sounding(), 0);
}
END_TEST

TEST(a_lasting_sound_survives_slow_ticks_and_ends_on_one_that_omits_it) {
    const Sound *sound = sound_from("sound a\nlayer sustain=1 release=0.01");
    effect_player_hold(&mixer.run, sound, (SoundParams){.gain = 1});
    mixer_render(&mixer, out, SOUND_RATE / 6);
    ck_assert_int_eq(voices_sounding(), 1);
    effect_player_release_held(&mixer.run);
    mixer_render(&mixer, out, SOUND_RATE / 50);
    ck_assert_int_eq(voices_sounding(), 0);
}
END_TEST

TEST(cutting_a_sound_does_not_click) {
    play("sound a\nlayer pitch=100 hold=5 gain=-3", (SoundParams){.gain = 1});
    effect_player_clear(&mixer.run);
    second_render();
    // The tone itself moves by at most 234 a frame.
    for (size_t i = 1; i < SOUND_RATE / 10; i++) {
        if (fabs((double)(out[2 * i] - out[2 * i - 2])) > 260) {
            ck_abort_msg("a jump at frame %zu", i);
        }
    }
    ck_assert_int_eq(voices_sounding(), 0);
}
END_TEST

TEST(the_room_rings_then_the_mixer_rests) {
    play("sound a\nlayer wave=noise decay=0.1 reverb=1 echo=1 gain=0", (SoundParams){.gain = 1});
    ck_assert_double_gt(second_render().rms, -70);
    for (int second = 0; second < 8; second++) {
        second_render();
    }
    const uint32_t clock = mixer.reverb.clock;
    ck_assert_double_lt(second_render().peak, -150);
    ck_assert_uint_eq(mixer.reverb.clock, clock);
}
END_TEST

TEST(samples_do_not_depend_on_the_size_of_requests) {
    static const char text[] = "sound a\nlayer wave=noise decay=2 reverb=0.5";
    static int16_t pieces[SOUND_RATE * 2];
    play(text, (SoundParams){.gain = 1});
    effect_player_play(&mixer.run, sound_from(text), (SoundParams){.gain = 1});
    for (size_t frame = 0; frame < SOUND_RATE; frame += 49) {
        mixer_render(&mixer, pieces + frame * 2, 49);
    }
    ck_assert(memcmp(out, pieces, sizeof out) == 0);
}
END_TEST
