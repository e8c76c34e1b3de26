#include "support/game.h"
#include "support/pixels.h"
#include "support/test.h"
#include "view/preview/preview.h"
#include "view/preview/timeline.h"

#include <string.h>

static const char LEVEL[] = "name Pictures\nsize 40 22\nplayer 640,600\nturret tile=4,10 facing=0\n"
                            "path zigzag 550,0 0,100 550,200 0,300 550,400\n"
                            "wave\nspawn drone path=zigzag from=600,0 count=5\n";

TEST_LOOP(preview_maps_only_the_first_waves_of_a_long_level, 2) {
    // Only the last wave crosses the lower half.
    char text[2048] = "size 40 22\nplayer 100,100\npath high 1300,50\npath low 1300,600\n";
    const int32_t waves = _i == 0 ? 12 : 13;
    for (int32_t i = 1; i <= waves; i++) {
        const size_t used = strlen(text);
        (void)snprintf(text + used, sizeof text - used, "wave\nspawn drone %s\n",
                       i < waves ? "from=0,50 path=high" : "from=0,600 path=low");
    }
    Game *game = game_start(text);
    Canvas *sheet = view_preview(&game->level, NULL, 1440);
    const int route =
        pixels_like(sheet, (Rect){200, 700, 1000, 80}, preview_wave_color(waves - 1), 90);
    ck_assert_msg(_i == 0 ? route > 200 : route == 0, "%d pixels of route", route);
    canvas_destroy(sheet);
}
END_TEST

TEST(the_timeline_agrees_with_the_simulation) {
    Game *game = game_start(LEVEL);
    game_wait(game, 500);
    const Logged born = game_event(game, EVENT_SPAWN, 0, 2);
    const int32_t flown = game_event(game, EVENT_DESPAWN, born.event.id, 0).tick - born.tick;
    ck_assert_float_eq_tol(spawn_travel_seconds(&game->level, &game->level.spawns[0]) *
                               TICKS_PER_SECOND,
                           (float)flown, 5);
}
END_TEST
