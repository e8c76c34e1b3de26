// Runs, heard from outside.
#include "audio/audio.h"
#include "audio/game/hear.h"
#include "audio/meter.h"
#include "audio/music/music_player.h"
#include "core/memory.h"
#include "platform/os/files.h"
#include "support/levels.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#define FIELD "size 40 22\nplayer 640,600\ngoal none\n"

static Level level;
static Sim *sim;
static Audio *audio;
static Problems problems;
static int16_t out[AUDIO_RATE * 2];

static void finish(void) {
    audio_close(audio);
    sim_free(sim);
    level_free(&level);
    problems_free(&problems);
}

static void start(const char *text) {
    const RunOptions options = run_options_default();
    level = test_level(text);
    sim = sim_create(&level, &options);
    audio = audio_open_offline();
    audio_set_level(audio, &level, scratch_path("level").text, &problems);
}

static Levels second_play(Controls controls) {
    const StepInput input = {.controls = {controls}};
    for (size_t tick = 0; tick < TICKS_PER_SECOND; tick++) {
        sim_step(sim, &input);
        audio_tick(audio, sim);
        audio_render(audio, out + tick * AUDIO_FRAMES_PER_TICK * 2, AUDIO_FRAMES_PER_TICK);
    }
    return meter_levels(out, AUDIO_RATE);
}

static Levels second_render(void) {
    audio_render(audio, out, AUDIO_RATE);
    return meter_levels(out, AUDIO_RATE);
}

static const Cue *cue_find(const Cues *cues, const char *name) {
    for (size_t i = 0; i < cues->count; i++) {
        if (strcmp(cues->items[i].name, name) == 0) {
            return &cues->items[i];
        }
    }
    return NULL;
}

static Cues cues_of(Event event) {
    Sim with_event = *sim;
    with_event.events = &event;
    with_event.event_count = 1;
    Cues cues = cues_start(sim);
    hear_events(&with_event, &cues);
    return cues;
}

static void tone_copy(const char *name) {
    size_t size = 0;
    const char *bytes = scratch_read("tests/audio/tone.ogg", &size);
    scratch_write_bytes(name, bytes, size);
}

TEST(every_event_but_three_has_a_sound) {
    start(FIELD);
    second_play((Controls){0});
    for (int type = 0; type < EVENT_TYPE_COUNT; type++) {
        const Event event = {.type = (EventType)type,
                             .subject = 2,
                             .amount = MODE_PRIMING,
                             .team = type == EVENT_DESPAWN ? TEAM_ENEMY : TEAM_PLAYER,
                             .other = type == EVENT_IMPACT ? 0 : 99,
                             .at = {600, 300}};
        const bool silent = type == EVENT_WAYPOINT || type == EVENT_DESPAWN || type == EVENT_RESULT;
        ck_assert_msg(cues_of(event).count == (silent ? 0 : 1), "event %d", type);
    }
    finish();
}
END_TEST

TEST(sounds_are_panned_and_fade_beyond_the_screen) {
    start("size 200 22\nplayer 3000,300\ngoal none");
    const Cues left = cues_of((Event){.type = EVENT_DASH, .at = {2400, 300}});
    const Cues right = cues_of((Event){.type = EVENT_DASH, .at = {3990, 300}});
    ck_assert_float_lt(left.items[0].params.pan, -0.6f);
    ck_assert_float_eq(left.items[0].params.gain, 1);
    ck_assert_float_gt(right.items[0].params.pan, 0.6f);
    ck_assert_float_eq_tol(right.items[0].params.gain, 0.25f, 0.01f);
    ck_assert_uint_eq(cues_of((Event){.type = EVENT_DASH, .at = {6000, 300}}).count, 0);
    ck_assert_uint_eq(cues_of((Event){.type = EVENT_ESCAPE, .at = {6000, 300}}).count, 1);
    finish();
}
END_TEST

TEST(the_chain_climbs) {
    start(FIELD);
    float pitch = -1;
    for (int32_t factor = 2; factor <= 10; factor++) {
        const Cues cues = cues_of((Event){.type = EVENT_SCORE, .subject = factor});
        ck_assert_float_gt(cue_find(&cues, "chain")->params.pitch, pitch);
        pitch = cues.items[0].params.pitch;
    }
    sim->world.kills++;
    const Cues beyond = cues_of((Event){.type = EVENT_SCORE, .subject = 10});
    ck_assert_float_ne(beyond.items[0].params.pitch, pitch);
    finish();
}
END_TEST

