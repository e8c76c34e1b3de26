// These are the routes of the waves under way and of the next, and the console's dropped waypoints.
#include "view/world/routes.h"
#include "view/world/world.h"

enum {
    MOST_ROUTES = 24,
    FADE_IN_TICKS = 40,
    NOTICE_TICKS = 5 * TICKS_PER_SECOND,
    BADGE_MARGIN = 34,
    MOST_FRONT_MARKS = 32,
    RAM_SPEED = 400, // So many px/s are too fast to drive away from.
    RAM_ARROW_GAP = 80,
    MOST_RAM_ARROWS = 40,
    MOST_DIVES = 8,
    LEAST_LIVE_ALPHA = 52,
};

// Spawns that share a route draw it once.
typedef struct {
    const Entrance *routes[MOST_ROUTES];
    int32_t count;
    Vec badges[MOST_ROUTES];
    int32_t badge_count;
} ShownRoutes;

// A route that the hook can bend never fades away, and the one in tow is the brightest.
static RouteStyle live_style(const Scene *scene, int32_t path, RouteStyle style) {
    if (path != NONE && scene->sim->routes[path].live) {
        style.color.a = (uint8_t)int_max(style.color.a, LEAST_LIVE_ALPHA);
    }
    for (int32_t seat = 0; seat < scene->sim->options.players; seat++) {
        const Tow *tow = &scene->sim->world.players[seat].tow;
        if (tow->type == TOW_WAYPOINT && tow->path == path) {
            style = (RouteStyle){scene->palette->route, 3, scene->time, .arrows = true};
        }
    }
    style.casing = theme_brightness(&scene->look);
    return style;
}

static bool claim_route(ShownRoutes *shown, const Entrance *entrance) {
    for (int32_t i = 0; i < shown->count; i++) {
        const Entrance *other = shown->routes[i];
        if (other->path == entrance->path && vec_distance_squared(other->at, entrance->at) == 0) {
            return false;
        }
    }
    if (shown->count == MOST_ROUTES) {
        return false;
    }
    shown->routes[shown->count++] = entrance;
    return true;
}

// A line abreast sweeps far more than its route: a chevron marks where each of it comes in.
static void draw_front(const Scene *scene, const Spawn *spawn, Vec at, Color color) {
    if (spawn->formation != FORMATION_LINE || spawn->count > MOST_FRONT_MARKS) {
        return;
    }
    const Level *level = scene->sim->level;
    const Vec ahead = level_formation_heading(level, &spawn->entrance);
    for (int32_t i = 0; i < spawn->count; i++) {
        const Vec place = vec_add(at, level_formation_offset(level, spawn, i));
        route_chevron(scene->canvas, scene_point(scene, vec_step(place, ahead, 28)), ahead, 8, 2,
                      color);
    }
}

// Where the route enters the field, a badge shows who comes and how many.
static void draw_badge(const Scene *scene, ShownRoutes *shown, const Spawn *spawn, float strength) {
    const Level *level = scene->sim->level;
    Vec at;
    if (shown->badge_count == MOST_ROUTES ||
        !route_enters(level, &spawn->entrance, rect_inset(field_rect(&level->map), BADGE_MARGIN),
                      &at)) {
        return;
    }
    for (int32_t i = 0; i < shown->badge_count; i++) {
        if (vec_distance(shown->badges[i], at) < 44) {
            return;
        }
    }
    shown->badges[shown->badge_count++] = at;
    const Color color = color_fade(scene->palette->route, strength);
    const KindArt art = art_kind(scene->art, &scene->sim->rules.kinds[spawn->entrance.kind], NONE);
    draw_front(scene, spawn, at, color);
    scene_disc(scene, at, 15, color_fade(COLOR_PANEL, 0.85f * strength));
    scene_ring(scene, at, 15, 1.5f, color);
    scene_sprite(scene, art.body, at, 25, -90, color_fade(COLOR_WHITE, strength * 0.75f));
    if (spawn->count > 1) {
        text_drawf(scene->canvas, scene_label(12, color),
                   scene_point(scene, vec(at.x + 19, at.y + 17)), "×%d", spawn->count);
    }
}

// A spawn that comes late in its wave stays dark until its time is near.
static float imminence(const Spawn *spawn, float spawning_for) {
    const float wait = (float)spawn->after - float_max(spawning_for, 0);
    return color_fraction((NOTICE_TICKS - wait) / FADE_IN_TICKS);
}

