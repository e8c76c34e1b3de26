#include "app/play/play.h"

#include <string.h>

bool phase_is_stop(Phase phase) {
    return phase != PHASE_PLAYING && phase != PHASE_ENDED;
}

static void pause_note(Play *play) {
    const double now = os_seconds();
    if (phase_is_stop(play->phase) && run_ticks(play->session.run) > 0) {
        run_note_pause(play->session.run, now - play->stopped_at);
    }
    play->stopped_at = now;
}

void play_set_phase(Play *play, Ui *ui, Phase phase) {
    if (phase_is_stop(phase) != phase_is_stop(play->phase)) {
        pause_note(play);
    }
    if (play->phase != PHASE_PLAYING) {
        for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
            seat_ignore_held(&play->seats[seat]);
        }
    }
    play->phase = phase;
    play->phase_age = 0;
    const Sim *sim = play->session.run->sim;
    play->practice_wave =
        int_clamp(sim->world.open_wave, 0, int_max(sim->level->wave_count - 1, 0));
    ui_reset(ui);
}

// Call it when the session has a new run, level or state.
static void play_begin(Play *play, Ui *ui) {
    play->stopped_at = os_seconds();
    play->phase = phase_is_stop(play->phase) ? PHASE_ENDED : play->phase;
    play_set_phase(play, ui, PHASE_PLAYING);
    play->stepper = (Stepper){0};
    play->loading_frames = 2;
    play->splits_seen = split_count(play->session.run->replay);
    play->split_age = INFINITY;
    play->drop_waypoint = false;
    if (play->session.catch_up.run) {
        play_set_phase(play, ui, PHASE_CATCHING_UP);
    }
}

static bool session_open(Session *session, App *app, Problems *problems) {
    const Plan *plan = &session->plan;
    if (plan->continued) {
        return session_resume(session, app, problems);
    }
    return plan->practice_wave > 0
               ? session_practise(session, app, plan->practice_wave, problems)
               : session_start(session, app, plan->options.first_wave, problems);
}

bool play_start(Play *play, App *app, Plan plan, Run *run, Problems *problems) {
    Session session = {.plan = plan, .presenter.debug = play->session.presenter.debug};
    if (run) {
        session_adopt(&session, app, run, NULL);
    } else if (!session_open(&session, app, problems)) {
        session_free(&session, app->audio, &app->toasts);
        return false;
    }
    awards_record_abandoned(&play->session, app);
    session_free(&play->session, app->audio, &app->toasts);
    buffer_free(&play->reload.errors);
    *play = (Play){.session = session, .console = play->console};
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        play->seats[seat] = seat_create(seat, &app->input);
        seat_ignore_held(&play->seats[seat]);
    }
    play_begin(play, &app->ui);
    if (run) {
        play_set_phase(play, &app->ui, PHASE_WAITING);
    }
    return true;
}

void play_free(Play *play, App *app) {
    awards_record_abandoned(&play->session, app);
    session_free(&play->session, app->audio, &app->toasts);
    console_free(&play->console);
    buffer_free(&play->reload.errors);
}

void play_restart(Play *play, App *app, int32_t first_wave) {
    Problems problems = {0};
    awards_record_abandoned(&play->session, app);
    if (session_start(&play->session, app, first_wave, &problems)) {
        play_begin(play, &app->ui);
        problems_free(&problems);
    }
    toasts_report(&app->toasts, &problems);
}

void play_again(Play *play, App *app) {
    Session *session = &play->session;
    if (session->start) {
        session_load_state(session, app, session->start);
        play_begin(play, &app->ui);
    } else {
        play_restart(play, app, session->plan.options.first_wave);
    }
}

void play_practise(Play *play, App *app, int32_t wave) {
    Problems problems = {0};
    awards_record_abandoned(&play->session, app);
    if (session_practise(&play->session, app, wave, &problems)) {
        problems_free(&problems);
    }
    play->session.plan.practice_wave = wave;
    play_begin(play, &app->ui);
    toasts_report(&app->toasts, &problems);
}

bool play_catch_up(Play *play, App *app) {
    Session *session = &play->session;
    const int32_t wave = session->catch_up.wave;
    const CatchUpState state = session_catch_up(session, app);
    if (state == CATCH_UP_ARRIVED) {
        play_begin(play, &app->ui);
        play_set_phase(play, &app->ui, PHASE_WAITING);
        app->screen_age = 0;
    } else if (state == CATCH_UP_MISSED && wave != NONE) {
        session->plan.options.first_wave = int_min(wave, session->run->level->wave_count - 1);
        play_restart(play, app, session->plan.options.first_wave);
        toast_tell(&app->toasts, "That run never began wave %d, so it starts bare", (int)wave + 1);
    }
    return state != CATCH_UP_MISSED || wave != NONE;
}

// It goes on to the next level of a full run, or to this one again.
static void play_continue(Play *play, App *app) {
    Problems problems = {0};
    const bool advancing = session_has_next(&play->session);
    pause_note(play);
    if (session_continue(&play->session, app, &problems)) {
        play_begin(play, &app->ui);
        app->screen_age = advancing ? 0 : app->screen_age;
        problems_free(&problems);
    }
    toasts_report(&app->toasts, &problems);
}

