// The picture and sound of a Sim, as the settings want them. A zeroed Scene shows nothing.
#pragma once

#include "app/app.h"

typedef struct {
    View *view;
    const Sim *sim;
    Path folder; // of the level's own sprites and sounds; may be empty
    bool debug;
} Scene;

ViewOptions scene_options(const Settings *settings);

// Turns to another Sim, which must outlive the next call of this or scene_free.
void scene_attach(Scene *scene, App *app, const Sim *sim, const char *folder);
void scene_free(Scene *scene, App *app);
// After another screen has had the sound.
void scene_claim_sound(const Scene *scene, App *app);
// After each step.
void scene_feed(const Scene *scene, App *app, bool audible);
// After a seek.
void scene_reset(const Scene *scene, App *app);
// The one whose keys to name for the first player.
Device scene_device(const Scene *scene, const App *app);
// Fills in the frame's key names and time budget.
void scene_draw(const Scene *scene, App *app, ViewFrame frame);
