// `verify` and `board` share their options, and what they judge runs against.
#pragma once

#include "cli/cli.h"
#include "io/playlist.h"
#include "io/replay_file.h"
#include "replay/official.h"

extern const CliOption JUDGING_OPTIONS[];

typedef struct {
    StringList files;
    Releases releases;
    Playlist contest; // It is empty without --level.
    double work_limit;
} Judging;

// Reports its problems, and returns false after an error. `files` then has those that could be
// listed, or none if --level is wrong. Close it in any case.
bool judging_open(Judging *judging, const Arguments *arguments);
void judging_close(Judging *judging);
