// Kills, rival copies, a full disk and a read-only folder, against every file that the game saves.
#include "platform/os/os_posix.h"

#include "app/profile/progress.h"
#include "app/profile/settings.h"
#include "core/random.h"
#include "io/library/recorder.h"
#include "platform/os/files.h"
#include "support/library.h"
#include "support/runs.h"
#include "support/scratch.h"
#include "support/test.h"

#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>

enum {
    COPIES = 2,
    KILLS = 200,
    KINDS_OF_FILE = 4,
    NOBODY = 65534,
};

static const char LATER_SETTING[] = "from_a_later_release 3\n";

static bool save_settings(int version) {
    Problems problems = {0};
    const Settings saved = settings_load(&problems, NULL);
    Settings changed = saved;
    changed.livesplit_port = 2000 + version;
    const bool fine = settings_save(&changed, &saved, &problems) && problems.count == 0;
    problems_free(&problems);
    return fine;
}

static bool save_progress(int version) {
    Problems problems = {0};
    Progress progress = {0};
    const Achievement win = {DIFFICULTY_NORMAL, 1,           .won = true, .ticks = 600,
                             .score = version,  .version = 7};
    const bool fine = progress_record(&progress, "later", win, &problems) && problems.count == 0;
    progress_free(&progress);
    problems_free(&problems);
    return fine;
}

static bool save_level(int version) {
    const char *text = version % 2 ? SHORT_LEVEL : BUSY_LEVEL;
    return file_write(path_user("mine.wave").text, text, strlen(text), NULL);
}

// A new file, a second appended, the repacking, the pruning and the index.
static bool save_replay(Run *run, const PracticeSave *start) {
    Library library = library_open(&(Profiles){{1}, 1});
    library_scan(&library, INFINITY);
    run_load(run, start);
    Recorder *recorder = recorder_open(run, &library, "short", "");
    recorder_update(recorder);
    test_play(run, (Controls){0}, TICKS_PER_SECOND);
    recorder_update(recorder);
    const bool warned = recorder_warning(recorder) != NULL;
    const bool saved = !*recorder_close(recorder).warning && !warned;
    library_close(&library);
    return saved;
}

typedef struct {
    Run *run;
    PracticeSave *start;
} Saver;

static bool save(const Saver *saver, int kind, int version) {
    static bool (*const SIMPLE[])(int) = {save_settings, save_progress, save_level};
    return kind + 1 < KINDS_OF_FILE ? SIMPLE[kind](version) : save_replay(saver->run, saver->start);
}

// With one of each file saved, and things in them that must never be lost.
static Saver saver_start(void) {
    scratch_write("home/settings.txt", path_format("volume 37\n%s", LATER_SETTING).text);
    scratch_write("home/progress.txt", "level first normal 1 won 500 900\n");
    Saver saver = {test_run("short.wave", SHORT_LEVEL, NULL), NULL};
    test_play(saver.run, (Controls){0}, 1);
    saver.start = run_save(saver.run);
    for (int kind = 0; kind < KINDS_OF_FILE; kind++) {
        ck_assert(save(&saver, kind, 0));
    }
    return saver;
}

static void saver_free(Saver *saver) {
    practice_save_free(saver->start);
    run_free(saver->run);
}

static void assert_all_whole(void) {
    Problems problems = {0};
    const Settings settings = settings_load(&problems, NULL);
    ck_assert(settings.volume == 37 && settings.livesplit_port >= 2000);
    const char *text = scratch_read(path_settings("settings.txt").text, NULL);
    assert_contains(text, LATER_SETTING);
    assert_contains(text, path_format("bind.%s ", action_name(ACTION_COUNT - 1)).text);
    Progress progress = progress_load(&problems);
    ck_assert(progress_won(&progress, "first") && progress_won(&progress, "later"));
    progress_free(&progress);
    ck_assert_uint_eq(problems.count, 0);

    text = scratch_read(path_user("mine.wave").text, NULL);
    ck_assert(strcmp(text, SHORT_LEVEL) == 0 || strcmp(text, BUSY_LEVEL) == 0);
    Library replays = test_library();
    ck_assert_uint_gt(replays.count, 0);
    for (const ReplayEntry *entry = replays.entries; entry < replays.entries + replays.count;
         entry++) {
        ck_assert_msg(!entry->error[0], "%s: %s", entry->name, entry->error);
    }
    library_close(&replays);
}

