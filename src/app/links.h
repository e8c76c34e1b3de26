// These copy a link, for any screen. Each tells the player how it went, and offers a file in place
// of a link that is too long to send.
#pragma once

#include "app/app.h"
#include "share/link/text.h"

// `tick` is where it opens, or LINK_NO_TICK. `folder` has the levels' own pictures, or is empty.
void link_copy_replay(App *app, const Replay *replay, int32_t tick, const char *folder);
void link_copy_replay_file(App *app, const char *path, const char *folder);
void link_copy_level(App *app, const LevelSource *source);
