// The field is the level as it is shown in the middle of the editor.
#pragma once

#include "editor/state.h"

#define LINK_COLOR color_hex(0xc69bff)

typedef struct {
    bool on_field; // Nothing covers the field there, and no widget is being pressed.
    Vec at;        // This point of the field is under the mouse.
    Vec on_canvas;
    float zoom;
    float snap; // This is the snap size, or 1 while Ctrl is held.
    bool shift, command, double_click;
} FieldMouse;

// This is all that the marks over the field are drawn from.
typedef struct {
    Canvas *canvas;
    const Camera *camera;
    const Model *model;
    const Level *level;   // This is the model's.
    const Level *preview; // This is NULL unless a kind or weapon is being previewed.
    const Sim *sim;       // This is the timeline's.
    Art *art;
    const DiskFile *file;
    const Tools *tools;
    Tool tool; // This is the one that `tools` holds.
    FieldMouse mouse;
} Overlay;

// hit.c finds what is under the mouse.
FieldMouse field_mouse(const Editor *editor);
Overlay field_overlay(const Editor *editor);

typedef enum {
    HIT_NOTHING,
    HIT_THING,
    HIT_TURN,   // This handle turns `thing`.
    HIT_RESIZE, // This is the far corner of the door or area `thing`.
    HIT_INSERT, // This handle is halfway from the waypoint `thing` to the next.
    HIT_ROUTE,  // This is the line of the path that `thing` starts.
} HitType;

typedef struct {
    HitType type;
    const Thing *thing;
    Vec at;
    int32_t number; // For HIT_INSERT and HIT_ROUTE, a waypoint added there would have this number.
} Hit;

// It returns what a click would take.
Hit field_hit(const Model *model, FieldMouse mouse);
// It returns the thing under the mouse, leaving out waypoints, or NULL.
const Thing *field_body_at(const Model *model, FieldMouse mouse);
// These two give points of the field. A last waypoint or a short leg has no handle.
Vec field_turn_handle(const Thing *thing, float zoom);
bool field_insert_handle(const Model *model, const Thing *waypoint, float zoom, Vec *at);
// It returns the path whose waypoints are being edited, or NONE.
int32_t field_open_path(const Things *things);
// It returns whether the selection has something that can only move by whole tiles.
bool selection_is_on_tiles(const Things *things);

// input.c takes presses and drags.
void field_take_input(Editor *editor);

// stroke.c holds the walls that are being painted.
// It returns the map to paint on, with the tool's options set.
Tiles *stroke_tiles(Tools *tools, const Model *model);
// It puts what has been painted, if anything, into the pending edit.
void stroke_write(Stroke *stroke, Model *model);
void stroke_draw(const Overlay *overlay);

// tools.c has the tools that add things. A press may start a drag, and a release ends one of the
// door, surface or link tool.
void tool_press(Tools *tools, Model *model, FieldMouse mouse);
void tool_release(const Tools *tools, Model *model, FieldMouse mouse);
// These return the kind or item that the tool would place, or NONE, and where it would go.
int32_t tool_subject(const Tools *tools, const Level *level);
Vec tool_place(Tool tool, FieldMouse mouse);
// It returns the first waypoint of the path that is being drawn, or NULL.
const Thing *first_drawn_waypoint(const Tools *tools, const Things *things);
void finish_path(Tools *tools, Things *things);

// preview.c handles the parts of the kind that is being previewed.
// It returns whether one is under the mouse or being dragged. The preview then stands still.
bool preview_is_held(const Overlay *overlay);
// It returns false if there is no part under the mouse.
bool preview_press(const Overlay *overlay, Drag *drag);
void preview_drag(const Drag *drag, Model *model, FieldMouse mouse);
void preview_draw(const Overlay *overlay);

// The draw*.c files make the picture.
void field_draw(Editor *editor);
void draw_tool(const Overlay *overlay);
// It draws the routes, their waypoints and the hook's leash.
void draw_routes(const Overlay *overlay);
// It draws tags, triggers and doors, and the links between them.
void draw_links(const Overlay *overlay);
// It draws an arrow between two points of the field.
void draw_arrow(const Overlay *overlay, Vec from, Vec to, Color color);
void draw_label(Canvas *canvas, Vec at, TextAlign align, Color color, const char *text);
void draw_kind(Canvas *canvas, Art *art, const Level *level, int32_t kind, Vec at, float width,
               float facing);

static inline Vec vec_snapped(Vec point, float step) {
    return vec(roundf(point.x / step) * step, roundf(point.y / step) * step);
}

static inline Rect rect_between(Vec a, Vec b) {
    return (Rect){float_min(a.x, b.x), float_min(a.y, b.y), fabsf(a.x - b.x), fabsf(a.y - b.y)};
}

static inline Tile tiles_between(Vec from, Vec to) {
    return (Tile){tile_of(to.x) - tile_of(from.x), tile_of(to.y) - tile_of(from.y)};
}
