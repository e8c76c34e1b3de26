// Doors, triggers and the other lines that make things happen.
#include "editor/studio.h"

#include "support/runs.h"
#include "support/scratch.h"
#include "support/test.h"

#define FIELD "size 20 12\nplayer 100,300\n"

TEST(a_door_is_drawn_and_linked_to_a_generator_in_two_drags) {
    const Timeline *timeline =
        &studio_edit(FIELD "place generator at=208,112\nwave\n  spawn target from=560,112\n")
             ->timeline;
    keys("d");
    drag(400, 16, 400, 368);
    assert_line("door door1 tile=12,0 size=1,12");
    keys("k");
    drag(208, 112, 400, 200);
    assert_line("place generator at=208,112 tag=generator");
    assert_contains(studio_text(), "\nwave when=dead:generator optional=on\n  open door1\n");
    keys("tab");
    ck_assert_int_gt(timeline_wave_start(timeline, 1), 0);
    ck_assert_int_eq(timeline->ahead->world.result, RESULT_WON);

    keys("v");
    click_field(400, 200);
    enter("name", "gate");
    assert_line("  open gate");
    drag(416, 384, 440, 120);
    assert_line("door gate tile=12,0 size=2,4");
    keys("delete");
    assert_no_text("gate");
    desk_close();
}
END_TEST

TEST(a_wave_begins_at_a_place_a_death_or_a_time_and_still_shows_alone) {
    const Timeline *timeline =
        &studio_edit(FIELD "place target at=208,112\nwave\nwave\n  spawn drone from=500,300\n")
             ->timeline;
    keys("page_down k");
    click_field(320, 192);
    keys("v");
    drag(320, 192, 352, 192);
    assert_line("wave when=near:352,192");
    keys("k");
    click_field(208, 112);
    assert_line("wave when=dead:target");
    ck_assert_int_eq(timeline->lanes[0].count, 1);
    open_tab(TAB_WAVE);
    pick("begins", "at a time");
    enter("time", "4.5");
    assert_line("wave when=time:4.5");
    pick("begins", "in turn");
    assert_no_text("when");
    desk_close();
}
END_TEST

TEST(a_mirrored_path_gets_spawns_that_face_the_mirrored_way) {
    studio_edit(FIELD "path a 96,96 300,96\nwave\n  spawn scout path=a end=form facing=30\n");
    click_field(300, 96);
    click("Mirror X");
    ck_assert_int_eq(level()->spawn_count, 2);
    ck_assert_float_eq(level()->spawns[1].entrance.facing, 150);
    desk_close();
}
END_TEST

TEST(a_mirrored_path_gets_spawns_that_dive_on_one_mirrored_path) {
    studio_edit(FIELD "path a 96,96 300,96\npath a2 200,300 200,500\nwave\n"
                      "  spawn scout path=a end=form dive=a2\n"
                      "  spawn scout path=a end=form dive=a2 after=2\n");
    click_field(300, 96);
    click("Mirror X");
    assert_line("path a3 copy=a mirror=x");
    assert_line("path a4 copy=a2 mirror=x");
    assert_line("  spawn scout path=a3 end=form dive=a4");
    assert_line("  spawn scout path=a3 end=form dive=a4 after=2");
    ck_assert_int_eq(level()->path_count, 4);
    keys("ctrl+z");
    ck_assert_int_eq(level()->path_count, 2);
    desk_close();
}
END_TEST

TEST(a_mirrored_wave_keeps_its_original_as_waves_come_go_and_move) {
    studio_edit(FIELD "path a 0,96 300,96\nwave delay=3\n\nwave\n  spawn scout path=a\n");
    keys("page_down");
    open_tab(TAB_WAVE);
    click("Again, mirror X");
    assert_line("wave copy=2 mirror=x");
    keys("ctrl+a ctrl+c page_up");
    open_tab(TAB_WAVE);
    click("Delete wave");
    assert_contains(studio()->notice.text, "wave 3 is a copy");
    click("Move earlier");
    assert_line("wave copy=1 mirror=x");
    click("Move later");
    keys("page_up n");
    assert_line("wave copy=3 mirror=x");
    click("Delete wave");
    assert_line("wave copy=2 mirror=x");
    ck_assert_int_eq(level()->spawn_count, 2);
    desk_close();
}
END_TEST

TEST(the_radio_a_choice_and_a_look_are_added_and_go_with_their_wave) {
    studio_edit(FIELD "wave\n");
    open_tab(TAB_WAVE);
    click("+ Radio");
    enter("say", "Old Tom");
    enter("words", "Dock #4, now.");
    enter("after", "2");
    assert_line("  say \"Old Tom\" after=2 \"Dock #4, now.\"");
    click("+ Look");
    pick("weather", "rain");
    assert_line("  look dark=0.5 weather=rain");
    click("+ Choice");
    pick("Add to it", "rail");
    click("reset item 1");
    drag(336, 112, 336, 144);
    assert_line("  choice missiles rail at=336,144");
    open_tab(TAB_WAVE);
    click("Duplicate wave");
    ck_assert_int_eq(level()->cue_count, 6);
    click("Delete wave");
    ck_assert_int_eq(level()->cue_count, 3);
    desk_close();
}
END_TEST

TEST(the_goal_the_look_and_shared_files_are_set_in_their_panels) {
    scratch_write("kinds.txt", "enemy ufo base=drone health=5\n");
    studio_edit(FIELD "wave\n");
    open_tab(TAB_LEVEL);
    pick("goal", "survive");
    enter("survive", "90");
    assert_line("goal survive 90");
    enter("tint", "ff8000");
    pick("weather", "fog");
    assert_line("look tint=ff8000 weather=fog");
    open_tab(TAB_KINDS);
    pick("Include", "kinds.txt");
    keys("a");
    click("ufo");
    click_field(320, 96);
    scratch_write("kinds.txt", "enemy ufo base=drone health=66\n");
    studio_wait(1);
    keys("shift+period p");
    ck_assert_int_eq(playing_sim()->world.tick, TICKS_PER_SECOND);
    ck_assert_int_eq(playing_sim()->actors[1].health, 66);
    desk_close();
}
END_TEST

TEST(walls_that_break_are_painted_and_kept_by_other_edits) {
    studio_edit(FIELD);
    keys("r");
    drag(48, 48, 80, 48);
    click("Shots break them");
    drag(112, 48, 144, 48);
    keys("m");
    drag(48, 48, 144, 48);
    keys("right");
    assert_line("..##%%..............");
    desk_close();
}
END_TEST

TEST(scenery_is_placed_and_breaks_with_an_actor) {
    studio_edit(FIELD "place target at=208,112\n");
    keys("u");
    click("lava");
    drag(400, 240, 500, 300);
    assert_line("area lava tile=12,7 size=4,3");
    keys("y");
    click("picture");
    keys("b o m b enter");
    click_field(480, 96);
    keys("k");
    drag(208, 112, 480, 96);
    assert_line("scenery bomber at=480,96 until=target");
    desk_close();
}
END_TEST

TEST(a_deleted_path_leaves_those_that_only_dive_or_circuit_on_it) {
    studio_edit(FIELD "enemy late base=drone route=b\npath a 0,96 300,96\npath b 300,200 500,300\n"
                      "wave\n  spawn scout path=a count=4 end=form dive=b\n");
    click_field(400, 250);
    keys("delete");
    assert_line("  spawn scout path=a count=4 end=form");
    assert_line("enemy late base=drone");
    desk_close();
}
END_TEST
