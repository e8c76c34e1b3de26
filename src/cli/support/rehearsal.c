#include "cli/support/rehearsal.h"

#include "autopilot/autopilot.h"
#include "core/memory.h"
#include "core/number.h"

#include <stdlib.h>

enum {
    LONGEST_TRIAL = 30 * 60 * TICKS_PER_SECOND
};

// This notes the wave that an actor came in, for when it is gone.
typedef struct {
    Id id;
    int32_t wave;
} ActorOrigin;

typedef struct {
    Rehearsal *rehearsal;
    Sim *sim;
    ActorOrigin *origins; // by id
    size_t origin_count, origin_capacity;
    int32_t cleared;
    int32_t latest; // the last wave to begin, or NONE
} RehearsalNotes;

static int compare_origins(const void *first, const void *second) {
    const Id a = ((const ActorOrigin *)first)->id;
    const Id b = ((const ActorOrigin *)second)->id;
    return (a > b) - (a < b);
}

static void note_origin(RehearsalNotes *notes, Id id) {
    const Actor *actor = sim_find(notes->sim, id);
    if (actor && actor->spawn != NONE) {
        const ActorOrigin origin = {id, notes->sim->level->spawns[actor->spawn].wave};
        ARRAY_PUSH(notes->origins, notes->origin_count, notes->origin_capacity, origin);
    }
}

// A placed flyer counts against the wave in progress.
static int32_t wave_of(const RehearsalNotes *notes, Id id) {
    const ActorOrigin *found =
        notes->origin_count ? bsearch(&(ActorOrigin){.id = id}, notes->origins, notes->origin_count,
                                      sizeof(ActorOrigin), compare_origins)
                            : NULL;
    return found ? found->wave : notes->latest;
}

static void note_event(RehearsalNotes *notes, const Event *event) {
    Rehearsal *rehearsal = notes->rehearsal;
    const int32_t wave = event->type == EVENT_ESCAPE ? wave_of(notes, event->id) : event->amount;
    if (event->type == EVENT_SPAWN) {
        note_origin(notes, event->id);
    } else if (wave < 0 || wave >= notes->sim->level->wave_count) {
        return;
    } else if (event->type == EVENT_WAVE) {
        rehearsal->begun = int_max(rehearsal->begun, wave + 1);
        rehearsal->waves[wave].has_begun = true;
        notes->latest = wave;
        rehearsal->waves[wave].began = rehearsal->whole.ticks;
    } else if (event->type == EVENT_CLEARED) {
        rehearsal->waves[wave].cleared = true;
        rehearsal->waves[wave].ticks = rehearsal->whole.ticks - rehearsal->waves[wave].began;
        notes->cleared++;
    } else if (event->type == EVENT_ESCAPE) {
        rehearsal->waves[wave].escapes++;
    }
}

static void note_step(RehearsalNotes *notes) {
    Rehearsal *rehearsal = notes->rehearsal;
    const World *world = &notes->sim->world;
    const Player *player = &world->players[0];
    if (rehearsal->begun) {
        rehearsal->waves[notes->latest].damage += player->damage_taken - rehearsal->whole.damage;
        rehearsal->waves[notes->latest].deaths += player->deaths - rehearsal->whole.deaths;
    }
    rehearsal->whole = (WaveTally){.ticks = world->tick,
                                   .damage = player->damage_taken,
                                   .deaths = player->deaths,
                                   .escapes = world->escapes};
    for (int32_t i = 0; i < notes->sim->event_count; i++) {
        note_event(notes, &notes->sim->events[i]);
    }
}

// A level that has no end has shown all once each wave has been played.
static bool has_seen_enough(const RehearsalNotes *notes) {
    const Level *level = notes->sim->level;
    const bool endless =
        level->goal == GOAL_NONE || (level->repeat != NONE && level->goal != GOAL_SURVIVE);
    return sim_over(notes->sim) || notes->sim->world.tick >= LONGEST_TRIAL ||
           (endless && notes->cleared == level->wave_count);
}

Rehearsal rehearsal_play(const Level *level, const RunOptions *options) {
    Rehearsal rehearsal = {.waves = memory_zeroed((size_t)level->wave_count, sizeof(WaveTally))};
    Autoplay play = autoplay_start(level, options, (AutopilotOptions){.seed = options->seed});
    RehearsalNotes notes = {.rehearsal = &rehearsal, .sim = play.sim, .latest = NONE};
    for (note_step(&notes); !has_seen_enough(&notes); note_step(&notes)) {
        autoplay_step(&play);
    }
    for (int32_t i = 0; i < rehearsal.begun; i++) {
        if (!rehearsal.waves[i].cleared) {
            rehearsal.waves[i].ticks = rehearsal.whole.ticks - rehearsal.waves[i].began;
        }
    }
    rehearsal.result = notes.sim->world.result;
    rehearsal.score = notes.sim->world.score;
    autoplay_stop(&play);
    free(notes.origins);
    return rehearsal;
}

static double seconds_of(const WaveTally *tally) {
    return (double)tally->ticks / TICKS_PER_SECOND;
}

static void write_row(const WaveTally *tally, Buffer *out) {
    buffer_printf(out, " %8s s %7d %7d %8d", number_text_fixed(seconds_of(tally), 1).text,
                  tally->damage, tally->deaths, tally->escapes);
}

void rehearsal_write(const Rehearsal *rehearsal, const Level *level, Buffer *out) {
    buffer_append_text(out, "  wave  line       time  damage  deaths  escapes\n");
    for (int32_t i = 0; i < rehearsal->begun; i++) {
        if (!rehearsal->waves[i].has_begun) {
            continue;
        }
        buffer_printf(out, "%6d %5d", i + 1, level->waves[i].line);
        write_row(&rehearsal->waves[i], out);
        buffer_append_text(out, rehearsal->waves[i].cleared ? "\n" : "  not cleared\n");
    }
    buffer_append_text(out, "   all      ");
    write_row(&rehearsal->whole, out);
    buffer_printf(out, "  autopilot: %s, score %lld\n", result_name(rehearsal->result),
                  (long long)rehearsal->score);
}

static void write_tally_json(const WaveTally *tally, Json *json) {
    json_int(json, "ticks", tally->ticks);
    json_fixed(json, "time", seconds_of(tally), 3);
    json_int(json, "damage", tally->damage);
    json_int(json, "deaths", tally->deaths);
    json_int(json, "escapes", tally->escapes);
}

void rehearsal_write_json(const Rehearsal *rehearsal, const Level *level, Json *json) {
    json_begin_object(json, "play");
    json_string(json, "result", result_name(rehearsal->result));
    json_int(json, "score", rehearsal->score);
    write_tally_json(&rehearsal->whole, json);
    json_begin_array(json, "waves");
    for (int32_t i = 0; i < rehearsal->begun; i++) {
        if (!rehearsal->waves[i].has_begun) {
            continue;
        }
        json_begin_object(json, NULL);
        json_int(json, "index", i);
        json_int(json, "line", level->waves[i].line);
        json_bool(json, "cleared", rehearsal->waves[i].cleared);
        write_tally_json(&rehearsal->waves[i], json);
        json_end_object(json);
    }
    json_end_array(json);
    json_end_object(json);
}

void rehearsal_free(Rehearsal *rehearsal) {
    free(rehearsal->waves);
}
