// Toasts are short notices that show over any screen and go by themselves. A zeroed Toasts is
// empty.
#pragma once

#include "core/buffer.h"
#include "core/problems.h"
#include "platform/draw/canvas.h"

enum {
    MAX_TOASTS = 4
};

typedef struct {
    char text[512];
    Color color;
    float age, life;
} Toast;

typedef struct {
    Toast items[MAX_TOASTS]; // The oldest is first.
    int count;
    FILE *log; // This gets every reported problem in full, and may be NULL.
} Toasts;

void toast_tell(Toasts *toasts, const char *format, ...) PRINTF_LIKE(2, 3);
// This one stays longer.
void toast_warn(Toasts *toasts, Color color, const char *format, ...) PRINTF_LIKE(3, 4);
// It prints the problems to the log, and frees them.
void toasts_log(const Toasts *toasts, Problems *problems);
// It shows the first few as toasts, then does the same.
void toasts_report(Toasts *toasts, Problems *problems);
// It also ages them by `seconds`.
void toasts_draw(Toasts *toasts, Canvas *canvas, float seconds);
