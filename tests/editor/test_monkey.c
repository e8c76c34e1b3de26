// Seeded random input, and what must hold whatever it does.
#include "editor/studio.h"

#include "core/memory.h"
#include "core/random.h"
#include "editor/actions.h"
#include "platform/os/clipboard.h"
#include "support/scratch.h"
#include "support/test.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *name, *mark, *line_end;
} Storage;

static const Storage STORAGES[] = {
    {"plain", "", "\n"},
    {"Notepad", "\xEF\xBB\xBF", "\r\n"},
    {"old Mac", "", "\r"},
};

static Buffer stored(const Storage *storage, const char *text) {
    Buffer out = {0};
    if (storage->mark[0]) {
        text_append_character(&out, 0xFEFF);
    }
    for (Span rest = span_of(text); rest.length;) {
        const uint32_t character = text_next_character(&rest);
        for (const char *end = storage->line_end; character == '\n' && *end; end++) {
            text_append_character(&out, (uint32_t)*end);
        }
        if (character != '\n') {
            text_append_character(&out, character);
        }
    }
    return out;
}

static void assert_saved_as(const Buffer *expected, const char *name) {
    size_t size;
    keys("ctrl+s");
    const char *bytes = scratch_read(scratch_path("level.wave").text, &size);
    ck_assert_msg(size == expected->size && memcmp(bytes, expected->bytes, size) == 0,
                  "%s: other bytes were saved:\n%s", name, studio_text());
}

TEST_LOOP(saving_changes_only_the_edited_lines_with_the_files_own_line_ends, COUNT_OF(STORAGES)) {
    const Storage *storage = &STORAGES[_i];
    Buffer original = stored(storage, STUDIO_LEVEL);
    studio_open(scratch_write_bytes("level.wave", original.bytes, original.size).text);
    assert_saved_as(&original, storage->name);

    drag_field(KEY_MOUSE_LEFT, vec(96, 192), vec(128, 192));
    keys("page_down");
    open_tab(TAB_WAVE);
    enter("hint", "Déjà – vu");
    const char *portal = strstr(STUDIO_LEVEL, "at=96,192");
    Buffer text = {0};
    buffer_printf(&text, "%.*sat=128%s\n\thint Déjà – vu\n", (int)(portal - STUDIO_LEVEL),
                  STUDIO_LEVEL, portal + strlen("at=96"));
    Buffer edited = stored(storage, text.bytes);
    assert_saved_as(&edited, storage->name);
    buffer_free(&edited);
    buffer_free(&text);
    buffer_free(&original);
    desk_close();
}
END_TEST

typedef struct {
    Random random;
    bool files; // it may save, open, play and leave
} Monkey;

static int32_t roll(Monkey *monkey, size_t count) {
    return random_below(&monkey->random, (int32_t)count);
}

// None has a path separator, so that whatever is saved stays in the test's folder.
static const char *const WORDS[] = {
    "0",
    "3",
    "-1",
    "0,5",
    "45",
    "200",
    "1e9",
    "64,64",
    "300,200",
    "none",
    "gunner",
    "low",
    "a b",
    "#",
    "\"",
    "=",
    "é✓",
    "%s%n",
    "wave",
    "end",
    "path p 1,1 90,90",
    "x,y\n1,2\n300,40\n",
    "spawn mite from=99,99\nturret tile=3,3\n",
    "map\n#%#\n.>\nend",
    "enemy wasp base=dart\ndoor gate tile=3,3\nwave\nspawn wasp from=9,9\nopen gate",
    "path \"\" 1,1\nenemy top=1\nset .",
};

static Vec somewhere(Monkey *monkey) {
    const Editor *editor = studio();
    const Things *things = &editor->model->things;
    const Rect view = editor->camera.view.viewport;
    if (things->count > 0 && roll(monkey, 2)) {
        const Vec at =
            camera_to_canvas(&editor->camera.view, things->items[roll(monkey, things->count)].at);
        if (rect_contains(view, at)) {
            return at;
        }
    }
    const float x = random_unit(&monkey->random);
    const float y = random_unit(&monkey->random);
    // Now and then in the panel's tabs.
    return roll(monkey, 8) ? vec(view.x + x * view.w, view.y + y * view.h)
                           : vec(CANVAS_WIDTH - 300 * x - 1, view.y + 10);
}

