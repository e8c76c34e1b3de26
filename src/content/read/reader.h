// The files of the level reader share this header, which nothing else in src includes.
//
// A name may be used above its definition, so reading has stages:
//   1. every file: the format, the field, and the names that are defined;
//   2. the definitions, each after its base;
//   3. every file again: all other statements, in order;
//   4. inheritance, then the checks that need the whole level.
// Each file below calls only those listed before it, and level_read.c calls them all.
#pragma once

#include "content/check/report.h"
#include "content/read/level_read.h"
#include "content/read/name_table.h"
#include "content/statements.h"
#include "core/memory.h"
#include "core/number.h"

enum {
    LIMIT_STATEMENTS = 200000, // This limits each sort apart.
    LIMIT_PARTS = 64,          // One kind can have this many.
    LIMIT_TEXT_BYTES = 2000,
    LIMIT_DOORS = 1000,
    LIMIT_BREAKABLES = 20000,
    LIMIT_CHANGING_TILES = 256 * 256, // This limits a field with doors, `%` walls or arenas.
    LIMIT_ARENAS = 32,
    LIMIT_TRIGGERS = 1000,
    LIMIT_CUES = 10000,
    LIMIT_SCENERY = 10000,
    LIMIT_LINKED_WEAPONS = 64, // One volley can fire this many through `burst` and `with`.
};

// A name hides the same name from an earlier origin.
typedef enum {
    ORIGIN_DATA,
    ORIGIN_INCLUDE,
    ORIGIN_LEVEL,
    ORIGIN_COUNT,
} FileOrigin;

// This is a line that defines a kind, weapon, item, path or door.
typedef struct {
    const StatementSyntax *syntax;
    TextLine line;
    Span keyword, name;
    Span words; // These follow the name.
    FileOrigin origin;
    bool broken;       // Its base is unknown, so nothing can be said about its uses.
    int32_t base;      // This is NONE or a place in `definitions`. Ordering makes it an index.
    int32_t index;     // This is its index in the Level.
    int32_t last_line; // This is the level's last line to define, include or `set` it, or 0.
} Definition;

typedef struct {
    Definition *definitions; // They are in the order written.
    int32_t *order;          // This has the place in `definitions` of each index.
    int32_t count;
    size_t capacity;
    NameTable names[ORIGIN_COUNT]; // These give places in `definitions`.
} Namespace;

typedef struct {
    Level *level;
    Problems *problems;
    Report report;
    FieldNames names;
    Buffer texts;
    NameTable teams, tags;
    Namespace namespaces[FIELD_DOOR - FIELD_KIND + 1];
    struct {
        size_t kinds, waypoints, paths, placements, waves, spawns, pickups, parts, teams, tags;
        size_t breakables, cues, looks, scenery, perk_rules, arenas;
    } capacity;

    // These describe the statement that is being read.
    const StatementSyntax *syntax;
    TextLine line;
    Span keyword;
    Span rest; // These words are still unread.
    FileOrigin origin;
    int32_t include_line; // Its file comes in by this line of the level, or 0.
    int32_t arena;

    bool stopped; // A limit, or a newer format, has ended the reading.
    FieldSet tuning_given, level_given;
    int32_t map_rows_line, size_line, repeat_line, trigger_count;
    int32_t wave_line; // In the first stage, this is the line of the latest `wave`.
    int32_t arena_lines[LIMIT_ARENAS], start_lines[LIMIT_ARENAS];
    bool field_broken;
} LevelReader;

// KEY=VALUE words fill this record.
typedef struct {
    const FieldTable *table;
    void *record;
    FieldSet given;
} KeyTarget;

// advice.c says what a designer most likely meant by a word that is refused.
// This is for a first word that is no keyword. `nearest` holds the nearest one.
ShortText advice_for_statement(const FieldNames *names, const Suggestion *nearest);
// This is for a key that none of the targets has.
ShortText advice_for_key(Span key, const KeyTarget *targets, size_t count);
// This is for a word that is not KEY=VALUE. After a bare key, it takes the value off `rest` too.
ShortText advice_for_word(const FieldNames *names, Span word, Span *rest, const KeyTarget *targets,
                          size_t count);

