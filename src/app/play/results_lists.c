// The results have two lists: the score by source and the waves, or a heist's build and best runs.
#include "app/play/results.h"

#include "app/heist/heist.h"
#include "app/menu/cards.h"
#include "app/play/overlays.h"
#include "view/view.h"

// It draws a list's backing and caption, and returns the space under them.
static Rect list_begin(Canvas *canvas, Rect area, const char *caption) {
    canvas_rounded(canvas, area, 8, UI_BACKDROP);
    area = rect_inset(area, 16);
    text_left(canvas, ui_caption(UI_MUTED), cut_top(&area, 16, 10), caption);
    return area;
}

static void pair_draw(Canvas *canvas, Rect row, const char *label, const char *figure, bool lit) {
    const Color dim = color_fade(UI_MUTED, 0.6f);
    text_left(canvas, ui_plain(17, lit ? color_mix(UI_MUTED, UI_TEXT, 0.6f) : dim), row, label);
    text_right(canvas, ui_bold(17, lit ? UI_TEXT : dim), row, figure);
}

static void feats_draw(const Sim *sim, Canvas *canvas, Rect *area) {
    const World *world = &sim->world;
    const bool cargo = sim_scores_cargo(sim);
    pair_draw(canvas, cut_bottom(area, 22, 2), cargo ? "Best multiplier" : "Best chain",
              short_text("×%d", (int)int_max(world->best_chain, 1)).text, true);
    if (world->convoys > 0) {
        pair_draw(canvas, cut_bottom(area, 22, 2), "Longest waylaid",
                  world->waylaid > 0 ? readout_score(world->longest_waylaid).text : "—",
                  world->waylaid > 0);
        pair_draw(canvas, cut_bottom(area, 22, 2), "Convoys waylaid",
                  short_text("%d of %d", (int)world->waylaid, (int)world->convoys).text, true);
    }
    cut_bottom(area, 8, 0);
    canvas_rect(canvas, cut_bottom(area, 1, 6), UI_EDGE);
}

// It shows where the level's score came from, and how its ambushes went.
static void sources_draw(const Sim *sim, Canvas *canvas, Rect area, float age) {
    static const struct {
        const char *label;
        uint32_t color;
    } looks[SOURCE_COUNT] = {
        [SOURCE_GUN] = {"Guns and missiles", 0x4de8ff},
        [SOURCE_TRAP] = {"Traps", 0x7aa2ff},
        [SOURCE_CROSSFIRE] = {"Crossfire", 0xff5c8f},
        [SOURCE_FALL] = {"Dropped turrets", 0xc58cff},
        [SOURCE_WAYLAY] = {"Waylaid convoys", 0xffb13d},
        [SOURCE_PICKUP] = {"Pickups", 0x7dff9a},
    };
    // A source that the level offers is listed even when it paid nothing, to show what to try.
    const bool offered[SOURCE_COUNT] = {[SOURCE_GUN] = true,
                                        [SOURCE_TRAP] = sim_player_kind(sim)->traps > 0,
                                        [SOURCE_WAYLAY] = sim->world.convoys > 0};
    area = list_begin(canvas, area, "THIS LEVEL'S SCORE");
    feats_draw(sim, canvas, &area);
    float delay = 0;
    for (ScoreSource source = 0; source < SOURCE_COUNT; source++) {
        const int64_t points = sim->world.sources[source];
        if (points == 0 && !offered[source]) {
            continue;
        }
        const double shown = (double)points * (double)ease_in_time(age - delay, 0.6f);
        pair_draw(canvas, cut_top(&area, 22, 1), looks[source].label,
                  readout_score(llround(shown)).text, points > 0);
        bar_draw(canvas, cut_top(&area, 6, 7),
                 points > 0 ? (float)(shown / (double)sim->world.score) : 0, UI_RAISED,
                 points > 0 ? color_hex(looks[source].color) : (Color){0});
        delay += 0.08f;
    }
}

