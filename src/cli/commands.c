#include "cli/commands.h"

#include "cli/help.h"
#include "core/suggest.h"
#include "core/version.h"
#include "io/pack.h"
#include "platform/os/files.h"
#include "share/link/text.h"
#include "share/zipped_pack.h"

#include <string.h>

// clang-format off
const CliCommand *const COMMANDS[] = {
    &PLAY_COMMAND,
    &EDIT_COMMAND,
    &WATCH_COMMAND,
    &CHECK_COMMAND,
    &MEASURE_COMMAND,
    &SIM_COMMAND,
    &SHOT_COMMAND,
    &PREVIEW_COMMAND,
    &IMPORT_COMMAND,
    &EXPORT_COMMAND,
    &ENDLESS_COMMAND,
    &PACK_COMMAND,
    &LINK_COMMAND,
    &LSP_COMMAND,

    &VERIFY_COMMAND,
    &BOARD_COMMAND,
    &INPUTS_COMMAND,
    &IMPROVE_COMMAND,
    &SPLITS_COMMAND,
    &VIDEO_COMMAND,
    &HASHES_COMMAND,

    &SOUND_COMMAND,
    &BENCH_COMMAND,
    NULL,
};
// clang-format on

static const CliCommand PROGRAM = {.operands = "[COMMAND] [FILE...]"};

static const CliCommand *command_named(const char *name) {
    for (size_t i = 0; COMMANDS[i]; i++) {
        if (strcmp(COMMANDS[i]->name, name) == 0) {
            return COMMANDS[i];
        }
    }
    return NULL;
}

static ExitCode print_overview(void) {
    Buffer out = {0};
    buffer_append_text(&out, "Waylay " WAYLAY_VERSION
                             ", a top-down shooter of waves, turrets and portals.\n\nUsage:\n");
    help_append_entry("waylay", "show the title screen", &out);
    help_append_entry("waylay FILE", "play a level, watch a replay or install a zip", &out);
    help_append_entry("waylay LINK", "open a level's or a replay's link", &out);
    help_append_entry("waylay COMMAND --help", "explain a command", &out);
    help_append_entry("waylay --version", "print the version", &out);
    buffer_append_text(&out, "\nCommands:\n");
    for (size_t i = 0; COMMANDS[i]; i++) {
        const CliCommand *command = COMMANDS[i];
        const char *operands = command->operands ? command->operands : "";
        help_append_entry(short_text("%s %s", command->name, operands).text, command->summary,
                          &out);
    }
    buffer_append_text(
        &out, "\nExit codes: 0 fine, 1 the input is wrong or the check failed, 2 wrong usage.\n"
              "WAYLAY_HOME replaces the folder for settings, progress, replays and levels.\n");
    return cli_write(NULL, &out);
}

static ExitCode refuse_command(const char *word) {
    Suggestion nearest = suggest_for(span_of(word));
    for (size_t i = 0; COMMANDS[i]; i++) {
        suggest_consider(&nearest, COMMANDS[i]->name);
    }
    return cli_usage_error(&PROGRAM, "unknown command '%s': %s", word,
                           suggest_advice(&nearest, "there is no such file either").text);
}

static ExitCode run_help(int count, char *const *words) {
    if (count == 0 || words[0][0] == '-') {
        return print_overview();
    }
    const CliCommand *command = command_named(words[0]);
    return command ? cli_print_help(command) : refuse_command(words[0]);
}

static bool could_be_a_command(const char *word) {
    return word[0] != '-' && !strpbrk(word, "./\\:") && !file_exists(word) &&
           !text_has_link(span_of(word));
}

ExitCode commands_run(int count, char *const *words) {
    pack_set_unzipper(zipped_pack_unzip);
    const char *first = count > 1 ? words[1] : "";
    const CliCommand *command = command_named(first);
    if (command) {
        return cli_run(command, count - 2, words + 2);
    }
    if (cli_asks_for_version(first)) {
        return cli_print_version();
    }
    if (strcmp(first, "help") == 0) {
        return run_help(count - 2, words + 2);
    }
    if (count > 1 && could_be_a_command(first)) {
        return refuse_command(first);
    }
    if (cli_asks_for_help(count - 1, words + 1)) {
        return print_overview();
    }
    return cli_run(&TITLE_COMMAND, count - 1, words + 1);
}
