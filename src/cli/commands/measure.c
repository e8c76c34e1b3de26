#include "autopilot/autopilot.h"
#include "cli/commands.h"
#include "cli/support/trial.h"
#include "core/memory.h"
#include "core/text.h"
#include "io/level_file.h"
#include "io/pack.h"
#include "replay/replay.h"

#include <stdlib.h>
#include <string.h>

// These are the runs of one level. The last changes the level's guns.
typedef enum {
    TRIAL_BEST,
    TRIAL_NO_AMBUSH,
    TRIAL_SLOW,
    TRIAL_ONE_HIT,
    TRIAL_COUNT
} Trial;

static const AutopilotOptions PILOTS[TRIAL_COUNT] = {
    [TRIAL_NO_AMBUSH] = {.withheld = BUTTON_HOOK | BUTTON_TRAP | BUTTON_BLUE | BUTTON_ORANGE},
    [TRIAL_SLOW] = {.reaction_ticks = TICKS_PER_SECOND * 3 / 4, .aim_error = 10},
};

enum {
    LONGEST_TICKS = 6 * 60 * TICKS_PER_SECOND,
    AMBUSH_PAYS_PERCENT = 60,
    ONE_HIT_DAMAGE = 1000000,
};
// These are shares of the best run's time and score.
static const int32_t PAR_TIME_PERCENT[MEDAL_COUNT] = {110, 140, 190};
static const int32_t PAR_SCORE_PERCENT[MEDAL_COUNT] = {90, 65, 40};

typedef struct {
    int32_t *medians; // Each level has one.
    size_t count, capacity;
    int32_t emptiest, busiest, ambush_pays;
    int64_t ticks, one_hit_ticks;
    int64_t no_ambush, slow; // These are sums of percentages.
    Buffer pars;
} Totals;

static const Vec SCREEN = {40 * TILE_SIZE, 22 * TILE_SIZE};

typedef struct {
    Result result;
    int32_t ticks;
    int64_t score;
    int32_t damage, escapes;
    int32_t convoys, waylaid;
    int32_t median_foes; // This is the median, over all ticks, of those alive on the field.
    int32_t empty_ticks; // The field had no foe for this long.
    int32_t busiest;     // The screen showed so many things in the second that had most.
} Playtest;

static int32_t foes_on_field(const Sim *sim) {
    int32_t count = 0;
    for (int32_t i = 0; i < sim->world.actor_count; i++) {
        const Actor *actor = &sim->actors[i];
        count += actor_alive(actor) && actor->team != TEAM_PLAYER &&
                 field_contains(&sim->map, actor->position);
    }
    return count;
}

static bool is_on_screen(Vec corner, Vec at) {
    const Vec offset = vec_sub(at, corner);
    return offset.x >= 0 && offset.y >= 0 && offset.x <= SCREEN.x && offset.y <= SCREEN.y;
}

// The screen follows the first player, and stops at the field's edges.
static int32_t things_on_screen(const Sim *sim) {
    const Vec room = vec_sub(field_size(&sim->map), SCREEN);
    const Vec centred = vec_step(sim->world.players[0].position, SCREEN, -0.5f);
    const Vec corner = vec(float_clamp(centred.x, 0, float_max(room.x, 0)),
                           float_clamp(centred.y, 0, float_max(room.y, 0)));
    int32_t count = 0;
    for (int32_t i = 0; i < sim->world.actor_count; i++) {
        count += actor_alive(&sim->actors[i]) && is_on_screen(corner, sim->actors[i].position);
    }
    for (int32_t i = 0; i < sim->world.shot_count; i++) {
        count += is_on_screen(corner, sim->shots[i].position);
    }
    for (int32_t i = 0; i < sim->world.pickup_count; i++) {
        count += is_on_screen(corner, sim->pickups[i].position);
    }
    return count;
}

static Playtest playtest_run(const Level *level, const RunOptions *options,
                             AutopilotOptions pilot) {
    Autoplay play = autoplay_start(level, options, pilot);
    const World *world = &play.sim->world;
    int32_t *ticks_with_foes = memory_zeroed(LIMIT_ACTORS + 1, sizeof *ticks_with_foes);
    int32_t last_second[TICKS_PER_SECOND] = {0};
    int32_t things = 0; // This is the sum of those.
    int32_t most_things = 0;
    while (!sim_over(play.sim) && world->tick < LONGEST_TICKS) {
        autoplay_step(&play);
        ticks_with_foes[foes_on_field(play.sim)]++;
        int32_t *slot = &last_second[world->tick % TICKS_PER_SECOND];
        const int32_t now = things_on_screen(play.sim);
        things += now - *slot;
        *slot = now;
        most_things = int_max(most_things, things);
    }
    Playtest test = {.result = world->result,
                     .ticks = world->tick,
                     .score = world->score,
                     .damage = world->players[0].damage_taken,
                     .escapes = world->escapes,
                     .convoys = world->convoys,
                     .waylaid = world->waylaid,
                     .empty_ticks = ticks_with_foes[0],
                     .busiest = most_things / TICKS_PER_SECOND};
    for (int32_t ticks = ticks_with_foes[0]; 2 * ticks < test.ticks;) {
        ticks += ticks_with_foes[++test.median_foes];
    }
    free(ticks_with_foes);
    autoplay_stop(&play);
    return test;
}

