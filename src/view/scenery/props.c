#include "view/scenery/scenery.h"

enum {
    WHEELBASE = 48, // A traveller's heading spans so many px of its path, which rounds corners.
    PATH_FADE = 24, // It fades over so many px at each end of a loop that does not join up.
    AIR_HEIGHT = 22,
    PUFFS = 9,
    SHARDS = 14,
    BEAM_STEPS = 8,
};

static const float BEAM_SPREAD = 0.2f; // This is half its width, for each px of its length.
static const Color LAMPLIGHT = COLOR_INIT(0xffe9c4);

typedef struct {
    Vec at;
    float angle;
    float opacity;
} PropPose;

typedef struct {
    const Waypoint *points;
    int32_t count;
    float length;
} PropTrack;

static PropTrack track_of(const Level *level, const Scenery *prop) {
    if (prop->path == NONE) {
        return (PropTrack){0};
    }
    const WavePath *path = &level->paths[prop->path];
    PropTrack track = {&level->waypoints[path->first], path->count, 0};
    for (int32_t i = 1; i < track.count; i++) {
        track.length += vec_distance(track.points[i - 1].at, track.points[i].at);
    }
    return track;
}

static Vec track_point(const PropTrack *track, float along) {
    for (int32_t i = 1; i < track->count; i++) {
        const Vec from = track->points[i - 1].at;
        const float leg = vec_distance(from, track->points[i].at);
        if (along < leg) {
            return vec_step(from, vec_towards(from, track->points[i].at), float_max(along, 0));
        }
        along -= leg;
    }
    return track->points[track->count - 1].at;
}

static PropPose pose_on_track(const PropTrack *track, const Scenery *prop, double seconds,
                              int32_t copy) {
    const float length = float_max(track->length, 1);
    const float gap = prop->spacing > 0 ? prop->spacing : length / (float)prop->count;
    const double place = (double)(prop->lead - gap * (float)copy);
    const double travel = seconds * (double)prop->speed;
    float along = wrapped(place + travel, (double)length);
    if (prop->end == TRAVEL_PINGPONG) {
        along = length - fabsf(length - wrapped(place + travel, 2 * (double)length));
    } else if (prop->end == TRAVEL_HOLD) {
        // They queue up behind the first.
        along = (float)fmin(travel + (double)prop->lead, (double)length) - gap * (float)copy;
    }
    const bool loops = prop->end == TRAVEL_LOOP;
    const bool joined = vec_distance(track->points[0].at, track->points[track->count - 1].at) < 1;
    Vec wheels[2];
    for (int i = 0; i < 2; i++) {
        const float wheel = along + ((float)i - 0.5f) * WHEELBASE;
        wheels[i] =
            track_point(track, loops && joined ? wrapped((double)wheel, (double)length) : wheel);
    }
    const float room =
        loops && !joined && prop->speed > 0 ? float_min(along, length - along) : along + PATH_FADE;
    return (PropPose){track_point(track, along), vec_angle(vec_sub(wheels[1], wheels[0])),
                      color_fraction(room / PATH_FADE)};
}

static PropPose pose_of(const PropTrack *track, const Scenery *prop, SceneryState state,
                        int32_t copy) {
    PropPose pose = track->count > 0 ? pose_on_track(track, prop, state.seconds, copy)
                                     : (PropPose){prop->at, 0, 1};
    // Neighbours must not rock in step.
    const double turns = state.seconds * TICKS_PER_SECOND / prop->cycle +
                         (double)tile_random((int32_t)prop->at.x + copy, (int32_t)prop->at.y, 30);
    pose.at = vec_step(pose.at, prop->bob, swing(turns + 0.25));
    pose.angle +=
        prop->facing + wrapped(state.seconds * (double)prop->spin, 360) + prop->sway * swing(turns);
    return pose;
}

Sprite *prop_sprite(const Scene *scene, const Scenery *prop) {
    return sprite_find_for(scene->folder, level_text(scene->sim->level, prop->sprite));
}

Vec prop_size(const Scene *scene, const Scenery *prop) {
    Sprite *sprite = prop_sprite(scene, prop);
    const float aspect = sprite_aspect(sprite);
    float width = sprite_own_width(sprite);
    if (prop->material == NONE && aspect > 0 && (prop->size.x > 0 || prop->size.y > 0)) {
        width = float_min(prop->size.x > 0 ? prop->size.x : FLT_MAX,
                          prop->size.y > 0 ? prop->size.y / aspect : FLT_MAX);
    }
    return vec_scale(vec(width, width * aspect), prop->scale);
}

void prop_draw_picture(const Scene *scene, const Scenery *prop, SceneryState state, Vec at,
                       float angle) {
    Sprite *sprite = prop_sprite(scene, prop);
    const float width = prop_size(scene, prop).x;
    const float height = prop->height + (prop->layer == SCENERY_AIR ? AIR_HEIGHT : 0);
    if (height > 0) {
        const Vec fall = vec_scale(vec(0.8f, 1), height * (1 + scene->look.daylight / 2));
        scene_sprite(scene, sprite, vec_add(at, fall), width, angle,
                     color_fade(COLOR_BLACK, 0.3f * state.opacity));
    }
    // What shines is as bright by night as by day.
    const bool shines = prop->glow > 0 || prop->pulse > 0;
    Color tint = color_mix(scene->look.ambient, COLOR_WHITE, shines ? state.brightness : 0);
    if (prop->material == NONE) {
        tint = color_multiply(tint, color_or(prop->color, COLOR_WHITE));
    }
    if (state.broken >= 0) {
        tint = color_multiply(tint, color_hex(0x5c5452));
    }
    scene_sprite(scene, sprite, at, width, angle, color_fade(tint, state.opacity));
}

