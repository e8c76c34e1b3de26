#include "app/scene.h"

ViewOptions scene_options(const Settings *settings) {
    return (ViewOptions){
        .palette = (PaletteChoice)settings->palette,
        .no_shake = !settings->shake,
        .no_flashes = !settings->flashes,
        .large_hud = settings->large_hud,
        .no_timer = !settings->timer,
    };
}

static const char *folder_of(const Scene *scene) {
    return scene->folder.text[0] ? scene->folder.text : NULL;
}

static void options_apply(const Scene *scene, const App *app) {
    ViewOptions options = scene_options(&app->settings);
    options.debug = scene->debug;
    view_set_options(scene->view, options);
}

void scene_attach(Scene *scene, App *app, const Sim *sim, const char *folder) {
    view_free(scene->view);
    scene->sim = sim;
    scene->folder = path_from(folder);
    scene->view = view_create(sim, folder_of(scene));
    options_apply(scene, app);
    scene_claim_sound(scene, app);
}

void scene_free(Scene *scene, App *app) {
    view_free(scene->view);
    audio_reset(app->audio);
    *scene = (Scene){0};
}

void scene_claim_sound(const Scene *scene, App *app) {
    Problems problems = {0};
    audio_set_level(app->audio, scene->sim->level, folder_of(scene), &problems);
    app_report(app, &problems);
}

void scene_feed(const Scene *scene, App *app, bool audible) {
    view_feed(scene->view);
    if (audible) {
        audio_tick(app->audio, scene->sim);
    }
}

void scene_reset(const Scene *scene, App *app) {
    view_reset(scene->view);
    audio_reset(app->audio);
}

typedef struct {
    char text[160];
} KeyNames;

// Up, left, down, right: the order of "W A S D".
static KeyNames cluster_names(const Bindings *bindings, Action up, Device device) {
    const KeyText names[] = {key_label(action_key(bindings, up, device)),
                             key_label(action_key(bindings, (Action)(up + 2), device)),
                             key_label(action_key(bindings, (Action)(up + 1), device)),
                             key_label(action_key(bindings, (Action)(up + 3), device))};
    KeyNames cluster;
    snprintf(cluster.text, sizeof cluster.text, "%s %s %s %s", names[0].text, names[1].text,
             names[2].text, names[3].text);
    return cluster;
}

Device scene_device(const Scene *scene, const App *app) {
    if (app->input.device == DEVICE_PAD && scene->sim->options.players == 1) {
        return DEVICE_PAD;
    }
    return app->settings.aim == AIM_MOUSE ? DEVICE_MOUSE : DEVICE_KEYBOARD;
}

void scene_draw(const Scene *scene, App *app, ViewFrame frame) {
    static const Action actions[HINT_KEY_COUNT] = {
        [HINT_FIRE] = ACTION_FIRE, [HINT_MISSILE] = ACTION_MISSILE, [HINT_HOMING] = ACTION_HOMING,
        [HINT_DASH] = ACTION_DASH, [HINT_BLUE] = ACTION_BLUE,       [HINT_ORANGE] = ACTION_ORANGE};
    const Settings *settings = &app->settings;
    const Device device = scene_device(scene, app);

    KeyText labels[HINT_KEY_COUNT];
    for (HintKey hint = HINT_FIRE; hint < HINT_KEY_COUNT; hint++) {
        labels[hint] = key_label(action_key(&settings->bindings, actions[hint], device));
        frame.key_names[hint] = labels[hint].text;
    }
    const KeyNames move = cluster_names(&settings->bindings, ACTION_UP, device);
    const KeyNames aim = cluster_names(&settings->bindings, ACTION_AIM_UP, device);
    const char *const aim_names[] = {"Mouse", aim.text, move.text};
    const char *const sticks[] = {"Left stick", "Right stick"};
    const bool pad = device == DEVICE_PAD;
    frame.key_names[HINT_MOVE] = pad ? sticks[settings->swap_sticks] : move.text;
    frame.key_names[HINT_AIM] = pad ? sticks[!settings->swap_sticks] : aim_names[settings->aim];
    frame.time_budget = app->frame_budget;

    options_apply(scene, app);
    view_draw(scene->view, app->canvas, &frame);
}
