// This reads what is on the field: `place`, `turret`, `portal`, `pickup` and `spawn`.
#include "content/read/reader.h"

#include <string.h>

// Lines in a row with the same keys share one kind, which keeps a run's snapshots small.
static int32_t add_unnamed_kind(LevelReader *reader, Kind kind) {
    Rules *rules = &reader->level->rules;
    const Kind *last = &rules->kinds[rules->kind_count - 1];
    bool same = last->name == kind.name && last->base == kind.base &&
                !memcmp(&last->own, &kind.own, sizeof kind.own);
    for (size_t i = 0; same && i < KIND_FIELDS.count; i++) {
        const size_t offset = KIND_FIELDS.fields[i].offset;
        same = !memcmp((const char *)last + offset, (const char *)&kind + offset, sizeof(int32_t));
    }
    if (!same && reader_has_room(reader, rules->kind_count, LIMIT_STATEMENTS, "kinds")) {
        ARRAY_PUSH(rules->kinds, rules->kind_count, reader->capacity.kinds, kind);
    }
    return rules->kind_count - 1;
}

static bool locate(LevelReader *reader, Entrance *entrance, bool has_point, const char *advice) {
    const Level *level = reader->level;
    const Role role = level->rules.kinds[entrance->kind].role;
    if (entrance->path != NONE && level->paths[entrance->path].count == 0) {
        return false;
    }
    if (!has_point && entrance->path == NONE) {
        reader_error(reader, reader->keyword, "this '%s' has nowhere to start: add %s",
                     level_name_at(level, FIELD_KIND, entrance->kind), advice);
        return false;
    }
    if (!has_point) {
        entrance->at = level->waypoints[level->paths[entrance->path].first].at;
    }
    if (role != ROLE_DRONE && !reader_check_ground(reader, entrance->at, "this ground actor")) {
        return false;
    }
    if (role != ROLE_DRONE && entrance->end == END_FORM) {
        reader_error(reader, reader->keyword,
                     "end=form is for flyers: give this one formation= alone");
        return false;
    }
    if (role == ROLE_TURRET) {
        entrance->at = tile_centre(int_min(tile_of(entrance->at.x), level->map.cols - 1),
                                   int_min(tile_of(entrance->at.y), level->map.rows - 1));
    }
    return true;
}

// This fills the record of `own`, which starts with an Entrance whose kind is set.
static bool read_entrance(LevelReader *reader, KeyTarget *own, const char *advice) {
    Entrance *entrance = own->record;
    Kind kind = {.base = entrance->kind, .line = reader->line.number};
    KeyTarget targets[] = {*own, {.table = &KIND_FIELDS, .record = &kind}};
    fields_reset(own->table, own->record);
    entrance->line = reader->line.number;
    const bool fine = reader_keys(reader, targets, COUNT_OF(targets));
    own->given = targets[0].given;
    if (!fine || kind.base == NONE || reader_definition(reader, FIELD_KIND, kind.base)->broken) {
        return false;
    }
    kind.name = reader->level->rules.kinds[kind.base].name;
    kind.role = reader->level->rules.kinds[kind.base].role;
    kind.own = targets[1].given;
    if (kind.role == ROLE_PLAYER) {
        reader_error(
            reader, reader->keyword,
            "only players can be of the player's kind: for an ally use 'tank team=player', "
            "and for the start 'player X,Y'");
        return false;
    }
    if (!locate(reader, entrance, fields_given(own->table, own->given, offsetof(Entrance, at)),
                advice)) {
        return false;
    }
    const bool has_keys = memcmp(&kind.own, &(FieldSet){0}, sizeof kind.own) != 0;
    entrance->kind = has_keys ? add_unnamed_kind(reader, kind) : kind.base;
    return true;
}

void reader_add_placement(LevelReader *reader, Placement placement) {
    Level *level = reader->level;
    if (reader_has_room(reader, level->placement_count, LIMIT_ACTORS, "live actors")) {
        ARRAY_PUSH(level->placements, level->placement_count, reader->capacity.placements,
                   placement);
    }
}

static void read_placement(LevelReader *reader, int32_t kind, const char *advice) {
    Placement placement = {.entrance.kind = kind};
    if (read_entrance(reader, &(KeyTarget){.table = &PLACEMENT_FIELDS, .record = &placement},
                      advice)) {
        reader_add_placement(reader, placement);
    }
}

void read_place(LevelReader *reader) {
    read_placement(reader, reader_subject(reader), "at=X,Y");
}