static void click_a_widget(Monkey *monkey) {
    const Rect rect = app->ui.widgets[roll(monkey, app->ui.widget_count)].rect;
    const Vec at = vec(rect.x + rect.w * random_unit(&monkey->random), rect.y + rect.h / 2);
    if (monkey->files || at.y > studio()->camera.view.viewport.y) {
        send_motion(at);
        send_button(KEY_MOUSE_LEFT, true, 1);
        send_button(KEY_MOUSE_LEFT, false, 1);
    }
}

static void press_a_shortcut(Monkey *monkey) {
    static const Key others[] = {KEY_ENTER, KEY_ENTER,     KEY_ESCAPE, KEY_LEFT,
                                 KEY_DOWN,  KEY_BACKSPACE, KEY_V};
    const EditorAction action = (EditorAction)roll(monkey, ACTION_KIND_COUNT);
    const bool leaves = action >= DO_NEW || action == DO_PLAY_HERE || action == DO_PLAY_LEVEL;
    const bool seldom = leaves || action == DO_MODE || action == DO_TEXT || action == DO_HELP;
    const Shortcut other = {.key = others[roll(monkey, COUNT_OF(others))]};
    const bool passed_over = (leaves && !monkey->files) || (roll(monkey, 4) == 0) != seldom;
    const Shortcut *shortcut = passed_over ? &other : action_shortcut(action);
    const Key key = shortcut->letter ? (Key)(KEY_A + shortcut->letter - 'a') : shortcut->key;
    send_key(KEY_LEFT_CTRL, shortcut->modifiers & MODIFIER_COMMAND);
    send_key(KEY_LEFT_SHIFT, shortcut->modifiers & MODIFIER_SHIFT);
    send_key(key, true);
    send_key(key, false);
    send_key(KEY_LEFT_CTRL, false);
    send_key(KEY_LEFT_SHIFT, roll(monkey, 10) == 0);
}

static void use_the_mouse(Monkey *monkey, int choice) {
    const Key button = roll(monkey, 5) ? KEY_MOUSE_LEFT : (Key)(KEY_MOUSE_MIDDLE + roll(monkey, 2));
    send_motion(somewhere(monkey));
    if (choice < 2) {
        send_button(button, true, 1 + (roll(monkey, 6) == 0));
    }
    if (choice == 0) {
        send_button(button, false, 1);
    }
    for (Key held = KEY_MOUSE_LEFT; choice == 2 && held <= KEY_MOUSE_RIGHT; held++) {
        if (input_held(&app->input, held)) {
            send_button(held, false, 1);
        }
    }
}

static void take_events(void) {
    while (app->stack.count > 0 && SDL_HasEvents(SDL_FIRSTEVENT, SDL_LASTEVENT)) {
        desk_frames(1);
    }
}

static void act(Monkey *monkey) {
    const int choice = roll(monkey, 20);
    const char *word = WORDS[roll(monkey, COUNT_OF(WORDS))];
    if ((app->ui.editing || editor_wants_text(studio())) && choice < 8) {
        send_text(strchr(word, '\n') ? "7" : word);
        send_key(KEY_ENTER, true);
        send_key(KEY_ENTER, false);
    } else if (choice < 8) {
        use_the_mouse(monkey, choice % 3);
    } else if (choice < 13 && app->ui.widget_count > 0) {
        click_a_widget(monkey);
    } else if (choice < 19) {
        press_a_shortcut(monkey);
    } else {
        clipboard_set(word);
        send_wheel(roll(monkey, 5) - 2);
    }
    take_events();
}

