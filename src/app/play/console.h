// The console has a log and a prompt, with history and completion. It knows no commands. A zeroed
// Console is ready.
#pragma once

#include "core/text.h"
#include "ui/widgets.h"

enum {
    CONSOLE_LINES = 200,
    CONSOLE_HISTORY = 50,
};

typedef struct {
    char *text;
    Color color;
} LogLine;

typedef struct {
    LineEdit prompt;
    LogLine log[CONSOLE_LINES]; // The log and the history are rings.
    char *history[CONSOLE_HISTORY];
    size_t logged, entered; // These count every line that was ever added.
    size_t recalled;        // The prompt is so far back in the history.
    size_t scrolled;        // So many lines are hidden below.
} Console;

typedef enum {
    CONSOLE_OPEN,
    CONSOLE_ENTERED, // console_last_line gives the line.
    CONSOLE_CLOSED,
} ConsoleEvent;

void console_print(Console *console, Color color, const char *format, ...) PRINTF_LIKE(3, 4);
// It takes the keys and draws. Tab completes from `words`, each followed by a NUL. It slides in
// over the first moments of `age`, in seconds.
ConsoleEvent console_frame(Console *console, Ui *ui, const Buffer *words, float age);
// It gives the prompt's text before the word being typed.
Span console_before_word(const Console *console);
const char *console_last_line(const Console *console);
void console_free(Console *console);
