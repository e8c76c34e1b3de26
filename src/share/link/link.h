// A link holds a level or a replay in its fragment. docs/developers/links.md has the format.
// These functions are for the main thread only.
#pragma once

#include "platform/os/paths.h"
#include "replay/replay.h"
#include "share/link/text.h"
#include "share/zip.h"

enum {
    // Windows hands a clicked link to the browser on a command line, of 32,767 characters at most.
    LIMIT_LINK_TO_SEND = 32000,
    LIMIT_LINK_FILES = 256,
};

// This is the warning for a replay whose level has pictures or sounds of its own.
extern const char LINK_LACKS_ASSETS[];

// This returns why this cannot be the site's address, or NULL if it can. It may be empty.
const char *link_base_fault(const char *base);

// These return a new string. `base` is the site's address; with an empty one, the link opens only
// by being pasted into the game. They return NULL, with an error about `file`, past
// LIMIT_LINK_CHARACTERS. Whoever hands out a link to be sent holds it to LIMIT_LINK_TO_SEND.

// The replay opens at `tick`, which may be LINK_NO_TICK.
char *link_for_replay(const Replay *replay, int32_t tick, const char *base, const char *file,
                      Problems *problems);
// The files are those of level_gather: the level first, then its pictures and sounds.
char *link_for_level(const ZipEntries *files, const char *base, const char *file,
                     Problems *problems);

// A link holds a replay, or else a level's files as link_for_level takes them.
typedef struct {
    Replay *replay;
    int32_t tick;
    ZipEntries files;
} LinkContents;

// This finds the link within `text`, which may be a whole message. After an error `contents` is
// empty.
bool link_read(Span text, LinkContents *contents, Problems *problems);
void link_contents_free(LinkContents *contents);
// This puts the contents among the user's own files, and returns the path of the level or replay,
// which is empty after an error. Nothing is ever replaced, and a link that is opened again gives
// the same file, unless that has been changed since.
Path link_keep(const LinkContents *contents, Problems *problems);
