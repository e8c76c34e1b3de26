#include "editor/panels/form.h"

#include "editor/field/field.h"

#include <stdio.h>
#include <string.h>

enum {
    MOST_CHOICES = 512,
    GAP = 4,
};

typedef struct {
    const char *names[MOST_CHOICES];
    int32_t indexes[MOST_CHOICES]; // This is NONE for a word.
    int count;
} Choices;

// This is what a grid of choices is drawn from.
typedef struct {
    Ui *ui;
    Picker *picker;
    const Level *level;
    Art *art;
    Offer offer;
} ChoiceGrid;

static void choices_add(Choices *choices, const char *name, int32_t index) {
    choices->names[choices->count] = name;
    choices->indexes[choices->count++] = index;
}

// The parts and later phases of the game's bosses would only crowd a palette.
static bool is_piece_of_boss(const Level *level, int32_t index) {
    const Kind *kinds = level->rules.kinds;
    bool piece = false;
    for (int32_t i = 0; i < level->part_count; i++) {
        piece |= level->parts[i].kind == index && level->parts[i].line == 0;
    }
    for (int32_t i = 0; i < level->rules.kind_count && !piece; i++) {
        const bool unfinished = kinds[i].base == index && kinds[index].boss &&
                                kinds[index].becomes == NONE && kinds[i].becomes != NONE;
        piece = kinds[i].line == 0 && (kinds[i].becomes == index || unfinished);
    }
    return piece;
}

static bool is_offered(const Level *level, Offer offer, int32_t index) {
    if (offer.type == FIELD_KIND) {
        const unsigned roles = offer.roles ? offer.roles : ~(unsigned)FOR_PLAYER;
        if (!level_kind_is_named(level, index) || !(roles >> level->rules.kinds[index].role & 1) ||
            (offer.roles && is_piece_of_boss(level, index))) {
            return false;
        }
    }
    // One that the level hides is not found by its name.
    return offer.type == FIELD_PATH
               ? level->paths[index].line != 0
               : level_find_name(level, offer.type,
                                 span_of(level_name_at(level, offer.type, index))) == index;
}

static void choices_add_names(Choices *choices, const Level *level, Offer offer, bool own) {
    for (int32_t i = 0; level_name_at(level, offer.type, i) && choices->count < MOST_CHOICES; i++) {
        const bool is_own = offer.type == FIELD_KIND && level->rules.kinds[i].line != 0;
        if (is_own == own && is_offered(level, offer, i)) {
            choices_add(choices, level_name_at(level, offer.type, i), i);
        }
    }
}

static Choices choices_of(const ChoiceGrid *grid) {
    const Offer offer = grid->offer;
    const StringList *assets = &grid->picker->assets;
    Choices choices = {.count = 0};
    if (offer.none) {
        choices_add(&choices, "none", NONE);
    }
    for (int i = 0; offer.type == FIELD_CHOICE && offer.words[i]; i++) {
        choices_add(&choices, offer.words[i], NONE);
    }
    for (size_t i = 0;
         offer.type == FIELD_ASSET && i < assets->count && choices.count < MOST_CHOICES; i++) {
        choices_add(&choices, assets->items[i], (int32_t)i);
    }
    choices_add_names(&choices, grid->level, offer, true);
    choices_add_names(&choices, grid->level, offer, false);
    return choices;
}

static bool has_pictures(Offer offer) {
    return offer.type == FIELD_KIND || offer.type == FIELD_ITEM ||
           (offer.type == FIELD_ASSET && offer.asset == ASSET_SPRITE);
}

static int columns_of(Offer offer, float width) {
    return int_max((int)(width / (has_pictures(offer) ? 64.0f : 130.0f)), 1);
}

static float pitch_of(Offer offer) {
    return has_pictures(offer) ? 64 : 30;
}

