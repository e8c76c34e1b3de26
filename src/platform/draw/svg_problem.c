// This finds what SDL2_image would draw wrongly. Reading the XML names the suspects. Where librsvg
// is installed, comparing the two pictures also clears harmless suspects and catches unknown ones.
#include "platform/draw/svg.h"

#include "core/memory.h"
#include "core/vec.h"

#include <expat.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// expat 2.9 prefers 64-bit line numbers, which older versions lack and no file here needs.
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

enum {
    COMPARED_SIDE = 192,
    SUSPECTS_NAMED = 4,
    SLIGHT_DIFFERENCE = 16, // This is out of 255, in one channel.
    GROSS_DIFFERENCE = 80,
    SLIGHT_PIXELS = 3, // These count in the blurred picture, which is 48 a side.
    GROSS_PIXELS = 20,
};

typedef struct {
    XML_Parser parser;
    Buffer suspects;
    int suspect_count;
    bool has_box_gradient;   // Some gradient is fitted to its shape's box.
    bool gradient_used;      // Some shape has used a gradient so far.
    unsigned long link_line; // An <image> on this line is not embedded, or it is 0.
} SvgScan;

// `list` has a space on either side of each word.
static bool is_among(Span word, const char *list) {
    char padded[40];
    snprintf(padded, sizeof padded, " %.*s ", SPAN_ARGS(word));
    return word.length < sizeof padded - 2 && strstr(list, padded) != NULL;
}

static void suspect_add(SvgScan *scan, const char *element, Span detail) {
    char name[80];
    snprintf(name, sizeof name, "<%.20s%s%.*s>", element, detail.length ? " " : "",
             SPAN_ARGS(detail));
    if (scan->suspect_count < SUSPECTS_NAMED && !strstr(buffer_text(&scan->suspects), name)) {
        buffer_printf(&scan->suspects, "%s%s on line %lu", scan->suspect_count++ ? ", " : "", name,
                      (unsigned long)XML_GetCurrentLineNumber(scan->parser));
    }
}

// Minifiers write an arc's two flags with no space after them, as in "a9 9 0 011 1".
static bool has_packed_arc(const char *path) {
    for (; *path; path++) {
        char flags[3] = "";
        char next = 0;
        char arc[64];
        if (*path != 'a' && *path != 'A') {
            continue;
        }
        snprintf(arc, sizeof arc, "%.60s", path + 1);
        const int fields =
            sscanf(arc, " %*[-0-9.]%*[ ,]%*[-0-9.]%*[ ,]%*[-0-9.]%*[ ,]%2[01]%c", flags, &next);
        if (fields == 2 && flags[1] != '\0') {
            return true;
        }
    }
    return false;
}

static bool is_basic_paint(Span value) {
    return (span_starts_with(value, "#") && (value.length == 4 || value.length == 7)) ||
           span_starts_with(value, "rgb(") || span_starts_with(value, "url(#") ||
           is_among(value, " none red green blue yellow cyan magenta black grey gray white ");
}

static void property_scan(SvgScan *scan, const char *element, Span name, Span value) {
    const bool is_paint = is_among(name, " fill stroke stop-color ");
    const bool is_default = is_among(value, " none normal visible ");
    scan->gradient_used |= is_paint && span_starts_with(value, "url(");
    if ((is_paint && !is_basic_paint(value)) ||
        (!is_default &&
         is_among(name, " clip-path mask filter visibility mix-blend-mode paint-order "
                        "marker marker-start marker-mid marker-end transform-origin "
                        "vector-effect href xlink:href fx fy ")) ||
        (span_is(name, "opacity") && strcmp(element, "g") == 0 && !span_is(value, "1"))) {
        suspect_add(scan, element, name);
    }
}

