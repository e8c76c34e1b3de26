#include "share/zip.h"

#include "content/read/name_table.h"
#include "content/rules.h"
#include "core/memory.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <utf8proc.h>
#include <zip.h>

enum {
    UNIX_TYPE = 0170000,
    UNIX_FILE = 0100000,
    UNIX_FOLDER = 0040000,
    WINDOWS_LINK = 0x400,
};

// This marks a zip whose names are spelt exactly as its levels spell them.
static const char OUR_COMMENT[] = "A pack for Waylay";

// Windows takes these for devices in every folder, and with any extension.
static bool is_device_name(Span part) {
    static const char *const devices[] = {"con", "prn", "aux", "nul", "conin$", "conout$"};
    Span stem, extension;
    span_split(part, '.', &stem, &extension);
    for (size_t i = 0; i < COUNT_OF(devices); i++) {
        if (span_is(stem, devices[i])) {
            return true;
        }
    }
    if (stem.length < 4 ||
        !(span_is((Span){stem.start, 3}, "com") || span_is((Span){stem.start, 3}, "lpt"))) {
        return false;
    }
    Span rest = span_skip(stem, 3);
    const uint32_t digit = text_next_character(&rest);
    return !rest.length &&
           (ascii_is_digit(digit) || digit == 0xB9 || digit == 0xB2 || digit == 0xB3);
}

// This takes the next part off a name, exactly as it is written.
static Span take_part(const char **name) {
    const Span part = {*name, strcspn(*name, "/")};
    *name = *span_end(part) ? span_end(part) + 1 : NULL;
    return part;
}

const char *zip_name_fault(const char *name) {
    if (strlen(name) > LIMIT_ZIP_NAME_BYTES) {
        return "is longer than the limit of 255 bytes";
    }
    for (Span rest = span_of(name); rest.length;) {
        const uint32_t character = text_next_character(&rest);
        if (character_is_control(character) || character == 0xFFFD || character < ' ' ||
            (character < 0x80 && strchr("\\:*?\"<>|", (int)character))) {
            return "has a character that Windows does not allow in a name";
        }
    }
    while (name) {
        const Span part = take_part(&name);
        if (!part.length || span_is(part, "..")) {
            return "leads out of its folder";
        }
        if (strchr(". ", span_end(part)[-1]) || is_device_name(part)) {
            return "is a name that Windows cannot store";
        }
    }
    return NULL;
}

bool zip_name_is_hidden(const char *name) {
    return name[0] == '.' || strstr(name, "/.");
}

static bool is_system_file(const char *name) {
    while (name) {
        const Span part = take_part(&name);
        if ((*part.start == '.' && !span_is(part, "..")) || span_is(part, "__MACOSX") ||
            span_is(part, "Thumbs.db") || span_is(part, "desktop.ini")) {
            return true;
        }
    }
    return false;
}

// A Mac stores an accent apart from its letter, and PowerShell separates with backslashes.
static char *normal_name(const char *stored, bool exact) {
    while (stored[0] == '.' && (stored[1] == '/' || stored[1] == '\\')) {
        stored += 2;
    }
    char *name =
        exact ? string_copy(stored) : (char *)utf8proc_NFC((const utf8proc_uint8_t *)stored);
    name = name ? name : string_copy("\xEF\xBF\xBD");
    for (char *slash = name; (slash = strchr(slash, '\\'));) {
        *slash = '/';
    }
    return name;
}

static bool is_plain_file(zip_t *archive, zip_uint64_t index) {
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(archive, index, 0, &system, &attributes);
    const zip_uint32_t type = attributes >> 16 & UNIX_TYPE;
    return system == ZIP_OPSYS_UNIX || system == ZIP_OPSYS_OS_X
               ? type == 0 || type == UNIX_FILE || type == UNIX_FOLDER
               : !(attributes & WINDOWS_LINK);
}

// This counts the bytes that come out, as the sizes in the headers may be false. It returns a fault
// or NULL.
static const char *inflate_entry(zip_t *archive, zip_uint64_t index, Buffer *bytes, size_t *total) {
    zip_file_t *file = zip_fopen_index(archive, index, 0);
    if (!file) {
        return "has a password or an unusual compression: zip it again with neither";
    }
    const char *fault = NULL;
    char block[16384];
    for (zip_int64_t size; !fault && (size = zip_fread(file, block, sizeof block)) != 0;) {
        if (size < 0) {
            fault = "is damaged: get the zip again";
        } else if (bytes->size + (size_t)size > LIMIT_FILE_BYTES) {
            fault = "is larger than the limit of 16 MiB";
        } else if ((*total += (size_t)size) > LIMIT_ZIP_BYTES) {
            fault = "takes the unpacked files past the limit of 128 MiB";
        } else {
            buffer_append(bytes, block, (size_t)size);
        }
    }
    zip_fclose(file);
    return fault;
}

