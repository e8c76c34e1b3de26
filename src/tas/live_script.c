#include "tas/live_script.h"

#include "core/memory.h"
#include "io/replay_file.h"
#include "platform/os/files.h"

#include <stdlib.h>
#include <string.h>

LiveScript *live_script_open(const char *path, Problems *problems) {
    LiveScript *live = memory_zeroed(1, sizeof *live);
    live->path = path_from(path);
    live->defaults = run_options_default();
    if (!replay_file_is(path)) {
        live->playlist = playlist_load(path, problems);
    } else {
        Replay *replay = replay_load(path, problems);
        if (replay) {
            live->playlist = playlist_of_replay(replay);
            live->defaults = replay->options;
        }
        replay_free(replay);
    }
    if (live->playlist.count == 0 || !live_script_edit(live, path, "", problems)) {
        live_script_close(live);
        return NULL;
    }
    return live;
}

static void forget_script(LiveScript *live) {
    autoplay_stop(&live->autoplay);
    playback_close(live->playback);
    run_free(live->run);
    replay_free(live->script);
    free(live->map.lines);
    free(live->text);
}

void live_script_close(LiveScript *live) {
    if (live) {
        forget_script(live);
        playlist_free(&live->playlist);
        free(live);
    }
}

static int32_t first_other_command(const Stage *a, const Stage *b) {
    size_t i = 0;
    while (i < a->command_count && i < b->command_count &&
           a->commands[i].tick == b->commands[i].tick &&
           strcmp(a->commands[i].line, b->commands[i].line) == 0) {
        i++;
    }
    return int_min(i < a->command_count ? a->commands[i].tick : INT32_MAX,
                   i < b->command_count ? b->commands[i].tick : INT32_MAX);
}

// Returns the first tick of a stage that two scripts do not share, or NONE.
static int32_t first_other_tick(const Stage *a, const Stage *b, int32_t players) {
    const int32_t command = first_other_command(a, b);
    const int32_t shared = int_min(int_min(a->ticks, b->ticks), command);
    for (int32_t i = 0; i < shared * players; i++) {
        if (!controls_equal(a->controls[i], b->controls[i])) {
            return i / players;
        }
    }
    return a->ticks == b->ticks && command == INT32_MAX ? NONE : shared;
}

static ScriptPlace first_change(const LiveScript *live, const Replay *script) {
    const Replay *old = live->script;
    ScriptPlace place = {0};
    if (!run_options_alike(&old->options, &script->options)) {
        return place;
    }
    for (; place.stage < old->stage_count && place.stage < script->stage_count; place.stage++) {
        if (script_level(old, place.stage, &live->playlist) !=
            script_level(script, place.stage, &live->playlist)) {
            break;
        }
        const int32_t tick = first_other_tick(
            &old->stages[place.stage], &script->stages[place.stage], script->options.players);
        if (tick != NONE) {
            return (ScriptPlace){place.stage, tick};
        }
    }
    return place;
}

static int32_t nearest_tick(const Replay *played, ScriptPlace place) {
    int32_t tick = 0;
    for (size_t i = 0; i <= place.stage && i < played->stage_count; i++) {
        tick += int_min(played->stages[i].ticks, i < place.stage ? INT32_MAX : place.tick);
    }
    return tick;
}

// Puts the playback at the last tick that `script` can go on from, and returns that tick.
static int32_t rewind_for(LiveScript *live, const Replay *script) {
    const int32_t changed = nearest_tick(live->run->replay, first_change(live, script));
    playback_seek(live->playback, int_min(changed, playback_indexed_ticks(live->playback)));
    // No snapshot holds the autopilot's plans, so it must fly again from where it was handed over.
    ScriptPlace place = live_script_place_shown(live);
    const bool flown = script_hands_over(script, place) && !sim_over(playback_sim(live->playback));
    while (flown && place.tick > 0 &&
           script_hands_over(script, (ScriptPlace){place.stage, place.tick - 1})) {
        place.tick--;
    }
    playback_seek(live->playback, nearest_tick(live->run->replay, place));
    return playback_tick(live->playback);
}

static Run *run_for(LiveScript *live, const Replay *script, Problems *problems) {
    if (live->run && nearest_tick(live->run->replay, first_change(live, script)) > 0 &&
        rewind_for(live, script) > 0) {
        return run_take_over(live->playback);
    }
    return playlist_start(&live->playlist, (size_t)script_level(script, 0, &live->playlist),
                          &script->options, problems);
}

bool live_script_edit(LiveScript *live, const char *file, const char *text, Problems *problems) {
    char *copy = string_copy(text);
    ScriptMap map = {0};
    Replay *script = script_read(file, copy, &live->defaults, &map, problems);
    Run *run = script && script_suits(script, file, &live->playlist, live->path.text, problems)
                   ? run_for(live, script, problems)
                   : NULL;
    if (!run) {
        replay_free(script);
        free(map.lines);
        free(copy);
        return false;
    }
    run->replay->assists = ASSIST_SCRIPT | script->assists;
    Playback *playback = playback_open(run->replay, file, problems);
    playback_follow(playback, true);
    if (run_ticks(run) > 0) {
        playback_take_index(playback, live->playback, run_ticks(run));
    }
    forget_script(live);
    live->text = copy;
    live->script = script;
    live->map = map;
    live->run = run;
    live->playback = playback;
    live->finished = false;
    return true;
}

// Another level can follow only a win, and the same one any attempt.
static bool enter_next_level(LiveScript *live, size_t stage, Problems *problems) {
    const Replay *script = live->script;
    if (stage + 1 >= script->stage_count ||
        replay_outcome(live->run->replay).result == RESULT_WON) {
        return false;
    }
    const int32_t level = script_level(script, stage + 1, &live->playlist);
    autoplay_stop(&live->autoplay);
    return (live->run->sim->world.result == RESULT_WON ||
            level == script_level(script, stage, &live->playlist)) &&
           run_next_level(live->run, &live->playlist.levels[level], problems);
}

void live_script_play(LiveScript *live, int32_t ticks, Problems *problems) {
    Run *run = live->run;
    for (; ticks > 0 && !live->finished; ticks--) {
        const size_t stage = run->replay->stage_count - 1;
        if (!run_over(run) && run->sim->world.tick < live->script->stages[stage].ticks) {
            const char *lines[MAX_COMMANDS_A_TICK];
            const StepInput input =
                script_input(live->script, stage, run->sim, &live->autoplay, lines);
            run_step(run, &input);
        } else if (!enter_next_level(live, stage, problems)) {
            run_seal(run);
            live->finished = true;
        }
    }
    playback_follow(live->playback, !live->finished);
}

static bool comes_before(ScriptPlace a, ScriptPlace b) {
    return a.stage != b.stage ? a.stage < b.stage : a.tick < b.tick;
}

int32_t live_script_tick_at(const LiveScript *live, ScriptPlace place) {
    const Run *run = live->run;
    const ScriptPlace reached = {run->replay->stage_count - 1, run->sim->world.tick};
    return live->finished || !comes_before(reached, place) ? nearest_tick(run->replay, place)
                                                           : NONE;
}

const ScriptLine *live_script_line_at(const LiveScript *live, ScriptPlace place) {
    size_t low = 0;
    size_t high = live->map.count;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (comes_before(place, live->map.lines[middle].place)) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return low > 0 ? &live->map.lines[low - 1] : NULL;
}

ScriptPlace live_script_place_shown(const LiveScript *live) {
    return (ScriptPlace){playback_stage(live->playback), playback_sim(live->playback)->world.tick};
}
