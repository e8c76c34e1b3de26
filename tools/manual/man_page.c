#include "manual/manual.h"

#include "cli/help.h"
#include "core/version.h"

static const char OPENING[] =
    ".SH NAME\n"
    "waylay, waylay\\-verify \\- top\\-down shooter of waves, turrets and portals\n"
    ".SH SYNOPSIS\n"
    ".B waylay\n.RI [ FILE ]\n.br\n"
    ".B waylay\n.I COMMAND\n.RI [ OPTION ...]\n.br\n"
    ".B waylay\\-verify\n.IR REPLAY ...\n.RI [ OPTION ...]\n"
    ".SH DESCRIPTION\n"
    "Drive a hover tank through walled arenas, and ambush each wave on its route.\n"
    "With no argument,\n.B waylay\nshows the title screen.\n"
    "Given a level (.wave) it plays it, and given a replay (.wlr) it shows it.\n"
    "Every command takes\n.BR \\-\\-help ,\nand\n.B \\-\\-version\nprints the version.\n"
    ".PP\n.B waylay\\-verify\nis\n.B waylay verify\nas a program that needs no SDL.\n";

static const char CLOSING[] =
    ".SH EXIT STATUS\n"
    "0 for success, 1 when the input is wrong or a check failed, 2 for wrong usage.\n"
    ".SH ENVIRONMENT\n"
    ".TP\n.B WAYLAY_HOME\nOne folder for settings, progress, replays and levels.\n"
    ".TP\n.B WAYLAY_DATA\nThe folder that holds the game's data and sprites folders.\n"
    ".SH FILES\n"
    ".TP\n.I $XDG_CONFIG_HOME/waylay\nSettings; by default in ~/.config.\n"
    ".TP\n.I $XDG_DATA_HOME/waylay\nProgress, replays and levels; by default in ~/.local/share.\n"
    ".SH SEE ALSO\n"
    "The manual in\n.IR share/doc/waylay ,\nunder the prefix where the game is installed.\n";

// "\&" keeps a line that starts with a dot or a quote from being read as a request.
static void append_line(const char *text, Buffer *out) {
    buffer_append_text(out, "\\&");
    for (const unsigned char *letter = (const unsigned char *)text; *letter; letter++) {
        if (*letter == '\n') {
            buffer_append_text(out, "\n.br\n\\&");
        } else if (*letter == '\\') {
            buffer_append_text(out, "\\e");
        } else {
            buffer_printf(out, "%s%c", *letter == '-' ? "\\" : "", *letter);
        }
    }
    buffer_append_byte(out, '\n');
}

static void append_option(const CliOption *option, Buffer *out) {
    Buffer term = {0};
    help_append_term(option, &term);
    buffer_append_text(out, ".TP\n.B ");
    append_line(term.bytes, out);
    append_line(option->help, out);
    buffer_free(&term);
}

static void append_command(const CliCommand *command, Buffer *out) {
    Buffer usage = {0};
    help_append_usage(command, &usage);
    buffer_append_text(out, ".SS ");
    append_line(usage.bytes, out);
    buffer_free(&usage);
    Buffer about = {0};
    help_append_about(command, &about);
    append_line(about.bytes, out);
    buffer_free(&about);
    for (size_t i = 0; cli_option(command, i); i++) {
        append_option(cli_option(command, i), out);
    }
}

void manual_append_man(const char *date, Buffer *out) {
    buffer_printf(out, ".TH WAYLAY 6 %s \"Waylay " WAYLAY_VERSION "\" Games\n", date);
    buffer_append_text(out, OPENING);
    for (size_t i = 0; cli_option(&TITLE_COMMAND, i); i++) {
        append_option(cli_option(&TITLE_COMMAND, i), out);
    }
    buffer_append_text(out, ".SH COMMANDS\n");
    for (size_t i = 0; COMMANDS[i]; i++) {
        append_command(COMMANDS[i], out);
    }
    buffer_append_text(out, CLOSING);
}
