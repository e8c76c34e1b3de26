#include "io/pack.h"
#include "io/replay_file.h"
#include "platform/os/files.h"
#include "support/run.h"
#include "support/runs.h"
#include "support/scratch.h"
#include "support/test.h"

#include <string.h>

static Path saved(const Run *run, const char *name) {
    const Path path = scratch_path(name);
    Problems problems = {0};
    ck_assert(replay_save(run->replay, path.text, &problems));
    return path;
}

static Path recorded(const char *level, const char *name, const char *ticks) {
    const Path replay = scratch_path(name);
    ck_assert_int_eq(RUN_WAYLAY("sim", level, "--ticks", ticks, "--record", replay.text).status, 0);
    return replay;
}

// From the replay's own levels, then from a folder of them.
TEST_LOOP(inputs_then_sim_gives_the_same_run, 2) {
    Run *run = test_campaign_run();
    const Path original = saved(run, "a.wlr");
    scratch_write("Tour/short.wave", SHORT_LEVEL);
    scratch_write("Tour/busy.wave", BUSY_LEVEL);
    const Path script = scratch_write("a.txt", RUN_WAYLAY("inputs", original.text).out);
    const Path levels = _i == 0 ? original : scratch_path("Tour");
    const Path again = scratch_path("b.wlr");
    const RunResult result =
        RUN_WAYLAY("sim", levels.text, "--inputs", script.text, "--record", again.text);
    ck_assert_str_eq(result.err, "");
    assert_contains(result.out, state_hash_text(sim_hash(run->sim)).text);

    Problems problems = {0};
    Replay *replay = replay_load(again.text, &problems);
    run->replay->assists |= ASSIST_SCRIPT;
    run->replay->began = replay->began;
    assert_same_replay(replay, run->replay);
    const RunResult lone =
        RUN_WAYLAY("sim", scratch_path("Tour/short.wave").text, "--inputs", script.text);
    assert_contains(lone.err, "it plays 'busy.wave'");
    replay_free(replay);
    run_free(run);
}
END_TEST

TEST(a_folder_is_played_as_one_run) {
    scratch_write("pack/1.wave", SHORT_LEVEL);
    scratch_write("pack/2.wave", SHORT_LEVEL);
    const RunResult result =
        RUN_WAYLAY("verify", "--json", recorded(scratch_path("pack").text, "a.wlr", "9999").text);
    assert_contains(result.out,
                    "\"level\":\"pack\",\"official\":false,\"release\":null,\"result\":\"won\"");
    assert_contains(result.out,
                    "\"campaign\":true,\"levels\":[{\"level\":\"Short\",\"result\":\"won\"");
}
END_TEST

TEST(a_replay_outlives_its_level) {
    const Path level = scratch_write("a.wave", BUSY_LEVEL);
    const char *before = RUN_WAYLAY("sim", level.text, "--ticks", "200").out;
    const Path replay = recorded(level.text, "run.bin", "200");
    scratch_write("a.wave", SHORT_LEVEL);
    ck_assert_str_eq(RUN_WAYLAY("sim", replay.text).out, before);
    ck_assert_int_eq(RUN_WAYLAY("verify", replay.text).status, 0);
}
END_TEST

TEST(verify_goes_on_past_bad_files_and_leaves_them_alone) {
    Run *run = test_run("short.wave", SHORT_LEVEL, NULL);
    run_note_pause(run, 2);
    test_win(run, 100, 100, 100);
    const Path good = saved(run, "good.wlr");
    run->replay->stages[0].controls[70].move_y = MOVE_FULL;
    const Path altered = saved(run, "altered.wlr");
    const Path foreign = scratch_write("foreign.wlr", "hello");
    const RunResult result = RUN_WAYLAY("verify", "--json", foreign.text, altered.text,
                                        scratch_path("none.wlr").text, good.text);
    ck_assert_int_eq(result.status, 1);
    assert_contains(result.out,
                    "foreign.wlr\",\"ok\":false,\"error\":\"this is not a Waylay replay");
    assert_contains(result.out, "\"desync_second\":2}\n");
    assert_contains(result.out, "none.wlr\",\"ok\":false");
    assert_contains(result.out,
                    path_format("good.wlr\",\"ok\":true,\"level\":\"Short\",\"official\":false,"
                                "\"release\":null,\"result\":\"won\",\"ticks\":%d,",
                                run_ticks(run))
                        .text);
    assert_contains(result.out, "\"pauses\":[{\"tick\":0,\"seconds\":2.000}],\"assisted\":false");
    ck_assert_str_eq(scratch_read(foreign.text, NULL), "hello");
    assert_contains(RUN_WAYLAY("verify", good.text).out, "assisted  no");
    assert_contains(RUN_WAYLAY("sim", altered.text).err, "by 0:02.000 the run is no longer");

    const Path splits = scratch_path("a.lss");
    ck_assert_int_eq(RUN_WAYLAY("splits", good.text, altered.text, "-o", splits.text).status, 1);
    ck_assert(!file_exists(splits.text));
    ck_assert_int_eq(RUN_WAYLAY("splits", good.text, "-o", splits.text).status, 0);
    assert_contains(scratch_read(splits.text, NULL), "<Name>Wave 3</Name>");
    run_free(run);
}
END_TEST

