#include "app/plan.h"

#include "core/memory.h"
#include "io/level_file.h"
#include "io/library/library.h"
#include "platform/os/os.h"

#include <stdlib.h>
#include <string.h>

Path group_place(const LevelGroup *group, const char *sector) {
    return sector ? path_format("%s of %s", sector, group->id)
                  : path_format("all of %s", group->id);
}

Path plan_place(const Plan *plan, const Catalog *catalog) {
    if (plan_is_heist(plan)) {
        return heist_key(plan->type, plan->heist);
    }
    const char *first = plan->playlist.levels[0].path;
    if (plan->type == PLAN_REPLAY || plan->type == PLAN_TEST) {
        return path_format("%s of %s", plan->type == PLAN_TEST ? "test" : "copy", first);
    }
    const Listing listing = catalog_find(catalog, first);
    if (listing.group) {
        return plan->playlist.campaign
                   ? group_place(listing.group,
                                 pack_sector_of_run(&listing.group->pack, plan->playlist.campaign))
                   : listing_key(listing);
    }
    return path_real(plan->playlist.campaign ? plan->playlist.folder.text : first);
}

uint64_t plan_version(const Plan *plan) {
    if (plan->playlist.count == 0) {
        return 0;
    }
    return plan->playlist.campaign
               ? course_version(playlist_course(&plan->playlist), plan->playlist.goal,
                                tuning_version(&plan->playlist.levels[0], RULES_VERSION))
               : source_version(&plan->playlist.levels[0], RULES_VERSION);
}

// It frees the plan unless it has that version.
static bool plan_keep_if(Plan *plan, uint64_t version) {
    const bool same = plan_version(plan) == version;
    if (!same) {
        plan_free(plan);
    }
    return same;
}

static Plan installed_plan(const Replay *replay, const Catalog *catalog, Problems *problems) {
    const uint64_t version = replay_version(replay);
    const char *file = replay_source(replay, 0).path;
    for (Listing at = {0}; catalog_next(catalog, &at);) {
        const char *path = listing_path(at);
        if (strcmp(path_basename(path), file) != 0) {
            continue;
        }
        const char *sector =
            replay->campaign ? pack_sector_of_run(&at.group->pack, replay->campaign) : NULL;
        Plan plan = plan_for_sector(replay->campaign ? path_dirname(path).text : path, sector,
                                    replay->options, problems);
        if (plan_keep_if(&plan, version)) {
            return plan;
        }
        problems_free(problems);
    }
    HeistId id;
    if (!replay_heist(replay, &id)) {
        return (Plan){0};
    }
    const RunOptions rules = heist_options(PLAN_DAILY, id, replay->options);
    const bool daily = id.seed == daily_seed(os_unix_time()) && id.heat == 1 &&
                       run_category(version, &rules) == replay_category(replay);
    Plan plan = plan_for_heist(daily ? PLAN_DAILY : PLAN_HEIST, id, replay->options, problems);
    plan_keep_if(&plan, version);
    return plan;
}

Plan plan_for_race(const Replay *replay, const char *path, const Catalog *catalog) {
    Problems ignored = {0};
    const Plan plan = installed_plan(replay, catalog, &ignored);
    problems_free(&ignored);
    return plan.playlist.count > 0 ? plan : plan_for_replay(replay, path, catalog);
}

// The texts are hashed without being checked, which would take far longer.
static uint64_t course_add_file(uint64_t course, const char *path) {
    Problems ignored = {0};
    LevelSource source;
    if (source_load(path, &source, &ignored)) {
        course = course_add(course, &source);
        source_free(&source);
    }
    problems_free(&ignored);
    return course;
}

static uint64_t version_of_run(const Pack *pack, const char *sector, uint64_t tuning) {
    uint64_t course = 0;
    for (size_t i = 0; i < pack->count; i++) {
        if (pack_level_in_sector(&pack->levels[i], sector)) {
            course = course_add_file(course, pack->levels[i].path);
        }
    }
    return course_version(course, (int32_t)pack_sector_size(pack, sector), tuning);
}

static uint64_t installed_version(const Catalog *catalog, uint64_t place, uint64_t tuning) {
    for (const LevelGroup *group = catalog->groups; group < catalog->groups + catalog->count;
         group++) {
        if (label_hash(group_place(group, NULL).text) == place) {
            return version_of_run(&group->pack, NULL, tuning);
        }
        for (Listing at = {group, 0}; at.index < group->pack.count; at.index++) {
            const char *sector = group->pack.levels[at.index].sector;
            if (label_hash(listing_key(at).text) == place) {
                return course_version(course_add_file(0, listing_path(at)), 0, tuning);
            }
            if (pack_starts_sector(&group->pack, at.index) &&
                label_hash(group_place(group, sector).text) == place) {
                return version_of_run(&group->pack, sector, tuning);
            }
        }
    }
    return 0;
}

static uint64_t tuning_of(Versions *versions) {
    if (versions->tuning == 0) {
        Problems ignored = {0};
        LevelSource source;
        const bool read = source_from_text("", "", &source, &ignored);
        versions->tuning = read ? tuning_version(&source, RULES_VERSION) : 1;
        source_free(&source);
        problems_free(&ignored);
    }
    return versions->tuning;
}

uint64_t versions_installed(Versions *versions, const Catalog *catalog, uint64_t place) {
    size_t i = 0;
    while (i < versions->count && versions->places[i].place != place) {
        i++;
    }
    if (i == versions->count) {
        const PlaceVersion found = {place, installed_version(catalog, place, tuning_of(versions))};
        ARRAY_PUSH(versions->places, versions->count, versions->capacity, found);
    }
    return versions->places[i].version;
}

bool versions_differ(Versions *versions, const Catalog *catalog, PlaceVersion run,
                     uint64_t tuning) {
    if (tuning != tuning_of(versions)) {
        return true;
    }
    const uint64_t installed = versions_installed(versions, catalog, run.place);
    return installed != 0 && installed != run.version;
}

void versions_free(Versions *versions) {
    free(versions->places);
    *versions = (Versions){0};
}
