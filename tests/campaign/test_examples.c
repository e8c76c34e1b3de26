// The pack of examples, as the game lists it.
#include "app/catalog.h"
#include "convert/imported.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#include <string.h>

enum {
    EXAMPLE_COUNT = 11
};

static Path example(int index) {
    Problems problems = {0};
    Catalog catalog = catalog_load(&problems);
    const LevelGroup *group = catalog_find(&catalog, path_data("examples/perks.wave").text).group;
    ck_assert_uint_eq(problems.count, 0);
    ck_assert_ptr_nonnull(group);
    ck_assert_uint_eq(group->pack.count, EXAMPLE_COUNT);
    const Path path = path_from(group->pack.levels[index].path);
    catalog_free(&catalog);
    return path;
}

TEST_LOOP(an_example_has_no_warning_and_is_in_the_manual, EXAMPLE_COUNT) {
    const Path level = example(_i);
    const RunResult checked = RUN_WAYLAY("check", level.text);
    ck_assert_str_eq(checked.err, "");
    ck_assert_int_eq(checked.status, 0);
    assert_contains(scratch_read("docs/designers/examples.md", NULL), path_basename(level.text));
}
END_TEST

TEST_LOOP(the_autopilot_wins_an_example_and_plays_it_the_same_after_tiled, EXAMPLE_COUNT) {
    const Path level = example(_i);
    const Path map = scratch_path("map.tmx");
    const Path back = scratch_path(path_basename(level.text));
    scratch_write("kinds.txt", scratch_read("data/examples/kinds.txt", NULL));
    ck_assert_int_eq(RUN_WAYLAY("export", level.text, "-o", map.text).status, 0);
    ck_assert_str_eq(RUN_WAYLAY("import", map.text, "-o", back.text).err, "");
    const char *played = RUN_WAYLAY("sim", level.text, "--autopilot").out;
    assert_contains(played, "\"result\":\"won\"");
    assert_contains(played, "\"hash\":");
    ck_assert_str_eq(RUN_WAYLAY("sim", back.text, "--autopilot").out, played);
}
END_TEST
