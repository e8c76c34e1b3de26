#include "app/menu/cards.h"

#include <string.h>

enum {
    COLUMNS = 6,
    CARD_GAP = 7,
    LOWEST_CARD = 84,
    TALLEST_CARD = 124,
    SECTOR_WIDTH = 124,
    MOST_TABS = 5,
    KEPT_CARDS = 96, // This is more than the tallest window shows.
};

typedef struct {
    int group;
    LevelCard cards[KEPT_CARDS]; // A level's card is at its index modulo KEPT_CARDS, if it is kept.
    int medals[MEDAL_COUNT + 1];
    RunOptions counted; // The medals are those of these options. It is zeroed to count again.
    Listing next;       // This level takes the focus at first.
    UiScroll scroll;
    double busy_until; // This frame may make cards until this os_seconds. It is 0 before the first.
    char help[256];
    Transition chosen; // This frame's choice leads there.
    Versions versions;
} LevelsScreen;

static void cards_free(LevelsScreen *levels) {
    for (size_t i = 0; i < KEPT_CARDS; i++) {
        card_free(&levels->cards[i]);
    }
}

static void group_show(LevelsScreen *levels, const Catalog *catalog) {
    cards_free(levels);
    levels->group = int_min(levels->group, (int32_t)catalog->count - 1);
    levels->counted = (RunOptions){0};
}

static void help_set(LevelsScreen *levels, const char *help) {
    span_copy(span_of(help), levels->help, sizeof levels->help);
}

// The time counts from the frame's first such work, so that a slow machine still gets on.
static bool has_time_for_a_card(LevelsScreen *levels) {
    if (levels->busy_until == 0) {
        levels->busy_until = os_seconds() + 0.008;
        return true;
    }
    return os_seconds() < levels->busy_until;
}

static void card_prepare(LevelsScreen *levels, LevelCard *card, const Canvas *canvas,
                         Listing listing, Rect picture) {
    if (strcmp(card->path.text, listing_path(listing)) != 0) {
        card_free(card);
        card->path = path_from(listing_path(listing));
    }
    if (!card->read && has_time_for_a_card(levels)) {
        card_read(card, listing_path(listing));
    }
    if (card_picture_is_stale(card, canvas, picture) && has_time_for_a_card(levels)) {
        card_picture_make(card, canvas, picture);
    }
}

static void card_awards_draw(const LevelCard *card, const App *app, Listing listing, Rect picture) {
    const RunOptions options = settings_run_options(&app->settings, &app->progress);
    const Bests bests = listing_bests(listing, card, &app->progress, &options);
    const Achievement best = bests.any;
    if (!best.won && !bests.earlier.won) {
        return;
    }
    const Rect strip = cut_top(&picture, 20, 0);
    const Vec left = rect_left(strip), right = rect_right(strip);
    canvas_rect(app->canvas, strip, color_fade(UI_BACKDROP, 0.7f));
    const Achievement ever =
        progress_best_ever(&app->progress, listing_key(listing).text, &options);
    const Pars pars = level_pars(card->level, options.players);
    if (pars.times[MEDAL_GOLD] > 0) {
        medal_draw(app->canvas, vec(right.x - 42, right.y + 5), 30, medal_worth(ever.time_points));
    }
    if (pars.scores[MEDAL_GOLD] > 0) {
        medal_draw(app->canvas, vec(right.x - 15, right.y + 5), 30, medal_worth(ever.score_points));
    }
    const Achievement shown = best.won ? best : bests.earlier;
    text_draw(app->canvas, best.won ? ui_bold(14, UI_GOOD) : ui_plain(14, UI_MUTED),
              vec(left.x + 6, left.y),
              shown.ticks > 0 ? readout_time(shown.ticks).text : "Cleared");
    if (!best.won) {
        const Rect under = cut_top(&picture, 16, 0);
        canvas_rect(app->canvas, under, color_fade(UI_BACKDROP, 0.7f));
        text_drawf(app->canvas, ui_fitted(ui_plain(13, UI_MUTED), under.w - 12),
                   vec(left.x + 6, rect_left(under).y - 1), "in %s", earlier_version_name(shown));
    }
}

