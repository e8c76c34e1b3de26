#include "app/app.h"

#include "core/memory.h"

#include <stdlib.h>
#include <string.h>

static void settings_read(App *app, Problems *problems) {
    Buffer notes = {0};
    app->settings = app->saved_settings = settings_load(problems, &notes);
    if (notes.size > 0) {
        toast_warn(&app->toasts, UI_ACCENT,
                   "Your keys are as you left them, so these new controls have moved:\n%sOptions > "
                   "Bindings changes them.",
                   notes.bytes);
        // This makes the next save write them, so that the notice comes once.
        memset(app->saved_settings.bindings.keys[FIRST_ADDED_ACTION], 0,
               ADDED_ACTIONS * sizeof(Key[SLOT_COUNT]));
    }
    buffer_free(&notes);
}

App *app_create(FILE *log) {
    App *app = memory_zeroed(1, sizeof *app);
    app->log = log;
    Problems problems = {0};
    settings_read(app, &problems);
    app->progress = progress_load(&problems);
    app->catalog = catalog_load(&problems);
    const Profiles profiles = profiles_load(&problems);
    app->library = library_open(&profiles);
    app_report(app, &problems);
    return app;
}

void app_save_settings(App *app) {
    if (memcmp(&app->settings, &app->saved_settings, sizeof app->settings) == 0) {
        return;
    }
    Problems problems = {0};
    if (settings_save(&app->settings, &app->saved_settings, &problems)) {
        app->saved_settings = app->settings;
    }
    app_report(app, &problems);
}

void app_free(App *app) {
    app_save_settings(app);
    livesplit_close(app->livesplit);
    attract_free(&app->attract);
    catalog_free(&app->catalog);
    library_close(&app->library);
    progress_free(&app->progress);
    ui_free(&app->ui);
    free(app->screens);
    free(app);
}

void app_log(const App *app, Problems *problems) {
    if (app->log) {
        problems_print(problems, app->log);
    }
    problems_free(problems);
}

void app_report(App *app, Problems *problems) {
    const size_t shown = 2;
    for (size_t i = 0; i < problems->count && i < shown; i++) {
        const Problem *problem = &problems->items[i];
        const Color color = problem->severity == SEVERITY_ERROR ? UI_BAD : UI_WARNING;
        const char *file = path_basename(problem->file);
        if (problem->line > 0) {
            toast_warn(&app->toasts, color, "%s:%d: %s", file, problem->line, problem->message);
        } else {
            toast_warn(&app->toasts, color, "%s: %s", file, problem->message);
        }
    }
    app_log(app, problems);
}

void app_add_profile(App *app, uint64_t profile) {
    Profiles profiles = app->library.profiles;
    if (profiles.count == 0 || profile != 0) {
        Problems problems = {0};
        profiles_add(&profiles, profile, &problems);
        library_set_profiles(&app->library, &profiles);
        app_report(app, &problems);
    }
}

void app_reload_catalog(App *app) {
    Problems problems = {0};
    catalog_free(&app->catalog);
    app->catalog = catalog_load(&problems);
    app_report(app, &problems);
}

ChosenRivals app_load_rivals(App *app) {
    Problems problems = {0};
    const ChosenRivals rivals = rivals_load(&problems);
    app_report(app, &problems);
    return rivals;
}

RunOptions app_run_options(const App *app) {
    RunOptions options = run_options_default();
    options.difficulty = (Difficulty)app->settings.difficulty;
    options.players = app->settings.co_op + 1;
    for (int32_t seat = 0; seat < options.players; seat++) {
        const HullType hull = (HullType)app->settings.hulls[seat];
        options.hulls[seat] = hull_is_open(hull, &app->progress) ? hull : HULL_WRECKER;
    }
    return options;
}
