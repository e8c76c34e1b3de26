#include "app/play/results.h"

#include "app/menu/cards.h"
#include "app/play/overlays.h"

static const float tally_seconds = 0.6f;
static const char *const medal_names[MEDAL_COUNT] = {"Gold", "Silver", "Bronze"};

static bool moment_is_now(const Ui *ui, float age, float moment) {
    return age >= moment && age - ui->seconds < moment;
}

typedef struct {
    const char *caption;
    Readout figure;
    bool is_record;
    bool has_medals;
    Medal medal;
    ShortText note;
} ResultFigure;

static void figure_row_draw(const ResultFigure *figure, const Ui *ui, Audio *audio, Rect row,
                            float age, float moment) {
    static const char *const sounds[MEDAL_COUNT] = {"medal_gold", "medal_silver", "medal_bronze"};
    Canvas *canvas = ui->canvas;
    figure_draw(canvas, row, figure->caption, ui_bold(44, UI_TEXT), figure->figure.text);
    Vec at = vec(row.x, row.y + 76);
    if (figure->is_record && age >= moment) {
        at.x += tag_draw(canvas, at, UI_GOOD, "NEW BEST") + 10;
    }
    text_draw(canvas, ui_fitted(ui_plain(16, UI_MUTED), row.x + row.w - 80 - at.x), at,
              figure->note.text);
    if (!figure->has_medals) {
        return;
    }
    const Vec center = vec(row.x + row.w - 38, row.y + 40);
    medal_draw(canvas, center, 72, MEDAL_COUNT);
    if (figure->medal != MEDAL_COUNT && age >= moment) {
        if (moment_is_now(ui, age, moment)) {
            audio_play(audio, sounds[figure->medal]);
        }
        const float settled = ease_in_time(age - moment, 0.25f);
        canvas_glow(canvas, center, 80, color_fade(UI_WARNING, 0.7f - 0.55f * settled));
        medal_draw(canvas, center, roundf(float_lerp(15, 9, settled)) * 8, figure->medal);
    }
}

static bool shows_medals(const Results *results, const Session *session) {
    const Run *run = session->run;
    return results->awards.counted && run->sim->world.result == RESULT_WON &&
           !run->replay->campaign && session->plan.type != PLAN_REPLAY;
}

// It gives the figure its medal, and adds to its note what the next medal asks for.
static void medal_add(ResultFigure *figure, Medal medal, const int32_t pars[MEDAL_COUNT],
                      bool are_times) {
    figure->has_medals = pars[MEDAL_GOLD] > 0;
    figure->medal = medal;
    if (figure->has_medals && medal != MEDAL_GOLD) {
        const Medal next = pars[medal - 1] > 0 ? (Medal)(medal - 1) : MEDAL_GOLD;
        const Readout par = are_times ? readout_time(pars[next]) : readout_score(pars[next]);
        figure->note = short_text("%s%s at %s", figure->note.text, medal_names[next], par.text);
    }
}

static ResultFigure time_figure(const Results *results, const Session *session, float tally) {
    const Run *run = session->run;
    const int32_t ticks = run_ticks(run);
    const bool won = replay_outcome(run->replay).result == RESULT_WON;
    int32_t best = run->replay->campaign ? 0 : results->awards.before.ticks;
    if (best == 0 && session->race.records.runs > 0 &&
        session->race.records.best.result == RESULT_WON) {
        best = session->race.records.best.ticks;
    }
    ResultFigure figure = {.caption = "TIME",
                           .figure = readout_time((int32_t)lround((double)ticks * (double)tally)),
                           .is_record = won && !run->replay->assists && best > 0 && ticks < best};
    if (figure.is_record) {
        figure.note = short_text("%s    ", readout_difference(ticks - best).text);
    } else if (best > 0) {
        figure.note = short_text("Best %s    ", readout_time(best).text);
    }
    return figure;
}

static ResultFigure score_figure(const Results *results, const Session *session, float tally) {
    const Run *run = session->run;
    const int64_t score = replay_outcome(run->replay).score;
    const int64_t best = run->replay->campaign ? 0 : results->awards.before.score;
    const bool counts = shows_medals(results, session) ||
                        (results->awards.counted && plan_is_heist(&session->plan));
    ResultFigure figure = {.caption = "SCORE",
                           .figure = readout_score(llround((double)score * (double)tally)),
                           .is_record = counts && best > 0 && score > best};
    if (best > 0 && !figure.is_record) {
        figure.note = short_text("Best %s    ", readout_score(best).text);
    }
    return figure;
}

ResultCounts results_counts(const Run *run) {
    const Replay *replay = run->replay;
    if (replay->campaign) {
        const size_t last = replay->stage_count - 1;
        const int64_t retries = (int64_t)(last - stage_place(replay, last));
        return (ResultCounts){{"LEVELS", "RETRIES", "PAUSES", "THIS LEVEL"},
                              {readout_score(replay_outcome(replay).levels_won),
                               readout_score(retries), readout_score(replay_pause_count(replay)),
                               readout_time(replay_last_stage(replay)->ticks)}};
    }
    const World *world = &run->sim->world;
    int32_t damage = 0, deaths = 0;
    for (int32_t seat = 0; seat < run->sim->options.players; seat++) {
        damage += world->players[seat].damage_taken;
        deaths += world->players[seat].deaths;
    }
    return (ResultCounts){{"KILLS", "ESCAPED", "DAMAGE", "DEATHS"},
                          {readout_score(world->kills), readout_score(world->escapes),
                           readout_score(damage), readout_score(deaths)}};
}

