// The release's number. Everything that shows or packages one takes it from here.
#pragma once

#define WAYLAY_VERSION "0.9.0"
