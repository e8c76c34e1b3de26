// Keeps the manual true. After a change to a command's table, rewrite its section with:
//     WAYLAY_UPDATE_DOCS=1 make test ONLY=test_manual
#include "cli/commands.h"
#include "cli/help.h"
#include "cli/support/driver.h"
#include "cli/support/sim_lines.h"
#include "cli/support/verdict.h"
#include "core/memory.h"
#include "platform/os/files.h"
#include "replay/script/script.h"
#include "replay/wlr/layout.h"
#include "support/runs.h"
#include "support/scratch.h"
#include "support/test.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static const char MANUAL[] = "docs/command-line.md";

static Buffer page_of(const char *path) {
    Buffer text = {0};
    const char *bytes = scratch_read(path, NULL);
    ck_assert(text_decode(bytes, strlen(bytes), &text));
    return text;
}

static void write_options(const CliCommand *command, Buffer *out) {
    CliCommand listed = *command;
    if (command != &SIM_COMMAND && command->shared == DRIVER_OPTIONS) {
        listed.shared = NULL;
    }
    for (size_t i = 0; cli_option(&listed, i); i++) {
        const CliOption *option = cli_option(&listed, i);
        if (!option->required) {
            buffer_append_text(out, "`");
            help_append_term(option, out);
            buffer_append_text(out, "` ");
        }
    }
    if (listed.shared != command->shared) {
        buffer_printf(out, "and `sim`'s from `--%s` on ", DRIVER_OPTIONS[0].name);
    }
}

static void write_command(const CliCommand *command, Buffer *out) {
    Buffer usage = {0};
    help_append_usage(command, &usage);
    const char *optional = strstr(usage.bytes, " [OPTION...]");
    const char *end = optional ? optional : usage.bytes + usage.size;
    buffer_append_text(out, "| `");
    for (const char *at = usage.bytes + strlen("waylay "); at < end; at++) {
        buffer_printf(out, "%s%c", *at == '|' ? "\\" : "", *at);
    }
    buffer_printf(out, "` | %s | ", command->summary);
    write_options(command, out);
    buffer_append_text(out, "|\n");
    buffer_free(&usage);
}

TEST(the_manual_has_every_command_as_the_code_does) {
    static const char MARK[] = "<!-- commands -->\n";
    Buffer stored = page_of(MANUAL);
    const char *start = strstr(stored.bytes, MARK) + strlen(MARK);
    Buffer page = {0};
    buffer_append(&page, stored.bytes, (size_t)(start - stored.bytes));
    buffer_append_text(&page, "| Command | Use it to | Options |\n|---|---|---|\n");
    for (size_t i = 0; COMMANDS[i]; i++) {
        write_command(COMMANDS[i], &page);
    }
    buffer_printf(&page, "\n%s", strstr(start, "<!-- end -->"));
    if (getenv("WAYLAY_UPDATE_DOCS")) {
        ck_assert(file_write(MANUAL, page.bytes, page.size, NULL));
    } else {
        ck_assert_msg(strcmp(page.bytes, stored.bytes) == 0,
                      "%s is out of date: run WAYLAY_UPDATE_DOCS=1 make test ONLY=test_manual",
                      MANUAL);
    }
    buffer_free(&page);
    buffer_free(&stored);
}
END_TEST

// `part` of the manual, up to `end`, must name each key of `json`.
static void assert_names_keys(const char *part, const char *end, const char *json) {
    for (const char *colon = strstr(json, "\":"); colon; colon = strstr(colon + 1, "\":")) {
        const char *key = colon;
        while (key[-1] != '"') {
            key--;
        }
        const Path code = path_format("`%.*s`", (int)(colon - key), key);
        const char *found = strstr(part, code.text);
        ck_assert_msg(found && found < strstr(part, end), "%s is not described", code.text);
    }
}

TEST(the_manual_has_every_event_with_its_fields) {
    Buffer page = page_of(MANUAL);
    // An event's subject is an index, so the level needs one of each thing.
    const Path level = path_format("%sdoor gate tile=1,1 size=1,1\nsay Marlow Go.\n", BUSY_LEVEL);
    Run *run = test_run("busy.wave", level.text, NULL);
    for (EventType type = 0; type < EVENT_TYPE_COUNT; type++) {
        run->sim->events[0] = (Event){type, .text = ""};
        run->sim->event_count = 1;
        Buffer line = {0};
        sim_lines_events(&(Json){.out = &line}, run, 0);
        const char *name = strstr(buffer_text(&line), "\"event\":\"");
        if (name) {
            name += strlen("\"event\":\"");
            const Path start = path_format("\n| `%.*s` |", (int)strcspn(name, "\""), name);
            assert_contains(page.bytes, start.text);
            assert_names_keys(strstr(page.bytes, start.text) + 1, "\n", name);
        }
        buffer_free(&line);
    }
    run_free(run);
    buffer_free(&page);
}
END_TEST

