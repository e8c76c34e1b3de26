#include "app/heist/heist.h"

#include "core/trig.h"
#include "io/level_file.h"

#include <stdlib.h>

// The scene starts its player at 300,352, and ends within its only wave, to which the perks are
// added.
static const float road_speed = 215; // This is in pixels a second.
static const float end_margin = 640; // The crew stops so many pixels from the field's right edge.

Transition transition_to_getaway(const Sim *won) {
    const Path path = story_scene_path("getaway", 0);
    Transition next = {.to = TO_GETAWAY};
    char *scene = path.text[0] ? text_file_load(path.text, &next.problems) : NULL;
    if (!scene) {
        problems_free(&next.problems);
        return transition_to(TO_SAME);
    }
    Buffer text = {0};
    buffer_printf(&text, "%s\n", scene);
    for (int32_t i = 0; i < won->world.perk_count; i++) {
        const HeldPerk *perk = &won->world.perks[i];
        for (int32_t rank = 0; rank < perk->rank; rank++) {
            buffer_printf(&text, "  pickup %s at=300,352\n",
                          level_text(won->level, won->rules.items[perk->item].name));
        }
    }
    next.plan = plan_for_text(PLAN_FILE, path.text, text.bytes, won->options, &next.problems);
    next.plan.options.first_wave = 0;
    buffer_free(&text);
    free(scene);
    return next;
}

static const Actor *nearest_foe(const Sim *sim, Vec from) {
    const Actor *nearest = NULL;
    float distance = 520;
    for (const Actor *actor = sim->actors; actor < sim->actors + sim->world.actor_count; actor++) {
        if (actor->team != TEAM_PLAYER && actor_alive(actor) &&
            vec_distance(actor->position, from) < distance) {
            nearest = actor;
            distance = vec_distance(actor->position, from);
        }
    }
    return nearest;
}

StepInput getaway_input(const Sim *sim) {
    const int32_t tick = sim->world.tick;
    const Vec field = field_size(&sim->map);
    const float along =
        float_min(300 + road_speed * (float)tick / TICKS_PER_SECOND, field.x - end_margin);
    StepInput input = {0};
    for (int32_t seat = 0; seat < sim->options.players; seat++) {
        const Vec at = sim->world.players[seat].position;
        const Vec place = vec(along - 64 * (float)seat, field.y / 2);
        const Actor *foe = nearest_foe(sim, at);
        Controls *controls = &input.controls[seat];
        controls_set_move(controls, vec_limit(vec_scale(vec_sub(place, at), 0.02f), 1));
        controls_set_aim(controls, foe ? vec_angle(vec_sub(foe->position, at)) : 0);
        if (foe) {
            controls->buttons = (uint16_t)(BUTTON_FIRE | (tick % 20 == 0 ? BUTTON_MISSILE : 0) |
                                           (tick % 45 == 0 ? BUTTON_TRAP : 0) |
                                           (tick % 150 == 0 ? BUTTON_DASH : 0));
        }
    }
    return input;
}
