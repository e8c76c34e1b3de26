#include "content/check/design.h"

#include "content/check/crowd.h"
#include "content/check/lines.h"
#include "content/fields/fields.h"
#include "core/memory.h"
#include "core/number.h"

#include <stdlib.h>

typedef struct {
    bool used;
    bool in_reach;   // Somewhere along it, a flyer can be shot.
    bool in_field;   // Some point of it is in the field.
    bool own_speeds; // Every point has a speed of its own.
    int32_t blocked; // This is the first written point that a bot cannot stand on, or NONE.
} PathFacts;

typedef struct {
    const Level *level;
    Report report;
    Reach reach;
    PathFacts *paths;
    int32_t hardest_hit;
} DesignReview;

static PathFacts study_path(const DesignReview *review, const WavePath *path) {
    const TileMap *map = &review->reach.map;
    const Waypoint *points = &review->level->waypoints[path->first];
    PathFacts facts = {.own_speeds = true, .blocked = NONE};
    for (int32_t i = 0; i < path->count; i++) {
        const Vec at = points[i].at;
        facts.in_reach =
            facts.in_reach || reach_crosses(&review->reach, points[i - (i > 0)].at, at);
        facts.in_field |= field_contains(map, at);
        facts.own_speeds &= points[i].speed > 0;
        const bool on_floor =
            field_contains(map, at) && !tile_is_solid(map, int_min(tile_of(at.x), map->cols - 1),
                                                      int_min(tile_of(at.y), map->rows - 1));
        if (!on_floor && facts.blocked == NONE && points[i].number != NONE) {
            facts.blocked = i;
        }
    }
    return facts;
}

static void note_use(DesignReview *review, int32_t path) {
    if (path != NONE) {
        review->paths[path].used = true;
    }
}

typedef enum {
    FLIGHT_FINE,
    FLIGHT_NEVER_IN_REACH, // It does leave in the end.
    FLIGHT_STAYS_OUTSIDE,
    FLIGHT_STAYS_OVER_WALLS,
} FlightFault;

static FlightFault judge_rest(const DesignReview *review, Vec at, float radius) {
    if (!field_contains(&review->level->map, at)) {
        return FLIGHT_STAYS_OUTSIDE;
    }
    return reach_touches(&review->reach, at, radius) ? FLIGHT_FINE : FLIGHT_STAYS_OVER_WALLS;
}

static bool is_stalled(const DesignReview *review, const Entrance *entrance) {
    return entrance->path != NONE && review->level->rules.kinds[entrance->kind].speed == 0 &&
           !review->paths[entrance->path].own_speeds;
}

// This says whether it escapes in the end, if nothing kills it.
static bool leaves(const DesignReview *review, const Entrance *entrance) {
    const Kind *kind = &review->level->rules.kinds[entrance->kind];
    return kind->role == ROLE_DRONE && entrance->path != NONE && !kind->hunts &&
           entrance->end == END_DESPAWN && !is_stalled(review, entrance);
}

// `offset` is a member's place in its formation or, with END_FORM, its slot on the field.
static FlightFault judge_flight(const DesignReview *review, const Entrance *entrance, Vec offset) {
    const Level *level = review->level;
    const Kind *kind = &level->rules.kinds[entrance->kind];
    if (kind->speed > 0 && (kind->hunts || entrance->end == END_HUNT)) {
        return FLIGHT_FINE;
    }
    if (entrance->end == END_FORM && kind->speed > 0) {
        return judge_rest(review, offset, kind->radius);
    }
    if (entrance->path == NONE || is_stalled(review, entrance)) {
        return judge_rest(review, vec_add(entrance->at, offset), kind->radius);
    }
    const PathFacts *facts = &review->paths[entrance->path];
    const WavePath *path = &level->paths[entrance->path];
    const Vec first = level->waypoints[path->first].at;
    const Vec last = level->waypoints[path->first + path->count - 1].at;
    if (entrance->end == END_HOLD) {
        return judge_rest(review, vec_add(last, offset), kind->radius);
    }
    const Vec lead_in = entrance->end == END_CIRCUIT    ? last
                        : entrance->end == END_PINGPONG ? first
                                                        : entrance->at;
    if (facts->in_reach || reach_crosses(&review->reach, lead_in, first)) {
        return FLIGHT_FINE;
    }
    if (entrance->end == END_DESPAWN) {
        return FLIGHT_NEVER_IN_REACH;
    }
    return facts->in_field ? FLIGHT_STAYS_OVER_WALLS : FLIGHT_STAYS_OUTSIDE;
}

