#include "core/memory.h"
#include "view/hud/parts.h"

#include <string.h>

enum {
    MESSAGE_TICKS = 3 * TICKS_PER_SECOND,
    LONGEST_HINT = 20 * TICKS_PER_SECOND,
    SHORTEST_HINT = 6 * TICKS_PER_SECOND,
    STUCK_TICKS = 8 * TICKS_PER_SECOND, // This counts from when the chain ran out.
    RADIO_TICKS = 3 * TICKS_PER_SECOND,
    RADIO_WIDTH = 354,
    BANNER_TICKS = 100,
    FADE_TICKS = 16,
    MOST_BOSSES = 3,
    HINT_MARGIN = 3,
    BOSS_ROW = 42,
    BOSS_MARGIN = 10,
    BOSS_BAR_WIDTH = 520,
};

void messages_feed(Messages *messages, const Sim *sim) {
    for (int i = 0; i < MESSAGES_SHOWN; i++) {
        messages->lines[i].left -= messages->lines[i].left > 0;
    }
    for (int32_t i = 0; i < sim->event_count; i++) {
        if (sim->events[i].type == EVENT_MESSAGE) {
            memmove(&messages->lines[0], &messages->lines[1],
                    sizeof messages->lines - sizeof messages->lines[0]);
            span_copy(span_of(sim->events[i].text), messages->lines[MESSAGES_SHOWN - 1].text,
                      MESSAGE_CAPACITY);
            messages->lines[MESSAGES_SHOWN - 1].left = MESSAGE_TICKS;
        }
    }
}

static float fade_in_and_out(float age, float life) {
    return color_fraction(float_min(age, life - age) / FADE_TICKS);
}

// A later phase keeps the name that its wave brought it in under.
static const char *boss_name(const Sim *sim, const Actor *boss) {
    const Level *level = sim->level;
    int32_t kind = boss->kind;
    if (boss->spawn != NONE && sim->rules.kinds[level->spawns[boss->spawn].entrance.kind].boss) {
        kind = level->spawns[boss->spawn].entrance.kind;
    } else if (boss->placement != NONE &&
               sim->rules.kinds[level->placements[boss->placement].entrance.kind].boss) {
        kind = level->placements[boss->placement].entrance.kind;
    }
    return level_text(level, sim->rules.kinds[kind].name);
}

static void draw_boss_bar(const Scene *scene, const Actor *boss, Rect bar, float scale) {
    Canvas *canvas = scene->canvas;
    const Kind *kind = sim_kind(scene->sim, boss);
    const bool guarded = boss->guarded_until > scene->sim->world.tick;
    const Color color = guarded ? scene->palette->guard : scene->palette->hurts;
    const float arrival = color_fraction(scene_since(scene, boss->born_tick) / TICKS_PER_SECOND);
    const float opacity = canvas_set_opacity(canvas, hud_clearance(scene, rect_inset(bar, -10)));
    const Rect panel = {bar.x - BOSS_MARGIN, bar.y - 24 * scale, bar.w + 2 * BOSS_MARGIN,
                        bar.h + 31 * scale};
    canvas_rounded(canvas, panel, 8, color_fade(COLOR_PANEL, 0.82f));
    TextStyle style = {14 * scale,   COLOR_WHITE,    .bold = true,
                       .spacing = 2, .shadow = true, .max_width = bar.w * 0.7f};
    text_draw(canvas, style, vec(bar.x, bar.y - 12 * scale),
              hud_name(boss_name(scene->sim, boss)).text);
    if (guarded) {
        style.color = color;
        style.align = TEXT_RIGHT;
        text_draw(canvas, style, vec(bar.x + bar.w, bar.y - 12 * scale), "SHIELDED");
    }
    canvas_rect(canvas, bar, COLOR_SLOT);
    const float health = float_min(int_ratio(boss->health, boss->max_health), arrival);
    canvas_gradient(canvas, (Rect){bar.x, bar.y, bar.w * health, bar.h},
                    color_mix(color, COLOR_WHITE, 0.35f), color);
    if (kind->becomes != NONE) {
        canvas_rect(canvas, (Rect){bar.x + bar.w * (float)kind->below / 100 - 1, bar.y, 2, bar.h},
                    COLOR_PANEL);
    }
    canvas_set_opacity(canvas, opacity);
}

