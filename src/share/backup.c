#include "share/backup.h"

#include "content/read/name_table.h"
#include "content/rules.h"
#include "core/memory.h"
#include "share/store.h"
#include "share/zip.h"

#include <string.h>

#define TOP_FOLDER "waylay-backup"

enum {
    LIMIT_BACKUP_FILES = 100000 // Every win is kept, so a player soon has more files than a pack.
};

// A level may have been saved under a name that a zip may not have, or under one that differs from
// another only in its letter case.
static Path entry_name(const char *name, size_t index, const NameTable *taken) {
    const char *extension = path_has_extension(name, ".wave") ? ".wave" : "";
    const Path fit = zip_name_fault(path_join(TOP_FOLDER, name).text)
                         ? path_format("levels/renamed-%zu%s", index, extension)
                         : path_from(name);
    Path unique = fit;
    for (int number = 2; name_table_find(taken, span_of(unique.text)) != NONE; number++) {
        unique = path_numbered(fit.text, number);
    }
    return unique;
}

static bool gather(const char *name, ZipEntries *entries, NameTable *taken, OsError *error) {
    const Path path = path_user(name);
    if (!folder_exists(path.text)) {
        ZipEntry entry;
        if (!file_read(path.text, LIMIT_ZIP_BYTES, &entry.bytes, error)) {
            return false;
        }
        entry.name = string_copy(entry_name(name, entries->count, taken).text);
        name_table_put(taken, span_of(entry.name), 0);
        LIST_PUSH(entries, entry);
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
        problems_fail(problems, path, "cannot make the zip: %s", error.text);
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
              zip_entries_read(path, buffer_span(&file), LIMIT_BACKUP_FILES, entries, problems) &&
              entries->count > 0;
    for (size_t i = 0; ok && i < entries->count; i++) {
        ok = span_starts_with(span_of(entries->items[i].name), TOP_FOLDER "/");
    }
    if (!ok) {
        zip_entries_free(entries);
        problems_fail(problems, path, "this is no backup of Waylay's files");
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
        const char *name = entries.items[i].name + strlen(TOP_FOLDER "/");
        OsError error;
        ok = backup_adopt(name, buffer_span(&entries.items[i].bytes), &error) ||
             problems_fail(problems, path, "cannot restore %s: %s", name, error.text);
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
        const bool merged = lines_add(wanted.text, buffer_span(&old), bytes, error);
        buffer_free(&old);
        return merged;
    }
    return file_store(wanted.text, bytes, error).text[0] != '\0';
}
