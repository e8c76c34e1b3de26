#include "platform/window_place.h"

#include "core/number.h"
#include "platform/draw/canvas.h"
#include "platform/os/files.h"

enum {
    SHARE_OF_SCREEN = 75, // This is the default size, in percent.
    USUAL_TITLE_BAR = 40, // SDL cannot measure it on macOS and Wayland.
    FARTHEST_PLACE = 1 << 20,
};

// A share of the screen is right at every scale, also where the system reports none.
SDL_Rect window_area_default(SDL_Rect room) {
    const int widest = int_min(room.w, room.h * CANVAS_WIDTH / CANVAS_HEIGHT);
    const int width = int_min(widest, int_max(CANVAS_WIDTH, widest * SHARE_OF_SCREEN / 100));
    const int height = width * CANVAS_HEIGHT / CANVAS_WIDTH;
    return (SDL_Rect){room.x + (room.w - width) / 2, room.y + (room.h - height) / 2, width, height};
}

static SDL_Rect window_area_within(SDL_Rect area, SDL_Rect room) {
    area.w = int_min(area.w, room.w);
    area.h = int_min(area.h, room.h);
    area.x = int_clamp(area.x, room.x, room.x + room.w - area.w);
    area.y = int_clamp(area.y, room.y, room.y + room.h - area.h);
    return area;
}

// The desktop is the screen without its taskbar, dock or panels.
static SDL_Rect desktop_of(int display) {
    SDL_Rect desktop = {0};
    SDL_GetDisplayUsableBounds(display, &desktop);
    return SDL_RectEmpty(&desktop) ? (SDL_Rect){0, 0, CANVAS_WIDTH, CANVAS_HEIGHT} : desktop;
}

// This returns -1 if the middle of the area is on no screen.
static int display_under(SDL_Rect area) {
    const SDL_Point middle = {area.x + area.w / 2, area.y + area.h / 2};
    int display = SDL_GetNumVideoDisplays() - 1;
    for (SDL_Rect screen; display >= 0; display--) {
        if (SDL_GetDisplayBounds(display, &screen) == 0 && SDL_PointInRect(&middle, &screen)) {
            break;
        }
    }
    return display;
}

// The file is one line: x, y, width, height, and 1 if maximised.
static bool place_read(Span text, WindowPlace *place) {
    int numbers[5];
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        Span word;
        int64_t number = 0;
        if (!text_next_word(&text, &word) || number_read_whole(word, &number) != NUMBER_OK ||
            number < -FARTHEST_PLACE || number > FARTHEST_PLACE) {
            return false;
        }
        numbers[i] = (int)number;
    }
    *place =
        (WindowPlace){{numbers[0], numbers[1], numbers[2], numbers[3]}, numbers[4] == 1, false};
    return !SDL_RectEmpty(&place->area);
}

WindowPlace window_place_load(const char *file) {
    WindowPlace place = {0};
    Buffer data;
    const bool known = file_read(file, PATH_CAPACITY, &data, NULL) &&
                       place_read(span_trim(span_of(data.bytes)), &place);
    buffer_free(&data);
    const int display = known ? display_under(place.area) : -1;
    place.is_default = display < 0;
    place.area = place.is_default ? window_area_default(desktop_of(0))
                                  : window_area_within(place.area, desktop_of(display));
    return place;
}

// Failing only means that the next start has the default place, so it is not reported.
void window_place_save(WindowPlace place, const char *file) {
    char line[80];
    const int length = snprintf(line, sizeof line, "%d %d %d %d %d\n", place.area.x, place.area.y,
                                place.area.w, place.area.h, place.maximized);
    if (folder_make(path_dirname(file).text, NULL)) {
        file_write(file, line, (size_t)length, NULL);
    }
}

void window_place_apply(WindowPlace *place, SDL_Window *window) {
    // On X11, SDL learns the size of the frame from an event.
    SDL_PumpEvents();
    int top = 0, left = 0, bottom = 0, right = 0;
    if (SDL_GetWindowBordersSize(window, &top, &left, &bottom, &right) != 0) {
        top = USUAL_TITLE_BAR;
    }
    const SDL_Rect desktop = desktop_of(int_max(display_under(place->area), 0));
    const SDL_Rect room = {desktop.x + left, desktop.y + top, desktop.w - left - right,
                           desktop.h - top - bottom};
    place->area =
        place->is_default ? window_area_default(room) : window_area_within(place->area, room);
    SDL_SetWindowSize(window, place->area.w, place->area.h);
    // X11's window managers disagree on whether a new window's position counts its frame.
    SDL_SetWindowPosition(window, place->area.x, place->area.y);
    if (place->maximized) {
        SDL_MaximizeWindow(window);
    }
}

void window_place_follow(WindowPlace *place, SDL_Window *window) {
    const Uint32 flags = SDL_GetWindowFlags(window);
    if (flags & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) {
        return;
    }
    place->maximized = (flags & SDL_WINDOW_MAXIMIZED) != 0;
    if (!place->maximized) {
        SDL_GetWindowPosition(window, &place->area.x, &place->area.y);
        SDL_GetWindowSize(window, &place->area.w, &place->area.h);
    }
}
