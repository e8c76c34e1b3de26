#include "app/links.h"
#include "app/touch/phone.h"
#include "core/hash.h"
#include "io/level_file.h"
#include "platform/os/clipboard.h"
#include "support/scratch.h"
#include "support/test.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

static void links_desk_start(void) {
    const Path dictionary = path_data("links/dictionary-1.gz");
    size_t size = 0;
    const char *bytes = scratch_read(dictionary.text, &size);
    scratch_write_bytes("game/data/links/dictionary-1.gz", bytes, size);
    desk_start();
}

static void press_with_command(Key key) {
    hold(KEY_LEFT_CTRL, true);
    hold(KEY_LEFT_SYSTEM, true);
    press(key);
    hold(KEY_LEFT_CTRL, false);
    hold(KEY_LEFT_SYSTEM, false);
}

static void desk_move_to_a_friends(void) {
    desk_close();
    os_set_variable("WAYLAY_HOME", scratch_path("friend").text);
    desk_open();
}

TEST(a_level_goes_from_the_editor_to_a_friend_who_plays_and_edits_it) {
    links_desk_start();
    strcpy(app->settings.site, "https://example.org/waylay/");
    ck_assert(screen_editor_open(app, scratch_write("a.wave", DRIVE_LEVEL).text, &(Problems){0}));
    desk_frames(2);
    choose(DEVICE_MOUSE, "Copy link");
    char *link = clipboard_get();
    ck_assert(span_starts_with(span_of(link), "https://example.org/waylay/#"));
    free(link);

    desk_move_to_a_friends();
    press_with_command(KEY_V);
    ck_assert_int_eq(playing()->phase, PHASE_WAITING);
    press(KEY_X);
    desk_win();
    choose(DEVICE_KEYBOARD, "Leave");
    desk_frames(2);
    choose(DEVICE_MOUSE, "Edit");
    const LevelSource *source = editor_source(screen_editor_on_top(app));
    ck_assert_str_eq(source->text, DRIVE_LEVEL);
    ck_assert(strstr(source->path, "friend/levels/From links/a.wave"));
    desk_close();
}

TEST(a_runs_link_opens_paused_at_its_tick_and_can_be_raced) {
    links_desk_start();
    desk_play(DRIVE_LEVEL);
    desk_win();
    choose(DEVICE_MOUSE, "Copy link");
    ck_assert(toast_shown("Link copied"));
    choose(DEVICE_MOUSE, "Watch");
    viewer_on_top(app)->paused = true;
    viewer_seek(viewer_on_top(app), app, 40);
    press(KEY_C);
    press_with_command(KEY_V);
    library_scan(&app->library, INFINITY);
    ck_assert_msg(app->library.count == 1, "its own runner got a second copy");
    char *link = clipboard_get();

    desk_move_to_a_friends();
    phone_open(844, 390);
    SDL_Event drop = {.drop = {.type = SDL_DROPTEXT, .file = SDL_strdup(link)}};
    SDL_PushEvent(&drop);
    desk_frames(10);
    ASSERT_SCREEN("viewer");
    ck_assert(viewer_on_top(app)->paused);
    ck_assert_int_eq(playback_tick(viewer_on_top(app)->playback), 40);
    tap(rect_center(phone_widget("Race it")));
    ck_assert(playing()->session.plan.rival.text[0]);
    library_scan(&app->library, INFINITY);
    for (size_t i = 0; i < app->library.count; i++) {
        ck_assert(!app->library.entries[i].own);
    }
    free(link);
    desk_close();
}

TEST(a_message_that_was_saved_as_a_file_opens_its_link) {
    links_desk_start();
    ck_assert(screen_editor_open(app, NULL, &(Problems){0}));
    desk_frames(2);
    press_with_command(KEY_L);
    char *link = clipboard_get();
    desk_move_to_a_friends();
    app->input.dropped = scratch_write("message.txt", path_format("Try this:\r\n%s", link).text);
    app->input.active = true;
    desk_frames(3);
    ck_assert_int_eq(playing()->phase, PHASE_WAITING);
    free(link);
    desk_close();
}

TEST(a_cut_link_gets_a_message_and_leaves_the_editor_open) {
    links_desk_start();
    ck_assert(screen_editor_open(app, NULL, &(Problems){0}));
    desk_frames(2);
    press_with_command(KEY_L);
    char *link = clipboard_get();
    link[strlen(link) - 1] = '\0';
    clipboard_set(link);
    free(link);
    press_with_command(KEY_V);
    ASSERT_SCREEN("alert");
    choose(DEVICE_MOUSE, "OK");
    ASSERT_SCREEN("editor");
    desk_close();
}

TEST(one_too_long_to_send_is_offered_as_a_file) {
    links_desk_start();
    Buffer text = {0};
    buffer_append_text(&text, DRIVE_LEVEL);
    for (uint64_t i = 0, hash = HASH_START; i < 4000; i++) {
        hash = hash_u64(hash, i);
        buffer_printf(&text, "# %s\n", state_hash_text(hash).text);
    }
    LevelSource source;
    ck_assert(source_from_text(scratch_path("big.wave").text, text.bytes, &source, &(Problems){0}));
    link_copy_level(app->settings.site, &app->toasts, &source);
    ck_assert(toast_shown("too long for a link"));
    ck_assert(strcmp(scratch_read(path_user("shared/big.wave").text, NULL), text.bytes) == 0);
    source_free(&source);
    buffer_free(&text);
    desk_close();
}
