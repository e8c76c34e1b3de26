#include "app/viewer/viewer.h"

#include "app/links.h"
#include "app/menu/menu.h"
#include "core/number.h"

enum {
    SKIP_TICKS = 5 * TICKS_PER_SECOND
};

static float track_x(const Viewer *viewer, Rect track, int32_t tick) {
    return track.x + track.w * (float)tick / (float)int_max(playback_length(viewer->playback), 1);
}

static void marks_draw(const Viewer *viewer, Canvas *canvas, Rect track) {
    const float middle = rect_center(track).y;
    size_t count = 0;
    const Mark *marks = playback_marks(viewer->playback, &count);
    // A long run has more marks than room, so each keeps the next of its kind at a distance.
    float free_from = -INFINITY;
    float last[] = {[MARK_LEVEL] = -INFINITY, [MARK_WAVE] = -INFINITY, [MARK_DEATH] = -INFINITY};
    for (size_t i = 0; i < count; i++) {
        const float x = track_x(viewer, track, marks[i].tick);
        if (x < last[marks[i].type] + (marks[i].type == MARK_DEATH ? 12 : 7)) {
            continue;
        }
        last[marks[i].type] = x;
        if (marks[i].type == MARK_DEATH) {
            canvas_line(canvas, vec(x - 5, middle + 8), vec(x + 5, middle + 18), 2.5f, UI_BAD);
            canvas_line(canvas, vec(x + 5, middle + 8), vec(x - 5, middle + 18), 2.5f, UI_BAD);
            continue;
        }
        // A full run numbers its levels, and a single level its waves.
        const bool numbered = (marks[i].type == MARK_LEVEL) == (viewer->replay->campaign != NULL);
        const float height = numbered ? 16 : 6;
        canvas_rect(canvas, rect_around(vec(x, middle), numbered ? 2 : 1, height), UI_WARNING);
        if (numbered && x > free_from) {
            free_from = x + 8 +
                        text_drawf(canvas, ui_aligned(ui_bold(13, UI_WARNING), TEXT_CENTER),
                                   vec(x, middle - 17), "%d", (int)marks[i].number + 1);
        }
    }
}

static void track_frame(Viewer *viewer, App *app, Rect track) {
    Canvas *canvas = app->canvas;
    const Playback *playback = viewer->playback;
    const UiItem item =
        ui_item(&app->ui, (Rect){track.x - 8, track.y, track.w + 16, track.h}, "seek");
    const float pointed = color_fraction((app->input.mouse.x - track.x) / track.w);
    const int32_t tick = (int32_t)lroundf(pointed * (float)playback_length(playback));
    viewer->scrubbing = item.dragged;
    if (item.dragged && tick != viewer_tick(viewer)) {
        viewer_seek(viewer, app, tick);
    }
    Rect line = rect_around(rect_center(track), track.w, 6);
    canvas_rect(canvas, line, UI_RAISED);
    line.w = track_x(viewer, track, playback_indexed_ticks(playback)) - track.x;
    canvas_rect(canvas, line, UI_EDGE);
    line.w = track_x(viewer, track, playback_tick(playback)) - track.x;
    canvas_rect(canvas, line, UI_ACCENT);
    marks_draw(viewer, canvas, track);
    if (viewer->goal != NONE) {
        canvas_ring(canvas, vec(track_x(viewer, track, viewer->goal), rect_center(track).y), 8, 2,
                    UI_TEXT);
    }
    canvas_disc(canvas, rect_right(line), item.hovered || item.dragged ? 10 : 8, UI_TEXT);
    if (item.hovered) {
        const Vec above = vec(track.x + pointed * track.w - 36, track.y - 22);
        ui_key_cap(canvas, above, 26, readout_time(tick).text);
    }
}

static void pause_button_frame(Viewer *viewer, App *app, Rect rect) {
    const UiItem item = plate_item(&app->ui, rect, "pause", "pause", false);
    const Vec center = rect_center(rect);
    if (viewer->rewinding) {
        ui_arrow(app->canvas, vec(center.x - 6, center.y), vec(-1, 0), 14, UI_ACCENT);
        ui_arrow(app->canvas, vec(center.x + 6, center.y), vec(-1, 0), 14, UI_ACCENT);
    } else if (viewer->paused) {
        ui_arrow(app->canvas, center, vec(1, 0), 18, UI_TEXT);
    } else {
        canvas_rect(app->canvas, rect_around(vec(center.x - 5, center.y), 5, 17), UI_TEXT);
        canvas_rect(app->canvas, rect_around(vec(center.x + 5, center.y), 5, 17), UI_TEXT);
    }
    if (item.activated) {
        viewer_toggle_pause(viewer, app);
    }
}

