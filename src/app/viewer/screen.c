// The viewer shows a replay, or an input script whose file it follows.
#include "app/viewer/viewer.h"

#include "app/menu/cards.h"
#include "app/play/overlays.h"
#include "io/level_file.h"
#include "io/release_list.h"
#include "io/replay_file.h"

#include <stdlib.h>
#include <string.h>

Tags viewer_tags(const Viewer *viewer) {
    const Replay *replay = viewer->replay;
    const Result result = playback_sim(viewer->playback)->world.result;
    const int32_t desync = playback_desync(viewer->playback);
    const int32_t pauses = replay_pause_count(replay);
    Tags tags = {0};
    tags_add(&tags, UI_ACCENT, "%s: %s", viewer->live ? "Script" : "Replay", replay_title(replay));
    if (replay->origin.runner[0]) {
        tags_add(&tags, UI_ACCENT, "By %s", replay->origin.runner);
    }
    if (viewer->other_version) {
        tags_add(&tags, UI_WARNING, "%s", replay->format_1 ? "Version 1.0.0" : "Another version");
    }
    if (desync != NONE) {
        tags_add(&tags, UI_BAD, "Desync by %s", readout_time(desync).text);
    }
    if (replay->assists == ASSIST_AUTOPILOT) {
        tags_add(&tags, UI_WARNING, "Autopilot");
    } else if (replay->assists) {
        Buffer names = {0};
        assists_list(replay->assists, &names);
        tags_add(&tags, UI_WARNING, "Assisted: %s", buffer_text(&names));
        buffer_free(&names);
    }
    if (replay->options.first_wave > 0) {
        tags_add(&tags, UI_WARNING, "From wave %d", (int)replay->options.first_wave + 1);
    }
    if (viewer->official) {
        tags_add(&tags, UI_GOOD, "Official level%s", replay->campaign ? "s" : "");
    }
    tags_add(&tags, UI_MUTED, "%s%s", difficulty_label(replay->options.difficulty),
             replay->options.players > 1 ? ", co-op" : "");
    if (run_options_hulls(&replay->options)) {
        tags_add(&tags, UI_MUTED, "%s", crew_label(&replay->options).text);
    }
    if (pauses > 0) {
        tags_add(&tags, UI_MUTED, "%d pause%s", (int)pauses, plural_s(pauses));
    }
    if (result != RESULT_UNFINISHED) {
        const bool won = result == RESULT_WON;
        tags_add(&tags, won ? UI_GOOD : UI_BAD, "%s", won ? "Won" : "Lost");
    }
    return tags;
}

// It returns whether the file could be read at all.
static bool script_load(Viewer *viewer, App *app, bool first_look, Problems *problems) {
    LiveScript *live = viewer->live;
    // With no breakpoint it stays where it is, and at the end it follows the lines that are added.
    ScriptPlace place = viewer->return_place;
    if (!viewer->returning) {
        place = viewer_at_end(viewer) ? SCRIPT_END : live_script_place_shown(live);
    }
    char *text = text_file_load(viewer->script.text, problems);
    // The watch reports the file once when it first sees it, which is no save.
    const bool known = text && first_look && strcmp(text, live->text) == 0;
    if (text && !known && live_script_edit(live, viewer->script.text, text, problems)) {
        viewer_adopt_run(viewer, app);
        viewer_go_to_breakpoint(viewer, place);
    }
    errors_summarize(problems, &viewer->reload.errors);
    const bool read = text != NULL;
    free(text);
    return read;
}

// It returns false if the levels or the script's file cannot be read.
static bool script_open(Viewer *viewer, App *app, Transition *from) {
    LiveScript *live = viewer->live = live_script_open(from->path.text, &from->problems);
    if (!live) {
        return false;
    }
    viewer->script = from->script;
    viewer->shows_details = viewer->paused = true;
    viewer->folder = live->playlist.folder.text[0]
                         ? live->playlist.folder
                         : replay_asset_folder(live->run->replay, from->path.text, &app->catalog);
    viewer_adopt_run(viewer, app);
    return script_load(viewer, app, false, &from->problems);
}

