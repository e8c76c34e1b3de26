#include "editor/window/window.h"

#include "core/number.h"
#include "editor/field/field.h"
#include "ui/readout.h"

enum {
    RULER_HEIGHT = 16,
    AFTER_STEP = TICKS_PER_SECOND / 10,
};

typedef struct {
    Rect area;
    int32_t length;
} TimeAxis;

static float x_of(TimeAxis axis, float tick) {
    return axis.area.x + axis.area.w * color_fraction(tick / (float)axis.length);
}

static int32_t tick_under_mouse(const Input *input, TimeAxis axis) {
    const float along = (input->mouse.x - axis.area.x) / axis.area.w;
    return (int32_t)roundf(color_fraction(along) * (float)axis.length);
}

static bool run_button(Ui *ui, Rect rect, bool playing) {
    const Vec middle = rect_center(rect);
    const UiItem item = ui_item(ui, rect, "run");
    ui_plate(ui, rect, item, playing);
    if (playing) {
        canvas_rect(ui->canvas, rect_around(vec(middle.x - 3, middle.y), 3, 12), UI_TEXT);
        canvas_rect(ui->canvas, rect_around(vec(middle.x + 3, middle.y), 3, 12), UI_TEXT);
    } else {
        ui_arrow(ui->canvas, middle, vec(1, 0), 12, UI_TEXT);
    }
    ui_help(ui, rect, "Run or stop the timeline (Space)");
    return item.activated;
}

static void wave_buttons(Editor *editor, Rect area) {
    const float pitch = 31;
    const Model *model = editor->model;
    text_left(editor->ui->canvas, ui_plain(14, UI_MUTED), cut_left(&area, 42, 0), "Wave");
    const int32_t room = int_max((int32_t)(area.w / pitch) - 1, 1),
                  count = model->level->wave_count;
    const int32_t first = int_clamp(model->wave - room / 2, 0, int_max(count - room, 0));
    for (int32_t wave = first; wave < int_min(first + room, count); wave++) {
        const Rect rect = cut_left(&area, pitch - 3, 3);
        ui_help(editor->ui, rect, "Edit wave %d (Page Up, Page Down)", wave + 1);
        if (!wave_is_queued(&model->level->waves[wave])) {
            canvas_rect(editor->ui->canvas, (Rect){rect.x + 3, rect.y - 3, rect.w - 6, 2},
                        LINK_COLOR);
        }
        if (ui_option(editor->ui, rect, "wave", short_text("%d", wave + 1).text,
                      wave == model->wave)) {
            editor_set_wave(editor, wave);
            editor->panel.tab = editor->tools.held == TOOL_SELECT ? TAB_WAVE : editor->panel.tab;
        }
    }
    action_button(editor, cut_left(&area, pitch - 3, 0), "+", DO_ADD_WAVE, false);
}

static void phase_buttons(Ui *ui, Rect *area, Timeline *timeline) {
    const int32_t count = int_min(timeline_phase_count(timeline), 8);
    for (int32_t phase = count - 1; count > 1 && phase >= 0; phase--) {
        const ShortText label = short_text(phase ? "%d" : "Phase %d", phase + 1);
        cut_right(area, phase == count - 1 ? 10 : 0, 0);
        const Rect rect = cut_right(area, phase ? 28 : 68, 3);
        ui_help(ui, rect, "Show and play the boss from phase %d", phase + 1);
        if (ui_option(ui, rect, "phase", label.text, phase == timeline->phase)) {
            timeline->phase = phase;
        }
    }
}

