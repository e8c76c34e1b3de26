#include "view/camera.h"

enum {
    SCREEN_COLS = 40,
    SCREEN_ROWS = 22,
    RIM = 6, // So many px beyond the field's edge stay in view.
};

// A field that would fit at this share of the usual zoom is shrunk instead of scrolled.
static const float NEARLY_FITS = 0.88f;
static const float LARGEST_ENLARGEMENT = 1.3f;
static const float FOCUS_SHARE =
    0.14f; // The focus goes this share of the way that is left, each tick.
static const float PULL_BACK_A_TICK = 0.025f;
static const float PULL_BACK_STEP = 0.25f;
static const float FARTHEST_BACK = 2;
static const Vec SPREAD_THAT_FITS = {1000, 480};

static float zoom_to_fit(Rect viewport, Vec size) {
    return float_max(float_min(viewport.w / size.x, viewport.h / size.y), 1e-5f);
}

Camera camera_looking_at(Rect viewport, Vec focus, float zoom) {
    return (Camera){viewport, vec_step(rect_center(viewport), focus, -zoom), zoom};
}

Camera camera_fitting(Rect viewport, Rect area) {
    return camera_looking_at(viewport, rect_center(area),
                             zoom_to_fit(viewport, vec(area.w, area.h)));
}

static float focus_within(float focus, float field, float visible) {
    const float half = visible / 2 - RIM;
    return field <= 2 * half ? field / 2 : float_clamp(focus, half, field - half);
}

Camera camera_following(Rect viewport, const TileMap *map, Vec focus, float pull_back) {
    const Vec rims = {2 * RIM, 2 * RIM};
    const Vec field = field_size(map);
    const Vec screen = {SCREEN_COLS * TILE_SIZE, SCREEN_ROWS * TILE_SIZE};
    const float usual = zoom_to_fit(viewport, vec_add(screen, rims));
    const float whole = zoom_to_fit(viewport, vec_add(field, rims));
    const float zoom = whole >= usual * NEARLY_FITS ? float_min(whole, usual * LARGEST_ENLARGEMENT)
                                                    : float_max(usual / pull_back, whole);
    return camera_looking_at(viewport,
                             vec(focus_within(focus.x, field.x, viewport.w / zoom),
                                 focus_within(focus.y, field.y, viewport.h / zoom)),
                             zoom);
}

Camera camera_snapped(Camera camera, float scale) {
    camera.origin = vec(pixel_snap(camera.origin.x, scale), pixel_snap(camera.origin.y, scale));
    return camera;
}

// Returns the middle of the players still in the game, and gives the pull-back that shows them all.
static Vec players_middle(const Sim *sim, float *needed) {
    Vec low = {FLT_MAX, FLT_MAX};
    Vec high = {-FLT_MAX, -FLT_MAX};
    for (int32_t seat = 0; seat < sim->options.players; seat++) {
        const Player *player = &sim->world.players[seat];
        if (player->lives > 0 || (sim_awaits_revive(sim, seat) && !sim_over(sim))) {
            low = vec(float_min(low.x, player->position.x), float_min(low.y, player->position.y));
            high =
                vec(float_max(high.x, player->position.x), float_max(high.y, player->position.y));
        }
    }
    if (low.x > high.x) {
        low = high = sim->world.players[0].position;
    }
    *needed =
        float_max((high.x - low.x) / SPREAD_THAT_FITS.x, (high.y - low.y) / SPREAD_THAT_FITS.y);
    return vec_lerp(low, high, 0.5f);
}

// It moves in steps and is slow to come back in, since each change of zoom redraws software's
// caches.
static float pull_back_for(float needed, float now) {
    if (needed <= now && needed > now - 1.6f * PULL_BACK_STEP) {
        return now;
    }
    return float_clamp(ceilf(needed / PULL_BACK_STEP) * PULL_BACK_STEP, 1, FARTHEST_BACK);
}

void follow_reset(Follow *follow, const Sim *sim) {
    float needed;
    const Vec focus = players_middle(sim, &needed);
    const float pull_back = pull_back_for(needed, 1);
    *follow = (Follow){focus, focus, pull_back, pull_back, pull_back};
}

void follow_tick(Follow *follow, const Sim *sim) {
    float needed;
    const Vec middle = players_middle(sim, &needed);
    follow->previous_focus = follow->focus;
    follow->previous_pull_back = follow->pull_back;
    follow->focus = vec_lerp(follow->focus, middle, FOCUS_SHARE);
    follow->wanted_pull_back = pull_back_for(needed, follow->wanted_pull_back);
    follow->pull_back = float_clamp(follow->wanted_pull_back, follow->pull_back - PULL_BACK_A_TICK,
                                    follow->pull_back + PULL_BACK_A_TICK);
}
