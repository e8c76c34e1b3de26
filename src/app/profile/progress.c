// A line is `best NAME DIFFICULTY PLAYERS won|played TICKS SCORE VERSION [medals=T,S] [hulls=H,H]`,
// with NAME percent-encoded. Release 1.0.0 wrote `level` for `best` and no version, and its lines
// stay so.
#include "app/profile/progress.h"

#include "app/profile/user_file.h"
#include "core/hash.h"
#include "core/memory.h"
#include "core/number.h"
#include "platform/os/paths.h"
#include "replay/replay.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    LIMIT_ENTRIES = 20000
};

// The records of release 1.0.0 do not say which medals they earned, so its campaign's pars are
// here.
static const struct {
    const char *level;
    int32_t seconds[MEDAL_COUNT], scores[MEDAL_COUNT];
} FIRST_CAMPAIGN[] = {
    {"campaign/01-first-contact.wave", {70, 90, 120}, {70000, 50000, 31000}},
    {"campaign/02-shipping-lanes.wave", {75, 95, 130}, {123000, 89000, 55000}},
    {"campaign/03-lighthouse.wave", {85, 105, 145}, {129000, 93000, 57000}},
    {"campaign/04-night-watch.wave", {90, 115, 155}, {132000, 95000, 58000}},
    {"campaign/05-breakwater.wave", {105, 135, 180}, {196000, 141000, 87000}},
    {"campaign/06-dredger.wave", {95, 125, 165}, {85000, 61000, 38000}},
    {"campaign/07-transfer.wave", {105, 130, 180}, {133000, 96000, 59000}},
    {"campaign/08-turf-war.wave", {105, 135, 180}, {214000, 155000, 95000}},
    {"campaign/09-drop-forge.wave", {115, 145, 195}, {195000, 140000, 86000}},
    {"campaign/10-slag-line.wave", {115, 150, 200}, {314000, 226000, 139000}},
    {"campaign/11-proving-ground.wave", {120, 155, 205}, {210000, 152000, 93000}},
    {"campaign/12-crucible.wave", {120, 155, 210}, {65000, 46000, 28000}},
    {"campaign/13-afterimage.wave", {120, 150, 205}, {271000, 195000, 120000}},
    {"campaign/14-containment.wave", {120, 155, 210}, {219000, 158000, 97000}},
    {"campaign/15-critical-mass.wave", {135, 175, 235}, {377000, 272000, 167000}},
    {"campaign/16-heat-exchanger.wave", {145, 185, 245}, {236000, 170000, 105000}},
    {"campaign/17-control-rods.wave", {140, 180, 240}, {289000, 209000, 128000}},
    {"campaign/18-overseer.wave", {150, 190, 260}, {95000, 69000, 42000}},
};

// The place is past the end for a level that it did not have.
static size_t first_campaign_place(const char *level) {
    size_t place = 0;
    while (place < COUNT_OF(FIRST_CAMPAIGN) && strcmp(FIRST_CAMPAIGN[place].level, level) != 0) {
        place++;
    }
    return place;
}

