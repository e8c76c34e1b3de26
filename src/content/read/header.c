// These statements each say one thing about the level as a whole.
#include "content/read/reader.h"

const char *const HINT_PLACEHOLDERS[HINT_KEY_COUNT] = {"{move}",   "{aim}",  "{fire}", "{missile}",
                                                       "{homing}", "{dash}", "{blue}", "{orange}",
                                                       "{hook}",   "{trap}", "{call}"};

void read_format(LevelReader *reader) {
    Span word;
    double format = 0;
    if (!reader_expect(reader, &word)) {
        return;
    }
    if (number_read(word, &format) == NUMBER_OK && format > WAVE_FORMAT) {
        reader_error(reader, word,
                     "this file is in format %.*s, which is newer than this game's format %d: "
                     "update Waylay",
                     SPAN_ARGS(word), WAVE_FORMAT);
        reader->stopped = true;
    } else if (format < 1) {
        reader_error(reader, word, "unknown format '%.*s': write '%s'", SPAN_ARGS(word),
                     reader->syntax->form);
    } else {
        reader_expect_end(reader);
    }
}

static void warn_if_repeated(LevelReader *reader, bool repeated) {
    if (repeated) {
        reader_warning(reader, reader->keyword, "this overrides an earlier '%.*s': keep one",
                       SPAN_ARGS(reader->keyword));
    }
}

static void read_text(LevelReader *reader, Span text, TextId *id) {
    warn_if_repeated(reader, *id != 0);
    *id = reader_add_sentence(reader, text);
}

void read_name(LevelReader *reader) {
    read_text(reader, span_trim(reader->rest), &reader->level->name);
}

void read_about(LevelReader *reader) {
    read_text(reader, reader_sentence(reader, reader->rest), &reader->level->about);
}

static void check_placeholders(LevelReader *reader, Span text) {
    const char *open = NULL;
    for (const char *at = text.start; at < span_end(text); at++) {
        open = *at == '{' ? at : *at == ' ' ? NULL : open;
        if (*at != '}' || !open) {
            continue;
        }
        const Span word = span_between(open, at + 1);
        const Suggestion nearest = suggest_among(word, HINT_PLACEHOLDERS, HINT_KEY_COUNT);
        if (nearest.distance > 0) {
            reader_warning(reader, word, "'%.*s' is no control, so it is shown as written: %s",
                           SPAN_ARGS(word),
                           suggest_advice(&nearest,
                                          "write {move} {aim} {fire} {missile} {homing} {dash} "
                                          "{blue} {orange} {hook} {trap} or {call}")
                               .text);
            return;
        }
        open = NULL;
    }
}

void read_hint(LevelReader *reader) {
    Wave *wave = reader_wave(reader);
    const Span text = reader_sentence(reader, reader->rest);
    check_placeholders(reader, text);
    read_text(reader, text, wave ? &wave->hint : &reader->level->hint);
}

void read_music(LevelReader *reader) {
    static const Field tune = {.key = "music", .type = FIELD_ASSET};
    Wave *wave = reader_wave(reader);
    TextId *music = wave ? &wave->music : &reader->level->music;
    warn_if_repeated(reader, *music != 0);
    reader_field(reader, &tune, text_before_comment(reader->rest), music);
}

static void read_level_value(LevelReader *reader, Span text) {
    const Field *field = fields_find(&LEVEL_FIELDS, reader->keyword);
    warn_if_repeated(reader, fields_has(&LEVEL_FIELDS, reader->level_given, field));
    fields_add(&LEVEL_FIELDS, &reader->level_given, field);
    reader_field(reader, field, text, reader->level);
}

void read_level_field(LevelReader *reader) {
    const Span text = text_before_comment(reader->rest);
    if (reader->arena > 0 && syntax_is(reader->syntax, STATEMENT_THEME)) {
        Field field = *fields_find(&LEVEL_FIELDS, reader->keyword);
        field.offset = offsetof(Arena, theme);
        reader_field(reader, &field, text, &reader->level->arenas[reader->arena]);
    } else {
        read_level_value(reader, text);
    }
}

// It also takes `player at=X,Y` and `player tile=COL,ROW`, as other things are placed.
void read_player(LevelReader *reader) {
    const Span text = text_before_comment(reader->rest);
    Field field = {.key = "player", .type = FIELD_POINT};
    Span key;
    Span point;
    if (!span_split(text, '=', &key, &point) || !(span_is(key, "at") || span_is(key, "tile"))) {
        point = text;
    } else if (span_is(key, "tile")) {
        field.type = FIELD_TILE;
    }
    Vec *start = &reader->level->arenas[reader->arena].start;
    warn_if_repeated(reader, reader->start_lines[reader->arena] != 0);
    reader->start_lines[reader->arena] = reader->line.number;
    if (reader_field(reader, &field, point, start)) {
        reader_check_ground(reader, *start, "the player");
    }
}

// This reads seconds, or MINUTES:SECONDS.
static bool read_clock_time(LevelReader *reader, const char *what, Span word, Ticks *ticks) {
    static const Field minutes = {.key = "minutes", .type = FIELD_WHOLE, .most = 24 * 60};
    const Field seconds = {.key = what, .type = FIELD_SECONDS, .most = LIMIT_RUN_TICKS};
    Span before;
    Span after;
    int32_t whole = 0;
    const bool has_minutes = span_split(word, ':', &before, &after);
    if ((has_minutes && !reader_field(reader, &minutes, before, &whole)) ||
        !reader_field(reader, &seconds, has_minutes ? after : before, ticks)) {
        return false;
    }
    *ticks += whole * 60 * TICKS_PER_SECOND;
    return true;
}

void read_goal(LevelReader *reader) {
    Span time = reader->rest;
    Span word;
    text_next_word(&time, &word);
    time = text_before_comment(time);
    read_level_value(reader, span_is(word, "survive") ? word : text_before_comment(reader->rest));
    reader->level->survive = 60 * TICKS_PER_SECOND;
    if (span_is(word, "survive") && time.length) {
        read_clock_time(reader, "the time", time, &reader->level->survive);
    }
}

void read_par(LevelReader *reader) {
    static const Field score = {.key = "par score", .type = FIELD_WHOLE, .most = 1000000000};
    Span word;
    text_next_word(&reader->rest, &word);
    const bool timed = span_is(word, "time");
    if (!timed && !span_is(word, "score")) {
        reader_error(reader, word, "a par is a time or a score: write '%s'", reader->syntax->form);
        return;
    }
    int32_t *pars = timed ? reader->level->par_times : reader->level->par_scores;
    warn_if_repeated(reader, pars[MEDAL_GOLD] != 0);
    for (int medal = 0; medal < MEDAL_COUNT; medal++) {
        if (medal > 0 && !text_before_comment(reader->rest).length) {
            const int32_t easier = pars[medal - 1] / 4; // Each medal is a quarter easier.
            pars[medal] = pars[medal - 1] + (timed ? easier : -easier);
        } else if (!reader_expect(reader, &word) ||
                   !(timed ? read_clock_time(reader, "par time", word, &pars[medal])
                           : reader_field(reader, &score, word, &pars[medal]))) {
            return;
        } else if (medal > 0 &&
                   (timed ? pars[medal] < pars[medal - 1] : pars[medal] > pars[medal - 1])) {
            reader_warning(reader, word,
                           "this medal is harder than the one before: put gold first");
        }
    }
    reader_expect_end(reader);
}
