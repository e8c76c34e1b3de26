// This reads as much of CSS as tells whether an element is shown.
#include "convert/points/svg.h"

#include "content/rules.h"

#include <string.h>

static const char *const STYLE_NAMES[STYLE_COUNT] = {"display", "visibility", "opacity"};

// A priority is one number, and the greatest wins: from the top bit down it holds `!important`, the
// selector's weight, the rule's place in the file, and whether it hides.
enum {
    HIDES = 1,
    PLACE = 2,
    WEIGHT = 1 << 25,
    IMPORTANT = 1 << 29
};

static int32_t read_priority(Span value) {
    const bool important = span_split(value, '!', &value, &(Span){0});
    double opacity = 1;
    const char *at = value.start;
    svg_take_number(&at, &opacity);
    const bool hides = opacity <= 0 || span_is(value, "none") || span_is(value, "hidden") ||
                       span_is(value, "collapse");
    return !value.length || span_is(value, "inherit") ? NONE : hides + important * IMPORTANT;
}

static int32_t find_priority(Span declarations, int style) {
    int32_t priority = NONE;
    for (Span one, key, value; declarations.length;) {
        span_split(declarations, ';', &one, &declarations);
        if (span_split(one, ':', &key, &value) && span_is(key, STYLE_NAMES[style])) {
            priority = read_priority(value);
        }
    }
    return priority;
}

static void add_rule(SvgSheet *sheet, Span selectors, Span declarations, int line) {
    for (int style = 0; style < STYLE_COUNT; style++) {
        const int32_t priority = find_priority(declarations, style);
        Span selector;
        bool more = priority != NONE;
        for (Span rest = selectors; more;) {
            more = span_split(rest, ',', &selector, &rest);
            const bool simple = selector.length &&
                                span_count(selector, '.') + span_count(selector, '#') <= 1 &&
                                strcspn(selector.start, ",{ \t\n>+~[:*@") >= selector.length;
            if (!simple) {
                sheet->unread_line = priority & HIDES ? line : sheet->unread_line;
                continue;
            }
            const int32_t weight = 4 * span_has(selector, '#') + 2 * span_has(selector, '.') +
                                   !strchr(".#", *selector.start);
            const int32_t earlier = name_table_find(&sheet->rules[style], selector);
            name_table_put(&sheet->rules[style], selector,
                           int_max(earlier, priority + weight * WEIGHT + sheet->count * PLACE));
        }
    }
    sheet->count++;
}

void svg_sheet_read(SvgSheet *sheet, Document *document, const Node *element) {
    for (const Node *child = element->first; child; child = child->next) {
        svg_sheet_read(sheet, document, child);
    }
    if (element->is_value || !node_is(element, "style")) {
        return;
    }
    const size_t length = strlen(element->text);
    char *css = memcpy(document_allocate(document, length + 1), element->text, length);
    for (char *open = strstr(css, "/*"); open; open = strstr(open, "/*")) {
        const char *close = strstr(open + 2, "*/");
        memset(open, ' ', close ? (size_t)(close + 2 - open) : strlen(open));
    }
    const char *start = css;
    const char *open = css;
    Span selectors = {0};
    int depth = 0;
    for (const char *at = css; *at; at++) {
        if (*at == '{') {
            selectors = depth++ ? selectors : span_between(start, at);
            open = at + 1;
        } else if (*at == '}' && depth) {
            add_rule(sheet, depth-- > 1 ? span_of("@") : selectors, span_between(open, at),
                     element->line);
            open = at;
        }
        start = *at == '}' || *at == ';' ? at + 1 : start;
    }
}

// This tries ".name" or "#name", alone and after the element's tag.
static int32_t match(const NameTable *rules, const Node *element, char mark, Span name) {
    Buffer selector = {0};
    buffer_printf(&selector, "%.*s", SPAN_ARGS(span_of(element->name)));
    const size_t tag = selector.size;
    buffer_append_byte(&selector, (unsigned char)mark);
    buffer_append(&selector, name.start, name.length);
    const int32_t priority = int_max(name_table_find(rules, span_of(selector.bytes)),
                                     name_table_find(rules, span_of(selector.bytes + tag)));
    buffer_free(&selector);
    return priority;
}

bool svg_sheet_hides(const SvgSheet *sheet, const Node *element, SvgStyle style, bool inherited) {
    const NameTable *rules = &sheet->rules[style];
    const int32_t own = find_priority(span_of(node_value(element, "style", "")), (int)style);
    int32_t priority =
        read_priority(span_trim(span_of(node_value(element, STYLE_NAMES[style], ""))));
    priority = int_max(priority, own == NONE ? NONE : own + 8 * WEIGHT);
    priority = int_max(priority, name_table_find(rules, span_of(element->name)));
    priority =
        int_max(priority, match(rules, element, '#', span_of(node_value(element, "id", ""))));
    for (Span rest = span_of(node_value(element, "class", "")), name;
         text_next_word(&rest, &name);) {
        priority = int_max(priority, match(rules, element, '.', name));
    }
    return priority == NONE ? inherited : priority & HIDES;
}
