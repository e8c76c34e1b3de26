// Doors, radio, choices and looks act once, a set time after their wave begins.
#include "sim/waves/waves.h"

#include "sim/actors/actors.h"
#include "sim/combat/combat.h"
#include "sim/space/space.h"

static bool door_touches(const Door *door, Vec centre, float radius) {
    const Vec between = vec_sub(centre, door_centre(door));
    const Vec half = vec_scale(door->size, TILE_SIZE / 2.0f);
    return vec_length(vec(float_max(fabsf(between.x) - half.x, 0),
                          float_max(fabsf(between.y) - half.y, 0))) <= radius;
}

// What stands in a closing door is pushed to the nearest floor, or crushed if there is none near.
static void clear_doorway(Sim *sim, const Door *door) {
    for (int32_t i = 0; i < sim->world.actor_count; i++) {
        Actor *actor = &sim->actors[i];
        const float radius = actor_wall_radius(sim, actor);
        // A turret is bolted down, so one beside the door stays where it is.
        if (actor->role == ROLE_DRONE || actor->gone ||
            !door_touches(door, actor->position, turret_stands(actor) ? 0 : radius)) {
            continue;
        }
        actor->position = actor->previous = walls_settle(&sim->map, actor->position, radius);
        if (actor_alive(actor) && !walls_visible(&sim->map, actor->position, actor->position)) {
            damage_kill(sim, actor, SOURCE_CROSSFIRE);
        }
    }
    for (int32_t colour = 0; colour < PORTAL_COUNT; colour++) {
        Portal *portal = &sim->world.portals[colour];
        if (portal->open && door_touches(door, portal->at, PORTAL_CLEARANCE)) {
            portal->at = walls_settle(&sim->map, portal->at, PORTAL_CLEARANCE);
        }
    }
    pickups_leave_walls(sim);
}

static void move_door(Sim *sim, int32_t index, bool open) {
    const Door *door = &sim->level->doors[index];
    if (sim->doors_open[index] == open) {
        return;
    }
    sim->doors_open[index] = open;
    sim->door_ticks[index] = sim->world.tick;
    terrain_repaint(sim);
    sim_emit(sim, (Event){EVENT_DOOR, .subject = index, .amount = open, .at = door_centre(door)});
    if (!open) {
        clear_doorway(sim, door);
    }
}

static void run_if_due(Sim *sim, int32_t index, int32_t began_tick) {
    const WaveCue *cue = &sim->level->cues[index];
    World *world = &sim->world;
    if (world->tick - began_tick != cue->after) {
        return;
    }
    switch (cue->type) {
    case WAVE_CUE_OPEN:
    case WAVE_CUE_CLOSE:
        move_door(sim, cue->subject, cue->type == WAVE_CUE_OPEN);
        break;
    case WAVE_CUE_SAY:
        world->radio = index;
        world->radio_tick = world->tick;
        sim_emit(sim,
                 (Event){EVENT_SAY, .subject = index, .text = level_text(sim->level, cue->text),
                         .at = world->players[0].position});
        break;
    case WAVE_CUE_CHOICE:
        pickups_offer(sim, index);
        break;
    case WAVE_CUE_LOOK:
        world->look_before = world->look;
        world->look = cue->subject;
        world->look_tick = world->tick;
        break;
    }
}

void wave_cues_start(Sim *sim) {
    const Level *level = sim->level;
    sim->world.radio = NONE;
    for (int32_t i = 0; i < level->cue_count && level->cues[i].wave < sim->options.first_wave;
         i++) {
        const WaveCue *cue = &level->cues[i];
        if (cue->wave != NONE && cue->type == WAVE_CUE_LOOK) {
            sim->world.look = sim->world.look_before = cue->subject;
        } else if (cue->wave != NONE &&
                   (cue->type == WAVE_CUE_OPEN || cue->type == WAVE_CUE_CLOSE)) {
            sim->doors_open[cue->subject] = cue->type == WAVE_CUE_OPEN;
        }
    }
    terrain_repaint(sim);
}

bool wave_cues_run(Sim *sim, int32_t wave) {
    const int32_t first = sim->level->waves[wave].first_cue;
    const int32_t began_tick = sim->waves[wave].began_tick;
    bool done = true;
    for (int32_t i = first; i < first + sim->level->waves[wave].cue_count; i++) {
        const WaveCue *cue = &sim->level->cues[i];
        run_if_due(sim, i, began_tick);
        // The story and the look never hold up play.
        if (cue->type != WAVE_CUE_SAY && cue->type != WAVE_CUE_LOOK) {
            done &= sim->world.tick - began_tick >= cue->after &&
                    !(cue->wait && pickups_offered(sim, i));
        }
    }
    return done;
}

void wave_cues_run_rest(Sim *sim) {
    for (int32_t i = 0; i < sim->level->cue_count; i++) {
        const int32_t wave = sim->level->cues[i].wave;
        if (wave == NONE) {
            run_if_due(sim, i, 0);
        } else if (sim->waves[wave].over && sim->waves[wave].began_tick != NONE) {
            run_if_due(sim, i, sim->waves[wave].began_tick);
        }
    }
}
