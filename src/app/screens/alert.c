// An alert says why a screen could not open, until the player has read it.
#include "app/menu/menu.h"

typedef struct {
    const char *heading;
    Buffer message;
} Alert;

static bool alert_open(App *app, void *state, Transition *from) {
    Alert *alert = state;
    alert->heading = from->heading;
    errors_summarize(&from->problems, &alert->message);
    toasts_log(&app->toasts, &from->problems);
    audio_play(app->audio, "menu_deny");
    ui_guard_key(&app->ui, app->input.stroke);
    return true;
}

static Transition alert_frame(App *app, void *state) {
    static const char *const buttons[] = {"OK"};
    const Alert *alert = state;
    menu_backdrop(app, 0);
    const int answer =
        ui_dialog(&app->ui, alert->heading, buffer_text(&alert->message), buttons, 1);
    return transition_to(answer == 0 ? TO_BACK : TO_SAME);
}

static void alert_close(App *app, void *state) {
    (void)app;
    buffer_free(&((Alert *)state)->message);
}

const ScreenType ALERT_SCREEN = {.name = "alert",
                                 .size = sizeof(Alert),
                                 .open = alert_open,
                                 .frame = alert_frame,
                                 .close = alert_close};
