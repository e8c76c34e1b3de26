// The bar along the top has each player's gauges, and the run's wave, time and score.
#include "ui/readout.h"
#include "view/hud/parts.h"

// The widths are before scaling.
enum {
    MARGIN = 16,
    GAP = 18,
    WAVE_WIDTH = 72,
    TIMER_WIDTH = 128,
    DIFFERENCE_WIDTH = 66,
    CLOCK_WIDTH = WAVE_WIDTH + TIMER_WIDTH + DIFFERENCE_WIDTH,
    ESCAPES_WIDTH = 80,
    CHAIN_WIDTH = 92,
    SCORE_WIDTH = 118,
    TALLY_WIDTH = ESCAPES_WIDTH + CHAIN_WIDTH + SCORE_WIDTH,
    MOST_ESCAPE_PIPS = 6,
    MOST_CARGO_CELLS = 10,
};

static const float SQUEEZE = 0.92f; // A row may shrink this much before the bar takes a second one.

static float players_width(const Sim *sim) {
    return 2 * MARGIN + (float)sim->options.players * (hud_player_width(sim) + GAP);
}

static bool has_two_rows(const Sim *sim, ViewOptions options) {
    const float width = players_width(sim) + CLOCK_WIDTH + TALLY_WIDTH;
    return width * hud_scale(options) * SQUEEZE > CANVAS_WIDTH;
}

float hud_height(const Sim *sim, ViewOptions options) {
    return roundf(HUD_ROW_HEIGHT * hud_scale(options) * (has_two_rows(sim, options) ? 2.0f : 1.0f));
}

static HudCell cell_at(HudCell cell, float x) {
    cell.corner.x += x * cell.scale;
    return cell;
}

static int32_t foes_left(const Sim *sim) {
    int32_t count = 0;
    for (int32_t i = 0; i < sim->world.actor_count; i++) {
        const Actor *actor = &sim->actors[i];
        count += actor_alive(actor) && actor->team != TEAM_PLAYER && !sim_respawns(sim, actor);
    }
    return count;
}

static void draw_wave(HudCell cell) {
    const Sim *sim = cell.scene->sim;
    const Level *level = sim->level;
    const int32_t before = sim->world.lap > 0 ? level->repeat : sim->options.first_wave;
    const int32_t wave = sim->world.latest_wave != NONE ? sim->world.latest_wave : before - 1;
    const int32_t number = view_wave_number(sim, int_max(wave, 0));
    const bool foes =
        level->goal == GOAL_ALL && sim->world.open_wave >= level->wave_count && !sim_over(sim);
    if (foes || level->wave_count > 0) {
        ShortText text = short_text("%d", foes ? foes_left(sim) : number);
        if (!foes && level->repeat == NONE) {
            text = short_text("%d/%d", number, view_wave_number(sim, level->wave_count - 1));
        }
        cell_caption(cell, 0, TEXT_CENTER, COLOR_LABEL, foes ? "FOES" : "WAVE");
        cell_text(cell, 0, HUD_VALUE_Y, (TextStyle){17, COLOR_WHITE, .align = TEXT_CENTER},
                  text.text);
    }
}

static void draw_clock(HudCell cell, const ViewFrame *frame) {
    const Scene *scene = cell.scene;
    const HudCell middle = cell_at(cell, WAVE_WIDTH + TIMER_WIDTH / 2.0f);
    if (scene->options.no_timer) {
        draw_wave(middle);
        return;
    }
    draw_wave(cell_at(cell, WAVE_WIDTH / 2.0f - 4));
    const int32_t ticks = frame->earlier_ticks + scene->sim->world.tick;
    const TextStyle style = {ticks >= 3600 * TICKS_PER_SECOND ? 21 : 28, COLOR_WHITE,
                             .align = TEXT_CENTER};
    cell_text(middle, 0, HUD_ROW_HEIGHT / 2.0f, style, readout_time(ticks).text);
    if (frame->has_difference) {
        const Color color = frame->difference > 0 ? scene->palette->hurts : scene->palette->pickup;
        cell_text(middle, TIMER_WIDTH / 2.0f, HUD_ROW_HEIGHT / 2.0f + 3,
                  (TextStyle){16, .color = color}, readout_difference(frame->difference).text);
    }
}

