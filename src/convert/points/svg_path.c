#include "convert/points/svg.h"

#include "core/number.h"

#include <string.h>

enum {
    CURVE_SPACING = 24, // This is in px.
    MOST_CURVE_STEPS = 32
};

static const char GAPS[] = " \t\n\r,";
static const char DIGITS[] = "0123456789";

bool svg_take_number(const char **at, double *value) {
    const char *start = *at + strspn(*at, GAPS);
    const char *end = start + (*start == '-' || *start == '+');
    end += strspn(end, DIGITS);
    end += *end == '.' ? 1 + strspn(end + 1, DIGITS) : 0;
    if (*end == 'e' || *end == 'E') {
        const char *power = end + 1 + (end[1] == '-' || end[1] == '+');
        end = strspn(power, DIGITS) ? power + strspn(power, DIGITS) : end;
    }
    const bool fine = number_read(span_between(start, end), value) == NUMBER_OK;
    *at = fine ? end + strspn(end, GAPS) : start;
    return fine;
}

void pen_add(SvgPen *pen, DVec point) {
    point = dvec_round(transform_apply(pen->transform, point));
    pen->list = pen->list ? pen->list : scan_list(pen->scan, pen->name);
    scan_add(pen->scan, (PointRow){.cells = {point.x, point.y},
                                   .cell_count = 2,
                                   .list = pen->list,
                                   .line = pen->line});
}

static double distance(DVec a, DVec b) {
    return hypot(a.x - b.x, a.y - b.y);
}

static int steps_for(const SvgPen *pen, double length) {
    const Transform t = pen->transform;
    const double steps = length * sqrt(fabs(t.a * t.d - t.b * t.c)) / CURVE_SPACING;
    return steps >= MOST_CURVE_STEPS ? MOST_CURVE_STEPS : steps >= 2 ? (int)steps : 2;
}

// This adds the curve up to its end, which the caller adds.
static void add_cubic(SvgPen *pen, DVec from, DVec leaving, DVec arriving, DVec to) {
    const double length =
        distance(from, leaving) + distance(leaving, arriving) + distance(arriving, to);
    if (length - distance(from, to) < 1e-9) {
        return;
    }
    const int steps = steps_for(pen, length);
    for (int step = 1; step < steps; step++) {
        const double along = (double)step / steps;
        const DVec middle = dvec_lerp(leaving, arriving, along);
        pen_add(pen, dvec_lerp(dvec_lerp(dvec_lerp(from, leaving, along), middle, along),
                               dvec_lerp(middle, dvec_lerp(arriving, to, along), along), along));
    }
}

// The arc's values are rx, ry, rotation, large and sweep. The ellipse is mapped to a unit circle,
// and back.
static void add_arc(SvgPen *pen, DVec from, const double *arc, DVec to) {
    DVec radii = {fabs(arc[0]), fabs(arc[1])};
    if (radii.x == 0 || radii.y == 0 || distance(from, to) == 0) {
        return;
    }
    DVec half =
        transform_apply(transform_turn(-arc[2]), (DVec){(from.x - to.x) / 2, (from.y - to.y) / 2});
    const double growth = fmax(hypot(half.x / radii.x, half.y / radii.y), 1);
    radii = (DVec){radii.x * growth, radii.y * growth};
    half = (DVec){half.x / radii.x, half.y / radii.y};
    const double chord = hypot(half.x, half.y);
    const double away = sqrt(fmax(1 - chord * chord, 0)) / chord * (arc[3] == arc[4] ? -1 : 1);
    const DVec centre = {away * half.y, -away * half.x};
    const double start = atan2(half.y - centre.y, half.x - centre.x);
    const double lesser = 2 * asin(fmin(chord, 1));
    const double turn =
        (arc[3] != 0 ? 360 * RADIANS_PER_DEGREE - lesser : lesser) * (arc[4] != 0 ? 1 : -1);
    const DVec middle = dvec_lerp(from, to, 0.5);
    const Transform back =
        transform_join(transform_join(transform_move(middle.x, middle.y), transform_turn(arc[2])),
                       transform_scale(radii.x, radii.y));
    const int steps = steps_for(pen, fabs(turn) * fmax(radii.x, radii.y));
    for (int step = 1; step < steps; step++) {
        const double angle = start + turn * step / steps;
        pen_add(pen, transform_apply(back, (DVec){centre.x + cos(angle), centre.y + sin(angle)}));
    }
}

