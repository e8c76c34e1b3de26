// These put off Ctrl+C and other requests to end, so that unfinished files can be removed first.
#pragma once

#include <stdbool.h>

void interrupt_defer(void);
// This says whether a request to end has come since interrupt_defer.
bool interrupt_pending(void);
// This undoes interrupt_defer. If a request is pending, it ends the program now.
void interrupt_resume(void);
