#include "app/plan.h"

#include "io/level_file.h"
#include "io/pack.h"
#include "platform/os/os.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

// The plan takes over the playlist's memory.
static Plan plan_of(PlanType type, RunOptions options, const Playlist *playlist) {
    return (Plan){.type = type, .options = options, .playlist = *playlist};
}

Plan plan_for_sector(const char *path, const char *sector, RunOptions options, Problems *problems) {
    Playlist playlist = playlist_load_sector(path, sector, problems);
    // Every level of a pack is checked now, so that a run does not end at a broken one.
    if (playlist.campaign) {
        playlist_check(&playlist, problems);
    }
    pack_show_paths(problems);
    return plan_of(playlist.campaign ? PLAN_FULL_RUN : PLAN_FILE, options, &playlist);
}

Plan plan_for_text(PlanType type, const char *path, const char *text, RunOptions options,
                   Problems *problems) {
    Playlist playlist = {.folder = type == PLAN_TEST ? path_dirname(path) : path_from("")};
    playlist_add_text(&playlist, path, text, problems);
    return plan_of(type, options, &playlist);
}

Plan plan_for_heist(PlanType type, HeistId id, RunOptions options, Problems *problems) {
    char *text = heist_text(id, problems);
    Plan plan = text ? plan_for_text(type, HEIST_FILE, text, options, problems) : (Plan){0};
    plan.heist = id;
    free(text);
    return plan;
}

Path replay_asset_folder(const Replay *replay, const char *path, const Catalog *catalog) {
    const char *file = replay->levels[0].file;
    const Path beside = path_dirname(path),
               listed = catalog_folder_of(catalog, file, replay_source(replay, 0).text);
    return listed.text[0] && !path_inside(beside.text, file).text[0] ? listed : beside;
}

// It adds the levels that the playlist lacks, if the pack or its sector has as many as it needs.
static void playlist_complete(Playlist *playlist, const Pack *pack, const char *sector,
                              Problems *problems) {
    bool more = pack_sector_size(pack, sector) == (size_t)playlist->goal;
    for (size_t i = 0, place = 0; more && i < pack->count; i++) {
        if (pack_level_in_sector(&pack->levels[i], sector) && place++ == playlist->count) {
            more = playlist_add_file(playlist, pack->levels[i].path, problems);
        }
    }
}

Plan plan_for_replay(const Replay *replay, const char *path, const Catalog *catalog) {
    Playlist playlist = playlist_of_replay(replay);
    playlist.folder = replay_asset_folder(replay, path, catalog);
    Problems problems = {0};
    for (size_t i = 0; replay->campaign && i < catalog->count; i++) {
        const Pack *pack = &catalog->groups[i].pack;
        const char *sector = pack_sector_of_run(pack, replay->campaign);
        if (playlist.count < (size_t)replay->goal &&
            (sector || strcmp(pack->name, replay->campaign) == 0)) {
            playlist_complete(&playlist, pack, sector, &problems);
        }
    }
    problems_free(&problems);
    return plan_of(PLAN_REPLAY, replay->options, &playlist);
}

uint64_t daily_seed(int64_t unix_time) {
    const OsDate date = os_utc_date(unix_time);
    return (uint64_t)date.year * 10000 + (uint64_t)date.month * 100 + (uint64_t)date.day;
}

RunOptions heist_options(PlanType type, HeistId id, RunOptions chosen) {
    RunOptions options = chosen;
    options.seed = id.seed;
    if (type == PLAN_DAILY) {
        options.difficulty = DIFFICULTY_NORMAL;
        run_options_set_hull(&options, HULL_WRECKER);
    }
    return options;
}

Path heist_key(PlanType type, HeistId id) {
    if (type == PLAN_DAILY) {
        return path_format(DAILY_KEY "%" PRIu64, id.seed);
    }
    return type == PLAN_HEIST ? path_format("heist/%d", (int)id.heat) : path_from("");
}

bool plan_is_heist(const Plan *plan) {
    return plan->type == PLAN_HEIST || plan->type == PLAN_DAILY;
}

void plan_free(Plan *plan) {
    playlist_free(&plan->playlist);
    for (size_t i = 0; i < MAX_RIVALS; i++) {
        free(plan->ghosts[i]);
    }
    free(plan->continued);
    *plan = (Plan){0};
}
