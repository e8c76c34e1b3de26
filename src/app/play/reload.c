#include "app/play/reload.h"

#include "app/menu/draw.h"
#include "io/level_file.h"

#include <string.h>

// A file must look the same twice, this far apart, so that half a save is not read.
static const double check_seconds = 0.08;

static uint64_t files_stamp(const char *level) {
    uint64_t stamp = file_info(level).stamp;
    for (size_t i = 0; i < DATA_FILE_COUNT; i++) {
        stamp = stamp * 31 + file_info(path_data(DATA_FILES[i]).text).stamp;
    }
    return stamp;
}

static bool sources_equal(const LevelSource *a, const LevelSource *b) {
    bool equal = strcmp(a->text, b->text) == 0;
    for (size_t i = 0; i < DATA_FILE_COUNT; i++) {
        equal &= strcmp(a->tuning[i], b->tuning[i]) == 0;
    }
    return equal;
}

bool reload_is_due(Reload *reload, const char *level_path) {
    const double now = os_seconds();
    if (now < reload->checked_at + check_seconds) {
        return false;
    }
    const uint64_t before = reload->pending;
    reload->checked_at = now;
    reload->pending = files_stamp(level_path);
    if (reload->pending != before || reload->pending == reload->stamp) {
        return false;
    }
    reload->stamp = reload->pending;
    return true;
}

int32_t reload_source(Reload *reload, LevelSource *source, Problems *problems) {
    int32_t waves = NONE;
    LevelSource saved;
    if (source_load(source->path, &saved, problems)) {
        Level *level = sources_equal(source, &saved) ? NULL : source_read(&saved, problems);
        source_free(level ? source : &saved);
        if (level) {
            *source = saved;
            waves = level->wave_count;
        }
        level_destroy(level);
    }
    errors_summarize(problems, &reload->errors);
    return waves;
}

void reload_draw(const Reload *reload, Canvas *canvas, float top) {
    if (reload->errors.size == 0) {
        return;
    }
    const char *errors = buffer_text(&reload->errors);
    const TextStyle style = ui_plain(17, UI_TEXT);
    const float width = 1000, height = text_wrapped_height(style, width, errors);
    const Rect panel = {(canvas_bounds(canvas).w - width) / 2 - 18, top, width + 36, height + 62};
    canvas_rounded(canvas, panel, 8, color_fade(UI_BACKDROP, 0.92f));
    canvas_frame(canvas, panel, 8, 2, UI_BAD);
    Rect inside = rect_inset(panel, 18);
    text_left(canvas, ui_bold(18, UI_BAD), cut_top(&inside, 18, 10),
              "The saved file has errors. This is the last good version.");
    text_draw_wrapped(canvas, style, (Rect){inside.x, inside.y, width, 0}, errors);
}
