#include "cli/commands.h"
#include "core/memory.h"
#include "core/version.h"
#include "support/run.h"
#include "support/runs.h"
#include "support/scratch.h"
#include "support/test.h"

#include <string.h>

TEST(every_command_and_option_is_in_the_help) {
    const RunResult overview = RUN_WAYLAY("--help");
    ck_assert_int_eq(overview.status, 0);
    for (size_t i = 0; COMMANDS[i]; i++) {
        assert_contains(overview.out, path_format("\n  %s", COMMANDS[i]->name).text);
        const RunResult help = RUN_WAYLAY(COMMANDS[i]->name, "--help");
        ck_assert_int_eq(help.status, 0);
        for (size_t option = 0; cli_option(COMMANDS[i], option); option++) {
            assert_contains(help.out,
                            path_format("--%s", cli_option(COMMANDS[i], option)->name).text);
        }
    }
    ck_assert_str_eq(RUN_WAYLAY("--version").out, "waylay " WAYLAY_VERSION "\n");
}
END_TEST

static const struct {
    const char *words[4];
    const char *message;
} MISUSES[] = {
    {{"verfy"}, "did you mean 'verify'"},
    {{"sim"}, "missing LEVEL|REPLAY"},
    {{"sim", "a", "b"}, "unexpected 'b'"},
    {{"sim", "a", "--evnets"}, "did you mean '--events'"},
    {{"sim", "a", "-ticks"}, "did you mean '--ticks'"},
    {{"sim", "a", "--ticks"}, "--ticks needs a value"},
    {{"sim", "a", "--record", "--events"}, "--record needs a value"},
    {{"sim", "a", "--ticks", "-1"}, "from 0 to 5184000"},
    {{"sim", "a", "--ticks=1.5"}, "whole number"},
    {{"sim", "a", "--state-every=0"}, "from 1 to"},
    {{"sim", "a", "--events=yes"}, "takes no value"},
    {{"sim", "a", "--difficulty=\x1b[2J"}, "easy, normal or hard, not '\uFFFD[2J'"},
    {{"video", "a"}, "missing --output"},
    {{"splits", "-o", "a.wlr", "b.wlr"}, "a replay's name"},
};

TEST_LOOP(wrong_usage_exits_2_and_says_why, COUNT_OF(MISUSES)) {
    const char *const *words = MISUSES[_i].words;
    const RunResult result = RUN_WAYLAY(words[0], words[1], words[2], words[3]);
    assert_contains(result.err, MISUSES[_i].message);
    ck_assert_int_eq(result.status, 2);
    ck_assert_str_eq(result.out, "");
}
END_TEST

// Every option that names a file to write, against the operand and against any other input.
TEST(no_command_replaces_its_own_input) {
    static const char text[] = "size 9 9\nplayer 50,50\n";
    const Path level = scratch_write("level.wave", text);
    const Path script = scratch_write("script.txt", "1 fire\n");
    int tried = 0;
    for (size_t i = 0; COMMANDS[i]; i++) {
        const CliCommand *command = COMMANDS[i];
        for (size_t index = 0; command->operands && cli_option(command, index); index++) {
            const CliOption *option = cli_option(command, index);
            if (!option->value || strncmp(option->value, "OUT", 3) != 0) {
                continue;
            }
            const Path flag = path_format("--%s", option->name);
            RunResult result = RUN_WAYLAY(command->name, level.text, flag.text, level.text);
            ck_assert_msg(result.status == 2, "%s: %s", command->name, result.err);
            assert_contains(result.err, "would replace");
            if (command->shared) {
                result = RUN_WAYLAY(command->name, level.text, "--inputs", script.text, flag.text,
                                    script.text);
                ck_assert_msg(result.status == 2, "%s: %s", command->name, result.err);
            }
            tried++;
        }
    }
    ck_assert_int_ge(tried, 9);
    ck_assert_str_eq(scratch_read(level.text, NULL), text);
    ck_assert_str_eq(scratch_read(script.text, NULL), "1 fire\n");
}
END_TEST

TEST(after_two_dashes_all_are_files) {
    const RunResult result = RUN_WAYLAY("sim", "--", "--help");
    ck_assert_int_eq(result.status, 1);
    assert_contains(result.err, "cannot read it");
}
END_TEST

TEST(a_dash_is_stdout_or_a_usage_error_and_never_a_file) {
    const Path level = scratch_write("a.wave", SHORT_LEVEL);
    const char *const printers[][2] = {
        {"shot", "\x89PNG"}, {"preview", "\x89PNG"}, {"export", "<?xml"}};
    for (size_t i = 0; i < COUNT_OF(printers); i++) {
        const RunResult result = RUN_WAYLAY(printers[i][0], level.text, "-o", "-");
        ck_assert_int_eq(result.status, 0);
        assert_contains(result.out, printers[i][1]);
    }
    const char *const refusers[][2] = {
        {"sim", "--record"}, {"sim", "--inputs"}, {"video", "-o"}, {"check", "--json"}};
    for (size_t i = 0; i < COUNT_OF(refusers); i++) {
        const RunResult result = RUN_WAYLAY(refusers[i][0], level.text, refusers[i][1], "-");
        ck_assert_int_eq(result.status, 2);
        assert_contains(result.err, "'-' cannot stand for");
    }
}
END_TEST