static int stroke_step(const Input *input, Key less, Key pad_less, Key more, Key pad_more) {
    return (input->stroke == more || input->stroke == pad_more) -
           (input->stroke == less || input->stroke == pad_less);
}

// It shows two keys with one label, and returns -1 or 1 for the one pressed or clicked.
static int prompt_pair_take(Ui *ui, Vec *at, const Key keys[4], const char *label) {
    const bool less = prompt_show(ui, at, keys[0], keys[1], "");
    const bool more = prompt_show(ui, at, keys[2], keys[3], label);
    return (int)more - (int)less + stroke_step(ui->input, keys[0], keys[1], keys[2], keys[3]);
}

static void link_copy(const Viewer *viewer, const char *site, Toasts *toasts) {
    const int32_t tick = viewer_tick(viewer);
    link_copy_replay(site, toasts, viewer->replay,
                     tick > 0 && !viewer_at_end(viewer) ? tick : LINK_NO_TICK, viewer->folder.text);
}

static Transition prompts_frame(Viewer *viewer, App *app, Vec at) {
    static const Key skip[] = {KEY_LEFT, KEY_PAD_LEFT, KEY_RIGHT, KEY_PAD_RIGHT};
    static const Key frame[] = {KEY_COMMA, KEY_PAD_LEFT_BUMPER, KEY_PERIOD, KEY_PAD_RIGHT_BUMPER};
    const Input *input = &app->input;
    Transition next = {0};
    if (prompt_take(&app->ui, &at, KEY_ESCAPE, KEY_PAD_B, "Back")) {
        app->ui.sound = "menu_back";
        next.to = TO_BACK;
    }
    // The row is full, so a keyboard's pause and speed have only their widgets above it.
    if (input->device == DEVICE_PAD ? prompt_take(&app->ui, &at, KEY_SPACE, KEY_PAD_A, "Pause")
                                    : input_pressed(input, KEY_SPACE)) {
        viewer_toggle_pause(viewer, app);
    }
    const int skipped = prompt_pair_take(&app->ui, &at, skip, "5 s");
    if (skipped != 0) {
        viewer_seek(viewer, app, viewer_tick(viewer) + skipped * SKIP_TICKS);
    }
    const int stepped = prompt_pair_take(&app->ui, &at, frame, "Frame");
    if (stepped != 0) {
        viewer_frame_step(viewer, app, stepped);
    }
    const bool clicked = prompt_show(&app->ui, &at, KEY_R, KEY_PAD_LEFT_TRIGGER, "Rewind");
    viewer->rewinding = clicked || input_held(input, KEY_R) ||
                        input_held(input, KEY_PAD_LEFT_TRIGGER) ||
                        (viewer->rewinding && input_held(input, KEY_MOUSE_LEFT));
    viewer->shows_inputs ^= prompt_take(&app->ui, &at, KEY_I, KEY_PAD_BACK, "Inputs");
    if (input->device != DEVICE_PAD) {
        viewer->shows_details ^= prompt_take(&app->ui, &at, KEY_H, KEY_NONE, "Details");
        if (prompt_take(&app->ui, &at, KEY_C, KEY_NONE, "Copy link")) {
            link_copy(viewer, app->settings.site, &app->toasts);
        }
    }
    if (prompt_take(&app->ui, &at, KEY_T, KEY_PAD_Y, "Take over")) {
        next = viewer_take_over(viewer, app);
    }
    if (viewer->live) {
        if (prompt_take(&app->ui, &at, KEY_B, KEY_PAD_X, "Break")) {
            viewer_go_to_breakpoint(viewer, SCRIPT_END);
        }
    } else if (prompt_take(&app->ui, &at, KEY_G, KEY_PAD_X, "Race it") && next.to != TO_PLAY) {
        next = transition_to_race(viewer->path.text, &app->catalog);
    } else if (prompt_take(&app->ui, &at, KEY_P, KEY_NONE, "Practise") && next.to != TO_PLAY) {
        const Sim *sim = playback_sim(viewer->playback);
        const int32_t latest = sim->world.latest_wave;
        const int32_t wave = sim_wave_index(sim, latest == NONE ? sim->world.open_wave : latest);
        next = transition_to_practice(viewer->replay, viewer->path.text,
                                      playback_stage(viewer->playback), wave, &app->catalog);
    }
    return next;
}