typedef struct {
    DVec at, start;
    DVec handle; // This is the last control point.
    char last;   // This is the last command, as a small letter.
} PathCursor;

// This returns how many it took, or -1 if the command is unknown or lacks some.
static int take_arguments(const char **at, char command, double *values) {
    static const char commands[] = "zhvmltsqca";
    static const int counts[] = {0, 1, 1, 2, 2, 2, 4, 4, 6, 7};
    const char *known = strchr(commands, command);
    const int count = known ? counts[known - commands] : -1;
    for (int i = 0; i < count; i++) {
        if (command == 'a' && (i == 3 || i == 4)) { // A flag needs no separator.
            if (**at != '0' && **at != '1') {
                return -1;
            }
            values[i] = **at == '1';
            *at += 1 + strspn(*at + 1, GAPS);
        } else if (!svg_take_number(at, &values[i])) {
            return -1;
        }
    }
    return count;
}

static void draw(SvgPen *pen, PathCursor *trace, char command, bool relative, const double *values,
                 int count) {
    const DVec from = trace->at;
    const DVec base = relative ? from : (DVec){0, 0};
    const DVec points[] = {{base.x + values[0], base.y + values[1]},
                           {base.x + values[2], base.y + values[3]}};
    DVec to = trace->start;
    if (count > 1) {
        to = (DVec){base.x + values[count - 2], base.y + values[count - 1]};
    } else if (count == 1) {
        to = command == 'h' ? (DVec){points[0].x, from.y} : (DVec){from.x, base.y + values[0]};
    }
    const bool continues = strchr(command == 's' ? "cs" : "qt", trace->last) != NULL;
    const DVec mirrored = continues ? dvec_lerp(trace->handle, from, 2) : from;
    if (command == 'm') {
        pen->list = 0;
        trace->start = to;
    } else if (command == 'c' || command == 's') {
        trace->handle = points[command == 'c'];
        add_cubic(pen, from, command == 'c' ? points[0] : mirrored, trace->handle, to);
    } else if (command == 'q' || command == 't') {
        trace->handle = command == 'q' ? points[0] : mirrored;
        add_cubic(pen, from, dvec_lerp(from, trace->handle, 2.0 / 3),
                  dvec_lerp(to, trace->handle, 2.0 / 3), to);
    } else if (command == 'a') {
        add_arc(pen, from, values, to);
    }
    if (command != 'z' || distance(from, to) > 1e-6) {
        pen_add(pen, to);
    }
    trace->at = to;
    trace->last = command;
}

void pen_trace(SvgPen *pen, const char *data) {
    PathCursor trace = {.last = ' '};
    char letter = ' ';
    for (const char *at = data + strspn(data, GAPS); *at && !pen->scan->failed;) {
        const char *start = at;
        if (ascii_is_letter(*at)) {
            letter = *at++;
        } else if (trace.last == 'm' || trace.last == 'z') {
            letter = (char)(trace.last == 'z' ? ' ' : letter - 1); // Lines follow a move.
        }
        const char command = (char)(letter | ' ');
        double values[7] = {0};
        const int count = take_arguments(&at, command, values);
        if (count < 0 || (trace.last == ' ' && command != 'm')) {
            scan_line_error(pen->scan, pen->line,
                            "the path's data is broken at '%.*s': mend it, or save it again",
                            SPAN_ARGS(span_of(start)));
            return;
        }
        draw(pen, &trace, command, letter == command, values, count);
        at += strspn(at, GAPS);
    }
}