// It is stamped down over the first moments of `age`.
static void grade_draw(Canvas *canvas, Rect place, Grade grade, float age) {
    static const char *const letters[GRADE_COUNT] = {"S", "A", "B", "C", "D"};
    const Color colors[GRADE_COUNT] = {color_hex(0xffd75e), UI_GOOD, UI_ACCENT, UI_MUTED, UI_BAD};
    canvas_rounded(canvas, place, 7, UI_PANEL);
    if (age < 0) {
        return;
    }
    const float landed = ease_in_time(age, 0.2f);
    const Rect box = rect_inset(place, -5 * (1 - landed));
    const Color color = colors[grade];
    const float fill = grade == GRADE_S ? 1 : 0.7f - 0.54f * landed;
    canvas_rounded(canvas, box, 7, color_mix(UI_BACKDROP, color, fill));
    canvas_frame(canvas, box, 7, 1.5f, color);
    text_center(canvas, ui_bold(roundf(place.h * 0.68f), grade == GRADE_S ? UI_BACKDROP : color),
                box, letters[grade]);
}

void wave_describe(const WaveProgress *wave, Buffer *out) {
    buffer_append_text(out, readout_score(wave->score).text);
    if (wave->convoys > 0) {
        buffer_printf(out, "  ·  %d of %d waylaid", (int)wave->waylaid, (int)wave->convoys);
    }
    if (wave->escapes > 0) {
        buffer_printf(out, "  ·  %d escaped", (int)wave->escapes);
    }
    buffer_append_text(out, wave->damage_taken > 0 ? "  ·  hit" : "  ·  unhurt");
}

const WaveProgress *wave_of_split(const Session *session, size_t index) {
    const Sim *sim = session->run->sim;
    const Stage *stage = replay_last_stage(session->run->replay);
    const int32_t tick = stage->splits[index];
    const bool is_finish = stage->ends_on_finish && index + 1 == stage->split_count;
    if (index < session->cleared_count && session->cleared[index].over &&
        session->cleared[index].ended_tick == tick) {
        return &session->cleared[index];
    }
    for (int32_t wave = 0; wave < sim->level->wave_count; wave++) {
        if (sim->waves[wave].over && sim->waves[wave].ended_tick == tick && !is_finish &&
            level_wave_has_split(sim->level, &sim->level->waves[wave])) {
            return &sim->waves[wave];
        }
    }
    return NULL;
}

static void wave_row_draw(const Session *session, Canvas *canvas, const Palette *palette, Rect row,
                          size_t index, float age) {
    const WaveProgress *wave = wave_of_split(session, index);
    const Rect badge = rect_around(rect_center(cut_left(&row, 46, 8)), 36, 36);
    if (!wave) {
        split_row_draw(canvas, palette, rect_around(rect_center(row), row.w, 27), session, index);
        return;
    }
    grade_draw(canvas, badge, wave_grade(wave), age);
    split_row_draw(canvas, palette, cut_top(&row, 27, 0), session, index);
    Buffer note = {0};
    wave_describe(wave, &note);
    text_fitted(canvas, ui_plain(15, UI_MUTED), cut_top(&row, 14, 0), note.bytes);
    buffer_free(&note);
}

// A full run splits by level, so the grades of the level just played stand in a row of their own.
static void grade_strip_draw(const Sim *sim, Canvas *canvas, Rect row, float age) {
    const int32_t count = sim->level->wave_count;
    const float pitch = float_min(38, row.w / (float)int_max(count, 1));
    for (int32_t wave = 0; wave < count; wave++) {
        const Rect place =
            rect_around(rect_center(cut_left(&row, pitch, 0)), pitch * 0.85f, pitch * 0.85f);
        grade_draw(canvas, place, wave_grade(&sim->waves[wave]),
                   sim->waves[wave].over ? age - 0.08f * (float)wave : -1);
    }
}

