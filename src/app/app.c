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
    app->toasts.log = log;
    Problems problems = {0};
    settings_read(app, &problems);
    app->progress = progress_load(&problems);
    app->catalog = catalog_load(&problems);
    const Profiles profiles = profiles_load(&problems);
    app->library = library_open(&profiles);
    toasts_report(&app->toasts, &problems);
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
    toasts_report(&app->toasts, &problems);
}

void app_free(App *app) {
    app_save_settings(app);
    livesplit_close(app->livesplit);
    attract_free(&app->attract);
    catalog_free(&app->catalog);
    library_close(&app->library);
    progress_free(&app->progress);
    ui_free(&app->ui);
    free(app->stack.screens);
    free(app);
}