static Cues changes_of(SoundHistory *history, Event *event) {
    Sim with_event = *sim;
    with_event.events = event;
    with_event.event_count = event != NULL;
    Cues cues = cues_start(sim);
    hear_changes(&with_event, history, &cues);
    return cues;
}

// Returns the pitch of its last step.
static float fanfare_height(int32_t count) {
    SoundHistory history = {0};
    Event waylaid = {EVENT_WAYLAID, .amount = count};
    float pitch = -1;
    int chords = 0;
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
        const Cues cues = changes_of(&history, tick == 0 ? &waylaid : NULL);
        const Cue *step = cue_find(&cues, "waylay_step");
        if (step) {
            ck_assert_float_gt(step->params.pitch, pitch);
            pitch = step->params.pitch;
        }
        chords += cue_find(&cues, "waylay_top") != NULL;
    }
    ck_assert_int_eq(chords, 1);
    return pitch;
}

TEST(a_longer_convoy_climbs_higher) {
    start(FIELD);
    ck_assert_float_gt(fanfare_height(50), fanfare_height(10) + 12);
    finish();
}
END_TEST

TEST(crates_in_a_row_chime_upwards_and_a_pause_starts_again) {
    static const struct {
        Ticks wait;
        float pitch;
    } crates[] = {{0, 0}, {4, 3}, {4, 5}, {30, 7}, {120, 0}};
    start(FIELD);
    SoundHistory history = {0};
    Event crate = {EVENT_PICKUP, .subject = level_find_item(&level, "cargo"), .at = {600, 300}};
    for (size_t i = 0; i < COUNT_OF(crates); i++) {
        for (Ticks tick = 0; tick < crates[i].wait; tick++) {
            changes_of(&history, NULL);
        }
        const Cues cues = changes_of(&history, &crate);
        ck_assert_float_eq(cue_find(&cues, "cargo")->params.pitch, crates[i].pitch);
    }
    finish();
}
END_TEST

TEST(a_priming_turret_whines_ever_higher) {
    start(FIELD "turret tile=10,18 facing=0");
    const StepInput idle = {0};
    float pitch = 0;
    for (int tick = 1; tick <= 80; tick++) {
        sim_step(sim, &idle);
        Cues cues = cues_start(sim);
        hear_lasting(sim, &cues);
        if (tick % 20 != 0) {
            continue;
        }
        ck_assert_ptr_nonnull(cue_find(&cues, "engine"));
        ck_assert_float_gt(cue_find(&cues, "priming")->params.pitch, pitch + 3);
        pitch = cue_find(&cues, "priming")->params.pitch;
    }
    finish();
}
END_TEST

TEST_LOOP(the_alarm_sounds_from_three_tenths_of_the_hull, 2) {
    start(FIELD "set player.health 100\n");
    sim->actors[0].health = 30 + _i;
    Cues cues = cues_start(sim);
    hear_lasting(sim, &cues);
    ck_assert_int_eq(cue_find(&cues, "low_health") != NULL, _i == 0);
    finish();
}
END_TEST

TEST(the_whine_of_a_hasty_trap_tops_out_as_it_fires) {
    start(FIELD "set player.trap turret\nset player.traps 1\nplace target at=900,600\n");
    sim_step(sim, &(StepInput){.controls = {{.buttons = BUTTON_TRAP}}});
    float pitch = 0;
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        sim_step(sim, &(StepInput){0});
        Cues cues = cues_start(sim);
        hear_lasting(sim, &cues);
        pitch = cue_find(&cues, "priming") ? cue_find(&cues, "priming")->params.pitch : pitch;
    }
    ck_assert_float_gt(pitch, 18);
    finish();
}
END_TEST

TEST_LOOP(a_wall_of_orbs_has_more_weight_than_one, 2) {
    static const char *const LEVELS[] = {FIELD "place gunner at=640,300\n",
                                         FIELD "place spinner at=640,300\n"};
    start(LEVELS[_i]);
    Cues cues = {0};
    while (!cue_find(&cues, "orb") && sim->world.tick < 10 * TICKS_PER_SECOND) {
        sim_step(sim, &(StepInput){0});
        cues = cues_start(sim);
        hear_events(sim, &cues);
    }
    ck_assert_ptr_nonnull(cue_find(&cues, "orb"));
    ck_assert_int_eq(cue_find(&cues, "volley") != NULL, _i == 1);
    finish();
}
END_TEST

