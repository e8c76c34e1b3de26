#include "cli/support/driver.h"

#include "app/plan.h"
#include "io/level_file.h"
#include "io/replay_file.h"
#include "platform/os/os.h"
#include "replay/splits.h"
#include "tas/script_play.h"

#include <stdlib.h>

enum {
    UNATTENDED_TICKS = 30 * 60 * TICKS_PER_SECOND
};

static const char *const TOOLS[] = {"hook", "traps", "portals", "ambush", NULL};

const CliOption DRIVER_OPTIONS[] = {
    {"inputs", OPTION_INPUT, "FILE", .help = "take the controls from an input script"},
    {"autopilot", OPTION_FLAG, .help = "let the autopilot play, in every seat"},
    {"reaction", OPTION_NUMBER, "SECONDS", "the autopilot's delay in noticing things (default 0)",
     .most = AUTOPILOT_MAX_REACTION_TICKS / TICKS_PER_SECOND},
    {"aim-error", OPTION_NUMBER, "DEGREES", "how far the autopilot's aim drifts (default 0)",
     .most = AUTOPILOT_MAX_AIM_ERROR},
    {"without", OPTION_CHOICE, "TOOL",
     "keep hook, traps, portals or, with ambush, all three from the autopilot", .choices = TOOLS},
    {"seed", OPTION_WHOLE, "N", "seed the random numbers (default 1)", .most = MAX_SEED},
    {"wave", OPTION_WHOLE, "N", "start at this wave, counted from 0", .most = LIMIT_FILE_BYTES},
    {"sector", OPTION_TEXT, "NAME", .help = "of a pack, run only this sector's levels"},
    {"difficulty", OPTION_CHOICE, "NAME", "easy, normal (default) or hard",
     .choices = DIFFICULTY_WORDS},
    {"players", OPTION_WHOLE, "N", "how many play (default 1)", .least = 1, .most = MAX_PLAYERS},
    {"hull", OPTION_CHOICE, "NAME", "wrecker (default), tug, sapper, skirmisher or gunship",
     .choices = HULL_NAMES},
    {0},
};

RunOptions driver_run_options(const Arguments *arguments, RunOptions options) {
    options.seed = (uint64_t)option_whole(arguments, "seed", (int64_t)options.seed);
    options.first_wave = (int32_t)option_whole(arguments, "wave", options.first_wave);
    options.difficulty =
        (Difficulty)option_choice(arguments, "difficulty", (int)options.difficulty);
    options.players = (int32_t)option_whole(arguments, "players", options.players);
    if (option_given(arguments, "hull")) {
        run_options_set_hull(&options, (HullType)option_choice(arguments, "hull", HULL_WRECKER));
    }
    return options;
}

Path driver_asset_folder(const Replay *replay, const char *path) {
    Problems ignored = {0};
    Catalog catalog = catalog_load(&ignored);
    const Path folder = replay_asset_folder(replay, path, &catalog);
    catalog_free(&catalog);
    problems_free(&ignored);
    return folder;
}

// Returns the playlist's level for a stage of the inputs, or NONE.
static int32_t level_of_stage(const Driver *driver, size_t stage) {
    return driver->script ? script_level(driver->script, stage, &driver->playlist)
                          : (int32_t)stage_place(driver->inputs, stage);
}

// A replay may lack the levels that lay ahead, but it names them. A script that skips a level or
// goes back to one is no run of the pack, so its course is not known.
static uint64_t course_driven(const Driver *driver) {
    int32_t reached = -1;
    for (size_t stage = 0; driver->script && stage < driver->script->stage_count; stage++) {
        const int32_t level = level_of_stage(driver, stage);
        if (level != reached && level != reached + 1) {
            return 0;
        }
        reached = level;
    }
    return driver->replay ? driver->replay->course : driver->run->replay->course;
}

static bool load_script(Driver *driver, const char *path, const RunOptions *defaults) {
    char *text = text_file_load(path, &driver->problems);
    driver->inputs = driver->script =
        text ? script_read(path, text, defaults, NULL, &driver->problems) : NULL;
    free(text);
    return driver->script &&
           script_suits(driver->script, path, &driver->playlist, driver->path, &driver->problems);
}

