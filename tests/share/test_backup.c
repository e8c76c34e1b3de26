#include "app/profile/progress.h"
#include "app/profile/settings.h"
#include "platform/os/files.h"
#include "share/backup.h"
#include "share/zip.h"
#include "support/scratch.h"
#include "support/test.h"

static Path backup_make(void) {
    const Path zip = scratch_path("backup.zip");
    Problems problems = {0};
    ck_assert(backup_write(zip.text, &problems));
    ck_assert(folder_remove_all(path_user("").text, NULL));
    return zip;
}

static void restore(Path zip) {
    Problems problems = {0};
    ck_assert(backup_is(zip.text));
    ck_assert(backup_restore(zip.text, &problems));
}

static const char *user_text(const char *name) {
    return scratch_read(path_user(name).text, NULL);
}

TEST(restoring_a_backup_twice_keeps_both_versions_of_a_level_once_each) {
    scratch_write("home/levels/pack/one.wave", "name Old\n");
    scratch_write("home/levels/empty.wave", "");
    const Path zip = backup_make();
    scratch_write("home/levels/pack/one.wave", "name New\n");
    restore(zip);
    restore(zip);
    ck_assert_str_eq(user_text("levels/pack/one.wave"), "name New\n");
    ck_assert_str_eq(user_text("levels/pack/one-2.wave"), "name Old\n");
    ck_assert_str_eq(user_text("levels/empty.wave"), "");
    ck_assert(!file_exists(path_user("levels/pack/one-3.wave").text));
    ck_assert(!file_exists(path_user("levels/empty-2.wave").text));
}

TEST(a_backup_brings_its_settings_and_the_better_of_each_record) {
    scratch_write("home/settings.txt", "format 1\nvolume 30\n");
    scratch_write("home/progress.txt", "format 1\nbest one normal 1 won 500 90 0000000000000001\n");
    const Path zip = backup_make();
    scratch_write("home/settings.txt", "format 1\nvolume 70\nshake off\n");
    scratch_write("home/progress.txt", "format 1\nbest one normal 1 won 400 10 0000000000000001");
    restore(zip);

    Problems problems = {0};
    const Settings settings = settings_load(&problems, NULL);
    ck_assert_int_eq(settings.volume, 30);
    ck_assert(!settings.shake);
    Progress progress = progress_load(&problems);
    const RunOptions options = run_options_default();
    const Achievement best = progress_best(&progress, "one", 1, &options);
    ck_assert_int_eq(best.ticks, 400);
    ck_assert_int_eq(best.score, 90);
    ck_assert_uint_eq(problems.count, 0);
    progress_free(&progress);
}

TEST(a_backup_of_more_files_than_a_pack_may_have_is_restored) {
    for (int i = 0; i <= LIMIT_ZIP_ENTRIES; i++) {
        scratch_write(path_format("home/replays/win-%d.wlr", i).text, "run");
    }
    restore(backup_make());
    StringList files;
    ck_assert(folder_list(path_user("replays").text, &files, NULL));
    ck_assert_uint_eq(files.count, LIMIT_ZIP_ENTRIES + 1);
    string_list_free(&files);
}

TEST(a_backup_keeps_two_levels_whose_names_differ_only_in_case) {
    scratch_write("home/levels/test.wave", "name Small\n");
    if (file_exists(path_user("levels/Test.wave").text)) {
        return; // This file system cannot hold both.
    }
    scratch_write("home/levels/Test.wave", "name Capital\n");
    restore(backup_make());
    ck_assert_str_eq(user_text("levels/Test.wave"), "name Capital\n");
    ck_assert_str_eq(user_text("levels/test-2.wave"), "name Small\n");
}

TEST(a_pack_is_no_backup) {
    ZipEntries entries = {&(ZipEntry){.name = "one.wave"}, 1, 1};
    Buffer zip = {0};
    buffer_append_text(&entries.items[0].bytes, "goal none\n");
    ck_assert(zip_entries_write(&entries, "pack", &zip));
    ck_assert(!backup_is(scratch_write_bytes("pack.zip", zip.bytes, zip.size).text));
    buffer_free(&entries.items[0].bytes);
    buffer_free(&zip);
}
