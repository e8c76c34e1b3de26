// Reads a link. Checksums would stop the fuzzer at the first layer, so the bytes are also wrapped
// as each of the inner two. Whatever opens must make a link that opens too.
#include "fuzz/fuzz.h"

#include "share/link/compress.h"
#include "share/link/link.h"

#include <stdlib.h>
#include <string.h>

static void try_text(Span text) {
    Problems problems = {0};
    LinkContents contents, again = {0};
    const bool opened = link_read(text, &contents, &problems);
    REQUIRE(opened == (problems.errors == 0) && (!opened || text_has_link(text)));
    for (size_t i = 0; i < contents.files.count; i++) {
        const char *name = contents.files.items[i].name;
        REQUIRE(!strchr("/.", name[0]) && !strstr(name, "/.") && !strpbrk(name, ":\\"));
    }
    if (opened) {
        char *link = contents.replay
                         ? link_for_replay(contents.replay, contents.tick, "", "fuzz", &problems)
                         : link_for_level(&contents.files, "", "fuzz", &problems);
        REQUIRE(link && link_read(span_of(link), &again, &problems));
        REQUIRE(again.files.count == contents.files.count);
        REQUIRE(!again.replay || again.tick == contents.tick);
        free(link);
    }
    fuzz_finish_problems(&problems);
    link_contents_free(&contents);
    link_contents_free(&again);
}

static void try_packed(Span packed) {
    Buffer text = {0};
    REQUIRE(link_text_write(packed, &text));
    try_text((Span){text.bytes, text.size});
    buffer_free(&text);
}

static void try_contents(Span contents) {
    Buffer packed = {0}, again = {0};
    REQUIRE(!link_compress(contents, &packed));
    REQUIRE(!link_decompress((Span){packed.bytes, packed.size}, &again));
    REQUIRE(again.size == contents.length &&
            memcmp(buffer_text(&again), contents.start, again.size) == 0);
    try_packed((Span){packed.bytes, packed.size});
    buffer_free(&packed);
    buffer_free(&again);
}

// Where the text holds a whole link, its inner layers are mutated as often as the text itself.
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t most, unsigned seed) {
    Buffer packed = {0}, contents = {0};
    const bool whole = seed % 3 > 0 &&
                       !link_text_read((Span){(const char *)bytes, size}, &packed, &(int32_t){0}) &&
                       !link_decompress((Span){buffer_text(&packed), packed.size}, &contents);
    const Buffer *layer = seed % 3 == 1 ? &packed : &contents;
    if (whole && layer->size < most) {
        bytes[0] = (uint8_t)(seed % 3);
        memcpy(bytes + 1, buffer_text(layer), layer->size);
        size = layer->size + 1;
    }
    buffer_free(&packed);
    buffer_free(&contents);
    return LLVMFuzzerMutate(bytes, size, most);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    const char *text = (const char *)bytes;
    if (size > 0 && (*text == 1 || *text == 2)) {
        (*text == 1 ? try_packed : try_contents)((Span){text + 1, size - 1});
    } else {
        try_text((Span){text, size});
    }
    return 0;
}
