// Every menu has this backdrop, heading and footer, and may show settings.
#pragma once

#include "app/menu/draw.h"
#include "app/transition.h"

// It draws the autopilot's game under a shade of this opacity, and plays the menus' music. Over a
// paused run it is plain and leaves the music alone.
void menu_backdrop(App *app, float shade);
// It draws the backdrop and heading, and returns the space for the content, which fades in.
Rect menu_begin(App *app, const char *heading);
// The tabs stand beside a short heading. It returns whether they were turned.
bool menu_tabs(Ui *ui, int *index, const char *const *names, int count);
// It draws the footer, with `help` on its right. It returns TO_BACK on Back, and else `next`.
Transition menu_end(Ui *ui, const char *help, Transition next);
// It returns where a page's row of buttons goes: at `row` or, if the page scrolls, on a bar that
// stays.
Rect menu_pin(Ui *ui, Rect row);

// It runs the widget of the setting with this key, and returns whether the setting changed.
bool menu_setting(App *app, Rect rect, const char *key);
// It returns the setting whose widget has the focus, or NULL.
const Setting *menu_focused_setting(const Ui *ui);
// It returns that setting's help, or else `otherwise`.
const char *menu_help(const Ui *ui, const char *otherwise);
// It chooses one of a level's waves, from 0.
void menu_wave_choice(Ui *ui, Rect rect, const Level *level, int *wave);
