// A replay is a recorded run in memory: one level, or several played one after another.
// run.h makes one, playback.h plays one, and wlr.h turns one into bytes and back.
#pragma once

#include "content/heist/heist.h"
#include "replay/source.h"
#include "sim/sim.h"

enum {
    LIMIT_REPLAY_LEVELS = 256,
    LIMIT_REPLAY_STAGES = 1000,
    ALL_BUTTONS = 2 * BUTTON_CALL - 1,
    RUNNER_NAME_SIZE = 64, // This counts bytes, with the NUL.
};

// Seeds stay within what a JSON number holds exactly.
#define MAX_SEED ((UINT64_C(1) << 53) - 1)

// An assist is something that eased a run. Files store these bits: only add to them.
typedef enum {
    ASSIST_CONSOLE = 1 << 0,
    ASSIST_PRACTICE = 1 << 1, // A practice save was loaded.
    ASSIST_SLOW_MOTION = 1 << 2,
    ASSIST_SCRIPT = 1 << 3,
    ASSIST_AUTOPILOT = 1 << 4,
    ASSIST_TAKE_OVER = 1 << 5,
    ASSIST_AUTO_FIRE = 1 << 6,
    ASSIST_AIM = 1 << 7,
    ASSIST_LOST_TIME = 1 << 8, // Stalls slowed the game down: see replay_judge_lost_time.
    ASSIST_DEBUG = 1 << 9,     // The debug overlay was shown.
    ASSIST_STEPPING = 1 << 10, // The console ran a tick while the game stood still.
} Assist;

enum {
    ASSIST_COUNT = 11,
    // These come from the player's options, and so recur in each of their runs.
    ASSISTS_FROM_OPTIONS = ASSIST_SLOW_MOTION | ASSIST_AUTO_FIRE | ASSIST_AIM,
};

// The names go by bit number: "console", "practice", "slow-motion" and so on.
extern const char *const ASSIST_NAMES[ASSIST_COUNT];
// The words are "easy", "normal" and "hard", and NULL ends them.
extern const char *const DIFFICULTY_WORDS[DIFFICULTY_COUNT + 1];

// In both of these, `tick` is how many of the stage's ticks came before.
typedef struct {
    int32_t tick;
    char *line;
} ConsoleLine;

typedef struct {
    int32_t tick;
    uint32_t milliseconds;
    bool is_break; // The player left the run here, and continued it from its file.
} Pause;

typedef struct {
    char *file; // The file's name has no folder.
    char *name, *text;
} ReplayLevel;

// This is one attempt at one level. Each starts afresh: nothing carries over from the stage before.
typedef struct {
    int32_t level; // This is an index into Replay.levels.
    int32_t ticks;
    Controls *controls; // Each tick has one for each player.
    ConsoleLine *commands;
    Pause *pauses;
    size_t command_count, pause_count;
    uint32_t lost_milliseconds; // A stalled game did not make up for this much real time in play.

    // The recording saw these. They are good for lists and a player's own records; verify.h
    // recomputes them.
    uint32_t *checks; // Each is the low half of the state's hash after a whole second.
    int32_t *splits;  // These are the ticks at which waves were cleared.
    size_t check_count, split_count;
    bool ends_on_finish; // The last split is a win that no wave's end brought.
    Result result;
    int64_t score;
    bool hashed; // The stage was closed, and `hash` is that of its last state.
    uint64_t hash;

    size_t control_capacity, command_capacity, pause_capacity, check_capacity, split_capacity;
} Stage;

// The origin says who recorded a run. It is all zeros unless the game recorded the run in play.
typedef struct {
    uint64_t profile;              // This is the random id of the player's folder.
    char runner[RUNNER_NAME_SIZE]; // The name may be empty.
    uint64_t place;  // Attempts at one level or pack share this, whatever its version.
    int32_t attempt; // This counts the profile's attempts there, but not practice.
    char file[160];  // The game gave the file this name.
} RunOrigin;

typedef struct {
    RunOptions options; // Its `first_wave` applies to the first level only.
    char *campaign;     // This names a run over several levels, and is NULL for a single level.
    int32_t goal;       // The run is won when this many levels are.
    uint64_t course;    // This is course_add over a campaign's levels, or 0 if that is not known.
    uint32_t assists;
    RunOrigin origin;
    bool format_1;         // It was read from a file of release 1.0.0, which has no origin.
    int64_t began;         // This is Unix time.
    uint64_t milliseconds; // This is real time, with pauses and menus.
    bool interrupted;      // The game stopped without closing the file.

    char *tuning[DATA_FILE_COUNT];
    ReplayLevel *levels;
    Stage *stages; // There is at least one. Only the same level can follow a stage that is not won.
    size_t level_count, stage_count, level_capacity, stage_capacity;
} Replay;

