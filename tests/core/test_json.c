#include "core/json.h"
#include "support/test.h"

#include <math.h>

TEST(values_nest_with_commas_between) {
    Buffer out = {0};
    Json json = {.out = &out};
    json_begin_object(&json, NULL);
    json_begin_array(&json, "a");
    json_int(&json, NULL, -1);
    json_float(&json, NULL, 0.1f);
    json_fixed(&json, NULL, 2, 3);
    json_float(&json, NULL, NAN);
    json_end_array(&json);
    json_bool(&json, "b", true);
    json_string(&json, "c", NULL);
    json_end_object(&json);
    json_end_line(&json);
    json_null(&json, NULL);
    ck_assert_str_eq(out.bytes, "{\"a\":[-1,0.1,2.000,null],\"b\":true,\"c\":null}\nnull");
    buffer_free(&out);
}
END_TEST

TEST(any_bytes_give_a_valid_string) {
    Buffer out = {0};
    json_string(&(Json){.out = &out}, NULL, "\"\\\n\x1B\x7Fé\xFF\xED\xA0\x80");
    ck_assert_str_eq(out.bytes, "\"\\\"\\\\\\u000a\\u001b\\u007fé����\"");
    buffer_free(&out);
}
END_TEST
