#include "editor/studio.h"

#include "support/runs.h"
#include "support/test.h"

TEST(a_level_with_errors_opens_at_the_first_and_is_mended_in_the_text) {
    Editor *editor = studio_edit("size 20 12\nplayer 100,100\nwave\n  spawn scoutt\n");
    ck_assert_ptr_null(editor->model->level);
    ck_assert_int_eq(editor->pane.line, 4);
    keys("f5 backspace");
    send_text(" path=a");
    keys("enter");
    send_text("path a 0,0 9,9");
    ck_assert_str_eq(studio_text(),
                     "size 20 12\nplayer 100,100\nwave\n  spawn scout path=a\npath a 0,0 9,9\n");
    ck_assert_ptr_nonnull(editor->model->level);
    keys("home backspace");
    assert_line("  spawn scout path=apath a 0,0 9,9");
    keys("ctrl+z");
    ck_assert_ptr_nonnull(editor->model->level);
    desk_close();
}
END_TEST

TEST(find_goes_through_the_matches_and_leaves_one_selected) {
    const TextPane *pane = &studio_edit(STUDIO_LEVEL)->pane;
    keys("ctrl+f");
    send_text("WASP");
    ck_assert_int_eq(pane->line, 20);
    ck_assert_int_eq(pane->matches, 2);
    keys("enter");
    ck_assert_int_eq(pane->line, 30);
    keys("enter");
    ck_assert_int_eq(pane->match, 1);
    keys("shift+enter escape");
    send_text("dart");
    assert_contains(studio_text(), "spawn dart path=top count=3 # slowly");
    keys("ctrl+f");
    send_text("CAFÉ");
    ck_assert_int_eq(pane->line, 1);
    send_text("x");
    ck_assert_int_eq(pane->matches, 0);
    desk_close();
}
END_TEST
