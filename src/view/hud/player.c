// These are one player's gauges.
#include "view/hud/parts.h"

enum {
    HULL_CELLS = 10,
    HULL_WIDTH = 140,
    MISSILES_X = 156,
    MISSILES_WIDTH = 78,
    MOST_MISSILE_ICONS = 8,
    DASH_X = 248,
    DASH_WIDTH = 42,
    GUN_X = 306,
    GUN_WIDTH = 58,
    TRAPS_WIDTH = 60,
    MOST_LIFE_ICONS = 5,
    GAUGE_HEIGHT = 14,
    SLANT = 4,
};

typedef struct {
    HudCell cell;
    const Player *player;
    const Actor *actor; // It is NULL while the player waits or is out.
    const Kind *kind;
    Color color;
} PlayerPanel;

static void draw_slanted(HudCell cell, float x, float width, Color color) {
    const float scale = canvas_scale(cell.scene->canvas);
    const float top = pixel_snap(cell_point(cell, 0, HUD_VALUE_Y - GAUGE_HEIGHT / 2.0f).y, scale);
    const float bottom = top + pixel_snap(GAUGE_HEIGHT * cell.scale, scale);
    const Vec corners[] = {{cell_point(cell, x + SLANT, 0).x, top},
                           {cell_point(cell, x + SLANT + width, 0).x, top},
                           {cell_point(cell, x + width, 0).x, bottom},
                           {cell_point(cell, x, 0).x, bottom}};
    canvas_polygon(cell.scene->canvas, corners, 4, color);
}

static void draw_gauge(HudCell cell, float x, float width, float filled, Color color) {
    if (filled < 1) {
        draw_slanted(cell, x, width, COLOR_SLOT);
    }
    if (filled > 0) {
        draw_slanted(cell, x, float_clamp(width * filled, 2, width), color);
    }
}

static void draw_icon(HudCell cell, Sprite *sprite, float x, float y, float size, Color tint) {
    canvas_sprite_tinted(cell.scene->canvas, sprite, cell_point(cell, x, y), size * cell.scale, 0,
                         tint);
}

static void draw_hull(const PlayerPanel *panel, int32_t seat) {
    const Scene *scene = panel->cell.scene;
    const Actor *actor = panel->actor;
    const float health = actor ? int_ratio(actor->health, actor->max_health) : 0;
    const Color alarm =
        color_mix(scene->palette->hurts, COLOR_WHITE, 0.45f * scene_pulse(scene, 36));
    const Color color = !actor || actor_health_is_low(actor) ? alarm : panel->color;
    const float pitch = (float)(HULL_WIDTH - SLANT) / HULL_CELLS;
    for (int i = 0; i < HULL_CELLS; i++) {
        draw_gauge(panel->cell, (float)i * pitch, pitch - 2.6f,
                   health * HULL_CELLS - (float)i - 1e-4f, color);
    }
    const char *absence = panel->player->lives > 0 ? "LOST" : "OUT";
    const char *state = actor ? "HULL" : absence;
    const bool shared = scene->sim->options.players > 1;
    cell_caption(panel->cell, SLANT, TEXT_LEFT, shared ? panel->color : COLOR_LABEL,
                 shared ? short_text("P%d %s", seat + 1, state).text : state);
}

static void draw_lives(HudCell cell, int32_t lives) {
    const bool counted = lives > MOST_LIFE_ICONS;
    for (int32_t i = 0; i < (counted ? 1 : lives); i++) {
        const float x = HULL_WIDTH - 9 - (float)i * 15;
        draw_icon(cell, sprite_find("hud_life"), x, HUD_CAPTION_Y - 1, 15, COLOR_WHITE);
    }
    if (counted) {
        const TextStyle style = {13, COLOR_WHITE, .align = TEXT_RIGHT};
        cell_text(cell, HULL_WIDTH - 19, HUD_CAPTION_Y, style, short_text("%d ×", lives).text);
    }
}

// One that is on its way back fills from the bottom.
static void draw_missile(const PlayerPanel *panel, float x, float filled) {
    const Color empty = color_mix(COLOR_SLOT, COLOR_LABEL, 0.2f);
    const Color tint = color_mix(empty, COLOR_WHITE, filled >= 1 ? 1 : filled * 0.3f);
    draw_icon(panel->cell, sprite_find("hud_missile"), x, HUD_VALUE_Y, 19, tint);
    if (filled > 0 && filled < 1) {
        cell_rect(panel->cell, (Rect){x - 4, HUD_VALUE_Y + 10, 8 * filled, 2}, panel->color);
    }
}

