#include "ui/line_edit.h"

#include "core/text.h"
#include "platform/os/clipboard.h"
#include "ui/theme.h"

#include <stdlib.h>
#include <string.h>

static size_t selection_start(const LineEdit *edit) {
    return edit->caret < edit->anchor ? edit->caret : edit->anchor;
}

static size_t selection_end(const LineEdit *edit) {
    return edit->caret < edit->anchor ? edit->anchor : edit->caret;
}

// Line ends become spaces, and what does not fit is left off.
static void selection_replace(LineEdit *edit, Span text) {
    const size_t capacity =
        edit->capacity && edit->capacity < LINE_EDIT_CAPACITY ? edit->capacity : LINE_EDIT_CAPACITY;
    char tail[LINE_EDIT_CAPACITY];
    span_copy(span_of(edit->text + selection_end(edit)), tail, sizeof tail);
    const size_t start = selection_start(edit), tail_length = strlen(tail);

    Buffer clean = {0};
    while (text.length > 0 && clean.size < capacity) {
        const uint32_t character = text_next_character(&text);
        if (character == '\n' || character == '\t') {
            buffer_append_byte(&clean, ' ');
        } else if (!character_is_control(character)) {
            text_append_character(&clean, character);
        }
    }
    span_copy(span_of(buffer_text(&clean)), edit->text + start, capacity - start - tail_length);
    buffer_free(&clean);
    edit->caret = edit->anchor = strlen(edit->text);
    memcpy(edit->text + edit->caret, tail, tail_length + 1);
}

void line_edit_set(LineEdit *edit, const char *text) {
    *edit = (LineEdit){.capacity = edit->capacity};
    selection_replace(edit, span_of(text));
}

static bool inside_character(char byte) {
    return ((unsigned char)byte & 0xc0) == 0x80;
}

static size_t offset_before(const char *text, size_t at, bool word) {
    while (word && at > 0 && text[at - 1] == ' ') {
        at--;
    }
    while (at > 0) {
        at--;
        if (word ? at == 0 || text[at - 1] == ' ' : !inside_character(text[at])) {
            break;
        }
    }
    return at;
}

static size_t offset_after(const char *text, size_t at, bool word) {
    while (word && text[at] == ' ') {
        at++;
    }
    while (text[at]) {
        at++;
        if (word ? text[at] == ' ' : !inside_character(text[at])) {
            break;
        }
    }
    return at;
}

static void caret_move(LineEdit *edit, const Input *input) {
    const bool word = input_modifiers(input) & (MODIFIER_COMMAND | MODIFIER_ALT);
    const bool selecting = input_modifiers(input) & MODIFIER_SHIFT;
    const bool collapsing = !selecting && edit->caret != edit->anchor;
    switch (input->stroke) {
    case KEY_LEFT:
        edit->caret =
            collapsing ? selection_start(edit) : offset_before(edit->text, edit->caret, word);
        break;
    case KEY_RIGHT:
        edit->caret =
            collapsing ? selection_end(edit) : offset_after(edit->text, edit->caret, word);
        break;
    case KEY_HOME:
        edit->caret = 0;
        break;
    case KEY_END:
        edit->caret = strlen(edit->text);
        break;
    default:
        return;
    }
    edit->anchor = selecting ? edit->anchor : edit->caret;
}

static void erase(LineEdit *edit, const Input *input) {
    const bool word = input_modifiers(input) & (MODIFIER_COMMAND | MODIFIER_ALT);
    if (edit->caret == edit->anchor) {
        edit->anchor = input->stroke == KEY_BACKSPACE ? offset_before(edit->text, edit->caret, word)
                                                      : offset_after(edit->text, edit->caret, word);
    }
    selection_replace(edit, span_of(""));
}

static void clipboard_keys(LineEdit *edit, const Input *input) {
    const bool cut = input_shortcut(input, MODIFIER_COMMAND, 'x');
    if (edit->caret != edit->anchor && (cut || input_shortcut(input, MODIFIER_COMMAND, 'c'))) {
        char *selected = span_string(
            span_between(edit->text + selection_start(edit), edit->text + selection_end(edit)));
        clipboard_set(selected);
        free(selected);
    }
    if (cut) {
        selection_replace(edit, span_of(""));
    } else if (input_shortcut(input, MODIFIER_COMMAND, 'v')) {
        char *pasted = clipboard_get();
        selection_replace(edit, span_trim(span_of(pasted)));
        free(pasted);
    }
}

bool line_edit_keys(LineEdit *edit, const Input *input) {
    const LineEdit before = *edit;
    if (input->stroke == KEY_BACKSPACE || input->stroke == KEY_DELETE) {
        erase(edit, input);
    } else if (input_shortcut(input, MODIFIER_COMMAND, 'a')) {
        edit->anchor = 0;
        edit->caret = strlen(edit->text);
    } else {
        caret_move(edit, input);
        clipboard_keys(edit, input);
    }
    if (input->typed[0]) {
        selection_replace(edit, span_of(input->typed));
    }
    edit->composition = input->composition;
    return strcmp(before.text, edit->text) != 0;
}

void line_edit_point(LineEdit *edit, TextStyle style, float x, bool selecting) {
    edit->caret = text_offset_at(style, edit->text, x + edit->scroll);
    edit->anchor = selecting ? edit->anchor : edit->caret;
}

// It writes the text with the composition in place of the selection, as it will be once that is
// accepted.
static void line_shown(const LineEdit *edit, char *shown, size_t capacity) {
    const bool composing = edit->composition.text[0];
    snprintf(shown, capacity, "%.*s%s%s", (int)selection_start(edit), edit->text,
             edit->composition.text,
             edit->text + (composing ? selection_end(edit) : selection_start(edit)));
}

void line_edit_draw(LineEdit *edit, Canvas *canvas, TextStyle style, Rect box, double time) {
    char shown[sizeof edit->text + sizeof edit->composition.text];
    line_shown(edit, shown, sizeof shown);
    const size_t start = selection_start(edit), composed = strlen(edit->composition.text);
    const float from = text_prefix_width(style, shown, start);
    const float to =
        text_prefix_width(style, shown, composed ? start + composed : selection_end(edit));
    const float caret =
        text_prefix_width(style, shown, composed ? start + edit->composition.caret : edit->caret);
    const float caret_width = 2;
    const float overflow = text_width(style, shown) + caret_width - box.w;
    edit->scroll = float_clamp(edit->scroll, caret + caret_width - box.w, caret);
    edit->scroll = float_max(0, float_min(edit->scroll, overflow));

    const float left = box.x - edit->scroll, middle = rect_center(box).y;
    const float height = style.size * 1.2f, top = middle - height / 2;
    canvas_push_clip(canvas, box);
    if (composed) {
        canvas_rect(canvas, (Rect){left + from, top + height - 1.5f, to - from, 1.5f}, style.color);
    } else if (to > from) {
        canvas_rect(canvas, (Rect){left + from, top, to - from, height},
                    color_fade(UI_ACCENT, 0.35f));
    }
    style.max_width = 0;
    text_draw(canvas, style, vec(left, middle), shown);
    if (fmod(time, 1) < 0.6) {
        canvas_rect(canvas, (Rect){left + caret, top, caret_width, height}, UI_ACCENT);
    }
    canvas_pop_clip(canvas);
    canvas_mark_caret(canvas, (Rect){float_max(left + from, box.x), box.y, caret_width, box.h});
}
