// The floor and the walls have a sector's theme, with a level's own `look` on top.
#pragma once

#include "content/level.h"
#include "platform/draw/sprite.h"
#include "view/palette.h"

enum {
    THEME_COLORS = 11,
    THEME_VARIANTS = 3, // A theme has so many decals, and so many fittings.
};

// It has no padding, so two that look the same have the same bytes.
typedef struct {
    Sprite *decals[THEME_VARIANTS];   // These lie on the floor. Each may be NULL.
    Sprite *fittings[THEME_VARIANTS]; // These stand on thick walls.
    Sprite *emblem;                   // It is the level's own, or NULL.
    union {
        struct {
            Color outside, ripple; // These lie beyond the field.
            Color lamp;            // The paint on the floor has this too.
            Color seam;
            Color plate, plate_light; // Each plate lies between the two.
            Color light;              // It is added in the middle of each screenful.
            Color wall_edge, wall_face, wall_top, wall_detail;
        };
        Color colors[THEME_COLORS];
    };
    Color tint;                     // The colours above already have it.
    Color ambient;                  // Scenery, which is drawn as at noon, is multiplied by this.
    int32_t theme;                  // It is a Theme.
    int32_t paving;                 // It is a Paving, but never PAVING_THEME.
    int32_t plate_cols, plate_rows; // A plate is so many tiles.
    int32_t theme_emblem;           // It is 1 if the theme's own emblem is painted.
    float wall_corner;
    float daylight;
} ThemeLook;

// Returns a theme as it is with no `look`.
const ThemeLook *theme_look(Theme theme);
// Returns one of the level's looks. `folder` holds the level's own sprites, or is NULL.
ThemeLook theme_look_of(const Level *level, const Look *look, const char *folder);
// Colours blend, and all else changes half way.
ThemeLook theme_look_mix(const ThemeLook *from, const ThemeLook *to, float amount);
// Brightness runs from 0, for ground on which any colour shows, to 1 for the noon sun or a pale
// floor.
float theme_brightness(const ThemeLook *look);

static inline bool theme_is_unpaved(const ThemeLook *look) {
    return look->paving == PAVING_SAND || look->paving == PAVING_SNOW;
}

static inline Color color_or(HexColor color, Color otherwise) {
    return color == NONE ? otherwise : color_hex((uint32_t)color);
}

static inline Color color_multiply(Color color, Color by) {
    return (Color){(uint8_t)(color.r * by.r / 255), (uint8_t)(color.g * by.g / 255),
                   (uint8_t)(color.b * by.b / 255), color.a};
}
