#include "app/play/session.h"

#include "core/memory.h"
#include "io/replay_file.h"

#include <stdlib.h>
#include <string.h>

enum {
    SHORTEST_ATTEMPT = 2 * TICKS_PER_SECOND
};

// A frame spends this long on catching up.
static const double catch_up_seconds = 0.03;

void session_finish(Session *session, Toasts *toasts) {
    if (!session->recorder) {
        return;
    }
    const Recorded recorded = recorder_close(session->recorder);
    session->recorder = NULL;
    session->recording = recorded.path;
    if (recorded.warning[0]) {
        toast_warn(toasts, UI_BAD, "%s", recorded.warning);
    }
}

// It ends an attempt that another replaces. One that was reset at once leaves no trace.
static void attempt_end(Session *session, Toasts *toasts) {
    const Run *run = session->run;
    if (session->recorder && !run_over(run) &&
        run_ticks(run) - session->began_tick < SHORTEST_ATTEMPT &&
        (session->began_tick > 0 || split_count(run->replay) == 0)) {
        recorder_discard(session->recorder);
        session->recorder = NULL;
        return;
    }
    session_finish(session, toasts);
    race_take_attempt(&session->race, run->replay);
}

static void level_show(Session *session, App *app) {
    const Plan *plan = &session->plan;
    presenter_attach(&session->presenter, app, session->run->sim, plan->playlist.folder.text);
    if (plan->type == PLAN_FILE || plan->type == PLAN_FULL_RUN) {
        const Path par = par_replay_path(plan->playlist.levels[session_level(session)].path);
        ghost_load(&session->race.par, par.text, session->run->replay);
    }
}

// `file` is that of a run that is being continued, or NULL.
static void attempt_begin(Session *session, App *app, const char *file) {
    Run *run = session->run;
    Problems problems = {0};
    race_prepare(&session->race, &session->plan, run->replay, &app->library, &problems);
    toasts_log(&app->toasts, &problems);
    level_show(session, app);
    profile_claim(&app->library, 0, &app->toasts);
    session->recorder =
        file ? recorder_reopen(run, &app->library, file)
             : recorder_open(run, &app->library, plan_place(&session->plan, &app->catalog).text,
                             app->settings.runner);
    livesplit_restart(app->livesplit);
    session->recording = path_from("");
    session->began_tick = file ? -SHORTEST_ATTEMPT : run_ticks(run);
    session->warned = false;
}

void session_adopt(Session *session, App *app, Run *run, const char *file) {
    Run *before = session->run;
    if (before) {
        attempt_end(session, &app->toasts);
    }
    session->run = run;
    attempt_begin(session, app, file);
    run_free(before);
    catch_up_free(&session->catch_up);
    practice_save_free(session->start);
    session->start = NULL;
}

bool session_start(Session *session, App *app, int32_t first_wave, Problems *problems) {
    const Plan *plan = &session->plan;
    RunOptions options = plan->options;
    options.first_wave = first_wave;
    Run *run =
        plan->playlist.count > 0 ? playlist_start(&plan->playlist, 0, &options, problems) : NULL;
    if (!run) {
        return false;
    }
    run->replay->assists |= settings_assists(&app->settings);
    session_adopt(session, app, run, NULL);
    return true;
}

void session_free(Session *session, Audio *audio, Toasts *toasts) {
    if (session->run) {
        session_finish(session, toasts);
        presenter_free(&session->presenter, audio);
    }
    run_free(session->run);
    free(session->cleared);
    practice_save_free(session->save);
    practice_save_free(session->start);
    catch_up_free(&session->catch_up);
    race_free(&session->race);
    plan_free(&session->plan);
}

void session_upkeep(Session *session, LiveSplitLink *livesplit, Toasts *toasts) {
    livesplit_update(livesplit, session->plan.type == PLAN_TEST ? NULL : session->run->replay);
    if (livesplit_has_other_splits(livesplit) && !session->told_of_livesplit) {
        toast_tell(toasts, "LiveSplit has other splits open, so this run is not sent to it");
        session->told_of_livesplit = true;
    }
    if (!session->recorder) {
        return;
    }
    recorder_update(session->recorder);
    if (recorder_warning(session->recorder) && !session->warned) {
        toast_warn(toasts, UI_BAD, "%s", recorder_warning(session->recorder));
        session->warned = true;
    }
}

