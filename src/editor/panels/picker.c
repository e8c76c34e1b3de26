#include "editor/panels/picker.h"

#include "editor/field/field.h"

#include <stdio.h>
#include <string.h>

enum {
    MOST_CHOICES = 512,
    GAP = 4,
};

typedef struct {
    const char *names[MOST_CHOICES];
    int32_t indexes[MOST_CHOICES]; // NONE for a word
    int count;
} Choices;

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
    const FieldNames names = level_names(&level);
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
               : names.find(names.context, offer.type,
                            span_of(level_name_at(level, offer.type, index))) == index;
}

static bool is_levels_own(const Level *level, FieldType type, int32_t index) {
    return type == FIELD_KIND && level->rules.kinds[index].line != 0;
}

static void choices_add_names(Choices *choices, const Level *level, Offer offer, bool own) {
    for (int32_t i = 0; level_name_at(level, offer.type, i) && choices->count < MOST_CHOICES; i++) {
        if (is_levels_own(level, offer.type, i) == own && is_offered(level, offer, i)) {
            choices_add(choices, level_name_at(level, offer.type, i), i);
        }
    }
}

static Choices choices_of(const Editor *editor, Offer offer) {
    const Level *level = editor->model->level;
    const StringList *assets = &editor->picker.assets;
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
    choices_add_names(&choices, level, offer, true);
    choices_add_names(&choices, level, offer, false);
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

float picker_grid_height(const Editor *editor, Offer offer, float width) {
    const int columns = columns_of(offer, width);
    const int rows = (choices_of(editor, offer).count + columns - 1) / columns;
    return (float)rows * pitch_of(offer);
}

static void kind_help(Editor *editor, Rect cell, const Kind *kind) {
    static const char *const roles[] = {"the player", "a flyer", "a turret",
                                        "a bot",      "a tank",  "a target"};
    const Level *level = editor->model->level;
    const char *weapon = level_name_at(level, FIELD_WEAPON, kind->weapon);
    editor_help(editor, cell, "%s: %s with %d health, at %.0f px/s, %s%s",
                level_text(level, kind->name), roles[kind->role], kind->health, (double)kind->speed,
                weapon ? "firing " : "unarmed", weapon ? weapon : "");
}

static void cell_draw(Editor *editor, Rect cell, Offer offer, int32_t index, const char *name) {
    const Level *level = editor->model->level;
    Canvas *canvas = editor->ui->canvas;
    const bool pictured = has_pictures(offer) && index != NONE;
    const Vec middle = rect_center(cell), picture = vec(middle.x, cell.y + 23);
    if (pictured && offer.type == FIELD_KIND) {
        field_draw_kind(editor, index, picture, 44, 270);
        kind_help(editor, cell, &level->rules.kinds[index]);
    } else if (pictured && offer.type == FIELD_ASSET) {
        Sprite *sprite = field_sprite(editor, name);
        canvas_sprite(canvas, sprite, picture, 40 / float_max(sprite_aspect(sprite), 1), 0);
        editor_help(editor, cell, "%s", name);
    } else if (pictured) {
        canvas_sprite(canvas, art_item(editor->art, &level->rules.items[index]), picture, 34, 0);
    }
    const TextStyle style = ui_aligned(ui_plain(pictured ? 12 : 14, UI_TEXT), TEXT_CENTER);
    // The names of a family differ at their ends.
    const char *end = text_width(style, name) > cell.w - 2 ? strrchr(name, '_') : NULL;
    text_draw(canvas, ui_fitted(style, cell.w - 2),
              pictured ? vec(middle.x, cell.y + cell.h - 10) : middle, end ? end : name);
}

bool picker_grid(Editor *editor, Rect area, Offer offer, Value *value) {
    const Choices choices = choices_of(editor, offer);
    const int columns = columns_of(offer, area.w);
    Ui *ui = editor->ui;
    bool picked = false;
    Rect row = {0};
    for (int i = 0; i < choices.count; i++) {
        row = i % columns == 0 ? cut_top(&area, pitch_of(offer) - GAP, GAP) : row;
        const Rect cell = rect_column(row, i % columns, columns, GAP);
        const bool current = span_is(span_unquote(span_of(value->text)), choices.names[i]);
        if (current && ui->in_modal && ui->input->letter) {
            ui_focus_next(ui);
        } else if (current && ui->in_modal) {
            ui_prefer_next(ui);
        }
        const UiItem item = ui_item(ui, cell, choices.names[i]);
        if (item.visible) {
            ui_plate(ui, cell, item, current);
            cell_draw(editor, cell, offer, choices.indexes[i], choices.names[i]);
        }
        const bool audible = offer.type == FIELD_ASSET && offer.asset == ASSET_SOUND;
        if (audible && item.focused && editor->picker.heard != choices.names[i]) {
            editor->picker.heard = choices.names[i];
            span_copy(span_of(choices.names[i]), editor->sound.text, sizeof editor->sound.text);
        }
        if (item.activated) {
            span_copy(span_of(choices.names[i]), value->text, sizeof value->text);
            editor->picker.index = i;
            picked = true;
        }
    }
    return picked;
}

void picker_open(Editor *editor, uint32_t owner, Rect anchor, Offer offer, const char *current) {
    string_list_free(&editor->picker.assets);
    editor->picker = (Picker){.owner = owner, .offer = offer, .anchor = anchor};
    if (offer.type == FIELD_ASSET) {
        editor->picker.assets = assets_list(disk_file_folder(&editor->file).text, offer.asset);
    }
    span_copy(span_of(current), editor->picker.value.text, sizeof editor->picker.value.text);
}

bool picker_take(Editor *editor, uint32_t owner, Value *value) {
    const bool picked = editor->picker.picked && editor->picker.owner == owner;
    if (picked) {
        *value = editor->picker.value;
        // A file of the level's own can be heard only now that the level names it.
        editor->sound = editor->picker.heard ? *value : editor->sound;
    }
    return picked;
}

static bool go_to_typed(Picker *picker, const Choices *choices) {
    const size_t length = strlen(picker->typed);
    for (int i = 0; i < choices->count; i++) {
        if (strlen(choices->names[i]) >= length &&
            span_is((Span){choices->names[i], length}, picker->typed)) {
            span_copy(span_of(choices->names[i]), picker->value.text, sizeof picker->value.text);
            return true;
        }
    }
    return false;
}

// Letters spell a name here, and do not steer as they do in a menu.
static void take_letter(Editor *editor) {
    Picker *picker = &editor->picker;
    const char letter = editor->ui->input->letter;
    const Choices choices = choices_of(editor, picker->offer);
    const size_t length = strlen(picker->typed) % (sizeof picker->typed - 1);
    editor->ui->action = UI_NOTHING;
    snprintf(picker->typed + length, 2, "%c", letter == '-' ? '_' : letter);
    if (!go_to_typed(picker, &choices)) {
        snprintf(picker->typed, 2, "%c", letter);
        go_to_typed(picker, &choices);
    }
}

// Below its row, or above it if there is no room.
static Rect popup_place(const Editor *editor, float width, float height) {
    const Rect screen = rect_inset(canvas_bounds(editor->ui->canvas), 36);
    const Rect anchor = editor->picker.anchor;
    const float below = anchor.y + anchor.h + GAP;
    const float y = below + height <= screen.y + screen.h ? below : anchor.y - GAP - height;
    return (Rect){anchor.x + anchor.w - width, float_max(y, screen.y), width, height};
}

void picker_frame(Editor *editor) {
    const float margin = 10, tallest = 470;
    Picker *picker = &editor->picker;
    Ui *ui = editor->ui;
    if (!picker->owner || picker->picked) {
        picker->owner = 0;
        picker->picked = false;
        return;
    }
    const float width = has_pictures(picker->offer)          ? 500
                        : picker->offer.type == FIELD_CHOICE ? 150
                                                             : 420;
    const float height = picker_grid_height(editor, picker->offer, width);
    const Rect box =
        popup_place(editor, width + 2 * margin, float_clamp(height, 26, tallest) + 2 * margin);
    if (ui->input->letter) {
        take_letter(editor);
    }
    ui_modal_begin(ui);
    ui_scope(ui, picker->owner);
    canvas_rounded(ui->canvas, rect_inset(box, -5), 14, color_fade(COLOR_BLACK, 0.4f));
    ui_panel(ui, box);
    const Rect area = ui_scroll_begin(ui, rect_inset(box, margin), &picker->scroll, height);
    picker->picked = picker_grid(editor, area, picker->offer, &picker->value);
    ui_scroll_end(ui);
    if (height == 0) {
        text_draw(ui->canvas, ui_plain(14, UI_MUTED), rect_left(rect_inset(box, 2 * margin)),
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
