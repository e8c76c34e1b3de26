#include "core/json.h"

#include "core/number.h"
#include "core/text.h"

static void append_string(Buffer *out, const char *text) {
    buffer_append_byte(out, '"');
    for (Span rest = span_of(text); rest.length;) {
        const uint32_t character = text_next_character(&rest);
        if (character_is_control(character)) {
            buffer_printf(out, "\\u%04x", (unsigned)character);
            continue;
        }
        if (character == '"' || character == '\\') {
            buffer_append_byte(out, '\\');
        }
        text_append_character(out, character);
    }
    buffer_append_byte(out, '"');
}

static void write_value(Json *json, const char *key, const char *text) {
    if (json->after_value) {
        buffer_append_byte(json->out, ',');
    }
    if (key) {
        append_string(json->out, key);
        buffer_append_byte(json->out, ':');
    }
    buffer_append_text(json->out, text);
    json->after_value = true;
}

void json_begin_object(Json *json, const char *key) {
    write_value(json, key, "{");
    json->after_value = false;
}

void json_end_object(Json *json) {
    buffer_append_byte(json->out, '}');
    json->after_value = true;
}

void json_begin_array(Json *json, const char *key) {
    write_value(json, key, "[");
    json->after_value = false;
}

void json_end_array(Json *json) {
    buffer_append_byte(json->out, ']');
    json->after_value = true;
}

void json_end_line(Json *json) {
    buffer_append_byte(json->out, '\n');
    json->after_value = false;
}

void json_string(Json *json, const char *key, const char *value) {
    write_value(json, key, value ? "" : "null");
    if (value) {
        append_string(json->out, value);
    }
}

void json_int(Json *json, const char *key, int64_t value) {
    write_value(json, key, "");
    buffer_printf(json->out, "%lld", (long long)value);
}

void json_float(Json *json, const char *key, float value) {
    const NumberText number = number_text(value);
    write_value(json, key, isfinite(value) ? number.text : "null");
}

void json_fixed(Json *json, const char *key, double value, int decimals) {
    const NumberText number = number_text_fixed(value, decimals);
    write_value(json, key, fabs(value) <= DBL_MAX ? number.text : "null");
}

void json_bool(Json *json, const char *key, bool value) {
    write_value(json, key, value ? "true" : "false");
}

void json_null(Json *json, const char *key) {
    write_value(json, key, "null");
}
