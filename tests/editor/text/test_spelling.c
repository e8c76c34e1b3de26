#include "editor/studio.h"

#include "editor/field/field.h"
#include "support/test.h"

TEST(things_are_placed_moved_and_turned_in_their_own_spelling) {
    studio_edit(STUDIO_LEVEL);
    click_field(336, 304);
    keys("g right");
    assert_line("PLAYER tile=11,9   # by the door");
    keys("g g g right");
    assert_line("PLAYER 384,304   # by the door");
    click_field(560, 304);
    enter("after", "2");
    keys("left");
    assert_line("pickup health at=544,304 after=2");
    drag(544, 192, 512, 160);
    keys("e");
    assert_line("place stalker at=512,160 facing=225");
    const Vec handle = field_turn_handle(things_first_selected(&studio()->model->things),
                                         studio()->camera.view.zoom);
    drag(handle.x, handle.y, 512, 260);
    assert_line("place stalker at=512,160 facing=90");

    drag(48, 48, 112, 48);
    assert_line("turret tile=3,1 facing=0");
    assert_no_text(">");
    keys("ctrl+z");
    assert_line("  #>.................#");

    keys("o");
    step_on("Next", 1);
    drag(448, 64, 400, 64);
    assert_line("portal orange at=448,64 facing=180");
    keys("a");
    click("With wave 1");
    click_field(192, 160);
    assert_line("\tspawn raider from=192,160");
    keys("i");
    click_field(224, 160);
    assert_line("\tpickup health at=224,160");
    desk_close();
}
END_TEST

TEST(keys_with_commas_between_them_are_edited_too) {
    studio_edit("size 20 12\nplayer 100,300\npath a 0,96 600,96\nwave\n  spawn dart path=a, "
                "count=2, every=1\n");
    click_field(600, 96);
    enter("name", "b");
    click("2 × dart");
    enter("count", "3");
    assert_line("  spawn dart path=b, count=3, every=1");
    desk_close();
}
END_TEST
