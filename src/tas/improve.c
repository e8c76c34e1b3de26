#include "tas/improve.h"

#include "platform/os/os.h"
#include "replay/run.h"
#include "tas/search.h"

#include <stdlib.h>

typedef struct {
    const Replay *replay;
    const ImproveOptions *options;
    double began;
    ImproveProgress progress;
    Run *run;        // This records the result.
    size_t recorded; // This counts the stages that it holds.
} Improver;

static void report(void *context, int64_t work, StageOutcome before, StageOutcome now) {
    Improver *improver = context;
    const ImproveOptions *options = improver->options;
    ImproveProgress *progress = &improver->progress;
    progress->work += work;
    progress->done = fmin(fmax((os_seconds() - improver->began) / options->seconds,
                               (double)progress->work / options->work),
                          1);
    progress->best.ticks += now.ticks - before.ticks;
    progress->best.score += now.score - before.score;
    if (now.result != before.result) {
        progress->best.levels_won += now.result == RESULT_WON;
        const bool more =
            now.result == RESULT_WON && progress->best.levels_won < improver->replay->goal;
        progress->best.result = more ? RESULT_UNFINISHED : now.result;
    }
    if (options->report) {
        options->report(progress, options->context);
    }
}

static void record_stage(Improver *improver, size_t index, const Controls *controls,
                         int32_t ticks) {
    const Replay *replay = improver->replay;
    const LevelSource source = replay_source(replay, index);
    Problems warnings = {0};
    if (improver->recorded++ > 0) {
        run_next_level(improver->run, &source, &warnings);
    }
    problems_free(&warnings);
    for (int32_t tick = 0; tick < ticks; tick++) {
        const char *lines[MAX_COMMANDS_A_TICK];
        StepInput input = replay_input(replay, index, tick, lines);
        for (int32_t seat = 0; seat < replay->options.players; seat++) {
            input.controls[seat] = *controls++;
        }
        run_step(improver->run, &input);
    }
}

static bool is_tried_again(const Replay *replay, size_t index) {
    return index + 1 < replay->stage_count && stage_is_retry(replay, index + 1);
}

// Gives the ticks of the range that fall in the attempts which count, from `first` on.
static double ticks_to_search(const Improver *improver, size_t first, int32_t start, size_t count) {
    const Replay *replay = improver->replay;
    const ImproveOptions *options = improver->options;
    double ticks = 0;
    for (size_t i = first; i < first + count; start += replay->stages[i++].ticks) {
        // The last may go on past its end, if it has not ended.
        const int32_t end = start + replay->stages[i].ticks + (i + 1 == replay->stage_count);
        const int32_t within = int_min(end, options->to) - int_max(start, options->from);
        ticks += is_tried_again(replay, i) ? 0 : int_max(within, 0);
    }
    return ticks;
}

static void improve_stage(Improver *improver, size_t index, int32_t start) {
    const Replay *replay = improver->replay;
    const ImproveOptions *options = improver->options;
    const Stage *stage = &replay->stages[index];
    const double ticks = ticks_to_search(improver, index, start, 1);
    if (is_tried_again(replay, index) && start >= options->from &&
        start + stage->ticks <= options->to) {
        improver->progress.best.ticks -= stage->ticks;
    } else if (ticks == 0) {
        record_stage(improver, index, stage->controls, stage->ticks);
    } else {
        const double share =
            ticks / ticks_to_search(improver, index, start, replay->stage_count - index);
        ImproveOptions own = *options;
        own.from = int_clamp(options->from - start, 0, stage->ticks);
        // A range that reaches the level's end leaves the search free to its new end.
        own.to = options->to - start >= stage->ticks ? INT32_MAX : options->to - start;
        own.seconds = (improver->began + options->seconds - os_seconds()) * share;
        own.work = (options->work - (double)improver->progress.work) * share;
        const BestRun best = stage_search(replay, index, &own, report, improver);
        record_stage(improver, index, best.controls, best.outcome.ticks);
        free(best.controls);
    }
}

static Run *run_like(const Replay *replay) {
    const LevelSource source = replay_source(replay, 0);
    Problems warnings = {0};
    Run *run = run_start(&source, &replay->options, &warnings);
    problems_free(&warnings);
    if (replay->campaign) {
        run_set_campaign(run, replay->campaign, replay->goal);
    }
    return run;
}

Replay *improve(const Replay *replay, const ImproveOptions *options) {
    Improver improver = {.replay = replay,
                         .options = options,
                         .began = os_seconds(),
                         .run = run_like(replay),
                         .progress.best = replay_outcome(replay)};
    int32_t start = 0;
    for (size_t i = 0; i < replay->stage_count; start += replay->stages[i++].ticks) {
        improve_stage(&improver, i, start);
    }
    run_seal(improver.run);
    Replay *result = replay_copy(improver.run->replay);
    run_free(improver.run);
    result->course = replay->course;
    result->assists |=
        (replay->assists & ~(uint32_t)ASSIST_CONSOLE) | ASSIST_SCRIPT | ASSIST_AUTOPILOT;
    return result;
}
