// These commands open a window: `waylay` alone, `play`, `edit` and `watch`.
#include "app/loop.h"
#include "cli/commands.h"
#include "cli/support/driver.h"
#include "core/memory.h"
#include "io/replay_file.h"
#include "share/link/text.h"

#include <string.h>

static Transition file_open(const App *app, const void *path) {
    if (!file_exists(path) && (text_has_link(span_of(path)) || strstr(path, "://") ||
                               span_starts_with(span_of(path), "waylay:"))) {
        return (Transition){.to = TO_LINK, .link = path};
    }
    return transition_to_file(path, settings_run_options(&app->settings, &app->progress));
}

static ExitCode run_title(const Arguments *arguments) {
    const char *path = arguments->operands[0];
    return app_launch(path ? file_open : NULL, path) ? EXIT_FINE : EXIT_BAD_INPUT;
}

const CliCommand TITLE_COMMAND = {
    .operands = "[FILE|LINK]",
    .optional = true,
    .summary = "show the title screen, play a level or watch a replay",
    .run = run_title,
};

static const CliOption PLAY_OPTIONS[] = {
    {"wave", OPTION_WHOLE, "N", "start at this wave, counted from 0", .most = LIMIT_FILE_BYTES},
    {"difficulty", OPTION_CHOICE, "NAME", "in place of the one last chosen",
     .choices = DIFFICULTY_WORDS},
    {"players", OPTION_WHOLE, "N", "how many play (default 1)", .least = 1, .most = MAX_PLAYERS},
    {"hull", OPTION_CHOICE, "NAME", "wrecker (default), tug, sapper, skirmisher or gunship",
     .choices = HULL_NAMES},
    {"seed", OPTION_WHOLE, "N", "of the run's random numbers (default 1)", .most = MAX_SEED},
    {"ghost", OPTION_INPUT, "REPLAY", .help = "race this replay; repeat it for up to six ghosts"},
    {"sector", OPTION_TEXT, "NAME", .help = "of a pack, run only this sector's levels"},
    {0},
};

static Transition play_open(const App *app, const void *context) {
    const Arguments *arguments = context;
    RunOptions defaults = run_options_default();
    defaults.difficulty = settings_run_options(&app->settings, &app->progress).difficulty;
    const RunOptions options = driver_run_options(arguments, defaults);

    const char *path = arguments->operands[0], *ghost = option_nth(arguments, "ghost", 0);
    // With no plan it cannot open, and its problems are printed.
    Transition next = {.to = TO_PLAY};
    if (replay_file_is(path)) {
        problems_fail(&next.problems, path,
                      "this is a replay: use 'waylay watch', or give it as --ghost");
        return next;
    }
    for (size_t i = 0; option_nth(arguments, "ghost", i); i++) {
        Replay *rival = replay_load(option_nth(arguments, "ghost", i), &next.problems);
        if (!rival) {
            return next;
        }
        replay_free(rival);
    }
    next.plan = plan_for_sector(path, option_text(arguments, "sector"), options, &next.problems);
    next.plan.rival = path_from(ghost ? ghost : "");
    for (size_t i = 0; option_nth(arguments, "ghost", i + 1); i++) {
        next.plan.ghosts[i] = string_copy(option_nth(arguments, "ghost", i + 1));
    }
    return next;
}

static ExitCode run_play(const Arguments *arguments) {
    if (option_nth(arguments, "ghost", MAX_GHOSTS)) {
        return cli_usage_error(arguments->command, "give --ghost at most %d times", MAX_GHOSTS);
    }
    return app_launch(play_open, arguments) ? EXIT_FINE : EXIT_BAD_INPUT;
}

const CliCommand PLAY_COMMAND = {
    .name = "play",
    .operands = "LEVEL",
    .summary = "play a level in a window, with no menu",
    .details = "It reloads the level whenever you save it, at the current wave. Locked levels play "
               "too. Given a pack's folder or zip, it starts a full run.",
    .options = PLAY_OPTIONS,
    .run = run_play,
};

static Transition edit_open(const App *app, const void *path) {
    (void)app;
    return transition_to_path(TO_EDITOR, path ? path : "");
}

static ExitCode run_edit(const Arguments *arguments) {
    return app_launch(edit_open, arguments->operands[0]) ? EXIT_FINE : EXIT_BAD_INPUT;
}

const CliCommand EDIT_COMMAND = {
    .name = "edit",
    .operands = "[LEVEL]",
    .optional = true,
    .summary = "open the level editor",
    .details = "With no level, or the name of a file that does not exist yet, it starts a new one. "
               "A Tiled map is imported. F1 lists the shortcuts.",
    .run = run_edit,
};

static const CliOption WATCH_OPTIONS[] = {
    {"inputs", OPTION_INPUT, "FILE",
     .help = "play this input script on the replay's level, or on a level or pack, and again "
             "whenever you save it"},
    {0},
};

static Transition viewer_open(const App *app, const void *context) {
    (void)app;
    const Arguments *arguments = context;
    Transition opening = transition_to_path(TO_VIEWER, arguments->operands[0]);
    if (option_given(arguments, "inputs")) {
        opening.script = path_from(option_text(arguments, "inputs"));
    }
    return opening;
}

static ExitCode run_watch(const Arguments *arguments) {
    return app_launch(viewer_open, arguments) ? EXIT_FINE : EXIT_BAD_INPUT;
}

const CliCommand WATCH_COMMAND = {
    .name = "watch",
    .operands = "REPLAY",
    .summary = "watch a replay in a window",
    .details = "Space pauses, Left and Right skip, Up and Down change the speed, comma and period "
               "step a frame, R rewinds, H shows hitboxes and timers, T takes over, P practises "
               "the wave and G races it.",
    .options = WATCH_OPTIONS,
    .run = run_watch,
};
