#include "app/play/play.h"

#include "app/heist/heist.h"
#include "app/links.h"
#include "app/menu/menu.h"
#include "app/play/overlays.h"

static int32_t seat_count(const Play *play) {
    return play->session.run->sim->options.players;
}

static Transition choice_take(Play *play, App *app, PlayChoice choice) {
    Session *session = &play->session;
    RunOptions options = session->plan.options;
    const HeistId heist = session->plan.heist;
    switch (choice) {
    case CHOICE_NONE:
        break;
    case CHOICE_RESUME:
        play_set_phase(play, &app->ui, PHASE_PLAYING);
        app->ui.sound = "resume";
        break;
    case CHOICE_RETRY:
        play_retry(play, app);
        break;
    case CHOICE_RESTART:
        play_again(play, app);
        break;
    case CHOICE_PRACTISE:
        play_practise(play, app, play->practice_wave);
        break;
    case CHOICE_SAVE:
        play_save_state(play, app->audio, &app->toasts);
        break;
    case CHOICE_LOAD:
        play_load_state(play, app);
        break;
    case CHOICE_KEEP:
        name_dialog_open(&play->results.naming, replay_title(session->run->replay),
                         run_ticks(session->run));
        break;
    case CHOICE_LINK:
        link_copy_replay_file(app->settings.site, &app->toasts, session->recording.text,
                              session->plan.playlist.folder.text);
        break;
    case CHOICE_COPY_SEED:
        seed_copy(heist.seed, &app->toasts);
        break;
    case CHOICE_TURN_PAGE:
        play->results.shows_waves ^= true;
        break;
    case CHOICE_NEW_SEED:
        return transition_to_heist(PLAN_HEIST, (HeistId){heist_seed_draw(heist.seed), heist.heat},
                                   settings_run_options(&app->settings, &app->progress));
    case CHOICE_GETAWAY:
        return transition_to_getaway(session->run->sim);
    case CHOICE_OPTIONS:
        return transition_to(TO_OPTIONS);
    case CHOICE_HANGAR:
        play->hulls_chosen = true;
        return transition_to(TO_HANGAR);
    case CHOICE_NEXT_LEVEL:
        options.first_wave = 0;
        return transition_to_level(
            listing_path(listing_next(listing_in_play(session, &app->catalog))), options);
    case CHOICE_ENDING:
        return (Transition){.to = story_scene_path("ending", 0).text[0] ? TO_FINALE : TO_ENDING,
                            .options = options,
                            .replaces = true};
    case CHOICE_WATCH:
        return (Transition){
            .to = TO_VIEWER, .path = session->recording, .folder = session->plan.playlist.folder};
    case CHOICE_LEAVE:
        return transition_to(TO_BACK);
    }
    return transition_to(TO_SAME);
}

// These keys work in play, over the pause menu and over the results.
static void shortcuts_take(Play *play, App *app) {
    const Bindings *bindings = &app->settings.bindings;
    const Input *input = &app->input;
    if (action_pressed(bindings, input, ACTION_DEBUG)) {
        play->session.presenter.debug ^= true;
    }
    if (action_pressed(bindings, input, ACTION_SAVE) && play->phase != PHASE_ENDED) {
        play_save_state(play, app->audio, &app->toasts);
    }
    if (action_pressed(bindings, input, ACTION_RESTART)) {
        play_retry(play, app);
    } else if (action_pressed(bindings, input, ACTION_LOAD)) {
        play_load_state(play, app);
    } else if (input_pressed(input, KEY_GRAVE) && play->phase != PHASE_ENDED) {
        play_set_phase(play, &app->ui, PHASE_CONSOLE);
        input_consume(&app->input);
    }
}

static void thumbs_lay_out(Play *play, const App *app) {
    Rect area = canvas_bounds(app->canvas);
    cut_top(&area, view_hud_height(play->session.presenter.view), 0);
    uint32_t given = 0;
    for (Action action = 0; action < ACTION_RESTART; action++) {
        given |= action_is_given(play->session.run->sim, action) ? 1U << action : 0;
    }
    touch_lay_out(&play->seats[0].touch, &app->input, &app->settings, area, given);
}

static void playing_take_input(Play *play, App *app) {
    const Bindings *bindings = &app->settings.bindings;
    const Input *input = &app->input;
    thumbs_lay_out(play, app);
    play->drop_waypoint |= action_pressed(bindings, input, ACTION_WAYPOINT);
    for (int32_t seat = 0; seat < seat_count(play); seat++) {
        seat_listen(&play->seats[seat], input, &app->settings, &app->seating);
    }
    if (input_pressed(input, KEY_ESCAPE) || action_pressed(bindings, input, ACTION_PAUSE) ||
        input->focus_lost || input->pad_removed ||
        (play->seats[0].touch.tapped & 1U << ACTION_PAUSE)) {
        play_set_phase(play, &app->ui, PHASE_PAUSED);
        app->ui.sound = "pause";
    }
}