void play_retry(Play *play, App *app) {
    const Session *session = &play->session;
    if (session->recorder && (session_level(session) > 0 || session_has_next(session))) {
        play_continue(play, app);
        return;
    }
    // One stray key must not seem to have cost a long run.
    if (plan_is_heist(&session->plan) && !session->start && !run_over(session->run) &&
        run_ticks(session->run) > 60 * TICKS_PER_SECOND) {
        toast_tell(&app->toasts, "You can continue that run from Replays");
    }
    play_again(play, app);
}

void play_reload(Play *play, App *app) {
    Session *session = &play->session;
    Problems problems = {0};
    const int32_t waves =
        reload_source(&play->reload, &session->plan.playlist.levels[0], &problems);
    toasts_log(&app->toasts, &problems);
    if (waves == NONE) {
        return;
    }
    const int32_t last = int_max(waves - 1, 0);
    const int32_t wave = int_min(session->run->sim->world.open_wave, last);
    const bool was_playing = play->phase == PHASE_PLAYING;
    session->plan.options.first_wave = int_min(session->plan.options.first_wave, last);
    practice_save_free(session->save);
    session->save = NULL;
    sprite_reload_custom();
    play_restart(play, app, wave);
    if (!was_playing) {
        play_set_phase(play, &app->ui, PHASE_WAITING);
    }
    toast_tell(&app->toasts, "Reloaded at wave %d", (int)wave + 1);
}

void play_save_state(Play *play, Audio *audio, Toasts *toasts) {
    practice_save_free(play->session.save);
    play->session.save = run_save(play->session.run);
    audio_play(audio, "save");
    toast_tell(toasts, "State saved");
}

void play_load_state(Play *play, App *app) {
    if (play->session.save) {
        awards_record_abandoned(&play->session, app);
        session_load_state(&play->session, app, play->session.save);
        play_begin(play, &app->ui);
        audio_play(app->audio, "load");
    } else {
        audio_play(app->audio, "menu_deny");
        toast_tell(&app->toasts, "No state is saved yet");
    }
}

static void split_announce(Play *play, Audio *audio) {
    const Session *session = &play->session;
    const size_t count = split_count(session->run->replay);
    if (count == play->splits_seen) {
        return;
    }
    play->splits_seen = count;
    const SplitVerdict verdict = race_judge(&session->race, session->run->replay, count - 1);
    Standing standings[MAX_GHOSTS + 1];
    if (verdict.compared || race_standings(&session->race, session->run->replay, standings) > 0) {
        play->split_age = 0;
    }
    if (verdict.compared) {
        const char *sound = verdict.difference <= 0 ? "split_ahead" : "split_behind";
        audio_play(audio, verdict.gold ? "split_gold" : sound);
    }
}

static void controls_read(Play *play, const App *app) {
    const Session *session = &play->session;
    const Vec cursor =
        view_cursor_to_world(session->presenter.view, canvas_bounds(app->canvas), app->input.mouse);
    for (int32_t seat = 0; seat < session->run->sim->options.players; seat++) {
        if (play->phase == PHASE_PLAYING) {
            play->controls[seat] =
                seat_controls(&play->seats[seat], &app->settings, session->run->sim, cursor);
        } else {
            play->controls[seat] = (Controls){.aim = play->controls[seat].aim};
        }
    }
}

static void run_advance(Run *run, const Controls *controls, const char *command, uint32_t assists) {
    StepInput input = {.commands = &command, .command_count = command != NULL};
    memcpy(input.controls, controls, sizeof input.controls);
    run->replay->assists |= run_over(run) ? 0 : assists;
    run_step(run, &input);
}

static void tick_present(Play *play, Audio *audio) {
    const Sim *sim = play->session.run->sim;
    presenter_feed(&play->session.presenter, audio);
    split_announce(play, audio);
    for (int32_t i = 0; i < sim->event_count; i++) {
        if (sim->events[i].type == EVENT_MESSAGE) {
            console_print(&play->console, UI_TEXT, "%s", sim->events[i].text);
        }
    }
}

static void level_end(Play *play, App *app) {
    Session *session = &play->session;
    // A command that ends the level has had its pause noted already.
    play->phase = PHASE_PLAYING;
    play_set_phase(play, &app->ui, PHASE_ENDED);
    results_open(&play->results, session, awards_record(session, app));
    const bool lost_on_the_way =
        session_level(session) > 0 && session->run->sim->world.result == RESULT_LOST;
    if (!session_has_next(session) && !lost_on_the_way) {
        session_finish(session, &app->toasts);
    }
}

void play_tick(Play *play, App *app, const char *command) {
    Run *run = play->session.run;
    const bool was_over = run_over(run);
    if (command) {
        pause_note(play);
    }
    controls_read(play, app);
    const size_t splits = split_count(run->replay);
    run_advance(run, play->controls, command, settings_assists(&app->settings));
    session_keep_cleared(&play->session, splits);
    if (!was_over && play->phase == PHASE_CONSOLE && !run->sim->world.assisted) {
        run->replay->assists |= ASSIST_STEPPING;
    }
    tick_present(play, app->audio);
    if (!was_over && run_over(run)) {
        level_end(play, app);
    }
}
