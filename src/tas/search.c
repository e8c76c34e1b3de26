#include "tas/search.h"

#include "core/memory.h"
#include "platform/os/os.h"
#include "platform/process/parallel.h"

#include <stdlib.h>

enum {
    FIRST_TRIALS = 4, // These also show how fast the level simulates.
    FEWEST_TRIES = 6, // A pass tries this many segments at each choice.
    MOST_TRIES = 256,
    MOST_BRANCHES = 2 * MOST_TRIES, // Each branch forks at the end of a range.
    TRIES_A_BRANCH = 4,
    SHORTEST_PASS = 2 * TICKS_PER_SECOND,
    TRIAL_SEGMENT = 2 * TICKS_PER_SECOND,
    TIME_TO_WIN = 5 * 60 * TICKS_PER_SECOND, // A run that was not won may go on this long.
};

// A core simulates about this many ticks a second, until the real figure is known.
static const double USUAL_PACE = 30000;
// These are shares of the whole budget.
static const double TRIALS_UNTIL = 0.1, SMALL_PASSES_UNTIL = 0.5;
static const double SMALL_PASS = 0.04, LARGE_PASS = 0.17;

// A budget counts simulated ticks.
typedef struct {
    double whole, left;
} SearchBudget;

// A try grows one branch by one segment.
typedef struct {
    const Branch *parent;
    const Strategy *strategy;
    Tactic tactic;
    int32_t order;
    Branch grown; // This has no state if the search was stopped first.
} Try;

// Trials are a pass with a strategy for each branch, and no choices.
typedef struct {
    Strategy strategies[MOST_TRIES];
    bool trials;
    bool gained;  // The pass has found a better run.
    bool teaches; // The pass started so early that its result says how good its strategy is.
    int32_t tries;
    int32_t tick, until; // Its branches are at the first, and are being grown to the second.
    Branch branches[MOST_BRANCHES];
    int32_t count;
} Pass;

typedef struct {
    SearchStage stage;
    ImproveOptions options;
    double deadline;
    Workspace *workspaces;
    Random random;
    Snapshot *origin; // This is the state at `options.from`.
    int64_t work;     // This counts the ticks of the step under way.

    StageOutcome given, best;
    Controls *controls; // These give the best run.

    int32_t passes;
    Strategy favourite;
    double favourite_cost;
    Pass pass;
    Try tries[MOST_BRANCHES];
} StageSearch;

bool outcome_beats(StageOutcome outcome, StageOutcome other, Objective objective) {
    if (objective == BY_SCORE) {
        const bool holds_up = outcome.result == other.result || outcome.result == RESULT_WON ||
                              other.result == RESULT_LOST;
        return holds_up && outcome.score > other.score;
    }
    return outcome.result == RESULT_WON &&
           (other.result != RESULT_WON || outcome.ticks < other.ticks ||
            (outcome.ticks == other.ticks && outcome.score > other.score));
}

static StageSearch *search_create(const Replay *replay, size_t stage,
                                  const ImproveOptions *options) {
    const Stage *played = &replay->stages[stage];
    const LevelSource source = replay_source(replay, stage);
    Problems warnings = {0};
    StageSearch *search = memory_zeroed(1, sizeof *search);
    search->deadline = os_seconds() + options->seconds;
    search->stage = (SearchStage){.replay = replay,
                                  .index = stage,
                                  .level = source_read(&source, &warnings),
                                  .options = replay_stage_options(replay, stage),
                                  .objective = options->objective};
    problems_free(&warnings);
    search->options = *options;
    search->workspaces = memory_zeroed((size_t)options->workers, sizeof(Workspace));
    search->stage.estimator = estimator_create(workspace_sim(search->workspaces, &search->stage));
    search->random = random_stream(options->seed, stage);
    search->given = search->best = (StageOutcome){played->result, played->ticks, played->score};
    const size_t count = (size_t)played->ticks * (size_t)replay->options.players;
    search->controls = memory_copy(played->controls, count * sizeof(Controls));
    search->favourite_cost = HUGE_VAL;
    return search;
}

static void drop_branches(Pass *pass) {
    while (pass->count > 0) {
        branch_free(&pass->branches[--pass->count]);
    }
}

// The controls are left for the caller.
static void search_free(StageSearch *search) {
    drop_branches(&search->pass);
    for (int i = 0; i < search->options.workers; i++) {
        workspace_free(&search->workspaces[i]);
    }
    snapshot_free(search->origin);
    estimator_free(&search->stage.estimator);
    level_destroy(search->stage.level);
    free(search->workspaces);
    free(search);
}

// No branch is played past this tick. A run with no win earns no points by merely lasting longer.
static int32_t horizon(const StageSearch *search) {
    const int32_t given = search->given.ticks;
    if (search->best.result == RESULT_WON && search->options.objective == BY_TIME) {
        return search->best.ticks;
    }
    if (search->given.result != RESULT_WON && search->options.objective == BY_SCORE) {
        return given;
    }
    return int_min(given + int_max(given, TIME_TO_WIN), LIMIT_RUN_TICKS);
}

