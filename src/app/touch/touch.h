// A touch screen has twin sticks and buttons. A thumb on the left half drives, and one on the right
// half aims, from wherever each comes down. The buttons stand along the two edges.
#pragma once

#include "app/profile/settings.h"
#include "sim/query.h"
#include "ui/ui.h"
#include "view/palette.h"

enum {
    // These two are in the window's points.
    TOUCH_STICK_REACH = 44,
    TOUCH_BUTTON_RADIUS = 25,
    MAX_TOUCH_BUTTONS = 9,
};

typedef struct {
    Action action;
    Vec center;
} TouchButton;

typedef enum {
    THUMB_IDLE,
    THUMB_DRIVES,
    THUMB_AIMS,
    THUMB_ON_BUTTON,
} ThumbRole;

typedef struct {
    ThumbRole role;
    int64_t finger; // This is the finger's id.
    Action action;  // This counts only on a button.
    Vec origin, at;
    bool dragged; // It has been far enough from `origin` to aim.
} Thumb;

// A zeroed one is ready. Positions are in the canvas's units.
typedef struct {
    TouchButton buttons[MAX_TOUCH_BUTTONS];
    int button_count;
    Rect area;
    float point; // One of the window's points is so many units.
    bool swapped;
    Thumb thumbs[MAX_FINGERS];

    // The thumbs ask for these in this frame.
    uint32_t held, tapped; // Each has a bit for each Action.
    Vec move, aim;         // Each is at most 1 long, and 0,0 at rest.
} TouchControls;

// It says how much of each side the buttons cover, which is 0 unless a finger was used last.
float touch_side_inset(const Input *input);
// It places a button for each action in `given`, which has a bit for each. `area` is what the HUD
// leaves of the canvas.
void touch_lay_out(TouchControls *touch, const Input *input, const Settings *settings, Rect area,
                   uint32_t given);
// Call it once a frame in play, after that.
void touch_listen(TouchControls *touch, const Input *input, const Settings *settings);
// It returns NULL if no thumb has that role. `action` counts only on a button.
const Thumb *touch_thumb(const TouchControls *touch, ThumbRole role, Action action);
// The aiming stick fires from this far out, on a scale of 0 to 1.
#define TOUCH_FIRE_REACH 0.55f

// `player` is where the first player is on the canvas.
void touch_draw(const TouchControls *touch, Canvas *canvas, const Sim *sim, Vec player,
                const Palette *palette);

// The field is wide, so a phone that is held upright gets a card, in place of the screen, that asks
// to turn it.
bool upright_card_is_due(const Ui *ui);
// It covers the canvas. Its button lets the player stay upright.
void upright_card_frame(Ui *ui);
