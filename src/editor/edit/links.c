#include "editor/edit/edit.h"

#include <stdlib.h>

// It returns an actor's tag, and first gives it one if it has none.
static Name tag_of(Model *model, const Thing *actor) {
    const Level *level = model->level;
    const char *kind = level_name_at(level, FIELD_KIND, actor->entrance->kind);
    Name tag = unused_name(level, FIELD_TAG, is_plain_name(kind) ? kind : "target");
    if (actor->entrance->tag != NONE) {
        span_copy(span_of(level_name_at(level, FIELD_TAG, actor->entrance->tag)), tag.text,
                  sizeof tag.text);
    } else {
        statement_set_key(pending_line(&model->pending, actor->line), "tag", tag.text);
    }
    return tag;
}

void edit_add_door_cue(Model *model, int32_t wave, const char *door, bool opens) {
    outline_add(model, "Add", wave, "%s %s", opens ? "open" : "close", quoted_word(door).text);
}

// The cue joins a wave that the actor's death already begins, or else a new one. That is optional,
// so that a win does not wait for it.
static void link_door(Model *model, const Thing *actor, const char *when, int32_t door) {
    const Level *level = model->level;
    const char *name = level_name_at(level, FIELD_DOOR, door);
    const bool opens = !level->doors[door].open;
    for (int32_t i = 0; actor && i < level->wave_count; i++) {
        if (level->waves[i].when.type == WHEN_DEAD &&
            level->waves[i].when.tag == actor->entrance->tag) {
            edit_add_door_cue(model, i, name, opens);
            return;
        }
    }
    char *wave = string_format("wave when=%s optional=on", quoted_word(when).text);
    pending_insert(&model->pending, outline_add_wave(model, level->wave_count - 1, wave), "  %s %s",
                   opens ? "open" : "close", quoted_word(name).text);
    free(wave);
}

void edit_link(Model *model, const Thing *actor, Vec place, const Thing *target) {
    const ThingType effect = target ? target->type : THING_START;
    model_begin_edit(model, "Link");
    const Name tag = actor ? tag_of(model, actor) : (Name){0};
    char *when = actor ? string_format("dead:%s", tag.text)
                       : string_format("near:%s", point_text(place).text);
    if (effect == THING_DOOR) {
        link_door(model, actor, when, target->index);
    } else if ((effect == THING_SCENERY || effect == THING_AREA) && actor) {
        statement_set_key(pending_line(&model->pending, target->line), "until", tag.text);
    } else if (model->wave == NONE) {
        model_refuse(model, "there is no wave to begin: press N for a new wave first");
    } else if (actor && actor->wave == model->wave) {
        model_refuse(model, "a wave cannot wait for its own spawn: press N for a new wave first");
    } else {
        edit_wave_condition(model, when);
    }
    free(when);
}
