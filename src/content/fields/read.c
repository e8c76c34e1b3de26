#include "content/fields/fields.h"

#include "core/number.h"
#include "core/trig.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// This is one value on its way from text to a record.
typedef struct {
    const Field *field;
    Span text;
    const FieldNames *names;
    void *place;
    Complaint *complaint;
} ValueReader;

bool complain(Complaint *complaint, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    // NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized): va_start sets it.
    (void)vsnprintf(complaint->text, sizeof complaint->text, format, arguments);
    va_end(arguments);
    complaint->is_limit = false;
    return false;
}

static bool store_whole(const ValueReader *reader, int32_t value) {
    memcpy(reader->place, &value, sizeof value);
    return true;
}

static bool store_float(const ValueReader *reader, float value) {
    memcpy(reader->place, &value, sizeof value);
    return true;
}

static bool refuse_range(const ValueReader *reader) {
    const bool past_a_day = reader->field->type == FIELD_SECONDS && !span_has(reader->text, '-');
    return complain(reader->complaint, "%s %.*s is outside the limit: write %s%s",
                    reader->field->key, SPAN_ARGS(reader->text), field_range(reader->field).text,
                    past_a_day ? " (a run lasts at most 24 hours)" : "");
}

static bool refuse_number(const ValueReader *reader, NumberStatus status) {
    if (status == NUMBER_TOO_LARGE) {
        return refuse_range(reader);
    }
    // Without its own unit, "500ms" would be mended to 500.
    if (status == NUMBER_INVALID) {
        return complain(
            reader->complaint, "%s '%.*s' is not a number: write digits alone, for %s%s",
            reader->field->key, SPAN_ARGS(reader->text), field_range(reader->field).text,
            reader->field->type == FIELD_ANGLE ? " (0 is right, 90 is down)" : "");
    }
    return complain(reader->complaint, "%s '%.*s' %s", reader->field->key, SPAN_ARGS(reader->text),
                    number_advice(status));
}

static bool read_seconds(const ValueReader *reader, double seconds) {
    const Field *field = reader->field;
    int32_t ticks = ticks_from_seconds(seconds);
    if (seconds > 0 && (field->least > 0 || (field->traits & FIELD_PERIOD))) {
        ticks = int_max(ticks, 1);
    }
    if (seconds < 0 || ticks < field->least || ticks > field->most) {
        return refuse_range(reader);
    }
    return store_whole(reader, ticks);
}

static bool read_number(const ValueReader *reader) {
    const Field *field = reader->field;
    if ((field->traits & FIELD_OPTIONAL) && span_is(reader->text, "none")) {
        return field->type == FIELD_ANGLE ? store_float(reader, NONE) : store_whole(reader, NONE);
    }
    double value = 0;
    const NumberStatus status = number_read(reader->text, &value);
    if (status != NUMBER_OK) {
        return refuse_number(reader, status);
    }
    if (field->type == FIELD_SECONDS) {
        return read_seconds(reader, value);
    }
    if (field->type == FIELD_ANGLE) {
        return fabs(value) <= 1e6 ? store_float(reader, angle_wrap((float)value))
                                  : refuse_range(reader);
    }
    if (value < field->least || value > field->most) {
        return refuse_range(reader);
    }
    if (field->type == FIELD_NUMBER) {
        return store_float(reader, (float)value);
    }
    int64_t whole = 0;
    const NumberStatus as_whole = number_read_whole(reader->text, &whole);
    return as_whole == NUMBER_OK ? store_whole(reader, (int32_t)whole)
                                 : refuse_number(reader, as_whole);
}

static bool read_point(const ValueReader *reader) {
    Vec point = {0, 0};
    const NumberStatus status = number_read_point(reader->text, &point);
    if (status == NUMBER_INVALID || status == NUMBER_AMBIGUOUS || status == NUMBER_NOT_A_POINT) {
        return complain(reader->complaint, "'%.*s' %s", SPAN_ARGS(reader->text),
                        number_advice(status));
    }
    const float extent = float_max(fabsf(point.x), fabsf(point.y));
    const bool is_tile = reader->field->type == FIELD_TILE;
    const int limit = is_tile ? LIMIT_TILES_ACROSS : LIMIT_COORDINATE;
    if (status != NUMBER_OK || extent > (float)limit) {
        complain(reader->complaint, "%.*s is too far away: the limit is %d %s from 0,0, either way",
                 SPAN_ARGS(reader->text), limit, is_tile ? "tiles" : "px");
        reader->complaint->is_limit = true;
        return false;
    }
    if (is_tile) {
        if (point.x != floorf(point.x) || point.y != floorf(point.y)) {
            return refuse_number(reader, NUMBER_NOT_WHOLE);
        }
        point = tile_centre((int32_t)point.x, (int32_t)point.y);
    }
    memcpy(reader->place, &point, sizeof point);
    return true;
}

// This returns the index of the text among `words`, or NONE after a complaint.
static int32_t choose(const ValueReader *reader, const char *const *words) {
    Suggestion nearest = suggest_for(reader->text);
    for (int32_t i = 0; words[i]; i++) {
        if (span_is(reader->text, words[i])) {
            return i;
        }
        suggest_consider(&nearest, words[i]);
    }
    complain(reader->complaint, "%s cannot be '%.*s': %s%swrite %s", reader->field->key,
             SPAN_ARGS(reader->text), suggest_advice(&nearest, "").text,
             nearest.best.length ? " If not, " : "", field_range(reader->field).text);
    return NONE;
}

