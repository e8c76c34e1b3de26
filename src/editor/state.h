// This is the editor's state, which its parts share. Only src/editor and its tests include this.
#pragma once

#include "editor/edit/edit.h"
#include "editor/editor.h"
#include "editor/field/camera.h"
#include "editor/files/assets.h"
#include "editor/files/recovery.h"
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

static inline bool tool_paints_walls(Tool tool) {
    return tool == TOOL_BRUSH || tool == TOOL_RECTANGLE || tool == TOOL_FILL;
}

static inline bool tool_draws_path(Tool tool) {
    return tool == TOOL_PATH || tool == TOOL_CURVE;
}

static inline bool tool_draws_box(Tool tool) {
    return tool == TOOL_DOOR || tool == TOOL_SURFACE;
}

// A drag with one of these turns what the press has placed.
static inline bool tool_turns(Tool tool) {
    return tool == TOOL_ACTOR || tool == TOOL_TURRET || tool == TOOL_PORTAL;
}

// This is the text that a field or a picker gives.
typedef struct {
    char text[LINE_EDIT_CAPACITY];
} Value;

typedef struct {
    int brush_width;
    int symmetry; // This is a Mirror.
    bool hollow, breakable;
    Value follower, actor, turret, item, sprite; // These are names, which outlast indexes.
    int followers;
    bool in_wave;
    int material; // This is a Material.
    int portal;   // This is a PortalColour.
    int snap;     // This is in px, and 0 for none.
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
    DRAG_BOX,    // This draws a door or an area.
    DRAG_RESIZE, // This moves the far corner of one.
    DRAG_LINK,
    DRAG_PART, // This moves a part in the preview.
} DragType;

typedef struct {
    DragType type;
    Key button;
    Vec from, last; // These are points of the field.
    Vec pressed_at; // This is a position on the canvas.
    bool begun;     // It has gone far enough not to be a click.
    Vec origin;     // The thing that is held was here.
    Vec moved;      // The selection has come this far.
    float turn;     // A part's carrier was turned this far, in degrees.
    ThingKey held;  // This is a link's cause or a part's line, or zeroed for none.
} Drag;

// These walls have been painted, and are not yet in the text.
typedef struct {
    Tiles tiles; // It has no cells while there are none.
    const char *label;
} Stroke;

// This is the tool in hand, and the work that it has under way.
typedef struct {
    Tool held;
    ToolOptions options;
    Drag drag;
    Stroke stroke;
    LineId drawing; // Clicks add to this path, unless it is 0.
    TileArea area;  // These walls are selected. It has no columns if none are.
} Tools;

typedef enum {
    TAB_TOOL,
    TAB_WAVE,
    TAB_LEVEL,
    TAB_KINDS,
    TAB_CHECK,
    TAB_COUNT,
} Tab;

typedef struct {
    int tab; // This is a Tab.
    UiScroll scroll;
    float height;   // The contents were this high in the last frame.
    uint32_t shown; // This hash names the contents. Other contents start at the top.
    bool all_keys;
    double slide_from; // A number had this value when the drag of its name began.
    float slide_x;     // The mouse was here then.
    bool slid;
    LineId defined; // This kind, weapon or item is open in TAB_KINDS, unless it is 0.
} SidePanel;

typedef struct {
    FieldType type;           // This is FIELD_CHOICE, or the type of a name.
    const char *const *words; // FIELD_CHOICE offers these.
    unsigned roles;           // FIELD_KIND offers these roles, or for 0 all but the player's.
    bool none;                // It offers "none" too.
    AssetType asset;          // FIELD_ASSET offers these.
} Offer;

typedef struct {
    uint32_t owner; // This row opened it. It is 0 while the picker is closed.
    Offer offer;
    Rect anchor;
    Value value; // This is the current one, and then the one picked.
    int index;   // This is its place in the list.
    bool picked;
    Path folder;       // The level's own assets are here.
    StringList assets; // These are the names on offer, for FIELD_ASSET.
    const char *heard; // Of those, this sound was last under the mouse.
    Value sound;       // This is to be played after the frame, unless it is empty.
    char typed[32];    // This is the start of a name to go to.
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

// The editor goes here once unsaved work is saved or given up.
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
    Path to_open; // This is empty for a new level.
    Path to_save;
    Value typed;
    UiScroll scroll;
    StringList levels; // DIALOG_OPEN lists these paths.
    size_t own_count;  // This many of them, at the start, are the user's own.
} Dialogs;

typedef struct {
    bool open, focused;
    int32_t line;
    bool jumped; // `line` was set from outside, so `edit` does not hold it yet.
    bool reveal; // The pane is to scroll to `line`.
    UiScroll scroll;
    uint32_t revision; // The model had this when `edit` was filled.
    LineId followed;   // It last scrolled to this selection.
    LineEdit edit;
    bool finding; // The keys go to `query`.
    LineEdit query;
    int32_t match, matches; // The one that is selected counts from 1.
} TextPane;

// A notice shows over the field for a few seconds.
typedef struct {
    char text[512];
    Color color;
    double seconds_left;
} Notice;

struct Editor {
    Model *model;
    DiskFile file;
    Recovery recovery;
    Timeline timeline;
    Preview preview; // While it has a level, the field and the timeline show that.
    LineId previewed;
    Art *art;
    uint32_t shown_revision; // The timeline was last started with these four.
    int32_t shown_wave;
    TimelineMode shown_mode;
    int32_t shown_phase;
    int32_t frozen_length; // The timeline keeps this scale while a spawn is dragged on it.
    int32_t followed_tick; // The wave being edited follows the playhead when it leaves this.

    Ui *ui; // This is NULL outside a frame.
    FieldCamera camera;
    bool debug;
    Tools tools;
    SidePanel panel;
    Picker picker;
    Dialogs dialogs;
    TextPane pane;
    Notice notice;

    EditorRequest request;
    bool play_from_start;
    LevelSource played; // This is the text of the last playtest.
    AssetWatch assets;
    bool file_changed; // A change on disk has yet to be dealt with.
    bool autosave_failed;
    double checked_at, assets_checked_at, autosaved_at;
};

void notice_show(Notice *notice, Color color, const char *format, ...) PRINTF_LIKE(3, 4);
// It opens the text pane with the caret at the end of a line.
void text_pane_show(TextPane *pane, const Model *model, int32_t line);

// It makes the pending edit, or shows why not. Either way, all that is shown then fits the model.
bool editor_commit(Editor *editor);
void editor_set_tool(Editor *editor, Tool tool);
void editor_set_wave(Editor *editor, int32_t wave);
// It selects what a line defines and brings it into view, or else shows the line itself.
void editor_reveal_line(Editor *editor, int32_t line);
void editor_open_dialog(Editor *editor, DialogType type);
// It returns whether no dialog or picker lies over the editor.
bool editor_on_top(const Editor *editor);
