#include "editor/studio.h"

#include "support/run.h"
#include "support/runs.h"
#include "support/scratch.h"
#include "support/test.h"

#include <string.h>

static const char *on_disk(void) {
    return scratch_read(scratch_path("level.wave").text, NULL);
}

static void make_a_change(void) {
    drag_field(KEY_MOUSE_LEFT, vec(96, 192), vec(128, 192));
    assert_line("portal blue at=128,192");
}

static void change_on_disk(void) {
    scratch_write("level.wave", "name Theirs\nsize 20 12\nplayer 100,100\n");
}

static size_t recovery_count(void) {
    StringList list;
    folder_list(path_user("recovery").text, &list, NULL);
    const size_t count = list.count;
    string_list_free(&list);
    return count;
}

TEST_LOOP(it_asks_before_unsaved_work_is_lost, 4) {
    studio_edit(STUDIO_LEVEL);
    make_a_change();
    for (int attempt = 0; attempt < 2; attempt++) {
        if (_i == 0) {
            send_quit();
        } else if (_i == 1) {
            send_drop(scratch_write("other.wave", "name Other\n").text);
        }
        keys(_i == 2 ? "ctrl+n" : _i == 3 ? "ctrl+w" : "");
        studio_settle();
        ck_assert_int_eq(studio()->dialogs.type, DIALOG_UNSAVED);
        ck_assert_str_eq(on_disk(), STUDIO_LEVEL);
        keys(attempt == 0 ? "escape" : "enter");
    }
    assert_contains(on_disk(), "portal blue at=128,192");
    ASSERT_SCREEN(_i == 0 ? "" : _i == 3 ? "title" : "editor");
    if (_i == 1 || _i == 2) {
        assert_line(_i == 1 ? "name Other" : "name My level");
    }
    ck_assert_uint_eq(recovery_count(), 0);
    desk_close();
}
END_TEST

TEST(save_as_focuses_the_name_and_no_button) {
    studio_edit(STUDIO_LEVEL);
    keys("ctrl+shift+s");
    studio_settle();
    ck_assert_int_eq(studio()->dialogs.type, DIALOG_SAVE_AS);
    ck_assert_str_eq(ui_focused_label(&app->ui), "#file");
    desk_close();
}
END_TEST

TEST(discarding_leaves_the_file_alone_and_undoing_needs_no_question) {
    studio_edit(STUDIO_LEVEL);
    make_a_change();
    keys("ctrl+w");
    click("Discard");
    ASSERT_SCREEN("title");
    ck_assert_uint_eq(recovery_count(), 0);
    studio_open(scratch_path("level.wave").text);
    make_a_change();
    keys("ctrl+z ctrl+w");
    ASSERT_SCREEN("title");
    ck_assert_str_eq(on_disk(), STUDIO_LEVEL);
    desk_close();
}
END_TEST

TEST(closing_the_window_in_a_playtest_asks_too) {
    studio_edit(STUDIO_LEVEL);
    make_a_change();
    keys("f5");
    send_quit();
    studio_settle();
    ck_assert_int_eq(studio()->dialogs.type, DIALOG_UNSAVED);
    desk_close();
}
END_TEST

TEST_LOOP(unsaved_work_is_recovered_after_a_crash, 2) {
    const Path path = _i ? scratch_write("level.wave", STUDIO_LEVEL) : path_from("");
    studio_open(path.text);
    keys("t");
    click_field(80, 80);
    studio_wait(3);
    desk_close();

    studio_open(path.text);
    ck_assert_int_eq(studio()->dialogs.type, DIALOG_RECOVERED);
    keys("escape");
    assert_line("turret tile=2,2 facing=0");
    ck_assert(disk_file_unsaved(&studio()->file, studio()->model));
    desk_close();

    studio_open(path.text);
    click("Discard it");
    assert_no_text("turret");
    studio_wait(3);
    ck_assert_uint_eq(recovery_count(), 0);
    desk_close();
}
END_TEST

