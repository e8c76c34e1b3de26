#include "editor/studio.h"

#include "support/pixels.h"
#include "support/test.h"

TEST(the_leash_is_as_long_as_the_players_own) {
    const Editor *editor = studio_edit("size 40 22\nplayer 100,100\nset player.hook on\n"
                                       "set player.hook_factor 0.5\nset hook.leash 400\n"
                                       "path lane 640,20 640,360 640,680\n"
                                       "wave\nspawn drone path=lane\n");
    canvas_destroy(desk_canvas);
    desk_canvas = canvas_create(CANVAS_WIDTH, CANVAS_HEIGHT);
    point_at(640, 360);
    desk_frames(1);
    for (int radius = 200; radius <= 400; radius += 200) {
        const Vec edge = camera_to_canvas(&editor->camera.view, vec(640 + (float)radius, 360));
        const int lit = pixels_like(desk_canvas, rect_around(edge, 6, 6), UI_WARNING, 160);
        ck_assert_int_eq(lit > 0, radius == 200);
    }
    desk_close();
}
END_TEST
