#include "app/transition.h"

#include "io/pack.h"
#include "io/replay_file.h"
#include "platform/os/files.h"
#include "share/link/text.h"

Transition transition_to_level(const char *path, RunOptions options) {
    Transition next = {.to = TO_PLAY};
    next.plan = plan_for_sector(path, NULL, options, &next.problems);
    return next;
}

Transition transition_to_text(PlanType type, const char *path, const char *text,
                              RunOptions options) {
    Transition next = {.to = TO_PLAY};
    next.plan = plan_for_text(type, path, text, options, &next.problems);
    return next;
}

static Plan plan_against(const Replay *replay, const char *path, const Catalog *catalog) {
    Plan plan = plan_for_race(replay, path, catalog);
    plan.rival = path_from(path);
    plan.options.rules_version = RULES_VERSION;
    return plan;
}

Transition transition_to_race(const char *path, const Catalog *catalog) {
    Transition next = {.to = TO_PLAY};
    Replay *replay = replay_load(path, &next.problems);
    if (replay) {
        next.plan = plan_against(replay, path, catalog);
    }
    replay_free(replay);
    return next;
}

// Some chat programs turn a long message into a text file.
static bool file_has_link(const char *path) {
    Buffer data = {0};
    const bool has = !path_has_extension(path, ".wave") && !file_is_device(path) &&
                     file_read(path, LIMIT_FILE_BYTES, &data, NULL) &&
                     text_has_link((Span){data.bytes, data.size});
    buffer_free(&data);
    return has;
}

Transition transition_to_practice(const Replay *replay, const char *path, size_t stage,
                                  int32_t wave, const Catalog *catalog) {
    Replay *level = replay_copy_stage(replay, stage);
    Transition next = {.to = TO_PLAY, .plan = plan_against(level, path, catalog)};
    next.plan.practice_wave = wave;
    replay_free(level);
    return next;
}

Transition transition_to_file(const char *path, RunOptions options) {
    if (path_is_zip(path)) {
        return transition_to_path(TO_INSTALL, path);
    }
    if (replay_file_is(path)) {
        return (Transition){.to = TO_VIEWER, .path = path_from(path), .closes_runs = true};
    }
    if (file_has_link(path)) {
        return (Transition){.to = TO_LINK, .path = path_from(path), .closes_runs = true};
    }
    return transition_to_level(path, options);
}
