// This draws the routes and their waypoints, with what the hook can do to them.
#include "editor/field/field.h"

#include "view/world/routes.h"

#include <stdlib.h>

enum {
    MOST_ROUTES = 200, // More than these in view are only a blur.
    MOST_WAYPOINTS = 1500,
};

typedef enum {
    PATH_UNUSED,
    PATH_ELSEWHERE, // Only other waves fly it.
    PATH_SCENERY,
    PATH_IN_USE,
    PATH_OPEN,
} PathState;

typedef struct {
    const Level *level;
    PathState *paths;
    PathState *kinds; // This is the highest state that each kind has been followed with.
} PathSearch;

static void note_path(const PathSearch *search, int32_t path, PathState state) {
    if (path != NONE && search->paths[path] < state) {
        search->paths[path] = state;
    }
}

// A route belongs to a phase, which may be a later one, or that of a kind that another releases.
// NOLINTNEXTLINE(misc-no-recursion): the reader limits how deep splits and broods go.
static void note_kind(const PathSearch *search, int32_t index, PathState state) {
    while (index != NONE && search->kinds[index] < state) {
        const Kind *kind = &search->level->rules.kinds[index];
        search->kinds[index] = state;
        note_path(search, kind->route, state);
        note_kind(search, kind->split, state);
        note_kind(search, kind->brood, state);
        index = kind->becomes;
    }
}

// The caller frees them.
static PathState *path_states(const Overlay *overlay) {
    const Level *level = overlay->level;
    const PathSearch search = {level,
                               memory_zeroed((size_t)level->path_count + 1, sizeof(PathState)),
                               memory_zeroed((size_t)level->rules.kind_count, sizeof(PathState))};
    for (int32_t i = 0; i < level->spawn_count; i++) {
        const Spawn *spawn = &level->spawns[i];
        const PathState state = spawn->wave == overlay->model->wave ? PATH_IN_USE : PATH_ELSEWHERE;
        note_path(&search, spawn->entrance.path, state);
        note_path(&search, spawn->dive, state);
        note_kind(&search, spawn->entrance.kind, state);
    }
    for (int32_t i = 0; i < level->placement_count; i++) {
        note_path(&search, level->placements[i].entrance.path, PATH_IN_USE);
        note_kind(&search, level->placements[i].entrance.kind, PATH_IN_USE);
    }
    for (int32_t i = 0; i < level->scenery_count; i++) {
        note_path(&search, level->scenery[i].path, PATH_SCENERY);
    }
    for (int32_t i = 0; i < level->path_count; i++) {
        note_path(&search, level->paths[i].copy, PATH_ELSEWHERE);
    }
    note_path(&search, field_open_path(&overlay->model->things), PATH_OPEN);
    free(search.kinds);
    return search.paths;
}

static Color path_color(PathState state) {
    const Color colors[] = {color_fade(UI_TEXT, 0.7f), color_fade(UI_MUTED, 0.3f),
                            color_fade(UI_GOOD, 0.5f), UI_WARNING, UI_ACCENT};
    return colors[state];
}

static void lines_draw(const Overlay *overlay, const PathState *states) {
    const Level *level = overlay->level;
    for (PathState state = PATH_UNUSED; state <= PATH_OPEN; state++) {
        const RouteStyle style = {.color = path_color(state),
                                  .width = state >= PATH_IN_USE ? 1.8f : 1.3f,
                                  .arrows = state != PATH_ELSEWHERE,
                                  .solid = state == PATH_OPEN};
        for (int32_t i = 0, drawn = 0; i < level->path_count && drawn < MOST_ROUTES; i++) {
            const Waypoint *points = &level->waypoints[level->paths[i].first];
            if (states[i] == state) {
                route_draw(overlay->canvas, overlay->camera, points->at, points,
                           level->paths[i].count, style);
                drawn++;
            }
        }
    }
}

// Where a portal takes this wave's flyers off their path, this draws the way that they really go.
static void portal_legs_draw(const Overlay *overlay) {
    const Sim *sim = overlay->sim;
    const Level *level = overlay->level;
    if (!level->rules.tuning.portal_flyers || !portals_open(sim) || overlay->model->wave == NONE) {
        return;
    }
    const Wave *wave = &level->waves[overlay->model->wave];
    for (int32_t i = wave->first_spawn;
         i < wave->first_spawn + int_min(wave->spawn_count, MOST_ROUTES); i++) {
        if (level->spawns[i].entrance.path == NONE) {
            continue;
        }
        RouteWalk walk = route_walk_entrance(sim, &level->spawns[i].entrance);
        bool diverted = false;
        for (RoutePiece piece; route_walk_next(sim, &walk, &piece); diverted = piece.swallowed) {
            if (diverted) {
                draw_arrow(overlay, piece.from, piece.to, UI_WARNING);
            }
        }
    }
}

