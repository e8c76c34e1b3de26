// This shows what the tool in hand is about to do.
#include "editor/field/field.h"

void draw_kind(Canvas *canvas, Art *art, const Level *level, int32_t kind, Vec at, float width,
               float facing) {
    const KindArt look =
        art_kind(art, &level->rules.kinds[kind], kind == level->player_kind ? 0 : NONE);
    canvas_sprite(canvas, look.body, at, width, facing);
    canvas_sprite(canvas, look.head, at, width, facing);
}

void draw_label(Canvas *canvas, Vec at, TextAlign align, Color color, const char *text) {
    TextStyle style = ui_fitted(ui_aligned(ui_bold(12, color), align), 140);
    const float width = float_min(text_width(style, text), style.max_width);
    canvas_rounded(
        canvas, rect_around(vec(at.x + (align == TEXT_LEFT ? width / 2 : 0), at.y), width + 6, 14),
        4, color_fade(UI_PANEL, 0.7f));
    text_draw(canvas, style, at, text);
}

void draw_arrow(const Overlay *overlay, Vec from, Vec to, Color color) {
    const float clearance = 12;
    from = camera_to_canvas(overlay->camera, from);
    to = camera_to_canvas(overlay->camera, to);
    if (vec_distance(from, to) > 2 * clearance) {
        const Vec way = vec_towards(from, to), tip = vec_step(to, way, -clearance);
        canvas_line(overlay->canvas, vec_step(from, way, clearance), tip, 1.5f, color);
        ui_arrow(overlay->canvas, tip, way, 11, color);
    }
}

static void box_draw(const Overlay *overlay, Rect on_field, Color color) {
    const Rect box = camera_rect_to_canvas(overlay->camera, on_field);
    canvas_rect(overlay->canvas, box, color_fade(color, 0.16f));
    canvas_frame(overlay->canvas, box, 0, 1.5f, color);
}

static void area_draw(const Overlay *overlay, TileArea area, Color color) {
    if (area.cols > 0) {
        box_draw(overlay, tile_area_rect(area), color);
    }
}

static void size_draw(const Overlay *overlay, TileArea area) {
    text_drawf(overlay->canvas, ui_shadowed(ui_bold(14, UI_TEXT)),
               vec_add(overlay->mouse.on_canvas, vec(16, 20)), "%d × %d", area.cols, area.rows);
}

static void mirrored_draw(const Overlay *overlay, TileArea area, Color color) {
    const TileMap *map = &overlay->level->map;
    const int symmetry = overlay->tool <= TOOL_FILL ? overlay->tools->options.symmetry : 0;
    for (int mirror = MIRROR_NONE; mirror <= MIRROR_XY; mirror++) {
        TileArea image = area;
        image.col = mirror & MIRROR_X ? map->cols - area.col - area.cols : area.col;
        image.row = mirror & MIRROR_Y ? map->rows - area.row - area.rows : area.row;
        if ((mirror & symmetry) == mirror) {
            area_draw(overlay, image, color_fade(color, mirror ? 0.5f : 1));
        }
    }
}

static void wall_tool_draw(const Overlay *overlay) {
    const Drag *drag = &overlay->tools->drag;
    const TileMap *map = &overlay->level->map;
    const Tile tile = tile_at(overlay->mouse.at);
    const Color color = drag->type && drag->button == KEY_MOUSE_RIGHT ? UI_BAD : UI_ACCENT;
    const int width = overlay->tool == TOOL_BRUSH ? overlay->tools->options.brush_width : 1;
    const Tile corner = {tile.col - (width - 1) / 2, tile.row - (width - 1) / 2};
    if (drag->type == DRAG_RECTANGLE || drag->type == DRAG_BOX) {
        const TileArea area = tile_area_between(tile_at(drag->from), tile, map);
        mirrored_draw(overlay, area, color);
        size_draw(overlay, area);
    } else {
        const Tile opposite = {corner.col + width - 1, corner.row + width - 1};
        mirrored_draw(overlay, tile_area_between(corner, opposite, map), color);
    }
}

static void hover_draw(const Overlay *overlay) {
    const Hit hit = field_hit(overlay->model, overlay->mouse);
    if (hit.type == HIT_NOTHING) {
        return;
    }
    if (hit.type == HIT_THING && thing_is_box(hit.thing)) {
        box_draw(overlay, thing_box(hit.thing), color_fade(UI_TEXT, 0.6f));
        return;
    }
    const float body = hit.type == HIT_THING ? hit.thing->radius * overlay->camera->zoom : 0;
    canvas_ring(overlay->canvas, camera_to_canvas(overlay->camera, hit.at),
                hit.type == HIT_ROUTE ? 4 : float_max(body, 7) + 3, 1.5f,
                color_fade(UI_TEXT, 0.8f));
}

