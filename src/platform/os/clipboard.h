// This is the system's clipboard or, with no window, one of the process's own.
#pragma once

void clipboard_set(const char *text);
// The text is never NULL, and the caller frees it.
char *clipboard_get(void);
