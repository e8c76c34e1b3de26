#include "platform/draw/sprite.h"

#include "core/hash.h"
#include "platform/draw/bitmap_cache.h"
#include "platform/draw/image_file.h"
#include "platform/os/files.h"
#include "platform/paint/painter.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    SPRITE_BUCKETS = 512,
    SMALLEST_SIDE = 12,
    LARGEST_SIDE = 1536,
    OVERSAMPLED_BELOW = 160, // This is a length in pixels.
    LEAST_BUDGET = 4 << 20,
    LARGE_SPRITES_KEPT = 6,
    CUSTOM_WIDTH = 64,
};

struct Sprite {
    char *folder; // It is "" for the game's own.
    char *name;
    char *path; // It is NULL when there is no such file.
    bool stale; // The path is to be looked up again.
    bool broken;
    char *problem; // It is NULL until it has been asked for.
    float aspect;  // It is 0 until the file has been read.
    float width;   // It is 0 until it has been asked for.
    uint32_t serial;
    Sprite *next;
};

static Sprite *buckets[SPRITE_BUCKETS];
static BitmapCache rasters;
static uint32_t last_serial;

// Without the folder the game would run with nothing to see, and no hint of why.
static void folder_check_once(void) {
    static bool checked;
    if (!checked && !folder_exists(path_sprites("").text)) {
        fprintf(stderr, "%s: warning: the game's sprites are missing: install it again\n",
                path_sprites("").text);
    }
    checked = true;
}

static Path locate(const char *folder, const char *name) {
    if (folder[0] == '\0') {
        folder_check_once();
        const Path path = path_sprites(path_format("%s.svg", name).text);
        return strpbrk(name, "/\\:") == NULL && file_exists(path.text) ? path : path_from("");
    }
    if (path_is_picture(name)) {
        return path_inside(folder, name);
    }
    const Path drawing = path_inside(folder, path_format("%s.svg", name).text);
    return drawing.text[0] ? drawing : path_inside(folder, path_format("%s.png", name).text);
}

static void sprite_refresh(Sprite *sprite) {
    const Path path = locate(sprite->folder, sprite->name);
    string_replace(&sprite->path, path.text[0] ? path.text : NULL);
    string_replace(&sprite->problem, NULL);
    sprite->stale = false;
    sprite->broken = sprite->path == NULL;
    sprite->aspect = 0;
    sprite->serial = ++last_serial;
}

// Missing ones are remembered too, so that asking every frame never touches the disk.
static Sprite *sprite_intern(const char *folder, const char *name) {
    Sprite **bucket = &buckets[hash_string(HASH_START, name) % SPRITE_BUCKETS];
    Sprite *sprite = *bucket;
    while (sprite && (strcmp(sprite->name, name) != 0 || strcmp(sprite->folder, folder) != 0)) {
        sprite = sprite->next;
    }
    if (!sprite) {
        sprite = memory_zeroed(1, sizeof *sprite);
        sprite->folder = string_copy(folder);
        sprite->name = string_copy(name);
        sprite->stale = true;
        sprite->next = *bucket;
        *bucket = sprite;
    }
    if (sprite->stale) {
        sprite_refresh(sprite);
    }
    return sprite->path ? sprite : NULL;
}

Sprite *sprite_find(const char *name) {
    return name && name[0] ? sprite_intern("", name) : NULL;
}

Sprite *sprite_find_in(const char *folder, const char *name) {
    return folder && folder[0] && name && name[0] ? sprite_intern(folder, name) : NULL;
}

Sprite *sprite_find_for(const char *folder, const char *name) {
    Sprite *own = sprite_find_in(folder, name);
    return sprite_aspect(own) > 0 ? own : sprite_find(name);
}

float sprite_own_width(Sprite *sprite) {
    if (sprite && sprite->width == 0) {
        // A level's SVG may claim any size, so it is never drawn at its own.
        Bitmap *bitmap = sprite->folder[0] ? NULL : image_file_read(sprite->path, 0, true);
        sprite->width = bitmap ? (float)bitmap->width : CUSTOM_WIDTH;
        free(bitmap);
    }
    return sprite ? sprite->width : 0;
}

void sprite_reload_custom(void) {
    for (size_t i = 0; i < COUNT_OF(buckets); i++) {
        for (Sprite *sprite = buckets[i]; sprite; sprite = sprite->next) {
            sprite->stale = sprite->folder[0] != '\0' || !sprite->path;
        }
    }
}

const char *sprite_problem(Sprite *sprite) {
    if (!sprite->problem) {
        Buffer problem = {0};
        image_file_describe_problem(sprite->path, &problem);
        sprite->problem = buffer_take(&problem);
    }
    return sprite->problem;
}

uint32_t sprite_serial(const Sprite *sprite) {
    return sprite->serial;
}

// Sizes come in steps, so that a sprite which grows is not rasterised every frame. Small ones get
// spare detail, which keeps them crisp when turned.
static int side_for(float length) {
    const float wanted = length < OVERSAMPLED_BELOW ? length * 1.45f : length;
    int side = SMALLEST_SIDE;
    while ((float)side < wanted && side < LARGEST_SIDE) {
        side = side % 3 == 0 ? side / 3 * 4 : side / 2 * 3;
    }
    return side;
}

Bitmap *sprite_bitmap(Sprite *sprite, float width) {
    static size_t budget = LEAST_BUDGET;
    if (sprite->broken) {
        return NULL;
    }
    const int side = side_for(width * float_max(sprite->aspect, 1));
    const uint64_t key = (uint64_t)sprite->serial << 32 | (uint64_t)side;
    Bitmap *bitmap = bitmap_cache_find(&rasters, key);
    if (bitmap) {
        return bitmap;
    }
    bitmap = image_file_read(sprite->path, side, sprite->folder[0] == '\0');
    if (!bitmap) {
        sprite->broken = true;
        return NULL;
    }
    sprite->aspect = (float)bitmap->height / (float)bitmap->width;
    const size_t wanted =
        (size_t)bitmap->width * (size_t)bitmap->height * sizeof(Ink) * LARGE_SPRITES_KEPT;
    budget = wanted > budget ? wanted : budget;
    return bitmap_cache_add(&rasters, key, bitmap, budget);
}

float sprite_aspect(Sprite *sprite) {
    if (sprite && sprite->aspect == 0) {
        sprite_bitmap(sprite, OVERSAMPLED_BELOW);
    }
    return sprite && !sprite->broken ? sprite->aspect : 0;
}
