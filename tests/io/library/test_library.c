#include "io/library/library.h"
#include "io/replay_file.h"
#include "support/library.h"
#include "support/runs.h"
#include "support/scratch.h"
#include "support/test.h"

#include <math.h>

static Run *won_run(int32_t first, int32_t second, int32_t third, uint32_t assists) {
    Run *run = test_run("01.wave", SHORT_LEVEL, NULL);
    run->replay->assists = assists;
    test_win(run, first, second, third);
    return run;
}

static Run *reset_run(const char *level) {
    Run *run = test_run("01.wave", level, NULL);
    test_play(run, (Controls){0}, 15);
    return run;
}

static void reset_often(Library *library, const char *place) {
    for (int i = 0; i < ATTEMPTS_KEPT + 2; i++) {
        test_record(library, reset_run(SHORT_LEVEL), place);
    }
}

// Puts a run into the folder from outside the game, and frees it.
static Path copy_in(Library *library, Run *run, const char *name) {
    folder_make(replay_folder().text, NULL);
    const Path path = path_join(replay_folder().text, name);
    Problems problems = {0};
    ck_assert(replay_save(run->replay, path.text, &problems));
    run_free(run);
    library_rescan(library);
    library_scan(library, INFINITY);
    return path;
}

static Path best_file(const Library *library, uint32_t allowed) {
    Run *run = reset_run(SHORT_LEVEL);
    LibraryRun best;
    Records records = library_records(library, replay_category(run->replay), allowed, &best);
    records_free(&records);
    run_free(run);
    return best.entry ? entry_path(best.entry) : path_from("");
}

static void assert_kept(const Path *paths, size_t count) {
    for (size_t i = 0; i < count; i++) {
        ck_assert_msg(file_exists(paths[i].text), "%d: %s", (int)i, paths[i].text);
    }
}

TEST(only_the_games_own_unwon_attempts_at_that_place_are_deleted) {
    Library library = test_library();
    Run *rival = reset_run(SHORT_LEVEL);
    rival->replay->origin = (RunOrigin){99, "", label_hash("a/01"), 1, "theirs.wlr"};
    Run *segment = test_run("01.wave", SHORT_LEVEL, NULL);
    while (split_count(segment->replay) == 0) {
        test_play(segment, (Controls){.aim = 1080, .buttons = BUTTON_FIRE}, 1);
    }
    const Path dropped = test_record(&library, reset_run(SHORT_LEVEL), "a/01");
    size_t size = 0;
    const char *bytes = scratch_read(dropped.text, &size);
    const Path kept[] = {
        scratch_write_bytes("home/replays/2001-01-01_000000_01.wlr", bytes, size),
        scratch_write("home/replays/2001-01-01_000001_01.wlr", "from a newer release"),
        copy_in(&library, rival, "theirs.wlr"),
        test_record(&library, won_run(60, 60, 60, 0), "a/01"),
        test_record(&library, won_run(90, 90, 90, 0), "a/01"),
        test_record(&library, segment, "a/01"),
        test_record(&library, reset_run(SHORT_LEVEL), "another pack/01"),
        library_rename(&library, test_record(&library, reset_run(SHORT_LEVEL), "a/01").text, "Mine",
                       NULL),
    };
    reset_often(&library, "a/01");
    assert_kept(kept, sizeof kept / sizeof kept[0]);
    ck_assert_uint_eq(library.count, sizeof kept / sizeof kept[0] + ATTEMPTS_KEPT);
    StringList files;
    folder_list(replay_folder().text, &files, NULL);
    ck_assert_uint_eq(files.count, library.count);
    string_list_free(&files);
    library_close(&library);
}
END_TEST

TEST(a_faster_run_of_someone_elses_is_no_record_until_it_is_claimed) {
    Library library = test_library();
    const Path mine = test_record(&library, won_run(90, 90, 90, 0), "01");
    Run *rival = won_run(20, 20, 20, 0);
    rival->replay->origin.profile = 99;
    const Path theirs = copy_in(&library, rival, "2001-01-01_000000_01.wlr");
    reset_often(&library, "01");
    assert_kept((Path[]){mine, theirs}, 2);
    ck_assert_str_eq(best_file(&library, 0).text, mine.text);
    ck_assert(library_find(&library, path_basename(mine.text))->whole.best);
    library_set_profiles(&library, &(Profiles){{library.profiles.ids[0], 99}, 2});
    ck_assert_str_eq(best_file(&library, 0).text, theirs.text);
    ck_assert(!library_find(&library, path_basename(mine.text))->whole.best);
    library_close(&library);
}
END_TEST

