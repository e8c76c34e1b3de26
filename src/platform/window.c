#include "platform/window.h"

#include "core/memory.h"
#include "platform/os/paths.h"
#include "platform/paint/gpu.h"
#include "platform/web/page.h"
#include "platform/window_place.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

enum {
    SMALLEST_WIDTH = 480,
    SMALLEST_HEIGHT = 270,
    ICON_SIDE = 64,
    USUAL_REFRESH_RATE = 60,
};

struct Window {
    SDL_Window *handle;
    SDL_Renderer *renderer; // It is NULL with the software painter.
    Canvas canvas;
    Bitmap direct;      // These are the window's own pixels, when they are in our format.
    Bitmap *converted;  // Otherwise these are drawn on, and converted as they are presented.
    SDL_atomic_t reset; // The renderer has lost its textures.
    int draw_calls;
    WindowPlace place;
    Path place_file;
    SDL_Rect caret; // This is where the input method last heard that it was.
};

static bool driver_is(const char *name) {
    const char *driver = SDL_GetCurrentVideoDriver();
    return driver && strcmp(driver, name) == 0;
}

static bool video_start(OsError *error) {
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    // SDL draws no list of an input method's candidates, so the system must show its own.
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    char asked[PATH_CAPACITY];
#ifdef __linux__
    // Wayland cannot be there, and trying it makes its library print an error.
    if (!os_get_variable("XDG_RUNTIME_DIR", asked, sizeof asked) &&
        !os_get_variable("WAYLAND_DISPLAY", asked, sizeof asked)) {
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "x11,KMSDRM", SDL_HINT_DEFAULT);
    }
#endif
    const bool started = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    const bool invisible = driver_is("offscreen") || driver_is("dummy") || driver_is("evdev");
    if (started && (!invisible || os_get_variable("SDL_VIDEODRIVER", asked, sizeof asked))) {
        return true;
    }
    if (started) {
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
    }
    return os_fail(error, OS_MISSING, "there is no display to open a window on");
}

static RendererChoice renderer_choice(RendererChoice choice) {
    char asked[16];
    if (choice == RENDERER_AUTO && os_get_variable("WAYLAY_RENDERER", asked, sizeof asked)) {
        if (SDL_strcasecmp(asked, "gpu") == 0) {
            return RENDERER_GPU;
        }
        if (SDL_strcasecmp(asked, "software") == 0) {
            return RENDERER_SOFTWARE;
        }
    }
    return choice;
}

// SDL reports Mesa's emulator as accelerated, but our own software painter does that job better.
static bool renderer_is_a_gpu(SDL_Renderer *renderer) {
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(renderer, &info);
#ifdef __linux__
    const char *(*get_string)(unsigned name) = NULL;
    void *address = SDL_GL_GetProcAddress("glGetString");
    memcpy((void *)&get_string, (const void *)&address, sizeof address);
    const unsigned gl_renderer = 0x1f01;
    const char *name = get_string ? get_string(gl_renderer) : NULL;
    if (name && strstr(name, "llvmpipe")) {
        return false;
    }
#endif
    return (info.flags & SDL_RENDERER_ACCELERATED) != 0;
}

static SDL_Window *handle_create(const Window *window, const WindowOptions *options) {
    // It stays hidden until the renderer is settled, since choosing one may make it anew.
    const Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN;
    const SDL_Rect area = window->place.area;
    return SDL_CreateWindow(options->title ? options->title : "Waylay", area.x, area.y, area.w,
                            area.h, flags);
}

static void release_handle(Window *window) {
    gpu_destroy(window->canvas.device);
    SDL_DestroyRenderer(window->renderer);
    SDL_DestroyWindow(window->handle);
    window->canvas.device = NULL;
    window->renderer = NULL;
    window->handle = NULL;
}

static bool open_on_gpu(Window *window, const WindowOptions *options, bool accept_emulated) {
    window->handle = handle_create(window, options);
    if (window->handle) {
        const Uint32 vsync = options->vsync ? SDL_RENDERER_PRESENTVSYNC : 0;
        window->renderer = SDL_CreateRenderer(window->handle, -1, SDL_RENDERER_ACCELERATED | vsync);
    }
    if (window->renderer && (accept_emulated || renderer_is_a_gpu(window->renderer))) {
        window->canvas.device = gpu_create(window->renderer);
    }
    if (!window->canvas.device) {
        release_handle(window);
        return false;
    }
    window->canvas.painter = &GPU_PAINTER;
    return true;
}