static void card_draw(LevelsScreen *levels, const App *app, Listing listing, Rect rect,
                      UiItem item) {
    Canvas *canvas = app->canvas;
    LevelCard *card = &levels->cards[listing.index % KEPT_CARDS];
    const bool open = listing_unlocked(listing, &app->progress);
    Rect picture = rect_inset(rect, 4);
    card_prepare(levels, card, canvas, listing, picture);
    card_picture_draw(card, canvas, picture);
    Rect label = cut_bottom(&picture, 22, 0);
    canvas_rect(canvas, label, color_fade(UI_BACKDROP, 0.88f));
    card_awards_draw(card, app, listing, picture);
    if (!open) {
        canvas_rect(canvas, picture, color_fade(UI_BACKDROP, 0.72f));
        canvas_sprite(canvas, sprite_find("lock"), rect_center(picture), 32, 0);
    }
    cut_left(&label, 5, 0);
    cut_left(&label,
             text_drawf(canvas, ui_bold(15, open ? UI_ACCENT : UI_MUTED), rect_left(label), "%zu",
                        listing.index + 1),
             7);
    text_left(canvas, ui_fitted(ui_bold(15, open ? UI_TEXT : UI_MUTED), label.w - 3), label,
              card_name(card));
    if (item.focused) {
        help_set(levels, open ? card_about(card) : "Win the level before it to open this one.");
    }
}

static void card_frame(LevelsScreen *levels, App *app, Listing listing, Rect rect) {
    const Listing next = levels->next;
    if (next.group == listing.group ? next.index == listing.index : listing.index == 0) {
        ui_prefer_next(&app->ui);
    }
    const char *file = path_basename(listing_path(listing));
    const UiItem item = plate_item(&app->ui, rect, file, file, false);
    if (item.visible) {
        card_draw(levels, app, listing, rect, item);
    }
    if (item.activated && listing_unlocked(listing, &app->progress)) {
        levels->chosen = transition_to_path(TO_BRIEFING, listing_path(listing));
    } else if (item.activated) {
        app->ui.sound = "menu_deny";
    }
}

// It gives the player's best time in a run of the group or of one of its sectors, or 0.
static int32_t run_best(LevelsScreen *levels, const App *app, const LevelGroup *group,
                        const char *sector) {
    const uint64_t place = label_hash(group_place(group, sector).text);
    const RunOptions options = settings_run_options(&app->settings, &app->progress);
    int32_t best = 0;
    for (size_t i = 0; i < app->library.count; i++) {
        const ReplayEntry *entry = &app->library.entries[i];
        const int32_t ticks = entry->whole.outcome.ticks;
        if (entry->place == place && entry->whole.best && (best == 0 || ticks < best) &&
            entry_counts(entry, settings_assists(&app->settings)) &&
            entry->whole.category ==
                run_category(versions_installed(&levels->versions, &app->catalog, place),
                             &options)) {
            best = ticks;
        }
    }
    return best;
}

// It draws the sector's name, its best run, and a mark for each level that is lit once that is won.
static void sector_draw(LevelsScreen *levels, const App *app, Rect area, Listing first) {
    const Pack *pack = &first.group->pack;
    const char *name = pack->levels[first.index].sector;
    const bool open = listing_unlocked(first, &app->progress);
    const Vec left = vec(area.x + 9, rect_center(area).y);
    text_draw(app->canvas, ui_fitted(ui_bold(22, open ? UI_WARNING : UI_MUTED), area.w - 14),
              vec(left.x, left.y - 20), name);
    Listing at = first;
    for (int i = 0; i < COLUMNS && at.group && (i == 0 || !pack_starts_sector(pack, at.index));
         i++) {
        slant_draw(app->canvas, (Rect){left.x + 16 * (float)i, left.y - 1, 13, 6}, 3,
                   progress_won(&app->progress, listing_key(at).text) ? UI_GOOD : UI_EDGE);
        at = listing_next(at);
    }
    const int32_t best = run_best(levels, app, first.group, name);
    if (open) {
        text_draw(app->canvas, best > 0 ? ui_bold(15, UI_GOOD) : ui_plain(15, UI_MUTED),
                  vec(left.x, left.y + 22), best > 0 ? readout_time(best).text : "Sector run");
    }
}

static void sector_frame(LevelsScreen *levels, App *app, Rect area, Listing first) {
    const char *name = first.group->pack.levels[first.index].sector;
    const bool open = listing_unlocked(first, &app->progress);
    if (!name[0]) {
        return;
    }
    area.w -= CARD_GAP;
    const UiItem item = ui_item(&app->ui, area, name);
    if (item.focused) {
        ui_plate(&app->ui, area, item, false);
        help_set(levels, open ? "Run this sector's levels in order, on one timer."
                              : "Reach this sector to run it on one timer.");
    }
    if (item.visible) {
        sector_draw(levels, app, area, first);
    }
    if (item.activated && open) {
        levels->chosen = transition_to_path(TO_HISTORY, path_dirname(listing_path(first)).text);
        levels->chosen.sector = name;
    } else if (item.activated) {
        app->ui.sound = "menu_deny";
    }
}

