// One table of fields for each record and statement drives reading, range checks, writing, the
// editor's forms and the reference. A new key is one line in a table.
#pragma once

#include "content/level.h"
#include "core/suggest.h"

#include <stddef.h>

enum {
    LIMIT_NAME_BYTES = 255
};

// A value is stored as an int32_t unless the comment says otherwise.
typedef enum {
    FIELD_WHOLE,
    FIELD_NUMBER,  // It is a float.
    FIELD_ANGLE,   // It is a float, from 0 up to 360.
    FIELD_SECONDS, // It is stored as ticks.
    FIELD_FLAG,
    FIELD_CHOICE,
    FIELD_POINT,     // It is a Vec.
    FIELD_TILE,      // It is a Vec: the centre of the tile COL,ROW.
    FIELD_COLOR,     // It is a HexColor.
    FIELD_CONDITION, // It is a Condition.
    FIELD_TEXT,      // It is the TextId of words for the player to read.
    FIELD_ASSET,     // It is the TextId of a built-in name, or of a file in the level's folder.
    FIELD_TEAM,
    FIELD_KIND, // From here on, each is an index or NONE.
    FIELD_WEAPON,
    FIELD_ITEM,
    FIELD_PATH,
    FIELD_DOOR,
    FIELD_TAG, // Any name is a tag, as any is a team.
} FieldType;

typedef enum {
    FIELD_FIXED = 1,    // The console cannot change it.
    FIELD_OPTIONAL = 2, // The number may be `none`, which is stored as NONE.
    FIELD_PERIOD = 4,   // 0 has its own meaning, so any longer time is at least a tick.
    FIELD_ALIAS = 8,    // It is another way to give the field before it.
    FIELD_ADDED = 16,   // The tuning in older replays lacks this key, so it starts as `initial`.
    FIELD_NOT_INHERITED = 32,
    FIELD_REQUIRED = 64,
} FieldTrait;

// These masks make sets of roles.
enum {
    FOR_PLAYER = 1 << ROLE_PLAYER,
    FOR_DRONE = 1 << ROLE_DRONE,
    FOR_TURRET = 1 << ROLE_TURRET,
    FOR_BOT = 1 << ROLE_BOT,
    FOR_TANK = 1 << ROLE_TANK,
    FOR_TARGET = 1 << ROLE_TARGET,
};

typedef struct {
    const char *key;
    size_t offset;
    FieldType type;
    unsigned traits;
    unsigned roles;     // These FOR_ masks are the roles that use a kind's key. 0 means all.
    double least, most; // These are as stored, so a time is in ticks.
    double initial;     // This is stored where no line and no base gives a value.
    const char *unit;   // This may be NULL.
    const char *const *choices; // This ends with NULL.
    const char *help;
} Field;

// A table has no more fields than a FieldSet has bits.
typedef struct {
    const Field *fields;
    size_t count;
} FieldTable;

extern const FieldTable TUNING_FIELDS;    // It fills a Tuning.
extern const FieldTable KIND_FIELDS;      // It fills a Kind.
extern const FieldTable WEAPON_FIELDS;    // It fills a Weapon.
extern const FieldTable ITEM_FIELDS;      // It fills an Item.
extern const FieldTable PERK_FIELDS;      // It fills a PerkRule.
extern const FieldTable PLACEMENT_FIELDS; // It fills a Placement, for `place` and `turret`.
extern const FieldTable SPAWN_FIELDS;     // It fills a Spawn.
extern const FieldTable WAVE_FIELDS;      // It fills a Wave.
extern const FieldTable WAYPOINT_FIELDS;  // It fills a Waypoint.
extern const FieldTable PATH_COPY_FIELDS; // It fills a WavePath.
extern const FieldTable PICKUP_FIELDS;    // It fills a PickupSpot.
extern const FieldTable PORTAL_FIELDS;    // It fills a Portal.
extern const FieldTable PART_FIELDS;      // It fills a Part.
extern const FieldTable DOOR_FIELDS;      // It fills a Door.
extern const FieldTable CUE_FIELDS;       // It fills a WaveCue, for `open`, `close` and `say`.
extern const FieldTable CHOICE_FIELDS;    // It fills a WaveCue.
extern const FieldTable LOOK_FIELDS;      // It fills a Look.
extern const FieldTable SCENERY_FIELDS;   // It fills a Scenery.
extern const FieldTable AREA_FIELDS;      // It fills a Scenery.
extern const FieldTable
    LEVEL_FIELDS; // It fills a Level, for the statements of the form `KEY VALUE`.

// These are the words for the values of ConditionType after the first, of Material and of Family.
// Each ends with NULL.
extern const char *const CONDITION_NAMES[], *const MATERIAL_NAMES[], *const FAMILY_NAMES[];

// This returns NULL if there is none.
const Field *fields_find(const FieldTable *table, Span key);
// This considers the table's keys. Another word for one of them, such as `hp`, is at distance 0.
void fields_suggest(const FieldTable *table, Suggestion *suggestion);
void fields_add(const FieldTable *table, FieldSet *set, const Field *field);
bool fields_has(const FieldTable *table, FieldSet set, const Field *field);
// This says whether `set` has a key that sets the member at `offset`.
bool fields_given(const FieldTable *table, FieldSet set, size_t offset);
// This gives every field of `record` its initial value.
void fields_reset(const FieldTable *table, void *record);
// This copies the fields that are not in `own` from `base`.
void fields_inherit(const FieldTable *table, void *record, FieldSet own, const void *base);

// This turns the names in values into what is stored. `find` gives NONE for an unknown name.
typedef struct {
    int32_t (*find)(void *context, FieldType type, Span name);
    void (*suggest)(void *context, FieldType type, Suggestion *suggestion);
    void *context;
} FieldNames;

// A complaint says what is wrong and what to do.
typedef struct {
    char text[400];
    bool is_limit; // See Problem.is_limit.
} Complaint;

// This fills `complaint`, and returns false.
bool complain(Complaint *complaint, const char *format, ...) PRINTF_LIKE(2, 3);

// This sets a field of `record` from its text, or changes nothing and complains. It allocates
// nothing but what `names` does.
bool field_read(const Field *field, Span text, const FieldNames *names, void *record,
                Complaint *complaint);
// This appends a field's value as a file would give it.
void field_write(const Field *field, const void *record, const Level *level, Buffer *out);
// This tells whether a waypoint's key is at any other value than its default.
bool waypoint_gives(const Waypoint *waypoint, const Field *field);

// This says what a field takes: "0 to 20000 px/s", "on or off", "a weapon, or none".
ShortText field_range(const Field *field);
// This gives "kind", "weapon", "item", "path", "door", "tag" or "team".
const char *field_type_noun(FieldType type);

// These look-ups in a level's names allocate nothing. `level` must outlive the result.
FieldNames level_names(const Level **level);
// This gives the index of a name in any letter case, or NONE. It allocates nothing.
int32_t level_find_name(const Level *level, FieldType type, Span name);
// This names the kind, weapon, item, path, door, tag or team at `index`. Past the last it is NULL.
const char *level_name_at(const Level *level, FieldType type, int32_t index);

// This is the console's `set NAME VALUE`, on a run's own copy of the level's rules. Kinds and
// weapons that inherit the field follow. It allocates nothing. On failure it changes nothing and
// says why.
bool rules_set(Rules *rules, const Level *level, const char *name, const char *value, char *why,
               size_t why_size);
// This is the console's `set NAME`. It appends its value, range and meaning or, with false, why it
// has none.
bool rules_describe(const Rules *rules, const Level *level, Span name, Buffer *out);
