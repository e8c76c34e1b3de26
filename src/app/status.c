#include "app/stack.h"

#include "app/play/play.h"
#include "app/viewer/viewer.h"
#include "core/memory.h"

static void run_write(Json *json, const Sim *sim, int32_t tick, bool paused) {
    json_string(json, "level", level_text(sim->level, sim->level->name));
    json_int(json, "tick", tick);
    json_string(json, "result", result_name(sim->world.result));
    json_string(json, "hash", state_hash_text(sim_hash(sim)).text);
    json_bool(json, "paused", paused);
}

void stack_status(const ScreenStack *stack, Json *json) {
    static const char *const run_keys[] = {"level", "tick", "result", "hash", "paused"};
    const Play *play = stack_top_state(stack, TO_PLAY);
    const Viewer *viewer = stack_top_state(stack, TO_VIEWER);
    json_begin_object(json, NULL);
    json_string(json, "screen", stack_top_name(stack));
    if (play) {
        const Run *run = play->session.run;
        run_write(json, run->sim, run_ticks(run), phase_is_stop(play->phase));
    } else if (viewer) {
        run_write(json, playback_sim(viewer->playback), playback_tick(viewer->playback),
                  viewer->paused);
    } else {
        for (size_t i = 0; i < COUNT_OF(run_keys); i++) {
            json_null(json, run_keys[i]);
        }
    }
    json_end_object(json);
}
