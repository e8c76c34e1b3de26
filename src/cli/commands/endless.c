#include "autopilot/autopilot.h"
#include "cli/commands.h"
#include "core/memory.h"
#include "io/level_file.h"
#include "replay/replay.h"

#include <stdlib.h>

enum {
    LONGEST_TICKS = 40 * 60 * TICKS_PER_SECOND,
    // Perks count if they are taken in this many jobs. Later picks go only to runs that have
    // lasted, which would make every perk look good.
    EARLY_JOBS = 3,
};

typedef struct {
    char *name;
    int32_t runs, wins;
} PerkTally;

typedef struct {
    PerkTally *perks;
    size_t perk_count, perk_room;
    int32_t wins;
    int64_t winning_ticks;
} HeistSurvey;

static int32_t count_flyers(const Sim *sim) {
    int32_t count = 0;
    for (int32_t i = 0; i < sim->world.actor_count; i++) {
        const Actor *actor = &sim->actors[i];
        count += actor->role == ROLE_DRONE && actor->team != TEAM_PLAYER &&
                 field_contains(&sim->map, actor->position);
    }
    return count;
}

static void tally_perk(HeistSurvey *survey, const char *name, bool won) {
    size_t i = 0;
    while (i < survey->perk_count && !span_is(span_of(name), survey->perks[i].name)) {
        i++;
    }
    if (i == survey->perk_count) {
        const PerkTally fresh = {.name = string_copy(name)};
        ARRAY_PUSH(survey->perks, survey->perk_count, survey->perk_room, fresh);
    }
    survey->perks[i].runs++;
    survey->perks[i].wins += won;
}

static void write_clock(Buffer *out, int64_t ticks) {
    const int32_t seconds = (int32_t)(ticks / TICKS_PER_SECOND);
    buffer_printf(out, "%d:%02d", seconds / 60, seconds % 60);
}

static void play_seed(HeistSurvey *survey, const Level *level, uint64_t seed, Buffer *row) {
    RunOptions options = run_options_default();
    options.seed = seed;
    Autoplay play = autoplay_start(level, &options, (AutopilotOptions){.seed = seed});
    const World *world = &play.sim->world;
    int32_t *damage = memory_zeroed((size_t)level->arena_count, sizeof *damage);
    int32_t flyers = 0;
    int32_t early_perks = 0;
    while (!sim_over(play.sim) && world->tick < LONGEST_TICKS) {
        const int32_t before = world->players[0].damage_taken;
        autoplay_step(&play);
        damage[world->arena] += world->players[0].damage_taken - before;
        flyers = int_max(flyers, count_flyers(play.sim));
        early_perks = world->arena < EARLY_JOBS ? world->perk_count : early_perks;
    }
    const bool won = world->result == RESULT_WON;
    survey->wins += won;
    survey->winning_ticks += won ? world->tick : 0;
    buffer_printf(row, "| %llu | %s | ", (unsigned long long)seed, result_name(world->result));
    write_clock(row, world->tick);
    buffer_printf(row, " | %d | %lld | %d | %d |", world->players[0].deaths,
                  (long long)world->score, flyers, world->escapes);
    for (int32_t i = 0; i <= world->arena; i++) {
        buffer_printf(row, " %s %d", THEME_NAMES[level->arenas[i].theme], damage[i]);
    }
    buffer_append_text(row, " |");
    for (int32_t i = 0; i < world->perk_count; i++) {
        const char *name = level_text(level, level->rules.items[world->perks[i].item].name);
        buffer_printf(row, " %s", name);
        if (i < early_perks) {
            tally_perk(survey, name, won);
        }
    }
    buffer_append_text(row, " |\n");
    free(damage);
    autoplay_stop(&play);
}

static ExitCode survey_seed(HeistSurvey *survey, HeistId id) {
    Problems problems = {0};
    char *text = heist_text(id, &problems);
    Level *level = text ? level_from_text("heist.wave", text, &problems) : NULL;
    Buffer row = {0};
    if (level) {
        play_seed(survey, level, id.seed, &row);
    }
    level_destroy(level);
    free(text);
    const ExitCode printing = cli_write(NULL, &row);
    return cli_report(&problems) == EXIT_FINE ? printing : EXIT_BAD_INPUT;
}

// Plays `count` seeds from `first` on. It prints a row as each ends, and then a row for each perk.
static ExitCode survey_heists(HeistId first, int32_t count) {
    HeistSurvey survey = {0};
    Buffer out = {0};
    buffer_append_text(&out, "| Seed | Result | Time | Deaths | Score | Most flyers | Escapes | "
                             "Damage by job | Perks |\n|--:|---|--:|--:|--:|--:|--:|---|---|\n");
    ExitCode code = cli_write(NULL, &out);
    for (int32_t i = 0; i < count && code == EXIT_FINE; i++) {
        code = survey_seed(&survey, (HeistId){first.seed + (uint64_t)i, first.heat});
    }
    buffer_append_text(&out, "\n| Perk | Runs that took it early | Won |\n|---|--:|--:|\n");
    for (size_t i = 0; i < survey.perk_count; i++) {
        const PerkTally *perk = &survey.perks[i];
        buffer_printf(&out, "| %s | %d | %d%% |\n", perk->name, perk->runs,
                      100 * perk->wins / perk->runs);
        free(perk->name);
    }
    buffer_printf(&out, "\nWon %d of %d, in ", survey.wins, count);
    write_clock(&out, survey.winning_ticks / int_max(survey.wins, 1));
    buffer_append_text(&out, " on average.\n");
    code = code == EXIT_FINE ? cli_write(NULL, &out) : code;
    buffer_free(&out);
    free(survey.perks);
    return code;
}

static const CliOption OPTIONS[] = {
    {"seed", OPTION_WHOLE, "N", "which level (default 1)", .most = MAX_SEED},
    {"heat", OPTION_WHOLE, "N", "how hot, from 1 to 6 (default 1)", .least = 1,
     .most = HEIST_HEATS},
    {"recipe", OPTION_FLAG, .help = "print the recipe of every seed's level instead"},
    {"survey", OPTION_WHOLE, "COUNT",
     "let the autopilot play that many seeds, and print how it fared", .least = 1, .most = 100000},
    {"output", OPTION_OUTPUT, "OUT.wave", "write to a file instead", .letter = 'o',
     .kind = FILE_LEVEL},
    {0},
};

static ExitCode run_endless(const Arguments *arguments) {
    const HeistId id = {(uint64_t)option_whole(arguments, "seed", 1),
                        (int32_t)option_whole(arguments, "heat", 1)};
    if (option_given(arguments, "survey")) {
        if (option_given(arguments, "output") || option_given(arguments, "recipe")) {
            return cli_usage_error(arguments->command,
                                   "--survey prints its own table: leave out -o and --recipe");
        }
        return survey_heists(id, (int32_t)option_whole(arguments, "survey", 1));
    }
    Problems problems = {0};
    char *text =
        option_given(arguments, "recipe") ? heist_recipe(&problems) : heist_text(id, &problems);
    Buffer level = {0};
    if (text) {
        buffer_append_text(&level, text);
        problems_free(&problems);
    }
    free(text);
    return cli_finish(&problems, option_text(arguments, "output"), &level);
}

const CliCommand ENDLESS_COMMAND = {
    .name = "endless",
    .summary = "print Heist's level for a seed",
    .details = "It is an ordinary wave file, to play, run, preview or edit. The seed of a daily "
               "run is its date, as in 20260131.",
    .options = OPTIONS,
    .run = run_endless,
};
