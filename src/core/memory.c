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

void string_replace(char **kept, const char *text) {
    char *copy = text ? string_copy(text) : NULL;
    free(*kept);
    *kept = copy;
}

void *array_reserve(void *items, size_t *capacity, size_t needed, size_t item_size) {
    if (items && needed <= *capacity) {
        return items;
    }
    const size_t doubled = *capacity < 4 ? 8 : *capacity * 2;
    *capacity = needed > doubled ? needed : doubled;
    return memory_resize(items, *capacity, item_size);
}

void array_sort(void *items, size_t count, size_t item_size,
                int (*compare)(const void *, const void *)) {
    if (count > 1) {
        qsort(items, count, item_size, compare);
    }
}

void array_close_gap(void *items, size_t count, size_t item_size, size_t index) {
    char *gap = (char *)items + index * item_size;
    memmove(gap, gap + item_size, (count - index - 1) * item_size);
}

void string_list_add(StringList *list, const char *text) {
    LIST_PUSH(list, string_copy(text));
}

bool string_list_has(const StringList *list, const char *text) {
    for (size_t i = 0; i < list->count; i++) {
        if (strcmp(list->items[i], text) == 0) {
            return true;
        }
    }
    return false;
}

static int compare_strings(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void string_list_sort(StringList *list) {
    ARRAY_SORT(list->items, list->count, compare_strings);
}

void string_list_free(StringList *list) {
    for (size_t i = 0; i < list->count; i++) {
        free(list->items[i]);
    }
    free((void *)list->items);
    *list = (StringList){0};
}
