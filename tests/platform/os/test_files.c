#include "platform/os/files.h"

#include "support/scratch.h"
#include "support/test.h"

TEST(a_file_comes_back_byte_for_byte) {
    const Path path = scratch_write_bytes("Ωμέγα folder/α.bin", "a\0\r\n\x1a.", 6);
    Buffer data;
    ck_assert(file_read(path.text, 6, &data, NULL));
    ck_assert_uint_eq(data.size, 6);
    ck_assert_mem_eq(data.bytes, "a\0\r\n\x1a.", 7);
    buffer_free(&data);
    ck_assert(file_write(path.text, NULL, 0, NULL));
    ck_assert_str_eq(scratch_read(path.text, NULL), "");
}
END_TEST

static void assert_unreadable(Path path, size_t limit, OsFault fault, const char *text) {
    Buffer data;
    OsError error;
    ck_assert(!file_read(path.text, limit, &data, &error));
    ck_assert_ptr_null(data.bytes);
    ck_assert_int_eq(error.fault, fault);
    ck_assert_str_eq(error.text, text);
}

TEST(a_failed_read_names_the_cause) {
    assert_unreadable(scratch_path("none"), 9, OS_MISSING, "no such file or folder");
    assert_unreadable(scratch_path(""), 9, OS_FAILED, "it is a folder, not a file");
    assert_unreadable(scratch_write("five", "12345"), 4, OS_TOO_LARGE,
                      "it is larger than the limit of 4 bytes");
}
END_TEST

TEST(a_failed_write_names_the_cause) {
    OsError error;
    ck_assert(!file_write(scratch_path("none/file").text, "x", 1, &error));
    ck_assert_str_eq(error.text, "its folder does not exist");
    ck_assert(!file_write(scratch_path("").text, "x", 1, &error));
    ck_assert_str_eq(error.text, "it is a folder, not a file");
    ck_assert(!file_write("", "x", 1, &error));
    ck_assert(!folder_make(path_join(scratch_write("file", "").text, "a/b").text, &error));
    ck_assert(!folder_make("", &error));
}
END_TEST

TEST(replacing_leaves_no_draft_and_changes_the_stamp) {
    const Path path = scratch_write("folder/file", "old");
    const FileInfo before = file_info(path.text);
    ck_assert_uint_eq(before.size, 3);
    ck_assert_uint_eq(file_info(path.text).stamp, before.stamp);
    ck_assert_int_gt(before.modified, os_unix_time() - 3600);
    ck_assert_int_lt(before.modified, os_unix_time() + 3600);
    scratch_write("folder/file", "new");
    ck_assert_str_eq(scratch_read(path.text, NULL), "new");
    ck_assert_uint_ne(file_info(path.text).stamp, before.stamp);
    ck_assert(file_remove(path.text, NULL));
    ck_assert_uint_eq(file_info(path.text).stamp, 0);
    ck_assert_msg(file_remove(scratch_path("folder").text, NULL), "the folder is not empty");
}
END_TEST

TEST(a_stream_is_readable_once_flushed_and_never_replaces_a_file) {
    const Path path = scratch_path("run.wlr");
    OsError error;
    FILE *stream = file_stream_create(path.text, &error);
    ck_assert(file_stream_write(stream, "one", 3, NULL) && file_stream_flush(stream, NULL));
    ck_assert_str_eq(scratch_read(path.text, NULL), "one");
    ck_assert(file_stream_write(stream, "two", 3, NULL) && file_stream_close(stream, NULL));
    ck_assert_ptr_null(file_stream_create(path.text, &error));
    ck_assert_str_eq(error.text, "the name is already taken");
    ck_assert_str_eq(scratch_read(path.text, NULL), "onetwo");
    stream = file_stream_append(path.text, NULL);
    ck_assert(file_stream_write(stream, "!", 1, NULL) && file_stream_close(stream, NULL));
    ck_assert_str_eq(scratch_read(path.text, NULL), "onetwo!");
    ck_assert_ptr_null(file_stream_append(scratch_path("none").text, NULL));
}
END_TEST

TEST(unused_names_count_up_before_the_extension) {
    const Path first = scratch_write("a.b/run.wlr", "");
    scratch_write("a.b/run-2.wlr", "");
    const Path next = file_unused_name(first.text);
    ck_assert_str_eq(path_basename(next.text), "run-3.wlr");
}
END_TEST

TEST(keeping_aside_never_replaces_an_earlier_copy) {
    Path first;
    Path second;
    ck_assert(file_keep_aside(scratch_write("save.txt", "1").text, &first, NULL));
    ck_assert(file_keep_aside(scratch_write("save.txt", "2").text, &second, NULL));
    ck_assert(!file_exists(scratch_path("save.txt").text));
    ck_assert_str_eq(path_basename(second.text), "save.txt.unreadable-2");
    ck_assert_str_eq(scratch_read(first.text, NULL), "1");
    ck_assert_str_eq(scratch_read(second.text, NULL), "2");
}
END_TEST

TEST(a_folder_lists_in_byte_order_without_hidden_names) {
    scratch_write("top/β", "");
    scratch_write("top/b/inner", "");
    scratch_write("top/.hidden", "");
    scratch_write("top/C", "");
    const Path top = scratch_path("top");
    StringList list;
    ck_assert(folder_list(top.text, &list, NULL));
    ck_assert_uint_eq(list.count, 3);
    ck_assert_str_eq(list.items[0], "C");
    ck_assert_str_eq(list.items[1], "b");
    ck_assert_str_eq(list.items[2], "β");
    string_list_free(&list);
    ck_assert(folder_remove_all(top.text, NULL));
    OsError error;
    ck_assert(!folder_list(top.text, &list, &error));
    ck_assert_int_eq(error.fault, OS_MISSING);
}
END_TEST

TEST(a_new_file_replaces_nothing_and_leaves_no_draft) {
    const Path folder = scratch_path("new");
    const Path path = scratch_path("new/file");
    ck_assert(folder_make(folder.text, NULL));
    ck_assert(file_write_new(path.text, "first", 5, NULL));
    ck_assert(!file_write_new(path.text, "second", 6, NULL));
    ck_assert_str_eq(scratch_read(path.text, NULL), "first");
    ck_assert(file_remove(path.text, NULL) && file_remove(folder.text, NULL));
}
END_TEST

TEST(a_folder_has_one_lock_at_a_time) {
    const Path folder = scratch_path("");
    FolderLock lock = folder_lock(folder.text, 0);
    ck_assert(lock.held);
    ck_assert(!folder_lock(folder.text, 0.01).held);
    folder_unlock(&lock);
    lock = folder_lock(folder.text, 0);
    ck_assert(lock.held);
    folder_unlock(&lock);
    ck_assert(!folder_lock(scratch_path("none").text, 1000).held);
}
END_TEST
