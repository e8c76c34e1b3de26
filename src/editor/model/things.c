#include "editor/model/things.h"

#include "core/memory.h"

#include <stdlib.h>

enum {
    MARKER_RADIUS = 18,
    QUEUE_SPACING = 44, // This lies between the spawns that wait at one path's start.
};

static void add(Things *things, Thing thing) {
    // What `wave copy=` makes has no line to edit.
    if (thing.line == 0 && thing.type != THING_START) {
        return;
    }
    thing.radius = thing.radius > 0 ? thing.radius : MARKER_RADIUS;
    LIST_PUSH(things, thing);
}

static Thing actor_thing(const Level *level, const LineBuffer *text, const Entrance *entrance) {
    const Kind *kind = &level->rules.kinds[entrance->kind];
    const char *line = line_buffer_line(text, entrance->line);
    Vec written;
    return (Thing){.line = entrance->line,
                   .wave = NONE,
                   .entrance = entrance,
                   .at = entrance->at,
                   .facing = entrance->facing,
                   .radius = kind->radius + 4,
                   .turns = kind->role != ROLE_DRONE || entrance->path == NONE,
                   .follows = entrance->path != NONE && !statement_place(line, &written),
                   .on_tile = kind->role == ROLE_TURRET};
}

static void add_placements(Things *things, const Level *level, const LineBuffer *text) {
    for (int32_t i = 0; i < level->placement_count; i++) {
        Thing thing = actor_thing(level, text, &level->placements[i].entrance);
        const bool written = statement_is(line_buffer_line(text, thing.line), "place turret");
        if (!written && level_arena_at(level, thing.line) > 0) {
            continue; // Only the first arena's map can be edited.
        }
        thing.type = written ? THING_PLACED : THING_MAP_TURRET;
        thing.key.part = written ? 0 : tile_of(thing.at.x);
        thing.index = i;
        thing.table = written ? &PLACEMENT_FIELDS : NULL;
        thing.record = &level->placements[i];
        add(things, thing);
    }
}

// Spawns queue up above or left of their path's start, where they do not hide the waypoint or each
// other.
static Vec queue_place(const Level *level, const Spawn *spawn, int32_t place) {
    const WavePath *path = &level->paths[spawn->entrance.path];
    const Waypoint *points = &level->waypoints[path->first];
    const Vec leg = vec_sub(points[path->count > 1].at, points[0].at);
    return vec_step(points[0].at, fabsf(leg.y) > fabsf(leg.x) ? vec(-1, 0) : vec(0, -1),
                    QUEUE_SPACING * (float)(place + 1));
}

static void add_spawns(Things *things, const Level *level, const LineBuffer *text) {
    struct {
        int32_t wave, length;
    } *queues = memory_zeroed((size_t)level->path_count + 1, sizeof *queues);
    for (int32_t i = 0; i < level->spawn_count; i++) {
        const Spawn *spawn = &level->spawns[i];
        Thing thing = actor_thing(level, text, &spawn->entrance);
        thing.type = THING_SPAWN;
        thing.index = i;
        thing.wave = spawn->wave;
        thing.table = &SPAWN_FIELDS;
        thing.record = spawn;
        if (thing.follows) {
            const int32_t path = spawn->entrance.path;
            queues[path].length = queues[path].wave == spawn->wave ? queues[path].length : 0;
            queues[path].wave = spawn->wave;
            thing.at = queue_place(level, spawn, queues[path].length++);
            thing.radius = MARKER_RADIUS;
            thing.turns = false;
        }
        add(things, thing);
    }
    free(queues);
}

// It makes the thing for the record at `index` of one of the level's arrays.
static Thing thing_of(ThingType type, const FieldTable *table, const void *record, int32_t index,
                      int32_t line, int32_t wave, Vec at) {
    return (Thing){.type = type,
                   .table = table,
                   .record = record,
                   .index = index,
                   .line = line,
                   .wave = wave,
                   .at = at};
}

static void add_pickups(Things *things, const Level *level, int32_t wave, int32_t first,
                        int32_t count) {
    for (int32_t i = first; i < first + count; i++) {
        const PickupSpot *spot = &level->pickups[i];
        add(things, thing_of(THING_PICKUP, &PICKUP_FIELDS, spot, i, spot->line, wave, spot->at));
    }
}

