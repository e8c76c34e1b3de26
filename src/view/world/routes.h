// A route is drawn on the floor as dashes, with a ring on each written waypoint.
#pragma once

#include "platform/draw/canvas.h"
#include "sim/query.h"
#include "view/camera.h"

typedef struct {
    Color color;
    float width;  // It is in canvas units.
    float march;  // The dashes have crept so many canvas units along.
    bool arrows;  // Chevrons lie among the dashes.
    bool solid;   // A line takes the dashes' place.
    bool circuit; // It goes back to the first waypoint.
    bool handles; // The points that the hook can take stand out, and the rest are plain.
    float casing; // A dark line of this strength, up to 1, makes it show on bright ground.
} RouteStyle;

// Draws a route from `from` through the waypoints. Only what is in view costs time.
void route_draw(Canvas *canvas, const Camera *camera, Vec from, const Waypoint *waypoints,
                int32_t count, RouteStyle style);
// Draws an entrance's way, if it has a path.
void route_draw_entrance(Canvas *canvas, const Camera *camera, const Level *level,
                         const Entrance *entrance, RouteStyle style);
// Draws the same way as it is now: bent, and through the portals.
void route_draw_live(Canvas *canvas, const Camera *camera, const Sim *sim, const Entrance *entrance,
                     RouteStyle style);
// Draws what is left of a flyer's way.
void route_draw_ahead(Canvas *canvas, const Camera *camera, const Sim *sim, const Actor *flyer,
                      RouteStyle style);
// Finds the first point of an entrance's way within `area`, a part of the field, and returns
// false if there is none.
bool route_enters(const Level *level, const Entrance *entrance, Rect area, Vec *point);
// Draws a ">" with its tip at `tip`, pointing along the unit vector `ahead`, in canvas units.
void route_chevron(Canvas *canvas, Vec tip, Vec ahead, float size, float width, Color color);
