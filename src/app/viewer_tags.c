#include "app/viewer.h"

#include "app/menu.h"
#include "app/overlays.h"

static PRINTF_LIKE(2, 3) ViewerTag tag_of(Color color, const char *format, ...) {
    ViewerTag tag = {.color = color};
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    span_copy(span_of(buffer_text(&text)), tag.text, sizeof tag.text);
    buffer_free(&text);
    return tag;
}

static ViewerTag assists_tag(uint32_t assists) {
    if (assists == ASSIST_AUTOPILOT) {
        return tag_of(UI_WARNING, "Autopilot");
    }
    Buffer names = {0};
    assists_list(assists, &names);
    const ViewerTag tag = tag_of(UI_WARNING, "Assisted: %s", buffer_text(&names));
    buffer_free(&names);
    return tag;
}

int viewer_tags(const Viewer *viewer, ViewerTag tags[MAX_VIEWER_TAGS]) {
    const Replay *replay = viewer->replay;
    const Result result = playback_sim(viewer->playback)->world.result;
    const int32_t desync = playback_desync(viewer->playback);
    size_t pauses = 0;
    for (size_t i = 0; i < replay->stage_count; i++) {
        pauses += replay->stages[i].pause_count;
    }
    // A long name must not push a warning off the screen.
    char title[48];
    span_copy(span_of(replay_title(replay)), title, sizeof title);
    int count = 0;
    tags[count++] = tag_of(UI_ACCENT, "Replay: %s", title);
    if (desync != NONE) {
        tags[count++] =
            tag_of(UI_BAD, "Differs from its recording by %s", readout_time(desync).text);
    }
    if (replay->assists) {
        tags[count++] = assists_tag(replay->assists);
    }
    if (replay->options.first_wave > 0) {
        tags[count++] = tag_of(UI_WARNING, "From wave %d", (int)replay->options.first_wave + 1);
    }
    if (viewer->official) {
        tags[count++] = tag_of(UI_GOOD, "Official level%s", replay->campaign ? "s" : "");
    }
    const Setting *difficulty = setting_for_key(span_of("difficulty"));
    tags[count++] = tag_of(UI_MUTED, "%s%s", difficulty->labels[replay->options.difficulty],
                           replay->options.players > 1 ? ", co-op" : "");
    if (pauses > 0) {
        tags[count++] = tag_of(UI_MUTED, "%zu pause%s", pauses, pauses > 1 ? "s" : "");
    }
    if (result != RESULT_UNFINISHED) {
        tags[count++] = result == RESULT_WON ? tag_of(UI_GOOD, "Won") : tag_of(UI_BAD, "Lost");
    }
    return count;
}

void viewer_tags_draw(const Viewer *viewer, App *app) {
    ViewerTag tags[MAX_VIEWER_TAGS];
    const int count = viewer_tags(viewer, tags);
    Vec at = vec(12, view_hud_height(viewer->presenter.view) + 18);
    for (int i = 0; i < count; i++) {
        at.x += tag_draw(app->canvas, at, tags[i].color, tags[i].text) + 6;
    }
}
