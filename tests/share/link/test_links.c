#include "core/hash.h"
#include "core/memory.h"
#include "io/level_file.h"
#include "io/replay_file.h"
#include "replay/sha256.h"
#include "replay/wlr/wire.h"
#include "share/gather.h"
#include "share/link/compress.h"
#include "share/link/link.h"
#include "support/run.h"
#include "support/runs.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

static const char BASE[] = "https://example.org/games/waylay/";
static const char SQUARE[] = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9' width='9' "
                             "height='9'><rect width='9' height='9' fill='#f0f'/></svg>";

static LinkContents opened(const char *text) {
    Problems problems = {0};
    LinkContents contents;
    ck_assert_msg(link_read(span_of(text), &contents, &problems), "%s: %.300s",
                  problems.count ? problems.items[0].message : "", text);
    return contents;
}

static void assert_refused(const char *text, const char *why) {
    Problems problems = {0};
    LinkContents contents;
    ck_assert_msg(!link_read(span_of(text), &contents, &problems), "%.300s", text);
    assert_contains(problems.items[0].message, why);
    problems_free(&problems);
}

static Path kept(const char *link) {
    Problems problems = {0};
    LinkContents contents = opened(link);
    const Path path = link_keep(&contents, &problems);
    ck_assert_uint_eq(problems.errors, 0);
    link_contents_free(&contents);
    problems_free(&problems);
    return path;
}

static char *short_link(int32_t tick) {
    Run *run = test_run("short.wave", SHORT_LEVEL, NULL);
    test_win(run, 10, 20, 30);
    char *link = link_for_replay(run->replay, tick, BASE, "", &(Problems){0});
    run_free(run);
    return link;
}

TEST(a_campaign_run_comes_back_whole) {
    Run *run = test_campaign_run();
    char *link = link_for_replay(run->replay, 77, BASE, "", &(Problems){0});
    ck_assert(span_starts_with(span_of(link), "https://example.org/games/waylay/#wlnk1"));
    LinkContents contents = opened(link);
    assert_same_replay(contents.replay, run->replay);
    assert_verifies(contents.replay);
    ck_assert_int_eq(contents.tick, 77);
    link_contents_free(&contents);
    free(link);
    run_free(run);
}

TEST(a_run_of_release_1_keeps_its_result_and_is_not_taken_for_the_players_own) {
    const RunResult made = RUN_WAYLAY("link", "tests/releases/1.0.0/official.wlr");
    assert_contains(made.err, "no site is set");
    ck_assert(span_starts_with(span_of(made.out), "waylay:#"));
    Replay *replay = replay_load(kept(made.out).text, &(Problems){0});
    assert_verifies(replay);
    ck_assert(!replay->format_1 && replay->options.rules_version == 1);
    replay_free(replay);
}

// Every link ever sent needs these very bytes. A later dictionary is a new file and a new version.
TEST(links_of_version_1_still_open) {
    size_t size = 0;
    const char *dictionary = scratch_read(path_data("links/dictionary-1.gz").text, &size);
    ck_assert_str_eq(sha256_of((Span){dictionary, size}).text,
                     "be3f7eb1a925fc94a1178a36e778b562ef2508d81ca92980c95cff645fc6865d");
    LinkContents level = opened(scratch_read("tests/share/link/level-1.link", NULL));
    ck_assert_str_eq(sha256_of(span_of(level.files.items[0].bytes.bytes)).text,
                     "be2de91a0dcbf7e8e8780e7f90653ad2ca21666acda9f5f836a6d5f7778727da");
    LinkContents run = opened(scratch_read("tests/share/link/replay-1.link", NULL));
    assert_verifies(run.replay);
    ck_assert_int_eq(replay_outcome(run.replay).result, RESULT_WON);
    link_contents_free(&level);
    link_contents_free(&run);
}

TEST(a_level_and_tuning_that_the_dictionary_has_cost_a_link_almost_nothing) {
    LinkContents run = opened(scratch_read("tests/share/link/replay-1.link", NULL));
    Stage *stage = &run.replay->stages[0];
    stage->ticks = 0;
    stage->check_count = stage->split_count = 0;
    char *link = link_for_replay(run.replay, LINK_NO_TICK, "", "", &(Problems){0});
    ck_assert_uint_gt(replay_text_size(run.replay), 15000);
    ck_assert_uint_lt(strlen(link), 300);
    free(link);
    link_contents_free(&run);
}

static void percent_encode(Buffer *text) {
    char *plain = buffer_take(text);
    for (const char *at = plain; *at; at++) {
        buffer_printf(text, strchr("#&=:/%\r\n >", *at) ? "%%%02x" : "%c", *at);
    }
    free(plain);
}

