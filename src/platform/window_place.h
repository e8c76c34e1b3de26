// This keeps the window's size and place on the desktop for window.c, in SDL's coordinates.
#pragma once

#include <SDL.h>
#include <stdbool.h>

typedef struct {
    SDL_Rect area; // It excludes the frame, and is as when neither maximised nor fullscreen.
    bool maximized;
    bool is_default; // The player has not chosen it, so it keeps to 16:9 and to the middle.
} WindowPlace;

// This gives the place that `file` holds, or the default if that is on no screen any more.
WindowPlace window_place_load(const char *file);
void window_place_save(WindowPlace place, const char *file);
// This moves a window that has just been shown to `place`, with all of its frame on the desktop.
void window_place_apply(WindowPlace *place, SDL_Window *window);
// This notes where the player has put the window.
void window_place_follow(WindowPlace *place, SDL_Window *window);

// `room` is the part of a screen that the inside of a window may cover.
SDL_Rect window_area_default(SDL_Rect room);
