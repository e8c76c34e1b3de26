// A view is a run's picture. It only reads the Sim: no option here can change a run.
//
//     View *view = view_create(sim, folder);
//     each tick:  sim_step(sim, &input); view_feed(view);
//     each frame: view_draw(view, canvas, &(ViewFrame){.fraction = f});
#pragma once

#include "platform/draw/canvas.h"
#include "sim/query.h"
#include "view/camera.h"
#include "view/palette.h"

// Zeroed, these are the defaults.
typedef struct {
    PaletteChoice palette;
    bool no_shake;
    bool no_flashes;
    bool large_hud;
    bool no_timer;
    bool debug; // It shows the mesh, routes, sight radii, modes and missile targets.
} ViewOptions;

typedef enum {
    CROSSHAIR_NONE,
    CROSSHAIR_CURSOR,
    CROSSHAIR_AHEAD, // It is a little way along the aim, for a stick, keys or a replay.
} Crosshair;

enum {
    MAX_GHOSTS = 6
};

// A ghost is another run, whose players show through.
typedef struct {
    const Sim *sim; // It is NULL for none.
    const char *name;
} ViewGhost;

// Returns the colour of the ghost in that place of ViewFrame.ghosts.
Color view_ghost_color(size_t index);

// Zeroed but for `fraction`, it is a plain frame.
typedef struct {
    float fraction;               // It runs from 0 at the tick before to 1 at the Sim's own.
    ViewGhost ghosts[MAX_GHOSTS]; // The first that is there shows its bends and traps too.
    bool hide_hud;                // The field then covers the whole canvas, as behind the title.
    Crosshair crosshairs[MAX_PLAYERS];
    Vec cursor;            // It is in canvas units.
    int32_t earlier_ticks; // A campaign run adds these to the timer.
    bool has_difference;
    int32_t difference; // The run is so many ticks behind the best, or ahead if negative.
    const char *key_names[HINT_KEY_COUNT]; // Each is like "Left click", or NULL for the default.
    // The caller covers so much along the bottom and each side, where hints and arrows keep clear.
    float bottom_inset, side_inset;
    // It covers this height under the HUD's left end, and the radio stays below that.
    float corner_inset;
    bool radio_on_right; // The caller covers the radio's usual place.
    float time_budget;   // Particles thin out when drawing takes more seconds. 0 keeps them all.
} ViewFrame;

typedef struct View View;

// This is cheap. `sim` and its level must outlive the view. `folder` holds the level's own sprites,
// or is NULL.
View *view_create(const Sim *sim, const char *folder);
// It accepts NULL.
void view_free(View *view);
// This spares drawing the floor again, when `from` showed the same walls and theme.
void view_take_floor(View *view, View *from);
void view_set_options(View *view, ViewOptions options);

// Call it after every step. Once the run is over, go on stepping and feeding so that explosions
// play out.
void view_feed(View *view);
// Call it after a seek or a restored snapshot: it forgets every effect and puts the camera in
// place.
void view_reset(View *view);
// Returns whether the run ended with the death of a boss, which takes about two seconds to show.
bool view_ended_in_finale(const View *view);

// Covers the whole canvas.
void view_draw(View *view, Canvas *canvas, const ViewFrame *frame);
// Draws the field alone through the caller's camera, within its viewport: no HUD, shake or route
// previews. After the level's walls change, make a new view.
void view_draw_field(View *view, Canvas *canvas, Camera camera, float fraction);

// Returns the camera of a frame with a HUD on a canvas of these bounds, without the shake.
Camera view_camera(const View *view, Rect bounds, float fraction);
// Returns the point of the field under a position on the canvas.
Vec view_cursor_to_world(const View *view, Rect bounds, Vec cursor);
// Returns how much of the canvas's top the HUD covers.
float view_hud_height(const View *view);
// Returns how much of the middle, just under the HUD, a boss's bar would cover.
float view_boss_bar_width(const View *view);

// Makes a new canvas of this many pixels with the level as it starts, and its routes.
Canvas *view_thumbnail(const Level *level, const char *folder, int width, int height);

// Draws the crew's perks within `area`, as large as fits, with names if there is room.
void view_draw_perks(Canvas *canvas, const Sim *sim, Rect area);
// Returns a wave's number as players count: from 1, on through the laps, and past those that only
// reward.
int32_t view_wave_number(const Sim *sim, int32_t wave);
