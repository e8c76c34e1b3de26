// Links, devices, full disks and rival writers.
#include "platform/os/os_posix.h"

#include "platform/os/files.h"
#include "support/scratch.h"
#include "support/test.h"

#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <utime.h>

enum {
    VERSION_SIZE = 50000
};

TEST(an_endless_file_stops_at_the_limit) {
    Buffer data;
    OsError error;
    ck_assert(!file_read("/dev/zero", 1 << 20, &data, &error));
    ck_assert_str_eq(error.text, "it is larger than the limit of 1 MiB");
}
END_TEST

TEST(a_pipe_is_written_to_and_read_like_a_file) {
    int ends[2];
    ck_assert_int_eq(pipe(ends), 0);
    ck_assert(file_write(path_format("/dev/fd/%d", ends[1]).text, "piped", 5, NULL));
    close(ends[1]);
    ck_assert_str_eq(scratch_read(path_format("/dev/fd/%d", ends[0]).text, NULL), "piped");
}
END_TEST

TEST(saving_keeps_a_link_and_the_permissions) {
    const Path real = scratch_write("real", "old");
    const Path link = scratch_path("link");
    ck_assert(chmod(real.text, 0640) == 0 && symlink("real", link.text) == 0);
    ck_assert(file_write(link.text, "new", 3, NULL));
    ck_assert_str_eq(scratch_read(real.text, NULL), "new");
    struct stat status;
    ck_assert_int_eq(stat(real.text, &status), 0);
    ck_assert_uint_eq(status.st_mode & 0777, 0640);
}
END_TEST

TEST(a_link_does_not_lead_out_of_a_folder) {
    const Path outside = scratch_write("other/file", "kept");
    const Path pack = path_dirname(scratch_write("pack/level", "").text);
    ck_assert_int_eq(symlink("../other", scratch_path("pack/link").text), 0);
    ck_assert(!path_inside(pack.text, "link/file").text[0]);
    ck_assert(folder_remove_all(pack.text, NULL));
    ck_assert_str_eq(scratch_read(outside.text, NULL), "kept");
}
END_TEST

TEST(a_write_that_runs_out_of_room_leaves_the_old_file) {
    static const char large[VERSION_SIZE];
    const Path path = scratch_write("folder/save", "old");
    struct rlimit usual;
    ck_assert_int_eq(getrlimit(RLIMIT_FSIZE, &usual), 0);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){VERSION_SIZE / 2, usual.rlim_max});
    OsError error;
    const bool written = file_write(path.text, large, sizeof large, &error);
    setrlimit(RLIMIT_FSIZE, &usual);
    ck_assert(!written);
    ck_assert_str_eq(error.text, "file too large");
    ck_assert_str_eq(scratch_read(path.text, NULL), "old");
    ck_assert(file_remove(path.text, NULL) && file_remove(scratch_path("folder").text, NULL));
}
END_TEST

static pid_t start_writer(const char *path, char letter) {
    const pid_t id = fork();
    ck_assert_int_ge(id, 0);
    if (id == 0) {
        static char version[VERSION_SIZE];
        memset(version, letter, sizeof version);
        while (file_write(path, version, sizeof version, NULL)) {
        }
        _exit(1);
    }
    return id;
}

static char whole_version(const char *path) {
    size_t size = 0;
    const char *bytes = scratch_read(path, &size);
    ck_assert_uint_eq(size, VERSION_SIZE);
    ck_assert_int_eq(memcmp(bytes, bytes + 1, size - 1), 0);
    return bytes[0];
}

TEST(two_writers_killed_midway_leave_a_whole_file) {
    const Path path = scratch_path("save");
    const pid_t writers[] = {start_writer(path.text, 'a'), start_writer(path.text, 'b')};
    while (!file_exists(path.text)) {
        os_sleep(0.001);
    }
    char last = 0;
    for (int changes = 0; changes < 6; os_sleep(0.001)) {
        const char letter = whole_version(path.text);
        changes += letter != last;
        last = letter;
    }
    for (int i = 0; i < 2; i++) {
        int status = 0;
        kill(writers[i], SIGKILL);
        waitpid(writers[i], &status, 0);
        ck_assert_msg(WIFSIGNALED(status), "a write failed");
    }
    whole_version(path.text);
}
END_TEST

TEST_LOOP(a_later_save_removes_what_a_killed_one_left, 2) {
    const Path in_use = scratch_path("folder/.waylay-0.tmp");
    ck_assert(file_rename(scratch_write("folder/half", "half").text, in_use.text, NULL));
    const Path abandoned = scratch_write("folder/.waylay-2.tmp", "half");
    const time_t two_days_ago = os_unix_time() - 2 * 24 * 60 * 60;
    ck_assert_int_eq(utime(abandoned.text, &(struct utimbuf){two_days_ago, two_days_ago}), 0);
    ck_assert((_i ? file_write : file_write_new)(scratch_path("folder/save").text, "x", 1, NULL));
    ck_assert(!file_exists(abandoned.text));
    ck_assert_str_eq(scratch_read(in_use.text, NULL), "half");
}
END_TEST
