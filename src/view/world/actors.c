// These are the bodies of actors and ghosts, and what lies under them.
#include "platform/os/paths.h"
#include "view/world/routes.h"
#include "view/world/world.h"

enum {
    FLASH_TICKS = 6,
    ARRIVAL_TICKS = 14,
    CROWD = 350, // With more actors in view, they lose their shadows and engine light.
};

static const float FALL_LIFT =
    0.55f; // A falling turret is drawn this share of its height up the screen.
static const float DOUBLING_HEIGHT = 190;

// This says where and how an actor is drawn in this frame.
typedef struct {
    KindArt art;
    Sprite *paint; // This part of a hull takes its player's colour. It may be NULL.
    Vec at;
    float width;
    float body_angle, head_angle;
    float opacity;
} Pose;

static bool is_falling(const Actor *actor) {
    return actor->mode == MODE_FALLING;
}

static float fall_height(const Scene *scene, const Actor *actor) {
    return float_max(actor->turret.height - per_tick(actor->turret.climb) * (1 - scene->fraction),
                     0);
}

// A flyer beyond the field's edge cannot be shot, and looks it.
static float presence_at(const TileMap *map, Vec at) {
    return 1 - 0.55f * color_fraction(field_overshoot(map, at) / 24);
}

// A ghost may be from another level, whose sprite names this one's art cannot read. So its hull or
// trap looks as it would here.
static const Kind *ghost_look(const Sim *sim, const Sim *ghost, const Actor *actor) {
    const int32_t kind = actor->player == NONE
                             ? sim_player_kind(sim)->trap
                             : level_hull_kind(sim->level, ghost->options.hulls[actor->player]);
    return kind == NONE ? sim_player_kind(sim) : &sim->rules.kinds[kind];
}

// The game's own hulls are painted for each seat. A level's own pictures stay as they are.
static void pose_paint(Pose *pose, const Scene *scene, const Kind *look, int32_t seat) {
    const char *name = level_text(scene->sim->level, look->sprite);
    const KindArt plain = art_kind(scene->art, look, NONE);
    const bool built_in =
        pose->art.body == plain.body ||
        pose->art.body == sprite_find(path_format("player%d", (int)seat + 1).text);
    if (built_in && plain.body == sprite_find(name)) {
        pose->art = plain;
        pose->paint = sprite_find(path_format("%s_paint", name).text);
    }
}

static Pose pose_of(const Scene *scene, const Sim *sim, const Actor *actor) {
    const Kind *kind = sim_kind(sim, actor);
    const Kind *look = sim == scene->sim ? kind : ghost_look(scene->sim, sim, actor);
    const Heading *heading = sim == scene->sim ? headings_find(scene->headings, actor->id) : NULL;
    Pose pose = {
        .art = actor->trap ? art_trap(scene->art, look) : art_kind(scene->art, look, actor->player),
        .at = scene_actor_at(scene, actor),
        .width = kind->radius * ACTOR_BOX_RADII,
        .body_angle = heading ? float_lerp(heading->previous, heading->angle, scene->fraction)
                              : actor->facing,
        .head_angle = actor->aim,
        .opacity = actor_phased(actor, kind, sim->world.tick) ? 0.28f : 1,
    };
    if (actor->player != NONE) {
        pose_paint(&pose, scene, look, actor->player);
    }
    if (actor->role == ROLE_DRONE) {
        pose.opacity *= presence_at(&sim->level->map, pose.at);
    }
    if (actor->born_tick > 0) {
        const float age = (float)(sim->world.tick - actor->born_tick) + scene->fraction;
        pose.opacity *= float_min(0.3f + age / ARRIVAL_TICKS, 1);
    }
    // A part at its carrier's centre is a head, and looks where it aims.
    if (actor->parent && vec_length(actor->flight.offset) == 0) {
        pose.body_angle = actor->aim;
    }
    if (actor->role == ROLE_TURRET) {
        pose.body_angle = pose.art.head ? actor->turret.rest : actor->facing;
        pose.head_angle = actor->facing;
    }
    if (is_falling(actor)) {
        const float height = fall_height(scene, actor);
        const float tumble = scene_since(scene, actor->mode_tick) * 11;
        pose.at.y -= height * FALL_LIFT;
        pose.width *= 1 + float_min(height / DOUBLING_HEIGHT, 1);
        pose.body_angle += tumble;
        pose.head_angle += tumble;
    }
    if (actor->health <= 0 && pose.art.wreck) {
        pose.art = (KindArt){.body = pose.art.wreck};
    }
    return pose;
}

