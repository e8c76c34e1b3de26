// The pause menu and the results lie over a run. They only ask, and the play screen acts on the
// answer.
#pragma once

#include "app/menu/dialogs.h"
#include "app/play/session.h"

typedef enum {
    CHOICE_NONE,
    CHOICE_RESUME,
    CHOICE_RETRY,    // Past the first level of a full run, this keeps the run.
    CHOICE_RESTART,  // This begins the whole run again.
    CHOICE_PRACTISE, // This starts at the wave chosen in the pause menu.
    CHOICE_SAVE,
    CHOICE_LOAD,
    CHOICE_OPTIONS,
    CHOICE_HANGAR,
    CHOICE_NEXT_LEVEL, // This leaves for the catalog's next level.
    CHOICE_ENDING,
    CHOICE_WATCH,
    CHOICE_KEEP,
    CHOICE_LINK,
    CHOICE_COPY_SEED,
    CHOICE_NEW_SEED,
    CHOICE_TURN_PAGE, // A heist's results have two pages.
    CHOICE_GETAWAY,
    CHOICE_LEAVE,
} PlayChoice;

// `wave` is the choice of a wave to practise. The menu fades in over the start of `age`, in
// seconds.
PlayChoice pause_menu_frame(const Session *session, App *app, int *wave, float age);
// It says whether the level gives the weapon or move. The pause menu shows the keys of those that
// it does.
bool action_is_given(const Sim *sim, Action action);

typedef struct {
    Awards awards;
    int defeats; // The player has lost so many times in a row.
    float age;   // The panel came up so many seconds ago. It is below 0 while explosions play out.
    bool getaway_seen, shows_waves; // These are for a heist.
    NameDialog naming;
    UiScroll splits;
} Results;

// Call it when a level has just ended. `results` holds those of the attempt before, or zeros.
void results_open(Results *results, const Session *session, Awards awards);
PlayChoice results_frame(Results *results, const Session *session, App *app);
