// In a Level, every name is an index and every time is in ticks. It does not
// change during a run. `line` is where the level's own file says a thing, from 1; it is 0 for
// what comes from an include or is made by `wave copy=`.
#pragma once

#include "content/rules.h"
#include "content/scenery.h"
#include "content/tile_map.h"
#include "core/trig.h"

// In `path NAME X,Y [KEY=VALUE...] X,Y...`, keys belong to the point before them.
typedef struct {
    Vec at;
    float speed;    // This is the speed on the way here, or 0 for the kind's own.
    Ticks pause;    // A flyer waits this long on arrival.
    int32_t fire;   // This weapon is fired on arrival, unless it is NONE.
    int32_t number; // This counts the written points from 0, and is NONE for a curve's filler.
    Flag fixed;     // The hook cannot take it.
} Waypoint;

typedef enum {
    MIRROR_NONE,
    MIRROR_X, // This swaps left and right.
    MIRROR_Y,
    MIRROR_XY
} Mirror;

// The mirror runs through the field's centre.
static inline Vec mirror_point(const TileMap *map, int32_t mirror, Vec point) {
    const Vec size = field_size(map);
    return vec(mirror & MIRROR_X ? size.x - point.x : point.x,
               mirror & MIRROR_Y ? size.y - point.y : point.y);
}

static inline float mirror_angle(int32_t mirror, float degrees) {
    const float across = mirror & MIRROR_X ? angle_wrap(180 - degrees) : degrees;
    return mirror & MIRROR_Y ? angle_wrap(360 - across) : across;
}

// Mirroring both ways is only a half turn.
static inline bool mirror_flips(int32_t mirror) {
    return mirror == MIRROR_X || mirror == MIRROR_Y;
}

// A `path` or a `curve` line makes one. A curve is a smooth line through its points.
typedef struct {
    TextId name;
    int32_t first,
        count; // These index Level.waypoints. There is one or more, and no end is a filler.
    int32_t line;
    bool curved;
    int32_t copy;   // It is made from this earlier path, unless this is NONE.
    int32_t mirror; // This is a Mirror.
    Vec shift;
    Flag reverse;
    bool flipped;  // It is a mirror image of the path that was written.
    int32_t image; // The reader notes here the latest mirror image that a `wave copy=` made of it.
} WavePath;

typedef enum {
    END_DESPAWN,
    END_LOOP,
    END_CIRCUIT,
    END_PINGPONG,
    END_HOLD,
    END_HUNT,
    END_FORM, // They fly in file, and each then takes its slot of the formation.
} Ending;

// This is what `place`, `turret` and `spawn` have in common.
typedef struct {
    int32_t kind; // It never has the player's role.
    Vec at;       // This is `at=` or `from=`, or else waypoint 0.
    float facing;
    int32_t path; // With NONE, a flyer hovers and a bot stands guard.
    Ending end;
    int32_t tag; // This indexes Level.tags, or is NONE.
    int32_t line;
    bool trap; // It joins the players as a trap. No file sets this.
} Entrance;

typedef struct {
    Entrance entrance;
    Ticks respawn; // With NONE, it never comes back.
} Placement;

typedef enum {
    FORMATION_NONE,
    FORMATION_LINE, // They fly abreast.
    FORMATION_VEE,
    FORMATION_RING,
    FORMATION_GRID,
} Formation;

typedef struct {
    Entrance entrance;
    int32_t count;
    Ticks every;
    Ticks after;
    Formation formation;
    float spacing;
    int32_t prize; // The last of them leaves this item if none escaped. It may be NONE.
    int32_t wave;
    float scatter;    // Each member flies at most this many px off its line.
    int32_t columns;  // A grid has this many or, with 0, is square.
    int32_t dive;     // With END_FORM, one at a time leaves its slot on this path. It may be NONE.
    Ticks dive_every; // This is at least 1.
    bool flipped;     // Its formation is a mirror image, as its path is.
} Spawn;

// A `pickup` is there from the level's start or, below a `wave`, from that wave's.
typedef struct {
    int32_t item;
    Vec at;
    Ticks after;
    int32_t line;
} PickupSpot;

// In a hint, a placeholder such as {fire} stands for the player's binding of one of these.
typedef enum {
    HINT_MOVE,
    HINT_AIM,
    HINT_FIRE,
    HINT_MISSILE,
    HINT_HOMING,
    HINT_DASH,
    HINT_BLUE,
    HINT_ORANGE,
    HINT_HOOK,
    HINT_TRAP,
    HINT_CALL,
    HINT_KEY_COUNT,
} HintKey;
extern const char *const HINT_PLACEHOLDERS[HINT_KEY_COUNT];

