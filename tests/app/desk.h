// The game at a player's desk: an App on a small canvas, with a clock that the test turns.
#pragma once

#include "app/play/play.h"
#include "app/stack.h"
#include "app/viewer/viewer.h"
#include "editor/editor.h"
#include "support/widgets.h"

// A player who holds right wins it in a second and a half, with silver for time.
extern const char DRIVE_LEVEL[];
// Foes, shots and repeating waves, with a player who cannot lose.
extern const char BATTLE_LEVEL[];

extern App *app;
extern Canvas *desk_canvas;

// Gives the game a campaign of its own: one.wave and two.wave, both DRIVE_LEVEL, in order. Its
// heist is won by holding right for three seconds.
void desk_install_campaign(void);
// At the title, with whatever data is installed.
void desk_open(void);
// Both of these.
void desk_start(void);
// The same, then plays `text`, saved as the scratch file "level.wave", to its first tick.
Play *desk_play(const char *text);
void desk_close(void);
// From now on input comes through SDL, from a window that no one sees.
void desk_open_window(void);

// The same, in a window and on a canvas of this many points, such as a phone's.
void desk_open_screen(int width, int height);

// One turn of the loop, with the input given since the last. Returns whether it wanted a frame.
bool desk_frame(double seconds);
// At 60 a second.
void desk_frames(int count);
void desk_run_to_tick(int32_t tick, double frame_seconds);
// Waits until a run that starts from a recording is ready for any key.
void desk_catch_up(void);
// Plays until the results take input.
void desk_win(void);
// Wins DRIVE_LEVEL, and asks the browser to name its replay, whose file this returns.
Path desk_win_and_keep(void);

// Down, a frame, up, and frames for a dialog or screen to settle.
void press(Key key);
void hold(Key key, bool down);
void type_line(const char *text);
void click_at(Vec position);
// Brings the focus to a widget and accepts it, or clicks it, with that device alone.
void choose(Device device, const char *label);
void go_back(Device device);
// How a pad button goes down or up; by default straight into the Input.
extern void (*desk_pad)(Key key, bool down);

// Short cuts past the menus.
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
// The first ghost as it is now, or NULL.
const Sim *playing_ghost(void);
bool toast_shown(const char *part);
// The newest replay in the user's folder, which must verify. The caller frees it.
Replay *newest_replay(void);

#define ASSERT_SCREEN(name) ck_assert_str_eq(app_screen_name(app), name)
