#include "core/clip.h"

static void clip_axis(float from, float to, float min, float max, LinePart *part) {
    if (from != to) {
        const float first = (min - from) / (to - from);
        const float second = (max - from) / (to - from);
        part->low = float_max(part->low, float_min(first, second));
        part->high = float_min(part->high, float_max(first, second));
    } else if (from < min || from > max) {
        part->high = -1;
    }
}

bool clip_line(Vec from, Vec to, Vec min, Vec max, LinePart *part) {
    *part = (LinePart){0, 1};
    clip_axis(from.x, to.x, min.x, max.x, part);
    clip_axis(from.y, to.y, min.y, max.y, part);
    return part->low <= part->high;
}
