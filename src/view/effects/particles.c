#include "view/effects/particles.h"

#include "core/memory.h"
#include "ui/theme.h"

#include <stdlib.h>

enum {
    COOLING_TICKS = 100
};

static const int32_t CAPACITIES[LAYER_COUNT] = {
    [LAYER_MARKS] = 160, [LAYER_TRAILS] = 1200, [LAYER_BURSTS] = 1400};

// This is a particle at one moment. `age` runs from 0 to 1, and `eased` gets there quickly, then
// slowly.
typedef struct {
    float ticks, age, eased;
    Vec at;
} ParticleNow;

static void draw_scorch(const Scene *scene, const Particle *particle, ParticleNow now) {
    const float opacity = float_min(now.ticks / 10, 1) * 0.62f * (1 - now.age * now.age);
    scene_sprite(scene, sprite_find("scorch"), particle->at, particle->size, particle->angle,
                 color_fade(COLOR_WHITE, opacity));
    if (now.ticks < COOLING_TICKS) {
        const float heat = 1 - now.ticks / COOLING_TICKS;
        scene_glow(scene, particle->at, particle->size * 0.36f, color_hex(0xff6a1a),
                   0.4f * heat * heat);
    }
}

// It skids to a stop in its first half second, cools, and lies there.
static void draw_debris(const Scene *scene, const Particle *particle, ParticleNow now) {
    const float skid = ease_out(now.ticks / 34);
    const Color tint = color_mix(color_hex(0xffd9b0), color_hex(0x77809a), now.ticks / 60);
    scene_sprite(scene, particle->sprite, vec_step(particle->at, particle->travel, skid),
                 particle->size, particle->angle + skid * 400,
                 color_fade(tint, float_min((1 - now.age) * 3, 0.9f)));
}

static void draw_trail(const Scene *scene, const Particle *particle, ParticleNow now) {
    const float rest = 1 - now.age;
    // The newest stretch ends where its missile is drawn, not where it will be.
    const Vec end = vec_step(particle->at, particle->travel, float_min(now.ticks, 1));
    scene_line(scene, particle->at, end, particle->size * (1 + now.age * 1.2f),
               color_fade(color_mix(particle->color, (Color){150, 165, 190, particle->color.a},
                                    now.age * 3),
                          rest * rest));
}

static void draw_smoke(const Scene *scene, const Particle *particle, ParticleNow now) {
    scene_blot(scene, now.at, particle->size * (0.5f + now.eased),
               color_fade(particle->color, float_min(now.age * 6, 1) * (1 - now.age)));
}

static void draw_echo(const Scene *scene, const Particle *particle, ParticleNow now) {
    const bool additive = canvas_set_additive(scene->canvas, true);
    scene_sprite(scene, particle->sprite, now.at, particle->size, particle->angle,
                 color_fade(particle->color, 1 - now.age));
    canvas_set_additive(scene->canvas, additive);
}

static void draw_husk(const Scene *scene, const Particle *particle, ParticleNow now) {
    const Color tint = color_mix(color_hex(0xffb070), color_hex(0x2c2c38), now.age * 2.6f);
    const float rest = 1 - now.age;
    scene_sprite(scene, particle->sprite, now.at, particle->size,
                 particle->angle + now.eased * particle->spin, color_fade(tint, rest * 2));
    scene_glow(scene, now.at, particle->size * 0.4f, color_hex(0xff7a22), 0.8f * rest);
}

static void draw_hulk(const Scene *scene, const Particle *particle, ParticleNow now) {
    const float shudder = scene->options.no_shake ? 0 : 1 + 4 * now.age;
    const Vec at = vec_along(now.at, now.ticks * 131, shudder);
    scene_sprite(scene, particle->sprite, at, particle->size, particle->angle,
                 color_mix(COLOR_WHITE, color_hex(0xff8a50), now.age * 2));
    scene_glow(scene, at, particle->size * 0.7f, color_hex(0xffd9a0), now.age * now.age);
}

// Each of three wedges is shorter than the last, so that it fades towards its end.
static void draw_ray(const Scene *scene, const Particle *particle, ParticleNow now) {
    const Color color = color_fade(particle->color, (scene->options.no_flashes ? 0.1f : 0.27f) *
                                                        float_min((1 - now.age) * 5, 1));
    const float angle = particle->angle + now.age * 10;
    const bool additive = canvas_set_additive(scene->canvas, true);
    for (int wedge = 3; wedge >= 1; wedge--) {
        const float length = particle->size * ease_out(now.age * 2) * (float)wedge / 3;
        const Vec corners[] = {now.at, vec_along(now.at, angle - 5, length * 0.55f),
                               vec_along(now.at, angle, length),
                               vec_along(now.at, angle + 5, length * 0.55f)};
        scene_polygon(scene, corners, 4, color);
    }
    canvas_set_additive(scene->canvas, additive);
}

static void draw_glow(const Scene *scene, const Particle *particle, ParticleNow now) {
    const float rest = 1 - now.age;
    scene_glow(scene, now.at, particle->size, particle->color,
               scene->options.no_flashes ? now.age * rest : rest * rest);
}

// It swells at once, then shrinks and reddens. Its size moves in steps, and it does
// not turn, so that software needs few copies of the sprite.
static void draw_fireball(const Scene *scene, const Particle *particle, ParticleNow now) {
    const float swell = ease_out(now.age * 3.5f) * (1 - now.age * now.age * now.age * 0.85f);
    const float width = exp2f(roundf(log2f(particle->size * (0.3f + 0.7f * swell)) * 10) / 10);
    const Color tint = color_mix(COLOR_WHITE, color_hex(0xc8402a), now.age * 2 - 0.8f);
    scene_sprite(scene, sprite_find("fireball"), now.at, width, particle->angle,
                 color_fade(tint, (1 - now.age) * 4));
}

