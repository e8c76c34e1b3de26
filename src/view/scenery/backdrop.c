#include "view/scenery/backdrop.h"

#include <stdlib.h>
#include <string.h>

enum {
    APPEARING_TICKS = 40,
    FADE_STEPS = 32,   // With so few, a slow dawn seldom draws the floor again.
    PICKUP_LIGHT = 48, // The lights reach so many px.
    PORTAL_LIGHT = 80,
    SHOT_LIGHT = 44,
    FRIEND_LIGHT = 70,
};

void backdrop_free(Backdrop *backdrop) {
    floor_cache_free(&backdrop->floor);
    floor_cache_free(&backdrop->floor_walls);
    free(backdrop->darkness.shade);
    free(backdrop->walls.walls);
    free(backdrop->materials);
}

// Returns how far the latest change of look has come, from 0 to 1.
static float look_fade(const Sim *sim, double clock) {
    const Ticks fade = sim->level->looks[sim->world.look].fade;
    const bool fades = sim->world.look != sim->world.look_before && fade > 0;
    return fades ? color_fraction((float)(clock - sim->world.look_tick) / (float)fade) : 1;
}

ThemeLook backdrop_look(const Sim *sim, const char *folder, double clock) {
    const Level *level = sim->level;
    const float fade = look_fade(sim, clock);
    const ThemeLook now = theme_look_of(level, &level->looks[sim->world.look], folder);
    if (fade == 1) {
        return now;
    }
    const ThemeLook before = theme_look_of(level, &level->looks[sim->world.look_before], folder);
    return theme_look_mix(&before, &now, floorf(fade * FADE_STEPS) / FADE_STEPS);
}

// A wave that the run has skipped began long ago.
static double start_of(const Sim *sim, const Scenery *scenery) {
    if (level_arena_at(sim->level, scenery->line) != sim->world.arena) {
        return INT32_MAX;
    }
    if (scenery->wave == NONE) {
        return scenery->after;
    }
    const WaveProgress *wave = &sim->waves[scenery->wave];
    if (wave->began_tick != NONE) {
        return wave->began_tick + scenery->after;
    }
    return wave->over ? -LIMIT_RUN_TICKS : INT32_MAX;
}

static SceneryState state_of(const Scene *scene, const Scenery *scenery) {
    const Sim *sim = scene->sim;
    const double start = start_of(sim, scenery);
    const double age = scene->clock - start;
    if (age < 0) {
        return (SceneryState){.broken = -1};
    }
    const int32_t death = scenery->until == NONE ? NONE : sim->tag_dead_ticks[scenery->until];
    SceneryState state = {
        .opacity = start > 0 ? color_fraction((float)age / APPEARING_TICKS) : 1,
        .brightness = death == NONE ? 1 : 0,
        .seconds = (death == NONE ? age : fmax(death - start, 0)) / TICKS_PER_SECOND,
        .broken = death == NONE ? -1 : (float)fmax(scene->clock - death, 0) / TICKS_PER_SECOND,
    };
    if (scenery->life != NONE) {
        state.opacity *= color_fraction((float)(scenery->life - age) / APPEARING_TICKS);
    }
    if (scenery->material != NONE && death != NONE) {
        state.opacity *= color_fraction(1 - state.broken);
    }
    if (scenery->pulse > 0) {
        state.brightness *=
            scene->options.no_flashes ? 0.6f : 0.55f + 0.45f * swing(age / scenery->pulse);
    }
    return state;
}

// Its own `opacity` does not decide whether an area hides walls.
static bool is_area_shown(const Scene *scene, const Scenery *scenery) {
    return scenery->material != NONE && state_of(scene, scenery).opacity > 0;
}

static void lay_area(Backdrop *backdrop, const Scenery *area) {
    const TileRange tiles = area_tiles(area);
    const bool hides = area_hides_walls(area);
    for (int32_t row = tiles.top; row < tiles.bottom; row++) {
        for (int32_t col = tiles.left; col < tiles.right; col++) {
            const int32_t tile = row * backdrop->walls.cols + col;
            backdrop->materials[tile] |= (uint16_t)(1 << area->material);
            if (hides) {
                backdrop->walls.walls[tile] = WALL_NONE;
            }
        }
    }
}

// Returns the walls to draw. Doors and walls that break are drawn with the actors instead.
static const TileMap *follow_areas(Backdrop *backdrop, const Scene *scene) {
    const Level *level = scene->sim->level;
    const TileMap *map = &scene->sim->map;
    uint64_t version = (uint64_t)scene->sim->world.arena + (level->breakable_count > 0);
    for (int32_t i = 0; i < level->door_count; i++) {
        version =
            hash_vec(hash_vec(version ^ HASH_START, level->doors[i].tile), level->doors[i].size);
    }
    for (int32_t i = 0; i < level->scenery_count; i++) {
        const Scenery *area = &level->scenery[i];
        if (is_area_shown(scene, area)) {
            version = hash_vec(hash_vec(version ^ HASH_START, area->at), area->size);
            version = hash_ints(version, area->material, area_hides_walls(area));
        }
    }
    if (version == 0) {
        return &level->map;
    }
    const size_t tiles = (size_t)map->cols * (size_t)map->rows;
    if (!backdrop->materials) {
        backdrop->materials = memory_zeroed(tiles, sizeof *backdrop->materials);
        backdrop->walls = (TileMap){map->cols, map->rows, memory_zeroed(tiles, 1), 0};
    }
    if (version != backdrop->walls.version) {
        backdrop->walls.version = version;
        for (size_t tile = 0; tile < tiles; tile++) {
            backdrop->walls.walls[tile] = map->walls[tile] == WALL_FIXED;
        }
        memset(backdrop->materials, 0, tiles * sizeof *backdrop->materials);
        for (int32_t i = 0; i < level->scenery_count; i++) {
            if (is_area_shown(scene, &level->scenery[i])) {
                lay_area(backdrop, &level->scenery[i]);
            }
        }
    }
    return &backdrop->walls;
}

