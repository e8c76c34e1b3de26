#include "board/entries.h"
#include "board/site/pages.h"
#include "platform/os/files.h"
#include "replay/sha256.h"
#include "share/link/link.h"
#include "support/scratch.h"
#include "support/test.h"

#include <string.h>

#define RUN_SITE(...) RUN_BOARD("-o", scratch_path("site").text, __VA_ARGS__)

static Path in_site(const char *name) {
    return path_join(scratch_path("site").text, name);
}

// Gives the attribute's value that follows `before`.
static Path value_after(const char *text, const char *before) {
    assert_contains(text, before);
    const char *start = strstr(text, before) + strlen(before);
    return path_format("%.*s", (int)strcspn(start, "\""), start);
}

static const char *page_at(const char *name) {
    return scratch_read(in_site(name).text, NULL);
}

static const char *category_page(void) {
    return page_at(value_after(page_at("index.html"), "class=\"cover\" href=\"").text);
}

static void assert_links_lead_somewhere(const char *page) {
    static const char *const attributes[] = {"href=\"", "src=\""};
    for (int i = 0; i < 2; i++) {
        for (const char *at = page; (at = strstr(at, attributes[i])); at++) {
            const Path name = value_after(at, attributes[i]);
            ck_assert_msg(name.text[0] == '#' || file_exists(in_site(name.text).text), "%s",
                          name.text);
        }
    }
}

TEST(a_page_has_splits_history_and_each_replay) {
    entry_win("first.wlr", "First", 1, 130);
    entry_win("slower.wlr", "Slower", 2, 160);
    entry_win("best.wlr", "First", 3, 100);
    ck_assert_int_eq(RUN_SITE("--best", "--base", "https://example.org/play/").status, 0);
    const char *page = category_page(), *history = strstr(page, "id=\"history\"");
    assert_links_lead_somewhere(page);
    assert_links_lead_somewhere(page_at("index.html"));
    assert_contains(strstr(page, "Slower"), "<td class=\"behind\">+1.00");
    assert_contains(history, "<time>2026-01-01</time>");
    assert_contains(history, "−0.50</span></span><time>2026-01-03</time>");
    ck_assert_ptr_null(strstr(history, "Slower"));

    const Path download = in_site(value_after(page, "Watch</a> <a href=\"").text);
    size_t size = 0;
    const char *sent = scratch_read(scratch_path("runs/best.wlr").text, &size);
    ck_assert_mem_eq(scratch_read(download.text, NULL), sent, size);

    const char *watch = page_at(value_after(page, "class=\"watch\" href=\"").text);
    LinkContents link;
    Problems problems = {0};
    assert_contains(watch, "url=https://example.org/play/#");
    ck_assert(link_read(span_of(watch), &link, &problems));
    ck_assert_str_eq(link.replay->origin.runner, "First");
    link_contents_free(&link);
}
END_TEST

TEST(a_long_ranking_goes_on_in_a_second_page) {
    Run *run = entry_start("Ada", 1, NULL);
    test_win(run, 70, 20, 20);
    static BoardRun runs[RUNS_A_PAGE + 1], *ranking[RUNS_A_PAGE + 1];
    const CategoryFacts facts = {.title = "Short", .setup = "normal"};
    for (int i = 0; i <= RUNS_A_PAGE; i++) {
        runs[i] = (BoardRun){.facts = facts, .rank = i + 1, .outcome.ticks = 100 + i};
        snprintf(runs[i].runner, RUNNER_NAME_SIZE, "r%d.", i + 1);
        ranking[i] = &runs[i];
    }
    const BoardCategory category = {&facts, "Short", ranking, RUNS_A_PAGE + 1, NULL, 0};
    CategoryPage page = {.site_title = "", .category = &category, .leader = run->replay};
    Buffer first = {0}, second = {0};
    category_page_write(&page, &first);
    page.first = RUNS_A_PAGE;
    category_page_write(&page, &second);
    ck_assert(strstr(first.bytes, "r500.") && !strstr(first.bytes, "r501."));
    ck_assert(!strstr(second.bytes, "r500.") && strstr(second.bytes, "r501."));
    assert_contains(first.bytes, "-2.html\">From 501");
    buffer_free(&first);
    buffer_free(&second);
    run_free(run);
}
END_TEST

