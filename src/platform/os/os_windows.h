// This gives `platform` the Windows API, and converts between UTF-8 and its UTF-16.
#pragma once

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include "platform/os/paths.h"

typedef struct {
    wchar_t text[PATH_CAPACITY];
} WidePath;

// Both give an empty result for text that does not fit.
WidePath wide_from(const char *text);
Path wide_to_path(const wchar_t *text);

// This sets errno from GetLastError, and returns false.
bool windows_fail(void);
