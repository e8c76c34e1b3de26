// In each tick it looks round, chooses where to be, gets there unhurt, and then shoots.
#include "autopilot/autopilot.h"

#include "autopilot/ambush/ambush.h"
#include "autopilot/fight/gunner.h"
#include "autopilot/fight/portal_gun.h"
#include "autopilot/habits.h"
#include "autopilot/move/breach.h"
#include "autopilot/task.h"
#include "core/memory.h"

#include <stdlib.h>

static const float PRESSED_WITHIN_PX = 220;

struct Autopilot {
    AutopilotOptions options;
    Style style;
    Id hull; // The rest is about this actor. It is 0 before the first.
    Travel travel;
    Foes foes;
    Task task;
    Ambush ambush;
    Dodge dodge;
    Hand hand;
    Gunner gunner;
    PortalGun portal_gun;
    Habits habits;
    Hazards hazards;
};

Autopilot *autopilot_create(const AutopilotOptions *options) {
    Autopilot *autopilot = memory_zeroed(1, sizeof *autopilot);
    AutopilotOptions *own = &autopilot->options;
    *own = *options;
    own->seat = int_clamp(own->seat, 0, MAX_PLAYERS - 1);
    own->reaction_ticks = int_clamp(own->reaction_ticks, 0, AUTOPILOT_MAX_REACTION_TICKS);
    own->aim_error = float_clamp(own->aim_error, 0, AUTOPILOT_MAX_AIM_ERROR);
    return autopilot;
}

void autopilot_reset(Autopilot *autopilot) {
    travel_free(&autopilot->travel);
    *autopilot = (Autopilot){.options = autopilot->options};
}

void autopilot_free(Autopilot *autopilot) {
    if (autopilot) {
        travel_free(&autopilot->travel);
        free(autopilot);
    }
}

void autopilot_set_style(Autopilot *autopilot, const Style *style) {
    autopilot->style = *style;
}

void autopilot_copy(Autopilot *to, const Autopilot *from) {
    NavMesh *mesh = to->travel.mesh;
    NavSearch *search = to->travel.search;
    *to = *from;
    to->travel.mesh = mesh;
    to->travel.search = search;
}

static void enter_hull(Autopilot *autopilot, const Agent *agent) {
    if (!autopilot->hull) {
        travel_start(&autopilot->travel, agent);
        hand_start(&autopilot->hand, agent);
    }
    autopilot->hull = agent->self->id;
    autopilot->task = (Task){.goal = agent->at};
    autopilot->dodge = (Dodge){0};
    autopilot->ambush.steps.busy = false;
}

static void work_weapons(Autopilot *autopilot, const Agent *agent, Controls *controls) {
    const Task *task = &autopilot->task;
    if (ambush_work(&autopilot->ambush, &autopilot->hand, agent, &autopilot->foes, controls)) {
        return;
    }
    const Foe *foe = foes_find(&autopilot->foes, task->subject);
    if (foe && agent_must_drop(agent, sim_kind(agent->sim, foe->actor)) &&
        portal_gun_work(&autopilot->portal_gun, &autopilot->hand, agent, &autopilot->travel,
                        foe->actor, controls)) {
        return;
    }
    const Foe *target = foes_find(&autopilot->foes, autopilot->gunner.target);
    const bool pressed = target && agent_distance(agent, target->actor) < PRESSED_WITHIN_PX;
    // It looks up from the wall now and then, for what has come near.
    if (task->type == TASK_BREACH && !pressed && agent->tick % 30 != 0 &&
        breach_work(&autopilot->hand, agent, task->wall, controls)) {
        return;
    }
    if (target && !pressed &&
        habits_fire_through_portal(&autopilot->hand, agent, target->actor, controls)) {
        return;
    }
    if (gunner_work(&autopilot->gunner, &autopilot->hand, agent, &autopilot->foes, task->subject,
                    task_boldness(task), controls) ||
        portal_gun_uncover(&autopilot->portal_gun, &autopilot->hand, agent, &autopilot->travel,
                           &autopilot->foes, controls) ||
        (task->type == TASK_NONE && portal_gun_bridge(&autopilot->portal_gun, &autopilot->hand,
                                                      agent, &autopilot->travel, controls))) {
        return;
    }
    const Vec ahead = foe ? vec_sub(foe->actor->position, agent->at) : autopilot->dodge.move;
    const float angle = vec_length(ahead) > 0.5f ? vec_angle(ahead) : autopilot->hand.aim;
    hand_rest(&autopilot->hand, agent, angle, controls);
}