TEST(the_manual_has_every_field_of_verify) {
    Buffer page = page_of(MANUAL);
    Run *run = test_campaign_run();
    Buffer lines = {0};
    verdict_json(&(Verdict){.file = "a", .replay = run->replay, .desync = NONE}, &lines);
    verdict_json(&(Verdict){.file = "b", .error = "why", .desync = 60}, &lines);
    assert_names_keys(strstr(page.bytes, "## `verify --json`"), "check --json", lines.bytes);
    buffer_free(&lines);
    run_free(run);
    buffer_free(&page);
}
END_TEST

TEST(the_manuals_scripts_can_be_read) {
    static const char FENCE[] = "```script\n";
    Buffer page = page_of(MANUAL);
    const RunOptions defaults = run_options_default();
    assert_contains(page.bytes, FENCE);
    for (const char *at = page.bytes; (at = strstr(at, FENCE));) {
        at += strlen(FENCE);
        char *text = span_string(span_between(at, strstr(at, "```")));
        Problems problems = {0};
        Replay *script = script_read(MANUAL, text, &defaults, NULL, &problems);
        ck_assert_msg(script && problems.count == 0, "%s", text);
        replay_free(script);
        free(text);
    }
    buffer_free(&page);
}
END_TEST

TEST(the_formats_example_gives_the_controls_that_it_says) {
    Buffer page = page_of("docs/runners/replay-format.md");
    Buffer record = {0};
    const char *example = strstr(strstr(page.bytes, "<!-- example: controls -->"), "```text\n");
    TextLine line = text_lines("", span_of(example + strlen("```text\n")));
    while (text_next_line(&line) && line.text.start[0] != '`') {
        Span word;
        for (Span rest = {line.text.start, 16}; text_next_word(&rest, &word);) {
            buffer_append_byte(&record, (unsigned char)strtol(word.start, NULL, 16));
        }
    }
    Run *run = test_run("short.wave", SHORT_LEVEL, NULL);
    RecordReader reader = {.replay = run->replay};
    ck_assert_ptr_null(wlr_read_records(&reader, (Span){record.bytes, record.size}));
    Buffer script = {0};
    script_write(run->replay, NULL, 0, &script);
    assert_contains(script.bytes, "\n\n30 right fire aim=45\n");
    buffer_free(&script);
    buffer_free(&record);
    run_free(run);
    buffer_free(&page);
}
END_TEST

// GitHub makes a heading's anchor in this way.
static bool has_heading(const char *page, Span anchor) {
    bool found = false;
    for (const char *at = page; !found && (at = strstr(at, "# ")); at++) {
        Buffer made = {0};
        for (const char *letter = at + 2; *letter && *letter != '\n'; letter++) {
            if (isalnum((unsigned char)*letter) || strchr(" -_", *letter)) {
                buffer_printf(&made, "%c", *letter == ' ' ? '-' : tolower((unsigned char)*letter));
            }
        }
        found = span_is(anchor, buffer_text(&made));
        buffer_free(&made);
    }
    return found;
}

static int check_links(const char *folder, const char *name) {
    Buffer page = page_of(path_join(folder, name).text);
    int count = 0;
    for (const char *at = page.bytes; (at = strstr(at, "](")); count++) {
        at += 2;
        if (strncmp(at, "https:", 6) == 0) {
            continue;
        }
        const int length = (int)strcspn(at, "#)");
        const Path file =
            length ? path_format("%s/%.*s", folder, length, at) : path_join(folder, name);
        ck_assert_msg(file_exists(file.text) || folder_exists(file.text), "%s links to %s", name,
                      file.text);
        if (at[length] == '#') {
            const Span anchor = span_between(at + length + 1, strchr(at, ')'));
            Buffer target = page_of(file.text);
            ck_assert_msg(has_heading(target.bytes, anchor), "%s links to %s#%.*s", name, file.text,
                          SPAN_ARGS(anchor));
            buffer_free(&target);
        }
    }
    buffer_free(&page);
    return count;
}

TEST(every_link_in_the_manual_leads_somewhere) {
    static const char *const FOLDERS[] = {
        ".", "docs", "docs/players", "docs/designers", "docs/runners", "docs/developers"};
    int count = 0;
    for (size_t i = 0; i < COUNT_OF(FOLDERS); i++) {
        StringList pages;
        ck_assert(folder_list(FOLDERS[i], &pages, NULL));
        for (size_t page = 0; page < pages.count; page++) {
            if (path_has_extension(pages.items[page], ".md")) {
                count += check_links(FOLDERS[i], pages.items[page]);
            }
        }
        string_list_free(&pages);
    }
    ck_assert_int_gt(count, 100);
}
END_TEST