static float grid_height(Offer offer, const Choices *choices, float width) {
    const int columns = columns_of(offer, width);
    const int rows = (choices->count + columns - 1) / columns;
    return (float)rows * pitch_of(offer);
}

static void kind_help(Ui *ui, Rect cell, const Level *level, const Kind *kind) {
    static const char *const roles[] = {"the player", "a flyer", "a turret",
                                        "a bot",      "a tank",  "a target"};
    const char *weapon = level_name_at(level, FIELD_WEAPON, kind->weapon);
    ui_help(ui, cell, "%s: %s with %d health, at %.0f px/s, %s%s", level_text(level, kind->name),
            roles[kind->role], kind->health, (double)kind->speed, weapon ? "firing " : "unarmed",
            weapon ? weapon : "");
}

static void cell_draw(const ChoiceGrid *grid, Rect cell, int32_t index, const char *name) {
    const Level *level = grid->level;
    const Offer offer = grid->offer;
    Canvas *canvas = grid->ui->canvas;
    const bool pictured = has_pictures(offer) && index != NONE;
    const Vec middle = rect_center(cell), picture = vec(middle.x, cell.y + 23);
    if (pictured && offer.type == FIELD_KIND) {
        draw_kind(canvas, grid->art, level, index, picture, 44, 270);
        kind_help(grid->ui, cell, level, &level->rules.kinds[index]);
    } else if (pictured && offer.type == FIELD_ASSET) {
        Sprite *sprite = sprite_find_for(grid->picker->folder.text, name);
        canvas_sprite(canvas, sprite, picture, 40 / float_max(sprite_aspect(sprite), 1), 0);
        ui_help(grid->ui, cell, "%s", name);
    } else if (pictured) {
        canvas_sprite(canvas, art_item(grid->art, &level->rules.items[index]), picture, 34, 0);
    }
    const TextStyle style = ui_aligned(ui_plain(pictured ? 12 : 14, UI_TEXT), TEXT_CENTER);
    // The names of a family differ at their ends.
    const char *end = text_width(style, name) > cell.w - 2 ? strrchr(name, '_') : NULL;
    text_draw(canvas, ui_fitted(style, cell.w - 2),
              pictured ? vec(middle.x, cell.y + cell.h - 10) : middle, end ? end : name);
}

static bool grid_frame(const ChoiceGrid *grid, const Choices *choices, Rect area, Value *value) {
    const Offer offer = grid->offer;
    const int columns = columns_of(offer, area.w);
    Picker *picker = grid->picker;
    Ui *ui = grid->ui;
    bool picked = false;
    Rect row = {0};
    for (int i = 0; i < choices->count; i++) {
        row = i % columns == 0 ? cut_top(&area, pitch_of(offer) - GAP, GAP) : row;
        const Rect cell = rect_column(row, i % columns, columns, GAP);
        const char *name = choices->names[i];
        const bool current = span_is(span_unquote(span_of(value->text)), name);
        if (current && ui->in_modal && ui->input->letter) {
            ui_focus_next(ui);
        } else if (current && ui->in_modal) {
            ui_prefer_next(ui);
        }
        const UiItem item = ui_item(ui, cell, name);
        if (item.visible) {
            ui_plate(ui, cell, item, current);
            cell_draw(grid, cell, choices->indexes[i], name);
        }
        const bool audible = offer.type == FIELD_ASSET && offer.asset == ASSET_SOUND;
        if (audible && item.focused && picker->heard != name) {
            picker->heard = name;
            picker->sound = value_from(name);
        }
        if (item.activated) {
            *value = value_from(name);
            picker->index = i;
            picked = true;
        }
    }
    return picked;
}

bool form_palette(Form *form, Offer offer, Value *value) {
    const ChoiceGrid grid = {form->ui, form->picker, form->model->level, form->art, offer};
    const Choices choices = choices_of(&grid);
    const Rect area = cut_top(&form->rest, grid_height(offer, &choices, form->rest.w), GAP);
    return grid_frame(&grid, &choices, area, value);
}

