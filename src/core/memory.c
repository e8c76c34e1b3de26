#include "core/memory.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *required(void *block) {
    if (!block) {
        (void)fputs("waylay: error: out of memory; close other programs and try again\n", stderr);
        exit(EXIT_FAILURE);
    }
    return block;
}

void *memory_zeroed(size_t count, size_t item_size) {
    return required(calloc(count ? count : 1, item_size ? item_size : 1));
}

void *memory_resize(void *block, size_t count, size_t item_size) {
    if (item_size && count > SIZE_MAX / item_size) {
        return required(NULL);
    }
    const size_t size = count * item_size;
    return required(realloc(block, size ? size : 1));
}

void *memory_copy(const void *block, size_t size) {
    void *copy = memory_resize(NULL, size, 1);
    if (size) {
        memcpy(copy, block, size);
    }
    return copy;
}

char *string_copy(const char *text) {
    return memory_copy(text, strlen(text) + 1);
}

char *string_copy_part(const char *text, size_t length) {
    char *copy = memory_zeroed(length + 1, 1);
    if (length) {
        memcpy(copy, text, length);
    }
    return copy;
}

void *array_reserve(void *items, size_t *capacity, size_t needed, size_t item_size) {
    if (items && needed <= *capacity) {
        return items;
    }
    const size_t doubled = *capacity < 4 ? 8 : *capacity * 2;
    *capacity = needed > doubled ? needed : doubled;
    return memory_resize(items, *capacity, item_size);
}