// It would otherwise spend its time on a broken text, or far from the level.
static void bring_back(Monkey *monkey) {
    if (play_on_top(app) || stack_top_state(&app->stack, TO_LINK)) {
        while (app->has_run) {
            app_go(app, transition_to(TO_BACK));
        }
        // It may have pasted the level's own link, which opens over the editor.
        if (stack_top_state(&app->stack, TO_LINK)) {
            app_go(app, transition_to(TO_BACK));
        }
    } else if (!screen_editor_on_top(app)) {
        studio_edit(STUDIO_LEVEL);
    } else if (roll(monkey, 12) == 0) {
        Editor *editor = studio();
        while (!editor->model->level && model_undo(editor->model)) {
        }
        editor->pane.open = editor->pane.focused = editor->camera.moved = false;
        editor->timeline.mode = TIMELINE_WAVE;
    } else {
        return;
    }
    app->ui.animating = true;
    desk_frames(2);
}

// What would be saved is what is being shown.
static void assert_consistent(void) {
    Buffer bytes = studio_bytes(), text = {0};
    text_decode(buffer_text(&bytes), bytes.size, &text);
    const Span saved = span_trim(span_of(text.bytes)), shown = span_trim(span_of(studio_text()));
    if (saved.length != shown.length || memcmp(saved.start, shown.start, saved.length) != 0) {
        ck_abort_msg("saved:\n%s\nshown:\n%s", text.bytes, studio_text());
    }
    buffer_free(&text);
    buffer_free(&bytes);
}

static void run_monkey(Monkey *monkey, int inputs) {
    for (int i = 0; i < inputs; i++) {
        // All the drawing code runs for each input, but pixels, which cost most, come of one in
        // eight.
        canvas_push_clip(desk_canvas, i % 8 ? (Rect){0} : canvas_bounds(desk_canvas));
        act(monkey);
        bring_back(monkey);
        canvas_pop_clip(desk_canvas);
        assert_consistent();
    }
}

static void let_go(void) {
    for (Key button = KEY_MOUSE_LEFT; button <= KEY_MOUSE_RIGHT; button++) {
        send_button(button, false, 1);
    }
    send_key(KEY_LEFT_SHIFT, false);
    studio()->timeline.mode = TIMELINE_WAVE;
    keys("escape escape");
}

TEST_LOOP(random_edits_then_as_many_undos_give_the_original_bytes, COUNT_OF(STORAGES)) {
    Buffer original = stored(&STORAGES[_i], STUDIO_LEVEL);
    Editor *editor =
        studio_open(scratch_write_bytes("level.wave", original.bytes, original.size).text);
    Monkey monkey = {random_stream(1, (uint64_t)_i), false};
    while (editor->model->text.done < 25) {
        run_monkey(&monkey, 10);
    }
    let_go();
    Buffer edited = studio_bytes();
    const size_t edits = editor->model->text.done;
    for (size_t i = 0; i < edits; i++) {
        keys("ctrl+z");
    }
    assert_saved_as(&original, STORAGES[_i].name);
    for (size_t i = 0; i < edits; i++) {
        keys("ctrl+y");
    }
    assert_saved_as(&edited, STORAGES[_i].name);
    ck_assert(edited.size != original.size ||
              memcmp(edited.bytes, original.bytes, edited.size) != 0);
    buffer_free(&edited);
    buffer_free(&original);
    desk_close();
}
END_TEST

static const char SET_PIECES[] =
    "enemy late base=drone route=low weapon=orb sight=900\n"
    "enemy king base=drone becomes=late\npart scout of=king at=0,40\nset player.hook on\n"
    "door gate tile=14,1 size=1,3\nspawn king from=400,100 tag=boss\n"
    "wave when=dead:boss\nopen gate\nsay Tom Hello.\nchoice health rail at=200,300\n"
    "scenery scout at=200,100 until=boss\narea lava tile=2,8 size=3,2\nlook dark=0.3\n"
    "wave copy=2 mirror=x when=near:100,100\n";

// A sanitizer's build of this also finds leaks.
TEST_LOOP(ten_thousand_random_inputs_do_no_harm, 4) {
    char *text = string_format("%s\n%s", STUDIO_LEVEL, _i % 2 ? SET_PIECES : "");
    ck_assert_ptr_nonnull(studio_edit(text)->model->level);
    free(text);
    Monkey monkey = {random_stream(2, (uint64_t)_i), true};
    run_monkey(&monkey, 2500);
    desk_close();
}
END_TEST
