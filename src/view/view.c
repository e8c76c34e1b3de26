#include "view/view.h"

#include "core/memory.h"
#include "view/hud/hud.h"
#include "view/scenery/backdrop.h"
#include "view/world/world.h"

#include <stdlib.h>

enum {
    ANIMATION_PERIOD = 21600, // A float could not count a day's ticks finely enough.
    WATCHED_WIDTH = 2600,     // This area around the focus is more than any screen shows.
    WATCHED_HEIGHT = 1700,
    MOST_STRAIN = 30,
    HURT_BANDS = 12,
    HURT_BAND_WIDTH = 3,
};

static const float LEAST_DETAIL = 0.2f;
static const float DARKEST_OVERVIEW = 0.5f; // A blackout must not hide a level from its designer.

struct View {
    const Sim *sim;
    ViewOptions options;
    char *folder;
    Art *art;
    Backdrop backdrop;
    Follow follow;
    Effects effects;
    Messages messages;
    Rect overview; // view_draw_field last showed this. It is empty after view_draw.
    float detail;
    int32_t strain; // It rises with each long frame at the least detail, and stays once it is full.
};

View *view_create(const Sim *sim, const char *folder) {
    View *view = memory_zeroed(1, sizeof *view);
    view->sim = sim;
    view->art = art_create(sim->level, folder);
    view->folder = string_copy(folder ? folder : "");
    view->detail = 1;
    view_reset(view);
    return view;
}

void view_free(View *view) {
    if (view) {
        art_free(view->art);
        backdrop_free(&view->backdrop);
        particles_free(&view->effects.particles);
        free(view->folder);
        free(view);
    }
}

void view_take_floor(View *view, View *from) {
    floor_cache_free(&view->backdrop.floor);
    view->backdrop.floor = from->backdrop.floor;
    from->backdrop.floor = (FloorCache){0};
}

void view_set_options(View *view, ViewOptions options) {
    view->options = options;
}

void view_feed(View *view) {
    follow_tick(&view->follow, view->sim);
    const float back = view->follow.pull_back;
    Effects *effects = &view->effects;
    effects->sim = view->sim;
    effects->art = view->art;
    effects->palette = palette_get(view->options.palette);
    effects->watched = view->overview.w > 0 ? rect_inset(view->overview, -200)
                                            : rect_around(view->follow.focus, WATCHED_WIDTH * back,
                                                          WATCHED_HEIGHT * back);
    effects_feed(effects);
    messages_feed(&view->messages, view->sim);
}

void view_reset(View *view) {
    follow_reset(&view->follow, view->sim);
    effects_reset(&view->effects, view->sim->world.tick);
    view->messages = (Messages){0};
}

bool view_ended_in_finale(const View *view) {
    return view->effects.ended_in_finale;
}

float view_hud_height(const View *view) {
    return hud_height(view->sim, view->options);
}

float view_boss_bar_width(const View *view) {
    return notices_boss_bar_width(view->options);
}

static Camera following_camera(const View *view, Rect viewport, float fraction) {
    const Follow *follow = &view->follow;
    return camera_following(viewport, &view->sim->level->map,
                            vec_lerp(follow->previous_focus, follow->focus, fraction),
                            float_lerp(follow->previous_pull_back, follow->pull_back, fraction));
}

Camera view_camera(const View *view, Rect bounds, float fraction) {
    const float top = view_hud_height(view);
    return following_camera(view, (Rect){bounds.x, bounds.y + top, bounds.w, bounds.h - top},
                            fraction);
}

Vec view_cursor_to_world(const View *view, Rect bounds, Vec cursor) {
    const Camera camera = view_camera(view, bounds, 1);
    return camera_to_world(&camera, cursor);
}

static float animation_time(const View *view, float fraction) {
    return (float)(view->effects.particles.clock % ANIMATION_PERIOD) + fraction;
}

static Scene scene_for(const View *view, Canvas *canvas, Camera camera, float fraction) {
    camera = camera_snapped(camera, canvas_scale(canvas));
    // A run that is over keeps its last two positions, but no longer moves between them.
    const bool stopped =
        sim_over(view->sim) && view->effects.particles.clock > view->sim->world.tick;
    const double clock = (double)view->effects.particles.clock + (double)fraction;
    return (Scene){
        .canvas = canvas,
        .camera = camera,
        .visible = camera_visible(&camera),
        .sim = view->sim,
        .art = view->art,
        .folder = view->folder,
        .look = backdrop_look(view->sim, view->folder, clock),
        .headings = &view->effects.headings,
        .clock = clock,
        .palette = palette_get(view->options.palette),
        .options = view->options,
        .fraction = stopped ? 1 : fraction,
        .time = animation_time(view, fraction),
        .detail = view->detail,
        .frugal = view->strain == MOST_STRAIN,
        .shots_gone = view->effects.aftermath == SHOTS_LINGER_TICKS,
        .headline = popups_have_headline(&view->effects.popups),
    };
}

static void draw_ground(View *view, const Scene *scene) {
    backdrop_draw_ground(&view->backdrop, scene);
    particles_draw(&view->effects.particles, LAYER_MARKS, scene);
    scene_draw_terrain(scene);
}

