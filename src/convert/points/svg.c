// This reads points from SVG: whole drawings, single elements and bare path data.
#include "convert/points/svg.h"

#include "convert/label.h"
#include "core/memory.h"
#include "core/number.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    PointScan *scan;
    SvgSheet sheet;
    const Node *first_left_out;
    size_t left_out;
    int32_t last_line_list; // The last <line> went into this list.
} SvgImport;

static bool is_path_data(Span text) {
    double number = 0;
    const char *after = text.start + 1;
    return text.length && (*text.start | ' ') == 'm' && svg_take_number(&after, &number) &&
           strspn(text.start, "MmLlHhVvCcSsQqTtAaZzEe0123456789+-., \t\n") >= text.length;
}

// This names the element that a lone d="..." or points="..." was copied from, or returns NULL.
static const char *element_of_attribute(Span text) {
    Span key;
    Span value;
    if (!span_split(text, '=', &key, &value) || value.length < 2 || *value.start != '"' ||
        strchr(value.start + 1, '"') != span_end(value) - 1) {
        return NULL;
    }
    return span_is(key, "d") ? "path" : span_is(key, "points") ? "polyline" : NULL;
}

// This gives pixels. It returns false for a percentage, or for no length.
static bool read_length(const char *text, double *length) {
    static const struct {
        const char *name;
        double size;
    } units[] = {{"", 1},           {"px", 1},         {"in", 96}, {"cm", 96 / 2.54},
                 {"mm", 96 / 25.4}, {"pt", 96.0 / 72}, {"pc", 16}};
    double number = 0;
    const bool fine = svg_take_number(&text, &number);
    for (size_t i = 0; fine && i < COUNT_OF(units); i++) {
        if (span_is(span_trim(span_of(text)), units[i].name)) {
            *length = number * units[i].size;
            return true;
        }
    }
    return false;
}

static DVec read_pair(PointScan *scan, const Node *element, const char *x, const char *y) {
    DVec point = {0, 0};
    if (!read_length(node_value(element, x, "0"), &point.x) ||
        !read_length(node_value(element, y, "0"), &point.y)) {
        scan_line_error(scan, element->line, "%s and %s must be plain numbers: write their values",
                        x, y);
    }
    return point;
}

static bool make_step(Span name, const double *v, int count, Transform *step) {
    if (span_is(name, "matrix") && count == 6) {
        *step = (Transform){v[0], v[1], v[2], v[3], v[4], v[5]};
    } else if (span_is(name, "translate") && (count == 1 || count == 2)) {
        *step = transform_move(v[0], v[1]);
    } else if (span_is(name, "scale") && (count == 1 || count == 2)) {
        *step = transform_scale(v[0], v[count - 1]);
    } else if (span_is(name, "rotate") && (count == 1 || count == 3)) {
        *step = transform_join(transform_join(transform_move(v[1], v[2]), transform_turn(v[0])),
                               transform_move(-v[1], -v[2]));
    } else if (span_is(name, "skewX") && count == 1) {
        *step = (Transform){1, 0, tan(v[0] * RADIANS_PER_DEGREE), 1, 0, 0};
    } else if (span_is(name, "skewY") && count == 1) {
        *step = (Transform){1, tan(v[0] * RADIANS_PER_DEGREE), 0, 1, 0, 0};
    } else {
        return false;
    }
    return true;
}

static Transform read_transform(PointScan *scan, const Node *element, Transform transform) {
    const char *at = node_value(element, "transform", "");
    for (at += strspn(at, " ,"); *at && strcmp(at, "none") != 0; at += 1 + strspn(at + 1, " ,")) {
        const Span name = span_trim((Span){at, strcspn(at, "(")});
        double values[6] = {0};
        int count = 0;
        Transform step;
        at += strcspn(at, "(");
        at += *at == '(';
        while (count < 6 && svg_take_number(&at, &values[count])) {
            count++;
        }
        if (*at != ')' || !make_step(name, values, count, &step)) {
            scan_line_error(scan, element->line,
                            "the transform '%.*s' cannot be read: give it plain numbers",
                            SPAN_ARGS(name));
            break;
        }
        transform = transform_join(transform, step);
    }
    return transform;
}