static void add_waves(Things *things, const Level *level) {
    for (int32_t i = 0; i < level->wave_count; i++) {
        const Wave *wave = &level->waves[i];
        add_pickups(things, level, i, wave->first_pickup, wave->pickup_count);
        if (wave->within > 0) {
            add(things, thing_of(THING_TRIGGER, &WAVE_FIELDS, wave, i, wave->line, i, wave->near));
        }
    }
}

static Thing scenery_thing(const Level *level, int32_t index) {
    const Scenery *scenery = &level->scenery[index];
    const bool is_area = scenery->material != NONE;
    Thing thing =
        thing_of(is_area ? THING_AREA : THING_SCENERY, is_area ? &AREA_FIELDS : &SCENERY_FIELDS,
                 scenery, index, scenery->line, scenery->wave, scenery->at);
    thing.tiles = is_area ? scenery->size : vec(0, 0);
    thing.facing = scenery->facing;
    thing.turns = !is_area;
    thing.on_tile = is_area;
    thing.follows = scenery->path != NONE;
    if (thing.follows) {
        thing.at =
            vec_add(level->waypoints[level->paths[scenery->path].first].at, vec(0, QUEUE_SPACING));
    }
    return thing;
}

static void add_set_pieces(Things *things, const Level *level) {
    for (int32_t i = 0; i < level->cue_count; i++) {
        const WaveCue *cue = &level->cues[i];
        if (cue->type == WAVE_CUE_CHOICE) {
            add(things,
                thing_of(THING_CHOICE, &CHOICE_FIELDS, cue, i, cue->line, cue->wave, cue->at));
        }
    }
    for (int32_t i = 0; i < level->scenery_count; i++) {
        add(things, scenery_thing(level, i));
    }
    for (int32_t i = 0; i < level->door_count; i++) {
        const Door *door = &level->doors[i];
        Thing thing = thing_of(THING_DOOR, &DOOR_FIELDS, door, i, door->line, NONE, door->tile);
        thing.tiles = door->size;
        thing.on_tile = true;
        add(things, thing);
    }
}

static void add_path(Things *things, const Level *level, int32_t index) {
    const WavePath *path = &level->paths[index];
    const bool copied = path->copy != NONE;
    for (int32_t i = path->first; i < path->first + (copied ? 1 : path->count); i++) {
        const Waypoint *point = &level->waypoints[i];
        if (point->number != NONE) {
            Thing thing = thing_of(copied ? THING_PATH_COPY : THING_WAYPOINT,
                                   copied ? NULL : &WAYPOINT_FIELDS, point, index, path->line, NONE,
                                   point->at);
            thing.key.part = copied ? 0 : point->number;
            thing.waypoint = i;
            thing.radius = 1;
            add(things, thing);
        }
    }
}

static void add_all(Things *things, const Level *level, const LineBuffer *text) {
    add(things, thing_of(THING_START, NULL, NULL, 0, level->start_line, NONE, level->start));
    for (int32_t colour = 0; colour < PORTAL_COUNT; colour++) {
        const Portal *portal = &level->portals[colour];
        if (portal->open) {
            Thing thing = thing_of(THING_PORTAL, &PORTAL_FIELDS, portal, colour,
                                   level->portal_lines[colour], NONE, portal->at);
            thing.facing = portal->facing;
            thing.radius = level->rules.tuning.portal_radius + 4;
            thing.turns = true;
            add(things, thing);
        }
    }
    add_placements(things, level, text);
    add_pickups(things, level, NONE, 0, level->starting_pickup_count);
    add_waves(things, level);
    add_spawns(things, level, text);
    add_set_pieces(things, level);
    for (int32_t i = 0; i < level->path_count; i++) {
        add_path(things, level, i);
    }
}

static int key_order(const void *left, const void *right) {
    const ThingKey *a = left, *b = right;
    return a->line != b->line ? COMPARE(a->line, b->line) : COMPARE(a->part, b->part);
}

static bool is_wanted(const Things *things, ThingKey key) {
    return things->wanted_count &&
           bsearch(&key, things->wanted, things->wanted_count, sizeof key, key_order);
}

