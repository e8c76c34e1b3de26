#include "cli/support/sim_lines.h"

#include "core/memory.h"
#include "sim/query.h"

enum {
    DECIMALS = 4
};

// This says how a field's value comes from an Event.
typedef enum {
    FROM_ID,
    FROM_OTHER, // It is null for nobody.
    FROM_AMOUNT,
    FROM_SUBJECT,
    FROM_POINT, // It gives the two fields "x" and "y".
    FROM_ANGLE,
    FROM_TEXT,
    FROM_KIND,
    FROM_TEAM,
    FROM_WEAPON,
    FROM_ITEM,
    FROM_COLOUR,
    FROM_MODE,
    FROM_PATH,
    FROM_SOURCE,
    FROM_DOOR,
    FROM_FLAG, // This is the amount, as true or false.
    FROM_SPEAKER,
    FROM_ITEMS,
} FieldSource;

typedef struct {
    const char *key;
    FieldSource source;
} EventField;

// clang-format off
#define ID {"id", FROM_ID}
#define PLACE {"", FROM_POINT}

// A type with no name is not printed.
static const struct {
    const char *name;
    EventField fields[6];
} EVENT_LINES[EVENT_TYPE_COUNT] = {
    [EVENT_SPAWN] = {"spawn", {ID, {"kind", FROM_KIND}, PLACE, {"team", FROM_TEAM}}},
    [EVENT_WAYPOINT] = {"waypoint", {ID, {"index", FROM_AMOUNT}, PLACE}},
    [EVENT_DESPAWN] = {"despawn", {ID}},
    [EVENT_DEATH] = {"death", {ID, {"kind", FROM_KIND}, PLACE}},
    [EVENT_FIRE] = {"fire", {ID, {"owner", FROM_OTHER}, {"weapon", FROM_WEAPON}, PLACE,
                             {"angle", FROM_ANGLE}}},
    [EVENT_RETARGET] = {"retarget", {ID, {"target", FROM_OTHER}}},
    [EVENT_EXPLODE] = {"explode", {ID, PLACE}},
    [EVENT_DAMAGE] = {"damage", {ID, {"amount", FROM_AMOUNT}}},
    [EVENT_MODE] = {"mode", {ID, {"mode", FROM_MODE}}},
    [EVENT_TELEPORT] = {"teleport", {ID, PLACE}},
    [EVENT_WAVE] = {"wave", {{"index", FROM_AMOUNT}}},
    [EVENT_MESSAGE] = {"message", {{"text", FROM_TEXT}}},
    [EVENT_CLEARED] = {"cleared", {{"index", FROM_AMOUNT}}},
    [EVENT_ESCAPE] = {"escape", {ID, {"escapes", FROM_AMOUNT}}},
    [EVENT_SCORE] = {"score", {{"amount", FROM_AMOUNT}, {"chain", FROM_SUBJECT}, {"source", FROM_SOURCE}}},
    [EVENT_IMPACT] = {"impact", {{"target", FROM_OTHER}, {"weapon", FROM_WEAPON}, PLACE}},
    [EVENT_BLOCKED] = {"blocked", {ID}},
    [EVENT_WINDUP] = {"windup", {ID, {"ticks", FROM_AMOUNT}}},
    [EVENT_DASH] = {"dash", {ID, {"angle", FROM_ANGLE}}},
    [EVENT_EMPTY] = {"empty", {ID}},
    [EVENT_PICKUP] = {"pickup", {ID, {"by", FROM_OTHER}, {"item", FROM_ITEM}}},
    [EVENT_PORTAL] = {"portal", {{"colour", FROM_COLOUR}, PLACE, {"facing", FROM_ANGLE}}},
    [EVENT_LAND] = {"land", {ID, {"crushed", FROM_AMOUNT}, PLACE}},
    [EVENT_PHASE] = {"phase", {ID, {"kind", FROM_KIND}}},
    [EVENT_HEAL] = {"heal", {ID, {"by", FROM_OTHER}, {"amount", FROM_AMOUNT}}},
    [EVENT_HOOK] = {"hook", {ID, {"path", FROM_PATH}, {"index", FROM_AMOUNT}, PLACE}},
    [EVENT_UNHOOK] = {"unhook", {ID, {"path", FROM_PATH}, {"index", FROM_AMOUNT}, PLACE}},
    [EVENT_TOW] = {"tow", {ID, {"load", FROM_OTHER}}},
    [EVENT_UNTOW] = {"untow", {ID, {"load", FROM_OTHER}}},
    [EVENT_TRAP] = {"trap", {ID, {"by", FROM_OTHER}, {"kind", FROM_KIND}, PLACE}},
    [EVENT_NO_TRAP] = {"no_trap", {ID}},
    [EVENT_CALL] = {"call", {{"index", FROM_AMOUNT}}},
    [EVENT_WAYLAID] = {"waylaid", {{"count", FROM_AMOUNT}, PLACE}},
    [EVENT_GRAZE] = {"graze", {ID, {"shot", FROM_OTHER}}},
    [EVENT_SPILL] = {"spill", {{"amount", FROM_AMOUNT}}},
    [EVENT_DOOR] = {"door", {{"name", FROM_DOOR}, {"open", FROM_FLAG}}},
    [EVENT_WALL] = {"wall", {PLACE, {"strength", FROM_AMOUNT}}},
    [EVENT_SAY] = {"say", {{"speaker", FROM_SPEAKER}, {"text", FROM_TEXT}}},
    [EVENT_CHOICE] = {"choice", {{"items", FROM_ITEMS}}},
    [EVENT_DIVE] = {"dive", {ID}},
    [EVENT_ARC] = {"arc", {{"target", FROM_ID}, {"weapon", FROM_WEAPON}, PLACE}},
};
// clang-format on