static bool thumb_button(Ui *ui, Rect row, int column, const char *label) {
    const int columns = 8;
    return ui_option(ui, rect_column(row, column, columns, 8), "thumb", label,
                     column == columns - 1);
}

static Transition thumb_buttons_frame(Viewer *viewer, App *app, Rect row) {
    Ui *ui = &app->ui;
    const bool back = thumb_button(ui, row, 0, "Back") || input_pressed(ui->input, KEY_ESCAPE);
    if (thumb_button(ui, row, 1, "−5 s")) {
        viewer_seek(viewer, app, viewer_tick(viewer) - SKIP_TICKS);
    }
    if (thumb_button(ui, row, 2, "+5 s")) {
        viewer_seek(viewer, app, viewer_tick(viewer) + SKIP_TICKS);
    }
    if (thumb_button(ui, row, 3, "−1 tick")) {
        viewer_frame_step(viewer, app, -1);
    }
    if (thumb_button(ui, row, 4, "+1 tick")) {
        viewer_frame_step(viewer, app, 1);
    }
    if (thumb_button(ui, row, 5, "Copy link")) {
        link_copy(viewer, app->settings.site, &app->toasts);
    }
    Transition next = transition_to(back ? TO_BACK : TO_SAME);
    if (thumb_button(ui, row, 6, "Take over")) {
        next = viewer_take_over(viewer, app);
    }
    if (!viewer->live && thumb_button(ui, row, 7, "Race it")) {
        next = transition_to_race(viewer->path.text, &app->catalog);
    }
    return next;
}

float viewer_bar_height(const Ui *ui) {
    const float points = 2 * 44 + 12;
    return prompts_are_buttons(ui) ? points * input_units_per_point(ui->input) : VIEWER_BAR_HEIGHT;
}

bool viewer_bar_hides_player(const Viewer *viewer, Rect screen, float top) {
    const Sim *sim = playback_sim(viewer->playback);
    const float edge = view_cursor_to_world(viewer->presenter.view, screen, vec(0, top)).y;
    bool hides = false;
    for (int32_t seat = 0; seat < sim->options.players; seat++) {
        hides |= sim->world.players[seat].position.y > edge;
    }
    return hides;
}

Transition viewer_bar_frame(Viewer *viewer, App *app, Rect bar) {
    const Input *input = &app->input;
    const bool see_through = viewer_bar_hides_player(viewer, canvas_bounds(app->canvas), bar.y);
    canvas_rect(app->canvas, bar, color_fade(UI_BACKDROP, see_through ? 0.3f : 0.92f));
    canvas_rect(app->canvas, (Rect){bar.x, bar.y, bar.w, 1}, UI_EDGE);
    const bool thumbs = prompts_are_buttons(&app->ui);
    Rect inside = {bar.x + 20, bar.y + 14, bar.w - 40, bar.h - 20};
    if (thumbs) {
        const float zoom = ui_zoom_factor(input, app->canvas, UI_NARROW_PAGE);
        ui_zoom(&app->ui, UI_NARROW_PAGE);
        inside = rect_inset((Rect){bar.x, bar.y / zoom, bar.w / zoom, bar.h / zoom}, 5);
    }
    Rect row = cut_top(&inside, thumbs ? inside.h / 2 - 2 : 42, 4);
    pause_button_frame(viewer, app, cut_left(&row, 52, 14));
    const Rect clock =
        cut_left(&row, playback_length(viewer->playback) < 3600 * TICKS_PER_SECOND ? 190 : 220, 14);
    text_drawf(app->canvas, ui_fitted(ui_bold(18, UI_TEXT), clock.w), rect_left(clock), "%s / %s",
               readout_time(playback_tick(viewer->playback)).text,
               readout_time(playback_length(viewer->playback)).text);

    const ShortText speed = short_text("%s×", number_text((float)viewer_speed(viewer)).text);
    viewer_change_speed(viewer,
                        ui_stepper(&app->ui, cut_right(&row, 124, 24), "speed", "", speed.text) +
                            stroke_step(input, KEY_DOWN, KEY_PAD_DOWN, KEY_UP, KEY_PAD_UP));
    track_frame(viewer, app, row);
    if (input->stroke == KEY_HOME || input->stroke == KEY_END) {
        viewer_seek(viewer, app, input->stroke == KEY_HOME ? 0 : playback_length(viewer->playback));
    }
    return thumbs ? thumb_buttons_frame(viewer, app, inside)
                  : prompts_frame(viewer, app, rect_left(inside));
}
