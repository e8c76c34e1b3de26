// Prompts say what the player can do or must watch just now, in a row of gauges under the bar.
#include "view/hud/parts.h"

enum {
    MOST_PROMPTS = 5,
    TIMED_WAVE_NOTICE = 10 * TICKS_PER_SECOND,
    PROMPT_WIDTH = 228,
    PROMPT_HEIGHT = 29,
    PROMPT_GAP = 8,
    CONVOYS_TO_LEARN = 2, // After waylaying these, a player needs the hook's key no longer.
};

typedef struct {
    Color color;
    ShortText text, value;
    float filled;  // Its bar is this full, or it has none with 0.
    bool call_key; // It starts with the key that calls a wave.
} Prompt;

typedef struct {
    Prompt items[MOST_PROMPTS];
    int32_t count;
} Prompts;

static void prompt_add(Prompts *prompts, Prompt prompt) {
    if (prompts->count < MOST_PROMPTS) {
        prompts->items[prompts->count++] = prompt;
    }
}

static Prompt countdown(Color color, ShortText text, Ticks left, Ticks whole) {
    return (Prompt){color, text, short_text("%.1f", (double)left / TICKS_PER_SECOND),
                    .filled = color_fraction(int_ratio(left, whole))};
}

// Any one's death loses the level, so the gauge follows the weakest.
static void add_vital(Prompts *prompts, const Sim *sim, const Palette *palette) {
    const Actor *weakest = NULL;
    float least = 2;
    for (int32_t i = 0; i < sim->world.actor_count; i++) {
        const Actor *actor = &sim->actors[i];
        const float health = int_ratio(actor->health, actor->max_health);
        if (sim_kind(sim, actor)->vital && actor_alive(actor) && health < least) {
            weakest = actor;
            least = health;
        }
    }
    if (weakest) {
        const HudName name = hud_name(level_text(sim->level, sim_kind(sim, weakest)->name));
        const char *verb = weakest->team == TEAM_PLAYER ? "PROTECT" : "SPARE";
        prompt_add(prompts, (Prompt){least < 0.3f ? palette->hurts : palette->pickup,
                                     short_text("%s %s", verb, name.text),
                                     short_text("%.0f%%", ceil((double)least * 100)),
                                     .filled = color_fraction(least)});
    }
}

static void add_waylay_clocks(Prompts *prompts, const Sim *sim) {
    for (int32_t i = 0; i < sim->level->spawn_count; i++) {
        const int32_t left = sim_left_to_waylay(sim, i);
        if (left != 0) {
            const Ticks ticks = sim->spawns[i].deadline - sim->world.tick;
            const Ticks whole = sim_convoy_time(sim, &sim->level->spawns[i]);
            prompt_add(prompts,
                       countdown(COLOR_GOLD, short_text("WAYLAY: %d LEFT", left), ticks, whole));
        }
    }
}

// Names the first thing whose death a wave waits for, and counts those of its kind.
static void add_targets(Prompts *prompts, const Sim *sim) {
    TextId name = 0;
    int32_t count = 0;
    for (int32_t i = 0; i < sim->world.actor_count; i++) {
        const Kind *kind = sim_kind(sim, &sim->actors[i]);
        if (!kind->boss && (count == 0 || kind->name == name) &&
            wave_awaiting_death(sim, &sim->actors[i]) != NONE) {
            name = kind->name;
            count++;
        }
    }
    if (count > 0) {
        const ShortText text =
            short_text("DESTROY %s", hud_name(level_text(sim->level, name)).text);
        prompt_add(prompts, (Prompt){COLOR_GOLD, text, .value = short_text("×%d", count)});
    }
}

static void add_timed_wave(Prompts *prompts, const Sim *sim, Color color) {
    Ticks soonest = TIMED_WAVE_NOTICE;
    for (int32_t i = 0; i < sim->level->wave_count; i++) {
        const Wave *wave = &sim->level->waves[i];
        if (wave->when.type == WHEN_TIME && wave->spawn_count > 0 &&
            wave->when.time > sim->world.tick && wave_is_pending(sim, i)) {
            soonest = int_min(soonest, wave->when.time - sim->world.tick);
        }
    }
    if (soonest < TIMED_WAVE_NOTICE) {
        prompt_add(prompts, countdown(color, short_text("INCOMING"), soonest, TIMED_WAVE_NOTICE));
    }
}