static float boss_engine_gain(const char *text) {
    start(text);
    second_play((Controls){0});
    Cues cues = cues_start(sim);
    hear_lasting(sim, &cues);
    const Cue *engine = cue_find(&cues, "boss_engine");
    const float gain = engine ? engine->params.gain : 0;
    finish();
    return gain;
}

#define FLYER FIELD "path far 1200,100\nplace drone at=100,100 path=far "

TEST(a_boss_roars_when_it_charges) {
    ck_assert_float_eq(boss_engine_gain(FLYER "speed=500\n"), 0);
    const float cruising = boss_engine_gain(FLYER "speed=80 boss=on\n");
    ck_assert_float_gt(cruising, 0);
    ck_assert_float_gt(boss_engine_gain(FLYER "speed=500 boss=on\n"), 3 * cruising);
}
END_TEST

TEST(fifty_explosions_a_tick_do_not_clip) {
    start(FIELD);
    Event events[100];
    for (int32_t i = 0; i < 100; i++) {
        events[i] = (Event){.type = i % 2 ? EVENT_EXPLODE : EVENT_DEATH,
                            .subject = i % 2 ? level_find_weapon(&level, "rocket")
                                             : i / 2 % level.rules.kind_count,
                            .at = {(float)i * 12, 300}};
    }
    Sim battle = *sim;
    battle.events = events;
    battle.event_count = (int32_t)COUNT_OF(events);
    for (size_t tick = 0; tick < TICKS_PER_SECOND; tick++) {
        audio_tick(audio, &battle);
        audio_render(audio, out + tick * AUDIO_FRAMES_PER_TICK * 2, AUDIO_FRAMES_PER_TICK);
    }
    const Levels levels = meter_levels(out, AUDIO_RATE);
    ck_assert_double_le(levels.peak, -1.5);
    ck_assert_double_gt(levels.rms, -18);
    finish();
}
END_TEST

TEST(a_run_sounds_the_same_twice) {
    static int16_t first[AUDIO_RATE * 2];
    for (int round = 0; round < 2; round++) {
        memcpy(first, out, sizeof out);
        start(FIELD "place target at=800,600");
        ck_assert_double_gt(second_play((Controls){.buttons = BUTTON_FIRE}).rms, -30);
        finish();
    }
    ck_assert(memcmp(first, out, sizeof out) == 0);
}
END_TEST

static const struct {
    const char *level, *music;
} choices[] = {
    {FIELD, "harbor"},
    {FIELD "theme reactor", "reactor"},
    {FIELD "place target at=100,100 boss=on", "boss"},
    {FIELD "music title\nplace target at=100,100 boss=on", "title"},
    {FIELD "music title\npath p 9,9\nwave\nmusic ending\nspawn drone path=p end=hold", "ending"},
    {"size 40 22\nplayer 640,600\npath p 9,9\nwave\nspawn drone path=p", "victory"},
    {"size 40 22\nplayer 640,600\nescapes 0\npath p 9,9\nwave\nspawn drone path=p", "defeat"},
};

TEST_LOOP(the_run_chooses_the_music, COUNT_OF(choices)) {
    const char *fallback = NULL;
    start(choices[_i].level);
    second_play((Controls){0});
    ck_assert_str_eq(hear_music(sim, &fallback), choices[_i].music);
    finish();
}
END_TEST

TEST(a_pause_is_silent_but_for_menus) {
    start(FIELD);
    second_play((Controls){.buttons = BUTTON_FIRE});
    audio_pause(audio, true);
    for (int second = 0; second < 5; second++) {
        second_render();
    }
    ck_assert_double_lt(second_render().peak, -150);
    audio_play(audio, "menu_select");
    ck_assert_double_gt(second_render().peak, -20);
    audio_pause(audio, false);
    ck_assert_double_gt(second_render().rms, -32);
    finish();
}
END_TEST

