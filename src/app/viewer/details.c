// A tool-assisted runner needs to see hitboxes, exact figures, timers and the script's lines.
#include "app/viewer/viewer.h"

#include "app/menu/draw.h"
#include "app/play/overlays.h"

#include <string.h>

enum {
    MOST_OUTLINED = 1500,
    MOST_CONVOYS = 2,
    LINES_BEFORE = 3,
    LINES_SHOWN = 8,
};

static const float WIDTH = 268, SCRIPT_WIDTH = 340, PADDING = 12, ROW = 17, TEXT_SIZE = 14;

typedef struct {
    Canvas *canvas;
    Camera camera;
    int32_t left; // So many more circles may be drawn.
} Outliner;

static void outline(Outliner *outliner, Vec at, float radius, Color color) {
    const Vec center = camera_to_canvas(&outliner->camera, at);
    const float size = radius * outliner->camera.zoom;
    if (outliner->left > 0 && rect_contains(rect_inset(outliner->camera.viewport, -size), center)) {
        canvas_ring(outliner->canvas, center, size, 3.5f, color_fade(UI_BACKDROP, 0.7f));
        canvas_ring(outliner->canvas, center, size, 1.5f, color);
        outliner->left--;
    }
}

// The bright circle is what shots hit, and the faint one the body.
static void hitboxes_draw(const Sim *sim, Outliner outliner, float fraction) {
    for (const Actor *actor = sim->actors; actor < sim->actors + sim->world.actor_count; actor++) {
        const Kind *kind = sim_kind(sim, actor);
        const Vec at = vec_lerp(actor->previous, actor->position, fraction);
        const Color color = actor->team == TEAM_PLAYER ? UI_GOOD : UI_TEXT;
        if (actor_alive(actor)) {
            outline(&outliner, at, kind_hitbox(kind), color);
        }
        if (!actor_alive(actor) || kind_hitbox(kind) != kind->radius) {
            outline(&outliner, at, kind->radius, color_fade(color, 0.5f));
        }
    }
    for (const Shot *shot = sim->shots; shot < sim->shots + sim->world.shot_count; shot++) {
        const Weapon *weapon = sim_weapon(sim, shot->weapon);
        if (weapon) {
            outline(&outliner, vec_lerp(shot->previous, shot->position, fraction), weapon->radius,
                    shot->team == TEAM_PLAYER ? UI_GOOD : UI_TEXT);
        }
    }
}

typedef struct {
    const char *label;
    char value[64];
} DetailRow;

typedef struct {
    DetailRow items[16];
    int count;
} DetailRows;

PRINTF_LIKE(3, 4)
static void figures_add(DetailRows *figures, const char *label, const char *format, ...) {
    DetailRow *figure = &figures->items[figures->count++];
    figure->label = label;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(figure->value, sizeof figure->value, format, arguments);
    va_end(arguments);
}

static Readout wait_text(Ticks left) {
    Readout readout = {"ready"};
    if (left > 0) {
        snprintf(readout.text, sizeof readout.text, "in %d", (int)left);
    }
    return readout;
}

static void hull_figures(DetailRows *figures, const Sim *sim, const Actor *self) {
    const Hull *hull = &self->hull;
    const Kind *kind = sim_kind(sim, self);
    const Vec velocity = vec_scale(actor_motion(self), TICKS_PER_SECOND);
    figures_add(figures, "Position", "%.3f, %.3f", (double)self->position.x,
                (double)self->position.y);
    figures_add(figures, "Speed", "%.1f (%.1f, %.1f)", (double)vec_length(velocity),
                (double)velocity.x, (double)velocity.y);
    figures_add(figures, "Aim", "%.2f°", (double)(self->aim < 0 ? self->aim + 360 : self->aim));
    figures_add(figures, "Health", self->safe_until > sim->world.tick ? "%d, safe for %d" : "%d",
                (int)self->health, (int)(self->safe_until - sim->world.tick));
    figures_add(figures, "Gun", "%s", wait_text(self->trigger.wait).text);
    figures_add(figures, "Missile", hull->restocking > 0 ? "%s, has %d, +1 in %d" : "%s, has %d",
                wait_text(hull->launcher.wait).text, (int)hull->missiles,
                (int)(kind->restock - hull->restocking));
    figures_add(figures, "Dash", hull->dashing > 0 ? "%s, lasts %d" : "%s",
                wait_text(hull->dash_wait).text, (int)hull->dashing);
}

static void wave_figures(DetailRows *figures, const Sim *sim) {
    const World *world = &sim->world;
    if (world->latest_wave != NONE && sim_wave_runs(sim, world->latest_wave)) {
        const Ticks elapsed = sim_wave_elapsed(sim, world->latest_wave);
        figures_add(figures, "Wave", elapsed < 0 ? "%d, enters in %d" : "%d, running for %d",
                    (int)sim_wave_index(sim, world->latest_wave) + 1,
                    (int)(elapsed < 0 ? -elapsed : elapsed));
    }
    for (int32_t i = 0, shown = 0; i < sim->level->spawn_count && shown < MOST_CONVOYS; i++) {
        const int32_t left = sim_left_to_waylay(sim, i);
        if (left > 0) {
            figures_add(figures, "Waylay", "%d left, within %d", (int)left,
                        (int)(sim->spawns[i].deadline - world->tick));
            shown++;
        }
    }
}

