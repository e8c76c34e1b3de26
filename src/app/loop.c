#include "app/loop.h"

#include <limits.h>

// With nothing to draw, the loop still turns this often, for reloads and the LiveSplit link.
static const double idle_seconds = 0.1;

bool loop_open(Loop *loop, App *app, OsError *error) {
    const Settings *settings = &app->settings;
    *loop = (Loop){.app = app, .fullscreen = settings->fullscreen, .vsync = settings->vsync};
    const Path place_file = path_settings("window.txt");
    const WindowOptions options = {.title = "Waylay",
                                   .place_file = place_file.text,
                                   .fullscreen = loop->fullscreen,
                                   .vsync = loop->vsync,
                                   .renderer = (RendererChoice)settings->renderer};
    loop->window = window_open(&options, error);
    loop->drawn_at = loop->due_at = os_seconds();
    return loop->window != NULL;
}

void loop_close(Loop *loop) {
    Audio *audio = loop->app->audio;
    app_close_screens(loop->app);
    app_free(loop->app);
    audio_close(audio);
    input_close_pads();
    window_close(loop->window);
}

static bool changed(bool *state, bool wanted) {
    const bool differs = *state != wanted;
    *state = wanted;
    return differs;
}

static void window_follow_app(Loop *loop) {
    const App *app = loop->app;
    if (changed(&loop->fullscreen, app->settings.fullscreen)) {
        window_set_fullscreen(loop->window, loop->fullscreen);
    }
    if (changed(&loop->vsync, app->settings.vsync)) {
        window_set_vsync(loop->window, loop->vsync);
    }
    if (changed(&loop->cursor_hidden, app->needs.own_cursor || app->input.device == DEVICE_PAD)) {
        window_show_cursor(loop->window, !loop->cursor_hidden);
    }
    if (changed(&loop->cursor_confined, app->needs.playing && app->needs.own_cursor &&
                                            app->settings.confine_cursor &&
                                            app->settings.aim == AIM_MOUSE)) {
        window_confine_cursor(loop->window, loop->cursor_confined);
    }
    input_want_text(app->needs.text);
}

// It gives the least time from one frame to the next.
static double frame_interval(const Loop *loop) {
    const int cap = settings_frame_cap(&loop->app->settings);
    if (cap > 0) {
        return cap == INT_MAX ? 0 : 1.0 / cap;
    }
    // Under vsync the screen sets the pace, unless the window is covered and it stops waiting.
    return (window_has_vsync(loop->window) ? 0.5 : 1.0) / window_refresh_rate(loop->window);
}

static void devices_open(Loop *loop) {
    loop->started = true;
    loop->app->audio = audio_open();
    input_open_pads();
    app_sound_opened(loop->app);
    loop->drawn_at = os_seconds();
}

double loop_frame(Loop *loop) {
    App *app = loop->app;
    input_poll(&app->input, loop->window, app->needs.playing ? POLL_ALL : POLL_ONE_STROKE);
    audio_reconnect(app->audio);
    const bool unseen = window_is_minimized(loop->window) && !app->input.active;
    app->minimized = window_is_minimized(loop->window);
    if (!app_upkeep(app) || unseen) {
        return idle_seconds;
    }
    const double now = os_seconds(), interval = frame_interval(loop);
    app->frame_budget = (float)(0.6 * fmax(interval, 1.0 / TICKS_PER_SECOND));
    app_frame(app, window_begin_frame(loop->window), now - loop->drawn_at);
    loop->drawn_at = now;
    if (app->stack.count == 0) {
        return 0;
    }
    window_present(loop->window);
    window_follow_app(loop);
    if (!loop->started) {
        devices_open(loop);
    }
    // Counting from when it was due keeps the rate exact; a late frame is not made up for.
    loop->due_at = fmax(loop->due_at + interval, now + interval / 2);
    return fmax(loop->due_at - os_seconds(), 0);
}

static void loop_run(Loop *loop) {
    while (loop->app->stack.count > 0) {
        // The wait comes before the controls are read, never between them and the step.
        const double wait = loop_frame(loop);
        if (wait >= idle_seconds && !loop->app->minimized) {
            input_wait(wait);
        } else if (wait > 0) {
            os_sleep(wait);
        }
    }
}

static void window_failure_print(const OsError *error) {
    if (error->fault != OS_MISSING) {
        fprintf(stderr, "waylay: error: cannot open a window: %s\n", error->text);
        return;
    }
    fputs("waylay: error: there is no display to open a window on.\n"
          "These commands need none: check, sim, shot, preview, import, export, verify, inputs,\n"
          "splits, video and bench. See 'waylay --help'.\n",
          stderr);
}

bool app_launch(FirstScreen *opening, const void *context) {
    App *app = app_create(stderr);
    app_go(app, transition_to(TO_TITLE));
    Transition first = opening ? opening(app, context) : transition_to(TO_SAME);
    const bool opened = app_try(app, &first);
    toasts_log(&app->toasts, &first.problems);

    Loop loop;
    OsError error;
    if (!opened || !loop_open(&loop, app, &error)) {
        if (opened) {
            window_failure_print(&error);
        }
        app_close_screens(app);
        app_free(app);
        return false;
    }
    loop_run(&loop);
    loop_close(&loop);
    return true;
}