static void draw_pose(const Scene *scene, const Actor *actor, const Pose *pose, Color tint) {
    // A sweeping head nods: from above, it slides back a little as it tilts.
    const float nod = actor->role == ROLE_TURRET ? actor->turret.tilt * -0.15f : 0;
    tint = color_fade(tint, pose->opacity);
    scene_sprite(scene, pose->art.body, pose->at, pose->width, pose->body_angle, tint);
    Color paint = palette_player(scene->palette, actor->player);
    paint.a = tint.a;
    scene_sprite(scene, pose->paint, pose->at, pose->width, pose->body_angle, paint);
    if (pose->art.head) {
        scene_sprite(scene, pose->art.head, vec_along(pose->at, pose->head_angle, nod), pose->width,
                     pose->head_angle, tint);
    }
    if (pose->paint) {
        scene_disc(scene, vec_along(pose->at, pose->head_angle, pose->width / 96), pose->width / 13,
                   paint);
    }
}

static bool is_in_view(const Scene *scene, const Actor *actor) {
    const float reach = sim_kind(scene->sim, actor)->radius * ACTOR_BOX_RADII;
    return !actor->gone &&
           scene_shows(scene, actor->position, reach + (is_falling(actor) ? 200 : 30));
}

static bool is_crowded(const Scene *scene) {
    int32_t count = 0;
    for (int32_t i = 0; i < scene->sim->world.actor_count; i++) {
        count += scene_shows(scene, scene->sim->actors[i].position, 0);
    }
    return (float)count > CROWD * scene->detail;
}

static void draw_aura(const Scene *scene, const Actor *actor, const Kind *kind) {
    const Vec at = scene_actor_at(scene, actor);
    if (kind->aura > 0 && (kind->guard || kind->heal > 0) && scene_shows(scene, at, kind->aura)) {
        const Color color = kind->guard ? scene->palette->guard : scene->palette->pickup;
        const float wave = fmodf(scene->time / 90, 1);
        scene_ring(scene, at, kind->aura, 1.5f, color_fade(color, 0.3f));
        scene_ring(scene, at, kind->aura * wave, 2,
                   color_fade(color, 0.3f * wave * (1 - wave) * 2));
        scene_glow(scene, at, kind->radius * 3.4f, color, 0.3f);
    }
}

// A ring shows how far it hurts when it dies.
static void draw_blast_reach(const Scene *scene, const Actor *actor, const Kind *kind) {
    const Weapon *blast = sim_weapon(scene->sim, kind->blast);
    const Vec at = scene_actor_at(scene, actor);
    const bool harmless = blast && actor->team == TEAM_PLAYER && !blast->friendly;
    if (blast && blast->splash > 0 && !harmless && scene_shows(scene, at, blast->splash_radius)) {
        const float presence = presence_at(&scene->sim->level->map, at);
        scene_ring(scene, at, blast->splash_radius, 1.5f,
                   color_fade(scene->palette->hurts, 0.24f * presence));
    }
}

// The shadow grows as it comes down, and a ring closes on the spot.
static void draw_fall_shadow(const Scene *scene, const Actor *actor, float radius) {
    const Vec at = scene_actor_at(scene, actor);
    const float near = 1 - float_min(fall_height(scene, actor) / DOUBLING_HEIGHT, 1);
    scene_disc(scene, at, radius * (0.3f + near), color_fade(COLOR_BLACK, 0.25f + 0.4f * near));
    scene_ring(scene, at, radius * (3.4f - 2 * near), 2, color_fade(scene->palette->route, near));
}

