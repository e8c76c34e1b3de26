#include "cli/commands.h"
#include "io/replay_file.h"
#include "replay/script/script.h"

static const CliOption OPTIONS[] = {
    {"output", OPTION_OUTPUT, "OUT.txt", "write to a file instead", .letter = 'o',
     .kind = FILE_SCRIPT},
    {0},
};

// A replay whose level cannot be read still gives its controls.
static void write_script(const Replay *replay, Buffer *script) {
    Problems ignored = {0};
    Playback *playback = playback_open(replay, "", &ignored);
    size_t count = 0;
    const Mark *marks = NULL;
    if (playback) {
        playback_set_budget(playback, 0);
        playback_index(playback, INT32_MAX);
        marks = playback_marks(playback, &count);
    }
    script_write(replay, marks, count, script);
    playback_close(playback);
    problems_free(&ignored);
}

static ExitCode run_inputs(const Arguments *arguments) {
    Problems problems = {0};
    Replay *replay = replay_load(arguments->operands[0], &problems);
    if (!replay) {
        return cli_report(&problems);
    }
    Buffer script = {0};
    write_script(replay, &script);
    replay_free(replay);
    return cli_write(option_text(arguments, "output"), &script);
}

const CliCommand INPUTS_COMMAND = {
    .name = "inputs",
    .operands = "REPLAY",
    .summary = "print a replay's input script",
    .details = "Comments mark its waves and ticks. Edit it beside 'waylay watch REPLAY --inputs "
               "SCRIPT', then make it a replay again with 'waylay sim REPLAY --inputs SCRIPT "
               "--record OUT.wlr'.",
    .options = OPTIONS,
    .run = run_inputs,
};
