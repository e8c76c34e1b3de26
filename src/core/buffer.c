#include "core/buffer.h"

#include "core/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char *extend(Buffer *buffer, size_t size) {
    buffer->bytes = array_reserve(buffer->bytes, &buffer->capacity, buffer->size + size + 1, 1);
    char *added = buffer->bytes + buffer->size;
    buffer->size += size;
    added[size] = '\0';
    return added;
}

void buffer_append(Buffer *buffer, const void *bytes, size_t size) {
    char *added = extend(buffer, size);
    if (size) {
        memcpy(added, bytes, size);
    }
}

void buffer_append_text(Buffer *buffer, const char *text) {
    buffer_append(buffer, text, strlen(text));
}

void buffer_append_byte(Buffer *buffer, unsigned char byte) {
    buffer_append(buffer, &byte, 1);
}

void buffer_vprintf(Buffer *buffer, const char *format, va_list arguments) {
    va_list measured;
    va_copy(measured, arguments);
    // NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized): va_copy sets it.
    const int length = vsnprintf(NULL, 0, format, measured);
    va_end(measured);
    if (length >= 0) {
        (void)vsnprintf(extend(buffer, (size_t)length), (size_t)length + 1, format, arguments);
    }
}

void buffer_printf(Buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(buffer, format, arguments);
    va_end(arguments);
}

void buffer_truncate(Buffer *buffer, size_t size) {
    if (size < buffer->size) {
        buffer->size = size;
        buffer->bytes[size] = '\0';
    }
}

const char *buffer_text(const Buffer *buffer) {
    return buffer->bytes ? buffer->bytes : "";
}

char *buffer_take(Buffer *buffer) {
    char *text = buffer->bytes ? buffer->bytes : string_copy("");
    *buffer = (Buffer){0};
    return text;
}

void buffer_free(Buffer *buffer) {
    free(buffer->bytes);
    *buffer = (Buffer){0};
}

char *string_format(const char *format, ...) {
    Buffer buffer = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&buffer, format, arguments);
    va_end(arguments);
    return buffer_take(&buffer);
}
