// This reads `enemy`, `weapon`, `item`, `part`, `perk` and `set`.
#include "content/read/reader.h"

#include "content/fields/setting.h"

#include <stdlib.h>

const char *const DATA_FILES[DATA_FILE_COUNT] = {"tuning.txt", "weapons.txt", "enemies.txt"};
const char *const ROLE_NAMES[] = {"player", "drone", "turret", "bot", "tank", "target"};

static Role root_role(LevelReader *reader, Definition *definition) {
    for (size_t role = 0; definition->origin == ORIGIN_DATA && role < COUNT_OF(ROLE_NAMES);
         role++) {
        if (span_is(definition->name, ROLE_NAMES[role])) {
            return (Role)role;
        }
    }
    if (!definition->broken) {
        reader_error(
            reader, definition->name,
            "'%.*s' has no base: add base=drone, turret, bot, tank, target or another kind",
            SPAN_ARGS(definition->name));
    }
    definition->broken = true;
    return ROLE_DRONE;
}

static void define_kind(LevelReader *reader, int32_t index) {
    Kind *kinds = reader->level->rules.kinds;
    Definition *definition = reader_enter(reader, FIELD_KIND, index);
    Kind *kind = &kinds[index];
    fields_reset(&KIND_FIELDS, kind);
    kind->name = reader_add_text(reader, definition->name);
    kind->line = reader_line(reader);
    kind->base = definition->base;
    if (kind->base == NONE) {
        kind->role = root_role(reader, definition);
    } else {
        kind->role = kinds[kind->base].role;
        definition->broken = reader_definition(reader, FIELD_KIND, kind->base)->broken;
    }
    KeyTarget keys = {.table = &KIND_FIELDS, .record = kind};
    reader_keys(reader, &keys, 1);
    kind->own = keys.given;
}

static void define_weapon(LevelReader *reader, int32_t index) {
    const Definition *definition = reader_enter(reader, FIELD_WEAPON, index);
    Weapon *weapon = &reader->level->rules.weapons[index];
    fields_reset(&WEAPON_FIELDS, weapon);
    weapon->name = reader_add_text(reader, definition->name);
    weapon->line = reader_line(reader);
    weapon->base = definition->base;
    KeyTarget keys = {.table = &WEAPON_FIELDS, .record = weapon};
    reader_keys(reader, &keys, 1);
    weapon->own = keys.given;
}

static void define_item(LevelReader *reader, int32_t index) {
    const Definition *definition = reader_enter(reader, FIELD_ITEM, index);
    const Field *effect = fields_find(&ITEM_FIELDS, span_of("effect"));
    Item *item = &reader->level->rules.items[index];
    item->name = reader_add_text(reader, definition->name);
    item->line = reader_line(reader);
    if (!reader_record(reader, &ITEM_FIELDS, item, NULL)) {
        return;
    }
    if (item->effect == EFFECT_GUN && item->weapon == NONE) {
        reader_error(reader, definition->name, "'%.*s' gives no gun: add weapon=WEAPON",
                     SPAN_ARGS(definition->name));
    }
    if (!item->sprite) {
        const ShortText sprite = short_text("pickup_%s", effect->choices[item->effect]);
        item->sprite = reader_add_text(reader, span_of(sprite.text));
    }
}

// Lines that name no kind rely on these.
static void check_base_kinds(LevelReader *reader) {
    const Namespace *scope = reader_namespace(reader, FIELD_KIND);
    for (size_t role = 0; role < COUNT_OF(ROLE_NAMES); role++) {
        if (name_table_find(&scope->names[ORIGIN_DATA], span_of(ROLE_NAMES[role])) == NONE) {
            problems_fail(reader->problems, DATA_FILES[2],
                          "the base kind '%s' is missing: restore the game's data folder",
                          ROLE_NAMES[role]);
            reader->stopped = true;
        }
    }
}

void define_rules(LevelReader *reader) {
    Rules *rules = &reader->level->rules;
    check_base_kinds(reader);
    fields_reset(&TUNING_FIELDS, &rules->tuning);
    rules->kind_count = reader_namespace(reader, FIELD_KIND)->count;
    rules->weapon_count = reader_namespace(reader, FIELD_WEAPON)->count;
    rules->item_count = reader_namespace(reader, FIELD_ITEM)->count;
    reader->capacity.kinds = (size_t)rules->kind_count;
    rules->kinds = memory_zeroed(reader->capacity.kinds, sizeof *rules->kinds);
    rules->weapons = memory_zeroed((size_t)rules->weapon_count, sizeof *rules->weapons);
    rules->items = memory_zeroed((size_t)rules->item_count, sizeof *rules->items);
    for (int32_t i = 0; i < rules->kind_count && reader_can_continue(reader); i++) {
        define_kind(reader, i);
    }
    for (int32_t i = 0; i < rules->weapon_count && reader_can_continue(reader); i++) {
        define_weapon(reader, i);
    }
    for (int32_t i = 0; i < rules->item_count && reader_can_continue(reader); i++) {
        define_item(reader, i);
    }
}

void read_set(LevelReader *reader) {
    Span name, value;
    words_take_setting(&reader->rest, &name, &value);
    if (!name.length) {
        reader_report_missing(reader, name);
        return;
    }
    SettingTarget setting;
    Complaint complaint;
    if (!setting_find(&setting, &reader->level->rules, span_unquote(name), &reader->names,
                      &complaint)) {
        reader_complain(reader, name, &complaint);
        return;
    }
    if (setting.type < FIELD_KIND) {
        fields_add(&TUNING_FIELDS, &reader->tuning_given, setting.field);
    } else if (reader->origin != ORIGIN_DATA) {
        reader_definition(reader, setting.type, setting.index)->last_line =
            reader_line(reader) + reader->include_line;
    }
    if (setting_apply(&setting, value, &reader->names, &complaint)) {
        reader_expect_end(reader);
    } else {
        reader_complain(reader, value, &complaint);
    }
}

