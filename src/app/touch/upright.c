#include "app/touch/touch.h"

#include "ui/touch.h"
#include "ui/widgets.h"

bool upright_card_is_due(const Ui *ui) {
    const float narrowest_tablet = 600;
    const Rect screen = canvas_bounds(ui->canvas);
    return input_prefers_touch(ui->input) && !ui->touch.stays_upright && screen.h > screen.w &&
           screen.w / input_units_per_point(ui->input) < narrowest_tablet;
}

void upright_card_frame(Ui *ui) {
    Canvas *canvas = ui->canvas;
    ui_zoom(ui, 420);
    const Vec center = rect_center(canvas_bounds(canvas));
    canvas_clear(canvas, UI_BACKDROP);
    canvas_sprite(canvas, sprite_find("logo"), vec(center.x, center.y - 250), 380, 0);
    canvas_frame(canvas, rect_around(vec(center.x - 90, center.y - 50), 64, 124), 12, 3, UI_EDGE);
    ui_arrow(canvas, vec(center.x - 30, center.y - 50), vec(1, 0), 20, UI_MUTED);
    canvas_frame(canvas, rect_around(vec(center.x + 60, center.y - 50), 124, 64), 12, 3, UI_ACCENT);
    text_draw(canvas, ui_aligned(ui_bold(28, UI_TEXT), TEXT_CENTER), vec(center.x, center.y + 66),
              "Turn your phone on its side");
    text_draw(canvas, ui_aligned(ui_plain(20, UI_MUTED), TEXT_CENTER),
              vec(center.x, center.y + 104), "Upright, everything is half the size.");
    ui->touch.stays_upright =
        ui_button(ui, rect_around(vec(center.x, center.y + 200), 260, 58), "stay", "Stay upright");
}