static const struct {
    const char *before, *line_break, *equals, *ampersand, *after;
    int encodings;
} MANGLINGS[] = {
    {"<", "", "=", "&", ">.", 0},
    {"My new link (wow): \"", "\r\n", "=", "&", "\"), 3 seconds faster!", 0},
    {"> > ", "\n> > ", "=", "&", "\n> 2 of us raced it", 0},
    {"", "=\r\n", "=3D", "&", "\r\n\r\n42", 0},
    {"<a href=\"", "<wbr>", "=", "&amp;", "\">run</a>", 0},
    {"[https://example.org/#wlnk1v30yV…](", "\u200b", "=", "&", ")", 0},
    {"https://mail.example/?url=", "\n", "=", "&", "&data=05", 1},
    {"**", "\u00ad", "=", "&", "**", 2},
};

TEST_LOOP(a_link_survives_chat_and_mail, COUNT_OF(MANGLINGS)) {
    char *link = short_link(123);
    LinkContents plain = opened(link);
    Buffer whole = {0};
    buffer_printf(&whole, "%.*s%stick%s", (int)strcspn(link, "&"), link, MANGLINGS[_i].ampersand,
                  MANGLINGS[_i].equals);
    const size_t breakable = strcspn(link, "&");
    for (size_t width = 35; width <= 39; width++) {
        Buffer text = {0};
        for (size_t at = 0; at < whole.size; at++) {
            buffer_printf(&text, "%s%c",
                          at > 0 && at <= breakable && at % width == 0 ? MANGLINGS[_i].line_break
                                                                       : "",
                          whole.bytes[at]);
        }
        buffer_append_text(&text, "123");
        for (int i = 0; i < MANGLINGS[_i].encodings; i++) {
            percent_encode(&text);
        }
        char *message =
            string_format("%s%s%s", MANGLINGS[_i].before, text.bytes, MANGLINGS[_i].after);
        ck_assert(text_has_link(span_of(message)));
        LinkContents contents = opened(message);
        assert_same_replay(contents.replay, plain.replay);
        ck_assert_int_eq(contents.tick, 123);
        link_contents_free(&contents);
        free(message);
        buffer_free(&text);
    }
    link_contents_free(&plain);
    buffer_free(&whole);
    free(link);
}

TEST(a_line_may_break_anywhere_in_the_tick) {
    char *link = short_link(1234);
    for (int at = (int)strcspn(link, "&"); link[at]; at++) {
        char *text = string_format("<%.*s\r\n> %s>.\n", at, link, link + at);
        LinkContents contents = opened(text);
        ck_assert_int_eq(contents.tick, 1234);
        link_contents_free(&contents);
        free(text);
    }
    free(link);
}

TEST(every_cut_and_every_changed_character_gets_a_message) {
    char *link = short_link(LINK_NO_TICK);
    const size_t start = strlen(BASE) + strlen("#wlnk1");
    for (size_t at = start; link[at]; at++) {
        const char was = link[at];
        link[at] = '\0';
        assert_refused(link, "cut short");
        link[at] = was == 'a' ? 'A' : 'a';
        assert_refused(link, "the link is");
        link[at] = was;
    }
    link[start - 1] = '2';
    assert_refused(link, "newer Waylay");
    assert_refused(BASE, "no whole Waylay link");
    ck_assert(!text_has_link(span_of("a new link 1 to waylay")));
    free(link);
}

// Frees `packed`.
static void assert_packed_refused(Buffer *packed, const char *why) {
    Buffer text = {0};
    ck_assert(link_text_write((Span){packed->bytes, packed->size}, &text));
    assert_refused(text.bytes, why);
    buffer_free(&text);
    buffer_free(packed);
}

// The link's deflated steps are `part` many times over. Frees `part`.
static void assert_bomb_refused(Buffer *part, int repeats) {
    Buffer packed = {0};
    ck_assert_ptr_null(link_compress(span_of(""), &packed));
    buffer_truncate(&packed, 2);
    Bytef block[4096];
    z_stream stream = {.next_in = (Bytef *)part->bytes,
                       .avail_in = (uInt)part->size,
                       .next_out = block,
                       .avail_out = sizeof block};
    ck_assert_int_eq(deflateInit2(&stream, 9, Z_DEFLATED, -MAX_WBITS, 8, Z_DEFAULT_STRATEGY), Z_OK);
    ck_assert_int_eq(deflate(&stream, Z_FULL_FLUSH), Z_OK);
    for (int i = 0; i < repeats; i++) {
        buffer_append(&packed, block, stream.total_out);
    }
    deflateEnd(&stream);
    buffer_append(&packed, "\3", 2);
    assert_packed_refused(&packed, "limit of 16 MiB");
    buffer_free(part);
}

TEST(a_bomb_is_refused_in_either_layer) {
    Buffer zeros = {memory_zeroed(1 << 20, 1), 1 << 20, 1 << 20}, copies = {0};
    assert_bomb_refused(&zeros, 100);
    for (int i = 0; i < 1000; i++) {
        wire_put_number(&copies, 0);
        wire_put_number(&copies, 100000);
        wire_put_number(&copies, 0);
    }
    assert_bomb_refused(&copies, 100);
}

