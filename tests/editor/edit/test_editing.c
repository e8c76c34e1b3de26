#include "content/read/reader.h"
#include "editor/studio.h"

#include "editor/edit/edit.h"
#include "platform/os/clipboard.h"
#include "support/run.h"
#include "support/runs.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

TEST(a_level_is_built_saved_and_won_with_mouse_and_keys) {
    desk_open();
    desk_open_window();
    click_canvas(rect_center(ui_find(&app->ui, "Editor")->rect));
    keys("r");
    drag(200, 400, 300, 430);
    keys("l");
    click_field(640, -48);
    click_field(640, 320);
    keys("enter t");
    drag(1100, 100, 1100, 20);
    keys("ctrl+s");
    send_text("ambush");
    keys("enter");
    const Path path = path_user("levels/ambush.wave");
    ck_assert_str_eq(scratch_read(path.text, NULL), studio_text());
    assert_line("path route1 640,-48 640,320");
    assert_line("  spawn scout path=route1 count=5");
    assert_line("turret tile=34,3 facing=270");
    assert_line("#.....####.............................#");
    ck_assert_str_eq(RUN_WAYLAY("check", path.text).err, "");

    keys("f5");
    const Kind *player = &playing_sim()->rules.kinds[playing_sim()->level->player_kind];
    ck_assert_float_eq_tol(playing_sim()->rules.weapons[player->homing].turn, 0.6, 0.05);
    send_motion(vec(CANVAS_WIDTH / 2.0f, 100));
    send_button(KEY_MOUSE_LEFT, true, 1);
    while (!sim_over(playing_sim())) {
        desk_frame(0.05);
    }
    send_button(KEY_MOUSE_LEFT, false, 1);
    ck_assert_int_eq(playing_sim()->world.result, RESULT_WON);
    ck_assert_int_eq(playing_sim()->world.kills, 5);
    for (int frame = 0; frame < 20; frame++) {
        desk_frame(0.1);
    }
    keys("escape ctrl+z");
    assert_no_text("turret");
    desk_close();
}
END_TEST

TEST(an_edit_that_would_break_the_level_is_refused_with_the_reason) {
    Editor *editor = studio_edit(STUDIO_LEVEL);
    keys("t");
    click_field(304, 144);
    assert_contains(editor->notice.text, "inside the wall");
    keys("v");
    click_field(544, 192);
    enter("health", "lots");
    assert_contains(editor->notice.text, "lots");
    enter("health", "5 speed=1");
    enter("at", "1e30,0");
    click_field(336, 304);
    keys("delete");
    assert_contains(editor->notice.text, "needs its start");
    ck_assert_ptr_null(line_buffer_undo_label(&editor->model->text));
    desk_close();
}
END_TEST

TEST(waypoints_are_added_inserted_dragged_and_deleted) {
    studio_edit(STUDIO_LEVEL);
    drag(320, 96, 320, 64);
    assert_line("path Top 0,96.0 320,64 pause=1 640,96 speed=400  # the high road");
    drag(160, 80, 160, 48);
    assert_line("path Top 0,96.0 160,48 320,64 pause=1 640,96 speed=400  # the high road");
    pick("fire", "orb");
    enter("pause", "2");
    assert_line(
        "path Top 0,96.0 160,48 fire=orb pause=2 320,64 pause=1 640,96 speed=400  # the high road");
    keys("delete l");
    click_field(640, 96);
    click_field(672, 160);
    keys("enter v");
    click("Reverse");
    assert_line("path Top 672,160 640,96 320,64 pause=1 speed=400 0,96.0  # the high road");
    enter("name", "high");
    assert_line("\tspawn wasp path=high count=3 # slowly");
    click("Mirror Y");
    assert_line("path high2 copy=high mirror=y");
    assert_line("\tspawn wasp path=high2 count=3");
    desk_close();
}
END_TEST

TEST(deleting_a_path_takes_its_spawns_and_leaves_its_copies_their_points) {
    studio_edit(STUDIO_LEVEL);
    keys("page_down");
    editor_reveal_line(studio(),
                       level()->paths[level_find_name(level(), FIELD_PATH, span_of("low"))].line);
    keys("delete");
    assert_no_text("gunner");
    assert_line("curve back 640,320 480,352 160,288 0,320");
    desk_close();
}
END_TEST

