#include "app/desk.h"
#include "support/scratch.h"
#include "support/test.h"

TEST(tags_wrap_within_their_area_and_never_overlap) {
    const Rect area = {12, 50, 300, 0};
    Tags tags = {0};
    tags_add(&tags, UI_TEXT, "%0100d", 0);
    while (tags.count < MAX_TAGS) {
        tags_add(&tags, UI_TEXT, "Official level");
    }
    Rect boxes[MAX_TAGS];
    tags_lay_out(&tags, area, boxes);
    for (int i = 0; i < tags.count; i++) {
        ck_assert_float_le(boxes[i].x + boxes[i].w, area.x + area.w);
        ck_assert(i == 0 || boxes[i].x > boxes[i - 1].x + boxes[i - 1].w ||
                  boxes[i].y > boxes[i - 1].y + boxes[i - 1].h);
    }
    ck_assert_float_eq(boxes[2].y, boxes[1].y);
}