typedef enum {
    WHEN_QUEUED, // It has no `when=`.
    WHEN_DEAD,   // All that carry `tag` have come, and are dead or gone.
    WHEN_NEAR,   // A player comes near `at`. The reader also puts this in Wave.near.
    WHEN_TIME,   // The level is `time` old.
} ConditionType;

typedef struct {
    ConditionType type;
    int32_t tag;
    Vec at;
    Ticks time;
} Condition;

// A wave with no `when=` is queued: it begins when all earlier queued ones are over or, with
// `overlap=S`, at the latest S seconds after the one before began. With `near=X,Y [within=R]` any
// wave also waits for a player to come there.
typedef struct {
    Condition when;
    Flag optional;  // A win does not wait for it.
    int32_t tag;    // This tag counts as dead once the wave is over. It may be NONE.
    int32_t copy;   // It starts with the lines of this wave, counted from 1. It may be NONE.
    int32_t mirror; // This is the Mirror for those lines.
    Ticks delay;
    Ticks overlap; // This may be NONE.
    Vec near;
    float within; // This is 0 if there is no `near`.
    TextId hint;
    TextId music; // The music changes to this here, unless it is "".
    int32_t first_spawn, spawn_count;
    int32_t first_pickup, pickup_count;
    int32_t first_cue, cue_count;
    int32_t arena; // This indexes Level.arenas.
    int32_t line;
} Wave;

static inline bool wave_is_queued(const Wave *wave) {
    return wave->when.type == WHEN_QUEUED;
}

// A door's tiles are its own, whatever the map has there.
typedef struct {
    TextId name;
    Vec tile; // This is the centre of its top left tile.
    Vec size; // These are whole tiles, all within the field.
    Flag open;
    Flag drawn;
    int32_t line;
} Door;

static inline Vec door_centre(const Door *door) {
    return vec_step(door->tile, vec_sub(door->size, vec(1, 1)), TILE_SIZE / 2.0f);
}

typedef enum {
    WAVE_CUE_OPEN,
    WAVE_CUE_CLOSE,
    WAVE_CUE_SAY,
    WAVE_CUE_CHOICE,
    WAVE_CUE_LOOK, // Only a `look` that comes after the level's start is a cue.
} WaveCueType;

enum {
    LIMIT_CHOICE_ITEMS = 8
};

// A cue is a line that acts once, `after` its wave begins.
typedef struct {
    WaveCueType type;
    int32_t wave; // Above the first wave this is NONE, and it counts from the level's start.
    Ticks after;
    int32_t subject; // This indexes Level.doors or Level.looks.
    TextId speaker, text;
    int32_t items[LIMIT_CHOICE_ITEMS], item_count; // They lie in a row.
    Vec at;                                        // This is the row's centre.
    float spacing;                                 // They are this far apart.
    Flag wait;                                     // The wave is not over until one is taken.
    int32_t line;
} WaveCue;

static inline Vec choice_spot(const WaveCue *choice, int32_t index) {
    const float place = (float)index - (float)(choice->item_count - 1) / 2;
    return vec(choice->at.x + place * choice->spacing, choice->at.y);
}

// A part is an actor that rides on another and dies with it.
typedef struct {
    int32_t kind; // This is a flyer, whose own parts are ignored.
    Vec offset;
    int32_t owner;
    int32_t line;
} Part;

typedef enum {
    PORTAL_BLUE,
    PORTAL_ORANGE,
    PORTAL_COUNT
} PortalColour;

typedef struct {
    bool open;
    Vec at;
    float facing;
} Portal;

typedef enum {
    GOAL_WAVES,
    GOAL_ALL,
    GOAL_NONE,
    GOAL_SURVIVE,
} Goal;
typedef enum {
    THEME_HARBOR,
    THEME_FOUNDRY,
    THEME_REACTOR,
    THEME_RAILYARD,
    THEME_GLACIER,
    THEME_COUNT
} Theme;
// This ends with NULL.
extern const char *const THEME_NAMES[THEME_COUNT + 1];

// With `arena TITLE` below a `wave`, play moves to another place as that wave begins. Every line
// from that wave's to the next arena's belongs to it.
typedef struct {
    TextId name;
    TileMap map; // All arenas are of one size.
    Vec start;
    Theme theme;
    int32_t line; // This is the line of its first wave, or 0 for the first arena.
} Arena;

