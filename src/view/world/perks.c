// These are the perks' badges, and the marks that they leave on foes and on the field.
#include "view/world/world.h"

enum {
    LARGEST_FROST = 18,  // A larger radius would hide a boss.
    MOST_AILMENTS = 200, // No more are drawn in a frame.
};

Color perk_color(const Item *item) {
    static const uint32_t COLORS[FAMILY_COUNT] = {
        [FAMILY_ANY] = 0x7dff9a,    [FAMILY_GUN] = 0x4de8ff,   [FAMILY_MISSILE] = 0xffd84d,
        [FAMILY_TRAP] = 0xb6f24a,   [FAMILY_DASH] = 0xb79bff,  [FAMILY_HOOK] = 0xff9f3d,
        [FAMILY_PORTAL] = 0x6f9bff, [FAMILY_CARGO] = 0x5df0b0, [FAMILY_HULL] = 0xe8eef7};
    return color_hex(COLORS[item->family]);
}

static void draw_hexagon(Canvas *canvas, Vec centre, float radius, Color color) {
    Vec corners[6];
    for (int i = 0; i < 6; i++) {
        corners[i] = vec_along(centre, 60 * (float)i + 30, radius);
    }
    canvas_polygon(canvas, corners, 6, color);
}

void perk_draw_badge(Canvas *canvas, Art *art, const Item *item, int32_t rank, Vec centre,
                     float size) {
    const Color color = perk_color(item);
    draw_hexagon(canvas, centre, size * 0.57f, COLOR_PANEL);
    draw_hexagon(canvas, centre, size * 0.52f, color);
    draw_hexagon(canvas, centre, size * 0.46f, color_mix(COLOR_PANEL, color, 0.16f));
    canvas_sprite_tinted(canvas, art_item(art, item), centre, size * 0.7f, 0,
                         color_mix(color, COLOR_WHITE, 0.45f));
    const float pitch = size * float_min(0.2f, 0.9f / (float)int_max(rank, 1));
    for (int32_t i = 0; rank > 1 && i < rank; i++) {
        const Vec at = {centre.x + pitch * ((float)i - (float)(rank - 1) / 2),
                        centre.y + size * 0.46f};
        canvas_disc(canvas, at, size * 0.115f, COLOR_PANEL);
        canvas_disc(canvas, at, size * 0.07f, COLOR_WHITE);
    }
}

void perks_draw_ailments(const Scene *scene) {
    const Sim *sim = scene->sim;
    for (int32_t i = 0, drawn = 0; i < sim->world.actor_count && drawn < MOST_AILMENTS; i++) {
        const Actor *actor = &sim->actors[i];
        const bool chilled = sim->world.tick < actor->chilled_until;
        if (!(chilled || actor->fire.left > 0) || !actor_alive(actor) ||
            !scene_shows(scene, actor->position, 60)) {
            continue;
        }
        drawn++;
        const Vec at = scene_actor_at(scene, actor);
        const float radius = sim_kind(sim, actor)->radius;
        if (chilled) {
            scene_sprite(scene, sprite_find("ailment_frost"), at,
                         float_min(radius, LARGEST_FROST) * ACTOR_BOX_RADII,
                         (float)(actor->id % 4) * 15, COLOR_WHITE);
        }
        if (actor->fire.left > 0) {
            const float flicker = roundf(trig_sin(scene->time * 31 + (float)(actor->id % 9) * 40));
            scene_sprite(scene, sprite_find("shot_flame"), vec(at.x, at.y - radius * 0.6f),
                         float_min(radius * 2, 44), 12 * flicker, COLOR_WHITE);
        }
    }
}

void perks_draw_sites(const Scene *scene) {
    const Sim *sim = scene->sim;
    int32_t layers[SITE_PORTALS + 1] = {0};
    for (int32_t i = 0; i < sim->rules.perk_rule_count; i++) {
        const PerkRule *rule = &sim->rules.perk_rules[i];
        if (!sim->perk_timers[i].held || layers[rule->site] == 2) {
            continue;
        }
        const Color color = color_fade(perk_color(&sim->rules.items[rule->item]), 0.8f);
        const int32_t layer = layers[rule->site]++;
        const PerkSites sites = sim_perk_sites(sim, (Site)rule->site);
        const float radius = (rule->site == SITE_PORTALS ? 30.0f : 21.0f) + 5 * (float)layer;
        const float turn = scene->time * (layer % 2 ? -2.0f : 2.0f);
        for (int32_t site = 0; site < sites.count; site++) {
            if (scene_shows(scene, sites.at[site], 60)) {
                scene_arcs(scene, sites.at[site], radius, 2.5f, turn, 60, 3, color);
            }
        }
    }
}
