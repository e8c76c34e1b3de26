#include "board/run.h"

#include "content/heist/heist.h"
#include "core/memory.h"
#include "core/number.h"
#include "core/version.h"
#include "io/level_file.h"
#include "io/playlist.h"
#include "replay/splits.h"
#include "replay/verify.h"
#include "replay/wlr/wlr.h"

#include <stdlib.h>
#include <string.h>

const char *const REJECTION_WORDS[REJECTION_COUNT] = {
    [REJECTED_DAMAGED] = "damaged",     [REJECTED_UNOFFICIAL] = "unofficial",
    [REJECTED_TOO_SLOW] = "too slow",   [REJECTED_ASSISTED] = "assisted",
    [REJECTED_LOST_TIME] = "lost time", [REJECTED_PRACTICE] = "practice",
    [REJECTED_NOT_WON] = "not won",     [REJECTED_COPY] = "copy",
    [REJECTED_BEATEN] = "beaten",
};

void board_run_reject(BoardRun *run, Rejection rejection, const char *format, ...) {
    Buffer detail = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&detail, format, arguments);
    va_end(arguments);
    free(run->detail);
    run->detail = buffer_take(&detail);
    run->rejection = rejection;
}

// Gives the level's number within the contest, or within the release's campaign and bonus levels.
static int64_t place_of_level(const char *text, const Release *release, const Playlist *contest) {
    for (size_t i = 0; i < contest->count; i++) {
        if (strcmp(text, contest->levels[i].text) == 0) {
            return (int64_t)i;
        }
    }
    const Sha256 digest = sha256_of(span_of(text));
    int64_t place = 0;
    for (size_t role = SHIPPED_CAMPAIGN; release && role <= SHIPPED_BONUS; role++) {
        for (size_t i = 0; i < release->files[role].count; i++, place++) {
            if (strcmp(digest.text, release->files[role].items[i]) == 0) {
                return place;
            }
        }
    }
    return place;
}

static bool has_no_end(const LevelSource *source) {
    Problems ignored = {0};
    Level *level = source_read(source, &ignored);
    const bool endless = level && level_is_endless(level);
    level_destroy(level);
    problems_free(&ignored);
    return endless;
}

// The running build is the last release, and it stands for any earlier one that had the same level.
static const Release *latest_release_of(const Releases *releases, const Replay *replay) {
    const Releases own = {.items = &releases->items[releases->count - 1], .count = 1};
    const Release *release = release_of(&own, replay);
    return release ? release : release_of(releases, replay);
}

// A seed can be chosen to give another category's quick hash, but not its SHA-256.
static uint64_t key_of(const Replay *replay, const char *setup) {
    const Path words = path_format("%s %s", state_hash_text(replay_version(replay)).text, setup);
    Sha256 digest = sha256_of(span_of(words.text));
    digest.text[2 * sizeof(uint64_t)] = '\0';
    return strtoull(digest.text, NULL, 16);
}

static char *setup_of(const Replay *replay, const Release *release) {
    Buffer setup = {0};
    setup_describe(replay, &setup);
    if (release && strcmp(release->name, WAYLAY_VERSION) != 0) {
        buffer_printf(&setup, ", release %s", release->name);
    } else if (replay->options.rules_version != RULES_VERSION) {
        buffer_printf(&setup, ", rules %d", replay->options.rules_version);
    }
    buffer_append_text(&setup, replay->assists ? ", assisted" : "");
    return buffer_take(&setup);
}

// `release` is NULL in a contest. A full run's name is only the file's word, so it is not used.
static CategoryFacts facts_of(const Replay *replay, const Release *release,
                              const Playlist *contest) {
    const LevelSource first = replay_source(replay, 0);
    CategoryFacts facts = {.first_level = course_add(0, &first),
                           .type = COURSE_LEVEL,
                           .place = place_of_level(first.text, release, contest),
                           .setup = setup_of(replay, release)};
    facts.key = key_of(replay, facts.setup);
    facts.usual = strcmp(facts.setup, DIFFICULTY_WORDS[run_options_default().difficulty]) == 0;
    const char *title = replay_title(replay);
    HeistId heist;
    if (replay->campaign && release && release_sector(release, replay)) {
        facts.type = COURSE_SECTOR;
    } else if (replay->campaign) {
        facts.type = COURSE_FULL_RUN;
        title = release ? "Full run" : contest->campaign;
    } else if (replay_heist(replay, &heist)) {
        facts.type = COURSE_HEIST;
        facts.place = heist.heat - (int64_t)heist.seed * HEIST_HEATS; // The latest daily is first.
    }
    facts.title = string_copy(title);
    return facts;
}

