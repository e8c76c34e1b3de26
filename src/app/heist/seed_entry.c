#include "app/heist/heist.h"

#include "app/menu/draw.h"
#include "core/number.h"
#include "platform/os/clipboard.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

// The digits may stand in groups.
static bool digits_read(Span text, uint64_t *seed) {
    size_t digits = 0;
    *seed = 0;
    while (text.length > 0 && *seed <= MAX_SEED) {
        const uint32_t character = text_next_character(&text);
        if (character >= '0' && character <= '9') {
            *seed = *seed * 10 + (character - '0');
            digits++;
        } else if (!character_is_space(character) && character != (digits > 0 ? ',' : '#')) {
            return false;
        }
    }
    return digits > 0;
}

bool seed_read(const char *text, HeistId *id) {
    char *trimmed = span_string(span_trim(span_of(text)));
    HeistId read = *id;
    const bool sound =
        (heist_identify(trimmed, &read) || digits_read(span_of(trimmed), &read.seed)) &&
        read.seed <= MAX_SEED;
    *id = sound ? read : *id;
    free(trimmed);
    return sound;
}

static void seed_take(const char *text, HeistId *id, Toasts *toasts) {
    if (!seed_read(text, id)) {
        toast_warn(toasts, UI_WARNING, "A seed is a whole number from 0 to %" PRIu64, MAX_SEED);
    }
}

void seed_paste(HeistId *id, Toasts *toasts) {
    char *text = clipboard_get();
    seed_take(text, id, toasts);
    free(text);
}

void seed_copy(uint64_t seed, Toasts *toasts) {
    const ShortText digits = short_text("%" PRIu64, seed);
    clipboard_set(digits.text);
    toast_tell(toasts, "Seed %s is copied", digits.text);
}

void seed_field(Ui *ui, Toasts *toasts, Rect rect, HeistId *id, Keypad *keypad) {
    char text[48];
    snprintf(text, sizeof text, "%" PRIu64, id->seed);
    if (ui->editing || (ui->input->device != DEVICE_PAD && !input_prefers_touch(ui->input))) {
        if (ui_text_field(ui, rect, "seed", "Seed", text, sizeof text)) {
            seed_take(text, id, toasts);
        }
        return;
    }
    const UiItem item = plate_item(ui, rect, "seed", "Seed", false);
    const Rect value = ui_labelled(ui, rect, "Seed");
    text_fitted(ui->canvas, ui_text_style(ui, rect), value, text);
    if (item.activated) {
        *keypad = (Keypad){.open = true};
    }
}

void keypad_frame(Keypad *keypad, Ui *ui, Toasts *toasts, HeistId *id) {
    static const char *const buttons[] = {"Done", "Erase", "Cancel"};
    static const char keys[] = "1234567890";
    const Rect content = ui_dialog_begin(ui, "Seed", 480, 3 * 56 + 2 * MENU_GAP);
    Rect area = content;
    const Rect well = cut_top(&area, 56, MENU_GAP);
    canvas_rounded(ui->canvas, well, 6, UI_BACKDROP);
    text_center(ui->canvas, ui_bold(30, UI_ACCENT), well, keypad->digits);
    size_t length = strlen(keypad->digits);
    Rect row = {0};
    for (int i = 0; keys[i]; i++) {
        row = i % 5 == 0 ? cut_top(&area, 56, MENU_GAP) : row;
        if (ui_button(ui, rect_column(row, i % 5, 5, MENU_GAP), "digit", (char[]){keys[i], '\0'}) &&
            length + 1 < sizeof keypad->digits) {
            keypad->digits[length++] = keys[i];
        }
    }
    const int answer = ui_dialog_end(ui, content, buttons, 3);
    keypad->digits[length - (answer == 1 && length > 0)] = '\0';
    if (answer == 0 && length > 0) {
        seed_take(keypad->digits, id, toasts);
    }
    keypad->open = answer == UI_UNANSWERED || answer == 1;
}
