// These errors show only in the whole level: kinds and weapons that the simulation cannot run,
// and the limits on time, live actors and live shots.
#include "content/read/reader.h"

#include "content/check/crowd.h"

#include <stdlib.h>

// This gives the level's line that last decided anything about a kind or weapon, or 0.
static int32_t blame(LevelReader *reader, FieldType type, int32_t index) {
    const Definition *definition = reader_definition(reader, type, index);
    return definition ? definition->last_line : reader->level->rules.kinds[index].line;
}

static bool is_broken(LevelReader *reader, int32_t kind) {
    const Definition *definition = reader_definition(reader, FIELD_KIND, kind);
    return definition && definition->broken;
}

// Either one may be from data/, and so have no line.
static int32_t blame_either(LevelReader *reader, FieldType type, int32_t first, int32_t second) {
    const int32_t line = blame(reader, type, first);
    return line ? line : blame(reader, type, second);
}

static void check_offspring(LevelReader *reader, int32_t index, int32_t child, const char *key) {
    if (child != NONE && reader->level->rules.kinds[child].role == ROLE_PLAYER) {
        report_at(&reader->report, blame_either(reader, FIELD_KIND, index, child), key,
                  "%s cannot be the player's kind: name another", key);
    }
}

static void check_phase(LevelReader *reader, int32_t index) {
    const Level *level = reader->level;
    const Kind *kind = &level->rules.kinds[index];
    if (kind->becomes == NONE || is_broken(reader, kind->becomes)) {
        return;
    }
    const Kind *next = &level->rules.kinds[kind->becomes];
    const char *name = level_text(level, kind->name);
    if (next->role != kind->role) {
        report_at(&reader->report, blame_either(reader, FIELD_KIND, index, kind->becomes),
                  "becomes",
                  "'%s' cannot become '%s', which moves another way: build both on one base kind",
                  name, level_text(level, next->name));
    } else if (kind->role != ROLE_DRONE && next->radius != kind->radius) {
        report_at(&reader->report, blame_either(reader, FIELD_KIND, index, kind->becomes),
                  "becomes", "'%s' cannot change its size on the ground: give '%s' the same radius",
                  name, level_text(level, next->name));
    }
}

// By such a key, a kind makes another kind, or a weapon fires another weapon.
typedef struct {
    const char *key;
    int32_t to;
} OffspringLink;

static OffspringLink link_of(const Rules *rules, FieldType type, int32_t index, bool second) {
    if (type == FIELD_KIND) {
        const Kind *kind = &rules->kinds[index];
        return second ? (OffspringLink){"brood", kind->brood}
                      : (OffspringLink){"split", kind->split};
    }
    const Weapon *weapon = &rules->weapons[index];
    return second ? (OffspringLink){"with", weapon->with} : (OffspringLink){"burst", weapon->burst};
}

static void refuse_circle(LevelReader *reader, FieldType type, int32_t from, OffspringLink link) {
    report_at(
        &reader->report, blame_either(reader, type, from, link.to), link.key,
        "'%s' has %s=%s, which leads back to it in a circle, so it never ends: give it %s=none",
        level_name_at(reader->level, type, from), link.key,
        level_name_at(reader->level, type, link.to), link.key);
}

// This depth-first search has its own stack, as a chain can be as long as the file.
static void check_circles(LevelReader *reader, FieldType type) {
    enum {
        UNSEEN,
        AT_FIRST_LINK,
        AT_SECOND_LINK,
        LEAVING,
        DONE
    };
    const Rules *rules = &reader->level->rules;
    const int32_t count = type == FIELD_KIND ? rules->kind_count : rules->weapon_count;
    uint8_t *stage = memory_zeroed((size_t)count, 1);
    int32_t *stack = memory_zeroed((size_t)count, sizeof *stack);
    for (int32_t root = 0; root < count; root++) {
        int32_t depth = stage[root] == UNSEEN;
        stack[0] = root;
        while (depth) {
            const int32_t at = stack[depth - 1];
            const int step = ++stage[at];
            const OffspringLink link = link_of(rules, type, at, step != AT_FIRST_LINK);
            if (step == LEAVING) {
                stage[at] = DONE;
                depth--;
            } else if (link.to != NONE && stage[link.to] == UNSEEN) {
                stack[depth++] = link.to;
            } else if (link.to != NONE && stage[link.to] != DONE) {
                refuse_circle(reader, type, at, link);
            }
        }
    }
    free(stage);
    free(stack);
}

