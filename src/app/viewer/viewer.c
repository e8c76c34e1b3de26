#include "app/viewer/viewer.h"

#include "core/memory.h"

static const double speeds[] = {0.1, 0.25, 0.5, 1, 2, 4, 8, 16};

// This is the index of 1 among them.
static const int normal_speed = 3;

double viewer_speed(const Viewer *viewer) {
    return speeds[normal_speed + viewer->speed];
}

void viewer_change_speed(Viewer *viewer, int step) {
    viewer->speed = int_clamp(viewer->speed + step, -normal_speed,
                              (int32_t)COUNT_OF(speeds) - 1 - normal_speed);
}

// It returns whether the presenter was made anew.
static bool presenter_follow(Viewer *viewer, App *app) {
    const Sim *sim = playback_sim(viewer->playback);
    if (sim == viewer->presenter.sim && viewer->stage == playback_stage(viewer->playback)) {
        return false;
    }
    viewer->stage = playback_stage(viewer->playback);
    presenter_attach(&viewer->presenter, app, sim, viewer->folder.text);
    return true;
}

void viewer_adopt_run(Viewer *viewer, App *app) {
    viewer->replay = viewer->live->run->replay;
    viewer->playback = viewer->live->playback;
    viewer->indexed = false;
    viewer->goal = NONE;
    viewer->presenter.sim = NULL;
    presenter_follow(viewer, app);
}

static bool run_grows(const Viewer *viewer) {
    return viewer->live && !viewer->live->finished;
}

bool viewer_is_waiting(const Viewer *viewer) {
    return viewer->goal != NONE || viewer->returning;
}

int32_t viewer_tick(const Viewer *viewer) {
    return viewer->goal != NONE ? viewer->goal : playback_tick(viewer->playback);
}

static void aim_at(Viewer *viewer, int32_t tick) {
    if (viewer->goal == NONE) {
        viewer->seek_start = playback_indexed_ticks(viewer->playback);
    }
    viewer->returning = false;
    viewer->goal = int_clamp(tick, 0, playback_length(viewer->playback));
}

// It does a few ticks of whatever is most pressing, and returns false if there is nothing to do.
static bool work_a_little(Viewer *viewer, Toasts *toasts) {
    const int32_t ticks = 4;
    const int32_t back =
        viewer->returning ? live_script_tick_at(viewer->live, viewer->return_place) : NONE;
    if (back != NONE) {
        aim_at(viewer, back);
    } else if (viewer->goal != NONE) {
        viewer->goal =
            playback_approach(viewer->playback, viewer->goal, ticks) ? NONE : viewer->goal;
    } else if (run_grows(viewer)) {
        Problems problems = {0};
        live_script_play(viewer->live, ticks, &problems);
        toasts_report(toasts, &problems);
    } else {
        viewer->indexed = playback_index(viewer->playback, ticks);
    }
    return viewer_is_waiting(viewer) || !viewer->indexed;
}

void viewer_work(Viewer *viewer, App *app) {
    // Someone who waits would rather have the answer than every frame.
    const bool waiting = viewer_is_waiting(viewer);
    const double deadline = os_seconds() + (waiting ? 0.025 : 0.004);
    while (work_a_little(viewer, &app->toasts) && waiting == viewer_is_waiting(viewer) &&
           os_seconds() < deadline) {
    }
    if (waiting) {
        presenter_follow(viewer, app);
        presenter_reset(&viewer->presenter, app->audio);
    }
    viewer->waited = viewer_is_waiting(viewer) ? viewer->waited + app->seconds : 0;
}

void viewer_seek(Viewer *viewer, App *app, int32_t tick) {
    const bool busy = viewer_is_waiting(viewer);
    aim_at(viewer, tick);
    if (!busy) {
        viewer_work(viewer, app);
    }
}

bool viewer_at_end(const Viewer *viewer) {
    return viewer_tick(viewer) >= playback_length(viewer->playback) && !run_grows(viewer);
}

static void viewer_step(Viewer *viewer, App *app) {
    if (!playback_step(viewer->playback)) {
        viewer->paused |= !run_grows(viewer);
    } else if (!presenter_follow(viewer, app)) {
        presenter_feed(&viewer->presenter, viewer_speed(viewer) <= 2 ? app->audio : NULL);
    }
}

void viewer_toggle_pause(Viewer *viewer, App *app) {
    viewer->paused = !viewer->paused;
    if (!viewer->paused && viewer_at_end(viewer)) {
        viewer_seek(viewer, app, 0);
    }
}

void viewer_frame_step(Viewer *viewer, App *app, int step) {
    viewer->paused = true;
    if (step > 0 && !viewer_is_waiting(viewer)) {
        viewer_step(viewer, app);
    } else {
        viewer_seek(viewer, app, viewer_tick(viewer) + step);
    }
}

void viewer_advance(Viewer *viewer, App *app) {
    const double rewind_factor = 2;
    if (viewer->rewinding) {
        const int ticks =
            stepper_advance(&viewer->stepper, app->seconds, rewind_factor * viewer_speed(viewer));
        viewer_seek(viewer, app, viewer_tick(viewer) - ticks);
    } else if (!viewer->paused && !viewer->scrubbing && !viewer_is_waiting(viewer)) {
        // A battle too heavy for this speed plays slower, and the controls still answer.
        const double deadline = os_seconds() + CATCH_UP_SECONDS;
        int ticks = stepper_advance(&viewer->stepper, app->seconds, viewer_speed(viewer));
        for (; ticks > 0 && !viewer->paused && os_seconds() < deadline; ticks--) {
            viewer_step(viewer, app);
        }
    }
}

Transition viewer_take_over(const Viewer *viewer, App *app) {
    if (sim_over(playback_sim(viewer->playback))) {
        app->ui.sound = "menu_deny";
        toast_tell(&app->toasts, "The level has ended here: go back a little first");
        return transition_to(TO_SAME);
    }
    Transition next = {.to = TO_PLAY,
                       .plan = plan_for_replay(viewer->replay, viewer->path.text, &app->catalog),
                       .run = run_take_over(viewer->playback)};
    next.plan.playlist.folder = viewer->folder;
    return next;
}

void viewer_go_to_breakpoint(Viewer *viewer, ScriptPlace otherwise) {
    const ScriptMap *map = &viewer->live->map;
    viewer->return_place = map->breaks ? map->breakpoint : otherwise;
    viewer->returning = viewer->paused = true;
}