// This maps the viewBox to px, as the drawing is shown.
static Transform read_viewport(const Node *svg) {
    const char *at = node_value(svg, "viewBox", "");
    double box[4] = {0};
    for (int i = 0; i < 4 && svg_take_number(&at, &box[i]); i++) {
    }
    if (box[2] <= 0 || box[3] <= 0) {
        return transform_move(0, 0);
    }
    DVec size = {box[2], box[3]};
    const bool has_width = read_length(node_value(svg, "width", ""), &size.x);
    const bool has_height = read_length(node_value(svg, "height", ""), &size.y);
    size.x = has_width ? size.x : size.y / box[3] * box[2];
    size.y = has_height ? size.y : size.x / box[2] * box[3];
    const char *fit = node_value(svg, "preserveAspectRatio", "");
    DVec scale = {size.x / box[2], size.y / box[3]};
    if (!strstr(fit, "none")) {
        scale.x = scale.y = strstr(fit, "slice") ? fmax(scale.x, scale.y) : fmin(scale.x, scale.y);
    }
    const DVec share = {alignment_fraction(fit, "xMin", "xMax"),
                        alignment_fraction(fit, "YMin", "YMax")};
    return transform_join(transform_move((size.x - box[2] * scale.x) * share.x - box[0] * scale.x,
                                         (size.y - box[3] * scale.y) * share.y - box[1] * scale.y),
                          transform_scale(scale.x, scale.y));
}

static void read_polyline(SvgPen *pen, const Node *element) {
    const char *at = node_value(element, "points", "");
    DVec first = {0, 0};
    DVec point = {0, 0};
    while (at[strspn(at, " ")] && !pen->scan->failed) {
        const char *start = at;
        if (!svg_take_number(&at, &point.x) || !svg_take_number(&at, &point.y)) {
            scan_line_error(pen->scan, element->line,
                            "'%.*s' is not a point: write pairs of plain numbers",
                            SPAN_ARGS(span_of(start)));
        }
        first = pen->list ? first : point;
        pen_add(pen, point);
    }
    if (node_is(element, "polygon") && (point.x != first.x || point.y != first.y)) {
        pen_add(pen, first);
    }
}

// A <line> that starts where the one before ended carries its path on.
static void read_segment(SvgImport *drawing, SvgPen *pen, const Node *element) {
    PointScan *scan = drawing->scan;
    const DVec from = read_pair(scan, element, "x1", "y1");
    const DVec start = dvec_round(transform_apply(pen->transform, from));
    const PointRow *last = scan->row_count ? &scan->rows[scan->row_count - 1] : NULL;
    if (last && last->list == drawing->last_line_list && last->cells[0] == start.x &&
        last->cells[1] == start.y) {
        pen->list = last->list;
    } else {
        pen_add(pen, from);
    }
    pen_add(pen, read_pair(scan, element, "x2", "y2"));
    drawing->last_line_list = pen->list;
}

// A child can be visible in an invisible group, but nothing shows through `display` or `opacity`.
static void read_element(SvgImport *drawing, const Node *element, Transform outer, bool invisible) {
    PointScan *scan = drawing->scan;
    SvgPen pen = {scan, read_transform(scan, element, outer),
                  span_of(node_value(element, "inkscape:label", node_value(element, "id", ""))),
                  element->line, 0};
    pen.name.length = (size_t)span_shown_length(pen.name);
    invisible = svg_sheet_hides(&drawing->sheet, element, STYLE_VISIBILITY, invisible);
    if (svg_sheet_hides(&drawing->sheet, element, STYLE_DISPLAY, false) ||
        svg_sheet_hides(&drawing->sheet, element, STYLE_OPACITY, false) ||
        (invisible && label_has(span_of(element->name), "path polyline polygon line")) ||
        label_has(span_of(element->name), "rect circle ellipse use text image")) {
        drawing->first_left_out = drawing->left_out++ ? drawing->first_left_out : element;
    } else if (node_is(element, "path")) {
        pen_trace(&pen, node_value(element, "d", ""));
    } else if (node_is(element, "polyline") || node_is(element, "polygon")) {
        read_polyline(&pen, element);
    } else if (node_is(element, "line")) {
        read_segment(drawing, &pen, element);
    } else {
        if (node_is(element, "svg")) {
            const DVec corner = read_pair(scan, element, "x", "y");
            pen.transform = transform_join(pen.transform, transform_move(corner.x, corner.y));
            pen.transform = transform_join(pen.transform, read_viewport(element));
        }
        for (const Node *child = element->first; child && !scan->failed; child = child->next) {
            if (!child->is_value &&
                !label_is(span_of(child->name),
                          "defs clippath mask marker pattern symbol metadata namedview")) {
                read_element(drawing, child, pen.transform, invisible);
            }
        }
    }
}

