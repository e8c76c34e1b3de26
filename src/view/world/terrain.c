// Doors and walls that break are drawn afresh in each frame, over the floor's cached picture.
#include "view/world/world.h"

enum {
    OPENING_TICKS = 22,
    CLOSING_TICKS = 7, // It is solid at once, so it slams.
    CLOSING_WARNING_TICKS = 2 * TICKS_PER_SECOND,
    STRIPE_PITCH = 16,
    MOST_CRACKS = 4,
};

static const Color DOOR_STEEL = COLOR_INIT(0x66748f);
static const Color DOOR_EDGE = COLOR_INIT(0xb9c6dc);

static void outline(const Scene *scene, Rect area, float width, Color color) {
    canvas_frame(scene->canvas, camera_rect_to_canvas(&scene->camera, area), 0,
                 width * scene->camera.zoom, color);
}

// A leaf is half as long as the door, and has stripes down its middle.
static void draw_leaf(const Scene *scene, Rect leaf, Vec along) {
    const Vec across = {along.y, along.x};
    const float length = vec_dot(vec(leaf.w, leaf.h), along);
    scene_rect(scene, leaf, DOOR_STEEL);
    scene_rect(scene, rect_inset(leaf, 7), COLOR_PANEL);
    for (int32_t i = 1; (float)(i * STRIPE_PITCH) < length; i++) {
        const Vec at = vec_step(rect_center(leaf), along, (float)(i * STRIPE_PITCH) - length / 2);
        const Vec half = vec_step(vec_scale(across, 6), along, 4);
        if (scene_shows(scene, at, 12)) {
            scene_line(scene, vec_sub(at, half), vec_add(at, half), 5, COLOR_GOLD);
        }
    }
    outline(scene, leaf, 2, DOOR_EDGE);
}

static bool closes_soon(const Sim *sim, int32_t door) {
    for (int32_t i = 0; i < sim->level->cue_count; i++) {
        const WaveCue *cue = &sim->level->cues[i];
        if (cue->type != WAVE_CUE_CLOSE || cue->subject != door) {
            continue;
        }
        const int32_t began = cue->wave == NONE ? 0 : sim->waves[cue->wave].began_tick;
        const Ticks wait = began + cue->after - sim->world.tick;
        if (began != NONE && wait > 0 && wait < CLOSING_WARNING_TICKS) {
            return true;
        }
    }
    return false;
}

static void draw_door(const Scene *scene, int32_t index) {
    const Sim *sim = scene->sim;
    const Door *door = &sim->level->doors[index];
    const Vec size = vec_scale(door->size, TILE_SIZE);
    const Vec centre = door_centre(door);
    if (!scene_shows(scene, centre, float_max(size.x, size.y))) {
        return;
    }
    const bool open = sim->doors_open[index];
    const float moved = sim->door_ticks[index] == NONE
                            ? 1
                            : color_fraction(scene_since(scene, sim->door_ticks[index]) /
                                             (open ? OPENING_TICKS : CLOSING_TICKS));
    const Rect area = rect_around(centre, size.x, size.y);
    const Vec along = size.x >= size.y ? vec(1, 0) : vec(0, 1);
    const float half = vec_dot(size, along) / 2;
    const Vec leaf = vec_step(size, along, -half);
    // An open door leaves a lip of each leaf in sight.
    const float gap = (open ? moved : 1 - moved) * (half - 3);
    if (open && closes_soon(sim, index)) {
        scene_rect(scene, area,
                   color_fade(scene->palette->hurts, 0.15f + 0.3f * scene_pulse(scene, 24)));
        outline(scene, area, 2, scene->palette->hurts);
    }
    if (!door->drawn) {
        return;
    }
    scene_rect(scene, area, color_fade(COLOR_BLACK, 0.25f));
    outline(scene, area, 1, color_fade(DOOR_EDGE, 0.25f));
    canvas_push_clip(scene->canvas, camera_rect_to_canvas(&scene->camera, area));
    for (int side = -1; side <= 1; side += 2) {
        const Vec middle = vec_step(centre, along, (float)side * (half / 2 + gap));
        draw_leaf(scene, rect_around(middle, leaf.x, leaf.y), along);
    }
    canvas_pop_clip(scene->canvas);
    for (int side = -1; side <= 1; side += 2) {
        const Vec lamp = vec_step(centre, along, (float)side * half);
        const Color color = open ? scene->palette->pickup : scene->palette->route;
        scene_glow(scene, lamp, 22, color, 0.5f);
        scene_disc(scene, lamp, 3.5f, color);
    }
}

static void draw_breakables(const Scene *scene) {
    const Sim *sim = scene->sim;
    Sprite *bricks = sprite_find("wall_brittle");
    const int32_t tiles = sim->map.cols * sim->map.rows;
    Sprite *crack = sprite_find("wall_crack");
    for (int32_t i = 0; i < sim->level->breakable_count; i++) {
        const int32_t tile = sim->level->breakables[i] % tiles;
        const int32_t col = tile % sim->map.cols;
        const int32_t row = tile / sim->map.cols;
        const Vec at = tile_centre(col, row);
        if (sim->level->breakables[i] / tiles != sim->world.arena ||
            sim->map.walls[tile] != WALL_BREAKABLE || !scene_shows(scene, at, TILE_SIZE)) {
            continue;
        }
        const float wear = sim_wall_wear(sim, col, row);
        scene_sprite(scene, bricks, at, TILE_SIZE + 0.5f, 0,
                     color_mix(COLOR_WHITE, COLOR_BLACK, wear * 0.3f));
        for (int32_t turn = 0; (float)turn < wear * MOST_CRACKS; turn++) {
            scene_sprite(scene, crack, at, TILE_SIZE, 90 * (float)((tile + turn) % 4), COLOR_WHITE);
        }
    }
}

void scene_draw_terrain(const Scene *scene) {
    draw_breakables(scene);
    for (int32_t i = 0; i < scene->sim->level->door_count; i++) {
        draw_door(scene, i);
    }
}