// In a wave's delay it counts down. Otherwise it quietly offers what one more wave would pay.
static void add_call(Prompts *prompts, const Sim *sim, Color color) {
    const int32_t wave = sim_callable_wave(sim);
    if (wave == NONE) {
        return;
    }
    const Ticks delay = sim->level->waves[wave].delay;
    const Ticks left = sim_wave_runs(sim, wave) ? -sim_wave_elapsed(sim, wave) : 0;
    Prompt prompt = {COLOR_LABEL, .text = short_text("CALL WAVE %d", view_wave_number(sim, wave))};
    if (left > 0) {
        prompt = countdown(color, prompt.text, left, delay);
    } else if (sim->world.waves_alive > 0) {
        prompt.value = short_text("+%.0f%%", (double)sim->rules.tuning.call_bonus * 100);
    }
    prompt.call_key = true;
    prompt_add(prompts, prompt);
}

static void draw_prompt(const Scene *scene, const Hint *hint, const Prompt *prompt, Rect panel) {
    Canvas *canvas = scene->canvas;
    const float scale = hint->scale;
    const float opacity =
        canvas_set_opacity(canvas, hud_clearance(scene, panel) * (prompt->filled > 0 ? 1 : 0.7f));
    const Rect inside = rect_inset(panel, 8 * scale);
    Vec at = {inside.x, panel.y + 13 * scale};
    canvas_rounded(canvas, panel, 7 * scale, color_fade(COLOR_PANEL, 0.86f));
    if (prompt->call_key) {
        at.x += hint_draw_key(canvas, hint, HINT_CALL, vec(at.x - 4, at.y), prompt->color);
    }
    TextStyle style = {16 * scale, COLOR_WHITE, .bold = true, .align = TEXT_RIGHT};
    const float value =
        text_draw(canvas, style, vec(inside.x + inside.w, at.y), prompt->value.text);
    const float room = float_max(inside.x + inside.w - value - at.x - 4, 1);
    style = (TextStyle){14 * scale, prompt->color, .bold = true, .max_width = room};
    text_draw(canvas, style, at, prompt->text.text);
    const float bar_top = panel.y + panel.h - 4 * scale;
    canvas_rect(canvas, (Rect){inside.x, bar_top, inside.w * prompt->filled, 3 * scale},
                prompt->color);
    canvas_set_opacity(canvas, opacity);
}

static void draw_hook_key(const Scene *scene, const Hint *hint) {
    const Sim *sim = scene->sim;
    const Tow target = sim_hook_target(sim, 0);
    if (target.type == TOW_WAYPOINT && sim->world.players[0].tow.type == TOW_NOTHING &&
        sim->world.waylaid < CONVOYS_TO_LEARN) {
        const TextStyle style = {14 * hint->scale, COLOR_WHITE, .bold = true, .shadow = true};
        const Vec at = vec_add(scene_point(scene, sim_tow_position(sim, &target)), vec(22, -26));
        const Vec after = {at.x + text_draw(scene->canvas, style, at, "Hold") + 4, at.y};
        hint_draw_key(scene->canvas, hint, HINT_HOOK, after, scene->palette->yours);
    }
}

void prompts_draw(const Scene *scene, const ViewFrame *frame, Vec top) {
    const Sim *sim = scene->sim;
    Hint hint = {.key_names = frame->key_names, .scale = hud_scale(scene->options)};
    Prompts prompts = {0};
    draw_hook_key(scene, &hint);
    if (sim->level->goal == GOAL_SURVIVE) {
        prompt_add(&prompts, countdown(scene->palette->yours, short_text("SURVIVE"),
                                       sim_time_left(sim), sim->level->survive));
    }
    add_vital(&prompts, sim, scene->palette);
    add_waylay_clocks(&prompts, sim);
    add_targets(&prompts, sim);
    add_timed_wave(&prompts, sim, scene->palette->route);
    add_call(&prompts, sim, scene->palette->route);
    const float needed = (float)(int_max(prompts.count, 1) * (PROMPT_WIDTH + PROMPT_GAP));
    hint.scale = float_min(hint.scale, scene->camera.viewport.w / needed);
    const float pitch = (PROMPT_WIDTH + PROMPT_GAP) * hint.scale;
    for (int32_t i = 0; i < prompts.count; i++) {
        const Vec center = {top.x + pitch * ((float)i - (float)(prompts.count - 1) / 2),
                            top.y + (PROMPT_HEIGHT / 2.0f + 2) * hint.scale};
        draw_prompt(scene, &hint, &prompts.items[i],
                    rect_around(center, PROMPT_WIDTH * hint.scale, PROMPT_HEIGHT * hint.scale));
    }
}
