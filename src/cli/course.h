// The levels that a command's operand stands for: one level, a folder's, or those in a replay.
#pragma once

#include "io/pack.h"
#include "replay/run.h"

typedef struct {
    const char *path;
    Replay *replay; // NULL unless it is one
    Pack pack;      // empty unless it is a folder
    char *folder;   // of the levels' own sprites and sounds; NULL for a replay
} Course;

// `path` must outlive it. Close it also after a failure.
bool course_open(Course *course, const char *path, Problems *problems);
void course_close(Course *course);

int32_t course_level_count(const Course *course);
// By its file's name, with or without ".wave"; NONE if there is none.
int32_t course_find(const Course *course, const char *name);

// Starts a run at a level of the course, or takes one on to it.
Run *course_start(const Course *course, int32_t level, const RunOptions *options,
                  Problems *problems);
bool course_go_on(const Course *course, int32_t level, Run *run, Problems *problems);
