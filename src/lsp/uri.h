// These are file URIs, as RFC 8089 has them.
#pragma once

#include "platform/os/paths.h"

// Any other URI gives an empty path. With `windows`, "/c:/a" is a drive and a host is a share.
Path uri_to_path(const char *uri, bool windows);
// This returns a new string. `path` is absolute, and separated by /.
char *uri_from_path(const char *path);
