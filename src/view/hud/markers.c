// These are aids to aiming: missile brackets, arrows to what is off screen, and crosshairs.
#include "view/hud/parts.h"

enum {
    MOST_BRACKETS = 32,
    ARROW_SECTORS = 48, // Each has one arrow, so that a swarm is not a wall of them.
    BRACKET_ARM = 8,
    BRACKET_WIDTH = 2,
    CROSSHAIR_SIZE = 34,
    CROSSHAIR_DISTANCE = 150,
};

static void draw_bracket(const Scene *scene, const Actor *target, Color color) {
    const float half = sim_kind(scene->sim, target)->radius * 1.2f + 8 + 2 * scene_pulse(scene, 30);
    const Vec center = scene_point(scene, scene_actor_at(scene, target));
    const Rect box =
        rect_around(center, 2 * half * scene->camera.zoom, 2 * half * scene->camera.zoom);
    for (int corner = 0; corner < 4; corner++) {
        const Vec at = rect_corner(box, corner);
        for (int upright = 0; upright < 2; upright++) {
            const float w = upright ? BRACKET_WIDTH : BRACKET_ARM;
            const float h = upright ? BRACKET_ARM : BRACKET_WIDTH;
            const Rect arm = {at.x - (corner & 1 ? w : 0), at.y - (corner & 2 ? h : 0), w, h};
            canvas_rect(scene->canvas, arm, color);
        }
    }
}

void scene_draw_brackets(const Scene *scene) {
    const Sim *sim = scene->sim;
    Id marked[MOST_BRACKETS];
    int32_t count = 0;
    for (int32_t i = 0; i < sim->world.shot_count && count < MOST_BRACKETS && !scene->shots_gone;
         i++) {
        const Shot *shot = &sim->shots[i];
        const Weapon *weapon = sim_weapon(sim, shot->weapon);
        bool skip = shot->target == 0 || !weapon || weapon->interval == 0;
        for (int32_t j = 0; j < count && !skip; j++) {
            skip = marked[j] == shot->target;
        }
        const Actor *target = skip ? NULL : sim_find(sim, shot->target);
        if (target && actor_alive(target) &&
            (shot->team == TEAM_PLAYER || target->player != NONE)) {
            marked[count++] = target->id;
            draw_bracket(scene, target, side_color(scene->palette, shot->team));
        }
    }
}

// The arrow stands on the edge of `area`, on the line from its centre to a point of the field.
static void draw_arrow(const Scene *scene, Rect area, Vec target, float size, Color color) {
    const Vec center = rect_center(area);
    const Vec offset = vec_sub(scene_point(scene, target), center);
    const float beyond = float_max(fabsf(offset.x) / (area.w / 2), fabsf(offset.y) / (area.h / 2));
    const Vec tip = vec_step(center, offset, 1 / float_max(beyond, 1));
    const Vec ahead = vec_normalize(offset);
    const Vec side = {-ahead.y, ahead.x};
    for (int layer = 0; layer < 2; layer++) {
        const float rim = layer == 0 ? 2 : 0;
        const Vec base = vec_step(tip, ahead, -size - rim * 0.7f);
        const Vec corners[] = {vec_step(tip, ahead, rim * 1.4f),
                               vec_step(base, side, size * 0.55f + rim * 1.2f),
                               vec_step(base, side, -size * 0.55f - rim * 1.2f)};
        canvas_polygon(scene->canvas, corners, 3,
                       layer == 0 ? color_fade(COLOR_PANEL, (float)color.a / 255) : color);
    }
}

// Turrets and targets stay put, so they are marked only if the level cannot be won without them.
static bool deserves_arrow(const Sim *sim, const Actor *actor) {
    if (!actor_alive(actor) || actor->parent != 0 || actor->team == TEAM_PLAYER) {
        return false;
    }
    return actor->spawn != NONE || wave_awaiting_death(sim, actor) != NONE ||
           actor->mode == MODE_CHASE || actor->mode == MODE_PRIMING || actor->mode == MODE_FIRING ||
           (sim->level->goal == GOAL_ALL && sim->world.open_wave >= sim->level->wave_count);
}

static void draw_foe_arrows(const Scene *scene, Rect area) {
    const Sim *sim = scene->sim;
    const Vec middle = rect_center(scene->visible);
    const Actor *nearest[ARROW_SECTORS] = {0};
    for (int32_t i = 0; i < sim->world.actor_count; i++) {
        const Actor *actor = &sim->actors[i];
        if (!scene_shows(scene, actor->position, 8) && deserves_arrow(sim, actor)) {
            const float angle = angle_wrap(vec_angle(vec_sub(actor->position, middle)));
            const Actor **slot = &nearest[(int32_t)(angle * ARROW_SECTORS / 360) % ARROW_SECTORS];
            if (!*slot || vec_distance_squared(actor->position, middle) <
                              vec_distance_squared((*slot)->position, middle)) {
                *slot = actor;
            }
        }
    }
    for (int32_t sector = 0; sector < ARROW_SECTORS; sector++) {
        if (nearest[sector]) {
            const Vec at = scene_actor_at(scene, nearest[sector]);
            const float near =
                1 - color_fraction((vec_distance(at, middle) - scene->visible.h / 2) / 1400);
            draw_arrow(scene, area, at, 9 + 6 * near,
                       color_fade(scene->palette->route, 0.5f + 0.5f * near));
        }
    }
}

void scene_draw_arrows(const Scene *scene, Rect area) {
    const Sim *sim = scene->sim;
    area = rect_inset(area, 12);
    draw_foe_arrows(scene, area);
    for (int32_t seat = 0; seat < sim->options.players; seat++) {
        const Player *player = &sim->world.players[seat];
        if ((player->actor || sim_awaits_revive(sim, seat)) &&
            !scene_shows(scene, player->position, 0)) {
            draw_arrow(scene, area, player->position, 20, palette_player(scene->palette, seat));
        }
    }
    for (int32_t i = 0; i < sim->world.actor_count; i++) {
        const Actor *actor = &sim->actors[i];
        if (sim_kind(sim, actor)->vital && actor_alive(actor) &&
            !scene_shows(scene, actor->position, 0)) {
            draw_arrow(scene, area, actor->position, 20, scene->palette->pickup);
        }
    }
    for (int32_t i = 0; i < sim->level->wave_count; i++) {
        const Vec place = sim->level->waves[i].near;
        if (wave_awaits_player(sim, i) && !scene_shows(scene, place, 0)) {
            draw_arrow(scene, rect_inset(area, 8 * scene_pulse(scene, 60)), place, 24,
                       scene->palette->yours);
        }
    }
}

void scene_draw_crosshairs(const Scene *scene, const ViewFrame *frame) {
    Sprite *sprite = sprite_find("crosshair");
    for (int32_t seat = 0; seat < scene->sim->options.players; seat++) {
        const Actor *player = sim_player(scene->sim, seat);
        const Color tint =
            scene->sim->options.players == 1 ? COLOR_WHITE : palette_player(scene->palette, seat);
        if (frame->crosshairs[seat] == CROSSHAIR_CURSOR) {
            canvas_sprite_tinted(scene->canvas, sprite, frame->cursor, CROSSHAIR_SIZE, 0, tint);
        } else if (frame->crosshairs[seat] == CROSSHAIR_AHEAD && player) {
            const Vec at =
                vec_along(scene_actor_at(scene, player), player->aim, CROSSHAIR_DISTANCE);
            canvas_sprite_tinted(scene->canvas, sprite, scene_point(scene, at),
                                 CROSSHAIR_SIZE * 0.75f, 0, color_fade(tint, 0.65f));
        }
    }
}