// With no `levels` it only counts. It returns the number of rows.
static int grid_frame(LevelsScreen *levels, App *app, const LevelGroup *group, Rect area,
                      float card_height) {
    bool has_sectors = false;
    for (size_t i = 0; i < group->pack.count; i++) {
        has_sectors |= pack_starts_sector(&group->pack, i);
    }
    Rect row = {0};
    int column = 0, rows = 0;
    for (Listing at = {group, 0}; at.index < group->pack.count; at.index++) {
        const bool starts = pack_starts_sector(&group->pack, at.index);
        if (starts || column == 0) {
            row = cut_top(&area, card_height, CARD_GAP);
            const Rect heading = cut_left(&row, has_sectors ? SECTOR_WIDTH : 0, 0);
            if (levels && starts) {
                sector_frame(levels, app, heading, at);
            }
            column = 0;
            rows++;
        }
        if (levels) {
            card_frame(levels, app, at, rect_column(row, column, COLUMNS, CARD_GAP));
        }
        column = (column + 1) % COLUMNS;
    }
    return rows;
}

// The folder tells two packs of one name apart.
static void credits_draw(Canvas *canvas, const LevelGroup *group, Rect *area) {
    const Pack *pack = &group->pack;
    if (pack->count == 0 ||
        !(pack->author[0] || pack->about[0] || group->type == GROUP_USER_PACK)) {
        return;
    }
    Rect row = cut_top(area, 26, 8);
    if (group->type == GROUP_USER_PACK) {
        const TextStyle style =
            ui_fitted(ui_aligned(ui_plain(16, UI_MUTED), TEXT_RIGHT), row.w / 5);
        cut_right(&row,
                  text_drawf(canvas, style, rect_right(row), "levels/%s", path_basename(group->id)),
                  18);
    }
    if (pack->author[0]) {
        const TextStyle style = ui_fitted(ui_bold(18, UI_ACCENT), row.w / (pack->about[0] ? 3 : 1));
        cut_left(&row, text_drawf(canvas, style, rect_left(row), "By %s", pack->author), 18);
    }
    text_fitted(canvas, ui_plain(18, UI_TEXT), row, pack->about);
}

// With many packs, the tabs show a few around the chosen one.
static void tabs_frame(LevelsScreen *levels, Ui *ui, const Catalog *catalog) {
    const int total = (int)catalog->count, count = int_min(total, MOST_TABS);
    const int first = int_clamp(levels->group - count / 2, 0, total - count);
    const char *names[MOST_TABS];
    for (int i = 0; i < count; i++) {
        names[i] = catalog->groups[first + i].pack.name;
    }
    int index = levels->group - first;
    if (menu_tabs(ui, &index, names, count)) {
        levels->group = first + index;
        levels->scroll = (UiScroll){0};
        group_show(levels, catalog);
    }
}

static void medals_draw(LevelsScreen *levels, const App *app, const LevelGroup *group, Rect area) {
    const RunOptions options = settings_run_options(&app->settings, &app->progress);
    int *counts = levels->medals;
    if (options.difficulty != levels->counted.difficulty ||
        options.players != levels->counted.players) {
        levels->counted = options;
        memset(levels->medals, 0, sizeof levels->medals);
        for (Listing at = {group, 0}; at.index < group->pack.count; at.index++) {
            medals_count(progress_best_ever(&app->progress, listing_key(at).text, &options),
                         counts);
        }
    }
    for (Medal medal = MEDAL_GOLD; medal < MEDAL_COUNT; medal++) {
        const Vec at = rect_left(rect_column(area, (int)medal, MEDAL_COUNT, 0));
        medal_draw(app->canvas, vec(at.x + 16, at.y), 32, medal);
        text_drawf(app->canvas, ui_bold(19, counts[medal] > 0 ? UI_TEXT : UI_MUTED),
                   vec(at.x + 33, at.y), "%d", counts[medal]);
    }
}

static bool full_run_button(Ui *ui, Rect rect, int32_t best) {
    const UiItem item = plate_item(ui, rect, "full_run", "Full run", false);
    if (best > 0) {
        text_center(ui->canvas, ui_bold(16, UI_TEXT), rect_moved(rect, 0, -9), "Full run");
        text_center(ui->canvas, ui_bold(15, UI_GOOD), rect_moved(rect, 0, 10),
                    readout_time(best).text);
    } else {
        text_center(ui->canvas, ui_bold(20, UI_TEXT), rect, "Full run");
    }
    return item.activated;
}