TEST(a_shipped_level_is_official_with_any_line_ends_until_it_is_edited) {
    Problems problems = {0};
    Pack campaign = pack_load(path_data("levels").text, &problems);
    Buffer text = {0};
    for (const char *at = scratch_read(campaign.levels[0].path, NULL); *at; at++) {
        buffer_printf(&text, "%s%c", *at == '\n' ? "\r" : "", *at);
    }
    scratch_write("campaign.txt", scratch_read("data/levels/campaign.txt", NULL));
    scratch_write("harbor.txt", scratch_read("data/levels/harbor.txt", NULL));
    const Path copy = recorded(scratch_write("copy.wave", text.bytes).text, "a.wlr", "10");
    const RunResult official = RUN_WAYLAY("verify", "--json", copy.text);
    ck_assert_str_eq(official.err, "");
    assert_contains(official.out, "\"official\":true");
    assert_contains(official.out, "\"assisted\":true,\"assists\":[\"script\"]");
    buffer_append_text(&text, "\nset player.health 999\n");
    const Path edited = recorded(scratch_write("copy.wave", text.bytes).text, "b.wlr", "10");
    assert_contains(RUN_WAYLAY("verify", "--json", edited.text).out, "\"official\":false");
    buffer_free(&text);
    pack_free(&campaign);
    problems_free(&problems);
}
END_TEST

TEST(a_listed_release_keeps_its_levels_official) {
    for (size_t i = 0; i < DATA_FILE_COUNT; i++) {
        scratch_write(path_join("game/data", DATA_FILES[i]).text,
                      scratch_read(path_data(DATA_FILES[i]).text, NULL));
    }
    const Path level = scratch_write("game/data/bonus/a.wave", SHORT_LEVEL);
    os_set_variable("WAYLAY_DATA", scratch_path("game").text);
    const Path replay = recorded(level.text, "a.wlr", "10");
    const char *block = RUN_WAYLAY("hashes").out;
    scratch_write("game/data/bonus/a.wave", BUSY_LEVEL);
    scratch_write("game/data/weapons.txt", "# all changed\n");
    const RunResult unlisted = RUN_WAYLAY("verify", "--json", replay.text);
    scratch_write("game/data/official.txt", block);
    const RunResult listed = RUN_WAYLAY("verify", "--json", replay.text);
    os_set_variable("WAYLAY_DATA", NULL);
    ck_assert_int_eq(unlisted.status, 0);
    assert_contains(unlisted.out, "\"official\":false");
    assert_contains(listed.out, "\"official\":true");
}
END_TEST

TEST(verify_shows_the_runner_and_lost_time_and_splits_leaves_the_stalled_run_out) {
    Run *clean = test_run("short.wave", SHORT_LEVEL, NULL);
    Run *stalled = test_run("short.wave", SHORT_LEVEL, NULL);
    test_win(clean, 60, 60, 60);
    test_win(stalled, 20, 20, 20);
    run_note_lost_time(stalled, 8.4);
    stalled->replay->assists = 0; // `verify` works the mark out for itself
    stalled->replay->origin = (RunOrigin){.profile = 1, .runner = "\"Q\"\x1b"};
    const Path first = saved(clean, "a.wlr"), second = saved(stalled, "b.wlr");
    assert_contains(RUN_WAYLAY("verify", "--json", first.text).out, "\"runner\":null");
    assert_contains(RUN_WAYLAY("verify", "--json", second.text).out,
                    "\"lost_time\":8.400,\"runner\":\"\\\"Q\\\"\\u001b\"");
    const char *text = RUN_WAYLAY("verify", second.text).out;
    assert_contains(text, "assisted  yes: lost-time");
    assert_contains(text, "lost time 8.4 s");
    ck_assert_ptr_null(strchr(text, '\x1b'));
    const RunResult splits = RUN_WAYLAY("splits", first.text, second.text);
    assert_contains(splits.err, "assisted runs are left out: 1 of the 2");
    assert_contains(splits.out, "<AttemptCount>1<");
    run_free(clean);
    run_free(stalled);
}
END_TEST

TEST(splits_of_a_heist_prefer_the_seed_that_made_it) {
    const Path level = scratch_write("heist.wave", RUN_WAYLAY("endless", "--seed", "7").out);
    const Path other = recorded(level.text, "other.wlr", "5"), menu = scratch_path("menu.wlr");
    RUN_WAYLAY("sim", level.text, "--seed", "7", "--ticks", "5", "--record", menu.text);
    const RunResult splits = RUN_WAYLAY("splits", other.text, menu.text);
    assert_contains(splits.err, "another seed than 7 are left out");
    assert_contains(splits.out, "<CategoryName>Heist 7 (normal)<");
}
END_TEST
