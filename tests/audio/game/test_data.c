// The game's own sounds and music.
#include "audio/game/level_sounds.h"
#include "audio/meter.h"
#include "audio/mixer.h"
#include "content/read/level_read.h"
#include "core/memory.h"
#include "platform/os/os.h"
#include "support/levels.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#include <string.h>

static Mixer mixer;
static int16_t out[SOUND_RATE * 2 * 2];

static Bank bank_of_game(void) {
    Bank bank = {0};
    Problems problems = {0};
    const bool loaded = bank_load(&bank, "data/sounds", &problems);
    ck_assert_msg(loaded, "%s", loaded ? "" : problems.items[0].message);
    return bank;
}

static Song song_of_game(const char *name) {
    Song song;
    Problems problems = {0};
    const bool loaded = song_load(&song, music_path(name).text, &problems);
    ck_assert_msg(loaded, "%s: %s", name, loaded ? "" : problems.items[0].message);
    return song;
}

TEST(every_effect_is_audible_clear_of_the_limiter_and_ends) {
    Bank bank = bank_of_game();
    for (size_t i = 0; i < bank.count; i++) {
        const Sound *sound = &bank.sounds[i];
        memset(&mixer, 0, sizeof mixer);
        mixer.effects_gain = 1;
        effect_player_play(&mixer.run, sound, (SoundParams){.gain = 1});
        mixer_render(&mixer, out, SOUND_RATE * 3 / 2);
        const Levels levels = meter_levels(out, SOUND_RATE * 3 / 2);
        ck_assert_msg(levels.peak > (sound_lasts(sound) ? -50 : -28) && levels.peak < -2,
                      "%s peaks at %.1f", sound->name, levels.peak);
        ck_assert_msg(fabs(levels.offset) < 0.001, "%s has DC", sound->name);
        Bus bus = {0};
        for (int block = 0; effect_player_render(&mixer.run, 1, &bus); block++) {
            if ((float)block * BLOCK_SECONDS > 4) {
                ck_abort_msg("%s does not end", sound->name);
            }
        }
    }
    bank_free(&bank);
}
END_TEST

// Every string in these files names a sound or a piece.
TEST_LOOP(every_name_in_the_code_exists, 3) {
    static const char *const files[] = {"src/audio/game/hear_events.c",
                                        "src/audio/game/hear_state.c", "src/audio/audio.h"};
    Bank bank = bank_of_game();
    Span rest = span_of(scratch_read(files[_i], NULL));
    Span name;
    int names = 0;
    for (bool quoted = false; span_split(rest, '"', &name, &rest); quoted = !quoted) {
        char text[64];
        if (!quoted || span_has(name, '/')) {
            continue;
        }
        ck_assert(span_copy(name, text, sizeof text));
        ck_assert_msg(bank_find(&bank, name) || *music_path(text).text, "no sound '%s'", text);
        names++;
    }
    ck_assert_int_gt(names, 7);
    bank_free(&bank);
}
END_TEST

TEST(every_weapon_has_a_sound) {
    Bank bank = bank_of_game();
    Level level = test_level("size 10 10\nplayer 100,100\ngoal none");
    LevelSounds own = {0};
    Problems problems = {0};
    level_sounds_find(&own, &level, NULL, &bank, &problems);
    ck_assert_msg(problems.count == 0, "%s", problems.count ? problems.items[0].file : "");
    level_free(&level);
    bank_free(&bank);
}
END_TEST

static const char *const pieces[] = {"title",    "harbor",  "foundry", "reactor",
                                     "railyard", "glacier", "boss",    "ending"};

