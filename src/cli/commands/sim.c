#include "cli/commands.h"
#include "cli/support/driver.h"
#include "cli/support/sim_lines.h"
#include "io/replay_file.h"

enum {
    PRINT_AT_BYTES = 64 * 1024
};

static const CliOption OPTIONS[] = {
    {"ticks", OPTION_WHOLE, "N", "stop after this many ticks, 60 to a second",
     .most = LIMIT_RUN_TICKS},
    {"events", OPTION_FLAG, .help = "print every event"},
    {"state-every", OPTION_WHOLE, "N", "print the actors and missiles every N ticks", .least = 1,
     .most = LIMIT_RUN_TICKS},
    {"record", OPTION_OUTPUT, "OUT.wlr", .help = "save the run as a replay", .kind = FILE_REPLAY,
     .no_stdout = true},
    {0},
};

static ExitCode print_run(Driver *driver, const Arguments *arguments) {
    const bool events = option_given(arguments, "events");
    const int64_t state_every = option_whole(arguments, "state-every", 0);
    Run *run = driver->run;
    Buffer out = {0};
    Json json = {.out = &out};
    ExitCode code = EXIT_FINE;
    Id earlier_ids = 0;
    Id ids_used = 0;
    do {
        if (run->sim->world.tick == 0) {
            earlier_ids = ids_used;
        }
        ids_used = earlier_ids + run->sim->world.last_id;
        if (events) {
            run->sim->every_event = true;
            sim_lines_events(&json, run, earlier_ids);
        }
        if (state_every > 0 && run_ticks(run) % state_every == 0) {
            sim_lines_state(&json, run, earlier_ids);
        }
        if (out.size >= PRINT_AT_BYTES) {
            code = cli_write(NULL, &out);
        }
    } while (code == EXIT_FINE && driver_step(driver));
    if (code == EXIT_FINE) {
        sim_lines_end(&json, run);
        code = cli_write(NULL, &out);
    }
    if (code == EXIT_FINE && option_given(arguments, "record")) {
        Problems problems = {0};
        run_seal(run);
        replay_save(run->replay, option_text(arguments, "record"), &problems);
        code = cli_report(&problems);
    }
    return code;
}

static ExitCode run_sim(const Arguments *arguments) {
    Driver driver;
    const ExitCode code =
        driver_open(&driver, arguments, (int32_t)option_whole(arguments, "ticks", NONE));
    return code == EXIT_FINE ? driver_close(&driver, print_run(&driver, arguments)) : code;
}

const CliCommand SIM_COMMAND = {
    .name = "sim",
    .operands = "LEVEL|REPLAY",
    .summary = "run with no window, and print JSON Lines",
    .details =
        "It stops at the level's end or at --ticks, else where the inputs end; with no inputs, "
        "after 30 minutes of game time. The last line gives the result, and the exit code is 0 "
        "whoever wins. A folder of levels is played as one campaign run.",
    .options = OPTIONS,
    .shared = DRIVER_OPTIONS,
    .run = run_sim,
};