static void header_frame(Editor *editor, Rect area) {
    static const char *const modes[] = {"This wave", "Autopilot"};
    static const char *const helps[] = {"One wave, against a player who stands still (Tab)",
                                        "The whole level, as the autopilot plays it (Tab)"};
    Timeline *timeline = &editor->timeline;
    if (run_button(editor->ui, cut_left(&area, 36, 10), timeline->playing)) {
        action_do(editor, DO_PREVIEW);
    }
    text_left(editor->ui->canvas, ui_bold(17, UI_TEXT), cut_left(&area, 78, 0),
              readout_time(int_min(timeline->tick, timeline->length)).text);
    for (int mode = TIMELINE_LEVEL; !editor->preview.level && mode >= TIMELINE_WAVE; mode--) {
        const Rect rect = cut_right(&area, 88, 3);
        ui_help(editor->ui, rect, "%s", helps[mode]);
        if (ui_option(editor->ui, rect, "mode", modes[mode], (int)timeline->mode == mode)) {
            timeline->mode = (TimelineMode)mode;
        }
    }
    phase_buttons(editor->ui, &area, timeline);
    if (!editor->preview.level) {
        wave_buttons(editor, area);
    }
}

static void ruler_draw(Canvas *canvas, TimeAxis axis) {
    static const int steps[] = {1, 2, 5, 10, 30, 60, 120, 300};
    size_t choice = 0;
    while (choice + 1 < COUNT_OF(steps) &&
           x_of(axis, (float)steps[choice] * TICKS_PER_SECOND) - axis.area.x < 48) {
        choice++;
    }
    for (int second = 0; second * TICKS_PER_SECOND < axis.length; second += steps[choice]) {
        const float x = x_of(axis, (float)second * TICKS_PER_SECOND);
        canvas_rect(canvas, (Rect){x, axis.area.y + 2, 1, axis.area.h - 4},
                    color_fade(UI_EDGE, 0.6f));
        text_drawf(canvas, ui_plain(11, UI_MUTED), vec(x + 4, axis.area.y + 8), "%d:%02d",
                   second / 60, second % 60);
    }
}

// The picture stands at the time that is written, and the rest shows what really happens.
static void lane_draw(const Overlay *overlay, const SpawnLane *seen, TimeAxis axis, Rect lane,
                      const Spawn *spawn, Color color) {
    const Wave *wave = &overlay->level->waves[spawn->wave];
    Canvas *canvas = overlay->canvas;
    const float written = x_of(axis, (float)(wave->delay + spawn->after)), y = rect_center(lane).y;
    const float left = seen->count ? x_of(axis, (float)seen->entered[0]) : written;
    const float right = x_of(axis, (float)(seen->gone ? seen->gone : axis.length));
    canvas_rounded(canvas, (Rect){left, lane.y + 2, right - left, lane.h - 4}, 3,
                   color_fade(color, 0.2f));
    canvas_line(canvas, vec(left, y), vec(written, y), 1, color_fade(color, 0.6f));
    for (int32_t i = 0; i < seen->count; i++) {
        canvas_disc(canvas, vec(x_of(axis, (float)seen->entered[i]), y), 2.5f, color);
    }
    if (seen->escaped) {
        canvas_rect(canvas, (Rect){x_of(axis, (float)seen->escaped), lane.y + 2, 2, lane.h - 4},
                    UI_BAD);
    }
    draw_kind(canvas, overlay->art, overlay->level, spawn->entrance.kind, vec(written, y),
              float_min(lane.h * 1.7f, 30), 0);
}

// A spawn's picture is a handle that sets its `after`. It returns whether it is being dragged.
static bool lane_frame(Editor *editor, const SpawnLane *seen, TimeAxis axis, Rect lane,
                       const Spawn *spawn) {
    Model *model = editor->model;
    const int32_t line = spawn->entrance.line, delay = model->level->waves[spawn->wave].delay;
    const Vec head = vec(x_of(axis, (float)(delay + spawn->after)), rect_center(lane).y);
    const Rect handle = rect_around(head, 22, lane.h);
    const Overlay overlay = field_overlay(editor);
    if (line == 0) {
        lane_draw(&overlay, seen, axis, lane, spawn, UI_MUTED);
        return false;
    }
    ui_scope(editor->ui, model_line_id(model, line));
    const UiItem item = ui_item(editor->ui, handle, "spawn_time");
    ui_scope(editor->ui, 0);
    const Thing *selected = things_first_selected(&model->things);
    const bool lit = item.hovered || item.dragged || (selected && selected->line == line);
    lane_draw(&overlay, seen, axis, lane, spawn, lit ? UI_ACCENT : UI_WARNING);
    ui_help(editor->ui, handle, "Drag to start this spawn earlier or later");
    if (item.dragged && input_pressed(editor->ui->input, KEY_MOUSE_LEFT)) {
        editor_reveal_line(editor, line);
    } else if (item.dragged && editor->ui->input->mouse_moved) {
        const int32_t ticks = int_max(tick_under_mouse(editor->ui->input, axis) - delay, 0);
        const int32_t after = (ticks + AFTER_STEP / 2) / AFTER_STEP * AFTER_STEP;
        model_set_key(model, "Time a spawn", line, "after",
                      after ? number_text_seconds(after).text : NULL);
    }
    return item.dragged;
}

