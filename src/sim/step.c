// The order of a tick is itself a rule. Within a phase, older actors go first.
#include "sim/actors/actors.h"
#include "sim/ambush/ambush.h"
#include "sim/combat/combat.h"
#include "sim/nav/navigator.h"
#include "sim/perks/perks.h"
#include "sim/space/space.h"
#include "sim/waves/waves.h"

static void move(Sim *sim, Actor *actor, const StepInput *input, const Bearing *plotted) {
    const float spin = sim_kind(sim, actor)->spin;
    if (spin != 0) {
        actor->orbit = angle_wrap(actor->orbit + per_tick(spin));
    }
    actor->previous = actor->position;
    switch (actor->role) {
    case ROLE_PLAYER:
        player_move(sim, actor, input->controls[actor->player]);
        break;
    case ROLE_DRONE:
        flyer_move(sim, actor, plotted);
        break;
    case ROLE_TURRET:
        fall_move(sim, actor);
        break;
    case ROLE_BOT:
        bot_move(sim, actor);
        break;
    case ROLE_TANK:
        hull_move(sim, actor, sim->walkers[actor->walker].controls);
        break;
    case ROLE_TARGET:
        break;
    }
}

static void move_all(Sim *sim, int32_t count, const StepInput *input) {
    FlightPlot plot;
    for (int32_t i = 0; i < count; i++) {
        if (i % FLIGHT_BATCH == 0) {
            flyers_plot(sim, &sim->actors[i], int_min(count - i, FLIGHT_BATCH), &plot);
        }
        const Actor *later = &sim->actors[int_min(i + FLIGHT_BATCH, count - 1)];
        __builtin_prefetch(&later->position);
        __builtin_prefetch(&later->flight);
        move(sim, &sim->actors[i], input, plot.of_actor[i % FLIGHT_BATCH]);
    }
}

static void act(Sim *sim, Actor *actor, const StepInput *input) {
    sim->blow = (Blow){.cause = actor->cause};
    switch (actor->role) {
    case ROLE_PLAYER:
        traps_supply(sim, actor, input->controls[actor->player]);
        hull_act(sim, actor, input->controls[actor->player]);
        hull_act_dash(sim, actor);
        break;
    case ROLE_TURRET:
        fall_land_if_down(sim, actor);
        turret_think(sim, actor);
        break;
    case ROLE_TANK:
        tank_think(sim, actor);
        hull_act(sim, actor, sim->walkers[actor->walker].controls);
        break;
    default:
        weapon_think(sim, actor);
        break;
    }
    if (actor_alive(actor)) {
        traits_act(sim, actor);
    }
    if (actor->role == ROLE_TARGET && actor_alive(actor) && sim_kind(sim, actor)->trip > 0) {
        mine_think(sim, actor);
    }
    if (actor->trap && !actor->gone) {
        trap_leave_if_spent(sim, actor);
    }
    if (actor->fire.left > 0) {
        ailments_burn(sim, actor);
    }
}

static void count_work(Sim *sim) {
    const Level *level = sim->level;
    const World *world = &sim->world;
    // A step looks through each of these lists of the level.
    const int32_t listed = level->wave_count + level->spawn_count + level->placement_count +
                           level->path_count + level->tag_count + level->cue_count;
    sim->work += STEP_WORK + listed + world->bend_count + world->pickup_count + sim->event_count +
                 (int64_t)ACTOR_WORK * world->actor_count + (int64_t)SHOT_WORK * world->shot_count +
                 bodies_take_tests(sim->bodies);
}

void sim_step(Sim *sim, const StepInput *input) {
    sim->event_count = sim->cleared_count = sim->message_count = 0;
    if (sim_over(sim)) {
        return;
    }
    sim->world.tick++;
    // What appears during a tick, by the console too, first moves and acts on the next.
    const int32_t count = sim->world.actor_count;
    for (int32_t i = 0; i < int_min(input->command_count, MAX_COMMANDS_A_TICK); i++) {
        command_run(sim, input->commands[i]);
    }
    players_read_buttons(sim, input);
    score_step(sim);
    move_all(sim, count, input);
    hooks_step(sim, input);
    bodies_index(sim);
    int32_t first_part = count;
    for (int32_t i = 0; i < count; i++) {
        first_part = sim->actors[i].parent ? int_min(first_part, i) : first_part;
        if (!sim->actors[i].gone) {
            act(sim, &sim->actors[i], input);
        }
    }
    navigator_step(sim);
    shots_step(sim);
    sim->blow = (Blow){0};
    damage_orphaned_parts(sim, first_part);
    pickups_step(sim);
    players_bring_back(sim);
    pacing_step(sim);
    waves_step(sim);
    perks_step(sim);
    navigator_follow_walls(sim);
    routes_step(sim);
    count_work(sim);
    actors_compact(sim);
}
