#include "convert/xml_text.h"

void xml_append_text(Buffer *out, Span text) {
    while (text.length) {
        const uint32_t character = text_next_character(&text);
        if (character == '&' || character == '<' || character == '>' || character == '"' ||
            character == '\t') {
            buffer_printf(out, "&#%u;", (unsigned)character);
        } else {
            const bool forbidden = character_is_control(character) || (character | 1) == 0xFFFF;
            text_append_character(out, forbidden ? 0xFFFD : character);
        }
    }
}