static void draw_shadow_and_light(const Scene *scene, const Actor *actor, float radius) {
    const Pose pose = pose_of(scene, scene->sim, actor);
    const Color own = palette_player(scene->palette, actor->player);
    const Vec drop = actor->role == ROLE_DRONE ? vec(7 + radius / 6, 10 + radius / 4) : vec(3, 4);
    if (actor->health <= 0) {
        // A wreck can still be dropped on something, so it smoulders where it can be seen.
        scene_glow(scene, pose.at, radius * 2.3f, color_hex(0xc9d3e2), 0.17f);
        scene_glow(scene, pose.at, radius * 1.3f, COLOR_FIRE,
                   0.3f + 0.2f * scene_pulse(scene, 110));
    } else if (actor->player != NONE) {
        scene_glow(scene, pose.at, 76, own, 0.2f);
        if (scene->sim->options.players > 1) {
            scene_ring(scene, pose.at, radius + 8, 2.5f, own);
        }
    } else if (actor->team == TEAM_PLAYER && !actor->trap && actor->cause.generation == 0) {
        scene_ring(scene, pose.at, radius + 8, 1.5f, color_fade(scene->palette->yours, 0.5f));
    }
    scene_sprite(scene, pose.art.body, vec_add(pose.at, drop), pose.width, pose.body_angle,
                 color_fade(COLOR_BLACK, 0.38f * pose.opacity));
    const bool moving = vec_distance_squared(actor->previous, actor->position) > 0.1f;
    if (moving && actor->parent == 0 && actor->role != ROLE_TURRET) {
        const Color color = actor->team == TEAM_PLAYER ? own : COLOR_FIRE;
        const float flicker =
            0.5f + 0.06f * trig_sin(scene->time * 47 + (float)(actor->id % 8) * 45);
        const Vec tail = vec_along(pose.at, pose.body_angle, -radius * 0.95f);
        scene_glow(scene, tail, radius * 1.25f, color, flicker * pose.opacity);
    }
}

void scene_draw_underlays(const Scene *scene) {
    const bool crowded = is_crowded(scene);
    for (int32_t i = 0; i < scene->sim->world.actor_count; i++) {
        const Actor *actor = &scene->sim->actors[i];
        const Kind *kind = sim_kind(scene->sim, actor);
        if (actor_alive(actor) && !crowded) {
            draw_aura(scene, actor, kind);
            draw_blast_reach(scene, actor, kind);
        }
        if (!is_in_view(scene, actor)) {
            continue;
        }
        if (is_falling(actor)) {
            draw_fall_shadow(scene, actor, kind->radius);
        } else if (!crowded || actor->player != NONE) {
            draw_shadow_and_light(scene, actor, kind->radius);
        }
    }
}

static void draw_actor(const Scene *scene, const Actor *actor) {
    const Pose pose = pose_of(scene, scene->sim, actor);
    const bool unlit =
        actor->health <= 0 && !art_kind(scene->art, sim_kind(scene->sim, actor), NONE).wreck;
    if (is_falling(actor)) {
        scene_glow(scene, pose.at, pose.width * 0.9f, scene->palette->route, 0.55f);
    }
    const Color paint = pose.art.tinted ? scene->palette->yours : COLOR_WHITE;
    draw_pose(scene, actor, &pose, unlit ? color_hex(0x8890a4) : paint);
    if (pose.art.tinted && actor_alive(actor)) {
        scene_glow(scene, pose.at, pose.width * 0.5f, paint, 0.5f);
    }
    const float flash =
        actor->hurt_tick == NONE ? 0 : 1 - scene_since(scene, actor->hurt_tick) / FLASH_TICKS;
    if (flash > 0 && actor_alive(actor) && !scene->options.no_flashes) {
        // A boss is hit all the time, and would never stop flashing.
        const float strength = pose.width > 100 ? 0.35f : 1;
        const bool additive = canvas_set_additive(scene->canvas, true);
        draw_pose(scene, actor, &pose, color_fade(COLOR_WHITE, flash * strength));
        canvas_set_additive(scene->canvas, additive);
    }
}

