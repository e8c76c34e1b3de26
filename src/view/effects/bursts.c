#include "view/effects/bursts.h"

#include <stdlib.h>

enum {
    FINALE_TICKS = 60, // The deepest blast of the sound `death_boss` comes then.
    MARK_TICKS = 18 * TICKS_PER_SECOND,
    SHARED_GLOW_TICKS = 10,
    RAYS = 11,
    DEBRIS_TICKS = 7 * TICKS_PER_SECOND,
};

static const char *const DEBRIS[] = {"debris1", "debris2", "debris3"};

static Vec scatter(Effects *effects, float angle, float spread, float reach) {
    const float turn = random_range(&effects->random, -spread, spread);
    return vec_scale(vec_from_angle(angle + turn),
                     reach * random_range(&effects->random, 0.45f, 1));
}

void burst_add(Effects *effects, Particle particle) {
    particles_add(&effects->particles, particle);
}

void burst_glow(Effects *effects, Vec at, float radius, Ticks life, Color color) {
    burst_add(effects, (Particle){PARTICLE_GLOW, at, radius, life, .color = color});
}

void burst_ring(Effects *effects, Vec at, float radius, Ticks life, Color color) {
    burst_add(effects, (Particle){PARTICLE_RING, at, radius, life, .color = color});
}

void burst_trail(Effects *effects, Vec from, Vec to, float width, Ticks life, Color color) {
    burst_add(effects,
              (Particle){PARTICLE_TRAIL, from, width, life, color, .travel = vec_sub(to, from)});
}

void burst_spray(Effects *effects, Vec at, Sparks sparks) {
    const float size = 5 + float_min(sparks.reach, 120) / 9;
    for (int32_t i = 0; i < sparks.count; i++) {
        const Vec travel = scatter(effects, sparks.angle, sparks.spread, sparks.reach);
        const Ticks life =
            9 + (Ticks)(float_min(sparks.reach, 150) / 7) + random_below(&effects->random, 8);
        burst_add(effects, (Particle){PARTICLE_SPARK, at, size, life, sparks.color,
                                      .delay = sparks.delay, .travel = travel});
    }
}

void burst_sparks(Effects *effects, Vec at, int32_t count, float reach, Color color) {
    burst_spray(effects, at, (Sparks){count, reach, color, .spread = 180});
}

// Blasts on one spot share their smoke and light, which would add up to a white patch.
static void add_smoke_and_light(Effects *effects, Vec at, float size, Ticks delay) {
    const Particle *smoke = particles_find(&effects->particles, PARTICLE_SMOKE, at, size * 0.6f);
    if (smoke && smoke->size >= size * 0.25f &&
        abs(effects->particles.clock + delay - smoke->born) < SHARED_GLOW_TICKS) {
        return;
    }
    for (int32_t i = 0; i < 3; i++) {
        const Vec travel = scatter(effects, (float)i * 120, 60, size * 0.45f);
        burst_add(effects, (Particle){PARTICLE_SMOKE, at, size * 0.36f, 56,
                                      (Color){92, 92, 108, 84}, .delay = delay, .travel = travel});
    }
    burst_add(effects, (Particle){PARTICLE_GLOW, at, size * 1.3f + 22, 28,
                                  color_fade(COLOR_FIRE, 0.56f), .delay = delay});
}

void burst_explosion(Effects *effects, Vec at, float radius, Ticks delay) {
    const float size = float_min(radius, 130);
    add_smoke_and_light(effects, at, size, delay);
    burst_add(effects, (Particle){PARTICLE_RING, at, radius, 22,
                                  color_fade(color_hex(0xffe0b0), 0.75f), .delay = delay});
    for (int32_t i = 2; i >= 0; i--) {
        const float width = (size * 0.62f + 22) * (i == 0 ? 1 : 0.5f);
        const Vec travel = i == 0 ? vec(0, 0) : scatter(effects, (float)i * 180, 90, size * 0.55f);
        burst_add(effects,
                  (Particle){PARTICLE_FIREBALL, at, width, 18 + (Ticks)(size / 12),
                             .delay = delay + i * 2, .travel = travel, .angle = (float)i * 30});
    }
    burst_spray(effects, at,
                (Sparks){6 + (int32_t)(size / 8), size * 1.35f, color_hex(0xffd27a), .spread = 180,
                         .delay = delay});
}