// It keeps a dash or a shot that is held or tapped past the end of play from choosing in a menu. It
// returns whether one of the action's keys is down.
static bool action_guard(const Bindings *bindings, Action action, Ui *ui) {
    bool down = false;
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        const Key key = bindings->keys[action][slot];
        if (input_held(ui->input, key) || input_pressed(ui->input, key)) {
            ui_guard_key(ui, key);
            down = true;
        }
    }
    return down;
}

// The dash is tapped at its own slow pace, so its keys need a longer rest than the others.
static void dash_guard(Play *play, const Bindings *bindings, Ui *ui) {
    const float rest = 1.5f;
    if (play->phase != PHASE_ENDED || play->dash_idle < rest) {
        play->dash_idle =
            action_guard(bindings, ACTION_DASH, ui) ? 0 : play->dash_idle + ui->seconds;
    }
}

static void input_take(Play *play, App *app) {
    const Bindings *bindings = &app->settings.bindings;
    const Input *input = &app->input;
    const float time_to_notice = 0.6f;
    const Phase phase = play->phase;
    const Key stroke = app->input.stroke;
    if (phase == PHASE_WAITING) {
        if (app->ui.touch.gesture != GESTURE_NONE) {
            play_set_phase(play, &app->ui, PHASE_PLAYING);
        }
        if (stroke != KEY_NONE && !app->input.repeat && !key_is_modifier(stroke) &&
            input_modifiers(&app->input) == 0) {
            play_set_phase(play, &app->ui, stroke == KEY_ESCAPE ? PHASE_PAUSED : PHASE_PLAYING);
        }
        return;
    }
    if (phase == PHASE_CONSOLE || ui_wants_keys(&app->ui)) {
        return;
    }
    if (phase == PHASE_PLAYING || (phase == PHASE_ENDED && play->results.age < time_to_notice)) {
        for (Action action = 0; action < ACTION_RESTART; action++) {
            action_guard(bindings, action, &app->ui);
        }
    }
    if (!phase_is_stop(phase)) {
        dash_guard(play, bindings, &app->ui);
    }
    if (phase == PHASE_PLAYING) {
        playing_take_input(play, app);
    } else if (phase == PHASE_PAUSED && action_pressed(bindings, input, ACTION_PAUSE)) {
        choice_take(play, app, CHOICE_RESUME);
    } else if (phase == PHASE_ENDED && action_pressed(bindings, input, ACTION_PAUSE)) {
        play->results.age = float_max(play->results.age, 0);
    }
    const float menu_age = phase == PHASE_ENDED ? play->results.age : play->phase_age;
    if (phase != PHASE_PLAYING && menu_age > time_to_notice && ui_press_refused(&app->ui)) {
        toast_tell(&app->toasts, "To choose, first let go of %s for a moment",
                   key_label(stroke).text);
    }
    // A key that is bound to restart may also be one that menus use.
    if (app->ui.action == UI_NOTHING || phase == PHASE_PLAYING) {
        shortcuts_take(play, app);
    }
}

static void time_advance(Play *play, App *app) {
    const double speed = app->settings.game_speed / 100.0;
    double seconds = app->seconds;
    if (play->loading_frames > 0) {
        // A slow disk must not cost a runner the first ticks.
        play->loading_frames--;
        seconds = fmin(seconds, 1.0 / TICKS_PER_SECOND);
    }
    int ticks = stepper_advance(&play->stepper, seconds, speed);
    for (; ticks > 0; ticks--) {
        const bool waypoint = play->drop_waypoint;
        play->drop_waypoint = false;
        play_tick(play, app, waypoint ? "waypoint" : NULL);
    }
    play->split_age += app->ui.seconds;
}

