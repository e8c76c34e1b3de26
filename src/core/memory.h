// Allocation that cannot return NULL: with no memory left, the program says so and exits with 1.
// Release with free().
#pragma once

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

// `count` zeroed items. Large blocks take real memory only as they are written.
void *memory_zeroed(size_t count, size_t item_size);
void *memory_resize(void *block, size_t count, size_t item_size);
void *memory_copy(const void *block, size_t size);
char *string_copy(const char *text);
char *string_copy_part(const char *text, size_t length);

// Returns `items` with room for `needed` of them, doubling `*capacity` as required.
void *array_reserve(void *items, size_t *capacity, size_t needed, size_t item_size);

// Appends `value` to a growing array, given as three lvalues.
#define ARRAY_PUSH(items, count, capacity, value)                                                  \
    do {                                                                                           \
        (items) = array_reserve((items), &(capacity), (size_t)(count) + 1, sizeof *(items));       \
        (items)[(count)] = (value);                                                                \
        (count)++;                                                                                 \
    } while (0)