TEST_LOOP(a_piece_loops_after_a_minute_and_keeps_its_level, COUNT_OF(pieces)) {
    Song song = song_of_game(pieces[_i]);
    const int loop = song.steps - song.loop_step;
    ck_assert_float_ge((float)loop * song_step_seconds(&song), 60);
    memset(&mixer, 0, sizeof mixer);
    mixer.music_gain = 1;
    // The last of these crosses the end of the loop.
    for (int sample = 1; sample <= 6; sample++) {
        music_player_change(&mixer.music, (Track){.song = song});
        const int step = song.loop_step + loop * sample / 6 / 16 * 16 - 16;
        mixer.music.position = step;
        while (song.notes[mixer.music.next_note].step < step) {
            mixer.music.next_note++;
        }
        mixer_render(&mixer, out, SOUND_RATE);
        mixer_render(&mixer, out, (size_t)SOUND_RATE * 2);
        const Levels levels = meter_levels(out, (size_t)SOUND_RATE * 2);
        ck_assert_msg(levels.rms > -30 && levels.rms < -18, "step %d: %.1f dB", step, levels.rms);
        ck_assert_double_lt(levels.peak, -2);
        ck_assert_double_eq_tol(levels.left, levels.right, 3);
        ck_assert_double_eq_tol(levels.offset, 0, 0.001);
    }
    song_free(&song);
}
END_TEST

TEST_LOOP(a_piece_for_play_gains_three_layers_with_the_multiplier, 6) {
    static const int32_t multipliers[] = {2, 3, 8, 16};
    Song song = song_of_game(pieces[_i + 1]);
    uint32_t before = 0;
    for (size_t i = 0; i < COUNT_OF(multipliers); i++) {
        memset(&mixer, 0, sizeof mixer);
        mixer.music_gain = 1;
        mixer.music.multiplier = multipliers[i];
        music_player_change(&mixer.music, (Track){.song = song});
        mixer_render(&mixer, out, SOUND_RATE / 2);
        ck_assert_uint_gt(mixer.music.notes_played, before);
        before = mixer.music.notes_played;
    }
    song_free(&song);
}
END_TEST

TEST_LOOP(a_sting_is_short_and_plays_once, 2) {
    Song song = song_of_game(_i == 0 ? "victory" : "defeat");
    ck_assert_int_eq(song.loop_step, song.steps);
    ck_assert_float_le((float)song.steps * song_step_seconds(&song), 5);
    song_free(&song);
}
END_TEST

static Span manual_example(const char *fence) {
    const char *start = strstr(scratch_read("docs/designers/sound.md", NULL), fence);
    ck_assert_ptr_nonnull(start);
    start += strlen(fence);
    return span_between(start, strstr(start, "```"));
}

TEST(the_examples_in_the_manual_load) {
    Problems problems = {0};
    Bank bank = {0};
    Song song;
    ck_assert(bank_read(&bank, "manual", manual_example("```sound"), &problems));
    ck_assert(song_read(&song, "manual", manual_example("```music"), &problems));
    bank_free(&bank);
    song_free(&song);
}
END_TEST

TEST(no_piece_has_a_mistake) {
    Problems problems = {0};
    music_check_built_in(&problems);
    problems_print(&problems, stderr);
    ck_assert_uint_eq(problems.count, 0);
}
END_TEST

TEST(check_names_a_mistake_in_a_built_in_piece) {
    for (size_t i = 0; i < DATA_FILE_COUNT; i++) {
        scratch_write(path_join("game/data", DATA_FILES[i]).text,
                      scratch_read(path_data(DATA_FILES[i]).text, NULL));
    }
    scratch_write("game/data/music/whiteout.music", "tempo 120\ntempi 90\n");
    const Path level = scratch_write("a.wave", "size 10 10\nplayer 100,100\ngoal none\n");
    os_set_variable("WAYLAY_DATA", scratch_path("game").text);
    const RunResult result = RUN_WAYLAY("check", level.text);
    os_set_variable("WAYLAY_DATA", NULL);
    ck_assert_ptr_nonnull(strstr(result.err, "whiteout.music:2:1: unknown statement 'tempi'"));
}
END_TEST
