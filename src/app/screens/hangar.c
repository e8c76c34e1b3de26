#include "app/menu/cards.h"
#include "app/menu/tags.h"
#include "core/memory.h"

typedef struct {
    LevelCard sample; // This empty level gives the hulls' factors.
    int seat;         // A card sets this player's hull.
} Hangar;

static void ratings_draw(const Level *level, HullType hull, Canvas *canvas, Rect area,
                         Color color) {
    const int32_t kind = level ? level_hull_kind(level, hull) : NONE;
    if (kind == NONE) {
        return;
    }
    const HullFactors *factors = &level->rules.kinds[kind].factors;
    const struct {
        const char *label;
        float factor;
    } ratings[] = {{"Armour", factors->health}, {"Speed", factors->speed},
                   {"Dash", 1 / factors->dash}, {"Gun", 1 / factors->reload},
                   {"Hook", factors->hook},     {"Traps", factors->traps}};
    for (size_t i = 0; i < COUNT_OF(ratings); i++) {
        Rect row = cut_top(&area, 20, 0);
        text_left(canvas, ui_plain(15, UI_MUTED), cut_left(&row, 62, 0), ratings[i].label);
        Rect bar = rect_around(rect_center(row), row.w, 7);
        canvas_rounded(canvas, bar, 3, UI_BACKDROP);
        bar.w *= float_min(ratings[i].factor / 2, 1);
        canvas_rounded(canvas, bar, 3, color);
    }
}

static void drivers_draw(const RunOptions *options, const Palette *palette, HullType hull,
                         Canvas *canvas, Rect row) {
    Tags tags = {0};
    for (int32_t seat = 0; seat < options->players; seat++) {
        if (options->hulls[seat] == hull) {
            tags_add(&tags, palette_player(palette, seat), options->players > 1 ? "P%d" : "CHOSEN",
                     (int)seat + 1);
        }
    }
    tags_draw_row(&tags, canvas, row, 0);
}

static void card_frame(Hangar *hangar, App *app, HullType hull, Rect rect) {
    Canvas *canvas = app->canvas;
    const bool open = hull_is_open(hull, &app->progress);
    const RunOptions options = settings_run_options(&app->settings, &app->progress);
    const Palette *palette = settings_palette(&app->settings);
    const Color paint = palette_player(palette, hangar->seat);
    if (options.hulls[hangar->seat] == hull) {
        ui_prefer_next(&app->ui);
    }
    const UiItem item = plate_item(&app->ui, rect, HULL_NAMES[hull], hull_label(hull), false);
    Rect inside = rect_inset(rect, 14);
    drivers_draw(&options, palette, hull, canvas, cut_top(&inside, 20, 0));
    const Vec center = rect_center(cut_top(&inside, 150, 4));
    canvas_glow(canvas, center, 105,
                color_fade(open ? paint : UI_MUTED, item.focused ? 0.4f : 0.25f));
    hull_draw(canvas, hull, center, 144, open ? paint : (Color){0});
    if (!open) {
        canvas_sprite(canvas, sprite_find("lock"), center, 36, 0);
        text_drawf(canvas, ui_bold(15, UI_WARNING), vec(inside.x, rect.y + 24), "%d medal points",
                   (int)hull_price(hull));
    }
    text_left(canvas, ui_bold(26, open ? UI_TEXT : UI_MUTED), cut_top(&inside, 32, 4),
              hull_label(hull));
    ratings_draw(hangar->sample.level, hull, canvas, cut_bottom(&inside, 120, 0),
                 open ? paint : UI_MUTED);
    text_draw_wrapped(canvas, ui_plain(16, open ? UI_TEXT : UI_MUTED), inside, hull_about(hull));
    if (item.activated && open) {
        app->settings.hulls[hangar->seat] = (int)hull;
        hangar->seat = (hangar->seat + 1) % (app->settings.co_op + 1);
    } else if (item.activated) {
        app->ui.sound = "menu_deny";
    }
}

static Transition hangar_frame(App *app, void *state) {
    static const char *const seats[MAX_PLAYERS] = {"Player 1", "Player 2", "Player 3", "Player 4"};
    Hangar *hangar = state;
    Rect area = menu_begin(app, "Hangar");
    if (app->settings.co_op > 0) {
        menu_tabs(&app->ui, &hangar->seat, seats, app->settings.co_op + 1);
    }
    Rect bar = cut_bottom(&area, 38, 18);
    for (HullType hull = 0; hull < HULL_TYPE_COUNT; hull++) {
        card_frame(hangar, app, hull, rect_column(area, (int)hull, HULL_TYPE_COUNT, 12));
    }
    next_hull_draw(app->canvas, settings_palette(&app->settings), cut_left(&bar, 440, 0),
                   (float)campaign_points(&app->progress));
    text_right(app->canvas, ui_plain(17, UI_MUTED), bar,
               "In the campaign, gold is 3 points, silver 2 and bronze 1, at any difficulty.");
    return menu_end(&app->ui, setting_for_key(span_of("hull"))->help, transition_to(TO_SAME));
}

static bool hangar_open(App *app, void *state, Transition *from) {
    (void)app;
    (void)from;
    card_read_text(&((Hangar *)state)->sample, "hangar.wave", "size 40 22\n");
    return true;
}

static void hangar_close(App *app, void *state) {
    (void)app;
    card_free(&((Hangar *)state)->sample);
}

const ScreenType HANGAR_SCREEN = {.name = "hangar",
                                  .size = sizeof(Hangar),
                                  .open = hangar_open,
                                  .frame = hangar_frame,
                                  .close = hangar_close};
