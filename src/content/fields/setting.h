// This is what `set NAME VALUE` means, in a file and at the console. Nothing here allocates.
#pragma once

#include "content/fields/fields.h"

typedef struct {
    const Field *field;
    void *record;
    const FieldTable *table;
    FieldSet *own;  // This is the record's, or NULL if it has no base.
    FieldType type; // This is the record's type, or FIELD_WHOLE for the tuning.
    int32_t index;
} SettingTarget;

// NAME is a tuning name, or else KIND.KEY, WEAPON.KEY or ITEM.KEY, tried in that order.
bool setting_find(SettingTarget *setting, Rules *rules, Span name, const FieldNames *names,
                  Complaint *complaint);
bool setting_apply(const SettingTarget *setting, Span value, const FieldNames *names,
                   Complaint *complaint);
// This brings each kind and weapon up to date with its base.
void rules_inherit(Rules *rules);