static void begin_line(Json *json, const Run *run, const char *event) {
    json_begin_object(json, NULL);
    json_int(json, "tick", run_ticks(run));
    json_string(json, "event", event);
}

static void end_line(Json *json) {
    json_end_object(json);
    json_end_line(json);
}

static void put_real(Json *json, const char *key, float value) {
    json_fixed(json, key, (double)value, DECIMALS);
}

static void put_point(Json *json, Vec at) {
    put_real(json, "x", at.x);
    put_real(json, "y", at.y);
}

static void put_id(Json *json, const char *key, Id id, Id earlier_ids) {
    if (id) {
        json_int(json, key, (int64_t)(earlier_ids + id));
    } else {
        json_null(json, key);
    }
}

static const char *mode_text(Mode mode) {
    return mode == MODE_NONE ? NULL : mode_name(mode);
}

static const char *field_text(const Sim *sim, const Event *event, FieldSource source) {
    switch (source) {
    case FROM_KIND:
        return level_text(sim->level, sim->rules.kinds[event->subject].name);
    case FROM_TEAM:
        return level_text(sim->level, sim->level->teams[event->team]);
    case FROM_WEAPON:
        return sim_weapon_name(sim, event->subject);
    case FROM_ITEM:
        return level_text(sim->level, sim->rules.items[event->subject].name);
    case FROM_DOOR:
        return level_text(sim->level, sim->level->doors[event->subject].name);
    case FROM_SPEAKER:
        return level_text(sim->level, sim->level->cues[event->subject].speaker);
    case FROM_COLOUR:
        return event->subject == PORTAL_BLUE ? "blue" : "orange";
    case FROM_PATH:
        return level_text(sim->level, sim->level->paths[event->subject].name);
    case FROM_SOURCE:
        return score_source_name((ScoreSource)event->team);
    case FROM_MODE:
        return mode_text((Mode)event->amount);
    default:
        return event->text;
    }
}

