#include "content/level.h"

#include "content/fields/fields.h"

#include <stdlib.h>
#include <string.h>

static int32_t name_count(const Level *level, FieldType type) {
    const int32_t counts[] = {level->team_count,         level->rules.kind_count,
                              level->rules.weapon_count, level->rules.item_count,
                              level->path_count,         level->door_count,
                              level->tag_count};
    return type >= FIELD_TEAM ? counts[type - FIELD_TEAM] : 0;
}

const char *level_name_at(const Level *level, FieldType type, int32_t index) {
    if (index < 0 || index >= name_count(level, type)) {
        return NULL;
    }
    switch (type) {
    case FIELD_KIND:
        return level_text(level, level->rules.kinds[index].name);
    case FIELD_WEAPON:
        return level_text(level, level->rules.weapons[index].name);
    case FIELD_ITEM:
        return level_text(level, level->rules.items[index].name);
    case FIELD_PATH:
        return level_text(level, level->paths[index].name);
    case FIELD_DOOR:
        return level_text(level, level->doors[index].name);
    case FIELD_TAG:
        return level_text(level, level->tags[index]);
    default:
        return level_text(level, level->teams[index]);
    }
}

bool level_kind_is_named(const Level *level, int32_t kind) {
    const Kind *kinds = level->rules.kinds;
    return kinds[kind].base == NONE || kinds[kind].name != kinds[kinds[kind].base].name;
}

// It searches from the end, where the level's own names are.
int32_t level_find_name(const Level *level, FieldType type, Span name) {
    int32_t index = name_count(level, type) - 1;
    while (index != NONE && !(span_is(name, level_name_at(level, type, index)) &&
                              (type != FIELD_KIND || level_kind_is_named(level, index)))) {
        index--;
    }
    return index;
}

static int32_t find_name(void *level, FieldType type, Span name) {
    return level_find_name(*(const Level **)level, type, name);
}

static void suggest_name(void *context, FieldType type, Suggestion *suggestion) {
    const Level *level = *(const Level **)context;
    for (int32_t i = 0; i < name_count(level, type); i++) {
        suggest_consider(suggestion, level_name_at(level, type, i));
    }
}

FieldNames level_names(const Level **level) {
    return (FieldNames){find_name, suggest_name, (void *)level};
}

int32_t level_find_kind(const Level *level, const char *name) {
    return level_find_name(level, FIELD_KIND, span_of(name));
}

int32_t level_find_weapon(const Level *level, const char *name) {
    return level_find_name(level, FIELD_WEAPON, span_of(name));
}

int32_t level_find_item(const Level *level, const char *name) {
    return level_find_name(level, FIELD_ITEM, span_of(name));
}

static void door_paint(const Door *door, const TileMap *map, WallType wall) {
    const int32_t corner = tile_of(door->tile.y) * map->cols + tile_of(door->tile.x);
    for (int32_t row = 0; row < (int32_t)door->size.y; row++) {
        memset(&map->walls[corner + row * map->cols], (int)wall, (size_t)door->size.x);
    }
}

void doors_paint(const Level *level, const bool *open, const TileMap *map) {
    for (int32_t i = 0; i < level->door_count; i++) {
        door_paint(&level->doors[i], map, WALL_NONE);
    }
    for (int32_t i = 0; i < level->door_count; i++) {
        if (!open[i]) {
            door_paint(&level->doors[i], map, WALL_DOOR);
        }
    }
}

bool level_wave_has_split(const Level *level, const Wave *wave) {
    const bool only_story = wave->spawn_count == 0 && (wave->cue_count || !wave_is_queued(wave));
    return level->goal != GOAL_SURVIVE && !wave->optional && !only_story;
}

bool level_is_endless(const Level *level) {
    return level->goal == GOAL_NONE || (level->repeat != NONE && level->goal != GOAL_SURVIVE);
}

bool level_wave_is_reward(const Level *level, const Wave *wave) {
    bool offers = false;
    for (int32_t i = wave->first_cue; i < wave->first_cue + wave->cue_count; i++) {
        offers |= level->cues[i].type == WAVE_CUE_CHOICE;
    }
    return offers && wave->spawn_count == 0;
}

int32_t level_split_count(const Level *level, int32_t first_wave) {
    int32_t count = level->goal == GOAL_ALL || level->goal == GOAL_SURVIVE;
    for (int32_t i = first_wave; i < level->wave_count; i++) {
        count += level_wave_has_split(level, &level->waves[i]);
    }
    return int_max(count, 1);
}

void level_free(Level *level) {
    for (int32_t i = 0; i < level->arena_count; i++) {
        free(level->arenas[i].map.walls);
    }
    free(level->arenas);
    free(level->rules.kinds);
    free(level->rules.weapons);
    free(level->rules.items);
    free(level->rules.perk_rules);
    free(level->waypoints);
    free(level->paths);
    free(level->placements);
    free(level->waves);
    free(level->spawns);
    free(level->pickups);
    free(level->parts);
    free(level->doors);
    free(level->breakables);
    free(level->cues);
    free(level->looks);
    free(level->scenery);
    free(level->teams);
    free(level->tags);
    free(level->texts);
    free(level->source);
    *level = (Level){0};
}
