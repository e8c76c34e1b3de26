// These set traps down, end them when they are spent, and work a mine's fuse.
#include "sim/ambush/ambush.h"

#include "sim/actors/actors.h"
#include "sim/combat/combat.h"
#include "sim/perks/perks.h"
#include "sim/space/space.h"

static void set_down(Sim *sim, const Actor *hull, Player *player) {
    const Entrance entrance = {.kind = sim_kind(sim, hull)->trap,
                               .at = hull->position,
                               .facing = hull->aim,
                               .path = NONE,
                               .trap = true};
    const Actor *trap = player->traps > 0 ? actor_enter(sim, &entrance, vec(0, 0), NONE) : NULL;
    if (!trap) {
        actor_emit(sim, hull, EVENT_NO_TRAP, 0);
        return;
    }
    player->traps--;
    perks_note_hull(sim, MOMENT_TRAP, hull, hull->aim);
    sim_emit(sim, (Event){EVENT_TRAP, .id = trap->id, .other = hull->id, .subject = trap->kind,
                          .at = trap->position, .angle = hull->aim});
}

void traps_supply(Sim *sim, const Actor *hull, Controls controls) {
    const Kind *kind = sim_kind(sim, hull);
    if (kind->traps == 0 || kind->trap == NONE ||
        sim->rules.kinds[kind->trap].role == ROLE_PLAYER) {
        return;
    }
    Player *player = &sim->world.players[hull->player];
    const Ticks refill = sim_trap_refill(sim, kind);
    player->refilling = refill > 0 && player->traps < kind->traps ? player->refilling + 1 : 0;
    if (refill > 0 && player->refilling >= refill) {
        player->refilling = 0;
        player->traps++;
    }
    if (controls.buttons & ~hull->hull.held & BUTTON_TRAP) {
        set_down(sim, hull, player);
    }
}

void trap_leave_if_spent(Sim *sim, Actor *trap) {
    const Ticks lasts = sim->rules.tuning.trap_time;
    const int32_t attacks = sim_kind(sim, trap)->missiles;
    const bool of_level = trap->placement != NONE || trap->spawn != NONE;
    const bool old = lasts > 0 && !of_level && sim->world.tick - trap->born_tick >= lasts;
    const bool empty = attacks > 0 && trap->attacks >= attacks && trap->trigger.volleys == 0;
    if ((old || empty) && trap->mode != MODE_FALLING) {
        actor_emit(sim, trap, EVENT_DESPAWN, 0);
        actor_remove(sim, trap);
    }
}

// Returns the oldest, which in a file is the one furthest on; or 0.
static Id foe_in_ring(const Sim *sim, const Actor *mine) {
    const BodyArea ring = {.centre = mine->position,
                           .reach = sim_kind(sim, mine)->trip,
                           .filter = {mine->team, .foe_flags = BODY_SHOOTABLE},
                           .ring = RING_SEEN,
                           .most = 1};
    const ActorList foes = bodies_in_area(sim, &ring);
    return foes.count > 0 ? foes.actors[0]->id : 0;
}

static bool is_in_minefield(const Sim *sim, const Actor *mine, Vec point) {
    const BodyArea around = {.centre = point,
                             .reach = sim_kind(sim, mine)->trip * MINE_HOLDING_REACH,
                             .filter = {mine->team, .mate_flags = BODY_MINE},
                             .ring = RING_SEEING,
                             .most = 1};
    return bodies_in_area(sim, &around).count > 0;
}

// It lets the head of a convoy run to the far side of the minefield, so that the blast finds the
// whole file inside.
void mine_think(Sim *sim, Actor *mine) {
    Mine *fuse = &mine->mine;
    const Actor *foe = actor_find_alive(sim, fuse->tripper);
    bool blows = false;
    if (!foe) {
        fuse->tripper = foe_in_ring(sim, mine);
    } else if (mine_ring_holds(sim, mine, foe->position, MINE_HOLDING_REACH)) {
        blows = ++fuse->waited >= sim_kind(sim, mine)->priming;
    } else if (!is_in_minefield(sim, mine, foe->position)) {
        blows =
            mine_ring_holds(sim, mine, foe->previous, MINE_HOLDING_REACH) || foe_in_ring(sim, mine);
        fuse->tripper = 0;
    }
    const Mode mode = fuse->tripper ? MODE_PRIMING : MODE_IDLE;
    if (blows) {
        damage_kill(sim, mine, SOURCE_TRAP);
    } else if (mode != mine->mode) {
        fuse->waited = 0;
        actor_set_mode(sim, mine, mode);
    }
}