// It takes in the script if that has been saved.
static bool viewer_upkeep(App *app, void *state, bool on_top) {
    Viewer *viewer = state;
    const bool first_look = viewer->reload.stamp == 0;
    if (!on_top || !viewer->live || !reload_is_due(&viewer->reload, viewer->script.text)) {
        return false;
    }
    Problems problems = {0};
    script_load(viewer, app, first_look, &problems);
    toasts_log(&app->toasts, &problems);
    return true;
}

// A seek or an edit that takes a while says how far it has come.
static void progress_draw(const Viewer *viewer, Canvas *canvas) {
    if (viewer->waited < 0.2) {
        return;
    }
    const int32_t reached = viewer->returning ? playback_length(viewer->playback)
                                              : playback_indexed_ticks(viewer->playback);
    const Rect plate =
        rect_around(rect_center(canvas_bounds(canvas)), 380, viewer->returning ? 62 : 84);
    canvas_rounded(canvas, plate, 8, color_fade(UI_BACKDROP, 0.92f));
    canvas_frame(canvas, plate, 8, 1, UI_EDGE);
    Rect inside = rect_inset(plate, 20);
    const Rect words = cut_top(&inside, 22, 14);
    text_right(canvas, ui_plain(18, UI_MUTED), words, readout_time(reached).text);
    if (viewer->returning) {
        text_left(canvas, ui_bold(18, UI_TEXT), words, "Playing the script");
        return;
    }
    text_drawf(canvas, ui_bold(18, UI_TEXT), rect_left(words), "Going to %s",
               readout_time(viewer->goal).text);
    canvas_rect(canvas, inside, UI_RAISED);
    inside.w *= color_fraction((float)(reached - viewer->seek_start) /
                               (float)int_max(viewer->goal - viewer->seek_start, 1));
    canvas_rect(canvas, inside, UI_ACCENT);
}

static bool is_still(const Viewer *viewer) {
    return viewer->paused || viewer->rewinding || viewer->scrubbing || viewer_is_waiting(viewer);
}

static void field_draw(const Viewer *viewer, const App *app, float inset) {
    const Sim *sim = playback_sim(viewer->playback);
    const Tags tags = viewer_tags(viewer);
    ViewFrame frame = {.fraction = is_still(viewer) ? 1 : stepper_fraction(&viewer->stepper),
                       .earlier_ticks = playback_tick(viewer->playback) - sim->world.tick,
                       .corner_inset = tags_height(&tags, app->canvas, viewer->presenter.view),
                       .bottom_inset = inset + (viewer->shows_inputs ? INPUT_DISPLAY_HEIGHT : 0)};
    frame.radio_on_right =
        viewer_details_on_left(viewer, canvas_bounds(app->canvas), frame.fraction);
    Controls controls[MAX_PLAYERS] = {0};
    for (int32_t seat = 0; seat < sim->options.players; seat++) {
        frame.crosshairs[seat] = CROSSHAIR_AHEAD;
        controls[seat] = playback_controls(viewer->playback, seat);
    }
    presenter_draw(&viewer->presenter, app, frame);
    if (viewer->shows_details) {
        viewer_details_draw(viewer, app->canvas, &frame, canvas_bounds(app->canvas).h - inset);
    }
    if (viewer->shows_inputs) {
        input_displays_draw(app->canvas, settings_palette(&app->settings),
                            canvas_bounds(app->canvas).h - inset, controls, sim->options.players);
    }
    tags_draw(&tags, app->canvas, viewer->presenter.view);
    reload_draw(&viewer->reload, app->canvas, view_hud_height(viewer->presenter.view) + 40);
    progress_draw(viewer, app->canvas);
}

