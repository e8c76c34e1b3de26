#include "support/widgets.h"

#include <string.h>

const UiWidget *ui_find(const Ui *ui, const char *label) {
    for (size_t i = 0; i < ui->widget_count; i++) {
        if (strcmp(ui->widgets[i].label, label) == 0) {
            return &ui->widgets[i];
        }
    }
    return NULL;
}

const char *ui_focused_label(const Ui *ui) {
    for (size_t i = 0; i < ui->widget_count; i++) {
        if (ui->widgets[i].id == ui->focus) {
            return ui->widgets[i].label;
        }
    }
    return "";
}
