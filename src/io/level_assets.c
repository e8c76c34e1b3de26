#include "io/level_assets.h"

#include "content/read/includes.h"
#include "content/words.h"
#include "core/memory.h"
#include "platform/os/files.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *folder;
    bool with_includes;
    AssetVisit *visit;
    void *context;
} AssetWalk;

// As the game does, this prefers a drawing to a PNG of the same name.
static void visit_sprite(const AssetWalk *walk, const char *name) {
    for (const char *const *suffix = SPRITE_SUFFIXES; *suffix; suffix++) {
        Path file = path_sprite_companion(name, *suffix);
        if (!path_is_picture(name)) {
            const Path drawing = path_format("%s.svg", file.text);
            const bool is_drawn = path_inside(walk->folder, drawing.text).text[0];
            file = is_drawn ? drawing : path_format("%s.png", file.text);
        }
        walk->visit(walk->context, file.text);
    }
}

static void visit_word(void *context, const StatementWord *word) {
    static const char *const sounds[] = {".wav", ".ogg", ".sound", ".music"};
    const AssetWalk *walk = context;
    bool as_named = word->syntax == &STATEMENT_SYNTAX[STATEMENT_INCLUDED];
    if (word->role != WORD_VALUE || word->field.type != FIELD_ASSET ||
        word->syntax == &STATEMENT_SYNTAX[STATEMENT_INCLUDE] ||
        (as_named && (!walk->with_includes || span_is(word->text, PERKS_INCLUDE)))) {
        return;
    }
    char *name = span_string(word->text);
    for (size_t i = 0; i < COUNT_OF(sounds); i++) {
        as_named |= path_has_extension(name, sounds[i]);
    }
    if (as_named) {
        walk->visit(walk->context, name);
    } else {
        visit_sprite(walk, name);
    }
    free(name);
}

void level_assets_visit(const Level *level, const char *text, const char *folder,
                        bool with_includes, AssetVisit *visit, void *context) {
    AssetWalk walk = {folder, with_includes, visit, context};
    const FieldNames names = level_names(&level);
    for (TextLine line = text_lines("", span_of(text)); text_next_line(&line);) {
        words_visit(line.text, &names, visit_word, &walk);
    }
}

void replaced_sprites_visit(const char *folder, AssetVisit *visit, void *context) {
    const AssetWalk walk = {folder, .visit = visit, .context = context};
    StringList list;
    folder_list(path_sprites("").text, &list, NULL);
    for (size_t i = 0; i < list.count; i++) {
        const Path name = path_stem(list.items[i]);
        // The menus keep their own pictures.
        if (strcmp(name.text, "logo") != 0 && strcmp(name.text, "icon") != 0) {
            visit_sprite(&walk, name.text);
        }
    }
    string_list_free(&list);
}
