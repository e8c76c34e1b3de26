// A designer at the editor. Every key and click goes through SDL's event queue, as a real one does.
#pragma once

#include "app/desk.h"
#include "editor/state.h"

// Comments, odd spelling and spacing, and one of most things.
extern const char STUDIO_LEVEL[];

// Opens the editor on a file, or on a new level for NULL.
Editor *studio_open(const char *path);
// The same on the scratch file "level.wave", with this in it.
Editor *studio_edit(const char *text);
// Fails the test unless the editor is on top.
Editor *studio(void);

void send_key(Key key, bool down);
void send_button(Key button, bool down, int clicks);
void send_motion(Vec position);
void send_wheel(int notches);
void send_text(const char *text);
void send_drop(const char *path);
void send_quit(void);
// Frames until the events are taken and the editor has come to rest.
void studio_settle(void);

// Chords with spaces between, by the names in settings files: "c enter ctrl+shift+s".
void keys(const char *chords);
// These take points of the field.
void point_at(float x, float y);
void click_field(float x, float y);
void drag_field(Key button, Vec from, Vec to);
// These take positions on the canvas.
void click_canvas(Vec position);
void drag_canvas(Key button, Vec from, Vec to);
// Scrolls to a widget, and gives its place.
Rect widget(const char *label);
void click(const char *label);
// Clicks one of the arrows of a stepper.
void step_on(const char *label, int direction);
void open_tab(Tab tab);
// Types a value into a field, and presses Enter.
void enter(const char *label, const char *value);
void pick(const char *label, const char *choice);
// Lets the editor's own clock run on, for autosaves and changes on disk.
void studio_wait(double seconds);

// The bytes that a save would write. The caller frees them.
Buffer studio_bytes(void);
const char *studio_text(void);
void assert_line(const char *line);
void assert_no_text(const char *part);

static inline const Level *level(void) {
    return studio()->model->level;
}

static inline void drag(float x, float y, float to_x, float to_y) {
    drag_field(KEY_MOUSE_LEFT, vec(x, y), vec(to_x, to_y));
}
