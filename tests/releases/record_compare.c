#include "releases/record.h"

#include "core/text.h"

#include <cJSON.h>
#include <string.h>

// NOLINTNEXTLINE(misc-no-recursion): as deep as the game's own JSON
static bool json_holds(const cJSON *today, const cJSON *promised) {
    if (!cJSON_IsObject(promised) && !cJSON_IsArray(promised)) {
        return cJSON_Compare(today, promised, true);
    }
    const bool list = cJSON_IsArray(promised);
    if (!today || today->type != promised->type ||
        (list && cJSON_GetArraySize(today) != cJSON_GetArraySize(promised))) {
        return false;
    }
    int index = 0;
    for (const cJSON *part = promised->child; part; part = part->next) {
        if (!json_holds(list ? cJSON_GetArrayItem(today, index++)
                             : cJSON_GetObjectItemCaseSensitive(today, part->string),
                        part)) {
            return false;
        }
    }
    return true;
}

static bool line_holds(Span today, Span promised) {
    if (promised.length == 0 || promised.start[0] != '{') {
        return today.length == promised.length &&
               memcmp(today.start, promised.start, today.length) == 0;
    }
    cJSON *now = cJSON_ParseWithLength(today.start, today.length);
    cJSON *then = cJSON_ParseWithLength(promised.start, promised.length);
    const bool holds = then && json_holds(now, then);
    cJSON_Delete(now);
    cJSON_Delete(then);
    return holds;
}

// It never passes a command's line, so one command's output cannot stand in for another's.
static bool advance_to(TextLine *today, Span promised) {
    while (text_next_line(today)) {
        if (line_holds(today->text, promised)) {
            return true;
        }
        if (today->text.length > 0 && today->text.start[0] == '$') {
            return false;
        }
    }
    return false;
}

char *record_first_missing(const char *promised, const char *today, bool in_order) {
    const TextLine start = text_lines("", span_of(today));
    TextLine now = start;
    TextLine then = text_lines("", span_of(promised));
    while (text_next_line(&then)) {
        now = in_order ? now : start;
        if (!advance_to(&now, then.text)) {
            return span_string(then.text);
        }
    }
    return NULL;
}