void things_find(Things *things, const Level *level, const LineBuffer *text) {
    const bool same_again = things->wanted_count == 0;
    for (size_t i = 0; same_again && i < things->count; i++) {
        if (things->items[i].selected) {
            things_want(things, things->items[i].key.line, things->items[i].key.part);
        }
    }
    things->count = 0;
    if (level) {
        add_all(things, level, text);
    }
    ARRAY_SORT(things->wanted, things->wanted_count, key_order);
    for (size_t i = 0; i < things->count; i++) {
        Thing *thing = &things->items[i];
        thing->key.line = line_buffer_id(text, thing->line);
        thing->selected = is_wanted(things, thing->key) ||
                          is_wanted(things, (ThingKey){thing->key.line, EVERY_PART});
    }
    things->wanted_count = 0;
}

void things_free(Things *things) {
    free(things->items);
    free(things->wanted);
}

void things_want(Things *things, LineId line, int32_t part) {
    const ThingKey key = {line, part};
    ARRAY_PUSH(things->wanted, things->wanted_count, things->wanted_capacity, key);
}

void things_deselect(Things *things) {
    for (size_t i = 0; i < things->count; i++) {
        things->items[i].selected = false;
    }
}

void things_select_line(Things *things, int32_t line) {
    for (size_t i = 0; i < things->count; i++) {
        things->items[i].selected |= things->items[i].line == line;
    }
}

bool things_have_selected(const Things *things, ThingType type) {
    for (size_t i = 0; i < things->count; i++) {
        if (things->items[i].selected && things->items[i].type == type) {
            return true;
        }
    }
    return false;
}

size_t things_selected_count(const Things *things) {
    size_t count = 0;
    for (size_t i = 0; i < things->count; i++) {
        count += things->items[i].selected;
    }
    return count;
}

const Thing *things_first_selected(const Things *things) {
    for (size_t i = 0; i < things->count; i++) {
        if (things->items[i].selected) {
            return &things->items[i];
        }
    }
    return NULL;
}

const Thing *things_with_key(const Things *things, ThingKey key) {
    for (size_t i = 0; i < things->count; i++) {
        if (key_order(&things->items[i].key, &key) == 0) {
            return &things->items[i];
        }
    }
    return NULL;
}

int32_t things_selected_path(const Things *things) {
    int32_t path = NONE;
    for (size_t i = 0; i < things->count; i++) {
        const Thing *thing = &things->items[i];
        if (thing->selected && (!thing_is_path(thing) || (path != NONE && path != thing->index))) {
            return NONE;
        }
        path = thing->selected ? thing->index : path;
    }
    return path;
}

static bool actor_uses_key(const Thing *thing, const Level *level, const char *key) {
    const Entrance *entrance = thing->entrance;
    const Role role = level->rules.kinds[entrance->kind].role;
    const Formation shape =
        thing->type == THING_SPAWN ? level->spawns[thing->index].formation : FORMATION_NONE;
    const bool forms = entrance->end == END_FORM;
    const struct {
        const char *keys;
        bool used;
    } conditions[] = {
        {"facing", thing->turns},
        {"path", role == ROLE_DRONE || role == ROLE_BOT || entrance->path != NONE},
        {"end formation scatter", role == ROLE_DRONE},
        {"spacing", shape != FORMATION_NONE || forms},
        {"columns", shape == FORMATION_GRID || (forms && shape == FORMATION_NONE)},
        {"dive dive_every", forms},
    };
    for (size_t i = 0; i < COUNT_OF(conditions); i++) {
        if (statement_is(key, conditions[i].keys)) {
            return conditions[i].used;
        }
    }
    return true;
}

const Field *thing_field(const Thing *thing, const Level *level, const char *key,
                         const void **record) {
    const Field *field = thing->table ? fields_find(thing->table, span_of(key)) : NULL;
    *record = thing->record;
    if (!thing->table || !thing->entrance) {
        return thing->type != THING_TRIGGER || statement_is(key, "within") ? field : NULL;
    }
    if (field) {
        return actor_uses_key(thing, level, key) ? field : NULL;
    }
    *record = &level->rules.kinds[thing->entrance->kind];
    return fields_find(&KIND_FIELDS, span_of(key));
}
