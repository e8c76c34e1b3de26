// These colours carry meaning, so each kind of colour vision has its own set.
#pragma once

#include "platform/draw/color.h"

typedef enum {
    PALETTE_STANDARD,
    PALETTE_RED_GREEN,   // This is for protanopia and deuteranopia.
    PALETTE_BLUE_YELLOW, // This is for tritanopia.
    PALETTE_COUNT,
} PaletteChoice;

typedef struct {
    Color yours;
    Color hurts;
    Color laser;
    Color pickup; // It also marks what heals, and a time that is ahead.
    Color route;
    Color guard; // It marks shields and what they protect.
    Color prize; // It marks what is worth chasing.
    Color portals[2];
    Color partners[3]; // These are for the players after the first.
} Palette;

const Palette *palette_get(PaletteChoice choice);
// Returns a seat's own colour, or `yours` for NONE.
Color palette_player(const Palette *palette, int32_t seat);

// These are the same in every palette.
static const Color COLOR_WHITE = COLOR_INIT(0xffffff);
static const Color COLOR_BLACK = COLOR_INIT(0x000000);
static const Color COLOR_PANEL = COLOR_INIT(0x0a0f1a);
static const Color COLOR_SLOT = COLOR_INIT(0x24334f);  // It fills an empty gauge.
static const Color COLOR_LABEL = COLOR_INIT(0x8199bf); // It is for quiet text.
static const Color COLOR_GOLD = COLOR_INIT(0xffd75e);  // It marks what an ambush pays.
static const Color COLOR_FIRE = COLOR_INIT(0xffa23a);
