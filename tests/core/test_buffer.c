#include "core/buffer.h"
#include "support/test.h"

#include <stdlib.h>

TEST(a_buffer_grows_and_stays_a_string) {
    Buffer buffer = {0};
    ck_assert_str_eq(buffer_text(&buffer), "");
    for (int i = 0; i < 1000; i++) {
        buffer_printf(&buffer, "%03d,", i);
    }
    ck_assert_uint_eq(buffer.size, 4000);
    buffer_truncate(&buffer, 7);
    buffer_append_text(&buffer, "%s");
    char *text = buffer_take(&buffer);
    ck_assert_str_eq(text, "000,001%s");
    ck_assert_uint_eq(buffer.size, 0);
    free(text);
}
END_TEST
