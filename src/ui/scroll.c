#include "ui/touch.h"
#include "ui/widgets.h"

// Ids are odd, so this one is nobody's.
static const UiId bar_id = 4;

static void bar_run(Ui *ui, Rect bar, UiScroll *scroll, float height) {
    const Input *input = ui->input;
    const float hidden = height - bar.h;
    const float length = float_max(bar.h * bar.h / height, 28);
    const bool hovered = rect_contains(rect_inset(bar, -4), input->mouse);
    if (hovered && input_pressed(input, KEY_MOUSE_LEFT) && ui->in_modal == ui->had_modal) {
        ui->pressed = bar_id;
        ui->dragged_scroll = scroll;
    }
    const bool dragged = ui->pressed == bar_id && ui->dragged_scroll == scroll;
    if (dragged) {
        scroll->offset = scroll->target =
            hidden * color_fraction((input->mouse.y - bar.y - length / 2) / (bar.h - length));
    }
    canvas_rounded(ui->canvas, bar, bar.w / 2, UI_RAISED);
    const Rect thumb = {bar.x, bar.y + (bar.h - length) * scroll->offset / hidden, bar.w, length};
    canvas_rounded(ui->canvas, thumb, bar.w / 2, hovered || dragged ? UI_ACCENT : UI_MUTED);
}

Rect ui_scroll_begin(Ui *ui, Rect rect, UiScroll *scroll, float height) {
    const float notch = 64, hidden = float_max(height - rect.h, 0);
    if (ui_points_at(ui, rect)) {
        scroll->target -= ui->input->wheel.y * notch;
    }
    touch_scroll(ui, rect, scroll, hidden);
    scroll->target = float_clamp(scroll->target, 0, hidden);
    scroll->offset = float_lerp(scroll->offset, scroll->target, color_fraction(ui->seconds * 20));
    if (fabsf(scroll->offset - scroll->target) < 1 || scroll->offset > hidden) {
        scroll->offset = scroll->target;
    }
    ui->animating |= scroll->offset != scroll->target;
    if (hidden > 0) {
        bar_run(ui, cut_right(&rect, 6, 8), scroll, height);
    }
    ui->group = scroll;
    ui->clip = rect;
    canvas_push_clip(ui->canvas, rect);
    return (Rect){rect.x, rect.y - roundf(scroll->offset), rect.w, height};
}

void ui_scroll_end(Ui *ui) {
    UiScroll *scroll = ui->group;
    for (size_t i = 0; ui->reveal_focus && i < ui->widget_count; i++) {
        const UiWidget *widget = &ui->widgets[i];
        if (widget->id == ui->focus && widget->group == scroll) {
            const float margin = 40, top = widget->rect.y - ui->clip.y + scroll->offset;
            scroll->target = float_clamp(scroll->target, top + widget->rect.h + margin - ui->clip.h,
                                         top - margin);
            ui->reveal_focus = false;
            ui->animating = true;
        }
    }
    ui->group = NULL;
    canvas_pop_clip(ui->canvas);
}
