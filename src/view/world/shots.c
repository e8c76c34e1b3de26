// These are shots and missiles, with the marks that perks leave on them.
#include "core/memory.h"
#include "view/world/world.h"

enum {
    CROWD = 700, // With more shots in view, they lose their glow.
    REACH = 100,
    FADE_TICKS = 8,
    TAIL_STEP = 12,
    BURST_WARNING_TICKS = 40,
    STRIPE_LENGTH = 13,
    VORTEX_RINGS = 4,
    VORTEX_ARMS = 3,
};

static bool is_hostile(const Shot *shot) {
    return shot->team != TEAM_PLAYER || shot->hurts_all;
}

static void draw_bolt(const Scene *scene, const Shot *shot, Vec at) {
    const bool blue = shot->weapon == BOLT_BLUE;
    scene_glow(scene, at, 30, scene->palette->portals[blue ? PORTAL_BLUE : PORTAL_ORANGE], 0.7f);
    scene_sprite(scene, sprite_find(blue ? "bolt_blue" : "bolt_orange"), at, SHOT_BOX,
                 vec_angle(shot->direction), COLOR_WHITE);
}

// A bullet's tail has a stripe for each thing that it does beyond its damage.
static void draw_perk_tail(const Scene *scene, const Shot *shot, const Weapon *weapon, Vec at) {
    const Weapon *plain = sim_weapon(scene->sim, shot->weapon);
    const struct {
        bool shown;
        uint32_t color;
    } stripes[] = {
        // Most foes are orange, and so is what hurts, so the players' fire burns blue.
        {weapon->burn > plain->burn, 0x3f7dff},     {weapon->chill > plain->chill, 0xeaf7ff},
        {weapon->pierce > plain->pierce, 0xffd75e}, {weapon->seek > plain->seek, 0xb79bff},
        {weapon->bounce > plain->bounce, 0xb6f24a},
    };
    Color colors[COUNT_OF(stripes)];
    int32_t count = 0;
    for (size_t i = 0; i < COUNT_OF(stripes); i++) {
        colors[count] = color_hex(stripes[i].color);
        count += stripes[i].shown;
    }
    const float flown = scene_since(scene, shot->born_tick + 1) * per_tick(shot->speed);
    const float length = float_min(STRIPE_LENGTH * (float)(count + 2), flown);
    for (int32_t i = 0; length > 1 && i < count; i++) {
        const float near = int_ratio(i, count);
        scene_line(scene, vec_step(at, shot->direction, -length * near),
                   vec_step(at, shot->direction, -length * (float)(i + 1) / (float)count),
                   6 - 4 * near, color_fade(colors[i], 0.85f - 0.3f * near));
    }
}

// This stands in for the sprite of a shot with `pull`.
static void draw_vortex(const Scene *scene, const Weapon *weapon, Vec at, float age, Color color) {
    const float strength = color_fraction(float_min(age, (float)weapon->life - age) / 10);
    scene_blot(scene, at, 46, color_fade(COLOR_BLACK, 0.8f * strength));
    for (int ring = 0; ring < VORTEX_RINGS; ring++) {
        const float inward = fmodf(age / 50 + (float)ring / VORTEX_RINGS, 1);
        const float radius = 12 + float_min(weapon->range, 300) * (1 - inward) * (1 - inward);
        for (int arm = 0; arm < VORTEX_ARMS; arm++) {
            scene_arc(scene, at, radius, 1.5f + 2.5f * inward,
                      inward * 300 + (float)arm * 360 / VORTEX_ARMS + (float)ring * 40, 62,
                      color_fade(color, strength * float_min(inward * 2, 0.9f)));
        }
    }
}

// A curving shot has a tail that bends as it does, and a ring closes on one that will burst.
static void draw_warnings(const Scene *scene, const Shot *shot, const Weapon *weapon, Vec at,
                          Color color) {
    if (weapon->curve != 0 && shot->speed > 1) {
        const float turn = float_clamp(weapon->curve * TAIL_STEP / shot->speed, -30, 30);
        Vec from = at;
        for (int piece = 0; piece < 3; piece++) {
            const Vec to =
                vec_along(from, vec_angle(shot->direction) - turn * (float)(piece + 1), -TAIL_STEP);
            scene_line(scene, from, to, 4 - (float)piece,
                       color_fade(color, 0.55f - 0.15f * (float)piece));
            from = to;
        }
    }
    if (weapon->burst != NONE) {
        const float left = color_fraction(
            ((float)weapon->life - scene_since(scene, shot->born_tick)) / BURST_WARNING_TICKS);
        scene_ring(scene, at, weapon->radius + 5 + 12 * left, 2,
                   color_fade(color, 1 - 0.5f * left));
    }
}

static void draw_shot(const Scene *scene, const Shot *shot, const Weapon *weapon, Vec at,
                      bool glows) {
    const bool hostile = is_hostile(shot);
    const ShotArt art = art_shot(scene->art, weapon, hostile);
    const float size = art.radius > 0 ? float_clamp(weapon->radius / art.radius, 0.8f, 8) : 1;
    const Color color = hostile ? scene->palette->hurts : weapon_color(weapon, scene->palette);
    if (weapon->pull > 0) {
        draw_vortex(scene, weapon, at, scene_since(scene, shot->born_tick), color);
        return;
    }
    if (!hostile && scene->sim->world.perk_count > 0) {
        draw_perk_tail(scene, shot, weapon, at);
    }
    if (glows) {
        draw_warnings(scene, shot, weapon, at, color);
    }
    if (glows && weapon_is_missile(weapon)) {
        scene_glow(scene, vec_step(at, shot->direction, -11 * size), 21 * size, color, 0.6f);
    } else if (glows) {
        scene_glow(scene, at, hostile ? weapon->radius * 1.5f + 11 : 15 * size, color,
                   hostile ? 0.5f : 0.28f);
    }
    if (hostile && art.radius > 0 && !weapon_is_missile(weapon) &&
        scene->options.palette != PALETTE_STANDARD) {
        // The sprites are pink, so another palette draws the same shape in its own colour.
        scene_disc(scene, at, art.radius * size + 3, COLOR_PANEL);
        scene_disc(scene, at, art.radius * size + 1.5f, color);
        scene_disc(scene, at, art.radius * size * 0.6f, COLOR_WHITE);
        return;
    }
    // One that is about to run out fades, but stays visible for as long as it can hurt.
    const float left = (float)weapon->life - scene_since(scene, shot->born_tick);
    scene_sprite(scene, art.sprite, at, SHOT_BOX * size, art.round ? 0 : vec_angle(shot->direction),
                 color_fade(COLOR_WHITE, 0.45f + float_max(left, 0) / FADE_TICKS));
}

void scene_draw_shots(const Scene *scene, bool hostile) {
    const Sim *sim = scene->sim;
    const int32_t count = scene->shots_gone ? 0 : sim->world.shot_count;
    int32_t in_view = 0;
    for (int32_t i = 0; i < count; i++) {
        in_view += scene_shows(scene, sim->shots[i].position, 0);
    }
    const bool glows = (float)in_view < CROWD * scene->detail;
    for (int32_t i = 0; i < count; i++) {
        const Shot *shot = &sim->shots[i];
        const Vec at = scene_between(scene, shot->previous, shot->position);
        if (is_hostile(shot) != hostile || !scene_shows(scene, at, REACH)) {
            continue;
        }
        Weapon boosted;
        const Weapon *weapon = sim_shot_weapon(sim, shot, &boosted);
        if (weapon) {
            draw_shot(scene, shot, weapon, at, glows);
        } else {
            draw_bolt(scene, shot, at);
        }
    }
}
