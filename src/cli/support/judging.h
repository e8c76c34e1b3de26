// What `verify` and `board` share: their options, and what they judge runs against.
#pragma once

#include "cli/options.h"
#include "io/playlist.h"
#include "io/replay_file.h"
#include "replay/official.h"

extern const CliOption JUDGING_OPTIONS[];

typedef struct {
    StringList files;
    Releases releases;
    Playlist contest; // It is empty without --level.
    double work_limit;
    ExitCode listing; // It tells whether every folder could be read and had replays.
} Judging;

// Reports its problems. If it returns false, the level of --level is wrong and nothing is to free.
bool judging_open(Judging *judging, const Arguments *arguments);
void judging_close(Judging *judging);
