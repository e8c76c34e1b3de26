// This is the panel on the right, with what its tabs hold.
#pragma once

#include "editor/panels/form.h"

void panel_frame(Editor *editor, Rect area);

// Each of these is in the file of its name.
void panel_tool(Form *form);
void panel_selection(Form *form);
void panel_path(Form *form, int32_t path);
void panel_wave(Form *form);
void panel_level(Form *form);
void panel_kinds(Form *form);

// These are the rows of `say`, `open` and the like, in a wave or, for NONE, above the waves.
void panel_cues(Form *form, int32_t wave);
// This row lists the items of a `choice`.
void panel_choice_items(Form *form, const WaveCue *choice);

// rows.c has the rows that several panels show.
// It returns whether a kind's key gets a row though its line does not give it.
bool panel_shows_kind_key(const SidePanel *panel, const Field *field, const Kind *kind);
// This row edits a key of each selected waypoint, or else of each other selected thing that has it.
// There is no row if none has it or, unless `always`, if no line gives it.
void panel_selection_key(Form *form, const char *key, bool of_waypoints, bool always);
void panel_place_row(Form *form, const Thing *thing);
// These rows edit the keys of the selected waypoints.
void panel_waypoint_keys(Form *form);
// This row renames what `line` defines.
void panel_name_row(Form *form, FieldType type, int32_t line);
// This button selects a spawn or a placed actor. `count` is 0 for a placed one.
void panel_entrance_row(Form *form, const Entrance *entrance, int32_t count, int32_t wave);
