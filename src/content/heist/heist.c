#include "content/heist/heist.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_SEED_DIGITS = 16
};

bool heist_identify(const char *level_name, HeistId *id) {
    static const char title[] = "Heist ", heat[] = ", heat ";
    if (!span_starts_with(span_of(level_name), title)) {
        return false;
    }
    const char *seed = level_name + strlen(title);
    const size_t digits = strspn(seed, "0123456789");
    const char *rest = seed + digits;
    const bool heated = span_starts_with(span_of(rest), heat) && strlen(rest) == strlen(heat) + 1;
    const int32_t level = heated ? rest[strlen(heat)] - '0' : 1;
    if (digits == 0 || digits > MOST_SEED_DIGITS || (*rest && !heated) || level < 1 ||
        level > HEIST_HEATS) {
        return false;
    }
    *id = (HeistId){strtoull(seed, NULL, 10), level};
    return true;
}
