#include "core/number.h"

#include "core/units.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    EXACT_POWERS = 22, // A double holds no power of ten beyond 10^22 exactly.
    EXPONENT_CAP = 400,
};

static const double LARGEST_WHOLE = 9007199254740992.0;

static double times_power_of_ten(double value, int exponent) {
    while (exponent != 0) {
        const int step = int_min(abs(exponent), EXACT_POWERS);
        double power = 1;
        for (int i = 0; i < step; i++) {
            power *= 10;
        }
        value = exponent > 0 ? value * power : value / power;
        exponent += exponent > 0 ? -step : step;
    }
    return value;
}

// It returns true for a minus.
static bool take_sign(Span *text) {
    Span ahead = *text;
    const uint32_t sign = ahead.length ? text_next_character(&ahead) : 0;
    const bool minus = sign == '-' || sign == 0x2212 || (sign >= 0x2010 && sign <= 0x2014);
    if (minus || sign == '+') {
        *text = ahead;
    }
    return minus;
}

typedef struct {
    uint64_t digits;
    int64_t exponent;
} Decimal;

// This returns how many it took. Digits past the eighteenth are too small to count.
static size_t take_digits(Span *text, Decimal *decimal, bool fraction) {
    size_t count = 0;
    for (; text->length && ascii_is_digit(*text->start); count++) {
        if (decimal->digits < UINT64_C(100000000000000000)) {
            decimal->digits = decimal->digits * 10 + (uint64_t)(*text->start - '0');
            decimal->exponent -= fraction;
        } else {
            decimal->exponent += !fraction;
        }
        *text = span_skip(*text, 1);
    }
    return count;
}

static bool take_exponent(Span *text, Decimal *decimal) {
    if (!span_take(text, 'e') && !span_take(text, 'E')) {
        return true;
    }
    const bool minus = take_sign(text);
    Decimal power = {0};
    const size_t count = take_digits(text, &power, false);
    decimal->exponent += minus ? -(int64_t)power.digits : (int64_t)power.digits;
    return count > 0;
}

static double decimal_value(Decimal decimal) {
    // Trailing zeros must not change the bits.
    for (; decimal.digits && decimal.digits % 10 == 0; decimal.exponent++) {
        decimal.digits /= 10;
    }
    if (decimal.exponent < -EXPONENT_CAP) {
        return 0;
    }
    const int exponent = decimal.exponent > EXPONENT_CAP ? EXPONENT_CAP : (int)decimal.exponent;
    return times_power_of_ten((double)decimal.digits, exponent);
}

NumberStatus number_read(Span text, double *value) {
    text = span_trim(span_unquote(span_trim(text)));
    const bool minus = take_sign(&text);
    Decimal decimal = {0};
    const size_t whole = take_digits(&text, &decimal, false);
    const bool could_be_thousands = decimal.digits > 0 && whole <= 3;
    const bool comma = span_take(&text, ',');
    const size_t places = comma || span_take(&text, '.') ? take_digits(&text, &decimal, true) : 0;
    if (comma && could_be_thousands && places == 3) {
        return NUMBER_AMBIGUOUS;
    }
    if (whole + places == 0 || (comma && !places) || !take_exponent(&text, &decimal) ||
        text.length) {
        return NUMBER_INVALID;
    }
    const double size = decimal_value(decimal);
    if (size >= 0x1.ffffffp127) { // From here on, a float rounds to infinity.
        return NUMBER_TOO_LARGE;
    }
    *value = minus && size > 0 ? -size : size;
    return NUMBER_OK;
}

NumberStatus number_read_float(Span text, float *value) {
    double exact = 0;
    const NumberStatus status = number_read(text, &exact);
    if (status == NUMBER_OK) {
        *value = (float)exact;
    }
    return status;
}

// "2.000" is two thousand in much of Europe.
static bool has_thousands_point(Span text) {
    text = span_trim(span_unquote(span_trim(text)));
    take_sign(&text);
    Decimal decimal = {0};
    const size_t whole = take_digits(&text, &decimal, false);
    return decimal.digits > 0 && whole <= 3 && span_take(&text, '.') &&
           take_digits(&text, &decimal, true) == 3 && !text.length;
}

