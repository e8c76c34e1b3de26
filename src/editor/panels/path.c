#include "editor/panels/panels.h"

#include <stdlib.h>

enum {
    MOST_USERS = 40
};

static void waypoint_rows(Form *form) {
    const Thing *first = things_first_selected(&form->model->things);
    const size_t count = things_selected_count(&form->model->things);
    if (count == 1) {
        form_heading(form, short_text("WAYPOINT %d", first->key.part).text);
        panel_place_row(form, first);
    } else {
        form_heading(form, short_text("%zu WAYPOINTS", count).text);
    }
    panel_waypoint_keys(form);
}

static void user_rows(Form *form, int32_t path) {
    const Level *level = form->model->level;
    int shown = 0;
    form_heading(form, "WHO TAKES IT");
    for (int32_t i = 0; i < level->spawn_count && shown < MOST_USERS; i++) {
        const Spawn *spawn = &level->spawns[i];
        if (spawn->entrance.path == path || spawn->dive == path) {
            panel_entrance_row(form, &spawn->entrance, spawn->count, spawn->wave);
            shown++;
        }
    }
    for (int32_t i = 0; i < level->placement_count && shown < MOST_USERS; i++) {
        if (level->placements[i].entrance.path == path) {
            panel_entrance_row(form, &level->placements[i].entrance, 0, NONE);
            shown++;
        }
    }
    for (int32_t i = 0; i < level->rules.kind_count && shown < MOST_USERS; i++) {
        if (level->rules.kinds[i].route == path && level_kind_is_named(level, i)) {
            char *note =
                string_format("The phase %s circuits it.", level_name_at(level, FIELD_KIND, i));
            form_note(form, note);
            free(note);
            shown++;
        }
    }
    const ShortText label = short_text("Add to wave %d", int_max(form->model->wave, 0) + 1);
    Value kind = {"a flyer"};
    if (form_pick(form, (FormRow){"add", .label = label.text},
                  (Offer){FIELD_KIND, .roles = FOR_DRONE}, &kind)) {
        edit_add_spawn(form->model, kind.text, path);
    }
}

void panel_path(Form *form, int32_t path) {
    Model *model = form->model;
    const WavePath *record = &model->level->paths[path];
    bool curved = record->curved;
    form_heading(form, record->copy == NONE ? "PATH" : "COPY OF A PATH");
    panel_name_row(form, FIELD_PATH, record->line);
    if (record->copy != NONE) {
        form_keys(form, record->line, &PATH_COPY_FIELDS, NULL, record);
        if (form_button(form, "Give it points of its own")) {
            path_write_out(model->level, path, model_edit_line(model, "Detach path", record->line));
        }
        user_rows(form, path);
        return;
    }
    if (form_toggle(form, "Smooth curve", &curved)) {
        statement_set_word(model_edit_line(model, "Smooth path", record->line), 0,
                           curved ? "curve" : "path");
    }
    const int clicked =
        form_buttons(form, (const char *[]){"Reverse", "Mirror X", "Mirror Y", NULL});
    if (clicked == 0) {
        edit_reverse_path(model, path);
    } else if (clicked != NONE) {
        edit_mirror_path(model, path, clicked == 1 ? MIRROR_X : MIRROR_Y);
    }
    waypoint_rows(form);
    user_rows(form, path);
}
