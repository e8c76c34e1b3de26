// Particles are short-lived decoration. A particle's look is a function of its age, so a tick costs
// it nothing, and when a layer is full its oldest particle makes room.
#pragma once

#include "view/world/scene.h"

typedef enum {
    PARTICLE_SCORCH,
    PARTICLE_DEBRIS,
    PARTICLE_TRAIL, // It is a line from `at` to `at + travel`, `size` wide.
    PARTICLE_SMOKE,
    PARTICLE_ECHO, // It is a fading copy of `sprite`.
    PARTICLE_HUSK, // It is `sprite`, burnt out and spinning away.
    PARTICLE_HULK, // It is `sprite`, shuddering and heating up.
    PARTICLE_GLOW,
    PARTICLE_RAY, // It is a shaft of light, `size` long.
    PARTICLE_FIREBALL,
    PARTICLE_RING, // It grows to `size`, or shrinks from a negative one.
    PARTICLE_SPARK,
    PARTICLE_FUSE, // It is a trail of light.
    PARTICLE_TYPE_COUNT,
} ParticleType;

typedef enum {
    LAYER_MARKS, // These lie on the floor for a long time.
    LAYER_TRAILS,
    LAYER_BURSTS,
    LAYER_COUNT,
} ParticleLayer;

// Initialisers give the first five members in order, and name the others.
typedef struct {
    ParticleType type;
    Vec at;
    float size;
    Ticks life;
    Color color;
    Ticks delay;
    Vec travel;        // It goes this far in its whole life, slowing down.
    float angle, spin; // A husk turns through `spin` degrees in its life.
    Sprite *sprite;
    int32_t born; // particles_add sets this, by its clock.
} Particle;

typedef struct {
    Particle *items;
    int32_t first, count;
} ParticleRing;

// Zeroed, it is empty.
typedef struct {
    ParticleRing layers[LAYER_COUNT];
    int32_t clock;
} Particles;

void particles_add(Particles *particles, Particle particle);
// Returns the newest of a type that started within `reach`, or NULL.
const Particle *particles_find(const Particles *particles, ParticleType type, Vec at, float reach);
void particles_tick(Particles *particles);
void particles_clear(Particles *particles);
void particles_free(Particles *particles);
// With less than full detail, the older ones are left out.
void particles_draw(const Particles *particles, ParticleLayer layer, const Scene *scene);
