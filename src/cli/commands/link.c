#include "cli/commands.h"

#include "app/profile/settings.h"
#include "cli/support/driver.h"
#include "io/level_file.h"
#include "io/pack.h"
#include "io/replay_file.h"
#include "share/gather.h"
#include "share/link/link.h"

#include <stdlib.h>
#include <string.h>

static char *level_link(const char *path, const char *base, Problems *problems) {
    LevelSource source;
    ZipEntries files = {0};
    char *link = source_load(path, &source, problems) && level_gather(&source, &files, problems)
                     ? link_for_level(&files, base, path, problems)
                     : NULL;
    zip_entries_free(&files);
    source_free(&source);
    return link;
}

static char *replay_link(const char *path, int32_t tick, const char *base, Problems *problems) {
    Replay *replay = replay_load(path, problems);
    char *link = NULL;
    if (replay && tick > replay_outcome(replay).ticks) {
        problems_fail(problems, path, "the replay ends at tick %d",
                      (int)replay_outcome(replay).ticks);
    } else if (replay) {
        link = link_for_replay(replay, tick, base, path, problems);
        if (replay_has_own_assets(replay, driver_asset_folder(replay, path).text)) {
            problems_warn_file(problems, path, "%s", LINK_LACKS_ASSETS);
        }
    }
    replay_free(replay);
    return link;
}

static ExitCode run(const Arguments *arguments) {
    const char *path = arguments->operands[0], *given = option_text(arguments, "base");
    Problems problems = {0};
    const Settings settings = given ? settings_default() : settings_load(&problems, NULL);
    const char *base = given ? given : settings.site, *fault = link_base_fault(base);
    if (given && fault) {
        return cli_usage_error(&LINK_COMMAND, "--base: %s", fault);
    }
    const int32_t tick = (int32_t)option_whole(arguments, "tick", LINK_NO_TICK);
    const bool is_replay = !path_is_pack(path) && replay_file_is(path);
    char *link = NULL;
    if (fault) {
        problems_fail(&problems, path_settings("settings.txt").text, "site: %s", fault);
    } else if (path_is_pack(path)) {
        problems_fail(&problems, path,
                      "a link holds one level: name one, or share the pack with 'waylay pack'");
    } else if (!is_replay && tick != LINK_NO_TICK) {
        problems_fail(&problems, path, "--tick is for a replay, and this is none");
    } else {
        link = is_replay ? replay_link(path, tick, base, &problems)
                         : level_link(path, base, &problems);
    }
    if (link && strlen(link) > LIMIT_LINK_TO_SEND) {
        problems_fail(&problems, path,
                      "its link is too long to send, at %lu characters where the limit is 32,000: "
                      "send %s",
                      (unsigned long)strlen(link),
                      is_replay ? "the file itself" : "the zip file that 'waylay pack' makes");
    } else if (link && !*base) {
        problems_warn_file(
            &problems, path,
            "no site is set, so this link opens only when pasted into the game: for one "
            "to click, give --base URL or set the site in Options");
    }
    const ExitCode code = cli_report(&problems);
    if (code == EXIT_FINE) {
        puts(link);
    }
    free(link);
    return code;
}

static const CliOption OPTIONS[] = {
    {"base", OPTION_TEXT, "URL", .help = "where the game is on the web (default: the site option)"},
    {"tick", OPTION_WHOLE, "N", "open the replay paused at this tick", .most = LIMIT_RUN_TICKS},
    {0},
};

const CliCommand LINK_COMMAND = {
    .name = "link",
    .operands = "LEVEL|REPLAY",
    .summary = "print a link that holds a level or a replay",
    .details = "It opens in a browser, when pasted into the game, and with 'waylay LINK'. No "
               "server stores anything.",
    .options = OPTIONS,
    .run = run,
};