// This returns whether it warned. `cost` is what the level loses if this actor cannot be killed.
static bool review_flight(DesignReview *review, const Entrance *entrance, Vec offset,
                          const char *cost) {
    const char *name = level_name_at(review->level, FIELD_KIND, entrance->kind);
    const FlightFault fault = judge_flight(review, entrance, offset);
    if (fault == FLIGHT_NEVER_IN_REACH) {
        report_at(&review->report, entrance->line, "path",
                  "this '%s' escapes without ever coming where it can be shot: lead its path over "
                  "the field's floor",
                  name);
    } else if (fault != FLIGHT_FINE) {
        report_at(&review->report, entrance->line, "end",
                  "this '%s' stays %s, where it cannot be shot%s: %s", name,
                  fault == FLIGHT_STAYS_OUTSIDE ? "outside the field"
                                                : "over walls or unreachable floor",
                  cost,
                  is_stalled(review, entrance) ? "give it a speed above 0"
                                               : "move it, or give it a path with end=despawn");
    }
    return fault != FLIGHT_FINE;
}

static void review_ground(DesignReview *review, const Entrance *entrance, const char *cost) {
    const Level *level = review->level;
    const Kind *kind = &level->rules.kinds[entrance->kind];
    const char *name = level_text(level, kind->name);
    if (kind->team != TEAM_PLAYER && !reach_touches(&review->reach, entrance->at, 0)) {
        report_at(&review->report, entrance->line, NULL,
                  "the '%s' at tile %d,%d is walled in, unreachable from the start%s: open a way "
                  "to it, or place a portal there",
                  name, tile_of(entrance->at.x), tile_of(entrance->at.y), cost);
    }
    if (entrance->path == NONE) {
        return;
    }
    const WavePath *path = &level->paths[entrance->path];
    const int32_t blocked = review->paths[entrance->path].blocked;
    if (kind->role != ROLE_BOT) {
        report_at(&review->report, entrance->line, "path",
                  "this '%s' only starts on its path, as flyers and bots alone follow one: write "
                  "at=X,Y",
                  name);
    } else if (blocked != NONE) {
        const Vec at = level->waypoints[path->first + blocked].at;
        report_at(&review->report, entrance->line, "path",
                  "this '%s' cannot reach the waypoint %s,%s, which is in a wall or outside the "
                  "field: move it onto the floor",
                  name, number_text(at.x).text, number_text(at.y).text);
    }
}

