// These grow the branches of a search.
#include "tas/search.h"

#include "core/memory.h"

#include <stdlib.h>
#include <string.h>

struct Segment {
    Segment *before;
    int32_t users; // This counts the branches and segments that lead back to this one.
    int32_t start, ticks;
    Controls controls[]; // Each tick has one for each player.
};

Sim *workspace_sim(Workspace *workspace, const SearchStage *stage) {
    if (!workspace->sim) {
        workspace->sim = sim_create(stage->level, &stage->options);
    }
    return workspace->sim;
}

static void pilots_free(Autopilot *pilots[MAX_PLAYERS]) {
    for (size_t seat = 0; seat < MAX_PLAYERS; seat++) {
        autopilot_free(pilots[seat]);
    }
}

void workspace_free(Workspace *workspace) {
    sim_free(workspace->sim);
    pilots_free(workspace->pilots);
}

static void pilots_copy(Autopilot *to[MAX_PLAYERS], Autopilot *const from[MAX_PLAYERS],
                        const RunOptions *options) {
    for (int32_t seat = 0; seat < options->players; seat++) {
        if (!to[seat]) {
            to[seat] = autopilot_create(&(AutopilotOptions){.seat = seat, .seed = options->seed});
        }
        if (from[seat]) {
            autopilot_copy(to[seat], from[seat]);
        } else {
            autopilot_reset(to[seat]);
        }
    }
}

Branch branch_start(const Sim *sim, const Strategy *strategy) {
    return (Branch){.state = snapshot_take(sim),
                    .strategy = strategy,
                    .outcome = {sim->world.result, sim->world.tick, sim->world.score},
                    .position = sim->world.players[0].position};
}

void search_stage_step(const SearchStage *stage, Sim *sim, const Controls *controls) {
    const char *lines[MAX_COMMANDS_A_TICK];
    StepInput input = replay_input(stage->replay, stage->index, sim->world.tick, lines);
    memcpy(input.controls, controls, (size_t)stage->options.players * sizeof *controls);
    sim_step(sim, &input);
}

static Controls fly(Autopilot *pilot, const Sim *sim, const Strategy *strategy,
                    const Tactic *tactic, int32_t elapsed) {
    const bool varied = elapsed < tactic->ticks;
    autopilot_set_style(pilot, varied ? &tactic->style : &strategy->style);
    Controls controls = autopilot_controls(pilot, sim);
    controls.buttons |= strategy->sprays ? BUTTON_FIRE : 0;
    controls.buttons |= varied ? tactic->held : 0;
    controls.buttons |= varied && elapsed == 0 ? tactic->pressed : 0;
    return controls;
}

Branch branch_grow(const Branch *parent, const Strategy *strategy, const Tactic *tactic,
                   int32_t until, const SearchStage *stage, Workspace *workspace) {
    const int32_t players = stage->options.players;
    Sim *sim = workspace_sim(workspace, stage);
    snapshot_restore(sim, parent->state);
    pilots_copy(workspace->pilots, parent->pilots, &stage->options);
    const size_t room = (size_t)(until - parent->outcome.ticks) * (size_t)players;
    Segment *segment = memory_zeroed(1, sizeof *segment + room * sizeof(Controls));
    *segment = (Segment){.users = 1, .start = parent->outcome.ticks};
    for (; sim->world.tick < until && !sim_over(sim); segment->ticks++) {
        Controls *held = &segment->controls[(size_t)segment->ticks * (size_t)players];
        for (int32_t seat = 0; seat < players; seat++) {
            held[seat] = strategy
                             ? fly(workspace->pilots[seat], sim, strategy, tactic, segment->ticks)
                             : replay_controls(stage->replay, stage->index, sim->world.tick, seat);
        }
        search_stage_step(stage, sim, held);
    }
    Branch branch = branch_start(sim, strategy);
    branch.last = segment;
    pilots_copy(branch.pilots, workspace->pilots, &stage->options);
    if (strategy) {
        branch.cost = estimate(&stage->estimator, sim, stage->objective, strategy->weights);
    }
    return branch;
}

void branch_attach(Branch *branch, const Branch *parent) {
    branch->last->before = parent->last;
    if (parent->last) {
        parent->last->users++;
    }
}

void branch_free(Branch *branch) {
    snapshot_free(branch->state);
    pilots_free(branch->pilots);
    for (Segment *segment = branch->last; segment && --segment->users == 0;) {
        Segment *before = segment->before;
        free(segment);
        segment = before;
    }
}

void branch_copy_controls(const Branch *branch, int32_t players, Controls *controls) {
    for (const Segment *segment = branch->last; segment; segment = segment->before) {
        memcpy(controls + (size_t)segment->start * (size_t)players, segment->controls,
               (size_t)segment->ticks * (size_t)players * sizeof *controls);
    }
}
