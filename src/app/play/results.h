// The files of the results panel share these.
#pragma once

#include "app/play/menus.h"
#include "ui/readout.h"

// It draws the time, score, medals and counts, which count up as the panel arrives.
void results_figures_draw(const Results *results, const Session *session, App *app, Rect area);
void results_lists_draw(Results *results, const Session *session, App *app, Rect area);

enum {
    RESULT_COUNTS = 4
};

typedef struct {
    const char *captions[RESULT_COUNTS];
    Readout figures[RESULT_COUNTS];
} ResultCounts;

// It gives the small figures under time and score: of the level, or of the whole of a full run.
ResultCounts results_counts(const Run *run);
// It appends what a wave that is over scored, and what cost it a grade.
void wave_describe(const WaveProgress *wave, Buffer *out);
// It returns the wave that a single level's split ends. That is NULL for the finish, and for a lap
// before a take-over.
const WaveProgress *wave_of_split(const Session *session, size_t index);
