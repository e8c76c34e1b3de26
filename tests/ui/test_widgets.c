#include "platform/os/clipboard.h"
#include "support/pixels.h"
#include "support/test.h"
#include "support/widgets.h"
#include "ui/widgets.h"

#include <stdio.h>
#include <string.h>

enum {
    LIST_ROWS = 30
};

// One of each widget in a column, and a list beside it.
static struct {
    Ui ui;
    Input input;
    Canvas *canvas;
    int clicks, choice, tab, answer, row;
    bool on, asking, locked, renamed;
    float level;
    char first[8], second[32];
    UiScroll scroll;
} form;

static void form_list(Ui *ui) {
    Rect rows = ui_scroll_begin(ui, (Rect){700, 100, 300, 200}, &form.scroll, 40 * LIST_ROWS);
    for (int i = 0; i < LIST_ROWS; i++) {
        char label[16];
        snprintf(label, sizeof label, "Row %d", i);
        form.row = ui_button(ui, cut_top(&rows, 40, 0), "row", label) ? i : form.row;
    }
    ui_scroll_end(ui);
}

static void form_frame(void) {
    static const char *const names[] = {"Red", "Green", "Blue"};
    Ui *ui = &form.ui;
    form.canvas = form.canvas ? form.canvas : canvas_create(160, 90);
    canvas_clear(form.canvas, UI_BACKDROP);
    ui_begin(ui, form.canvas, &form.input, 0.05f);
    Rect column = {100, 40, 500, 600};
    ui_tabs(ui, cut_top(&column, 50, 10), &form.tab, names, 3);
    form.clicks +=
        ui_button(ui, cut_top(&column, 50, 10), "button", form.renamed ? "Renamed" : "Button");
    ui->disabled = form.locked;
    ui_toggle(ui, cut_top(&column, 50, 10), "toggle", "Toggle", &form.on);
    ui->disabled = false;
    ui_choice(ui, cut_top(&column, 50, 10), "choice", "Choice", &form.choice, names, 3);
    ui_slider(ui, cut_top(&column, 50, 10), "slider", "Slider", &form.level,
              (UiRange){0, 10, 2, NULL});
    ui_text_field(ui, cut_top(&column, 50, 10), "first", "First", form.first, sizeof form.first);
    ui_text_field(ui, cut_top(&column, 50, 10), "second", "Second", form.second,
                  sizeof form.second);
    form_list(ui);
    if (form.asking) {
        form.answer = ui_dialog(ui, "Which?", "Pick one.", names, 3);
        form.asking = form.answer == UI_UNANSWERED;
    }
    ui_end(ui);
    input_next_frame(&form.input);
}

static void form_frames(int count) {
    for (int i = 0; i < count; i++) {
        form_frame();
    }
}

static void form_open(void) {
    ui_free(&form.ui);
    canvas_destroy(form.canvas);
    memset(&form, 0, sizeof form);
    form_frames(2);
}

static void tap(Key key) {
    input_set_key(&form.input, key, true);
    form_frame();
    input_set_key(&form.input, key, false);
    form_frames(2);
}

static void tap_with(Key modifier, Key key) {
    input_set_key(&form.input, modifier, true);
    tap(key);
    input_set_key(&form.input, modifier, false);
}

static void shortcut(Key key) {
#ifdef __APPLE__
    tap_with(KEY_LEFT_SYSTEM, key);
#else
    tap_with(KEY_LEFT_CTRL, key);
#endif
}

static void type(const char *text) {
    input_type(&form.input, text);
    form_frame();
}

// `across` runs from 0 at the widget's left to 1 at its right.
static void point_at(const char *label, float across) {
    const Rect rect = ui_find(&form.ui, label)->rect;
    input_move_mouse(&form.input, vec(rect.x + rect.w * across, rect_center(rect).y));
    form_frame();
}

static void click(const char *label, float across) {
    point_at(label, across);
    tap(KEY_MOUSE_LEFT);
}

#define ASSERT_FOCUS(label) ck_assert_str_eq(ui_focused_label(&form.ui), label)

TEST(the_focus_moves_by_arrows_tab_and_hovering_and_skips_what_is_disabled) {
    form_open();
    ASSERT_FOCUS("Button");
    form.locked = true;
    tap(KEY_DOWN);
    ASSERT_FOCUS("Choice");
    tap(KEY_TAB);
    ASSERT_FOCUS("Slider");
    tap_with(KEY_LEFT_SHIFT, KEY_TAB);
    tap(KEY_STICK_UP);
    ASSERT_FOCUS("Button");
    tap(KEY_RIGHT);
    ASSERT_FOCUS("Row 0");
    point_at("Second", 0.5f);
    ASSERT_FOCUS("Second");
    tap(KEY_DOWN);
    tap(KEY_UP);
    ck_assert(!form.on);
}
END_TEST

TEST(a_widget_whose_label_changes_is_still_the_same_widget) {
    form_open();
    point_at("Button", 0.5f);
    input_set_key(&form.input, KEY_MOUSE_LEFT, true);
    form_frame();
    form.renamed = true;
    input_set_key(&form.input, KEY_MOUSE_LEFT, false);
    form_frame();
    ck_assert_int_eq(form.clicks, 1);
    ck_assert(ui_has_focus(&form.ui, "button"));
}
END_TEST

TEST(the_focused_widget_is_lit) {
    form_open();
    form_frames(10);
    const Color lit = canvas_pixel_at(form.canvas, vec(150, 125));
    tap(KEY_DOWN);
    ck_assert_int_gt(color_distance(lit, canvas_pixel_at(form.canvas, vec(150, 125))), 20);
    form_frames(10);
    ck_assert(!form.ui.animating);
}
END_TEST