static void check_hull_sizes(LevelReader *reader) {
    const Rules *rules = &reader->level->rules;
    float sizes[LIMIT_HULL_SIZES + 1];
    int count = 0;
    for (int32_t i = 0; i < rules->kind_count && count <= LIMIT_HULL_SIZES; i++) {
        const Kind *kind = &rules->kinds[i];
        bool known = kind->role != ROLE_BOT && kind->role != ROLE_TANK;
        for (int size = 0; size < count; size++) {
            known |= sizes[size] == kind->radius;
        }
        if (!known) {
            sizes[count++] = kind->radius;
        }
        if (count > LIMIT_HULL_SIZES) {
            report_at(
                &reader->report, blame(reader, FIELD_KIND, i), "radius",
                "bots and tanks have too many different radii: the limit is %d, so share some",
                LIMIT_HULL_SIZES);
            problems_mark_limit(reader->problems);
        }
    }
}

static void check_kinds(LevelReader *reader) {
    const Level *level = reader->level;
    if (level->rules.kinds[level->player_kind].role != ROLE_PLAYER &&
        !is_broken(reader, level->player_kind)) {
        report_at(&reader->report, level->rules.kinds[level->player_kind].line, "base",
                  "'player' is the player's own kind: write base=player, or rename this one");
    }
    for (int32_t i = 0; i < level->rules.kind_count; i++) {
        if (!is_broken(reader, i)) {
            check_offspring(reader, i, level->rules.kinds[i].split, "split");
            check_offspring(reader, i, level->rules.kinds[i].brood, "brood");
            check_offspring(reader, i, level->rules.kinds[i].trap, "trap");
            check_phase(reader, i);
        }
    }
    check_circles(reader, FIELD_KIND);
    check_hull_sizes(reader);
}

static void check_actors(const Level *level, Report *report) {
    const Rules *rules = &level->rules;
    int32_t *weights = memory_zeroed((size_t)rules->kind_count, sizeof *weights);
    for (int32_t i = 0; i < rules->kind_count; i++) {
        weights[i] = 1 + rules->kinds[i].part_count;
    }
    crowd_check(level, &(CrowdLimit){weights, LIMIT_ACTORS, "live actors"}, report);
    free(weights);
}

// It goes by the earliest that each spawn can come, however well the level is played.
static void check_duration(const Level *level, Report *report) {
    double began = 0;
    double all_spawned = 0;
    for (int32_t i = 0; i < level->wave_count; i++) {
        const Wave *wave = &level->waves[i];
        const bool early = wave->overlap != NONE && began + wave->overlap < all_spawned;
        if (wave_is_queued(wave)) {
            began = early ? began + wave->overlap : all_spawned;
        }
        const double start = (wave_is_queued(wave) ? began : wave->when.time) + wave->delay;
        double end = start;
        int32_t line = wave->line;
        for (int32_t s = wave->first_spawn; s < wave->first_spawn + wave->spawn_count; s++) {
            const double last = start + spawn_last_tick(&level->spawns[s]);
            line = last > end ? level->spawns[s].entrance.line : line;
            end = last > end ? last : end;
        }
        if (end > LIMIT_RUN_TICKS) {
            report_at(report, line, NULL,
                      "this comes after the limit of a run, 24 hours: shorten delay=, after=, "
                      "every= or count=");
            return;
        }
        all_spawned = wave_is_queued(wave) && end > all_spawned ? end : all_spawned;
    }
}

// This counts the shots of one volley, with those that are fired with it and that they burst into.
// It is endless once `*budget` weapons have been followed.
// NOLINTNEXTLINE(misc-no-recursion): the budget bounds it.
static double volley_size(const Rules *rules, int32_t index, int32_t *budget) {
    if (index == NONE || --*budget < 0) {
        return index == NONE ? 0 : HUGE_VAL;
    }
    const Weapon *weapon = &rules->weapons[index];
    const double fragments = volley_size(rules, weapon->burst, budget);
    return weapon_volley_shots(weapon) * (fragments > 1 ? fragments : 1) +
           volley_size(rules, weapon->with, budget);
}