// reader.c reads words and keys. A result of false or NONE means that it has added an error.
void reader_error(LevelReader *reader, Span at, const char *format, ...) PRINTF_LIKE(3, 4);
void reader_warning(LevelReader *reader, Span at, const char *format, ...) PRINTF_LIKE(3, 4);
void reader_complain(LevelReader *reader, Span at, const Complaint *complaint);
// This error shows the statement's form.
void reader_report_missing(LevelReader *reader, Span at);
bool reader_can_continue(const LevelReader *reader);
// The reading ends once `count` has reached `limit`.
bool reader_has_room(LevelReader *reader, int32_t count, int32_t limit, const char *what);
// This is for a statement that may come only once. It notes the statement in `line`.
bool reader_claim(LevelReader *reader, int32_t *line);
// This takes the next word, which must not be a KEY=VALUE.
bool reader_expect(LevelReader *reader, Span *word);
// This takes the next word as the statement's subject, which must not be `none`.
int32_t reader_subject(LevelReader *reader);
void reader_expect_end(LevelReader *reader);
bool reader_field(LevelReader *reader, const Field *field, Span text, void *record);
// This gives a word to the first target that has its key.
bool reader_key(LevelReader *reader, Span word, KeyTarget *targets, size_t count);
// This does so for all remaining words, but for the key that names the statement's base.
bool reader_keys(LevelReader *reader, KeyTarget *targets, size_t count);
// This resets a record and fills it from the remaining words, which must have each
// FIELD_REQUIRED key. `given` may be NULL.
bool reader_record(LevelReader *reader, const FieldTable *table, void *record, FieldSet *given);
TextId reader_add_text(LevelReader *reader, Span text);
// This gives free text, up to its comment and without its quotes.
Span reader_sentence(LevelReader *reader, Span text);
// This is reader_add_text, with an error past LIMIT_TEXT_BYTES.
TextId reader_add_sentence(LevelReader *reader, Span text);
// This gives the statement's line for the Level, which is 0 in any other file.
int32_t reader_line(const LevelReader *reader);
// This gives the wave that the statement is in, or NULL above the first.
Wave *reader_wave(const LevelReader *reader);
// This gives the walls of the arena that the statement is in.
TileMap *reader_map(const LevelReader *reader);
// If `what` cannot stand there, the error is at the key that places it.
bool reader_check_ground(LevelReader *reader, Vec point, const char *what);
// This checks `tile=` and `size=`, which becomes 1,1 if it is not given.
bool reader_check_tiles(LevelReader *reader, Vec tile, Vec *size);

// names.c finds and orders the definitions.
Namespace *reader_namespace(LevelReader *reader, FieldType type);
FieldNames reader_names(LevelReader *reader);
void read_declaration(LevelReader *reader);
// This finds each definition's base, and gives it an index above that one's.
void order_definitions(LevelReader *reader);
// This makes the definition with this index the statement being read.
Definition *reader_enter(LevelReader *reader, FieldType type, int32_t index);
// This is NULL for a kind that a line's keys made.
Definition *reader_definition(LevelReader *reader, FieldType type, int32_t index);

// definitions.c reads the rules.
void define_rules(LevelReader *reader);
void read_set(LevelReader *reader);
void read_part(LevelReader *reader);
void read_perk(LevelReader *reader);
void finish_rules(LevelReader *reader);

// paths.c reads `path` and `curve`.
void define_paths(LevelReader *reader);
// This gives a mirror image of a path. It reuses one that it has made at index `fresh` or later.
int32_t reader_mirror_path(LevelReader *reader, int32_t path, Mirror mirror, int32_t fresh);

// header.c reads what concerns the level as a whole.
void read_format(LevelReader *reader);
void read_name(LevelReader *reader);
void read_about(LevelReader *reader);
void read_hint(LevelReader *reader);
void read_music(LevelReader *reader);
void read_player(LevelReader *reader);
void read_level_field(LevelReader *reader);
void read_goal(LevelReader *reader);
void read_par(LevelReader *reader);

// actors.c reads what is on the field.
void read_place(LevelReader *reader);
void read_turret(LevelReader *reader);
void reader_add_placement(LevelReader *reader, Placement placement);
// This finds the kind `turret`.
int32_t reader_turret_kind(LevelReader *reader);
void read_portal(LevelReader *reader);
void read_pickup(LevelReader *reader);
void reader_add_pickup(LevelReader *reader, PickupSpot spot);
void read_spawn(LevelReader *reader);
void reader_add_spawn(LevelReader *reader, Spawn spawn);

// map.c reads the field.
void read_size(LevelReader *reader);
void read_map(LevelReader *reader);
void read_map_turrets(LevelReader *reader);
void finish_field(LevelReader *reader);
void define_doors(LevelReader *reader);

// waves.c reads waves and their cues.
void read_wave(LevelReader *reader);
void read_repeat(LevelReader *reader);
void read_door_cue(LevelReader *reader);
void read_say(LevelReader *reader);
void read_choice(LevelReader *reader);
void read_look(LevelReader *reader);
void read_scenery(LevelReader *reader);
// This makes the look the theme's own again, as the latest wave begins.
void reader_reset_look(LevelReader *reader);

// arenas.c finds the arenas and their starts.
void count_wave(LevelReader *reader);
void declare_arena(LevelReader *reader);
void read_arena(LevelReader *reader);
void finish_arenas(LevelReader *reader);

// validate.c checks the whole level.
void validate_level(LevelReader *reader);