static bool open_in_software(Window *window, const WindowOptions *options) {
    // SDL would otherwise show our pixels through an OpenGL texture, which is slow when emulated.
    // Wayland and macOS have no other way.
    if (driver_is("x11") || driver_is("windows") || driver_is("offscreen")) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    window->handle = handle_create(window, options);
    window->canvas.painter = &SOFTWARE_PAINTER;
    return window->handle && SDL_GetWindowSurface(window->handle);
}

static void set_icon(const Window *window) {
    Sprite *sprite = sprite_find("icon");
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, ICON_SIDE, ICON_SIDE, 32, SDL_PIXELFORMAT_ARGB8888);
    if (sprite && surface) {
        Canvas *icon = canvas_create(ICON_SIDE, ICON_SIDE);
        canvas_set_scale(icon, 1);
        canvas_sprite(icon, sprite, rect_center(canvas_bounds(icon)), ICON_SIDE, 0);
        memcpy(surface->pixels, canvas_pixels(icon), sizeof(Ink) * ICON_SIDE * ICON_SIDE);
        SDL_SetWindowIcon(window->handle, surface);
        canvas_destroy(icon);
    }
    SDL_FreeSurface(surface);
}

static int SDLCALL watch_for_reset(void *context, SDL_Event *event) {
    Window *window = context;
    if (event->type == SDL_RENDER_DEVICE_RESET || event->type == SDL_RENDER_TARGETS_RESET) {
        SDL_AtomicSet(&window->reset, 1);
    }
    return 0;
}

Window *window_open(const WindowOptions *options, OsError *error) {
    if (!video_start(error)) {
        return NULL;
    }
    Window *window = memory_zeroed(1, sizeof *window);
    // In a browser, the page gives the size and the icon.
    const bool framed = !driver_is("emscripten");
    window->place_file = path_from(framed && options->place_file ? options->place_file : "");
    const bool sized = options->width > 0 && options->height > 0;
    window->place = sized ? (WindowPlace){.area = {0, 0, options->width, options->height}}
                          : window_place_load(window->place_file.text);
    const RendererChoice choice = renderer_choice(options->renderer);
    if ((choice == RENDERER_SOFTWARE || !open_on_gpu(window, options, choice == RENDERER_GPU)) &&
        !open_in_software(window, options)) {
        os_fail(error, OS_FAILED, "the window could not be opened (%s)", SDL_GetError());
        window_close(window);
        return NULL;
    }
    SDL_AddEventWatch(watch_for_reset, window);
    if (framed) {
        SDL_SetWindowMinimumSize(window->handle, SMALLEST_WIDTH, SMALLEST_HEIGHT);
        set_icon(window);
    }
    SDL_ShowWindow(window->handle);
    if (framed && !sized) {
        window_place_apply(&window->place, window->handle);
    }
    window_set_fullscreen(window, options->fullscreen);
    window_begin_frame(window);
    return window;
}

void window_close(Window *window) {
    if (window) {
        SDL_DelEventWatch(watch_for_reset, window);
        if (window->handle && window->place_file.text[0]) {
            window_place_follow(&window->place, window->handle);
            window_place_save(window->place, window->place_file.text);
        }
        release_handle(window);
        free(window->converted);
        free(window);
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
    }
}

static Bitmap *software_frame(Window *window) {
    const SDL_Surface *surface = SDL_GetWindowSurface(window->handle);
    const int width = surface ? int_max(surface->w, 1) : 1;
    const int height = surface ? int_max(surface->h, 1) : 1;
    if (surface && surface->pixels && surface->pitch == width * (int)sizeof(Ink) &&
        (surface->format->format == SDL_PIXELFORMAT_RGB888 ||
         surface->format->format == SDL_PIXELFORMAT_ARGB8888)) {
        window->direct = (Bitmap){.pixels = surface->pixels, .width = width, .height = height};
        return &window->direct;
    }
    if (!window->converted || window->converted->width != width ||
        window->converted->height != height) {
        free(window->converted);
        window->converted = bitmap_create(width, height);
    }
    return window->converted;
}

