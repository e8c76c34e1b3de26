#include "ui/touch.h"
#include "ui/widgets.h"

enum {
    MARGIN = 28,
    TITLE_HEIGHT = 48,
    BUTTON_HEIGHT = 44,
};

// The editor's dialogs are not zoomed, and have no room to grow.
static float button_height(const Ui *ui) {
    return ui->touch.zoom > 0 ? ui_thumb_height(ui, BUTTON_HEIGHT) : BUTTON_HEIGHT;
}

Rect ui_dialog_begin(Ui *ui, const char *title, float width, float height) {
    const Rect screen = canvas_bounds(ui->canvas);
    width = float_min(width, screen.w - 2 * MARGIN - 8);
    ui_modal_begin(ui);
    ui->disabled = false;
    canvas_rect(ui->canvas, screen, color_fade(UI_BACKDROP, 0.72f));
    const Rect frame = rect_around(rect_center(screen), width + 2 * MARGIN,
                                   height + TITLE_HEIGHT + button_height(ui) + 3 * MARGIN);
    ui_panel(ui, frame);
    Rect inside = rect_inset(frame, MARGIN);
    text_left(ui->canvas, ui_fitted(ui_bold(26, UI_TEXT), width),
              cut_top(&inside, TITLE_HEIGHT - 18, 18), title);
    return cut_top(&inside, height, 0);
}

int ui_dialog_end(Ui *ui, Rect content, const char *const *buttons, int count) {
    const Rect row = {content.x, content.y + content.h + MARGIN, content.w, button_height(ui)};
    int answer = ui_take(ui, UI_BACK) ? count - 1 : UI_UNANSWERED;
    for (int i = 0; i < count; i++) {
        if (ui_button(ui, rect_column(row, i, count, 12), "answer", buttons[i])) {
            answer = i;
        }
    }
    ui_modal_end(ui);
    if (answer != UI_UNANSWERED) {
        input_consume(ui->input);
    }
    return answer;
}

int ui_dialog(Ui *ui, const char *title, const char *message, const char *const *buttons,
              int count) {
    ui_zoom(ui, UI_NARROW_PAGE);
    const float tallest = float_min(440, canvas_bounds(ui->canvas).h - 200);
    const TextStyle style = ui_plain(18, color_mix(UI_MUTED, UI_TEXT, 0.5f));
    float width = float_max(520, 180 * (float)count);
    if (text_wrapped_height(style, width, message) > 160) {
        width = 900;
    }
    const float height = float_min(text_wrapped_height(style, width, message) + 1, tallest);
    const Rect content = ui_dialog_begin(ui, title, width, height);
    text_draw_wrapped(ui->canvas, style, content, message);
    return ui_dialog_end(ui, content, buttons, count);
}
