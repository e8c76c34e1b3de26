// These are the console commands that reach the rules.
#include "content/fields/fields.h"
#include "core/memory.h"
#include "core/number.h"
#include "sim/actors/actors.h"
#include "sim/combat/combat.h"

#include <stdio.h>

static const float SPAWN_DISTANCE = 160;

// These are the words after the verb, with "" where there is none.
typedef struct {
    char first[MAX_COMMAND_LENGTH + 1];
    char second[MAX_COMMAND_LENGTH + 1];
    bool more;
} CommandWords;

PRINTF_LIKE(2, 3) static void answer(Sim *sim, const char *format, ...) {
    char *text = sim->messages[sim->message_count++ % MAX_COMMANDS_A_TICK];
    va_list arguments;
    va_start(arguments, format);
    // NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized): va_start sets it.
    (void)vsnprintf(text, sizeof *sim->messages, format, arguments);
    va_end(arguments);
    sim_say(sim, text);
}

// A new `health`, stock or count of lives is of little use if it waits for the next spawn.
static void apply_to_living(Sim *sim, int32_t old_lives) {
    for (int32_t i = 0; i < sim->world.actor_count; i++) {
        Actor *actor = &sim->actors[i];
        const Kind *kind = sim_kind(sim, actor);
        const int32_t health = actor_full_health(sim, kind, actor->team);
        if (actor_alive(actor) && actor->phase_below == INT32_MAX && health != actor->max_health) {
            actor->health = actor->max_health = health;
        }
        if (actor_has_hull(actor)) {
            actor->hull.missiles = int_min(actor->hull.missiles, kind->missiles);
        }
    }
    for (int32_t seat = 0; seat < sim->options.players; seat++) {
        if (sim->rules.tuning.player_lives != old_lives) {
            sim->world.players[seat].lives = sim->rules.tuning.player_lives;
        }
    }
}

// The commands return whether they changed the run.

static bool homing(Sim *sim, const CommandWords *arguments) {
    (void)arguments;
    player_toggle_homing(sim, 0);
    return true;
}

static bool set(Sim *sim, const CommandWords *arguments) {
    char why[MAX_COMMAND_LENGTH + 1];
    const int32_t old_lives = sim->rules.tuning.player_lives;
    if (!arguments->second[0] || arguments->more) {
        answer(sim, "Write: set NAME VALUE");
        return false;
    }
    if (!rules_set(&sim->rules, sim->level, arguments->first, arguments->second, why, sizeof why)) {
        answer(sim, "%s", why);
        return false;
    }
    sim_fit_hulls(sim);
    apply_to_living(sim, old_lives);
    sim_prepare_offspring(sim);
    answer(sim, "%s is now %s.", arguments->first, arguments->second);
    return true;
}

static int32_t find_kind(Sim *sim, const char *name) {
    const int32_t kind = level_find_kind(sim->level, name);
    if (kind == NONE || sim->rules.kinds[kind].role == ROLE_PLAYER) {
        answer(sim, "There is no kind \"%s\" to spawn. Try drone, turret, bot, tank or target.",
               name);
        return NONE;
    }
    return kind;
}

static bool enter(Sim *sim, const Entrance *entrance) {
    const Kind *kind = &sim->rules.kinds[entrance->kind];
    if (!actor_enter(sim, entrance, vec(0, 0), NONE)) {
        answer(sim, "The limit of %d live actors is reached.", LIMIT_ACTORS);
        return false;
    }
    answer(sim, "Spawned %s.", level_text(sim->level, kind->name));
    return true;
}

static bool spawn(Sim *sim, const CommandWords *arguments) {
    if (!arguments->first[0] || arguments->more) {
        answer(sim, "Write: spawn KIND, or spawn KIND X,Y");
        return false;
    }
    const TileMap *map = &sim->map;
    const Actor *player = sim_player(sim, 0);
    Entrance entrance = {
        .kind = find_kind(sim, arguments->first), .facing = player ? player->aim : 0, .path = NONE};
    if (entrance.kind == NONE) {
        return false;
    }
    if (!arguments->second[0]) {
        const Vec from = sim->world.players[0].position;
        const Vec ahead = vec_step(from, vec_from_angle(entrance.facing), SPAWN_DISTANCE);
        entrance.at = vec_lerp(from, ahead, walls_trace(map, from, ahead).fraction * 0.9f);
    } else if (number_read_point(span_of(arguments->second), &entrance.at) != NUMBER_OK ||
               !field_contains(map, entrance.at)) {
        answer(sim, "\"%s\" is not a point in the field. Write X,Y in pixels.", arguments->second);
        return false;
    }
    if (sim->rules.kinds[entrance.kind].role == ROLE_TURRET) {
        entrance.at = tile_centre(tile_of(entrance.at.x), tile_of(entrance.at.y));
    }
    return enter(sim, &entrance);
}