// Wrecks lie lowest, and only what falls may hide a player.
static int layer_of(const Actor *actor) {
    if (is_falling(actor)) {
        return 4;
    }
    if (actor->player != NONE) {
        return 3;
    }
    return actor->role == ROLE_DRONE ? 2 : actor->health > 0;
}

static void draw_layers(const Scene *scene, int first, int last) {
    for (int layer = first; layer <= last; layer++) {
        for (int32_t i = 0; i < scene->sim->world.actor_count; i++) {
            const Actor *actor = &scene->sim->actors[i];
            if (layer_of(actor) == layer && is_in_view(scene, actor)) {
                draw_actor(scene, actor);
            }
        }
    }
}

void scene_draw_actors(const Scene *scene) {
    draw_layers(scene, 0, 2);
}

void scene_draw_players(const Scene *scene) {
    draw_layers(scene, 3, 4);
}

static const Color GHOST_TINT = {190, 210, 255, 88};

// Draws what the ghost has made of the field: its bends, traps and portals.
static void draw_ghost_ambush(const Scene *scene, const Sim *ghost) {
    const Color line = {190, 210, 255, 120};
    for (int32_t path = 0; path < ghost->level->path_count; path++) {
        int32_t count;
        const Waypoint *points = sim_path(ghost, path, &count);
        if (ghost->routes[path].bent && ghost->routes[path].live) {
            route_draw(scene->canvas, &scene->camera, points[0].at, points, count,
                       (RouteStyle){.color = line, .width = 2, .solid = true});
        }
    }
    for (int32_t i = 0; i < ghost->world.bend_count; i++) {
        const Bend *bend = &ghost->bends[i];
        if (ghost->routes[bend->path].live) {
            scene_line(scene, sim_waypoint_home(ghost, bend->path, bend->index), bend->at, 1,
                       GHOST_TINT);
            scene_sprite(scene, sprite_find("hook_point"), bend->at, 34, 45, line);
        }
    }
    for (const Actor *trap = ghost->actors; trap < ghost->actors + ghost->world.actor_count;
         trap++) {
        if (trap->trap && actor_alive(trap) && scene_shows(scene, trap->position, 60)) {
            const Pose pose = pose_of(scene, ghost, trap);
            draw_pose(scene, trap, &pose, line);
            scene_dashed_ring(scene, pose.at, pose.width * 0.65f, 1.5f, 0, line);
        }
    }
    for (int colour = 0; colour < PORTAL_COUNT; colour++) {
        if (ghost->world.portals[colour].open) {
            scene_dashed_ring(scene, ghost->world.portals[colour].at,
                              ghost->rules.tuning.portal_radius + 6, 2, 0,
                              color_fade(scene->palette->portals[colour], 0.55f));
        }
    }
}

static void draw_ghost_players(const Scene *scene, const Sim *ghost, Color color) {
    for (int32_t seat = 0; seat < ghost->options.players; seat++) {
        const Actor *actor = sim_player(ghost, seat);
        if (actor) {
            Pose pose = pose_of(scene, ghost, actor);
            const Tow *tow = &ghost->world.players[seat].tow;
            if (tow->type != TOW_NOTHING) {
                scene_line(scene, pose.at, sim_tow_position(ghost, tow), 2,
                           color_fade(color, 0.35f));
            }
            // Its paint is its name's colour, so that it is not taken for a player.
            Sprite *paint = pose.paint;
            pose.paint = NULL;
            draw_pose(scene, actor, &pose, GHOST_TINT);
            scene_sprite(scene, paint, pose.at, pose.width, pose.body_angle,
                         color_fade(color, 0.55f * pose.opacity));
        }
    }
}

void scene_draw_ghosts(const Scene *scene, const ViewGhost ghosts[MAX_GHOSTS]) {
    bool first = true;
    for (size_t i = 0; i < MAX_GHOSTS; i++) {
        if (!ghosts[i].sim) {
            continue;
        }
        Scene still = *scene;
        still.fraction = sim_over(ghosts[i].sim) ? 1 : scene->fraction;
        if (first) {
            draw_ghost_ambush(&still, ghosts[i].sim);
        }
        draw_ghost_players(&still, ghosts[i].sim, view_ghost_color(i));
        first = false;
    }
}