typedef enum {
    MEDAL_GOLD,
    MEDAL_SILVER,
    MEDAL_BRONZE,
    MEDAL_COUNT
} Medal;

typedef struct {
    TextId name;
    bool named;   // It has a `name` line, so `name` is no stand-in.
    TextId about; // The level list shows this line.
    TextId hint;  // This is a `hint` above the first wave.
    TextId music; // This is a tune's name, a file in the level's folder, or "" for the theme's.
    Theme theme;
    Ticks par_times[MEDAL_COUNT];    // These are 0 if there is no `par time`.
    int32_t par_scores[MEDAL_COUNT]; // These are 0 if there is no `par score`.

    TileMap map; // This is as drawn, with no doors. A run has its own, which changes.
    Vec start;
    int32_t player_kind;
    Goal goal;
    Ticks survive;   // With GOAL_SURVIVE, this is the tick of the win.
    int32_t escapes; // With NONE, there is no limit.
    int32_t repeat;  // After the last wave, play goes on from this one. It may be NONE.
    Portal portals[PORTAL_COUNT];
    Rules rules;

    Arena *arenas; // There is always one. The first has the level's own map, start and theme.
    int32_t arena_count;
    Waypoint *waypoints;
    WavePath *paths;
    Placement *placements; // They are in the order written, and a map's turrets row by row.
    Wave *waves;
    Spawn *spawns;
    PickupSpot *pickups; // Those that are there from the start come first.
    Part *parts;         // A kind has at most 64.
    Door *doors;
    int32_t *breakables; // The `%` tiles are rising indices into the arenas' walls, end to end.
    WaveCue *cues;       // They are in the order written.
    Look *looks;         // The first is the level's at its start, so there is always one.
    Scenery *scenery;    // The order written is the order of drawing within a layer.
    TextId *teams, *tags;
    int32_t door_count, breakable_count, cue_count, look_count, scenery_count, tag_count;
    int32_t waypoint_count, path_count, placement_count, wave_count, spawn_count;
    int32_t pickup_count, starting_pickup_count, part_count, team_count;
    char *texts;

    char *source; // This is the level's own file, decoded, without what it includes.
    int32_t start_line, map_line;       // `player`, and `map` or `size`, are here; 0 means nowhere.
    int32_t portal_lines[PORTAL_COUNT]; // These are 0 for a portal that is not there.
} Level;

static inline const char *level_text(const Level *level, TextId id) {
    return level->texts + id;
}

static inline bool level_walls_change(const Level *level) {
    return level->door_count > 0 || level->breakable_count > 0 || level->arena_count > 1;
}

// This gives the index of the arena that a line of the level belongs to.
static inline int32_t level_arena_at(const Level *level, int32_t line) {
    int32_t arena = level->arena_count - 1;
    while (arena > 0 && line < level->arenas[arena].line) {
        arena--;
    }
    return arena;
}

// This sets the doors' tiles in a map's `walls`, given whether each is open. Where two overlap, a
// closed one wins.
void doors_paint(const Level *level, const bool *open, const TileMap *map);

// This says whether the end of a wave is a split. Every win of a level has the same number of them,
// whatever order its branches take.
bool level_wave_has_split(const Level *level, const Wave *wave);
// A reward has a choice and no spawn. It cannot be called, and players do not count it.
bool level_wave_is_reward(const Level *level, const Wave *wave);
// This counts those in a win of a run that starts at `first_wave`, the finish included.
int32_t level_split_count(const Level *level, int32_t first_wave);
// Its goal is never met, so only a pickup can win it.
bool level_is_endless(const Level *level);

// This gives where a member flies, relative to its path. The shape faces the first leg.
Vec level_formation_offset(const Level *level, const Spawn *spawn, int32_t member);
// This gives where it comes to rest on the field, with END_FORM.
Vec level_formation_slot(const Level *level, const Spawn *spawn, int32_t member);
// A formation faces this unit vector, along the first leg of its way.
Vec level_formation_heading(const Level *level, const Entrance *entrance);

// This moves the fillers of the curve's leg that starts at written point `from`, to suit where its
// written points are.
void curve_fit_leg(Waypoint *points, int32_t count, int32_t from);

// These take any letter case, allocate nothing, and give NONE for an unknown name.
int32_t level_find_kind(const Level *level, const char *name);
int32_t level_find_weapon(const Level *level, const char *name);
int32_t level_find_item(const Level *level, const char *name);
// This is false for the kind that a `place`, `turret` or `spawn` line makes with its keys.
bool level_kind_is_named(const Level *level, int32_t kind);

// The level may be empty.
void level_free(Level *level);