// Any core may ask this. Once it is true, the step under way is thrown away.
static bool must_stop(const StageSearch *search) {
    return os_seconds() >= search->deadline ||
           (search->options.interrupted && search->options.interrupted());
}

// Plays the best controls up to `tick`, and returns NULL if it was stopped.
static Sim *play_best_to(StageSearch *search, int32_t tick) {
    Sim *sim = search->workspaces[0].sim;
    if (search->origin) {
        snapshot_restore(sim, search->origin);
    }
    for (;;) {
        const int32_t now = sim->world.tick;
        if (!search->origin && now == search->options.from) {
            search->origin = snapshot_take(sim);
        }
        if (now >= tick) {
            return sim;
        }
        if (now % TICKS_PER_SECOND == 0 && must_stop(search)) {
            return NULL;
        }
        const size_t players = (size_t)search->stage.options.players;
        search_stage_step(&search->stage, sim, &search->controls[(size_t)now * players]);
        search->work += now % 4 == 0; // Most of a tick's time is the autopilot's.
    }
}

// A later start keeps more of the best run, and leaves more work for each choice.
static int32_t choose_start(StageSearch *search, double work, bool late) {
    const int32_t from = search->options.from;
    const int32_t last = int_min(search->options.to - 1, search->best.ticks - SHORTEST_PASS);
    const int32_t wished =
        late && last > from ? from + random_below(&search->random, last - from) : 0;
    const double affordable = search->best.ticks - work / FEWEST_TRIES;
    return int_max(int_min(int_max(wished, (int32_t)fmax(affordable, 0)), last), from);
}

// Returns whether the pass is one of the first, which look for a strategy from nothing.
static bool plan_pass(StageSearch *search, SearchBudget budget) {
    Pass *pass = &search->pass;
    const int32_t from = search->options.from;
    const double spent = 1 - budget.left / budget.whole;
    const bool opening = search->passes == 0 || (search->passes == 1 && spent < TRIALS_UNTIL);
    const bool small = spent < SMALL_PASSES_UNTIL;
    // The estimate misleads on some levels, and trials need none.
    pass->trials = opening || (!pass->gained && random_unit(&search->random) < 0.4f);
    const double share = opening ? TRIALS_UNTIL - spent : small ? SMALL_PASS : LARGE_PASS;
    const double work = fmin(share * budget.whole, 0.9 * budget.left);
    const bool late = search->passes > 3 &&
                      random_unit(&search->random) < (small && !pass->trials ? 0.25f : 0.6f);
    pass->tick = choose_start(search, 0.9 * budget.left, late);
    const double tries = work / int_max(search->best.ticks - pass->tick, SHORTEST_PASS);
    pass->tries = search->passes == 0
                      ? FIRST_TRIALS
                      : (int32_t)fmin(fmax(tries, pass->trials ? 2 : FEWEST_TRIES), MOST_TRIES);
    pass->teaches = pass->tick - from <= (search->best.ticks - from) / 4;
    pass->gained = false;
    search->passes++;
    return opening;
}

static void begin_pass(StageSearch *search, SearchBudget budget) {
    Pass *pass = &search->pass;
    const Objective objective = search->options.objective;
    const bool opening = plan_pass(search, budget);
    const Sim *sim = play_best_to(search, pass->tick);
    for (; sim && pass->count < (pass->trials ? pass->tries : 1); pass->count++) {
        const bool fresh = opening || search->favourite_cost == HUGE_VAL ||
                           random_unit(&search->random) < (pass->trials ? 0.4f : 0.05f);
        pass->strategies[pass->count] =
            fresh ? strategy_random(objective, &search->random)
                  : strategy_vary(&search->favourite, objective, &search->random);
        pass->branches[pass->count] = branch_start(sim, &pass->strategies[pass->count]);
    }
}

// Returns how many tries there are. The first from each branch keeps to its strategy.
static int32_t plan_tries(StageSearch *search) {
    Pass *pass = &search->pass;
    const int32_t to = search->options.to;
    const bool chooses = !pass->trials && pass->tick < to;
    pass->until = int_min(pass->tick + (chooses ? pass->strategies->segment : TRIAL_SEGMENT),
                          pass->tick < to ? int_min(to, horizon(search)) : horizon(search));
    const int32_t count = chooses ? pass->tries : pass->count * (pass->tick == to ? 2 : 1);
    for (int32_t i = 0; i < count; i++) {
        const Branch *parent = &pass->branches[i % pass->count];
        const bool again = i >= pass->count;
        search->tries[i] =
            (Try){.parent = parent, .strategy = again && !chooses ? NULL : parent->strategy};
        if (again && chooses) {
            search->tries[i].tactic = tactic_random(parent->strategy, &search->random);
        }
    }
    return count;
}

