// Each command is defined in the folder `commands`, and listed in commands.c.
#pragma once

#include "cli/cli.h"

// `waylay` runs this when its first word is no command. It opens the title screen, or a file.
extern const CliCommand TITLE_COMMAND;

extern const CliCommand PLAY_COMMAND;
extern const CliCommand EDIT_COMMAND;
extern const CliCommand WATCH_COMMAND;
extern const CliCommand CHECK_COMMAND;
extern const CliCommand MEASURE_COMMAND;
extern const CliCommand SIM_COMMAND;
extern const CliCommand SHOT_COMMAND;
extern const CliCommand PREVIEW_COMMAND;
extern const CliCommand ENDLESS_COMMAND;
extern const CliCommand IMPORT_COMMAND;
extern const CliCommand EXPORT_COMMAND;
extern const CliCommand PACK_COMMAND;
extern const CliCommand LINK_COMMAND;
extern const CliCommand LSP_COMMAND;
extern const CliCommand VERIFY_COMMAND;
extern const CliCommand BOARD_COMMAND;
extern const CliCommand INPUTS_COMMAND;
extern const CliCommand IMPROVE_COMMAND;
extern const CliCommand SPLITS_COMMAND;
extern const CliCommand VIDEO_COMMAND;
extern const CliCommand SOUND_COMMAND;
extern const CliCommand BENCH_COMMAND;
extern const CliCommand HASHES_COMMAND;

// They are in the order that help lists them, and end with NULL.
extern const CliCommand *const COMMANDS[];

// `words` is the whole command line, the program's name included.
ExitCode commands_run(int count, char *const *words);
