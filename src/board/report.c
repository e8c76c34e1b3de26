#include "board/board.h"

#include "core/number.h"
#include "replay/splits.h"

#include <string.h>

enum {
    RUNNER_COLUMNS = 18
};

typedef void RunWriter(const BoardRun *run, Buffer *out);

static void write_rejected(const Board *board, RunWriter *write, Buffer *out) {
    for (size_t i = 0; i < board->count; i++) {
        if (board->runs[i].rejection) {
            write(&board->runs[i], out);
        }
    }
}

static void write_category(const BoardCategory *category, RunWriter *write, Buffer *out) {
    for (size_t i = 0; i < category->count; i++) {
        write(category->runs[i], out);
    }
}

static void write_all(const Board *board, RunWriter *write, Buffer *out) {
    for (size_t i = 0; i < board->category_count; i++) {
        write_category(&board->categories[i], write, out);
    }
    write_rejected(board, write, out);
}

static const char *text_or_null(const char *text) {
    return text[0] ? text : NULL;
}

static const char *file_of(const BoardRun *run) {
    return run ? run->file : NULL;
}

static void json_int_if(Json *json, const char *key, bool known, int64_t value) {
    if (known) {
        json_int(json, key, value);
    } else {
        json_null(json, key);
    }
}

static void json_run(const BoardRun *run, Buffer *out) {
    Json json = {.out = out};
    json_begin_object(&json, NULL);
    json_string(&json, "file", run->file);
    json_string(&json, "category", run->category ? run->category->name : NULL);
    json_int_if(&json, "rank", run->category, run->rank);
    json_string(&json, "rejected", REJECTION_WORDS[run->rejection]);
    json_int_if(&json, "ticks", run->verified, run->outcome.ticks);
    json_int_if(&json, "score", run->verified, run->outcome.score);
    json_string(&json, "runner", text_or_null(run->runner));
    json_string(&json, "date", text_or_null(board_run_date(run).text));
    json_string(&json, "detail", run->detail);
    // Few runs have these, so a search of the output for "cop" finds just those.
    if (run->copy_of) {
        json_string(&json, "copy_of", run->copy_of->file);
    }
    if (run->copied_by) {
        json_string(&json, "copied_by", run->copied_by->file);
    }
    json_end_object(&json);
    json_end_line(&json);
}

void board_json(const Board *board, Buffer *out) {
    write_all(board, json_run, out);
}

static bool starts_formula(Span text) {
    static const uint32_t FULL_WIDTH_OFFSET = 0xFEE0; // Spreadsheets in Japanese take those too.
    text = span_trim(text);
    const uint32_t first = text.length > 0 ? text_next_character(&text) : 0;
    const uint32_t plain = first > FULL_WIDTH_OFFSET ? first - FULL_WIDTH_OFFSET : first;
    return plain == '=' || plain == '+' || plain == '-' || plain == '@';
}

// An apostrophe keeps a spreadsheet from reading a formula, or a name such as 007 as a number.
// Where the list separator is a semicolon, each of those starts a cell as well.
static void csv_text(Buffer *out, const char *text, char end) {
    Buffer harmless = {0};
    text_append_harmless(&harmless, span_of(text ? text : ""));
    const char *cell = buffer_text(&harmless);
    const bool numeric = strpbrk(cell, "0123456789") && !cell[strspn(cell, "0123456789.,:/%eE -")];
    buffer_append_text(out, numeric || starts_formula(span_of(cell)) ? "\"'" : "\"");
    for (const char *at = cell; *at; at++) {
        buffer_append_byte(out, (unsigned char)*at);
        buffer_append_text(out, *at == '"' ? "\"" : "");
        buffer_append_text(out, *at == ';' && starts_formula(span_of(at + 1)) ? "'" : "");
    }
    buffer_printf(out, "\"%c", end);
    buffer_free(&harmless);
}

static void csv_run(const BoardRun *run, Buffer *out) {
    csv_text(out, run->file, ',');
    csv_text(out, run->category ? run->category->name : NULL, ',');
    if (run->category) {
        buffer_printf(out, "%d", run->rank);
    }
    buffer_printf(out, ",%s,", run->rejection ? REJECTION_WORDS[run->rejection] : "");
    if (run->verified) {
        buffer_printf(out, "%d,%s,%lld,", run->outcome.ticks,
                      number_text_fixed((double)run->outcome.ticks / TICKS_PER_SECOND, 3).text,
                      (long long)run->outcome.score);
    } else {
        buffer_append_text(out, ",,,");
    }
    csv_text(out, run->runner, ',');
    buffer_printf(out, "%s,", board_run_date(run).text);
    csv_text(out, run->detail, ',');
    csv_text(out, file_of(run->copy_of), ',');
    csv_text(out, file_of(run->copied_by), '\n');
}

void board_csv(const Board *board, Buffer *out) {
    buffer_append_text(
        out, "file,category,rank,rejected,ticks,time,score,runner,date,detail,copy_of,copied_by\n");
    write_all(board, csv_run, out);
}

static void table_ranked(const BoardRun *run, Buffer *out) {
    buffer_printf(out, "%6d %12s %10lld  %-10s  ", run->rank, time_text(run->outcome.ticks).text,
                  (long long)run->outcome.score, board_run_date(run).text);
    Span name = span_of(run->runner[0] ? run->runner : "-");
    text_append_harmless(out, name);
    int columns = 0;
    for (; name.length > 0; columns++) {
        text_next_character(&name);
    }
    buffer_printf(out, "%*s", int_max(RUNNER_COLUMNS - columns, 0) + 2, "");
    text_append_harmless(out, span_of(run->file));
    if (run->copy_of) {
        buffer_append_text(out, "  ! seems a copy of ");
        text_append_harmless(out, span_of(run->copy_of->file));
    }
    buffer_append_byte(out, '\n');
}

static void table_rejected(const BoardRun *run, Buffer *out) {
    buffer_printf(out, "  %-10s  ", REJECTION_WORDS[run->rejection]);
    text_append_harmless(out, span_of(run->file));
    buffer_append_text(out, ": ");
    text_append_harmless(out, span_of(run->detail));
    buffer_append_byte(out, '\n');
}

static void table_summary(const Board *board, Buffer *out) {
    size_t flagged = 0;
    for (size_t i = 0; i < board->count; i++) {
        flagged += board->runs[i].category && board->runs[i].copy_of;
    }
    buffer_printf(out, "%zu run%s ranked in %zu categor%s, %zu rejected.", board->ranked_count,
                  plural_s((int64_t)board->ranked_count), board->category_count,
                  board->category_count == 1 ? "y" : "ies", board->count - board->ranked_count);
    if (flagged > 0) {
        buffer_printf(out, " Of the ranked, %zu may be copied: remove each that is.", flagged);
    }
    buffer_append_byte(out, '\n');
}

void board_table(const Board *board, Buffer *out) {
    for (size_t i = 0; i < board->category_count; i++) {
        const BoardCategory *category = &board->categories[i];
        text_append_harmless(out, span_of(category->name));
        buffer_printf(out, ", by %s\n%6s %12s %10s  %-10s  %-*s  File\n",
                      category->facts->by_score ? "score" : "time", "Rank", "Time", "Score", "Date",
                      RUNNER_COLUMNS, "Runner");
        write_category(category, table_ranked, out);
        buffer_append_byte(out, '\n');
    }
    if (board->ranked_count < board->count) {
        buffer_append_text(out, "Rejected\n");
        write_rejected(board, table_rejected, out);
        buffer_append_byte(out, '\n');
    }
    table_summary(board, out);
}
