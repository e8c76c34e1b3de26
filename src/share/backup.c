#include "share/backup.h"

#include "content/level.h"
#include "content/read/name_table.h"
#include "core/memory.h"
#include "platform/os/files.h"
#include "share/store.h"
#include "share/zip.h"

#include <stdlib.h>
#include <string.h>

#define TOP_FOLDER "waylay-backup"

enum {
    LIMIT_BACKUP_FILES = 100000 // Every win is kept, so a player soon has more files than a pack.
};

// A level may have been saved under a name that a zip may not have, or under one that differs from
// another only in its letter case.
static char *entry_name(const char *name, size_t index, NameTable *taken) {
    const char *extension = path_has_extension(name, ".wave") ? ".wave" : "";
    const Path fit = zip_name_fault(path_join(TOP_FOLDER, name).text)
                         ? path_format("levels/renamed-%u%s", (unsigned)index, extension)
                         : path_from(name);
    char *unique = string_copy(fit.text);
    for (int number = 2; name_table_find(taken, span_of(unique)) != NONE; number++) {
        free(unique);
        unique = string_copy(path_numbered(fit.text, number).text);
    }
    name_table_put(taken, span_of(unique), 0);
    return unique;
}

static bool gather(const char *name, ZipEntries *entries, NameTable *taken, OsError *error) {
    const Path path = path_user(name);
    if (!folder_exists(path.text)) {
        Buffer file;
        if (!file_read(path.text, LIMIT_ZIP_BYTES, &file, error)) {
            return false;
        }
        ZipEntry entry = {.name = entry_name(name, entries->count, taken)};
        buffer_append(&entry.bytes, file.bytes, file.size);
        ARRAY_PUSH(entries->items, entries->count, entries->capacity, entry);
        buffer_free(&file);
        return true;
    }
    StringList list;
    bool ok = folder_list(path.text, &list, error);
    for (size_t i = 0; ok && i < list.count; i++) {
        ok = gather(path_format("%s%s%s", name, *name ? "/" : "", list.items[i]).text, entries,
                    taken, error);
    }
    string_list_free(&list);
    return ok;
}

bool backup_write(const char *path, Problems *problems) {
    ZipEntries entries = {0};
    NameTable taken = {0};
    Buffer zip = {0};
    OsError error = {OS_FAILED, "there is nothing to put in it"};
    const bool ok = gather("", &entries, &taken, &error) && entries.count > 0 &&
                    zip_entries_write(&entries, TOP_FOLDER, &zip) &&
                    file_write(path, zip.bytes, zip.size, &error);
    if (!ok) {
        problems_add(problems, SEVERITY_ERROR, path, 0, 0, "cannot make the zip: %s", error.text);
    }
    buffer_free(&zip);
    name_table_free(&taken);
    zip_entries_free(&entries);
    return ok;
}

// The entries are left empty unless the zip is a backup.
static bool backup_read(const char *path, ZipEntries *entries, Problems *problems) {
    Buffer file;
    *entries = (ZipEntries){0};
    bool ok = file_read(path, LIMIT_ZIP_BYTES, &file, NULL) &&
              zip_entries_read_up_to(LIMIT_BACKUP_FILES, path, (Span){file.bytes, file.size},
                                     entries, problems) &&
              entries->count > 0;
    for (size_t i = 0; ok && i < entries->count; i++) {
        ok = span_starts_with(span_of(entries->items[i].name), TOP_FOLDER "/");
    }
    if (!ok) {
        zip_entries_free(entries);
        problems_add(problems, SEVERITY_ERROR, path, 0, 0, "this is no backup of Waylay's files");
    }
    buffer_free(&file);
    return ok;
}

bool backup_is(const char *path) {
    ZipEntries entries;
    Problems problems = {0};
    const bool is_backup = backup_read(path, &entries, &problems);
    problems_free(&problems);
    zip_entries_free(&entries);
    return is_backup;
}

bool backup_restore(const char *path, Problems *problems) {
    ZipEntries entries;
    bool ok = backup_read(path, &entries, problems);
    for (size_t i = 0; ok && i < entries.count; i++) {
        const ZipEntry *entry = &entries.items[i];
        const char *name = entry->name + strlen(TOP_FOLDER "/");
        OsError error;
        ok = backup_adopt(name, (Span){buffer_text(&entry->bytes), entry->bytes.size}, &error);
        if (!ok) {
            problems_add(problems, SEVERITY_ERROR, path, 0, 0, "cannot restore %s: %s", name,
                         error.text);
        }
    }
    zip_entries_free(&entries);
    return ok;
}

static bool lines_add(const char *path, Span old, Span added, OsError *error) {
    Buffer merged = {0};
    NameTable present = {0};
    for (TextLine line = text_lines(path, old); text_next_line(&line);) {
        if (line.text.length > 0) {
            name_table_put(&present, line.text, 0);
        }
        buffer_printf(&merged, "%.*s\n", (int)line.text.length, line.text.start);
    }
    for (TextLine line = text_lines(path, added); text_next_line(&line);) {
        if (line.text.length > 0 && name_table_find(&present, line.text) == NONE) {
            buffer_printf(&merged, "%.*s\n", (int)line.text.length, line.text.start);
        }
    }
    const bool written = file_write(path, merged.bytes, merged.size, error);
    name_table_free(&present);
    buffer_free(&merged);
    return written;
}

bool backup_adopt(const char *name, Span bytes, OsError *error) {
    const Path wanted = path_user(name);
    Buffer old;
    if (!strchr(name, '/') && path_has_extension(name, ".txt") &&
        file_read(wanted.text, LIMIT_ZIP_BYTES, &old, NULL)) {
        const bool merged = lines_add(wanted.text, (Span){old.bytes, old.size}, bytes, error);
        buffer_free(&old);
        return merged;
    }
    return file_store(wanted.text, bytes, error).text[0] != '\0';
}
