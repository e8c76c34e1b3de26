// The man page and the shells' completions, written from the tables that --help and the option
// parser read, so that they cannot disagree.
#pragma once

#include "cli/commands.h"

// `date` is YYYY-MM-DD.
void manual_append_man(const char *date, Buffer *out);
void manual_append_bash(Buffer *out);
void manual_append_zsh(Buffer *out);
void manual_append_fish(Buffer *out);