Canvas *window_begin_frame(Window *window) {
    Canvas *canvas = &window->canvas;
    window_place_follow(&window->place, window->handle);
    if (window->renderer) {
        int width = 0;
        int height = 0;
        SDL_GetRendererOutputSize(window->renderer, &width, &height);
        if (SDL_AtomicSet(&window->reset, 0)) {
            gpu_reset(canvas->device);
        }
        canvas_reset(canvas, int_max(width, 1), int_max(height, 1));
        canvas_clear(canvas, color_hex(0));
    } else {
        canvas->target = software_frame(window);
        canvas_reset(canvas, canvas->target->width, canvas->target->height);
    }
    return canvas;
}

Vec window_size(const Window *window) {
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(window->handle, &width, &height);
    return vec((float)width, (float)height);
}

// Events count in the window's points, which on a HiDPI screen are not pixels.
static float units_per_point(const Window *window) {
    const Vec size = window_size(window);
    return float_max(CANVAS_WIDTH / float_max(size.x, 1), CANVAS_HEIGHT / float_max(size.y, 1));
}

static void report_caret(Window *window) {
    // SDL hands the rectangle to Windows unscaled, so there it must be in pixels.
    const float scale = driver_is("windows") ? window->canvas.scale : 1 / units_per_point(window);
    const Rect units = window->canvas.caret;
    SDL_Rect caret = {pixel_round(units.x * scale), pixel_round(units.y * scale),
                      pixel_ceil(units.w * scale), pixel_ceil(units.h * scale)};
    if (caret.h > 0 && SDL_IsTextInputActive() && !SDL_RectEquals(&caret, &window->caret)) {
        SDL_SetTextInputRect(&caret);
    }
    // An input method that starts later must hear of it again.
    window->caret = SDL_IsTextInputActive() ? caret : (SDL_Rect){0};
}

void window_present(Window *window) {
    report_caret(window);
    if (window->renderer) {
        window->draw_calls = gpu_finish_frame(window->canvas.device);
        SDL_RenderPresent(window->renderer);
        return;
    }
    const Bitmap *frame = window->canvas.target;
    const SDL_Surface *surface = SDL_GetWindowSurface(window->handle);
    if (surface && frame == window->converted) {
        SDL_ConvertPixels(int_min(frame->width, surface->w), int_min(frame->height, surface->h),
                          SDL_PIXELFORMAT_RGB888, frame->pixels, frame->width * (int)sizeof(Ink),
                          surface->format->format, surface->pixels, surface->pitch);
    }
    SDL_UpdateWindowSurface(window->handle);
}

Vec window_to_canvas(const Window *window, Vec point) {
    return vec_scale(point, units_per_point(window));
}

void window_set_size(Window *window, int width, int height) {
    SDL_SetWindowSize(window->handle, width, height);
}

void window_set_fullscreen(Window *window, bool fullscreen) {
#ifdef __EMSCRIPTEN__
    // SDL would enlarge the canvas alone, and so hide the page's own notices.
    (void)window;
    page_set_fullscreen(fullscreen);
#else
    SDL_SetWindowFullscreen(window->handle, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
#endif
}

bool window_is_minimized(const Window *window) {
    return (SDL_GetWindowFlags(window->handle) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
}

void window_show_cursor(Window *window, bool shown) {
    (void)window; // SDL has one cursor for all windows.
    SDL_ShowCursor(shown ? SDL_ENABLE : SDL_DISABLE);
}

void window_confine_cursor(Window *window, bool confined) {
    SDL_SetWindowMouseGrab(window->handle, confined ? SDL_TRUE : SDL_FALSE);
}

void window_set_vsync(Window *window, bool vsync) {
    if (window->renderer) {
        SDL_RenderSetVSync(window->renderer, vsync);
    }
}

static SDL_RendererInfo renderer_info(const Window *window) {
    SDL_RendererInfo info = {.name = "software"};
    if (window->renderer) {
        SDL_GetRendererInfo(window->renderer, &info);
    }
    return info;
}

bool window_has_vsync(const Window *window) {
    return (renderer_info(window).flags & SDL_RENDERER_PRESENTVSYNC) != 0;
}

int window_refresh_rate(const Window *window) {
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode);
    return mode.refresh_rate > 0 ? mode.refresh_rate : USUAL_REFRESH_RATE;
}

const char *window_renderer_name(const Window *window) {
    return renderer_info(window).name;
}

int window_draw_calls(const Window *window) {
    return window->draw_calls;
}