static bool read_entries(const char *file, zip_t *archive, ZipEntries *entries,
                         Problems *problems) {
    NameTable seen = {0};
    size_t total = 0;
    const char *comment = zip_get_archive_comment(archive, NULL, 0);
    const char *fault = NULL;
    for (zip_uint64_t i = 0; !fault && i < (zip_uint64_t)zip_get_num_entries(archive, 0); i++) {
        const char *stored = zip_get_name(archive, i, ZIP_FL_ENC_GUESS);
        char *name =
            normal_name(stored ? stored : "", comment && strcmp(comment, OUR_COMMENT) == 0);
        if (!*name || name[strlen(name) - 1] == '/' || is_system_file(name)) {
            free(name);
            continue;
        }
        LIST_PUSH(entries, (ZipEntry){.name = name});
        fault = zip_name_fault(name);
        if (!fault && !is_plain_file(archive, i)) {
            fault = "is a link: put the file itself in the zip";
        } else if (!fault && name_table_find(&seen, span_of(name)) != NONE) {
            fault = "is there twice, if letter case is set aside: rename one";
        } else if (!fault) {
            name_table_put(&seen, span_of(name), 0);
            fault = inflate_entry(archive, i, &entries->items[entries->count - 1].bytes, &total);
        }
        if (fault) {
            problems_fail(problems, file, "'%.*s' %s", SPAN_ARGS(span_of(name)), fault);
            zip_entries_free(entries);
        }
    }
    name_table_free(&seen);
    return !fault;
}

// libzip takes memory for each directory record before it can be asked how many there are.
static size_t count_records(Span zip) {
    size_t count = 0;
    for (size_t i = 0; i + 4 <= zip.length; i++) {
        count += zip.start[i] == 'P' && memcmp(zip.start + i, "PK\1\2", 4) == 0;
    }
    return count;
}

bool zip_entries_read(const char *file, Span zip, size_t most, ZipEntries *entries,
                      Problems *problems) {
    *entries = (ZipEntries){0};
    if (count_records(zip) > most) {
        return problems_fail(problems, file,
                             "the zip has too many files and folders: the limit is %u,%03u",
                             (unsigned)most / 1000, (unsigned)most % 1000);
    }
    zip_source_t *source = zip_source_buffer_create(zip.start, zip.length, 0, NULL);
    zip_t *archive = source ? zip_open_from_source(source, ZIP_RDONLY, NULL) : NULL;
    if (!archive) {
        zip_source_free(source);
        return problems_fail(problems, file,
                             "this is no zip, or it is damaged or cut short: get it again");
    }
    const bool fine = read_entries(file, archive, entries, problems);
    zip_discard(archive);
    return fine;
}

// A fixed date and mode say nothing of the author's machine.
static bool add_entry(zip_t *archive, const char *folder, const ZipEntry *entry) {
    struct tm date = {.tm_year = 100, .tm_mday = 1, .tm_hour = 12, .tm_isdst = -1};
    char *name = string_format("%s/%s", folder, entry->name);
    zip_source_t *source = zip_source_buffer(archive, entry->bytes.bytes, entry->bytes.size, 0);
    const zip_int64_t index = source ? zip_file_add(archive, name, source, ZIP_FL_ENC_UTF_8) : -1;
    free(name);
    if (index < 0) {
        zip_source_free(source);
        return false;
    }
    return zip_file_set_mtime(archive, (zip_uint64_t)index, mktime(&date), 0) == 0 &&
           zip_file_set_external_attributes(archive, (zip_uint64_t)index, 0, ZIP_OPSYS_UNIX,
                                            (zip_uint32_t)(UNIX_FILE | 0644) << 16) == 0;
}

bool zip_entries_write(const ZipEntries *entries, const char *folder, Buffer *zip) {
    zip_source_t *memory = zip_source_buffer_create(NULL, 0, 0, NULL);
    zip_t *archive = memory ? zip_open_from_source(memory, ZIP_TRUNCATE, NULL) : NULL;
    bool fine = archive != NULL;
    if (archive) {
        zip_source_keep(memory);
        fine = zip_set_archive_comment(archive, OUR_COMMENT, sizeof OUR_COMMENT - 1) == 0;
    }
    for (size_t i = 0; fine && i < entries->count; i++) {
        fine = add_entry(archive, folder, &entries->items[i]);
    }
    if (!fine || zip_close(archive) != 0) {
        zip_discard(archive);
        fine = false;
    }
    zip_int64_t size = -1;
    if (fine && zip_source_open(memory) == 0) {
        char block[16384];
        while ((size = zip_source_read(memory, block, sizeof block)) > 0) {
            buffer_append(zip, block, (size_t)size);
        }
        zip_source_close(memory);
    }
    zip_source_free(memory);
    return size == 0;
}

const ZipEntry *zip_entries_find(const ZipEntries *entries, const char *name) {
    for (size_t i = 0; i < entries->count; i++) {
        if (span_is(span_of(name), entries->items[i].name)) {
            return &entries->items[i];
        }
    }
    return NULL;
}

void zip_entries_free(ZipEntries *entries) {
    for (size_t i = 0; i < entries->count; i++) {
        free(entries->items[i].name);
        buffer_free(&entries->items[i].bytes);
    }
    free(entries->items);
    *entries = (ZipEntries){0};
}
