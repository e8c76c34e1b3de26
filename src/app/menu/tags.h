// Tags are words in small boxes. Those about a run stand under the HUD's left end.
#pragma once

#include "core/buffer.h"
#include "view/view.h"

enum {
    MAX_TAGS = 10
};

typedef struct {
    Color color;
    char text[128];
} Tag;

typedef struct {
    Tag items[MAX_TAGS];
    int count;
} Tags;

// It draws one alone, from `left`, and returns its width.
float tag_draw(Canvas *canvas, Vec left, Color color, const char *text);

void tags_add(Tags *tags, Color color, const char *format, ...) PRINTF_LIKE(3, 4);
// It lays them in rows from the top of `area`, and no wider than that.
void tags_lay_out(const Tags *tags, Rect area, Rect boxes[MAX_TAGS]);
// It draws them beside the place of a boss's bar.
void tags_draw(const Tags *tags, Canvas *canvas, const View *view);
// It says how far below the HUD that reaches, for ViewFrame.corner_inset.
float tags_height(const Tags *tags, const Canvas *canvas, const View *view);

// It draws them in one row, for as long as more than `least_width` of the row is left.
void tags_draw_row(const Tags *tags, Canvas *canvas, Rect row, float least_width);
