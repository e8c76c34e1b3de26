// It opens a link. It draws nothing of its own: a replay goes to the viewer, and a level is played
// and then leaves its page behind, from which it can be edited.
#include "share/link/link.h"
#include "app/menu/menu.h"
#include "io/level_file.h"

typedef struct {
    Path path;
    int32_t tick;
    bool is_replay, played;
} OpenedLink;

static bool link_open(App *app, void *state, Transition *from) {
    OpenedLink *link = state;
    LinkContents contents = {0};
    Buffer file = {0};
    if ((from->link || given_file_read(from->path.text, &file, &from->problems)) &&
        link_read(from->link ? span_of(from->link) : (Span){file.bytes, file.size}, &contents,
                  &from->problems)) {
        *link = (OpenedLink){.path = link_keep(&contents, &from->problems),
                             .tick = contents.tick,
                             .is_replay = contents.replay != NULL};
    }
    link_contents_free(&contents);
    buffer_free(&file);
    if (!link->path.text[0]) {
        return false;
    }
    if (link->is_replay) {
        library_rescan(&app->library);
        toast_tell(&app->toasts, "Kept in Replays");
    } else {
        catalog_reload(&app->catalog, &app->toasts);
        toast_tell(&app->toasts, "Kept in Levels, under %s",
                   path_basename(path_dirname(link->path.text).text));
    }
    return true;
}

static Transition link_frame(App *app, void *state) {
    OpenedLink *link = state;
    canvas_clear(app->canvas, UI_BACKDROP);
    if (link->is_replay) {
        return (Transition){.to = TO_VIEWER,
                            .replaces = true,
                            .path = link->path,
                            .waits = link->tick != LINK_NO_TICK,
                            .tick = int_max(link->tick, 0)};
    }
    if (link->played) {
        return (Transition){.to = TO_BRIEFING, .replaces = true, .path = link->path};
    }
    link->played = true;
    Transition next =
        transition_to_level(link->path.text, settings_run_options(&app->settings, &app->progress));
    next.waits = true;
    return next;
}

const ScreenType LINK_SCREEN = {.name = "link",
                                .size = sizeof(OpenedLink),
                                .failure = "This link cannot be opened",
                                .open = link_open,
                                .frame = link_frame};