static void crash_with_unsaved_work(void) {
    studio_edit(STUDIO_LEVEL);
    make_a_change();
    studio_wait(3);
    desk_close();
}

static void reopen(void) {
    studio_open(scratch_path("level.wave").text);
}

// The second round has a further crash before the save.
TEST_LOOP(recovered_work_replaces_a_newer_file_only_when_asked, 2) {
    crash_with_unsaved_work();
    change_on_disk();
    for (int crashes = 0; crashes <= _i; crashes++) {
        if (crashes) {
            desk_close();
        }
        reopen();
        click("Keep it");
        studio_wait(3);
        ck_assert_int_eq(studio()->dialogs.type, DIALOG_NONE);
    }
    keys("ctrl+s");
    ck_assert_int_eq(studio()->dialogs.type, DIALOG_REPLACE);
    assert_contains(on_disk(), "Theirs");
    click("Replace it");
    assert_contains(on_disk(), "portal blue at=128,192");
    ck_assert_uint_eq(recovery_count(), 0);
    desk_close();
}
END_TEST

TEST(recovered_work_is_saved_over_an_unchanged_file_with_no_question) {
    crash_with_unsaved_work();
    reopen();
    keys("enter ctrl+s");
    assert_contains(on_disk(), "portal blue at=128,192");
    desk_close();
}
END_TEST

TEST(discarded_work_cannot_come_back_over_a_newer_file) {
    crash_with_unsaved_work();
    change_on_disk();
    reopen();
    click("Discard it");
    keys("ctrl+y n ctrl+s");
    assert_contains(on_disk(), "Theirs");
    assert_contains(on_disk(), "wave delay=1");
    desk_close();
}
END_TEST

TEST(a_change_that_was_declined_before_a_crash_is_still_asked_about) {
    studio_edit(STUDIO_LEVEL);
    make_a_change();
    change_on_disk();
    studio_wait(1);
    click("Keep mine");
    studio_wait(3);
    desk_close();
    reopen();
    keys("enter ctrl+s");
    ck_assert_int_eq(studio()->dialogs.type, DIALOG_REPLACE);
    desk_close();
}
END_TEST

TEST(work_that_version_1_left_is_offered_and_asks_before_replacing) {
    crash_with_unsaved_work();
    StringList list;
    folder_list(path_user("recovery").text, &list, NULL);
    const Path folder = path_join(path_user("recovery").text, list.items[0]);
    string_list_free(&list);
    ck_assert(folder_remove_all(folder.text, NULL));
    ck_assert(file_write(path_format("%s.wave", folder.text).text, "name Old\n", 9, NULL));
    reopen();
    assert_line("name Old");
    keys("enter ctrl+s");
    ck_assert_int_eq(studio()->dialogs.type, DIALOG_REPLACE);
    ck_assert_uint_eq(recovery_count(), 1);
    desk_close();
}
END_TEST

TEST_LOOP(a_second_editor_leaves_the_work_of_a_running_one_alone, 2) {
    const Path path = _i ? scratch_write("level.wave", STUDIO_LEVEL) : path_from("");
    studio_open(path.text);
    keys("t");
    click_field(80, 80);
    studio_wait(3);
    Problems problems = {0};
    Editor *second = editor_open(path.text, &problems);
    ck_assert_int_eq(second->dialogs.type, DIALOG_NONE);
    ck_assert_ptr_null(strstr(second->model->source.text, "turret"));
    editor_upkeep(second, 100);
    editor_free(second);
    assert_contains(scratch_read(studio()->recovery.copy.text, NULL), "turret tile=2,2");
    desk_close();
}
END_TEST

TEST(a_change_on_disk_is_loaded_when_nothing_is_unsaved) {
    studio_edit(STUDIO_LEVEL);
    change_on_disk();
    studio_wait(1);
    assert_line("name Theirs");
    ck_assert(!disk_file_unsaved(&studio()->file, studio()->model));
    scratch_write("level.wave", "size 20 12\nplayer 100,100\nwavy\n");
    studio_wait(1);
    ck_assert_int_eq(studio()->pane.line, 3);
    desk_close();
}
END_TEST

