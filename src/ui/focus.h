// Where the focus goes next, among the widgets of this frame. NULL when it stays.
#pragma once

#include "ui/ui.h"

// In a direction, or in order for UI_NEXT and UI_PREVIOUS. Up and down wrap round.
const UiWidget *focus_neighbour(const Ui *ui, UiAction action);
// For when the focused widget has gone.
const UiWidget *focus_nearest(const Ui *ui);
