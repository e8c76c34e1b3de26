#include "app/menu/cards.h"

#include "core/trig.h"
#include "io/level_file.h"

void card_read(LevelCard *card, const char *path) {
    card_read_text(card, path, NULL);
}

void card_read_text(LevelCard *card, const char *path, const char *text) {
    Problems problems = {0};
    LevelSource source;
    card_free(card);
    *card = (LevelCard){.path = path_from(path), .read = true};
    if (text ? source_from_text(path, text, &source, &problems)
             : source_load(path, &source, &problems)) {
        card->level = source_read(&source, &problems);
        card->tuning = tuning_version(&source, RULES_VERSION);
        card->version = level_version(&source, card->tuning);
        source_free(&source);
    }
    problems_free(&problems);
}

void card_free(LevelCard *card) {
    level_destroy(card->level);
    canvas_destroy(card->picture);
    *card = (LevelCard){0};
}

const char *card_name(const LevelCard *card) {
    const bool named = card->level && card->level->named;
    return named ? level_text(card->level, card->level->name) : path_basename(card->path.text);
}

const char *card_about(const LevelCard *card) {
    return card->level ? level_text(card->level, card->level->about) : "";
}

static int pixels_of(const Canvas *canvas, float length) {
    return (int)lroundf(length * canvas_scale(canvas));
}

bool card_picture_is_stale(const LevelCard *card, const Canvas *canvas, Rect rect) {
    return card->level &&
           (!card->picture || canvas_pixel_width(card->picture) != pixels_of(canvas, rect.w));
}

void card_picture_make(LevelCard *card, const Canvas *canvas, Rect rect) {
    canvas_destroy(card->picture);
    card->picture = view_thumbnail(card->level, path_dirname(card->path.text).text,
                                   pixels_of(canvas, rect.w), pixels_of(canvas, rect.h));
}

void card_picture_draw(const LevelCard *card, Canvas *canvas, Rect rect) {
    if (card->picture) {
        canvas_image(canvas, card->picture, rect);
        return;
    }
    canvas_rect(canvas, rect, UI_BACKDROP);
    if (card->read && !card->level) {
        text_center(canvas, ui_bold(16, UI_BAD), rect, "Has errors");
    }
}

void card_picture_show(LevelCard *card, Canvas *canvas, Rect rect) {
    if (card_picture_is_stale(card, canvas, rect)) {
        card_picture_make(card, canvas, rect);
    }
    card_picture_draw(card, canvas, rect);
    canvas_frame(canvas, rect, 0, 1, UI_EDGE);
}

Rect card_panel_cut(Rect *page) {
    const float widest = 724, narrowest_column = 390;
    return cut_left(page, float_min(widest, page->w - narrowest_column), 32);
}

Bests listing_bests(Listing listing, const LevelCard *card, const Progress *progress,
                    const RunOptions *options) {
    if (!listing.group || !card->level) {
        return (Bests){0};
    }
    const Path key = listing_key(listing);
    return (Bests){progress_best(progress, key.text, card->version, options),
                   progress_best_of_hulls(progress, key.text, card->version, options),
                   progress_earlier(progress, key.text, card->version, options)};
}

const char *earlier_version_name(Achievement earlier) {
    return earlier.version == 0 ? "1.0.0" : "an old version";
}

const char *hull_about(HullType hull) {
    static const char *const abouts[HULL_TYPE_COUNT] = {
        "Good at everything. The medals are set for it.",
        "Hooks from afar, bends a route much further, and tows at full speed.",
        "Twice the traps, and it builds more as it drives. The gun is a last resort.",
        "Fast and frail. Its dash comes twice as often, and cuts through foes.",
        "Slow and armoured, with twice the gun and missiles, but few traps."};
    return abouts[hull];
}

ShortText crew_label(const RunOptions *options) {
    ShortText label = {0};
    for (int32_t seat = 0; seat < options->players; seat++) {
        label = short_text("%s%s%s", label.text, seat > 0 ? " + " : "",
                           hull_label(options->hulls[seat]));
    }
    return label;
}

