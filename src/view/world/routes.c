#include "view/world/routes.h"

#include "core/clip.h"
#include "view/palette.h"

enum {
    DASH_PERIOD = 13, // The first two are in canvas units.
    DASH_LENGTH = 5,
    DASHES_AN_ARROW = 7,
    MOST_MARKS = 3000, // Any more on one route are only a blur.
};

void route_chevron(Canvas *canvas, Vec tip, Vec ahead, float size, float width, Color color) {
    const Vec side = {-ahead.y, ahead.x};
    const Vec notch = vec_step(tip, ahead, -width * 1.4f);
    for (int wing = -1; wing <= 1; wing += 2) {
        const Vec back = vec_scale(vec_step(vec_scale(ahead, -1), side, (float)wing), size);
        const Vec corners[] = {tip, vec_add(tip, back), vec_add(notch, back), notch};
        canvas_polygon(canvas, corners, 4, color);
    }
}

static bool clip_leg(Vec from, Vec to, Rect area, LinePart *part) {
    return clip_line(from, to, vec(area.x, area.y), vec(area.x + area.w, area.y + area.h), part);
}

typedef struct {
    Canvas *canvas;
    const Camera *camera;
    Rect area;
    RouteStyle style;
    float phase; // The next leg starts this far into the pattern.
    int32_t marks;
} Dasher;

static void dash_leg(Dasher *dasher, Vec field_from, Vec field_to) {
    const Vec from = camera_to_canvas(dasher->camera, field_from);
    const Vec to = camera_to_canvas(dasher->camera, field_to);
    const RouteStyle *style = &dasher->style;
    const float length = vec_distance(from, to);
    const float phase = dasher->phase;
    dasher->phase = fmodf(phase + length, DASH_PERIOD * DASHES_AN_ARROW);
    LinePart part;
    if (length == 0 || !clip_leg(from, to, dasher->area, &part)) {
        return;
    }
    const Vec enters = vec_lerp(from, to, part.low), leaves = vec_lerp(from, to, part.high);
    if (style->casing > 0) {
        canvas_line(dasher->canvas, enters, leaves, style->width + 2.5f,
                    color_fade(COLOR_PANEL, 0.6f * style->casing * (float)style->color.a / 255));
    }
    if (style->solid) {
        canvas_line(dasher->canvas, enters, leaves, style->width, style->color);
    }
    const Vec ahead = vec_towards(from, to);
    const int32_t last = (int32_t)((phase + part.high * length) / DASH_PERIOD);
    for (int32_t i = (int32_t)((phase + part.low * length) / DASH_PERIOD); i <= last; i++) {
        const float start = (float)i * DASH_PERIOD - phase;
        const float end = float_min(start + DASH_LENGTH, length);
        if (style->arrows && i % DASHES_AN_ARROW == 0) {
            if (start >= 0) {
                route_chevron(dasher->canvas, vec_step(from, ahead, start + DASH_LENGTH + 2), ahead,
                              style->width + 3.5f, style->width, style->color);
            }
        } else if (end > 0 && !style->solid) {
            canvas_line(dasher->canvas, vec_step(from, ahead, float_max(start, 0)),
                        vec_step(from, ahead, end), style->width, style->color);
        }
        dasher->marks++;
    }
}

static Dasher dasher_start(Canvas *canvas, const Camera *camera, RouteStyle style) {
    const float pattern = DASH_PERIOD * DASHES_AN_ARROW;
    style.color.a = (uint8_t)float_min((float)style.color.a * (1 + 1.3f * style.casing), 255);
    return (Dasher){canvas,
                    camera,
                    rect_inset(camera->viewport, -DASH_PERIOD),
                    style,
                    pattern - fmodf(fabsf(style.march), pattern),
                    0};
}