static void draw_layer(const Scene *scene, const uint16_t *materials, SceneryLayer layer) {
    const Level *level = scene->sim->level;
    // Ships and trains come in from under the field's edge.
    canvas_push_clip(scene->canvas, camera_rect_to_canvas(&scene->camera, field_rect(&level->map)));
    for (int32_t i = 0; i < level->scenery_count; i++) {
        const Scenery *scenery = &level->scenery[i];
        SceneryState state =
            scenery->layer == (int32_t)layer ? state_of(scene, scenery) : (SceneryState){0};
        state.opacity *= scenery->opacity;
        if (state.opacity > 0 && scenery->material == NONE) {
            prop_draw(scene, scenery, state);
        } else if (state.opacity > 0) {
            area_draw(scene, materials, scenery, state);
        }
    }
    canvas_pop_clip(scene->canvas);
}

static void draw_floor(FloorCache *cache, const Floor *floor) {
    if (canvas_is_software(floor->canvas)) {
        floor_draw_cached(cache, floor);
    } else {
        floor_draw(floor);
    }
}

void backdrop_draw_ground(Backdrop *backdrop, const Scene *scene) {
    const Level *level = scene->sim->level;
    Floor floor = {scene->canvas, scene->camera, follow_areas(backdrop, scene), &scene->look,
                   FLOOR_WHOLE};
    for (int32_t i = 0; i < level->scenery_count; i++) {
        floor.part = level->scenery[i].layer == SCENERY_FLOOR ? FLOOR_GROUND : floor.part;
    }
    draw_floor(&backdrop->floor, &floor);
    if (floor.part == FLOOR_GROUND) {
        draw_layer(scene, backdrop->materials, SCENERY_FLOOR);
        floor.part = FLOOR_WALLS;
        draw_floor(&backdrop->floor_walls, &floor);
    }
    draw_layer(scene, backdrop->materials, SCENERY_WALLS);
    weather_draw_clouds(scene);
}

static void add_lights(Darkness *darkness, const Scene *scene, float vision) {
    const Sim *sim = scene->sim;
    for (int32_t i = 0; i < sim->world.actor_count; i++) {
        const Actor *actor = &sim->actors[i];
        if (actor->team == TEAM_PLAYER && actor_alive(actor)) {
            // The light fades out a little beyond the vision, so that all within it is seen.
            darkness_light_point(darkness, scene_actor_at(scene, actor),
                                 actor->player != NONE ? 1.25f * vision : FRIEND_LIGHT, 1);
        }
    }
    for (int32_t i = 0; i < sim->world.shot_count; i++) {
        const Vec at = scene_between(scene, sim->shots[i].previous, sim->shots[i].position);
        darkness_light_point(darkness, at, SHOT_LIGHT, 0.5f);
    }
    for (int32_t i = 0; i < sim->world.pickup_count; i++) {
        darkness_light_point(darkness, sim->pickups[i].position, PICKUP_LIGHT, 1);
    }
    for (int colour = 0; colour < PORTAL_COUNT; colour++) {
        const Portal *portal = &sim->world.portals[colour];
        darkness_light_point(darkness, portal->at, portal->open ? PORTAL_LIGHT : 0, 1);
    }
    for (int32_t i = 0; i < sim->level->scenery_count; i++) {
        const Scenery *scenery = &sim->level->scenery[i];
        SceneryState state = state_of(scene, scenery);
        state.opacity *= scenery->opacity;
        if (scenery->material == NONE) {
            prop_light(sim->level, scenery, state, darkness);
        } else {
            darkness_light(darkness, tiles_rect(area_tiles(scenery)), area_glow(scenery),
                           state.opacity * state.brightness);
        }
    }
}

float backdrop_draw_air(Backdrop *backdrop, const Scene *scene, float darkest) {
    const Look *now = &scene->sim->level->looks[scene->sim->world.look];
    const Look *before = &scene->sim->level->looks[scene->sim->world.look_before];
    const float fade = look_fade(scene->sim, scene->clock);
    draw_layer(scene, backdrop->materials, SCENERY_AIR);
    weather_draw(scene, before, 1 - fade);
    weather_draw(scene, now, fade);
    const float dark = float_min(float_lerp(before->dark, now->dark, fade), darkest) *
                       (1 - 0.8f * weather_lightning(scene, now));
    if (dark > 0) {
        darkness_begin(&backdrop->darkness, &scene->camera);
        add_lights(&backdrop->darkness, scene, float_lerp(before->vision, now->vision, fade));
        darkness_draw(&backdrop->darkness, scene->canvas, dark);
    }
    return dark;
}
