// These are the ambush's tools on the field: the hook, traps, and where a dropped turret lands.
#include "view/world/world.h"

enum {
    MOST_TRAP_RINGS = 48,
    MOST_LANDINGS = 12,
    MOST_SALVO_PIPS = 8,
    EXPIRY_WARNING_TICKS = 4 * TICKS_PER_SECOND,
    SIGHT_LINE = 900,
};

static void draw_dotted_line(const Scene *scene, Vec from, Vec to, Color color) {
    const Vec ahead = vec_towards(from, to);
    const int32_t dots = (int32_t)(float_min(vec_distance(from, to), SIGHT_LINE) / 10);
    for (int32_t i = 2; i < dots; i++) {
        const Vec dot = vec_step(from, ahead, (float)i * 10);
        scene_line(scene, dot, vec_step(dot, ahead, 3), 2, color);
    }
}

// The leash brightens as the waypoint nears it, most of all where they will meet.
static void draw_leash(const Scene *scene, Vec home, Vec at, float leash, Color color) {
    const float strain = color_fraction(vec_distance(home, at) / float_max(leash, 1));
    scene_dashed_ring(scene, home, leash, 2, 0, color_fade(color, 0.2f + 0.25f * strain));
    scene_ring(scene, home, 5, 1.5f, color_fade(color, 0.6f));
    scene_line(scene, home, at, 1, color_fade(color, 0.25f));
    if (strain > 0.7f) {
        scene_arc(scene, home, leash, 4, vec_angle(vec_sub(at, home)) - 14, 28,
                  color_fade(color_mix(color, COLOR_WHITE, 0.4f), (strain - 0.7f) / 0.3f));
    }
}

static void draw_tow(const Scene *scene, const Tow *tow, const Actor *hull, Color color) {
    const Vec from = scene_actor_at(scene, hull);
    const Vec at = sim_tow_position(scene->sim, tow);
    if (tow->type == TOW_WAYPOINT) {
        draw_leash(scene, sim_waypoint_home(scene->sim, tow->path, tow->index), at,
                   sim_hook_leash(scene->sim, sim_kind(scene->sim, hull)), scene->palette->route);
        scene_sprite(scene, sprite_find("hook_point"), at, 44, 45, color);
    } else {
        scene_ring(scene, at, 24, 3, color);
    }
    scene_glow(scene, at, 46, color, 0.5f);
    scene_line(scene, from, at, 8, color_fade(color, 0.2f));
    scene_line(scene, from, at, 3.4f, color);
    scene_line(scene, from, at, 1.2f, COLOR_WHITE);
    for (int bead = 0; bead < 3; bead++) {
        const float along = fmodf(scene->time / 36 + (float)bead / 3, 1);
        scene_disc(scene, vec_lerp(at, from, along), 3, COLOR_WHITE);
    }
}

static void draw_hook_target(const Scene *scene, Tow tow, const Actor *hull, Color color) {
    if (tow.type == TOW_NOTHING) {
        return;
    }
    const Vec at = sim_tow_position(scene->sim, &tow);
    draw_dotted_line(scene, scene_actor_at(scene, hull), at, color_fade(color, 0.55f));
    if (tow.type == TOW_WAYPOINT) {
        scene_glow(scene, at, 44, color, 0.3f + 0.2f * scene_pulse(scene, 40));
        scene_sprite(scene, sprite_find("hook_point"), at, 44, 0, color);
    } else {
        scene_dashed_ring(scene, at, 28, 2, scene->time, color_fade(color, 0.8f));
    }
}

void scene_draw_hooks(const Scene *scene) {
    const Sim *sim = scene->sim;
    for (int32_t seat = 0; seat < sim->options.players && !sim_over(sim); seat++) {
        const Actor *hull = sim_player(sim, seat);
        const Tow *held = &sim->world.players[seat].tow;
        const Color color = palette_player(scene->palette, seat);
        if (hull && held->type != TOW_NOTHING) {
            draw_tow(scene, held, hull, color);
        } else if (hull && scene->aids) {
            draw_hook_target(scene, sim_hook_target(sim, seat), hull, color);
        }
    }
}

// Once it is tripped, its ring fills as the fuse burns, and the reach of its blast shows.
static void draw_mine_ring(const Scene *scene, const Actor *mine, const Kind *kind, Vec at) {
    scene_ring(scene, at, kind->trip, 4.5f,
               color_fade(COLOR_PANEL, 0.5f * theme_brightness(&scene->look)));
    const Color color = side_color(scene->palette, mine->team);
    if (mine->mode != MODE_PRIMING) {
        scene_ring(scene, at, kind->trip, 1.5f, color_fade(color, 0.4f));
        scene_glow(scene, at, 30, color, 0.2f + 0.2f * scene_pulse(scene, 100));
        return;
    }
    const Weapon *blast = sim_weapon(scene->sim, kind->blast);
    const float burnt = color_fraction(int_ratio(mine->mine.waited, kind->priming));
    scene_disc(scene, at, kind->trip, color_fade(color, 0.05f + 0.06f * scene_pulse(scene, 22)));
    scene_ring(scene, at, kind->trip, 2.5f, color_fade(color, 0.9f));
    scene_arc(scene, at, kind->trip, 5, -90, 360 * burnt, COLOR_WHITE);
    scene_glow(scene, at, 52, color_mix(color, COLOR_WHITE, 0.5f), 0.9f);
    if (blast) {
        scene_dashed_ring(scene, at, blast->splash_radius, 1.5f, scene->time / 3,
                          color_fade(color, 0.35f));
    }
}

