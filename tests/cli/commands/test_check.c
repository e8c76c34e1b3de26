#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#include <string.h>

static const char GOOD[] = "name A \"quoted\" \x1B[2J\\ name\nmap\n###\n.>.\nend\nplayer 9,40\n"
                           "curve c 80,0 80.5,200 -5,200\nwave\nspawn drone path=c\n";

#define ASSERT_HAS(text, part) ck_assert_msg(strstr(text, part), "no '%s' in: %s", part, text)

TEST(a_sound_level_is_described_in_json) {
    const Path level = scratch_write("good.wave", GOOD);
    const RunResult result = RUN_WAYLAY("check", level.text, "--json");
    ck_assert_int_eq(result.status, 0);
    ck_assert_str_eq(result.err, "");
    ASSERT_HAS(result.out, "good.wave\",\"ok\":true,\"name\":\"A \\\"quoted\\\" �[2J\\\\ name\","
                           "\"cols\":3,\"rows\":2,\"walls\":3,\"turrets\":1,\"waves\":1,"
                           "\"paths\":{\"c\":[[80,0],[80.5,200],[-5,200]]},\"problems\":[]}\n");
}
END_TEST

TEST(it_goes_on_past_bad_files_and_fails) {
    const Path bad = scratch_write("bad.wave", "size 9 9\nplayer 9,9\n wvae\n");
    const Path missing = scratch_path("missing.wave");
    const Path good = scratch_write("good.wave", GOOD);
    const RunResult result = RUN_WAYLAY("check", "--json", bad.text, missing.text, good.text);
    ck_assert_int_eq(result.status, 1);
    ASSERT_HAS(result.err, "bad.wave:3:2: error: unknown statement 'wvae': did you mean 'wave'?\n"
                           "     wvae\n     ^~~~\n");
    ASSERT_HAS(result.out, "bad.wave\",\"line\":3,\"column\":2,\"message\":\"unknown statement");
    ASSERT_HAS(result.out, "missing.wave\",\"ok\":false");
    ASSERT_HAS(result.out, "good.wave\",\"ok\":true");
}
END_TEST

TEST(warnings_alone_do_not_fail) {
    const Path level = scratch_write("a.wave", "size 9 9\nplayer 9,9\ngoal none\npath p 1,1\n");
    const RunResult result = RUN_WAYLAY("check", level.text);
    ck_assert_int_eq(result.status, 0);
    ASSERT_HAS(result.err, "a.wave:4:1: warning: the path 'p' is unused");
    ASSERT_HAS(result.out, "a.wave: ok: Untitled, 9 x 9 tiles, 0 waves, 0 turrets; 1 warning\n");
}
END_TEST

// The player can neither move nor shoot, so the figures do not depend on the autopilot's skill.
static const char HELPLESS[] =
    "size 40 22\nplayer 640,600\nset player.speed 0\nset player.dash off\n"
    "set player.missiles 0\nset gun.damage 0\nset player.portals off\n"
    "path slow 0,0 600,0\npath quick 0,9 50,9\n"
    "wave\nspawn drone path=slow count=2 every=0\n"
    "wave overlap=0.5\nspawn drone path=quick\n"
    "wave\nspawn mite from=640,500 touch=12\n";

TEST(play_gives_each_waves_time_damage_and_escapes) {
    const Path level = scratch_write("a.wave", HELPLESS);
    const RunResult table = RUN_WAYLAY("check", level.text, "--play");
    ck_assert_int_eq(table.status, 0);
    ASSERT_HAS(table.out, "  wave  line       time  damage  deaths  escapes\n"
                          "     1    10      2.0 s       0       0        2\n"
                          "     2    12      0.2 s       0       0        1\n");
    const RunResult json = RUN_WAYLAY("check", level.text, "--play", "--json", "--difficulty=easy");
    ASSERT_HAS(json.out, "\"play\":{\"result\":\"won\"");
    ASSERT_HAS(json.out, "\"damage\":6,\"deaths\":0,\"escapes\":3,\"waves\":[{\"index\":0,");
    ASSERT_HAS(json.out, "\"damage\":6,\"deaths\":0,\"escapes\":0}]}}\n");
}
END_TEST

TEST(play_goes_once_through_an_endless_level) {
    const Path level = scratch_write("a.wave", "size 40 22\nplayer 640,600\npath p 0,9 300,9\n"
                                               "repeat\nwave\nspawn drone path=p health=9999\n");
    const RunResult result = RUN_WAYLAY("check", level.text, "--play");
    ASSERT_HAS(result.out,
               "   all            1.0 s       0       0        1  autopilot: unfinished");
}
END_TEST

TEST(a_pack_is_checked_as_a_whole) {
    const Path folder = path_dirname(scratch_write("notes.txt", "").text);
    const RunResult empty = RUN_WAYLAY("check", folder.text);
    ck_assert_int_eq(empty.status, 1);
    ASSERT_HAS(empty.err, "this folder has no .wave file");

    scratch_write("one.wave", GOOD);
    scratch_write("two.wave", GOOD);
    scratch_write("pack.txt", "level two.wave\n");
    const RunResult sound = RUN_WAYLAY("check", folder.text);
    ck_assert_int_eq(sound.status, 0);
    ASSERT_HAS(sound.out, "two.wave: ok");
    ASSERT_HAS(strstr(sound.out, "two.wave: ok"), "one.wave: ok");

    const Path listing = scratch_write("pack.txt", "level tow.wave\n");
    const RunResult faulty = RUN_WAYLAY("check", listing.text, "--json");
    ck_assert_int_eq(faulty.status, 1);
    ASSERT_HAS(faulty.err, "pack.txt:1:7: error: this folder has no level 'tow.wave'");
    ASSERT_HAS(faulty.out, "\"ok\":false");
    ASSERT_HAS(faulty.out, "two.wave\",\"ok\":true");
}
END_TEST

TEST(no_level_is_wrong_usage) {
    ck_assert_int_eq(RUN_WAYLAY("check").status, 2);
}
END_TEST
