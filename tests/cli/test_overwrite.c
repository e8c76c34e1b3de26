#include "cli/commands.h"
#include "core/memory.h"
#include "platform/os/files.h"
#include "support/run.h"
#include "support/runs.h"
#include "support/scratch.h"
#include "support/test.h"

#include <string.h>

static const char LEVEL[] = "size 40 22\nplayer 640,600\ngoal none\n";

// `written` is the result of a command that was told to write over `path`, which held `before`.
static void assert_kept(RunResult written, Path path, const char *before) {
    ck_assert_msg(written.status == 2, "%s: exit %d: %s", path.text, written.status, written.err);
    assert_contains(written.err, "would replace");
    ck_assert_str_eq(scratch_read(path.text, NULL), before);
}

// `writer` is the value of the one option that may replace it.
static const struct {
    const char *name, *text, *writer;
} FILES[] = {
    {"other.wave", "this level is broken\n", "OUT.wave"},
    {"level.png", LEVEL, "OUT.wave"},
    {"run.wav", "10 fire\n", "OUT.txt"},
    {"picture.wave", "\x89PNG\r\n", "OUT.png"},
    {"notes.txt", "Buy milk.\n", ""},
    {"settings.txt", "format 1\n", ""},
};

TEST_LOOP(no_command_replaces_a_file_of_another_kind, COUNT_OF(FILES)) {
    const Path level = scratch_write("a.wave", LEVEL);
    const Path points = scratch_write("a.csv", "100,100\n300,200\n");
    const Path file = scratch_write(FILES[_i].name, FILES[_i].text);
    int tried = 0;
    for (const CliCommand *const *command = COMMANDS; *command; command++) {
        const bool imports = *command == &IMPORT_COMMAND;
        for (size_t i = 0; cli_option(*command, i); i++) {
            const CliOption *option = cli_option(*command, i);
            if (option->type == OPTION_OUTPUT &&
                strcmp(imports ? "OUT.wave" : option->value, FILES[_i].writer) != 0) {
                const char *input = imports ? points.text : level.text;
                assert_kept(RUN_WAYLAY((*command)->name, path_format("--%s", option->name).text,
                                       file.text, (*command)->operands ? input : NULL),
                            file, FILES[_i].text);
                tried++;
            }
        }
    }
    ck_assert_int_ge(tried, 8);
}
END_TEST

TEST(a_command_replaces_what_it_wrote_before_under_any_name) {
    const Path level = scratch_write("a.wave", LEVEL), run = scratch_path("a.wlr");
    ck_assert_int_eq(RUN_WAYLAY("sim", level.text, "--ticks=2", "--record", run.text).status, 0);
    const char *const lines[][4] = {
        {"sim", "--record", level.text, "--ticks=1"},
        {"shot", "-o", level.text, "--width=128"},
        {"sound", "-o", "gun"},
        {"export", "-o", level.text},
        {"endless", "-o"},
        {"inputs", "-o", run.text},
        {"splits", "-o", run.text},
    };
    for (size_t i = 0; i < 2 * COUNT_OF(lines); i++) {
        const char *const *words = lines[i / 2];
        const RunResult result =
            RUN_WAYLAY(words[0], words[1], scratch_path(words[0]).text, words[2], words[3]);
        ck_assert_msg(result.status == 0, "%s: %s", words[0], result.err);
    }
}
END_TEST

TEST(a_pack_keeps_its_levels_and_their_own_sprites_and_sounds) {
    static const char picture[] = "\x89PNG\r\n", sound[] = "RIFF....WAVEfmt ";
    const Path first = scratch_write("pack/1.wave", LEVEL), pack = scratch_path("pack");
    const Path second = scratch_write(
        "pack/2.wave",
        "size 40 22\nplayer 640,600\ngoal none\nmusic tune.wav\nenemy drone sprite=bat\n");
    const Path bat = scratch_write("pack/bat.png", picture);
    const Path tune = scratch_write("pack/tune.wav", sound);
    const Path gun = scratch_write("pack/sounds/gun.wav", sound);
    assert_kept(RUN_WAYLAY("sim", pack.text, "--record", first.text), first, LEVEL);
    assert_kept(RUN_WAYLAY("shot", pack.text, "-o", bat.text), bat, picture);
    assert_kept(RUN_WAYLAY("preview", second.text, "-o", bat.text), bat, picture);
    assert_kept(RUN_WAYLAY("sound", second.text, "-o", tune.text), tune, sound);
    assert_kept(RUN_WAYLAY("sound", first.text, "-o", gun.text), gun, sound);
    const Path unused = scratch_write("pack/cover.png", picture);
    ck_assert_int_eq(RUN_WAYLAY("shot", pack.text, "--width=128", "-o", unused.text).status, 0);
}
END_TEST