// Each escape that can still be spared has a pip.
static void draw_escapes(HudCell cell, float alarm) {
    const Scene *scene = cell.scene;
    const int32_t allowed = scene->sim->level->escapes;
    const int32_t spare = int_max(allowed - scene->sim->world.escapes, 0);
    const Color hurts = scene->palette->hurts;
    const Color color = color_mix(scene->palette->route, hurts, spare <= 1 ? 1 : alarm);
    cell_caption(cell, 0, TEXT_LEFT, color_mix(COLOR_LABEL, hurts, spare == 0 ? 1 : alarm * 2),
                 "ESCAPES");
    if (allowed > MOST_ESCAPE_PIPS || spare == 0) {
        cell_text(cell, 0, HUD_VALUE_Y, (TextStyle){16, .color = color},
                  short_text("%d left", spare).text);
        return;
    }
    for (int32_t i = 0; i < allowed; i++) {
        const Vec at = cell_point(cell, 5 + (float)i * 11.5f, HUD_VALUE_Y);
        canvas_disc(scene->canvas, at, 4.4f * cell.scale, i < spare ? color : COLOR_SLOT);
    }
}

static void draw_chain(HudCell cell) {
    const World *world = &cell.scene->sim->world;
    const Tuning *tuning = &cell.scene->sim->rules.tuning;
    const int32_t factor = int_clamp(world->chain, 1, tuning->chain_max);
    const Color color =
        factor > 1 ? cell.scene->palette->route : color_mix(COLOR_SLOT, COLOR_LABEL, 0.45f);
    cell_caption(cell, 0, TEXT_LEFT, factor > 1 ? color : COLOR_LABEL, "CHAIN");
    cell_text(cell, 0, HUD_VALUE_Y - 1, (TextStyle){18, .color = color},
              short_text("×%d", factor).text);
    if (world->chain > 0) {
        const float rest = int_ratio(world->chain_until - world->tick, tuning->chain_time);
        cell_rect(cell, (Rect){0, 39, 40 * color_fraction(rest), 2}, color);
    }
}

// The multiplier stands over a box for each crate of its next step. Overlapping waves show their
// boost.
static void draw_cargo(HudCell cell, const Effects *effects) {
    const Palette *palette = cell.scene->palette;
    const World *world = &cell.scene->sim->world;
    const Tuning *tuning = &cell.scene->sim->rules.tuning;
    const float width = CHAIN_WIDTH - 14;
    Color color = world->chain > 1 ? COLOR_GOLD : COLOR_LABEL;
    color = color_mix(color_mix(color, palette->pickup, effects->loaded), palette->hurts,
                      effects->spilled);
    if (world->waves_alive > 1) {
        const double bonus = (double)tuning->call_bonus * 100 * (world->waves_alive - 1);
        cell_caption(cell, 0, TEXT_LEFT, palette->route, short_text("WAVES +%.0f%%", bonus).text);
    } else {
        cell_caption(cell, 0, TEXT_LEFT, COLOR_LABEL, "CARGO");
    }
    const ShortText factor = short_text("×%d", int_max(world->chain, 1));
    TextStyle style = {20 + 2 * roundf(2 * effects->loaded), color, .bold = true};
    style.size *= float_min(width / text_width(style, factor.text), 1);
    cell_text(cell, 0, HUD_VALUE_Y - 2, style, factor.text);
    const int32_t boxes = int_min(tuning->cargo_step, MOST_CARGO_CELLS);
    const Vec at = cell_point(cell, 0, 39);
    for (int32_t i = 0; i < boxes; i++) {
        const float pitch = width / (float)boxes * cell.scale;
        const bool full = world->cargo % tuning->cargo_step * boxes / tuning->cargo_step > i;
        const Rect box = {at.x + (float)i * pitch, at.y, pitch - 2, 3 * cell.scale};
        canvas_rect(cell.scene->canvas, box, full ? palette->pickup : COLOR_SLOT);
    }
}

