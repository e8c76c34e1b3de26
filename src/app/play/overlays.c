#include "app/play/overlays.h"

#include "app/menu/draw.h"
#include "app/touch/touch.h"
#include "core/trig.h"
#include "view/view.h"

bool live_difference(const Records *records, const Run *run, int32_t *difference) {
    const size_t count = split_count(run->replay);
    const SplitVerdict last =
        count > 0 ? records_judge(records, run->replay, count - 1) : (SplitVerdict){0};
    *difference = last.compared ? last.difference : 0;
    if (count < records->count && records->splits[count].personal_best != NONE) {
        const int32_t overdue = run_ticks(run) - records->splits[count].personal_best;
        if (overdue > *difference) {
            *difference = overdue;
            return true;
        }
    }
    return last.compared;
}

static Color split_color(const Palette *palette, SplitVerdict verdict) {
    if (verdict.gold) {
        return color_hex(0xffd75e);
    }
    return verdict.difference <= 0 ? palette->pickup : palette->hurts;
}

void split_row_draw(Canvas *canvas, const Palette *palette, Rect row, const Session *session,
                    size_t index) {
    const Replay *replay = session->run->replay;
    const float size = roundf(row.h * 0.64f);
    const bool reached = index < split_count(replay);
    Split split = {0};
    if (reached) {
        split = split_at(replay, index);
    } else {
        const SplitRecord *ahead = &race_comparison(&session->race)->splits[index];
        span_copy(span_of(ahead->name), split.name, sizeof split.name);
        split.tick = ahead->personal_best;
    }
    const TextStyle style = ui_plain(size, reached ? UI_TEXT : UI_MUTED);
    text_right(canvas, style, cut_right(&row, size * 4.4f, 0),
               split.tick == NONE ? "—" : readout_time(split.tick).text);
    const Rect middle = cut_right(&row, size * 4, 0);
    const SplitVerdict verdict =
        reached ? race_judge(&session->race, session->run->replay, index) : (SplitVerdict){0};
    if (verdict.compared) {
        text_right(canvas, ui_bold(size, split_color(palette, verdict)), middle,
                   readout_difference(verdict.difference).text);
    }
    text_fitted(canvas, style, row, split.name);
}

// Each rival's lead over the player, or lag, at the last split.
static void standings_draw(Canvas *canvas, Rect box, float row, const Standing *standings,
                           size_t count) {
    const float size = roundf(row * 0.64f);
    int32_t own = 0;
    for (size_t i = 0; i < count; i++) {
        own = standings[i].name ? own : standings[i].tick;
    }
    canvas_rounded(canvas, box, 6, color_fade(UI_BACKDROP, 0.66f));
    Rect rows = rect_inset(box, 8);
    for (size_t i = 0; i < count; i++) {
        const Standing *standing = &standings[i];
        const Color color = standing->name ? view_ghost_color(standing->ghost) : UI_ACCENT;
        Rect line = cut_top(&rows, row, 0);
        text_drawf(canvas, ui_plain(size, UI_MUTED), rect_left(cut_left(&line, size * 1.2f, 0)),
                   "%zu", i + 1);
        const Readout gap =
            standing->name ? readout_difference(standing->tick - own) : readout_time(own);
        text_right(canvas, ui_plain(size, UI_TEXT), cut_right(&line, size * 4.4f, 0),
                   standing->tick == NONE ? "out" : gap.text);
        text_fitted(canvas, ui_bold(size, color), line, standing->name ? standing->name : "You");
    }
}

static void split_list_draw(const App *app, const Session *session, float opacity) {
    const size_t most = 6, reached = split_count(session->run->replay);
    const size_t compared = race_comparison(&session->race)->count;
    const size_t known = reached > compared ? reached : compared;
    const size_t end = known < reached + 1 ? known : reached + 1;
    const size_t first = end > most ? end - most : 0;
    const int32_t sum = race_sum_of_best(&session->race, session->run->replay);
    if (end == 0) {
        return;
    }
    const float row = app->settings.large_hud ? 30 : 24, width = row * 10.5f;
    const Rect box = {canvas_bounds(app->canvas).w - width - 12 - touch_side_inset(&app->input),
                      view_hud_height(session->presenter.view) + 12, width,
                      row * (float)(end - first + (sum != NONE)) + 16};
    canvas_set_opacity(app->canvas, opacity);
    canvas_rounded(app->canvas, box, 6, color_fade(UI_BACKDROP, 0.66f));
    Rect rows = rect_inset(box, 8);
    for (size_t i = first; i < end; i++) {
        split_row_draw(app->canvas, settings_palette(&app->settings), cut_top(&rows, row, 0),
                       session, i);
    }
    if (sum != NONE) {
        const TextStyle style = ui_plain(roundf(row * 0.58f), UI_MUTED);
        text_left(app->canvas, style, rows, "Sum of best");
        text_right(app->canvas, style, rows, readout_time(sum).text);
    }
    Standing standings[MAX_GHOSTS + 1];
    const size_t runners = race_standings(&session->race, session->run->replay, standings);
    if (runners > 0) {
        const Rect below = {box.x, box.y + box.h + 6, box.w, row * (float)runners + 16};
        standings_draw(app->canvas, below, row, standings, runners);
    }
    canvas_set_opacity(app->canvas, 1);
}

