// This is what a board keeps of one file, and the rules that it is judged by.
#pragma once

#include "board/fingerprint.h"
#include "io/playlist.h"
#include "replay/official.h"

typedef enum {
    RANK_BY_TIME,
    RANK_BY_SCORE,
    RANK_BY_LEVEL, // Heist and a level that has no end go by score, and any other by time.
} RankOrder;

typedef struct {
    const Releases *releases; // They end with the running build. A contest does not need them.
    const Playlist *contest;  // If it has levels, they take the place of the official ones.
    double work_limit;        // See replay_verify_within.
    RankOrder order;
    bool with_assisted; // Assisted runs are ranked too, in categories of their own.
    bool best_only;     // A runner has one place in a category.
} BoardRules;

typedef enum {
    REJECTED_NOT,
    REJECTED_DAMAGED,
    REJECTED_UNOFFICIAL,
    REJECTED_TOO_SLOW,
    REJECTED_ASSISTED,
    REJECTED_LOST_TIME,
    REJECTED_PRACTICE,
    REJECTED_NOT_WON,
    REJECTED_COPY,
    REJECTED_BEATEN,
    REJECTION_COUNT
} Rejection;

// Programs read these words. The first is NULL.
extern const char *const REJECTION_WORDS[REJECTION_COUNT];

// A board lists its categories in this order.
typedef enum {
    COURSE_FULL_RUN,
    COURSE_SECTOR,
    COURSE_LEVEL,
    COURSE_HEIST,
    COURSE_TYPE_COUNT
} CourseType;

// Runs are ranked together if they have the same `key`, and then all of this is the same.
typedef struct {
    uint64_t key;
    uint64_t first_level; // This hashes the text of the first level.
    CourseType type;
    int64_t place; // It orders the courses of one type.
    char *title;   // It names the course, such as "First contact".
    char *setup;   // It names the rest, such as "hard, 2 players".
    bool usual;    // The setup is the game's default.
    bool by_score;
} CategoryFacts;

typedef struct BoardCategory BoardCategory;
typedef struct BoardRun BoardRun;

struct BoardRun {
    const char *file;
    int64_t arrived; // This is the file's time of change, which its sender does not choose.
    Rejection rejection;
    char *detail; // It explains the rejection, and is NULL without one.

    // These are the file's own word.
    char runner[RUNNER_NAME_SIZE];
    uint64_t profile;
    int64_t began;

    bool verified; // Only then does the rest hold.
    Sha256 digest; // It is that of the file's bytes.
    CategoryFacts facts;
    Outcome outcome;
    uint32_t assists;
    int32_t *splits;
    size_t split_count;
    bool ends_on_finish; // The last split is a win that no wave's end brought.
    Fingerprint fingerprint;

    const BoardRun *copy_of;       // It seems to have taken its controls from this run.
    const BoardRun *copied_by;     // This is the first run that seems to have taken its controls.
    const BoardCategory *category; // This is NULL, and `rank` is 0, if the run is rejected.
    int32_t rank;
};

// Reads and verifies one file. Any number of threads may call it at once.
BoardRun board_run_judge(const char *file, const BoardRules *rules);
void board_run_reject(BoardRun *run, Rejection rejection, const char *format, ...)
    PRINTF_LIKE(3, 4);
void board_run_free(BoardRun *run);
// Returns the day in UTC on which the run says it began, as "2026-01-31", or "" if it is no date.
ShortText board_run_date(const BoardRun *run);

// Finds the runs that took their controls from another run of the same level, and sets `copy_of`
// and `copied_by`. A file can claim any date, so a copy is rejected only if it is the same
// runner's, or if the times at which the two files arrived bear the dates out.
void copies_flag(BoardRun *runs, size_t count);