TEST(each_volume_mutes_its_own_part) {
    start(FIELD);
    audio_set_volumes(audio, (AudioVolumes){.master = 0, .music = 1, .effects = 1});
    ck_assert_double_lt(second_play((Controls){.buttons = BUTTON_FIRE}).peak, -150);
    audio_reset(audio);
    second_render();
    audio_set_volumes(audio, (AudioVolumes){.master = 1, .music = 0, .effects = 1});
    ck_assert_double_lt(second_render().peak, -150);
    ck_assert_double_gt(second_play((Controls){.buttons = BUTTON_FIRE}).rms, -35);
    finish();
    start(FIELD "music none");
    audio_set_volumes(audio, (AudioVolumes){.master = 1, .music = 1, .effects = 0});
    ck_assert_double_lt(second_play((Controls){.buttons = BUTTON_FIRE}).peak, -150);
    finish();
}
END_TEST

TEST(a_level_brings_its_own_music_which_loops) {
    tone_copy("level/tune.ogg");
    start(FIELD "music tune.ogg");
    ck_assert_uint_eq(problems.count, 0);
    second_play((Controls){0});
    second_play((Controls){0});
    ck_assert_double_eq_tol(meter_tone(out, AUDIO_RATE / 2, 1000), -14, 1);
    audio_set_level(audio, &level, NULL, NULL);
    second_play((Controls){0});
    ck_assert_double_lt(meter_tone(out, AUDIO_RATE, 1000), -40);
    finish();
}
END_TEST

TEST(music_repeats_between_its_loop_points) {
    static int16_t samples[] = {9000, 9000, 1, 1, 2, 2, 9000, 9000};
    static MusicPlayer player = {.gain = 1};
    music_player_change(&player, (Track){.recording = {samples, 4, 1, 3}});
    Bus bus = {0};
    music_player_render(&player, 1, &bus);
    ck_assert_float_gt(bus.dry.left[0], 0.1f);
    for (int i = 1; i < BLOCK_FRAMES; i++) {
        ck_assert_float_eq(bus.dry.left[i], bus.dry.left[1] * (i % 2 ? 1 : 2));
    }
}
END_TEST

TEST_LOOP(a_level_brings_its_own_effects, 2) {
    tone_copy(_i == 0 ? "level/zap.ogg" : "level/sounds/Engine.ogg");
    start(_i == 0 ? FIELD "music none\nweapon zap sound=zap.ogg reload=5\nset player.weapon zap"
                  : FIELD "music none");
    ck_assert_uint_eq(problems.count, 0);
    second_play((Controls){.buttons = BUTTON_FIRE});
    ck_assert_double_gt(meter_tone(out, AUDIO_RATE / 2, 1000), -28);
    audio_set_level(audio, &level, NULL, NULL);
    second_render();
    ck_assert_double_lt(meter_tone(out, AUDIO_RATE, 1000), -60);
    finish();
}
END_TEST

#define BEEP "layer pitch=1000 hold=1 gain=-6\n"
#define TUNE                                                                                       \
    "instrument i pitch=1000 sustain=1 gain=-6\nphrase p x:16\nsection s C\nplay i=p\nloop s\n"

static const struct {
    const char *file, *text, *level;
} sources[] = {
    {"level/zap.sound", "sound any\n" BEEP, FIELD "weapon w sound=zap.sound\nset player.weapon w"},
    {"level/sounds/all.sound", "sound pop\nsound zap\n" BEEP,
     FIELD "weapon w sound=zap\nset player.weapon w"},
    {"level/sounds/all.sound", "sound gun\n" BEEP, FIELD},
    {"level/tune.music", TUNE, FIELD "music tune.music"},
};

TEST_LOOP(a_level_brings_sources_in_the_games_own_formats, COUNT_OF(sources)) {
    scratch_write(sources[_i].file, sources[_i].text);
    start(sources[_i].level);
    ck_assert_uint_eq(problems.count, 0);
    second_play((Controls){.buttons = BUTTON_FIRE});
    ck_assert_double_gt(meter_tone(out + AUDIO_RATE / 10, AUDIO_RATE / 20, 1000), -25);
    finish();
}
END_TEST