static void cues_draw(Canvas *canvas, const Model *model, TimeAxis axis, Rect area,
                      const Wave *wave) {
    for (int32_t i = wave->first_cue; i < wave->first_cue + wave->cue_count; i++) {
        const WaveCue *cue = &model->level->cues[i];
        const Span keyword = statement_word(model_line(model, cue->line), 0);
        const Vec at = vec(x_of(axis, (float)cue->after),
                           area.y + area.h - 6 - 11.0f * (float)((i - wave->first_cue) % 2));
        canvas_rect(canvas, (Rect){at.x - 1, area.y, 2, area.h}, color_fade(LINK_COLOR, 0.7f));
        text_drawf(canvas, ui_bold(11, LINK_COLOR), vec(at.x + 5, at.y), "%.*s",
                   SPAN_ARGS(keyword));
    }
}

static bool lanes_frame(Editor *editor, TimeAxis axis, Rect area) {
    const Level *level = editor->model->level;
    const Wave *wave =
        editor->model->wave == NONE ? &(Wave){0} : &level->waves[editor->model->wave];
    const int32_t count = int_min(wave->spawn_count, TIMELINE_LANES);
    const float height = float_min(area.h / (float)int_max(count, 1), 20);
    bool dragged = false;
    cues_draw(editor->ui->canvas, editor->model, axis, area, wave);
    if (count == 0 && wave->cue_count == 0) {
        text_center(editor->ui->canvas, ui_plain(15, UI_MUTED), area,
                    wave->within > 0
                        ? "This wave only waits for the player to reach its ring."
                        : "Nothing comes in this wave yet. Press C and click out a route.");
    }
    for (int32_t i = 0; i < count; i++) {
        dragged |= lane_frame(editor, &editor->timeline.lanes[i], axis, cut_top(&area, height, 0),
                              &level->spawns[wave->first_spawn + i]);
    }
    return dragged;
}

static void verdict_draw(Canvas *canvas, const Timeline *timeline, Rect area) {
    const World *world = timeline->ahead ? &timeline->ahead->world : &timeline->sim->world;
    const char *const verdicts[] = {
        timeline_complete(timeline) ? "Not finished in" : "Playing:", "Won in", "Lost after"};
    const Color colors[] = {UI_MUTED, UI_GOOD, UI_BAD};
    const TextStyle style =
        ui_shadowed(ui_aligned(ui_plain(13, colors[world->result]), TEXT_RIGHT));
    text_drawf(canvas, style, rect_right(area), "%s %s  ·  %d damage  ·  %d escaped  ·  score %s",
               verdicts[world->result], readout_time(timeline->length).text,
               world->players[0].damage_taken, world->escapes, readout_score(world->score).text);
}

