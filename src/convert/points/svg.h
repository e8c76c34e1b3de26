// The files of the SVG reader share these.
#pragma once

#include "convert/points/scan.h"

// A pen draws one element into a scan.
typedef struct {
    PointScan *scan;
    Transform transform;
    Span name;
    int line;
    int32_t list; // This is 0 until the next point starts a new list.
} SvgPen;

void pen_add(SvgPen *pen, DVec point);
// This draws a path's `d`. Each subpath is a list, and curves become short legs.
void pen_trace(SvgPen *pen, const char *data);
// This takes a number and the separators round it, as SVG packs them: "1-2.5.5" is three.
bool svg_take_number(const char **at, double *value);

typedef enum {
    STYLE_DISPLAY,
    STYLE_VISIBILITY,
    STYLE_OPACITY,
    STYLE_COUNT
} SvgStyle;

// A sheet holds the rules of a drawing that show or hide. A zeroed one has none.
typedef struct {
    NameTable rules[STYLE_COUNT]; // Each maps a selector to a priority.
    int32_t count;
    int unread_line; // A rule here hides by more than a tag, a class or an id. It is 0 if none
                     // does.
} SvgSheet;

void svg_sheet_read(SvgSheet *sheet, Document *document, const Node *element);
// This returns `inherited` if no rule or attribute sets this style of the element.
bool svg_sheet_hides(const SvgSheet *sheet, const Node *element, SvgStyle style, bool inherited);
