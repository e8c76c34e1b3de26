#include "cli/commands.h"
#include "core/memory.h"
#include "platform/os/files.h"
#include "support/run.h"
#include "support/runs.h"
#include "support/scratch.h"
#include "support/test.h"

static const char LEVEL[] = "size 40 22\nplayer 640,600\ngoal none\n";

// `written` is the result of a command that was told to write over `path`, which held `before`.
static void assert_kept(RunResult written, Path path, const char *before) {
    ck_assert_msg(written.status == 2, "%s: exit %d: %s", path.text, written.status, written.err);
    assert_contains(written.err, "would replace");
    ck_assert_str_eq(scratch_read(path.text, NULL), before);
}

// Only an option of the same kind may replace it.
static const struct {
    const char *name, *text;
    FileKind kind;
} FILES[] = {
    {"other.wave", "this level is broken\n", FILE_LEVEL},
    {"level.png", LEVEL, FILE_LEVEL},
    {"run.wav", "10 fire\n", FILE_SCRIPT},
    {"picture.wave", "\x89PNG\r\n", FILE_PICTURE},
    {"notes.txt", "Buy milk.\n", FILE_OTHER},
    {"settings.txt", "format 1\n", FILE_GAME_TEXT},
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
            const FileKind kind = imports ? FILE_LEVEL : option->kind;
            if (option->type == OPTION_OUTPUT && (kind == FILE_OTHER || kind != FILES[_i].kind)) {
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

TEST_LOOP(every_picture_that_a_level_shows_is_kept_and_shared, 9) {
    static const char *const names[] = {"tree.png",      "moss.png",           "crest.png",
                                        "post_head.png", "post_wreck.png",     "post_trap.png",
                                        "scout.png",     "post_trap_head.png", "art/bolt.png"};
    static const char picture[] = "\x89PNG\r\n";
    scratch_write("pack/kinds.txt", "weapon zap sprite=art/bolt.png\n");
    const Path level = scratch_write(
        "pack/1.wave", path_format("%sinclude kinds.txt\nscenery tree at=9,9\nlook emblem=crest\n"
                                   "area plain tile=1,1 sprite=moss\n"
                                   "enemy post base=turret sprite=post\n",
                                   LEVEL)
                           .text);
    const Path file = scratch_write(path_join("pack", names[_i]).text, picture);
    const Path run = scratch_path("pack/run.wlr");
    ck_assert_int_eq(RUN_WAYLAY("sim", level.text, "--ticks=2", "--record", run.text).status, 0);
    assert_kept(RUN_WAYLAY("shot", level.text, "-o", file.text), file, picture);
    assert_kept(RUN_WAYLAY("shot", run.text, "-o", file.text), file, picture);
    const Path zip = scratch_path("pack.zip");
    assert_contains(RUN_WAYLAY("pack", scratch_path("pack").text, "-o", zip.text).out, names[_i]);
}
END_TEST
