// These are the files that the server knows: those open in the editor, over those on the disk.
#pragma once

#include "check/level_check.h"

typedef struct {
    char *uri;
    char *path;      // A buffer that is no file has its URI here.
    char *real_path; // This is the same under every name of the file.
    char *text;      // It is decoded, so every line ends in LF.
    bool open;
    bool has_mark;     // The editor's text starts with a byte order mark, which takes a column.
    bool may_be_stale; // A message has been lost since its last change.
    Problems problems; // These were found by checking it, and may lie in other files.
    SoundCheck sounds;
} TextFile;

typedef struct {
    TextFile **items;
    size_t count, capacity;
} TextFiles;

// This returns whether it was new to the list.
bool text_files_add(TextFiles *files, TextFile *file);
bool text_files_have(const TextFiles *files, const TextFile *file);

// This opens a file, or replaces its text.
TextFile *workspace_open(TextFiles *workspace, const char *uri, const char *text);
// This returns NULL unless the editor has it open.
TextFile *workspace_find(const TextFiles *workspace, const char *uri);
// This returns the open file at `path`, or reads it. It gives NULL for what is no readable text.
TextFile *workspace_file(TextFiles *workspace, const char *path);
// This frees the files that are not open, so that they are read afresh.
void workspace_tidy(TextFiles *workspace);

// Lines count from 1. Past the last, it is empty.
TextLine text_file_line(const TextFile *file, int number);
// This finds the place in `line` that is this many UTF-16 units along, or the line's end.
const char *text_file_place(const TextFile *file, const TextLine *line, int units);
// This writes `span`, which lies in `line`, as the member "range".
void text_file_write_range(const TextFile *file, const TextLine *line, Span span, Json *json);
