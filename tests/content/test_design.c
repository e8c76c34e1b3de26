#include "content/design.h"
#include "core/memory.h"
#include "support/levels.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

// The room on the right, around 272,48, is closed. A case starts on line 9.
static const char FIELD[] = "map\n"
                            "......####\n"
                            "......##.#\n"
                            "......####\n"
                            "......####\n"
                            "end\n"
                            "player 16,112\n"
                            "goal all\n";

static const struct {
    const char *text;
    int line;
    const char *warning; // NULL for none
} CASES[] = {
    {"path p -99,50 999,50\nwave\nspawn drone path=p", 0, NULL},
    {"path p -99999,50 99999,50\nwave\nspawn drone path=p end=pingpong", 0, NULL},
    {"path p 99,-99\nwave\nspawn drone path=p from=99,999 end=loop", 0, NULL},
    {"path p 99,50 99,-99\nwave\nspawn drone path=p end=hold", 11,
     "stays outside the field, where it cannot be shot, so its wave cannot end"},
    {"path p -9,-99 99,-99\nwave\nspawn drone path=p from=99,50 end=circuit", 11, "outside"},
    {"path p -9,-99 99,50\nwave\nspawn drone path=p speed=0", 11, "wave cannot end"},
    {"path p -9,-99 99,-99\nwave\nspawn drone path=p", 11, "escapes without ever"},
    {"path p -9,-99 99,-99\nwave\nspawn drone path=p end=hunt", 0, NULL},
    {"path p 99,0 99,50\nwave\nspawn drone path=p end=hold formation=line count=9", 11, "stays"},
    {"place drone at=256,100", 9, "over walls or unreachable floor"},
    {"place drone at=200,100", 0, NULL},
    {"place target at=272,48", 9, "walled in, unreachable from the start, so the level cannot"},
    {"wave\nspawn tank from=272,48", 10, "wave cannot end"},
    {"place target at=272,48\nportal blue at=272,48", 0, NULL},
    {"place target at=272,48\nportal blue at=272,48\nportal orange at=99,9\nset player.portals off",
     0, NULL},
    {"portal blue at=99,9\nset player.portals off", 9, "lone portal"},
    {"wave\nspawn drone from=30,112", 10, "spawns on the player"},
    {"place wingman at=30,112", 0, NULL},
    {"wave\nspawn wingman from=99,50", 10, "player's team and never leaves"},
    {"path lonely 1,1", 9, "the path 'lonely' is unused"},
    {"path a 99,9\npath b copy=a\nenemy boss base=drone route=b", 0, NULL},
    {"path p 99,9 200,9\nplace bot path=p", 10, "cannot reach the waypoint 200,9"},
    {"path p 99,9\nplace tank path=p", 10, "flyers and bots alone"},
    {"wave near=272,48 within=10", 9, "cannot begin"},
    {"wave", 9, "empty"},
    {"pickup life at=272,48", 9, "pickup is walled in"},
    {"set player.weapon none", 0, "no gun"},
};

static Problems warnings_for(const char *text) {
    Level level = test_level(text);
    Problems problems = {0};
    design_check(&level, "test.wave", &problems);
    level_free(&level);
    ck_assert_uint_eq(problems.errors, 0);
    return problems;
}

TEST_LOOP(a_mistake_gets_one_warning_and_a_sound_level_none, COUNT_OF(CASES)) {
    char *text = string_format("%s%s", FIELD, CASES[_i].text);
    Problems problems = warnings_for(text);
    const char *first = problems.count ? problems.items[0].message : "no warning";
    ck_assert_msg(problems.count == (CASES[_i].warning != NULL), "%zu: %s", problems.count, first);
    if (CASES[_i].warning) {
        ck_assert_msg(strstr(first, CASES[_i].warning), "%s", first);
        ck_assert_int_eq(problems.items[0].line, CASES[_i].line);
    }
    problems_free(&problems);
    free(text);
}
END_TEST

TEST(warnings_far_down_a_file_quote_their_own_lines) {
    Buffer text = {0};
    buffer_append_text(&text, FIELD);
    for (int line = 9; line < 800; line++) {
        buffer_printf(&text, line % 256 <= 1 ? "path p%d 1,1\n" : "# %d\n", line);
    }
    Problems problems = warnings_for(text.bytes);
    ck_assert_uint_eq(problems.count, 6);
    ck_assert_str_eq(problems.items[2].quote, "path p512 1,1");
    ck_assert_str_eq(problems.items[3].quote, "path p513 1,1");
    problems_free(&problems);
    buffer_free(&text);
}
END_TEST

TEST(a_level_with_no_wave_cannot_be_won) {
    Problems problems = warnings_for("size 9 9\nplayer 9,9");
    ck_assert_uint_eq(problems.count, 1);
    ck_assert_ptr_nonnull(strstr(problems.items[0].message, "no wave"));
    problems_free(&problems);
}
END_TEST
