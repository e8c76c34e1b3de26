// Portals and pickups lie on the floor.
#include "view/world/routes.h"
#include "view/world/world.h"

enum {
    PORTAL_BOX = 48,
    PORTAL_SPRITE_RADIUS = 20,
    SPECKS = 9,
    EXPIRY_WARNING_TICKS = 150,
};

// Specks spiral in, and show round anything that stands on the portal.
static void draw_specks(const Scene *scene, Vec at, float radius, float way, Color color) {
    for (int speck = 0; speck < SPECKS; speck++) {
        const float age = fmodf(scene->time / 72 + (float)speck / SPECKS, 1);
        const float angle = (float)speck * 160 + way * age * 130;
        const float distance = radius * (2.5f - 1.5f * age * age);
        scene_line(scene, vec_along(at, angle - way * 13, distance + 3 * age),
                   vec_along(at, angle, distance), 2,
                   color_fade(color_mix(color, COLOR_WHITE, 0.3f), age * 1.5f));
    }
}

static void draw_portal(const Scene *scene, PortalColour which) {
    const bool linked = portals_open(scene->sim);
    const Portal *portal = &scene->sim->world.portals[which];
    const float radius = scene->sim->rules.tuning.portal_radius;
    const Color color = scene->palette->portals[which];
    const float spin = scene->time * (linked ? 3.0f : 0.6f);
    scene_glow(scene, portal->at, radius * 3.6f, color,
               linked ? 0.42f + 0.1f * scene_pulse(scene, 90) : 0.18f);
    scene_sprite(scene, sprite_find(which == PORTAL_BLUE ? "portal_blue" : "portal_orange"),
                 portal->at, radius * PORTAL_BOX / PORTAL_SPRITE_RADIUS,
                 which == PORTAL_BLUE ? spin : -spin, color_fade(COLOR_WHITE, linked ? 1 : 0.6f));
    if (linked) {
        draw_specks(scene, portal->at, radius, which == PORTAL_BLUE ? 1 : -1, color);
        // Ripples in the other's colour say where you come out.
        const float inward = 1 - fmodf(scene->time / 50, 1);
        const Color other = scene->palette->portals[portal_other(which)];
        scene_ring(scene, portal->at, radius * 0.8f * inward, 1.5f,
                   color_fade(other, 2.4f * inward * (1 - inward)));
    }
    const Vec ahead = vec_from_angle(portal->facing);
    const float zoom = scene->camera.zoom;
    route_chevron(scene->canvas, scene_point(scene, vec_step(portal->at, ahead, radius + 15)),
                  ahead, 8 * zoom, 3 * zoom, color_fade(color, linked ? 1 : 0.6f));
}

void scene_draw_portals(const Scene *scene) {
    for (PortalColour which = 0; which < PORTAL_COUNT; which++) {
        if (scene->sim->world.portals[which].open) {
            draw_portal(scene, which);
        }
    }
}

// Crates come by the hundred, so each is small and has little light. It tumbles as it is thrown,
// and streaks while it moves.
static void draw_crate(const Scene *scene, const Pickup *crate, Sprite *sprite, Vec at,
                       float opacity) {
    const Vec motion = vec_sub(crate->position, crate->previous);
    const Color color = scene->palette->pickup;
    if (vec_dot(motion, motion) > 4) {
        scene_line(scene, vec_step(at, motion, -3), at, 5, color_fade(color, 0.35f));
    }
    if (scene->detail > 0.5f) {
        scene_glow(scene, at, 20, color, 0.3f * opacity);
    }
    scene_sprite(scene, sprite, at, SHOT_BOX,
                 15 * roundf(vec_length(crate->drift) + (float)(crate->id % 3) - 1),
                 color_fade(COLOR_WHITE, opacity));
}

void scene_draw_pickups(const Scene *scene) {
    const Sim *sim = scene->sim;
    for (int32_t i = 0; i < sim->world.pickup_count; i++) {
        const Pickup *pickup = &sim->pickups[i];
        const Vec at = scene_between(scene, pickup->previous, pickup->position);
        if (!scene_shows(scene, at, 50)) {
            continue;
        }
        const Color color = scene->palette->pickup;
        const float bob = trig_sin(scene->time * 4 + (float)(pickup->id % 12) * 30);
        const int32_t left =
            pickup->expiry_tick == NONE ? INT32_MAX : pickup->expiry_tick - sim->world.tick;
        const float opacity =
            left < EXPIRY_WARNING_TICKS ? 0.35f + 0.65f * scene_pulse(scene, 24) : 1;
        const Item *item = &sim->rules.items[pickup->item];
        if (item->effect == EFFECT_CARGO) {
            draw_crate(scene, pickup, art_item(scene->art, item), at, opacity);
        } else if (item->effect == EFFECT_PERK) {
            scene_glow(scene, at, 70, perk_color(item), (0.4f + 0.08f * bob) * opacity);
            perk_draw_badge(scene->canvas, scene->art, item, 1,
                            scene_point(scene, vec(at.x, at.y + 2 * bob)), 52 * scene->camera.zoom);
        } else {
            scene_glow(scene, at, 40, color, (0.34f + 0.06f * bob) * opacity);
            if (scene->options.palette != PALETTE_STANDARD) {
                scene_ring(scene, at, 20, 2, color_fade(color, opacity));
            }
            scene_sprite(scene, art_item(scene->art, item), vec(at.x, at.y + 2 * bob), SHOT_BOX, 0,
                         color_fade(COLOR_WHITE, opacity));
        }
    }
}
