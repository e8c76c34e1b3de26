#include "content/fields/fields.h"
#include "core/memory.h"
#include "view/scenery/backdrop.h"
#include "view/stage.h"

static const Rect ALL = {0, 0, 320, 192};

// A field of 10 x 6 tiles with a wall on the top two rows, and the player at the bottom right.
static Game *start(const char *lines) {
    char *text = string_format("map\n##########\n##########\n..........\n..........\n..........\n"
                               "..........\nend\nplayer 290,165\ngoal none\n%s",
                               lines);
    Game *game = game_start(text);
    free(text);
    return game;
}

static Canvas *picture_by(Backdrop *backdrop, const Game *game) {
    Canvas *canvas = canvas_create((int)ALL.w, (int)ALL.h);
    canvas_set_scale(canvas, 1);
    const Scene scene = {.canvas = canvas,
                         .camera = {ALL, {0, 0}, 1},
                         .visible = ALL,
                         .sim = game->sim,
                         .look = backdrop_look(game->sim, NULL, game->sim->world.tick),
                         .fraction = 1,
                         .clock = game->sim->world.tick,
                         .detail = 1};
    backdrop_draw_ground(backdrop, &scene);
    backdrop_draw_air(backdrop, &scene, 1);
    return canvas;
}

static Canvas *picture(const Game *game) {
    Backdrop backdrop = {0};
    Canvas *canvas = picture_by(&backdrop, game);
    backdrop_free(&backdrop);
    return canvas;
}

static Canvas *picture_at(const char *lines, int32_t tick) {
    Game *game = start(lines);
    game_wait(game, tick);
    return picture(game);
}

// How many pixels of `area` the lines change, from a level whose scenery shows nothing.
static int changed(const char *lines, int32_t tick, Rect area) {
    Canvas *plain = picture_at("scenery none at=0,0", 0);
    return frames_differ(plain, picture_at(lines, tick), area);
}

static int green_at(const char *lines, int32_t tick, Vec at) {
    Canvas *canvas = picture_at(lines, tick);
    const int green = canvas_pixel_at(canvas, at).g;
    canvas_destroy(canvas);
    return green;
}

TEST(a_frame_after_a_seek_is_that_of_one_who_watched) {
    Game *game = start("look weather=snow\nlook after=0.5 daylight=1 dark=0.5 weather=rain\n"
                       "area water tile=0,0 size=4,3 after=0.2 life=1\npath p 0,100 300,100\n"
                       "scenery prop_tug path=p sway=9 smoke=50 beam=90");
    Backdrop watched = {0};
    for (int step = 0; step < 10; step++) {
        ck_assert_int_eq(frames_differ(picture_by(&watched, game), picture(game), ALL), 0);
        game_wait(game, 11);
    }
    backdrop_free(&watched);
}
END_TEST

TEST_LOOP(a_material_covers_its_tiles_and_stays_near_them, MATERIAL_PLAIN + 1) {
    char *line = string_format("area %s tile=1,3 size=3,2 color=808080", MATERIAL_NAMES[_i]);
    ck_assert_int_gt(changed(line, 0, (Rect){32, 96, 96, 64}), 96 * 64 * 8 / 10);
    ck_assert_int_eq(changed(line, 0, (Rect){210, 0, 110, 192}), 0);
    free(line);
}
END_TEST

static const char *const MOVING[] = {
    "area water tile=0,0 size=10,2",
    "area lava tile=0,0 size=10,2",
    "area belt tile=0,3 size=9,1 flow=20,0",
    "area light tile=0,3 size=3,1 pulse=2",
    "scenery prop_fan at=99,99 spin=40",
    "scenery prop_tug at=99,99 sway=30 cycle=1",
    "scenery prop_tug at=99,99 bob=9,0 cycle=1",
    "look weather=rain",
    "look weather=storm",
    "look weather=snow",
    "look weather=fog wind=300,0 density=1",
    "look weather=embers density=1",
    "look weather=dust",
};

TEST_LOOP(it_moves, COUNT_OF(MOVING)) {
    Canvas *first = picture_at(MOVING[_i], 0);
    ck_assert_int_gt(frames_differ(first, picture_at(MOVING[_i], 30), ALL), 40);
}
END_TEST

TEST(two_areas_of_water_have_no_shore_between_them) {
    Canvas *whole = picture_at("area water tile=0,0 size=10,2", 9);
    Canvas *halves = picture_at("area water tile=0,0 size=5,2\narea water tile=5,0 size=5,2", 9);
    ck_assert_int_eq(frames_differ(whole, halves, ALL), 0);
}
END_TEST

