#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#include <string.h>

#define ASSERT_HAS(text, part) ck_assert_msg(strstr(text, part), "no '%s' in: %s", part, text)

TEST(missing_sprites_and_sounds_are_named_at_their_lines) {
    scratch_write("own.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='8' height='8'>"
                             "<rect width='8' height='8'/></svg>");
    scratch_write("torn.png", "no picture");
    const Path level = scratch_write("a.wave", "size 9 9\nplayer 9,9\ngoal none\n"
                                               "enemy a base=drone sprite=own.svg\n"
                                               "enemy b base=drone sprite=scuot\n"
                                               "enemy c base=drone sprite=torn.png\n"
                                               "music lost.ogg\n");
    const RunResult result = RUN_WAYLAY("check", level.text);
    ASSERT_HAS(result.err, ":5:20: warning: there is no sprite 'scuot': did you mean 'scout'?");
    ASSERT_HAS(result.err, ":6:20: warning: the sprite 'torn.png' cannot be read");
    ASSERT_HAS(result.err, ":7:1: warning: 'lost.ogg'");
    ASSERT_HAS(result.out, "; 3 warnings\n");
}
END_TEST

TEST(a_levels_own_files_are_checked_within) {
    scratch_write("own.svg", "<svg viewBox='0 0 8 8'><rect width='8' height='8'/></svg>");
    scratch_write("own_head.svg",
                  "<svg viewBox='0 0 8 8'><rect width='8' height='8' fill='none'/></svg>");
    scratch_write("tune.music", "tempo 120\ntempo 9000\n");
    const Path level =
        scratch_write("a.wave", "size 9 9\nplayer 9,9\ngoal none\n"
                                "enemy a base=tank sprite=own.svg\nmusic tune.music\n");
    const RunResult result = RUN_WAYLAY("check", level.text);
    ASSERT_HAS(result.err, "the sprite 'own_head.svg' is invisible");
    ASSERT_HAS(result.err, "tune.music:2:7: '9000' is out of range");
}
END_TEST
