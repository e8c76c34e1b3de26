#include "app/desk.h"

#include "io/replay_file.h"
#include "platform/os/files.h"
#include "support/library.h"
#include "support/runs.h"
#include "support/scratch.h"

#include <check.h>
#include <string.h>

const char DRIVE_LEVEL[] = "name Drive\nsize 40 22\nplayer 100,352\npar time 0.5 5 9\n"
                           "path away 640,100 660,100\n"
                           "wave near=300,352 within=60\n  spawn drone path=away\n"
                           "wave near=500,352 within=60\n  spawn drone path=away\n";

const char BATTLE_LEVEL[] = "name Battle\nsize 40 22\nplayer 640,500\nset player.health 1000000\n"
                            "turret tile=4,15 facing=0\nplace tank at=1000,200\n"
                            "path across 0,150 1280,150\n"
                            "repeat\nwave\n  spawn drone path=across count=5 every=0.2\n";

// A player who holds right takes a perk and as many points as the seed, and then gets away. Above
// the first heat that choice is another lap.
static const char HEIST_RECIPE[] =
    "@level\n[if heat ~ 1]name Heist [seed]\n[if heat > 1]name Heist [seed], heat [heat]\n"
    "size 40 22\nplayer 100,352\ninclude perks\nset player.health 1000000\n"
    "item get_away effect=win\nitem loot effect=score amount=[seed % 1000 + 1]\n"
    "pickup fork at=160,352\npickup loot at=200,352\nturret tile=4,18 facing=270\n"
    "path away 640,100 660,100\nrepeat\nwave\n  spawn drone path=away\n"
    "[if heat ~ 1]  choice get_away health at=900,352 spacing=200 wait=on\n"
    "[if heat > 1]  choice health get_away at=900,352 spacing=400 wait=on\n";

App *app;
Canvas *desk_canvas;
static Window *window;

static void pad_directly(Key key, bool down) {
    app->input.pads[0].connected = true;
    input_set_key(&app->input, key, down);
}

void (*desk_pad)(Key key, bool down) = pad_directly;

static void data_file_copy(const char *name) {
    scratch_write(path_join("game/data", name).text, scratch_read(path_data(name).text, NULL));
}

void desk_install_campaign(void) {
    for (size_t i = 0; i < DATA_FILE_COUNT; i++) {
        data_file_copy(DATA_FILES[i]);
    }
    scratch_write("game/data/levels/pack.txt",
                  "name Campaign\nunlock order\nlevel one.wave\nlevel two.wave\n");
    scratch_write("game/data/levels/one.wave", DRIVE_LEVEL);
    scratch_write("game/data/levels/two.wave", path_format("%sname Two\n", DRIVE_LEVEL + 11).text);
    data_file_copy("perks.txt");
    scratch_write("game/data/heist.txt", HEIST_RECIPE);
    StringList sounds;
    ck_assert(folder_list(path_data("sounds").text, &sounds, NULL));
    for (size_t i = 0; i < sounds.count; i++) {
        data_file_copy(path_join("sounds", sounds.items[i]).text);
    }
    string_list_free(&sounds);
    ck_assert(folder_make(scratch_path("game/sprites").text, NULL));
    os_set_variable("WAYLAY_DATA", scratch_path("game").text);
}

void desk_open(void) {
    desk_canvas = canvas_create(160, 90);
    app = app_create(NULL);
    app_go(app, transition_to(TO_TITLE));
    desk_frames(2);
}

void desk_start(void) {
    desk_install_campaign();
    desk_open();
}

Play *desk_play(const char *text) {
    if (!app) {
        desk_start();
    }
    screen_play_level(app, scratch_write("level.wave", text).text, chosen_options(app));
    desk_run_to_tick(1, 1.0 / 60);
    return playing();
}

void desk_close(void) {
    Audio *audio = app->audio;
    app_close_screens(app);
    app_free(app);
    audio_close(audio);
    canvas_destroy(desk_canvas);
    if (window) {
        input_close_pads();
        window_close(window);
    }
    app = NULL;
    window = NULL;
    desk_pad = pad_directly;
}

void desk_open_window(void) {
    os_set_variable("SDL_VIDEODRIVER", "dummy");
    window = window_open(&(WindowOptions){.width = CANVAS_WIDTH,
                                          .height = CANVAS_HEIGHT,
                                          .renderer = RENDERER_SOFTWARE},
                         NULL);
    ck_assert_ptr_nonnull(window);
    input_open_pads();
}

void desk_open_screen(int width, int height) {
    if (!window) {
        desk_open_window();
    }
    window_set_size(window, width, height);
    canvas_destroy(desk_canvas);
    desk_canvas = canvas_create(width, height);
}

bool desk_frame(double seconds) {
    if (window) {
        input_poll(&app->input, window, app->needs.playing ? POLL_ALL : POLL_ONE_STROKE);
    }
    const bool wanted = app_upkeep(app);
    if (wanted) {
        app_frame(app, desk_canvas, seconds);
    }
    input_next_frame(&app->input);
    // How many frames a seek takes depends on the machine, which no test should.
    for (Viewer *viewer = viewer_on_top(app); viewer && viewer_is_waiting(viewer);) {
        viewer_work(viewer, app);
    }
    return wanted;
}

void desk_frames(int count) {
    for (int i = 0; i < count; i++) {
        desk_frame(1.0 / 60);
    }
}

void desk_run_to_tick(int32_t tick, double frame_seconds) {
    while (playing_sim()->world.tick < tick) {
        ck_assert_int_eq(playing()->phase, PHASE_PLAYING);
        desk_frame(frame_seconds);
    }
}

