#include "board/site/site.h"

#include "board/site/pages.h"
#include "core/memory.h"
#include "io/level_file.h"
#include "platform/draw/system_font.h"
#include "replay/wlr/wlr.h"
#include "share/link/link.h"
#include "view/view.h"

#include <stdlib.h>
#include <string.h>

enum {
    PICTURE_WIDTH = 768,
    PICTURE_HEIGHT = 432
};

typedef struct {
    const SiteOptions *options;
    SiteFolder *folder;
    Problems *problems;
} SiteWriter;

bool site_fits(const Board *board, const char *folder, Problems *problems) {
    const size_t errors = problems->errors;
    const Path files = path_real(path_join(folder, SITE_FILES).text);
    for (size_t i = 0; files.text[0] && i < board->count && problems->errors == errors; i++) {
        if (strcmp(path_dirname(path_real(board->runs[i].file).text).text, files.text) == 0) {
            problems_fail(problems, board->runs[i].file,
                          "this is the site's own copy, which it may remove: keep the runs in "
                          "another folder");
        }
    }
    SiteFolder *site = site_folder_open(folder, problems);
    site_folder_is_free(site, SITE_INDEX);
    site_folder_is_free(site, SITE_REJECTED);
    site_folder_is_free(site, SITE_STYLE);
    for (size_t i = 0; i < board->category_count; i++) {
        for (size_t run = 0; run < board->categories[i].count; run += RUNS_A_PAGE) {
            site_folder_is_free(site, page_name(&board->categories[i], run).text);
        }
    }
    site_folder_close(site);
    return problems->errors == errors;
}

static void put_and_free(const SiteWriter *site, const char *name, Buffer *bytes) {
    site_folder_put(site->folder, name, buffer_span(bytes));
    buffer_free(bytes);
}

static void put_copy(const SiteWriter *site, const char *name, const char *path) {
    Buffer data;
    if (given_file_read(path, &data, site->problems)) {
        put_and_free(site, name, &data);
    }
}

// The licence of Play lets a site carry it. That of a font which stands in for it may not.
static void put_font(const SiteWriter *site, bool bold) {
    const char *face = bold ? "Play-Bold" : "Play-Regular";
    FontFile font = {path_data(path_format("fonts/%s.ttf", face).text), 0};
    if ((file_exists(font.path.text) || system_font_find(bold, 'A', 0, &font)) &&
        strcmp(path_stem(font.path.text).text, face) == 0) {
        put_copy(site, bold ? SITE_FILES "play-bold.ttf" : SITE_FILES "play.ttf", font.path.text);
    }
}

// The link holds the whole replay, so it has a page of its own that passes the reader on.
static void put_watch_page(const SiteWriter *site, const BoardRun *run, const Replay *replay) {
    Problems too_long = {0};
    char *link = link_for_replay(replay, LINK_NO_TICK, site->options->player, run->file, &too_long);
    Buffer page = {0};
    buffer_append_text(&page,
                       "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
                       "<meta name=\"color-scheme\" content=\"dark\">\n<title>Waylay</title>\n");
    if (link) {
        html_printf(
            &page, "<meta http-equiv=\"refresh\" content=\"0; url=%s\">\n<p>Opening the run…</p>\n",
            link);
    } else {
        buffer_append_text(&page, "<p>This run is too long for a link. Download it instead.</p>\n");
    }
    put_and_free(site, run_file_name(run, ".html").text, &page);
    problems_free(&too_long);
    free(link);
}

// Copies the bytes that were verified. Unless `kept` is NULL, it gets them as a replay, if it can.
static void put_run(const SiteWriter *site, const BoardRun *run, Replay **kept) {
    Buffer data;
    if (!given_file_read(run->file, &data, site->problems)) {
        return;
    }
    Replay *replay = NULL;
    if (strcmp(sha256_of(buffer_span(&data)).text, run->digest.text) != 0) {
        problems_fail(site->problems, run->file,
                      "the file has changed since it was verified: run the command again");
    } else if (kept || site->options->player) {
        replay = wlr_decode(data.bytes, data.size, run->file, site->problems);
    }
    put_and_free(site, run_file_name(run, ".wlr").text, &data);
    if (replay && site->options->player) {
        put_watch_page(site, run, replay);
    }
    if (kept) {
        *kept = replay;
    } else {
        replay_free(replay);
    }
}

// A title within a replay is only a label, so the levels themselves give the splits their names.
static void put_picture_and_name_levels(const SiteWriter *site, Replay *leader,
                                        const char *picture) {
    for (size_t stage = 0; stage < leader->stage_count; stage++) {
        if (stage > 0 && leader->stages[stage].level == leader->stages[stage - 1].level) {
            continue;
        }
        const LevelSource source = replay_source(leader, stage);
        Problems warnings = {0};
        Level *level = source_read(&source, &warnings);
        ReplayLevel *label = &leader->levels[leader->stages[stage].level];
        string_replace(&label->name, level_text(level, level->name));
        if (stage == 0 && picture) {
            Canvas *canvas =
                view_thumbnail(level, site->options->assets, PICTURE_WIDTH, PICTURE_HEIGHT);
            Buffer png = {0};
            canvas_encode_png(canvas, &png, NULL);
            put_and_free(site, picture, &png);
            canvas_destroy(canvas);
        }
        level_destroy(level);
        problems_free(&warnings);
    }
}

static void put_category(const SiteWriter *site, CategoryPage page) {
    const BoardCategory *category = page.category;
    Replay *leader = NULL;
    put_run(site, category->runs[0], &leader);
    if (!leader) {
        return;
    }
    for (size_t i = 1; i < category->count; i++) {
        put_run(site, category->runs[i], NULL);
    }
    for (size_t i = 0; i < category->record_count; i++) {
        if (!category->records[i]->category) {
            put_run(site, category->records[i], NULL);
        }
    }
    const bool drawn =
        category > page.siblings && category[-1].facts->first_level == category->facts->first_level;
    put_picture_and_name_levels(site, leader, drawn ? NULL : picture_name(category).text);
    page.leader = leader;
    for (page.first = 0; page.first < category->count; page.first += RUNS_A_PAGE) {
        Buffer html = {0};
        category_page_write(&page, &html);
        put_and_free(site, page_name(category, page.first).text, &html);
    }
    replay_free(leader);
}

void site_write(const Board *board, const SiteOptions *options, Problems *problems) {
    const SiteWriter site = {options, site_folder_open(options->folder, problems), problems};
    put_copy(&site, SITE_STYLE, path_data("board/style.css").text);
    put_copy(&site, SITE_FILES "icon.svg", path_sprites("icon.svg").text);
    put_font(&site, false);
    put_font(&site, true);
    for (size_t first = 0, count = 0; first < board->category_count; first += count) {
        count = course_length(board, first);
        for (size_t i = first; i < first + count; i++) {
            put_category(&site, (CategoryPage){.site_title = options->title,
                                               .category = &board->categories[i],
                                               .siblings = &board->categories[first],
                                               .sibling_count = count,
                                               .watchable = options->player != NULL});
        }
    }
    Buffer html = {0};
    rejected_page_write(board, options->title, &html);
    put_and_free(&site, SITE_REJECTED, &html);
    index_page_write(board, options->title, &html);
    put_and_free(&site, SITE_INDEX, &html);
    site_folder_commit(site.folder);
    site_folder_close(site.folder);
}
