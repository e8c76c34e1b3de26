#include "app/menu/tags.h"

#include "core/text.h"
#include "ui/layout.h"
#include "ui/theme.h"

static const float height = 20, padding = 16, gap = 5;

static TextStyle style_of(Color color) {
    TextStyle style = ui_aligned(ui_bold(12, color), TEXT_CENTER);
    style.spacing = 1;
    return style;
}

static float width_of(const char *text) {
    return text_width(style_of(UI_TEXT), text) + padding;
}

static void box_draw(Canvas *canvas, Rect box, Color color, const char *text) {
    canvas_rounded(canvas, box, 4, color_mix(UI_BACKDROP, color, 0.16f));
    text_draw(canvas, ui_fitted(style_of(color), box.w - padding / 2), rect_center(box), text);
}

float tag_draw(Canvas *canvas, Vec left, Color color, const char *text) {
    const Rect box = {left.x, left.y - height / 2, width_of(text), height};
    box_draw(canvas, box, color, text);
    return box.w;
}

void tags_add(Tags *tags, Color color, const char *format, ...) {
    if (tags->count == MAX_TAGS) {
        return;
    }
    Tag *tag = &tags->items[tags->count++];
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    span_copy(span_of(buffer_text(&text)), tag->text, sizeof tag->text);
    tag->color = color;
    buffer_free(&text);
}

void tags_lay_out(const Tags *tags, Rect area, Rect boxes[MAX_TAGS]) {
    Vec at = vec(0, 0);
    for (int i = 0; i < tags->count; i++) {
        const float width = float_min(width_of(tags->items[i].text), area.w);
        if (at.x + width > area.w) {
            at = vec(0, at.y + height + gap);
        }
        boxes[i] = (Rect){area.x + at.x, area.y + at.y, width, height};
        at.x += width + gap;
    }
}

static Rect corner_of(const Canvas *canvas, const View *view) {
    const float beside = (canvas_bounds(canvas).w - view_boss_bar_width(view)) / 2;
    return (Rect){12, view_hud_height(view) + 8, beside - 12 - gap, 0};
}

float tags_height(const Tags *tags, const Canvas *canvas, const View *view) {
    Rect boxes[MAX_TAGS];
    tags_lay_out(tags, corner_of(canvas, view), boxes);
    return tags->count > 0 ? boxes[tags->count - 1].y + height + gap - view_hud_height(view) : 0;
}

void tags_draw(const Tags *tags, Canvas *canvas, const View *view) {
    Rect boxes[MAX_TAGS];
    tags_lay_out(tags, corner_of(canvas, view), boxes);
    for (int i = 0; i < tags->count; i++) {
        box_draw(canvas, boxes[i], tags->items[i].color, tags->items[i].text);
    }
}

void tags_draw_row(const Tags *tags, Canvas *canvas, Rect row, float least_width) {
    for (const Tag *tag = tags->items; tag < tags->items + tags->count && row.w > least_width;
         tag++) {
        cut_left(&row, tag_draw(canvas, rect_left(row), tag->color, tag->text), gap);
    }
}
