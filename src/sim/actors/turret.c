// A standing turret shines a laser, which drives its modes:
// idle     a hit becomes the target: priming
// priming  the hit is no longer the target: search. After `priming`: firing
// firing   shoots along the laser. The hit is no longer the target: search
// search   sweeps. A hit becomes the target: priming. Between sweeps, after `search`: idle
// One that lingers takes any hit as its target, and keeps its mode through a short gap.
// The modes `falling` and `dead` are in fall.c and damage.c.
#include "sim/actors/actors.h"

#include "sim/combat/combat.h"
#include "sim/space/space.h"

void turret_shine(Sim *sim, Actor *turret) {
    turret->aim = turret->facing;
    turret->turret.laser = trace_laser(sim, turret);
}

static Ticks time_in_mode(const Sim *sim, const Actor *turret) {
    return sim->world.tick - turret->mode_tick;
}

static void begin_sweep(Actor *turret, const Kind *kind) {
    const Vec on_ellipse = vec_from_angle(random_range(&turret->random, 0, 360));
    turret->turret.swing = trig_atan2(on_ellipse.x * kind->sweep_side, kind->sweep_ahead);
    turret->turret.rise = trig_atan2(on_ellipse.y * kind->sweep_rise, kind->sweep_ahead);
}

static void sweep(Actor *turret, const Kind *kind) {
    Turret *head = &turret->turret;
    if (head->swept == 0) {
        begin_sweep(turret, kind);
    }
    head->swept = head->swept + 1 < 2 * kind->sweep ? head->swept + 1 : 0;
    const float out =
        (float)int_min(head->swept, 2 * kind->sweep - head->swept) / (float)kind->sweep;
    turret->facing = head->rest + head->swing * out;
    head->tilt = head->rise * out;
}

// The centre turns with the head, so a later sweep goes on from here.
static void track(const Sim *sim, Actor *turret, const Kind *kind) {
    const Actor *target = sim_find(sim, turret->turret.target);
    if (!target || turret->turret.laser.through) {
        return;
    }
    const float limit = per_tick(kind->track * turret_haste(sim, turret));
    const float bearing = angle_towards(turret->position, target->position);
    const float turn = float_clamp(angle_between(turret->facing, bearing), -limit, limit);
    turret->facing = angle_wrap(turret->facing + turn);
    turret->turret.rest = angle_wrap(turret->turret.rest + turn);
}

static bool acquire(Sim *sim, Actor *turret) {
    turret->turret.blind = 0;
    turret->turret.target = turret->turret.laser.hit;
    if (turret->turret.target) {
        actor_set_mode(sim, turret, MODE_PRIMING);
    }
    return turret->turret.target != 0;
}

static bool keep_target(Sim *sim, Actor *turret, const Kind *kind) {
    if (kind->track > 0) {
        track(sim, turret, kind);
    }
    turret_shine(sim, turret);
    Turret *head = &turret->turret;
    const Ticks linger = int_max(kind->linger, turret->trap ? sim->rules.tuning.trap_linger : 0);
    if (linger > 0) {
        head->blind = head->laser.hit ? 0 : head->blind + 1;
        head->target = head->laser.hit ? head->laser.hit : head->target;
    }
    if (linger > 0 ? head->blind <= linger : head->laser.hit == head->target) {
        return true;
    }
    turret->turret.target = 0;
    actor_set_mode(sim, turret, MODE_SEARCH);
    return false;
}

static void idle(Sim *sim, Actor *turret) {
    turret_shine(sim, turret);
    acquire(sim, turret);
}

static void priming(Sim *sim, Actor *turret, const Kind *kind) {
    if (keep_target(sim, turret, kind) &&
        (float)time_in_mode(sim, turret) * turret_haste(sim, turret) >= (float)kind->priming) {
        actor_set_mode(sim, turret, MODE_FIRING);
        turret->trigger = (Trigger){0};
        trigger_step(sim, turret, &turret->trigger, kind->weapon, true);
    }
}

static void firing(Sim *sim, Actor *turret, const Kind *kind) {
    if (keep_target(sim, turret, kind)) {
        trigger_step(sim, turret, &turret->trigger, kind->weapon, true);
    }
}

static void search(Sim *sim, Actor *turret, const Kind *kind) {
    if (turret->trap) {
        turret->turret.rest = angle_approach(turret->turret.rest, turret->turret.post,
                                             per_tick(kind->track * turret_haste(sim, turret)));
    }
    sweep(turret, kind);
    turret_shine(sim, turret);
    if (!acquire(sim, turret) && turret->turret.swept == 0 &&
        time_in_mode(sim, turret) >= kind->search) {
        actor_set_mode(sim, turret, MODE_IDLE);
    }
}

void turret_think(Sim *sim, Actor *turret) {
    const Kind *kind = sim_kind(sim, turret);
    switch (turret->mode) {
    case MODE_IDLE:
        idle(sim, turret);
        break;
    case MODE_PRIMING:
        priming(sim, turret, kind);
        break;
    case MODE_FIRING:
        firing(sim, turret, kind);
        break;
    case MODE_SEARCH:
        search(sim, turret, kind);
        break;
    default:
        break;
    }
}
