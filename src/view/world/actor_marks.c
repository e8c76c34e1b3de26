// An actor's state puts lasers, warnings, shields and health around it.
#include "view/world/world.h"

enum {
    HEALTH_SHOWN_TICKS = 150,
    SHIELD_WARNING_TICKS = 45,
    MOST_STRAGGLERS = 8,
    AIM_LINE_SPEED = 400, // A shot faster than this shows its line during the wind-up.
};

static void draw_beam(const Scene *scene, Vec from, Vec to, float heat, Color color) {
    const float extent = float_max(fabsf(to.x - from.x), fabsf(to.y - from.y));
    if (!scene_shows(scene, vec_lerp(from, to, 0.5f), extent / 2 + 20)) {
        return;
    }
    if (scene->detail > 0.3f) {
        const bool additive = canvas_set_additive(scene->canvas, true);
        scene_line(scene, from, to, 6 + 4 * heat, color_fade(color, 0.13f + 0.12f * heat));
        canvas_set_additive(scene->canvas, additive);
    }
    scene_line(scene, from, to, 3.2f + heat, color_fade(color, 0.9f));
    scene_line(scene, from, to, 1, color_mix(color, COLOR_WHITE, 0.5f + 0.45f * heat));
    scene_glow(scene, to, 15 + 4 * scene_pulse(scene, 14) + 6 * heat, color, 0.85f);
}

// The heat is 0 at rest, and rises to 1 as the turret primes.
static float turret_heat(const Scene *scene, const Actor *actor) {
    if (actor->mode != MODE_PRIMING) {
        return actor->mode == MODE_FIRING;
    }
    const Ticks priming = int_max(sim_kind(scene->sim, actor)->priming, 1);
    const float haste = turret_haste(scene->sim, actor);
    return float_min(scene_since(scene, actor->mode_tick) * haste / (float)priming, 1);
}

// Only a trap's fire passes over the players: any other turret of theirs can hurt them.
static Color laser_color(const Scene *scene, const Actor *turret) {
    return turret->trap ? scene->palette->yours : scene->palette->laser;
}

void scene_draw_lasers(const Scene *scene) {
    for (int32_t i = 0; i < scene->sim->world.actor_count; i++) {
        const Actor *actor = &scene->sim->actors[i];
        if (actor->role != ROLE_TURRET || !actor_alive(actor) || actor->mode == MODE_FALLING) {
            continue;
        }
        const Laser *laser = &actor->turret.laser;
        const Color color = laser_color(scene, actor);
        draw_beam(scene, actor->position, laser->end, turret_heat(scene, actor), color);
        if (laser->through) {
            draw_beam(scene, laser->exit, laser->exit_end, turret_heat(scene, actor), color);
        }
    }
}

static void draw_turret_warning(const Scene *scene, const Actor *actor, Vec at, float radius) {
    const Color color = laser_color(scene, actor);
    const float heat = turret_heat(scene, actor);
    if (actor->mode == MODE_PRIMING || actor->mode == MODE_FIRING) {
        scene_ring(scene, at, radius + 10, 3, color_fade(color, 0.18f));
        scene_arc(scene, at, radius + 10, 3, -90, 360 * heat, color);
        scene_glow(scene, at, radius * 2.6f, color,
                   0.3f * heat * (0.6f + 0.4f * scene_pulse(scene, 16)));
    } else if (actor->mode == MODE_SEARCH && !actor->trap) {
        scene_arcs(scene, at, radius + 10, 2, scene->time * 2, 32, 4,
                   color_fade(scene->palette->route, 0.7f));
    }
}

static void draw_windup(const Scene *scene, const Actor *actor, const Kind *kind, Vec at) {
    const float left =
        ((float)actor->trigger.windup + 1 - scene->fraction) / (float)int_max(kind->windup, 1);
    const float charge = 1 - color_fraction(left);
    const Color color = side_color(scene->palette, actor->team);
    const Weapon *weapon = sim_weapon(scene->sim, kind->weapon);
    scene_ring(scene, at, kind->radius + 4 + 20 * (1 - charge), 2.5f,
               color_fade(color, 0.2f + 0.8f * charge));
    scene_glow(scene, at, kind->radius * 1.4f + 14, color, 0.55f * charge);
    if (weapon && weapon->speed > AIM_LINE_SPEED && weapon->pattern != PATTERN_RING &&
        weapon->pattern != PATTERN_SPIRAL) {
        const Vec ahead = vec_from_angle(actor->aim);
        const Vec far = vec_step(at, ahead, float_min(kind->sight, 1600));
        const Vec end = vec_lerp(at, far, walls_trace(&scene->sim->map, at, far).fraction);
        if (vec_distance(at, end) > kind->radius) {
            scene_line(scene, vec_step(at, ahead, kind->radius), end, 1 + charge,
                       color_fade(color, 0.15f + 0.5f * charge));
        }
    }
}

static void draw_bubble(const Scene *scene, Vec at, float radius, Color color, float strength) {
    scene_disc(scene, at, radius, color_fade(color, 0.12f * strength));
    scene_ring(scene, at, radius, 1.6f, color_fade(color, 0.75f * strength));
    scene_arc(scene, at, radius - 4, 2, 205, 45, color_fade(COLOR_WHITE, 0.5f * strength));
}