float notices_boss_bar_width(ViewOptions options) {
    return BOSS_BAR_WIDTH * hud_scale(options) + 2 * BOSS_MARGIN;
}

// Returns the height that they take.
static float draw_boss_bars(const Scene *scene, Rect area, float scale) {
    int32_t count = 0;
    for (int32_t i = 0; i < scene->sim->world.actor_count && count < MOST_BOSSES; i++) {
        const Actor *actor = &scene->sim->actors[i];
        if (sim_kind(scene->sim, actor)->boss && actor_alive(actor) && actor->parent == 0) {
            count++;
            const Vec center = {rect_center(area).x,
                                area.y + ((float)count * BOSS_ROW - 13) * scale};
            draw_boss_bar(scene, actor, rect_around(center, BOSS_BAR_WIDTH * scale, 9 * scale),
                          scale);
        }
    }
    return (float)count * BOSS_ROW * scale;
}

// The banner names the level at the start, and then each wave. Returns the ticks since it came up.
static float banner_text(const Scene *scene, HudName *text, Color *color) {
    const Sim *sim = scene->sim;
    const int32_t wave = sim->world.latest_wave;
    *color = COLOR_WHITE;
    if (wave == NONE || sim_wave_index(sim, wave) == 0) {
        *text = hud_name(level_text(sim->level, sim->level->name));
        return scene_since(scene, 0);
    }
    if (sim->waves[wave].began_tick == sim->world.arena_tick && sim_arena(sim)->name) {
        *text = hud_name(level_text(sim->level, sim_arena(sim)->name));
    } else if (level_wave_is_reward(sim->level, &sim->level->waves[wave])) {
        return BANNER_TICKS;
    } else if (wave == sim->level->wave_count - 1 && sim->level->repeat == NONE) {
        *text = hud_name("Final wave");
        *color = scene->palette->route;
    } else {
        *text = hud_name(short_text("Wave %d", view_wave_number(sim, wave)).text);
    }
    return scene_since(scene, sim->waves[wave].began_tick);
}

static void draw_banner(const Scene *scene, Vec at, float scale) {
    HudName text;
    Color color;
    const float age = banner_text(scene, &text, &color);
    const float opacity = fade_in_and_out(age, BANNER_TICKS);
    if (opacity <= 0 || scene->headline || sim_over(scene->sim)) {
        return;
    }
    TextStyle style = scene_label(24 * scale, color_fade(color, opacity * 0.9f));
    style.spacing = 3 * scale;
    style.max_width = 800;
    const float width = text_draw(scene->canvas, style, at, text.text);
    const float length = 70 * scale * color_fraction(age / 24);
    const Color line = color_fade(scene->palette->route, opacity * 0.8f);
    canvas_rect(scene->canvas, (Rect){at.x + width / 2 + 16, at.y - 1, length, 2}, line);
    canvas_rect(scene->canvas, (Rect){at.x - width / 2 - 16 - length, at.y - 1, length, 2}, line);
}

// It goes above `bottom`. Returns the bottom for the next.
static float draw_hint(const Scene *scene, Hint hint, TextId text, float opacity, Vec bottom) {
    hint.text = level_text(scene->sim->level, text);
    if (text == 0 || opacity <= 0) {
        return bottom.y;
    }
    const Vec size = hint_size(&hint);
    const Rect panel = {bottom.x - size.x / 2, bottom.y - size.y, size.x, size.y};
    const float before = canvas_set_opacity(scene->canvas, opacity * hud_clearance(scene, panel));
    hint_draw(scene->canvas, &hint, panel, scene->palette->yours);
    canvas_set_opacity(scene->canvas, before);
    return panel.y - 4;
}

// A hint stays while its wave lasts, within limits, so that a slow reader keeps it and a quick
// player still gets to read it.
static float hint_opacity(const Scene *scene, int32_t began_tick, int32_t next_wave) {
    const Sim *sim = scene->sim;
    const bool followed = next_wave < sim->level->wave_count &&
                          sim->waves[next_wave].began_tick != NONE &&
                          sim->waves[next_wave].began_tick >= began_tick;
    const int32_t lasted =
        followed ? sim->waves[next_wave].began_tick - began_tick + FADE_TICKS : LONGEST_HINT;
    return fade_in_and_out(scene_since(scene, began_tick),
                           (float)int_clamp(lasted, SHORTEST_HINT, LONGEST_HINT));
}

