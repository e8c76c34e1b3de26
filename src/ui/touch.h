// This fits menus to thumbs. One finger works them as the mouse would, and drags them to scroll. On
// a small screen they are drawn larger, on a page that scrolls as a whole.
#pragma once

#include "ui/ui.h"

enum {
    UI_NARROW_PAGE = 1020 // This is the least width that most menus need.
};

// Call it before ui_begin. While `playing`, the fingers are a player's controls and point at
// nothing.
void ui_take_fingers(Ui *ui, Input *input, float seconds, bool playing);

// It ignores the finger that has just come down.
void ui_ignore_finger(Ui *ui);

// On a small touch screen, it enlarges all that follows until ui_end, and the mouse follows. The
// canvas stays at least `width` units wide. Only the frame's first call counts.
void ui_zoom(Ui *ui, float width);
// It returns how much larger that makes things, which is 1 where it does nothing.
float ui_zoom_factor(const Input *input, const Canvas *canvas, float width);
// It calls ui_zoom, and returns the bounds to lay out in. If the canvas is less than `height` high,
// they are taller than it, and the player scrolls them.
Rect ui_page(Ui *ui, float width, float height);
// It returns whether this frame's page scrolls.
bool ui_page_scrolls(const Ui *ui);
// It keeps the pointer from whatever scrolls under `area`. Call it after those widgets and before
// the ones on top.
void ui_cover(Ui *ui, Rect area);
// It returns `height`, or as much as a thumb needs if that is more.
float ui_thumb_height(const Ui *ui, float height);

// The rest are for src/ui.

// It lets a finger that came down in `area` drag `scroll`, which hides that much of its content.
void touch_scroll(Ui *ui, Rect area, UiScroll *scroll, float hidden);
void touch_frame_end(Ui *ui);
