#include "editor/studio.h"

#include "support/scratch.h"

#include <SDL.h>
#include <check.h>
#include <string.h>

const char STUDIO_LEVEL[] = "# Caf\xC3\xA9 \xE2\x80\x93 a level with a past\n"
                            "Name  Old  docks\n"
                            "PLAYER tile=10,9   # by the door\n"
                            "set Player.Lives 2\n"
                            "\n"
                            "map\n"
                            "  ####################\n"
                            "  #>.................#\n"
                            "  #..................#\n"
                            "  #..................#\n"
                            "  #........##........#\n"
                            "  #........##........#\n"
                            "  #..................#\n"
                            "  #..................#\n"
                            "  #..................#\n"
                            "  #..................#\n"
                            "  #..................#\n"
                            "  ####################\n"
                            "end\n"
                            "enemy Wasp base=scout\thealth = 30\n"
                            "path Top  0,96.0, 320,96 pause=1   640,96 speed=400  # the high road\n"
                            "curve low 0,256 160,224 480,288 640,256\n"
                            "path back copy=low reverse=on shift=0,64\n"
                            "place stalker at=544,192 facing=180\n"
                            "portal blue at=96,192\n"
                            "pickup health tile=17,9\n"
                            "\n"
                            "# The opening\n"
                            "wave delay=0,5\n"
                            "\tspawn wasp path=top count=3 # slowly\n"
                            "\thint Look up.\n"
                            "\n"
                            "WAVE\n"
                            "\tspawn gunner path=low\n"
                            "\tspawn dart path=back after=1";

static double clock_ahead;

Editor *studio_open(const char *path) {
    if (!app) {
        desk_open();
        desk_open_window();
    }
    Problems problems = {0};
    ck_assert(screen_editor_open(app, path, &problems));
    studio_settle();
    return studio();
}

Editor *studio_edit(const char *text) {
    return studio_open(scratch_write("level.wave", text).text);
}

Editor *studio(void) {
    Editor *editor = screen_editor_on_top(app);
    if (!editor) {
        ck_abort_msg("the %s screen is on top", stack_top_name(&app->stack));
    }
    return editor;
}

static void send(SDL_Event event) {
    if (SDL_PushEvent(&event) != 1) {
        ck_abort_msg("SDL refused an event: %s", SDL_GetError());
    }
}

void send_key(Key key, bool down) {
    const SDL_Scancode code = (SDL_Scancode)key;
    send((SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                             .state = down ? SDL_PRESSED : SDL_RELEASED,
                             .keysym = {.scancode = code, .sym = SDL_GetKeyFromScancode(code)}}});
}

static Vec pointer;

void send_button(Key button, bool down, int clicks) {
    send((SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                .state = down ? SDL_PRESSED : SDL_RELEASED,
                                .button = (Uint8)(SDL_BUTTON_LEFT + button - KEY_MOUSE_LEFT),
                                .clicks = (Uint8)clicks,
                                .x = (int)pointer.x,
                                .y = (int)pointer.y}});
}

void send_motion(Vec position) {
    pointer = vec(roundf(position.x), roundf(position.y));
    send(
        (SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = (int)pointer.x, .y = (int)pointer.y}});
}

void send_wheel(int notches) {
    send((SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = notches, .preciseY = (float)notches}});
}

void send_text(const char *text) {
    for (Span rest = span_of(text); rest.length;) {
        SDL_Event event = {.text = {.type = SDL_TEXTINPUT}};
        span_copy(rest, event.text.text, sizeof event.text.text);
        rest = span_of(rest.start + strlen(event.text.text));
        send(event);
        desk_frames(1);
    }
}

void send_drop(const char *path) {
    send((SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}});
}

void send_quit(void) {
    send((SDL_Event){.type = SDL_QUIT});
}

void studio_settle(void) {
    while (SDL_HasEvents(SDL_FIRSTEVENT, SDL_LASTEVENT)) {
        desk_frames(1);
    }
    desk_frames(3);
    for (const Editor *editor = screen_editor_on_top(app);
         editor && !editor->timeline.playing && timeline_busy(&editor->timeline);) {
        desk_frames(1);
    }
}

static Key key_named(Span name) {
    char text[32];
    span_copy(name, text, sizeof text);
    const Key key = span_is(name, "ctrl")    ? KEY_LEFT_CTRL
                    : span_is(name, "shift") ? KEY_LEFT_SHIFT
                                             : key_from_name(text);
    ck_assert_msg(key != KEY_NONE, "no key is called '%s'", text);
    return key;
}