// Closes a circuit, and marks the waypoints last, so that they lie over all the legs.
static void finish_route(Dasher *dasher, const Waypoint *points, int32_t count) {
    const Camera *camera = dasher->camera;
    const RouteStyle *style = &dasher->style;
    if (style->circuit && count > 0 && dasher->marks < MOST_MARKS) {
        dash_leg(dasher, points[count - 1].at, points[0].at);
    }
    const float ring = float_min(7 * camera->zoom, 8);
    for (int32_t i = 0; i < count && dasher->marks < 2 * MOST_MARKS; i++) {
        const Vec at = camera_to_canvas(camera, points[i].at);
        if (points[i].number == NONE || !rect_contains(dasher->area, at)) {
            continue;
        }
        dasher->marks++;
        const bool handle = style->handles && waypoint_is_loose(points, count, i);
        canvas_disc(dasher->canvas, at, ring * (handle ? 2.2f : 1.3f),
                    color_fade(COLOR_PANEL, 0.55f * style->casing * (float)style->color.a / 255));
        if (handle) {
            Color color = style->color;
            color.a = (uint8_t)int_min(color.a * 2, 255);
            canvas_sprite_tinted(dasher->canvas, sprite_find("hook_point"), at,
                                 float_clamp(36 * camera->zoom, 11, 40), 0, color);
        } else if (ring > 2.5f) {
            if (!style->handles) {
                canvas_ring(dasher->canvas, at, ring, style->width * 0.85f, style->color);
            }
            canvas_disc(dasher->canvas, at, ring * (points[i].pause > 0 ? 0.6f : 0.3f),
                        style->color);
        }
    }
}

void route_draw(Canvas *canvas, const Camera *camera, Vec from, const Waypoint *waypoints,
                int32_t count, RouteStyle style) {
    Dasher dasher = dasher_start(canvas, camera, style);
    for (int32_t i = 0; i < count && dasher.marks < MOST_MARKS; i++) {
        dash_leg(&dasher, i > 0 ? waypoints[i - 1].at : from, waypoints[i].at);
    }
    finish_route(&dasher, waypoints, count);
}

void route_draw_entrance(Canvas *canvas, const Camera *camera, const Level *level,
                         const Entrance *entrance, RouteStyle style) {
    if (entrance->path != NONE) {
        const WavePath *path = &level->paths[entrance->path];
        style.circuit = entrance->end == END_CIRCUIT;
        style.handles = level->rules.kinds[level->player_kind].hook &&
                        !level->rules.kinds[entrance->kind].hunts;
        route_draw(canvas, camera, entrance->at, level->waypoints + path->first, path->count,
                   style);
    }
}

// A thin line joins the two portals of a jump.
static void dash_walk(Dasher *dasher, const Sim *sim, RouteWalk walk) {
    for (RoutePiece piece; dasher->marks < MOST_MARKS && route_walk_next(sim, &walk, &piece);) {
        dash_leg(dasher, piece.from, piece.to);
        if (piece.swallowed) {
            canvas_line(dasher->canvas, camera_to_canvas(dasher->camera, piece.to),
                        camera_to_canvas(dasher->camera, walk.at), 1,
                        color_fade(dasher->style.color, 0.3f));
        }
    }
}

void route_draw_ahead(Canvas *canvas, const Camera *camera, const Sim *sim, const Actor *flyer,
                      RouteStyle style) {
    Dasher dasher = dasher_start(canvas, camera, style);
    dash_walk(&dasher, sim, route_walk_flyer(sim, flyer));
}

void route_draw_live(Canvas *canvas, const Camera *camera, const Sim *sim, const Entrance *entrance,
                     RouteStyle style) {
    if (entrance->path == NONE) {
        return;
    }
    style.circuit = entrance->end == END_CIRCUIT;
    style.handles = sim->routes[entrance->path].live;
    Dasher dasher = dasher_start(canvas, camera, style);
    dash_walk(&dasher, sim, route_walk_entrance(sim, entrance));
    int32_t count;
    const Waypoint *points = sim_path(sim, entrance->path, &count);
    finish_route(&dasher, points, count);
}

bool route_enters(const Level *level, const Entrance *entrance, Rect area, Vec *point) {
    const WavePath none = {0};
    const WavePath *path = entrance->path == NONE ? &none : &level->paths[entrance->path];
    *point = entrance->at;
    for (int32_t i = 0; i < path->count; i++) {
        const Vec next = level->waypoints[path->first + i].at;
        LinePart part;
        if (clip_leg(*point, next, area, &part)) {
            *point = vec_lerp(*point, next, part.low);
            return true;
        }
        *point = next;
    }
    return rect_contains(area, *point);
}
