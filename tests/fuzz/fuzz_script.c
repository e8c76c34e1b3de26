// Reads an input script. One that is read must give the same controls once written and read again.
#include "fuzz/fuzz.h"

#include "replay/script/script.h"

#include <string.h>

enum {
    MOST_TICKS_COMPARED = 20000
};

static void require_same_stage(const Replay *a, const Replay *b, size_t stage) {
    REQUIRE(a->stages[stage].ticks == b->stages[stage].ticks);
    REQUIRE(a->stages[stage].command_count == b->stages[stage].command_count);
    REQUIRE(a->stages[stage].pause_count == b->stages[stage].pause_count);
    for (int32_t tick = 0; tick < a->stages[stage].ticks; tick++) {
        for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
            const Controls x = replay_controls(a, stage, tick, seat);
            const Controls y = replay_controls(b, stage, tick, seat);
            REQUIRE(x.move_x == y.move_x && x.move_y == y.move_y && x.aim == y.aim &&
                    x.buttons == y.buttons);
        }
    }
    for (size_t i = 0; i < a->stages[stage].command_count; i++) {
        REQUIRE(strcmp(a->stages[stage].commands[i].line, b->stages[stage].commands[i].line) == 0);
    }
}

static void require_round_trip(const Replay *script, const RunOptions *defaults) {
    Buffer text = {0};
    Problems problems = {0};
    script_write(script, NULL, 0, &text);
    fuzz_require_harmless(&text);
    Replay *again = script_read("again.txt", text.bytes, defaults, NULL, &problems);
    REQUIRE(again && again->options.seed == script->options.seed);
    require_same_stage(script, again, 0);
    replay_free(again);
    problems_free(&problems);
    buffer_free(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    const RunOptions defaults = run_options_default();
    Buffer text = {0};
    Problems problems = {0};
    if (text_decode((const char *)bytes, size, &text)) {
        Replay *script = script_read("fuzz.txt", buffer_text(&text), &defaults, NULL, &problems);
        REQUIRE(script || problems.errors > 0);
        if (script && script->stage_count == 1 && script->stages[0].ticks <= MOST_TICKS_COMPARED) {
            require_round_trip(script, &defaults);
        }
        replay_free(script);
    }
    fuzz_finish_problems(&problems);
    buffer_free(&text);
    return 0;
}
