#include "editor/field/field.h"

#include "core/trig.h"

#include <stdlib.h>

enum {
    MOST_MARKERS = 1500, // More than these in view are only a blur.
    MOST_FORMATION_MARKS = 64,
};

static void grid_draw(const Overlay *overlay) {
    const Camera *camera = overlay->camera;
    const Rect field = camera_rect_to_canvas(camera, field_rect(&overlay->sim->level->map));
    const Rect view = camera->viewport;
    const float pitch = TILE_SIZE * camera->zoom;
    const bool tiling = overlay->tool == TOOL_AREA || tool_paints_walls(overlay->tool) ||
                        tool_draws_box(overlay->tool);
    const Color color = color_fade(UI_MUTED, 0.1f);
    Canvas *canvas = overlay->canvas;
    canvas_frame(canvas, rect_inset(field, -1), 0, 1, color_fade(UI_MUTED, 0.45f));
    if (!tiling || pitch < 8) {
        return;
    }
    for (int col = int_max(1, (int)((view.x - field.x) / pitch));
         (float)col * pitch < float_min(field.w, view.x + view.w - field.x); col++) {
        canvas_rect(canvas, (Rect){field.x + (float)col * pitch, field.y, 1, field.h}, color);
    }
    for (int row = int_max(1, (int)((view.y - field.y) / pitch));
         (float)row * pitch < float_min(field.h, view.y + view.h - field.y); row++) {
        canvas_rect(canvas, (Rect){field.x, field.y + (float)row * pitch, field.w, 1}, color);
    }
}

static void spawn_draw(const Overlay *overlay, const Thing *thing, Vec at) {
    const Level *level = overlay->level;
    const Spawn *spawn = &level->spawns[thing->index];
    const Camera *camera = overlay->camera;
    Canvas *canvas = overlay->canvas;
    const float radius = float_max(thing->radius * camera->zoom, 11);
    const bool forms = spawn->entrance.end == END_FORM;
    const Color faint = color_fade(UI_WARNING, 0.55f);
    if (spawn->entrance.path != NONE) {
        const Vec first = level->waypoints[level->paths[spawn->entrance.path].first].at;
        canvas_line(canvas, at, camera_to_canvas(camera, first), 1, color_fade(faint, 0.6f));
    }
    for (int32_t i = 0;
         (spawn->formation || forms) && i < int_min(spawn->count, MOST_FORMATION_MARKS); i++) {
        const Vec member =
            forms ? level_formation_slot(level, spawn, i)
                  : vec_add(spawn->entrance.at, level_formation_offset(level, spawn, i));
        canvas_ring(canvas, camera_to_canvas(camera, member), 3, 1, faint);
    }
    if (thing->on_tile) {
        canvas_line(canvas, at, vec_step(at, vec_from_angle(thing->facing), radius * 3), 1.5f,
                    UI_BAD);
    }
    canvas_disc(canvas, at, radius + 1, color_fade(UI_PANEL, 0.75f));
    canvas_ring(canvas, at, radius + 1, 1.2f, faint);
    draw_kind(canvas, overlay->art, level, spawn->entrance.kind, at, radius * 2.3f, thing->facing);
    if (spawn->count > 1) {
        const ShortText count = short_text("%d", spawn->count);
        const Rect badge = rect_around(vec(at.x + radius * 0.7f, at.y - radius),
                                       text_width(ui_bold(11, UI_PANEL), count.text) + 6, 13);
        canvas_rounded(canvas, badge, 6, UI_WARNING);
        text_center(canvas, ui_bold(11, UI_PANEL), badge, count.text);
    }
}

static void choice_draw(const Overlay *overlay, const WaveCue *choice, Vec at) {
    const Camera *camera = overlay->camera;
    Canvas *canvas = overlay->canvas;
    const float width = (float)(choice->item_count - 1) * choice->spacing + 2 * SHOT_BOX;
    canvas_frame(canvas, rect_around(at, width * camera->zoom, 1.6f * SHOT_BOX * camera->zoom), 8,
                 1.2f, color_fade(UI_GOOD, 0.7f));
    draw_label(canvas, vec(at.x, at.y - 0.8f * SHOT_BOX * camera->zoom - 9), TEXT_CENTER, UI_GOOD,
               "take one");
    for (int32_t i = 0; i < choice->item_count; i++) {
        canvas_sprite_tinted(canvas,
                             art_item(overlay->art, &overlay->level->rules.items[choice->items[i]]),
                             camera_to_canvas(camera, choice_spot(choice, i)),
                             SHOT_BOX * camera->zoom, 0, color_fade(COLOR_WHITE, 0.55f));
    }
}

static void box_draw(const Overlay *overlay, const Thing *thing, bool single) {
    const Rect box = camera_rect_to_canvas(overlay->camera, thing_box(thing));
    const Color color = thing->type == THING_DOOR ? LINK_COLOR : color_fade(UI_GOOD, 0.3f);
    canvas_rect(overlay->canvas, box, color_fade(color, thing->type == THING_DOOR ? 0.22f : 0));
    canvas_frame(overlay->canvas, box, 0, thing->selected ? 2 : 1.2f,
                 thing->selected ? UI_ACCENT : color);
    if (thing->selected && single) {
        canvas_rect(overlay->canvas, rect_around(vec(box.x + box.w, box.y + box.h), 9, 9),
                    UI_ACCENT);
    }
}