static void draw_missiles(const PlayerPanel *panel) {
    const Kind *kind = panel->kind;
    const Hull hull = panel->actor ? panel->actor->hull : (Hull){0};
    const bool homing = panel->player->homing_on && kind->homing != NONE;
    const int32_t icons = int_max(kind->missiles, hull.missiles);
    if (kind->missiles == 0 || (kind->homing == NONE && kind->rocket == NONE)) {
        return;
    }
    cell_caption(panel->cell, MISSILES_X, TEXT_LEFT, homing ? panel->color : COLOR_LABEL,
                 homing ? "HOMING" : "ROCKETS");
    if (icons > MOST_MISSILE_ICONS) {
        draw_missile(panel, MISSILES_X + 5, hull.missiles > 0);
        cell_text(panel->cell, MISSILES_X + 17, HUD_VALUE_Y, (TextStyle){17, .color = COLOR_WHITE},
                  short_text("%d", hull.missiles).text);
        return;
    }
    const float next =
        kind->restock > 0 ? float_min(int_ratio(hull.restocking, kind->restock), 0.99f) : 0;
    const float pitch = float_min(13, MISSILES_WIDTH / (float)icons);
    for (int32_t i = 0; i < icons; i++) {
        const float filled = i == hull.missiles ? next : (float)(i < hull.missiles);
        draw_missile(panel, MISSILES_X + 5 + (float)i * pitch, filled);
    }
}

static void draw_dash(const PlayerPanel *panel) {
    const Ticks reload = sim_dash_reload(panel->cell.scene->sim, panel->kind);
    const float ready = panel->actor ? 1 - int_ratio(panel->actor->hull.dash_wait, reload) : 0;
    cell_caption(panel->cell, DASH_X + SLANT, TEXT_LEFT, COLOR_LABEL, "DASH");
    draw_gauge(panel->cell, DASH_X, DASH_WIDTH - SLANT, ready,
               ready >= 1 ? panel->color : COLOR_LABEL);
}

// A bar under the stock shows the progress towards the next trap.
static void draw_traps(const PlayerPanel *panel) {
    const HudCell cell = panel->cell;
    const Sim *sim = cell.scene->sim;
    const Player *player = panel->player;
    const KindArt art = art_trap(cell.scene->art, &sim->rules.kinds[panel->kind->trap]);
    const Color paint = art.tinted ? cell.scene->palette->yours : COLOR_WHITE;
    const Color tint = color_fade(paint, player->traps > 0 ? 1 : 0.3f);
    const TextStyle style = {19, .color = player->traps > 0 ? COLOR_WHITE : COLOR_LABEL};
    cell_caption(cell, GUN_X, TEXT_LEFT, COLOR_LABEL, "TRAPS");
    draw_icon(cell, art.body, GUN_X + 10, HUD_VALUE_Y - 1, 22, tint);
    draw_icon(cell, art.head, GUN_X + 10, HUD_VALUE_Y - 1, 22, tint);
    cell_text(cell, GUN_X + 26, HUD_VALUE_Y - 1, style, short_text("%d", player->traps).text);
    if (player->traps < panel->kind->traps) {
        const float next =
            float_max(int_ratio(player->crates, sim->rules.tuning.cargo_trap),
                      int_ratio(player->refilling, sim_trap_refill(sim, panel->kind)));
        cell_rect(cell, (Rect){GUN_X, HUD_VALUE_Y + 11, 42 * color_fraction(next), 2},
                  panel->color);
    }
}

static void draw_gun(const PlayerPanel *panel, float x) {
    const HudCell cell = panel->cell;
    const int32_t gun = panel->player->gun != NONE ? panel->player->gun : panel->kind->weapon;
    if (gun != NONE) {
        const TextStyle style = {14, COLOR_WHITE, .max_width = (GUN_WIDTH + 6) * cell.scale};
        cell_caption(cell, x, TEXT_LEFT, COLOR_LABEL, "WEAPON");
        cell_text(cell, x, HUD_VALUE_Y, style,
                  hud_name(sim_weapon_name(cell.scene->sim, gun)).text);
    }
}

static bool carries_traps(const Kind *kind) {
    return kind->traps > 0 && kind->trap != NONE;
}

// In co-op there is room for only one of them, and the traps take the weapon's place.
static bool shows_traps_and_gun(const Sim *sim) {
    return carries_traps(sim_player_kind(sim)) && sim->options.players == 1;
}

float hud_player_width(const Sim *sim) {
    return GUN_X + GUN_WIDTH + (shows_traps_and_gun(sim) ? TRAPS_WIDTH : 0);
}

void hud_draw_player(HudCell cell, int32_t seat) {
    const Sim *sim = cell.scene->sim;
    const Actor *actor = sim_player(sim, seat);
    const Kind *kind = actor ? sim_kind(sim, actor) : sim_seat_kind(sim, seat);
    const Color color = palette_player(cell.scene->palette, seat);
    const PlayerPanel panel = {cell, &sim->world.players[seat], actor, kind, color};
    draw_hull(&panel, seat);
    draw_lives(cell, panel.player->lives);
    draw_missiles(&panel);
    if (panel.kind->dash) {
        draw_dash(&panel);
    }
    if (carries_traps(panel.kind)) {
        draw_traps(&panel);
    } else {
        draw_gun(&panel, GUN_X);
    }
    if (shows_traps_and_gun(sim)) {
        draw_gun(&panel, GUN_X + TRAPS_WIDTH);
    }
}
