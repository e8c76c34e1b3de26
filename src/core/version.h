// This is the release's number, with -dev until it is made. Everything that shows or packages one
// takes it from here.
#pragma once

#define WAYLAY_VERSION "2.0.0"
