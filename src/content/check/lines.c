#include "content/check/lines.h"

#include "content/statements.h"
#include "core/memory.h"
#include "core/number.h"

#include <stdlib.h>

#define WEAPON_GIVES(weapon, member)                                                               \
    fields_given(&WEAPON_FIELDS, (weapon)->own, offsetof(Weapon, member))
#define KIND_GIVES(kind, member) fields_given(&KIND_FIELDS, (kind)->own, offsetof(Kind, member))

static const float RARE_DROP = 0.5f;

static void review_weapon(const Weapon *weapon, Report *report) {
    const bool new_pattern = WEAPON_GIVES(weapon, pattern);
    if (weapon->pattern == PATTERN_AIMED && weapon->count > 1 && WEAPON_GIVES(weapon, count)) {
        report_at(report, weapon->line, "count",
                  "an aimed weapon fires one shot, whatever its count: add pattern=fan, ring, "
                  "spiral or burst");
    } else if (new_pattern && weapon->count == 1 && weapon->pattern != PATTERN_AIMED &&
               weapon->pattern != PATTERN_SPIRAL) {
        report_at(report, weapon->line, "pattern", "this pattern has only one shot: add count=");
    } else if (new_pattern && weapon->pattern == PATTERN_FAN && weapon->spread == 0 &&
               weapon->jitter == 0) {
        report_at(report, weapon->line, "pattern",
                  "this fan has no width, so its shots fly as one: add spread=");
    } else if (new_pattern && weapon->pattern == PATTERN_SPIRAL && weapon->spin == 0) {
        report_at(report, weapon->line, "pattern", "this spiral does not turn: add spin=");
    }
}

static void review_kind(const Kind *kind, Report *report) {
    if (kind->drop == NONE && kind->chance > 0 && KIND_GIVES(kind, chance) &&
        !KIND_GIVES(kind, drop)) {
        report_at(report, kind->line, "chance", "this is the chance of no drop: add drop=ITEM");
    } else if (kind->drop != NONE && kind->chance < RARE_DROP && KIND_GIVES(kind, drop) &&
               !KIND_GIVES(kind, chance)) {
        report_at(report, kind->line, "drop",
                  "this drop has its base's chance, which is only %s: add chance=, which is 1 for "
                  "always",
                  number_text(kind->chance).text);
    }
    if (kind->becomes == NONE && KIND_GIVES(kind, below) && !KIND_GIVES(kind, becomes)) {
        report_at(report, kind->line, "below", "there is no phase to begin here: add becomes=KIND");
    }
}

// A base is passed over, as what is built on it may add the missing key.
void check_keys(const Rules *rules, Report *report) {
    bool *is_base = memory_zeroed((size_t)rules->weapon_count, sizeof *is_base);
    for (int32_t i = rules->weapon_count - 1; i >= 0; i--) {
        const Weapon *weapon = &rules->weapons[i];
        if (weapon->line && !is_base[i]) {
            review_weapon(weapon, report);
        }
        if (weapon->base != NONE) {
            is_base[weapon->base] = true;
        }
    }
    free(is_base);
    is_base = memory_zeroed((size_t)rules->kind_count, sizeof *is_base);
    for (int32_t i = rules->kind_count - 1; i >= 0; i--) {
        const Kind *kind = &rules->kinds[i];
        if (kind->line && !is_base[i]) {
            review_kind(kind, report);
        }
        if (kind->base != NONE) {
            is_base[kind->base] = true;
        }
    }
    free(is_base);
}

static void note_tag(bool *carried, int32_t tag) {
    if (tag != NONE) {
        carried[tag] = true;
    }
}

// This says for each tag whether anything carries it. The caller frees the list.
static bool *find_carried_tags(const Level *level) {
    bool *carried = memory_zeroed((size_t)level->tag_count, sizeof *carried);
    for (int32_t i = 0; i < level->placement_count; i++) {
        note_tag(carried, level->placements[i].entrance.tag);
    }
    for (int32_t i = 0; i < level->spawn_count; i++) {
        note_tag(carried, level->spawns[i].entrance.tag);
    }
    for (int32_t i = 0; i < level->wave_count; i++) {
        note_tag(carried, level->waves[i].tag);
    }
    return carried;
}

static void warn_of_tag(const Level *level, const bool *carried, int32_t tag, int32_t line,
                        const char *key, Report *report) {
    enum {
        MOST_COMPARED = 200
    };
    const char *name = level_name_at(level, FIELD_TAG, tag);
    Suggestion nearest = suggest_for(span_of(name));
    for (int32_t i = 0; i < int_min(level->tag_count, MOST_COMPARED); i++) {
        if (carried[i]) {
            suggest_consider(&nearest, level_name_at(level, FIELD_TAG, i));
        }
    }
    report_at(report, line, key, "this trigger can never fire, as nothing has tag=%s: %s", name,
              suggest_advice(&nearest, "add that to a place, turret, spawn or wave line").text);
}