static void marks_draw(Canvas *canvas, const Timeline *timeline, int32_t edited_wave, TimeAxis axis,
                       Rect area) {
    const Rect waves = cut_top(&area, 20, 2), events = cut_top(&area, 12, 0);
    float end = x_of(axis, (float)timeline->length), last_x = -1;
    for (size_t i = timeline->mark_count; i-- > 0;) {
        const TimelineMark *mark = &timeline->marks[i];
        const float x = x_of(axis, (float)mark->tick);
        if (mark->aside) {
            canvas_rect(canvas, (Rect){x, events.y, 2, events.h}, LINK_COLOR);
            text_drawf(canvas, ui_bold(11, LINK_COLOR), vec(x + 5, rect_center(events).y), "%d",
                       mark->wave + 1);
        } else if (mark->type == EVENT_WAVE && end - x >= 1) {
            const Color color = mark->wave == edited_wave ? UI_ACCENT : UI_MUTED;
            canvas_rounded(canvas, (Rect){x, waves.y, float_max(end - x - 2, 1), waves.h}, 3,
                           color_fade(color, 0.25f));
            text_drawf(canvas, ui_fitted(ui_bold(13, color), float_max(end - x - 6, 1)),
                       vec(x + 5, rect_center(waves).y), "%d", mark->wave + 1);
            end = x;
        } else if (mark->type != EVENT_WAVE && (roundf(x) != last_x || mark->type == EVENT_DEATH)) {
            canvas_rect(canvas, (Rect){x, events.y, mark->type == EVENT_DEATH ? 5 : 2, events.h},
                        mark->type == EVENT_ESCAPE ? UI_WARNING : UI_BAD);
            last_x = roundf(x);
        }
    }
    verdict_draw(canvas, timeline, area);
}

static void scrub(Editor *editor, TimeAxis axis, Rect area) {
    Timeline *timeline = &editor->timeline;
    if (ui_item(editor->ui, area, "timeline").dragged) {
        timeline->playing = false;
        timeline_seek(timeline, tick_under_mouse(editor->ui->input, axis));
    }
    const int32_t wave = timeline_wave_at_playhead(timeline);
    if (wave != NONE && timeline->tick != editor->followed_tick) {
        editor->model->wave = wave;
    }
    editor->followed_tick = timeline->tick;
    const float x = x_of(axis, (float)timeline->tick);
    canvas_rect(editor->ui->canvas, (Rect){x - 1, area.y, 2, area.h}, UI_TEXT);
    ui_arrow(editor->ui->canvas, vec(x, area.y + 3), vec(0, 1), 10, UI_TEXT);
}

void timeline_bar_frame(Editor *editor, Rect area) {
    Timeline *timeline = &editor->timeline;
    Canvas *canvas = editor->ui->canvas;
    canvas_rect(canvas, area, UI_PANEL);
    canvas_rect(canvas, (Rect){area.x, area.y, area.w, 1}, UI_EDGE);
    if (!editor->model->level) {
        editor->frozen_length = 0;
        return;
    }
    area = (Rect){area.x + 10, area.y + 7, area.w - 20, area.h - 13};
    header_frame(editor, cut_top(&area, 26, 5));
    editor_commit(editor);
    const int32_t least = timeline_complete(timeline) ? 1 : 30 * TICKS_PER_SECOND;
    const TimeAxis axis = {{area.x + 14, area.y, area.w - 28, area.h},
                           editor->frozen_length ? editor->frozen_length
                                                 : int_max(timeline->length, least)};
    const Rect lanes = {axis.area.x, area.y + RULER_HEIGHT + 1, axis.area.w,
                        area.h - RULER_HEIGHT - 2};
    canvas_rounded(canvas, area, 4, UI_BACKDROP);
    canvas_push_clip(canvas, area);
    ruler_draw(canvas, axis);
    ui_help(editor->ui, area, "%s",
            timeline->mode == TIMELINE_WAVE
                ? "Drag to see any moment. Dots are spawns, and pink is the first escape"
                : "Drag to see any moment. Pink is damage taken, and amber an escape");
    const bool timing = timeline->mode == TIMELINE_WAVE && !editor->preview.level &&
                        lanes_frame(editor, axis, lanes);
    editor->frozen_length = timing ? axis.length : 0;
    if (timeline->mode == TIMELINE_LEVEL) {
        marks_draw(canvas, timeline, editor->model->wave, axis, lanes);
    }
    scrub(editor, axis, area);
    canvas_pop_clip(canvas);
}
