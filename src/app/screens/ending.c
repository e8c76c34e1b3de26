#include "app/menu/cards.h"
#include "core/memory.h"
#include "core/trig.h"

typedef struct {
    int medals[MEDAL_COUNT + 1];
    int32_t ticks;
    int64_t score;
    bool timed; // Every level has an unassisted win.
} CampaignTotals;

static const char *const story[] = {
    "The Whiteout lies on the ice, and the Overseer's eye is dark.",
    "Port Tern has its boats, its cranes and its lights again.",
    "Marlow says that there is no work tomorrow. Marlow is usually wrong.",
};

// The player's tank flies this last route instead of waiting beside it.
static Vec route_point(Rect screen, float along) {
    return vec(along * (screen.w + 200) - 100,
               screen.h * 0.5f + 250 + 34 * trig_sin(along * 620) - along * 30);
}

static void route_draw(Canvas *canvas, Rect screen, float age) {
    const int dots = 90;
    const float along = fmodf(age / 14, 1);
    for (int i = 0; i <= dots; i++) {
        const float place = (float)i / (float)dots, behind = along - place;
        const Color color =
            behind > 0 ? color_fade(UI_ACCENT, 0.8f - behind * 2.2f) : color_fade(UI_WARNING, 0.4f);
        canvas_disc(canvas, route_point(screen, place), 2, color);
    }
    const Vec at = route_point(screen, along);
    const float heading = vec_angle(vec_sub(route_point(screen, along + 0.01f), at));
    canvas_glow(canvas, at, 90, color_fade(UI_ACCENT, 0.3f));
    canvas_sprite(canvas, sprite_find("player"), at, 64, heading);
    canvas_sprite(canvas, sprite_find("player_head"), at, 64, heading);
}

static void totals_draw(const CampaignTotals *totals, Canvas *canvas, Rect row) {
    figure_draw(canvas, cut_left(&row, 230, 0), "YOUR BEST TIMES", ui_bold(32, UI_TEXT),
                totals->timed ? readout_time(totals->ticks).text : "—");
    figure_draw(canvas, cut_left(&row, 230, 0), "YOUR BEST SCORES", ui_bold(32, UI_TEXT),
                readout_score(totals->score).text);
    for (Medal medal = MEDAL_GOLD; medal < MEDAL_COUNT; medal++) {
        const Vec at = rect_left(rect_column(row, (int)medal, MEDAL_COUNT, 0));
        medal_draw(canvas, vec(at.x + 26, at.y), 52, medal);
        text_drawf(canvas, ui_bold(26, UI_TEXT), vec(at.x + 58, at.y), "%d", totals->medals[medal]);
    }
}

static Transition ending_frame(App *app, void *state) {
    Canvas *canvas = app->canvas;
    const Rect screen = canvas_bounds(canvas);
    const Vec center = rect_center(screen);
    const float age = app->screen_age, line_seconds = 1.8f;
    audio_play_music(app->audio, "ending");
    canvas_gradient(canvas, screen, UI_BACKDROP, color_hex(0x16294a));
    route_draw(canvas, screen, age);
    canvas_set_opacity(canvas, ease_in_time(age, 1.5f));
    canvas_sprite(canvas, sprite_find("logo"), vec(center.x, center.y - 250), 480, 0);
    for (size_t i = 0; i < COUNT_OF(story); i++) {
        canvas_set_opacity(canvas, ease_in_time(age - 0.6f - line_seconds * (float)i, 1.4f));
        text_center(canvas, ui_plain(24, UI_TEXT), rect_moved(screen, 0, 40 * (float)i - 130),
                    story[i]);
    }
    canvas_set_opacity(canvas, ease_in_time(age - 3 * line_seconds, 1.4f));
    const Rect panel = rect_around(vec(center.x, center.y + 50), 860, 104);
    ui_panel(&app->ui, panel);
    totals_draw(state, canvas, rect_inset(panel, 26));
    text_center(
        canvas, ui_plain(20, UI_ACCENT), rect_moved(screen, 0, 142),
        "Thank you for playing. The clock is still running: try a full run, another hull, or "
        "Hard.");
    canvas_set_opacity(canvas, 1);
    app->needs.motion = true;
    ui_zoom(&app->ui, UI_NARROW_PAGE);
    Vec at = vec(60, canvas_bounds(canvas).h - FOOTER_HEIGHT / 2.0f);
    const bool done = prompt_show(&app->ui, &at, KEY_ENTER, KEY_PAD_A, "Continue") ||
                      ui_take(&app->ui, UI_ACCEPT) || ui_take(&app->ui, UI_BACK);
    return transition_to(done ? TO_BACK : TO_SAME);
}

static bool ending_open(App *app, void *state, Transition *from) {
    CampaignTotals *totals = state;
    const RunOptions options = from->options;
    const LevelGroup *campaign = &app->catalog.groups[0];
    LevelCard card = {0};
    totals->timed = true;
    for (Listing at = {campaign, 0}; at.index < campaign->pack.count; at.index++) {
        card_read(&card, listing_path(at));
        const Achievement best =
            progress_best_of_hulls(&app->progress, listing_key(at).text, card.version, &options);
        medals_count(progress_best_ever(&app->progress, listing_key(at).text, &options),
                     totals->medals);
        totals->timed &= best.ticks > 0;
        totals->ticks += best.ticks;
        totals->score += best.score;
    }
    card_free(&card);
    ui_guard_key(&app->ui, app->input.stroke);
    return true;
}

const ScreenType ENDING_SCREEN = {
    .name = "ending", .size = sizeof(CampaignTotals), .open = ending_open, .frame = ending_frame};