TEST(a_change_on_disk_over_unsaved_work_asks_and_can_be_undone) {
    studio_edit(STUDIO_LEVEL);
    make_a_change();
    change_on_disk();
    studio_wait(1);
    click("Load the file");
    assert_line("name Theirs");
    keys("ctrl+z");
    assert_line("portal blue at=128,192");
    desk_close();
}
END_TEST

TEST(saving_over_another_programs_change_asks) {
    studio_edit(STUDIO_LEVEL);
    make_a_change();
    change_on_disk();
    studio_wait(1);
    click("Keep mine");
    keys("ctrl+s escape");
    assert_contains(on_disk(), "Theirs");
    keys("ctrl+s");
    click("Replace it");
    assert_contains(on_disk(), "portal blue at=128,192");
    studio_wait(1);
    ck_assert_int_eq(studio()->dialogs.type, DIALOG_NONE);
    desk_close();
}
END_TEST

TEST(a_deleted_file_counts_as_unsaved) {
    studio_edit(STUDIO_LEVEL);
    ck_assert(file_remove(scratch_path("level.wave").text, NULL));
    studio_wait(1);
    keys("ctrl+w enter");
    ck_assert_str_eq(on_disk(), STUDIO_LEVEL);
    desk_close();
}
END_TEST

TEST(save_as_asks_before_replacing_and_a_failed_save_loses_nothing) {
    studio_edit(STUDIO_LEVEL);
    const Path other = scratch_write("Καλό.wave", "name Precious\n");
    make_a_change();
    keys("ctrl+shift+s");
    send_text("Καλό");
    keys("enter");
    ck_assert_int_eq(studio()->dialogs.type, DIALOG_REPLACE);
    keys("enter");
    send_text("Καλό.wave/within");
    keys("enter");
    assert_contains(studio()->notice.text, "Cannot save");
    ck_assert_str_eq(scratch_read(other.text, NULL), "name Precious\n");
    ck_assert(disk_file_unsaved(&studio()->file, studio()->model));
    desk_close();
}
END_TEST

TEST(a_campaign_level_opens_as_a_copy) {
    studio_open(NULL);
    keys("ctrl+o enter");
    assert_line("name First contact");
    keys("ctrl+s enter");
    ck_assert_str_eq(scratch_read(path_user("levels/first-contact.wave").text, NULL),
                     studio_text());
    ck_assert_str_eq(RUN_WAYLAY("check", path_user("levels/first-contact.wave").text).err, "");
    desk_close();
}
END_TEST

TEST(a_missing_file_is_new_and_one_that_is_not_text_is_refused) {
    studio_open(scratch_path("new/idea.wave").text);
    keys("ctrl+s");
    assert_contains(scratch_read(scratch_path("new/idea.wave").text, NULL), "name My level");
    desk_close();
    const RunResult run =
        RUN_WAYLAY("edit", scratch_write_bytes("a.wave", "\x89PNG\0\0\0\x0dIHDR", 12).text);
    ck_assert_int_eq(run.status, 1);
    assert_contains(run.err, "error: this is not UTF-8 text");
}
END_TEST

TEST(a_tiled_map_opens_as_a_new_level_and_is_never_saved_over) {
    const Path map = scratch_path("docks.tmx");
    const Path level = scratch_write("docks.wave", STUDIO_LEVEL);
    ck_assert_int_eq(RUN_WAYLAY("export", level.text, "-o", map.text).status, 0);
    studio_open(NULL);
    send_drop(map.text);
    studio_settle();
    ck_assert_int_eq(studio()->model->level->spawn_count, 3);
    keys("ctrl+w enter");
    ck_assert_int_eq(studio()->dialogs.type, DIALOG_SAVE_AS);
    desk_close();
}
END_TEST
