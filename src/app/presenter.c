#include "app/presenter.h"

ViewOptions presenter_options(const Settings *settings) {
    return (ViewOptions){
        .palette = (PaletteChoice)settings->palette,
        .no_shake = !settings->shake,
        .no_flashes = !settings->flashes,
        .large_hud = settings->large_hud,
        .no_timer = !settings->timer,
    };
}

static const char *folder_of(const Presenter *presenter) {
    return presenter->folder.text[0] ? presenter->folder.text : NULL;
}

static void options_apply(const Presenter *presenter, const Settings *settings,
                          const Input *input) {
    ViewOptions options = presenter_options(settings);
    options.large_hud |= input_prefers_touch(input) && input_units_per_point(input) > 1.5f;
    options.debug = presenter->debug;
    options.no_shake |= presenter->steady;
    view_set_options(presenter->view, options);
}

void presenter_attach(Presenter *presenter, App *app, const Sim *sim, const char *folder) {
    view_free(presenter->view);
    presenter->sim = sim;
    presenter->folder = path_from(folder);
    presenter->view = view_create(sim, folder_of(presenter));
    options_apply(presenter, &app->settings, &app->input);
    presenter_claim_sound(presenter, app->audio, &app->toasts);
}

void presenter_free(Presenter *presenter, Audio *audio) {
    view_free(presenter->view);
    audio_reset(audio);
    *presenter = (Presenter){0};
}

void presenter_claim_sound(const Presenter *presenter, Audio *audio, Toasts *toasts) {
    Problems problems = {0};
    audio_set_level(audio, presenter->sim->level, folder_of(presenter), &problems);
    toasts_report(toasts, &problems);
}

void presenter_feed(const Presenter *presenter, Audio *audio) {
    view_feed(presenter->view);
    audio_tick(audio, presenter->sim);
}

void presenter_reset(const Presenter *presenter, Audio *audio) {
    view_reset(presenter->view);
    audio_reset(audio);
}

// The order is up, left, down and right, as in "W A S D".
static ShortText cluster_names(const Bindings *bindings, Action up, Device device) {
    return short_text("%s %s %s %s", key_label(action_key(bindings, up, device)).text,
                      key_label(action_key(bindings, (Action)(up + 2), device)).text,
                      key_label(action_key(bindings, (Action)(up + 1), device)).text,
                      key_label(action_key(bindings, (Action)(up + 3), device)).text);
}

Device presenter_device(const Presenter *presenter, const App *app) {
    const bool has_pad =
        presenter->sim->options.players == 1 || seating_pad(&app->seating, 0) != NONE;
    if (app->input.device == DEVICE_PAD && has_pad) {
        return DEVICE_PAD;
    }
    if (input_prefers_touch(&app->input)) {
        return DEVICE_TOUCH;
    }
    return app->settings.aim == AIM_MOUSE ? DEVICE_MOUSE : DEVICE_KEYBOARD;
}

void presenter_draw(const Presenter *presenter, const App *app, ViewFrame frame) {
    static const Action actions[HINT_KEY_COUNT] = {
        [HINT_FIRE] = ACTION_FIRE, [HINT_MISSILE] = ACTION_MISSILE, [HINT_HOMING] = ACTION_HOMING,
        [HINT_DASH] = ACTION_DASH, [HINT_BLUE] = ACTION_BLUE,       [HINT_ORANGE] = ACTION_ORANGE,
        [HINT_HOOK] = ACTION_HOOK, [HINT_TRAP] = ACTION_TRAP,       [HINT_CALL] = ACTION_CALL};
    const Settings *settings = &app->settings;
    const Device device = presenter_device(presenter, app);

    KeyText labels[HINT_KEY_COUNT];
    for (HintKey hint = HINT_FIRE; hint < HINT_KEY_COUNT; hint++) {
        labels[hint] = key_label(action_key(&settings->bindings, actions[hint], device));
        frame.key_names[hint] =
            device == DEVICE_TOUCH ? ACTION_BUTTONS[actions[hint]].caption : labels[hint].text;
    }
    const ShortText move = cluster_names(&settings->bindings, ACTION_UP, device);
    const ShortText aim = cluster_names(&settings->bindings, ACTION_AIM_UP, device);
    const char *const aim_names[] = {"Mouse", aim.text, move.text};
    const char *const sticks[] = {"Left stick", "Right stick"};
    const bool pad = device == DEVICE_PAD;
    frame.key_names[HINT_MOVE] = pad ? sticks[settings->swap_sticks] : move.text;
    frame.key_names[HINT_AIM] = pad ? sticks[!settings->swap_sticks] : aim_names[settings->aim];
    if (device == DEVICE_TOUCH) {
        const char *const thumbs[] = {"Left thumb", "Right thumb"};
        frame.key_names[HINT_MOVE] = thumbs[settings->swap_sticks];
        frame.key_names[HINT_AIM] = thumbs[!settings->swap_sticks];
        frame.key_names[HINT_FIRE] = "a longer push";
    }
    frame.time_budget = app->frame_budget;

    options_apply(presenter, &app->settings, &app->input);
    view_draw(presenter->view, app->canvas, &frame);
}
