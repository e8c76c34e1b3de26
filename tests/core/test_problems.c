#include "core/problems.h"
#include "support/test.h"

#include <string.h>

static Buffer report_on_x(const char *text) {
    TextLine line = text_lines("a.wave", span_of(text));
    text_next_line(&line);
    Problems problems = {0};
    const Span at = {strchr(text, 'x'), 3};
    problems_error(&problems, &line, at, "bad '%.*s'", SPAN_ARGS(at));
    Buffer out = {0};
    problems_format(&problems, &out);
    problems_free(&problems);
    return out;
}

TEST(a_problem_quotes_its_line_and_marks_the_word) {
    Buffer out = report_on_x("\té xyz 1");
    ck_assert_str_eq(out.bytes, "a.wave:1:4: error: bad 'xyz'\n     é xyz 1\n       ^~~\n");
    buffer_free(&out);
}
END_TEST

TEST(a_file_cannot_drive_the_terminal) {
    Buffer out = report_on_x("\xC2\x9B x\x1B[2J\a");
    ck_assert_ptr_null(strpbrk(out.bytes, "\x1B\a\x9B"));
    buffer_free(&out);
}
END_TEST

TEST(a_long_line_is_quoted_around_the_fault) {
    Buffer line = {0};
    buffer_printf(&line, "%05000d xyz %05000d", 0, 0);
    Buffer out = report_on_x(line.bytes);
    ck_assert_uint_lt(out.size, 300);
    const char *quote = strchr(out.bytes, '\n');
    const char *marks = strchr(quote + 1, '\n');
    ck_assert_int_eq(strchr(quote, 'x') - quote, strchr(marks, '^') - marks);
    buffer_free(&line);
    buffer_free(&out);
}
END_TEST

TEST(a_flood_of_warnings_is_bounded_and_hides_no_error) {
    Problems problems = {0};
    for (int i = 0; i < 1000; i++) {
        problems_add(&problems, SEVERITY_WARNING, "a", 2000 - i, 1, "odd");
    }
    problems_add(&problems, SEVERITY_ERROR, "a", 5, 1, "wrong");
    problems_sort(&problems);
    ck_assert_uint_eq(problems.count, PROBLEMS_KEPT + 1);
    ck_assert_uint_eq(problems.warnings, 1000);
    ck_assert_ptr_eq(problems_first_error(&problems), &problems.items[0]);
    ck_assert(!problems_full(&problems));
    problems_free(&problems);
}
END_TEST
