#include "board/entries.h"
#include "board/run.h"
#include "core/random.h"
#include "platform/os/files.h"
#include "support/scratch.h"
#include "support/test.h"

#include <cJSON.h>
#include <stdlib.h>
#include <string.h>

// Gives a field of the file's line as JSON text.
static Path field_of(const char *lines, const char *file, const char *key) {
    const char *line = strstr(lines, path_format("/%s\",\"category\"", file).text);
    ck_assert_msg(line, "%s has no line", file);
    while (line > lines && line[-1] != '\n') {
        line--;
    }
    cJSON *object = cJSON_Parse(line);
    Path value = {""};
    cJSON_PrintPreallocated(cJSON_GetObjectItem(object, key), value.text, sizeof value.text, false);
    cJSON_Delete(object);
    return value;
}

#define ASSERT_FIELD(lines, file, key, value)                                                      \
    ck_assert_str_eq(value, (shown = field_of(lines, file, key)).text)
static Path shown;

TEST(a_rank_is_one_more_than_the_count_of_faster_runs) {
    enum {
        RUNS = 40
    };
    int32_t ticks[RUNS];
    Random random = random_stream(3, 0);
    for (int i = 0; i < RUNS; i++) {
        ticks[i] = entry_win(path_format("%d.wlr", i).text, path_format("r%d", i).text, i + 1,
                             70 + random_below(&random, 15));
    }
    const RunResult result = RUN_BOARD("--json");
    ck_assert_int_eq(result.status, 0);
    for (int i = 0; i < RUNS; i++) {
        int rank = 1;
        for (int other = 0; other < RUNS; other++) {
            rank += ticks[other] < ticks[i];
        }
        const Path file = path_format("%d.wlr", i);
        ck_assert_int_eq(strtol(field_of(result.out, file.text, "rank").text, NULL, 10), rank);
        ck_assert_int_eq(strtol(field_of(result.out, file.text, "ticks").text, NULL, 10), ticks[i]);
        ASSERT_FIELD(result.out, file.text, "category", "\"Short (normal)\"");
    }
}
END_TEST

static void save_faulty_runs(void) {
    static const char *const files[] = {"assisted.wlr", "stalled.wlr", "altered.wlr", "tuned.wlr"};
    for (int i = 0; i < 4; i++) {
        Run *run = entry_start("x", 1, NULL);
        test_win(run, 71 + i, 20, 20);
        run->replay->assists = i == 0 ? ASSIST_AIM : 0;
        run->replay->stages[0].lost_milliseconds = i == 1 ? 2500 : 0;
        run->replay->stages[0].controls[70].move_y = i == 2 ? MOVE_FULL : 0;
        run->replay->tuning[0][2] ^= i == 3;
        entry_save(run, files[i]);
    }
    Run *run = entry_start("x", 1, NULL);
    test_play(run, (Controls){0}, 30);
    entry_save(run, "reset.wlr");
    RunOptions options = run_options_default();
    options.first_wave = 2;
    run = entry_start("x", 1, &options);
    test_play(run, (Controls){.aim = 1080, .buttons = BUTTON_FIRE}, 600);
    entry_save(run, "late.wlr");
    run = test_run("short.wave", path_format("%sset chain.max 100\n", SHORT_LEVEL).text, NULL);
    test_win(run, 60, 1, 1);
    entry_save(run, "edited.wlr");
    scratch_write("runs/empty.wlr", "");
    scratch_write("runs/notes.txt", "no replay");
}

TEST(each_rejected_run_has_its_reason_and_stops_no_other) {
    static const char *const reasons[][2] = {
        {"assisted.wlr", "\"assisted\""}, {"stalled.wlr", "\"lost time\""},
        {"altered.wlr", "\"damaged\""},   {"empty.wlr", "\"damaged\""},
        {"edited.wlr", "\"unofficial\""}, {"tuned.wlr", "\"unofficial\""},
        {"reset.wlr", "\"not won\""},     {"late.wlr", "\"practice\""},
        {"good (1).wlr", "\"copy\""}};
    save_faulty_runs();
    entry_win("good.wlr", "Ada", 2, 100);
    entry_win("good (1).wlr", "Ada", 2, 100);
    const RunResult result = RUN_BOARD("--json");
    ck_assert_int_eq(result.status, 0);
    for (size_t i = 0; i < sizeof reasons / sizeof *reasons; i++) {
        ASSERT_FIELD(result.out, reasons[i][0], "rejected", reasons[i][1]);
        ASSERT_FIELD(result.out, reasons[i][0], "rank", "null");
    }
    ASSERT_FIELD(result.out, "good.wlr", "rank", "1");
    ASSERT_FIELD(result.out, "good.wlr", "runner", "\"Ada\"");
    ASSERT_FIELD(result.out, "altered.wlr", "ticks", "null");
    ck_assert_ptr_null(strstr(result.out, "notes.txt"));
    ASSERT_FIELD(RUN_BOARD("--json", "--assisted").out, "assisted.wlr", "category",
                 "\"Short (normal, assisted)\"");
    ASSERT_FIELD(RUN_BOARD("--json", "--work-limit", "0").out, "good.wlr", "rejected",
                 "\"too slow\"");
    const RunResult plain = RUN_WAYLAY("board", scratch_path("runs").text);
    assert_contains(plain.out, "0 runs ranked in 0 categories, 10 rejected.");
}
END_TEST

