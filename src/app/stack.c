#include "app/stack.h"

#include "app/touch/touch.h"
#include "core/memory.h"
#include "io/pack.h"
#include "platform/os/clipboard.h"
#include "platform/os/host.h"
#include "share/link/text.h"
#include "ui/touch.h"

#include <stdlib.h>

extern const ScreenType TITLE_SCREEN, LEVELS_SCREEN, BRIEFING_SCREEN, HEIST_SCREEN, REPLAYS_SCREEN,
    OPTIONS_SCREEN, ENDING_SCREEN, EDITOR_SCREEN, PLAY_SCREEN, VIEWER_SCREEN, INSTALL_SCREEN,
    LINK_SCREEN, ALERT_SCREEN, HANGAR_SCREEN, STORY_SCREEN, HISTORY_SCREEN;

static const ScreenType *const screen_types[DESTINATION_COUNT] = {
    [TO_TITLE] = &TITLE_SCREEN,   [TO_LEVELS] = &LEVELS_SCREEN,   [TO_BRIEFING] = &BRIEFING_SCREEN,
    [TO_HEIST] = &HEIST_SCREEN,   [TO_REPLAYS] = &REPLAYS_SCREEN, [TO_OPTIONS] = &OPTIONS_SCREEN,
    [TO_ENDING] = &ENDING_SCREEN, [TO_EDITOR] = &EDITOR_SCREEN,   [TO_PLAY] = &PLAY_SCREEN,
    [TO_VIEWER] = &VIEWER_SCREEN, [TO_INSTALL] = &INSTALL_SCREEN, [TO_ALERT] = &ALERT_SCREEN,
    [TO_HANGAR] = &HANGAR_SCREEN, [TO_OPENING] = &STORY_SCREEN,   [TO_FINALE] = &STORY_SCREEN,
    [TO_GETAWAY] = &STORY_SCREEN, [TO_HISTORY] = &HISTORY_SCREEN, [TO_RIVALS] = &HISTORY_SCREEN,
    [TO_LINK] = &LINK_SCREEN,
};

struct Screen {
    const ScreenType *type;
    void *state;
    // The focus comes back to this widget or, if it has gone, to the one nearest to its place.
    UiId focus;
    Rect focus_rect;
};

static Screen *top_screen(const ScreenStack *stack) {
    return stack->count > 0 ? &stack->screens[stack->count - 1] : NULL;
}

const char *stack_top_name(const ScreenStack *stack) {
    return stack->count > 0 ? top_screen(stack)->type->name : "";
}

void *stack_top_state(const ScreenStack *stack, Destination screen) {
    const Screen *top = top_screen(stack);
    return top && top->type == screen_types[screen] ? top->state : NULL;
}

static size_t lowest_run(const ScreenStack *stack) {
    size_t i = 0;
    while (i < stack->count && !stack->screens[i].type->is_run) {
        i++;
    }
    return i;
}

static void screen_free(App *app, Screen screen) {
    if (screen.type->close) {
        screen.type->close(app, screen.state);
    }
    free(screen.state);
}

// It closes from `first` up to, but not including, `end`.
static void screens_close(App *app, size_t first, size_t end) {
    for (size_t i = end; i-- > first;) {
        const Screen screen = app->stack.screens[i];
        ARRAY_REMOVE(app->stack.screens, app->stack.count, i);
        screen_free(app, screen);
    }
    app->has_run = lowest_run(&app->stack) < app->stack.count;
}

void app_close_screens(App *app) {
    screens_close(app, 0, app->stack.count);
}

static void top_show(App *app, bool returning) {
    const Screen *top = top_screen(&app->stack);
    if (!top) {
        return;
    }
    ui_reset(&app->ui);
    app->ui.focus = top->focus;
    app->ui.focus_rect = top->focus_rect;
    app->screen_age = 0;
    app->needs = (ScreenNeeds){.motion = true, .playing = top->type->is_run};
    app_save_settings(app);
    if (top->type->is_run) {
        app->has_run = true;
        attract_free(&app->attract);
    }
    if (returning && top->type->resume) {
        top->type->resume(app, top->state);
    }
}

