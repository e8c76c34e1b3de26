#include "convert/livesplit.h"

#include "convert/document.h"
#include "core/memory.h"

#include <stdlib.h>

// This writes nothing for NONE.
static void put_game_time(Buffer *out, int32_t ticks) {
    if (ticks == NONE) {
        return;
    }
    const int seconds = ticks / TICKS_PER_SECOND;
    const int fraction =
        (ticks % TICKS_PER_SECOND * 10000000 + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND;
    // A whole day, the longest run, is written as .NET writes it.
    buffer_printf(out, "<GameTime>%s%02d:%02d:%02d.%07d</GameTime>",
                  ticks == LIMIT_RUN_TICKS ? "1." : "", seconds / 3600 % 24, seconds / 60 % 60,
                  seconds % 60, fraction);
}

static size_t planned_splits(const Replay *replay) {
    if (replay->campaign) {
        return (size_t)int_min(replay->goal, LIMIT_REPLAY_LEVELS);
    }
    const LevelSource source = replay_source(replay, 0);
    Problems ignored = {0};
    Level *level = source_read(&source, &ignored);
    const int32_t count = level ? level_split_count(level, replay->options.first_wave) : 1;
    level_destroy(level);
    problems_free(&ignored);
    return (size_t)count;
}

static void add_history(SplitsFile *file, const Replay *replay) {
    const int32_t attempt = file->records.runs;
    const Outcome outcome = replay_outcome(replay);
    buffer_printf(&file->attempts, "    <Attempt id=\"%d\">", attempt);
    put_game_time(&file->attempts, outcome.result == RESULT_WON ? outcome.ticks : NONE);
    buffer_append_text(&file->attempts, "</Attempt>\n");
    int32_t before = 0;
    for (size_t i = 0, count = split_count(replay); i < count; i++) {
        if (i == file->history_count) {
            ARRAY_PUSH(file->histories, file->history_count, file->history_capacity, (Buffer){0});
        }
        const int32_t tick = split_at(replay, i).tick;
        buffer_printf(&file->histories[i], "        <Time id=\"%d\">", attempt);
        put_game_time(&file->histories[i], tick - before);
        buffer_append_text(&file->histories[i], "</Time>\n");
        before = tick;
    }
}

// This gives the category that a full run's `level`th level has alone.
static uint64_t level_category(const Replay *replay, int32_t level) {
    size_t stage = 0;
    for (int32_t won = 0; won < level; stage++) {
        won += replay->stages[stage].result == RESULT_WON;
    }
    const LevelSource source = replay_source(replay, stage);
    return run_category(source_version(&source, replay->options.rules_version), &replay->options);
}

static int32_t levels_shown(const Replay *replay) {
    return (int32_t)stage_place(replay, replay->stage_count - 1) + 1;
}

// An unfinished full run of format 1 does not say which levels lay ahead, so it compares with any
// run whose levels began alike.
static bool times_compare(const Replay *a, const Replay *b) {
    if (!a->campaign || !b->campaign || (a->course && b->course)) {
        return replay_category(a) == replay_category(b);
    }
    bool same = a->goal == b->goal;
    for (int32_t level = 0; same && level < int_min(levels_shown(a), levels_shown(b)); level++) {
        same = level_category(a, level) == level_category(b, level);
    }
    return same;
}

bool splits_file_add(SplitsFile *file, const Replay *replay) {
    if (file->records.runs == 0) {
        buffer_printf(&file->category_name, "%s (", replay_title(replay));
        setup_describe(replay, &file->category_name);
        buffer_append_byte(&file->category_name, ')');
        file->planned = planned_splits(replay);
        file->campaign = replay->campaign != NULL;
        file->first_wave = replay->options.first_wave;
    } else if (!times_compare(replay, file->furthest)) {
        return false;
    }
    if (!file->furthest || levels_shown(replay) > levels_shown(file->furthest)) {
        replay_free(file->furthest);
        file->furthest = replay_copy(replay);
    }
    records_add(&file->records, replay);
    add_history(file, replay);
    return true;
}

static void put_segment(const SplitsFile *file, size_t index, Buffer *out) {
    const SplitRecord *record = index < file->records.count ? &file->records.splits[index] : NULL;
    buffer_append_text(out, "    <Segment>\n      <Name>");
    if (record) {
        xml_append_text(out, span_of(record->name));
    } else {
        buffer_printf(out, "%s %d", file->campaign ? "Level" : "Wave",
                      (int)index + 1 + (file->campaign ? 0 : file->first_wave));
    }
    buffer_append_text(
        out,
        "</Name>\n      <Icon />\n      <SplitTimes>\n        <SplitTime name=\"Personal Best\">");
    put_game_time(out, record ? record->personal_best : NONE);
    buffer_append_text(out, "</SplitTime>\n      </SplitTimes>\n      <BestSegmentTime>");
    put_game_time(out, record ? record->best_segment : NONE);
    buffer_printf(
        out,
        "</BestSegmentTime>\n      <SegmentHistory>\n%s      </SegmentHistory>\n    </Segment>\n",
        record ? buffer_text(&file->histories[index]) : "");
}

void splits_file_write(const SplitsFile *file, Buffer *out) {
    const Records *records = &file->records;
    buffer_append_text(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<Run version=\"1.7.0\">\n"
                            "  <GameIcon />\n  <GameName>Waylay</GameName>\n  <CategoryName>");
    xml_append_text(out, buffer_span(&file->category_name));
    buffer_printf(out,
                  "</CategoryName>\n  <Metadata>\n    <Run id=\"\" />\n"
                  "    <Platform usesEmulator=\"False\" />\n    <Region />\n    <Variables />\n"
                  "    <CustomVariables>\n      <Variable name=\"%s\">%s</Variable>\n"
                  "    </CustomVariables>\n  </Metadata>\n  <Offset>00:00:00</Offset>\n"
                  "  <AttemptCount>%d</AttemptCount>\n"
                  "  <AttemptHistory>\n%s  </AttemptHistory>\n  <Segments>\n",
                  SPLITS_LABEL_NAME, state_hash_text(replay_category(file->furthest)).text,
                  records->runs, buffer_text(&file->attempts));
    const bool all_known = records->count >= file->planned ||
                           (records->count > 0 && records->best.result == RESULT_WON);
    for (size_t i = 0; i < (all_known ? records->count : file->planned); i++) {
        put_segment(file, i, out);
    }
    buffer_append_text(out, "  </Segments>\n  <AutoSplitterSettings />\n</Run>\n");
}

void splits_file_free(SplitsFile *file) {
    records_free(&file->records);
    replay_free(file->furthest);
    buffer_free(&file->category_name);
    buffer_free(&file->attempts);
    for (size_t i = 0; i < file->history_count; i++) {
        buffer_free(&file->histories[i]);
    }
    free(file->histories);
    *file = (SplitsFile){0};
}