static bool is_hookable(const Level *level, const Thing *thing) {
    const WavePath *path = &level->paths[thing->index];
    return level->rules.kinds[level->player_kind].hook &&
           waypoint_is_loose(&level->waypoints[path->first], path->count,
                             thing->waypoint - path->first);
}

static void leash_draw(const Overlay *overlay, Vec at) {
    const float radius =
        sim_hook_leash(overlay->sim, sim_player_kind(overlay->sim)) * overlay->camera->zoom;
    Canvas *canvas = overlay->canvas;
    canvas_disc(canvas, at, radius, color_fade(UI_WARNING, 0.06f));
    canvas_ring(canvas, at, radius, 1.2f, color_fade(UI_WARNING, 0.6f));
    draw_label(canvas, vec(at.x, at.y + radius + 10), TEXT_CENTER, UI_WARNING, "the hook's leash");
}

static void diamond_draw(Canvas *canvas, Vec at, float radius, Color color) {
    const Vec corners[] = {
        {at.x - radius, at.y}, {at.x, at.y - radius}, {at.x + radius, at.y}, {at.x, at.y + radius}};
    canvas_polygon(canvas, corners, 4, color);
}

static void waypoint_draw(const Overlay *overlay, const Thing *thing, Vec at, PathState state) {
    Canvas *canvas = overlay->canvas;
    const Level *level = overlay->level;
    const Waypoint *waypoint = &level->waypoints[thing->waypoint];
    const Color color = thing->selected ? UI_ACCENT : path_color(state);
    Vec middle;
    if (state == PATH_ELSEWHERE && !thing->selected) {
        return;
    }
    if (is_hookable(level, thing)) {
        diamond_draw(canvas, at, 9, color);
        diamond_draw(canvas, at, 6, thing->selected ? UI_TEXT : UI_PANEL);
        canvas_disc(canvas, at, 2, color);
    } else {
        canvas_disc(canvas, at, 6.5f, color);
        canvas_disc(canvas, at, 4.5f, thing->selected ? UI_TEXT : UI_PANEL);
    }
    if (thing->key.part == 0) {
        const Vec leg = vec_sub(waypoint[level->paths[thing->index].count > 1].at, waypoint->at);
        const bool steep = fabsf(leg.y) > fabsf(leg.x); // Spawns queue up on the other side.
        draw_label(canvas, vec_add(at, steep ? vec(11, 0) : vec(0, 17)),
                   steep ? TEXT_LEFT : TEXT_CENTER, color,
                   level_name_at(level, FIELD_PATH, thing->index));
    }
    if (waypoint->pause > 0 || waypoint->speed > 0 || waypoint->fire != NONE) {
        canvas_ring(canvas, at, 10, 1.5f, waypoint->fire != NONE ? UI_BAD : color);
    }
    if (state == PATH_OPEN && overlay->tool == TOOL_SELECT && !overlay->tools->drag.type &&
        field_insert_handle(overlay->model, thing, overlay->camera->zoom, &middle)) {
        middle = camera_to_canvas(overlay->camera, middle);
        canvas_disc(canvas, middle, 6.5f, UI_EDGE);
        canvas_rect(canvas, rect_around(middle, 8, 2), UI_TEXT);
        canvas_rect(canvas, rect_around(middle, 2, 8), UI_TEXT);
    }
}

void draw_routes(const Overlay *overlay) {
    const Things *things = &overlay->model->things;
    const Camera *camera = overlay->camera;
    const Thing *pointed =
        overlay->tool == TOOL_SELECT && overlay->mouse.on_field && !overlay->tools->drag.type
            ? field_hit(overlay->model, overlay->mouse).thing
            : NULL;
    const bool single = things_selected_count(things) == 1;
    PathState *states = path_states(overlay);
    lines_draw(overlay, states);
    portal_legs_draw(overlay);
    for (size_t i = 0, drawn = 0; i < things->count; i++) {
        const Thing *thing = &things->items[i];
        const Vec at = camera_to_canvas(camera, thing->at);
        if (!thing_is_path(thing) || !rect_contains(rect_inset(camera->viewport, -200), at) ||
            drawn++ > (thing->selected ? 8 : 1) * MOST_WAYPOINTS) {
            continue;
        }
        if ((thing == pointed || (single && thing->selected)) &&
            is_hookable(overlay->level, thing)) {
            leash_draw(overlay, at);
        }
        waypoint_draw(overlay, thing, at, states[thing->index]);
    }
    free(states);
}
