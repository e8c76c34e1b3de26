#include "cli/support/trial.h"

#include "autopilot/autopilot.h"
#include "core/memory.h"
#include "core/number.h"
#include "io/pack.h"

#include <stdlib.h>

enum {
    LONGEST_TICKS = 30 * 60 * TICKS_PER_SECOND
};

Pack trial_pack(const char *path, Problems *problems) {
    const Path folder = pack_folder(path, problems);
    const Pack pack = problems->errors ? (Pack){0} : pack_load(folder.text, problems);
    if (!pack.count && !problems->errors) {
        problems_fail(problems, path,
                      "this folder has no .wave file: name a level, or a folder of levels");
    }
    return pack;
}

RunOptions trial_options(const Arguments *arguments) {
    RunOptions options = run_options_default();
    options.seed = (uint64_t)option_whole(arguments, "seed", (int64_t)options.seed);
    options.difficulty =
        (Difficulty)option_choice(arguments, "difficulty", (int)options.difficulty);
    return options;
}

typedef struct {
    Ticks began, ticks;
    int32_t damage, deaths; // The player took these while this was the latest wave to begin.
    int32_t escapes;
    bool has_begun, cleared;
} WaveTally;

// This notes the wave that an actor came in, for when it is gone.
typedef struct {
    Id id;
    int32_t wave;
} ActorOrigin;

typedef struct {
    const Sim *sim;
    WaveTally whole, *waves;
    ActorOrigin *origins; // They are in order of id.
    size_t origin_count, origin_capacity;
    int32_t cleared;
    int32_t latest; // This was the last wave to begin, or it is NONE.
} WaveReport;

static int compare_origins(const void *first, const void *second) {
    return COMPARE(((const ActorOrigin *)first)->id, ((const ActorOrigin *)second)->id);
}

// A placed flyer counts against the wave in progress.
static int32_t wave_of(const WaveReport *report, Id id) {
    const ActorOrigin *found =
        report->origin_count ? bsearch(&(ActorOrigin){.id = id}, report->origins,
                                       report->origin_count, sizeof(ActorOrigin), compare_origins)
                             : NULL;
    return found ? found->wave : report->latest;
}

static void note_event(WaveReport *report, const Event *event) {
    const Sim *sim = report->sim;
    const Actor *born = event->type == EVENT_SPAWN ? sim_find(sim, event->id) : NULL;
    if (born && born->spawn != NONE) {
        const ActorOrigin origin = {born->id, sim->level->spawns[born->spawn].wave};
        ARRAY_PUSH(report->origins, report->origin_count, report->origin_capacity, origin);
    }
    const int32_t wave = event->type == EVENT_ESCAPE ? wave_of(report, event->id) : event->amount;
    if (wave < 0 || wave >= sim->level->wave_count) {
        return;
    }
    WaveTally *tally = &report->waves[wave];
    if (event->type == EVENT_WAVE) {
        tally->has_begun = true;
        tally->began = sim->world.tick;
        report->latest = wave;
    } else if (event->type == EVENT_CLEARED) {
        tally->cleared = true;
        tally->ticks = sim->world.tick - tally->began;
        report->cleared++;
    } else if (event->type == EVENT_ESCAPE) {
        tally->escapes++;
    }
}

static void note_step(WaveReport *report) {
    const World *world = &report->sim->world;
    const Player *player = &world->players[0];
    if (report->latest != NONE) {
        report->waves[report->latest].damage += player->damage_taken - report->whole.damage;
        report->waves[report->latest].deaths += player->deaths - report->whole.deaths;
    }
    report->whole = (WaveTally){.ticks = world->tick,
                                .damage = player->damage_taken,
                                .deaths = player->deaths,
                                .escapes = world->escapes};
    for (int32_t i = 0; i < report->sim->event_count; i++) {
        note_event(report, &report->sim->events[i]);
    }
}

// A level that has no end has shown all once each wave has been played.
static bool has_seen_enough(const WaveReport *report) {
    const Level *level = report->sim->level;
    return sim_over(report->sim) || report->sim->world.tick >= LONGEST_TICKS ||
           (level_is_endless(level) && report->cleared == level->wave_count);
}

static double seconds_of(const WaveTally *tally) {
    return (double)tally->ticks / TICKS_PER_SECOND;
}

static void write_row(const WaveTally *tally, Buffer *out) {
    buffer_printf(out, " %8s s %7d %7d %8d", number_text_fixed(seconds_of(tally), 1).text,
                  tally->damage, tally->deaths, tally->escapes);
}

static void write_table(const WaveReport *report, Buffer *out) {
    const Sim *sim = report->sim;
    buffer_append_text(out, "  wave  line       time  damage  deaths  escapes\n");
    for (int32_t i = 0; i < sim->level->wave_count; i++) {
        if (report->waves[i].has_begun) {
            buffer_printf(out, "%6d %5d", i + 1, sim->level->waves[i].line);
            write_row(&report->waves[i], out);
            buffer_append_text(out, report->waves[i].cleared ? "\n" : "  not cleared\n");
        }
    }
    buffer_append_text(out, "   all      ");
    write_row(&report->whole, out);
    buffer_printf(out, "  autopilot: %s, score %lld\n", result_name(sim->world.result),
                  (long long)sim->world.score);
}

static void write_tally_json(const WaveTally *tally, Json *json) {
    json_int(json, "ticks", tally->ticks);
    json_fixed(json, "time", seconds_of(tally), 3);
    json_int(json, "damage", tally->damage);
    json_int(json, "deaths", tally->deaths);
    json_int(json, "escapes", tally->escapes);
}

static void write_json(const WaveReport *report, Json *json) {
    const Sim *sim = report->sim;
    json_begin_object(json, "play");
    json_string(json, "result", result_name(sim->world.result));
    json_int(json, "score", sim->world.score);
    write_tally_json(&report->whole, json);
    json_begin_array(json, "waves");
    for (int32_t i = 0; i < sim->level->wave_count; i++) {
        if (report->waves[i].has_begun) {
            json_begin_object(json, NULL);
            json_int(json, "index", i);
            json_int(json, "line", sim->level->waves[i].line);
            json_bool(json, "cleared", report->waves[i].cleared);
            write_tally_json(&report->waves[i], json);
            json_end_object(json);
        }
    }
    json_end_array(json);
    json_end_object(json);
}

void trial_report_waves(const Level *level, RunOptions options, Buffer *table, Json *json) {
    Autoplay play = autoplay_start(level, &options, (AutopilotOptions){.seed = options.seed});
    WaveReport report = {.sim = play.sim,
                         .waves = memory_zeroed((size_t)level->wave_count, sizeof(WaveTally)),
                         .latest = NONE};
    for (note_step(&report); !has_seen_enough(&report); note_step(&report)) {
        autoplay_step(&play);
    }
    for (WaveTally *wave = report.waves; wave < report.waves + level->wave_count; wave++) {
        wave->ticks = wave->cleared ? wave->ticks : report.whole.ticks - wave->began;
    }
    if (json) {
        write_json(&report, json);
    } else {
        write_table(&report, table);
    }
    autoplay_stop(&play);
    free(report.origins);
    free(report.waves);
}
