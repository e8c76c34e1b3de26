// Reads a zip. No name may lead anywhere else, and the files must survive being zipped again.
#include "fuzz/fuzz.h"

#include "share/zip.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Problems problems = {0};
    ZipEntries entries, again = {0};
    Buffer zip = {0};
    bool fits = zip_entries_read("fuzz.zip", (Span){(const char *)bytes, size}, LIMIT_ZIP_ENTRIES,
                                 &entries, &problems);
    REQUIRE(fits == (problems.errors == 0));
    for (size_t i = 0; i < entries.count; i++) {
        const char *name = entries.items[i].name;
        REQUIRE(!strchr("/.", name[0]) && !strstr(name, "/.") && !strpbrk(name, ":\\"));
        fits &= strlen("a/") + strlen(name) <= LIMIT_ZIP_NAME_BYTES;
    }
    if (fits && entries.count > 0) {
        REQUIRE(zip_entries_write(&entries, "a", &zip));
        REQUIRE(zip_entries_read("again.zip", (Span){zip.bytes, zip.size}, LIMIT_ZIP_ENTRIES,
                                 &again, &problems));
        REQUIRE(again.count == entries.count);
    }
    for (size_t i = 0; i < again.count; i++) {
        const Buffer *a = &entries.items[i].bytes, *b = &again.items[i].bytes;
        REQUIRE(a->size == b->size && memcmp(buffer_text(a), buffer_text(b), a->size) == 0);
    }
    fuzz_finish_problems(&problems);
    zip_entries_free(&entries);
    zip_entries_free(&again);
    buffer_free(&zip);
    return 0;
}