// It shows the splits and, in a single level, each wave's grade.
static void splits_draw(Results *results, const Session *session, Ui *ui, const Palette *palette,
                        Rect area) {
    const Run *run = session->run;
    const bool by_level = run->replay->campaign != NULL;
    const float row_height = by_level ? 27 : 48, stamping = results->age - 0.3f;
    const size_t count = split_count(run->replay);
    const char *caption = by_level ? "LEVELS" : "WAVES";
    const int32_t sum = race_sum_of_best(&session->race, session->run->replay);
    const Vec corner = vec(area.x + area.w - 16, area.y + 24);
    area = list_begin(ui->canvas, area,
                      session->race.raced_splits.runs > 0 ? "AGAINST THE REPLAY" : caption);
    if (sum != NONE) {
        text_drawf(ui->canvas, ui_aligned(ui_plain(15, UI_MUTED), TEXT_RIGHT), corner,
                   "Sum of best %s", readout_time(sum).text);
    }
    if (by_level) {
        grade_strip_draw(run->sim, ui->canvas, cut_bottom(&area, 34, 8), stamping);
    }
    if (count == 0) {
        text_center(ui->canvas, ui_plain(17, UI_MUTED), area,
                    by_level ? "No level cleared" : "No wave cleared");
        return;
    }
    UiScroll *scroll = &results->splits;
    scroll->target += 3 * row_height * (float)(ui_take(ui, UI_DOWN) - ui_take(ui, UI_UP));
    Rect rows = ui_scroll_begin(ui, area, scroll, row_height * (float)count);
    for (size_t i = 0; i < count; i++) {
        const Rect row = cut_top(&rows, row_height, 0);
        if (row.y + row.h <= area.y || row.y >= area.y + area.h) {
            continue;
        }
        if (by_level) {
            split_row_draw(ui->canvas, palette, row, session, i);
        } else {
            wave_row_draw(session, ui->canvas, palette, row, i,
                          stamping - 0.1f * (row.y - area.y) / row_height);
        }
    }
    ui_scroll_end(ui);
}

static void build_draw(const Sim *sim, Canvas *canvas, Rect area) {
    area = list_begin(canvas, area, "YOUR BUILD");
    if (sim->world.perk_count == 0) {
        text_center(canvas, ui_plain(17, UI_MUTED), area, "No perk taken");
        return;
    }
    view_draw_perks(canvas, sim, area);
}

static void table_draw(const Session *session, const Library *library, Canvas *canvas, Rect area) {
    const Plan *plan = &session->plan;
    const char *file = path_basename(session->recording.text);
    const ReplayEntry *own = library_find(library, file);
    const HeistTable table =
        heist_table(library, heist_key(plan->type, plan->heist).text, own ? own->tuning : 0,
                    &session->run->replay->options, session->race.assists);
    const Path caption = plan->type == PLAN_DAILY
                             ? path_from("YOUR BEST THAT DAY")
                             : path_format("YOUR BEST AT HEAT %d", (int)plan->heist.heat);
    area = list_begin(canvas, area, caption.text);
    if (table.count == 0) {
        text_center(canvas, ui_plain(17, UI_MUTED), area, "No score yet");
        return;
    }
    heist_headings_draw(canvas, cut_top(&area, 14, 6));
    for (size_t i = 0; i < table.count; i++) {
        const Rect row = cut_top(&area, 32, 3);
        if (table.runs[i] == own) {
            canvas_rounded(canvas, rect_narrowed(row, -8), 5, color_fade(UI_ACCENT, 0.2f));
            canvas_frame(canvas, rect_narrowed(row, -8), 5, 1, UI_ACCENT);
        }
        heist_row_draw(&table, i, canvas, row);
    }
}

// The hull that the attempt has just opened takes the place of the two lists for a moment.
static bool unlock_draw(const Results *results, const App *app, Rect area) {
    const HullType hull = hull_next_to_open(results->awards.points_before);
    const float start = 1.6f, length = 4.5f, age = results->age - start;
    if (hull == hull_next_to_open(results->awards.points) || age < 0 || age > length) {
        return false;
    }
    if (age < app->ui.seconds) {
        audio_play(app->audio, "unlock");
    }
    hull_unlock_draw(app->canvas, settings_palette(&app->settings), area, hull, age);
    return true;
}

void results_lists_draw(Results *results, const Session *session, App *app, Rect area) {
    if (plan_is_heist(&session->plan) && !results->shows_waves) {
        table_draw(session, &app->library, app->canvas, cut_right(&area, 370, 14));
        build_draw(session->run->sim, app->canvas, area);
    } else if (!unlock_draw(results, app, area)) {
        splits_draw(results, session, &app->ui, settings_palette(&app->settings),
                    cut_right(&area, 400, 14));
        sources_draw(session->run->sim, app->canvas, area, results->age);
    }
}
