#include "convert/base64.h"

#include <stdint.h>
#include <string.h>

static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

void base64_encode(const void *bytes, size_t size, Buffer *out) {
    const unsigned char *from = bytes;
    for (size_t at = 0; at < size; at += 3) {
        uint32_t bits = 0;
        for (size_t i = 0; i < 3; i++) {
            bits = bits << 8 | (at + i < size ? from[at + i] : 0U);
        }
        for (size_t i = 0; i < 4; i++) {
            buffer_append(out, at + i <= size ? &DIGITS[bits >> (18 - 6 * i) & 63] : "=", 1);
        }
    }
}

bool base64_decode(const char *text, Buffer *out) {
    uint32_t bits = 0;
    int held = 0;
    for (const char *at = text; *at; at++) {
        const char *digit = strchr(DIGITS, *at);
        if (!digit && !strchr(" \t\n\r=", *at)) {
            return false;
        }
        bits = digit ? bits << 6 | (uint32_t)(digit - DIGITS) : bits;
        held += digit ? 6 : 0;
        if (held >= 8) {
            held -= 8;
            buffer_append_byte(out, (unsigned char)(bits >> held));
        }
    }
    return true;
}
