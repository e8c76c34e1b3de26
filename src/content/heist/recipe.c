#include "content/heist/heist.h"

#include "content/heist/formula.h"
#include "content/read/includes.h"
#include "core/hash.h"
#include "core/memory.h"

#include <stdlib.h>

enum {
    DEEPEST = 48,
    MOST_BRACKETS = 200000, // This limits one level, so that a deck which deals itself stops soon.
};

typedef struct {
    TextLine line; // This is its `@` line.
    Span deck;
    Span text; // This is a part of that line, or the lines below it.
    int32_t deals;
} Card;

typedef struct {
    Card *items;
    size_t count, capacity;
} Cards;

typedef struct {
    Cards cards;
    Variables variables;
    uint64_t seed;
    Random dice;
    int32_t depth, brackets;
    Problems problems;
} Dealer;

// "@DECK" starts a card of whole lines, and "@DECK A | B" lists short ones.
static void read_cards(Cards *cards, const char *path, Span text) {
    bool open = false;
    for (TextLine line = text_lines(path, text); text_next_line(&line);) {
        Span rest = line.text;
        if (span_take(&rest, '@')) {
            Card card = {.line = line, .text = {line.unread.start, 0}};
            open = !span_split(span_trim(rest), ' ', &card.deck, &rest);
            for (bool more = true; more;) {
                more = !open && span_split(rest, '|', &card.text, &rest);
                LIST_PUSH(cards, card);
            }
        } else if (open) {
            Span *last = &cards->items[cards->count - 1].text;
            *last = span_between(last->start, span_end(line.text));
        }
    }
}

// This takes over `text`.
static void set_variable(Dealer *dealer, Span name, char *text) {
    Variable *variable = variables_find(&dealer->variables, name);
    if (variable) {
        free(variable->text);
        variable->text = text;
    } else {
        const Variable fresh = {span_string(name), text};
        LIST_PUSH(&dealer->variables, fresh);
    }
}

// No card comes again until all have come. A deck's order depends on the seed and its name alone,
// so a seed has the same places and perks at every heat. An unknown deck gives NULL.
static const Card *deal(Dealer *dealer, Span deck) {
    Card *const end = dealer->cards.items + dealer->cards.count;
    int32_t size = 0;
    int32_t deals = 0;
    for (const Card *card = dealer->cards.items; card < end; card++) {
        size += span_equals(card->deck, deck);
        deals += span_equals(card->deck, deck) ? card->deals : 0;
    }
    if (size == 0) {
        return NULL;
    }
    const uint64_t stream = hash_bytes(hash_ints(HASH_START, size, deals), deck.start, deck.length);
    Random random = random_stream(dealer->seed, stream);
    int32_t place = random_below(&random, size - deals % size);
    Card *card = dealer->cards.items;
    while (!span_equals(card->deck, deck) || card->deals > deals / size || place-- > 0) {
        card++;
    }
    card->deals++;
    return card;
}

static bool write_line(Dealer *dealer, const TextLine *line, Span text, Buffer *out);

// A line that comes to nothing is left out, as are comments and the blank lines at a card's end.
// NOLINTNEXTLINE(misc-no-recursion): DEEPEST bounds it.
static void write_card(Dealer *dealer, const Card *card, Buffer *out) {
    TextLine line = card->line;
    if (card->text.start < span_end(line.text)) {
        write_line(dealer, &line, card->text, out);
        return;
    }
    const size_t start = out->size;
    size_t end = start;
    for (line.unread = card->text; text_next_line(&line);) {
        const size_t before = out->size;
        const bool kept = !span_starts_with(line.text, "//") &&
                          write_line(dealer, &line, line.text, out) &&
                          span_trim(span_skip(buffer_span(out), before)).length > 0;
        end = kept ? out->size : end;
        if (kept || (!line.text.length && end > start)) {
            buffer_append_byte(out, '\n');
        } else {
            buffer_truncate(out, before);
        }
    }
    buffer_truncate(out, end);
}