void session_keep_cleared(Session *session, size_t splits) {
    const Sim *sim = session->run->sim;
    for (size_t i = 0; i < (size_t)sim->cleared_count; i++) {
        while (session->cleared_count <= splits + i) {
            ARRAY_PUSH(session->cleared, session->cleared_count, session->cleared_capacity,
                       (WaveProgress){0});
        }
        session->cleared[splits + i] = sim->cleared[i];
    }
}

size_t session_level(const Session *session) {
    const Replay *replay = session->run->replay;
    return stage_place(replay, replay->stage_count - 1);
}

bool session_has_next(const Session *session) {
    return session->run->sim->world.result == RESULT_WON &&
           session_level(session) + 1 < session->plan.playlist.count;
}

bool session_continue(Session *session, App *app, Problems *problems) {
    const size_t level = session_level(session) + session_has_next(session);
    if (!run_next_level(session->run, &session->plan.playlist.levels[level], problems)) {
        return false;
    }
    level_show(session, app);
    return true;
}

static bool has_reached(const Replay *replay, const Run *run, int32_t wave) {
    return replay && !replay->campaign &&
           strcmp(replay->levels[0].text, run->replay->levels[0].text) == 0 &&
           replay->options.first_wave < wave && wave <= last_wave_reached(replay, 0, run->level);
}

bool session_practise(Session *session, App *app, int32_t wave, Problems *problems) {
    Replay *attempt = session->run ? replay_copy(session->run->replay) : NULL;
    bool started = session_start(session, app, 0, problems);
    const Replay *const guides[] = {session->race.raced.replay, session->race.best.replay, attempt};
    const Replay *guide = NULL;
    for (size_t i = 0; started && !guide && i < COUNT_OF(guides); i++) {
        guide = has_reached(guides[i], session->run, wave) ? guides[i] : NULL;
    }
    session->plan.options.first_wave = guide ? 0 : wave;
    if (guide) {
        started = catch_up_start(&session->catch_up, replay_copy(guide), wave, problems);
    } else if (started && wave > 0) {
        started = session_start(session, app, wave, problems);
    }
    replay_free(attempt);
    return started;
}

bool session_resume(Session *session, App *app, Problems *problems) {
    Replay *recording = replay_load(session->plan.continued, problems);
    // The run so far must not become its own ghost.
    library_scan(&app->library, HUGE_VAL);
    library_forget(&app->library, path_basename(session->plan.continued));
    const bool started =
        recording && session_start(session, app, recording->options.first_wave, problems);
    library_rescan(&app->library);
    if (!started) {
        replay_free(recording);
    }
    return started && catch_up_start(&session->catch_up, recording, NONE, problems);
}

CatchUpState session_catch_up(Session *session, App *app) {
    CatchUp *catch_up = &session->catch_up;
    const CatchUpState state = catch_up_advance(catch_up, catch_up_seconds);
    if (state != CATCH_UP_ARRIVED) {
        return state;
    }
    Run *run = catch_up->run;
    catch_up->run = NULL;
    run->sim->event_count = 0;
    if (catch_up->wave == NONE) {
        run_continue(run, catch_up->recording, os_unix_time());
        session_adopt(session, app, run, session->plan.continued);
        return state;
    }
    run->replay->assists |= catch_up->recording->assists | ASSIST_TAKE_OVER;
    run->replay->milliseconds = (uint64_t)run_ticks(run) * 1000 / TICKS_PER_SECOND;
    session_adopt(session, app, run, NULL);
    session->start = run_save(run);
    return state;
}

void session_load_state(Session *session, App *app, const PracticeSave *save) {
    // The attempt so far keeps its own file: the save may be from an earlier one.
    attempt_end(session, &app->toasts);
    run_load(session->run, save);
    attempt_begin(session, app, NULL);
}
