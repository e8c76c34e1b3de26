#include "convert/imported.h"

#include "convert/tiled/export.h"
#include "core/memory.h"
#include "io/level_file.h"
#include "platform/os/files.h"
#include "support/game.h"
#include "support/levels.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

// Spelt as an import spells it, so it must come back byte for byte.
static const char LEVEL[] = "# <b> & \"quotes\" ]]>\n"
                            "name Docks #2 </property>\n"
                            "player 100.125,40\n"
                            "place tank at=200,100 team=\"a & b\" # first\n"
                            "map\n"
                            "#>......\n"
                            "........\n"
                            "......^.\n"
                            "........\n"
                            "end # of the map\n"
                            "turret tile=3,3 facing=45.678 health=5\n"
                            "portal blue at=20,100 facing=90\n"
                            "curve \"long way\" 1234.5677,0.1 -40,90 pause=0.25 fire=orb 200,30\n"
                            "path dot 5,5\n"
                            "path back copy=dot mirror=x\n"
                            "\n"
                            "wave\n"
                            "\tspawn scout path=\"long way\"\n"
                            "  spawn mite from=9,99 count=2 # two\n"
                            "  pickup rail at=50,70 after=1\n"
                            "wave\n"
                            "  spawn gunner from=60,60 path=back\n";

static const char *exported(const char *text) {
    static Buffer map;
    Level level = test_level(text);
    buffer_truncate(&map, 0);
    tiled_export(&level, span_of(text), &map);
    level_free(&level);
    return map.bytes;
}

// The result lasts until the next call but one.
static const char *replaced(const char *text, const char *old, const char *with) {
    static Buffer results[2];
    static int turn;
    Buffer *result = &results[turn ^= 1];
    const char *at = strstr(text, old);
    ck_assert_msg(at, "no '%s' in:\n%.2000s", old, text);
    buffer_truncate(result, 0);
    buffer_printf(result, "%.*s%s%s", (int)(at - text), text, with, at + strlen(old));
    return result->bytes;
}

TEST(a_level_comes_back_with_its_comments_and_order) {
    const Imported *result = imported(exported(LEVEL));
    ck_assert_str_eq(result->wave, LEVEL);
    ck_assert_str_eq(result->messages, "");
}

TEST(commas_between_keys_are_no_part_of_a_value) {
    const Imported *result =
        imported(exported("size 20 20\nplayer 50,50\nplace tank health=5, at=200,100, team=red\n"));
    assert_contains(result->wave, "place tank at=200,100 health=5 team=red\n");
    ck_assert_str_eq(result->messages, "");
}
END_TEST

// The level is read first and its text swapped after, so these need be no real statements.
TEST(unknown_statements_keys_and_tiles_are_exported) {
    Level level = test_level("map\n#.\nend\nplayer 40,9\n");
    char *source = level.source;
    char text[] = "map\n#?\nend\nplayer 40,9\nrain heavy\nplace tank at=9,9 hat=\"a b\" wave=2\n";
    Buffer map = {0};
    level.source = text;
    tiled_export(&level, span_of(text), &map);
    assert_contains(map.bytes, "\nrain heavy\n");
    assert_contains(map.bytes, "\"keys\"> hat=&#34;a b&#34; wave=2\n");
    assert_contains(map.bytes, "\n1,6\n");
    assert_contains(imported_try(map.bytes, NULL)->messages, "'?' is no tile");
    level.source = source;
    level_free(&level);
    buffer_free(&map);
}

static const struct {
    const char *in_map, *becomes, *in_level, *then;
} EDITS[] = {
    // Tiled saves six digits.
    {"x=\"1234.5677\"", "x=\"1234.57\"", "", ""},
    {"1,2,0,0,", "1,2,0,1,", "#>..", "#>.#"},
    {"0,0 -1274.5677,89.9 ", "0,0 -1264.5677,89.9 ", "-40,90 pause", "-30,90 pause"},
    {"0,0 -1274", "0,0 -34.5677,9.9 -1274", " -40,90 pause", " 1200,10 -40,90 pause"},
    {"x=\"200\" y=\"100\"", "x=\"210\" y=\"90\"", "at=200,100", "at=210,90"},
    {"name=\"rail\" type=\"pickup\"", "type=\"note\"", "  pickup rail at=50,70 after=1\n", ""},
    {"<object id=\"2\"", "<object id=\"99\" type=\"bot\" x=\"70\" y=\"70\"/><object id=\"2\"",
     "\nwave\n\t", "\nplace bot at=70,70\n\nwave\n\t"},
    {"type=\"int\" value=\"2\"", "value=\"1\"", "wave\n  spawn gunner from=60,60 path=back\n",
     "  spawn gunner from=60,60 path=back\n\nwave\n"},
};

