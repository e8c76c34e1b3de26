#include "ui/toasts.h"

#include "core/text.h"
#include "platform/os/paths.h"
#include "ui/theme.h"

#include <string.h>

static void toast_remove(Toasts *toasts, int index) {
    toasts->count--;
    memmove(&toasts->items[index], &toasts->items[index + 1],
            (size_t)(toasts->count - index) * sizeof(Toast));
}

static PRINTF_LIKE(3, 0) void toast_add(Toasts *toasts, Toast toast, const char *format,
                                        va_list arguments) {
    Buffer text = {0};
    buffer_vprintf(&text, format, arguments);
    span_copy(span_of(buffer_text(&text)), toast.text, sizeof toast.text);
    buffer_free(&text);
    for (int i = 0; i < toasts->count; i++) {
        if (strcmp(toasts->items[i].text, toast.text) == 0) {
            toast_remove(toasts, i);
        }
    }
    if (toasts->count == MAX_TOASTS) {
        toast_remove(toasts, 0);
    }
    toasts->items[toasts->count++] = toast;
}

void toast_tell(Toasts *toasts, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    toast_add(toasts, (Toast){.color = UI_ACCENT, .life = 2.2f}, format, arguments);
    va_end(arguments);
}

void toast_warn(Toasts *toasts, Color color, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    toast_add(toasts, (Toast){.color = color, .life = 8}, format, arguments);
    va_end(arguments);
}

// It returns its height.
static float toast_draw(const Toast *toast, Canvas *canvas, float bottom) {
    const TextStyle style = ui_plain(17, UI_TEXT);
    const float width = float_min(text_width(style, toast->text) + 2, 560);
    const float height = text_wrapped_height(style, width, toast->text) + 18;
    const float presence =
        color_fraction(float_min(toast->age * 8, (toast->life - toast->age) * 4));
    const Rect box = {canvas_bounds(canvas).w - width - 56 + 24 * (1 - presence), bottom - height,
                      width + 36, height};
    const float opacity = canvas_set_opacity(canvas, presence);
    canvas_rounded(canvas, box, 6, UI_PANEL);
    canvas_frame(canvas, box, 6, 1, color_fade(toast->color, 0.7f));
    canvas_rounded(canvas, (Rect){box.x + 7, box.y + 9, 4, box.h - 18}, 2, toast->color);
    text_draw_wrapped(canvas, style, (Rect){box.x + 21, box.y + 9, width, 0}, toast->text);
    canvas_set_opacity(canvas, opacity);
    return height;
}

void toasts_draw(Toasts *toasts, Canvas *canvas, float seconds) {
    float bottom = canvas_bounds(canvas).h - 64;
    for (int i = toasts->count - 1; i >= 0; i--) {
        Toast *toast = &toasts->items[i];
        toast->age += seconds;
        if (toast->age >= toast->life) {
            toast_remove(toasts, i);
        } else {
            bottom -= toast_draw(toast, canvas, bottom) + 8;
        }
    }
}

void toasts_log(const Toasts *toasts, Problems *problems) {
    if (toasts->log) {
        problems_print(problems, toasts->log);
    }
    problems_free(problems);
}

void toasts_report(Toasts *toasts, Problems *problems) {
    const size_t shown = 2;
    for (size_t i = 0; i < problems->count && i < shown; i++) {
        const Problem *problem = &problems->items[i];
        const Color color = problem->severity == SEVERITY_ERROR ? UI_BAD : UI_WARNING;
        const char *file = path_basename(problem->file);
        if (problem->line > 0) {
            toast_warn(toasts, color, "%s:%d: %s", file, problem->line, problem->message);
        } else {
            toast_warn(toasts, color, "%s: %s", file, problem->message);
        }
    }
    toasts_log(toasts, problems);
}