static void draw_route(const Scene *scene, ShownRoutes *shown, const Spawn *spawn, bool coming,
                       float strength) {
    if (strength <= 0) {
        return;
    }
    const Kind *kind = &scene->sim->rules.kinds[spawn->entrance.kind];
    const Color color = color_fade(scene->palette->route, strength * (coming ? 0.72f : 0.36f));
    const RouteStyle style = {color, coming ? 2 : 1.6f, coming ? scene->time * 0.5f : 0,
                              .arrows = coming};
    if (!kind->hunts && claim_route(shown, &spawn->entrance)) {
        route_draw_live(scene->canvas, &scene->camera, scene->sim, &spawn->entrance,
                        live_style(scene, spawn->entrance.path, style));
    }
    if (coming) {
        draw_badge(scene, shown, spawn, strength * 0.9f);
    }
}

// Draws the lane that a boss is about to ram along, or is ramming along.
static void draw_ram_lane(const Scene *scene, const Actor *boss, const Waypoint *target) {
    const Kind *kind = sim_kind(scene->sim, boss);
    const Vec from = scene_actor_at(scene, boss);
    const Vec to = vec_add(target->at, boss->flight.offset);
    const float length = vec_distance(from, to);
    if (kind->touch == 0 || target->speed < RAM_SPEED || length < 1) {
        return;
    }
    const Color color = scene->palette->hurts;
    const Vec ahead = vec_towards(from, to);
    scene_line(scene, from, to, 2 * kind->radius,
               color_fade(color, 0.12f + 0.08f * scene_pulse(scene, 24)));
    scene_ring(scene, to, kind->radius, 2.5f, color_fade(color, 0.8f));
    const float zoom = scene->camera.zoom;
    for (int32_t i = 1; i <= MOST_RAM_ARROWS && (float)i * RAM_ARROW_GAP < length; i++) {
        const Vec tip = vec_step(to, ahead, -(float)i * RAM_ARROW_GAP);
        route_chevron(scene->canvas, scene_point(scene, tip), ahead, 20 * zoom, 5 * zoom,
                      color_fade(color, 0.7f));
    }
}

// A phase can take a boss off its spawn's route, so each shows the one that it flies now.
static void draw_boss_routes(const Scene *scene, ShownRoutes *shown) {
    const Sim *sim = scene->sim;
    const RouteStyle style = {.color = color_fade(scene->palette->route, 0.36f), .width = 1.6f};
    for (int32_t i = 0; i < sim->world.actor_count; i++) {
        const Actor *boss = &sim->actors[i];
        const Flight *flight = &boss->flight;
        if (boss->role != ROLE_DRONE || !sim_kind(sim, boss)->boss || !actor_alive(boss) ||
            boss->parent || flight->path < 0 || flight->direction == 0) {
            continue;
        }
        int32_t count;
        const Waypoint *points = sim_path(sim, flight->path, &count);
        const Entrance *first =
            boss->spawn == NONE ? NULL : &sim->level->spawns[boss->spawn].entrance;
        if (first && first->path != flight->path && claim_route(shown, first)) {
            const Entrance now = {
                .kind = boss->kind, .at = points[0].at, .path = flight->path, .end = flight->end};
            route_draw_live(scene->canvas, &scene->camera, sim, &now,
                            live_style(scene, now.path, style));
        }
        draw_ram_lane(scene, boss, &points[flight->index]);
    }
}

// Returns the share of these waves that has been dealt with.
static float draw_waves_under_way(const Scene *scene, ShownRoutes *shown) {
    const Sim *sim = scene->sim;
    float total = 0;
    float left = 0;
    for (int32_t index = 0; index < sim->level->wave_count; index++) {
        const bool queued = index >= sim->world.queue_head && index < sim->world.next_wave;
        if (!(wave_is_queued(&sim->level->waves[index]) ? queued : sim_wave_runs(sim, index))) {
            continue;
        }
        const Wave *wave = &sim->level->waves[index];
        const float spawning_for = (float)sim_wave_elapsed(sim, index) + scene->fraction;
        for (int32_t i = wave->first_spawn; i < wave->first_spawn + wave->spawn_count; i++) {
            const Spawn *spawn = &sim->level->spawns[i];
            const int32_t remaining = sim_spawn_left(sim, i);
            total += (float)spawn->count;
            left += (float)int_min(remaining, spawn->count);
            if (remaining > 0 && !sim->waves[index].over) {
                draw_route(scene, shown, spawn, sim->spawns[i].spawned == 0,
                           imminence(spawn, spawning_for));
            }
        }
    }
    return total > 0 ? 1 - left / total : 1;
}

