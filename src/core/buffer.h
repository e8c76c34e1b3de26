// A Buffer holds growing bytes or text. A zeroed one is empty; once written, a NUL follows its
// bytes.
#pragma once

#include <stdarg.h>
#include <stddef.h>

#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(gnu_printf, format_at, first_at)))
#else
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#endif

typedef struct {
    char *bytes;
    size_t size;
    size_t capacity;
} Buffer;

void buffer_append(Buffer *buffer, const void *bytes, size_t size);
void buffer_append_text(Buffer *buffer, const char *text);
void buffer_append_byte(Buffer *buffer, unsigned char byte);
void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_vprintf(Buffer *buffer, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

// This keeps the first `size` bytes, and the memory.
void buffer_truncate(Buffer *buffer, size_t size);
// This gives the contents as a string, which is valid until the next change.
const char *buffer_text(const Buffer *buffer);
// This hands the string to the caller, who frees it, and leaves the buffer empty.
char *buffer_take(Buffer *buffer);
void buffer_free(Buffer *buffer);

// It returns a new string, which the caller frees.
char *string_format(const char *format, ...) PRINTF_LIKE(1, 2);