static void run_try(void *context, size_t index, int worker) {
    StageSearch *search = context;
    Try *try = &search->tries[index];
    if (!must_stop(search)) {
        try->grown = branch_grow(try->parent, try->strategy, &try->tactic, search->pass.until,
                                 &search->stage, &search->workspaces[worker]);
    }
}

// Even a branch that falls short of the best run says how promising its strategy is.
static void learn_from(StageSearch *search, const Branch *branch) {
    double cost = branch->outcome.ticks;
    if (search->options.objective == BY_SCORE) {
        cost = (double)-branch->outcome.score / (branch->outcome.result == RESULT_LOST ? 4 : 1);
    } else if (branch->outcome.result != RESULT_WON) {
        cost = horizon(search) + TIME_TO_WIN + (double)branch->cost;
    }
    if (search->pass.teaches && branch->strategy && cost < search->favourite_cost) {
        search->favourite = *branch->strategy;
        search->favourite_cost = cost;
    }
}

static void keep_if_best(StageSearch *search, const Branch *branch) {
    const int32_t players = search->stage.options.players;
    if (outcome_beats(branch->outcome, search->best, search->options.objective)) {
        search->best = branch->outcome;
        search->pass.gained = true;
        search->controls = memory_resize(
            search->controls, (size_t)branch->outcome.ticks * (size_t)players, sizeof(Controls));
        branch_copy_controls(branch, players, search->controls);
    }
}

// Many tactics change nothing. The hash would not do to tell, since it leaves out some of the
// state, and a near twin is no better worth keeping than an exact one.
static bool has_twin(const Branch *branches, int32_t count, const Branch *branch) {
    for (int32_t i = 0; i < count; i++) {
        if (fabsf(branches[i].cost - branch->cost) < 0.5f &&
            vec_distance(branches[i].position, branch->position) < 8) {
            return true;
        }
    }
    return false;
}

// Ties go to the earlier try, so that the order is the same with every C library.
static int compare_tries(const void *first, const void *second) {
    const Try *a = first;
    const Try *b = second;
    return a->grown.cost != b->grown.cost ? COMPARE(a->grown.cost, b->grown.cost)
                                          : a->order - b->order;
}

static void choose_branches(StageSearch *search, int32_t count) {
    Pass *pass = &search->pass;
    const bool chooses = !pass->trials && pass->tick < search->options.to;
    int32_t grown = 0;
    for (Try *try = search->tries; try < search->tries + count; try++) {
        if (try->grown.state) {
            branch_attach(&try->grown, try->parent);
            search->work += try->grown.outcome.ticks - pass->tick;
            try->order = grown;
            search->tries[grown++] = *try;
        }
    }
    drop_branches(pass);
    qsort(search->tries, (size_t)grown, sizeof(Try), compare_tries);
    const int32_t width = chooses ? (pass->tries + TRIES_A_BRANCH - 1) / TRIES_A_BRANCH : count;
    for (int32_t i = 0; i < grown; i++) {
        Branch *branch = &search->tries[i].grown;
        const bool ended =
            branch->outcome.result != RESULT_UNFINISHED || branch->outcome.ticks >= horizon(search);
        if (ended) {
            keep_if_best(search, branch);
            learn_from(search, branch);
        }
        if (ended || pass->count == width ||
            (chooses && has_twin(pass->branches, pass->count, branch))) {
            branch_free(branch);
        } else {
            pass->branches[pass->count++] = *branch;
        }
    }
    pass->tick = pass->until;
    if (pass->tick >= horizon(search)) {
        drop_branches(pass);
    }
}

static bool is_hopeless(const StageSearch *search) {
    const StageOutcome *given = &search->given;
    return search->options.from >= int_min(horizon(search), search->options.to) ||
           (search->options.from == given->ticks && given->result != RESULT_UNFINISHED);
}

static void search_step(StageSearch *search, SearchBudget budget) {
    search->work = 1;
    if (search->pass.count == 0) {
        begin_pass(search, budget);
    } else {
        const int32_t count = plan_tries(search);
        parallel_for((size_t)count, search->options.workers, run_try, search);
        choose_branches(search, count);
    }
}

BestRun stage_search(const Replay *replay, size_t stage, const ImproveOptions *options,
                     SearchReport *report, void *context) {
    StageSearch *search = search_create(replay, stage, options);
    const double start = os_seconds();
    for (double done = 0; done < options->work && !must_stop(search) && !is_hopeless(search);) {
        const double pace =
            (done + 0.01 * USUAL_PACE * options->workers) / (os_seconds() - start + 0.01);
        const double left =
            fmin(options->work - done, fmax(search->deadline - os_seconds(), 0) * pace);
        const StageOutcome before = search->best;
        search_step(search, (SearchBudget){done + left + 1, left});
        done += (double)search->work;
        report(context, search->work, before, search->best);
    }
    const BestRun best = {search->best, search->controls};
    search_free(search);
    return best;
}