// A foe may carry the same weapon, so the player gets a copy.
static void arm(Rules *rules, int32_t *gun) {
    if (*gun != NONE) {
        rules->weapons =
            memory_resize(rules->weapons, (size_t)rules->weapon_count + 1, sizeof(Weapon));
        rules->weapons[rules->weapon_count] = rules->weapons[*gun];
        rules->weapons[rules->weapon_count].damage = ONE_HIT_DAMAGE;
        *gun = rules->weapon_count++;
    }
}

// Makes each gun that a player can hold kill with one hit.
static void arm_one_hit_guns(Level *level) {
    Rules *rules = &level->rules;
    arm(rules, &rules->kinds[level->player_kind].weapon);
    for (int32_t i = 0; i < rules->item_count; i++) {
        if (rules->items[i].effect == EFFECT_GUN) {
            arm(rules, &rules->items[i].weapon);
        }
    }
}

static int32_t percent(int64_t part, int64_t whole) {
    return whole > 0 ? (int32_t)((double)part * 100 / (double)whole + 0.5) : 0;
}

static void write_ending(Buffer *out, const Playtest *test) {
    buffer_printf(out, "%s in %d s", result_name(test->result), test->ticks / TICKS_PER_SECOND);
}

static void write_pars(Buffer *out, const char *name, const Playtest *best) {
    text_append_harmless(out, span_of(name));
    buffer_append_text(out, "\n  par time");
    for (int32_t medal = 0; medal < MEDAL_COUNT; medal++) {
        const int32_t seconds = best->ticks * PAR_TIME_PERCENT[medal] / 100 / TICKS_PER_SECOND + 1;
        buffer_printf(out, " %d:%02d", seconds / 60, seconds % 60);
    }
    buffer_append_text(out, "\n  par score");
    int64_t step = 1; // It keeps three figures.
    while (best->score / step >= 1000) {
        step *= 10;
    }
    for (int32_t medal = 0; medal < MEDAL_COUNT; medal++) {
        const int64_t score = best->score / step * PAR_SCORE_PERCENT[medal] / 100 * step;
        buffer_printf(out, " %lld", (long long)score);
    }
    buffer_append_byte(out, '\n');
}

static ExitCode print_row(const char *name, const Playtest tests[TRIAL_COUNT], bool quick) {
    const Playtest *best = tests;
    Buffer out = {0};
    buffer_append_text(&out, "| ");
    for (const char *bar; (bar = strchr(name, '|')); name = bar + 1) {
        text_append_harmless(&out, (Span){name, (size_t)(bar - name)});
        buffer_append_text(&out, "\\|");
    }
    text_append_harmless(&out, span_of(name));
    buffer_append_text(&out, " | ");
    write_ending(&out, best);
    buffer_printf(&out, " | %lld | %d | %d | %d of %d | %d | %d%% | %d |", (long long)best->score,
                  best->damage, best->escapes, best->waylaid, best->convoys, best->median_foes,
                  percent(best->empty_ticks, best->ticks), best->busiest);
    if (!quick) {
        const Playtest *armed = &tests[TRIAL_ONE_HIT];
        buffer_printf(&out, " %d%%, ", percent(armed->ticks, best->ticks));
        write_ending(&out, armed);
        for (Trial trial = TRIAL_NO_AMBUSH; trial <= TRIAL_SLOW; trial++) {
            buffer_printf(&out, " | %d%%, ", percent(tests[trial].score, best->score));
            write_ending(&out, &tests[trial]);
            buffer_printf(&out, ", %d damage, %d escapes", tests[trial].damage,
                          tests[trial].escapes);
        }
        buffer_append_text(&out, " |");
    }
    buffer_append_byte(&out, '\n');
    return cli_write(NULL, &out);
}

static void add_to_totals(Totals *totals, const Playtest tests[TRIAL_COUNT]) {
    const Playtest *best = tests;
    const int32_t no_ambush = percent(tests[TRIAL_NO_AMBUSH].score, best->score);
    ARRAY_PUSH(totals->medians, totals->count, totals->capacity, best->median_foes);
    totals->emptiest = int_max(totals->emptiest, percent(best->empty_ticks, best->ticks));
    totals->busiest = int_max(totals->busiest, best->busiest);
    totals->ambush_pays += best->score > 0 && no_ambush <= AMBUSH_PAYS_PERCENT;
    totals->ticks += best->ticks;
    totals->one_hit_ticks += tests[TRIAL_ONE_HIT].ticks;
    totals->no_ambush += no_ambush;
    totals->slow += percent(tests[TRIAL_SLOW].score, best->score);
}

