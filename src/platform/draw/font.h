// These measure and draw letters of the game's face, Play, on the main thread. A system face stands
// in when Play is missing, or lacks a letter. Lengths are in ems. Lay out text with ui/text.h.
#pragma once

#include "platform/draw/canvas.h"

float font_advance(bool bold, uint32_t letter);
// Add this to the advance of `first` when `second` follows.
float font_kerning(bool bold, uint32_t first, uint32_t second);
float font_capital_height(void);
// `pen` is on the baseline, and `size` is the em, both in units.
void font_draw(Canvas *canvas, bool bold, uint32_t letter, Vec pen, float size, Color color);