TEST(waves_and_spawns_are_edited_in_their_panels) {
    studio_edit(STUDIO_LEVEL);
    open_tab(TAB_WAVE);
    enter("delay", "2");
    enter("hint", "Number #1");
    assert_line("\thint \"Number #1\"");
    click("Move later");
    assert_contains(studio_text(), "after=1\n\n# The opening\nwave delay=2\n");
    ck_assert_int_eq(studio()->model->wave, 1);
    click("Duplicate wave");
    click("Repeat from here");
    ck_assert_int_eq(level()->repeat, 2);
    click("Delete wave");
    ck_assert_int_eq(level()->wave_count, 2);
    ck_assert_int_eq(level()->repeat, NONE);

    click("3 × Wasp");
    click("prize");
    keys("s p r enter");
    assert_contains(studio_text(), "prize=spread");
    click("reset prize");
    pick("formation", "vee");
    pick("kind", "dart");
    click("reset count");
    assert_line("\tspawn dart path=top formation=vee # slowly");
    const Rect row = widget("count");
    drag_canvas(KEY_MOUSE_LEFT, vec(row.x + 20, row.y + 10), vec(row.x + 54, row.y + 10));
    assert_line("\tspawn dart path=top formation=vee count=5 # slowly");
    keys("ctrl+z");
    assert_no_text("count=");
    step_on("in wave", -1);
    ck_assert_int_eq(level()->waves[0].spawn_count, 3);
    desk_close();
}
END_TEST

TEST(a_value_being_typed_is_kept_on_a_click_elsewhere_or_a_save) {
    studio_edit(STUDIO_LEVEL);
    click_field(544, 192);
    click("facing");
    send_text("45");
    click_field(96, 192);
    assert_line("place stalker at=544,192 facing=45");
    assert_line("portal blue at=96,192");
    click("facing");
    send_text("90");
    keys("ctrl+s");
    assert_contains(scratch_read(scratch_path("level.wave").text, NULL), "at=96,192 facing=90");
    desk_close();
}
END_TEST

TEST(settings_kinds_and_the_size_are_edited_in_their_panels) {
    studio_edit(STUDIO_LEVEL);
    open_tab(TAB_LEVEL);
    enter("name", "Dock #2");
    pick("theme", "reactor");
    enter("par time", "1:10");
    enter("player.lives", "5");
    enter("columns", "22");
    ck_assert_str_eq(level_text(level(), level()->name), "Dock #2");
    ck_assert_int_eq(level()->theme, THEME_REACTOR);
    ck_assert_int_eq(level()->par_times[MEDAL_GOLD], 70 * TICKS_PER_SECOND);
    assert_line("set Player.Lives 5");
    assert_line("  #>...................#");
    enter("columns", "10");
    assert_contains(studio()->notice.text, "cut off");

    open_tab(TAB_KINDS);
    click("Wasp");
    enter("health", "45");
    pick("Add a part", "gunner");
    enter("name", "hornet");
    assert_line("enemy hornet base=scout\thealth = 45");
    assert_line("part gunner of=hornet at=0,-48");
    assert_line("\tspawn hornet path=top count=3 # slowly");
    click("Back to the list");
    pick("New weapon", "orb");
    pick("pattern", "ring");
    assert_line("weapon orb2 base=orb pattern=ring");
    desk_close();
}
END_TEST

TEST(a_duplicated_pickup_appears_when_its_original_does) {
    studio_edit("size 20 12\nplayer 320,320\npickup health at=100,100\n"
                "wave\n  pickup rail at=200,100\n  spawn target from=400,100\n");
    keys("ctrl+a ctrl+d");
    ck_assert_int_eq(level()->wave_count, 1);
    ck_assert_int_eq(level()->starting_pickup_count, 2);
    ck_assert_int_eq(level()->waves[0].pickup_count, 2);
    assert_line("  pickup rail at=232,132");
    desk_close();
}
END_TEST

TEST(a_selection_is_copied_as_text_and_pasted_at_the_mouse) {
    studio_edit(STUDIO_LEVEL);
    click_field(0, 52);
    keys("ctrl+c page_down");
    char *copied = clipboard_get();
    assert_contains(copied, "spawn wasp path=top count=3 # slowly\npath Top  0,96.0,");
    free(copied);
    point_at(320, 192);
    keys("ctrl+v");
    assert_line("path Top2 0,192 320,192 pause=1 640,192 speed=400  # the high road");
    assert_line("\tspawn wasp path=Top2 count=3 # slowly");
    ck_assert_int_eq(level()->waves[1].spawn_count, 3);

    drag(500, 130, 600, 215);
    ck_assert_uint_eq(things_selected_count(&studio()->model->things), 1);
    keys("ctrl+d");
    assert_line("place stalker at=576,224 facing=180");
    desk_close();
}
END_TEST

