// Every part of the autopilot looks at the run through an Agent, which lasts for one tick.
#pragma once

#include "autopilot/autopilot.h"
#include "core/trig.h"

// A cost or a length as large as this rules a choice out.
#define ENDLESS 1e9f

enum {
    MOST_SPARED = 4,
    SHORTLIST_ROOM = 48
};

// An ambush waits for these members of a spawn, so nothing may shoot them yet.
typedef struct {
    int32_t spawn;
    int32_t born_after; // Those that came sooner are past the trap.
} Spared;

typedef struct {
    const Sim *sim;
    const TileMap *map;
    const Tuning *tuning;
    const AutopilotOptions *options;
    const Style *style;
    const Player *player;
    const Actor *self;
    const Kind *kind;
    const Weapon *gun; // It may be NULL.
    Vec at;
    float radius; // This is the hull's radius against walls.
    float stride; // It is in px a tick, and above 0.
    int32_t tick;
    Spared spared[MOST_SPARED];
    int32_t spared_count;
} Agent;

// What a level starts with is known from the start; all else takes the reaction time.
static inline bool agent_notices(const Agent *agent, int32_t since_tick) {
    return since_tick == 0 || agent->tick - since_tick >= agent->options->reaction_ticks;
}

// Returns how much it can attend to at once, from 1 at its best down to a tenth.
static inline float agent_focus(const Agent *agent) {
    return float_max(1 - (float)agent->options->reaction_ticks / 50, 0.1f);
}

// Returns whether it also thinks of the next wave, of passers-by and of stray shots.
static inline bool agent_is_sharp(const Agent *agent) {
    return agent_focus(agent) > 0.5f;
}

static inline bool agent_may(const Agent *agent, ControlButton button) {
    return !(agent->options->withheld & button);
}

static inline bool agent_spares(const Agent *agent, const Actor *actor) {
    for (int32_t i = 0; i < agent->spared_count; i++) {
        if (actor->spawn == agent->spared[i].spawn &&
            actor->born_tick > agent->spared[i].born_after) {
            return true;
        }
    }
    return false;
}

// Returns whether a convoy's clock runs, and it can still be waylaid.
static inline bool agent_races_for(const Agent *agent, int32_t spawn) {
    const SpawnProgress *progress = spawn == NONE ? NULL : &agent->sim->spawns[spawn];
    return progress && agent->tick < progress->deadline && progress->living > 0 &&
           !progress->escaped;
}

// Returns whether this actor is one to shoot at now.
static inline bool agent_is_foe(const Agent *agent, const Actor *actor) {
    return actor_alive(actor) && !agent_spares(agent, actor) && actor->team != agent->self->team &&
           !sim_kind(agent->sim, actor)->vital && agent_notices(agent, actor->born_tick);
}

// Returns how near to a portal's centre the hull goes through.
static inline float agent_portal_reach(const Agent *agent) {
    return agent->tuning->portal_radius + agent->kind->radius;
}

static inline float agent_distance(const Agent *agent, const Actor *actor) {
    return vec_distance(agent->at, actor->position);
}

static inline bool agent_sees(const Agent *agent, Vec point) {
    return walls_visible(agent->map, agent->at, point);
}

static inline bool is_in_wall(const TileMap *map, Vec point) {
    return tile_is_solid(map, tile_of(point.x), tile_of(point.y));
}

static inline float angle_to(Vec from, Vec to) {
    return vec_angle(vec_sub(to, from));
}

static inline float line_distance(Vec from, Vec to, Vec point) {
    return vec_distance(point, nearest_on_line(from, to, point));
}

static inline uint16_t portal_button(PortalColour colour) {
    return colour == PORTAL_BLUE ? BUTTON_BLUE : BUTTON_ORANGE;
}

// A shortlist keeps the cheapest few of any number of things, so a crowd costs one look at each.
typedef struct {
    int32_t limit; // It is from 1 to SHORTLIST_ROOM.
    int32_t count;
    int32_t items[SHORTLIST_ROOM]; // The cheapest comes first and, of equals, the first offered.
    float costs[SHORTLIST_ROOM];
} Shortlist;

static inline void shortlist_offer(Shortlist *list, int32_t item, float cost) {
    if (list->count == list->limit && cost >= list->costs[list->count - 1]) {
        return;
    }
    list->count += list->count < list->limit;
    int32_t place = list->count - 1;
    for (; place > 0 && list->costs[place - 1] > cost; place--) {
        list->items[place] = list->items[place - 1];
        list->costs[place] = list->costs[place - 1];
    }
    list->items[place] = item;
    list->costs[place] = cost;
}