void picker_open(Picker *picker, uint32_t owner, Rect anchor, Offer offer, const Value *current,
                 Path folder) {
    string_list_free(&picker->assets);
    *picker = (Picker){owner, offer, anchor, *current, .folder = folder};
    if (offer.type == FIELD_ASSET) {
        picker->assets = assets_list(folder.text, offer.asset);
    }
}

bool picker_take(Picker *picker, uint32_t owner, Value *value) {
    const bool picked = picker->picked && picker->owner == owner;
    if (picked) {
        *value = picker->value;
        // A file of the level's own can be heard only now that the level names it.
        picker->sound = picker->heard ? *value : picker->sound;
    }
    return picked;
}

static bool go_to_typed(Picker *picker, const Choices *choices) {
    const size_t length = strlen(picker->typed);
    for (int i = 0; i < choices->count; i++) {
        if (strlen(choices->names[i]) >= length &&
            span_is((Span){choices->names[i], length}, picker->typed)) {
            picker->value = value_from(choices->names[i]);
            return true;
        }
    }
    return false;
}

// Letters spell a name here, and do not steer as they do in a menu.
static void take_letter(Picker *picker, const Choices *choices, char letter) {
    const size_t length = strlen(picker->typed) % (sizeof picker->typed - 1);
    snprintf(picker->typed + length, 2, "%c", letter == '-' ? '_' : letter);
    if (!go_to_typed(picker, choices)) {
        snprintf(picker->typed, 2, "%c", letter);
        go_to_typed(picker, choices);
    }
}

// It goes below its row, or above it if there is no room.
static Rect popup_place(const Canvas *canvas, Rect anchor, float width, float height) {
    const Rect screen = rect_inset(canvas_bounds(canvas), 36);
    const float below = anchor.y + anchor.h + GAP;
    const float y = below + height <= screen.y + screen.h ? below : anchor.y - GAP - height;
    return (Rect){anchor.x + anchor.w - width, float_max(y, screen.y), width, height};
}

void picker_frame(Picker *picker, Ui *ui, const Level *level, Art *art) {
    const float margin = 10, tallest = 470;
    if (!picker->owner || picker->picked) {
        picker->owner = 0;
        picker->picked = false;
        return;
    }
    const float width = has_pictures(picker->offer)          ? 500
                        : picker->offer.type == FIELD_CHOICE ? 150
                                                             : 420;
    const ChoiceGrid grid = {ui, picker, level, art, picker->offer};
    const Choices choices = choices_of(&grid);
    const float height = grid_height(picker->offer, &choices, width);
    const Rect box = popup_place(ui->canvas, picker->anchor, width + 2 * margin,
                                 float_clamp(height, 26, tallest) + 2 * margin);
    if (ui->input->letter) {
        take_letter(picker, &choices, ui->input->letter);
        ui->action = UI_NOTHING;
    }
    ui_modal_begin(ui);
    ui_scope(ui, picker->owner);
    canvas_rounded(ui->canvas, rect_inset(box, -5), 14, color_fade(COLOR_BLACK, 0.4f));
    ui_panel(ui, box);
    const Rect area = ui_scroll_begin(ui, rect_inset(box, margin), &picker->scroll, height);
    picker->picked = grid_frame(&grid, &choices, area, &picker->value);
    ui_scroll_end(ui);
    if (height == 0) {
        text_left(ui->canvas, ui_plain(14, UI_MUTED), rect_inset(box, 2 * margin),
                  picker->offer.type == FIELD_ASSET ? "There is no such file beside the level."
                                                    : "The level has none yet.");
    }
    const bool outside = ui->had_modal && input_pressed(ui->input, KEY_MOUSE_LEFT) &&
                         !rect_contains(box, ui->input->mouse);
    if (outside || ui_take(ui, UI_BACK)) {
        picker->owner = 0;
    }
    ui_modal_end(ui);
}
