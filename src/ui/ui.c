#include "ui/ui.h"

#include "core/memory.h"
#include "core/text.h"
#include "ui/touch.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static UiAction action_of(const Input *input, Key key) {
    switch (key) {
    case KEY_UP:
    case KEY_W:
    case KEY_PAD_UP:
    case KEY_STICK_UP:
        return UI_UP;
    case KEY_DOWN:
    case KEY_S:
    case KEY_PAD_DOWN:
    case KEY_STICK_DOWN:
        return UI_DOWN;
    case KEY_LEFT:
    case KEY_A:
    case KEY_PAD_LEFT:
    case KEY_STICK_LEFT:
        return UI_LEFT;
    case KEY_RIGHT:
    case KEY_D:
    case KEY_PAD_RIGHT:
    case KEY_STICK_RIGHT:
        return UI_RIGHT;
    case KEY_TAB:
        return input_modifiers(input) & MODIFIER_SHIFT ? UI_PREVIOUS : UI_NEXT;
    case KEY_ENTER:
    case KEY_KEYPAD_ENTER:
    case KEY_SPACE:
    case KEY_PAD_A:
        return UI_ACCEPT;
    case KEY_ESCAPE:
    case KEY_PAD_B:
    case KEY_MOUSE_4:
        return UI_BACK;
    case KEY_E:
    case KEY_PAGE_DOWN:
    case KEY_PAD_RIGHT_BUMPER:
        return UI_NEXT_PAGE;
    case KEY_Q:
    case KEY_PAGE_UP:
    case KEY_PAD_LEFT_BUMPER:
        return UI_PREVIOUS_PAGE;
    default:
        return UI_NOTHING;
    }
}

// Pads have no repeat of their own.
static Key pad_repeat(Ui *ui) {
    const double delay = 0.38, interval = 0.08;
    if (ui->input->stroke != KEY_NONE && !ui->input->repeat) {
        ui->repeat_key = ui->input->stroke;
        ui->repeat_time = ui->time + delay;
    }
    if (key_device(ui->repeat_key) != DEVICE_PAD || !input_held(ui->input, ui->repeat_key)) {
        return KEY_NONE;
    }
    ui->animating = true;
    if (ui->time < ui->repeat_time) {
        return KEY_NONE;
    }
    ui->repeat_time = ui->time + interval;
    return ui->repeat_key;
}

static UiAction action_read(Ui *ui) {
    const Input *input = ui->input;
    const Key repeated = pad_repeat(ui);
    const Key key = repeated != KEY_NONE ? repeated : input->stroke;
    const UiAction action = action_of(input, key);
    const bool is_repeat = repeated != KEY_NONE || input->repeat;
    if ((is_repeat && key != ui->repeat_key) ||
        (action >= UI_ACCEPT && (is_repeat || ui->guards[key] > 0)) ||
        (input_modifiers(input) & (MODIFIER_COMMAND | MODIFIER_ALT))) {
        return UI_NOTHING;
    }
    return action;
}

void ui_guard_key(Ui *ui, Key key) {
    const float longest_gap_between_taps = 0.6f;
    ui->guards[key] = key == KEY_NONE ? 0 : longest_gap_between_taps;
    if (ui->input && key == ui->input->stroke && ui->action >= UI_ACCEPT) {
        ui->action = UI_NOTHING;
    }
}

bool ui_press_refused(const Ui *ui) {
    const Key key = ui->input->stroke;
    const UiAction action = action_of(ui->input, key);
    return ui->guards[key] > 0 &&
           (action == UI_ACCEPT || action == UI_BACK || key == KEY_MOUSE_LEFT);
}

static void guards_age(Ui *ui) {
    for (Key key = KEY_NONE; key < KEY_COUNT; key++) {
        ui->guards[key] = float_max(ui->guards[key] - ui->seconds, 0);
        if (ui->guards[key] > 0 && (input_held(ui->input, key) || input_pressed(ui->input, key))) {
            ui_guard_key(ui, key);
        }
        ui->animating |= ui->guards[key] > 0;
    }
}

