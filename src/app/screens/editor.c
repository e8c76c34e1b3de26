// This screen's state is a pointer to the editor.
#include "editor/editor.h"

#include "app/links.h"
#include "app/transition.h"

static bool screen_open(App *app, void *state, Transition *from) {
    (void)app;
    Editor **editor = state;
    *editor = editor_open(from->path.text[0] ? from->path.text : NULL, &from->problems);
    return *editor != NULL;
}

static Transition screen_frame(App *app, void *state) {
    Editor *editor = *(Editor **)state;
    const EditorRequest request = editor_frame(editor, &app->ui);
    app->needs.text = editor_wants_text(editor);
    app->needs.pause_audio = true;
    app->ui.sound = NULL;
    editor_play_sound(editor, app->audio);
    if (request == EDITOR_PLAY) {
        const PlaytestStart test = editor_playtest(editor);
        Transition next =
            transition_to_text(PLAN_TEST, test.source->path, test.source->text, test.options);
        next.run = test.run;
        return next;
    }
    if (request == EDITOR_LINK) {
        link_copy_level(app->settings.site, &app->toasts, editor_source(editor));
    }
    if (request == EDITOR_QUIT) {
        return transition_to(TO_QUIT);
    }
    return transition_to(request == EDITOR_LEAVE ? TO_BACK : TO_SAME);
}

static bool screen_upkeep(App *app, void *state, bool on_top) {
    (void)app;
    (void)on_top;
    return editor_upkeep(*(Editor **)state, os_seconds());
}

static bool screen_may_quit(App *app, void *state) {
    (void)app;
    return editor_may_quit(*(Editor **)state);
}

static void screen_close(App *app, void *state) {
    Editor *editor = *(Editor **)state;
    if (editor) {
        editor_free(editor);
        catalog_reload(&app->catalog, &app->toasts);
    }
}

const ScreenType EDITOR_SCREEN = {.name = "editor",
                                  .size = sizeof(Editor *),
                                  .failure = "This cannot be edited",
                                  .takes_drops = true,
                                  .open = screen_open,
                                  .frame = screen_frame,
                                  .upkeep = screen_upkeep,
                                  .may_quit = screen_may_quit,
                                  .close = screen_close};
