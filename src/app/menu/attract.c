#include "app/menu/attract.h"

#include "io/level_file.h"
#include "ui/theme.h"

static const float fade_seconds = 0.6f;
static const float longest_showing = 40;

void attract_free(Attract *attract) {
    view_free(attract->view);
    autoplay_stop(&attract->play);
    level_destroy(attract->level);
    *attract = (Attract){.turn = attract->turn, .awake = attract->awake};
}

static void attract_next(Attract *attract, const LevelGroup *group) {
    attract_free(attract);
    attract->time_off = longest_showing;
    if (group->type != GROUP_CAMPAIGN) {
        return;
    }
    // The first levels only teach, and a stride of 7 shows each sector in turn.
    const Listing listing = {group, (2 + 7 * attract->turn++) % group->pack.count};
    Problems problems = {0};
    attract->level = level_load(listing_path(listing), &problems);
    problems_free(&problems);
    if (attract->level) {
        // The early waves are quiet, and the best pilot leaves no foe on screen to look at.
        RunOptions options = run_options_default();
        options.first_wave = attract->level->wave_count / 2;
        const AutopilotOptions pilot = {.reaction_ticks = 40, .aim_error = 7};
        attract->play = autoplay_start(attract->level, &options, pilot);
        attract->view = view_create(attract->play.sim, path_dirname(listing_path(listing)).text);
    }
}

static void attract_step(Attract *attract) {
    autoplay_step(&attract->play);
    view_feed(attract->view);
    if (sim_over(attract->play.sim)) {
        attract->time_off = float_min(attract->time_off, attract->age + 2 * fade_seconds);
    }
}

void attract_draw(Attract *attract, const Catalog *catalog, Canvas *canvas, ViewOptions options,
                  float seconds) {
    attract->age += seconds;
    if (!attract->awake) {
        // It fades in from this anyway, so the game's first frame need not wait for a level.
        attract->awake = true;
        canvas_clear(canvas, UI_BACKDROP);
        return;
    }
    if (attract->age >= attract->time_off) {
        attract_next(attract, &catalog->groups[0]);
    }
    if (!attract->level) {
        canvas_clear(canvas, UI_BACKDROP);
        return;
    }
    for (int ticks = stepper_advance(&attract->stepper, (double)seconds, 1); ticks > 0; ticks--) {
        attract_step(attract);
    }
    options.no_shake = true;
    view_set_options(attract->view, options);
    view_draw(attract->view, canvas,
              &(ViewFrame){.fraction = stepper_fraction(&attract->stepper), .hide_hud = true});
    const float light = float_min(attract->age, attract->time_off - attract->age) / fade_seconds;
    if (light < 1) {
        canvas_rect(canvas, canvas_bounds(canvas), color_fade(UI_BACKDROP, 1 - light));
    }
}