// A hint comes back for a player who has stopped making kills, unless a boss is the reason.
static float reminder_opacity(const Scene *scene, const WaveProgress *wave) {
    const Sim *sim = scene->sim;
    // With cargo no chain tells when the last kill was, so only a wave with none counts as stuck.
    if (sim_scores_cargo(sim) && wave->score > 0) {
        return 0;
    }
    const float stuck =
        scene_since(scene, int_max(wave->began_tick, sim->world.chain_until)) - STUCK_TICKS;
    for (int32_t i = 0; stuck > 0 && i < sim->world.actor_count; i++) {
        if (actor_alive(&sim->actors[i]) && sim_kind(sim, &sim->actors[i])->boss) {
            return 0;
        }
    }
    return color_fraction(stuck / FADE_TICKS);
}

// The level's own hint shows, as do those of the last two waves to begin.
static float draw_hints(const Scene *scene, const ViewFrame *frame, Vec bottom, float scale) {
    const Sim *sim = scene->sim;
    const Hint hint = {.key_names = frame->key_names, .scale = scale, .max_width = 1000};
    const int32_t latest = sim->world.lap == 0 ? sim->world.latest_wave : NONE;
    for (int32_t wave = latest; wave >= int_max(latest - 1, 0); wave--) {
        const int32_t began = sim->waves[wave].began_tick;
        if (began != NONE) {
            const bool open = wave == latest && !sim->waves[wave].over;
            const float opacity = float_max(hint_opacity(scene, began, wave + 1),
                                            open ? reminder_opacity(scene, &sim->waves[wave]) : 0);
            bottom.y = draw_hint(scene, hint, sim->level->waves[wave].hint, opacity, bottom);
        }
    }
    const bool opening = sim->world.lap == 0 && sim->options.first_wave == 0;
    const bool awaited = sim->world.next_wave == 0 && sim->level->wave_count > 0;
    const float opacity = awaited ? 1 : hint_opacity(scene, -FADE_TICKS, 0);
    return draw_hint(scene, hint, sim->level->hint, opening ? opacity : 0, bottom);
}

static void draw_messages(const Scene *scene, const Messages *messages, Vec bottom, float scale) {
    for (int i = MESSAGES_SHOWN - 1; i >= 0 && messages->lines[i].left > 0; i--) {
        const float opacity = color_fraction((float)messages->lines[i].left / FADE_TICKS);
        TextStyle style = scene_label(17 * scale, color_fade(COLOR_WHITE, opacity));
        style.max_width = 1100;
        const float width = float_min(text_width(style, messages->lines[i].text), style.max_width);
        const Vec at = {bottom.x, bottom.y - 14 * scale};
        canvas_rounded(scene->canvas, rect_around(at, width + 28, 28 * scale), 14 * scale,
                       color_fade(COLOR_PANEL, 0.75f * opacity));
        text_draw(scene->canvas, style, at, messages->lines[i].text);
        bottom.y -= 32 * scale;
    }
}

// A radio line stays in a corner for as long as it takes to read.
static void draw_radio(const Scene *scene, Vec corner, float scale) {
    const Sim *sim = scene->sim;
    if (sim->world.radio == NONE) {
        return;
    }
    const WaveCue *cue = &sim->level->cues[sim->world.radio];
    const char *text = level_text(sim->level, cue->text);
    const float age = scene_since(scene, sim->world.radio_tick);
    const float life = RADIO_TICKS + 3 * (float)strlen(text);
    if (age >= life || sim_over(sim)) {
        return;
    }
    const TextStyle style = {.size = 16 * scale, .color = color_hex(0xeef5ff)};
    Rect box = {corner.x + 12 * scale, corner.y + 26 * scale, (RADIO_WIDTH - 24) * scale, 0};
    box.h = float_min(text_wrapped_height(style, box.w, text), 5 * text_line_height(style)) + 1;
    const Rect panel = {corner.x, corner.y, box.w + 24 * scale, box.h + 33 * scale};
    const Color color = scene->palette->yours;
    const float before =
        canvas_set_opacity(scene->canvas, fade_in_and_out(age, life) * hud_clearance(scene, panel));
    canvas_rounded(scene->canvas, panel, 8 * scale, color_fade(COLOR_PANEL, 0.66f));
    for (int bar = 0; bar < 4; bar++) {
        const float voice = age < life / 2 ? fabsf(trig_sin(age * (float)(7 + 3 * bar))) : 0;
        const Vec at = {box.x + (1 + 4 * (float)bar) * scale, corner.y + 14 * scale};
        canvas_rect(scene->canvas, rect_around(at, 2 * scale, (3 + 9 * voice) * scale), color);
    }
    const TextStyle heading = {13 * scale, color, .bold = true, .spacing = 1,
                               .max_width = box.w - 22 * scale};
    text_draw(scene->canvas, heading, vec(box.x + 22 * scale, corner.y + 14 * scale),
              hud_name(level_text(sim->level, cue->speaker)).text);
    text_draw_wrapped(scene->canvas, style, box, text);
    canvas_set_opacity(scene->canvas, before);
}

