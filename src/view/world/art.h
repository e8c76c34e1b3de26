// Art knows the sprites of a level's kinds, weapons and items. Each is looked up when first needed.
#pragma once

#include "content/level.h"
#include "platform/draw/sprite.h"

enum {
    ACTOR_BOX_RADII = 3, // An actor's sprite is this many of its radii wide.
    SHOT_BOX = 32,       // The sprite of a shot or a pickup is this many px wide.
};

typedef struct {
    Sprite *body;
    Sprite *head, *wreck; // These may be NULL.
    bool tinted;          // It is a foe's look on a trap, so it needs the players' colour.
} KindArt;

typedef struct {
    Sprite *sprite;
    float radius; // It was drawn for a weapon of this radius. With 0 it keeps one size.
    bool round;   // It need not turn.
} ShotArt;

typedef struct Art Art;

// `folder` holds the level's own sprites, or is NULL. `level` must outlive it.
Art *art_create(const Level *level, const char *folder);
void art_free(Art *art);

// A name that finds nothing falls back to the base kind's, weapon's or item's look. `seat` is a
// player's, or NONE.
KindArt art_kind(Art *art, const Kind *kind, int32_t seat);
// Returns a kind's look as the players' trap.
KindArt art_trap(Art *art, const Kind *kind);
// The built-in looks follow the side: a foe's gun fires orbs, and an ally's orbs are streaks.
ShotArt art_shot(Art *art, const Weapon *weapon, bool hostile);
Sprite *art_item(Art *art, const Item *item);
