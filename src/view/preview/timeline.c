#include "view/preview/timeline.h"

#include "core/memory.h"
#include "core/number.h"
#include "ui/text.h"
#include "view/floor/floor.h"

enum {
    MOST_WAVES = 24,
    MOST_LANES = 8,
    MOST_ROUTES = 64,
    MOST_MEMBER_MARKS = 100,
    AXIS_HEIGHT = 34,
    LANE_HEIGHT = 24,
    LEAST_ROW_HEIGHT = 84,
    ROW_GAP = 8,
    MAP_X = 118,
    MAP_WIDTH = 132,
    NAMES_X = 264,
    LANES_X = 520,
    LONGEST_AXIS = 600, // It is in seconds.
};

typedef struct {
    Canvas *canvas;
    const Level *level;
    Art *art;
    float left, width; // The lanes lie here.
    float seconds;     // They span this time.
} PreviewTimeline;

Color preview_wave_color(int32_t wave) {
    static const uint32_t COLORS[] = {0xffb13d, 0x4de8ff, 0xff7ab0, 0x9dff7a,
                                      0xb99cff, 0xfff06a, 0x6aa8ff, 0xff8a66};
    return color_hex(COLORS[(size_t)wave % COUNT_OF(COLORS)]);
}

void preview_draw_wave(Canvas *canvas, const Camera *camera, const Level *level, int32_t wave,
                       RouteStyle style) {
    const Spawn *spawns = level->spawns + level->waves[wave].first_spawn;
    style.color = color_fade(preview_wave_color(wave), 0.85f);
    for (int32_t i = 0; i < int_min(level->waves[wave].spawn_count, MOST_ROUTES); i++) {
        route_draw_entrance(canvas, camera, level, &spawns[i].entrance, style);
        canvas_disc(canvas, camera_to_canvas(camera, spawns[i].entrance.at), style.width * 2,
                    style.color);
    }
}

float spawn_travel_seconds(const Level *level, const Spawn *spawn) {
    const Kind *kind = &level->rules.kinds[spawn->entrance.kind];
    if (spawn->entrance.path == NONE || kind->hunts ||
        (kind->role != ROLE_DRONE && kind->role != ROLE_BOT)) {
        return 0;
    }
    const WavePath *path = &level->paths[spawn->entrance.path];
    Vec at = spawn->entrance.at;
    float seconds = 0;
    for (int32_t i = 0; i < path->count; i++) {
        const Waypoint *waypoint = &level->waypoints[path->first + i];
        const float speed = waypoint->speed > 0 ? waypoint->speed : kind->speed;
        seconds += vec_distance(at, waypoint->at) / float_max(speed, 1e-3f) +
                   seconds_from_ticks(waypoint->pause);
        at = waypoint->at;
    }
    return seconds;
}

// Returns when a member comes in, from its wave's start.
static float member_seconds(const Level *level, const Spawn *spawn, int32_t member) {
    return seconds_from_ticks(level->waves[spawn->wave].delay) + seconds_from_ticks(spawn->after) +
           (float)member * seconds_from_ticks(spawn->every);
}

static bool spawn_leaves(const Level *level, const Spawn *spawn) {
    return spawn->entrance.end == END_DESPAWN && spawn_travel_seconds(level, spawn) > 0 &&
           level->rules.kinds[spawn->entrance.kind].role == ROLE_DRONE;
}

static int32_t lanes_of(const Wave *wave) {
    return int_min(wave->spawn_count, MOST_LANES + 1);
}

static float row_height(const Wave *wave) {
    return float_max((float)(lanes_of(wave) * LANE_HEIGHT + 12), LEAST_ROW_HEIGHT);
}

float preview_timeline_height(const Level *level) {
    float height = level->wave_count > 0 ? AXIS_HEIGHT : 0;
    for (int32_t i = 0; i < int_min(level->wave_count, MOST_WAVES); i++) {
        height += row_height(&level->waves[i]) + ROW_GAP;
    }
    return height + (level->wave_count > MOST_WAVES ? LANE_HEIGHT : 0);
}