static Transition viewer_frame(App *app, void *state) {
    const float bar_stays = 3;
    Viewer *viewer = state;
    app->ui.mode = UI_TOOLS;
    viewer->paused |= app->minimized;
    if (viewer->idle > bar_stays) {
        ui_ignore_finger(&app->ui); // The touch that brings the bar back presses nothing on it.
    }
    viewer->idle = app->input.active || is_still(viewer) ? 0 : viewer->idle + app->ui.seconds;
    if (action_pressed(&app->settings.bindings, &app->input, ACTION_DEBUG)) {
        viewer->presenter.debug ^= true;
    }
    viewer->presenter.steady = viewer->shows_details;
    viewer_work(viewer, app);
    if (app->screen_age > 0) {
        viewer_advance(viewer, app);
    }
    const bool was_paused = viewer->paused;
    const float height = viewer_bar_height(&app->ui);
    const float inset = height * (1 - ease_in_time(viewer->idle - bar_stays, 0.4f));
    const Rect screen = canvas_bounds(app->canvas);
    field_draw(viewer, app, inset);
    const Transition next =
        viewer_bar_frame(viewer, app, (Rect){0, screen.h - inset, screen.w, height});
    shutters_draw(app->canvas, app->screen_age);
    app->needs.motion = !was_paused || !viewer->paused || viewer->rewinding || !viewer->indexed ||
                        viewer_is_waiting(viewer) || app->input.active;
    app->needs.pause_audio = viewer->paused && !viewer_at_end(viewer);
    app->needs.own_cursor = inset == 0;
    return next;
}

static void viewer_resume(App *app, void *state) {
    presenter_claim_sound(&((Viewer *)state)->presenter, app->audio, &app->toasts);
}

static void viewer_close(App *app, void *state) {
    Viewer *viewer = state;
    presenter_free(&viewer->presenter, app->audio);
    buffer_free(&viewer->reload.errors);
    if (viewer->live) {
        live_script_close(viewer->live);
        return;
    }
    playback_close(viewer->playback);
    replay_free(viewer->replay);
}

static bool is_official(const Replay *replay) {
    Problems problems = {0};
    Releases releases = releases_load(&problems);
    const bool official = release_of(&releases, replay) != NULL;
    releases_free(&releases);
    problems_free(&problems);
    return official;
}

static bool is_other_version(const Replay *replay, const Catalog *catalog) {
    Versions versions = {0};
    const LevelSource source = replay_source(replay, 0);
    const bool differs = versions_differ(
        &versions, catalog, (PlaceVersion){replay->origin.place, replay_version(replay)},
        tuning_version(&source, replay->options.rules_version));
    versions_free(&versions);
    return differs;
}

static bool viewer_open(App *app, void *state, Transition *from) {
    Viewer *viewer = state;
    const char *path = from->path.text;
    viewer->path = from->path;
    viewer->goal = NONE;
    viewer->shows_inputs = true;
    if (from->script.text[0]) {
        return script_open(viewer, app, from);
    }
    viewer->replay = replay_load(path, &from->problems);
    if (viewer->replay && from->only_stage > 0 && from->only_stage <= viewer->replay->stage_count) {
        Replay *whole = viewer->replay;
        viewer->replay = replay_copy_stage(whole, from->only_stage - 1);
        viewer->replay->origin.place = 0; // That was the whole pack's.
        replay_free(whole);
    }
    viewer->playback = viewer->replay ? playback_open(viewer->replay, path, &from->problems) : NULL;
    if (!viewer->playback) {
        return false;
    }
    viewer->folder = from->folder.text[0]
                         ? from->folder
                         : replay_asset_folder(viewer->replay, path, &app->catalog);
    viewer->official = is_official(viewer->replay);
    viewer->other_version = is_other_version(viewer->replay, &app->catalog);
    viewer->stage = playback_stage(viewer->playback);
    presenter_attach(&viewer->presenter, app, playback_sim(viewer->playback), viewer->folder.text);
    if (from->waits) {
        viewer->paused = true;
        viewer_seek(viewer, app, from->tick);
    }
    return true;
}

const ScreenType VIEWER_SCREEN = {.name = "viewer",
                                  .size = sizeof(Viewer),
                                  .failure = "This replay cannot be shown",
                                  .is_run = true,
                                  .open = viewer_open,
                                  .frame = viewer_frame,
                                  .upkeep = viewer_upkeep,
                                  .resume = viewer_resume,
                                  .close = viewer_close};
