#include "cli/course.h"

#include "core/memory.h"
#include "io/level_file.h"
#include "io/replay_file.h"

#include <stdlib.h>

bool course_open(Course *course, const char *path, Problems *problems) {
    *course = (Course){.path = path};
    if (folder_exists(path)) {
        course->folder = string_copy(path);
        course->pack = pack_load(path, problems);
        if (course->pack.count == 0) {
            problems_add(problems, SEVERITY_ERROR, path, 0, 0,
                         "this folder has no levels: give a .wave or .wlr file");
        }
    } else if (replay_file_is(path)) {
        course->replay = replay_load(path, problems);
    } else {
        course->folder = string_copy(path_dirname(path).text);
    }
    return problems->errors == 0;
}

void course_close(Course *course) {
    replay_free(course->replay);
    pack_free(&course->pack);
    free(course->folder);
}

int32_t course_level_count(const Course *course) {
    if (course->replay) {
        return (int32_t)course->replay->level_count;
    }
    return course->pack.count > 0 ? (int32_t)course->pack.count : 1;
}

static const char *level_path(const Course *course, int32_t level) {
    if (course->replay) {
        return course->replay->levels[level].file;
    }
    return course->pack.count > 0 ? course->pack.levels[level].path : course->path;
}

int32_t course_find(const Course *course, const char *name) {
    for (int32_t level = 0; level < course_level_count(course); level++) {
        const char *path = level_path(course, level);
        if (span_is(span_of(name), path_basename(path)) ||
            span_is(span_of(name), path_stem(path).text)) {
            return level;
        }
    }
    return NONE;
}

static bool load(const Course *course, int32_t level, LevelSource *source, Problems *problems) {
    if (!course->replay) {
        return source_load(level_path(course, level), source, problems);
    }
    LevelSource held = replay_source(course->replay, 0);
    held.path = course->replay->levels[level].file;
    held.text = course->replay->levels[level].text;
    *source = source_copy(&held);
    return true;
}

Run *course_start(const Course *course, int32_t level, const RunOptions *options,
                  Problems *problems) {
    LevelSource source;
    Run *run =
        load(course, level, &source, problems) ? run_start(&source, options, problems) : NULL;
    source_free(&source);
    if (run && course->pack.count > 0) {
        run_set_campaign(run, course->pack.name, course_level_count(course));
    } else if (run && course->replay && course->replay->campaign) {
        run_set_campaign(run, course->replay->campaign, course->replay->goal);
    }
    return run;
}

bool course_go_on(const Course *course, int32_t level, Run *run, Problems *problems) {
    LevelSource source;
    const bool went_on =
        load(course, level, &source, problems) && run_next_level(run, &source, problems);
    source_free(&source);
    return went_on;
}
