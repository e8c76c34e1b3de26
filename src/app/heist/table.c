#include "app/heist/heist.h"

#include "app/menu/cards.h"

#include <inttypes.h>

typedef enum {
    COLUMN_RANK,
    COLUMN_SCORE,
    COLUMN_END,
    COLUMN_SEED,
    COLUMN_TIME,
    COLUMN_HULL,
    COLUMN_DATE,
    COLUMN_COUNT,
} TableColumn;

static const struct {
    const char *heading;
    float width;
} COLUMNS[COLUMN_COUNT] = {{"", 24},     {"SCORE", 128}, {"END", 94}, {"SEED", 86},
                           {"TIME", 84}, {"HULL", 96},   {"DATE", 96}};

// The columns that fit share the room that is left. It returns how many they are.
static int cells_lay_out(Rect row, Rect cells[COLUMN_COUNT]) {
    int count = 0;
    float used = 0;
    for (; count < COLUMN_COUNT && used + COLUMNS[count].width <= row.w; count++) {
        used += COLUMNS[count].width;
    }
    const float stretch = row.w / used;
    for (int i = 0; i < count; i++) {
        cells[i] = cut_left(&row, COLUMNS[i].width * stretch, 0);
    }
    return count;
}

void heist_headings_draw(Canvas *canvas, Rect row) {
    Rect cells[COLUMN_COUNT];
    const int count = cells_lay_out(row, cells);
    for (int i = 0; i < count; i++) {
        text_left(canvas, ui_bold(13, UI_MUTED), cells[i], COLUMNS[i].heading);
    }
}

void heist_row_draw(const HeistTable *table, size_t rank, Canvas *canvas, Rect row) {
    static const char *const ends[] = {
        [RESULT_UNFINISHED] = "Unfinished", [RESULT_WON] = "Got away", [RESULT_LOST] = "Caught"};
    const ReplayEntry *entry = table->runs[rank];
    const Outcome outcome = entry->whole.outcome;
    const bool won = outcome.result == RESULT_WON;
    const ShortText place = short_text("%zu", rank + 1), crew = crew_label(&entry->options);
    const ShortText seed = short_text("%" PRIu64, entry->options.seed);
    const Readout score = readout_score(outcome.score), time = readout_time(outcome.ticks);
    const Readout date = date_text(entry->began);
    const char *const texts[COLUMN_COUNT] = {
        place.text, score.text, ends[outcome.result], seed.text, time.text, crew.text, date.text};
    Rect cells[COLUMN_COUNT];
    const int count = cells_lay_out(row, cells);
    for (int i = 0; i < count; i++) {
        TextStyle style = ui_plain(16, i == COLUMN_END && won ? UI_GOOD : UI_MUTED);
        style = i == COLUMN_SCORE ? ui_bold(17, rank == 0 ? COLOR_GOLD : UI_TEXT) : style;
        text_left(canvas, ui_fitted(style, cells[i].w - 4), cells[i], texts[i]);
    }
}
