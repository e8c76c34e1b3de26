// These draw the run's state over the field, and say what the HUD and the effects share with that.
#pragma once

#include "view/world/scene.h"

// These draw the layers, from the floor up.
void scene_draw_terrain(const Scene *scene); // This is doors and walls that break.
void scene_draw_routes(const Scene *scene);
void scene_draw_objectives(const Scene *scene);
void scene_draw_dropped_waypoints(const Scene *scene);
void scene_draw_portals(const Scene *scene);
void scene_draw_traps(const Scene *scene); // This is their rings, and where the next would go.
void perks_draw_sites(const Scene *scene); // Perks have armed these waypoints, traps and portals.
void scene_draw_landings(const Scene *scene);
void scene_draw_underlays(const Scene *scene); // These are auras, shadows and engine light.
void scene_draw_pickups(const Scene *scene);
void scene_draw_ghosts(const Scene *scene, const ViewGhost ghosts[MAX_GHOSTS]);
void scene_draw_lasers(const Scene *scene);
void scene_draw_actors(const Scene *scene);
void perks_draw_ailments(const Scene *scene);    // These are frost and flames.
void scene_draw_actor_marks(const Scene *scene); // These are shields, warnings and health.
void scene_draw_shots(const Scene *scene, bool hostile);
void scene_draw_hooks(const Scene *scene);
void scene_draw_ghost_names(const Scene *scene, const ViewGhost ghosts[MAX_GHOSTS]);
void scene_draw_players(const Scene *scene); // This includes falling turrets.
void scene_draw_debug(const Scene *scene);

// Returns the free place within `area` that is nearest above or below `wanted`, for a ghost's name.
Rect name_place(Rect wanted, Rect area, const Rect *taken, size_t count);

// Returns the colour of its family, or a pickup's green for an item that has none.
Color perk_color(const Item *item);
// Draws a hexagon `size` units across with the item's sign, and a pip for each of several ranks.
void perk_draw_badge(Canvas *canvas, Art *art, const Item *item, int32_t rank, Vec centre,
                     float size);

// Returns the light of a weapon's shots on the players' side.
static inline Color weapon_color(const Weapon *weapon, const Palette *palette) {
    return color_or(weapon ? weapon->color : NONE, palette->yours);
}

static inline Color side_color(const Palette *palette, int32_t team) {
    return team == TEAM_PLAYER ? palette->yours : palette->hurts;
}

bool wave_is_pending(const Sim *sim, int32_t wave);
// Returns whether only a player's coming to its place keeps a wave from beginning. An optional wave
// is a secret, and never says so.
bool wave_awaits_player(const Sim *sim, int32_t wave);
// Returns the wave that waits for this actor's death, or NONE. The members of a long file do not
// count, since marks on them all would say nothing.
int32_t wave_awaiting_death(const Sim *sim, const Actor *actor);