static void check_triggers(const Level *level, const Reach *reach, Report *report) {
    bool *carried = find_carried_tags(level);
    for (int32_t i = 0; i < level->wave_count; i++) {
        const Wave *wave = &level->waves[i];
        if (wave->when.type == WHEN_DEAD && !carried[wave->when.tag]) {
            warn_of_tag(level, carried, wave->when.tag, wave->line, "when", report);
        } else if (wave->within > 0 && !reach_touches(reach, wave->near, wave->within)) {
            report_at(report, wave->line, wave->when.type == WHEN_NEAR ? "when" : "near",
                      "this place is unreachable, so the %s: move it, or raise within=",
                      wave_is_queued(wave) ? "wave cannot begin" : "trigger can never fire");
        } else if (wave->when.type == WHEN_DEAD && !reach->begins[i]) {
            report_at(
                report, wave->line, "when",
                "this trigger can never fire, as something with tag=%s is walled in, or comes "
                "only with a wave that cannot begin first: move it, or give it another tag",
                level_name_at(level, FIELD_TAG, wave->when.tag));
        } else if (wave->when.type == WHEN_TIME && !reach->begins[i]) {
            report_at(report, wave->line, "when",
                      "this trigger can never fire, as the level is won before then: give it an "
                      "earlier time");
        }
    }
    for (int32_t i = 0; i < level->scenery_count; i++) {
        const Scenery *scenery = &level->scenery[i];
        if (scenery->until != NONE && !carried[scenery->until]) {
            warn_of_tag(level, carried, scenery->until, scenery->line, "until", report);
        }
    }
    free(carried);
}

static void check_cues(const Level *level, const Reach *reach, Report *report) {
    bool *moves = memory_zeroed((size_t)level->door_count, sizeof *moves);
    for (int32_t i = 0; i < level->cue_count; i++) {
        const WaveCue *cue = &level->cues[i];
        if (cue->type == WAVE_CUE_OPEN || cue->type == WAVE_CUE_CLOSE) {
            moves[cue->subject] |= (cue->type == WAVE_CUE_OPEN) != level->doors[cue->subject].open;
        }
        for (int32_t item = 0; item < cue->item_count; item++) {
            if (!reach_touches(reach, choice_spot(cue, item), TILE_SIZE / 2.0f)) {
                report_at(report, cue->line ? cue->line : level->waves[cue->wave].line, "at",
                          "this choice lays '%s' in a wall or out of reach: give it another at= or "
                          "spacing=",
                          level_name_at(level, FIELD_ITEM, cue->items[item]));
            }
        }
    }
    for (int32_t i = 0; i < level->door_count; i++) {
        const char *name = level_text(level, level->doors[i].name);
        const char *verb = level->doors[i].open ? "close" : "open";
        if (!moves[i]) {
            report_at(report, level->doors[i].line, NULL,
                      "the door '%s' never %ss: add '%s %s' below a wave", name, verb, verb, name);
        }
    }
    free(moves);
}

static bool places_actor(const StatementSyntax *syntax) {
    return syntax_is(syntax, STATEMENT_PLACE) || syntax_is(syntax, STATEMENT_TURRET);
}

// A line that is not indented and follows the last wave's lines is plainly none of them.
static void check_order(const Level *level, Report *report) {
    if (level->wave_count == 0) {
        return;
    }
    const int32_t last_line =
        int_max(level->waves[level->wave_count - 1].line,
                level->spawn_count ? level->spawns[level->spawn_count - 1].entrance.line : 0);
    for (TextLine line = text_lines("", span_of(level->source)); text_next_line(&line);) {
        Span rest = line.text;
        Span keyword;
        const StatementSyntax *syntax =
            line.number > level->waves[0].line && syntax_take_keyword(&rest, &keyword)
                ? syntax_find(keyword)
                : NULL;
        // An actor that is placed below a later arena's first wave does come with that wave.
        if (syntax && (syntax->traits & SYNTAX_FROM_START) &&
            !(places_actor(syntax) && level_arena_at(level, line.number) > 0) &&
            (line.number < last_line || keyword.start > line.text.start)) {
            report_at(
                report, line.number, NULL,
                "'%s' acts from the start of the level, not from the wave above: move it above "
                "the first wave%s",
                syntax->keyword, places_actor(syntax) ? ", or use 'spawn'" : "");
        }
    }
}

static void check_parts(const Level *level, Report *report) {
    for (int32_t i = 0; i < level->part_count; i++) {
        const Part *part = &level->parts[i];
        if (part->line && level->rules.kinds[part->kind].part_count > 0) {
            report_at(report, part->line, NULL,
                      "a part carries no parts, so those of '%s' are left off here: make them "
                      "parts of '%s'",
                      level_name_at(level, FIELD_KIND, part->kind),
                      level_name_at(level, FIELD_KIND, part->owner));
        }
    }
}

void check_script(const Level *level, const Reach *reach, Report *report) {
    check_triggers(level, reach, report);
    check_cues(level, reach, report);
    check_order(level, report);
    check_parts(level, report);
}
