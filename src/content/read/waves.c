// This reads `wave`, `repeat` and the lines that act when a wave begins.
#include "content/read/reader.h"

#include "core/trig.h"

#define GIVES(table, given, record, member) fields_given(&(table), given, offsetof(record, member))

static WaveCue new_cue(const LevelReader *reader, WaveCueType type) {
    return (WaveCue){.type = type, .line = reader_line(reader)};
}

static void add_cue(LevelReader *reader, WaveCue cue) {
    Level *level = reader->level;
    cue.wave = level->wave_count - 1;
    if (reader_has_room(reader, level->cue_count, LIMIT_CUES,
                        "open, close, say, choice and look lines")) {
        ARRAY_PUSH(level->cues, level->cue_count, reader->capacity.cues, cue);
        if (cue.wave != NONE) {
            level->waves[cue.wave].cue_count++;
        }
    }
}

static void copy_spawn(LevelReader *reader, Spawn spawn, Mirror mirror, int32_t fresh_path) {
    const Level *level = reader->level;
    Entrance *entrance = &spawn.entrance;
    entrance->at = mirror_point(&level->map, (int32_t)mirror, entrance->at);
    entrance->facing = mirror_angle((int32_t)mirror, entrance->facing);
    entrance->path = reader_mirror_path(reader, entrance->path, mirror, fresh_path);
    entrance->tag = NONE;
    entrance->line = 0;
    spawn.dive = reader_mirror_path(reader, spawn.dive, mirror, fresh_path);
    spawn.flipped ^= mirror_flips((int32_t)mirror);
    if (level->rules.kinds[entrance->kind].role == ROLE_DRONE ||
        reader_check_ground(reader, entrance->at, "a ground actor of this copy")) {
        reader_add_spawn(reader, spawn);
    }
}

// Tags, doors and the story are left behind, as they belong to one moment of the level.
static void copy_lines(LevelReader *reader, const Wave *original, Mirror mirror) {
    const Level *level = reader->level;
    const int32_t fresh_path = level->path_count;
    for (int32_t i = 0; i < original->spawn_count && reader_can_continue(reader); i++) {
        copy_spawn(reader, level->spawns[original->first_spawn + i], mirror, fresh_path);
    }
    for (int32_t i = 0; i < original->pickup_count && reader_can_continue(reader); i++) {
        PickupSpot spot = level->pickups[original->first_pickup + i];
        spot.at = mirror_point(&level->map, (int32_t)mirror, spot.at);
        spot.line = 0;
        reader_add_pickup(reader, spot);
    }
    for (int32_t i = 0; i < original->cue_count && reader_can_continue(reader); i++) {
        WaveCue cue = level->cues[original->first_cue + i];
        cue.at = mirror_point(&level->map, (int32_t)mirror, cue.at);
        cue.line = 0;
        if (cue.type == WAVE_CUE_CHOICE) {
            add_cue(reader, cue);
        }
    }
}

// This returns NULL if its keys agree with each other.
static const char *wave_fault(const Wave *wave, FieldSet given, int32_t earlier_waves) {
    const bool has_near = GIVES(WAVE_FIELDS, given, Wave, near);
    if (has_near && wave->when.type == WHEN_NEAR) {
        return "near= and when=near: both give a place: keep one";
    }
    if (!has_near && wave->when.type != WHEN_NEAR && GIVES(WAVE_FIELDS, given, Wave, within)) {
        return "within= needs a place: add near=X,Y";
    }
    if (!wave_is_queued(wave) && wave->overlap != NONE) {
        return "a wave with when= follows no other, so it cannot overlap one: remove overlap=";
    }
    if (wave->copy > earlier_waves) {
        return "copy= must be the number of a wave above this one, counted from 1";
    }
    if (wave->copy == NONE && wave->mirror != MIRROR_NONE) {
        return "mirror= needs a wave to mirror: add copy=NUMBER";
    }
    return NULL;
}

void read_wave(LevelReader *reader) {
    Level *level = reader->level;
    Wave wave = {.first_spawn = level->spawn_count,
                 .first_pickup = level->pickup_count,
                 .first_cue = level->cue_count,
                 .arena = reader->arena,
                 .line = reader->line.number};
    FieldSet given;
    const bool fine = reader_record(reader, &WAVE_FIELDS, &wave, &given);
    const char *fault = wave_fault(&wave, given, level->wave_count);
    if (fine && fault) {
        reader_error(reader, reader->keyword, "%s", fault);
    }
    if (wave.when.type == WHEN_NEAR) {
        wave.near = wave.when.at;
    } else if (!GIVES(WAVE_FIELDS, given, Wave, near)) {
        wave.within = 0;
    }
    if (!reader_has_room(reader, level->wave_count, LIMIT_STATEMENTS, "waves") ||
        (!wave_is_queued(&wave) &&
         !reader_has_room(reader, reader->trigger_count++, LIMIT_TRIGGERS, "waves with when="))) {
        return;
    }
    ARRAY_PUSH(level->waves, level->wave_count, reader->capacity.waves, wave);
    if (!fault && wave.copy != NONE) {
        const Wave *original = &level->waves[wave.copy - 1];
        reader_wave(reader)->delay =
            GIVES(WAVE_FIELDS, given, Wave, delay) ? wave.delay : original->delay;
        copy_lines(reader, original, (Mirror)wave.mirror);
    }
}

void read_repeat(LevelReader *reader) {
    reader_expect_end(reader);
    if (reader_claim(reader, &reader->repeat_line)) {
        reader->level->repeat = reader->level->wave_count;
    }
}