// A placed actor counts as a spawn of one.
static void review_entrance(DesignReview *review, const Spawn *spawn, const char *cost) {
    const Entrance *entrance = &spawn->entrance;
    const Level *level = review->level;
    const Kind *kind = &level->rules.kinds[entrance->kind];
    note_use(review, entrance->path);
    const float touching = kind->radius + level->rules.kinds[level->player_kind].radius;
    if (kind->team != TEAM_PLAYER && vec_distance(entrance->at, level->start) < touching) {
        report_at(&review->report, entrance->line, NULL,
                  "this '%s' spawns on the player's start: move one of them at least %d px away",
                  level_text(level, kind->name), (int)ceilf(touching));
    }
    if (*cost && kind->team != TEAM_PLAYER && kind->armor >= review->hardest_hit && !kind->ram &&
        kind->role != ROLE_TURRET && !leaves(review, entrance)) {
        report_at(&review->report, entrance->line, "armor",
                  "no hit gets through the armor of this '%s'%s: lower it, as the hardest is %d",
                  level_text(level, kind->name), cost, review->hardest_hit);
    }
    if (kind->role != ROLE_DRONE) {
        review_ground(review, entrance, cost);
        return;
    }
    // A formation's ends are its furthest members.
    const int32_t count = spawn->count;
    const int32_t members[] = {0,        count / 4, count / 2, count * 3 / 4, int_max(count - 2, 0),
                               count - 1};
    for (size_t i = 0; i < COUNT_OF(members) && kind->team != TEAM_PLAYER; i++) {
        const Vec offset = entrance->end == END_FORM && kind->speed > 0
                               ? level_formation_slot(level, spawn, members[i])
                               : level_formation_offset(level, spawn, members[i]);
        if (review_flight(review, entrance, offset, cost)) {
            return;
        }
    }
}

static void review_spawn(DesignReview *review, const Spawn *spawn) {
    const Entrance *entrance = &spawn->entrance;
    const Kind *kind = &review->level->rules.kinds[entrance->kind];
    if (kind->team == TEAM_PLAYER && !leaves(review, entrance)) {
        report_at(&review->report, entrance->line, NULL,
                  "this '%s' is on the player's team and never leaves, so its wave cannot end "
                  "while it lives: use 'place' for an ally",
                  level_text(review->level, kind->name));
    }
    const bool rests = entrance->end != END_HUNT && entrance->end != END_FORM &&
                       (entrance->path == NONE || entrance->end == END_HOLD);
    if (kind->role == ROLE_DRONE && !kind->hunts && rests && spawn->count > 1 &&
        spawn->scatter == 0 && (spawn->formation == FORMATION_NONE || spawn->spacing == 0)) {
        report_at(&review->report, entrance->line, "end",
                  "these %d flyers stack on one point: write end=form to give each a slot, or add "
                  "formation= or scatter=",
                  spawn->count);
    }
    note_use(review, spawn->dive);
    review_entrance(review, spawn, ", so its wave cannot end");
}

static void review_actors(DesignReview *review) {
    const Level *level = review->level;
    for (int32_t i = 0; i < level->placement_count; i++) {
        const bool must_die = level->goal == GOAL_ALL && level->placements[i].respawn == NONE;
        review_entrance(review, &(Spawn){level->placements[i].entrance, .count = 1},
                        must_die ? ", so the level cannot be won" : "");
    }
    for (int32_t i = 0; i < level->spawn_count; i++) {
        Spawn spawn = level->spawns[i];
        spawn.entrance.line =
            spawn.entrance.line ? spawn.entrance.line : level->waves[spawn.wave].line;
        review_spawn(review, &spawn);
    }
}

static void review_waves(DesignReview *review) {
    const Level *level = review->level;
    bool any_needed = false;
    for (int32_t i = 0; i < level->wave_count; i++) {
        any_needed |= !level->waves[i].optional;
    }
    if (level->goal == GOAL_WAVES && level->wave_count > 0 && !any_needed) {
        report_at(&review->report, level->waves[0].line, "optional",
                  "every wave is optional, so the level is won at once: write 'goal all' or 'goal "
                  "survive SECONDS'");
    } else if (level->goal == GOAL_WAVES && level->wave_count == 0) {
        report_at(&review->report, 0, NULL,
                  "the level has no wave, so it cannot be won: add one, or write 'goal all' or "
                  "'goal none'");
    }
    for (int32_t i = 0; i < level->wave_count; i++) {
        const Wave *wave = &level->waves[i];
        if (!wave->spawn_count && !wave->pickup_count && !wave->delay && wave->within <= 0 &&
            !wave->cue_count && wave_is_queued(wave)) {
            report_at(&review->report, wave->line, NULL,
                      "this wave is empty, so it ends at once: add a 'spawn' line or delay=");
        }
    }
    for (int32_t i = 0; i < level->pickup_count; i++) {
        if (!reach_touches(&review->reach, level->pickups[i].at, 0)) {
            report_at(&review->report, level->pickups[i].line, "at",
                      "this pickup is walled in, unreachable from the start: open a way to it");
        }
    }
}

