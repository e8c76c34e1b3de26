#include "support/scratch.h"
#include "view/stage.h"

static const int SIZES[][2] = {{1280, 720}, {1920, 1080}, {1024, 768}, {1720, 720}, {500, 700}};

// The only green thing in the picture is a square at a known point.
TEST_LOOP(the_cursor_over_a_thing_gives_its_place, 10) {
    scratch_write("box.svg",
                  "<svg width='48' height='48'><rect width='48' height='48' fill='#0f0'/></svg>");
    Game *game = game_start(
        _i % 2 == 0 ? "size 40 22\nplayer 600,400\nplace target at=900,200 sprite=box\n"
                    : "size 200 100\nplayer 3000,2000\nplace target at=3300,1800 sprite=box\n");
    const Vec place = game_actor(game, 2)->position;
    View *view = view_create(game->sim, scratch_path("").text);
    Canvas *canvas = canvas_create(SIZES[_i / 2][0], SIZES[_i / 2][1]);
    view_draw(view, canvas, &(ViewFrame){.fraction = 1});

    Vec sum = {0, 0};
    float count = 0;
    const uint32_t *pixel = canvas_pixels(canvas);
    for (int y = 0; y < canvas_pixel_height(canvas); y++) {
        for (int x = 0; x < canvas_pixel_width(canvas); x++) {
            const Color color = color_hex(*pixel++);
            if (color.g > color.b + 60 && color.g > color.r + 60) {
                sum = vec_add(sum, vec((float)x + 0.5f, (float)y + 0.5f));
                count++;
            }
        }
    }
    ck_assert_float_gt(count, 10);
    const Vec cursor = vec_scale(sum, 1 / (count * canvas_scale(canvas)));
    // Both it and the camera lie on whole pixels.
    const float slack = 1.5f / canvas_scale(canvas);
    ck_assert_float_lt(
        vec_distance(view_cursor_to_world(view, canvas_bounds(canvas), cursor), place), slack);
    canvas_destroy(canvas);
    view_free(view);
}
END_TEST

TEST_LOOP(a_screenful_shows_whole_under_the_hud, 16) {
    static const Rect BOUNDS[] = {{0, 0, 1280, 720}, {0, 0, 1280, 960}};
    RunOptions options = run_options_default();
    options.players = 1 + _i % 4;
    Game *game = game_start_with("size 40 22\nplayer 100,100\n", options);
    View *view = view_create(game->sim, NULL);
    view_set_options(view, (ViewOptions){.large_hud = _i / 4 % 2});
    const Camera camera = view_camera(view, BOUNDS[_i / 8], 1);
    const Rect field = camera_rect_to_canvas(&camera, (Rect){0, 0, 1280, 704});
    ck_assert(field.x >= 0 && field.x + field.w <= 1280);
    ck_assert(field.y >= view_hud_height(view) && field.y + field.h <= BOUNDS[_i / 8].h);
    ck_assert_float_gt(camera.zoom, 0.8f);
    view_free(view);
}
END_TEST

TEST(a_large_field_scrolls_and_stops_at_its_edge) {
    Game *game = game_start("size 100 22\nplayer 100,300\n");
    View *view = view_create(game->sim, NULL);
    ck_assert_float_eq_tol(view_cursor_to_world(view, SCREEN, vec(0, 300)).x, 0, 8);
    view_play(view, game, 300, (Controls){.move_x = MOVE_FULL});
    view_play(view, game, 60, (Controls){0});
    const Vec player = sim_player(game->sim, 0)->position;
    ck_assert_float_gt(player.x, 1300);
    ck_assert_float_eq_tol(view_cursor_to_world(view, SCREEN, vec(640, 300)).x, player.x, 1);
    view_free(view);
}
END_TEST

TEST(the_camera_pulls_back_to_keep_two_players_in_view) {
    RunOptions options = run_options_default();
    options.players = 2;
    Game *game = game_start_with("size 200 100\nplayer 3000,1600\n", options);
    View *view = view_create(game->sim, NULL);
    for (int tick = 0; tick < 220; tick++) {
        game_step(game, &(StepInput){.controls = {{.move_x = -MOVE_FULL}, {.move_x = MOVE_FULL}}});
        view_feed(view);
        const Camera camera = view_camera(view, SCREEN, 1);
        for (int32_t seat = 0; seat < 2; seat++) {
            ck_assert(
                rect_contains(camera_visible(&camera), sim_player(game->sim, seat)->position));
        }
    }
    ck_assert_float_gt(
        vec_distance(game->sim->world.players[0].position, game->sim->world.players[1].position),
        1800);
    view_free(view);
}
END_TEST
