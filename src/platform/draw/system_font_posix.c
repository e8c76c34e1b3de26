// This asks Core Text on macOS, and fontconfig elsewhere.
#include "platform/draw/system_font.h"

#include "core/memory.h"
#include "core/text.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#ifdef __APPLE__

// These are declared here so that the game compiles without Apple's frameworks at hand.
typedef const void *Object;
typedef struct {
    long location, length;
} Range;
extern const Object kCTFontURLAttribute;
Object CFStringCreateWithCString(Object allocator, const char *text, uint32_t encoding);
long CFStringGetLength(Object string);
unsigned char CFURLGetFileSystemRepresentation(Object url, unsigned char resolve, uint8_t *path,
                                               long capacity);
void CFRelease(Object object);
Object CTFontCreateWithName(Object name, double size, const void *matrix);
Object CTFontCreateForString(Object font, Object string, Range range);
Object CTFontCopyAttribute(Object font, Object attribute);

bool system_font_find(bool bold, uint32_t letter, int choice, FontFile *file) {
    // FreeType cannot read Apple's newest Chinese fonts, so the last choice is one that it can.
    const char *const names[] = {bold ? "Play-Bold" : "Play-Regular", "ArialUnicodeMS"};
    if (choice >= (int)COUNT_OF(names)) {
        return false;
    }
    const uint32_t utf8 = 0x08000100;
    Buffer text = {0};
    text_append_character(&text, letter);
    const Object string = CFStringCreateWithCString(NULL, buffer_text(&text), utf8);
    const Object name = CFStringCreateWithCString(NULL, names[choice], utf8);
    const Object base = CTFontCreateWithName(name, 0, NULL);
    const Object font =
        string ? CTFontCreateForString(base, string, (Range){0, CFStringGetLength(string)}) : NULL;
    const Object url = font ? CTFontCopyAttribute(font, kCTFontURLAttribute) : NULL;
    file->index = 0;
    const bool found =
        url && CFURLGetFileSystemRepresentation(url, 1, (uint8_t *)file->path.text, PATH_CAPACITY);
    const Object made[] = {string, name, base, font, url};
    for (size_t i = 0; i < COUNT_OF(made); i++) {
        if (made[i]) {
            CFRelease(made[i]);
        }
    }
    buffer_free(&text);
    return found;
}

#else

// It is opened as the game runs, so that the tarball starts on a server that lacks it.
static struct {
    void *(*parse)(const char *name);
    int (*substitute)(void *config, void *pattern, int kind);
    void (*substitute_defaults)(void *pattern);
    void *(*match)(void *config, void *pattern, int *result);
    char *(*format)(void *pattern, const char *format);
    void (*destroy)(void *pattern);
} fontconfig;

static bool fontconfig_load(void) {
    static const char *const NAMES[] = {"FcNameParse", "FcConfigSubstitute", "FcDefaultSubstitute",
                                        "FcFontMatch", "FcPatternFormat",    "FcPatternDestroy"};
    void *library = SDL_LoadObject("libfontconfig.so.1");
    void *addresses[COUNT_OF(NAMES)] = {0};
    for (size_t i = 0; library && i < COUNT_OF(NAMES); i++) {
        addresses[i] = SDL_LoadFunction(library, NAMES[i]);
    }
    memcpy(&fontconfig, (const void *)addresses, sizeof fontconfig);
    return fontconfig.parse != NULL;
}

// Its best match has the letter if any font does, so there is no second choice.
bool system_font_find(bool bold, uint32_t letter, int choice, FontFile *file) {
    if (choice > 0 || (!fontconfig.parse && !fontconfig_load())) {
        return false;
    }
    char name[96];
    snprintf(name, sizeof name, "Play,sans-serif:%s:outline=true:color=false:charset=%x",
             bold ? "bold" : "regular", (unsigned)letter);
    void *wanted = fontconfig.parse(name);
    if (!wanted) {
        return false;
    }
    fontconfig.substitute(NULL, wanted, 0);
    fontconfig.substitute_defaults(wanted);
    int result = 0;
    void *best = fontconfig.match(NULL, wanted, &result);
    fontconfig.destroy(wanted);
    if (!best) {
        return false;
    }
    char *answer = fontconfig.format(best, "%{index}%{file}");
    char *path = NULL;
    file->index = strtol(answer, &path, 10);
    file->path = path_from(path);
    free(answer);
    fontconfig.destroy(best);
    return true;
}

#endif
