#include "editor/studio.h"

#include "support/scratch.h"
#include "support/test.h"

#define FIELD "size 20 12\nplayer 100,300\n"

static const char BOSS_LEVEL[] = FIELD "weapon spark damage=3\n"
                                       "weapon zap base=orb burst=spark\n"
                                       "weapon unused damage=9\n"
                                       "item gem effect=score amount=7\n"
                                       "enemy pod base=scout weapon=zap\n"
                                       "enemy angry base=drone route=lair drop=gem\n"
                                       "enemy king base=drone health=900 becomes=angry\n"
                                       "part pod of=king at=0,60\n"
                                       "set pod.health 77\n"
                                       "set scout.speed 1\n"
                                       "path lair 100,100 500,100\n"
                                       "wave\n  spawn king from=320,192\n";

static void copy_the_boss(void) {
    studio_edit(BOSS_LEVEL);
    click_field(320, 192);
    keys("ctrl+c");
}

static void open_other(const char *text) {
    send_drop(scratch_write("other.wave", text).text);
    studio_settle();
    point_at(448, 256);
}

TEST(a_paste_brings_all_that_it_needs_and_nothing_else) {
    copy_the_boss();
    open_other(FIELD "wave\n");
    keys("ctrl+v");
    assert_line("  spawn king from=448,256");
    assert_line("weapon spark damage=3");
    assert_line("item gem effect=score amount=7");
    assert_line("part pod of=king at=0,60");
    assert_line("set pod.health 77");
    assert_line("path lair 100,100 500,100");
    assert_no_text("unused");
    assert_no_text("scout.speed");
    desk_close();
}
END_TEST

TEST(a_paste_into_its_own_level_defines_nothing_again) {
    copy_the_boss();
    const Level before = *level();
    keys("ctrl+v");
    ck_assert_int_eq(level()->spawn_count, 2);
    ck_assert_int_eq(level()->rules.kind_count, before.rules.kind_count);
    ck_assert_int_eq(level()->part_count, before.part_count);
    ck_assert_int_eq(level()->path_count, 1);
    desk_close();
}
END_TEST

TEST(a_name_that_means_something_else_is_changed_once_with_all_that_use_it) {
    copy_the_boss();
    open_other(FIELD "weapon spark damage=50\nweapon zap base=orb burst=spark\nwave\n");
    keys("ctrl+v ctrl+v");
    assert_line("weapon spark damage=50");
    assert_line("weapon spark2 damage=3");
    assert_line("weapon zap2 base=orb burst=spark2");
    assert_line("enemy pod base=scout weapon=zap2");
    assert_no_text("spark3");
    assert_no_text("king2");
    ck_assert_int_eq(level()->spawn_count, 2);
    desk_close();
}
END_TEST

TEST(included_kinds_and_copied_paths_are_written_out) {
    scratch_write("kinds.txt", "enemy ufo base=scout health=5\n");
    studio_edit(FIELD "include kinds.txt\npath a 0,96 200,96\npath b copy=a mirror=x\n"
                      "wave\n  spawn ufo path=b\n");
    editor_reveal_line(studio(), 7);
    keys("ctrl+c");
    open_other(FIELD "wave\n");
    keys("ctrl+v");
    assert_line("enemy ufo base=scout health=5");
    assert_line("path b 544,256 344,256");
    desk_close();
}
END_TEST

TEST(a_perk_is_edited_in_its_form_and_pasted_with_its_lines) {
    studio_edit(FIELD "item zest effect=perk\npickup zest at=320,192\nwave\n");
    open_tab(TAB_KINDS);
    click("zest");
    enter("about", "Hits #1 harder");
    click("Add a boost");
    enter("by", "2");
    click_field(320, 192);
    keys("ctrl+c ctrl+s");
    open_other(FIELD "wave\n");
    assert_no_text("zest");
    keys("ctrl+v");
    assert_line("item zest effect=perk about=\"Hits #1 harder\"");
    assert_line("perk zest boost=damage by=2");
    desk_close();
}
END_TEST

TEST(many_paths_whose_names_are_taken_each_get_a_new_one) {
    Buffer text = {0};
    buffer_append_text(&text, FIELD "wave\n");
    for (int i = 1; i <= 300; i++) {
        buffer_printf(&text, "path r%d 0,%d 99,0\nspawn drone path=r%d after=9\n", i, i, i);
    }
    studio_edit(text.bytes);
    keys("ctrl+a ctrl+c ctrl+v");
    ck_assert_int_eq(level()->path_count, 600);
    assert_line("spawn drone path=r600 after=9");
    buffer_free(&text);
    desk_close();
}
END_TEST

TEST(a_paste_follows_every_spelling_of_a_name) {
    studio_edit(FIELD "weapon zap damage=3\nenemy \"big one\" base=drone\nenemy mk.2 base=drone\n"
                      "set \"big one.becomes\" mk.2\nset mk.2.weapon=zap\n"
                      "wave\n  spawn \"big one\" from=320,192\n");
    click_field(320, 192);
    keys("ctrl+c");
    open_other(FIELD "weapon zap damage=50\nenemy \"big one\" base=scout\nwave\n");
    keys("ctrl+v");
    assert_line("set \"big one2.becomes\" mk.2");
    assert_line("set mk.2.weapon=zap2");
    assert_line("  spawn \"big one2\" from=448,256");
    desk_close();
}
END_TEST
