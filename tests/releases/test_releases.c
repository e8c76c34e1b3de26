// Holds this build to every release. The folders beside this file are never changed: only a new
// one is recorded, with WAYLAY_RECORD_RELEASE=VERSION make test ONLY=releases.
#include "core/memory.h"
#include "core/version.h"
#include "io/replay_file.h"
#include "platform/os/files.h"
#include "releases/record.h"
#include "replay/wlr/wlr.h"
#include "share/link/link.h"
#include "support/runs.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

static const char FOLDER[] = "tests/releases";

typedef enum {
    RECORD_NAMES,
    RECORD_HOME,
    RECORD_OUTPUT,
    RECORD_COUNT
} Record;
static const char *const RECORD_FILES[] = {"names.txt", "home.txt", "output.txt"};

static Buffer describe(Record record, const char *folder, bool brief) {
    Buffer text = {0};
    if (record == RECORD_NAMES) {
        record_names(&text);
    } else if (record == RECORD_HOME) {
        record_home(folder, &text);
    } else {
        record_commands(folder, brief, &text);
    }
    return text;
}

static void hold_to(const char *version, Record record) {
    const Path folder = path_join(FOLDER, version);
    const Path file = path_join(folder.text, RECORD_FILES[record]);
    const char *recording = getenv("WAYLAY_RECORD_RELEASE");
    if (recording && strcmp(recording, version) == 0 && !file_exists(file.text)) {
        Buffer text = describe(record, folder.text, true);
        ck_assert(file_write(file.text, text.bytes, text.size, NULL));
        buffer_free(&text);
    }
    const char *promised = scratch_read(file.text, NULL);
    ck_assert_str_ne(promised, "");
    Buffer today = describe(record, folder.text, false);
    const char *missing = record_first_missing(promised, today.bytes, record == RECORD_OUTPUT);
    ck_assert_msg(!missing, "this line of %s no longer holds: %.900s", file.text, missing);
    buffer_free(&today);
}

// From 2.0.0 on, a release has a link to its keyboard.wlr.
static void open_link(const char *version) {
    const Path folder = path_join(FOLDER, version), file = path_join(folder.text, "link.txt");
    if (strcmp(version, "1.0.0") == 0) {
        return;
    }
    Problems problems = {0};
    LinkContents contents;
    ck_assert(link_read(span_of(scratch_read(file.text, NULL)), &contents, &problems));
    Replay *stored = replay_load(path_join(folder.text, "keyboard.wlr").text, &problems);
    Buffer linked = {0}, expected = {0};
    wlr_write_bare(contents.replay, &linked);
    wlr_write_bare(stored, &expected);
    ck_assert_uint_eq(linked.size, expected.size);
    ck_assert_mem_eq(linked.bytes, expected.bytes, expected.size);
    buffer_free(&linked);
    buffer_free(&expected);
    replay_free(stored);
    link_contents_free(&contents);
}

TEST_LOOP(every_release_is_still_honoured, RECORD_COUNT) {
    StringList list;
    ck_assert(folder_list(FOLDER, &list, NULL));
    int releases = 0;
    for (size_t i = 0; i < list.count; i++) {
        if (folder_exists(path_join(FOLDER, list.items[i]).text)) {
            hold_to(list.items[i], (Record)_i);
            if (_i == RECORD_HOME) {
                open_link(list.items[i]);
            }
            releases++;
        }
    }
    ck_assert_int_gt(releases, 0);
    string_list_free(&list);
}
END_TEST

TEST(a_version_is_recorded_and_its_levels_are_listed_once_it_is_released) {
    const bool released = !strstr(WAYLAY_VERSION, "-dev");
    const char *official = scratch_read(path_data("official.txt").text, NULL);
    ck_assert_int_eq(folder_exists(path_join(FOLDER, WAYLAY_VERSION).text), released);
    ck_assert_int_eq(strstr(official, "\nrelease " WAYLAY_VERSION "\n") != NULL, released);
}
END_TEST

static const char PROMISED[] = "$ a\n{\"n\":1,\"list\":[{\"x\":2}]}\nexit 0\n$ b\nexit 1\n";
static const struct {
    const char *today;
    bool holds;
} OUTPUTS[] = {
    {"$ a\n{\"new\":0}\n{\"list\":[{\"y\":0,\"x\":2}],\"n\":1}\nexit 0\n$ b\nexit 1\n", true},
    {"$ a\n{\"N\":1,\"list\":[{\"x\":2}]}\nexit 0\n$ b\nexit 1\n", false},
    {"$ a\n{\"n\":\"1\",\"list\":[{\"x\":2}]}\nexit 0\n$ b\nexit 1\n", false},
    {"$ a\n{\"n\":1,\"list\":[{\"x\":3}]}\nexit 0\n$ b\nexit 1\n", false},
    {"$ a\n{\"n\":1,\"list\":[{\"x\":2},{}]}\nexit 0\n$ b\nexit 1\n", false},
    {"$ a\n{\"n\":1,\"list\":[{\"x\":2}]}\nexit 1\n$ b\nexit 0\n$ b\nexit 1\n", false},
};

TEST_LOOP(only_additions_are_let_through, COUNT_OF(OUTPUTS)) {
    char *missing = record_first_missing(PROMISED, OUTPUTS[_i].today, true);
    ck_assert_int_eq(missing == NULL, OUTPUTS[_i].holds);
    free(missing);
}
END_TEST