TEST(a_clock_that_was_set_back_does_not_doom_the_newest_run) {
    Library library = test_library();
    for (int32_t i = 1; i <= ATTEMPTS_KEPT; i++) {
        Run *run = reset_run(SHORT_LEVEL);
        run->replay->began = os_unix_time() + 1000000;
        run->replay->origin = (RunOrigin){library.profiles.ids[0], "", label_hash("01"), i, ""};
        snprintf(run->replay->origin.file, sizeof run->replay->origin.file, "%d.wlr", (int)i);
        copy_in(&library, run, path_from(run->replay->origin.file).text);
    }
    ck_assert(file_exists(test_record(&library, reset_run(SHORT_LEVEL), "01").text));
    ck_assert(!library_find(&library, "1.wlr") && library_find(&library, "2.wlr"));
    library_close(&library);
}
END_TEST

TEST(endless_seeds_are_pruned_together_but_for_the_best_score) {
    Library library = test_library();
    Path top = {0};
    for (int seed = 0; seed < ATTEMPTS_KEPT + 5; seed++) {
        Run *run = reset_run(path_format("%s# seed %d\n", SHORT_LEVEL, seed).text);
        run->replay->stages[0].score = seed == 1 ? 900 : 100;
        const Path path = test_record(&library, run, "endless");
        top = seed == 1 ? path : top;
    }
    ck_assert_uint_eq(library.count, ATTEMPTS_KEPT + 1);
    ck_assert_int_eq(library_find(&library, path_basename(top.text))->whole.outcome.score, 900);
    library_close(&library);
}
END_TEST

TEST(runs_of_release_1_are_the_players_own_and_all_survive) {
    size_t size = 0;
    const char *bytes = scratch_read("tests/releases/1.0.0/killed.wlr", &size);
    for (int i = 0; i < ATTEMPTS_KEPT + 5; i++) {
        scratch_write_bytes(path_format("home/replays/2020-01-01_0000%02d_01.wlr", i).text, bytes,
                            size);
    }
    Library library = test_library();
    ck_assert(library.entries[0].own && library.entries[0].format_1);
    reset_often(&library, "01");
    ck_assert_uint_eq(library.count, 2 * ATTEMPTS_KEPT + 5);
    library_close(&library);
}
END_TEST

TEST(records_count_only_runs_that_compare) {
    Library library = test_library();
    const Path best = test_record(&library, won_run(60, 60, 60, 0), "01");
    const Path eased = test_record(&library, won_run(40, 40, 40, ASSIST_AUTO_FIRE), "01");
    test_record(&library, won_run(20, 20, 20, ASSIST_PRACTICE), "01");
    RunOptions easy = run_options_default();
    easy.difficulty = DIFFICULTY_EASY;
    Run *others[] = {test_run("01.wave", SHORT_LEVEL, &easy),
                     test_run("01.wave", path_format("%s# edited\n", SHORT_LEVEL).text, NULL)};
    for (size_t i = 0; i < 2; i++) {
        test_win(others[i], 20, 20, 20);
        test_record(&library, others[i], "01");
    }
    ck_assert_str_eq(best_file(&library, 0).text, best.text);
    ck_assert_str_eq(best_file(&library, ASSIST_AUTO_FIRE).text, eased.text);
    library_close(&library);
}
END_TEST

TEST(the_index_spares_reading_and_is_rebuilt_from_the_files) {
    Library library = test_library();
    const Path best = test_record(&library, won_run(30, 30, 30, 0), "01");
    test_record(&library, test_campaign_run(), "tour");
    library_close(&library);
    const Path index = path_user("replays.index");
    size_t size = 0, rebuilt_size = 0;
    const char *written = scratch_read(index.text, &size);
    library = test_library();
    ck_assert(library.count == 2 && !library.unsaved);
    ck_assert_str_eq(best_file(&library, 0).text, best.text);
    library_close(&library);

    scratch_write_bytes("home/replays.index", written, size - 1);
    library = test_library();
    ck_assert(library.count == 2 && library.unsaved);
    ck_assert_str_eq(best_file(&library, 0).text, best.text);
    library_close(&library);
    scratch_read(index.text, &rebuilt_size);
    ck_assert_uint_eq(rebuilt_size, size);

    scratch_write(path_join("home/replays", path_basename(best.text)).text, "text");
    library = test_library();
    assert_contains(library_find(&library, path_basename(best.text))->error, "not a Waylay replay");
    library_close(&library);
}
END_TEST

TEST(a_typed_name_stays_in_the_folder_and_replaces_nothing) {
    ck_assert_str_eq(replay_name_typed("../../a: \"b\"?").text, "a b.wlr");
    ck_assert_str_eq(replay_name_typed("Ρεκόρ.wlr").text, "Ρεκόρ.wlr");
    ck_assert_str_eq(replay_name_typed("Con").text, "_Con.wlr");
    ck_assert_str_eq(replay_name_typed(" /. ").text, "");
    Library library = test_library();
    Path renamed;
    for (int i = 0; i < 2; i++) {
        const Path path = test_record(&library, reset_run(SHORT_LEVEL), "01");
        renamed = library_rename(&library, path.text, "best", NULL);
    }
    ck_assert_str_eq(path_basename(renamed.text), "best-2.wlr");
    library_close(&library);
}
END_TEST
