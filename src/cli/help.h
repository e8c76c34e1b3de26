// What --help prints.
#pragma once

#include "cli/options.h"

// "waylay NAME", or "waylay" for a command with no name.
void help_append_name(const CliCommand *command, Buffer *out);
// "waylay shot LEVEL|REPLAY -o OUT.png [OPTION...]", with no line end.
void help_append_usage(const CliCommand *command, Buffer *out);
// "-o, --output OUT.png".
void help_append_term(const CliOption *option, Buffer *out);
// The summary and details as sentences, on one line.
void help_append_about(const CliCommand *command, Buffer *out);
// Usage, description and options.
void help_append_command(const CliCommand *command, Buffer *out);
// An indented term and, in a column beside it, its wrapped text.
void help_append_entry(const char *term, const char *text, Buffer *out);
