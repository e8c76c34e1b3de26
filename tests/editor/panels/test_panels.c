#include "editor/studio.h"

#include "support/pixels.h"
#include "support/run.h"
#include "support/runs.h"
#include "support/scratch.h"
#include "support/test.h"

#define FIELD "size 20 12\nplayer 100,300\n"

static Color color_at(float x, float y) {
    return canvas_pixel_at(desk_canvas, camera_to_canvas(&studio()->camera.view, vec(x, y)));
}

TEST(several_things_are_edited_together) {
    studio_edit(FIELD
                "place stalker at=200,100 health=7\nturret tile=10,3\npickup health at=400,100\n"
                "wave\n  spawn scout from=500,100 count=2\nwave\n");
    drag_field(KEY_MOUSE_LEFT, vec(150, 50), vec(550, 150));
    enter("health", "7");
    enter("after", "2");
    enter("tag", "gang");
    assert_line("place stalker at=200,100 health=7 tag=gang");
    assert_line("turret tile=10,3 health=7 tag=gang");
    assert_line("pickup health at=400,100 after=2");
    assert_line("  spawn scout from=500,100 count=2 health=7 after=2 tag=gang");
    click("reset health");
    assert_no_text("health=");
    pick("kind", "sentry");
    assert_line("place sentry tile=10,3 tag=gang");
    assert_line("place sentry at=200,100 tag=gang");
    keys("ctrl+z");
    assert_no_text("sentry");
    desk_close();
}
END_TEST

TEST(waypoints_of_several_paths_are_fixed_together) {
    studio_edit(FIELD "path a 0,96 300,96 600,96\npath b 0,160 300,160 600,160\n");
    drag_field(KEY_MOUSE_LEFT, vec(250, 50), vec(350, 200));
    click("fixed");
    assert_line("path a 0,96 300,96 fixed=on 600,96");
    assert_line("path b 0,160 300,160 fixed=on 600,160");
    click("reset fixed");
    assert_no_text("fixed");
    desk_close();
}
END_TEST

TEST(a_new_level_has_the_ambush_and_its_tools_can_be_changed) {
    const Editor *editor = studio_open(NULL);
    const Kind *player = sim_player_kind(editor->timeline.sim);
    ck_assert(player->hook && player->call && player->traps > 0);
    ck_assert(editor->model->level->rules.tuning.portal_flyers);
    open_tab(TAB_LEVEL);
    pick("trap", "sentry");
    click("hook");
    assert_line("set player.trap sentry");
    assert_line("set player.hook off");
    desk_close();
}
END_TEST

TEST(a_kind_is_previewed_in_a_loop_and_its_parts_drag) {
    const Editor *editor =
        studio_edit(FIELD "enemy king base=drone radius=30 sight=900 weapon=orb_ring\n"
                          "part scout of=king at=0,64\nwave\n");
    const Timeline *timeline = &editor->timeline;
    open_tab(TAB_KINDS);
    click("king");
    int32_t most_shots = 0;
    for (int32_t last = -1; timeline->tick > last; desk_frame(0.1)) {
        last = timeline->tick;
        most_shots = int_max(most_shots, timeline->sim->world.shot_count);
    }
    ck_assert(timeline->playing);
    ck_assert_int_gt(most_shots, 5);
    desk_frame(0.1);
    const Vec part = timeline->sim->actors[2].position;
    drag_field(KEY_MOUSE_LEFT, part, vec(part.x + 48, part.y + 16));
    assert_line("part scout of=king at=48,80");
    keys("p");
    ck_assert_int_eq(playing_sim()->level->spawn_count, 1);
    keys("escape escape");
    ck_assert_ptr_null(editor->preview.level);
    ck_assert_int_eq(timeline->level.map.cols, 20);
    desk_close();
}
END_TEST

TEST_LOOP(a_weapon_is_previewed_on_the_side_that_fires_it, 2) {
    const Timeline *timeline =
        &studio_edit(_i ? FIELD "weapon zap base=orb\nset player.weapon zap\n"
                        : FIELD "weapon zap base=orb\n")
             ->timeline;
    open_tab(TAB_KINDS);
    click("zap");
    for (int frame = 0; frame < 40 && timeline->sim->world.shot_count == 0; frame++) {
        desk_frame(0.1);
    }
    ck_assert_int_gt(timeline->sim->world.shot_count, 0);
    ck_assert_str_eq(sim_weapon_name(timeline->sim, timeline->sim->shots[0].weapon), "zap");
    ck_assert_int_eq(timeline->sim->shots[0].team, _i ? TEAM_PLAYER : TEAM_ENEMY);
    desk_close();
}
END_TEST

static void write_sprite(const char *fill) {
    scratch_write("blob.svg",
                  path_format("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'>"
                              "<rect width='9' height='9' fill='%s'/></svg>",
                              fill)
                      .text);
}

TEST(sprites_and_sounds_are_picked_and_a_saved_sprite_is_reloaded) {
    write_sprite("#f00");
    studio_edit(FIELD "weapon zap base=orb\nenemy ufo base=target\nplace ufo at=320,192\n");
    open_tab(TAB_KINDS);
    click("zap");
    click("sound");
    keys("r e c o enter");
    click("Back to the list");
    click("ufo");
    click("sprite");
    keys("b l enter");
    keys("escape");
    assert_line("weapon zap base=orb sound=record");
    assert_line("enemy ufo base=target sprite=blob.svg");
    ck_assert_float_gt(color_at(320, 192).r, 2 * color_at(320, 192).g);
    write_sprite("#00ff00");
    studio_wait(1);
    ck_assert_float_gt(color_at(320, 192).g, 2 * color_at(320, 192).r);
    const size_t warnings = studio()->model->problems.warnings;
    ck_assert(file_remove(scratch_path("blob.svg").text, NULL));
    studio_wait(1);
    ck_assert_uint_eq(studio()->model->problems.warnings, warnings + 1);
    desk_close();
}
END_TEST

TEST(a_later_phases_route_is_drawn_as_in_use) {
    studio_edit(FIELD "enemy late base=drone route=lair\nenemy king base=drone becomes=late\n"
                      "path lair 200,96 500,96\npath spare 200,160 500,160\n"
                      "wave\n  spawn king from=320,300\n");
    const float rim = 5.5f / studio()->camera.view.zoom;
    ck_assert_float_gt(color_at(500, 96 - rim).r, 1.5f * color_at(500, 96 - rim).b);
    ck_assert_float_lt(color_at(500, 160 - rim).r, color_at(500, 160 - rim).b);
    desk_close();
}
END_TEST

TEST(dragging_a_number_in_a_long_form_changes_that_one_alone) {
    studio_edit(FIELD);
    open_tab(TAB_LEVEL);
    click("Show all keys");
    const Rect row = widget("health");
    drag_canvas(KEY_MOUSE_LEFT, vec(row.x + 20, row.y + 10), vec(row.x + 54, row.y + 10));
    ck_assert_str_eq(studio_text(), FIELD "set player.health 120\n");
    desk_close();
}
END_TEST
