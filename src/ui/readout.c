#include "ui/readout.h"

#include "core/units.h"

#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>

static Readout format_time(const char *sign, int64_t ticks, bool always_minutes) {
    const int64_t hundredths = (ticks * 100 + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND;
    const int part = (int)(hundredths % 100);
    const int seconds = (int)(hundredths / 100 % 60);
    const int minutes = (int)(hundredths / 6000 % 60);
    const int hours = (int)(hundredths / 360000);
    Readout out;
    if (hours > 0) {
        (void)snprintf(out.text, sizeof out.text, "%s%d:%02d:%02d.%02d", sign, hours, minutes,
                       seconds, part);
    } else if (minutes > 0 || always_minutes) {
        (void)snprintf(out.text, sizeof out.text, "%s%d:%02d.%02d", sign, minutes, seconds, part);
    } else {
        (void)snprintf(out.text, sizeof out.text, "%s%d.%02d", sign, seconds, part);
    }
    return out;
}

Readout readout_time(int32_t ticks) {
    return format_time("", ticks > 0 ? ticks : 0, true);
}

Readout readout_difference(int32_t ticks) {
    return ticks < 0 ? format_time("−", -(int64_t)ticks, false) : format_time("+", ticks, false);
}

Readout readout_score(int64_t score) {
    char digits[24];
    const int count = snprintf(digits, sizeof digits, "%" PRId64, score > 0 ? score : 0);
    Readout out = {{0}};
    int length = 0;
    for (int i = 0; i < count; i++) {
        if (i > 0 && (count - i) % 3 == 0) {
            out.text[length++] = ' ';
        }
        out.text[length++] = digits[i];
    }
    return out;
}
