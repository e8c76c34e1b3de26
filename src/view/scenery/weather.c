// Nothing that falls or drifts over the field is round with a rim, as a hostile shot is.
#include "view/scenery/scenery.h"

enum {
    LIGHTNING_TICKS = 420, // One flash falls somewhere in each such stretch.
    MOST_PATCHES = 9,      // With more in view, drops are too small to see.
};

// The specks repeat across the field in patches of this size.
static const Vec PATCH = {1500, 900};

typedef enum {
    SPECK_STREAK,
    SPECK_SPLASH,
    SPECK_FLAKE,
    SPECK_SPARK,
    SPECK_CLOUD,
} SpeckShape;

typedef struct {
    Weather weather;
    SpeckShape shape;
    float count; // A patch has so many at full density.
    Vec velocity;
    float wander; // It sways by so many px.
    float size;   // It is a streak's length, or a radius.
    uint32_t color;
    float opacity;
} Specks;

static const Specks SPECKS[] = {
    {WEATHER_RAIN, SPECK_STREAK, 420, {-90, 760}, 0, 24, 0xc4d6ee, 0.34f},
    {WEATHER_RAIN, SPECK_SPLASH, 110, {0, 0}, 0, 8, 0xc4d6ee, 0.35f},
    {WEATHER_STORM, SPECK_CLOUD, 2, {-110, 30}, 0, 330, 0x060a16, 0.4f},
    {WEATHER_STORM, SPECK_STREAK, 600, {-420, 900}, 0, 34, 0xc4d6ee, 0.36f},
    {WEATHER_STORM, SPECK_SPLASH, 150, {0, 0}, 0, 9, 0xc4d6ee, 0.35f},
    {WEATHER_SNOW, SPECK_FLAKE, 800, {-14, 60}, 16, 2.3f, 0xffffff, 0.75f},
    {WEATHER_FOG, SPECK_CLOUD, 14, {14, 2}, 30, 290, 0xb4c0d2, 0.44f},
    {WEATHER_EMBERS, SPECK_CLOUD, 2, {12, -24}, 20, 260, 0x1c100c, 0.3f},
    {WEATHER_EMBERS, SPECK_SPARK, 300, {14, -56}, 20, 5, 0xff8438, 0.85f},
    {WEATHER_DUST, SPECK_CLOUD, 8, {120, 14}, 24, 270, 0xc7a06e, 0.36f},
    {WEATHER_DUST, SPECK_STREAK, 300, {330, 36}, 10, 16, 0xf0d8b0, 0.34f},
};

// `phase` runs from 0 to 1 over a splash's or a spark's life.
static void draw_speck(const Scene *scene, SpeckShape shape, Vec at, Vec stroke, float phase,
                       Color color) {
    if (shape == SPECK_STREAK) {
        scene_line(scene, at, vec_add(at, stroke), 1.1f, color);
    } else if (shape == SPECK_SPLASH) {
        scene_ring(scene, at, 1 + vec_length(stroke) * phase, 1, color_fade(color, 1 - phase));
    } else if (shape == SPECK_FLAKE) {
        scene_disc(scene, at, vec_length(stroke), color);
    } else if (shape == SPECK_SPARK) {
        scene_line(scene, at, vec_add(at, stroke), 1.7f, color_fade(color, trig_sin(180 * phase)));
    } else {
        scene_blot(scene, at, vec_length(stroke), color);
    }
}

static void draw_specks(const Scene *scene, const Specks *specks, Vec wind, float amount,
                        Color color) {
    const Rect seen = rect_inset(scene->visible, -specks->size);
    if (seen.w * seen.h > MOST_PATCHES * PATCH.x * PATCH.y ||
        (scene->frugal && specks->shape == SPECK_CLOUD)) {
        return;
    }
    const bool splash = specks->shape == SPECK_SPLASH;
    const Vec velocity = splash ? vec(0, 0) : vec_add(specks->velocity, wind);
    const Vec ahead = vec_from_angle(vec_angle(velocity));
    const double seconds = scene_seconds(scene);
    for (int32_t i = 0; (float)i < specks->count * amount; i++) {
        // The nearer ones are larger and faster.
        const float near = 0.55f + 0.45f * tile_random(i, 0, 20);
        const double life = seconds * (splash ? 2.2 : 0.4) + (double)tile_random(i, 0, 21);
        const uint64_t place =
            hash_u64(hash_ints(HASH_START, i, splash ? (int32_t)life : 0), specks->shape);
        const double travel = seconds * (double)near;
        const Vec first = {
            wrapped((double)(place >> 48) + travel * (double)velocity.x +
                        (double)(specks->wander * swing(life) - seen.x),
                    (double)PATCH.x),
            wrapped((double)(place >> 32 & 0xffff) + travel * (double)velocity.y - (double)seen.y,
                    (double)PATCH.y)};
        for (int row = 0; first.y + (float)row * PATCH.y < seen.h; row++) {
            for (int col = 0; first.x + (float)col * PATCH.x < seen.w; col++) {
                const Vec at = {seen.x + first.x + (float)col * PATCH.x,
                                seen.y + first.y + (float)row * PATCH.y};
                draw_speck(scene, specks->shape, at, vec_scale(ahead, specks->size * near),
                           wrapped(life, 1), color_fade(color, near));
            }
        }
    }
}

void weather_draw(const Scene *scene, const Look *look, float strength) {
    for (size_t i = 0; i < COUNT_OF(SPECKS) && strength > 0; i++) {
        const Specks *specks = &SPECKS[i];
        if ((int32_t)specks->weather == look->weather) {
            const Color own = color_fade(color_hex(specks->color), specks->opacity * strength);
            const bool cloud = specks->shape == SPECK_CLOUD;
            draw_specks(scene, specks, look->wind, look->density * (cloud ? 1 : scene->detail),
                        cloud ? color_multiply(own, scene->look.ambient) : own);
        }
    }
    const float flash = weather_lightning(scene, look) * strength;
    if (flash > 0) {
        canvas_rect(scene->canvas, scene->camera.viewport,
                    color_fade(color_hex(0xdce6ff), 0.2f * flash));
    }
}

void weather_draw_clouds(const Scene *scene) {
    static const Specks SHADOWS = {WEATHER_NONE, SPECK_CLOUD, 2, {22, 7}, 0, 340, 0x101838, 0.2f};
    const float opacity = SHADOWS.opacity * (2 * scene->look.daylight - 1);
    if (opacity > 0) {
        draw_specks(scene, &SHADOWS, vec(0, 0), 1, color_fade(color_hex(SHADOWS.color), opacity));
    }
}

float weather_lightning(const Scene *scene, const Look *look) {
    if (look->weather != WEATHER_STORM || scene->options.no_flashes) {
        return 0;
    }
    const float due = 60 + (float)tile_noise((int32_t)(scene->clock / LIGHTNING_TICKS), 0, 22);
    const float since = wrapped(scene->clock, LIGHTNING_TICKS) - due;
    return since < 0 ? 0 : color_fraction(1 - since / 26);
}
