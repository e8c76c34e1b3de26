// These append the parts of --help, which the man page uses too.
#pragma once

#include "cli/cli.h"

// Appends "waylay NAME", or "waylay" for a command with no name.
void help_append_name(const CliCommand *command, Buffer *out);
// Appends "waylay shot LEVEL|REPLAY -o OUT.png [OPTION...]", with no line end.
void help_append_usage(const CliCommand *command, Buffer *out);
// Appends "-o, --output OUT.png".
void help_append_term(const CliOption *option, Buffer *out);
// Appends the summary and details as sentences, on one line.
void help_append_about(const CliCommand *command, Buffer *out);
// Appends the usage, the description and the options.
void help_append_command(const CliCommand *command, Buffer *out);
// Appends an indented term and, in a column beside it, its wrapped text.
void help_append_entry(const char *term, const char *text, Buffer *out);