static bool keys_navigate(const Ui *ui) {
    return ui->mode == UI_MENU || ui->had_modal;
}

void ui_begin(Ui *ui, Canvas *canvas, Input *input, float seconds) {
    ui->canvas = canvas;
    ui->input = input;
    ui->seconds = seconds;
    ui->time += (double)seconds;
    ui->sound = NULL;
    ui->help[0] = '\0';
    ui->animating = ui->disabled = false;
    ui->had_modal = ui->has_modal;
    ui->has_modal = ui->focus_seen = ui->editing_seen = ui->focus_next = false;
    ui->scope = 0;
    ui->widget_count = 0;
    ui->edit_next_age = ui->edit_next ? ui->edit_next_age + 1 : 0;
    guards_age(ui);
    ui->action = action_read(ui);
    if (ui->editing || !keys_navigate(ui)) {
        ui->action = UI_NOTHING;
    }
}

// It returns the gap between two ranges of one axis, or 0 where they overlap.
static float gap_between(float a, float a_length, float b, float b_length) {
    return float_max(0, float_max(b - (a + a_length), a - (b + b_length)));
}

static Rect transposed(Rect rect) {
    return (Rect){rect.y, rect.x, rect.h, rect.w};
}

// It returns the cost of going down or, with a `sign` of -1, up. When the focus wraps round, what
// lies furthest behind is cheapest.
static float step_cost(Rect from, Rect to, float sign, bool wrapping) {
    const Vec between = vec_sub(rect_center(to), rect_center(from));
    const float ahead = between.y * sign;
    if ((wrapping ? -ahead : ahead) < float_max(from.h, to.h) / 2) {
        return INFINITY;
    }
    return ahead + 3 * gap_between(from.x, from.w, to.x, to.w) + 0.05f * fabsf(to.x - from.x);
}

typedef enum {
    SEARCH_GROUP, // This walks a list to its end, also the part that is out of sight.
    SEARCH_AHEAD,
    SEARCH_WRAPPING,
} FocusSearch;

static const UiWidget *widget_towards(const Ui *ui, const UiWidget *from, UiAction action,
                                      FocusSearch search) {
    const bool sideways = action == UI_LEFT || action == UI_RIGHT;
    const float sign = action == UI_DOWN || action == UI_RIGHT ? 1 : -1;
    const UiWidget *best = NULL;
    float best_cost = INFINITY;
    for (size_t i = 0; i < ui->widget_count; i++) {
        const UiWidget *to = &ui->widgets[i];
        if (to == from || (search == SEARCH_GROUP && to->group != from->group) ||
            (sideways && to->group == from->group &&
             gap_between(from->rect.y, from->rect.h, to->rect.y, to->rect.h) > 0)) {
            continue;
        }
        const float cost =
            sideways ? step_cost(transposed(from->rect), transposed(to->rect), sign, false)
                     : step_cost(from->rect, to->rect, sign, search == SEARCH_WRAPPING);
        if (cost < best_cost) {
            best = to;
            best_cost = cost;
        }
    }
    return best;
}

// It returns NULL if the focus stays. Up and down wrap round.
static const UiWidget *focus_neighbour(const Ui *ui, UiAction action) {
    const size_t count = ui->widget_count;
    size_t at = 0;
    while (at < count && ui->widgets[at].id != ui->focus) {
        at++;
    }
    if (at == count || action < UI_UP || action > UI_PREVIOUS) {
        return NULL;
    }
    if (action == UI_NEXT || action == UI_PREVIOUS) {
        return &ui->widgets[(at + (action == UI_NEXT ? 1 : count - 1)) % count];
    }
    const UiWidget *from = &ui->widgets[at];
    const UiWidget *found = from->group ? widget_towards(ui, from, action, SEARCH_GROUP) : NULL;
    found = found ? found : widget_towards(ui, from, action, SEARCH_AHEAD);
    // Left and right change a setting's value, so down is the way along the last row.
    if (!found && action == UI_DOWN && at + 1 < count && from[1].rect.y == from->rect.y) {
        found = &from[1];
    }
    return found ? found : widget_towards(ui, from, action, SEARCH_WRAPPING);
}