static void input_display_draw(Canvas *canvas, Rect box, Controls controls, Color lit) {
    canvas_rounded(canvas, box, 6, color_fade(UI_BACKDROP, 0.7f));
    Rect rest = rect_inset(box, 8);
    const Vec center = rect_center(cut_left(&rest, rest.h, 10));
    const Vec aim = vec_from_angle(controls_aim(controls));
    canvas_ring(canvas, center, 21, 2, UI_EDGE);
    canvas_line(canvas, vec_step(center, aim, 17), vec_step(center, aim, 28), 3, UI_TEXT);
    canvas_disc(canvas, vec_step(center, controls_move(controls), 13), 7, lit);
    for (int i = 0; i <= ACTION_CALL - ACTION_FIRE; i++) {
        const ActionButton *button = &ACTION_BUTTONS[ACTION_FIRE + i];
        const int line = i / 3;
        const Rect row = {rest.x, rest.y - 3 + 19 * (float)line, rest.w, 16};
        const Rect cap = rect_column(row, i % 3, 3, 4);
        const bool held = controls.buttons & button->bit;
        canvas_rounded(canvas, cap, 4, held ? lit : UI_RAISED);
        text_center(canvas, ui_bold(11, held ? UI_BACKDROP : UI_MUTED), cap, button->caption);
    }
}

void input_displays_draw(Canvas *canvas, const Palette *palette, float bottom,
                         const Controls *controls, int32_t players) {
    const float margin = 8;
    Rect row = {12, bottom - INPUT_DISPLAY_HEIGHT, 0, INPUT_DISPLAY_HEIGHT - margin};
    for (int32_t seat = 0; seat < players; seat++) {
        input_display_draw(canvas, cut_left(&row, 264, margin), controls[seat],
                           palette_player(palette, seat));
    }
}

bool catch_up_panel_frame(const CatchUp *catch_up, Ui *ui, float age) {
    Canvas *canvas = ui->canvas;
    const Rect screen = canvas_bounds(canvas);
    const Sim *sim = catch_up->run->sim;
    // The field is not shown: at this speed it would flash, and drawing it would cost time.
    canvas_clear(canvas, UI_BACKDROP);
    canvas_set_opacity(canvas, ease_in_time(age - 0.1f, 0.2f));
    const Rect panel = rect_around(rect_center(screen), 640,
                                   sim->world.perk_count > 0 || catch_up->wave == NONE ? 300 : 190);
    ui_panel(ui, panel);
    Rect inside = rect_inset(panel, 28);
    const Rect heading = cut_top(&inside, 32, 18);
    if (catch_up->wave == NONE) {
        text_left(canvas, ui_bold(26, UI_TEXT), heading, "Back to where you left off");
    } else {
        text_drawf(canvas, ui_bold(26, UI_TEXT), rect_left(heading), "On to wave %d",
                   (int)catch_up->wave + 1);
    }
    text_right(canvas, ui_plain(22, UI_ACCENT), heading,
               readout_time(run_ticks(catch_up->run)).text);
    bar_draw(canvas, cut_top(&inside, 10, 20), catch_up_fraction(catch_up), UI_RAISED, UI_ACCENT);
    const Rect footer = cut_bottom(&inside, 30, 10);
    view_draw_perks(canvas, sim, inside);
    text_right(canvas, ui_fitted(ui_bold(19, UI_WARNING), footer.w - 160), footer,
               level_text(sim->level,
                          sim->level->arena_count > 1 ? sim_arena(sim)->name : sim->level->name));
    Vec at = rect_left(footer);
    const bool clicked = prompt_show(ui, &at, KEY_ESCAPE, KEY_PAD_B, "Leave");
    canvas_set_opacity(canvas, 1);
    return clicked || ui_take(ui, UI_BACK);
}

Tags session_tags(const Session *session) {
    const Replay *replay = session->run->replay;
    Tags tags = {0};
    if (session->plan.type == PLAN_TEST) {
        tags_add(&tags, UI_ACCENT, "PLAYTEST: ESC RETURNS");
    }
    if (replay->campaign) {
        tags_add(&tags, UI_ACCENT, "LEVEL %zu OF %d", session_level(session) + 1,
                 (int)replay->goal);
    }
    if (session->race.raced_splits.runs > 0) {
        tags_add(&tags, UI_ACCENT, "RACING %s",
                 readout_time(session->race.raced_splits.best.ticks).text);
    }
    const int32_t wave = session->start ? session->plan.practice_wave : replay->options.first_wave;
    if (wave > 0) {
        tags_add(&tags, UI_WARNING, "FROM WAVE %d", (int)wave + 1);
    }
    if (replay->assists) {
        tags_add(&tags, UI_WARNING, "ASSISTED");
    }
    return tags;
}

void overlays_draw(const App *app, const Session *session, const Controls *controls,
                   float split_age) {
    const float showing = 3;
    if (app->settings.splits == SPLITS_ALWAYS) {
        split_list_draw(app, session, 1);
    } else if (app->settings.splits == SPLITS_BRIEFLY && split_age < showing) {
        split_list_draw(app, session, color_fraction((showing - split_age) * 3));
    }
    if (app->settings.input_display) {
        input_displays_draw(app->canvas, settings_palette(&app->settings),
                            canvas_bounds(app->canvas).h, controls,
                            session->run->sim->options.players);
    }
}
