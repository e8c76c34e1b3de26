#include "core/text.h"

#include "core/memory.h"

#include <string.h>

enum {
    SHOWN_BYTES = 60
};

static size_t whole_characters(Span span, size_t most) {
    if (span.length <= most) {
        return span.length;
    }
    while (most && ((unsigned char)span.start[most] & 0xC0) == 0x80) {
        most--;
    }
    return most;
}

int span_shown_length(Span span) {
    return (int)whole_characters(span, SHOWN_BYTES);
}

Span span_of(const char *text) {
    return (Span){text, strlen(text)};
}

Span span_between(const char *start, const char *end) {
    return (Span){start, (size_t)(end - start)};
}

const char *span_end(Span span) {
    return span.length ? span.start + span.length : span.start;
}

Span span_trim(Span span) {
    for (Span ahead = span; ahead.length && character_is_space(text_next_character(&ahead));) {
        span = ahead;
    }
    while (span.length) {
        const size_t kept = whole_characters(span, span.length - 1);
        Span last = {span.start + kept, span.length - kept};
        if (!character_is_space(text_next_character(&last)) || last.length) {
            break;
        }
        span.length = kept;
    }
    return span;
}

bool span_has(Span span, char character) {
    return span.length && memchr(span.start, character, span.length);
}

bool span_starts_with(Span span, const char *start) {
    const size_t length = strlen(start);
    return span.length >= length && memcmp(span.start, start, length) == 0;
}

bool span_split(Span span, char separator, Span *before, Span *after) {
    const char *end = span_end(span);
    const char *at = span.length ? memchr(span.start, separator, span.length) : NULL;
    *before = span_trim(at ? span_between(span.start, at) : span);
    *after = at ? span_trim(span_between(at + 1, end)) : (Span){end, 0};
    return at != NULL;
}

bool span_is(Span span, const char *word) {
    return span_same(span, span_of(word));
}

bool span_same(Span a, Span b) {
    if (a.length != b.length) {
        return false; // both cases of a letter take as many bytes
    }
    while (a.length && b.length) {
        if (character_lower(text_next_character(&a)) != character_lower(text_next_character(&b))) {
            return false;
        }
    }
    return a.length == b.length;
}

uint32_t span_hash(Span span) {
    uint64_t hash = 0;
    while (span.length) {
        hash = (hash ^ character_lower(text_next_character(&span))) * UINT64_C(0x9e3779b97f4a7c15);
        hash ^= hash >> 32;
    }
    return (uint32_t)hash;
}

bool span_copy(Span span, char *out, size_t capacity) {
    const size_t length = whole_characters(span, capacity - 1);
    if (length) {
        memcpy(out, span.start, length);
    }
    out[length] = '\0';
    return length == span.length;
}

char *span_string(Span span) {
    return string_copy_part(span.length ? span.start : "", span.length);
}