TEST(cut_leaves_what_it_cannot_copy) {
    studio_edit("size 40 22\nplayer 640,600\nwave near=320,320\n");
    click_field(320, 320);
    ck_assert_uint_eq(things_selected_count(&studio()->model->things), 1);
    keys("ctrl+x");
    assert_line("wave near=320,320");
    desk_close();
}
END_TEST

TEST(a_field_holds_the_longest_hint) {
    ck_assert_int_gt(LINE_EDIT_CAPACITY, LIMIT_TEXT_BYTES);
}
END_TEST

TEST(a_list_of_points_is_pasted_or_dropped_as_a_path) {
    studio_open(NULL);
    clipboard_set("x\ty\r\n550\t0\r\n0\t100\r\n550\t200\r\n");
    keys("ctrl+v");
    assert_line("path route1 550,0 0,100 550,200");
    assert_line("  spawn scout path=route1 count=5");
    send_drop(scratch_write("points.json", "[[10, 20], [30, 40]]").text);
    studio_settle();
    assert_line("path route2 10,20 30,40");
    clipboard_set("a shopping list");
    keys("ctrl+v");
    assert_contains(studio()->notice.text, "The clipboard, line 1");
    ck_assert_int_eq(level()->path_count, 2);
    desk_close();
}
END_TEST

TEST(zooming_keeps_the_point_under_the_mouse_and_snap_can_be_set_aside) {
    Editor *editor = studio_edit(STUDIO_LEVEL);
    const Camera fitted = editor->camera.view;
    point_at(544, 192);
    send_wheel(5);
    studio_settle();
    ck_assert_float_eq_tol(editor->camera.view.zoom / fitted.zoom, 2.01, 0.01);
    ck_assert_float_lt(
        vec_distance(camera_to_world(&editor->camera.view, app->input.mouse), vec(544, 192)), 4);
    drag_field(KEY_MOUSE_MIDDLE, vec(544, 192), vec(444, 192));
    send_key(KEY_LEFT_CTRL, true);
    drag(544, 192, 551, 187);
    send_key(KEY_LEFT_CTRL, false);
    assert_line("place stalker at=551,187 facing=180");
    keys("z");
    ck_assert_float_eq(editor->camera.view.zoom, fitted.zoom);
    desk_close();
}
END_TEST

TEST(a_warning_leads_to_its_thing) {
    Editor *editor = studio_edit("size 20 12\nplayer 100,100\ngoal none\npath spare 0,0 99,99\n");
    click("problems");
    ck_assert_uint_eq(editor->model->problems.warnings, 1);
    char label[sizeof app->ui.widgets->label];
    span_copy(span_of(editor->model->problems.items[0].message), label, sizeof label);
    click(label);
    ck_assert_int_eq(things_selected_path(&editor->model->things), 0);
    desk_close();
}
END_TEST

TEST(the_editor_gives_the_warnings_that_check_gives) {
    const Problems *problems = &studio_edit("size 20 12\nplayer 100,100\nmusic absent.ogg\n"
                                            "weapon zap sound=absent.wav\npath spare 0,0 99,99\n"
                                            "enemy ufo base=scout sprite=absent weapon=zap\n"
                                            "wave\n  spawn ufo from=300,100\n")
                                    ->model->problems;
    keys("n ctrl+z");
    Buffer shown = {0};
    problems_format(problems, &shown);
    ck_assert_uint_eq(problems->warnings, 4);
    ck_assert_str_eq(shown.bytes, RUN_WAYLAY("check", scratch_path("level.wave").text).err);
    buffer_free(&shown);
    desk_close();
}
END_TEST

TEST(a_wave_that_begins_an_arena_is_not_parted_from_its_start) {
    Model *model =
        studio_edit("size 9 9\nplayer 16,16\nwave\nwave\narena Yard\nplayer 80,80\n")->model;
    edit_shift_wave(model, 1);
    ck_assert(!model_commit(model));
    model->wave = 1;
    edit_delete_wave(model);
    ck_assert(!model_commit(model));
    assert_contains(model->refusal, "wave 2 begins an arena");
    desk_close();
}
END_TEST

TEST(a_rename_leaves_the_settings_of_a_namesake_alone) {
    Model *model = studio_edit("weapon zap\nenemy zap base=drone\nset zap.speed 7\n"
                               "set zap.weapon=zap\nset zap.damage 3\n")
                       ->model;
    edit_rename(model, FIELD_WEAPON, 1, "arc");
    ck_assert(model_commit(model));
    assert_line("set zap.speed 7");
    assert_line("set zap.weapon=arc");
    assert_line("set arc.damage 3");
    desk_close();
}
END_TEST