void read_part(LevelReader *reader) {
    Level *level = reader->level;
    Part part = {.kind = reader_subject(reader), .line = reader_line(reader)};
    if (!reader_record(reader, &PART_FIELDS, &part, NULL) || part.kind == NONE) {
        return;
    }
    if (part.owner == NONE) {
        reader_error(reader, reader->keyword, "this part is of nothing: write '%s'",
                     reader->syntax->form);
    } else if (level->rules.kinds[part.kind].role != ROLE_DRONE) {
        reader_error(reader, reader->keyword, "a part must be a flyer: build '%s' on drone",
                     level_name_at(level, FIELD_KIND, part.kind));
    } else if (level->rules.kinds[part.owner].role == ROLE_PLAYER) {
        reader_error(reader, reader->keyword, "the player can have no parts: name another kind");
    } else if (level->rules.kinds[part.owner].part_count == LIMIT_PARTS) {
        reader_error(reader, reader->keyword, "too many parts: the limit is %d a kind",
                     LIMIT_PARTS);
        problems_mark_limit(reader->problems);
    } else if (reader_has_room(reader, level->part_count, LIMIT_STATEMENTS, "parts")) {
        level->rules.kinds[part.owner].part_count++;
        ARRAY_PUSH(level->parts, level->part_count, reader->capacity.parts, part);
    }
}

void read_perk(LevelReader *reader) {
    Rules *rules = &reader->level->rules;
    PerkRule rule = {.item = reader_subject(reader), .line = reader_line(reader)};
    if (!reader_record(reader, &PERK_FIELDS, &rule, NULL) || rule.item == NONE) {
        return;
    }
    const bool acts = rule.fire != NONE || rule.arc != NONE || rule.reflect != NONE || rule.echo ||
                      rule.put != NONE || rule.give != NONE || rule.drop != NONE;
    const bool of_shot = rule.on >= MOMENT_FIRE && rule.on <= MOMENT_PORTAL;
    const char *fault = NULL;
    if (rules->items[rule.item].effect != EFFECT_PERK) {
        fault = "this item is no perk: give it effect=perk";
    } else if (acts && rule.on == MOMENT_NONE) {
        fault = "this never happens: add on=MOMENT, such as on=kill";
    } else if (!acts && (rule.on != MOMENT_NONE || rule.boost == BOOST_NONE)) {
        fault = "this does nothing: add fire=, echo=, arc=, reflect=, put=, give= or drop=, or "
                "write boost= with no on=";
    } else if (rule.boost != BOOST_NONE && rule.stance != STANCE_ANY) {
        fault = "a boost always holds: remove while=, or move boost= to a line of its own";
    } else if (rule.tool != FAMILY_ANY &&
               ((acts && !of_shot) || (rule.boost != BOOST_NONE && rule.boost < BOOST_RATE))) {
        fault = "tool= is only for the moments and boosts of shots: remove it";
    } else if (rule.over > 0 && rule.on != MOMENT_HIT && rule.on != MOMENT_KILL) {
        fault = "over= is only for on=hit and on=kill: remove it";
    } else if (rule.echo && (!of_shot || rule.on == MOMENT_KILL)) {
        fault = "there is no shot to echo: write on=fire, hit, blast or portal";
    } else if (rule.put != NONE && rules->kinds[rule.put].role == ROLE_PLAYER) {
        fault = "put cannot be the player's kind: name another";
    }
    if (fault) {
        reader_error(reader, reader->keyword, "%s", fault);
    } else if (reader_has_room(reader, rules->perk_rule_count, LIMIT_PERK_RULES, "perk lines")) {
        ARRAY_PUSH(rules->perk_rules, rules->perk_rule_count, reader->capacity.perk_rules, rule);
    }
}

// This puts each kind's parts side by side, in the order written.
static void group_parts(Level *level) {
    Kind *kinds = level->rules.kinds;
    int32_t end = 0;
    for (int32_t i = 0; i < level->rules.kind_count; i++) {
        end += kinds[i].part_count;
        kinds[i].first_part = end;
    }
    Part *grouped = memory_zeroed((size_t)level->part_count, sizeof *grouped);
    for (int32_t i = level->part_count - 1; i >= 0; i--) {
        grouped[--kinds[level->parts[i].owner].first_part] = level->parts[i];
    }
    free(level->parts);
    level->parts = grouped;
    for (int32_t i = 0; i < level->rules.kind_count; i++) {
        if (!kinds[i].part_count && kinds[i].base != NONE) {
            kinds[i].first_part = kinds[kinds[i].base].first_part;
            kinds[i].part_count = kinds[kinds[i].base].part_count;
        }
    }
}

void finish_rules(LevelReader *reader) {
    for (size_t i = 0; i < TUNING_FIELDS.count; i++) {
        const Field *field = &TUNING_FIELDS.fields[i];
        if (!(field->traits & FIELD_ADDED) &&
            !fields_has(&TUNING_FIELDS, reader->tuning_given, field)) {
            problems_fail(reader->problems, DATA_FILES[0],
                          "%s is not set: add 'set %s VALUE', or restore the game's data folder",
                          field->key, field->key);
        }
    }
    rules_inherit(&reader->level->rules);
    group_parts(reader->level);
    reader->level->player_kind = reader->names.find(reader, FIELD_KIND, span_of("player"));
}