int32_t reader_turret_kind(LevelReader *reader) {
    const int32_t kind = reader->names.find(reader, FIELD_KIND, span_of("turret"));
    if (reader->level->rules.kinds[kind].role != ROLE_TURRET) {
        reader_error(reader, reader->keyword,
                     "the kind 'turret' on line %d is not built on a turret: rename it",
                     reader->level->rules.kinds[kind].line);
        return NONE;
    }
    return kind;
}

void read_turret(LevelReader *reader) {
    read_placement(reader, reader_turret_kind(reader), "tile=COL,ROW");
}

void read_portal(LevelReader *reader) {
    Level *level = reader->level;
    Portal portal = {.open = true};
    const int32_t colour = reader_subject(reader);
    if (reader->arena > 0) {
        reader_error(reader, reader->keyword,
                     "only the first arena starts with portals: move this line up, or remove it");
        return;
    }
    if (!reader_record(reader, &PORTAL_FIELDS, &portal, NULL) ||
        !reader_check_ground(reader, portal.at, "this portal") || colour == NONE) {
        return;
    }
    if (level->portals[colour].open) {
        reader_warning(reader, reader->keyword,
                       "this replaces the %s portal on line %d: keep one of a colour",
                       reader->syntax->choices[colour], level->portal_lines[colour]);
    }
    level->portals[colour] = portal;
    level->portal_lines[colour] = reader->line.number;
}

void reader_add_pickup(LevelReader *reader, PickupSpot spot) {
    Level *level = reader->level;
    Wave *wave = reader_wave(reader);
    int32_t *count = wave ? &wave->pickup_count : &level->starting_pickup_count;
    if (reader_check_ground(reader, spot.at, "this pickup") && spot.item != NONE &&
        reader_has_room(reader, *count, LIMIT_PICKUPS, "pickups at once") &&
        reader_has_room(reader, level->pickup_count, LIMIT_STATEMENTS, "pickups")) {
        ARRAY_PUSH(level->pickups, level->pickup_count, reader->capacity.pickups, spot);
        ++*count;
    }
}

void read_pickup(LevelReader *reader) {
    PickupSpot spot = {.item = reader_subject(reader), .line = reader->line.number};
    if (reader_record(reader, &PICKUP_FIELDS, &spot, NULL)) {
        reader_add_pickup(reader, spot);
    }
}

void reader_add_spawn(LevelReader *reader, Spawn spawn) {
    Level *level = reader->level;
    spawn.wave = level->wave_count - 1;
    if (reader_has_room(reader, level->spawn_count, LIMIT_STATEMENTS, "spawn lines")) {
        ARRAY_PUSH(level->spawns, level->spawn_count, reader->capacity.spawns, spawn);
        level->waves[spawn.wave].spawn_count++;
    }
}

void read_spawn(LevelReader *reader) {
    const Wave *wave = reader_wave(reader);
    if (!wave) {
        reader_error(reader, reader->keyword,
                     "this spawn is in no wave: add a line 'wave' above it, or use 'place'");
    }
    Span rest = reader->rest;
    Span first;
    if (text_next_word(&rest, &first) && number_read(first, &(double){0}) == NUMBER_OK &&
        reader->names.find(reader, FIELD_KIND, first) == NONE) {
        reader_error(reader, first, "the kind comes first: write 'spawn KIND count=%.*s'",
                     SPAN_ARGS(first));
        return;
    }
    Spawn spawn = {.entrance.kind = reader_subject(reader)};
    KeyTarget keys = {.table = &SPAWN_FIELDS, .record = &spawn};
    if (!read_entrance(reader, &keys, "path=NAME or from=X,Y") || !wave) {
        return;
    }
    Entrance *entrance = &spawn.entrance;
    if (entrance->end == END_FORM) {
        spawn.formation = spawn.formation == FORMATION_NONE ? FORMATION_GRID : spawn.formation;
        entrance->facing = fields_given(keys.table, keys.given, offsetof(Entrance, facing))
                               ? entrance->facing
                               : 90;
    } else if (spawn.dive != NONE) {
        reader_error(reader, reader->keyword, "dive= needs a slot to leave: add end=form");
    } else if (spawn.formation != FORMATION_NONE &&
               !fields_given(keys.table, keys.given, offsetof(Spawn, every))) {
        spawn.every = 0;
    }
    spawn.flipped = entrance->path != NONE && reader->level->paths[entrance->path].flipped;
    reader_add_spawn(reader, spawn);
}