static void next_waypoint_draw(const Overlay *overlay, Vec at) {
    const Level *level = overlay->level;
    const Thing *first = first_drawn_waypoint(overlay->tools, &overlay->model->things);
    if (first) {
        const WavePath *path = &level->paths[first->index];
        const Vec last = level->waypoints[path->first + path->count - 1].at;
        canvas_line(overlay->canvas, camera_to_canvas(overlay->camera, last), at, 1.5f, UI_ACCENT);
    }
    canvas_ring(overlay->canvas, at, 6, 2, UI_ACCENT);
}

static void ghost_draw(const Overlay *overlay) {
    const Level *level = overlay->level;
    const ToolOptions *options = &overlay->tools->options;
    Canvas *canvas = overlay->canvas;
    const float zoom = overlay->camera->zoom;
    const Vec at = camera_to_canvas(overlay->camera, tool_place(overlay->tool, overlay->mouse));
    const int32_t subject = tool_subject(overlay->tools, level);
    const float opacity = canvas_set_opacity(canvas, 0.6f);
    if (tool_draws_path(overlay->tool)) {
        next_waypoint_draw(overlay, at);
    } else if (overlay->tool == TOOL_PORTAL) {
        canvas_sprite(canvas, sprite_find(options->portal ? "portal_orange" : "portal_blue"), at,
                      level->rules.tuning.portal_radius * ACTOR_BOX_RADII * zoom, 0);
    } else if (overlay->tool == TOOL_SCENERY) {
        canvas_sprite(canvas,
                      sprite_find_for(disk_file_folder(overlay->file).text, options->sprite.text),
                      at, 2 * TILE_SIZE * zoom, 0);
    } else if (subject != NONE && overlay->tool == TOOL_PICKUP) {
        canvas_sprite(canvas, art_item(overlay->art, &level->rules.items[subject]), at,
                      SHOT_BOX * zoom, 0);
    } else if (subject != NONE) {
        draw_kind(canvas, overlay->art, level, subject, at,
                  level->rules.kinds[subject].radius * ACTOR_BOX_RADII * zoom,
                  overlay->tool == TOOL_START ? 270 : 0);
    }
    canvas_set_opacity(canvas, opacity);
}

// It says what letting go would do.
static void link_draw(const Overlay *overlay) {
    const Drag *drag = &overlay->tools->drag;
    const Level *level = overlay->level;
    const Thing *thing = field_body_at(overlay->model, overlay->mouse);
    const ThingType type = thing && drag->begun && drag->type ? thing->type : THING_START;
    const bool by_death = drag->type ? drag->held.line != 0 : thing && thing->entrance;
    const bool breaks = by_death && (type == THING_SCENERY || type == THING_AREA);
    const ShortText begins = short_text("wave %d begins", overlay->model->wave + 1);
    const char *effect = breaks ? "this breaks" : begins.text;
    if (type == THING_DOOR) {
        effect = level->doors[thing->index].open ? "this closes" : "this opens";
    }
    if (drag->type) {
        draw_arrow(overlay, drag->origin, overlay->mouse.at, LINK_COLOR);
    }
    text_drawf(overlay->canvas, ui_shadowed(ui_bold(14, LINK_COLOR)),
               vec_add(overlay->mouse.on_canvas, vec(16, 20)), "When %s, %s",
               by_death ? "it dies" : "the player comes", effect);
}

void draw_tool(const Overlay *overlay) {
    const Drag *drag = &overlay->tools->drag;
    TileArea area = overlay->tools->area;
    if (drag->type == DRAG_AREA_MOVE) {
        area_draw(overlay, area, UI_MUTED);
        area.col += tiles_between(drag->from, overlay->mouse.at).col;
        area.row += tiles_between(drag->from, overlay->mouse.at).row;
    }
    area_draw(overlay, area, UI_WARNING);
    if (drag->type == DRAG_MARQUEE) {
        box_draw(overlay, rect_between(drag->from, overlay->mouse.at), UI_ACCENT);
    } else if (drag->type == DRAG_AREA) {
        size_draw(overlay, area);
    } else if (drag->type == DRAG_PAINT || drag->type == DRAG_RECTANGLE || drag->type == DRAG_BOX) {
        wall_tool_draw(overlay);
    } else if (drag->type == DRAG_LINK) {
        link_draw(overlay);
    }
    if (drag->type || !overlay->mouse.on_field || overlay->tool == TOOL_AREA) {
        return;
    }
    if (overlay->tool == TOOL_SELECT) {
        hover_draw(overlay);
    } else if (overlay->tool == TOOL_LINK) {
        link_draw(overlay);
    } else if (tool_paints_walls(overlay->tool) || tool_draws_box(overlay->tool)) {
        wall_tool_draw(overlay);
    } else {
        ghost_draw(overlay);
    }
}
