// settings.txt and progress.txt.
#include "app/desk.h"
#include "platform/os/files.h"
#include "support/runs.h"
#include "support/scratch.h"
#include "support/test.h"

#include <string.h>

static const Achievement a_win = {.difficulty = DIFFICULTY_NORMAL,
                                  .players = 1,
                                  .won = true,
                                  .ticks = 600,
                                  .score = 5000,
                                  .version = 7};

static const char *home_text(const char *name) {
    return scratch_read(path_user(name).text, NULL);
}

static Settings settings_from(const char *text, Problems *problems) {
    scratch_write("home/settings.txt", text);
    return settings_load(problems, NULL);
}

TEST(every_setting_and_binding_comes_back) {
    const Settings usual = settings_default();
    Settings changed = usual;
    for (size_t i = 0; i < SETTING_COUNT; i++) {
        const Setting *setting = &SETTINGS[i];
        int *field = setting_field(&changed, setting);
        const int count = setting->type == SETTING_SWITCH ? 2 : setting_choice_count(setting);
        *field = count > 0 ? (*field + 1) % count : setting->low + 1;
        if (setting->type == SETTING_NAME) {
            setting_set_name(&changed, setting, span_of(" #1 \"Ρέα\" = a, b's # "));
            ck_assert_str_eq(changed.runner, "#1 Ρέα = a, b's #");
        }
    }
    for (Action action = 0; action < ACTION_COUNT; action++) {
        changed.bindings.keys[action][SLOT_OTHER_KEY] = (Key)(KEY_F1 + 20 + action);
    }
    Problems problems = {0};
    ck_assert(settings_save(&changed, &usual, &problems));
    const Settings loaded = settings_load(&problems, NULL);
    ck_assert_mem_eq(&loaded, &changed, sizeof loaded);
    ck_assert_uint_eq(problems.count, 0);
    ck_assert_int_eq(strncmp(home_text("settings.txt"), "format 1\n", 9), 0);
}
END_TEST

TEST(unknown_settings_comments_and_another_copys_changes_survive) {
    Problems problems = {0};
    const Settings loaded = settings_from("# mine\nhologram on\nvolume 40\n", &problems);
    scratch_write("home/settings.txt", "# mine\nhologram on\nvolume 40\nshake off # queasy\n");
    Settings changed = loaded;
    changed.volume = 55;
    ck_assert(settings_save(&changed, &loaded, &problems));
    assert_contains(home_text("settings.txt"),
                    "format 1\n# mine\nhologram on\nvolume 55\nshake off # queasy\n");
    ck_assert_uint_eq(problems.count, 0);
}
END_TEST

TEST_LOOP(settings_read_as_people_type_them, 4) {
    static const char *const texts[] = {
        "\xef\xbb\xbfvolume 40\r\nshake off\r\nbind.fire x\r\n",
        "  VOLUME\t40%\n\nShake No\nBind.Fire X",
        "volume=40\nshake = false\nbind.fire: x\n",
        "volume\xc2\xa0\"40\" # quiet\rshake 0\rbind.fire x\r",
    };
    Problems problems = {0};
    const Settings settings = settings_from(texts[_i], &problems);
    ck_assert_uint_eq(problems.count, 0);
    ck_assert(settings.volume == 40 && !settings.shake);
    ck_assert_int_eq(settings.bindings.keys[ACTION_FIRE][SLOT_KEY], KEY_X);
}
END_TEST

TEST_LOOP(a_faulty_setting_is_named_and_keeps_its_default, 8) {
    static const char *const cases[][2] = {
        {"volume 400", "from 0 to 100"},  {"shake maybe", "on or off"},
        {"ghost mine", "off, best, par"}, {"volme 40", "'volume'"},
        {"bind.fire pad_a", "be bound"},  {"bind.fier x", "'bind.fire'"},
        {"volume;40", "'volume'"},        {"\"dead_zone\",\"30\"", "a name, a space"},
    };
    Problems problems = {0};
    const Settings settings = settings_from(path_format("\n%s\n", cases[_i][0]).text, &problems);
    const Settings usual = settings_default();
    ck_assert_mem_eq(&settings, &usual, sizeof usual);
    ck_assert_uint_eq(problems.count, 1);
    ck_assert_int_eq(problems.items[0].line, 2);
    assert_contains(problems.items[0].message, cases[_i][1]);
    problems_free(&problems);
}
END_TEST

