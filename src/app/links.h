// These copy a link, for any screen. Each tells the player how it went, and offers a file in place
// of a link that is too long to send. `site` is the setting of that name.
#pragma once

#include "replay/replay.h"
#include "share/link/text.h"
#include "ui/toasts.h"

// `tick` is where it opens, or LINK_NO_TICK. `folder` has the levels' own pictures, or is empty.
void link_copy_replay(const char *site, Toasts *toasts, const Replay *replay, int32_t tick,
                      const char *folder);
void link_copy_replay_file(const char *site, Toasts *toasts, const char *path, const char *folder);
void link_copy_level(const char *site, Toasts *toasts, const LevelSource *source);
