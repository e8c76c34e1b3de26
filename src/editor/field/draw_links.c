// Arrows on the field show what sets each wave off, and what that wave then does.
#include "editor/field/field.h"

enum {
    MOST_ENDS = 12, // This limits the arrows from one wave, and those to it.
    MOST_LABELLED = 1500,
};

static int32_t find_tagged(const Model *model, int32_t tag, Vec *places) {
    int32_t count = 0;
    for (size_t i = 0; i < model->things.count && count < MOST_ENDS; i++) {
        const Thing *thing = &model->things.items[i];
        if (thing->entrance && thing->entrance->tag == tag) {
            places[count++] = thing->at;
        }
    }
    return count;
}

static void trigger_draw(const Overlay *overlay, int32_t index, Color color) {
    const Wave *wave = &overlay->level->waves[index];
    const Vec at = camera_to_canvas(overlay->camera, wave->near);
    const float radius = wave->within * overlay->camera->zoom;
    Canvas *canvas = overlay->canvas;
    canvas_disc(canvas, at, radius, color_fade(color, 0.08f));
    canvas_ring(canvas, at, radius, 1.5f, color);
    canvas_disc(canvas, at, 5, color);
    draw_label(canvas, vec(at.x, at.y - 16), TEXT_CENTER, color,
               short_text("starts wave %d", index + 1).text);
}

// Arrows go to the wave's doors and, while it is being edited, to its spawns too.
static void wave_draw(const Overlay *overlay, int32_t index) {
    const Model *model = overlay->model;
    const Level *level = model->level;
    const Wave *wave = &level->waves[index];
    const bool edited = index == model->wave;
    const Color color = color_fade(LINK_COLOR, edited || overlay->tool == TOOL_LINK ? 1 : 0.55f);
    Vec causes[MOST_ENDS + 1], effects[MOST_ENDS];
    int32_t cause_count =
                wave->when.type == WHEN_DEAD ? find_tagged(model, wave->when.tag, causes) : 0,
            effect_count = 0;
    if (wave->within > 0) {
        trigger_draw(overlay, index, color);
        causes[cause_count++] = wave->near;
    }
    for (int32_t i = wave->first_cue;
         i < wave->first_cue + wave->cue_count && effect_count < MOST_ENDS; i++) {
        if (level->cues[i].type <= WAVE_CUE_CLOSE) {
            effects[effect_count++] = door_centre(&level->doors[level->cues[i].subject]);
        }
    }
    for (size_t i = 0; edited && i < model->things.count && effect_count < MOST_ENDS; i++) {
        if (model->things.items[i].type == THING_SPAWN && model->things.items[i].wave == index) {
            effects[effect_count++] = model->things.items[i].at;
        }
    }
    for (int32_t i = 0; i < cause_count * effect_count; i++) {
        draw_arrow(overlay, causes[i / effect_count], effects[i % effect_count], color);
    }
}

static void door_labels_draw(const Overlay *overlay, const Thing *door) {
    const Level *level = overlay->level;
    const Rect box = camera_rect_to_canvas(overlay->camera, thing_box(door));
    Vec at = vec(rect_center(box).x, box.y + box.h + 10);
    draw_label(overlay->canvas, vec(at.x, box.y - 10), TEXT_CENTER, LINK_COLOR,
               level_name_at(level, FIELD_DOOR, door->index));
    for (int32_t i = 0, shown = 0; i < level->cue_count && shown < 4; i++) {
        const WaveCue *cue = &level->cues[i];
        if (cue->type <= WAVE_CUE_CLOSE && cue->subject == door->index && cue->wave != NONE) {
            const ShortText label = short_text(
                "%s in wave %d", cue->type == WAVE_CUE_OPEN ? "opens" : "closes", cue->wave + 1);
            draw_label(overlay->canvas, vec(at.x, at.y + 14.0f * (float)shown++), TEXT_CENTER,
                       color_fade(LINK_COLOR, 0.8f), label.text);
        }
    }
}

static void thing_labels_draw(const Overlay *overlay, const Thing *thing) {
    const Level *level = overlay->level;
    const Entrance *entrance = thing->entrance;
    const Camera *camera = overlay->camera;
    const int32_t until = thing->type == THING_SCENERY || thing->type == THING_AREA
                              ? level->scenery[thing->index].until
                              : NONE;
    Vec at = camera_to_canvas(camera, thing->at), causes[MOST_ENDS];
    at.y += float_max(thing->radius * camera->zoom, 11) + 10;
    if (thing->type == THING_DOOR) {
        door_labels_draw(overlay, thing);
    } else if (entrance && entrance->tag != NONE) {
        draw_label(overlay->canvas, at, TEXT_CENTER, LINK_COLOR,
                   level_name_at(level, FIELD_TAG, entrance->tag));
        at.y += 14;
    }
    if (entrance && level->rules.kinds[entrance->kind].vital) {
        draw_label(overlay->canvas, at, TEXT_CENTER, UI_GOOD, "vital");
    }
    const Vec end = thing_is_box(thing) ? rect_center(thing_box(thing)) : thing->at;
    for (int32_t i = until == NONE ? 0 : find_tagged(overlay->model, until, causes); i-- > 0;) {
        draw_arrow(overlay, causes[i], end, color_fade(LINK_COLOR, 0.55f));
    }
}

void draw_links(const Overlay *overlay) {
    const Model *model = overlay->model;
    for (int32_t i = 0; i < model->level->wave_count; i++) {
        if (!wave_is_queued(&model->level->waves[i]) || model->level->waves[i].within > 0) {
            wave_draw(overlay, i);
        }
    }
    const Rect visible = rect_inset(camera_visible(overlay->camera), -1000);
    for (size_t i = 0, drawn = 0; i < model->things.count; i++) {
        if (thing_shows(&model->things.items[i], model->wave) &&
            rect_contains(visible, model->things.items[i].at) && drawn++ < MOST_LABELLED) {
            thing_labels_draw(overlay, &model->things.items[i]);
        }
    }
}