// Its rim drains with its time, and it has a pip for each salvo left.
static void draw_trap_pad(const Scene *scene, const Actor *trap, const Kind *kind, Vec at) {
    const Color color = scene->palette->yours;
    const float lasts = (float)scene->sim->rules.tuning.trap_time;
    const float left = lasts - scene_since(scene, trap->born_tick);
    const bool ending = lasts > 0 && left < EXPIRY_WARNING_TICKS;
    const float rim = kind->radius + 9;
    scene_disc(scene, at, rim, color_fade(color, ending ? 0.5f * scene_pulse(scene, 24) : 0.18f));
    scene_arc(scene, at, rim, 2.5f, -90, lasts > 0 ? 360 * color_fraction(left / lasts) : 360,
              ending ? COLOR_WHITE : color);
    const int32_t salvos = int_min(kind->missiles - trap->attacks, MOST_SALVO_PIPS);
    for (int32_t i = 0; i < salvos; i++) {
        const float along = (float)i - (float)(salvos - 1) / 2;
        scene_disc(scene, vec(at.x + along * 8, at.y + rim + 8), 2.6f, color);
    }
}

// The cover of a trap set down here is plainest in the lull before a wave.
static void draw_trap_preview(const Scene *scene, const Actor *hull) {
    const Sim *sim = scene->sim;
    const int32_t trap = sim_kind(sim, hull)->trap;
    const Player *player = &sim->world.players[hull->player];
    if (trap == NONE || player->traps == 0 || player->tow.type != TOW_NOTHING || sim_over(sim)) {
        return;
    }
    const Kind *kind = &sim->rules.kinds[trap];
    const Vec at = scene_actor_at(scene, hull);
    const Color color = color_fade(palette_player(scene->palette, hull->player),
                                   sim->world.waves_alive == 0 ? 0.34f : 0.13f);
    if (kind->role == ROLE_TURRET) {
        const Vec far = vec_along(at, hull->aim, SIGHT_LINE);
        draw_dotted_line(scene, at, vec_lerp(at, far, walls_trace(&sim->map, at, far).fraction),
                         color);
    } else {
        scene_dashed_ring(scene, at, kind->trip > 0 ? kind->trip : kind->sight, 1.5f, 0, color);
    }
}

void scene_draw_traps(const Scene *scene) {
    int32_t rings = 0;
    for (int32_t i = 0; i < scene->sim->world.actor_count; i++) {
        const Actor *actor = &scene->sim->actors[i];
        const Kind *kind = sim_kind(scene->sim, actor);
        const Vec at = scene_actor_at(scene, actor);
        if (!actor_alive(actor) || actor->mode == MODE_FALLING ||
            !scene_shows(scene, at, kind->trip + kind->radius + 80)) {
            continue;
        }
        // Perks leave traps by the dozen, so a glow stands in for all their rings.
        const Item *perk = sim_cause_perk(scene->sim, actor->cause);
        if (perk && actor->trap) {
            scene_glow(scene, at, kind->radius * 2 + 16, perk_color(perk), 0.45f);
            continue;
        }
        if (actor->role == ROLE_TARGET && kind->trip > 0 && rings++ < MOST_TRAP_RINGS) {
            draw_mine_ring(scene, actor, kind, at);
        }
        if (actor->trap) {
            draw_trap_pad(scene, actor, kind, at);
        } else if (actor->player != NONE && scene->aids) {
            draw_trap_preview(scene, actor);
        }
    }
}

static void draw_landing(const Scene *scene, Vec at, float radius, Color color) {
    scene_dashed_ring(scene, at, radius + 6, 2, scene->time / 2, color);
    for (int arm = 0; arm < 2; arm++) {
        const Vec half = vec_scale(vec_from_angle(45 + 90 * (float)arm), radius * 0.55f);
        scene_line(scene, vec_sub(at, half), vec_add(at, half), 2.5f, color);
    }
}

// Each portal shows where the turret nearest to a player would land, if it came out there.
void scene_draw_landings(const Scene *scene) {
    const Sim *sim = scene->sim;
    const Vec player = sim->world.players[0].position;
    const Actor *nearest = NULL;
    int32_t falling = 0;
    for (int32_t i = 0; i < sim->world.actor_count; i++) {
        const Actor *actor = &sim->actors[i];
        if (actor->mode == MODE_FALLING && falling++ < MOST_LANDINGS) {
            draw_landing(scene, sim_fall_landing(sim, actor), sim_kind(sim, actor)->radius,
                         scene->palette->prize);
        } else if (actor->role == ROLE_TURRET &&
                   (!nearest || vec_distance_squared(actor->position, player) <
                                    vec_distance_squared(nearest->position, player))) {
            nearest = actor;
        }
    }
    for (int colour = 0; nearest && sim_player_kind(sim)->portals && colour < PORTAL_COUNT;
         colour++) {
        const Portal *portal = &sim->world.portals[colour];
        if (portal->open) {
            const Kind *kind = sim_kind(sim, nearest);
            const Vec at = sim_drop_landing(sim, kind, portal);
            const Color color = color_fade(scene->palette->portals[colour], 0.7f);
            draw_dotted_line(scene, portal->at, at, color_fade(color, 0.6f));
            draw_landing(scene, at, kind->radius, color);
        }
    }
}