static void draw_shields(const Scene *scene, const Actor *actor, const Kind *kind, Vec at) {
    const int32_t tick = scene->sim->world.tick;
    const Color guard = scene->palette->guard;
    if (kind->shield > 0) {
        const float start = actor->facing - kind->shield / 2;
        scene_arc(scene, at, kind->radius + 8, 8, start, kind->shield, color_fade(guard, 0.22f));
        scene_arc(scene, at, kind->radius + 9, 2.5f, start, kind->shield,
                  color_mix(guard, COLOR_WHITE, 0.4f));
    }
    if (actor->guarded_until > tick) {
        draw_bubble(scene, at, kind->radius * 1.25f + 6, guard, 0.85f);
    }
    if (actor->safe_until > tick) {
        const bool ending = actor->safe_until - tick < SHIELD_WARNING_TICKS;
        draw_bubble(scene, at, kind->radius + 13, palette_player(scene->palette, actor->player),
                    ending ? scene_pulse(scene, 20) : 1);
    }
}

static void draw_health(const Scene *scene, const Actor *actor, Vec at, float radius) {
    const bool vital = sim_kind(scene->sim, actor)->vital;
    const float shown =
        vital ? 1 : (HEALTH_SHOWN_TICKS - scene_since(scene, actor->hurt_tick)) / 20;
    if (!vital && (actor->hurt_tick == NONE || shown <= 0 || actor->health >= actor->max_health)) {
        return;
    }
    const Color color =
        actor->team == TEAM_PLAYER ? palette_player(scene->palette, actor->player) : COLOR_WHITE;
    const Vec above = {at.x, at.y - radius * 1.3f - 7};
    Rect bar = camera_rect_to_canvas(&scene->camera, rect_around(above, 10 + radius * 1.3f, 3));
    canvas_rect(scene->canvas, rect_inset(bar, -1),
                color_fade(COLOR_PANEL, float_min(shown, 0.85f)));
    bar.w *= (float)actor->health / (float)actor->max_health;
    canvas_rect(scene->canvas, bar, color_fade(color, float_min(shown, 0.9f)));
}

// The eyes are on the hull, so it shows the dash coming back and, in co-op, whose it is.
static void draw_player_marks(const Scene *scene, const Actor *actor, Vec at, float radius) {
    const Color color = palette_player(scene->palette, actor->player);
    const Ticks reload = sim_dash_reload(scene->sim, sim_kind(scene->sim, actor));
    if (actor->hull.dash_wait > 0 && reload > 0) {
        const float left = color_fraction((float)actor->hull.dash_wait / (float)reload);
        scene_arc(scene, at, radius + 11, 2, 90 - 50 * left, 100 * left, color_fade(color, 0.6f));
    }
    if (scene->sim->options.players > 1) {
        text_drawf(scene->canvas, scene_label(12, color),
                   scene_point(scene, vec(at.x, at.y + radius + 22)), "P%d", actor->player + 1);
    }
}

// The last few of a convoy whose clock runs are the ones to chase.
static void draw_straggler_mark(const Scene *scene, const Actor *actor, Vec at, float radius) {
    const int32_t left = actor->spawn == NONE ? 0 : sim_left_to_waylay(scene->sim, actor->spawn);
    if (left > 0 && left <= MOST_STRAGGLERS) {
        scene_dashed_ring(scene, at, radius + 10, 2.5f, scene->time * 3, scene->palette->prize);
    }
}

// A player who is out lies in a ring, which fills while a partner stays in it.
static void draw_revive_ring(const Scene *scene, int32_t seat) {
    const Tuning *tuning = &scene->sim->rules.tuning;
    const Player *player = &scene->sim->world.players[seat];
    const Color color = palette_player(scene->palette, seat);
    const Kind *kind = sim_seat_kind(scene->sim, seat);
    const Vec at = player->position;
    scene_glow(scene, at, tuning->coop_reach, color, 0.15f + 0.25f * scene_pulse(scene, 50));
    scene_sprite(scene, art_kind(scene->art, kind, seat).body, at, kind->radius * ACTOR_BOX_RADII,
                 200, color_hex(0x6a7080));
    scene_dashed_ring(scene, at, tuning->coop_reach, 2.5f, scene->time, color);
    if (player->reviving > 0) {
        scene_arc(scene, at, tuning->coop_reach, 7, 270,
                  360 * (float)player->reviving / (float)tuning->coop_revive, color);
    }
    text_drawf(scene->canvas, scene_label(14, color), scene_point(scene, vec(at.x, at.y - 38)),
               "REVIVE P%d", (int)seat + 1);
}

void scene_draw_actor_marks(const Scene *scene) {
    for (int32_t seat = 0; seat < scene->sim->options.players && !sim_over(scene->sim); seat++) {
        if (sim_awaits_revive(scene->sim, seat)) {
            draw_revive_ring(scene, seat);
        }
    }
    for (int32_t i = 0; i < scene->sim->world.actor_count; i++) {
        const Actor *actor = &scene->sim->actors[i];
        const Kind *kind = sim_kind(scene->sim, actor);
        const Vec at = scene_actor_at(scene, actor);
        if (!actor_alive(actor) || actor->mode == MODE_FALLING) {
            continue;
        }
        if (actor->trigger.windup > 0) {
            draw_windup(scene, actor, kind, at);
        }
        if (!scene_shows(scene, at, kind->radius * 2 + 30)) {
            continue;
        }
        draw_shields(scene, actor, kind, at);
        draw_straggler_mark(scene, actor, at, kind->radius);
        if (!kind->boss) {
            draw_health(scene, actor, at, kind->radius);
        }
        if (actor->role == ROLE_TURRET) {
            draw_turret_warning(scene, actor, at, kind->radius);
        } else if (actor->player != NONE) {
            draw_player_marks(scene, actor, at, kind->radius);
        }
    }
}