static AutopilotOptions autopilot_of(const Arguments *arguments, uint64_t seed) {
    const unsigned portals = BUTTON_BLUE | BUTTON_ORANGE;
    const unsigned withheld[] = {BUTTON_HOOK, BUTTON_TRAP, portals,
                                 BUTTON_HOOK | BUTTON_TRAP | portals, 0};
    const double reaction = option_number(arguments, "reaction", 0);
    return (AutopilotOptions){.reaction_ticks = (int32_t)floor(reaction * TICKS_PER_SECOND + 0.5),
                              .aim_error = (float)option_number(arguments, "aim-error", 0),
                              .seed = seed,
                              .withheld = withheld[option_choice(arguments, "without", 4)]};
}

static bool start(Driver *driver, const Arguments *arguments) {
    const char *path = driver->path;
    const char *sector = option_text(arguments, "sector");
    if (sector || !replay_file_is(path)) {
        driver->playlist = playlist_load_sector(path, sector, &driver->problems);
    } else if ((driver->replay = replay_load(path, &driver->problems))) {
        driver->playlist = playlist_of_replay(driver->replay);
        driver->playlist.folder = driver_asset_folder(driver->replay, path);
    }
    if (driver->playlist.count == 0) {
        return false;
    }
    const Replay *replay = driver->replay;
    const RunOptions defaults = replay ? replay->options : run_options_default();
    const bool flown = driver->on_autopilot;
    driver->inputs = flown ? NULL : replay;
    if (option_given(arguments, "inputs") &&
        !load_script(driver, option_text(arguments, "inputs"), &defaults)) {
        return false;
    }
    const RunOptions options =
        driver_run_options(arguments, driver->inputs ? driver->inputs->options : defaults);
    driver->faithful = replay && driver->inputs == replay && run_options_alike(&options, &defaults);
    driver->level = driver->inputs ? level_of_stage(driver, 0) : 0;
    driver->run =
        playlist_start(&driver->playlist, (size_t)driver->level, &options, &driver->problems);
    if (driver->run) {
        driver->run->replay->began = os_unix_time();
        driver->run->replay->course = course_driven(driver);
        driver->run->replay->assists = (flown ? ASSIST_AUTOPILOT : ASSIST_SCRIPT) |
                                       (driver->inputs ? driver->inputs->assists : 0);
    }
    driver->autoplay.options = autopilot_of(arguments, options.seed);
    return driver->run != NULL;
}

static size_t current_stage(const Driver *driver) {
    return driver->run->replay->stage_count - 1;
}

static bool inputs_have_stage(const Driver *driver, size_t stage) {
    return driver->inputs && stage < driver->inputs->stage_count;
}

static void copy_pauses(Driver *driver) {
    if (!inputs_have_stage(driver, current_stage(driver))) {
        return;
    }
    const Stage *stage = &driver->inputs->stages[current_stage(driver)];
    for (; driver->next_pause < stage->pause_count &&
           stage->pauses[driver->next_pause].tick <= driver->run->sim->world.tick;
         driver->next_pause++) {
        replay_add_pause(driver->run->replay, stage->pauses[driver->next_pause].milliseconds);
    }
}

ExitCode driver_open(Driver *driver, const Arguments *arguments, int32_t ticks) {
    const bool flown = option_given(arguments, "autopilot");
    *driver = (Driver){.path = arguments->operands[0], .limit = ticks, .on_autopilot = flown};
    if (flown && option_given(arguments, "inputs")) {
        return cli_usage_error(arguments->command, "give --autopilot or --inputs, not both");
    }
    if (!flown && (option_given(arguments, "reaction") || option_given(arguments, "aim-error") ||
                   option_given(arguments, "without"))) {
        return cli_usage_error(
            arguments->command,
            "--reaction, --aim-error and --without are the autopilot's: add --autopilot");
    }
    if (!start(driver, arguments)) {
        return driver_close(driver, EXIT_BAD_INPUT);
    }
    cli_report(&driver->problems);
    copy_pauses(driver);
    return EXIT_FINE;
}

// Returns whether anything is left to play of the level in play.
static bool stage_goes_on(const Driver *driver) {
    const size_t stage = current_stage(driver);
    const int32_t tick = driver->run->sim->world.tick;
    if (run_over(driver->run)) {
        return false;
    }
    if (inputs_have_stage(driver, stage) &&
        (driver->limit == NONE || inputs_have_stage(driver, stage + 1))) {
        return tick < driver->inputs->stages[stage].ticks;
    }
    return driver->limit != NONE || tick < UNATTENDED_TICKS;
}

