#include "app/play/session.h"

#include "app/heist/heist.h"
#include "ui/readout.h"

Listing listing_in_play(const Session *session, const Catalog *catalog) {
    const Plan *plan = &session->plan;
    const bool from_file = plan->type == PLAN_FILE || plan->type == PLAN_FULL_RUN;
    return from_file ? catalog_find(catalog, plan->playlist.levels[session_level(session)].path)
                     : (Listing){0};
}

Awards awards_record(const Session *session, App *app) {
    const uint32_t unearned = ASSIST_CONSOLE | ASSIST_PRACTICE | ASSIST_TAKE_OVER;
    const Plan *plan = &session->plan;
    const Run *run = session->run;
    const RunOptions *options = &run->sim->options;
    const Listing listing = listing_in_play(session, &app->catalog), next = listing_next(listing);
    const Path key = listing.group ? listing_key(listing) : heist_key(plan->type, plan->heist);
    Awards awards = {0};
    // A level's records and medals are those of the menu's seed, since another can be easier.
    const bool usual_seed = !listing.group || options->seed == run_options_default().seed;
    awards.counted = !run->replay->assists && options->first_wave == 0 && usual_seed;
    // Each seed of a heist is another level, and their scores are one record.
    const LevelSource source = replay_source(run->replay, run->replay->stage_count - 1);
    const uint64_t version = listing.group ? source_version(&source, options->rules_version)
                                           : tuning_version(&source, options->rules_version);
    // A start from a later wave does not compare with the whole level.
    if (options->first_wave == 0 && usual_seed) {
        awards.before = progress_best(&app->progress, key.text, version, options);
    }

    const bool finished = run->sim->world.result == RESULT_WON;
    const bool won = plan_is_heist(plan) ? heist_is_done(run->sim) : finished;
    const bool earned = won && !(run->replay->assists & unearned) && options->first_wave == 0;
    if (!key.text[0] || !(earned || (!listing.group && awards.counted))) {
        return awards;
    }
    Achievement achieved = {.difficulty = options->difficulty,
                            .players = options->players,
                            .hulls = run_options_hulls(options),
                            .won = won,
                            .ticks = finished && awards.counted ? run->sim->world.tick : 0,
                            .score = awards.counted ? run->sim->world.score : 0,
                            .version = version};
    const Pars pars = level_pars(run->level, options->players);
    achieved.time_points = medal_points(medal_for_time(pars.times, achieved.ticks));
    achieved.score_points = medal_points(medal_for_score(pars.scores, achieved.score));
    awards.points_before = campaign_points(&app->progress);
    awards.unlocked = next.group && !listing_unlocked(next, &app->progress);
    const int32_t top_heat = heist_top_heat(&app->progress);
    Problems problems = {0};
    progress_record(&app->progress, key.text, achieved, &problems);
    toasts_report(&app->toasts, &problems);
    awards.unlocked |= heist_top_heat(&app->progress) > top_heat;
    awards.points = campaign_points(&app->progress);
    return awards;
}

void awards_record_abandoned(const Session *session, App *app) {
    const Run *run = session->run;
    if (!run || run_over(run) || !plan_is_heist(&session->plan) || run->sim->world.score == 0) {
        return;
    }
    const Awards awards = awards_record(session, app);
    if (awards.counted && run->sim->world.score > awards.before.score) {
        toast_tell(&app->toasts, "New best score: %s", readout_score(run->sim->world.score).text);
    }
}
