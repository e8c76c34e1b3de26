// Watches a level's file and the tuning, while the level is played. A zeroed Reload is ready.
#pragma once

#include "platform/draw/canvas.h"
#include "replay/run.h"

typedef struct {
    uint64_t stamp, pending; // of the files, as loaded and as last seen
    double checked_at;       // on the system's clock
    Buffer errors;           // of the last save, while it is broken
} Reload;

// Whether the files have been saved since it last said so.
bool reload_is_due(Reload *reload, const char *level_path);
// Replaces `source` if the files differ from it and have no errors, and then returns the new
// level's number of waves. Otherwise it returns NONE.
int32_t reload_source(Reload *reload, LevelSource *source, Problems *problems);
// The errors, if any, in a panel from `top` down.
void reload_draw(const Reload *reload, Canvas *canvas, float top);
