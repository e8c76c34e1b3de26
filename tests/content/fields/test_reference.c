// Keeps the docs true. After a change to a field table, rewrite the reference's tables with:
//     WAYLAY_UPDATE_DOCS=1 make test ONLY=test_reference
#include "content/check/design.h"
#include "content/fields/fields.h"
#include "content/statements.h"
#include "core/memory.h"
#include "platform/os/files.h"
#include "support/levels.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

static const char REFERENCE[] = "docs/designers/wave-format.md";

static const struct {
    const char *name;
    const FieldTable *table;
    const FieldTable *above; // The rows that it shares with this table are only named.
} TABLES[] = {
    {"level", &LEVEL_FIELDS, NULL},
    {"waypoint", &WAYPOINT_FIELDS, NULL},
    {"copy", &PATH_COPY_FIELDS, NULL},
    {"place", &PLACEMENT_FIELDS, NULL},
    {"portal", &PORTAL_FIELDS, NULL},
    {"wave", &WAVE_FIELDS, NULL},
    {"spawn", &SPAWN_FIELDS, &PLACEMENT_FIELDS},
    {"pickup", &PICKUP_FIELDS, NULL},
    {"item", &ITEM_FIELDS, NULL},
    {"kind", &KIND_FIELDS, NULL},
    {"part", &PART_FIELDS, NULL},
    {"weapon", &WEAPON_FIELDS, NULL},
    {"door", &DOOR_FIELDS, NULL},
    {"choice", &CHOICE_FIELDS, NULL},
    {"look", &LOOK_FIELDS, NULL},
    {"scenery", &SCENERY_FIELDS, NULL},
    {"area", &AREA_FIELDS, &SCENERY_FIELDS},
    {"tuning", &TUNING_FIELDS, NULL},
    {"perk", &PERK_FIELDS, NULL},
};

// These are the short forms that the page explains under "Reading the tables".
static Path what_it_takes(const Field *field) {
    const bool is_number =
        field->type == FIELD_NUMBER || (field->type == FIELD_WHOLE && !field->unit);
    if (field->type == FIELD_SECONDS && field->most == LIMIT_RUN_TICKS) {
        return path_format("seconds");
    }
    if (field->type == FIELD_ANGLE) {
        return path_format("degrees");
    }
    if (is_number && field->most >= 10000) {
        return path_format("%s", field->unit ? field->unit : "number");
    }
    if (field->type >= FIELD_TEAM) {
        return path_format("%s", field_type_noun(field->type));
    }
    return path_format("%s", field->type == FIELD_FLAG    ? "flag"
                             : field->type == FIELD_COLOR ? "colour"
                             : field->type == FIELD_ASSET ? "name or file"
                                                          : field_range(field).text);
}

static Path key_and_default(const FieldTable *table, const Field *field, const Level *level) {
    Buffer value = {0};
    // Tuning and weapons take theirs from data/, where balancing must not outdate the docs.
    if (table != &TUNING_FIELDS && table != &WEAPON_FIELDS && field->type != FIELD_POINT &&
        field->type != FIELD_TILE && field->type != FIELD_ASSET && field->type != FIELD_TEXT &&
        !(field->traits & FIELD_REQUIRED)) {
        Level initial; // This is the largest of the records.
        fields_reset(table, &initial);
        field_write(field, &initial, level, &value);
    }
    const Span text = span_of(buffer_text(&value));
    const bool is_plain = !text.length || span_is(text, "0") || span_is(text, "off") ||
                          (span_is(text, "none") && !(field->traits & FIELD_OPTIONAL));
    const Path key = is_plain ? path_format("`%s`", field->key)
                              : path_format("`%s%s%s`", field->key,
                                            table == &LEVEL_FIELDS ? " " : "=", text.start);
    buffer_free(&value);
    return key;
}

static Path description(const Field *field) {
    return path_format("%s | %s%s", what_it_takes(field).text, field->help,
                       field->traits & FIELD_REQUIRED ? "; required" : "");
}

static bool is_shared(const FieldTable *table, const Field *field, const FieldTable *above,
                      const Level *level) {
    const Field *twin = above ? fields_find(above, span_of(field->key)) : NULL;
    return twin && strcmp(description(twin).text, description(field).text) == 0 &&
           strcmp(key_and_default(above, twin, level).text,
                  key_and_default(table, field, level).text) == 0;
}

// A field shares the row of the one that it is an alias of, or of the first with the same words.
static const Field *row_of(const FieldTable *table, const Field *field) {
    while (field->traits & FIELD_ALIAS) {
        field--;
    }
    const Field *row = table->fields;
    while (strcmp(description(row).text, description(field).text) != 0) {
        row++;
    }
    return row;
}