void burst_rays(Effects *effects, Vec at, float length, Ticks ticks, Ticks life, Color color) {
    for (int32_t i = 0; i < RAYS; i++) {
        const Ticks delay = ticks * i / RAYS;
        const float size = length * random_range(&effects->random, 0.65f, 1);
        burst_add(effects, (Particle){PARTICLE_RAY, at, size, life - delay, color, .delay = delay,
                                      .angle = (float)i * 137.5f});
    }
}

static void blow_apart(Effects *effects, Vec at, float radius, Ticks delay) {
    burst_add(effects, (Particle){PARTICLE_GLOW, at, 380, 40, color_hex(0xffb860), .delay = delay});
    for (int32_t i = 0; i < 6; i++) {
        burst_explosion(effects, vec_add(at, scatter(effects, (float)i * 60, 20, radius * 1.7f)),
                        50 + radius * 0.8f, delay + 2 * i);
    }
    burst_explosion(effects, at, radius * 2 + 70, delay);
    burst_add(effects, (Particle){PARTICLE_RING, at, 760, 46, COLOR_WHITE, .delay = delay});
    burst_add(effects, (Particle){PARTICLE_RING, at, 570, 54, COLOR_GOLD, .delay = delay});
    burst_add(effects, (Particle){PARTICLE_RING, at, 380, 62, COLOR_WHITE, .delay = delay});
    burst_spray(effects, at, (Sparks){70, 480, COLOR_GOLD, .spread = 180, .delay = delay});
    for (int32_t i = 0; i < 18; i++) {
        const Vec travel = scatter(effects, (float)i * 20, 10, 360);
        burst_add(effects, (Particle){PARTICLE_HUSK, at, 44, 80, .delay = delay, .travel = travel,
                                      .spin = 700, .sprite = sprite_find(DEBRIS[i % 3])});
    }
}

void burst_finale(Effects *effects, Particle hulk, float radius) {
    burst_rays(effects, hulk.at, 260 + radius * 2, FINALE_TICKS - 16, FINALE_TICKS + 8,
               color_hex(0xffa83c));
    hulk.type = PARTICLE_HULK;
    hulk.life = FINALE_TICKS + 2;
    burst_add(effects, hulk);
    for (int32_t i = 0; i < 6; i++) {
        const Vec at = vec_along(hulk.at, (float)i * 137, radius * 0.9f);
        burst_explosion(effects, at, 34 + radius * 0.3f, i * 10);
    }
    blow_apart(effects, hulk.at, radius, FINALE_TICKS);
    effects->finale_in = FINALE_TICKS;
}

void burst_pop(Effects *effects, Vec at, Color color) {
    burst_glow(effects, at, 18, 12, color_fade(color, 0.8f));
    burst_sparks(effects, at, 1, 34, color_mix(color, COLOR_WHITE, 0.5f));
}

void burst_remains(Effects *effects, Vec at, float radius, int32_t pieces) {
    const TileMap *map = &effects->sim->map;
    if (!field_contains(map, at) || !walls_fit(map, at, 4)) {
        return;
    }
    const float size = 8 * roundf(float_min(radius, 50) * 3.4f / 8);
    // Marks on one spot would add up to a black hole.
    if (walls_fit(map, at, size * 0.3f) &&
        !particles_find(&effects->particles, PARTICLE_SCORCH, at, size * 0.4f)) {
        const float angle = 90 * (float)random_below(&effects->random, 4);
        burst_add(effects, (Particle){PARTICLE_SCORCH, at, size, MARK_TICKS, .angle = angle});
    }
    for (int32_t i = 0; i < pieces; i++) {
        const Vec way = scatter(effects, 0, 180, 30 + radius * 2);
        const float clear = walls_trace(map, at, vec_add(at, way)).fraction * 0.9f;
        burst_add(effects,
                  (Particle){PARTICLE_DEBRIS, at, radius > 24 ? 24 : 16, DEBRIS_TICKS,
                             .travel = vec_scale(way, clear), .sprite = sprite_find(DEBRIS[i % 3]),
                             .angle = random_range(&effects->random, 0, 360)});
    }
}

void burst_puff(Effects *effects, Vec at, float size, Ticks delay) {
    burst_add(effects, (Particle){PARTICLE_FIREBALL, at, size, 20, .delay = delay});
    burst_spray(effects, at, (Sparks){2, size * 1.8f, COLOR_GOLD, .spread = 180, .delay = delay});
}

void burst_words(Effects *effects, Vec at, const char *text, int32_t count, float size,
                 Color color) {
    popups_add(&effects->popups, (Popup){text, count, .at = at, .size = size, .color = color});
}

void burst_shake(Effects *effects, float amount) {
    effects->shake = float_min(float_max(effects->shake, amount) + amount / 4, 1);
}