TEST_LOOP(an_edit_in_the_map_changes_only_its_own_line, COUNT_OF(EDITS)) {
    const char *map = replaced(exported(LEVEL), EDITS[_i].in_map, EDITS[_i].becomes);
    const Imported *result = imported(map);
    ck_assert_str_eq(result->wave, replaced(LEVEL, EDITS[_i].in_level, EDITS[_i].then));
}

static uint64_t hash_after_play(const char *text) {
    Game *game = game_start(text);
    game_hold(game, 600, (Controls){.move_y = -MOVE_FULL, .buttons = BUTTON_FIRE});
    return sim_hash(game->sim);
}

TEST(every_campaign_level_plays_the_same) {
    StringList files;
    OsError error;
    ck_assert(folder_list("data/levels", &files, &error));
    size_t levels = 0;
    for (size_t i = 0; i < files.count; i++) {
        if (path_has_extension(files.items[i], ".wave")) {
            const Path path = path_join("data/levels", files.items[i]);
            char *text =
                level_text_with_includes(path.text, scratch_read(path.text, NULL), &(Problems){0});
            const Imported *result = imported(exported(text));
            ck_assert_str_eq(result->messages, "");
            ck_assert_msg(hash_after_play(result->wave) == hash_after_play(text), "%s differs",
                          files.items[i]);
            free(text);
            levels++;
        }
    }
    ck_assert_uint_gt(levels, 0);
    string_list_free(&files);
}

#define INCLUDING "include kinds.txt\nsize 20 20\nplayer 50,50\nwave\n  spawn brute from=300,100\n"
#define CARRIED "included kinds.txt\nenemy brute base=hauler health=900\n"

TEST(carried_files_come_back_below_all_that_the_map_adds) {
    const char *map = exported(INCLUDING CARRIED);
    ck_assert_str_eq(imported(map)->wave, INCLUDING CARRIED);
    map = replaced(map, "<object id=\"2\"",
                   "<object id=\"9\" type=\"brute\" x=\"70\" y=\"70\"><properties>"
                   "<property name=\"wave\" value=\"2\"/></properties></object><object id=\"2\"");
    ck_assert_str_eq(imported(map)->wave, INCLUDING "\nwave\n  spawn brute from=70,70\n" CARRIED);
}

TEST(an_import_includes_from_the_folder_that_the_level_goes_to) {
    scratch_write("pack/kinds.txt", "enemy brute base=hauler\n");
    const Path level = scratch_write("pack/a.wave", INCLUDING);
    const Path map = scratch_path("a.tmx");
    const Path back = scratch_path("pack/b.wave");
    ck_assert_int_eq(RUN_WAYLAY("export", level.text, "-o", map.text).status, 0);
    assert_contains(RUN_WAYLAY("import", map.text).err, "cannot include 'kinds.txt'");

    scratch_write("a.tmx", replaced(scratch_read(map.text, NULL), "<object id=\"2\"",
                                    "<object type=\"brute\" x=\"70\" y=\"70\"/><object id=\"2\""));
    ck_assert_str_eq(RUN_WAYLAY("import", map.text, "-o", back.text).err, "");
    ck_assert_str_eq(scratch_read(back.text, NULL),
                     replaced(INCLUDING, "wave\n", "place brute at=70,70\n\nwave\n"));

    scratch_write("pack/kinds.txt", "\n\nenemy brute base=hauler helth=1\n");
    assert_contains(RUN_WAYLAY("import", map.text, "-o", back.text).err, "line 3 of the included");
}

TEST(the_commands_convert_files_both_ways) {
    const Path level = scratch_write("a.wave", LEVEL);
    const Path map = scratch_path("a.tmx");
    ck_assert_int_eq(RUN_WAYLAY("export", level.text, "-o", map.text).status, 0);
    ck_assert_str_eq(RUN_WAYLAY("import", map.text).out, LEVEL);
    ck_assert_int_eq(RUN_WAYLAY("import", map.text, "-o", map.text).status, 2);

    const Path broken = scratch_write("broken.csv", "1,2\n3,x\n");
    ck_assert_int_eq(RUN_WAYLAY("import", broken.text, "-o", level.text).status, 1);
    ck_assert_str_eq(scratch_read(level.text, NULL), LEVEL);

    const Path points = scratch_write("far.csv", "-8,5\n2000,6\n");
    ck_assert_int_eq(RUN_WAYLAY("import", points.text, "-o", level.text).status, 0);
    assert_contains(scratch_read(level.text, NULL), "name far\nsize 64 22\n");
    assert_contains(scratch_read(level.text, NULL), "path route 32,5 2040,6\n");
    ck_assert_str_eq(RUN_WAYLAY("check", level.text).err, "");
}

TEST(what_stands_in_a_later_arena_comes_back_whatever_walls_the_first_has) {
    const char *text = "map\n.##\nend\nplayer 16,16\nwave\nwave\narena Yard\nplayer 16,16\n"
                       "pickup health at=48,16\nturret tile=2,0\n";
    ck_assert_str_eq(imported(exported(text))->wave, text);
}
END_TEST
