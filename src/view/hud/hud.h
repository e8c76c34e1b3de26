// The HUD is the bar along the top, and the words, gauges and arrows over the field. All positions
// are in canvas units.
#pragma once

#include "view/effects/effects.h"

float hud_height(const Sim *sim, ViewOptions options);
void hud_draw(const Scene *scene, const ViewFrame *frame, const Effects *effects);

enum {
    MESSAGES_SHOWN = 3,
    MESSAGE_CAPACITY = 200,
};

// This holds the latest messages, oldest first. Zeroed, there are none.
typedef struct {
    struct {
        char text[MESSAGE_CAPACITY];
        Ticks left;
    } lines[MESSAGES_SHOWN];
} Messages;

// Call it after each step.
void messages_feed(Messages *messages, const Sim *sim);
// Draws bosses' health, the wave's banner, prompts, hints and messages. Returns the height that
// hints take at the bottom of `area`.
float notices_draw(const Scene *scene, const ViewFrame *frame, const Messages *messages, Rect area);
// The width includes the bar's panel.
float notices_boss_bar_width(ViewOptions options);

// Draws the crew's perks up the left edge of `area`.
void perks_draw_strip(const Scene *scene, Rect area);
// Draws a card below each item of a choice that has an `about`. They lie under the hulls.
void perks_draw_cards(const Scene *scene);

void scene_draw_brackets(const Scene *scene);
void scene_draw_arrows(const Scene *scene, Rect area);
void scene_draw_crosshairs(const Scene *scene, const ViewFrame *frame);