// Flash games keep their routes as <waypoint x="100" y="50"/>.
static void read_plain_xml(PointScan *scan, const Node *parent) {
    const Span name = span_of(node_value(parent, "name", node_value(parent, "id", "")));
    int32_t list = 0;
    for (const Node *child = parent->first; child && !scan->failed; child = child->next) {
        const Node *x = node_child(child, "x");
        const Node *y = node_child(child, "y");
        if (!x || !y || !label_has(span_of(child->name), "point waypoint wp node pt p vertex")) {
            read_plain_xml(scan, child);
            continue;
        }
        list = list ? list : scan_list(scan, name);
        PointRow row = {.cell_count = 2, .list = list, .line = child->line};
        if (number_read(span_of(x->text), &row.cells[0]) != NUMBER_OK ||
            number_read(span_of(y->text), &row.cells[1]) != NUMBER_OK) {
            scan_line_error(scan, child->line, "x and y must be plain numbers: write their values");
        }
        for (const Node *key = child->first; key; key = key->next) {
            if (label_read(span_of(key->name)).role == LABEL_NUMBER &&
                label_number(span_of(key->text), &row.number)) {
                row.numbered = NUMBERED_SURELY;
            }
        }
        scan_add(scan, row);
    }
}

static void read_drawing(PointScan *scan, Document *document, const Node *root) {
    SvgImport drawing = {.scan = scan};
    svg_sheet_read(&drawing.sheet, document, root);
    read_element(&drawing, root, transform_move(0, 0), false);
    for (int style = 0; style < STYLE_COUNT; style++) {
        name_table_free(&drawing.sheet.rules[style]);
    }
    if (drawing.sheet.unread_line) {
        problems_add(scan->problems, SEVERITY_WARNING, scan->file, drawing.sheet.unread_line, 1,
                     "a rule here hides by more than one tag, class or id, so what it hides is "
                     "read too: delete those shapes");
    }
    if (!scan->row_count) {
        read_plain_xml(scan, root);
    }
    if (drawing.left_out) {
        problems_add(scan->problems, SEVERITY_WARNING, scan->file, drawing.first_left_out->line, 1,
                     "left out %zu hidden or other shape%s, from this <%.*s> on: show them, or "
                     "convert them to paths",
                     drawing.left_out, plural_s((int64_t)drawing.left_out),
                     SPAN_ARGS(span_of(drawing.first_left_out->name)));
    }
}

bool points_read_svg(PointScan *scan, Document *document) {
    const Span text = span_trim(scan->text);
    const char *element = element_of_attribute(text);
    if (is_path_data(text)) {
        pen_trace(&(SvgPen){scan, transform_move(0, 0), .line = 1}, scan->text.start);
        return true;
    }
    if (!element && !span_starts_with(text, "<")) {
        return false;
    }
    // Elements copied out of a drawing have no root.
    const bool whole = text.start[1] == '?' || strstr(text.start, "<!DOCTYPE");
    char *rooted = element ? string_format("<%s %s/>", element, scan->text.start)
                           : string_format(whole ? "%s" : "<g>%s</g>", scan->text.start);
    const Node *root = document_read_xml(document, scan->file, span_of(rooted), scan->problems);
    free(rooted);
    scan->failed = !root;
    if (root) {
        read_drawing(scan, document, root);
    }
    return true;
}
