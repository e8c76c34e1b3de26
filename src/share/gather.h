// These choose the files of a pack that are to be shared.
#pragma once

#include "replay/replay.h"
#include "share/zip.h"

// This reads pack.txt, the levels, what they include, their pictures, sounds and par runs, and a
// licence. No other file is taken. It adds all that `waylay check` would report. It returns false
// after an error.
bool pack_gather(const char *folder, ZipEntries *entries, Problems *problems);
// This does the same for one level. First comes its text, which carries what it includes, and then
// its pictures and sounds.
bool level_gather(const LevelSource *source, ZipEntries *entries, Problems *problems);
// This tells whether one of its levels takes a picture or a sound from `folder`.
bool replay_has_own_assets(const Replay *replay, const char *folder);