// Waypoints alone are harmless, and a bot that walks them has marked the run already.
static bool waypoint(Sim *sim, const CommandWords *arguments) {
    World *world = &sim->world;
    if (span_is(span_of(arguments->first), "clear")) {
        world->dropped_count = 0;
        answer(sim, "Waypoints cleared.");
    } else if (arguments->first[0]) {
        answer(sim, "Write: waypoint, or waypoint clear");
    } else if (world->dropped_count == MAX_DROPPED_WAYPOINTS) {
        answer(sim, "The limit of %d waypoints is reached. Use: waypoint clear",
               MAX_DROPPED_WAYPOINTS);
    } else {
        const Vec at = world->players[0].position;
        world->dropped[world->dropped_count] =
            (Waypoint){.at = vec(floorf(at.x + 0.5f), floorf(at.y + 0.5f)),
                       .fire = NONE,
                       .number = world->dropped_count};
        world->dropped_count++;
        answer(sim, "Waypoint %d dropped: %d in all.", world->dropped_count, world->dropped_count);
    }
    return false;
}

static bool bot(Sim *sim, const CommandWords *arguments) {
    if (sim->world.dropped_count == 0) {
        answer(sim, "A bot needs waypoints. Drop some with: waypoint");
        return false;
    }
    const int32_t kind = find_kind(sim, arguments->first[0] ? arguments->first : "bot");
    if (kind == NONE) {
        return false;
    }
    if (sim->rules.kinds[kind].role != ROLE_BOT) {
        answer(sim, "\"%s\" is not a kind of bot. Use: spawn %s", arguments->first,
               arguments->first);
        return false;
    }
    return enter(sim,
                 &(Entrance){.kind = kind, .at = sim->world.dropped[0].at, .path = PATH_DROPPED});
}

// A boss that its parts shelter could not have been hurt while they lived, so they die.
static void end_phase(Sim *sim, Actor *boss) {
    const Kind *kind = sim_kind(sim, boss);
    const int32_t below = (int32_t)(((int64_t)kind->below * boss->max_health - 1) / 100);
    boss->health = int_clamp(below, 1, boss->health);
    for (int32_t i = 0; kind->sheltered && i < sim->world.actor_count; i++) {
        if (sim->actors[i].parent == boss->id && actor_alive(&sim->actors[i])) {
            damage_kill(sim, &sim->actors[i], SOURCE_GUN);
        }
    }
}

static bool phase(Sim *sim, const CommandWords *arguments) {
    (void)arguments;
    bool found = false;
    for (int32_t i = 0; i < sim->world.actor_count; i++) {
        Actor *actor = &sim->actors[i];
        if (actor_alive(actor) && !actor->parent && sim_kind(sim, actor)->becomes != NONE) {
            end_phase(sim, actor);
            found = true;
        }
    }
    answer(sim, "%s", found ? "On to the next phase." : "Nothing here has another phase.");
    return found;
}

typedef struct {
    const char *name;
    bool (*run)(Sim *sim, const CommandWords *arguments);
} Verb;

// Takes the first word of `*rest`, and returns NULL if that is no command.
static const Verb *take_verb(Span *rest) {
    static const Verb VERBS[] = {{"homing", homing},     {"set", set}, {"spawn", spawn},
                                 {"waypoint", waypoint}, {"bot", bot}, {"phase", phase}};
    Span word;
    const bool any = text_next_word(rest, &word);
    for (size_t i = 0; any && i < COUNT_OF(VERBS); i++) {
        if (span_is(word, VERBS[i].name)) {
            return &VERBS[i];
        }
    }
    return NULL;
}

bool command_is_known(const char *line) {
    Span rest = span_of(line);
    return take_verb(&rest) != NULL;
}

void command_run(Sim *sim, const char *line) {
    Span rest = span_of(line);
    const Verb *verb = take_verb(&rest);
    if (!verb) {
        answer(sim, "Unknown command. Try homing, set, spawn, waypoint, bot or phase.");
        return;
    }
    CommandWords arguments = {0};
    Span word;
    if (text_next_word(&rest, &word)) {
        span_copy(word, arguments.first, sizeof arguments.first);
    }
    if (text_next_word(&rest, &word)) {
        span_copy(word, arguments.second, sizeof arguments.second);
    }
    arguments.more = text_next_word(&rest, &word);
    sim->world.assisted |= verb->run(sim, &arguments);
}
