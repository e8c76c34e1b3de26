#include "view/effects/popups.h"

#include "core/text.h"
#include "ui/readout.h"

#include <string.h>

enum {
    LIFE_TICKS = 60,
    FADE_TICKS = 16,
    JOIN_TICKS = 44,
    JOIN_REACH = 190,
    RISE = 26,
    PLACES_TRIED = 5,
};

static Ticks life_of(const Popup *popup) {
    return LIFE_TICKS + (popup->roll > 0 ? popup->roll + 24 : 0);
}

static bool joins(const Popup *earlier, const Popup *popup) {
    return earlier->text == popup->text && earlier->age < JOIN_TICKS &&
           vec_distance(earlier->at, popup->at) < JOIN_REACH * (popup->roll > 0 ? 2.0f : 1.0f);
}

void popups_add(Popups *popups, Popup popup) {
    for (int32_t i = 0; i < popups->count; i++) {
        Popup *earlier = &popups->items[i];
        if (joins(earlier, &popup)) {
            earlier->count += int_min(popup.count, INT32_MAX - earlier->count);
            earlier->points += popup.points;
            earlier->age = int_min(earlier->age, earlier->roll);
            return;
        }
    }
    int32_t place = 0;
    while (place < popups->count && popups->items[place].size >= popup.size) {
        place++;
    }
    if (place < MOST_POPUPS) {
        popups->count = int_min(popups->count + 1, MOST_POPUPS);
        memmove(&popups->items[place + 1], &popups->items[place],
                (size_t)(popups->count - 1 - place) * sizeof popup);
        popups->items[place] = popup;
    }
}

void popups_tick(Popups *popups) {
    int32_t kept = 0;
    for (int32_t i = 0; i < popups->count; i++) {
        if (++popups->items[i].age < life_of(&popups->items[i])) {
            popups->items[kept++] = popups->items[i];
        }
    }
    popups->count = kept;
}

bool popups_have_headline(const Popups *popups) {
    for (int32_t i = 0; i < popups->count; i++) {
        if (popups->items[i].roll > 0) {
            return true;
        }
    }
    return false;
}

// These are the boxes of the popups drawn so far.
typedef struct {
    Rect boxes[MOST_POPUPS];
    size_t count;
} PopupBoxes;

// Moves a box into the picture, then up or down until it is clear. Returns false with no room.
static bool take_place(PopupBoxes *taken, Rect area, Rect *box) {
    const float wanted = box->y;
    box->x = float_clamp(box->x, area.x + 4, area.x + area.w - box->w - 4);
    for (int attempt = 0; attempt < PLACES_TRIED; attempt++) {
        const int rows = attempt % 2 == 1 ? (attempt + 1) / 2 : -attempt / 2;
        box->y = float_clamp(wanted + (float)rows * (box->h + 8), area.y + 36,
                             area.y + area.h - box->h - 36);
        if (!rect_first_overlap(*box, taken->boxes, taken->count)) {
            taken->boxes[taken->count++] = *box;
            return true;
        }
    }
    return false;
}

static void draw_popup(const Scene *scene, const Popup *popup, float age, PopupBoxes *taken) {
    const bool headline = popup->roll > 0;
    const double shown = headline ? (double)color_fraction(age / (float)popup->roll) : 1;
    const ShortText count = short_text(" ×%.0f", ceil(popup->count * shown));
    const Readout score = readout_score((int64_t)((double)popup->points * shown));
    const ShortText gain = short_text("%s+%s", popup->text && !headline ? " " : "", score.text);
    const char *points = popup->points > 0 ? gain.text : "";
    const ShortText line = short_text("%s%s%s", popup->text ? popup->text : "",
                                      popup->count > 1 ? count.text : "", headline ? "" : points);
    const float life = (float)life_of(popup);
    const float opacity = color_fraction((life - age) / FADE_TICKS);
    TextStyle style = scene_label(popup->size, color_fade(popup->color, opacity));
    const Vec at = scene_point(scene, vec(popup->at.x, popup->at.y - RISE * (1 + age / life)));
    Rect box =
        rect_around(at, text_width(style, line.text) + 10, popup->size * (headline ? 1.8f : 1));
    if (!take_place(taken, scene->camera.viewport, &box)) {
        return;
    }
    const float middle = rect_center(box).x;
    // Words come amid fire, where a dark edge is not enough.
    if (popup->text) {
        canvas_rounded(scene->canvas, rect_inset(box, headline ? -5 : 0), 9,
                       color_fade(COLOR_PANEL, 0.6f * opacity));
    }
    if (headline) {
        text_draw(scene->canvas,
                  scene_label(roundf(popup->size * 0.6f), color_fade(COLOR_WHITE, opacity)),
                  vec(middle, box.y + popup->size * 1.4f), points);
    }
    text_draw(scene->canvas, style, vec(middle, box.y + popup->size / 2), line.text);
}

void popups_draw(const Popups *popups, const Scene *scene, float fraction) {
    PopupBoxes taken = {0};
    for (int32_t i = 0; i < popups->count; i++) {
        const Popup *popup = &popups->items[i];
        if (scene_shows(scene, popup->at, 120)) {
            draw_popup(scene, popup, (float)popup->age + fraction, &taken);
        }
    }
}