static void send_chord(Span chord) {
    Span first, rest;
    const bool more = span_split(chord, '+', &first, &rest);
    send_key(key_named(first), true);
    if (more) {
        send_chord(rest);
    }
    send_key(key_named(first), false);
}

void keys(const char *chords) {
    for (Span rest = span_of(chords), chord; text_next_word(&rest, &chord);) {
        send_chord(chord);
        studio_settle();
    }
}

static Vec on_canvas(Vec point) {
    const Vec position = camera_to_canvas(&studio()->camera.view, point);
    ck_assert_msg(rect_contains(studio()->camera.view.viewport, position), "%g,%g is out of sight",
                  point.x, point.y);
    return position;
}

void point_at(float x, float y) {
    send_motion(on_canvas(vec(x, y)));
    desk_frames(1);
}

void click_canvas(Vec position) {
    send_motion(position);
    send_button(KEY_MOUSE_LEFT, true, 1);
    send_button(KEY_MOUSE_LEFT, false, 1);
    studio_settle();
}

void click_field(float x, float y) {
    click_canvas(on_canvas(vec(x, y)));
}

void drag_canvas(Key button, Vec from, Vec to) {
    send_motion(from);
    send_button(button, true, 1);
    studio_settle();
    for (int step = 1; step <= 3; step++) {
        send_motion(vec_lerp(from, to, (float)step / 3));
        desk_frames(1);
    }
    send_button(button, false, 1);
    studio_settle();
}

void drag_field(Key button, Vec from, Vec to) {
    drag_canvas(button, on_canvas(from), on_canvas(to));
}

Rect widget(const char *label) {
    for (int turn = 0; turn < 60; turn++) {
        const UiWidget *found = ui_find(&app->ui, label);

        if (!found) {
            break;
        }
        const Rect rect = found->rect;
        const bool above = rect.y<80, below = rect.y + rect.h> CANVAS_HEIGHT - 34;
        if (found->group != &studio()->panel.scroll || (!above && !below)) {
            return rect;
        }
        send_motion(vec(rect_center(rect).x, CANVAS_HEIGHT / 2.0f));
        send_wheel(above ? 2 : -2);
        desk_frame(0.1);
    }
    ck_abort_msg("there is no '%s' to click", label);
    return (Rect){0};
}

void click(const char *label) {
    click_canvas(rect_center(widget(label)));
}

void step_on(const char *label, int direction) {
    const Rect rect = widget(label);
    click_canvas(vec(rect.x + rect.w * (direction > 0 ? 0.95f : 0.52f), rect_center(rect).y));
}

void open_tab(Tab tab) {
    const Rect field = studio()->camera.view.viewport;
    const Rect tabs = {field.x + field.w, field.y, CANVAS_WIDTH - field.x - field.w, 30};
    click_canvas(rect_center(rect_column(tabs, (int)tab, TAB_COUNT, 0)));
    ck_assert_int_eq(studio()->panel.tab, tab);
}

void enter(const char *label, const char *value) {
    click(label);
    ck_assert_msg(app->ui.editing, "'%s' takes no typing", label);
    keys("delete");
    send_text(value);
    keys("enter");
}

void pick(const char *label, const char *choice) {
    click(label);
    click(choice);
}

void studio_wait(double seconds) {
    Editor *editor = studio();
    for (int step = 0; step < (int)(seconds * 4); step++) {
        clock_ahead += 0.25;
        editor_upkeep(editor, os_seconds() + clock_ahead);
    }
    app->input.active = app->ui.animating = true;
    studio_settle();
}

Buffer studio_bytes(void) {
    Buffer bytes = {0};
    line_buffer_bytes(&studio()->model->text, &bytes);
    return bytes;
}

const char *studio_text(void) {
    return studio()->model->source.text;
}

void assert_line(const char *line) {
    for (TextLine each = text_lines("", span_of(studio_text())); text_next_line(&each);) {
        if (each.text.length == strlen(line) && memcmp(each.text.start, line, strlen(line)) == 0) {
            return;
        }
    }
    ck_abort_msg("no line is '%s' (%s) in:\n%s", line, studio()->notice.text, studio_text());
}

void assert_no_text(const char *part) {
    ck_assert_msg(!strstr(studio_text(), part), "'%s' is in:\n%s", part, studio_text());
}
