// Labels are what people call columns, keys and layers: "X (px)", "wayPointX", "Walls 2".
#pragma once

#include "core/text.h"

typedef enum {
    LABEL_OTHER,
    LABEL_X,
    LABEL_Y,
    LABEL_NUMBER, // It labels a point's place in its list.
    LABEL_LIST,   // It labels the list that a point is in.
    LABEL_COUNT
} LabelRole;

typedef struct {
    LabelRole role;
    int rank; // Ranks run from 1: "x" outranks "speed x", and "order" outranks "id".
} Label;

Label label_read(Span text);
// This tells whether all of `word` is one of `words`, which are in small letters with spaces
// between.
bool label_is(Span word, const char *words);
// This tells whether one of its words is among `words`, which has a space between each two. Words
// end at anything but a letter, and before a capital that follows a small letter.
bool label_has(Span text, const char *words);
// This reads the number that it ends with, as in "wp12".
bool label_number(Span text, double *number);
