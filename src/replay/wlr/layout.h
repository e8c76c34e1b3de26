// The .wlr reader and writer share these.
#pragma once

#include "replay/wlr/wlr.h"

#define WLR_SIGNATURE "\x89WLR\r\n\x1a\n"

enum {
    WLR_HEADER_SIZE = 16,
    WLR_FRAME_HEADER_SIZE = 12,
};

typedef enum {
    RECORD_RUN = 1,
    RECORD_LEVEL,
    RECORD_STAGE,
    RECORD_CONTROLS,
    RECORD_COMMAND,
    RECORD_PAUSE,
    RECORD_CHECKS,
    RECORD_SPLITS,
    RECORD_STATE,
    RECORD_CLOCK,
    RECORD_ORIGIN,
    RECORD_FIRST_OPTIONAL = 128, // A reader skips those from here up that it does not know.
} RecordType;

enum {
    STATE_HASHED = 1,
    STATE_ENDS_ON_FINISH = 2,
};

// This builds a replay from the records of a file's unpacked frames.
typedef struct {
    Replay *replay; // This is NULL before the first record. The caller frees it.
    int32_t format, rules_version;
    int32_t ticks;     // Every stage so far counts.
    const char *fault; // This is a whole message that says what is wrong, or NULL.
} RecordReader;

// This returns the reader's fault.
const char *wlr_read_records(RecordReader *reader, Span frame);

// Controls are stored a column at a time, as each value's difference from the one before, round a
// ring of the column's size.
typedef enum {
    COLUMN_MOVE_X,
    COLUMN_MOVE_Y,
    COLUMN_BUTTONS,
    COLUMN_AIM,
    COLUMN_COUNT,
} ControlColumn;

static inline int32_t column_size(ControlColumn column, int32_t format) {
    const int32_t sizes[COLUMN_COUNT] = {2 * MOVE_FULL + 1, 2 * MOVE_FULL + 1,
                                         format == 1 ? 64 : UINT16_MAX + 1, AIM_STEPS};
    return sizes[column];
}

// The value runs from 0 up to the column's size.
static inline int32_t column_get(const Controls *controls, ControlColumn column) {
    const int32_t values[COLUMN_COUNT] = {controls->move_x + MOVE_FULL,
                                          controls->move_y + MOVE_FULL, controls->buttons,
                                          controls->aim};
    return values[column];
}

static inline void column_set(Controls *controls, ControlColumn column, int32_t value) {
    if (column == COLUMN_MOVE_X) {
        controls->move_x = (int8_t)(value - MOVE_FULL);
    } else if (column == COLUMN_MOVE_Y) {
        controls->move_y = (int8_t)(value - MOVE_FULL);
    } else if (column == COLUMN_BUTTONS) {
        controls->buttons = (uint16_t)value;
    } else {
        controls->aim = (uint16_t)value;
    }
}