TEST(water_takes_the_place_of_walls_but_a_road_runs_under_them) {
    const Rect wall = {40, 10, 200, 40};
    ck_assert_int_gt(changed("area water tile=0,0 size=10,2", 0, wall), 200 * 40 * 9 / 10);
    ck_assert_int_eq(changed("area road tile=0,0 size=10,4", 0, wall), 0);
    ck_assert_int_gt(changed("area plain tile=0,0 size=10,2 hide_walls=on", 0, wall), 200 * 40 / 2);
}
END_TEST

static const struct {
    const char *end;
    float x;
} TRAVELS[] = {{"loop", 100}, {"pingpong", 180}, {"hold", 240}};

TEST_LOOP(a_picture_travels_its_path_at_its_speed, COUNT_OF(TRAVELS)) {
    char *moving = string_format("path p 40,120 240,120\n"
                                 "scenery prop_crates path=p speed=240 lead=20 end=%s",
                                 TRAVELS[_i].end);
    char *still = string_format("scenery prop_crates at=%d,120", (int)TRAVELS[_i].x);
    Canvas *expected = picture_at(still, 0);
    ck_assert_int_eq(frames_differ(expected, picture_at(moving, 60), ALL), 0);
    free(moving);
    free(still);
}
END_TEST

TEST(a_picture_has_its_own_size_or_fits_the_one_given) {
    const char *own = "scenery prop_container at=160,128 height=0";
    const char *fitted = "scenery prop_container at=160,128 height=0 size=200,16";
    ck_assert_int_eq(changed(own, 0, ALL), changed(own, 0, rect_around(vec(160, 128), 96, 32)));
    ck_assert_int_gt(changed(own, 0, ALL), 92 * 28);
    ck_assert_int_le(changed(fitted, 0, ALL), 48 * 16);
    ck_assert_int_gt(changed(fitted, 0, ALL), 44 * 12);
}
END_TEST

TEST(scenery_comes_with_its_wave_and_goes_after_its_life) {
    const char *lines =
        "wave when=time:1\nspawn drone from=900,900\nscenery prop_crates at=99,128 life=2";
    ck_assert_int_eq(changed(lines, 55, ALL), 0);
    ck_assert_int_gt(changed(lines, 120, ALL), 2000);
    ck_assert_int_eq(changed(lines, 190, ALL), 0);
}
END_TEST

TEST(a_lamp_lights_a_blackout_until_its_tag_is_gone) {
    const char *lines =
        "look daylight=1 dark=1 vision=60\npath away -90,80 -150,80\n"
        "scenery none at=60,150 glow=70 until=power\nwave delay=0\nspawn drone path=away tag=power";
    ck_assert_int_gt(green_at(lines, 1, vec(50, 170)), 70);
    ck_assert_int_gt(green_at(lines, 1, vec(275, 170)), 70);
    ck_assert_int_lt(green_at(lines, 1, vec(170, 170)), 15);
    Game *game = start(lines);
    game_wait(game, 200);
    Canvas *canvas = picture(game);
    ck_assert_int_lt(canvas_pixel_at(canvas, vec(50, 170)).g, 15);
    canvas_destroy(canvas);
}
END_TEST

TEST(a_look_fades_in_over_its_time) {
    const char *lines = "look plate=002000 light=000000 decal=none plate_light=002000\n"
                        "look after=1 fade=2 plate=008000 plate_light=008000";
    ck_assert_int_eq(green_at(lines, 50, vec(100, 170)), 0x20);
    ck_assert_int_le(abs(green_at(lines, 120, vec(100, 170)) - 0x50), 3);
    ck_assert_int_eq(green_at(lines, 190, vec(100, 170)), 0x80);
}
END_TEST

TEST_LOOP(noon_is_far_brighter_than_night_but_darker_than_what_matters, THEME_COUNT) {
    char *night = string_format("theme %s", THEME_NAMES[_i]);
    char *noon = string_format("theme %s\nlook daylight=1", THEME_NAMES[_i]);
    const int bright = green_at(noon, 0, vec(110, 150));
    ck_assert_int_gt(bright, 3 * green_at(night, 0, vec(110, 150)) / 2);
    ck_assert_int_lt(bright, palette_get(PALETTE_STANDARD)->route.g);
    free(night);
    free(noon);
}
END_TEST
