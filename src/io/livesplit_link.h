// This drives LiveSplit's server on this computer. No call waits: an absent server is tried again
// now and then, and one that connects late is brought up to date. Every function accepts NULL.
#pragma once

#include "replay/replay.h"

enum {
    LIVESPLIT_PORT = 16834
};

typedef struct LiveSplitLink LiveSplitLink;

LiveSplitLink *livesplit_open(uint16_t port);
void livesplit_close(LiveSplitLink *link);

// A new run begins. The timer is started once the run is known to belong in the open splits.
void livesplit_restart(LiveSplitLink *link);
// Call it every frame with the run in play, or NULL outside one. It sends the time and new splits
// of an unassisted run from the first wave, and takes back those of a run that stops being one.
void livesplit_update(LiveSplitLink *link, const Replay *replay);
// This is true if the run is held back because the open splits are another category's.
bool livesplit_has_other_splits(const LiveSplitLink *link);
bool livesplit_connected(const LiveSplitLink *link);