void read_door_cue(LevelReader *reader) {
    const bool opens = syntax_is(reader->syntax, STATEMENT_OPEN);
    WaveCue cue = new_cue(reader, opens ? WAVE_CUE_OPEN : WAVE_CUE_CLOSE);
    cue.subject = reader_subject(reader);
    if (reader_record(reader, &CUE_FIELDS, &cue, NULL) && cue.subject != NONE) {
        add_cue(reader, cue);
    }
}

static bool is_cue_key(Span word) {
    Span key;
    Span value;
    return word_split_key(word, &key, &value) && fields_find(&CUE_FIELDS, key);
}

// `after=` may stand before the speaker, before the text or after it.
void read_say(LevelReader *reader) {
    WaveCue cue = new_cue(reader, WAVE_CUE_SAY);
    KeyTarget keys = {.table = &CUE_FIELDS, .record = &cue};
    Span text = {0};
    for (Span word; text_next_word(&reader->rest, &word);) {
        Span rest = reader->rest;
        Span next;
        if (is_cue_key(word) && (!text.length || !text_next_word(&rest, &next))) {
            reader_key(reader, word, &keys, 1);
        } else if (!cue.speaker) {
            cue.speaker = reader_add_sentence(reader, span_unquote(word));
        } else {
            text = span_between(text.length ? text.start : word.start, span_end(word));
        }
    }
    if (!text.length) {
        reader_report_missing(reader, reader->keyword);
        return;
    }
    const Span to_end = span_between(text.start, span_end(reader->line.text));
    const bool ends_line = text_before_comment(to_end).length == text.length;
    cue.text = reader_add_sentence(reader, reader_sentence(reader, ends_line ? to_end : text));
    add_cue(reader, cue);
}

static bool next_is_plain_word(Span rest) {
    Span word;
    return text_next_word(&rest, &word) && !span_has(word, '=');
}

void read_choice(LevelReader *reader) {
    WaveCue cue = new_cue(reader, WAVE_CUE_CHOICE);
    bool fine = true;
    while (cue.item_count < LIMIT_CHOICE_ITEMS && next_is_plain_word(reader->rest)) {
        cue.items[cue.item_count] = reader_subject(reader);
        fine &= cue.items[cue.item_count++] != NONE;
    }
    if (cue.item_count < 2 || next_is_plain_word(reader->rest)) {
        reader_error(reader, reader->keyword, "a choice has 2 to %d items: write '%s'",
                     LIMIT_CHOICE_ITEMS, reader->syntax->form);
        return;
    }
    FieldSet given;
    fine &= reader_record(reader, &CHOICE_FIELDS, &cue, &given);
    if (!GIVES(CHOICE_FIELDS, given, WaveCue, at)) {
        cue.at = vec_scale(field_size(&reader->level->map), 0.5f);
    } else if (fine) {
        fine = reader_check_ground(reader, cue.at, "this choice");
    }
    if (fine) {
        add_cue(reader, cue);
    }
}

static void add_look(LevelReader *reader, Look look) {
    Level *level = reader->level;
    WaveCue cue = new_cue(reader, WAVE_CUE_LOOK);
    cue.subject = level->look_count;
    cue.after = look.after;
    add_cue(reader, cue);
    ARRAY_PUSH(level->looks, level->look_count, reader->capacity.looks, look);
}

void read_look(LevelReader *reader) {
    Level *level = reader->level;
    Look look = {.line = reader_line(reader)};
    FieldSet given;
    if (!reader_record(reader, &LOOK_FIELDS, &look, &given)) {
        return;
    }
    fields_inherit(&LOOK_FIELDS, &look, given, &level->looks[level->look_count - 1]);
    if (!reader_wave(reader) && look.after == 0 && level->look_count == 1) {
        level->looks[0] = look;
    } else {
        add_look(reader, look);
    }
}

void reader_reset_look(LevelReader *reader) {
    Look look = {.line = reader->line.number};
    fields_reset(&LOOK_FIELDS, &look);
    look.fade = 0;
    add_look(reader, look);
}

// This reads `area` too.
void read_scenery(LevelReader *reader) {
    Level *level = reader->level;
    const bool is_area = syntax_is(reader->syntax, STATEMENT_AREA);
    const int32_t subject = reader_subject(reader);
    Scenery scenery = {.material = is_area ? subject : NONE,
                       .sprite = is_area ? 0 : subject,
                       .wave = level->wave_count - 1,
                       .line = reader->line.number};
    FieldSet given;
    fields_reset(&SCENERY_FIELDS, &scenery);
    if (!reader_record(reader, reader->syntax->keys[0], &scenery, &given) || subject == NONE ||
        (is_area && !reader_check_tiles(reader, scenery.at, &scenery.size))) {
        return;
    }
    if (!is_area && scenery.path == NONE && !GIVES(SCENERY_FIELDS, given, Scenery, at)) {
        reader_error(reader, reader->keyword, "this scenery has no place: add at=X,Y or path=NAME");
    } else if (scenery.size.x < 0 || scenery.size.y < 0) {
        reader_error(reader, reader->keyword, "a size cannot be negative: write size=WIDTH,HEIGHT");
    } else if (reader_has_room(reader, level->scenery_count, LIMIT_SCENERY,
                               "scenery and area lines")) {
        ARRAY_PUSH(level->scenery, level->scenery_count, reader->capacity.scenery, scenery);
    }
}