TEST_LOOP(a_mistake_in_a_levels_source_is_a_warning_with_its_line, COUNT_OF(sources)) {
    const Path path =
        scratch_write(sources[_i].file, path_format("\nlayr\n%s", sources[_i].text).text);
    start(sources[_i].level);
    ck_assert_uint_eq(problems.errors, 0);
    ck_assert_str_eq(path_basename(problems.items[0].file), path_basename(path.text));
    ck_assert_int_eq(problems.items[0].line, 2);
    second_play((Controls){.buttons = BUTTON_FIRE});
    ck_assert_double_lt(meter_tone(out + AUDIO_RATE / 10, AUDIO_RATE / 20, 1000), -30);
    finish();
}
END_TEST

TEST_LOOP(a_levels_effects_are_limited, 3) {
    static const char *const MESSAGES[] = {"16 layers", "512 effects", "cannot be read"};
    static const char *const LINES[] = {"layer #", "sound s", "# and a comment, "};
    Buffer text = {0};
    buffer_append_text(&text, "sound first\n");
    for (int i = 0; i < (_i == 2 ? 20000 : 600); i++) {
        buffer_append_text(&text, path_format("%s%d\n", LINES[_i], i).text);
    }
    scratch_write("level/sounds/many.sound", buffer_text(&text));
    buffer_free(&text);
    start(FIELD);
    ck_assert_ptr_nonnull(strstr(problems.items[0].message, MESSAGES[_i]));
    finish();
}
END_TEST

static const struct {
    const char *level, *message;
} unusable[] = {
    {FIELD "music missing.ogg", "not a file in the level's folder"},
    {FIELD "music text.wav", "neither WAV nor Ogg Vorbis"},
    {FIELD "music cut.ogg", "damaged"},
    {FIELD "music polka", "not music that the game has"},
    {FIELD "weapon zap sound=canon", "did you mean 'cannon'?"},
};

TEST_LOOP(an_unusable_file_warns_and_the_theme_plays, COUNT_OF(unusable)) {
    scratch_write("level/text.wav", "This is a text file, and long enough to hold a header.");
    scratch_write_bytes("level/cut.ogg", scratch_read("tests/audio/tone.ogg", NULL), 300);
    start(unusable[_i].level);
    ck_assert_uint_eq(problems.warnings, 1);
    ck_assert_msg(strstr(problems.items[0].message, unusable[_i].message), "%s",
                  problems.items[0].message);
    ck_assert_double_gt(second_play((Controls){0}).rms, -32);
    finish();
}
END_TEST

TEST(a_file_outside_the_folder_is_not_read) {
    tone_copy("tune.ogg");
    tone_copy("level/other.ogg");
    start(FIELD "music ab/tune.ogg");
    // The reader may refuse such a name first; this guard must hold without it.
    memcpy(level.texts + level.music, "..", 2);
    problems_free(&problems);
    audio_set_level(audio, &level, scratch_path("level").text, &problems);
    ck_assert_uint_eq(problems.warnings, 1);
    second_play((Controls){0});
    ck_assert_double_lt(meter_tone(out, AUDIO_RATE / 2, 1000), -35);
    finish();
}
END_TEST

TEST(no_sound_device_is_a_silent_game) {
    start(FIELD);
    audio_close(audio);
    os_set_variable("SDL_AUDIODRIVER", "no-such-driver");
    audio = audio_open();
    ck_assert_ptr_null(audio);
    audio_set_level(audio, &level, NULL, NULL);
    audio_set_volumes(audio, (AudioVolumes){1, 1, 1});
    audio_play_music(audio, "title");
    audio_play(audio, "menu_move");
    audio_pause(audio, false);
    audio_reset(audio);
    ck_assert_double_lt(second_play((Controls){.buttons = BUTTON_FIRE}).peak, -150);
    finish();
}
END_TEST

// SDL's disk driver is a device that writes what it plays to a file.
TEST(the_mix_reaches_the_device) {
    const Path capture = scratch_path("capture.raw");
    os_set_variable("SDL_AUDIODRIVER", "disk");
    os_set_variable("SDL_DISKAUDIOFILE", capture.text);
    audio = audio_open();
    ck_assert_ptr_nonnull(audio);
    audio_play_music(audio, "boss");
    const uint64_t enough = file_info(capture.text).size + AUDIO_RATE * (uint64_t)2;
    while (file_info(capture.text).size < enough) {
        os_sleep(0.02);
    }
    audio_close(audio);
    size_t size = 0;
    const void *samples = scratch_read(capture.text, &size);
    ck_assert_double_gt(meter_levels(samples, size / 4).peak, -20);
}
END_TEST