// The simulation shows most things itself. These stand for what it does not, or has moved.
static void marker_draw(const Overlay *overlay, const Thing *thing, Vec at) {
    const Level *level = overlay->level;
    Canvas *canvas = overlay->canvas;
    const float zoom = overlay->camera->zoom;
    const bool moved_on = overlay->sim->world.tick > 0;
    if (thing->type == THING_SPAWN) {
        spawn_draw(overlay, thing, at);
    } else if (thing->type == THING_PICKUP) {
        const Item *item = &level->rules.items[level->pickups[thing->index].item];
        canvas_sprite_tinted(canvas, art_item(overlay->art, item), at, SHOT_BOX * zoom, 0,
                             color_fade(COLOR_WHITE, 0.55f));
    } else if (thing->type == THING_CHOICE) {
        choice_draw(overlay, &level->cues[thing->index], at);
    } else if (thing->type == THING_SCENERY) {
        canvas_frame(canvas, rect_around(at, 10, 10), 2, 1.5f, color_fade(UI_GOOD, 0.7f));
    } else if (thing->type == THING_START || (thing->entrance && moved_on && !thing->on_tile)) {
        canvas_ring(canvas, at, thing->radius * zoom, 1.2f, color_fade(UI_MUTED, 0.6f));
    }
}

static void selection_draw(const Overlay *overlay, const Thing *thing, Vec at, bool single) {
    Canvas *canvas = overlay->canvas;
    const float radius = float_max(thing->radius * overlay->camera->zoom, 11) + 3;
    canvas_ring(canvas, at, radius, 2, UI_ACCENT);
    if (single && thing->turns) {
        const Vec handle =
            camera_to_canvas(overlay->camera, field_turn_handle(thing, overlay->camera->zoom));
        canvas_line(canvas, vec_step(at, vec_towards(at, handle), radius), handle, 1.5f, UI_ACCENT);
        canvas_disc(canvas, handle, 6, UI_ACCENT);
        canvas_disc(canvas, handle, 3, UI_PANEL);
    }
}

static void things_draw(const Overlay *overlay) {
    const Model *model = overlay->model;
    const bool single = things_selected_count(&model->things) == 1;
    const Rect area = rect_inset(overlay->camera->viewport, -200);
    for (size_t i = 0, drawn = 0; i < model->things.count; i++) {
        const Thing *thing = &model->things.items[i];
        const Vec at = camera_to_canvas(overlay->camera, thing->at);
        if (thing_is_path(thing) || !thing_shows(thing, model->wave) ||
            !(rect_contains(area, at) || thing_is_box(thing)) ||
            drawn++ > (thing->selected ? 8 : 1) * MOST_MARKERS) {
            continue;
        }
        if (thing_is_box(thing)) {
            box_draw(overlay, thing, single);
            continue;
        }
        marker_draw(overlay, thing, at);
        if (thing->selected) {
            selection_draw(overlay, thing, at, single);
        }
    }
}

static void errors_draw(Ui *ui, Rect viewport, const Model *model, TextPane *pane) {
    const Problems *problems = &model->problems;
    const TextStyle style = ui_plain(16, UI_TEXT);
    Rect area = rect_inset(viewport, 28);
    canvas_rect(ui->canvas, viewport, color_fade(UI_BACKDROP, 0.72f));
    text_left(ui->canvas, ui_bold(22, UI_BAD), cut_top(&area, 28, 12),
              "Mend the text, or undo, to go on");
    for (size_t i = 0; i < problems->count && area.h > 60; i++) {
        const Problem *problem = &problems->items[i];
        if (problem->severity != SEVERITY_ERROR) {
            continue;
        }
        char *text = string_format("Line %d: %s", problem->line, problem->message);
        const char *shown = problem->line > 0 ? text : problem->message;
        const Rect box = cut_top(&area, text_wrapped_height(style, area.w - 20, shown) + 21, 8);
        const UiItem item = ui_labelled_item(ui, box, "error", shown);
        ui_plate(ui, box, item, false);
        text_draw_wrapped(ui->canvas, style, rect_inset(box, 10), shown);
        if (item.activated) {
            text_pane_show(pane, model, problem->line);
        }
        free(text);
    }
}

void field_draw(Editor *editor) {
    const Overlay overlay = field_overlay(editor);
    Canvas *canvas = overlay.canvas;
    const Timeline *timeline = &editor->timeline;
    canvas_push_clip(canvas, editor->camera.view.viewport);
    if (timeline->view) {
        view_set_options(timeline->view, (ViewOptions){.debug = editor->debug});
        view_draw_field(timeline->view, canvas, editor->camera.view,
                        timeline->playing ? timeline->fraction : 1);
        grid_draw(&overlay);
    } else {
        canvas_rect(canvas, editor->camera.view.viewport, UI_BACKDROP);
    }
    if (editor->preview.level) {
        preview_draw(&overlay);
    } else if (editor->model->level) {
        stroke_draw(&overlay);
        draw_routes(&overlay);
        draw_links(&overlay);
        things_draw(&overlay);
        draw_tool(&overlay);
    } else {
        errors_draw(editor->ui, editor->camera.view.viewport, editor->model, &editor->pane);
    }
    canvas_pop_clip(canvas);
}