static void check_volleys(LevelReader *reader) {
    const Level *level = reader->level;
    for (int32_t i = 0; i < level->rules.weapon_count && !reader->problems->errors; i++) {
        int32_t budget = LIMIT_LINKED_WEAPONS;
        if (volley_size(&level->rules, i, &budget) > LIMIT_SHOTS) {
            report_at(&reader->report, blame(reader, FIELD_WEAPON, i), "burst",
                      "one volley of '%s' passes the limit of 200,000 live shots, or of %d weapons "
                      "through burst= and with=: use fewer",
                      level_name_at(level, FIELD_WEAPON, i), LIMIT_LINKED_WEAPONS);
        }
    }
}

// This gives the most shots that one actor can have in the air.
static double shots_aloft(const Level *level, const Kind *kind) {
    const Weapon *weapon = &level->rules.weapons[kind->weapon];
    double life = weapon->life;
    if (weapon->speed > 0 && weapon->accel >= 0 && weapon->interval == 0) {
        const double crossing =
            (double)(vec_length(field_size(&level->map)) / per_tick(weapon->speed));
        life = crossing < life ? crossing : life;
    }
    const bool burst = weapon->pattern == PATTERN_BURST;
    const double volleys = (double)weapon->volleys * (burst ? weapon->count : 1);
    const double period =
        (volleys - 1) * weapon->gap + (kind->reload ? kind->reload : weapon->reload);
    return weapon_volley_shots(weapon) * volleys * life / period;
}

// A crowd's shots depend on play, so there the simulation's own capacity is the limit.
static void check_shots(LevelReader *reader) {
    const Level *level = reader->level;
    for (int32_t i = 0; i < level->rules.kind_count; i++) {
        const Kind *kind = &level->rules.kinds[i];
        if (kind->weapon != NONE && shots_aloft(level, kind) > LIMIT_SHOTS) {
            const int32_t line = blame(reader, FIELD_WEAPON, kind->weapon);
            report_at(&reader->report, line ? line : blame(reader, FIELD_KIND, i), NULL,
                      "one '%s' firing '%s' passes the limit of 200,000 live shots: lower the "
                      "weapon's count= or life=, or raise reload=",
                      level_text(level, kind->name),
                      level_name_at(level, FIELD_WEAPON, kind->weapon));
            return;
        }
    }
}

static void check_repeat(LevelReader *reader) {
    const Level *level = reader->level;
    if (level->repeat == NONE) {
        return;
    }
    bool spawns = reader->problems->errors && level->repeat < level->wave_count;
    for (int32_t i = level->repeat; i < level->wave_count; i++) {
        spawns |= level->waves[i].spawn_count > 0 && wave_is_queued(&level->waves[i]);
    }
    if (!spawns) {
        report_at(&reader->report, reader->repeat_line, NULL,
                  "there is nothing to repeat: put this above a wave that spawns something and has "
                  "no when=");
    }
}

// Each change of the walls rebuilds the navigation meshes within its tick.
static void check_changing_field(const Level *level, Report *report) {
    if (level_walls_change(level) && level->map.cols * level->map.rows > LIMIT_CHANGING_TILES) {
        report_at(report, level->map_line, NULL,
                  "this field is too large for %s: the limit is 65,536 tiles, such as 256 x 256",
                  level->arena_count > 1 ? "arenas" : "doors and % walls");
        problems_mark_limit(report->problems);
    }
}

static void check_perk_count(LevelReader *reader) {
    const Rules *rules = &reader->level->rules;
    int32_t count = 0;
    for (int32_t i = 0; i < rules->item_count && count <= LIMIT_PERKS; i++) {
        count += rules->items[i].effect == EFFECT_PERK;
        if (count > LIMIT_PERKS) {
            report_at(&reader->report, blame(reader, FIELD_ITEM, i), "effect",
                      "too many perks: the limit is %d", LIMIT_PERKS);
            problems_mark_limit(reader->problems);
        }
    }
}

void validate_level(LevelReader *reader) {
    check_perk_count(reader);
    check_kinds(reader);
    check_circles(reader, FIELD_WEAPON);
    check_changing_field(reader->level, &reader->report);
    check_repeat(reader);
    check_actors(reader->level, &reader->report);
    check_duration(reader->level, &reader->report);
    check_volleys(reader);
    check_shots(reader);
}