static void bar_frame(LevelsScreen *levels, App *app, const LevelGroup *group, Rect bar) {
    menu_setting(app, cut_left(&bar, 270, CARD_GAP), "difficulty");
    menu_setting(app, cut_left(&bar, 225, CARD_GAP), "co_op");
    if (hangar_button(app, cut_left(&bar, 250, CARD_GAP))) {
        levels->chosen = transition_to(TO_HANGAR);
    }
    // A phone's page has no room for the medals.
    if (bar.w > 186 + 86 + 114) {
        medals_draw(levels, app, group, cut_left(&bar, 186, 0));
    }
    if (group->type == GROUP_CAMPAIGN && story_scene_path("opening", 0).text[0] &&
        ui_button(&app->ui, cut_left(&bar, 86, CARD_GAP), "story", "Story")) {
        levels->chosen = transition_to(TO_OPENING);
    }
    if (group->pack.count > 1 &&
        full_run_button(&app->ui, cut_right(&bar, 114, 0), run_best(levels, app, group, NULL))) {
        levels->chosen =
            transition_to_path(TO_HISTORY, path_dirname(group->pack.levels[0].path).text);
    }
    const bool on_hangar = ui_has_focus(&app->ui, "hangar");
    const int32_t points = on_hangar ? campaign_points(&app->progress) : 0;
    const HullType locked = hull_next_to_open(points);
    if (on_hangar && locked < HULL_TYPE_COUNT) {
        snprintf(levels->help, sizeof levels->help, "The %s opens at %d medal points. You have %d.",
                 hull_label(locked), (int)hull_price(locked), (int)points);
    }
    if (ui_has_focus(&app->ui, "full_run")) {
        help_set(levels, "Every level in order, on one timer. Failed attempts count.");
    }
}

static Transition levels_frame(App *app, void *state) {
    LevelsScreen *levels = state;
    Rect area = menu_begin(app, "Levels");
    tabs_frame(levels, &app->ui, &app->catalog);
    const LevelGroup *group = &app->catalog.groups[levels->group];
    const Rect bar = cut_bottom(&area, 44, 10);
    levels->busy_until = 0;
    levels->help[0] = '\0';
    levels->chosen = transition_to(TO_SAME);
    levels->next = catalog_next_to_win(&app->catalog, &app->progress);
    if (group->pack.count == 0) {
        empty_page_draw(
            app->canvas, area, "No levels of your own yet",
            "Make one in the editor, drop a pack's zip on this window, or put .wave files in",
            path_user("levels").text);
    }
    credits_draw(app->canvas, group, &area);
    // The cards shrink until the whole campaign fits.
    const float rows = (float)int_max(grid_frame(NULL, app, group, area, 0), 1);
    const float card_height =
        float_clamp(floorf((area.h + CARD_GAP) / rows) - CARD_GAP, LOWEST_CARD, TALLEST_CARD);
    area = ui_scroll_begin(&app->ui, area, &levels->scroll,
                           rows * (card_height + CARD_GAP) - CARD_GAP);
    grid_frame(levels, app, group, area, card_height);
    ui_scroll_end(&app->ui);
    bar_frame(levels, app, group, bar);
    return menu_end(&app->ui, menu_help(&app->ui, levels->help), levels->chosen);
}

static void levels_resume(App *app, void *state) {
    LevelsScreen *levels = state;
    catalog_reload(&app->catalog, &app->toasts);
    versions_free(&levels->versions);
    levels->counted = (RunOptions){0};
    // The game's own levels have not changed, and keep their pictures.
    if ((size_t)levels->group >= app->catalog.count ||
        app->catalog.groups[levels->group].type > GROUP_BONUS) {
        group_show(levels, &app->catalog);
    }
}

static void levels_close(App *app, void *state) {
    (void)app;
    cards_free(state);
    versions_free(&((LevelsScreen *)state)->versions);
}

static bool levels_open(App *app, void *state, Transition *from) {
    catalog_reload(&app->catalog, &app->toasts);
    for (size_t i = 0; i < app->catalog.count; i++) {
        const Pack *pack = &app->catalog.groups[i].pack;
        if (pack->count > 0 &&
            strcmp(path_dirname(pack->levels[0].path).text, from->path.text) == 0) {
            ((LevelsScreen *)state)->group = (int)i;
        }
    }
    return true;
}

const ScreenType LEVELS_SCREEN = {.name = "levels",
                                  .size = sizeof(LevelsScreen),
                                  .open = levels_open,
                                  .frame = levels_frame,
                                  .resume = levels_resume,
                                  .close = levels_close};
