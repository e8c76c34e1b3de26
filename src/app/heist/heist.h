// A heist is started, continued, ranked and ended through these.
#pragma once

#include "app/transition.h"

// `type` is PLAN_HEIST or PLAN_DAILY.
Transition transition_to_heist(PlanType type, HeistId id, RunOptions chosen);
// It draws a seed other than `before`, and short enough to tell to a friend.
uint64_t heist_seed_draw(uint64_t before);

// It says whether the entry is a run of the player's that began as a heist, and then which.
bool heist_of_entry(const ReplayEntry *entry, PlanType *type, HeistId *id);
bool heist_can_continue(const ReplayEntry *entry);
// It returns the latest run that can go on, or NULL if a later one of its type has taken its place.
const ReplayEntry *heist_unfinished(const Library *library);
// The entry must be one that can go on.
Transition transition_to_continue(const ReplayEntry *entry, const Catalog *catalog);

// It says whether the run has beaten the last boss, and then got away or begun another lap.
bool heist_is_done(const Sim *sim);
// It gives the highest heat that the player may choose.
int32_t heist_top_heat(const Progress *progress);

typedef struct {
    const ReplayEntry *runs[HEIST_SCORES_KEPT]; // They last until the library changes.
    size_t count;
} HeistTable;

// It gives the highest scores at a place under this tuning, with the difficulty and players of
// `options`, and no assist but those `allowed`.
HeistTable heist_table(const Library *library, const char *place, uint64_t tuning,
                       const RunOptions *options, uint32_t allowed);

// These draw rows of that table. A wide row has the time, hull and date too.
void heist_headings_draw(Canvas *canvas, Rect row);
void heist_row_draw(const HeistTable *table, size_t rank, Canvas *canvas, Rect row);

// It reads "4711", "4 711", "#4711" or a level's name, "Heist 4711, heat 2", which also sets the
// heat. On false `id` is as it was.
bool seed_read(const char *text, HeistId *id);
// It reads the clipboard likewise, or says in a toast what a seed is.
void seed_paste(HeistId *id, Toasts *toasts);
void seed_copy(uint64_t seed, Toasts *toasts);

// A zeroed Keypad is shut.
typedef struct {
    bool open;
    char digits[17];
} Keypad;

// It is a text field or, for a pad or a finger, a button that opens the keypad.
void seed_field(Ui *ui, Toasts *toasts, Rect rect, HeistId *id, Keypad *keypad);
// Call it last in a frame.
void keypad_frame(Keypad *keypad, Ui *ui, Toasts *toasts, HeistId *id);

// A won heist ends with a scene in which the crew drives home with its build. It stays on the same
// screen if the game has no such scene.
Transition transition_to_getaway(const Sim *won);
// It gives the crew's controls in that scene.
StepInput getaway_input(const Sim *sim);
