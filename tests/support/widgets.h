// These look at the widgets of the last frame, after ui_end.
#pragma once

#include "ui/ui.h"

// It returns NULL if no widget has that label.
const UiWidget *ui_find(const Ui *ui, const char *label);
const char *ui_focused_label(const Ui *ui);