// `order` is what stands in the brackets `at`. It returns false for an `if` that does not hold.
// NOLINTNEXTLINE(misc-no-recursion): DEEPEST bounds it.
static bool obey(Dealer *dealer, const TextLine *line, Span at, Span order, Buffer *out) {
    Span name;
    Span text;
    if (span_split(order, '=', &name, &text)) {
        set_variable(dealer, name, span_string(text));
        return true;
    }
    const Variable *variable = variables_find(&dealer->variables, order);
    const Card *card = variable ? NULL : deal(dealer, order);
    const bool asks = span_starts_with(order, "if ");
    int64_t value = 0;
    if (variable) {
        buffer_append_text(out, variable->text);
    } else if (card) {
        write_card(dealer, card, out);
    } else if (!formula_value(span_skip(order, asks ? 3 : 0), &dealer->variables, &dealer->dice,
                              &value)) {
        problems_error(&dealer->problems, line, at,
                       "'%.*s' is no deck, variable or formula: check its names and its numbers",
                       SPAN_ARGS(order));
    } else if (!asks) {
        buffer_printf(out, "%lld", (long long)value);
    }
    return !asks || value != 0;
}

// This finds where the bracket that opens at `open` closes, or NULL.
static const char *closing_bracket(const char *open, const char *end) {
    int32_t depth = 0;
    for (const char *at = open; at < end; at++) {
        depth += (*at == '[') - (*at == ']');
        if (depth == 0) {
            return at;
        }
    }
    return NULL;
}

// Brackets are worked out from the inside. It returns false if the line is to be left out.
// NOLINTNEXTLINE(misc-no-recursion): DEEPEST bounds it.
static bool write_line(Dealer *dealer, const TextLine *line, Span text, Buffer *out) {
    bool kept = true;
    dealer->depth++;
    for (const char *at = text.start; at < span_end(text) && kept && !dealer->problems.errors;
         at++) {
        const char *close = *at == '[' ? closing_bracket(at, span_end(text)) : NULL;
        if (*at != '[') {
            buffer_append(out, at, 1);
        } else if (!close) {
            problems_error(&dealer->problems, line, (Span){at, 1},
                           "this bracket is never closed: add a ] on its line");
        } else if (dealer->depth > DEEPEST || ++dealer->brackets > MOST_BRACKETS) {
            problems_error(&dealer->problems, line, span_between(at, close + 1),
                           "the dealing never ends: look for a deck that deals itself");
        } else {
            Buffer order = {0};
            kept = write_line(dealer, line, span_between(at + 1, close), &order) &&
                   !dealer->problems.errors &&
                   obey(dealer, line, span_between(at, close + 1), span_trim(buffer_span(&order)),
                        out);
            buffer_free(&order);
            at = close;
        }
    }
    dealer->depth--;
    return kept;
}

static char *carried_file(void *context, const char *name) {
    const Includes *includes = context;
    for (size_t i = 0; i < includes->count; i++) {
        if (span_is(includes->files[i].name, name)) {
            return span_string(includes->files[i].text);
        }
    }
    return NULL;
}

char *recipe_write_level(const char *path, const char *recipe, uint64_t seed, int32_t heat,
                         Problems *problems) {
    Dealer dealer = {.seed = seed, .dice = random_stream(seed, 0)};
    Includes includes = includes_find(path, span_of(recipe), &dealer.problems);
    read_cards(&dealer.cards, path, includes.own);
    for (size_t i = 0; i < includes.count; i++) {
        read_cards(&dealer.cards, includes.files[i].path, includes.files[i].text);
    }
    set_variable(&dealer, span_of("seed"), string_format("%llu", (unsigned long long)seed));
    set_variable(&dealer, span_of("heat"), string_format("%d", heat));
    Buffer own = {0};
    const TextLine whole_file = text_lines(path, span_of(""));
    write_line(&dealer, &whole_file, span_of("[level]\n"), &own);
    char *level =
        dealer.problems.errors ? NULL : includes_attach(buffer_text(&own), carried_file, &includes);
    buffer_free(&own);
    for (size_t i = 0; i < dealer.variables.count; i++) {
        free(dealer.variables.items[i].name);
        free(dealer.variables.items[i].text);
    }
    free(dealer.variables.items);
    free(dealer.cards.items);
    includes_free(&includes);
    problems_move(problems, &dealer.problems);
    return level;
}