// `done` is the share of the waves under way that has been dealt with.
static void draw_coming_wave(const Scene *scene, ShownRoutes *shown, float done) {
    const Sim *sim = scene->sim;
    const int32_t next = sim_coming_wave(sim);
    // A wave that must wait for a boss is too far off to show.
    if (next == NONE || (sim->level->waves[next].overlap == NONE &&
                         !wave_awaits_player(sim, next) && sim_boss_lives(sim))) {
        return;
    }
    // The next route comes up as the wave before it dwindles.
    const int32_t latest = sim->world.latest_wave;
    const bool has_begun = latest >= 0 && sim->waves[latest].began_tick != NONE;
    const float faded_in =
        has_begun ? scene_since(scene, sim->waves[latest].began_tick) / FADE_IN_TICKS : 1;
    const float strength = color_fraction(faded_in) * color_fraction(0.22f + done * 1.2f);
    const Wave *wave = &sim->level->waves[next];
    for (int32_t i = 0; i < int_min(wave->spawn_count, MOST_ROUTES * 4); i++) {
        const Spawn *spawn = &sim->level->spawns[wave->first_spawn + i];
        draw_route(scene, shown, spawn, true, strength * imminence(spawn, 0));
    }
}

// A diver shows the rest of its swoop in the colour of danger.
static void draw_dives(const Scene *scene) {
    const Sim *sim = scene->sim;
    const RouteStyle style = {color_fade(scene->palette->hurts, 0.5f), 1.6f, .arrows = true,
                              .casing = theme_brightness(&scene->look)};
    for (int32_t i = 0, drawn = 0; i < sim->world.actor_count && drawn < MOST_DIVES; i++) {
        const Actor *actor = &sim->actors[i];
        if (actor->role == ROLE_DRONE && actor->spawn != NONE && actor->flight.end == END_FORM &&
            actor->flight.path != NONE &&
            actor->flight.path == sim->level->spawns[actor->spawn].dive) {
            route_draw_ahead(scene->canvas, &scene->camera, sim, actor, style);
            drawn++;
        }
    }
}

// Patrols and late spawns are otherwise dark, but whatever the hook can take must show.
static void draw_other_live_routes(const Scene *scene, const ShownRoutes *shown) {
    const Sim *sim = scene->sim;
    for (int32_t path = 0, drawn = 0; path < sim->level->path_count && drawn < MOST_ROUTES;
         path++) {
        bool wanted = sim->routes[path].live && sim->level->paths[path].count > 2;
        for (int32_t i = 0; wanted && i < shown->count; i++) {
            wanted = shown->routes[i]->path != path;
        }
        if (wanted) {
            int32_t count;
            const Waypoint *points = sim_path(sim, path, &count);
            const Color unseen = color_fade(scene->palette->route, 0);
            RouteStyle style = live_style(scene, path, (RouteStyle){unseen, .width = 1.6f});
            style.handles = true;
            route_draw(scene->canvas, &scene->camera, points[0].at, points, count, style);
            drawn++;
        }
    }
}

void scene_draw_routes(const Scene *scene) {
    if (!sim_over(scene->sim)) {
        ShownRoutes shown = {0};
        draw_boss_routes(scene, &shown);
        draw_coming_wave(scene, &shown, draw_waves_under_way(scene, &shown));
        draw_other_live_routes(scene, &shown);
        draw_dives(scene);
    }
}

void scene_draw_dropped_waypoints(const Scene *scene) {
    const World *world = &scene->sim->world;
    const Color color = scene->palette->yours;
    route_draw(scene->canvas, &scene->camera, world->dropped[0].at, world->dropped,
               world->dropped_count, (RouteStyle){color_fade(color, 0.6f), .width = 1.6f});
    for (int32_t i = 0; i < world->dropped_count; i++) {
        const Vec at = scene_point(scene, world->dropped[i].at);
        canvas_disc(scene->canvas, at, 11, COLOR_PANEL);
        canvas_ring(scene->canvas, at, 11, 1.6f, color);
        text_drawf(scene->canvas, scene_label(12, color), at, "%d", i + 1);
    }
}
