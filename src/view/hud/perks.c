// These show the crew's perks, and the cards that offer more.
#include "content/fields/fields.h"
#include "view/hud/parts.h"

enum {
    BADGE = 34,       // A listed badge is no larger.
    NAMED_WIDTH = 4,  // A badge with its name is so many badges wide.
    STRIP_BADGE = 26, // This and the card's sizes are before scaling.
    STRIP_ROWS = 16,
    FLASH_TICKS = 12,
    CARD_WIDTH = 220,
    CARD_MARGIN = 9,
    CARD_DROP = 36, // A card is so many px below its pickup.
};

// Returns the largest cell, `shape` times as wide as it is high, of which `count` fit.
static float fit_cells(Rect area, int32_t count, float shape) {
    float size = BADGE * 1.2f;
    while (size > 8 && floorf(area.w / (size * shape)) * floorf(area.h / size) < (float)count) {
        size -= 1;
    }
    return size;
}

void view_draw_perks(Canvas *canvas, const Sim *sim, Rect area) {
    Art *art = art_create(sim->level, NULL);
    const int32_t count = sim->world.perk_count;
    const bool named = fit_cells(area, count, NAMED_WIDTH) >= 28;
    const float shape = named ? NAMED_WIDTH : 1;
    const float size = fit_cells(area, count, shape);
    const int32_t columns = int_max((int32_t)(area.w / (size * shape)), 1);
    const float pitch = named ? area.w / (float)columns : size;
    for (int32_t i = 0; i < count; i++) {
        const HeldPerk *held = &sim->world.perks[i];
        const Item *item = &sim->rules.items[held->item];
        const int32_t row = i / columns;
        const Vec at = {area.x + (float)(i % columns) * pitch + size / 2,
                        area.y + ((float)row + 0.5f) * size};
        perk_draw_badge(canvas, art, item, held->rank, at, size / 1.2f);
        if (named) {
            const TextStyle style = {float_min(size * 0.4f, 14), perk_color(item), .bold = true,
                                     .max_width = pitch - size - 2};
            text_draw(canvas, style, vec(at.x + size * 0.55f, at.y),
                      hud_name(level_text(sim->level, item->name)).text);
        }
    }
    art_free(art);
}

void perks_draw_strip(const Scene *scene, Rect area) {
    const Sim *sim = scene->sim;
    const int32_t count = sim->world.perk_count;
    const float size = STRIP_BADGE * float_min(hud_scale(scene->options), 1.2f);
    const float pitch = size * 1.16f;
    const int32_t columns = (count + STRIP_ROWS - 1) / STRIP_ROWS;
    const float height = pitch * (float)int_min(count, STRIP_ROWS);
    const Rect box = {area.x + 3, area.y + area.h - 6 - height, pitch * (float)columns, height};
    const float before = canvas_set_opacity(scene->canvas, hud_clearance(scene, box));
    for (int32_t i = 0; i < count; i++) {
        const HeldPerk *held = &sim->world.perks[i];
        const Item *item = &sim->rules.items[held->item];
        const int32_t column = i / STRIP_ROWS;
        const Vec at = {box.x + ((float)column + 0.5f) * pitch,
                        box.y + box.h - ((float)(i % STRIP_ROWS) + 0.5f) * pitch};
        const float fresh = 1 - scene_since(scene, held->acted_tick) / FLASH_TICKS;
        perk_draw_badge(scene->canvas, scene->art, item, held->rank, at, size);
        if (fresh > 0 && !scene->options.no_flashes) {
            canvas_glow(scene->canvas, at, size * 0.8f, color_fade(perk_color(item), fresh * 0.5f));
        }
    }
    canvas_set_opacity(scene->canvas, before);
}

// Shows the perk's family, and what taking it would make of the one that the crew has.
static void draw_standing(const Scene *scene, int32_t index, TextStyle style, Vec at) {
    const Item *item = &scene->sim->rules.items[index];
    const int32_t rank = sim_perk_rank(scene->sim, index);
    const HudName family =
        hud_name(item->family == FAMILY_ANY ? "perk" : FAMILY_NAMES[item->family]);
    if (rank == item->stack) {
        text_draw(scene->canvas, style, at, "TOP RANK · REPAIRS INSTEAD");
    } else if (rank > 0) {
        style.color = COLOR_GOLD;
        text_drawf(scene->canvas, style, at, "%s · UP TO RANK %d", family.text, rank + 1);
    } else {
        text_draw(scene->canvas, style, at, family.text);
    }
}

static void draw_card(const Scene *scene, const Pickup *pickup) {
    const Sim *sim = scene->sim;
    const Item *item = &sim->rules.items[pickup->item];
    const Color color = perk_color(item);
    const char *about = level_text(sim->level, item->about);
    const HudName name = hud_name(level_text(sim->level, item->name));
    const float room = sim->level->cues[pickup->cue].spacing * scene->camera.zoom - 8;
    const float width = float_min(CARD_WIDTH * hud_scale(scene->options), room);
    const float scale = float_max(width / CARD_WIDTH, scene->options.large_hud ? 1.2f : 0.8f);
    const float inner = width - 2 * CARD_MARGIN;
    const TextStyle line = {.size = 15 * scale, .color = COLOR_WHITE, .align = TEXT_CENTER};
    const float head = (item->effect == EFFECT_PERK ? 48.0f : 33.0f) * scale;
    const float body =
        float_max(text_wrapped_height(line, inner, about), 2 * text_line_height(line));
    const Vec top = scene_point(scene, vec(pickup->position.x, pickup->position.y + CARD_DROP));
    const Rect card = {top.x - width / 2, top.y, width, head + body + CARD_MARGIN};

    canvas_rounded(scene->canvas, card, 8, color_fade(COLOR_PANEL, 0.85f));
    canvas_frame(scene->canvas, card, 8, 1.5f, color_fade(color, 0.8f));
    TextStyle title = scene_label(19 * scale, color);
    title.size *= float_clamp(inner / float_max(text_width(title, name.text), 1), 0.6f, 1);
    title.max_width = inner + 2;
    text_draw(scene->canvas, title, vec(top.x, top.y + 18 * scale), name.text);
    if (item->effect == EFFECT_PERK) {
        TextStyle small = scene_label(11.5f * scale, COLOR_LABEL);
        small.max_width = inner;
        draw_standing(scene, pickup->item, small, vec(top.x, top.y + 37 * scale));
    }
    text_draw_wrapped(scene->canvas, line, (Rect){card.x + CARD_MARGIN, top.y + head, inner, 0},
                      about);
}

void perks_draw_cards(const Scene *scene) {
    const Sim *sim = scene->sim;
    for (int32_t i = 0; i < sim->world.pickup_count; i++) {
        const Pickup *pickup = &sim->pickups[i];
        if (pickup->choice && sim->rules.items[pickup->item].about &&
            scene_shows(scene, pickup->position, CARD_WIDTH)) {
            draw_card(scene, pickup);
        }
    }
}