// It finds a new home for the focus when its widget has gone.
static const UiWidget *focus_nearest(const Ui *ui) {
    const UiWidget *best = NULL;
    float best_distance = INFINITY;
    for (size_t i = 0; i < ui->widget_count; i++) {
        const float distance =
            vec_distance(rect_center(ui->widgets[i].rect), rect_center(ui->focus_rect));
        if (distance < best_distance) {
            best = &ui->widgets[i];
            best_distance = distance;
        }
    }
    return best;
}

static void focus_set(Ui *ui, UiId id, Rect rect) {
    if (ui->focus != id) {
        ui->focus_time = ui->time;
        ui->animating = true;
    }
    ui->focus = id;
    ui->focus_rect = rect;
    ui->focus_seen = true;
}

static void focus_move(Ui *ui) {
    const UiWidget *target = NULL;
    if (!ui->focus_seen) {
        target = ui->focus ? focus_nearest(ui) : &ui->widgets[0];
    } else if (ui->action != UI_NOTHING) {
        target = focus_neighbour(ui, ui->action);
        ui->sound = target ? "menu_move" : ui->sound;
    }
    if (target) {
        focus_set(ui, target->id, target->rect);
        ui->reveal_focus = true;
    }
}

void ui_end(Ui *ui) {
    if (ui->has_modal != ui->had_modal) {
        const UiId left_behind = ui->focus;
        ui->focus = ui->has_modal ? 0 : ui->base_focus;
        ui->base_focus = left_behind;
        ui->animating = true;
    } else if (keys_navigate(ui) && ui->widget_count > 0) {
        focus_move(ui);
    }
    if (!ui->editing_seen) {
        ui->editing = 0;
    }
    // A wish to edit waits for a dialog to open, but not for ever.
    if (ui->edit_next_age > 2) {
        ui->edit_next = 0;
    }
    if (!input_held(ui->input, KEY_MOUSE_LEFT)) {
        ui->pressed = 0;
    }
    ui->animating |= ui->sound || ui->editing || ui->edit_next || ui->time < ui->focus_time + 0.2;
    touch_frame_end(ui);
}

void ui_reset(Ui *ui) {
    ui->focus = ui->pressed = ui->editing = ui->base_focus = ui->edit_next = 0;
    ui->has_modal = ui->had_modal = false;
    ui->repeat_key = KEY_NONE;
    ui->action = UI_NOTHING;
    ui->mode = UI_MENU;
    ui->touch.page = (UiScroll){0};
    ui->touch.speed = 0;
}

void ui_free(Ui *ui) {
    free(ui->widgets);
    *ui = (Ui){0};
}

static bool is_live(const Ui *ui) {
    return !ui->disabled && ui->in_modal == ui->had_modal;
}

void ui_scope(Ui *ui, uint32_t scope) {
    ui->scope = scope;
}

void ui_focus_next(Ui *ui) {
    ui->focus_next = true;
}

void ui_prefer_next(Ui *ui) {
    ui->focus_next |= ui->focus == 0;
}

bool ui_take(Ui *ui, UiAction action) {
    if (ui->action != action || !is_live(ui)) {
        return false;
    }
    ui->action = UI_NOTHING;
    if (action == UI_ACCEPT || action == UI_BACK) {
        // The player has seen this screen, so the next taps are meant.
        memset(ui->guards, 0, sizeof ui->guards);
    }
    if (action == UI_BACK) {
        ui->sound = "menu_back";
    }
    return true;
}

