// These decide which rules of the crew's perks answer a tick's moments, and where.
#include "sim/perks/perks.h"

#include "sim/space/space.h"

#include <string.h>

// The budget is what is left to spend in this tick.
typedef struct {
    int32_t shots;
    uint8_t acts[LIMIT_PERK_RULES];
} PerkBudget;

void perks_note(Sim *sim, PerkNote note) {
    PerkNotes *notes = sim->perk_notes;
    if (perks_await(sim, note.on) && note.cause.generation < LAST_GENERATION &&
        notes->counts[note.on] < MOST_NOTES) {
        notes->counts[note.on]++;
        notes->list[notes->count++] = note;
    }
}

void perks_note_hull(Sim *sim, PerkMoment moment, const Actor *hull, float angle) {
    if (hull->player != NONE) {
        perks_note(sim, (PerkNote){moment, hull->position, angle, hull, .weapon = NONE});
    }
}

void perks_note_shot(Sim *sim, PerkMoment moment, const Shot *shot, const Actor *victim) {
    if (perks_await(sim, moment) && shot->team == TEAM_PLAYER) {
        perks_note(sim, (PerkNote){moment, shot->position, vec_angle(shot->direction),
                                   .cause = shot->cause, .weapon = shot->weapon,
                                   .health = victim ? victim->max_health : 0});
    }
}

static void add_site(PerkSites *sites, Vec at) {
    if (sites->count < MOST_PERK_SITES) {
        sites->at[sites->count++] = at;
    }
}

PerkSites sim_perk_sites(const Sim *sim, Site site) {
    const World *world = &sim->world;
    PerkSites sites = {.count = 0};
    for (int32_t i = world->bend_count - 1; site == SITE_BENDS && i >= 0; i--) {
        add_site(&sites, sim->bends[i].at);
    }
    for (int32_t i = world->actor_count - 1; site == SITE_TRAPS && i >= 0; i--) {
        if (sim->actors[i].trap && actor_alive(&sim->actors[i])) {
            add_site(&sites, sim->actors[i].position);
        }
    }
    for (int32_t colour = 0; site == SITE_PORTALS && colour < PORTAL_COUNT; colour++) {
        if (world->portals[colour].open) {
            add_site(&sites, world->portals[colour].at);
        }
    }
    return sites;
}

static PerkSites find_sites(const Sim *sim, Site site, const PerkNote *note, const Actor *hull) {
    const Tow *tow = &sim->world.players[hull->player].tow;
    PerkSites sites = sim_perk_sites(sim, site);
    if (site == SITE_THERE || site == SITE_HULL) {
        add_site(&sites, site == SITE_HULL ? hull->position : note->at);
    } else if (site == SITE_LOAD && tow->type != TOW_NOTHING) {
        add_site(&sites, sim_tow_position(sim, tow));
    }
    return sites;
}

static bool is_in_stance(const Sim *sim, const Actor *hull, Stance stance) {
    const Vec motion = actor_motion(hull);
    switch (stance) {
    case STANCE_STILL:
    case STANCE_MOVING:
        return (vec_dot(motion, motion) > 1) == (stance == STANCE_MOVING);
    case STANCE_DASHING:
        return actor_dashing(hull);
    case STANCE_TOWING:
        return sim->world.players[hull->player].tow.type != TOW_NOTHING;
    case STANCE_WOUNDED:
        return hull->health < (hull->max_health + 1) / 2;
    default:
        return true;
    }
}

// A perk answers what its own shots do only if that is a kill, of which there are only so many.
static bool answers(const Sim *sim, const PerkRule *rule, const PerkNote *note, const Actor *hull) {
    const bool own = sim_cause_perk(sim, note->cause) == &sim->rules.items[rule->item];
    return (!own || note->on == MOMENT_KILL) && note->health >= rule->over &&
           (rule->tool == FAMILY_ANY ||
            rule->tool == (int32_t)sim_cause_family(sim, note->cause)) &&
           is_in_stance(sim, hull, (Stance)rule->stance);
}

static bool act_at_sites(Sim *sim, PerkAct act) {
    const PerkRule *rule = act.rule;
    const PerkSites sites = find_sites(sim, (Site)rule->site, act.note, act.hull);
    bool acted = false;
    for (int32_t i = 0; i < sites.count; i++) {
        act.at = sites.at[i];
        act.angle = act.note->angle;
        if (rule->aim) {
            const Actor *foe = bodies_nearest_foe(sim, act.at, rule->reach, TEAM_PLAYER);
            if (!foe) {
                continue;
            }
            act.angle = angle_towards(act.at, foe->position);
        }
        act.angle += rule->turn;
        acted |= perk_act(sim, &act);
    }
    return acted;
}

static void answer(Sim *sim, const PerkNote *note, PerkBudget *budget) {
    const Actor *whose = note->hull ? note->hull : nearest_player(sim, note->at);
    if (!whose) {
        return;
    }
    Actor *hull = &sim->actors[whose - sim->actors];
    for (int32_t i = 0; i < sim->rules.perk_rule_count && actor_alive(hull); i++) {
        const PerkRule *rule = &sim->rules.perk_rules[i];
        PerkTimer *timer = &sim->perk_timers[i];
        if (rule->on != (int32_t)note->on || !timer->held || budget->acts[i] == MOST_ACTS ||
            sim->world.tick < timer->ready_ticks[hull->player] || !answers(sim, rule, note, hull)) {
            continue;
        }
        int32_t *count = &timer->counts[hull->player];
        *count = int_min(*count + 1, rule->every);
        if (*count < rule->every) {
            continue;
        }
        HeldPerk *held = &sim->world.perks[timer->held - 1];
        const Cause cause = {(uint8_t)(FAMILY_COUNT + timer->held - 1),
                             (uint8_t)(note->cause.generation + 1)};
        budget->acts[i]++;
        // One that found nothing to act on stays ready.
        if (act_at_sites(sim,
                         (PerkAct){rule, note, hull, held->rank, cause, .room = &budget->shots})) {
            *count = 0;
            timer->ready_ticks[hull->player] = sim->world.tick + rule->wait;
            held->acted_tick = sim->world.tick;
        }
    }
}

void perks_step(Sim *sim) {
    if (sim->world.perk_count == 0) {
        return;
    }
    PerkNotes *notes = sim->perk_notes;
    PerkBudget budget = {.shots = MOST_PERK_SHOTS};
    for (int32_t i = 0; i < sim->world.shot_count; i++) {
        budget.shots -= sim->shots[i].cause.generation > 0;
    }
    for (int32_t seat = 0; seat < sim->options.players; seat++) {
        const Actor *hull = sim_player(sim, seat);
        if (hull) {
            perks_note_hull(sim, MOMENT_TIME, hull,
                            actor_dashing(hull) ? vec_angle(hull->hull.dash_direction) : hull->aim);
        }
    }
    // Lightning kills at once, which adds notes, so the count is read afresh.
    for (int32_t i = 0; i < notes->count && !sim_over(sim); i++) {
        answer(sim, &notes->list[i], &budget);
    }
    notes->count = 0;
    memset(notes->counts, 0, sizeof notes->counts);
    sim->blow = (Blow){0};
}