static void put_field(Json *json, const Sim *sim, const Event *event, EventField field,
                      Id earlier_ids) {
    switch (field.source) {
    case FROM_ID:
    case FROM_OTHER:
        put_id(json, field.key, field.source == FROM_ID ? event->id : event->other, earlier_ids);
        break;
    case FROM_AMOUNT:
    case FROM_SUBJECT:
        json_int(json, field.key, field.source == FROM_AMOUNT ? event->amount : event->subject);
        break;
    case FROM_POINT:
        put_point(json, event->at);
        break;
    case FROM_FLAG:
        json_bool(json, field.key, event->amount != 0);
        break;
    case FROM_ITEMS:
        json_begin_array(json, field.key);
        for (int32_t i = 0; i < sim->level->cues[event->subject].item_count; i++) {
            const int32_t item = sim->level->cues[event->subject].items[i];
            json_string(json, NULL, level_text(sim->level, sim->rules.items[item].name));
        }
        json_end_array(json);
        break;
    case FROM_ANGLE:
        put_real(json, field.key, event->angle);
        break;
    default:
        json_string(json, field.key, field_text(sim, event, field.source));
    }
}

static void put_level_start(Json *json, const Run *run) {
    const ReplayLevel *level = &run->replay->levels[replay_last_stage(run->replay)->level];
    begin_line(json, run, "level");
    json_int(json, "index", replay_outcome(run->replay).levels_won);
    json_string(json, "name", level->name);
    json_string(json, "file", level->file);
    end_line(json);
}

void sim_lines_events(Json *json, const Run *run, Id earlier_ids) {
    const Sim *sim = run->sim;
    if (run->replay->campaign && sim->world.tick == 0) {
        put_level_start(json, run);
    }
    for (const Event *event = sim->events; event < sim->events + sim->event_count; event++) {
        if (!EVENT_LINES[event->type].name) {
            continue;
        }
        begin_line(json, run, EVENT_LINES[event->type].name);
        const EventField *fields = EVENT_LINES[event->type].fields;
        for (size_t i = 0; i < COUNT_OF(EVENT_LINES[0].fields) && fields[i].key; i++) {
            put_field(json, sim, event, fields[i], earlier_ids);
        }
        end_line(json);
    }
}

static void put_actor(Json *json, const Sim *sim, const Actor *actor, Id earlier_ids) {
    json_begin_object(json, NULL);
    put_id(json, "id", actor->id, earlier_ids);
    json_string(json, "kind", level_text(sim->level, sim_kind(sim, actor)->name));
    put_point(json, actor->position);
    put_real(json, "facing", actor->facing);
    json_int(json, "health", actor->health);
    json_string(json, "mode", mode_text(actor->mode));
    json_end_object(json);
}

void sim_lines_state(Json *json, const Run *run, Id earlier_ids) {
    const Sim *sim = run->sim;
    begin_line(json, run, "state");
    json_begin_array(json, "actors");
    for (int32_t i = 0; i < sim->world.actor_count; i++) {
        put_actor(json, sim, &sim->actors[i], earlier_ids);
    }
    json_end_array(json);
    json_begin_array(json, "missiles");
    for (int32_t i = 0; i < sim->world.shot_count; i++) {
        const Weapon *weapon = sim_weapon(sim, sim->shots[i].weapon);
        if (weapon && weapon_is_missile(weapon)) {
            json_begin_object(json, NULL);
            put_id(json, "id", sim->shots[i].id, earlier_ids);
            put_point(json, sim->shots[i].position);
            json_end_object(json);
        }
    }
    json_end_array(json);
    end_line(json);
}

void sim_lines_end(Json *json, const Run *run) {
    const Outcome outcome = replay_outcome(run->replay);
    begin_line(json, run, "end");
    json_string(json, "result", result_name(outcome.result));
    json_int(json, "ticks", outcome.ticks);
    json_int(json, "score", outcome.score);
    json_string(json, "hash", state_hash_text(sim_hash(run->sim)).text);
    end_line(json);
}
