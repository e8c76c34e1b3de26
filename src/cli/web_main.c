// This is the game in a browser. There is no `main`: the page calls these, and runs the loop.
#include "app/loop.h"
#include "app/stack.h"
#include "io/replay_file.h"
#include "platform/web/page.h"
#include "replay/verify.h"
#include "share/backup.h"

// A turn tells the page these.
enum {
    TURN_PLAYING = 1,
    TURN_TYPING = 2,
    TURN_SEEN = 4,  // The first frame is up.
    TURN_INPUT = 8, // It took input, and more may be waiting.
    TURN_TITLE = 16,
};

// The text that these return lasts until the next call. A fault is "" if there was none.
FOR_PAGE const char *game_start(void);
FOR_PAGE void game_restart(void);
FOR_PAGE int game_turn(void);
FOR_PAGE const char *game_reopen_window(void);
FOR_PAGE void game_note_fullscreen(bool fullscreen);
FOR_PAGE const char *game_status(void);
FOR_PAGE const char *game_verify(const char *path);
FOR_PAGE const char *game_write_backup(const char *path);
FOR_PAGE bool game_is_backup(const char *path);
FOR_PAGE const char *game_restore_backup(const char *path);
FOR_PAGE void game_adopt_file(const char *name, const char *bytes, size_t size);

static Loop loop;
static Buffer answer;

static Buffer *answer_begin(void) {
    buffer_truncate(&answer, 0);
    return &answer;
}

static const char *answer_fault(Problems *problems) {
    const Problem *error = problems_first_error(problems);
    buffer_append_text(answer_begin(), error ? error->message : "");
    problems_free(problems);
    return buffer_text(&answer);
}

static const char *window_start(App *app) {
    OsError error;
    // A page may go fullscreen only when the player asks.
    app->settings.fullscreen = false;
    buffer_append_text(answer_begin(), loop_open(&loop, app, &error) ? "" : error.text);
    return buffer_text(&answer);
}

static App *app_at_title(void) {
    App *app = app_create(stderr);
    app_go(app, transition_to(TO_TITLE));
    return app;
}

const char *game_start(void) {
    return window_start(app_at_title());
}

// Starts afresh from the player's files. The sound stays open, since a browser may still call a
// device that SDL has closed.
void game_restart(void) {
    Audio *audio = loop.app->audio;
    app_close_screens(loop.app);
    app_free(loop.app);
    loop.app = app_at_title();
    loop.app->audio = audio;
    loop.app->settings.fullscreen = loop.fullscreen;
    app_sound_opened(loop.app);
}

int game_turn(void) {
    loop_frame(&loop);
    const ScreenNeeds needs = loop.app->needs;
    return (needs.playing ? TURN_PLAYING : 0) | (needs.text ? TURN_TYPING : 0) |
           (loop.started ? TURN_SEEN : 0) | (loop.app->input.active ? TURN_INPUT : 0) |
           (stack_top_state(&loop.app->stack, TO_TITLE) ? TURN_TITLE : 0);
}

// The browser has taken back its graphics memory, and the run goes on in a new window.
const char *game_reopen_window(void) {
    const bool started = loop.started;
    window_close(loop.window);
    const char *fault = window_start(loop.app);
    loop.started = started;
    return fault;
}

void game_note_fullscreen(bool fullscreen) {
    loop.app->settings.fullscreen = loop.fullscreen = fullscreen;
}

const char *game_status(void) {
    stack_status(&loop.app->stack, &(Json){.out = answer_begin()});
    return buffer_text(&answer);
}

const char *game_verify(const char *path) {
    Problems problems = {0};
    Replay *replay = replay_load(path, &problems);
    const bool ok = replay && replay_verify(replay, path, NULL, &problems);
    Json json = {.out = answer_begin()};
    json_begin_object(&json, NULL);
    json_bool(&json, "ok", ok);
    if (ok) {
        const Outcome outcome = replay_outcome(replay);
        json_string(&json, "result", result_name(outcome.result));
        json_int(&json, "ticks", outcome.ticks);
        json_int(&json, "score", outcome.score);
        json_string(&json, "hash", state_hash_text(replay_last_stage(replay)->hash).text);
    }
    problems_json(&problems, &json, "problems");
    json_end_object(&json);
    problems_free(&problems);
    replay_free(replay);
    return buffer_text(&answer);
}

const char *game_write_backup(const char *path) {
    Problems problems = {0};
    backup_write(path, &problems);
    return answer_fault(&problems);
}

bool game_is_backup(const char *path) {
    return backup_is(path);
}

const char *game_restore_backup(const char *path) {
    Problems problems = {0};
    backup_restore(path, &problems);
    return answer_fault(&problems);
}

void game_adopt_file(const char *name, const char *bytes, size_t size) {
    backup_adopt(name, (Span){bytes, size}, NULL);
}
