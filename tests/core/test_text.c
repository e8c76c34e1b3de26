#include "core/memory.h"
#include "core/problems.h"
#include "core/random.h"
#include "core/text.h"
#include "support/test.h"

#include <string.h>

#define BYTES(literal)                                                                             \
    { literal, sizeof(literal) - 1 }

static const Span SAVED_FORMS[] = {
    BYTES("ab \xC3\xA9\ncd\n"),
    BYTES("\xEF\xBB\xBF"
          "ab \xC3\xA9\r\ncd\r\n"),
    BYTES("ab é\rcd\r"),
    BYTES("ab é\r\r\ncd\n\x1A"),
    BYTES("a\xE2\x80\x8B"
          "b é\ncd\n\0\0\0"),
};

TEST_LOOP(every_saved_form_decodes_to_one_text, COUNT_OF(SAVED_FORMS)) {
    Buffer text = {0};
    ck_assert(text_decode(SAVED_FORMS[_i].start, SAVED_FORMS[_i].length, &text));
    ck_assert_str_eq(buffer_text(&text), "ab \xC3\xA9\ncd\n");
    buffer_free(&text);
}
END_TEST

static const struct {
    Span bytes;
    int line, column;
} NOT_UTF8[] = {
    {BYTES("a\r\né \xE9\n"), 2, 3},           // Windows-1252
    {BYTES("a\r\xCF\xF0\xE8"), 2, 1},         // Windows-1251
    {BYTES("\xFF\xFEz\0\n\0"), 1, 1},         // UTF-16
    {BYTES("z\0z\0\n\0"), 1, 2},              // UTF-16 with no BOM
    {BYTES("z\xED\xA0\x80"), 1, 2},           // half of a surrogate pair
    {BYTES("z\xC0\x80"), 1, 2},               // an overlong form
    {BYTES("z\xE2\x80"), 1, 2},               // a character cut short
    {BYTES("\x89PNG\r\n\x1A\n\0\0\1"), 1, 1}, // a picture
};

TEST_LOOP(other_bytes_are_refused_with_their_place_and_the_command, COUNT_OF(NOT_UTF8)) {
    Buffer text = {0};
    Problems problems = {0};
    ck_assert(!text_decode_file("a", NOT_UTF8[_i].bytes, &text, &problems));
    ck_assert_uint_eq(problems.errors, 1);
    ck_assert_int_eq(problems.items->line, NOT_UTF8[_i].line);
    ck_assert_int_eq(problems.items->column, NOT_UTF8[_i].column);
    ck_assert(strstr(problems.items->message, "waylay import FILE --encoding NAME"));
    problems_free(&problems);
    buffer_free(&text);
}
END_TEST

TEST(decoding_twice_changes_nothing) {
    static const char alphabet[] = "a \r\n\0\xFF\xFE\xEF\xBB\xBF\xC3\xA9\xE2\x80\xD8\x1A";
    Random random = random_stream(1, 0);
    for (int round = 0; round < 2000; round++) {
        char bytes[12];
        for (size_t i = 0; i < sizeof bytes; i++) {
            bytes[i] = alphabet[random_below(&random, sizeof alphabet - 1)];
        }
        Buffer once = {0};
        Buffer twice = {0};
        text_decode(bytes, sizeof bytes, &once);
        ck_assert(text_decode(once.bytes, once.size, &twice) && strlen(once.bytes) == once.size &&
                  strcmp(once.bytes, twice.bytes) == 0);
        buffer_free(&once);
        buffer_free(&twice);
    }
}
END_TEST

static const struct {
    const char *line, *words;
} WORDS[] = {
    {"  a\tb\xC2\xA0"
     "c# d",
     "a|b|c|"},
    {"at = 1 , 2 count=3", "at = 1 , 2|count=3|"},
    {"path p 1, 2 3 ,4", "path|p|1, 2|3 ,4|"},
    {"speed= health=3", "speed=|health=3|"},
    {"hint \"a # b\" text= “c, d” # e", "hint|\"a # b\"|text= “c, d”|"},
    {"it's 'don't stop' now", "it's|'don't stop'|now|"},
    {"x= # nothing", "x=|"},
    {"# only", ""},
};

TEST_LOOP(lines_split_into_words, COUNT_OF(WORDS)) {
    Buffer joined = {0};
    for (Span rest = span_of(WORDS[_i].line), word; text_next_word(&rest, &word);) {
        buffer_printf(&joined, "%.*s|", SPAN_ARGS(word));
    }
    ck_assert_str_eq(buffer_text(&joined), WORDS[_i].words);
    buffer_free(&joined);
}
END_TEST

TEST(lines_and_columns_count_from_one_in_characters) {
    TextLine line = text_lines("a", span_of("one\n\néé x"));
    ck_assert(text_next_line(&line) && span_is(line.text, "one"));
    ck_assert(text_next_line(&line) && line.text.length == 0);
    ck_assert(text_next_line(&line));
    ck_assert_int_eq(line.number, 3);
    ck_assert_int_eq(text_column(&line, strchr(line.text.start, 'x')), 4);
    ck_assert(!text_next_line(&line));
}
END_TEST

TEST(names_ignore_case_beyond_ascii) {
    ck_assert(span_is(span_of("ÉCLAIR ΔΡΌΜΟΣ ПУТЬ"), "éclair δρόμος путь"));
    ck_assert_uint_eq(span_hash(span_of("ZigÄ")), span_hash(span_of("zigä")));
    ck_assert(!span_is(span_of("zig"), "zag"));
}
END_TEST

TEST(spans_trim_split_unquote_and_copy_whole_characters) {
    Span key;
    Span value;
    ck_assert(span_split(span_of(" a\xC2\xA0=\xC2\xA0“b c” "), '=', &key, &value));
    ck_assert(span_is(key, "a") && span_is(span_unquote(value), "b c"));
    ck_assert(span_is(span_unquote(span_of("\"")), "\""));
    char out[4];
    ck_assert(!span_copy(span_of("ééé"), out, sizeof out));
    ck_assert_str_eq(out, "é");
}
END_TEST

// Spaces take a quick path that tabs do not.
TEST(tabs_and_spaces_give_the_same_words) {
    static const char alphabet[] = "ab1   ,=#\"";
    Random random = random_stream(1, 0);
    for (int round = 0; round < 5000; round++) {
        char spaced[12] = "";
        char tabbed[sizeof spaced] = "";
        for (size_t i = 0; i + 1 < sizeof spaced; i++) {
            spaced[i] = alphabet[random_below(&random, sizeof alphabet - 1)];
            tabbed[i] = (char)(spaced[i] == ' ' ? '\t' : spaced[i]);
        }
        Span rests[] = {span_of(spaced), span_of(tabbed)};
        Span words[2];
        for (bool more = true; more;) {
            more = text_next_word(&rests[0], &words[0]);
            ck_assert(text_next_word(&rests[1], &words[1]) == more);
            ck_assert(words[0].length == words[1].length && rests[0].length == rests[1].length);
        }
    }
}
END_TEST

TEST(a_short_text_is_cut_between_characters) {
    ck_assert_str_eq(short_text("%d wave%s", 2, plural_s(2)).text, "2 waves");
    ck_assert_uint_eq(span_of(short_text("%253sé", "").text).length, 255);
    ck_assert_uint_eq(span_of(short_text("%254sé", "").text).length, 254);
}
END_TEST
