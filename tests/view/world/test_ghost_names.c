#include "core/random.h"
#include "support/test.h"
#include "view/view.h"
#include "view/world/world.h"

TEST(names_stay_in_view_and_never_overlap_wherever_the_ghosts_crowd) {
    const Rect area = {0, 50, 1280, 670};
    Random random = random_stream(1, 0);
    for (int trial = 0; trial < 2000; trial++) {
        const float x = (float)random_below(&random, 1500) - 100;
        const float y = (float)random_below(&random, 900) - 100;
        Rect boxes[MAX_GHOSTS];
        for (size_t i = 0; i < MAX_GHOSTS; i++) {
            Rect wanted = {x, y, 40, 20};
            wanted.x += (float)random_below(&random, 60);
            wanted.y += (float)random_below(&random, 60);
            wanted.w += (float)random_below(&random, 100);
            boxes[i] = name_place(wanted, area, boxes, i);
            const Rect shown = rect_within(boxes[i], area);
            bool sound = shown.w == wanted.w && shown.h == wanted.h;
            for (size_t other = 0; other < i; other++) {
                const Rect shared = rect_within(boxes[i], boxes[other]);
                sound &= shared.w <= 0 || shared.h <= 0;
            }
            if (!sound) {
                ck_abort_msg("name %d of trial %d", (int)i, trial);
            }
        }
    }
}
END_TEST