static void review_player(DesignReview *review) {
    const Level *level = review->level;
    const Kind *player = &level->rules.kinds[level->player_kind];
    const bool blue = level->portals[PORTAL_BLUE].open;
    if (blue != level->portals[PORTAL_ORANGE].open && !player->portals) {
        report_at(&review->report, level->portal_lines[blue ? PORTAL_BLUE : PORTAL_ORANGE], NULL,
                  "nothing can pair this lone portal, as the player has no portal gun: place the "
                  "%s one too",
                  blue ? "orange" : "blue");
    }
    if (player->weapon == NONE) {
        report_at(&review->report, player->line, NULL,
                  "the player has no gun: give player.weapon a weapon");
    }
}

// This comes after the actors, which note the paths that they use.
static void review_paths(DesignReview *review) {
    const Level *level = review->level;
    for (int32_t i = 0; i < level->rules.kind_count; i++) {
        note_use(review, level->rules.kinds[i].route);
    }
    for (int32_t i = 0; i < level->scenery_count; i++) {
        note_use(review, level->scenery[i].path);
    }
    for (int32_t i = 0; i < level->path_count; i++) {
        note_use(review, level->paths[i].copy);
    }
    for (int32_t i = 0; i < level->path_count; i++) {
        if (!review->paths[i].used) {
            const char *name = level_text(level, level->paths[i].name);
            report_at(&review->report, level->paths[i].line, NULL,
                      "the path '%s' is unused: add path=%s to a spawn, or remove it", name, name);
        }
    }
}

// Anything in the level counts, whoever deals it.
static int32_t find_hardest_hit(const Rules *rules) {
    int32_t hardest = int_max(rules->tuning.fall_damage, 1);
    for (int32_t i = 0; i < rules->weapon_count; i++) {
        hardest = int_max(hardest, int_max(rules->weapons[i].damage, rules->weapons[i].splash));
    }
    return hardest;
}

// It reviews the level as if all of it were in one arena, and keeps what is about that one's lines.
static void check_arena(const Level *whole, int32_t index, const char *file, Problems *problems) {
    const Arena *arena = &whole->arenas[index];
    Level moved = *whole;
    moved.map = arena->map;
    moved.start = arena->start;
    const Level *level = &moved;
    DesignReview review = {.level = level,
                           .report = report_create(level, file, SEVERITY_WARNING, problems),
                           .reach = reach_create(level),
                           .hardest_hit = find_hardest_hit(&level->rules),
                           .paths = memory_zeroed((size_t)level->path_count, sizeof(PathFacts))};
    review.report.first_line = arena->line;
    review.report.end_line = index + 1 < whole->arena_count ? arena[1].line : INT32_MAX;
    for (int32_t i = 0; i < level->path_count; i++) {
        review.paths[i] = study_path(&review, &level->paths[i]);
    }
    review_player(&review);
    review_actors(&review);
    review_waves(&review);
    review_paths(&review);
    check_keys(&level->rules, &review.report);
    check_script(level, &review.reach, &review.report);
    free(review.paths);
    reach_free(&review.reach);
    report_free(&review.report);
}

void design_check(const Level *level, const char *file, Problems *problems) {
    for (int32_t i = 0; i < level->arena_count; i++) {
        check_arena(level, i, file, problems);
    }
    Report errors = report_create(level, file, SEVERITY_ERROR, problems);
    crowd_check_area_actors(level, &errors);
    report_free(&errors);
    problems_sort(problems);
}
