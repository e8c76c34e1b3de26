// This writes compact JSON onto a Buffer: `Json json = {.out = &buffer};`. The result is valid
// UTF-8 with no raw control character, whatever the strings hold.
// `key` is the member's name within an object, and NULL within an array or at the top.
#pragma once

#include "core/buffer.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    Buffer *out;
    bool after_value;
} Json;

void json_begin_object(Json *json, const char *key);
void json_end_object(Json *json);
void json_begin_array(Json *json, const char *key);
void json_end_array(Json *json);
// This ends a line of JSON Lines; the next value starts afresh.
void json_end_line(Json *json);

// NULL is written as null.
void json_string(Json *json, const char *key, const char *value);
void json_int(Json *json, const char *key, int64_t value);
// It writes the shortest form that reads back as the same float, and null if it is not finite.
void json_float(Json *json, const char *key, float value);
void json_fixed(Json *json, const char *key, double value, int decimals);
void json_bool(Json *json, const char *key, bool value);
void json_null(Json *json, const char *key);
