#include "editor/model/model.h"

#include "core/memory.h"
#include "io/level_file.h"

#include <stdio.h>
#include <stdlib.h>

// It takes over `text`, `level` and `problems`.
static void adopt(Model *model, char *text, Level *level, Problems *problems) {
    free(model->source.text);
    problems_free(&model->problems);
    model->source.text = text;
    model->level = level;
    problems_move(&model->problems, problems);
    if (level) {
        level_destroy(model->last_good);
        model->last_good = level;
        level_check(level, model->source.path, &model->sounds, &model->problems);
        model->wave = int_clamp(model->wave, 0, level->wave_count - 1);
    }
    model->own_lines = 0;
    while (model->own_lines < model->text.count &&
           !statement_is(model_line(model, model->own_lines + 1), "included")) {
        model->own_lines++;
    }
    problems_sort(&model->problems);
    things_find(&model->things, level, &model->text);
    model->revision++;
}

static Level *pending_read(const Model *model, char **text, Problems *problems) {
    LevelSource source = model->source;
    *text = pending_text(&model->pending);
    source.text = level_text_with_includes(source.path, *text, problems);
    Level *level = source_read(&source, problems);
    free(source.text);
    return level;
}

static void reread(Model *model) {
    Problems problems = {0};
    char *text;
    Level *level = pending_read(model, &text, &problems);
    adopt(model, text, level, &problems);
}

Model *model_open(const char *path, Span bytes, Problems *problems) {
    Model *model = memory_zeroed(1, sizeof *model);
    model->next_wave = NONE;
    model->pending.text = &model->text;
    if (!line_buffer_load(&model->text, bytes, NULL)) {
        Buffer unused = {0};
        text_decode_file(path, bytes, &unused, problems);
        buffer_free(&unused);
    } else if (source_from_text(path, "", &model->source, problems)) {
        reread(model);
        return model;
    }
    model_free(model);
    return NULL;
}

void model_free(Model *model) {
    pending_clear(&model->pending);
    things_free(&model->things);
    sound_check_free(&model->sounds);
    problems_free(&model->problems);
    level_destroy(model->last_good);
    source_free(&model->source);
    line_buffer_free(&model->text);
    free(model);
}

PendingEdit *model_begin_edit(Model *model, const char *label) {
    model->label = model->pending.lines ? model->label : label;
    return &model->pending;
}

static void pending_drop(Model *model) {
    pending_clear(&model->pending);
    model->things.wanted_count = 0;
    model->next_wave = NONE;
    model->may_break = false;
}

void model_refuse(Model *model, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(model->refusal, sizeof model->refusal, format, arguments);
    va_end(arguments);
    pending_drop(model);
}

bool model_commit(Model *model) {
    if (!pending_changes(&model->pending)) {
        pending_drop(model);
        return false;
    }
    Problems problems = {0};
    char *text;
    Level *level = pending_read(model, &text, &problems);
    if (!level && !model->may_break) {
        model_refuse(model, "%s", problems_first_error(&problems)->message);
        problems_free(&problems);
        free(text);
        return false;
    }
    line_buffer_begin_step(&model->text, model->label);
    pending_apply(&model->pending);
    model->wave = model->next_wave != NONE ? model->next_wave : model->wave;
    adopt(model, text, level, &problems);
    pending_drop(model);
    return true;
}

static bool reread_if(Model *model, bool changed) {
    if (changed) {
        reread(model);
    }
    return changed;
}

LevelSource model_source_of(const Model *model, const char *text) {
    Problems problems = {0};
    LevelSource source = source_copy(&model->source);
    free(source.text);
    source.text = level_text_with_includes(source.path, text, &problems);
    problems_free(&problems);
    return source;
}

void model_refresh(Model *model) {
    pending_drop(model);
    sound_check_free(&model->sounds);
    reread(model);
}

bool model_undo(Model *model) {
    pending_drop(model);
    return reread_if(model, line_buffer_undo(&model->text));
}

bool model_redo(Model *model) {
    pending_drop(model);
    return reread_if(model, line_buffer_redo(&model->text));
}

bool model_replace(Model *model, Span bytes, const char *label) {
    pending_drop(model);
    return reread_if(model, line_buffer_load(&model->text, bytes, label));
}