static void reject_for_assists(BoardRun *run, const Replay *replay) {
    if (replay->assists == ASSIST_LOST_TIME) {
        board_run_reject(
            run, REJECTED_LOST_TIME, "stalls slowed the game down by %s s",
            number_text_fixed((double)replay_lost_milliseconds(replay) / 1000, 1).text);
        return;
    }
    Buffer names = {0};
    assists_list(replay->assists, &names);
    board_run_reject(run, REJECTED_ASSISTED, "it is marked with %s",
                     names.size ? names.bytes : "an assist of a newer release");
    buffer_free(&names);
}

static void judge_verified(BoardRun *run, const Replay *replay, const Release *release,
                           const BoardRules *rules) {
    run->verified = true;
    run->facts = facts_of(replay, release, rules->contest);
    run->outcome = replay_outcome(replay);
    run->assists = replay->assists;
    run->splits = split_ticks(replay);
    run->split_count = split_count(replay);
    run->ends_on_finish = !replay->campaign && replay->stages[0].ends_on_finish;
    run->fingerprint = fingerprint_of(replay);

    const LevelSource first = replay_source(replay, 0);
    const bool won = run->outcome.result == RESULT_WON;
    const bool endless =
        run->facts.type == COURSE_HEIST || (!replay->campaign && has_no_end(&first));
    run->facts.by_score = rules->order == RANK_BY_LEVEL ? endless : rules->order == RANK_BY_SCORE;
    // The console changes the rules themselves, so its runs compare with none.
    if (replay->assists & (rules->with_assisted ? (uint32_t)ASSIST_CONSOLE : UINT32_MAX)) {
        reject_for_assists(run, replay);
    } else if (replay->options.first_wave > 0) {
        board_run_reject(run, REJECTED_PRACTICE, "it starts at wave %d",
                         replay->options.first_wave + 1);
    } else if (!won && !(endless && run->facts.by_score)) {
        board_run_reject(run, REJECTED_NOT_WON, "the run is %s", result_name(run->outcome.result));
    }
}

// A level that the board does not admit is never played, so it costs nothing however slow it is.
static void judge_replay(BoardRun *run, Replay *replay, const BoardRules *rules) {
    memcpy(run->runner, replay->origin.runner, sizeof run->runner);
    run->profile = replay->origin.profile;
    run->began = replay->began;
    const bool is_contest = rules->contest->count > 0;
    const Release *release = is_contest ? NULL : latest_release_of(rules->releases, replay);
    const char *mismatch = is_contest ? contest_mismatch(rules->contest, replay) : NULL;
    if (!is_contest && !release) {
        mismatch = replay->campaign ? "it is no whole campaign or sector as a release shipped it"
                                    : "no release shipped its level with its tuning";
    }
    if (mismatch) {
        board_run_reject(run, REJECTED_UNOFFICIAL, "%s", mismatch);
        return;
    }
    Problems problems = {0};
    int32_t desync = NONE;
    const VerifyResult result =
        replay_verify_within(replay, run->file, rules->work_limit, &desync, &problems);
    if (result == VERIFY_PASSED) {
        judge_verified(run, replay, release, rules);
    } else {
        board_run_reject(run, result == VERIFY_TOO_SLOW ? REJECTED_TOO_SLOW : REJECTED_DAMAGED,
                         "%s", problems_first_error(&problems)->message);
    }
    problems_free(&problems);
}

BoardRun board_run_judge(const char *file, const BoardRules *rules) {
    BoardRun run = {.file = file, .arrived = file_info(file).modified};
    Problems problems = {0};
    Buffer data;
    Replay *replay = given_file_read(file, &data, &problems)
                         ? wlr_decode(data.bytes, data.size, file, &problems)
                         : NULL;
    if (replay) {
        run.digest = sha256_of(buffer_span(&data));
        judge_replay(&run, replay, rules);
    } else {
        board_run_reject(&run, REJECTED_DAMAGED, "%s", problems_first_error(&problems)->message);
    }
    replay_free(replay);
    buffer_free(&data);
    problems_free(&problems);
    return run;
}

ShortText board_run_date(const BoardRun *run) {
    const OsDate day = run->began > 0 ? os_utc_date(run->began) : (OsDate){0};
    return day.year > 0 ? short_text("%04d-%02d-%02d", day.year % 10000, day.month, day.day)
                        : (ShortText){""};
}

void board_run_free(BoardRun *run) {
    free(run->detail);
    free(run->facts.title);
    free(run->facts.setup);
    free(run->splits);
}