static void write_table(const FieldTable *table, const FieldTable *above, const Level *level,
                        Buffer *out) {
    const Field *end = table->fields + table->count;
    Buffer shared = {0};
    buffer_printf(out, "| %s | Takes | Meaning |\n|---|---|---|\n",
                  table == &LEVEL_FIELDS ? "Statement" : "Key");
    for (const Field *row = table->fields; row < end; row++) {
        if (row_of(table, row) != row) {
            continue;
        }
        Buffer *keys = is_shared(table, row, above, level) ? &shared : out;
        buffer_append_text(keys, keys == out ? "|" : "");
        for (const Field *field = row; field < end; field++) {
            if (row_of(table, field) == row) {
                buffer_printf(keys, " %s", key_and_default(table, field, level).text);
            }
        }
        if (keys == out) {
            buffer_printf(out, " | %s |\n", description(row).text);
        }
    }
    if (shared.size) {
        buffer_printf(out, "|%s | | as above |\n", shared.bytes);
    }
    buffer_free(&shared);
}

static Buffer decoded(const char *path) {
    Buffer text = {0};
    const char *bytes = scratch_read(path, NULL);
    text_decode(bytes, strlen(bytes), &text);
    return text;
}

static void refill_table(Buffer *page, size_t index, const Level *level) {
    char *mark = string_format("<!-- keys: %s -->\n", TABLES[index].name);
    const char *start = strstr(page->bytes, mark);
    ck_assert_msg(start, "%s lacks %s", REFERENCE, mark);
    const char *end = strstr(start, "<!-- end -->");
    ck_assert_ptr_nonnull(end);
    Buffer filled = {0};
    buffer_append(&filled, page->bytes, (size_t)(start - page->bytes) + strlen(mark));
    write_table(TABLES[index].table, TABLES[index].above, level, &filled);
    buffer_printf(&filled, "\n%s", end);
    buffer_free(page);
    *page = filled;
    free(mark);
}

TEST(the_reference_has_every_key_as_the_code_does) {
    Level level = test_level("goal none");
    Buffer stored = decoded(REFERENCE);
    Buffer page = decoded(REFERENCE);
    for (size_t i = 0; i < COUNT_OF(TABLES); i++) {
        refill_table(&page, i, &level);
    }
    if (getenv("WAYLAY_UPDATE_DOCS")) {
        OsError error;
        ck_assert(file_write(REFERENCE, page.bytes, page.size, &error));
    } else {
        ck_assert_msg(strcmp(page.bytes, stored.bytes) == 0,
                      "%s is out of date: run WAYLAY_UPDATE_DOCS=1 make test ONLY=test_reference",
                      REFERENCE);
    }
    buffer_free(&page);
    buffer_free(&stored);
    level_free(&level);
}
END_TEST

TEST(the_reference_names_every_statement) {
    const char *page = scratch_read(REFERENCE, NULL);
    for (size_t i = 0; i < STATEMENT_COUNT; i++) {
        char *code = string_format("`%s", STATEMENT_SYNTAX[i].keyword);
        ck_assert_msg(strstr(page, code), "%s is not described", STATEMENT_SYNTAX[i].keyword);
        free(code);
    }
}
END_TEST

// An example may leave out the field and the start. One that is only a fragment may get warnings,
// but the reference's and the README's are whole.
static void check_example(const char *path, Span example) {
    Buffer text = {0};
    buffer_printf(&text, "\n%.*s", (int)example.length, example.start);
    if (!strstr(text.bytes, "\nsize ") && !strstr(text.bytes, "\nmap\n")) {
        buffer_append_text(&text, "\nsize 40 22");
    }
    if (!strstr(text.bytes, "\nplayer ")) {
        buffer_append_text(&text, "\nplayer 640,600");
    }
    Level level;
    Problems problems = {0};
    const bool whole = strcmp(path, REFERENCE) == 0 || strcmp(path, "README.md") == 0;
    if (test_level_try(&level, span_of(text.bytes), &problems) && whole) {
        design_check(&level, "test.wave", &problems);
    }
    ck_assert_msg(problems.count == 0, "%s: %s, in:%.1500s", path,
                  problems.count ? problems.items[0].message : "", text.bytes);
    level_free(&level);
    buffer_free(&text);
}

static int check_examples(const char *path) {
    static const char opening[] = "```wave\n";
    Buffer page = decoded(path);
    int count = 0;
    for (const char *at = page.bytes; (at = strstr(at, opening)); count++) {
        at += strlen(opening);
        const char *end = strstr(at, "```");
        ck_assert_ptr_nonnull(end);
        check_example(path, span_between(at, end));
    }
    buffer_free(&page);
    return count;
}

static int check_examples_under(const char *folder) {
    StringList pages;
    OsError error;
    ck_assert(folder_list(folder, &pages, &error));
    int count = 0;
    for (size_t i = 0; i < pages.count; i++) {
        const Path path = path_join(folder, pages.items[i]);
        if (folder_exists(path.text)) {
            count += check_examples_under(path.text);
        } else if (path_has_extension(path.text, ".md") &&
                   strcmp(pages.items[i], "tutorial.md") != 0) {
            // The tutorial's examples are single edits, which test_tutorial.c makes and compares.
            count += check_examples(path.text);
        }
    }
    string_list_free(&pages);
    return count;
}

TEST(every_example_in_the_docs_is_a_sound_level) {
    ck_assert_int_ge(check_examples("README.md"), 1);
    ck_assert_int_ge(check_examples_under("docs"), 9);
}
END_TEST
