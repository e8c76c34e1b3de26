// The debug overlay shows what bots, tanks, turrets and missiles are thinking.
#include "sim/nav.h"
#include "view/world/routes.h"
#include "view/world/world.h"

enum {
    MOST_MARKED = 300
};

static const Color MESH_COLOR = COLOR_INIT(0x3fd0a0);
static const Color ROUTE_COLOR = COLOR_INIT(0xfff06a);

// Picks the first walker's mesh, or the player's, since meshes of two sizes would hide each other.
static const NavMesh *mesh_to_show(const Sim *sim) {
    for (int32_t i = 0; i < sim->world.actor_count; i++) {
        if (sim->actors[i].walker != NONE) {
            return navigator_mesh(sim, sim_kind(sim, &sim->actors[i]));
        }
    }
    return navigator_mesh(sim, sim_player_kind(sim));
}

static void draw_mesh(const Scene *scene, const NavMesh *mesh) {
    const Rect view = scene->visible;
    for (int32_t i = 0; i < mesh->cell_count && mesh->cells[i].y[NAV_TOP] < view.y + view.h; i++) {
        const NavCell *cell = &mesh->cells[i];
        if (cell->y[NAV_BOTTOM] < view.y || float_max(cell->right[0], cell->right[1]) < view.x ||
            float_min(cell->left[0], cell->left[1]) > view.x + view.w) {
            continue;
        }
        const Vec corners[] = {
            scene_point(scene, vec(cell->left[NAV_TOP], cell->y[NAV_TOP])),
            scene_point(scene, vec(cell->right[NAV_TOP], cell->y[NAV_TOP])),
            scene_point(scene, vec(cell->right[NAV_BOTTOM], cell->y[NAV_BOTTOM])),
            scene_point(scene, vec(cell->left[NAV_BOTTOM], cell->y[NAV_BOTTOM]))};
        canvas_polygon(scene->canvas, corners, 4,
                       color_fade(MESH_COLOR, 0.05f + 0.03f * (float)(i % 3)));
        for (int side = 0; side < 4; side++) {
            canvas_line(scene->canvas, corners[side], corners[(side + 1) % 4], 1,
                        color_fade(MESH_COLOR, 0.3f));
        }
    }
}

static void draw_link(const Scene *scene, Vec from, Id target, Color color) {
    const Actor *actor = target == 0 ? NULL : sim_find(scene->sim, target);
    if (actor) {
        scene_line(scene, from, scene_actor_at(scene, actor), 1, color);
    }
}

static void draw_walker(const Scene *scene, const Walker *walker, Vec at) {
    int32_t count;
    const Vec *corners = walker_corners(walker, &count);
    draw_link(scene, at, walker->brain.foe, scene->palette->hurts);
    for (int32_t i = 0; i < count; i++) {
        scene_line(scene, i == 0 ? at : corners[i - 1], corners[i], 1.5f, ROUTE_COLOR);
        scene_disc(scene, corners[i], i + 1 == count ? 5 : 3, ROUTE_COLOR);
    }
}

static const char *activity_of(const Actor *actor, const Walker *walker) {
    static const char *const PATROLS[] = {"lost", "joining", "walking", "resting"};
    const char *mode = actor->mode == MODE_NONE ? "" : mode_name(actor->mode);
    return actor->role == ROLE_BOT && walker ? PATROLS[walker->patrol.state] : mode;
}

static void draw_thoughts(const Scene *scene, const Actor *actor) {
    const Sim *sim = scene->sim;
    const Kind *kind = sim_kind(sim, actor);
    const Walker *walker = sim_walker(sim, actor);
    const Vec at = scene_actor_at(scene, actor);
    if (walker) {
        draw_walker(scene, walker, at);
    }
    if (actor->role == ROLE_BOT && actor->flight.path != NONE) {
        int32_t count;
        const Waypoint *path = sim_path(sim, actor->flight.path, &count);
        route_draw(scene->canvas, &scene->camera, count > 0 ? path[0].at : at, path, count,
                   (RouteStyle){.color = color_fade(ROUTE_COLOR, 0.5f), .width = 1.2f});
    }
    if (kind->weapon != NONE && actor->role != ROLE_TURRET && actor->role != ROLE_PLAYER) {
        scene_ring(scene, at, kind->sight, 1, color_fade(scene->palette->hurts, 0.35f));
    }
    scene_ring(scene, at, kind_hitbox(kind), 1, color_fade(COLOR_WHITE, 0.7f));
    text_drawf(scene->canvas, scene_label(11, COLOR_WHITE),
               scene_point(scene, vec(at.x, at.y + kind->radius + 14)), "%s %d %s%s",
               level_text(sim->level, kind->name), actor->health, activity_of(actor, walker),
               walker && walker->request == REQUEST_WAITING ? " (waits for a route)" : "");
}

void scene_draw_debug(const Scene *scene) {
    const Sim *sim = scene->sim;
    const NavMesh *mesh = mesh_to_show(sim);
    if (mesh) {
        draw_mesh(scene, mesh);
    }
    int32_t marked = 0;
    for (int32_t i = 0; i < sim->world.actor_count && marked < MOST_MARKED; i++) {
        if (scene_shows(scene, sim->actors[i].position, 200)) {
            draw_thoughts(scene, &sim->actors[i]);
            marked++;
        }
    }
    for (int32_t i = 0; i < sim->world.shot_count && marked < 2 * MOST_MARKED; i++) {
        const Shot *shot = &sim->shots[i];
        const Weapon *weapon = sim_weapon(sim, shot->weapon);
        if (weapon && weapon->interval > 0) {
            draw_link(scene, scene_between(scene, shot->previous, shot->position), shot->target,
                      scene->palette->yours);
            marked++;
        }
    }
    const Rect area = scene->camera.viewport;
    TextStyle style = scene_label(13, MESH_COLOR);
    style.align = TEXT_LEFT;
    // It lies under the rows of tags that the game puts below the HUD.
    text_drawf(scene->canvas, style, vec(area.x + 16, area.y + 70),
               "tick %d   %d actors   %d shots   %d mesh cells", sim->world.tick,
               sim->world.actor_count, sim->world.shot_count, mesh ? mesh->cell_count : 0);
}
