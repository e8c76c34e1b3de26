#include "content/endless.h"

#include <inttypes.h>

#include "core/buffer.h"
#include "core/random.h"

enum {
    WAVES = 20
};

char *endless_text(uint64_t seed) {
    static const char *const kinds[] = {"scout",  "dart",    "gunner", "splitter",
                                        "lancer", "phantom", "bomber", "spinner"};
    Random random = random_stream(seed, 0);
    Buffer text = {0};
    buffer_printf(&text, "format 1\nname Endless %" PRIu64 "\nsize 40 22\nplayer 640,600\n", seed);
    buffer_append_text(&text, "set player.homing seeker\nset player.rocket torpedo\nrepeat\n");
    for (int wave = 0; wave < WAVES; wave++) {
        const int entry = 80 + random_below(&random, 300);
        const int middle = 80 + random_below(&random, 400);
        const int kind = random_below(&random, 2 + (wave / 3));
        buffer_printf(&text, "curve p%d -40,%d 640,%d 1320,%d\n", wave, entry, middle, entry);
        buffer_printf(&text, "wave delay=1\n  spawn %s path=p%d count=%d end=pingpong\n",
                      kinds[kind], wave, 5 + (wave / 2));
    }
    return buffer_take(&text);
}
