#include "autopilot/ambush/tactic.h"

#include <string.h>

enum {
    MOST_MINES = MOST_KNOWN_MINES + MOST_PLANNED_TRAPS,
    SAMPLED_MEMBERS = 12
};
static const float RING_MARGIN = 10; // The route must stay so many px inside a mine's reach.
static const float HARMLESS_LEAD_TICKS = 90;
static const float SURE_PATIENCE = 0.85f;
static const float HEAD_START_TICKS = 4;
static const float WOUND_WORTH = 0.5f; // A wound counts for this much of its share of a kill.

typedef struct {
    const Terrain *terrain;
    const Trail *trail;
    const Weapon *blast;
    Vec mines[MOST_MINES]; // Those that are down come first, and then the planned ones.
    int32_t count;
    bool prompt[MOST_MINES]; // It goes off with the first.
} MineLayout;

// Finds the first mine that sees a point within `reach`, or gives NONE.
static int32_t mine_near(const Terrain *terrain, const Vec *mines, int32_t count, Vec point,
                         float reach) {
    for (int32_t i = 0; i < count; i++) {
        if (vec_distance_squared(mines[i], point) < reach * reach &&
            walls_visible(terrain->agent->map, mines[i], point)) {
            return i;
        }
    }
    return NONE;
}

bool minefield_is_at(const Terrain *terrain, Vec point) {
    return terrain->mine && mine_near(terrain, terrain->mines, terrain->mine_count, point,
                                      terrain->mine->trip) != NONE;
}

// Returns the px of route that one mine is good for. It must hold the head, and kill all there.
static float cover_of(const MineLayout *layout) {
    const Terrain *terrain = layout->terrain;
    const Prey *prey = terrain->prey;
    const float trip = terrain->mine->trip;
    const float needed = (prey->health + (float)prey->victim->armor) / 1.5f;
    const float lethal =
        prey->radius +
        layout->blast->splash_radius * (1 - needed / float_max((float)layout->blast->splash, 1));
    const float holding = trip * MINE_HOLDING_REACH - RING_MARGIN -
                          float_min(prey->width, trip / 2) - 2 * terrain->agent->options->aim_error;
    return float_max(float_min(holding, lethal), trip / 2);
}

// Finds the middle of the longest run from `first` that one mine covers, if it can be mined.
static bool site_mine(const MineLayout *layout, int32_t first, float cover, Vec *site) {
    const Terrain *terrain = layout->terrain;
    const Prey *prey = terrain->prey;
    const TrailPoint *points = layout->trail->points;
    Vec low = points[first].at;
    Vec high = low;
    for (int32_t i = first + 1; i < layout->trail->count && points[i].open; i++) {
        const Vec lower = vec(float_min(low.x, points[i].at.x), float_min(low.y, points[i].at.y));
        const Vec higher =
            vec(float_max(high.x, points[i].at.x), float_max(high.y, points[i].at.y));
        if (vec_distance(lower, higher) > 2 * cover - RING_MARGIN) {
            break;
        }
        low = lower;
        high = higher;
    }
    *site = vec_lerp(low, high, 0.5f);
    // The hull cannot stand where one that keeps still does.
    const float berth = float_min(prey->kind->radius + terrain->agent->kind->radius + 14,
                                  terrain->mine->trip - RING_MARGIN);
    if (prey->walk.flight.path == NONE) {
        *site = vec_step(*site, vec_towards(*site, terrain->agent->at), berth);
    }
    *site = walls_settle(terrain->agent->map, *site, terrain->agent->radius + 3);
    return mine_near(terrain, site, 1, points[first].at, float_max(cover, berth + 4)) != NONE &&
           terrain_can_stand(terrain, *site);
}

static void set_off(MineLayout *layout, int32_t mine) {
    const float reach = layout->blast->splash_radius + layout->terrain->mine->radius;
    layout->prompt[mine] = true;
    for (int32_t i = 0; i < layout->count; i++) {
        if (!layout->prompt[i] &&
            mine_near(layout->terrain, &layout->mines[i], 1, layout->mines[mine], reach) != NONE) {
            set_off(layout, i);
        }
    }
}

// All that the head has tripped go off as it leaves the field, unless one's patience ends first.
static float blast_tick(MineLayout *layout, int32_t first, float patience, float *longest) {
    const Terrain *terrain = layout->terrain;
    const TrailPoint *points = layout->trail->points;
    const float trip = terrain->mine->trip;
    const float holding = trip * MINE_HOLDING_REACH - RING_MARGIN / 2;
    float waited[MOST_MINES] = {0};
    bool tripped = false;
    memset(layout->prompt, 0, sizeof layout->prompt);
    for (int32_t i = first; i + 1 < layout->trail->count; i++) {
        const float ticks = points[i + 1].tick - points[i].tick;
        const Vec head = vec_add(points[i].at, terrain->prey->stray);
        bool held = false;
        bool near = false;
        for (int32_t mine = 0; mine < layout->count; mine++) {
            const float squared = vec_distance_squared(layout->mines[mine], head);
            const bool holds = squared < holding * holding && points[i].open &&
                               walls_visible(terrain->agent->map, layout->mines[mine], head);
            held |= holds;
            near |= squared < holding * holding;
            if (holds && (waited[mine] > 0 || squared < trip * trip)) {
                tripped = true;
                waited[mine] += ticks;
                *longest = float_max(*longest, waited[mine]);
            }
            if (waited[mine] > patience) {
                set_off(layout, mine);
                return points[i + 1].tick - (waited[mine] - patience);
            }
        }
        if (tripped && !held) {
            for (int32_t mine = 0; mine < layout->count; mine++) {
                if (waited[mine] > 0) {
                    set_off(layout, mine);
                }
            }
            // Where a wall ended the wait, it also shields the head.
            return near || !points[i].open ? points[i].tick
                                           : (points[i - 1].tick + points[i].tick) / 2;
        }
    }
    return ENDLESS;
}

