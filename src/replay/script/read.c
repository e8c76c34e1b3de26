#include "core/memory.h"
#include "core/number.h"
#include "core/suggest.h"
#include "replay/script/controls.h"
#include "replay/script/script.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Replay *script;
    ScriptMap *map; // It may be NULL.
    TextLine line;
    Problems *problems;
    Controls held[MAX_PLAYERS];
    int32_t ticks; // Every stage counts.
    bool has_level_line;
} ScriptReader;

// This returns NONE after an error.
static int64_t read_whole(ScriptReader *reader, Span text, const char *what, int64_t least,
                          int64_t most) {
    int64_t value = 0;
    const NumberStatus status = number_read_whole(text, &value);
    if (status == NUMBER_OK && value >= least && value <= most) {
        return value;
    }
    problems_error(reader->problems, &reader->line, text,
                   "%s must be a whole number from %lld to %lld%s", what, (long long)least,
                   (long long)most,
                   status == NUMBER_AMBIGUOUS ? ", with no comma"
                   : status == NUMBER_GROUPED ? ", with no point"
                                              : "");
    return NONE;
}

// This reads a statement's one value, also in the forms "seed = 5" and "seed=5".
static Span value_of(Span rest) {
    return span_unquote(text_before_comment(rest));
}

static int32_t read_choice(ScriptReader *reader, Span rest, const char *const *choices,
                           size_t count, const char *advice) {
    const Span word = value_of(rest);
    for (size_t i = 0; i < count; i++) {
        if (span_is(word, choices[i])) {
            return (int32_t)i;
        }
    }
    const Suggestion nearest = suggest_among(word, choices, count);
    problems_error(reader->problems, &reader->line, word, "unknown value '%.*s': %s",
                   SPAN_ARGS(word), suggest_advice(&nearest, advice).text);
    return 0;
}

static void read_format(ScriptReader *reader, Span rest) {
    const int64_t format = read_whole(reader, value_of(rest), "the format", 1, INT32_MAX);
    if (format > SCRIPT_FORMAT) {
        problems_error(reader->problems, &reader->line, value_of(rest),
                       "this script has format %d, newer than this game's %d: update the game",
                       (int)format, SCRIPT_FORMAT);
    }
}

static void read_seed(ScriptReader *reader, Span rest) {
    reader->script->options.seed =
        (uint64_t)read_whole(reader, value_of(rest), "the seed", 0, MAX_SEED);
}

static void read_wave(ScriptReader *reader, Span rest) {
    reader->script->options.first_wave =
        (int32_t)read_whole(reader, value_of(rest), "the first wave", 0, LIMIT_FILE_BYTES);
}

static void read_rules(ScriptReader *reader, Span rest) {
    reader->script->options.rules_version = (int32_t)read_whole(
        reader, value_of(rest), "in this release, the rules version", 1, RULES_VERSION);
}

// This only checks the value, which count_players has taken.
static void read_players(ScriptReader *reader, Span rest) {
    read_whole(reader, value_of(rest), "the number of players", 1, MAX_PLAYERS);
}

static void read_difficulty(ScriptReader *reader, Span rest) {
    reader->script->options.difficulty = (Difficulty)read_choice(
        reader, rest, DIFFICULTY_WORDS, DIFFICULTY_COUNT, "write easy, normal or hard");
}

// One name is for every seat.
static void read_hull(ScriptReader *reader, Span rest) {
    RunOptions *options = &reader->script->options;
    Span word = value_of(rest);
    text_next_word(&rest, &word);
    int32_t seat = 0;
    do {
        const HullType hull =
            (HullType)read_choice(reader, word, HULL_NAMES, HULL_TYPE_COUNT,
                                  "write wrecker, tug, sapper, skirmisher or gunship");
        if (seat == 0) {
            run_options_set_hull(options, hull);
        } else if (seat < options->players) {
            options->hulls[seat] = hull;
        } else {
            problems_error(reader->problems, &reader->line, word,
                           "there are more hulls than players: remove one, or add 'players %d'",
                           (int)seat + 1);
        }
    } while (++seat <= options->players && text_next_word(&rest, &word));
}

static void read_assist(ScriptReader *reader, Span rest) {
    reader->script->assists |= 1U << read_choice(reader, rest, ASSIST_NAMES, ASSIST_COUNT,
                                                 "see the assists in the manual");
}

