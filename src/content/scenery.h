// This is how a level looks beyond its theme. No rule reads any of this.
#pragma once

#include "content/rules.h"
#include "core/vec.h"

typedef int32_t HexColor; // It is 0xRRGGBB, or NONE for the theme's or the picture's own.

typedef enum {
    WEATHER_NONE,
    WEATHER_RAIN,
    WEATHER_STORM,
    WEATHER_SNOW,
    WEATHER_FOG,
    WEATHER_EMBERS,
    WEATHER_DUST,
} Weather;

typedef enum {
    PAVING_THEME,
    PAVING_PLAIN,
    PAVING_BRICKS,
    PAVING_RIVETS,
    PAVING_INLAY,
    PAVING_SAND,
    PAVING_SNOW,
} Paving;

// Each look has the keys of the `look` lines above it, and its own on top.
typedef struct {
    HexColor outside, ripple, lamp, seam, plate, plate_light, light;
    HexColor wall_edge, wall_face, wall_top, wall_detail;
    int32_t paving;                 // This is a Paving.
    int32_t plate_cols, plate_rows; // With 0, they are the theme's.
    TextId decal, fitting, emblem;  // These are sprites: "" for the theme's, and "none" for none.
    float daylight;                 // 0 is the theme's night, and 1 is noon.
    float dark;                     // 1 is a blackout.
    float vision;                   // Each player lights this many px in the dark.
    HexColor tint;                  // This tints all the light.
    int32_t weather;                // This is a Weather.
    float density;                  // The weather is this dense, from 0 to 1.
    Vec wind;                       // This is in px/s.
    Ticks after, fade;              // The change begins `after` its wave, and takes `fade`.
    int32_t line;
} Look;

// These go from the bottom up.
typedef enum {
    SCENERY_FLOOR, // This is under the walls.
    SCENERY_WALLS, // This is on them, and under the actors.
    SCENERY_AIR,   // This is over the actors, and under shots.
} SceneryLayer;

typedef enum {
    MATERIAL_WATER,
    MATERIAL_LAVA,
    MATERIAL_BELT,
    MATERIAL_ROAD,
    MATERIAL_GRASS,
    MATERIAL_SAND,
    MATERIAL_GRATE,
    MATERIAL_PIT,
    MATERIAL_LIGHT,
    MATERIAL_SNOW,
    MATERIAL_ICE,
    MATERIAL_GRAVEL,
    MATERIAL_PLANKS,
    MATERIAL_PLAIN,
} Material;

typedef enum {
    TRAVEL_LOOP,
    TRAVEL_PINGPONG,
    TRAVEL_HOLD,
} SceneryEnding;

// A `scenery` or an `area` line makes one.
typedef struct {
    int32_t material; // This is an area's Material, or NONE for `scenery`.
    TextId sprite;    // An area may have one too, which is repeated across it.
    Vec at;           // This is a sprite's centre, or that of an area's top left tile.
    Vec size;         // A sprite fits within these px, unless they are 0. An area is in tiles.
    int32_t layer;    // This is a SceneryLayer.
    HexColor color;
    float opacity;
    float glow;          // It lights this many px round it, also in the dark.
    Ticks pulse;         // This is the period of its brightness, or 0 for steady.
    Vec flow;            // An area's surface moves by this, in px/s.
    float scale, facing; // These apply to the sprite.
    float height;        // The sprite's shadow falls this many px.
    float spacing;       // Copies are this far apart. 0 spreads them on a path, or joins an area's.
    float scatter;       // Each copy in an area strays by at most this many px.
    Flag hide_walls;

    float beam;    // This is the length of a cone of light.
    float smoke;   // Its smoke drifts this far.
    float lead;    // The first copy starts this many px along the path.
    float spin;    // This is in degrees a second.
    float sway;    // It rocks this many degrees either way.
    Vec bob;       // It drifts this many px either way.
    Ticks cycle;   // This is the period of `sway` and `bob`.
    int32_t path;  // This may be NONE.
    float speed;   // It travels the path this fast.
    int32_t end;   // This is a SceneryEnding.
    int32_t count; // The path has this many copies.

    int32_t wave; // It appears `after` this wave begins or, with NONE, the level does.
    Ticks after;
    Ticks life;    // With NONE, it stays for ever.
    int32_t until; // It breaks when this tag is dead, unless this is NONE.
    int32_t line;
} Scenery;