NumberStatus number_read_whole(Span text, int64_t *value) {
    double exact = 0;
    const NumberStatus status = number_read(text, &exact);
    if (status != NUMBER_OK) {
        return status;
    }
    if (fabs(exact) >= LARGEST_WHOLE) {
        return NUMBER_TOO_LARGE;
    }
    if (span_has(text, '.') && has_thousands_point(text)) {
        return NUMBER_GROUPED;
    }
    if (exact != floor(exact)) {
        return NUMBER_NOT_WHOLE;
    }
    *value = (int64_t)exact;
    return NUMBER_OK;
}

NumberStatus number_read_point(Span text, Vec *value) {
    text = span_trim(span_unquote(span_trim(text)));
    if (text.length >= 2 && text.start[text.length - 1] == ')' && span_take(&text, '(')) {
        text.length--;
    }
    Span x;
    Span y;
    if (!span_split(text, ';', &x, &y) && span_split(text, ',', &x, &y) && span_has(y, ',')) {
        return NUMBER_AMBIGUOUS;
    }
    Vec point = {0, 0};
    NumberStatus status = number_read_float(x, &point.x);
    status = status == NUMBER_OK ? number_read_float(y, &point.y) : status;
    if (status == NUMBER_OK) {
        *value = point;
    }
    return status == NUMBER_INVALID ? NUMBER_NOT_A_POINT : status;
}

const char *number_advice(NumberStatus status) {
    switch (status) {
    case NUMBER_OK:
        return "is fine";
    case NUMBER_AMBIGUOUS:
        return "has a comma that could mean two things: write decimals with a point (1.5) and "
               "thousands with no separator (1500)";
    case NUMBER_TOO_LARGE:
        return "is too large: write a smaller number";
    case NUMBER_GROUPED:
        return "has a point that could mean thousands: write a whole number with no separator";
    case NUMBER_NOT_WHOLE:
        return "is not a whole number: leave out the fraction";
    case NUMBER_NOT_A_POINT:
        return "is not a point: write X,Y, such as 640,360";
    case NUMBER_INVALID:
        break;
    }
    return "is not a number: write digits with no unit, such as 12 or 0.5";
}

static NumberText decimal_text(bool minus, uint64_t digits, int exponent) {
    NumberText result = {{0}};
    char *out = result.text;
    if (minus && digits) {
        *out++ = '-';
    }
    const bool scientific = exponent > 12 || exponent < -18;
    const int places = scientific ? 0 : int_max(-exponent, 0);
    char reversed[24];
    int count = 0;
    for (; digits || count <= places; digits /= 10) {
        reversed[count++] = (char)('0' + digits % 10);
    }
    while (count--) {
        *out++ = reversed[count];
        if (count == places && places) {
            *out++ = '.';
        }
    }
    if (scientific) {
        (void)snprintf(out, 16, "e%d", exponent);
    }
    for (int i = 0; !scientific && i < exponent; i++) {
        *out++ = '0';
    }
    return result;
}

NumberText number_text(float value) {
    if (!isfinite(value) || value == 0) {
        return decimal_text(false, 0, 0);
    }
    const double size = fabs((double)value);
    int exponent = 0;
    while (times_power_of_ten(1, exponent + 1) <= size) {
        exponent++;
    }
    for (;; exponent--) {
        const uint64_t digits = (uint64_t)(times_power_of_ten(size, -exponent) + 0.5);
        if ((float)decimal_value((Decimal){digits, exponent}) == fabsf(value)) {
            return decimal_text(value < 0, digits, exponent);
        }
    }
}

NumberText number_text_fixed(double value, int decimals) {
    decimals = int_clamp(decimals, 0, 9);
    const double scaled = times_power_of_ten(fabs(value), decimals) + 0.5;
    if (!(scaled < 1e18)) {
        return number_text(fabs(value) <= (double)FLT_MAX ? (float)value : 0);
    }
    return decimal_text(value < 0, (uint64_t)scaled, -decimals);
}

int32_t ticks_from_seconds(double seconds) {
    const double ticks = floor(seconds * TICKS_PER_SECOND + 0.5);
    return ticks > 1e9 ? 1000000000 : ticks > -1e9 ? (int32_t)ticks : -1000000000;
}

NumberText number_text_seconds(int32_t ticks) {
    const int decimals = ticks % TICKS_PER_SECOND == 0 ? 0 : ticks % 6 == 0 ? 1 : 2;
    return number_text_fixed((double)ticks / TICKS_PER_SECOND, decimals);
}