TEST(a_link_cannot_choose_where_its_files_go) {
    static const char *const names[][2] = {{"../a.wave", "b.svg"}, {"/a.wave", "b.svg"},
                                           {"a.txt", "b.svg"},     {"d/a.wave", "b.svg"},
                                           {"a.wave", "../b.svg"}, {"a.wave", "..\\b.svg"},
                                           {"a.wave", "A.WAVE"},   {"a.wave", "d/.git"}};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        ZipEntry entries[] = {{.name = string_copy(names[i][0])},
                              {.name = string_copy(names[i][1])}};
        char *link = link_for_level(&(ZipEntries){entries, 2, 2}, "", "", &(Problems){0});
        assert_refused(link, "a file that a level cannot have");
        free(link);
        free(entries[0].name);
        free(entries[1].name);
    }
}

static void assert_same_level(const char *a, const char *b) {
    LevelSource first, second;
    ck_assert(source_load(a, &first, &(Problems){0}) && source_load(b, &second, &(Problems){0}));
    ck_assert_str_eq(first.text, second.text);
    source_free(&first);
    source_free(&second);
}

TEST(a_level_brings_its_includes_and_never_replaces_a_file) {
    scratch_write("mine/shared.txt", "set player.health 7\n");
    const Path level = scratch_write("mine/Δίκτυο.wave", "include shared.txt\ngoal none\n");
    const char *link = RUN_WAYLAY("link", level.text, "--base", "https://example.org/a b#old").out;
    ck_assert(span_starts_with(span_of(link), "https://example.org/a%20b#wlnk1"));
    const Path first = kept(link);
    assert_same_level(first.text, level.text);
    ck_assert_str_eq(kept(link).text, first.text);

    ck_assert(file_write(first.text, "# edited", 8, NULL));
    const Path second = kept(link);
    ck_assert_str_eq(path_basename(second.text), "Δίκτυο-2.wave");
    assert_same_level(second.text, level.text);
    ck_assert_str_eq(scratch_read(first.text, NULL), "# edited");
}

TEST(a_level_brings_its_pictures_and_sounds_and_nothing_else) {
    scratch_write("mine/art/box.svg", SQUARE);
    scratch_write("mine/player.svg", SQUARE);
    scratch_write("mine/diary.txt", "secret");
    const char *sound = scratch_read("tests/fuzz/seeds/synth/verse.music", NULL);
    scratch_write("mine/verse.music", sound);
    const Path own = scratch_write("home/levels/yard/yard.wave", "# my own");
    const Path level = scratch_write("mine/yard.wave", "goal none\nmusic verse.music\nenemy box "
                                                       "base=drone sprite=art/box\n");
    const RunResult made = RUN_WAYLAY("link", level.text, "--base", BASE);
    ck_assert_msg(made.status == 0, "%s", made.err);
    const Path folder = path_dirname(kept(made.out).text);
    ck_assert_str_eq(path_basename(folder.text), "yard-2");
    ck_assert_str_eq(scratch_read(path_join(folder.text, "art/box.svg").text, NULL), SQUARE);
    ck_assert_str_eq(scratch_read(path_join(folder.text, "player.svg").text, NULL), SQUARE);
    ck_assert_str_eq(scratch_read(path_join(folder.text, "verse.music").text, NULL), sound);
    ck_assert(!file_exists(path_join(folder.text, "diary.txt").text));
    ck_assert_str_eq(scratch_read(own.text, NULL), "# my own");

    const Path replay = scratch_path("mine/run.wlr");
    RUN_WAYLAY("sim", level.text, "--ticks", "5", "--record", replay.text);
    assert_contains(RUN_WAYLAY("link", replay.text).err, "own pictures and sounds");
}

TEST(the_command_says_what_to_do_when_it_makes_no_link) {
    Buffer text = {0};
    buffer_append_text(&text, "goal none\n");
    for (uint64_t i = 0, hash = HASH_START; i < 4000; i++) {
        hash = hash_u64(hash, i);
        buffer_printf(&text, "# %s\n", state_hash_text(hash).text);
    }
    const RunResult large = RUN_WAYLAY("link", scratch_write("large.wave", text.bytes).text);
    ck_assert(large.status == 1 && !*large.out);
    assert_contains(large.err, "too long to send");
    buffer_free(&text);

    const Path level = scratch_write("a.wave", "goal none\n");
    ck_assert_int_eq(RUN_WAYLAY("link", level.text, "--base", "example.org").status, 2);
    ck_assert_int_eq(RUN_WAYLAY("link", level.text, "--tick", "3").status, 1);
    assert_contains(RUN_WAYLAY("link", scratch_write("b.wave", "gaol none\n").text).err,
                    "b.wave:1");
    assert_contains(RUN_WAYLAY("https://example.org/#wlnk1abc").err, "cut short");
    scratch_write("home/settings.txt", "format 1\nsite https://example.org/w/\n");
    ck_assert(
        span_starts_with(span_of(RUN_WAYLAY("link", level.text).out), "https://example.org/w/#"));
}