static void first_campaign_award(const char *level, Achievement *best) {
    const size_t place = first_campaign_place(level);
    if (best->won && place < COUNT_OF(FIRST_CAMPAIGN)) {
        const int32_t seconds = (best->ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
        best->time_points = medal_points(medal_for_time(FIRST_CAMPAIGN[place].seconds, seconds));
        best->score_points =
            medal_points(medal_for_score(FIRST_CAMPAIGN[place].scores, best->score));
    }
}

static const char hex_digits[] = "0123456789ABCDEF";

static void name_write(const char *name, Buffer *out) {
    for (const unsigned char *at = (const unsigned char *)name; *at; at++) {
        const bool plain = ascii_is_letter((char)*at) || (*at >= '-' && *at <= '9') || *at == '_';
        buffer_printf(out, plain ? "%c" : "%%%02X", *at);
    }
}

static char *name_read(Span word) {
    Buffer name = {0};
    for (size_t i = 0; i < word.length; i++) {
        const bool escape = word.start[i] == '%' && i + 2 < word.length;
        const char *high = escape ? strchr(hex_digits, word.start[i + 1]) : NULL;
        const char *low = escape ? strchr(hex_digits, word.start[i + 2]) : NULL;
        if (high && low) {
            buffer_append_byte(&name, (unsigned char)((high - hex_digits) * 16 + low - hex_digits));
            i += 2;
        } else {
            buffer_append_byte(&name, (unsigned char)word.start[i]);
        }
    }
    return buffer_take(&name);
}

static size_t bucket_of(const char *level) {
    return (size_t)(hash_string(HASH_START, level) % PROGRESS_BUCKETS);
}

// It returns the level's newest entry or, given one of them, the one before it. NULL ends them.
static ProgressEntry *entry_next(const Progress *progress, const char *level,
                                 const ProgressEntry *after) {
    uint32_t number = after ? after->older : progress->newest[bucket_of(level)];
    while (number && strcmp(progress->entries[number - 1].level, level) != 0) {
        number = progress->entries[number - 1].older;
    }
    return number ? &progress->entries[number - 1] : NULL;
}

static bool entry_suits(const ProgressEntry *entry, const RunOptions *options) {
    return entry->best.difficulty == options->difficulty && entry->best.players == options->players;
}

static ProgressEntry *entry_find(const Progress *progress, const char *level, uint64_t version,
                                 Difficulty difficulty, int32_t players, int32_t hulls) {
    for (ProgressEntry *entry = NULL; (entry = entry_next(progress, level, entry));) {
        if (entry->best.version == version && entry->best.hulls == hulls &&
            entry->best.difficulty == difficulty && entry->best.players == players) {
            return entry;
        }
    }
    return NULL;
}

static void achievement_merge(Achievement *best, Achievement achieved) {
    best->won |= achieved.won;
    if (achieved.ticks > 0 && (best->ticks == 0 || achieved.ticks < best->ticks)) {
        best->ticks = achieved.ticks;
    }
    if (achieved.score > best->score) {
        best->score = achieved.score;
    }
    best->time_points = int_max(best->time_points, achieved.time_points);
    best->score_points = int_max(best->score_points, achieved.score_points);
}

static void progress_merge(Progress *progress, const char *level, Achievement achieved) {
    ProgressEntry *entry = entry_find(progress, level, achieved.version, achieved.difficulty,
                                      achieved.players, achieved.hulls);
    if (entry) {
        achievement_merge(&entry->best, achieved);
    } else {
        uint32_t *newest = &progress->newest[bucket_of(level)];
        const ProgressEntry added = {string_copy(level), achieved, *newest};
        ARRAY_PUSH(progress->entries, progress->count, progress->capacity, added);
        *newest = (uint32_t)progress->count;
    }
}

static bool whole_read(Span word, int64_t most, int64_t *number) {
    return number_read_whole(word, number) == NUMBER_OK && *number >= 0 && *number <= most;
}

// It reads `medals=T,S` or `hulls=NAME,NAME...`.
static bool extra_read(Span word, Achievement *best) {
    Span key, list, item;
    span_split(word, '=', &key, &list);
    if (span_is(key, "medals")) {
        int64_t time = 0, score = 0;
        const bool read = span_split(list, ',', &item, &list) &&
                          whole_read(item, MEDAL_COUNT, &time) &&
                          whole_read(list, MEDAL_COUNT, &score);
        best->time_points = (int32_t)time;
        best->score_points = (int32_t)score;
        return read;
    }
    RunOptions options = {0};
    for (bool more = span_is(key, "hulls"); more && options.players < MAX_PLAYERS;) {
        HullType *hull = &options.hulls[options.players++];
        more = span_split(list, ',', &item, &list);
        while (!span_is(item, HULL_NAMES[*hull])) {
            if (++*hull == HULL_TYPE_COUNT) {
                return false;
            }
        }
    }
    best->hulls = run_options_hulls(&options);
    return options.players > 0;
}

static void entry_write(const ProgressEntry *entry, Buffer *out) {
    const Achievement *best = &entry->best;
    buffer_append_text(out, best->version ? "best " : "level ");
    name_write(entry->level, out);
    buffer_printf(out, " %s %d %s %d %" PRId64, DIFFICULTY_WORDS[best->difficulty],
                  (int)best->players, best->won ? "won" : "played", (int)best->ticks, best->score);
    if (best->version) {
        buffer_printf(out, " %s", state_hash_text(best->version).text);
    }
    if (best->version && best->time_points + best->score_points > 0) {
        buffer_printf(out, " medals=%d,%d", (int)best->time_points, (int)best->score_points);
    }
    for (int32_t seat = 0; best->hulls && seat < best->players; seat++) {
        buffer_printf(out, "%s%s",
                      seat ? "," : " hulls=", HULL_NAMES[best->hulls >> 4 * seat & 15]);
    }
    buffer_append_byte(out, '\n');
}

static bool entry_read(Progress *progress, Span rest, bool has_version) {
    Span words[10];
    size_t count = 0;
    while (count < COUNT_OF(words) && text_next_word(&rest, &words[count])) {
        count++;
    }
    int64_t players = 0, ticks = 0;
    Achievement best = {0};
    while (has_version && count > 7 && extra_read(words[count - 1], &best)) {
        count--;
    }
    if (count != 6U + has_version || (has_version && !user_file_hash(words[6], &best.version)) ||
        !whole_read(words[2], MAX_PLAYERS, &players) ||
        !(span_is(words[3], "won") || span_is(words[3], "played")) ||
        !whole_read(words[4], LIMIT_RUN_TICKS, &ticks) ||
        !whole_read(words[5], INT64_MAX, &best.score)) {
        return false;
    }
    while (best.difficulty < DIFFICULTY_COUNT &&
           !span_is(words[1], DIFFICULTY_WORDS[best.difficulty])) {
        best.difficulty++;
    }
    if (best.difficulty == DIFFICULTY_COUNT) {
        return false;
    }
    best.players = (int32_t)players;
    best.won = span_is(words[3], "won");
    best.ticks = (int32_t)ticks;
    char *level = name_read(words[0]);
    if (!has_version) {
        first_campaign_award(level, &best);
    }
    progress_merge(progress, level, best);
    free(level);
    return true;
}

// The lines that it does not take are kept. Faulty ones are reported, unless `faults` is NULL.
static void progress_read(Progress *progress, UserFile *file, Problems *faults) {
    while (user_file_next(file)) {
        const bool is_best = span_is(file->key, "best"), fits = file->line.number <= LIMIT_ENTRIES;
        const bool is_record = is_best || span_is(file->key, "level");
        if (is_record && fits && entry_read(progress, file->value, is_best)) {
            continue;
        }
        if (faults && (is_record || !user_file_is_key(file->key))) {
            problems_warning(
                faults, &file->line, file->value, "%s: it is left as it is",
                fits ? "this is not 'best NAME DIFFICULTY PLAYERS won|played TICKS SCORE VERSION'"
                     : "this record is past line 20,000");
        }
        user_file_keep_line(file);
    }
}

Progress progress_load(Problems *problems) {
    Progress progress = {0};
    const Path path = path_user("progress.txt");
    UserFile file = user_file_open(path.text, problems);
    progress_read(&progress, &file, problems);
    user_file_close(&file);
    return progress;
}

bool progress_record(Progress *progress, const char *level, Achievement achieved,
                     Problems *problems) {
    progress_merge(progress, level, achieved);
    const Path path = path_user("progress.txt");
    UserFile file = user_file_edit(path.text, problems);
    progress_read(progress, &file, NULL);
    for (size_t i = 0; i < progress->count; i++) {
        entry_write(&progress->entries[i], &file.body);
    }
    return user_file_save(&file, problems);
}

void progress_free(Progress *progress) {
    for (size_t i = 0; i < progress->count; i++) {
        free(progress->entries[i].level);
    }
    free(progress->entries);
    *progress = (Progress){0};
}

Achievement progress_best(const Progress *progress, const char *level, uint64_t version,
                          const RunOptions *options) {
    const ProgressEntry *entry = entry_find(progress, level, version, options->difficulty,
                                            options->players, run_options_hulls(options));
    return entry ? entry->best : (Achievement){0};
}

// It merges a level's entries of one version and one setup. NULL stands for any.
static Achievement best_among(const Progress *progress, const char *level, const uint64_t *version,
                              const RunOptions *options) {
    Achievement best = {0};
    for (const ProgressEntry *entry = NULL; (entry = entry_next(progress, level, entry));) {
        if ((!version || entry->best.version == *version) &&
            (!options || entry_suits(entry, options))) {
            achievement_merge(&best, entry->best);
        }
    }
    return best;
}

Achievement progress_best_of_hulls(const Progress *progress, const char *level, uint64_t version,
                                   const RunOptions *options) {
    return best_among(progress, level, &version, options);
}

Achievement progress_best_ever(const Progress *progress, const char *level,
                               const RunOptions *options) {
    return best_among(progress, level, NULL, options);
}

Achievement progress_earlier(const Progress *progress, const char *level, uint64_t version,
                             const RunOptions *options) {
    for (const ProgressEntry *entry = NULL; (entry = entry_next(progress, level, entry));) {
        if (entry->best.version != version && (entry->best.ticks > 0 || entry->best.score > 0) &&
            entry_suits(entry, options)) {
            return entry->best;
        }
    }
    return (Achievement){0};
}

bool progress_won(const Progress *progress, const char *level) {
    return best_among(progress, level, NULL, NULL).won;
}

bool progress_was_open(const Progress *progress, const char *level) {
    const size_t place = first_campaign_place(level);
    for (size_t i = 0; place < COUNT_OF(FIRST_CAMPAIGN) && i < progress->count; i++) {
        const ProgressEntry *entry = &progress->entries[i];
        if (entry->best.version == 0 &&
            (place == 0 ||
             (entry->best.won && strcmp(entry->level, FIRST_CAMPAIGN[place - 1].level) == 0))) {
            return true;
        }
    }
    return false;
}

Medal medal_for_time(const Ticks pars[MEDAL_COUNT], int32_t ticks) {
    Medal medal = MEDAL_GOLD;
    while (medal < MEDAL_COUNT && (ticks <= 0 || ticks > pars[medal])) {
        medal++;
    }
    return medal;
}

Medal medal_for_score(const int32_t pars[MEDAL_COUNT], int64_t score) {
    Medal medal = MEDAL_GOLD;
    while (medal < MEDAL_COUNT && (pars[medal] <= 0 || score < pars[medal])) {
        medal++;
    }
    return medal;
}

int32_t campaign_points(const Progress *progress) {
    int32_t points = 0;
    for (size_t i = 0; i < progress->count; i++) {
        const char *level = progress->entries[i].level;
        // Each level is counted at its newest entry.
        if (span_starts_with(span_of(level), "campaign/") &&
            entry_next(progress, level, NULL) == &progress->entries[i]) {
            const Achievement best = best_among(progress, level, NULL, NULL);
            points += best.time_points + best.score_points;
        }
    }
    return points;
}

int32_t hull_price(HullType hull) {
    static const int32_t prices[HULL_TYPE_COUNT] = {0, 10, 28, 52, 84};
    return prices[hull];
}

bool hull_is_open(HullType hull, const Progress *progress) {
    return hull == HULL_WRECKER || hull < hull_next_to_open(campaign_points(progress));
}

HullType hull_next_to_open(int32_t points) {
    HullType hull = HULL_WRECKER;
    while (hull < HULL_TYPE_COUNT && points >= hull_price(hull)) {
        hull++;
    }
    return hull;
}