static bool measure_level(const Arguments *arguments, const char *path, Totals *totals) {
    Problems problems = {0};
    Level *level = level_load(path, &problems);
    if (cli_report(&problems) != EXIT_FINE) {
        return false;
    }
    const RunOptions options = trial_options(arguments);
    const bool quick = option_given(arguments, "quick");
    Playtest tests[TRIAL_COUNT] = {0};
    for (Trial trial = TRIAL_BEST; trial < (quick ? TRIAL_NO_AMBUSH : TRIAL_COUNT); trial++) {
        AutopilotOptions pilot = PILOTS[trial];
        pilot.seed = options.seed;
        if (trial == TRIAL_ONE_HIT) {
            arm_one_hit_guns(level);
        }
        tests[trial] = playtest_run(level, &options, pilot);
    }
    level_destroy(level);
    add_to_totals(totals, tests);
    if (tests[TRIAL_BEST].result == RESULT_WON) {
        write_pars(&totals->pars, path_basename(path), tests);
    }
    return print_row(path_basename(path), tests, quick) == EXIT_FINE;
}

static bool measure_pack(const Arguments *arguments, const char *path, Totals *totals) {
    Problems problems = {0};
    Pack pack = trial_pack(path, &problems);
    bool fine = cli_report(&problems) == EXIT_FINE;
    for (size_t i = 0; i < pack.count; i++) {
        fine &= measure_level(arguments, pack.levels[i].path, totals);
    }
    pack_free(&pack);
    return fine;
}

static int compare_counts(const void *first, const void *second) {
    return *(const int32_t *)first - *(const int32_t *)second;
}

static void write_totals(Buffer *out, Totals *totals, bool quick) {
    const size_t count = totals->count;
    ARRAY_SORT(totals->medians, count, compare_counts);
    const int32_t middles = totals->medians[(count - 1) / 2] + totals->medians[count / 2];
    buffer_printf(out,
                  "\n| Over %zu levels | |\n|---|--:|\n"
                  "| live foes, median of the levels' medians | %d%s |\n"
                  "| time with no foe, worst level | %d%% |\n"
                  "| things in view, busiest second | %d |\n",
                  count, middles / 2, middles % 2 ? ".5" : "", totals->emptiest, totals->busiest);
    if (!quick) {
        buffer_printf(out,
                      "| time with one-hit guns, in all | %d%% |\n"
                      "| score with no ambush, mean | %d%% |\n"
                      "| levels where that is %d%% or less | %d |\n"
                      "| the slow autopilot's score, mean | %d%% |\n",
                      percent(totals->one_hit_ticks, totals->ticks),
                      percent(totals->no_ambush, 100 * (int64_t)count), AMBUSH_PAYS_PERCENT,
                      totals->ambush_pays, percent(totals->slow, 100 * (int64_t)count));
    }
}

static ExitCode run_measure(const Arguments *arguments) {
    const bool quick = option_given(arguments, "quick");
    Buffer out = {0};
    buffer_printf(&out,
                  "| Level | Best run | Score | Damage | Escapes | Waylaid | Live foes | No foe | "
                  "Busiest |%s\n|---|---|--:|--:|--:|--:|--:|--:|--:|%s\n",
                  quick ? "" : " One-hit time | No-ambush score | Slow score |",
                  quick ? "" : "---|---|---|");
    bool fine = cli_write(NULL, &out) == EXIT_FINE;
    Totals totals = {0};
    for (int i = 0; i < arguments->operand_count; i++) {
        const char *path = arguments->operands[i];
        fine &= path_is_pack(path) ? measure_pack(arguments, path, &totals)
                                   : measure_level(arguments, path, &totals);
    }
    if (totals.count > 1) {
        write_totals(&out, &totals, quick);
    }
    if (totals.pars.size > 0) {
        buffer_printf(&out, "\n%s", totals.pars.bytes);
    }
    buffer_free(&totals.pars);
    free(totals.medians);
    return cli_write(NULL, &out) == EXIT_FINE && fine ? EXIT_FINE : EXIT_BAD_INPUT;
}

static const CliOption OPTIONS[] = {
    {"quick", OPTION_FLAG, NULL, "play only the best run", .letter = 'q'},
    {"seed", OPTION_WHOLE, "N", "seed the random numbers (default 1)", .most = MAX_SEED},
    {"difficulty", OPTION_CHOICE, "NAME", "easy, normal (default) or hard",
     .choices = DIFFICULTY_WORDS},
    {0},
};

const CliCommand MEASURE_COMMAND = {
    .name = "measure",
    .operands = "LEVEL...",
    .repeats = true,
    .summary = "tell how busy levels are and what skill earns, and suggest medals",
    .details = "The autopilot plays each level at its best, without the ambush, slowly, and with "
               "guns that kill in one hit. It prints Markdown tables, and then 'par' lines for "
               "each level that it won. A folder stands for its levels. The exit code is 0 "
               "whoever wins.",
    .options = OPTIONS,
    .run = run_measure,
};
