// A form is the rows of a panel. Those for a key are made from its Field, with its range and help.
// A row that the level's own text gives is marked, and has a button that takes it out again.
#pragma once

#include "editor/actions.h"

// These edits begin by making the pending one, which replaces the level.
typedef enum {
    LATE_NONE,
    LATE_FREE_TURRETS,
    LATE_WAVE_EARLIER,
    LATE_WAVE_LATER,
    LATE_WAVE_DUPLICATE,
    LATE_WAVE_DELETE,
} LateEdit;

// A row asks these of the editor. panel.c carries them out once all rows are drawn.
typedef struct {
    int tool;           // This Tool is taken in hand, unless it is NONE.
    int32_t wave;       // This wave is edited next, unless it is NONE.
    int32_t line;       // What this line defines is shown, unless it is NONE.
    const char *notice; // This may be NULL.
    LateEdit edit;
    int action; // This is an EditorAction, or NONE.
} FormRequests;

typedef struct {
    Ui *ui;
    Model *model;
    SidePanel *panel;
    Picker *picker;
    Tools *tools;
    Art *art;
    const DiskFile *file;
    Rect rest; // This is what lies below the last row.
    FormRequests requests;
} Form;

Rect form_row(Form *form, float height);
void form_heading(Form *form, const char *text);
void form_note(Form *form, const char *text);
// `labels` ends with NULL. It returns the index of the button that is clicked, or NONE.
int form_buttons(Form *form, const char *const *labels);
bool form_button(Form *form, const char *label);
bool form_toggle(Form *form, const char *label, bool *value);

typedef struct {
    const char *key;   // It tells the row from the others of its panel.
    const char *label; // NULL shows the key.
    const char *help;  // It may be NULL.
    bool own;          // The text gives this value, and need not.
    bool mixed;        // The things that it stands for have different values.
} FormRow;

// These return whether the designer changed `value`, which is "" if it was taken out.
bool form_text(Form *form, FormRow row, Value *value);
// This one has its label above, to leave the whole width for a sentence.
bool form_wide_text(Form *form, FormRow row, Value *value);
bool form_pick(Form *form, FormRow row, Offer offer, Value *value);
// `value` is filled from `record` first, unless that is NULL.
bool form_field(Form *form, FormRow row, const Field *field, const void *record, Value *value);

// This row edits a KEY=VALUE of a line.
void form_key(Form *form, int32_t line, const Field *field, const void *record);
// These rows do so for `keys`, a list with spaces between, or for all if that is NULL.
void form_keys(Form *form, int32_t line, const FieldTable *table, const char *keys,
               const void *record);
// This row edits the statement `words`, as edit_setting does. With no `field` it is free text.
void form_setting(Form *form, FormRow row, int32_t wave, const char *words, const Field *field,
                  const void *record);

// picker.c offers kinds, items, weapons, paths or words: as a grid in a panel, or one that pops up.
// It returns whether one was clicked, and puts its name in `value`, which holds the current one.
bool form_palette(Form *form, Offer offer, Value *value);
// `owner` is not 0, and names the row that asks. `folder` is the level's.
void picker_open(Picker *picker, uint32_t owner, Rect anchor, Offer offer, const Value *current,
                 Path folder);
// It returns true once, in the frame after a choice for `owner`.
bool picker_take(Picker *picker, uint32_t owner, Value *value);
// Call it after all that the picker may cover is drawn.
void picker_frame(Picker *picker, Ui *ui, const Level *level, Art *art);

static inline Value value_of(Span text) {
    Value value;
    span_copy(text, value.text, sizeof value.text);
    return value;
}

static inline Value value_from(const char *text) {
    return value_of(span_of(text));
}