static float longest_wave(const Level *level) {
    float longest = 5;
    for (int32_t wave = 0; wave < int_min(level->wave_count, MOST_WAVES); wave++) {
        for (int32_t i = 0; i < int_min(level->waves[wave].spawn_count, MOST_LANES); i++) {
            const Spawn *spawn = &level->spawns[level->waves[wave].first_spawn + i];
            const float travel =
                spawn_leaves(level, spawn) ? spawn_travel_seconds(level, spawn) : 2;
            longest = float_max(longest, member_seconds(level, spawn, spawn->count - 1) + travel);
        }
    }
    return float_min(longest * 1.04f, LONGEST_AXIS);
}

static float time_x(const PreviewTimeline *timeline, float seconds) {
    return timeline->left + timeline->width * color_fraction(seconds / timeline->seconds);
}

static int32_t axis_step(const PreviewTimeline *timeline) {
    static const float LONGEST[] = {14, 30, 80, 240, LONGEST_AXIS};
    static const int32_t STEPS[] = {1, 2, 5, 20, 60};
    size_t i = 0;
    while (timeline->seconds > LONGEST[i]) {
        i++;
    }
    return STEPS[i];
}

static void draw_lane(const PreviewTimeline *timeline, const Spawn *spawn, float row_x, float y) {
    Canvas *canvas = timeline->canvas;
    const Level *level = timeline->level;
    const Kind *kind = &level->rules.kinds[spawn->entrance.kind];
    const Color color = preview_wave_color(spawn->wave);
    const KindArt art = art_kind(timeline->art, kind, NONE);
    canvas_sprite(canvas, art.body, vec(row_x + NAMES_X + 12, y), 24, 0);
    canvas_sprite(canvas, art.head, vec(row_x + NAMES_X + 12, y), 24, 0);
    const TextStyle style = {.size = 14, .color = COLOR_WHITE, .max_width = LANES_X - NAMES_X - 44};
    const bool has_path = spawn->entrance.path != NONE;
    text_drawf(canvas, style, vec(row_x + NAMES_X + 32, y), "%d %s%s%s", spawn->count,
               level_text(level, kind->name), has_path ? " on " : "",
               has_path ? level_text(level, level->paths[spawn->entrance.path].name) : "");

    const float start = time_x(timeline, member_seconds(level, spawn, 0));
    const float last = member_seconds(level, spawn, spawn->count - 1);
    const bool leaves = spawn_leaves(level, spawn);
    const float travel = leaves ? spawn_travel_seconds(level, spawn) : timeline->seconds;
    const float end = time_x(timeline, last + travel);
    canvas_rounded(canvas, (Rect){start - 5, y - 7, end - start + 5, 14}, 7,
                   color_fade(color, leaves ? 0.3f : 0.12f));
    for (int32_t i = 0; i < int_min(spawn->count, MOST_MEMBER_MARKS); i++) {
        const int32_t member =
            (int32_t)((int64_t)i * spawn->count / int_min(spawn->count, MOST_MEMBER_MARKS));
        canvas_disc(canvas, vec(time_x(timeline, member_seconds(level, spawn, member)), y), 3.5f,
                    color);
    }
    if (leaves) {
        const float first_escape = time_x(timeline, member_seconds(level, spawn, 0) + travel);
        canvas_rect(canvas, (Rect){first_escape - 1, y - 9, 2, 18},
                    palette_get(PALETTE_STANDARD)->hurts);
    }
}

