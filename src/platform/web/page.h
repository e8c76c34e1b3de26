// These pass between the game and the page in web/page. Only the browser's build defines them.
#pragma once

#include <stdbool.h>

// This marks a function that the page calls. web/page/game.js lists them all.
#define FOR_PAGE __attribute__((used))

// Each of these gives the game an event, as a desktop would.
FOR_PAGE void page_drop_file(const char *path);
FOR_PAGE void page_drop_text(const char *text);
FOR_PAGE void page_type(const char *text);
FOR_PAGE void page_lose_focus(void);
// The next clipboard_get returns this text.
FOR_PAGE void page_paste(const char *text);
FOR_PAGE void page_release_keys(void);

void page_copy(const char *text);
// The browser may refuse, and the player may leave it at any time.
void page_set_fullscreen(bool fullscreen);
