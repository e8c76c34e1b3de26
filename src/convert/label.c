#include "convert/label.h"

#include "core/memory.h"
#include "core/number.h"

enum {
    LONGEST_LABEL = 100 // A text of more bytes is prose.
};

static bool is_capital(char character) {
    return character >= 'A' && character <= 'Z';
}

static bool next_word(Span *rest, Span *word) {
    const char *end = span_end(*rest);
    const char *at = rest->start;
    while (at < end && !ascii_is_letter(*at)) {
        at++;
    }
    const char *start = at;
    while (at < end && ascii_is_letter(*at) &&
           (at == start || !is_capital(*at) || is_capital(at[-1]))) {
        at++;
    }
    *word = span_between(start, at);
    *rest = span_between(at, end);
    return word->length > 0;
}

bool label_is(Span word, const char *words) {
    while (*words) {
        size_t same = 0;
        while (same < word.length && (word.start[same] | ' ') == words[same]) {
            same++;
        }
        words += same;
        if (same == word.length && (!*words || *words == ' ')) {
            return true;
        }
        while (*words && *words++ != ' ') {
        }
    }
    return false;
}

bool label_has(Span text, const char *words) {
    for (Span word; text.length <= LONGEST_LABEL && next_word(&text, &word);) {
        if (label_is(word, words)) {
            return true;
        }
    }
    return false;
}

Label label_read(Span text) {
    static const struct {
        const char *words;
        Label alone;
        bool among_others; // It counts in a longer label too, at a low rank.
    } meanings[] = {
        {"x xs posx xpos xcoord xcoords xpoints coordx", {LABEL_X, 3}, true},
        {"y ys posy ypos ycoord ycoords ypoints coordy", {LABEL_Y, 3}, true},
        {"order seq sequence", {LABEL_NUMBER, 4}, true},
        {"index idx", {LABEL_NUMBER, 3}, true},
        {"id no nr num number", {LABEL_NUMBER, 2}, true},
        {"i n step waypoint wp point node", {LABEL_NUMBER, 2}, false},
        {"path route track", {LABEL_LIST, 2}, false},
    };
    Span rest = text;
    Span word;
    if (span_is(text, "#")) {
        return (Label){LABEL_NUMBER, 2};
    }
    if (text.length > LONGEST_LABEL || !next_word(&rest, &word)) {
        return (Label){LABEL_OTHER, 0};
    }
    const bool alone = !next_word(&rest, &(Span){0});
    if (!alone && label_has(text, "path route track") && label_has(text, "id name")) {
        return (Label){LABEL_LIST, 1};
    }
    for (size_t i = 0; i < COUNT_OF(meanings); i++) {
        if (alone && label_is(word, meanings[i].words)) {
            return meanings[i].alone;
        }
        if (!alone && meanings[i].among_others && label_has(text, meanings[i].words)) {
            const bool position = label_has(text, "pos position coord coordinate px");
            return (Label){meanings[i].alone.role, 1 + position};
        }
    }
    return (Label){LABEL_OTHER, 0};
}

bool label_number(Span text, double *number) {
    const char *end = span_end(text);
    const char *start = end;
    while (start > text.start && ascii_is_digit(start[-1])) {
        start--;
    }
    return start < end && number_read(span_between(start, end), number) == NUMBER_OK;
}
