#include "view/world/art.h"

#include "core/memory.h"
#include "platform/os/paths.h"

#include <stdlib.h>
#include <string.h>

enum {
    SLOTS = 256
};

// A slot's key is the sprite's name and not the kind, because the console can change a kind's.
typedef struct {
    bool filled;
    TextId name;
    int32_t variant;
    KindArt kind;
    ShotArt shot;
} ArtSlot;

struct Art {
    const Level *level;
    char *folder;
    ArtSlot kinds[SLOTS];
    ArtSlot traps[SLOTS];
    ArtSlot shots[SLOTS];
};

Art *art_create(const Level *level, const char *folder) {
    Art *art = memory_zeroed(1, sizeof *art);
    art->level = level;
    art->folder = string_copy(folder ? folder : "");
    return art;
}

void art_free(Art *art) {
    free(art->folder);
    free(art);
}

// `suffix` must be in SPRITE_SUFFIXES, or packs will lack it. A level's body takes no built-in
// head.
static Sprite *find_companion(const Art *art, const char *name, const char *suffix) {
    const Path companion = path_sprite_companion(name, suffix);
    return sprite_find_for(art->folder, name) == sprite_find(name)
               ? sprite_find(companion.text)
               : sprite_find_in(art->folder, companion.text);
}

// Returns true if the slot already holds this key, and otherwise claims the slot for it.
static bool slot_claim(ArtSlot *slots, TextId name, int32_t variant, ArtSlot **slot) {
    *slot = &slots[((uint32_t)name * 7 + (uint32_t)variant) % SLOTS];
    if ((*slot)->filled && (*slot)->name == name && (*slot)->variant == variant) {
        return true;
    }
    **slot = (ArtSlot){.filled = true, .name = name, .variant = variant};
    return false;
}

KindArt art_kind(Art *art, const Kind *kind, int32_t seat) {
    static const char *const SEATS[MAX_PLAYERS] = {"player", "player2", "player3", "player4"};
    ArtSlot *slot;
    if (!slot_claim(art->kinds, kind->sprite, (seat + 1) * 8 + (int32_t)kind->role, &slot)) {
        const char *name = level_text(art->level, kind->sprite);
        name = sprite_find_for(art->folder, name) ? name : ROLE_NAMES[kind->role];
        name = seat != NONE && strcmp(name, SEATS[0]) == 0 ? SEATS[seat] : name;
        slot->kind =
            (KindArt){sprite_find_for(art->folder, name), find_companion(art, name, "_head"),
                      find_companion(art, name, "_wreck"), false};
    }
    return slot->kind;
}

KindArt art_trap(Art *art, const Kind *kind) {
    KindArt look = art_kind(art, kind, NONE);
    ArtSlot *slot;
    if (!slot_claim(art->traps, kind->sprite, 0, &slot)) {
        const char *name = level_text(art->level, kind->sprite);
        slot->kind = (KindArt){find_companion(art, name, "_trap"),
                               .head = find_companion(art, name, "_trap_head")};
    }
    if (slot->kind.body) {
        return (KindArt){slot->kind.body, slot->kind.head, look.wreck, false};
    }
    look.tinted = kind->team != TEAM_PLAYER;
    return look;
}

typedef struct {
    const char *name;
    const char *other_side; // The other side's shots look like this instead.
    float radius;
    bool hostile, round;
} BuiltInShot;

static const BuiltInShot *built_in_shot(const char *name) {
    static const BuiltInShot SHOTS[] = {
        {"shot_streak", "shot_orb", 3, false, false},  {"shot_pellet", "shot_orb", 3, false, false},
        {"shot_rail", "shot_needle", 5, false, false}, {"shot_flak", "shot_orb", 5, false, false},
        {"missile", "missile_foe", 4, false, false},   {"rocket", "missile_foe", 4, false, false},
        {"shot_orb", "shot_streak", 6, true, true},    {"shot_needle", "shot_rail", 5, true, false},
        {"shot_big", "shot_flak", 11, true, true},     {"shot_mine", "shot_flak", 9, true, true},
        {"missile_foe", "missile", 4, true, false},    {"shot_flame", "shot_mine", 14, false, true},
    };
    for (size_t i = 0; i < COUNT_OF(SHOTS); i++) {
        if (strcmp(SHOTS[i].name, name) == 0) {
            return &SHOTS[i];
        }
    }
    return NULL;
}

ShotArt art_shot(Art *art, const Weapon *weapon, bool hostile) {
    const bool missile = weapon_is_missile(weapon);
    ArtSlot *slot;
    if (!slot_claim(art->shots, weapon->sprite, hostile * 2 + missile, &slot)) {
        const char *name = level_text(art->level, weapon->sprite);
        if (!sprite_find_for(art->folder, name)) {
            name = missile ? "missile" : "shot_streak";
        }
        const BuiltInShot *known = built_in_shot(name);
        if (known && known->hostile != hostile) {
            name = known->other_side;
            known = built_in_shot(name);
        }
        slot->shot = (ShotArt){sprite_find_for(art->folder, name), known ? known->radius : 0,
                               known && known->round};
    }
    return slot->shot;
}

Sprite *art_item(Art *art, const Item *item) {
    static const char *const EFFECTS[] = {"pickup_health",  "pickup_missiles", "pickup_life",
                                          "pickup_shield",  "pickup_score",    "pickup_gun",
                                          "pickup_upgrade", "pickup_cargo",    "pickup_traps",
                                          "pickup_perk",    "pickup_win"};
    Sprite *sprite = sprite_find_for(art->folder, level_text(art->level, item->sprite));
    return sprite ? sprite : sprite_find(EFFECTS[item->effect]);
}