TEST(names_stay_text_and_the_moderators_folder_stays_private) {
    entry_win("a.wlr", "<script>\"../&", 1, 70);
    entry_win("b.wlr", "<script>\"../&", 1, 70);
    scratch_write("runs/&lt;.wlr", "damaged");
    ck_assert_int_eq(RUN_SITE("--title", "</title><script>").status, 0);
    const char *pages[] = {page_at("index.html"), category_page(), page_at("rejected.html")};
    for (int i = 0; i < 3; i++) {
        ck_assert_ptr_null(strstr(pages[i], "<script"));
        ck_assert_ptr_null(strstr(pages[i], scratch_path("").text));
        assert_contains(pages[i], "&#60;script&#62;&#34;../&#38;");
        assert_links_lead_somewhere(pages[i]);
    }
    assert_contains(pages[2], "&#38;lt;.wlr");
}
END_TEST

TEST(a_users_file_is_never_replaced) {
    entry_win("a.wlr", "Ada", 1, 70);
    scratch_write("site/index.html", "mine");
    ck_assert_int_eq(RUN_SITE("--json").status, 2);
    ck_assert_str_eq(page_at("index.html"), "mine");
    ck_assert(!file_exists(in_site("board-files").text));

    file_remove(in_site("index.html").text, NULL);
    ck_assert_int_eq(RUN_SITE("--json").status, 0);
    ck_assert_int_eq(RUN_SITE("--title", "Again").status, 0);
    scratch_write("site/board-files/style.css", "edited");
    ck_assert_int_eq(RUN_SITE("--json").status, 2);
    ck_assert_str_eq(page_at("board-files/style.css"), "edited");
}
END_TEST

TEST(only_the_sites_own_stale_files_are_removed) {
    entry_win("cheat.wlr", "Cheat", 1, 70);
    entry_win("fair.wlr", "Fair", 2, 90);
    RUN_SITE("--json");
    const Path stale = in_site(value_after(category_page(), "class=\"links\"><a href=\"").text);
    ck_assert(file_exists(stale.text));
    const Path own = scratch_write("site/board-files/own.wlr", "x"),
               far = scratch_write("far", "x");
    const Path manifest = in_site("board-files/.waylay-board");
    FILE *stream = file_stream_append(manifest.text, NULL);
    const Path line = path_format("%s  ../far\n", sha256_of(span_of("x")).text);
    file_stream_write(stream, line.text, strlen(line.text), NULL);
    file_stream_close(stream, NULL);
    file_remove(scratch_path("runs/cheat.wlr").text, NULL);
    ck_assert_int_eq(RUN_SITE("--json").status, 0);
    ck_assert(!file_exists(stale.text) && file_exists(own.text) && file_exists(far.text));

    const Path site = scratch_path("site");
    ck_assert_int_eq(RUN_WAYLAY("board", scratch_path("typo").text, "-o", site.text).status, 1);
    ck_assert_int_eq(RUN_WAYLAY("board", in_site("board-files").text, "-o", site.text).status, 2);
    assert_contains(category_page(), "Fair");
}
END_TEST

TEST(a_site_may_lie_within_the_folder_of_runs) {
    entry_win("a.wlr", "Ada", 1, 70);
    const char *first = RUN_BOARD("-o", scratch_path("runs").text).out;
    assert_contains(first, "1 run ranked in 1 category, 0 rejected.");
    ck_assert_str_eq(RUN_BOARD("-o", scratch_path("runs").text).out, first);
}
END_TEST