static void draw_ring(const Scene *scene, const Particle *particle, ParticleNow now) {
    const float size = particle->size;
    const float radius =
        size > 0 ? size * (0.25f + 0.75f * now.eased) : -size * (1 - now.eased * 0.8f);
    scene_ring(scene, now.at, radius, 1 + 3 * (1 - now.age),
               color_fade(particle->color, 1 - now.age));
}

static void draw_spark(const Scene *scene, const Particle *particle, ParticleNow now) {
    const Vec tail =
        vec_step(now.at, vec_normalize(particle->travel), -particle->size * (1.15f - now.age));
    scene_line(scene, tail, now.at, 2, color_fade(particle->color, (1 - now.age) * 2.5f));
}

static void draw_fuse(const Scene *scene, const Particle *particle, ParticleNow now) {
    const Vec end = vec_add(particle->at, particle->travel);
    // Without flashes it swells and fades, and never jumps to full light.
    const float rest = (1 - now.age) * (scene->options.no_flashes ? 2 * now.age : 1);
    const bool additive = canvas_set_additive(scene->canvas, true);
    scene_line(scene, particle->at, end, particle->size * rest,
               color_fade(particle->color, 0.5f * rest));
    scene_line(scene, particle->at, end, particle->size * 0.3f * rest,
               color_fade(COLOR_WHITE, rest));
    canvas_set_additive(scene->canvas, additive);
}

static const struct {
    ParticleLayer layer;
    void (*draw)(const Scene *scene, const Particle *particle, ParticleNow now);
} TYPES[PARTICLE_TYPE_COUNT] = {
    [PARTICLE_SCORCH] = {LAYER_MARKS, draw_scorch},
    [PARTICLE_DEBRIS] = {LAYER_MARKS, draw_debris},
    [PARTICLE_TRAIL] = {LAYER_TRAILS, draw_trail},
    [PARTICLE_SMOKE] = {LAYER_TRAILS, draw_smoke},
    [PARTICLE_ECHO] = {LAYER_TRAILS, draw_echo},
    [PARTICLE_HUSK] = {LAYER_TRAILS, draw_husk},
    [PARTICLE_HULK] = {LAYER_BURSTS, draw_hulk},
    [PARTICLE_RAY] = {LAYER_BURSTS, draw_ray},
    [PARTICLE_GLOW] = {LAYER_BURSTS, draw_glow},
    [PARTICLE_FIREBALL] = {LAYER_BURSTS, draw_fireball},
    [PARTICLE_RING] = {LAYER_BURSTS, draw_ring},
    [PARTICLE_SPARK] = {LAYER_BURSTS, draw_spark},
    [PARTICLE_FUSE] = {LAYER_BURSTS, draw_fuse},
};

static Particle *particle_at(const Particles *particles, ParticleLayer layer, int32_t index) {
    const ParticleRing *ring = &particles->layers[layer];
    return &ring->items[(ring->first + index) % CAPACITIES[layer]];
}

static void drop_oldest(Particles *particles, ParticleLayer layer) {
    particles->layers[layer].first = (particles->layers[layer].first + 1) % CAPACITIES[layer];
    particles->layers[layer].count--;
}

void particles_add(Particles *particles, Particle particle) {
    const ParticleLayer layer = TYPES[particle.type].layer;
    ParticleRing *ring = &particles->layers[layer];
    if (!ring->items) {
        ring->items = memory_zeroed((size_t)CAPACITIES[layer], sizeof particle);
    }
    if (ring->count == CAPACITIES[layer]) {
        drop_oldest(particles, layer);
    }
    particle.born = particles->clock + particle.delay;
    *particle_at(particles, layer, ring->count++) = particle;
}

const Particle *particles_find(const Particles *particles, ParticleType type, Vec at, float reach) {
    const ParticleLayer layer = TYPES[type].layer;
    for (int32_t i = particles->layers[layer].count - 1; i >= 0; i--) {
        const Particle *particle = particle_at(particles, layer, i);
        if (particle->type == type && vec_distance_squared(particle->at, at) < reach * reach) {
            return particle;
        }
    }
    return NULL;
}

void particles_tick(Particles *particles) {
    particles->clock++;
    for (ParticleLayer layer = 0; layer < LAYER_COUNT; layer++) {
        while (particles->layers[layer].count > 0) {
            const Particle *oldest = particle_at(particles, layer, 0);
            if (oldest->born + oldest->life > particles->clock) {
                break;
            }
            drop_oldest(particles, layer);
        }
    }
}

void particles_clear(Particles *particles) {
    for (ParticleLayer layer = 0; layer < LAYER_COUNT; layer++) {
        particles->layers[layer].count = 0;
    }
}

void particles_free(Particles *particles) {
    for (ParticleLayer layer = 0; layer < LAYER_COUNT; layer++) {
        free(particles->layers[layer].items);
    }
}

void particles_draw(const Particles *particles, ParticleLayer layer, const Scene *scene) {
    const int32_t count = particles->layers[layer].count;
    const int32_t most = (int32_t)((float)CAPACITIES[layer] * scene->detail * scene->detail);
    for (int32_t i = int_max(count - most, 0); i < count; i++) {
        const Particle *particle = particle_at(particles, layer, i);
        const float ticks = (float)(scene->clock - particle->born);
        const float age = ticks / (float)particle->life;
        if (ticks >= 0 && age < 1 &&
            scene_shows(scene, particle->at, fabsf(particle->size) + 100)) {
            const float eased = ease_out(age);
            const Vec at = vec_step(particle->at, particle->travel, eased);
            TYPES[particle->type].draw(scene, particle, (ParticleNow){ticks, age, eased, at});
        }
    }
}
