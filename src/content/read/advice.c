#include "content/read/reader.h"

static const char WAITING[] = "for a wait, put delay= on a wave, after= on a spawn or pause= on a "
                              "waypoint";

static const struct {
    const char *word, *advice;
} NEAR_STATEMENTS[] = {
    {"end", "only a map has an 'end', and a map starts with a line 'map'"},
    {"wait", WAITING},
    {"delay", WAITING},
    {"pause", WAITING},
    {"waypoint", "give a route's points on one line, as 'path NAME X,Y X,Y...'"},
    {"title", "did you mean 'name'?"},
    {"start", "did you mean 'player'?"},
    {"lives", "write 'set player.lives VALUE'"},
    {"boss", "write 'enemy NAME base=KIND boss=on'"},
    {"wall", "draw walls with # between a line 'map' and a line 'end'"},
};

static const struct {
    const FieldTable *table;
    const char *owner;
} KEY_OWNERS[] = {
    {&PATH_COPY_FIELDS, "'path NAME copy=PATH'"},
    {&SPAWN_FIELDS, "a 'spawn' line"},
    {&PLACEMENT_FIELDS, "a 'place' line"},
    {&WAVE_FIELDS, "a 'wave' line"},
    {&WAYPOINT_FIELDS, "a path's waypoint"},
    {&WEAPON_FIELDS, "a 'weapon' line"},
    {&KIND_FIELDS, "an 'enemy' line"},
    {&LOOK_FIELDS, "a 'look' line"},
};

static const char *statement_advice(Span word) {
    Span before;
    Span after;
    if (*word.start == '.') {
        return "a map starts with a line 'map'";
    }
    if (*word.start == '/' || *word.start == ';') {
        return "start a comment with #";
    }
    if (span_split(word, '=', &before, &after) && syntax_find(before)) {
        return "put a space after a statement's first word, with no '='";
    }
    if (number_read_point(word, &(Vec){0}) == NUMBER_OK) {
        return "keep a path's points on one line, or convert a list of points with 'waylay import'";
    }
    if (span_has(word, '=') || span_has(word, ',')) {
        return "keep a statement on one line, with spaces between its words";
    }
    return "start the line with one from docs/designers/wave-format.md, or with # for a comment";
}

ShortText advice_for_statement(const FieldNames *names, const Suggestion *nearest) {
    const Span word = nearest->word;
    if (names->find(names->context, FIELD_KIND, word) != NONE) {
        return short_text("for an actor of this kind, put 'place' or 'spawn' before it");
    }
    for (size_t i = 0; i < COUNT_OF(NEAR_STATEMENTS); i++) {
        if (span_is(word, NEAR_STATEMENTS[i].word)) {
            return short_text("%s", NEAR_STATEMENTS[i].advice);
        }
    }
    return suggest_advice(nearest, statement_advice(word));
}

static ShortText list_keys(const KeyTarget *targets, size_t count) {
    enum {
        MOST_LISTED = 12
    };
    ShortText list = {"it takes"};
    for (size_t i = 0; i < targets->table->count && i < MOST_LISTED; i++) {
        list = short_text("%s %s=", list.text, targets->table->fields[i].key);
    }
    const bool has_more = count > 1 || targets->table->count > MOST_LISTED;
    return has_more ? short_text("%s and more, listed in docs/designers/wave-format.md", list.text)
                    : list;
}

ShortText advice_for_key(Span key, const KeyTarget *targets, size_t count) {
    Suggestion nearest = suggest_for(key);
    for (size_t i = 0; i < count; i++) {
        fields_suggest(targets[i].table, &nearest);
    }
    // A real key is no typo, though it may be another word for one of this line's.
    for (size_t i = 0; nearest.distance > 0 && i < COUNT_OF(KEY_OWNERS); i++) {
        if (fields_find(KEY_OWNERS[i].table, key)) {
            return short_text("it belongs on %s", KEY_OWNERS[i].owner);
        }
    }
    return suggest_advice(&nearest, list_keys(targets, count).text);
}

static bool takes(const KeyTarget *targets, size_t count, Span key) {
    size_t i = 0;
    while (i < count && !fields_find(targets[i].table, key)) {
        i++;
    }
    return i < count;
}

static Span take_bare_value(Span *words) {
    Span rest = *words;
    Span value;
    if (!text_next_word(&rest, &value) || span_has(value, '=')) {
        return span_of("VALUE");
    }
    *words = rest;
    return value;
}

ShortText advice_for_word(const FieldNames *names, Span word, Span *rest, const KeyTarget *targets,
                          size_t count) {
    Span key;
    Span value;
    span_split(word, ':', &key, &value);
    const bool is_number = number_read(key, &(double){0}) == NUMBER_OK;
    const bool is_point = number_read_point(word, &(Vec){0}) == NUMBER_OK;
    if (takes(targets, count, key)) {
        value = value.length ? value : take_bare_value(rest);
        return short_text("write KEY=VALUE, as %.*s=%.*s", SPAN_ARGS(key), SPAN_ARGS(value));
    }
    if (is_point && takes(targets, count, span_of("tile"))) {
        return short_text("write at=%.*s for pixels, or tile=%.*s for a tile", SPAN_ARGS(word),
                          SPAN_ARGS(word));
    }
    if (is_number && targets->table == &SPAWN_FIELDS) {
        return short_text("write KEY=VALUE, such as count=%.*s", SPAN_ARGS(key));
    }
    if (is_number && targets->table == &WAVE_FIELDS) {
        return short_text("waves go by their order, so write 'wave' with no number");
    }
    if (takes(targets, count, span_of("path")) &&
        names->find(names->context, FIELD_PATH, word) != NONE) {
        return short_text("write KEY=VALUE, as path=%.*s", SPAN_ARGS(word));
    }
    return short_text("write KEY=VALUE, and start a comment with #");
}