static void read_console(ScriptReader *reader, Span rest) {
    const Span command = span_trim(rest);
    if (command.length > MAX_COMMAND_LENGTH) {
        problems_error(reader->problems, &reader->line, command,
                       "a console command is limited to %d bytes: shorten it", MAX_COMMAND_LENGTH);
    } else if (!replay_add_command(reader->script, command)) {
        problems_error(reader->problems, &reader->line, command,
                       "a tick is limited to %d console commands: let a tick pass first",
                       MAX_COMMANDS_A_TICK);
    }
}

static void read_pause(ScriptReader *reader, Span rest) {
    const Span value = value_of(rest);
    double seconds = 0;
    const NumberStatus status = number_read(value, &seconds);
    if (status != NUMBER_OK) {
        problems_error(reader->problems, &reader->line, value, "'%.*s' %s", SPAN_ARGS(value),
                       number_advice(status));
    } else if (seconds < 0 || seconds * 1000 > UINT32_MAX) {
        problems_error(reader->problems, &reader->line, value,
                       "a pause must be from 0 to 4294967 seconds");
    } else {
        replay_add_pause(reader->script, (uint32_t)(seconds * 1000 + 0.5));
    }
}

static ScriptPlace place_reached(const ScriptReader *reader) {
    return (ScriptPlace){reader->script->stage_count - 1, replay_last_stage(reader->script)->ticks};
}

static void hold_for(ScriptReader *reader, int32_t ticks) {
    const size_t players = (size_t)reader->script->options.players;
    for (size_t seat = 0; seat < players; seat++) {
        reader->script->assists |=
            reader->held[seat].buttons & SCRIPT_AUTOPILOT ? ASSIST_AUTOPILOT : 0;
    }
    Controls *controls = ticks > 0 ? replay_add_ticks(reader->script, ticks) : NULL;
    for (int32_t tick = 0; tick < ticks; tick++) {
        memcpy(controls + (size_t)tick * players, reader->held, players * sizeof *controls);
    }
    reader->ticks += ticks;
}

static void hold_line_for(ScriptReader *reader, int32_t ticks) {
    ScriptMap *map = reader->map;
    if (map && ticks > 0) {
        const ScriptLine line = {place_reached(reader), ticks, reader->line.number,
                                 reader->line.text.start};
        ARRAY_PUSH(map->lines, map->count, map->capacity, line);
    }
    hold_for(reader, ticks);
}

// Console commands run in the next tick, so the last of a level get one.
static void end_stage(ScriptReader *reader) {
    const Stage *stage = replay_last_stage(reader->script);
    if (stage->command_count > 0 &&
        stage->commands[stage->command_count - 1].tick == stage->ticks) {
        script_read_controls(&reader->line, span_of(""), reader->held, reader->problems);
        hold_for(reader, 1);
    }
    memset(reader->held, 0, sizeof reader->held);
}

static void read_level(ScriptReader *reader, Span rest) {
    Replay *script = reader->script;
    const Span name = span_unquote(span_trim(rest));
    if (name.length == 0 || script->stage_count == LIMIT_REPLAY_STAGES) {
        problems_error(reader->problems, &reader->line, name, "%s",
                       name.length == 0 ? "'level' needs the name of a level's file"
                                        : "a run is limited to 1,000 attempts");
        return;
    }
    char *file = span_string(name);
    const int32_t level = replay_add_level(script, file, "", "");
    free(file);
    if (reader->has_level_line || reader->ticks > 0) {
        end_stage(reader);
        replay_add_stage(script, level);
    }
    replay_last_stage(script)->level = level;
    reader->has_level_line = true;
}

static bool stands_alone(ScriptReader *reader, Span rest, const char *advice) {
    const Span more = value_of(rest);
    if (more.length > 0) {
        problems_error(reader->problems, &reader->line, more, "%s", advice);
    }
    return more.length == 0;
}

static void read_break(ScriptReader *reader, Span rest) {
    if (stands_alone(reader, rest, "'break' takes nothing: put it on a line of its own") &&
        reader->map) {
        reader->map->breaks = true;
        reader->map->breakpoint = place_reached(reader);
    }
}

