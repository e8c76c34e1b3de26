// The HUD's own files share these.
#pragma once

#include "core/text.h"
#include "view/hud/hud.h"
#include "view/world/world.h"

// Returns how much larger than usual text is.
float hud_scale(ViewOptions options);
// Returns the opacity of a panel over the field, which thins out as a player comes under it.
float hud_clearance(const Scene *scene, Rect panel);

typedef struct {
    char text[96];
} HudName;

// Returns a name with spaces for its underscores and, if it is all ASCII, in capitals.
HudName hud_name(const char *name);

// A cell of the bar has a caption above a value. Positions and sizes in it are before scaling.
typedef struct {
    const Scene *scene;
    Vec corner;
    float scale;
} HudCell;

enum {
    HUD_ROW_HEIGHT = 46,
    HUD_CAPTION_Y = 13,
    HUD_VALUE_Y = 30,
};

Vec cell_point(HudCell cell, float x, float y);
void cell_caption(HudCell cell, float x, TextAlign align, Color color, const char *text);
// The text is bold.
void cell_text(HudCell cell, float x, float y, TextStyle style, const char *text);
void cell_rect(HudCell cell, Rect rect, Color color);

// The width is before scaling.
float hud_player_width(const Sim *sim);
void hud_draw_player(HudCell cell, int32_t seat);
// Draws the row of gauges that hangs from `top`.
void prompts_draw(const Scene *scene, const ViewFrame *frame, Vec top);

// A hint is a panel of text, with each {control} drawn as the key that it is bound to.
typedef struct {
    const char *text;
    const char *const *key_names; // These are as in ViewFrame.
    float scale;
    float max_width;
} Hint;

// Draws one key alone, from `left` with its middle at `left.y`, and returns its width.
float hint_draw_key(Canvas *canvas, const Hint *hint, HintKey key, Vec left, Color accent);
Vec hint_size(const Hint *hint);
void hint_draw(Canvas *canvas, const Hint *hint, Rect panel, Color accent);