Controls autopilot_controls(Autopilot *autopilot, const Sim *sim) {
    const int32_t seat = autopilot->options.seat;
    const Actor *self = seat < sim->options.players ? sim_player(sim, seat) : NULL;
    Controls controls = {0};
    if (!self || sim_over(sim)) {
        controls_set_aim(&controls, autopilot->hand.aim);
        return controls;
    }
    const Kind *kind = sim_kind(sim, self);
    Agent agent = {
        .sim = sim,
        .map = &sim->map,
        .tuning = &sim->rules.tuning,
        .options = &autopilot->options,
        .style = &autopilot->style,
        .player = &sim->world.players[seat],
        .self = self,
        .kind = kind,
        .gun = sim_weapon(sim, sim_gun(sim, self)),
        .at = self->position,
        .radius = sim_hull_radius(sim, kind),
        .stride = float_max(
            actor_stride(sim, self, kind->speed * sim_hull_factor(sim, BOOST_SPEED)), 0.01f),
        .tick = sim->world.tick};
    if (autopilot->hull != self->id) {
        enter_hull(autopilot, &agent);
    }
    ambush_spare(&autopilot->ambush, &agent);
    travel_follow_walls(&autopilot->travel, &agent);
    foes_update(&autopilot->foes, &agent, autopilot->task.subject);
    task_update(&autopilot->task, &agent, &autopilot->foes, &autopilot->travel);
    const Vec goal = ambush_goal(&autopilot->ambush, &agent, &autopilot->travel, &autopilot->foes,
                                 &autopilot->task);
    const Foe *foe = foes_find(&autopilot->foes, autopilot->gunner.target);
    const Actor *target = foe ? foe->actor : NULL;
    const bool choosing = task_is_choosing(&autopilot->task, sim);
    const bool at_leisure = !autopilot->ambush.steps.busy && !choosing;
    MoveWish wish =
        travel_follow(&autopilot->travel, &agent, vec_add(goal, autopilot->style.detour));
    wish.dashes = at_leisure && target && habits_want_dash(&agent, target);
    wish.caution *= 1 - autopilot->style.daring;
    // A wave may wait for the choice, so in the end it takes one that lies under a laser too.
    wish.caution *= choosing ? 1 - task_boldness(&autopilot->task) : 1;
    hazards_gather(&autopilot->hazards, &agent, autopilot->travel.way.portal);
    dodge_steer(&autopilot->dodge, &agent, &autopilot->hazards, wish, &controls);
    if (autopilot->style.dashes && travel_suits_dash(&autopilot->travel, &agent, wish, controls)) {
        controls.buttons |= BUTTON_DASH;
    }
    work_weapons(autopilot, &agent, &controls);
    if (at_leisure) {
        habits_work(&autopilot->habits, &agent, target, &controls);
    }
    controls.buttons &= (uint16_t)~autopilot->options.withheld;
    return controls;
}

Autoplay autoplay_start(const Level *level, const RunOptions *options, AutopilotOptions pilot) {
    return (Autoplay){.sim = sim_create(level, options), .options = pilot};
}

StepInput autoplay_input(Autoplay *play, const Sim *sim) {
    StepInput input = {0};
    for (int32_t seat = 0; seat < sim->options.players; seat++) {
        if (!play->seats[seat]) {
            AutopilotOptions options = play->options;
            options.seat = seat;
            play->seats[seat] = autopilot_create(&options);
        }
        input.controls[seat] = autopilot_controls(play->seats[seat], sim);
    }
    return input;
}

void autoplay_step(Autoplay *play) {
    const StepInput input = autoplay_input(play, play->sim);
    sim_step(play->sim, &input);
}

void autoplay_stop(Autoplay *play) {
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        autopilot_free(play->seats[seat]);
    }
    sim_free(play->sim);
    *play = (Autoplay){.options = play->options};
}
