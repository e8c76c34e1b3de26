#include "core/memory.h"
#include "support/test.h"

static int falling(const void *a, const void *b) {
    return COMPARE(*(const int *)b, *(const int *)a);
}

TEST(an_array_is_sorted_and_loses_an_item) {
    int *none = NULL;
    ARRAY_SORT(none, 0, falling);
    int items[] = {2, 9, -4, 5};
    int count = 4;
    ARRAY_SORT(items, count, falling);
    ARRAY_REMOVE(items, count, 1);
    ck_assert_int_eq(count, 3);
    ck_assert_mem_eq(items, ((int[]){9, 2, -4}), 3 * sizeof(int));
}
END_TEST

TEST(a_list_keeps_copies_of_its_strings) {
    StringList list = {0};
    char word[] = "b";
    string_list_add(&list, word);
    word[0] = 'a';
    string_list_add(&list, word);
    string_list_sort(&list);
    string_replace(&list.items[0], list.items[0]);
    ck_assert_str_eq(list.items[0], "a");
    ck_assert(string_list_has(&list, "b") && !string_list_has(&list, "B"));
    string_list_free(&list);
}
END_TEST
