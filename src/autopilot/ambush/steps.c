#include "autopilot/ambush/plan.h"

enum {
    STEP_PATIENCE = 5 * TICKS_PER_SECOND,
    TURNING_TICKS = 14,
    SETTLING_TICKS = 40, // A load lands within this.
};
static const PortalColour BOLT_ORDER[PORTAL_COUNT] = {PORTAL_ORANGE, PORTAL_BLUE};

static bool drops(const AmbushPlan *plan) {
    return plan->move == MOVE_NONE && plan->tactic.drop.load;
}

static void begin_step(AmbushSteps *steps, const Agent *agent, int32_t step) {
    steps->step = step;
    steps->next_tick = agent->tick + 2 + agent->options->reaction_ticks / 2;
    steps->give_up_tick = int_max(steps->give_up_tick, agent->tick + STEP_PATIENCE);
}

AmbushSteps steps_begin(const Agent *agent, PreyId prey, const AmbushPlan *plan) {
    AmbushSteps steps = {.busy =
                             plan->move != MOVE_NONE || plan->tactic.trap_count > 0 || drops(plan),
                         .prey = prey,
                         .plan = *plan,
                         .give_up_tick = agent->tick + (int32_t)plan->ticks + TICKS_PER_SECOND};
    begin_step(&steps, agent, 0);
    if (drops(plan)) {
        const Drop *drop = &plan->tactic.drop;
        const Portal *exit = &agent->sim->world.portals[PORTAL_ORANGE];
        steps.plan.bolts[PORTAL_ORANGE] = drop->exit_bolt;
        steps.plan.bolts[PORTAL_BLUE] = drop->load_bolt;
        steps.step = exit->open && vec_distance(exit->at, drop->exit.at) < 1;
        steps.give_up_tick += (int32_t)drop->tick;
    }
    return steps;
}

// A shaky hand also sets things down a little off.
static Vec shaky(const AmbushSteps *steps, const Agent *agent, Vec at) {
    const int32_t bearing = (steps->prey.spawn * 73 + steps->step * 137) % 360;
    return walls_slide(agent->map, at, agent->radius,
                       vec_polar((float)bearing, 4 * agent->options->aim_error));
}

Vec steps_goal(const AmbushSteps *steps, const Agent *agent) {
    const AmbushPlan *plan = &steps->plan;
    const Tow *tow = &agent->player->tow;
    if (plan->move == MOVE_PORTALS || drops(plan)) {
        return plan->bolts[BOLT_ORDER[int_min(steps->step, PORTAL_COUNT - 1)]].stand;
    }
    if (plan->move == MOVE_NONE) {
        return shaky(steps, agent, plan->tactic.traps[steps->step]);
    }
    return tow->type == TOW_WAYPOINT ? shaky(steps, agent, vec_sub(plan->to, tow->grip))
                                     : plan->stand;
}

// The longer that shots or a body keep it from a spot, the less it minds where, in px.
static float slack(const AmbushSteps *steps, const Agent *agent) {
    return float_max((float)(agent->tick - steps->next_tick) - 120, 0) / 2;
}

static void work_hook(AmbushSteps *steps, const Agent *agent, Controls *controls) {
    const AmbushPlan *plan = &steps->plan;
    const Tow *tow = &agent->player->tow;
    if (tow->type == TOW_NOTHING) {
        const Tow target = sim_hook_target(agent->sim, agent->self->player);
        const Vec release = vec_sub(plan->to, target.grip);
        // It need not drive up to the waypoint if it can tow from here just as well.
        const bool on_stand = vec_distance(agent->at, plan->stand) < 20 + slack(steps, agent);
        const bool clear = vec_distance(plan->stand, vec_add(agent->at, target.grip)) < 1 &&
                           agent->tick >= steps->next_tick && vec_length(target.grip) < 60 &&
                           walls_fit(agent->map, release, agent->radius + 4) &&
                           walls_visible(agent->map, release, plan->to);
        if (target.type == TOW_WAYPOINT && target.path == plan->path &&
            target.index == plan->index && (on_stand || clear)) {
            controls->buttons |= BUTTON_HOOK;
            begin_step(steps, agent, 1);
        }
    } else if (tow->type == TOW_WAYPOINT &&
               vec_distance(agent->at, steps_goal(steps, agent)) > 10 + slack(steps, agent) / 2) {
        controls->buttons |= BUTTON_HOOK;
    } else {
        steps->busy = false;
    }
}

