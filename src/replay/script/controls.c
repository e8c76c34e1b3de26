#include "replay/script/controls.h"

#include "core/memory.h"
#include "core/number.h"
#include "core/suggest.h"
#include "replay/script/script.h"

#include <math.h>
#include <stdlib.h>

static const struct {
    const char *word;
    int x, y;
    uint16_t button;
} WORDS[] = {
    {"up", 0, -1, 0},
    {"down", 0, 1, 0},
    {"left", -1, 0, 0},
    {"right", 1, 0, 0},
    {"fire", 0, 0, BUTTON_FIRE},
    {"missile", 0, 0, BUTTON_MISSILE},
    {"homing", 0, 0, BUTTON_HOMING},
    {"blue", 0, 0, BUTTON_BLUE},
    {"orange", 0, 0, BUTTON_ORANGE},
    {"dash", 0, 0, BUTTON_DASH},
    {"hook", 0, 0, BUTTON_HOOK},
    {"trap", 0, 0, BUTTON_TRAP},
    {"call", 0, 0, BUTTON_CALL},
    {"autopilot", 0, 0, SCRIPT_AUTOPILOT},
};

// This holds what a line says of one seat.
typedef struct {
    Controls *controls;
    unsigned words; // Each of WORDS has a bit.
    bool has_move, has_direction;
} SeatWords;

int32_t script_seat(Span word) {
    static const char *const SEATS[MAX_PLAYERS] = {"p1", "p2", "p3", "p4"};
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        if (span_is(word, SEATS[seat])) {
            return seat;
        }
    }
    return NONE;
}

static void read_move(const TextLine *line, Span value, SeatWords *seat, Problems *problems) {
    Vec move = {0};
    const NumberStatus status = number_read_point(value, &move);
    if (status != NUMBER_OK) {
        problems_error(problems, line, value, "'%.*s' %s", SPAN_ARGS(value), number_advice(status));
    } else if (fabsf(move.x) > 1 || fabsf(move.y) > 1) {
        problems_error(problems, line, value,
                       "each part of a move runs from -1 to 1: write it like move=0.5,-1");
    } else {
        controls_set_move(seat->controls, move);
        seat->has_move = true;
    }
}

static void read_aim(const TextLine *line, Span value, Controls *controls, Problems *problems) {
    float degrees = 0;
    const NumberStatus status = number_read_float(value, &degrees);
    if (status != NUMBER_OK) {
        problems_error(problems, line, value, "'%.*s' %s", SPAN_ARGS(value), number_advice(status));
    } else if (fabsf(degrees) > 1e6f) {
        problems_error(problems, line, value, "this aim is too large: write degrees from 0 to 360");
    } else {
        controls_set_aim(controls, degrees);
    }
}

static void hold(SeatWords *seat, size_t index) {
    Controls *controls = seat->controls;
    if (seat->words & 1U << index) {
        return;
    }
    seat->words |= 1U << index;
    seat->has_direction |= WORDS[index].button == 0;
    controls->buttons |= WORDS[index].button;
    if (!seat->has_move) {
        controls->move_x = (int8_t)(controls->move_x + WORDS[index].x * MOVE_FULL);
        controls->move_y = (int8_t)(controls->move_y + WORDS[index].y * MOVE_FULL);
    }
}

static void refuse_word(const TextLine *line, Span word, Span key, Problems *problems) {
    Suggestion nearest = suggest_among(key, (const char *const[]){"aim", "move"}, 2);
    for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
        suggest_consider(&nearest, WORDS[i].word);
    }
    if (span_is(key, "aim") || span_is(key, "move")) {
        problems_error(problems, line, word, "'%.*s' needs a value: write %s", SPAN_ARGS(key),
                       span_is(key, "aim") ? "aim=DEGREES" : "move=X,Y");
    } else if (span_same(key, nearest.best)) {
        problems_error(problems, line, word, "'%.*s' takes no value: write it alone to hold it",
                       SPAN_ARGS(key));
    } else if (span_has(word, ',')) {
        problems_error(problems, line, word,
                       "unknown control '%.*s': put spaces between controls, not commas",
                       SPAN_ARGS(word));
    } else {
        const char *advice =
            "write up, down, left, right, move=X,Y, aim=DEG, fire, missile, homing, "
            "blue, orange, dash, hook, trap, call, autopilot, or p2 to p4";
        problems_error(problems, line, key, "unknown control '%.*s': %s", SPAN_ARGS(key),
                       suggest_advice(&nearest, advice).text);
    }
}

static void read_word(const TextLine *line, Span word, SeatWords *seat, Problems *problems) {
    for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
        if (span_is(word, WORDS[i].word)) {
            hold(seat, i);
            return;
        }
    }
    Span key;
    Span value;
    const bool has_value = span_split(word, '=', &key, &value) && value.length > 0;
    if (has_value && span_is(key, "move")) {
        read_move(line, span_unquote(value), seat, problems);
    } else if (has_value && span_is(key, "aim")) {
        read_aim(line, span_unquote(value), seat->controls, problems);
    } else {
        refuse_word(line, word, key, problems);
    }
}

void script_read_controls(const TextLine *line, Span words, Controls held[MAX_PLAYERS],
                          Problems *problems) {
    SeatWords seats[MAX_PLAYERS];
    for (size_t i = 0; i < MAX_PLAYERS; i++) {
        held[i] = (Controls){.aim = held[i].aim};
        seats[i] = (SeatWords){.controls = &held[i]};
    }
    SeatWords *seat = &seats[0];
    for (Span word; text_next_word(&words, &word) && !problems_full(problems);) {
        const int32_t named = script_seat(word);
        if (named != NONE) {
            seat = &seats[named];
            continue;
        }
        read_word(line, word, seat, problems);
        if (seat->has_move && seat->has_direction) {
            problems_error(problems, line, word,
                           "this line has both move= and a direction: keep one of them");
            return;
        }
    }
}

static bool is_key_move(int8_t move) {
    return move == 0 || abs(move) == MOVE_FULL;
}

void script_write_controls(Controls held, uint16_t aim_before, Buffer *out) {
    const bool by_keys = is_key_move(held.move_x) && is_key_move(held.move_y);
    if (!by_keys) {
        buffer_printf(out, " move=%s,%s", number_text((float)held.move_x / MOVE_FULL).text,
                      number_text((float)held.move_y / MOVE_FULL).text);
    }
    for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
        const bool that_way = WORDS[i].x * held.move_x + WORDS[i].y * held.move_y > 0;
        if ((by_keys && that_way) || (held.buttons & WORDS[i].button)) {
            buffer_printf(out, " %s", WORDS[i].word);
        }
    }
    if (held.aim != aim_before) {
        buffer_printf(out, " aim=%s", number_text((float)held.aim * 360 / AIM_STEPS).text);
    }
}
