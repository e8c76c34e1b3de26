#include "core/clip.h"
#include "support/test.h"

TEST(a_line_is_cut_to_the_box) {
    const Vec min = {10, 10}, max = {20, 20};
    LinePart part;
    ck_assert(clip_line(vec(0, 15), vec(40, 15), min, max, &part));
    ck_assert(part.low == 0.25f && part.high == 0.5f);
    ck_assert(clip_line(vec(20, 40), vec(20, 0), min, max, &part));
    ck_assert(part.low == 0.5f && part.high == 0.75f);
    ck_assert(clip_line(vec(12, 12), vec(12, 12), min, max, &part));
    ck_assert(part.low == 0 && part.high == 1);
    ck_assert(!clip_line(vec(0, 21), vec(40, 21), min, max, &part));
    ck_assert(!clip_line(vec(0, 15), vec(15, 0), min, max, &part));
}
END_TEST
