#include "app/plan.h"

#include "core/memory.h"
#include "io/level_file.h"

#include <stdlib.h>

static bool plan_add_file(Plan *plan, const char *path, Problems *problems) {
    LevelSource source;
    if (!source_load(path, &source, problems)) {
        return false;
    }
    ARRAY_PUSH(plan->sources, plan->count, plan->capacity, source);
    return true;
}

// Every level is checked now, so that a run does not end at a broken one.
static Plan plan_for_pack(const char *folder, RunOptions options, Problems *problems) {
    Plan plan = {.type = PLAN_FULL_RUN, .options = options, .folder = path_from(folder)};
    Pack pack = pack_load(folder, problems);
    if (pack.count == 0 || pack.count > LIMIT_REPLAY_LEVELS) {
        problems_add(problems, SEVERITY_ERROR, folder, 0, 0,
                     "a full run takes a folder with 1 to %d .wave files", LIMIT_REPLAY_LEVELS);
    }
    for (size_t i = 0; i < pack.count && problems->errors == 0; i++) {
        Level *level = plan_add_file(&plan, pack.levels[i].path, problems)
                           ? source_read(&plan.sources[i], problems)
                           : NULL;
        level_destroy(level);
    }
    plan.campaign = string_copy(pack.name);
    plan.goal = (int32_t)pack.count;
    pack_free(&pack);
    if (problems->errors > 0) {
        plan_free(&plan);
    }
    return plan;
}

Plan plan_for_path(const char *path, RunOptions options, Problems *problems) {
    if (folder_exists(path)) {
        return plan_for_pack(path, options, problems);
    }
    Plan plan = {.type = PLAN_FILE, .options = options, .folder = path_dirname(path)};
    plan_add_file(&plan, path, problems);
    return plan;
}

Plan plan_for_text(PlanType type, const char *path, const char *text, RunOptions options,
                   Problems *problems) {
    Plan plan = {.type = type, .options = options};
    if (type == PLAN_TEST) {
        plan.folder = path_dirname(path);
    }
    LevelSource source;
    if (source_from_text(path, text, &source, problems)) {
        ARRAY_PUSH(plan.sources, plan.count, plan.capacity, source);
    }
    return plan;
}

Path replay_asset_folder(const Replay *replay, const char *path, const Catalog *catalog) {
    const char *file = replay->levels[0].file;
    const Path beside = path_dirname(path), listed = catalog_folder_of(catalog, file);
    return listed.text[0] && !path_inside(beside.text, file).text[0] ? listed : beside;
}

Plan plan_for_replay(const Replay *replay, const char *path, const Catalog *catalog) {
    Plan plan = {.type = PLAN_REPLAY,
                 .options = replay->options,
                 .folder = replay_asset_folder(replay, path, catalog)};
    for (size_t stage = 0; stage < replay->stage_count; stage++) {
        if (stage == 0 || replay->stages[stage - 1].result == RESULT_WON) {
            const LevelSource source = replay_source(replay, stage);
            ARRAY_PUSH(plan.sources, plan.count, plan.capacity, source_copy(&source));
        }
    }
    if (!replay->campaign) {
        return plan;
    }
    plan.campaign = string_copy(replay->campaign);
    plan.goal = replay->goal;
    const Shelf *shelf = catalog_shelf_named(catalog, replay->campaign);
    Problems problems = {0};
    bool more = shelf && shelf->pack.count == (size_t)replay->goal;
    while (more && plan.count < shelf->pack.count) {
        more = plan_add_file(&plan, shelf->pack.levels[plan.count].path, &problems);
    }
    problems_free(&problems);
    return plan;
}

uint64_t daily_seed(int64_t unix_time) {
    const OsDate date = os_utc_date(unix_time);
    return (uint64_t)date.year * 10000 + (uint64_t)date.month * 100 + (uint64_t)date.day;
}

Path endless_key(PlanType type, uint64_t seed) {
    if (type == PLAN_DAILY) {
        return path_format("daily/%lu", (unsigned long)seed);
    }
    return path_from(type == PLAN_ENDLESS ? "endless" : "");
}

bool plan_is_endless(const Plan *plan) {
    return plan->type == PLAN_ENDLESS || plan->type == PLAN_DAILY;
}

void plan_free(Plan *plan) {
    for (size_t i = 0; i < plan->count; i++) {
        source_free(&plan->sources[i]);
    }
    free(plan->sources);
    free(plan->campaign);
    *plan = (Plan){0};
}
