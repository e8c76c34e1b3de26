// These are the handles of a previewed kind's parts. The preview's own run says where they are.
#include "editor/field/field.h"

#include "core/trig.h"

typedef struct {
    const Part *parts;
    int32_t count;
    Vec at;     // The actor that carries them is here.
    float turn; // It has turned them this far.
} Carrier;

static Carrier carrier_of(const Overlay *overlay) {
    const Sim *sim = overlay->sim;
    for (int32_t i = 0; overlay->preview && i < sim->world.actor_count; i++) {
        const Actor *actor = &sim->actors[i];
        if (actor->spawn != NONE && !actor->parent) {
            const Kind *kind = sim_kind(sim, actor);
            return (Carrier){kind->part_count ? &overlay->preview->parts[kind->first_part] : NULL,
                             kind->part_count, actor->position, actor->facing + actor->orbit};
        }
    }
    return (Carrier){0};
}

static Vec place_of(Carrier carrier, const Part *part) {
    return vec_add(carrier.at, vec_rotate(part->offset, vec_from_angle(carrier.turn)));
}

static float radius_of(const Level *level, const Part *part) {
    return level->rules.kinds[part->kind].radius + 4;
}

// A part from the game's own data or from an included file has no line here, and cannot move.
static const Part *part_under_mouse(const Overlay *overlay) {
    const Carrier carrier = carrier_of(overlay);
    for (int32_t i = carrier.count - 1; overlay->mouse.on_field && i >= 0; i--) {
        const Part *part = &carrier.parts[i];
        if (part->line && vec_distance(place_of(carrier, part), overlay->mouse.at) <=
                              radius_of(overlay->preview, part)) {
            return part;
        }
    }
    return NULL;
}

bool preview_is_held(const Overlay *overlay) {
    return overlay->tools->drag.type == DRAG_PART || part_under_mouse(overlay);
}

bool preview_press(const Overlay *overlay, Drag *drag) {
    const Part *part = part_under_mouse(overlay);
    if (part) {
        drag->held.line = model_line_id(overlay->model, part->line);
        drag->origin = part->offset;
        drag->turn = carrier_of(overlay).turn;
    }
    return part != NULL;
}

void preview_drag(const Drag *drag, Model *model, FieldMouse mouse) {
    const Vec by = vec_rotate(vec_sub(mouse.at, drag->from), vec_from_angle(360 - drag->turn));
    const Vec to = vec_snapped(vec_add(drag->origin, by), mouse.snap);
    for (int32_t i = 0; i < model->level->part_count; i++) {
        const int32_t line = model->level->parts[i].line;
        if (model_line_id(model, line) == drag->held.line) {
            model_set_key(model, "Move part", line, "at", point_text(to).text);
        }
    }
}

void preview_draw(const Overlay *overlay) {
    const Camera *camera = overlay->camera;
    const Carrier carrier = carrier_of(overlay);
    const Part *pointed = part_under_mouse(overlay);
    for (int32_t i = 0; i < carrier.count; i++) {
        const Part *part = &carrier.parts[i];
        const Vec at = camera_to_canvas(camera, place_of(carrier, part));
        const float radius = radius_of(overlay->preview, part) * camera->zoom;
        if (part->line) {
            canvas_ring(overlay->canvas, at, radius, 1.5f,
                        color_fade(UI_ACCENT, part == pointed ? 1 : 0.45f));
        }
        if (part == pointed) {
            draw_label(overlay->canvas, vec(at.x, at.y - radius - 10), TEXT_CENTER, UI_ACCENT,
                       point_text(part->offset).text);
        }
    }
    text_draw(overlay->canvas, ui_caption(UI_MUTED),
              vec(camera->viewport.x + 16, camera->viewport.y + 20), "PREVIEW");
}
