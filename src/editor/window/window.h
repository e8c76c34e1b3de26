// These are the parts of the window round the field. Each takes its input and draws itself.
#pragma once

#include "editor/actions.h"

void top_bar_frame(Editor *editor, Rect area);
void tool_bar_frame(Editor *editor, Rect area);
void status_bar_frame(Editor *editor, Rect area);
void timeline_bar_frame(Editor *editor, Rect area);
void text_pane_frame(Editor *editor, Rect area);
// Call it last, since a dialog covers all else.
void dialogs_frame(Editor *editor);