bool ui_wants_keys(const Ui *ui) {
    return ui->editing || ui->edit_next || ui->had_modal || ui->has_modal;
}

void ui_modal_begin(Ui *ui) {
    ui->in_modal = ui->has_modal = true;
}

void ui_modal_end(Ui *ui) {
    ui->in_modal = false;
}

static UiId id_hash(const Ui *ui, const char *id) {
    return (span_hash(span_of(id)) + ui->scope * 0x9e3779b1U) | 1U;
}

bool ui_has_focus(const Ui *ui, const char *id) {
    return ui->focus == id_hash(ui, id);
}

static UiId id_make_unique(const Ui *ui, UiId id) {
    const size_t lookback = 64;
    for (size_t i = ui->widget_count > lookback ? ui->widget_count - lookback : 0;
         i < ui->widget_count; i++) {
        id += ui->widgets[i].id == id ? 2 : 0;
    }
    return id;
}

static void item_take_mouse(Ui *ui, UiItem *item, Rect rect) {
    const Input *input = ui->input;
    item->hovered = rect_contains(rect, input->mouse) &&
                    !rect_contains(ui->touch.cover, input->mouse) &&
                    (!ui->group || rect_contains(ui->clip, input->mouse)) &&
                    (!ui->pressed || ui->pressed == item->id);
    if (item->hovered && input_pressed(input, KEY_MOUSE_LEFT) && ui->guards[KEY_MOUSE_LEFT] == 0) {
        ui->pressed = item->id;
        focus_set(ui, item->id, rect);
    }
    if (item->hovered && input->mouse_moved && keys_navigate(ui) && !ui->editing &&
        ui->focus != item->id) {
        focus_set(ui, item->id, rect);
        ui->sound = "menu_move";
    }
    if (ui->pressed == item->id) {
        item->dragged = input_held(input, KEY_MOUSE_LEFT) || input_pressed(input, KEY_MOUSE_LEFT);
        item->clicked = item->hovered && input_released(input, KEY_MOUSE_LEFT);
    }
}

UiItem ui_item(Ui *ui, Rect rect, const char *id) {
    return ui_labelled_item(ui, rect, id, "");
}

UiItem ui_labelled_item(Ui *ui, Rect rect, const char *id, const char *label) {
    UiItem item = {
        .visible = !ui->group || (rect.y < ui->clip.y + ui->clip.h && rect.y + rect.h > ui->clip.y),
    };
    const bool wants_focus = ui->focus_next;
    ui->focus_next = false;
    if (!is_live(ui)) {
        return item;
    }
    item.id = id_make_unique(ui, id_hash(ui, id));
    UiWidget widget = {.id = item.id, .rect = rect, .group = ui->group};
    span_copy(span_of(label[0] ? label : id), widget.label, sizeof widget.label);
    ARRAY_PUSH(ui->widgets, ui->widget_count, ui->widget_capacity, widget);

    item_take_mouse(ui, &item, rect);
    if (wants_focus || ui->focus == item.id) {
        ui->reveal_focus |= wants_focus;
        focus_set(ui, item.id, rect);
        item.focused = keys_navigate(ui);
    }
    item.activated = item.clicked || (item.focused && ui_take(ui, UI_ACCEPT));
    if (item.activated) {
        ui->sound = "menu_select";
    }
    return item;
}

void ui_help(Ui *ui, Rect rect, const char *format, ...) {
    if (ui_points_at(ui, rect) && (!ui->group || rect_contains(ui->clip, ui->input->mouse))) {
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(ui->help, sizeof ui->help, format, arguments);
        va_end(arguments);
    }
}

int ui_item_step(Ui *ui, UiItem item) {
    if (!item.focused) {
        return 0;
    }
    return (int)ui_take(ui, UI_RIGHT) - (int)ui_take(ui, UI_LEFT);
}