void hull_draw(Canvas *canvas, HullType hull, Vec center, float width, Color paint) {
    const float angle = 270;
    const Path name =
        hull == HULL_WRECKER ? path_from("player") : path_format("hull_%s", HULL_NAMES[hull]);
    const Color tint = paint.a > 0 ? COLOR_WHITE : color_fade(COLOR_BLACK, 0.85f);
    canvas_sprite_tinted(canvas, sprite_find(name.text), center, width, angle, tint);
    canvas_sprite_tinted(canvas, sprite_find(path_format("%s_paint", name.text).text), center,
                         width, angle, paint);
    canvas_sprite_tinted(canvas, sprite_find(path_format("%s_head", name.text).text), center, width,
                         angle, tint);
}

bool hangar_button(App *app, Rect rect) {
    const RunOptions options = settings_run_options(&app->settings, &app->progress);
    const UiItem item = plate_item(&app->ui, rect, "hangar", "Hangar", false);
    Rect inside = ui_labelled(&app->ui, rect, "Hangar");
    cut_right(&inside, 10, 0);
    for (int32_t seat = options.players; seat-- > 0;) {
        hull_draw(app->canvas, options.hulls[seat], rect_center(cut_right(&inside, 34, 0)), 34,
                  palette_player(settings_palette(&app->settings), seat));
    }
    if (options.players == 1) {
        cut_right(&inside, 6, 0);
        text_right(app->canvas, ui_bold(18, UI_ACCENT), inside, hull_label(options.hulls[0]));
    }
    return item.activated;
}

void next_hull_draw(Canvas *canvas, const Palette *palette, Rect row, float points) {
    const HullType next = hull_next_to_open((int32_t)points);
    if (next == HULL_TYPE_COUNT) {
        text_drawf(canvas, ui_plain(16, UI_MUTED), rect_left(row),
                   "%d medal points. Every hull is yours.", (int)points);
        return;
    }
    const float from = (float)hull_price((HullType)(next - 1)), to = (float)hull_price(next);
    hull_draw(canvas, next, rect_center(cut_right(&row, row.h, 8)), row.h + 4,
              palette_player(palette, 0));
    bar_draw(canvas, cut_bottom(&row, 7, 3), (points - from) / (to - from), UI_EDGE, COLOR_GOLD);
    text_drawf(canvas, ui_fitted(ui_plain(16, UI_TEXT), row.w), rect_left(row),
               "%s: %d of %d medal points", hull_label(next), (int)points, (int)to);
}

void hull_unlock_draw(Canvas *canvas, const Palette *palette, Rect area, HullType hull, float age) {
    const float arrival = ease_in_time(age, 0.6f);
    canvas_rounded(canvas, area, 8, UI_BACKDROP);
    canvas_push_clip(canvas, area);
    const Vec center = rect_center(cut_left(&area, 320, 10));
    for (int ray = 0; ray < 12; ray++) {
        const float angle = (float)ray * 30 + age * 14;
        const Vec corners[] = {center, vec_step(center, vec_from_angle(angle), 620 * arrival),
                               vec_step(center, vec_from_angle(angle + 12), 620 * arrival)};
        canvas_polygon(canvas, corners, 3, color_fade(COLOR_GOLD, 0.07f));
    }
    canvas_glow(canvas, center, 200, color_fade(COLOR_GOLD, 0.35f));
    hull_draw(canvas, hull, vec(center.x, center.y + 300 * (1 - arrival)), 224,
              palette_player(palette, 0));
    cut_top(&area, 90, 0);
    cut_right(&area, 30, 0);
    text_left(canvas, ui_caption(COLOR_GOLD), cut_top(&area, 20, 6), "NEW HULL");
    text_left(canvas, ui_bold(52, UI_TEXT), cut_top(&area, 56, 12), hull_label(hull));
    text_draw_wrapped(canvas, ui_plain(20, UI_TEXT), area, hull_about(hull));
    canvas_pop_clip(canvas);
}
