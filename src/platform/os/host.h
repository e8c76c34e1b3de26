// The host is what the game runs in: a desktop, or a page in a browser.
#pragma once

#include "platform/os/paths.h"

// This is only for hiding what cannot work there.
bool host_is_browser(void);
// This is true if fingers are its main pointer. SDL learns of a touch screen only at a first touch.
bool host_is_handheld(void);
// This is the page's own address, without its fragment. It is empty on a desktop.
Path host_address(void);
// A browser downloads the file. A desktop returns false, and the caller says where the file is.
bool host_offer_file(const char *path);