static DetailRows figures_of(const Playback *playback) {
    const Sim *sim = playback_sim(playback);
    const Actor *self = sim_player(sim, 0);
    DetailRows figures = {0};
    figures_add(&figures, "Tick", playback_stage(playback) > 0 ? "%d (%d in level)" : "%d",
                (int)playback_tick(playback), (int)sim->world.tick);
    if (self) {
        hull_figures(&figures, sim, self);
    } else if (sim->world.players[0].lives > 0) {
        figures_add(&figures, "Respawn", "%s",
                    wait_text(sim->world.players[0].respawn_tick - sim->world.tick).text);
    }
    wave_figures(&figures, sim);
    return figures;
}

static Rect plate_draw(Canvas *canvas, Rect plate) {
    canvas_rounded(canvas, plate, 6, color_fade(UI_BACKDROP, 0.82f));
    return rect_inset(plate, PADDING);
}

static void figures_draw(const DetailRows *figures, Canvas *canvas, Vec corner) {
    Rect inside = plate_draw(
        canvas, (Rect){corner.x, corner.y, WIDTH, ROW * (float)figures->count + 2 * PADDING});
    for (const DetailRow *figure = figures->items; figure < figures->items + figures->count;
         figure++) {
        const Rect row = cut_top(&inside, ROW, 0);
        text_left(canvas, ui_plain(TEXT_SIZE, UI_MUTED), row, figure->label);
        text_right(canvas, ui_plain(TEXT_SIZE, UI_TEXT), row, figure->value);
    }
}

static const char *line_start(const char *text, const char *within) {
    while (within > text && within[-1] != '\n') {
        within--;
    }
    return within;
}

static void line_draw(Canvas *canvas, Rect row, int32_t number, Span line, Color color) {
    char text[96];
    span_copy(span_trim(line), text, sizeof text);
    for (char *tab = text; (tab = strchr(tab, '\t'));) {
        *tab = ' ';
    }
    text_drawf(canvas, ui_aligned(ui_plain(TEXT_SIZE - 2, UI_MUTED), TEXT_RIGHT),
               rect_right(cut_left(&row, 40, 8)), "%d", (int)number);
    text_fitted(canvas, ui_plain(TEXT_SIZE, text[0] == '#' ? UI_MUTED : color), row, text);
}

// The line that is lit holds the next step.
static void script_draw(const Viewer *viewer, Canvas *canvas, Rect plate) {
    const LiveScript *live = viewer->live;
    const ScriptPlace place = live_script_place_shown(live);
    const ScriptLine *current = live_script_line_at(live, place);
    Rect inside = plate_draw(canvas, plate);
    const Rect heading = cut_top(&inside, ROW, 4);
    text_left(canvas, ui_fitted(ui_bold(TEXT_SIZE, UI_ACCENT), heading.w * 0.6f), heading,
              path_basename(viewer->script.text));
    if (!current) {
        return;
    }
    // The ticks of a line that hands over until the level's end would mean nothing.
    const int32_t done = place.tick - current->place.tick;
    text_drawf(canvas, ui_aligned(ui_plain(TEXT_SIZE, UI_TEXT), TEXT_RIGHT), rect_right(heading),
               current->ticks == SCRIPT_HAND_OVER_TICKS ? "%d" : "%d of %d", (int)done,
               (int)current->ticks);
    const char *at = line_start(live->text, current->start);
    int32_t number = current->number;
    for (; at > live->text && number > current->number - LINES_BEFORE; number--) {
        at = line_start(live->text, at - 1);
    }
    for (int i = 0; i < LINES_SHOWN && *at; i++, number++) {
        const Span line = {at, strcspn(at, "\n")};
        const Rect row = cut_top(&inside, ROW, 0);
        if (number == current->number) {
            canvas_rounded(canvas, rect_narrowed(row, -6), 3, UI_EDGE);
        }
        line_draw(canvas, row, number, line, number == current->number ? UI_ACCENT : UI_TEXT);
        at += line.length + (at[line.length] == '\n');
    }
}

bool viewer_details_on_left(const Viewer *viewer, Rect screen, float fraction) {
    const Camera camera = view_camera(viewer->presenter.view, screen, fraction);
    const Vec player = playback_sim(viewer->playback)->world.players[0].position;
    return viewer->shows_details &&
           camera_to_canvas(&camera, player).x > screen.w - SCRIPT_WIDTH - 40;
}

void viewer_details_draw(const Viewer *viewer, Canvas *canvas, const ViewFrame *frame,
                         float bottom) {
    const View *view = viewer->presenter.view;
    const Sim *sim = playback_sim(viewer->playback);
    const Rect screen = canvas_bounds(canvas);
    const Camera camera = view_camera(view, screen, frame->fraction);
    canvas_push_clip(canvas, camera.viewport);
    hitboxes_draw(sim, (Outliner){canvas, camera, MOST_OUTLINED}, frame->fraction);
    canvas_pop_clip(canvas);

    const bool on_left = viewer_details_on_left(viewer, screen, frame->fraction);
    const float x = on_left ? 12 : screen.w - WIDTH - 12;
    const DetailRows figures = figures_of(viewer->playback);
    figures_draw(&figures, canvas,
                 vec(x, view_hud_height(view) + float_max(62, frame->corner_inset)));
    if (viewer->live) {
        const float height = ROW * (LINES_SHOWN + 1) + 4 + 2 * PADDING;
        script_draw(viewer, canvas,
                    (Rect){on_left ? x : x + WIDTH - SCRIPT_WIDTH,
                           bottom - INPUT_DISPLAY_HEIGHT - height, SCRIPT_WIDTH, height});
    }
}
