// The ghosts' names are placed so that none covers another or a player.
#include "view/world/world.h"

enum {
    NAME_HEIGHT = 20,
    NAME_WIDTH = 130, // A longer name is cut short.
};

Color view_ghost_color(size_t index) {
    static const uint32_t COLORS[MAX_GHOSTS] = {0xcfdcff, 0xffe9a8, 0xd9b8ff,
                                                0xb4f5d2, 0xffc4b0, 0x9cc8ff};
    return color_hex(COLORS[index]);
}

Rect name_place(Rect wanted, Rect area, const Rect *taken, size_t count) {
    const float gap = 1;
    wanted.x = float_clamp(wanted.x, area.x, area.x + area.w - wanted.w);
    wanted.y = float_clamp(wanted.y, area.y, area.y + area.h - wanted.h);
    Rect box = wanted;
    for (const Rect *other; (other = rect_first_overlap(box, taken, count));) {
        box.y = other->y - box.h - gap;
    }
    if (box.y >= area.y) {
        return box;
    }
    box = wanted;
    for (const Rect *other; (other = rect_first_overlap(box, taken, count));) {
        box.y = other->y + other->h + gap;
    }
    return box;
}

static Rect hull_box(const Scene *scene, const Sim *sim, const Actor *actor) {
    const float width = 2.6f * sim_kind(sim, actor)->radius * scene->camera.zoom;
    const Vec at = sim_over(sim) ? actor->position : scene_actor_at(scene, actor);
    return rect_around(scene_point(scene, at), width, width);
}

// A ghost that is out of sight leaves its name at the picture's edge, on its side.
void scene_draw_ghost_names(const Scene *scene, const ViewGhost ghosts[MAX_GHOSTS]) {
    Rect taken[MAX_PLAYERS + MAX_GHOSTS];
    size_t count = 0;
    for (int32_t seat = 0; seat < scene->sim->options.players; seat++) {
        const Actor *player = sim_player(scene->sim, seat);
        if (player) {
            taken[count++] = hull_box(scene, scene->sim, player);
        }
    }
    for (size_t i = 0; i < MAX_GHOSTS; i++) {
        const Sim *ghost = ghosts[i].sim;
        const Actor *actor = NULL;
        for (int32_t seat = 0; ghost && !actor && seat < ghost->options.players; seat++) {
            actor = sim_player(ghost, seat);
        }
        if (!actor) {
            continue;
        }
        TextStyle style = scene_label(14, view_ghost_color(i));
        style.max_width = NAME_WIDTH;
        const Rect hull = hull_box(scene, ghost, actor);
        const Vec above = {rect_center(hull).x, hull.y - NAME_HEIGHT / 2.0f};
        const float width = float_min(text_width(style, ghosts[i].name), NAME_WIDTH) + 12;
        const Rect wanted = rect_around(above, width, NAME_HEIGHT);
        const Rect box = name_place(wanted, rect_inset(scene->camera.viewport, 4), taken, count);
        taken[count++] = box;
        canvas_rounded(scene->canvas, box, 5, color_fade(COLOR_PANEL, 0.55f));
        text_draw(scene->canvas, style, rect_center(box), ghosts[i].name);
    }
}
