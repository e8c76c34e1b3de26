// The editor's state, shared by its parts. Only src/editor and its tests include this.
#pragma once

#include "content/fields/fields.h"
#include "editor/edit/tiles.h"
#include "editor/editor.h"
#include "editor/field/camera.h"
#include "editor/files/assets.h"
#include "editor/files/recovery.h"
#include "editor/model/preview.h"
#include "editor/model/timeline.h"
#include "ui/widgets.h"
#include "view/world/art.h"

typedef enum {
    TOOL_SELECT,
    TOOL_AREA,
    TOOL_BRUSH,
    TOOL_RECTANGLE,
    TOOL_FILL,
    TOOL_PATH,
    TOOL_CURVE,
    TOOL_ACTOR,
    TOOL_TURRET,
    TOOL_PORTAL,
    TOOL_PICKUP,
    TOOL_START,
    TOOL_DOOR,
    TOOL_LINK,
    TOOL_SCENERY,
    TOOL_SURFACE,
    TOOL_COUNT,
} Tool;

// Text that a field or a picker gives.
typedef struct {
    char text[LINE_EDIT_CAPACITY];
} Value;

typedef struct {
    int brush_width;
    int symmetry; // a Mirror
    bool hollow, breakable;
    Value follower, actor, turret, item, sprite; // names, which outlast indexes
    int followers;
    bool in_wave;
    int material; // a Material
    int portal;   // a PortalColour
    int snap;     // px; 0 for none
} ToolOptions;

typedef enum {
    DRAG_NONE,
    DRAG_PAN,
    DRAG_PAINT,
    DRAG_RECTANGLE,
    DRAG_MARQUEE,
    DRAG_MOVE,
    DRAG_TURN,
    DRAG_AREA,
    DRAG_AREA_MOVE,
    DRAG_BOX,    // This draws a door or an area...
    DRAG_RESIZE, // ...and this moves its far corner.
    DRAG_LINK,
    DRAG_PART, // This moves a part in the preview.
} DragType;

typedef struct {
    DragType type;
    Key button;
    Vec from, last; // on the field
    Vec pressed_at; // on the canvas
    bool begun;     // it has gone far enough not to be a click
    Vec origin;     // where the thing that is held was
    Vec moved;      // how far the selection has come
    float turn;     // A part's carrier was turned this far, in degrees.
    ThingKey held;  // The cause of a link, or the line of a part. It is zeroed for none.
} Drag;

// Walls that have been painted and are not yet in the text.
typedef struct {
    Tiles tiles; // It has no cells while there are none.
    const char *label;
} Stroke;

typedef enum {
    TAB_TOOL,
    TAB_WAVE,
    TAB_LEVEL,
    TAB_KINDS,
    TAB_CHECK,
    TAB_COUNT,
} Tab;

typedef struct {
    int tab; // a Tab
    UiScroll scroll;
    float height;   // of its contents in the last frame
    uint32_t shown; // what they were; others start at the top
    bool all_keys;
    double slide_from; // a number whose name is being dragged: its value...
    float slide_x;     // ...and the mouse, when that began
    bool slid;
    // These replace the level, so they wait until the contents are drawn.
    int asked; // an EditorAction, or NONE
    bool frees_turret;
    LineId defined; // the kind, weapon or item open in TAB_KINDS, or 0
} SidePanel;

// What a picker offers.
typedef struct {
    FieldType type;           // FIELD_CHOICE, or that of a name
    const char *const *words; // for FIELD_CHOICE
    unsigned roles;           // of kinds: a bit for each Role; 0 for all but the player's
    bool none;
    AssetType asset; // for FIELD_ASSET
} Offer;

typedef struct {
    uint32_t owner; // the row that opened it; 0 while it is closed
    Offer offer;
    Rect anchor;
    Value value; // the current one, and then the one picked
    int index;   // This is its place in the list.
    bool picked;
    StringList assets; // These are the names on offer, for FIELD_ASSET.
    const char *heard; // Of those, this sound was last under the mouse.
    char typed[32];    // the start of a name to go to
    UiScroll scroll;
} Picker;