static void field_draw(Play *play, const App *app) {
    Session *session = &play->session;
    const Run *run = session->run;
    const Tags tags = session_tags(session);
    ViewFrame frame = {.fraction = run_over(run) ? 1 : stepper_fraction(&play->stepper),
                       .cursor = app->input.mouse,
                       .earlier_ticks = run->earlier_ticks,
                       .corner_inset = tags_height(&tags, app->canvas, session->presenter.view),
                       .side_inset = touch_side_inset(&app->input),
                       .bottom_inset = app->settings.input_display ? INPUT_DISPLAY_HEIGHT : 0};
    for (int32_t seat = 0; play->phase == PHASE_PLAYING && seat < seat_count(play); seat++) {
        frame.crosshairs[seat] =
            play->seats[seat].follows_cursor ? CROSSHAIR_CURSOR : CROSSHAIR_AHEAD;
    }
    race_ghosts(&session->race, (GhostChoice)app->settings.ghost, session_level(session), run->sim,
                frame.ghosts);
    frame.has_difference = live_difference(race_comparison(&session->race), run, &frame.difference);
    presenter_draw(&session->presenter, app, frame);
    if (play->phase != PHASE_ENDED) {
        overlays_draw(app, session, play->controls, play->split_age);
        tags_draw(&tags, app->canvas, session->presenter.view);
    }
    if (app->input.device == DEVICE_TOUCH && play->phase == PHASE_PLAYING) {
        const Camera camera =
            view_camera(session->presenter.view, canvas_bounds(app->canvas), frame.fraction);
        thumbs_lay_out(play, app);
        touch_draw(&play->seats[0].touch, app->canvas, run->sim,
                   camera_to_canvas(&camera, run->sim->world.players[0].position),
                   settings_palette(&app->settings));
    }
}

static void console_phase_frame(Play *play, App *app) {
    Buffer words = {0};
    if (app->input.stroke == KEY_TAB) {
        console_command_words(play->session.run->level, &app->catalog,
                              console_before_word(&play->console), &words);
    }
    const ConsoleEvent event = console_frame(&play->console, &app->ui, &words, play->phase_age);
    buffer_free(&words);
    if (event == CONSOLE_CLOSED) {
        play_set_phase(play, &app->ui, PHASE_PLAYING);
    } else if (event == CONSOLE_ENTERED) {
        console_command_run(play, app, console_last_line(&play->console));
    }
}

// It stands low on the screen, unless it would hide the player there.
static void waiting_draw(const Session *session, const Ui *ui) {
    const Rect screen = canvas_bounds(ui->canvas);
    const Camera camera = view_camera(session->presenter.view, screen, 1);
    const Vec player = camera_to_canvas(&camera, session->run->sim->world.players[0].position);
    const Vec low = vec(screen.w / 2, screen.h - 150);
    const bool hides = rect_contains(rect_around(low, 400, 128), player);
    const Rect box = rect_around(hides ? vec(low.x, player.y - 88) : low, 320, 48);
    const char *press =
        ui->input->device == DEVICE_PAD ? "Press any button to play" : "Press any key to play";
    canvas_rounded(ui->canvas, box, 24, UI_PANEL);
    canvas_frame(ui->canvas, box, 24, 2, UI_ACCENT);
    text_center(ui->canvas, ui_bold(20, UI_TEXT), box,
                prompts_are_buttons(ui) ? "Touch the screen to play" : press);
}

// It draws what lies over the field in this phase.
static PlayChoice phase_frame(Play *play, App *app) {
    PlayChoice choice = CHOICE_NONE;
    if (play->phase == PHASE_PAUSED) {
        choice = pause_menu_frame(&play->session, app, &play->practice_wave, play->phase_age);
    } else if (play->phase == PHASE_ENDED) {
        choice = results_frame(&play->results, &play->session, app);
        if (play->results.naming.open) {
            name_dialog_frame(&play->results.naming, app, &play->session.recording);
        }
    } else if (play->phase == PHASE_WAITING) {
        waiting_draw(&play->session, &app->ui);
    }
    if (play->phase == PHASE_CONSOLE) {
        console_phase_frame(play, app);
    } else {
        reload_draw(&play->reload, app->canvas, view_hud_height(play->session.presenter.view) + 12);
    }
    return choice;
}

static Transition catching_up_frame(Play *play, App *app) {
    const Session *session = &play->session;
    const bool cancelled = catch_up_panel_frame(&session->catch_up, &app->ui, play->phase_age);
    play->phase_age += app->ui.seconds;
    app->needs = (ScreenNeeds){.motion = true, .pause_audio = true};
    if (cancelled || play_catch_up(play, app)) {
        return transition_to(cancelled ? TO_BACK : TO_SAME);
    }
    Transition next = {.to = TO_ALERT, .heading = "This run cannot go on", .replaces = true};
    problems_fail(&next.problems, session->plan.continued,
                  "its controls no longer give the recorded run: 'waylay verify' says more");
    return next;
}

