#include "convert/tiled/format.h"

#include "content/words.h"
#include "convert/label.h"

bool tiled_is_reserved(Span name) {
    return label_is(name,
                    WAVE_PROPERTY " " RECORD_PROPERTY " " KEYS_PROPERTY " kind item color colour");
}

const Field *tiled_find_key(const char *keyword, Span name) {
    const StatementSyntax *syntax = syntax_find(span_of(keyword));
    // A path's keys belong to its points.
    const Field *field = syntax_is(syntax, STATEMENT_PATH) ? NULL : syntax_find_key(syntax, name);
    const bool is_position = field && (field->type == FIELD_POINT || field->type == FIELD_TILE);
    return is_position || tiled_is_reserved(name) ? NULL : field;
}