// Each of a choice says what it is and what it gives, before it is taken.
static void draw_offer(const Scene *scene, const Pickup *pickup) {
    static const char *const GIFTS[] = {
        [EFFECT_HEALTH] = "hull",  [EFFECT_MISSILES] = "missiles",
        [EFFECT_LIFE] = "life",    [EFFECT_SHIELD] = "s of shield",
        [EFFECT_SCORE] = "points", [EFFECT_CARGO] = "cargo",
        [EFFECT_TRAPS] = "traps",  [EFFECT_WIN] = "percent, and the win"};
    const Sim *sim = scene->sim;
    const WaveCue *cue = &sim->level->cues[pickup->cue];
    const Item *item = &sim->rules.items[pickup->item];
    const Color color = scene->palette->pickup;
    const Vec at = scene_point(scene, vec(pickup->position.x, pickup->position.y + 42));
    TextStyle style = scene_label(15, color);
    if (pickup->id == pickup->choice) {
        text_draw(scene->canvas, scene_label(16, COLOR_WHITE),
                  scene_point(scene, vec(cue->at.x, cue->at.y - 48)), "TAKE ONE");
    }
    if (item->about) {
        return; // It has a card.
    }
    scene_dashed_ring(scene, pickup->position, 27, 2, scene->time / 2, color);
    style.max_width = float_max(cue->spacing * scene->camera.zoom - 6, 20);
    text_draw(scene->canvas, style, at, hud_name(level_text(sim->level, item->name)).text);
    style.size = 13;
    style.color = COLOR_WHITE;
    const Vec below = {at.x, at.y + 17};
    if ((size_t)item->effect < COUNT_OF(GIFTS) && GIFTS[item->effect]) {
        text_drawf(scene->canvas, style, below, "+%d %s", item->amount, GIFTS[item->effect]);
    } else if (item->effect == EFFECT_GUN || item->effect == EFFECT_UPGRADE) {
        text_draw(scene->canvas, style, below,
                  item->effect == EFFECT_GUN ? "new gun" : "better missiles");
    }
}

float notices_draw(const Scene *scene, const ViewFrame *frame, const Messages *messages,
                   Rect area) {
    const float scale = hud_scale(scene->options);
    const float middle = rect_center(area).x;
    const float bars = draw_boss_bars(scene, area, scale);
    for (int32_t i = 0; i < scene->sim->world.pickup_count; i++) {
        if (scene->sim->pickups[i].choice) {
            draw_offer(scene, &scene->sim->pickups[i]);
        }
    }
    const float radio = float_max(area.y + bars + 38 * scale, area.y + frame->corner_inset);
    const float indent = frame->radio_on_right ? area.w - RADIO_WIDTH * scale - 12 : 12;
    draw_radio(scene, vec(area.x + indent, radio), scale);
    draw_banner(scene, vec(middle, area.y + bars + 62 * scale), scale);
    // One line lies on a field's bottom wall, where it hides nothing.
    Vec bottom = {middle, area.y + area.h - HINT_MARGIN};
    if (!sim_over(scene->sim)) {
        prompts_draw(scene, frame, vec(middle, area.y + bars));
        bottom.y = draw_hints(scene, frame, bottom, scale);
    }
    draw_messages(scene, messages, bottom, scale);
    return area.y + area.h - HINT_MARGIN - bottom.y;
}