// What warns of harm shows through the dark.
static void draw_air(View *view, const Scene *scene) {
    const bool overview = view->overview.w > 0;
    const float dark = backdrop_draw_air(&view->backdrop, scene, overview ? DARKEST_OVERVIEW : 1);
    if (dark > 0) {
        const float opacity = canvas_set_opacity(scene->canvas, dark);
        if (!overview) {
            scene_draw_routes(scene);
        }
        scene_draw_landings(scene);
        scene_draw_lasers(scene);
        canvas_set_opacity(scene->canvas, opacity);
    }
}

static void draw_action(View *view, const Scene *scene, const ViewGhost *ghosts, float fraction) {
    const Particles *particles = &view->effects.particles;
    scene_draw_dropped_waypoints(scene);
    scene_draw_portals(scene);
    scene_draw_traps(scene);
    perks_draw_sites(scene);
    scene_draw_landings(scene);
    scene_draw_underlays(scene);
    particles_draw(particles, LAYER_TRAILS, scene);
    scene_draw_pickups(scene);
    scene_draw_ghosts(scene, ghosts);
    scene_draw_lasers(scene);
    scene_draw_actors(scene);
    draw_air(view, scene);
    perks_draw_ailments(scene);
    perks_draw_cards(scene);
    scene_draw_actor_marks(scene);
    scene_draw_shots(scene, false);
    particles_draw(particles, LAYER_BURSTS, scene);
    popups_draw(&view->effects.popups, scene, fraction);
    scene_draw_hooks(scene);
    scene_draw_ghost_names(scene, ghosts);
    scene_draw_players(scene);
    scene_draw_brackets(scene);
    if (view->options.debug) {
        scene_draw_debug(scene);
    }
}

// The picture's edge lights up when a player is hit.
static void draw_hurt(const Scene *scene, float hurt) {
    const float strength = scene->options.no_flashes ? 0 : hurt * hurt;
    const float width = pixel_snap(HURT_BAND_WIDTH, canvas_scale(scene->canvas));
    for (int band = 0; strength > 0.01f && band < HURT_BANDS; band++) {
        const float fade = 1 - (float)band / HURT_BANDS;
        canvas_frame(scene->canvas, rect_inset(scene->camera.viewport, (float)band * width), 0,
                     width, color_fade(scene->palette->hurts, 0.45f * strength * fade * fade));
    }
}

// Another arena comes up out of the dark.
static void draw_arrival(const Scene *scene) {
    const int32_t tick = scene->sim->world.arena_tick;
    const float dark = 1 - scene_since(scene, tick) / TICKS_PER_SECOND;
    if (tick > 0 && dark > 0) {
        canvas_rect(scene->canvas, scene->camera.viewport, color_fade(COLOR_BLACK, dark));
    }
}

// Detail is quick to give way, and slow to come back.
static void adapt_detail(View *view, double seconds, double budget) {
    if (budget <= 0) {
        view->detail = 1;
        return;
    }
    const bool slow = seconds > budget;
    if (slow || seconds < 0.7 * budget) {
        view->detail = float_clamp(view->detail + (slow ? -0.08f : 0.01f), LEAST_DETAIL, 1);
    }
    // What is dropped under full strain is too large to come and go.
    if (view->strain < MOST_STRAIN) {
        view->strain = int_max(view->strain + (slow && view->detail == LEAST_DETAIL ? 1 : -1), 0);
    }
}

void view_draw(View *view, Canvas *canvas, const ViewFrame *frame) {
    const double start = os_seconds();
    const float fraction = color_fraction(frame->fraction);
    const Rect bounds = canvas_bounds(canvas);
    Camera camera = frame->hide_hud ? following_camera(view, bounds, fraction)
                                    : view_camera(view, bounds, fraction);
    if (!view->options.no_shake) {
        camera.origin =
            vec_add(camera.origin, effects_shake(&view->effects, animation_time(view, fraction)));
    }
    Scene scene = scene_for(view, canvas, camera, fraction);
    scene.aids = true;
    view->overview = (Rect){0};

    canvas_push_clip(canvas, camera.viewport);
    draw_ground(view, &scene);
    scene_draw_routes(&scene);
    scene_draw_objectives(&scene);
    draw_action(view, &scene, frame->ghosts, fraction);
    if (!frame->hide_hud) {
        Rect clear = {frame->side_inset, camera.viewport.y, bounds.w - 2 * frame->side_inset,
                      camera.viewport.h - frame->bottom_inset};
        draw_arrival(&scene);
        draw_hurt(&scene, view->effects.hurt);
        perks_draw_strip(&scene, clear);
        clear.h -= notices_draw(&scene, frame, &view->messages, clear);
        scene_draw_arrows(&scene, clear);
    }
    scene_draw_shots(&scene, true);
    canvas_pop_clip(canvas);

    if (!frame->hide_hud) {
        hud_draw(&scene, frame, &view->effects);
    }
    scene_draw_crosshairs(&scene, frame);
    adapt_detail(view, os_seconds() - start, (double)frame->time_budget);
}

void view_draw_field(View *view, Canvas *canvas, Camera camera, float fraction) {
    fraction = color_fraction(fraction);
    const Scene scene = scene_for(view, canvas, camera, fraction);
    view->overview = scene.visible;
    canvas_push_clip(canvas, camera.viewport);
    draw_ground(view, &scene);
    draw_action(view, &scene, (ViewGhost[MAX_GHOSTS]){0}, fraction);
    scene_draw_shots(&scene, true);
    canvas_pop_clip(canvas);
}
