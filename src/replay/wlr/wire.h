// These write and read numbers and texts as bytes that are the same on every machine.
#pragma once

#include "core/text.h"

// This writes `size` bytes, the lowest first.
void wire_put_fixed(Buffer *out, uint64_t value, size_t size);
// This writes seven bits a byte, the lowest first. A set top bit means that more follow.
void wire_put_number(Buffer *out, uint64_t value);
// This writes a number in which 0, -1, 1, -2... become 0, 1, 2, 3...
void wire_put_signed(Buffer *out, int64_t value);
// This writes the length as a number, then the bytes.
void wire_put_bytes(Buffer *out, Span bytes);

// A read past the end or out of range sets `failed`, which stays, and gives 0 or nothing.
typedef struct {
    Span rest;
    bool failed;
} Wire;

uint64_t wire_fixed(Wire *wire, size_t size);
uint64_t wire_number(Wire *wire, uint64_t most);
int32_t wire_count(Wire *wire, int32_t most);
// This reads a value from -`most` to `most`.
int64_t wire_signed(Wire *wire, int64_t most);
Span wire_take(Wire *wire, size_t size);
Span wire_bytes(Wire *wire);
// This reads bytes with no NUL among them as a new string, which is never NULL. The caller frees
// it.
char *wire_string(Wire *wire);
