#include "bench/scene.h"
#include "support/test.h"

#include <stdlib.h>

TEST_LOOP(a_random_level_plays_as_it_does_with_the_plain_method, 4) {
    Problems problems = {0};
    char *text = random_level((uint64_t)_i, 240, &problems);
    BenchScene scene;
    ck_assert(scene_open(&scene, text, &problems));
    scene_check_plain(&scene, 60, &problems);
    ck_assert_uint_eq(problems.errors, 0);
    ck_assert_int_gt(scene.sim->world.last_id, 30);
    scene_close(&scene);
    problems_free(&problems);
    free(text);
}
END_TEST
