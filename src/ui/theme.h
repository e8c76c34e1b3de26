// These are the interface's colours, type and motion.
#pragma once

#include "ui/text.h"

#define UI_BACKDROP color_hex(0x070b14)
#define UI_PANEL color_hex(0x0d1424)
#define UI_RAISED color_hex(0x17233c)
#define UI_EDGE color_hex(0x2a3d63)
#define UI_TEXT color_hex(0xeef5ff)
#define UI_MUTED color_hex(0x8ea5cc)
#define UI_ACCENT color_hex(0x4de8ff)
#define UI_GOOD color_hex(0x7dff9a)
#define UI_WARNING color_hex(0xffb13d)
#define UI_BAD color_hex(0xff5c8f)

static inline TextStyle ui_plain(float size, Color color) {
    return (TextStyle){.size = size, .color = color};
}

static inline TextStyle ui_bold(float size, Color color) {
    return (TextStyle){.size = size, .color = color, .bold = true};
}

// This is for a few words in capitals, above what they name.
static inline TextStyle ui_caption(Color color) {
    return (TextStyle){.size = 14, .color = color, .bold = true, .spacing = 1.5f};
}

static inline TextStyle ui_aligned(TextStyle style, TextAlign align) {
    style.align = align;
    return style;
}

static inline TextStyle ui_fitted(TextStyle style, float width) {
    style.max_width = width;
    return style;
}

static inline TextStyle ui_shadowed(TextStyle style) {
    style.shadow = true;
    return style;
}

// It rises from 0 to 1 as `fraction` does, quickly at first and then slowly.
static inline float ease_out(float fraction) {
    const float rest = 1 - color_fraction(fraction);
    return 1 - rest * rest * rest;
}