// It closes those above the first `kept`, and shows the one that this uncovers.
static void screens_unwind(App *app, size_t kept) {
    if (kept < app->stack.count) {
        screens_close(app, kept, app->stack.count);
        top_show(app, true);
    }
}

static void quit(App *app) {
    size_t kept = app->stack.count;
    for (; kept > 0; kept--) {
        const Screen *screen = &app->stack.screens[kept - 1];
        if (screen->type->may_quit && !screen->type->may_quit(app, screen->state)) {
            break;
        }
    }
    screens_unwind(app, kept);
}

static bool screen_open(App *app, Transition *next) {
    const ScreenType *type = screen_types[next->to];
    const Screen screen = {.type = type, .state = memory_zeroed(1, type->size)};
    if (!type->open && type->resume) {
        type->resume(app, screen.state);
    } else if (type->open && !type->open(app, screen.state, next)) {
        screen_free(app, screen);
        return false;
    }
    screens_close(app, app->stack.count - next->replaces, app->stack.count);
    if (next->closes_runs || next->to == TO_PLAY) {
        screens_close(app, lowest_run(&app->stack), app->stack.count);
    }
    // A pack that is dropped on the list of levels leads to that list again.
    if (next->to == TO_LEVELS && stack_top_state(&app->stack, TO_LEVELS)) {
        screens_close(app, app->stack.count - 1, app->stack.count);
    }
    ARRAY_PUSH(app->stack.screens, app->stack.count, app->stack.capacity, screen);
    top_show(app, false);
    return true;
}

bool app_try(App *app, Transition *next) {
    if (next->to == TO_BACK) {
        screens_unwind(app, app->stack.count - 1);
    } else if (next->to == TO_QUIT) {
        quit(app);
    }
    return !screen_types[next->to] || screen_open(app, next);
}

static void try_or_alert(App *app, Transition *next, const char *heading) {
    if (!app_try(app, next)) {
        *next = (Transition){.to = TO_ALERT, .heading = heading, .problems = next->problems};
        app_try(app, next);
    }
}

void app_go(App *app, Transition next) {
    try_or_alert(app, &next, screen_types[next.to] ? screen_types[next.to]->failure : NULL);
    problems_free(&next.problems);
}

static void livesplit_follow_settings(App *app) {
    const int port =
        app->settings.livesplit && !host_is_browser() ? app->settings.livesplit_port : 0;
    if (port != app->livesplit_port) {
        livesplit_close(app->livesplit);
        app->livesplit = port ? livesplit_open((uint16_t)port) : NULL;
        app->livesplit_port = port;
    }
}

bool app_upkeep(App *app) {
    livesplit_follow_settings(app);
    if (!app->has_run) {
        livesplit_update(app->livesplit, NULL);
    }
    bool changed =
        app->input.active || app->needs.motion || app->ui.animating || app->toasts.count > 0;
    // The scan takes a few milliseconds at a time, so that no menu waits for a large replay folder.
    if (app->library.scan.wanted && !app->needs.playing) {
        library_scan(&app->library, 0.004);
        changed = true;
    }
    for (size_t i = 0; i < app->stack.count; i++) {
        const Screen *screen = &app->stack.screens[i];
        changed |= screen->type->upkeep &&
                   screen->type->upkeep(app, screen->state, screen == top_screen(&app->stack));
    }
    return changed;
}

// The editor has its own use for any other text that is pasted.
static void take_link(App *app) {
    Input *input = &app->input;
    const bool pasted =
        !app->needs.text && !app->needs.playing && input_shortcut(input, MODIFIER_COMMAND, 'v');
    char *clipboard = pasted ? clipboard_get() : NULL;
    const char *text = pasted ? clipboard : input->dropped_text;
    if (text && (text_has_link(span_of(text)) || !top_screen(&app->stack)->type->takes_drops)) {
        input_consume(input);
        app_go(app, (Transition){.to = TO_LINK, .link = text, .closes_runs = true});
    }
    free(clipboard);
}