TEST(a_seed_is_a_category_of_its_own) {
    entry_win("usual.wlr", "a", 1, 100);
    RunOptions options = run_options_default();
    options.seed = 7;
    Run *run = entry_start("b", 2, &options);
    test_win(run, 70, 20, 20);
    entry_save(run, "lucky.wlr");
    const char *lines = RUN_BOARD("--json").out;
    ASSERT_FIELD(lines, "usual.wlr", "rank", "1");
    ASSERT_FIELD(lines, "lucky.wlr", "rank", "1");
    ASSERT_FIELD(lines, "lucky.wlr", "category", "\"Short (normal, seed 7)\"");

    const RunResult splits = RUN_WAYLAY("splits", scratch_path("runs/lucky.wlr").text,
                                        scratch_path("runs/usual.wlr").text);
    ck_assert_int_eq(splits.status, 0);
    assert_contains(splits.err, "another seed than 1 are left out: 1 of the 2");
    ck_assert_str_eq(splits.out, RUN_WAYLAY("splits", scratch_path("runs/usual.wlr").text).out);
}
END_TEST

TEST(best_gives_each_named_runner_one_place) {
    entry_win("old.wlr", "Ada", 1, 90);
    entry_win("new.wlr", "Ada", 2, 80);
    entry_win("third.wlr", "", 3, 110);
    entry_win("second.wlr", "", 4, 100);
    const char *lines = RUN_BOARD("--json", "--best").out;
    ASSERT_FIELD(lines, "old.wlr", "rejected", "\"beaten\"");
    ASSERT_FIELD(lines, "second.wlr", "rank", "2");
    ASSERT_FIELD(lines, "third.wlr", "rank", "3");
}
END_TEST

TEST_LOOP(a_level_with_no_end_goes_by_score, 2) {
    const Path text = path_format("%s\n%s", _i ? "repeat" : "goal none", SHORT_LEVEL);
    for (int i = 0; i < 2; i++) {
        Run *run = test_run("open.wave", text.text, NULL);
        test_play(run, (Controls){.aim = 1080, .buttons = i ? BUTTON_FIRE : 0}, 100 + i * 100);
        entry_save(run, i ? "scored.wlr" : "idle.wlr");
    }
    const Path level = scratch_write("open.wave", text.text);
    const char *lines = RUN_BOARD("--json", "--level", level.text).out;
    ASSERT_FIELD(lines, "scored.wlr", "rank", "1");
    ASSERT_FIELD(lines, "idle.wlr", "rank", "2");
    lines = RUN_BOARD("--json", "--level", level.text, "--by", "time").out;
    ASSERT_FIELD(lines, "scored.wlr", "rejected", "\"not won\"");
}
END_TEST

TEST(wins_by_a_pickup_go_by_score_with_the_rest_of_such_a_level) {
    const Path text =
        path_format("goal none\nitem exit effect=win\npickup exit at=320,560\n%s", SHORT_LEVEL);
    for (int i = 0; i < 2; i++) {
        Run *run = test_run("open.wave", text.text, NULL);
        test_play(run, (Controls){.aim = 1080, .buttons = BUTTON_FIRE}, i * 200);
        test_play(run, (Controls){.move_y = MOVE_FULL}, 200);
        ck_assert(sim_over(run->sim));
        entry_save(run, i ? "scored.wlr" : "quick.wlr");
    }
    const Path level = scratch_write("open.wave", text.text);
    const char *lines = RUN_BOARD("--json", "--level", level.text).out;
    ASSERT_FIELD(lines, "scored.wlr", "rank", "1");
    ASSERT_FIELD(lines, "quick.wlr", "rank", "2");
}
END_TEST

TEST(a_shipped_level_and_a_heist_need_no_option) {
    const Path heist = scratch_write("heist.wave", RUN_WAYLAY("endless", "--seed", "42").out);
    folder_make(scratch_path("runs").text, NULL);
    RUN_WAYLAY("sim", heist.text, "--seed", "42", "--ticks", "60", "--record",
               scratch_path("runs/heist.wlr").text);
    const Path ghost = path_data("levels/par/01-first-contact.wlr");
    const char *lines =
        RUN_WAYLAY("board", scratch_path("runs").text, ghost.text, "--json", "--assisted").out;
    ASSERT_FIELD(lines, "heist.wlr", "category", "\"Heist 42 (normal, assisted)\"");
    ASSERT_FIELD(lines, "01-first-contact.wlr", "category", "\"First contact (normal, assisted)\"");
}
END_TEST

TEST(names_stay_text_in_a_spreadsheet_and_a_terminal) {
    static const char *const cells[][2] = {
        {"=1+1", ",\"'=1+1\","},        {" @SUM(A1)", ",\"' @SUM(A1)\","},
        {"007", ",\"'007\","},          {"a\",\"b", ",\"a\"\",\"\"b\","},
        {"a;-1", ",\"a;'-1\","},        {"＋1", ",\"'＋1\","},
        {"x\n\x1b[2J", ",\"x��[2J\","}, {"Zoë", ",\"Zoë\","}};
    for (int i = 0; i < 8; i++) {
        entry_win(path_format("%d.wlr", i).text, cells[i][0], 1, 70 + i);
    }
    const char *csv = RUN_BOARD("--csv").out;
    for (int i = 0; i < 8; i++) {
        assert_contains(csv, cells[i][1]);
    }
    ck_assert_ptr_null(strchr(RUN_BOARD("--by", "score").out, '\x1b'));
}
END_TEST

TEST(the_manual_has_every_field_and_reason) {
    const char *page = scratch_read("docs/runners/leaderboards.md", NULL);
    entry_win("a.wlr", "Ada", 1, 70);
    for (const char *at = RUN_BOARD("--csv").out; *at != '"';) {
        const int length = (int)strcspn(at, ",\n");
        assert_contains(page, path_format("`%.*s`", length, at).text);
        at += length + 1;
    }
    for (int reason = 1; reason < REJECTION_COUNT; reason++) {
        assert_contains(page, path_format("| `%s` |", REJECTION_WORDS[reason]).text);
    }
}
END_TEST
