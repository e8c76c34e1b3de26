// A board verifies files on every core, and ranks them by category.
#pragma once

#include "board/run.h"

struct BoardCategory {
    const CategoryFacts *facts;
    char *name;      // It is unique on the board, such as "First contact (normal)".
    BoardRun **runs; // These are the ranked ones, the best first. There is at least one.
    size_t count;
    const BoardRun **records; // Each of these beat all that are dated before it. The last leads.
    size_t record_count;
};

typedef struct {
    BoardRun *runs; // They are in the order of the files.
    size_t count;
    BoardCategory *categories;
    size_t category_count;
    size_t ranked_count;
} Board;

// The calling thread hears of each file that it has finished, with the count of all threads'.
typedef void BoardProgress(size_t done, size_t count);

// `files` must outlive the board. `progress` may be NULL.
Board board_make(char *const *files, size_t count, const BoardRules *rules,
                 BoardProgress *progress);
void board_free(Board *board);

// These print the categories' runs by rank, and then the rejected ones. In JSON and CSV, each file
// gets a line.
void board_table(const Board *board, Buffer *out);
void board_json(const Board *board, Buffer *out);
void board_csv(const Board *board, Buffer *out);