TEST(a_button_acts_once_and_not_when_the_mouse_slides_off) {
    form_open();
    tap(KEY_ENTER);
    tap(KEY_PAD_A);
    click("Button", 0.5f);
    ck_assert_int_eq(form.clicks, 3);

    form.input.stroke = KEY_ENTER;
    form.input.repeat = true;
    form_frame();
    input_set_key(&form.input, KEY_MOUSE_LEFT, true);
    form_frame();
    point_at("Toggle", 0.5f);
    input_set_key(&form.input, KEY_MOUSE_LEFT, false);
    form_frame();
    ck_assert(form.clicks == 3 && !form.on);
}
END_TEST

TEST(values_change_by_keys_and_clicks_and_stay_in_range) {
    form_open();
    click("Toggle", 0.5f);
    ck_assert(form.on);
    click("Choice", 0.5f);
    ck_assert_int_eq(form.choice, 2);
    tap(KEY_RIGHT);
    click("Choice", 0.95f);
    ck_assert_int_eq(form.choice, 1);

    click("Slider", 0.1f);
    tap(KEY_LEFT);
    ck_assert_float_eq(form.level, 0);
    tap(KEY_RIGHT);
    ck_assert_float_eq(form.level, 2);
    input_set_key(&form.input, KEY_MOUSE_LEFT, true);
    point_at("Slider", 0.78f);
    ck_assert_float_eq(form.level, 6);
    point_at("Slider", 2);
    ck_assert_float_eq(form.level, 10);
}
END_TEST

TEST(tabs_turn_both_ways_round) {
    form_open();
    tap(KEY_Q);
    ck_assert_int_eq(form.tab, 2);
    tap(KEY_PAD_RIGHT_BUMPER);
    ck_assert_int_eq(form.tab, 0);
    input_move_mouse(&form.input, vec(350, 60));
    tap(KEY_MOUSE_LEFT);
    ck_assert_int_eq(form.tab, 1);
}
END_TEST

TEST(a_field_keeps_on_enter_tab_or_a_click_away_and_drops_on_escape) {
    form_open();
    click("First", 0.7f);
    type("one");
    tap(KEY_E);
    ck_assert(ui_wants_keys(&form.ui) && form.tab == 0);
    tap(KEY_TAB);
    type("two");
    tap(KEY_ENTER);
    ck_assert_str_eq(form.first, "one");
    ck_assert_str_eq(form.second, "two");
    tap(KEY_ENTER);
    type("lost");
    tap(KEY_ESCAPE);
    ck_assert_str_eq(form.second, "two");
    tap(KEY_ENTER);
    type("three");
    click("Button", 0.5f);
    ck_assert_str_eq(form.second, "three");
    ck_assert(!ui_wants_keys(&form.ui));
}
END_TEST

TEST(a_field_never_splits_a_character) {
    form_open();
    click("First", 0.7f);
    type("αβγδε");
    tap(KEY_LEFT);
    tap(KEY_BACKSPACE);
    type("€x");
    tap(KEY_ENTER);
    ck_assert_str_eq(form.first, "α€γ");
}
END_TEST

TEST(a_field_selects_cuts_and_pastes_one_line) {
    form_open();
    click("Second", 0.7f);
    clipboard_set(" left\tright\r\n");
    shortcut(KEY_V);
    tap(KEY_HOME);
    for (int i = 0; i < 4; i++) {
        tap_with(KEY_LEFT_SHIFT, KEY_RIGHT);
    }
    shortcut(KEY_X);
    tap(KEY_DELETE);
    tap(KEY_END);
    shortcut(KEY_V);
    tap(KEY_ENTER);
    ck_assert_str_eq(form.second, "rightleft");
}
END_TEST

TEST(a_list_follows_the_focus_a_held_pad_and_the_wheel) {
    form_open();
    tap(KEY_RIGHT);
    input_set_key(&form.input, KEY_PAD_DOWN, true);
    form_frames(30);
    input_set_key(&form.input, KEY_PAD_DOWN, false);
    form_frames(10);
    tap(KEY_PAD_A);
    ck_assert_int_gt(form.row, 8);
    ck_assert(form.ui.focus_rect.y >= 100 && form.ui.focus_rect.y <= 260);

    input_move_mouse(&form.input, vec(800, 280));
    form.input.wheel.y = -100;
    form_frames(10);
    tap(KEY_MOUSE_LEFT);
    ck_assert_int_eq(form.row, LIST_ROWS - 1);
    // What is scrolled out of sight takes no click.
    input_move_mouse(&form.input, vec(800, 60));
    tap(KEY_MOUSE_LEFT);
    ck_assert_int_eq(form.row, LIST_ROWS - 1);
}
END_TEST

TEST(a_dialog_takes_all_input_and_gives_the_focus_back) {
    form_open();
    tap(KEY_DOWN);
    form.asking = true;
    form_frames(3);
    ASSERT_FOCUS("Red");
    input_move_mouse(&form.input, vec(150, 125));
    tap(KEY_MOUSE_LEFT);
    tap(KEY_E);
    tap(KEY_RIGHT);
    tap(KEY_ENTER);
    ck_assert(form.answer == 1 && form.clicks == 0 && form.tab == 0 && !form.on);
    ASSERT_FOCUS("Toggle");

    form.asking = true;
    form_frames(3);
    tap(KEY_ESCAPE);
    ck_assert_int_eq(form.answer, 2);
}
END_TEST

TEST(among_tools_keys_are_left_to_the_caller) {
    form_open();
    form.ui.mode = UI_TOOLS;
    tap(KEY_ENTER);
    ck_assert(form.clicks == 0 && !ui_wants_keys(&form.ui));
    click("Button", 0.5f);
    ck_assert_int_eq(form.clicks, 1);
}
END_TEST