// Returns the playlist's level that follows, or NONE.
static int32_t next_level(const Driver *driver) {
    const size_t stage = current_stage(driver);
    if (replay_outcome(driver->run->replay).result == RESULT_WON) {
        return NONE;
    }
    const bool won = driver->run->sim->world.result == RESULT_WON;
    if (inputs_have_stage(driver, stage + 1)) {
        const int32_t level = level_of_stage(driver, stage + 1);
        return won || level == driver->level ? level : NONE;
    }
    const bool runs_on = !driver->inputs || driver->limit != NONE;
    return runs_on && won && driver->level + 1 < (int32_t)driver->playlist.count ? driver->level + 1
                                                                                 : NONE;
}

static bool enter_next_level(Driver *driver) {
    const int32_t level = next_level(driver);
    if (level == NONE || driver->problems.errors > 0) {
        return false;
    }
    // A replay has each attempt's own text, which differs if the level was edited in between.
    const size_t stage = current_stage(driver) + 1;
    const LevelSource source = !driver->script && inputs_have_stage(driver, stage)
                                   ? replay_source(driver->inputs, stage)
                                   : driver->playlist.levels[level];
    if (!run_next_level(driver->run, &source, &driver->problems)) {
        return false;
    }
    driver->level = level;
    driver->next_pause = 0;
    autoplay_stop(&driver->autoplay);
    return true;
}

static void play_tick(Driver *driver) {
    const size_t stage = current_stage(driver);
    const char *lines[MAX_COMMANDS_A_TICK];
    StepInput input = {0};
    if (inputs_have_stage(driver, stage)) {
        input = script_input(driver->inputs, stage, driver->run->sim, &driver->autoplay, lines);
    } else if (driver->on_autopilot) {
        input = autoplay_input(&driver->autoplay, driver->run->sim);
    }
    run_step(driver->run, &input);
}

bool driver_step(Driver *driver) {
    if (run_ticks(driver->run) == driver->limit) {
        return false;
    }
    if (stage_goes_on(driver)) {
        play_tick(driver);
    } else if (!enter_next_level(driver)) {
        return false;
    }
    copy_pauses(driver);
    return true;
}

// Returns the run's tick at the first check that the two do not share, or NONE.
static int32_t first_difference(const Replay *played, const Replay *stored) {
    int32_t earlier = 0;
    for (size_t i = 0; i < played->stage_count && i < stored->stage_count; i++) {
        const Stage *a = &played->stages[i];
        const Stage *b = &stored->stages[i];
        for (size_t second = 0; second < a->check_count && second < b->check_count; second++) {
            if (a->checks[second] != b->checks[second]) {
                return earlier + ((int32_t)second + 1) * TICKS_PER_SECOND;
            }
        }
        earlier += a->ticks;
    }
    return NONE;
}

static void add_notes(Driver *driver) {
    const Run *run = driver->run;
    const char *path = driver->path;
    const int32_t parted =
        driver->faithful && driver->inputs ? first_difference(run->replay, driver->inputs) : NONE;
    if (parted != NONE) {
        problems_warn_file(&driver->problems, path,
                           "by %s the run is no longer the recorded one: 'waylay verify' says more",
                           time_text(parted).text);
    }
    if (driver->limit == NONE && driver->script && replay_outcome(driver->script).ticks == 0) {
        problems_warn_file(&driver->problems, path,
                           "the input script has no ticks, so the run ends at its start");
    }
    if (driver->limit == NONE && !driver->inputs && !run_over(run) && !stage_goes_on(driver)) {
        problems_warn_file(
            &driver->problems, path,
            "the level has not ended after 30 minutes of game time, so the run stops "
            "there: --ticks plays longer");
    }
    if (driver->limit == NONE && run_over(run) && !sim_over(run->sim)) {
        problems_warn_file(&driver->problems, path, "the run stops at the limit of 24 hours");
    }
    if (inputs_have_stage(driver, current_stage(driver) + 1) && !stage_goes_on(driver) &&
        next_level(driver) == NONE) {
        problems_warn_file(&driver->problems, path,
                           "the run ends in '%s', though the inputs go on to another level",
                           run->replay->levels[replay_last_stage(run->replay)->level].file);
    }
}

ExitCode driver_close(Driver *driver, ExitCode code) {
    if (driver->run) {
        add_notes(driver);
    }
    const ExitCode reported = cli_report(&driver->problems);
    autoplay_stop(&driver->autoplay);
    run_free(driver->run);
    replay_free(driver->script);
    replay_free(driver->replay);
    playlist_free(&driver->playlist);
    return code == EXIT_FINE ? reported : code;
}

int32_t driver_length(const Driver *driver) {
    return driver->limit == NONE && driver->inputs ? replay_outcome(driver->inputs).ticks
                                                   : driver->limit;
}