static void take_window_input(App *app) {
    Input *input = &app->input;
    if (input_pressed(input, KEY_F11) ||
        (input_pressed(input, KEY_ENTER) && input_modifiers(input) == MODIFIER_ALT)) {
        app->settings.fullscreen = !app->settings.fullscreen;
        app_save_settings(app);
        input_consume(input);
    }
    if (input->pad_added || input->pad_removed) {
        toast_tell(&app->toasts, "Controller %s", input->pad_added ? "connected" : "disconnected");
    }
    if (input->dropped.text[0] &&
        (!top_screen(&app->stack)->type->takes_drops || path_is_zip(input->dropped.text))) {
        catalog_reload(&app->catalog, &app->toasts); // The file may be new to the player's levels.
        Transition next = transition_to_file(input->dropped.text,
                                             settings_run_options(&app->settings, &app->progress));
        next.replaces = stack_top_state(&app->stack, TO_INSTALL) != NULL;
        try_or_alert(app, &next, "That file cannot be opened");
        toasts_report(&app->toasts, &next.problems);
    }
    take_link(app);
    // A closing tab gives no other warning.
    if (input->focus_lost) {
        app_save_settings(app);
    }
    if (input->quit) {
        quit(app);
    }
}

static void sound_update(App *app) {
    const Settings *settings = &app->settings;
    audio_set_volumes(app->audio, (AudioVolumes){(float)settings->volume / 100,
                                                 (float)settings->music_volume / 100,
                                                 (float)settings->effects_volume / 100});
    if ((app->needs.pause_audio || app->minimized) != app->audio_paused) {
        app->audio_paused = !app->audio_paused;
        audio_pause(app->audio, app->audio_paused);
    }
    if (app->ui.sound) {
        audio_play(app->audio, app->ui.sound);
    }
}

void app_sound_opened(App *app) {
    const Screen *top = top_screen(&app->stack);
    app->audio_paused = false;
    sound_update(app);
    if (top->type->is_run) {
        top->type->resume(app, top->state);
    }
}

static void frame_rate_draw(App *app) {
    if (app->seconds > 0) {
        app->frame_time = float_lerp(app->frame_time, (float)app->seconds, 0.05f);
    }
    if (app->settings.show_frame_rate && app->needs.motion && app->frame_time > 0) {
        const Rect screen = canvas_bounds(app->canvas);
        const TextStyle style = ui_shadowed(ui_aligned(ui_plain(14, UI_GOOD), TEXT_RIGHT));
        text_drawf(app->canvas, style, vec(screen.w - 8, screen.h - 12), "%.0f fps",
                   (double)(1 / app->frame_time));
    }
}

static Transition screen_frame(App *app, const Screen *screen, bool was_playing) {
    const bool upright = upright_card_is_due(&app->ui);
    if (upright && !was_playing) {
        upright_card_frame(&app->ui);
        app->needs.pause_audio = true;
        return transition_to(TO_SAME);
    }
    // This makes a run pause before the card covers it.
    app->input.focus_lost |= upright;
    return screen->type->frame(app, screen->state);
}

void app_frame(App *app, Canvas *canvas, double seconds) {
    app->canvas = canvas;
    app->seconds = seconds;
    if (app->stack.count > 0) {
        take_window_input(app);
    }
    Screen *top = top_screen(&app->stack);
    if (!top) {
        return;
    }
    // After an idle spell, animations go on from where they were.
    const float elapsed = float_min((float)seconds, 0.1f);
    const bool was_playing = app->needs.playing;
    app->needs = (ScreenNeeds){0};
    ui_take_fingers(&app->ui, &app->input, elapsed, was_playing);
    ui_begin(&app->ui, canvas, &app->input, elapsed);
    const Transition next = screen_frame(app, top, was_playing);
    ui_end(&app->ui);
    top->focus = app->ui.has_modal ? app->ui.base_focus : app->ui.focus;
    top->focus_rect = app->ui.focus_rect;
    app->needs.text |= app->ui.editing || app->ui.edit_next;
    app->needs.motion |= app->screen_age < 0.5f;
    app->screen_age += elapsed;

    const float scale = canvas_scale(canvas);
    canvas_set_scale(canvas, scale * ui_zoom_factor(&app->input, canvas, CANVAS_WIDTH / 2.0f));
    toasts_draw(&app->toasts, canvas, elapsed);
    canvas_set_scale(canvas, scale);
    frame_rate_draw(app);
    sound_update(app);
    app_go(app, next);
}
