// The parts of the results panel that only show things.
#pragma once

#include "app/play.h"

// The outcome and the level's name.
void results_heading_draw(const Play *play, App *app, Rect area);
// Time, score, medals and counts. They count up and arrive over the first of `age`, in seconds.
void results_figures_draw(const Play *play, App *app, Rect area, float age);
void results_splits_draw(Play *play, App *app, Rect area);