// Wedges of several lengths and widths add up to a soft cone.
static void draw_beam(const Scene *scene, PropPose pose, float length, Color color) {
    const bool additive = canvas_set_additive(scene->canvas, true);
    const Vec ahead = vec_from_angle(pose.angle);
    for (int step = 0; step < BEAM_STEPS; step++) {
        const float reach = length * (1 - 0.09f * (float)step);
        const float half = reach * BEAM_SPREAD * (0.6f + 0.06f * (float)step);
        const float side = reach - half / 2;
        Vec corners[] = {
            {0, 0}, {side, -half}, {reach, -half / 2}, {reach, half / 2}, {side, half}};
        for (size_t i = 0; i < COUNT_OF(corners); i++) {
            corners[i] = vec_add(pose.at, vec_rotate(corners[i], ahead));
        }
        scene_polygon(scene, corners, COUNT_OF(corners), color_fade(color, 0.035f));
    }
    canvas_set_additive(scene->canvas, additive);
}

static void draw_smoke(const Scene *scene, Vec at, float reach, Color color) {
    const Look *look = &scene->sim->level->looks[scene->sim->world.look];
    const Vec drift = vec_normalize(vec_add(look->wind, vec(12, -16)));
    for (int32_t puff = 0; puff < PUFFS; puff++) {
        const float age = wrapped(scene_seconds(scene) / 4 + (double)puff / PUFFS, 1);
        const Vec stray = vec_from_angle(360 * tile_random(puff, 0, 31));
        scene_blot(scene, vec_step(at, vec_step(drift, stray, 0.2f), reach * age),
                   float_min(reach, 300) * (0.12f + 0.34f * age),
                   color_fade(color, float_min(8 * age, 1) * (1 - age)));
    }
}

// Draws a flash and flying shards, then a wreck that smoulders.
static void draw_breaking(const Scene *scene, Vec at, float radius, SceneryState state) {
    const float left = 1 - state.broken / 0.9f;
    draw_smoke(scene, at, 50 + radius, color_fade(color_hex(0x1a1718), 0.55f * state.opacity));
    if (left <= 0) {
        return;
    }
    scene_glow(scene, at, 40 + 2 * radius, COLOR_FIRE, scene->options.no_flashes ? 0 : left);
    for (int32_t shard = 0; shard < SHARDS; shard++) {
        const float angle = 360 * tile_random(shard, 0, 32);
        const float flown = (30 + radius) * (0.6f + tile_random(shard, 0, 33)) * (1 - left * left);
        const Vec piece = vec_along(at, angle, flown);
        scene_blot(scene, vec_lerp(at, piece, 0.5f), radius * 0.6f * left,
                   color_fade(COLOR_FIRE, left));
        scene_line(scene, piece, vec_along(piece, angle + 700 * left, 9), 4,
                   color_fade(color_hex(0x8a8284), 3 * left));
    }
}

static int32_t copies_of(const Scenery *prop) {
    return prop->path == NONE ? 1 : prop->count;
}

void prop_draw(const Scene *scene, const Scenery *prop, SceneryState state) {
    const PropTrack track = track_of(scene->sim->level, prop);
    const float radius = vec_length(prop_size(scene, prop)) / 2;
    const float reach = radius + prop->glow + prop->beam + 2 * (prop->smoke + prop->height) + 200;
    for (int32_t copy = 0; copy < copies_of(prop); copy++) {
        const PropPose pose = pose_of(&track, prop, state, copy);
        if (!scene_shows(scene, pose.at, reach)) {
            continue;
        }
        SceneryState own = state;
        own.opacity *= pose.opacity;
        const Color light =
            color_fade(color_or(prop->color, LAMPLIGHT),
                       own.opacity * own.brightness * (1 - 0.6f * scene->look.daylight));
        scene_glow(scene, pose.at, prop->glow, light, 0.3f);
        prop_draw_picture(scene, prop, own, pose.at, pose.angle);
        if (prop->beam > 0) {
            draw_beam(scene, pose, prop->beam, light);
        }
        if (own.broken >= 0) {
            draw_breaking(scene, pose.at, float_min(radius, 120), own);
        } else if (prop->smoke > 0) {
            draw_smoke(scene, pose.at, prop->smoke,
                       color_fade(color_multiply(color_hex(0xd8d4d0), scene->look.ambient),
                                  0.5f * own.opacity));
        }
    }
}

void prop_light(const Level *level, const Scenery *prop, SceneryState state, Darkness *darkness) {
    const PropTrack track = track_of(level, prop);
    for (int32_t copy = 0; copy < copies_of(prop) && prop->glow + prop->beam > 0; copy++) {
        const PropPose pose = pose_of(&track, prop, state, copy);
        const float strength = state.opacity * state.brightness * pose.opacity;
        darkness_light_point(darkness, pose.at, prop->glow, strength);
        for (int step = 1; step <= 2 * BEAM_STEPS && prop->beam > 0; step++) {
            const float along = prop->beam * 0.9f * (float)step / (2 * BEAM_STEPS);
            darkness_light_point(darkness, vec_along(pose.at, pose.angle, along),
                                 24 + along * BEAM_SPREAD, 0.6f * strength);
        }
    }
}
