#include "board/site/html.h"

#include "convert/document.h"
#include "core/version.h"

#include <assert.h>
#include <string.h>

enum {
    LONGEST_SLUG = 31
};

// Any word ends with "-", and the rest of a name follows.
static ShortText slug_of(const char *text) {
    ShortText slug = {""};
    size_t length = 0;
    for (const char *at = text; length < LONGEST_SLUG; at++) {
        const char letter = (char)(*at >= 'A' && *at <= 'Z' ? *at - 'A' + 'a' : *at);
        const bool plain = (letter >= 'a' && letter <= 'z') || ascii_is_digit(letter);
        if (plain && length + 1 < LONGEST_SLUG) {
            slug.text[length++] = letter;
        } else if (length > 0 && slug.text[length - 1] != '-') {
            slug.text[length++] = '-';
        }
        if (!*at) {
            break;
        }
    }
    return slug;
}

ShortText page_name(const BoardCategory *category, size_t index) {
    const ShortText number = short_text("-%zu", index / RUNS_A_PAGE + 1);
    return short_text("%s%s%s.html", slug_of(category->facts->title).text,
                      state_hash_text(category->facts->key).text,
                      index < RUNS_A_PAGE ? "" : number.text);
}

ShortText picture_name(const BoardCategory *category) {
    return short_text(SITE_FILES "%s.png", state_hash_text(category->facts->first_level).text);
}

ShortText run_file_name(const BoardRun *run, const char *extension) {
    return short_text(SITE_FILES "%s%s%.16s%s", slug_of(run->facts.title).text,
                      slug_of(run->runner).text, run->digest.text, extension);
}

void html_printf(Buffer *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    for (const char *mark; (mark = strchr(format, '%')); format = mark + (mark[1] == 'z' ? 3 : 2)) {
        buffer_append(out, format, (size_t)(mark - format));
        if (mark[1] == 's') {
            xml_append_text(out, span_of(va_arg(arguments, const char *)));
        } else if (mark[1] == 'd') {
            buffer_printf(out, "%d", va_arg(arguments, int));
        } else {
            assert(mark[1] == 'z' && mark[2] == 'u');
            buffer_printf(out, "%zu", va_arg(arguments, size_t));
        }
    }
    buffer_append_text(out, format);
    va_end(arguments);
}

void html_begin(Buffer *out, const char *site_title, const char *heading) {
    html_printf(out,
                "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
                "<meta name=\"viewport\" content=\"width=device-width\">\n"
                "<title>%s · %s</title>\n<link rel=\"stylesheet\" href=\"" SITE_STYLE "\">\n"
                "<link rel=\"icon\" href=\"" SITE_FILES "icon.svg\">\n"
                "<nav class=\"top\"><a href=\"" SITE_INDEX "\"><b>WAYLAY</b> "
                "<span>%s</span></a></nav>\n<main>\n",
                heading ? heading : "Waylay", site_title, heading ? site_title : "");
}

void html_end(Buffer *out) {
    buffer_append_text(out, "</main>\n<footer>Waylay " WAYLAY_VERSION
                            " played each ranked run again from its controls. Names and dates "
                            "(UTC) are the runners' own word.</footer>\n</html>\n");
}

void html_runner(Buffer *out, const BoardRun *run) {
    if (span_trim(span_of(run->runner)).length > 0) {
        html_printf(out, "<bdi>%s</bdi>", run->runner);
    } else {
        buffer_append_text(out, "<bdi class=\"muted\">No name</bdi>");
    }
}

void html_runner_flagged(Buffer *out, const BoardRun *run) {
    buffer_append_text(out, "<span class=\"who\">");
    html_runner(out, run);
    buffer_printf(out, "%s</span>",
                  run->copy_of ? " <span class=\"chip warning\">copy?</span>" : "");
}

void html_run_links(Buffer *out, const BoardRun *run, bool watchable) {
    buffer_append_text(out, "<span class=\"links\">");
    if (watchable) {
        buffer_printf(out, "<a class=\"watch\" href=\"%s\">Watch</a> ",
                      run_file_name(run, ".html").text);
    }
    buffer_printf(out, "<a href=\"%s\" download>Download</a></span>",
                  run_file_name(run, ".wlr").text);
}

Readout run_result(const BoardRun *run) {
    return run->facts.by_score ? readout_score(run->outcome.score)
                               : readout_time(run->outcome.ticks);
}
