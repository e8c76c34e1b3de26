// This searches random levels for those that cost most for each thing alive.
#include "bench/scene.h"
#include "core/memory.h"
#include "platform/os/files.h"

#include <stdlib.h>

enum {
    CROWD = 2000,
    TICKS = 150,
    LONGEST_MILLISECONDS = 300,
    SHOWN = 5
};

typedef struct {
    int32_t seed;
    double cost; // This is in nanoseconds a tick, for each thing alive.
    char *text;
} Cliff;

// Any tick costs a little, and a dead crowd was still there, so a tenth of it always counts.
static double cost_of(const char *text) {
    Problems warnings = {0};
    BenchScene scene;
    const bool opened = scene_open(&scene, text, &warnings);
    const Sim *sim = scene.sim;
    double things = 0, milliseconds = 0;
    while (opened && sim->world.tick < TICKS && milliseconds < LONGEST_MILLISECONDS &&
           !sim_over(sim)) {
        const int32_t before = scene_things(sim);
        milliseconds += scene_tick(&scene);
        things += int_max(int_max(before, scene_things(sim)), CROWD / 10);
    }
    scene_close(&scene);
    problems_free(&warnings);
    return milliseconds * 1e6 / fmax(things, 1);
}

static int dearest_first(const void *first, const void *second) {
    return COMPARE(((const Cliff *)second)->cost, ((const Cliff *)first)->cost);
}

static void keep_level(const Cliff *cliff, const char *folder, Problems *problems) {
    const Path path = path_join(folder, short_text("random-%d.wave", cliff->seed).text);
    const Span text = span_of(cliff->text);
    OsError error;
    if (!folder_make(folder, &error) || !file_write(path.text, text.start, text.length, &error)) {
        problems_fail(problems, path.text, "cannot write it: %s", error.text);
    }
}

void bench_cliffs(int32_t count, const char *keep_folder, Problems *problems) {
    Cliff *cliffs = memory_zeroed((size_t)count, sizeof *cliffs);
    for (int32_t i = 0; i < count && !problems->errors; i++) {
        char *text = random_level((uint64_t)i + 1, CROWD, problems);
        cliffs[i] = (Cliff){i + 1, text ? cost_of(text) : 0, text};
    }
    ARRAY_SORT(cliffs, count, dearest_first);
    for (int32_t i = 0; i < int_min(count, SHOWN) && !problems->errors; i++) {
        const ShortText what = short_text("a thing in random level %d", cliffs[i].seed);
        report_cost(what.text, "ns", cliffs[i].cost, cliffs[count / 2].cost,
                    "one in the median level", 30);
        if (keep_folder) {
            keep_level(&cliffs[i], keep_folder, problems);
        }
    }
    for (int32_t i = 0; i < count; i++) {
        free(cliffs[i].text);
    }
    free(cliffs);
}
