#include "app/play/console.h"

#include "app/menu/draw.h"
#include "sim/query.h"

#include <stdlib.h>
#include <string.h>

void console_print(Console *console, Color color, const char *format, ...) {
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    LogLine *line = &console->log[console->logged++ % CONSOLE_LINES];
    free(line->text);
    *line = (LogLine){buffer_take(&text), color};
    console->scrolled = 0;
}

void console_free(Console *console) {
    for (size_t i = 0; i < CONSOLE_LINES; i++) {
        free(console->log[i].text);
    }
    for (size_t i = 0; i < CONSOLE_HISTORY; i++) {
        free(console->history[i]);
    }
    *console = (Console){0};
}

const char *console_last_line(const Console *console) {
    return console->entered > 0 ? console->history[(console->entered - 1) % CONSOLE_HISTORY] : "";
}

Span console_before_word(const Console *console) {
    const char *text = console->prompt.text, *space = strrchr(text, ' ');
    return span_between(text, space ? space + 1 : text);
}

static ConsoleEvent line_enter(Console *console) {
    const Span line = span_trim(span_of(console->prompt.text));
    if (line.length == 0) {
        return CONSOLE_OPEN;
    }
    if (!span_equals(line, span_of(console_last_line(console)))) {
        char **slot = &console->history[console->entered++ % CONSOLE_HISTORY];
        free(*slot);
        *slot = span_string(line);
    }
    console_print(console, UI_ACCENT, "> %s", console_last_line(console));
    console->recalled = 0;
    line_edit_set(&console->prompt, "");
    return CONSOLE_ENTERED;
}

static void history_recall(Console *console, bool older) {
    if (older && console->recalled < console->entered && console->recalled < CONSOLE_HISTORY) {
        console->recalled++;
    } else if (!older && console->recalled > 0) {
        console->recalled--;
    } else {
        return;
    }
    const size_t slot = (console->entered - console->recalled) % CONSOLE_HISTORY;
    line_edit_set(&console->prompt, console->recalled > 0 ? console->history[slot] : "");
}

static size_t shared_length(Span a, const char *b) {
    size_t length = 0;
    while (length < a.length && b[length] &&
           character_lower((unsigned char)a.start[length]) ==
               character_lower((unsigned char)b[length])) {
        length++;
    }
    return length;
}

// It types as much as all matches share, and lists them if that is nothing new.
static void word_complete(Console *console, const Buffer *words) {
    const size_t most_listed = 60;
    const Span before = console_before_word(console), typed = span_of(span_end(before));
    Buffer matches = {0};
    Span shared = {0};
    size_t count = 0;
    for (size_t at = 0; at < words->size; at += strlen(words->bytes + at) + 1) {
        const char *word = words->bytes + at;
        if (shared_length(typed, word) < typed.length) {
            continue;
        }
        shared = count++ == 0 ? span_of(word) : (Span){shared.start, shared_length(shared, word)};
        if (count <= most_listed) {
            buffer_printf(&matches, "%s%s", word, count == most_listed ? "  …" : "   ");
        }
    }
    if (count > 1 && shared.length == typed.length) {
        console_print(console, UI_MUTED, "%s", matches.bytes);
    } else if (count > 0) {
        const bool whole = count == 1 && span_end(shared)[-1] != '.';
        char *line = string_format("%.*s%.*s%s", (int)before.length, before.start,
                                   (int)shared.length, shared.start, whole ? " " : "");
        line_edit_set(&console->prompt, line);
        free(line);
    }
    buffer_free(&matches);
}

static void log_scroll(Console *console, int lines) {
    const int kept = console->logged < CONSOLE_LINES ? (int)console->logged : CONSOLE_LINES;
    console->scrolled = (size_t)int_clamp((int)console->scrolled + lines, 0, int_max(kept - 1, 0));
}

static ConsoleEvent keys_take(Console *console, const Input *input, const Buffer *words) {
    console->prompt.capacity = MAX_COMMAND_LENGTH + 1;
    switch (input->stroke) {
    case KEY_ESCAPE:
    case KEY_GRAVE:
    case KEY_PAD_B:
    case KEY_PAD_START:
        return input->repeat ? CONSOLE_OPEN : CONSOLE_CLOSED;
    case KEY_ENTER:
    case KEY_KEYPAD_ENTER:
        return line_enter(console);
    case KEY_UP:
    case KEY_DOWN:
        history_recall(console, input->stroke == KEY_UP);
        break;
    case KEY_TAB:
        word_complete(console, words);
        break;
    case KEY_PAGE_UP:
    case KEY_WHEEL_UP:
        log_scroll(console, 3);
        break;
    case KEY_PAGE_DOWN:
    case KEY_WHEEL_DOWN:
        log_scroll(console, -3);
        break;
    default:
        line_edit_keys(&console->prompt, input);
        break;
    }
    return CONSOLE_OPEN;
}

// A tab sets the rest of a line in a second column.
static float line_draw(const LogLine *line, Canvas *canvas, Rect area, float bottom) {
    const float column = 210;
    const TextStyle style = ui_plain(17, line->color);
    Span first, second;
    if (!span_split(span_of(line->text), '\t', &first, &second)) {
        const float height = text_wrapped_height(style, area.w, line->text);
        text_draw_wrapped(canvas, style, (Rect){area.x, bottom - height, area.w, 0}, line->text);
        return height;
    }
    const float height = text_line_height(style), middle = bottom - height / 2;
    text_drawf(canvas, style, vec(area.x, middle), "%.*s", (int)first.length, first.start);
    text_draw(canvas, ui_plain(17, UI_MUTED), vec(area.x + column, middle), second.start);
    return height;
}

static void log_draw(const Console *console, Canvas *canvas, Rect area) {
    canvas_push_clip(canvas, area);
    float bottom = area.y + area.h;
    for (size_t back = console->scrolled;
         back < console->logged && back < CONSOLE_LINES && bottom > area.y; back++) {
        const LogLine *line = &console->log[(console->logged - 1 - back) % CONSOLE_LINES];
        bottom -= line_draw(line, canvas, area, bottom);
    }
    canvas_pop_clip(canvas);
}

ConsoleEvent console_frame(Console *console, Ui *ui, const Buffer *words, float age) {
    const ConsoleEvent event = keys_take(console, ui->input, words);
    Canvas *canvas = ui->canvas;
    const float height = 340;
    Rect panel = {0, height * (ease_in_time(age, 0.15f) - 1), canvas_bounds(canvas).w, height};
    canvas_rect(canvas, panel, UI_BACKDROP);
    canvas_rect(canvas, cut_bottom(&panel, 2, 0), UI_ACCENT);
    Rect prompt = cut_bottom(&panel, 38, 0);
    canvas_rect(canvas, prompt, UI_PANEL);
    ui_arrow(canvas, rect_center(cut_left(&prompt, 40, 0)), vec(1, 0), 12, UI_ACCENT);
    text_draw(canvas, ui_aligned(ui_plain(15, UI_MUTED), TEXT_RIGHT),
              vec_add(rect_right(cut_right(&prompt, 400, 0)), vec(-16, 0)),
              "help lists the commands  ·  Tab completes  ·  Esc closes");
    line_edit_draw(&console->prompt, canvas, ui_plain(18, UI_TEXT), prompt, ui->time);
    log_draw(console, canvas, (Rect){16, panel.y, panel.w - 32, panel.h - 8});
    return event;
}