static void draw_wave_title(const PreviewTimeline *timeline, int32_t index, Rect row) {
    const Wave *wave = &timeline->level->waves[index];
    const TextStyle note = {.size = 12, .color = COLOR_LABEL, .max_width = MAP_X - 20};
    Vec at = {row.x + 16, row.y + 20};
    const TextStyle title = {17, preview_wave_color(index), .bold = true};
    text_drawf(timeline->canvas, title, at, "Wave %d", index + 1);
    at.y += 19;
    text_drawf(timeline->canvas, note, at, "line %d%s", wave->line,
               index == timeline->level->repeat ? ", repeats" : "");
    if (wave->overlap != NONE) {
        at.y += 15;
        text_drawf(timeline->canvas, note, at, "overlap %s s",
                   number_text_seconds(wave->overlap).text);
    }
    if (wave->within > 0) {
        at.y += 15;
        text_draw(timeline->canvas, note, at, "waits for you");
    }
}

static void draw_row(const PreviewTimeline *timeline, int32_t index, Rect row) {
    Canvas *canvas = timeline->canvas;
    const Level *level = timeline->level;
    const Wave *wave = &level->waves[index];
    canvas_rounded(canvas, row, 8, color_hex(0x0f1727));
    draw_wave_title(timeline, index, row);

    const Rect map = {row.x + MAP_X, row.y + 6, MAP_WIDTH, LEAST_ROW_HEIGHT - 12};
    const Camera camera = camera_fitting(map, field_rect(&level->map));
    canvas_push_clip(canvas, camera.viewport);
    const ThemeLook look = wave->arena > 0 ? *theme_look(level->arenas[wave->arena].theme)
                                           : theme_look_of(level, &level->looks[0], NULL);
    floor_draw(&(Floor){canvas, camera, &level->arenas[wave->arena].map, &look, FLOOR_WHOLE});
    preview_draw_wave(canvas, &camera, level, index, (RouteStyle){.width = 1.2f, .solid = true});
    canvas_pop_clip(canvas);

    for (int32_t second = 0; (float)second <= timeline->seconds; second += axis_step(timeline)) {
        canvas_rect(canvas, (Rect){time_x(timeline, (float)second), row.y, 1, row.h},
                    color_fade(COLOR_LABEL, 0.12f));
    }
    for (int32_t lane = 0; lane < lanes_of(wave); lane++) {
        const float y =
            rect_center(row).y + ((float)lane - (float)(lanes_of(wave) - 1) / 2) * LANE_HEIGHT;
        if (lane < MOST_LANES) {
            draw_lane(timeline, &level->spawns[wave->first_spawn + lane], row.x, y);
        } else {
            text_drawf(canvas, (TextStyle){.size = 14, .color = COLOR_LABEL},
                       vec(row.x + NAMES_X + 32, y), "and %d more", wave->spawn_count - MOST_LANES);
        }
    }
}

void preview_timeline_draw(Canvas *canvas, const Level *level, Art *art, Rect area) {
    if (level->wave_count == 0) {
        return;
    }
    const PreviewTimeline timeline = {
        canvas, level, art, area.x + LANES_X, area.w - LANES_X - 20, longest_wave(level)};
    TextStyle style = {.size = 13, .color = COLOR_LABEL};
    text_draw(canvas, style, vec(area.x, area.y + 18),
              "From each wave's start, if nobody shoots. Dots: spawns. Pink: the first escape.");
    style.align = TEXT_CENTER;
    for (int32_t second = 0; (float)second <= timeline.seconds; second += axis_step(&timeline)) {
        text_drawf(canvas, style, vec(time_x(&timeline, (float)second), area.y + 18), "%d s",
                   second);
    }
    float y = area.y + AXIS_HEIGHT;
    for (int32_t i = 0; i < int_min(level->wave_count, MOST_WAVES); i++) {
        draw_row(&timeline, i, (Rect){area.x, y, area.w, row_height(&level->waves[i])});
        y += row_height(&level->waves[i]) + ROW_GAP;
    }
    if (level->wave_count > MOST_WAVES) {
        text_drawf(canvas, style, vec(rect_center(area).x, y + LANE_HEIGHT / 2.0f),
                   "and %d more waves", level->wave_count - MOST_WAVES);
    }
}