// The cell's corner is at the right end.
static void draw_tally(HudCell cell, const Effects *effects) {
    const Sim *sim = cell.scene->sim;
    const Readout score = readout_score(sim->world.score);
    TextStyle style = {26, COLOR_WHITE, .bold = true, .align = TEXT_RIGHT};
    style.size *= float_min(SCORE_WIDTH / text_width(style, score.text), 1);
    cell_text(cell, 0, HUD_ROW_HEIGHT / 2.0f, style, score.text);
    if (sim_scores_cargo(sim)) {
        draw_cargo(cell_at(cell, -(SCORE_WIDTH + CHAIN_WIDTH)), effects);
    } else {
        draw_chain(cell_at(cell, -(SCORE_WIDTH + CHAIN_WIDTH)));
    }
    if (sim->level->escapes != NONE) {
        draw_escapes(cell_at(cell, -TALLY_WIDTH), effects->escaped);
    }
}

// Returns the first cell of a row that needs `width` before scaling, and shrinks if that does not
// fit.
static HudCell row_start(const Scene *scene, float index, float width) {
    const float wanted = hud_scale(scene->options);
    const float scale = float_min(wanted, canvas_bounds(scene->canvas).w / width);
    const float top = HUD_ROW_HEIGHT * (index * wanted + (wanted - scale) / 2);
    return (HudCell){scene, {MARGIN * scale, top}, scale};
}

static void draw_player_row(const Scene *scene) {
    const int32_t players = scene->sim->options.players;
    HudCell cell = row_start(scene, 1, players_width(scene->sim));
    const float span =
        canvas_bounds(scene->canvas).w - (2 * MARGIN + hud_player_width(scene->sim)) * cell.scale;
    for (int32_t seat = 0; seat < players; seat++) {
        cell.corner.x = MARGIN * cell.scale + span * (float)seat / (float)int_max(players - 1, 1);
        hud_draw_player(cell, seat);
    }
}

void hud_draw(const Scene *scene, const ViewFrame *frame, const Effects *effects) {
    const Sim *sim = scene->sim;
    const float width = canvas_bounds(scene->canvas).w;
    const float height = hud_height(sim, scene->options);
    canvas_gradient(scene->canvas, (Rect){0, 0, width, height}, color_hex(0x0c1220),
                    color_hex(0x080c16));
    canvas_rect(scene->canvas, (Rect){0, height - 1, width, 1},
                theme_look(sim_arena(sim)->theme)->wall_face);

    const bool two_rows = has_two_rows(sim, scene->options);
    HudCell left = row_start(
        scene, 0, (two_rows ? 2 * MARGIN : players_width(sim)) + CLOCK_WIDTH + TALLY_WIDTH);
    HudCell right = {scene, {width - left.corner.x, left.corner.y}, left.scale};
    if (two_rows) {
        draw_player_row(scene);
    } else {
        const float panel = (hud_player_width(sim) + GAP) * left.scale;
        hud_draw_player(left, 0);
        left.corner.x += panel;
        if (sim->options.players == 2) {
            hud_draw_player(cell_at(right, -hud_player_width(sim)), 1);
            right.corner.x -= panel + GAP * left.scale / 2;
        }
    }
    draw_tally(right, effects);
    const float centred = width / 2 - (WAVE_WIDTH + TIMER_WIDTH / 2.0f) * left.scale;
    left.corner.x =
        float_clamp(centred, left.corner.x, cell_point(right, -(TALLY_WIDTH + CLOCK_WIDTH), 0).x);
    draw_clock(left, frame);
}
