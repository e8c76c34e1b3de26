// It installs a dropped zip. If that would touch a folder of the player's, it asks first.
#include "app/menu/menu.h"
#include "platform/os/files.h"
#include "share/zipped_pack.h"

enum {
    KEEP_BOTH,
    REPLACE,
    CANCEL
};

static const char FAILURE[] = "That pack cannot be installed";

typedef struct {
    ZippedPack pack;
    Path installed; // This folder has the very same pack already, unless it is empty.
    bool asks;
} InstallScreen;

static bool install_open(App *app, void *state, Transition *from) {
    InstallScreen *screen = state;
    if (!zipped_pack_load(from->path.text, &screen->pack, &from->problems)) {
        return false;
    }
    screen->installed = zipped_pack_installed(&screen->pack);
    screen->asks = !screen->installed.text[0] && file_exists(zipped_pack_place(&screen->pack).text);
    ui_guard_key(&app->ui, app->input.stroke);
    return true;
}

static int ask(Ui *ui, const ZippedPack *pack) {
    static const char *const buttons[] = {"Keep both", "Replace", "Cancel"};
    const Path message = path_format(
        "Your levels already have a folder called \"%s\", and its files differ from these.\n\n"
        "Replace moves yours to the folder \"replaced\", beside your levels. Nothing is deleted.",
        pack->name.text);
    return ui_dialog(ui, "Install this pack?", message.text, buttons, CANCEL + 1);
}

static Transition install_frame(App *app, void *state) {
    const InstallScreen *screen = state;
    menu_backdrop(app, 0);
    const int answer = screen->asks ? ask(&app->ui, &screen->pack) : KEEP_BOTH;
    if (answer == UI_UNANSWERED || answer == CANCEL) {
        return transition_to(answer == CANCEL ? TO_BACK : TO_SAME);
    }
    Transition next = {
        .to = TO_LEVELS, .replaces = true, .closes_runs = true, .path = screen->installed};
    if (!next.path.text[0]) {
        next.path = zipped_pack_install(&screen->pack, answer == REPLACE, &next.problems);
    }
    if (!next.path.text[0]) {
        return (Transition){
            .to = TO_ALERT, .replaces = true, .heading = FAILURE, .problems = next.problems};
    }
    toast_tell(&app->toasts, "%s in levels/%s",
               screen->installed.text[0] ? "Already installed" : "Installed",
               path_basename(next.path.text));
    return next;
}

static void install_close(App *app, void *state) {
    (void)app;
    zipped_pack_free(&((InstallScreen *)state)->pack);
}

const ScreenType INSTALL_SCREEN = {.name = "install",
                                   .size = sizeof(InstallScreen),
                                   .failure = FAILURE,
                                   .open = install_open,
                                   .frame = install_frame,
                                   .close = install_close};
