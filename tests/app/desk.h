// A desk is an App on a small canvas, with a clock that the test turns.
#pragma once

#include "app/play/play.h"
#include "app/stack.h"
#include "app/viewer/viewer.h"
#include "editor/editor.h"
#include "support/widgets.h"

// A player who holds right wins it in a second and a half, with silver for time.
extern const char DRIVE_LEVEL[];
// It has foes, shots and repeating waves, and a player who cannot lose.
extern const char BATTLE_LEVEL[];

extern App *app;
extern Canvas *desk_canvas;

// It gives the game a campaign of its own: one.wave and two.wave, both DRIVE_LEVEL, in order. Its
// heist is won by holding right for three seconds.
void desk_install_campaign(void);
// It opens the title, with whatever data is installed.
void desk_open(void);
// It does both of these.
void desk_start(void);
// It does the same, then plays `text`, saved as the scratch file "level.wave", to its first tick.
Play *desk_play(const char *text);
void desk_close(void);
// From now on input comes through SDL, from a window that no one sees.
void desk_open_window(void);

// It does the same in a window and on a canvas of this many points, such as a phone's.
void desk_open_screen(int width, int height);

// It turns the loop once, with the input given since the last, and returns whether that wanted a
// frame.
bool desk_frame(double seconds);
// They come at 60 a second.
void desk_frames(int count);
void desk_run_to_tick(int32_t tick, double frame_seconds);
// It waits until a run that starts from a recording is ready for any key.
void desk_catch_up(void);
// It plays until the results take input.
void desk_win(void);
// It wins DRIVE_LEVEL, and asks the list of replays to name its replay, whose file it returns.
Path desk_win_and_keep(void);

// The key goes down for a frame, and then a dialog or screen has some frames to settle.
void press(Key key);
void hold(Key key, bool down);
void type_line(const char *text);
void click_at(Vec position);
// It brings the focus to a widget and accepts it, or clicks it, with that device alone.
void choose(Device device, const char *label);
void go_back(Device device);
// A pad button goes down or up through this, by default straight into the Input.
extern void (*desk_pad)(Key key, bool down);

// These are short cuts past the menus.
void screen_play_level(App *game, const char *path, RunOptions options);
void screen_watch(App *game, const char *path);
bool screen_editor_open(App *game, const char *path, Problems *problems);
// These give NULL unless that screen is on top.
Play *play_on_top(const App *game);
Viewer *viewer_on_top(const App *game);
Editor *screen_editor_on_top(const App *game);

// These fail the test unless the play screen is on top.
Play *playing(void);
const Sim *playing_sim(void);
void playing_ghosts(ViewGhost ghosts[MAX_GHOSTS]);
// It gives the first ghost as it is now, or NULL.
const Sim *playing_ghost(void);
bool toast_shown(const char *part);
// It loads the newest replay in the user's folder, which must verify. The caller frees it.
Replay *newest_replay(void);

#define ASSERT_SCREEN(name) ck_assert_str_eq(stack_top_name(&app->stack), name)

static inline RunOptions chosen_options(const App *game) {
    return settings_run_options(&game->settings, &game->progress);
}