// Returns the share of its health that a member loses.
static float harm_at(const MineLayout *layout, Vec at) {
    const Prey *prey = layout->terrain->prey;
    const float stray = 0.6f * prey->width;
    float share = 0;
    for (int32_t i = 0; i < layout->count && share < 1; i++) {
        const float distance = sqrtf(vec_distance_squared(layout->mines[i], at) + stray * stray);
        const float more = prey_blast_share(prey, layout->blast, SOURCE_TRAP, distance);
        if (layout->prompt[i] && more > 0 &&
            walls_visible(layout->terrain->agent->map, layout->mines[i], at)) {
            share += more;
        }
    }
    return share;
}

static float kills_at(const MineLayout *layout, float tick) {
    const Prey *prey = layout->terrain->prey;
    if (prey->lone) {
        return float_min(harm_at(layout, trail_at(layout->trail, tick)), 1);
    }
    float sum = 0;
    for (int32_t i = 0; i < SAMPLED_MEMBERS; i++) {
        const float lag = prey->length * (float)i / (SAMPLED_MEMBERS - 1);
        const float share =
            tick - lag < -prey->age ? 0 : harm_at(layout, trail_at(layout->trail, tick - lag));
        sum += share >= 1 ? 1 : share * WOUND_WORTH;
    }
    return prey->count * sum / SAMPLED_MEMBERS;
}

// Returns whether another foe would trip or shoot a mine well before the blast.
static bool is_disturbed(const MineLayout *layout, const Minefield *field) {
    const Terrain *terrain = layout->terrain;
    for (int32_t i = 0; i < terrain->passer_count; i++) {
        const Passer *passer = &terrain->passers[i];
        const bool early =
            passer->tick > field->laid / 2 && passer->tick < field->blast - HARMLESS_LEAD_TICKS;
        if ((early || passer->stays) &&
            mine_near(terrain, field->sites, field->count, passer->at, passer->reach) != NONE) {
            return true;
        }
    }
    return false;
}

static void lay(MineLayout *layout, Minefield *field, Vec site) {
    layout->mines[layout->count++] = field->sites[field->count++] = site;
}

bool minefield_plan(const Terrain *terrain, const Trail *trail, MineOrder order, Vec from,
                    float ready, Minefield *field) {
    const Prey *prey = terrain->prey;
    const TrailPoint *points = trail->points;
    MineLayout layout = {terrain, trail, sim_weapon(terrain->agent->sim, terrain->mine->blast),
                         .count = terrain->mine_count};
    if (!layout.blast) {
        return false;
    }
    memcpy(layout.mines, terrain->mines, sizeof terrain->mines);
    const int32_t stock = terrain->trap == terrain->mine ? order.most : 0;
    const int32_t first = order.first;
    const float linked =
        (layout.blast->splash_radius + terrain->mine->radius) / 2 - RING_MARGIN / 2;
    const float cover = float_min(cover_of(&layout), order.linked ? linked : ENDLESS);
    *field = (Minefield){.laid = ready};
    int32_t last = NONE; // This mine covers the furthest point so far.
    for (int32_t i = first; i < trail->count && points[i].open; i++) {
        const float reach = i == first ? float_max(cover, terrain->mine->trip) : cover;
        const int32_t near = mine_near(terrain, layout.mines, layout.count, points[i].at, reach);
        if (near != NONE) {
            last = near;
            continue;
        }
        Vec site;
        const bool enough = last != NONE && points[i].tick - points[first].tick >= prey->length;
        if (enough || field->count == stock || !site_mine(&layout, i, cover, &site) ||
            field->laid + terrain_ticks(terrain, from, site) > points[i].tick) {
            break;
        }
        field->laid += terrain_ticks(terrain, from, site);
        last = layout.count;
        lay(&layout, field, from = site);
    }
    const float patience = (float)terrain->mine->priming;
    float longest = 0;
    field->blast = last == NONE ? ENDLESS : blast_tick(&layout, first, patience, &longest);
    if (field->blast >= ENDLESS) {
        return false;
    }
    field->kills = kills_at(&layout, field->blast);
    // One foe is in only one place at the blast, so its mines go in a pile.
    const Vec pile = layout.mines[last];
    while (prey->lone && field->count < stock && field->kills > 0 && field->kills < 1 &&
           field->laid + terrain_ticks(terrain, from, pile) < field->blast) {
        field->laid += terrain_ticks(terrain, from, pile);
        layout.prompt[layout.count] = true;
        lay(&layout, field, from = pile);
        field->kills = kills_at(&layout, field->blast);
    }
    field->kills_head = harm_at(&layout, trail_at(trail, field->blast + HEAD_START_TICKS)) >= 1;
    if (!prey->lone && longest > patience * SURE_PATIENCE) {
        // A head that strays a little stays longer in a ring than the trail does.
        const float sooner = blast_tick(&layout, first, patience * SURE_PATIENCE, &longest);
        field->kills = float_min(field->kills, (field->kills + 3 * kills_at(&layout, sooner)) / 4);
    }
    field->disturbed = is_disturbed(&layout, field);
    return true;
}