static Transition play_frame(App *app, void *state) {
    Play *play = state;
    if (play->phase == PHASE_CATCHING_UP) {
        return catching_up_frame(play, app);
    }
    const bool ends_playtest = play->session.plan.type == PLAN_TEST &&
                               (play->phase == PHASE_PLAYING || play->phase == PHASE_WAITING) &&
                               input_pressed(&app->input, KEY_ESCAPE);
    // The time since a stopped frame was not play, nor was that spent loading.
    const bool was_running = !phase_is_stop(play->phase) && app->screen_age > 0;
    Session *session = &play->session;
    if (was_running && play->loading_frames == 0 && !run_over(session->run)) {
        run_note_lost_time(session->run, app->seconds - CATCH_UP_SECONDS);
    }
    seating_update(&app->seating, &app->input, seat_count(play));
    if (!ends_playtest) {
        input_take(play, app);
    }
    if (session->presenter.debug && !run_over(session->run)) {
        session->run->replay->assists |= ASSIST_DEBUG;
    }
    if (was_running && !phase_is_stop(play->phase)) {
        time_advance(play, app);
    }
    field_draw(play, app);
    play->phase_age += app->ui.seconds;
    const PlayChoice choice = phase_frame(play, app);
    shutters_draw(app->canvas, app->screen_age);
    const Transition next = choice_take(play, app, ends_playtest ? CHOICE_LEAVE : choice);

    // A phase keeps moving for so many seconds after it begins.
    static const float motion_seconds[] = {
        [PHASE_PLAYING] = INFINITY, [PHASE_PAUSED] = 0.3f,      [PHASE_CONSOLE] = INFINITY,
        [PHASE_WAITING] = 3,        [PHASE_CATCHING_UP] = 0.3f, [PHASE_ENDED] = 8};
    const Phase phase = play->phase;
    app->needs = (ScreenNeeds){
        .motion = play->phase_age < motion_seconds[phase],
        .playing = phase == PHASE_PLAYING,
        .own_cursor = phase == PHASE_PLAYING,
        .text = phase == PHASE_CONSOLE,
        .pause_audio = phase == PHASE_PAUSED || phase == PHASE_WAITING,
    };
    return next;
}

static bool play_upkeep(App *app, void *state, bool on_top) {
    Play *play = state;
    session_upkeep(&play->session, app->livesplit, &app->toasts);
    const Plan *plan = &play->session.plan;
    const bool saved = on_top && plan->type == PLAN_FILE &&
                       reload_is_due(&play->reload, plan->playlist.levels[0].path);
    if (saved) {
        play_reload(play, app);
    }
    return saved;
}

static void play_resume(App *app, void *state) {
    Play *play = state;
    if (play->hulls_chosen) {
        const RunOptions chosen = settings_run_options(&app->settings, &app->progress);
        for (int32_t seat = 0; seat < seat_count(play); seat++) {
            play->session.plan.options.hulls[seat] = chosen.hulls[seat];
        }
        play->hulls_chosen = false;
    }
    presenter_claim_sound(&play->session.presenter, app->audio, &app->toasts);
    if (play->phase != PHASE_PLAYING) {
        app->screen_age = 1;
        app->needs.playing = false;
    }
}

static void play_close(App *app, void *state) {
    play_free(state, app);
}

static void seats_announce(App *app) {
    const int32_t partner = seating_partner(&app->seating);
    for (int32_t seat = 1; seat < app->seating.players; seat++) {
        const int32_t pad = seating_pad(&app->seating, seat);
        if (pad != NONE) {
            toast_tell(&app->toasts, "Player %d has %s. The pause menu swaps controllers.",
                       (int)seat + 1, app->input.pads[pad].name);
        } else if (seat != partner) {
            toast_warn(&app->toasts, UI_WARNING, "Player %d needs a controller. Plug one in.",
                       (int)seat + 1);
        }
    }
    if (partner == NONE) {
        return;
    }
    KeyText keys[ACTION_FIRE + 1];
    for (Action action = 0; action <= ACTION_FIRE; action++) {
        keys[action] = key_label(app->settings.bindings.keys[action][SLOT_PARTNER]);
    }
    toast_warn(&app->toasts, UI_ACCENT,
               "Player %d moves with %s, %s, %s and %s, and fires with [ %s ].\n"
               "Pause to see the other keys, or plug in a controller.",
               (int)partner + 1, keys[ACTION_UP].text, keys[ACTION_LEFT].text,
               keys[ACTION_DOWN].text, keys[ACTION_RIGHT].text, keys[ACTION_FIRE].text);
}

static bool play_open(App *app, void *state, Transition *from) {
    if (!play_start(state, app, from->plan, from->run, &from->problems)) {
        return false;
    }
    Play *play = state;
    if (from->waits) {
        play_set_phase(play, &app->ui, PHASE_WAITING);
    }
    seating_update(&app->seating, &app->input, seat_count(play));
    if (seat_count(play) > 1 && !app->has_run) {
        seats_announce(app);
    }
    return true;
}

const ScreenType PLAY_SCREEN = {.name = "play",
                                .size = sizeof(Play),
                                .failure = "This cannot be played",
                                .is_run = true,
                                .open = play_open,
                                .frame = play_frame,
                                .upkeep = play_upkeep,
                                .resume = play_resume,
                                .close = play_close};
