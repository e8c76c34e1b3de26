// This keeps bitmaps by key, within a memory budget: the one unused for longest goes first.
#pragma once

#include "platform/draw/bitmap.h"

enum {
    BITMAP_CACHE_BUCKETS = 4096
};

typedef struct CachedBitmap CachedBitmap;

// A zeroed cache is empty.
typedef struct {
    CachedBitmap *buckets[BITMAP_CACHE_BUCKETS];
    CachedBitmap *newest, *oldest;
    size_t bytes;
} BitmapCache;

// This returns NULL for a key that is absent. A bitmap is valid until the next bitmap_cache_add.
Bitmap *bitmap_cache_find(BitmapCache *cache, uint64_t key);
// This takes over `bitmap`, which stays even if it alone is past `budget` bytes.
Bitmap *bitmap_cache_add(BitmapCache *cache, uint64_t key, Bitmap *bitmap, size_t budget);
void bitmap_cache_clear(BitmapCache *cache);
