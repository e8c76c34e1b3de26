#include "core/random.h"
#include "platform/paint/pixel_row.h"
#include "support/test.h"

TEST(the_vector_loops_agree_with_one_pixel_at_a_time) {
    Random random = random_stream(1, 1);
    for (int count = 0; count < 200; count++) {
        Ink row[11];
        Ink source[11];
        Ink wanted[11];
        for (int x = 0; x < 11; x++) {
            row[x] = (Ink)random_next(&random);
            source[x] = (Ink)random_next(&random);
            wanted[x] = x < count % 11 ? ink_over(row[x], source[x]) : row[x];
        }
        row_blend(row, source, count % 11, INK_WHITE);
        ck_assert_mem_eq(row, wanted, sizeof row);
    }
}
END_TEST
