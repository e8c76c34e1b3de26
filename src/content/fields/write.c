#include "content/fields/fields.h"

#include "core/number.h"

#include <string.h>

static void write_name(const char *name, Buffer *out) {
    Span rest = span_of(name);
    Span word;
    const bool plain = text_next_word(&rest, &word) && !rest.length && !span_has(word, ' ');
    buffer_printf(out, plain ? "%s" : "\"%s\"", name);
}

static void write_whole(const Field *field, int32_t value, const Level *level, Buffer *out) {
    if (value == NONE) {
        buffer_append_text(out, "none");
    } else if (field->type == FIELD_WHOLE) {
        buffer_printf(out, "%d", value);
    } else if (field->type == FIELD_SECONDS) {
        buffer_printf(out, "%s", number_text_seconds(value).text);
    } else if (field->type == FIELD_FLAG) {
        buffer_append_text(out, value ? "on" : "off");
    } else if (field->type == FIELD_CHOICE) {
        buffer_append_text(out, field->choices[value]);
    } else if (field->type == FIELD_COLOR) {
        buffer_printf(out, "%06x", (unsigned)value);
    } else if (field->type == FIELD_ASSET || field->type == FIELD_TEXT) {
        write_name(level_text(level, value), out);
    } else {
        write_name(level_name_at(level, field->type, value), out);
    }
}

static void write_condition(const Condition *when, const Level *level, Buffer *out) {
    if (when->type == WHEN_DEAD) {
        const char *tag = level_name_at(level, FIELD_TAG, when->tag);
        buffer_printf(out, strpbrk(tag, " #") ? "\"dead:%s\"" : "dead:%s", tag);
    } else if (when->type == WHEN_NEAR) {
        buffer_printf(out, "near:%s,%s", number_text(when->at.x).text,
                      number_text(when->at.y).text);
    } else if (when->type == WHEN_TIME) {
        buffer_printf(out, "time:%s", number_text_seconds(when->time).text);
    } else {
        buffer_append_text(out, "none");
    }
}

void field_write(const Field *field, const void *record, const Level *level, Buffer *out) {
    const char *place = (const char *)record + field->offset;
    if (field->type == FIELD_POINT || field->type == FIELD_TILE) {
        Vec point;
        memcpy(&point, place, sizeof point);
        if (field->type == FIELD_TILE) {
            point = vec((float)tile_of(point.x), (float)tile_of(point.y));
        }
        buffer_printf(out, "%s,%s", number_text(point.x).text, number_text(point.y).text);
    } else if (field->type == FIELD_NUMBER || field->type == FIELD_ANGLE) {
        float number;
        memcpy(&number, place, sizeof number);
        const bool none = field->type == FIELD_ANGLE && number < 0;
        buffer_printf(out, "%s", none ? "none" : number_text(number).text);
    } else if (field->type == FIELD_CONDITION) {
        Condition when;
        memcpy(&when, place, sizeof when);
        write_condition(&when, level, out);
    } else {
        int32_t whole;
        memcpy(&whole, place, sizeof whole);
        write_whole(field, whole, level, out);
    }
}

static NumberText bound_text(const Field *field, double bound) {
    return field->type == FIELD_SECONDS ? number_text_seconds((int32_t)bound)
                                        : number_text((float)bound);
}

ShortText field_range(const Field *field) {
    static const char *const forms[FIELD_TAG + 1] = {
        [FIELD_ANGLE] = "0 to 360 degrees",
        [FIELD_FLAG] = "on or off",
        [FIELD_POINT] = "X,Y",
        [FIELD_TILE] = "COL,ROW",
        [FIELD_TEXT] = "text, in quotes",
        [FIELD_ASSET] = "a name or a file",
        [FIELD_TEAM] = "any name",
        [FIELD_KIND] = "a kind, or none",
        [FIELD_WEAPON] = "a weapon, or none",
        [FIELD_ITEM] = "an item, or none",
        [FIELD_PATH] = "a path, or none",
        [FIELD_DOOR] = "a door",
        [FIELD_TAG] = "any name, or none",
        [FIELD_COLOR] = "six hex digits with no #, or none",
        [FIELD_CONDITION] = "dead:TAG, near:X,Y or time:SECONDS",
    };
    ShortText range = {{0}};
    if (forms[field->type]) {
        range = short_text("%s", forms[field->type]);
    } else if (field->type == FIELD_CHOICE) {
        range = short_text("%s", field->choices[0]);
        for (const char *const *word = field->choices + 1; *word; word++) {
            range = short_text("%s%s%s", range.text, word[1] ? ", " : " or ", *word);
        }
    } else {
        const char *unit = field->type == FIELD_SECONDS ? "s" : field->unit;
        range = short_text("%s to %s%s%s", bound_text(field, field->least).text,
                           bound_text(field, field->most).text, unit ? " " : "", unit ? unit : "");
    }
    return field->traits & FIELD_OPTIONAL ? short_text("%s, or none", range.text) : range;
}

bool waypoint_gives(const Waypoint *waypoint, const Field *field) {
    Waypoint plain;
    fields_reset(&WAYPOINT_FIELDS, &plain);
    return memcmp((const char *)waypoint + field->offset, (const char *)&plain + field->offset,
                  sizeof(int32_t)) != 0;
}
