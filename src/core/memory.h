// These functions allocate and never return NULL: with no memory left, the program says so and
// exits with 1. The caller releases a block with free().
#pragma once

#include <stdbool.h>
#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

// Large blocks take real memory only as they are written.
void *memory_zeroed(size_t count, size_t item_size);
void *memory_resize(void *block, size_t count, size_t item_size);
void *memory_copy(const void *block, size_t size);
char *string_copy(const char *text);
char *string_copy_part(const char *text, size_t length);
// This frees `*kept` and puts a copy of `text` there. Either string may be NULL.
void string_replace(char **kept, const char *text);

// This returns `items` with room for `needed` of them, and doubles `*capacity` as required.
void *array_reserve(void *items, size_t *capacity, size_t needed, size_t item_size);
// This is qsort(), for an array that may be NULL while it is empty.
void array_sort(void *items, size_t count, size_t item_size,
                int (*compare)(const void *, const void *));
// This closes the gap that item `index` leaves. `count` includes that item.
void array_close_gap(void *items, size_t count, size_t item_size, size_t index);

// This appends `value` to a growing array, which is given as three lvalues.
#define ARRAY_PUSH(items, count, capacity, value)                                                  \
    do {                                                                                           \
        (items) = array_reserve((items), &(capacity), (size_t)(count) + 1, sizeof *(items));       \
        (items)[(count)] = (value);                                                                \
        (count)++;                                                                                 \
    } while (0)
// This does the same for a pointer to a struct with the members `items`, `count` and `capacity`.
#define LIST_PUSH(list, value) ARRAY_PUSH((list)->items, (list)->count, (list)->capacity, value)
// This removes one item, keeps the order of the rest and lowers the lvalue `count`.
#define ARRAY_REMOVE(items, count, index)                                                          \
    array_close_gap((items), (size_t)(count)--, sizeof *(items), (size_t)(index))
#define ARRAY_SORT(items, count, compare)                                                          \
    array_sort((void *)(items), (size_t)(count), sizeof *(items), (compare))
// This gives -1, 0 or 1 for two numbers of any type, as a function for ARRAY_SORT must.
#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

// This list owns its strings. A zeroed one is empty.
typedef struct {
    char **items;
    size_t count, capacity;
} StringList;

// This adds a copy. To hand a string over, use LIST_PUSH.
void string_list_add(StringList *list, const char *text);
// Letter case counts.
bool string_list_has(const StringList *list, const char *text);
// The order is that of strcmp().
void string_list_sort(StringList *list);
void string_list_free(StringList *list);