// Returns whether to aim at the load now, and sets `due` if the bolt should also leave.
static bool time_drop(AmbushSteps *steps, const Agent *agent, bool *due) {
    const Sim *sim = agent->sim;
    const Actor *prey = sim_find(sim, steps->prey.actor);
    const Actor *load = sim_find(sim, steps->plan.tactic.drop.load);
    const Portal *exit = &sim->world.portals[PORTAL_ORANGE];
    if (!prey || !load || load->mode == MODE_FALLING || !exit->open) {
        steps->busy = false;
        return false;
    }
    const Vec landing = sim_drop_landing(sim, sim_kind(sim, load), exit);
    steps->plan.bolts[PORTAL_BLUE].mark = load->position;
    *due = drop_would_hit(agent, prey, load, landing, 0);
    // One that follows no route will not come back to the spot.
    steps->busy =
        *due || ((prey->role == ROLE_BOT || prey->role == ROLE_DRONE) && prey->flight.path != NONE);
    return *due || drop_would_hit(agent, prey, load, landing, TURNING_TICKS);
}

static bool work_bolts(AmbushSteps *steps, Hand *hand, const Agent *agent, Controls *controls) {
    if (steps->step == PORTAL_COUNT) {
        steps->busy = false;
        return false;
    }
    const PortalColour colour = BOLT_ORDER[steps->step];
    const bool loads = drops(&steps->plan) && colour == PORTAL_BLUE;
    bool due = true;
    if (loads && !time_drop(steps, agent, &due)) {
        return false;
    }
    const Vec mark = steps->plan.bolts[colour].mark;
    const Vec from = vec_step(agent->at, controls_move(*controls), agent->stride);
    if (!bolt_reaches(agent, from, mark)) {
        return false;
    }
    if (hand_point(hand, agent, angle_to(from, mark), controls) < 0.2f && due) {
        controls->buttons |= portal_button(colour);
        begin_step(steps, agent, steps->step + 1);
        const float speed = per_tick(agent->tuning->portal_speed);
        steps->next_tick +=
            (int32_t)(vec_distance(from, mark) / speed) + (loads ? SETTLING_TICKS : 0);
    }
    return true;
}

static bool is_at_trap_site(const AmbushSteps *steps, const Agent *agent) {
    return vec_distance(agent->at, steps_goal(steps, agent)) <=
           (steps->plan.tactic.at_spring ? 130 : 9 + slack(steps, agent));
}

bool steps_are_poised(const AmbushSteps *steps, const Agent *agent) {
    return steps->busy && steps->plan.move == MOVE_NONE && steps->plan.tactic.at_spring &&
           is_at_trap_site(steps, agent);
}

static bool work_traps(AmbushSteps *steps, Hand *hand, const Agent *agent, Controls *controls) {
    const AmbushTactic *tactic = &steps->plan.tactic;
    const bool aimed = agent->sim->rules.kinds[agent->kind->trap].role == ROLE_TURRET;
    if (!is_at_trap_site(steps, agent)) {
        return false;
    }
    if (!aimed || hand_point(hand, agent, angle_to(agent->at, tactic->mark), controls) < 2) {
        controls->buttons |= BUTTON_TRAP;
        begin_step(steps, agent, steps->step + 1);
        steps->busy = steps->step < tactic->trap_count;
    }
    return aimed;
}

bool steps_work(AmbushSteps *steps, Hand *hand, const Agent *agent, bool holding,
                Controls *controls) {
    if (holding && steps_are_poised(steps, agent)) {
        steps->give_up_tick = agent->tick + STEP_PATIENCE;
        return false;
    }
    steps->busy &= agent->tick <= steps->give_up_tick;
    if (steps->busy && steps->plan.move == MOVE_BEND) {
        work_hook(steps, agent, controls);
        return false;
    }
    if (!steps->busy || agent->tick < steps->next_tick) {
        return false;
    }
    return steps->plan.move == MOVE_PORTALS || drops(&steps->plan)
               ? work_bolts(steps, hand, agent, controls)
               : work_traps(steps, hand, agent, controls);
}
