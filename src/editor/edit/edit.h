// These are the edits. Each only adds to the model's pending edit, and the model must have a level.
#pragma once

#include "editor/edit/tiles.h"
#include "editor/model/outline.h"

// level.c edits waves, settings and names. A wave that is added becomes the one being edited.
void edit_add_wave(Model *model);
void edit_duplicate_wave(Model *model);
// The new wave follows the original from then on.
void edit_mirror_wave(Model *model, Mirror mirror);
void edit_delete_wave(Model *model);
// It swaps the wave being edited with the one before (-1) or after (1).
void edit_shift_wave(Model *model, int direction);
// It gives the wave being edited this `when=`, in place of all that it waited for. "" queues it.
void edit_wave_condition(Model *model, const char *when);
void edit_repeat(Model *model, bool from_this_wave);
// It moves a spawn or a pickup, and goes on to edit that wave.
void edit_move_to_wave(Model *model, int32_t line, int32_t wave);

// It returns the line of a statement that the level, or a wave unless it is NONE, has once; or 0.
// `words` is its keyword and for some its second word: "theme", "par time", "set player.lives".
int32_t setting_line(const Model *model, int32_t wave, const char *words);
// It gives that statement the rest `value`, as it is. "" removes the statement.
void edit_setting(Model *model, int32_t wave, const char *words, const char *value);
// It defines a kind, weapon or item that starts out like `base`, and returns the new line.
LineId edit_define(Model *model, FieldType type, int32_t base);
// Parts go round their owner, each a quarter turn from the last.
void edit_add_part(Model *model, int32_t owner, const char *kind);
// It renames what `line` defines, and every use of it.
void edit_rename(Model *model, FieldType type, int32_t line, const char *name);
// It deletes a path's or door's line and those that need it, and takes its name out of all others.
void edit_remove_uses(Model *model, FieldType type, const char *name);
// It changes a line's second word. "" deletes the line.
void edit_subject(Model *model, int32_t line, const char *word);

// links.c links a cause to an effect, with tags and `when=`. The cause is the death of `actor` or,
// if that is NULL, the player's coming to `place`. The effect is that a door opens (or closes, if
// it starts open), or that scenery breaks. With any other `target`, or none, the wave being edited
// begins.
void edit_link(Model *model, const Thing *actor, Vec place, const Thing *target);
void edit_add_door_cue(Model *model, int32_t wave, const char *door, bool opens);

// paths.c edits paths, by their index in the level.
// It adds a path, selects it and returns its line. Unless `kind` is NONE, `count` of that kind fly
// it in the wave being edited, or one patrols it from the start. An unfit name is replaced.
LineId edit_add_path(Model *model, const char *wanted_name, const Vec *points, size_t point_count,
                     bool curved, int32_t kind, int32_t count);
// The new waypoint gets that number, and is selected.
void edit_insert_waypoint(Model *model, int32_t path, int32_t number, Vec at);
void edit_reverse_path(Model *model, int32_t path);
// It adds a copy that follows the original, with the spawns that the wave being edited has on it.
void edit_mirror_path(Model *model, int32_t path, Mirror mirror);
// It writes a copy's points into its line, so that they can be moved.
void path_write_out(const Level *level, int32_t path, Buffer *line);
// It also deletes the actors that need the path. Its copies get points of their own.
void edit_delete_path(Model *model, int32_t path);

// These are the things of one path, which start at `first`.
typedef struct {
    const Thing *first;
    size_t count, selected;
} PathThings;

PathThings path_things(const Things *things, const Thing *first);
// It writes the path to `line` with only the waypoints that are, or are not, `selected`.
void path_write_part(const Model *model, PathThings path, bool selected, Buffer *line);

// things.c edits what is on the field.
// It gives each selected turret of the map a line of its own, and commits that, so that the turret
// can then be edited like any other.
void edit_free_map_turrets(Model *model);
ShortText turret_text(Vec at, float facing);

// These apply to the selection. The first two pass over turrets of the map.
void edit_move(Model *model, Vec by);
void edit_turn(Model *model, float degrees, bool relative);
void edit_delete(Model *model);
// It sets a key of each selected waypoint, or else of each other thing that has it. "" removes it.
void edit_selection_key(Model *model, const char *key, const char *value, bool of_waypoints);
// It changes the kind, item, sprite or material of each selected thing whose subject has that type.
void edit_selection_subject(Model *model, FieldType type, const char *name);
// It returns which of those a thing has, or FIELD_WHOLE for none.
FieldType thing_subject_type(const Thing *thing);

// These select what they add. `wave` is NONE or EDITED_WAVE.
void edit_add_actor(Model *model, int32_t kind, Vec at, int32_t wave);
// It adds the line `KEYWORD NAME at=X,Y`.
void edit_add_placed(Model *model, const char *keyword, const char *name, Vec at, int32_t wave);
// It adds an area of a Material or, for NONE, a door.
void edit_add_box(Model *model, int32_t material, TileArea area, int32_t wave);
// With no path, the spawn starts on free floor.
void edit_add_spawn(Model *model, const char *kind, int32_t path);
// These two move the one that is there already.
void edit_put_portal(Model *model, PortalColour colour, Vec at);
void edit_put_start(Model *model, Vec at);

// copy_paste.c copies as wave text, so that it also pastes into a text editor, and back.
// It appends the selection's statements and, `with_needs`, the paths and definitions that they
// name.
void copy_selection(const Model *model, bool with_needs, Buffer *out);
// It appends an area's walls as a `map`.
void copy_tiles(const TileMap *map, TileArea area, Buffer *out);
// It returns whether the text starts as a wave file does, and not as a list of points.
bool is_wave_text(const char *text);

typedef struct {
    Vec offset;  // This is added to every place.
    bool centre; // With this, `offset` is instead the place for their middle.
    float snap;  // The move is a multiple of this.
} Placing;

// It adds decoded text to the level and selects what it adds. It returns where a map's walls went.
TileArea paste_text(Model *model, const char *text, Placing placing);