typedef struct {
    Result result;
    int32_t ticks; // Every stage counts.
    int64_t score; // The stages that were won count, and so does the last.
    int32_t levels_won;
} Outcome;

Outcome replay_outcome(const Replay *replay);
// This says which of the run's levels a stage plays, from 0: each win before it moves on by one.
size_t stage_place(const Replay *replay, size_t stage);
// This says whether the stage tries the level of the one before again.
bool stage_is_retry(const Replay *replay, size_t stage);
// This gives the text that playing it reads: each level's, with the tuning once for each. It is
// held to LIMIT_FILE_BYTES, or a small file could take gigabytes.
uint64_t replay_text_size(const Replay *replay);
// This gives the campaign's name, or the level's.
const char *replay_title(const Replay *replay);
// This gives the version of the exact levels and tuning. A single level's is its source_version.
uint64_t replay_version(const Replay *replay);
// Times compare within a category: one version, seed, difficulty, crew and first wave.
uint64_t run_category(uint64_t version, const RunOptions *options);
uint64_t replay_category(const Replay *replay);
// This says whether the run is of a level that is named as a Heist, and of which.
bool replay_heist(const Replay *replay, HeistId *id);
// The menu plays a Heist with the seed that made it, and any other level with the default.
uint64_t replay_usual_seed(const Replay *replay);
// This appends the difficulty and all that is unusual, as in "hard, 2 players, tug + tug, seed 7".
void setup_describe(const Replay *replay, Buffer *out);
// This appends the name of each assist, with commas between them.
void assists_list(uint32_t assists, Buffer *out);
// This appends the hull of each seat, with `separator` between them.
void hulls_list(const RunOptions *options, const char *separator, Buffer *out);
uint64_t replay_lost_milliseconds(const Replay *replay);
int32_t replay_pause_count(const Replay *replay);
int32_t replay_break_count(const Replay *replay);
// A run of one of a pack's sectors has the sector's name and this for its `campaign`.
#define SECTOR_SUFFIX " sector"
// This says whether a run's `campaign` is that of this sector.
bool campaign_is_sector(const char *campaign, const char *sector);

typedef struct {
    char text[17];
} HashText;

// This gives sixteen hexadecimal digits, as commands print them.
HashText state_hash_text(uint64_t hash);

// The strings are the replay's own: do not free the result.
LevelSource replay_source(const Replay *replay, size_t stage);
RunOptions replay_stage_options(const Replay *replay, size_t stage);
// This gives what a seat holds in the step after `tick` ticks. Past the end it holds nothing and
// keeps its aim.
Controls replay_controls(const Replay *replay, size_t stage, int32_t tick, int32_t seat);
// This gives that step's controls and console lines. `lines` must last as long as the result.
StepInput replay_input(const Replay *replay, size_t stage, int32_t tick,
                       const char *lines[MAX_COMMANDS_A_TICK]);

// This says whether the level has the hulls and the first wave of `options`. If not, it adds an
// error about `file`.
bool level_suits_options(const Level *level, const RunOptions *options, const char *file,
                         Problems *problems);

// These build a replay. Each addition goes to the end of the last stage.
Replay *replay_create(const RunOptions *options);
// This gives the index of that level, which is added unless it is there already.
int32_t replay_add_level(Replay *replay, const char *file, const char *name, const char *text);
void replay_add_stage(Replay *replay, int32_t level);
Stage *replay_last_stage(const Replay *replay);
// This returns room for `ticks` more ticks, which the caller fills in.
Controls *replay_add_ticks(Replay *replay, int32_t ticks);
// This cuts the line to what the rules take. It fails if the tick has MAX_COMMANDS_A_TICK already.
bool replay_add_command(Replay *replay, Span line);
void replay_add_pause(Replay *replay, uint32_t milliseconds);

// This sets ASSIST_LOST_TIME while some stage has lost at least a second and a twentieth of its
// time. One early stall is forgiven as the stage grows longer.
void replay_judge_lost_time(Replay *replay);

// This takes in what the step just made shows: its splits, its check, the score and the result.
void stage_observe(Stage *stage, const Sim *sim);
void stage_free(Stage *stage);

Replay *replay_copy(const Replay *replay);
// This copies one stage as a run of its own.
Replay *replay_copy_stage(const Replay *replay, size_t stage);
// This forgets all that came after `sim`, a state of that stage.
void replay_cut(Replay *replay, size_t last_stage, const Sim *sim);
// The replay may be NULL.
void replay_free(Replay *replay);