typedef enum {
    DIALOG_NONE,
    DIALOG_UNSAVED,
    DIALOG_SAVE_AS,
    DIALOG_REPLACE,
    DIALOG_CHANGED,
    DIALOG_RECOVERED,
    DIALOG_OPEN,
    DIALOG_HELP,
} DialogType;

// Where the editor goes once unsaved work is saved or given up.
typedef enum {
    GO_NOWHERE,
    GO_TO_TITLE,
    GO_QUIT,
    GO_TO_LEVEL,
    GO_TO_COPY,
} EditorDestination;

typedef struct {
    DialogType type;
    bool filled; // Its list and its field have been prepared.
    bool fresh;  // Its field has yet to take the keys.
    EditorDestination destination;
    Path to_open; // empty for a new level
    Path to_save;
    Value typed;
    UiScroll scroll;
    Path *levels; // that DIALOG_OPEN lists: the user's, then the game's
    size_t level_count, level_capacity, own_count;
} Dialogs;

typedef struct {
    bool open, focused;
    int32_t line;
    bool jumped; // `line` was set from outside, so `edit` does not hold it yet.
    bool reveal; // The pane is to scroll to `line`.
    UiScroll scroll;
    uint32_t revision; // of the model, when `edit` was filled
    LineId followed;   // the selection that it last scrolled to
    LineEdit edit;
    bool finding; // The keys go to `query`.
    LineEdit query;
    int32_t match, matches; // The one that is selected counts from 1.
} TextPane;

struct Editor {
    Model *model;
    DiskFile file;
    Recovery recovery;
    Timeline timeline;
    Preview preview; // While it has a level, the field and the timeline show that.
    LineId previewed;
    Art *art;
    uint32_t shown_revision;
    int32_t shown_wave;
    TimelineMode shown_mode;
    int32_t shown_phase;
    int32_t frozen_length; // the timeline's scale, while a spawn is dragged on it
    int32_t followed_tick; // the wave being edited follows the playhead when it moves

    Ui *ui; // during a frame
    FieldCamera camera;
    bool debug;
    Tool tool;
    ToolOptions options;
    Drag drag;
    Stroke stroke;
    LineId drawing; // the path that clicks add to, or 0
    TileArea area;

    SidePanel panel;
    Picker picker;
    Dialogs dialogs;
    TextPane pane;
    char help[400]; // about what the mouse is on, in this frame
    char notice[512];
    Color notice_color;
    double notice_left; // seconds

    EditorRequest request;
    bool play_from_start;
    LevelSource played; // This is the text of the last playtest.
    bool file_changed;  // and that has yet to be dealt with
    uint64_t assets_stamp;
    bool assets_changed; // and that has yet to be dealt with
    Value sound;         // This is to be played after the frame, unless it is empty.
    bool autosave_failed;
    double checked_at, assets_checked_at, autosaved_at;
};

// Makes the pending edit, or shows why not. Either way, all that is shown then fits the model.
bool editor_commit(Editor *editor);
// Shows a notice over the field for a few seconds.
void editor_tell(Editor *editor, Color color, const char *format, ...) PRINTF_LIKE(3, 4);
// Shows the text in the status bar while the mouse is in `rect`.
void editor_help(Editor *editor, Rect rect, const char *format, ...) PRINTF_LIKE(3, 4);
void editor_set_tool(Editor *editor, Tool tool);
void editor_set_wave(Editor *editor, int32_t wave);
// Selects what a line defines and brings it into view, or else shows the line itself.
void editor_reveal_line(Editor *editor, int32_t line);
// Opens the text pane with the caret at the end of a line.
void editor_show_line(Editor *editor, int32_t line);
void editor_open_dialog(Editor *editor, DialogType type);
// Returns whether no dialog or picker lies over the editor.
bool editor_on_top(const Editor *editor);