static bool read_choice(const ValueReader *reader) {
    static const char *const flags[] = {"off", "on", "no", "yes", "false", "true", "0", "1", NULL};
    const bool is_flag = reader->field->type == FIELD_FLAG;
    const int32_t index = choose(reader, is_flag ? flags : reader->field->choices);
    return index != NONE && store_whole(reader, is_flag ? index % 2 : index);
}

// A # would start a comment, so it is allowed only between quotes.
static bool read_color(const ValueReader *reader) {
    if (span_is(reader->text, "none")) {
        return store_whole(reader, NONE);
    }
    const size_t mark = *reader->text.start == '#';
    char digits[7] = {0};
    bool fine = reader->text.length - mark == 6;
    for (size_t i = 0; fine && i < 6; i++) {
        digits[i] = reader->text.start[mark + i];
        fine = isxdigit((unsigned char)digits[i]);
    }
    return fine
               ? store_whole(reader, (int32_t)strtol(digits, NULL, 16))
               : complain(reader->complaint, "%s '%.*s' is no colour: write %s", reader->field->key,
                          SPAN_ARGS(reader->text), field_range(reader->field).text);
}

static bool leaves_folder(Span name) {
    size_t dots = 0; // This counts the dots in a part of the name that has nothing else.
    for (size_t i = 0; i <= name.length; i++) {
        const char byte = i < name.length ? name.start[i] : (char)'/';
        const bool separator = byte == '/' || byte == '\\';
        if (byte == ':' || (separator && (i == 0 || dots == 2))) {
            return true;
        }
        dots = separator ? 0 : dots + (byte == '.' ? 1 : 3);
    }
    return false;
}

static bool read_name(const ValueReader *reader) {
    const FieldType type = reader->field->type;
    const FieldNames *names = reader->names;
    if (reader->text.length > LIMIT_NAME_BYTES) {
        complain(reader->complaint, "this %s is too long: the limit is %d bytes",
                 type == FIELD_TEXT ? "text" : "name", LIMIT_NAME_BYTES);
        reader->complaint->is_limit = true;
        return false;
    }
    if (type == FIELD_ASSET && leaves_folder(reader->text)) {
        return complain(reader->complaint,
                        "'%.*s' is outside the level's folder: copy the file there and give its "
                        "name alone",
                        SPAN_ARGS(reader->text));
    }
    if (type >= FIELD_KIND && span_is(reader->text, "none")) {
        return store_whole(reader, NONE);
    }
    const int32_t index = names->find(names->context, type, reader->text);
    if (index != NONE) {
        return store_whole(reader, index);
    }
    Suggestion nearest = suggest_for(reader->text);
    names->suggest(names->context, type, &nearest);
    return complain(reader->complaint, "unknown %s '%.*s': %s", field_type_noun(type),
                    SPAN_ARGS(reader->text),
                    suggest_advice(&nearest, "define it, or check its spelling").text);
}

static bool read_value(const ValueReader *reader) {
    switch (reader->field->type) {
    case FIELD_WHOLE:
    case FIELD_NUMBER:
    case FIELD_ANGLE:
    case FIELD_SECONDS:
        return read_number(reader);
    case FIELD_FLAG:
    case FIELD_CHOICE:
        return read_choice(reader);
    case FIELD_POINT:
    case FIELD_TILE:
        return read_point(reader);
    case FIELD_COLOR:
        return read_color(reader);
    default:
        return read_name(reader);
    }
}

static bool read_condition(const ValueReader *reader) {
    static const Field values[] = {
        {"dead:", offsetof(Condition, tag), .type = FIELD_TAG},
        {"near:", offsetof(Condition, at), .type = FIELD_POINT},
        {"time:", offsetof(Condition, time), .type = FIELD_SECONDS, .most = LIMIT_RUN_TICKS},
    };
    Condition condition = {.type = WHEN_QUEUED};
    ValueReader part = *reader;
    Span value;
    span_split(reader->text, ':', &part.text, &value);
    if (!span_is(reader->text, "none")) {
        const int32_t index = choose(&part, CONDITION_NAMES);
        if (index == NONE) {
            return false;
        }
        if (!value.length || span_is(value, "none")) {
            return complain(reader->complaint,
                            "something is missing after '%.*s': write %s, with no space",
                            SPAN_ARGS(part.text), field_range(reader->field).text);
        }
        condition.type = (ConditionType)(index + 1);
        part.field = &values[index];
        part.text = value;
        part.place = (char *)&condition + part.field->offset;
        if (!read_value(&part)) {
            return false;
        }
    }
    memcpy(reader->place, &condition, sizeof condition);
    return true;
}

bool field_read(const Field *field, Span text, const FieldNames *names, void *record,
                Complaint *complaint) {
    const ValueReader reader = {field, span_trim(span_unquote(span_trim(text))), names,
                                (char *)record + field->offset, complaint};
    if (!reader.text.length) {
        return complain(complaint, "%s has no value: write %s", field->key,
                        field_range(field).text);
    }
    return field->type == FIELD_CONDITION ? read_condition(&reader) : read_value(&reader);
}
