// The release's number. Everything that shows or packages one takes it from here.
#pragma once

#define WAYLAY_VERSION "1.0.0"