TEST_LOOP(a_newer_or_unreadable_file_is_kept_aside_and_the_player_is_told, 6) {
    static const char binary[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01";
    static const Span contents[] = {
        {"format 2\nvolume 5\n", 18}, {"format one\n", 11}, {binary, sizeof binary}};
    const char *name = _i < 3 ? "settings.txt" : "progress.txt";
    const Span content = contents[_i % 3];
    scratch_write_bytes(path_join("home", name).text, content.start, content.length);
    desk_start();
    ck_assert(toast_shown("kept as"));
    ck_assert_int_eq(app->settings.volume, 100);
    app->settings.volume = 30;
    choose(DEVICE_KEYBOARD, "Start");
    desk_win();
    desk_close();

    size_t size = 0;
    const char *kept = scratch_read(path_user(path_format("%s.unreadable", name).text).text, &size);
    ck_assert_uint_eq(size, content.length);
    ck_assert_mem_eq(kept, content.start, size);
    assert_contains(home_text(name), _i < 3 ? "volume 30" : "campaign/one.wave normal 1 won");
}
END_TEST

TEST(a_failed_save_is_shown_and_tried_again) {
    desk_start();
    scratch_write("home/settings.txt/in the way", "");
    scratch_write("home/progress.txt/in the way", "");
    app->settings.volume = 30;
    choose(DEVICE_KEYBOARD, "Start");
    ck_assert(toast_shown("settings.txt: cannot"));
    desk_win();
    ck_assert(toast_shown("progress.txt: cannot"));

    folder_remove_all(path_user("settings.txt").text, NULL);
    folder_remove_all(path_user("progress.txt").text, NULL);
    choose(DEVICE_KEYBOARD, "Next level");
    desk_win();
    assert_contains(home_text("settings.txt"), "volume 30");
    assert_contains(home_text("progress.txt"), "one.wave");
    desk_close();
}
END_TEST

TEST(progress_keeps_odd_names_other_lines_and_another_copys_wins) {
    const char name[] = "user/Νύχτα #1/100% a=b.wave";
    scratch_write("home/progress.txt", "trophy first\nlevel a.wave nightmare 1 won 5 5\n");
    Problems problems = {0};
    Progress first = progress_load(&problems), second = {0};
    ck_assert_uint_eq(problems.warnings, 1);
    ck_assert(progress_record(&second, "b.wave", a_win, &problems));
    ck_assert(progress_record(&first, name, a_win, &problems));
    ck_assert(progress_record(&second, name,
                              (Achievement){.difficulty = DIFFICULTY_NORMAL,
                                            .players = 1,
                                            .won = true,
                                            .ticks = 700,
                                            .score = 9000,
                                            .version = 7},
                              &problems));
    assert_contains(home_text("progress.txt"),
                    "format 1\ntrophy first\nlevel a.wave nightmare 1 won 5 5\n");

    Progress loaded = progress_load(&problems);
    RunOptions options = run_options_default();
    const Achievement best = progress_best(&loaded, name, 7, &options);
    ck_assert(best.won && best.ticks == 600 && best.score == 9000);
    ck_assert(progress_won(&loaded, "b.wave"));
    ck_assert(!progress_best(&loaded, name, 8, &options).won);
    options.players = 2;
    ck_assert(!progress_best(&loaded, name, 7, &options).won);
    progress_free(&first);
    progress_free(&second);
    progress_free(&loaded);
    problems_free(&problems);
}
END_TEST

TEST(a_medal_needs_its_par_or_better) {
    const int32_t times[MEDAL_COUNT] = {600, 900, 1200}, scores[MEDAL_COUNT] = {5000, 3000, 0};
    ck_assert_int_eq(medal_for_time(times, 600), MEDAL_GOLD);
    ck_assert_int_eq(medal_for_time(times, 601), MEDAL_SILVER);
    ck_assert_int_eq(medal_for_time(times, 1201), MEDAL_COUNT);
    ck_assert_int_eq(medal_for_time(times, 0), MEDAL_COUNT);
    ck_assert_int_eq(medal_for_score(scores, 5000), MEDAL_GOLD);
    ck_assert_int_eq(medal_for_score(scores, 4999), MEDAL_SILVER);
    ck_assert_int_eq(medal_for_score(scores, 2999), MEDAL_COUNT);
}
END_TEST

TEST(medals_of_every_version_are_counted_among_thousands_of_levels) {
    enum {
        LEVELS = 3000
    };
    Buffer text = {0};
    for (int i = 0; i < LEVELS; i++) {
        buffer_printf(&text,
                      "best user/%d.wave normal 1 won 600 9 00000000000000a1 medals=3,%d\n"
                      "best user/%d.wave normal 1 won 900 9 00000000000000a2 medals=1,1\n"
                      "best user/%d.wave hard 1 won 500 9 00000000000000a2 medals=3,3\n",
                      i, i % 2 * 2, i, i);
    }
    scratch_write("home/progress.txt", text.bytes);
    Problems problems = {0};
    Progress progress = progress_load(&problems);
    ck_assert_uint_eq(problems.count, 0);
    const RunOptions options = run_options_default();
    int counts[MEDAL_COUNT + 1] = {0};
    for (int i = 0; i <= LEVELS; i++) {
        medals_count(progress_best_ever(&progress, path_format("user/%d.wave", i).text, &options),
                     counts);
    }
    const int expected[] = {LEVELS, LEVELS / 2, LEVELS / 2, 2};
    ck_assert_mem_eq(counts, expected, sizeof expected);
    progress_free(&progress);
    buffer_free(&text);
}
END_TEST
