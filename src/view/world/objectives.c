// The field, the arrows and the HUD's prompts all show what a level is waiting for.
#include "view/world/routes.h"
#include "view/world/world.h"

enum {
    LONGEST_MARKED_SPAWN = 4,
    MOST_MARKS = 16,
};

bool wave_is_pending(const Sim *sim, int32_t wave) {
    return sim->waves[wave].began_tick == NONE && !sim->waves[wave].over &&
           sim->level->waves[wave].arena == sim->world.arena;
}

bool wave_awaits_player(const Sim *sim, int32_t wave) {
    const Wave *waiting = &sim->level->waves[wave];
    if (waiting->within <= 0 || waiting->optional || !wave_is_pending(sim, wave)) {
        return false;
    }
    if (wave_is_queued(waiting)) {
        return wave == sim->world.queue_head;
    }
    return sim_wave_condition_holds(sim, waiting);
}

// Returns the first door that a wave opens, or NULL.
static const Door *door_opened_by(const Level *level, const Wave *wave) {
    for (int32_t i = wave->first_cue; i < wave->first_cue + wave->cue_count; i++) {
        if (level->cues[i].type == WAVE_CUE_OPEN) {
            return &level->doors[level->cues[i].subject];
        }
    }
    return NULL;
}

int32_t wave_awaiting_death(const Sim *sim, const Actor *actor) {
    const Level *level = sim->level;
    int32_t tag = NONE;
    if (actor->placement != NONE) {
        tag = level->placements[actor->placement].entrance.tag;
    } else if (actor->spawn != NONE && level->spawns[actor->spawn].count <= LONGEST_MARKED_SPAWN &&
               level->spawns[actor->spawn].entrance.kind == actor->kind) {
        tag = level->spawns[actor->spawn].entrance.tag;
    }
    const bool foe = actor_alive(actor) && actor->team != TEAM_PLAYER && !actor->parent;
    for (int32_t i = 0; foe && tag != NONE && i < level->wave_count; i++) {
        const Wave *wave = &level->waves[i];
        if (wave->when.type == WHEN_DEAD && wave->when.tag == tag && wave_is_pending(sim, i) &&
            (!wave->optional || door_opened_by(level, wave))) {
            return i;
        }
    }
    return NONE;
}

static void draw_meeting_place(const Scene *scene, const Wave *wave) {
    const Color color = scene->palette->yours;
    const float ripple = fmodf(scene->time / 80, 1);
    scene_glow(scene, wave->near, float_min(wave->within * 1.2f, 160), color, 0.16f);
    scene_ring(scene, wave->near, wave->within * (1 - ripple), 2,
               color_fade(color, ripple * (1 - ripple) * 2));
    scene_arcs(scene, wave->near, wave->within, 2.5f, scene->time / 2, 18, 12,
               color_fade(color, 0.65f));
}

// Light runs along a cable, from what powers a door to the door.
static void draw_cable(const Scene *scene, Vec from, const Door *door) {
    const Waypoint end = {.at = door_centre(door), .number = NONE};
    const RouteStyle style = {color_fade(COLOR_WHITE, 0.22f), 3, .march = scene->time / 2};
    route_draw(scene->canvas, &scene->camera, from, &end, 1, style);
}

static void draw_pointer(const Scene *scene, const Actor *actor, Color color) {
    const Vec at = scene_actor_at(scene, actor);
    const float radius = sim_kind(scene->sim, actor)->radius;
    const Vec tip = {at.x, at.y - radius * 1.3f - 16 - 4 * scene_pulse(scene, 60)};
    scene_arcs(scene, at, radius * 1.2f + 8, 2.5f, 20, 50, 4, color);
    route_chevron(scene->canvas, scene_point(scene, tip), vec(0, 1), 9, 4, color);
}

void scene_draw_objectives(const Scene *scene) {
    const Sim *sim = scene->sim;
    for (int32_t i = 0, marks = 0; i < sim->level->wave_count && marks < MOST_MARKS; i++) {
        if (wave_awaits_player(sim, i)) {
            draw_meeting_place(scene, &sim->level->waves[i]);
            marks++;
        }
    }
    for (int32_t i = 0, marks = 0; i < sim->world.actor_count && marks < MOST_MARKS; i++) {
        const Actor *actor = &sim->actors[i];
        const int32_t wave = wave_awaiting_death(sim, actor);
        if (sim_kind(sim, actor)->vital && actor_alive(actor)) {
            draw_pointer(scene, actor, scene->palette->pickup);
            marks++;
        } else if (wave != NONE) {
            const Door *door = door_opened_by(sim->level, &sim->level->waves[wave]);
            if (door) {
                draw_cable(scene, scene_actor_at(scene, actor), door);
            }
            draw_pointer(scene, actor, scene->palette->prize);
            marks++;
        }
    }
}
