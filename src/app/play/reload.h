// It watches a level's file and the tuning, while the level is played. A zeroed Reload is ready.
#pragma once

#include "platform/draw/canvas.h"
#include "replay/run.h"

typedef struct {
    uint64_t stamp,
        pending;       // These stamp the files as they were loaded and as they were last seen.
    double checked_at; // This is an os_seconds.
    Buffer errors;     // This is empty unless the last save is broken.
} Reload;

// It says whether the files have been saved since it last said so.
bool reload_is_due(Reload *reload, const char *level_path);
// It replaces `source` if the files differ from it and have no errors, and then returns the new
// level's number of waves. Otherwise it returns NONE.
int32_t reload_source(Reload *reload, LevelSource *source, Problems *problems);
// It draws the errors, if any, in a panel from `top` down.
void reload_draw(const Reload *reload, Canvas *canvas, float top);
