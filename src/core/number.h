// Decimals are read and written without the locale or the C library, so that every machine gets
// the same bits. Nothing here allocates.
#pragma once

#include "core/text.h"
#include "core/vec.h"

typedef enum {
    NUMBER_OK,
    NUMBER_INVALID,
    NUMBER_AMBIGUOUS, // Examples are "1,500", and "1,5,20" as a point.
    NUMBER_TOO_LARGE, // It is beyond a float.
    NUMBER_NOT_WHOLE,
    NUMBER_NOT_A_POINT,
    NUMBER_GROUPED, // An example is "2.000" as a whole number.
} NumberStatus;

// These read all of `text`, and leave `value` alone on failure. A number is "12", "-0.5", ".5",
// "5e1", also with a typographic minus or with a decimal comma that cannot be a thousands
// separator. It is never NaN or infinite.
NumberStatus number_read(Span text, double *value);
NumberStatus number_read_float(Span text, float *value);
// This reads whole numbers up to 2^53 either way. "3.0" is whole.
NumberStatus number_read_whole(Span text, int64_t *value);
// It reads "X,Y", or "X;Y" where X and Y may have decimal commas. Brackets around it are allowed.
NumberStatus number_read_point(Span text, Vec *value);
// It gives what is wrong and what to do, to follow the quoted text: "is not a number: write ...".
const char *number_advice(NumberStatus status);

// It is passed by value, so there is nothing to free: `puts(number_text(x).text)`.
typedef struct {
    char text[48];
} NumberText;

// It gives the shortest text that reads back as the same float, and 0 for NaN and infinities.
NumberText number_text(float value);
// It gives exactly `decimals` (0 to 9) places, and never "-0.000".
NumberText number_text_fixed(double value, int decimals);

// It gives the nearest tick, held within a billion either way.
int32_t ticks_from_seconds(double seconds);
// It gives the shortest seconds that give these ticks.
NumberText number_text_seconds(int32_t ticks);
