#include "app/touch/touch.h"

#include "core/trig.h"
#include "ui/widgets.h"

typedef struct {
    const char *sprite; // It is NULL for one that is drawn from shapes.
    Color color;
    bool usable, lit;
    int32_t stock; // This is NONE for a tool with no stock.
} ButtonLook;

static ButtonLook look_of(Action action, const Sim *sim, const Palette *palette) {
    const Player *player = &sim->world.players[0];
    const Actor *hull = sim_player(sim, 0);
    const bool towing = player->tow.type != TOW_NOTHING;
    switch (action) {
    case ACTION_DASH:
        return (ButtonLook){NULL, palette->yours, hull && hull->hull.dash_wait == 0, false, NONE};
    case ACTION_HOOK:
        return (ButtonLook){"hook_point", palette->route,
                            towing || sim_hook_target(sim, 0).type != TOW_NOTHING, towing, NONE};
    case ACTION_TRAP:
        return (ButtonLook){"mine", palette->yours, player->traps > 0, false, player->traps};
    case ACTION_MISSILE:
        return (ButtonLook){"hud_missile", palette->yours, hull && hull->hull.missiles > 0, false,
                            hull ? hull->hull.missiles : 0};
    case ACTION_BLUE:
        return (ButtonLook){"portal_blue", palette->portals[PORTAL_BLUE], true, false, NONE};
    case ACTION_ORANGE:
        return (ButtonLook){"portal_orange", palette->portals[PORTAL_ORANGE], true, false, NONE};
    case ACTION_CALL:
        return (ButtonLook){NULL, palette->route, sim_callable_wave(sim) != NONE, false, NONE};
    case ACTION_HOMING:
        return (ButtonLook){"crosshair", palette->yours, true, player->homing_on, NONE};
    default:
        return (ButtonLook){NULL, UI_MUTED, true, false, NONE};
    }
}

static void icon_draw(Canvas *canvas, Action action, ButtonLook look, Vec at, float point) {
    if (look.sprite) {
        canvas_sprite(canvas, sprite_find(look.sprite), at, 22 * point, 0);
    } else if (action == ACTION_CALL) {
        canvas_disc(canvas, at, 3 * point, look.color);
        for (int i = 0; i < 4; i++) {
            canvas_arc(canvas, at, (i < 2 ? 7.0f : 12.0f) * point, 2 * point,
                       i % 2 == 0 ? -38 : 142, 76, look.color);
        }
    }
    for (int side = -1; side <= 1; side += 2) {
        const Vec half = {at.x + (float)side * 5 * point, at.y};
        if (action == ACTION_DASH) {
            ui_arrow(canvas, half, vec(1, 0), 13 * point, look.color);
        } else if (action == ACTION_PAUSE) {
            canvas_rect(canvas, rect_around(half, 5 * point, 17 * point), UI_TEXT);
        }
    }
}

static void button_draw(const TouchControls *touch, Canvas *canvas, TouchButton button,
                        ButtonLook look) {
    const float point = touch->point, radius = TOUCH_BUTTON_RADIUS * point;
    const bool lit = look.lit || touch_thumb(touch, THUMB_ON_BUTTON, button.action);
    const char *label = ACTION_BUTTONS[button.action].caption;
    const Vec center = button.center;
    canvas_disc(canvas, center, radius,
                color_fade(color_mix(UI_PANEL, look.color, lit ? 0.5f : 0.08f), 0.7f));
    canvas_ring(canvas, center, radius, (lit ? 3.0f : 1.5f) * point, look.color);
    icon_draw(canvas, button.action, look, vec(center.x, center.y - (label ? 7 * point : 0)),
              point);
    if (label) {
        text_draw(canvas, ui_aligned(ui_bold(10 * point, UI_TEXT), TEXT_CENTER),
                  vec(center.x, center.y + 11 * point), label);
    }
    if (look.stock != NONE) {
        const Vec corner = vec_step(center, vec(-20, -16), point);
        canvas_disc(canvas, corner, 9 * point, look.color);
        text_drawf(canvas, ui_aligned(ui_bold(12 * point, UI_BACKDROP), TEXT_CENTER), corner, "%d",
                   (int)look.stock);
    }
}

// At rest it is a faint ring, which shows where a thumb might go.
static void stick_draw(const TouchControls *touch, Canvas *canvas, ThumbRole role, Color color) {
    const float point = touch->point, reach = TOUCH_STICK_REACH * point;
    const Thumb *thumb = touch_thumb(touch, role, ACTION_COUNT);
    const Rect area = touch->area;
    const bool on_left = (role == THUMB_DRIVES) != touch->swapped;
    const float inset = on_left == touch->swapped ? 128 * point : 72 * point;
    const Vec rest = {on_left ? area.x + inset : area.x + area.w - inset,
                      area.y + area.h - 64 * point};
    const Vec origin = thumb ? thumb->origin : rest;
    canvas_ring(canvas, origin, reach, 1.5f * point, color_fade(UI_TEXT, thumb ? 0.4f : 0.22f));
    if (!thumb) {
        const TextStyle style =
            ui_aligned(ui_bold(11 * point, color_fade(UI_TEXT, 0.55f)), TEXT_CENTER);
        text_draw(canvas, ui_shadowed(style), rest, role == THUMB_DRIVES ? "DRIVE" : "AIM, FIRE");
        return;
    }
    if (role == THUMB_AIMS) {
        canvas_ring(canvas, origin, reach * TOUCH_FIRE_REACH, point, color_fade(color, 0.5f));
    }
    canvas_disc(canvas, thumb->at, 17 * point, color_fade(color, 0.35f));
}

// A thumb has no pointer, so a dotted line shows where it aims.
static void sight_draw(const TouchControls *touch, Canvas *canvas, Vec player, Color color) {
    const int dots = 12;
    for (int i = 0; i < dots && vec_length(touch->aim) > 0; i++) {
        canvas_disc(canvas, vec_step(player, vec_normalize(touch->aim), 50 + 24 * (float)i),
                    1.3f * touch->point, color_fade(color, 0.75f - 0.05f * (float)i));
    }
}

void touch_draw(const TouchControls *touch, Canvas *canvas, const Sim *sim, Vec player,
                const Palette *palette) {
    sight_draw(touch, canvas, player, palette->yours);
    stick_draw(touch, canvas, THUMB_DRIVES, palette->yours);
    stick_draw(touch, canvas, THUMB_AIMS, palette->yours);
    for (int i = 0; i < touch->button_count; i++) {
        const TouchButton button = touch->buttons[i];
        const ButtonLook look = look_of(button.action, sim, palette);
        const bool hides_player =
            vec_distance(button.center, player) < 2 * TOUCH_BUTTON_RADIUS * touch->point;
        const float strength = look.usable ? 0.95f : 0.42f;
        const float opacity = canvas_set_opacity(canvas, hides_player ? 0.25f : strength);
        button_draw(touch, canvas, button, look);
        canvas_set_opacity(canvas, opacity);
    }
}
