// A presenter gives the picture and sound of a Sim, as the settings want them. A zeroed one shows
// nothing.
#pragma once

#include "app/app.h"

typedef struct {
    View *view;
    const Sim *sim;
    Path folder; // This holds the level's own sprites and sounds, and may be empty.
    bool debug;
    bool steady; // The picture does not shake, whatever the settings say.
} Presenter;

ViewOptions presenter_options(const Settings *settings);

// It turns to another Sim, which must outlive the next call of this or presenter_free.
void presenter_attach(Presenter *presenter, App *app, const Sim *sim, const char *folder);
void presenter_free(Presenter *presenter, Audio *audio);
// Call it when another screen has had the sound.
void presenter_claim_sound(const Presenter *presenter, Audio *audio, Toasts *toasts);
// Call it after each step. With no `audio` the step is silent.
void presenter_feed(const Presenter *presenter, Audio *audio);
// Call it after a seek.
void presenter_reset(const Presenter *presenter, Audio *audio);
// It gives the device whose keys to name for the first player.
Device presenter_device(const Presenter *presenter, const App *app);
// It fills in the frame's key names and time budget.
void presenter_draw(const Presenter *presenter, const App *app, ViewFrame frame);
