// These are the crowds that a search for actors finds hardest: hidden armies, and piles.
#include "bench/scene.h"
#include "core/memory.h"

enum {
    PLAIN_TICKS = 3,
    ARMY_TILES = 60,
    ARMY_PATHS = 160,
    SMALL_PILE = 2000
};

// Returns milliseconds a tick, and frees the text. If it is `checked`, the plain method must agree,
// which is too slow to show for the largest piles.
static double time_crowd(Buffer *text, int32_t warm_ticks, int32_t rounds, bool checked,
                         Problems *problems) {
    BenchScene scene;
    const bool opened = scene_open(&scene, text->bytes, problems);
    const double mean = opened ? scene_time(&scene, warm_ticks, rounds).mean : (double)NAN;
    if (opened && checked) {
        scene_check_plain(&scene, PLAIN_TICKS, problems);
    }
    scene_close(&scene);
    buffer_free(text);
    return mean;
}

typedef enum {
    BARRIER_NONE,
    BARRIER_WALL,
    BARRIER_GAP,
    BARRIER_ZIGZAG,
} Barrier;

static bool barrier_covers(Barrier barrier, int32_t col, int32_t row) {
    const int32_t zigzag = col % 8 < 4 ? col % 8 : 8 - col % 8;
    if (barrier == BARRIER_ZIGZAG) {
        return row == ARMY_TILES / 2 - 2 + zigzag;
    }
    return barrier != BARRIER_NONE && row == ARMY_TILES / 2 &&
           (barrier == BARRIER_WALL || col / 2 != ARMY_TILES / 4);
}

// Two armed teams circle in their own halves of a field with 5% walls.
static Buffer write_armies(Barrier barrier) {
    Random random = random_stream(2, 0);
    Buffer text = {0};
    buffer_append_text(&text, "goal none\nplayer 16,16\nset player.health 1000000\nmap\n");
    for (int32_t row = 0; row < ARMY_TILES; row++) {
        for (int32_t col = 0; col < ARMY_TILES; col++) {
            const bool pillar = random_below(&random, 20) == 0 && col + row > 0;
            buffer_append_byte(&text, pillar || barrier_covers(barrier, col, row) ? '#' : '.');
        }
        buffer_append_byte(&text, '\n');
    }
    buffer_append_text(&text, "end\nwave");
    const int32_t depth = (ARMY_TILES / 2 - 3) * TILE_SIZE;
    for (int32_t path = 0; path < ARMY_PATHS; path++) {
        buffer_printf(&text, "\npath p%d", path);
        for (int32_t point = 0; point < 5; point++) {
            const int32_t x = random_below(&random, ARMY_TILES * TILE_SIZE);
            const int32_t y = random_below(&random, depth);
            buffer_printf(&text, " %d,%d", x, path % 2 ? y : ARMY_TILES * TILE_SIZE - y);
        }
        buffer_printf(&text,
                      "\nspawn drone path=p%d count=12 every=0.15 end=circuit health=1000000 "
                      "team=t%d sight=1000 weapon=gun reload=1",
                      path, path % 2);
    }
    return text;
}

static double time_armies(Barrier barrier, bool quick, Problems *problems) {
    Buffer text = write_armies(barrier);
    // What the sight index learns would flatter a second round, so there is only one.
    return time_crowd(&text, quick ? 120 : 240, 1, true, problems);
}

typedef struct {
    const char *what;
    const char *kinds[6]; // The pile takes turns through these.
    float scatter;
    const char *rest; // This is the rest of its level.
} Pile;

static const Pile PILES[] = {
    {"20,000 turrets on one spot", {"turret"}, 0, ""},
    {"20,000 bombers", {"bomber"}, 0, ""},
    {"20,000 wardens and their wards", {"warden", "scout"}, 0, ""},
    {"20,000 menders, hurt by a blast",
     {"mender health=400"},
     0,
     "place mine at=700,360 priming=0.5"},
    {"20,000 mines, as a convoy crosses",
     {"mine"},
     0,
     "path a 500,360 1200,360\nwave\nspawn runner path=a count=8 every=0.1"},
    {"20,000 hunting traps and their prey", {"drone team=player trip=1 hunts=on", "drone"}, 20, ""},
    {"20,000 tanks", {"tank"}, 0, ""},
    {"20,000 of five kinds, within 20 px",
     {"turret", "bomber", "warden", "mender", "stalker"},
     20,
     ""},
};

static double time_pile(const Pile *pile, int32_t count, bool quick, Problems *problems) {
    Random random = random_stream(3, 0);
    Buffer text = {0};
    buffer_append_text(&text, "size 40 22\ngoal none\nplayer 100,100\nset player.health 1000000\n");
    // A few places are left for the rest of the level.
    for (int32_t i = 0, kind = 0; i < count - 10;
         i++, kind = pile->kinds[kind + 1] ? kind + 1 : 0) {
        const float x = 650 + random_range(&random, -pile->scatter, pile->scatter);
        const float y = 360 + random_range(&random, -pile->scatter, pile->scatter);
        buffer_printf(&text, "place %s at=%d,%d\n", pile->kinds[kind], (int)x, (int)y);
    }
    buffer_append_text(&text, pile->rest);
    return time_crowd(&text, 0, quick ? 1 : 2, count == SMALL_PILE, problems);
}

void bench_crowds(bool quick, Problems *problems) {
    static const char *const HIDDEN[] = {
        [BARRIER_WALL] = "1,920 armed flyers, parted by a wall",
        [BARRIER_GAP] = "by a wall with a gap",
        [BARRIER_ZIGZAG] = "by a zigzag wall",
    };
    const double open = time_armies(BARRIER_NONE, quick, problems);
    for (Barrier barrier = BARRIER_WALL; barrier < COUNT_OF(HIDDEN); barrier++) {
        report_cost(HIDDEN[barrier], "ms", time_armies(barrier, quick, problems), open,
                    "the same with no wall", 4);
    }
    for (size_t i = 0; i < COUNT_OF(PILES); i++) {
        const double small = time_pile(&PILES[i], SMALL_PILE, quick, problems);
        const double large = time_pile(&PILES[i], LIMIT_ACTORS, quick, problems);
        report_cost(PILES[i].what, "ms", large, small, "2,000 of them", 15);
    }
}