static void XMLCALL element_scan(void *context, const char *element, const char **attributes) {
    SvgScan *scan = context;
    const Span tag = span_of(element);
    const bool is_gradient = is_among(tag, " linearGradient radialGradient ");
    if (is_among(tag, " use text image pattern style switch symbol foreignObject flowRoot ") ||
        span_starts_with(tag, "svg:")) {
        suspect_add(scan, element, span_of(""));
    } else if (is_gradient && scan->gradient_used) {
        suspect_add(scan, element, span_of("after its use"));
    }
    bool in_user_units = false;
    bool has_fraction = false;
    for (; *attributes; attributes += 2) {
        Span name = span_of(attributes[0]);
        Span rest = span_trim(span_of(attributes[1]));
        in_user_units |= span_is(rest, "userSpaceOnUse");
        has_fraction |=
            is_among(name, " x1 y1 x2 y2 cx cy r ") && !span_has(rest, '%') && !span_is(rest, "0");
        if (is_among(tag, " image feImage ") && is_among(name, " href xlink:href ") &&
            !span_starts_with(rest, "data:") && !span_starts_with(rest, "#")) {
            scan->link_line = (unsigned long)XML_GetCurrentLineNumber(scan->parser);
        } else if (span_is(name, "d") && has_packed_arc(attributes[1])) {
            suspect_add(scan, element, span_of("with minified arcs"));
        } else if (!span_is(name, "style") && !is_among(tag, " use image ")) {
            property_scan(scan, element, name, rest);
        }
        for (bool more = span_is(name, "style"); more;) {
            Span value;
            more = span_split(rest, ';', &value, &rest);
            if (span_split(value, ':', &name, &value)) {
                property_scan(scan, element, name, value);
            }
        }
    }
    scan->has_box_gradient |= is_gradient && !in_user_units;
    if (is_gradient && has_fraction && !in_user_units) {
        suspect_add(scan, element, span_of("in fractions"));
    }
}

static bool inks_differ(Ink a, Ink b, int tolerance) {
    for (unsigned shift = 0; shift < 32; shift += 8) {
        if (abs((int)(a >> shift & 0xffu) - (int)(b >> shift & 0xffu)) > tolerance) {
            return true;
        }
    }
    return false;
}

// Halving twice evens out the renderers' different edges. This frees `bitmap`.
static Bitmap *blurred(Bitmap *bitmap) {
    Bitmap *half = bitmap_halved(bitmap);
    Bitmap *quarter = bitmap_halved(half);
    free(half);
    free(bitmap);
    return quarter;
}

// This frees both pictures.
static bool pictures_differ(Bitmap *full, Bitmap *basic, bool suspected) {
    // The two always shade a slanting gradient differently, which is worth a warning only if gross.
    const int tolerance = suspected ? SLIGHT_DIFFERENCE : GROSS_DIFFERENCE;
    full = blurred(full);
    basic = blurred(basic ? basic : bitmap_create(0, 0));
    const bool resized =
        abs(full->width - basic->width) > 1 || abs(full->height - basic->height) > 1;
    int count = 0;
    for (int y = 0; y < int_min(full->height, basic->height); y++) {
        for (int x = 0; x < int_min(full->width, basic->width); x++) {
            count += inks_differ(bitmap_row(full, y)[x], bitmap_row(basic, y)[x], tolerance);
        }
    }
    free(full);
    free(basic);
    return resized || count > (suspected ? SLIGHT_PIXELS : GROSS_PIXELS);
}

static bool needs_librsvg(Span svg, const SvgScan *scan) {
    Bitmap *full = svg_draw_full(svg, COMPARED_SIDE);
    const bool suspected = scan->suspect_count > 0;
    return full ? pictures_differ(full, svg_draw_basic(svg, COMPARED_SIDE), suspected) : suspected;
}

void svg_describe_problem(Span svg, Buffer *problem) {
    SvgScan scan = {.parser = XML_ParserCreate(NULL)};
    XML_SetUserData(scan.parser, &scan);
    XML_SetStartElementHandler(scan.parser, element_scan);
    if (XML_Parse(scan.parser, svg.start, (int)svg.length, XML_TRUE) != XML_STATUS_OK) {
        buffer_printf(problem,
                      "cannot be read as PNG, nor as SVG at line %lu (%s): export it again",
                      (unsigned long)XML_GetCurrentLineNumber(scan.parser),
                      XML_ErrorString(XML_GetErrorCode(scan.parser)));
    } else if (scan.link_line) {
        buffer_printf(problem,
                      "links to another file in <image> on line %lu, which is never read: export "
                      "the sprite as PNG",
                      scan.link_line);
    } else if (needs_librsvg(svg, &scan)) {
        const char *other = scan.has_box_gradient ? "a gradient that is not userSpaceOnUse"
                                                  : "more than basic shapes";
        buffer_printf(problem,
                      "has %s, which systems without librsvg, such as Windows, draw wrongly: "
                      "export it as PNG",
                      scan.suspect_count ? buffer_text(&scan.suspects) : other);
    }
    XML_ParserFree(scan.parser);
    buffer_free(&scan.suspects);
}
