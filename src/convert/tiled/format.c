#include "convert/tiled/format.h"

#include "convert/label.h"
#include "core/memory.h"

bool tiled_is_reserved(Span name) {
    return label_is(name,
                    WAVE_PROPERTY " " RECORD_PROPERTY " " KEYS_PROPERTY " kind item color colour");
}

const Field *tiled_find_key(const char *keyword, Span name) {
    static const struct {
        const char *keywords;
        const FieldTable *keys;
        bool takes_kind_keys;
    } statements[] = {
        {"place turret", &PLACEMENT_FIELDS, true},
        {"spawn", &SPAWN_FIELDS, true},
        {"portal", &PORTAL_FIELDS, false},
        {"pickup", &PICKUP_FIELDS, false},
    };
    const Field *field = NULL;
    for (size_t i = 0; i < COUNT_OF(statements); i++) {
        if (label_is(span_of(keyword), statements[i].keywords)) {
            field = fields_find(statements[i].keys, name);
            field =
                !field && statements[i].takes_kind_keys ? fields_find(&KIND_FIELDS, name) : field;
        }
    }
    const bool is_position = field && (field->type == FIELD_POINT || field->type == FIELD_TILE);
    return is_position || tiled_is_reserved(name) ? NULL : field;
}
