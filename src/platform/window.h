// The window starts SDL's video and events; reading events is the caller's job. It looks after
// resizing and the renderer's reset events by itself.
#pragma once

#include "platform/draw/canvas.h"

typedef struct Window Window;

typedef enum {
    RENDERER_AUTO, // It follows $WAYLAY_RENDERER (gpu or software), or else prefers a real GPU.
    RENDERER_GPU,  // This accepts an emulated GPU too.
    RENDERER_SOFTWARE,
} RendererChoice;

typedef struct {
    const char *title;
    int width, height;      // Leave them 0 for a size that suits the screen.
    const char *place_file; // It keeps the size and place between starts. It may be NULL.
    bool fullscreen;
    bool vsync;
    RendererChoice renderer;
} WindowOptions;

// This returns NULL on failure. With no display the fault is OS_MISSING. SDL's invisible drivers
// (dummy, offscreen) count as a display only when $SDL_VIDEODRIVER asks for them.
Window *window_open(const WindowOptions *options, OsError *error);
// It accepts NULL.
void window_close(Window *window);

// The canvas has the window's size and no clip. Its old content is undefined, so draw all of it.
// The pointer is the same for the window's life.
Canvas *window_begin_frame(Window *window);
void window_present(Window *window);

// The size is in points, as SDL's events count.
Vec window_size(const Window *window);
// This converts a position in one of SDL's mouse events to the canvas's units.
Vec window_to_canvas(const Window *window, Vec point);

void window_set_size(Window *window, int width, int height);
void window_set_fullscreen(Window *window, bool fullscreen);
bool window_is_minimized(const Window *window);
void window_show_cursor(Window *window, bool shown);
void window_confine_cursor(Window *window, bool confined);

void window_set_vsync(Window *window, bool vsync);
// Without vsync, which the software painter never has, the caller paces its frames.
bool window_has_vsync(const Window *window);
// This is the rate of the screen that the window is on, or 60 if that is unknown.
int window_refresh_rate(const Window *window);

// This is "software", or SDL's name for the GPU's driver.
const char *window_renderer_name(const Window *window);
// This counts the GPU's draw calls in the last frame presented. The software painter makes none.
int window_draw_calls(const Window *window);