static void read_autopilot(ScriptReader *reader, Span rest) {
    if (stands_alone(reader, rest,
                     "'autopilot' alone plays to the level's end: for a while, put the ticks "
                     "first, as in '120 autopilot'")) {
        for (size_t seat = 0; seat < MAX_PLAYERS; seat++) {
            reader->held[seat] =
                (Controls){.aim = reader->held[seat].aim, .buttons = SCRIPT_AUTOPILOT};
        }
        hold_line_for(reader, int_min(SCRIPT_HAND_OVER_TICKS, LIMIT_RUN_TICKS - reader->ticks));
    }
}

static const struct {
    const char *word;
    void (*read)(ScriptReader *reader, Span rest); // The rest is the line after its first word.
} STATEMENTS[] = {
    {"format", read_format},       {"seed", read_seed},       {"difficulty", read_difficulty},
    {"players", read_players},     {"wave", read_wave},       {"rules", read_rules},
    {"assist", read_assist},       {"console", read_console}, {"pause", read_pause},
    {"level", read_level},         {"hull", read_hull},       {"break", read_break},
    {"autopilot", read_autopilot},
};

static void read_ticks(ScriptReader *reader, Span count, Span rest) {
    int64_t ticks = 0;
    script_read_controls(&reader->line, rest, reader->held, reader->problems);
    if (number_read_whole(count, &ticks) == NUMBER_OK && ticks > LIMIT_RUN_TICKS - reader->ticks) {
        problems_error(reader->problems, &reader->line, count,
                       "the script passes the limit of 24 hours (%d ticks) here: shorten it",
                       LIMIT_RUN_TICKS);
    } else if (read_whole(reader, count, "a tick count", 0, LIMIT_RUN_TICKS) != NONE) {
        hold_line_for(reader, (int32_t)ticks);
    }
}

// This takes a line's first word, and with it an `=` that follows.
static bool next_keyword(Span *rest, Span *keyword) {
    Span value;
    if (!text_next_word(rest, keyword)) {
        return false;
    }
    if (span_split(*keyword, '=', keyword, &value)) {
        *rest = span_between(value.start, span_end(*rest));
    }
    return true;
}

static void read_line(ScriptReader *reader) {
    Span rest = reader->line.text;
    Span first;
    if (!next_keyword(&rest, &first)) {
        return;
    }
    if (number_read(first, &(double){0}) != NUMBER_INVALID) {
        read_ticks(reader, first, rest);
        return;
    }
    Suggestion nearest = suggest_for(first);
    for (size_t i = 0; i < COUNT_OF(STATEMENTS); i++) {
        if (span_is(first, STATEMENTS[i].word)) {
            STATEMENTS[i].read(reader, rest);
            return;
        }
        suggest_consider(&nearest, STATEMENTS[i].word);
    }
    const char *advice = "start the line with one, as in '30 right fire', or with # for a comment";
    problems_error(reader->problems, &reader->line, first, "'%.*s' is not a tick count: %s",
                   SPAN_ARGS(first), suggest_advice(&nearest, advice).text);
}

// This finds the most players that a `players` line or a seat's word asks for. It must be known
// before the first tick.
static int32_t count_players(TextLine line, int32_t least) {
    int64_t players = least;
    while (text_next_line(&line)) {
        Span rest = line.text;
        Span word;
        int64_t number = 0;
        if (rest.length < strlen("1 p2") || !next_keyword(&rest, &word)) {
            continue;
        }
        if (span_is(word, "players") && number_read_whole(value_of(rest), &number) == NUMBER_OK) {
            players = number > players && number <= MAX_PLAYERS ? number : players;
        } else if (number_read_whole(word, &number) == NUMBER_OK) {
            while (text_next_word(&rest, &word)) {
                players = script_seat(word) >= players ? script_seat(word) + 1 : players;
            }
        }
    }
    return (int32_t)players;
}

Replay *script_read(const char *file, const char *text, const RunOptions *defaults, ScriptMap *map,
                    Problems *problems) {
    const size_t errors_before = problems->errors;
    ScriptReader reader = {
        .map = map, .line = text_lines(file, span_of(text)), .problems = problems};
    RunOptions options = *defaults;
    options.players = count_players(reader.line, defaults->players);
    reader.script = replay_create(&options);
    replay_add_stage(reader.script, replay_add_level(reader.script, "", "", ""));
    while (!problems_full(problems) && text_next_line(&reader.line)) {
        read_line(&reader);
    }
    end_stage(&reader);
    if (problems->errors > errors_before) {
        replay_free(reader.script);
        return NULL;
    }
    return reader.script;
}
