// These bring players in and back, and read the buttons that work without a hull.
#include "sim/actors/actors.h"

#include "sim/combat/combat.h"
#include "sim/space/space.h"

static const float FACING_UP = 270;

static Actor *enter(Sim *sim, int32_t seat) {
    Player *player = &sim->world.players[seat];
    const Entrance entrance = {
        .kind = sim->seat_kinds[seat], .at = player->position, .facing = FACING_UP, .path = NONE};
    Actor *actor = actor_enter(sim, &entrance, vec(0, 0), NONE);
    if (actor) {
        actor->player = seat;
        actor->hull.homing_on = player->homing_on;
        actor->hull.held = player->held; // A button held through a respawn is no new press.
        player->actor = actor->id;
        player->position = actor->position;
    }
    return actor;
}

// A run that starts at a later wave starts where the level last led the player.
static Vec starting_point(const Sim *sim) {
    for (int32_t wave = sim->options.first_wave;
         wave > 0 && sim->level->waves[wave].arena == sim->world.arena; wave--) {
        if (sim->level->waves[wave].within > 0) {
            return sim->level->waves[wave].near;
        }
    }
    return sim_arena(sim)->start;
}

// Sliding there keeps the others on the first player's side of any wall.
static Vec place_for(const Sim *sim, int32_t seat, Vec start) {
    const float radius = sim_hull_radius(sim, sim_player_kind(sim));
    const Vec aside = vec_polar(90.0f * (float)(seat - 1), seat ? 4 * radius : 0);
    return walls_slide(&sim->map, walls_settle(&sim->map, start, radius), radius, aside);
}

void players_arrive(Sim *sim) {
    for (int32_t seat = 0; seat < sim->options.players; seat++) {
        Player *player = &sim->world.players[seat];
        Actor *actor = actor_find(sim, player->actor);
        player->position = place_for(sim, seat, sim_arena(sim)->start);
        if (actor) {
            actor->position = actor->previous = player->position;
        }
    }
}

void players_start(Sim *sim) {
    const Vec start = starting_point(sim);
    for (int32_t seat = 0; seat < sim->options.players; seat++) {
        sim->world.players[seat] = (Player){.lives = sim->rules.tuning.player_lives,
                                            .position = place_for(sim, seat, start),
                                            .homing_on = true,
                                            .gun = NONE,
                                            .homing = NONE,
                                            .rocket = NONE,
                                            .traps = sim_seat_kind(sim, seat)->traps};
        enter(sim, seat);
    }
}

static void pass_portal(Sim *sim, Actor *actor, PortalColour exit) {
    const Portal *portal = &sim->world.portals[exit];
    const Vec heading = vec_from_angle(portal->facing);
    actor->position = walls_settle(&sim->map, portal->at, actor_wall_radius(sim, actor));
    actor->previous = actor->position;
    actor->facing = angle_wrap(portal->facing);
    actor->hull.dash_direction = heading;
    actor->push = vec_scale(heading, vec_length(actor->push));
    portal_pass_begin(sim, &actor->pass, exit, actor->id, actor->position);
}

void player_move(Sim *sim, Actor *actor, Controls controls) {
    const float radius = sim_kind(sim, actor)->radius;
    hull_move(sim, actor, controls);
    float fraction = 1;
    const int32_t exit =
        trace_portals(sim, actor->previous, actor->position, radius, &actor->pass, &fraction);
    if (exit != NONE) {
        pass_portal(sim, actor, (PortalColour)exit);
    } else {
        portal_pass_update(sim, &actor->pass, actor->position, radius);
    }
    sim->world.players[actor->player].position = actor->position;
}

void player_toggle_homing(Sim *sim, int32_t seat) {
    Player *player = &sim->world.players[seat];
    Actor *actor = actor_find(sim, player->actor);
    player->homing_on = !player->homing_on;
    if (actor) {
        actor->hull.homing_on = player->homing_on;
    }
    sim_say(sim, player->homing_on ? "Homing Missiles are on." : "Homing Missiles are off.");
}

void players_read_buttons(Sim *sim, const StepInput *input) {
    for (int32_t seat = 0; seat < sim->options.players; seat++) {
        Player *player = &sim->world.players[seat];
        const uint16_t buttons = input->controls[seat].buttons;
        const int32_t pressed = player->lives > 0 ? buttons & ~player->held : 0;
        if (pressed & BUTTON_HOMING) {
            player_toggle_homing(sim, seat);
        }
        sim->world.call_pending |= (pressed & BUTTON_CALL) && sim_player_kind(sim)->call;
        player->held = buttons;
    }
}

void player_died(Sim *sim, const Actor *actor) {
    Player *player = &sim->world.players[actor->player];
    player->actor = 0;
    player->lives--;
    player->deaths++;
    player->respawn_tick = sim->world.tick + sim->rules.tuning.player_respawn;
    score_setback(sim, sim->rules.tuning.cargo_death, actor->position);
}

// Gives a life to a player who is out, once a partner has stayed beside them.
static void revive(Sim *sim, Player *player) {
    const Tuning *tuning = &sim->rules.tuning;
    const Actor *partner = nearest_player(sim, player->position);
    const bool tended =
        partner && vec_distance(partner->position, player->position) <= tuning->coop_reach;
    // It drains as slowly as it fills, so that a dodge does not undo it.
    player->reviving = int_max(player->reviving + (tended ? 1 : -1), 0);
    if (player->reviving >= tuning->coop_revive) {
        player->reviving = 0;
        player->lives = 1;
    }
}

void players_bring_back(Sim *sim) {
    for (int32_t seat = 0; seat < sim->options.players; seat++) {
        if (sim_awaits_revive(sim, seat)) {
            revive(sim, &sim->world.players[seat]);
        }
    }
    for (int32_t seat = 0; seat < sim->options.players; seat++) {
        const Player *player = &sim->world.players[seat];
        const bool due =
            !player->actor && player->lives != 0 && sim->world.tick >= player->respawn_tick;
        Actor *actor = due ? enter(sim, seat) : NULL;
        if (actor) {
            actor->safe_until = sim->world.tick + sim->rules.tuning.player_grace;
        }
    }
}

bool players_all_out(const Sim *sim) {
    for (int32_t seat = 0; seat < sim->options.players; seat++) {
        if (sim->world.players[seat].lives > 0) {
            return false;
        }
    }
    return true;
}