// Returns once the copy is about to save.
static pid_t start_copy(const Saver *saver, int kind) {
    int ready[2];
    ck_assert_int_eq(pipe(ready), 0);
    const pid_t copy = fork();
    ck_assert_int_ge(copy, 0);
    if (copy == 0) {
        close(ready[1]);
        for (int version = 1; save(saver, kind, version % 1000); version++) {
        }
        _exit(1);
    }
    char nothing = 0;
    close(ready[1]);
    ck_assert_int_eq(read(ready[0], &nothing, 1), 0);
    close(ready[0]);
    return copy;
}

TEST(two_copies_killed_at_random_moments_leave_every_file_whole) {
    Saver saver = saver_start();
    Random random = random_stream(1, 0);
    for (int round = 0; round < KILLS / COPIES; round++) {
        pid_t copies[COPIES];
        for (int i = 0; i < COPIES; i++) {
            copies[i] = start_copy(&saver, round % KINDS_OF_FILE);
        }
        for (int i = 0; i < COPIES; i++) {
            os_sleep(random_range(&random, 0, 0.008f));
            kill(copies[i], SIGKILL);
        }
        for (int i = 0; i < COPIES; i++) {
            int status = 0;
            ck_assert_int_eq(waitpid(copies[i], &status, 0), copies[i]);
            ck_assert_msg(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL, "a save failed");
        }
        assert_all_whole();
    }
    saver_free(&saver);
}
END_TEST

// Each copy has its own setting, and its own level in each round.
static bool save_own_changes(int copy, int round) {
    Problems problems = {0};
    Progress progress = {0};
    const Settings saved = settings_load(&problems, NULL);
    Settings changed = saved;
    if (copy == 0) {
        changed.volume = round;
    } else {
        changed.livesplit_port = 2000 + round;
    }
    return settings_save(&changed, &saved, &problems) &&
           progress_record(&progress, path_format("%d-%d", copy, round).text,
                           (Achievement){DIFFICULTY_NORMAL, 1, .won = true, .ticks = 600,
                                         .score = 1, .version = 7},
                           &problems);
}

TEST(two_copies_that_save_at_once_lose_no_change) {
    scratch_write("home/settings.txt", "volume 0\n");
    for (int round = 1; round <= 20; round++) {
        for (int copy = 0; copy < COPIES; copy++) {
            if (fork() == 0) {
                _exit(!save_own_changes(copy, round));
            }
        }
        for (int copy = 0; copy < COPIES; copy++) {
            int status = 1;
            ck_assert(wait(&status) > 0 && status == 0);
        }
        Problems problems = {0};
        const Settings settings = settings_load(&problems, NULL);
        ck_assert(settings.volume == round && settings.livesplit_port == 2000 + round);
        Progress progress = progress_load(&problems);
        ck_assert_int_eq((int)progress.count / COPIES, round);
        progress_free(&progress);
    }
}
END_TEST

TEST(a_stuck_copy_delays_a_save_but_does_not_stop_it) {
    scratch_write("home/progress.txt", "");
    FolderLock stuck = folder_lock(path_user("").text, 0);
    ck_assert(stuck.held);
    ck_assert(save_progress(1));
    folder_unlock(&stuck);
}
END_TEST

// In a process of its own, which the limit or the change of user cannot outlast.
static bool every_save_fails(const Saver *saver, void (*spoil)(void)) {
    const pid_t child = fork();
    if (child == 0) {
        spoil();
        bool saved = false;
        for (int kind = 0; kind < KINDS_OF_FILE; kind++) {
            saved |= save(saver, kind, 1);
        }
        _exit(saved);
    }
    int status = 1;
    return waitpid(child, &status, 0) == child && status == 0;
}

static void fill_the_disk(void) {
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){16, 16});
}

// Root may write anywhere.
static void lose_permission(void) {
    chmod(path_user("").text, 0555);
    chmod(replay_folder().text, 0555);
    if (geteuid() == 0 && setuid(NOBODY) != 0) {
        _exit(2);
    }
}

TEST_LOOP(a_full_disk_or_a_read_only_folder_fails_each_save_and_harms_nothing, 2) {
    Saver saver = saver_start();
    const bool failed = every_save_fails(&saver, _i == 0 ? fill_the_disk : lose_permission);
    chmod(path_user("").text, 0755);
    chmod(replay_folder().text, 0755);
    ck_assert(failed);
    assert_all_whole();
    ck_assert_str_eq(scratch_read(path_user("mine.wave").text, NULL), BUSY_LEVEL);
    saver_free(&saver);
}
END_TEST