static void counts_draw(const Run *run, Canvas *canvas, Rect row) {
    const ResultCounts counts = results_counts(run);
    for (int i = 0; i < RESULT_COUNTS; i++) {
        figure_draw(canvas, rect_column(row, i, RESULT_COUNTS, 0), counts.captions[i],
                    ui_bold(24, UI_TEXT), counts.figures[i].text);
    }
}

static void placing_describe(const Session *session, Buffer *out) {
    static const char *const places[MAX_GHOSTS + 1] = {"First", "Second", "Third",  "Fourth",
                                                       "Fifth", "Sixth",  "Seventh"};
    Standing standings[MAX_GHOSTS + 1];
    const size_t count = race_standings(&session->race, session->run->replay, standings);
    for (size_t i = 0; i < count; i++) {
        const Standing *other = &standings[i > 0 ? 0 : 1];
        if (standings[i].name) {
            continue;
        }
        buffer_printf(out, "%s of %zu", places[i], count);
        if (other->tick != NONE) {
            buffer_printf(out, ": %s to %s",
                          readout_difference(standings[i].tick - other->tick).text, other->name);
        }
    }
}

static void remark_draw(const Results *results, const Session *session, Canvas *canvas, Rect row) {
    const Run *run = session->run;
    Buffer remark = {0};
    if (session->start) {
        buffer_printf(&remark, "Practice from wave %d", (int)session->plan.practice_wave + 1);
    } else if (run->replay->assists) {
        buffer_append_text(&remark, "Assisted (");
        assists_list(run->replay->assists, &remark);
        buffer_append_text(&remark, "): it earns no medal");
    } else if (run->replay->options.first_wave > 0) {
        buffer_printf(&remark, "Practice from wave %d", (int)run->replay->options.first_wave + 1);
    } else if (session->plan.type == PLAN_REPLAY) {
        buffer_append_text(&remark, "The replay's own version: it earns no medal");
    } else if (!results->awards.counted) {
        buffer_append_text(&remark, "Another seed than the menu's: it earns no medal");
    }
    const Color color = remark.size > 0 ? UI_WARNING : UI_GOOD;
    if (results->awards.unlocked && plan_is_heist(&session->plan)) {
        buffer_printf(&remark, "%sHeat %d is open", remark.size > 0 ? ". " : "",
                      (int)session->plan.heist.heat + 1);
    }
    if (remark.size == 0 && replay_outcome(run->replay).result == RESULT_WON) {
        placing_describe(session, &remark);
    }
    if (remark.size == 0 && results->awards.unlocked) {
        buffer_append_text(&remark, "The next level is open");
    } else if (remark.size == 0 && results->defeats >= 3 && session->plan.type == PLAN_FILE) {
        buffer_append_text(&remark, "Stuck? Levels has Easy, and Options has assists.");
    }
    text_draw_wrapped(canvas, ui_plain(17, color), row, buffer_text(&remark));
    buffer_free(&remark);
}

void results_figures_draw(const Results *results, const Session *session, App *app, Rect area) {
    const float age = results->age, tally = ease_in_time(age, tally_seconds);
    const Run *run = session->run;
    ResultFigure time = time_figure(results, session, tally),
                 score = score_figure(results, session, tally);
    if (shows_medals(results, session)) {
        const Pars pars = level_pars(run->level, run->sim->options.players);
        medal_add(&time, medal_for_time(pars.times, run_ticks(run)), pars.times, true);
        medal_add(&score, medal_for_score(pars.scores, replay_outcome(run->replay).score),
                  pars.scores, false);
    }
    if (tally < 1 && moment_is_now(&app->ui, age, floorf(age * 16) / 16)) {
        audio_play(app->audio, "tally");
    }
    if (moment_is_now(&app->ui, age, tally_seconds + 0.8f)) {
        if (time.is_record || score.is_record) {
            audio_play(app->audio, "record");
        } else if (results->awards.unlocked) {
            audio_play(app->audio, "unlock");
        }
    }
    figure_row_draw(&time, &app->ui, app->audio, cut_top(&area, 92, 16), age, tally_seconds);
    figure_row_draw(&score, &app->ui, app->audio, cut_top(&area, 92, 16), age,
                    tally_seconds + 0.35f);
    counts_draw(session->run, app->canvas, cut_top(&area, 50, 14));
    remark_draw(results, session, app->canvas, area);
    if (results->awards.points > results->awards.points_before) {
        const float points = float_lerp((float)results->awards.points_before,
                                        (float)results->awards.points, ease_in_time(age - 1, 0.5f));
        next_hull_draw(app->canvas, settings_palette(&app->settings), cut_bottom(&area, 34, 0),
                       points);
    }
}
