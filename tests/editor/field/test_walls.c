#include "editor/studio.h"

#include "platform/os/clipboard.h"
#include "support/test.h"

#include <stdlib.h>

static int wall_count(void) {
    int count = 0;
    for (int32_t i = 0; i < level()->map.cols * level()->map.rows; i++) {
        count += level()->map.walls[i];
    }
    return count;
}

TEST(walls_are_brushed_filled_mirrored_and_erased) {
    studio_edit("size 20 12 # roomy\nplayer tile=10,10\n");
    keys("b");
    drag(80, 80, 208, 144);
    assert_line("map # roomy");
    ck_assert_int_eq(wall_count(), 7);
    keys("ctrl+z");
    assert_line("size 20 12 # roomy");

    keys("r");
    click("Hollow");
    step_on("Symmetry", 1);
    drag(48, 48, 144, 144);
    assert_line(".#..#..........#..#.");
    keys("f");
    click_field(80, 80);
    ck_assert_int_eq(wall_count(), 32);
    drag_field(KEY_MOUSE_RIGHT, vec(80, 80), vec(80, 80));
    ck_assert_int_eq(wall_count(), 0);
    click_field(80, 80);
    ck_assert_int_eq(wall_count(), 20 * 12 - 1);
    ck_assert(!tile_is_solid(&level()->map, 10, 10));
    desk_close();
}
END_TEST

TEST(a_long_level_takes_a_stroke_when_it_ends_and_as_one_undo_step) {
    Buffer text = {0};
    buffer_append_text(&text, "size 20 12\nplayer tile=10,10\n");
    for (int line = 0; line < 100; line++) {
        buffer_printf(&text, "# %0700d\n", line);
    }
    studio_edit(text.bytes);
    keys("b");
    point_at(80, 80);
    send_button(KEY_MOUSE_LEFT, true, 1);
    point_at(208, 144);
    ck_assert_int_eq(wall_count(), 0);
    ck_assert_int_eq(studio()->tools.stroke.tiles.cells[2 * 20 + 2], '#');
    send_button(KEY_MOUSE_LEFT, false, 1);
    studio_settle();
    ck_assert_int_eq(wall_count(), 7);
    click_field(400, 80);
    ck_assert_int_eq(wall_count(), 8);
    keys("ctrl+z");
    ck_assert_int_eq(wall_count(), 7);
    keys("ctrl+z");
    ck_assert_int_eq(wall_count(), 0);
    assert_line("size 20 12");
    buffer_free(&text);
    desk_close();
}
END_TEST

TEST(painting_leaves_a_later_arena_s_map_alone) {
    studio_edit("size 4 3\nplayer 16,16\nwave delay=1\nwave delay=1\narena Yard\nplayer 16,16\n"
                "map\n...#\n....\n....\nend\n");
    keys("b");
    click_field(80, 80);
    ck_assert(tile_is_solid(&level()->map, 2, 2) && wall_count() == 1);
    const TileMap *later = &level()->arenas[1].map;
    ck_assert(tile_is_solid(later, 3, 0) && !tile_is_solid(later, 2, 2));
    desk_close();
}
END_TEST

TEST(walls_are_moved_copied_and_cleared) {
    studio_edit(STUDIO_LEVEL);
    keys("m");
    drag(300, 140, 340, 180);
    drag(300, 140, 364, 140);
    assert_line("  #..........##......#");
    keys("ctrl+c");
    point_at(160, 300);
    keys("ctrl+v");
    assert_line("  #...##.............#");
    keys("delete");
    assert_no_text("#...##.");
    assert_line("  #>.................#");
    desk_close();
}
END_TEST

TEST(selected_walls_stay_within_a_map_that_shrinks) {
    studio_edit("size 20 12\nplayer 16,16\n");
    keys("m ctrl+a");
    open_tab(TAB_LEVEL);
    enter("columns", "3");
    enter("rows", "2");
    keys("ctrl+c");
    char *copied = clipboard_get();
    ck_assert_str_eq(copied, "map\n...\n...\nend\n");
    free(copied);
    desk_close();
}
END_TEST

TEST(what_stands_in_a_later_arena_is_not_in_the_first_one_s_map) {
    studio_edit("map\n#...\n....\n....\nend\nplayer 16,48\nwave\nwave\narena Yard\nplayer 16,16\n"
                "map\n....\n....\n.>..\nend\npickup health at=80,80\n");
    keys("b");
    click_field(80, 80);
    assert_line("..#.");
    ck_assert_int_eq(level()->placement_count, 1);
    desk_close();
}
END_TEST