void desk_catch_up(void) {
    while (playing()->phase == PHASE_CATCHING_UP) {
        desk_frames(1);
    }
    ck_assert_int_eq(playing()->phase, PHASE_WAITING);
    desk_frames(1);
}

void desk_win(void) {
    const Key right = app->input.device == DEVICE_PAD ? KEY_PAD_RIGHT : KEY_D;
    hold(right, true);
    if (playing()->phase == PHASE_WAITING) {
        desk_frames(1);
    }
    for (int frame = 0; frame < 200 && playing()->phase == PHASE_PLAYING; frame++) {
        desk_frame(0.05);
    }
    hold(right, false);
    ck_assert_int_eq(playing_sim()->world.result, RESULT_WON);
    for (int frame = 0; frame < 20; frame++) {
        desk_frame(0.1);
    }
}

void hold(Key key, bool down) {
    if (key_device(key) == DEVICE_PAD) {
        desk_pad(key, down);
    } else {
        input_set_key(&app->input, key, down);
    }
}

void press(Key key) {
    hold(key, true);
    desk_frames(1);
    hold(key, false);
    desk_frames(3);
}

void type_line(const char *text) {
    input_type(&app->input, text);
    desk_frames(1);
    press(KEY_ENTER);
}

void click_at(Vec position) {
    input_move_mouse(&app->input, position);
    desk_frames(1);
    press(KEY_MOUSE_LEFT);
}

static Rect rect_of(const char *label) {
    const UiWidget *widget = ui_find(&app->ui, label);
    ck_assert_msg(widget, "the %s screen has no '%s'", stack_top_name(&app->stack), label);
    return widget->rect;
}

static bool focus_walk(const char *label, Key key, bool to_its_row) {
    for (size_t step = 0; step <= app->ui.widget_count; step++) {
        if (strcmp(ui_focused_label(&app->ui), label) == 0 ||
            (to_its_row && app->ui.focus_rect.y == rect_of(label).y)) {
            return true;
        }
        press(key);
    }
    return false;
}

void choose(Device device, const char *label) {
    if (device == DEVICE_MOUSE) {
        click_at(rect_center(rect_of(label)));
        return;
    }
    // Sideways comes last, as it would change a setting that has the focus.
    const bool pad = device == DEVICE_PAD;
    const Key down = pad ? KEY_PAD_DOWN : KEY_DOWN;
    if (!focus_walk(label, down, false) && focus_walk(label, down, true)) {
        const bool right = rect_of(label).x > app->ui.focus_rect.x;
        const Key keys[2][2] = {{KEY_LEFT, KEY_RIGHT}, {KEY_PAD_LEFT, KEY_PAD_RIGHT}};
        focus_walk(label, keys[pad][right], false);
    }
    ck_assert_str_eq(ui_focused_label(&app->ui), label);
    press(pad ? KEY_PAD_A : KEY_ENTER);
}

void go_back(Device device) {
    if (device == DEVICE_MOUSE) {
        click_at(vec(72, canvas_bounds(desk_canvas).h - 26));
    } else {
        press(device == DEVICE_PAD ? KEY_PAD_B : KEY_ESCAPE);
    }
}

void screen_play_level(App *game, const char *path, RunOptions options) {
    app_go(game, transition_to_level(path, options));
}

void screen_watch(App *game, const char *path) {
    app_go(game, transition_to_path(TO_VIEWER, path));
}

bool screen_editor_open(App *game, const char *path, Problems *problems) {
    Transition next = transition_to_path(TO_EDITOR, path ? path : "");
    const bool opened = app_try(game, &next);
    *problems = next.problems;
    return opened;
}

Play *play_on_top(const App *game) {
    return stack_top_state(&game->stack, TO_PLAY);
}

Viewer *viewer_on_top(const App *game) {
    return stack_top_state(&game->stack, TO_VIEWER);
}

Editor *screen_editor_on_top(const App *game) {
    Editor *const *editor = stack_top_state(&game->stack, TO_EDITOR);
    return editor ? *editor : NULL;
}

Play *playing(void) {
    Play *play = play_on_top(app);
    if (!play) {
        ck_abort_msg("the %s screen is on top", stack_top_name(&app->stack));
    }
    return play;
}

const Sim *playing_sim(void) {
    return playing()->session.run->sim;
}

void playing_ghosts(ViewGhost ghosts[MAX_GHOSTS]) {
    Session *session = &playing()->session;
    race_ghosts(&session->race, (GhostChoice)app->settings.ghost, session_level(session),
                session->run->sim, ghosts);
}

const Sim *playing_ghost(void) {
    ViewGhost ghosts[MAX_GHOSTS];
    playing_ghosts(ghosts);
    return ghosts[0].sim;
}

bool toast_shown(const char *part) {
    for (int i = 0; i < app->toasts.count; i++) {
        if (strstr(app->toasts.items[i].text, part)) {
            return true;
        }
    }
    return false;
}

Replay *newest_replay(void) {
    Problems problems = {0};
    Replay *replay = replay_load(test_newest_replay().text, &problems);
    ck_assert_ptr_nonnull(replay);
    assert_verifies(replay);
    problems_free(&problems);
    return replay;
}

Path desk_win_and_keep(void) {
    desk_play(DRIVE_LEVEL);
    desk_win();
    const Path recording = playing()->session.recording;
    choose(DEVICE_KEYBOARD, "Leave");
    choose(DEVICE_KEYBOARD, "Replays");
    choose(DEVICE_KEYBOARD, path_basename(recording.text));
    choose(DEVICE_KEYBOARD, "Keep");
    return recording;
}
