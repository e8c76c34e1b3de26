#include "app/menu/dialogs.h"

#include "app/menu/draw.h"
#include "app/race/race.h"
#include "io/replay_file.h"

// Of a full run's attempts at one level, only the last is offered.
static void stage_choose(PracticeDialog *dialog, size_t stage, int step) {
    const Replay *replay = dialog->replay;
    const size_t count = replay->stage_count;
    while (stage + 1 < count && replay->stages[stage].result != RESULT_WON) {
        stage = (stage + (step < 0 ? count - 1 : 1)) % count;
    }
    const LevelSource source = replay_source(replay, stage);
    Problems ignored = {0};
    Level *level = source_read(&source, &ignored);
    dialog->stage = stage;
    dialog->wave = dialog->first_wave = replay_stage_options(replay, stage).first_wave;
    dialog->last_wave = level ? last_wave_reached(replay, stage, level) : 0;
    dialog->last_wave = int_max(dialog->last_wave, dialog->first_wave);
    level_destroy(level);
    problems_free(&ignored);
}

void practice_dialog_open(PracticeDialog *dialog, Toasts *toasts, const char *path, int32_t stage) {
    Problems problems = {0};
    practice_dialog_close(dialog);
    dialog->replay = replay_load(path, &problems);
    dialog->path = path_from(path);
    toasts_report(toasts, &problems);
    if (dialog->replay) {
        stage_choose(dialog, (size_t)int_clamp(stage, 0, (int32_t)dialog->replay->stage_count - 1),
                     1);
    }
}

Transition practice_dialog_frame(PracticeDialog *dialog, Ui *ui, const Catalog *catalog) {
    static const char *const buttons[] = {"Start there", "Cancel"};
    const Replay *replay = dialog->replay;
    const float rows = replay->campaign ? 2 : 1;
    const Rect content =
        ui_dialog_begin(ui, "Practise a wave", 560, 56 + rows * (MENU_ROW + MENU_GAP));
    Rect area = content;
    text_draw_wrapped(ui->canvas, ui_plain(18, UI_MUTED), cut_top(&area, 56, MENU_GAP),
                      "You take over where this run reached the wave, with its guns, traps and "
                      "field. Restart brings you back there.");
    if (replay->campaign) {
        const char *name = replay->levels[replay->stages[dialog->stage].level].name;
        const int step = ui_stepper(ui, cut_row(&area), "level", "Level", name);
        const int count = (int)replay->stage_count;
        if (step != 0) {
            stage_choose(dialog, (size_t)(((int)dialog->stage + step + count) % count), step);
        }
    }
    const int32_t waves = dialog->last_wave - dialog->first_wave + 1;
    const int step = count_stepper(ui, cut_row(&area), "wave", "From wave", dialog->wave + 1,
                                   dialog->last_wave + 1);
    dialog->wave = dialog->first_wave + (dialog->wave - dialog->first_wave + step + waves) % waves;
    const int answer = ui_dialog_end(ui, content, buttons, 2);
    Transition next = {0};
    if (answer == 0) {
        next =
            transition_to_practice(replay, dialog->path.text, dialog->stage, dialog->wave, catalog);
    }
    if (answer != UI_UNANSWERED) {
        practice_dialog_close(dialog);
    }
    return next;
}

void practice_dialog_close(PracticeDialog *dialog) {
    replay_free(dialog->replay);
    dialog->replay = NULL;
}

void name_dialog_open(NameDialog *dialog, const char *title, int32_t ticks) {
    const int seconds = (int)(ticks / TICKS_PER_SECOND);
    const ShortText name = short_text("%s %dm%02ds", title, seconds / 60, seconds % 60);
    *dialog = (NameDialog){.open = true, .fresh = true};
    span_copy(span_of(name.text), dialog->name, sizeof dialog->name);
}

void name_dialog_frame(NameDialog *dialog, App *app, Path *path) {
    static const char *const buttons[] = {"Keep", "Cancel"};
    Ui *ui = &app->ui;
    if (dialog->fresh && app->input.device != DEVICE_PAD) {
        ui_edit_next(ui);
    }
    dialog->fresh = false;
    const bool entered = ui->editing && app->input.stroke == KEY_ENTER;
    const Rect content = ui_dialog_begin(ui, "Keep this replay", 560, 84);
    Rect rows = content;
    text_left(app->canvas, ui_plain(17, UI_MUTED), cut_top(&rows, 22, 16),
              "Old attempts are pruned. A replay with a name stays for good.");
    ui_text_field(ui, rows, "name", "", dialog->name, sizeof dialog->name);
    if (!ui->editing) {
        ui_prefer_next(ui);
    }
    const int answer = ui_dialog_end(ui, content, buttons, 2);
    dialog->open = answer != 1;
    if (!entered && answer != 0) {
        return;
    }
    OsError error;
    const Path renamed = library_rename(&app->library, path->text, dialog->name, &error);
    if (renamed.text[0]) {
        *path = renamed;
        dialog->open = false;
        toast_tell(&app->toasts, "Kept as %s", path_basename(renamed.text));
    } else {
        toast_warn(&app->toasts, UI_BAD, "The replay was not renamed: %s", error.text);
    }
}
