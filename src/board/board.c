#include "board/board.h"

#include "core/memory.h"
#include "platform/process/parallel.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Board *board;
    char *const *files;
    const BoardRules *rules;
    BoardProgress *progress;
    atomic_size_t done;
} JudgingJobs;

static void judge_file(void *context, size_t index, int worker) {
    JudgingJobs *jobs = context;
    jobs->board->runs[index] = board_run_judge(jobs->files[index], jobs->rules);
    const size_t done = ++jobs->done;
    if (worker == 0 && jobs->progress) {
        jobs->progress(done, jobs->board->count);
    }
}

// The functions that order runs get pointers to pointers.
static const BoardRun *run_at(const void *item) {
    return *(BoardRun *const *)item;
}

// The result is below 0 if `a` is the better. Equal runs share a rank.
static int compare_merit(const BoardRun *a, const BoardRun *b) {
    return a->facts.by_score ? COMPARE(b->outcome.score, a->outcome.score)
                             : COMPARE(a->outcome.ticks, b->outcome.ticks);
}

static int oldest_first(const void *first, const void *second) {
    const BoardRun *a = run_at(first), *b = run_at(second);
    return a->began != b->began ? COMPARE(a->began, b->began) : COMPARE(a, b);
}

static int best_first(const void *first, const void *second) {
    const int merit = compare_merit(run_at(first), run_at(second));
    return merit != 0 ? merit : oldest_first(first, second);
}

static int by_runner(const void *first, const void *second) {
    const int name = strcmp(run_at(first)->runner, run_at(second)->runner);
    return name != 0 ? name : best_first(first, second);
}

static int by_category(const void *first, const void *second) {
    const CategoryFacts *a = &run_at(first)->facts;
    const CategoryFacts *b = &run_at(second)->facts;
    const int steps[] = {COMPARE(a->type, b->type),  COMPARE(a->place, b->place),
                         strcmp(a->title, b->title), COMPARE(b->usual, a->usual),
                         strcmp(a->setup, b->setup), COMPARE(a->key, b->key)};
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        if (steps[i] != 0) {
            return steps[i];
        }
    }
    return 0;
}

static void find_records(BoardCategory *category) {
    array_sort((void *)category->runs, category->count, sizeof(BoardRun *), oldest_first);
    category->records = (const BoardRun **)memory_zeroed(category->count, sizeof(BoardRun *));
    for (size_t i = 0; i < category->count; i++) {
        if (i == 0 ||
            compare_merit(category->runs[i], category->records[category->record_count - 1]) < 0) {
            category->records[category->record_count++] = category->runs[i];
        }
    }
}

// Runs with no name may be anyone's, so they all stay.
static void keep_each_runners_best(BoardCategory *category) {
    array_sort((void *)category->runs, category->count, sizeof(BoardRun *), by_runner);
    size_t kept = 0;
    for (size_t i = 0; i < category->count; i++) {
        BoardRun *run = category->runs[i];
        const BoardRun *best = kept > 0 ? category->runs[kept - 1] : NULL;
        if (best && run->runner[0] && strcmp(run->runner, best->runner) == 0) {
            board_run_reject(run, REJECTED_BEATEN, "the runner's best is %s",
                             path_basename(best->file));
        } else {
            category->runs[kept++] = run;
        }
    }
    category->count = kept;
}

static void rank(BoardCategory *category, bool best_only) {
    find_records(category);
    if (best_only) {
        keep_each_runners_best(category);
    }
    array_sort((void *)category->runs, category->count, sizeof(BoardRun *), best_first);
    for (size_t i = 0; i < category->count; i++) {
        BoardRun *run = category->runs[i];
        const bool tied = i > 0 && compare_merit(run, category->runs[i - 1]) == 0;
        run->rank = tied ? category->runs[i - 1]->rank : (int32_t)i + 1;
        run->category = category;
    }
}

static int by_words(const void *first, const void *second) {
    const CategoryFacts *a = (*(BoardCategory *const *)first)->facts;
    const CategoryFacts *b = (*(BoardCategory *const *)second)->facts;
    const int title = strcmp(a->title, b->title);
    return title != 0 ? title : strcmp(a->setup, b->setup);
}

// Two levels of a pack may have one title. Their categories then show their keys.
static void name_categories(Board *board) {
    const size_t count = board->category_count;
    BoardCategory **sorted = (BoardCategory **)memory_zeroed(count, sizeof(BoardCategory *));
    for (size_t i = 0; i < count; i++) {
        sorted[i] = &board->categories[i];
    }
    array_sort((void *)sorted, count, sizeof(BoardCategory *), by_words);
    for (size_t i = 0; i < count; i++) {
        const CategoryFacts *facts = sorted[i]->facts;
        const bool shared = (i > 0 && by_words(&sorted[i], &sorted[i - 1]) == 0) ||
                            (i + 1 < count && by_words(&sorted[i], &sorted[i + 1]) == 0);
        sorted[i]->name =
            string_format("%s (%s%s%.8s)", facts->title, facts->setup, shared ? ", " : "",
                          shared ? state_hash_text(facts->key).text : "");
    }
    free((void *)sorted);
}

static void form_categories(Board *board) {
    BoardRun **admitted = (BoardRun **)memory_zeroed(board->count, sizeof(BoardRun *));
    size_t count = 0, room = 0;
    for (size_t i = 0; i < board->count; i++) {
        if (!board->runs[i].rejection) {
            admitted[count++] = &board->runs[i];
        }
    }
    array_sort((void *)admitted, count, sizeof(BoardRun *), by_category);
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && admitted[end]->facts.key == admitted[first]->facts.key) {
            end++;
        }
        const BoardCategory category = {
            .facts = &admitted[first]->facts,
            .runs = (BoardRun **)memory_copy((const void *)&admitted[first],
                                             (end - first) * sizeof(BoardRun *)),
            .count = end - first};
        ARRAY_PUSH(board->categories, board->category_count, room, category);
    }
    free((void *)admitted);
}

Board board_make(char *const *files, size_t count, const BoardRules *rules,
                 BoardProgress *progress) {
    Board board = {.runs = memory_zeroed(count, sizeof *board.runs), .count = count};
    JudgingJobs jobs = {.board = &board, .files = files, .rules = rules, .progress = progress};
    parallel_for(count, parallel_cores(), judge_file, &jobs);
    copies_flag(board.runs, count);
    form_categories(&board);
    name_categories(&board);
    for (size_t i = 0; i < board.category_count; i++) {
        rank(&board.categories[i], rules->best_only);
        board.ranked_count += board.categories[i].count;
    }
    return board;
}

void board_free(Board *board) {
    for (size_t i = 0; i < board->category_count; i++) {
        free(board->categories[i].name);
        free((void *)board->categories[i].runs);
        free((void *)board->categories[i].records);
    }
    for (size_t i = 0; i < board->count; i++) {
        board_run_free(&board->runs[i]);
    }
    free(board->categories);
    free(board->runs);
    *board = (Board){0};
}
