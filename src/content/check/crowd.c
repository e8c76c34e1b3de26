#include "content/check/crowd.h"

#include "core/memory.h"

#include <stdlib.h>

enum {
    LIMIT_AREA_ACTORS = 2000,
    ENOUGH_BLOWS = 100 // Healing or a blast that fills or kills anything within so many is quick.
};

// This is what a flight along a path takes, apart from the flyer's own speed.
typedef struct {
    double pixels; // These are flown at that speed.
    double ticks;  // These are pauses, and legs with a speed of their own.
} PathCost;

typedef struct {
    double tick;
    double actors; // It is negative as they leave.
    int32_t line;
} CrowdChange;

static PathCost path_cost(const Level *level, const WavePath *path) {
    const Waypoint *points = &level->waypoints[path->first];
    PathCost cost = {0, 0};
    for (int32_t i = 0; i < path->count; i++) {
        const double length = i ? (double)vec_distance(points[i - 1].at, points[i].at) : 0;
        cost.ticks += points[i].pause;
        if (points[i].speed > 0) {
            cost.ticks += length * TICKS_PER_SECOND / (double)points[i].speed;
        } else {
            cost.pixels += length;
        }
    }
    return cost;
}

// This returns the ticks that one member stays if nothing kills it.
static double stay(const Level *level, const Entrance *entrance, const PathCost *costs) {
    const Kind *kind = &level->rules.kinds[entrance->kind];
    if (kind->role != ROLE_DRONE || kind->hunts || kind->speed <= 0 || entrance->path == NONE ||
        entrance->end != END_DESPAWN) {
        return 4.0 * LIMIT_RUN_TICKS;
    }
    const Vec first = level->waypoints[level->paths[entrance->path].first].at;
    const double pixels = costs[entrance->path].pixels + (double)vec_distance(entrance->at, first);
    return 1 + costs[entrance->path].ticks + pixels * TICKS_PER_SECOND / (double)kind->speed;
}

static int compare_changes(const void *first, const void *second) {
    const CrowdChange *a = first;
    const CrowdChange *b = second;
    if (a->tick != b->tick) {
        return COMPARE(a->tick, b->tick);
    }
    const int leaving_first = (b->actors < 0) - (a->actors < 0);
    return leaving_first ? leaving_first : COMPARE(a->line, b->line);
}

static void refuse_crowd(const CrowdLimit *limit, Report *report, int32_t line, double actors) {
    report_at(report, line, "count",
              "this makes %lld %s at once, and the limit is %d,%03d: use fewer, or spread "
              "them over more waves",
              (long long)actors, limit->what, limit->most / 1000, limit->most % 1000);
    problems_mark_limit(report->problems);
}

static void check_wave(const Level *level, const CrowdLimit *limit, Report *report,
                       const Wave *wave, const PathCost *costs, double placed) {
    const size_t count = 2 * (size_t)wave->spawn_count;
    CrowdChange *changes = memory_zeroed(count, sizeof *changes);
    for (size_t i = 0; i < count; i += 2) {
        const Spawn *spawn = &level->spawns[(size_t)wave->first_spawn + i / 2];
        const double ticks = stay(level, &spawn->entrance, costs);
        const double in_flight = spawn->every ? ceil(ticks / spawn->every) : spawn->count;
        const double actors = (in_flight < spawn->count ? in_flight : spawn->count) *
                              limit->weights[spawn->entrance.kind];
        changes[i] = (CrowdChange){spawn->after, actors, spawn->entrance.line};
        changes[i + 1] =
            (CrowdChange){spawn_last_tick(spawn) + ticks, -actors, spawn->entrance.line};
    }
    ARRAY_SORT(changes, count, compare_changes);
    double live = placed;
    for (size_t i = 0; i < count && live <= limit->most; i++) {
        live += changes[i].actors;
        if (live > limit->most) {
            refuse_crowd(limit, report, changes[i].line, live);
        }
    }
    free(changes);
}

void crowd_check(const Level *level, const CrowdLimit *limit, Report *report) {
    double placed = 0;
    for (int32_t i = 0; i < level->placement_count; i++) {
        const Entrance *entrance = &level->placements[i].entrance;
        placed += limit->weights[entrance->kind];
        if (placed > limit->most) {
            refuse_crowd(limit, report, entrance->line, placed);
            return;
        }
    }
    PathCost *costs = memory_zeroed((size_t)level->path_count, sizeof *costs);
    for (int32_t i = 0; i < level->path_count; i++) {
        if (level->paths[i].count) {
            costs[i] = path_cost(level, &level->paths[i]);
        }
    }
    for (int32_t i = 0; i < level->wave_count; i++) {
        check_wave(level, limit, report, &level->waves[i], costs, placed);
    }
    free(costs);
}

static bool acts_on_area(const Rules *rules, int32_t index, int32_t slowest, int32_t *budget) {
    if (index == NONE || --*budget < 0) {
        return false;
    }
    const Weapon *weapon = &rules->weapons[index];
    return weapon->pull > 0 || (weapon->splash_radius > 0 && weapon->splash < slowest) ||
           acts_on_area(rules, weapon->with, slowest, budget) ||
           acts_on_area(rules, weapon->burst, slowest, budget) ||
           acts_on_area(rules, weapon->then, slowest, budget);
}

// Healing stops at full health and a blast comes once, so both are cheap unless they are feeble.
static bool kind_acts_on_area(const Rules *rules, const Kind *kind, int32_t most_health) {
    const int32_t feeble = most_health / ENOUGH_BLOWS;
    int32_t budget = 256;
    return (kind->aura > 0 && kind->heal > 0 && kind->heal < feeble) ||
           acts_on_area(rules, kind->blast, feeble, &budget) ||
           acts_on_area(rules, kind->weapon, INT32_MAX, &budget) ||
           (kind->role == ROLE_TANK && kind->missiles > 0 &&
            acts_on_area(rules, kind->homing != NONE ? kind->homing : kind->rocket, INT32_MAX,
                         &budget));
}

static int32_t find_most_health(const Level *level) {
    int32_t most = 0;
    for (int32_t i = 0; i < level->placement_count; i++) {
        most = int_max(most, level->rules.kinds[level->placements[i].entrance.kind].health);
    }
    for (int32_t i = 0; i < level->spawn_count; i++) {
        most = int_max(most, level->rules.kinds[level->spawns[i].entrance.kind].health);
    }
    return most;
}

void crowd_check_area_actors(const Level *level, Report *report) {
    const Rules *rules = &level->rules;
    const int32_t most_health = find_most_health(level);
    int32_t *weights = memory_zeroed((size_t)rules->kind_count, sizeof *weights);
    for (int32_t i = 0; i < rules->kind_count; i++) {
        const Kind *kind = &rules->kinds[i];
        weights[i] = kind_acts_on_area(rules, kind, most_health);
        for (int32_t part = kind->first_part; part < kind->first_part + kind->part_count; part++) {
            weights[i] +=
                kind_acts_on_area(rules, &rules->kinds[level->parts[part].kind], most_health);
        }
    }
    crowd_check(
        level, &(CrowdLimit){weights, LIMIT_AREA_ACTORS, "actors that splash, pull or slowly heal"},
        report);
    free(weights);
}
