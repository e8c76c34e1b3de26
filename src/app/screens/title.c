#include "app/heist/heist.h"
#include "app/menu/menu.h"
#include "core/memory.h"
#include "core/version.h"
#include "io/level_file.h"
#include "platform/os/host.h"

typedef struct {
    Path next_path; // This is the campaign's next level, and is empty once all are won.
    char next_name[96];
    bool begun;
} Title;

static void title_resume(App *app, void *state) {
    Title *title = state;
    const Listing next = catalog_next_to_win(&app->catalog, &app->progress);
    Problems problems = {0};
    Level *level = next.group ? level_load(listing_path(next), &problems) : NULL;
    *title = (Title){.begun = next.index > 0};
    if (level) {
        title->next_path = path_from(listing_path(next));
        span_copy(span_of(level_text(level, level->name)), title->next_name,
                  sizeof title->next_name);
    }
    level_destroy(level);
    problems_free(&problems);
}

// A slanted shade lies over the left of the field.
static void shade_draw(Canvas *canvas, float width) {
    const float height = canvas_bounds(canvas).h, lean = height * 0.09f;
    const Vec top = vec(width + lean, 0), bottom = vec(width - lean, height);
    const Vec corners[] = {{0, 0}, top, bottom, {0, height}};
    canvas_polygon(canvas, corners, 4, color_fade(UI_BACKDROP, 0.88f));
    canvas_line(canvas, top, bottom, 2, color_fade(UI_ACCENT, 0.75f));
    canvas_line(canvas, vec_add(top, vec(12, 0)), vec_add(bottom, vec(12, 0)), 5,
                color_fade(UI_ACCENT, 0.16f));
}

static bool entry_frame(Ui *ui, Rect *column, const char *id, const char *label, const char *note) {
    const Rect rect = cut_top(column, 50, 2);
    const UiItem item = ui_labelled_item(ui, rect, id, label);
    const float lit = item.focused ? ease_in_time((float)(ui->time - ui->focus_time), 0.14f) : 0;
    if (item.focused) {
        const Rect bar = {rect.x, rect.y + 3, rect.w * (0.7f + 0.3f * lit), rect.h - 6};
        slant_draw(ui->canvas, bar, 9, color_fade(UI_ACCENT, 0.18f));
        slant_draw(ui->canvas, (Rect){bar.x, bar.y, 7, bar.h}, 9, UI_ACCENT);
    }
    const Vec at = vec(rect.x + 24 + 10 * lit, rect_center(rect).y);
    const Color color = item.focused ? UI_TEXT : color_mix(UI_MUTED, UI_TEXT, 0.3f);
    const float width = text_draw(ui->canvas, ui_bold(27, color), at, label);
    text_draw(ui->canvas,
              ui_fitted(ui_plain(18, item.focused ? UI_ACCENT : UI_MUTED), rect.w - width - 60),
              vec(at.x + width + 16, at.y + 3), note);
    return item.activated;
}

static Transition entries_frame(App *app, const Title *title, Rect column) {
    static const struct {
        const char *id, *label;
        Destination to;
    } entries[] = {{"levels", "Levels", TO_LEVELS},    {"heist", "Heist", TO_HEIST},
                   {"replays", "Replays", TO_REPLAYS}, {"editor", "Editor", TO_EDITOR},
                   {"options", "Options", TO_OPTIONS}, {"quit", "Quit", TO_QUIT}};
    const bool play = title->next_path.text[0] &&
                      entry_frame(&app->ui, &column, "play", title->begun ? "Continue" : "Start",
                                  title->next_name);
    Destination to = TO_SAME;
    // A page cannot quit.
    for (size_t i = 0; i < COUNT_OF(entries) - host_is_browser(); i++) {
        if (entries[i].to == TO_QUIT && ui_take(&app->ui, UI_BACK)) {
            ui_focus_next(&app->ui);
        }
        const bool waits = entries[i].to == TO_HEIST && heist_unfinished(&app->library);
        const char *note = waits ? "A run is waiting" : "";
        if (entry_frame(&app->ui, &column, entries[i].id, entries[i].label, note)) {
            to = entries[i].to;
        }
    }
    if (play && !app->settings.opening_seen && story_scene_path("opening", 0).text[0]) {
        return (Transition){.to = TO_OPENING,
                            .path = title->next_path,
                            .options = settings_run_options(&app->settings, &app->progress)};
    }
    return play ? transition_to_level(title->next_path.text,
                                      settings_run_options(&app->settings, &app->progress))
                : transition_to(to);
}

static Transition title_frame(App *app, void *state) {
    Canvas *canvas = app->canvas;
    menu_backdrop(app, 0);
    ui_zoom(&app->ui, UI_NARROW_PAGE);
    const Rect screen = canvas_bounds(canvas);
    // On a phone the logo stands beside the entries.
    const bool low = screen.h < CANVAS_HEIGHT - 100;
    const float arrival = ease_in_time(app->screen_age, 0.3f);
    const float left = 56 - 30 * (1 - arrival), top = (screen.h - CANVAS_HEIGHT) / 2;
    shade_draw(canvas, left + 456);
    canvas_set_opacity(canvas, 0.2f + 0.8f * arrival);
    canvas_sprite(canvas, sprite_find("logo"),
                  low ? vec(screen.w - 250, 90) : vec(left + 218, top + 136), 480, 0);
    const Transition next =
        entries_frame(app, state, (Rect){left, low ? screen.h / 2 - 206 : top + 252, 380, 0});
    text_draw(canvas, ui_plain(15, color_fade(UI_MUTED, 0.8f)), vec(left + 24, screen.h - 32),
              "Version " WAYLAY_VERSION);
    canvas_set_opacity(canvas, 1);
    return next;
}

const ScreenType TITLE_SCREEN = {
    .name = "title", .size = sizeof(Title), .frame = title_frame, .resume = title_resume};
