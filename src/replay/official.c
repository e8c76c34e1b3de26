#include "replay/official.h"

#include "content/heist/heist.h"

#include <stdlib.h>
#include <string.h>

static const char *const ROLE_WORDS[SHIPPED_ROLE_COUNT] = {"tuning", "campaign", "bonus"};

static bool is_digest(Span word) {
    return word.length == SHA256_DIGITS && strspn(word.start, "0123456789abcdef") >= word.length;
}

static bool read_line(Releases *releases, Span keyword, Span rest) {
    Release *release = releases->count > 0 ? &releases->items[releases->count - 1] : NULL;
    if (release && span_is(keyword, "sector")) {
        const ShippedSector sector = {span_string(span_trim(rest)),
                                      release->files[SHIPPED_CAMPAIGN].count};
        ARRAY_PUSH(release->sectors, release->sector_count, release->sector_capacity, sector);
        return true;
    }
    Span value;
    if (!text_next_word(&rest, &value)) {
        return false;
    }
    if (span_is(keyword, "format")) {
        return span_is(value, "1");
    }
    if (span_is(keyword, "release")) {
        LIST_PUSH(releases, (Release){.name = span_string(value)});
        return true;
    }
    for (size_t role = 0; role < SHIPPED_ROLE_COUNT; role++) {
        if (release && span_is(keyword, ROLE_WORDS[role]) && is_digest(value)) {
            LIST_PUSH(&release->files[role], span_string(value));
            return true;
        }
    }
    return false;
}

void releases_read(Releases *releases, const char *file, const char *text, Problems *problems) {
    TextLine line = text_lines(file, span_of(text));
    while (text_next_line(&line)) {
        Span rest = line.text;
        Span keyword;
        if (text_next_word(&rest, &keyword) && !read_line(releases, keyword, rest)) {
            problems_error(
                problems, &line, line.text,
                "this is no line of format 1: use the lines that 'waylay hashes' prints");
            return;
        }
    }
}

void releases_free(Releases *releases) {
    for (size_t i = 0; i < releases->count; i++) {
        free(releases->items[i].name);
        free(releases->items[i].heist_recipe);
        for (size_t sector = 0; sector < releases->items[i].sector_count; sector++) {
            free(releases->items[i].sectors[sector].name);
        }
        free(releases->items[i].sectors);
        for (size_t role = 0; role < SHIPPED_ROLE_COUNT; role++) {
            string_list_free(&releases->items[i].files[role]);
        }
    }
    free(releases->items);
    *releases = (Releases){0};
}

void releases_write_heading(const char *name, Buffer *out) {
    buffer_printf(out, "release %s\n", name);
}

void releases_write_sector(const char *name, Buffer *out) {
    buffer_printf(out, "sector   %s\n", name);
}

void releases_write_file(ShippedRole role, const char *name, const char *text, Buffer *out) {
    buffer_printf(out, "%-8s %s # ", ROLE_WORDS[role], sha256_of(span_of(text)).text);
    text_append_harmless(out, span_of(name));
    buffer_append_byte(out, '\n');
}

static bool has_at(const StringList *list, size_t index, const Sha256 *digest) {
    return index < list->count && strcmp(list->items[index], digest->text) == 0;
}

static const ShippedSector *sector_named(const Release *release, const char *campaign) {
    for (size_t i = 0; campaign && i < release->sector_count; i++) {
        if (campaign_is_sector(campaign, release->sectors[i].name)) {
            return &release->sectors[i];
        }
    }
    return NULL;
}

const char *release_sector(const Release *release, const Replay *replay) {
    const ShippedSector *sector = sector_named(release, replay->campaign);
    return sector ? sector->name : NULL;
}

// The run's name says which levels it must hold, so a sector cannot pass for the whole campaign.
static bool is_whole_course(const Release *release, const Replay *replay, const Sha256 *levels) {
    const StringList *campaign = &release->files[SHIPPED_CAMPAIGN];
    const ShippedSector *sector = sector_named(release, replay->campaign);
    const bool ends_early = sector && sector + 1 < release->sectors + release->sector_count;
    const size_t first = sector ? sector->first : 0;
    const size_t end = ends_early ? sector[1].first : campaign->count;
    size_t place = first;
    for (size_t i = 0; i < replay->stage_count; i++) {
        place = first + stage_place(replay, i);
        if (!has_at(campaign, place, &levels[replay->stages[i].level])) {
            return false;
        }
    }
    return place + 1 == end && (size_t)replay->goal == end - first &&
           replay->options.first_wave == 0;
}

static bool is_unedited_heist(const char *recipe, const Replay *replay) {
    HeistId id;
    Problems ignored = {0};
    char *text = recipe && replay_heist(replay, &id)
                     ? recipe_write_level("", recipe, id.seed, id.heat, &ignored)
                     : NULL;
    const bool same = text && strcmp(text, replay_source(replay, 0).text) == 0;
    problems_free(&ignored);
    free(text);
    return same;
}

static bool shipped_levels(const Release *release, const Replay *replay, const Sha256 *levels) {
    if (replay->campaign) {
        return is_whole_course(release, replay, levels);
    }
    const int32_t level = replay->stages[0].level;
    return string_list_has(&release->files[SHIPPED_CAMPAIGN], levels[level].text) ||
           string_list_has(&release->files[SHIPPED_BONUS], levels[level].text) ||
           is_unedited_heist(release->heist_recipe, replay);
}

const Release *release_of(const Releases *releases, const Replay *replay) {
    Sha256 tuning[DATA_FILE_COUNT];
    Sha256 levels[LIMIT_REPLAY_LEVELS];
    for (size_t i = 0; i < DATA_FILE_COUNT; i++) {
        tuning[i] = sha256_of(span_of(replay->tuning[i]));
    }
    for (size_t i = 0; i < replay->level_count; i++) {
        levels[i] = sha256_of(span_of(replay->levels[i].text));
    }
    for (size_t i = 0; i < releases->count; i++) {
        const Release *release = &releases->items[i];
        bool shipped = true;
        for (size_t file = 0; file < DATA_FILE_COUNT; file++) {
            shipped &= has_at(&release->files[SHIPPED_TUNING], file, &tuning[file]);
        }
        if (shipped && shipped_levels(release, replay, levels)) {
            return release;
        }
    }
    return NULL;
}
