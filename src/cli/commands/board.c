#include "board/site/site.h"
#include "cli/commands.h"
#include "cli/support/judging.h"
#include "platform/os/files.h"
#include "share/link/link.h"

static const char *const ORDER_WORDS[] = {[RANK_BY_TIME] = "time", [RANK_BY_SCORE] = "score", NULL};

static const CliOption OPTIONS[] = {
    {"by", OPTION_CHOICE, "WHAT", "time or score (default: score for Heist, else time)",
     .choices = ORDER_WORDS},
    {"best", OPTION_FLAG, .help = "rank only each runner's best run"},
    {"assisted", OPTION_FLAG, .help = "rank assisted runs too, in categories of their own"},
    {"json", OPTION_FLAG, .help = "print a line of JSON for each file"},
    {"csv", OPTION_FLAG, .help = "print a row of CSV for each file"},
    {"output", OPTION_OUTPUT, "SITE", "write a static site into this folder", .letter = 'o',
     .kind = FILE_FOLDER, .no_stdout = true},
    {"title", OPTION_TEXT, "TEXT", .help = "the site's heading (default Leaderboards)"},
    {"base", OPTION_TEXT, "URL", .help = "link each run on the site to the game at this address"},
    {0},
};

static ExitCode check_usage(const Arguments *arguments) {
    const char *site = option_text(arguments, "output"), *base = option_text(arguments, "base");
    if (option_given(arguments, "json") && option_given(arguments, "csv")) {
        return cli_usage_error(arguments->command, "give --json or --csv, not both");
    }
    if (!site && (base || option_given(arguments, "title"))) {
        return cli_usage_error(arguments->command, "--%s is for a site: give -o SITE too",
                               base ? "base" : "title");
    }
    if (site && file_exists(site) && !folder_exists(site)) {
        return cli_usage_error(arguments->command,
                               "the site would replace the file '%s': give -o a folder", site);
    }
    if (base && link_base_fault(base)) {
        return cli_usage_error(arguments->command, "--base: %s", link_base_fault(base));
    }
    return EXIT_FINE;
}

static void show_progress(size_t done, size_t count) {
    fprintf(stderr, "Verifying: %zu of %zu\r", done, count);
}

static ExitCode write_site(const Board *board, const Playlist *contest,
                           const Arguments *arguments) {
    const char *title = option_text(arguments, "title");
    const Path assets = contest->count > 0 ? contest->folder : path_data("levels");
    const SiteOptions site = {.folder = option_text(arguments, "output"),
                              .title = title ? title : "Leaderboards",
                              .player = option_text(arguments, "base"),
                              .assets = assets.text};
    Problems problems = {0};
    if (!site_fits(board, site.folder, &problems)) {
        cli_report(&problems);
        return EXIT_USAGE;
    }
    site_write(board, &site, &problems);
    return cli_report(&problems);
}

static ExitCode make_board(const Judging *judging, const Arguments *arguments) {
    const BoardRules rules = {.releases = &judging->releases,
                              .contest = &judging->contest,
                              .work_limit = judging->work_limit,
                              .order = (RankOrder)option_choice(arguments, "by", RANK_BY_LEVEL),
                              .with_assisted = option_given(arguments, "assisted"),
                              .best_only = option_given(arguments, "best")};
    const bool watched = os_is_terminal(stderr);
    Board board = board_make(judging->files.items, judging->files.count, &rules,
                             watched ? show_progress : NULL);
    if (watched) {
        fprintf(stderr, "%40s\r", "");
    }
    ExitCode code = option_given(arguments, "output")
                        ? write_site(&board, &judging->contest, arguments)
                        : EXIT_FINE;
    Buffer out = {0};
    if (option_given(arguments, "json")) {
        board_json(&board, &out);
    } else if (option_given(arguments, "csv")) {
        board_csv(&board, &out);
    } else {
        board_table(&board, &out);
    }
    code = code == EXIT_FINE ? cli_write(NULL, &out) : code;
    buffer_free(&out);
    board_free(&board);
    return code;
}

// A mistyped folder must not empty a site, so it stops the command.
static ExitCode run_board(const Arguments *arguments) {
    ExitCode code = check_usage(arguments);
    for (int i = 0; code == EXIT_FINE && i < arguments->operand_count; i++) {
        if (!file_exists(arguments->operands[i])) {
            code = cli_file_error(arguments->operands[i], "there is no such folder or file");
        }
    }
    if (code != EXIT_FINE) {
        return code;
    }
    Judging judging;
    code = judging_open(&judging, arguments) ? make_board(&judging, arguments) : EXIT_BAD_INPUT;
    judging_close(&judging);
    return code;
}

const CliCommand BOARD_COMMAND = {
    .name = "board",
    .operands = "FOLDER...",
    .repeats = true,
    .summary = "verify runs and rank them as a leaderboard",
    .details = "It uses every core, gives a reason for each run that it rejects, and flags copies. "
               "The exit code is 0 however many are rejected.",
    .options = OPTIONS,
    .shared = JUDGING_OPTIONS,
    .run = run_board,
};
