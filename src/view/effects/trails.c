#include "view/effects/bursts.h"
#include "view/world/world.h"

enum {
    MOST_TRAILS = 60,
    BEAM_SPEED = 2000, // A shot this fast leaves a line.
};

static void trail_shots(Effects *effects, const Sim *sim, const Palette *palette) {
    for (int32_t i = 0, trails = 0; i < sim->world.shot_count && trails < MOST_TRAILS; i++) {
        const Shot *shot = &sim->shots[i];
        const Weapon *weapon = sim_weapon(sim, shot->weapon);
        const bool beam = !weapon || shot->speed >= BEAM_SPEED;
        if ((beam || weapon_is_missile(weapon)) &&
            rect_contains(effects->watched, shot->position)) {
            const Color side =
                shot->team == TEAM_PLAYER ? weapon_color(weapon, palette) : palette->hurts;
            const Color color = weapon ? side : palette->portals[shot->weapon == BOLT_ORANGE];
            burst_trail(effects, shot->previous, shot->position, 3, beam ? 14 : 48,
                        color_fade(color, beam ? 0.8f : 0.5f));
            trails++;
        }
    }
}

void trails_feed(Effects *effects) {
    const Sim *sim = effects->sim;
    trail_shots(effects, sim, effects->palette);
    for (int32_t i = 0, trails = 0; i < sim->world.actor_count && trails < MOST_TRAILS; i++) {
        const Actor *actor = &sim->actors[i];
        const Kind *kind = sim_kind(sim, actor);
        if (!(actor_has_hull(actor) || kind->radius >= HEAVY_BODY) || !actor_alive(actor) ||
            !rect_contains(effects->watched, actor->position)) {
            continue;
        }
        if (actor_dashing(actor)) {
            const Color color = color_fade(side_color(effects->palette, actor->team), 0.4f);
            burst_add(effects,
                      (Particle){PARTICLE_ECHO, actor->previous, kind->radius * ACTOR_BOX_RADII, 14,
                                 color, .angle = actor->facing,
                                 .sprite = art_kind(effects->art, kind, actor->player).body});
            trails++;
        } else if (actor->health <= actor->max_health / 3 && sim->world.tick % 5 == 0) {
            const Vec tail = vec_along(actor->previous, actor->facing, -kind->radius * 0.7f);
            const Vec rise = {random_range(&effects->random, -8, 16), -26};
            burst_add(effects, (Particle){PARTICLE_SMOKE, tail, float_min(kind->radius * 0.8f, 26),
                                          44, (Color){130, 130, 145, 110}, .travel = rise});
            trails++;
        }
    }
}
