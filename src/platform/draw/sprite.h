// A sprite is read and rasterised when it is first drawn, at the size it is drawn at, so looking
// one up is cheap and it is sharp at any size. Only the main thread may use sprites.
#pragma once

// A sprite lives as long as the process. Drawing NULL draws nothing.
typedef struct Sprite Sprite;

// This finds the game's own NAME.svg, or returns NULL.
Sprite *sprite_find(const char *name);
// This finds NAME, NAME.svg or NAME.png within `folder` and nowhere else, or returns NULL.
Sprite *sprite_find_in(const char *folder, const char *name);
// This gives the one in `folder` if that can be read, or else the game's own.
Sprite *sprite_find_for(const char *folder, const char *name);
// This is the width in px that one of the game's own was drawn at, 64 for a level's and 0 for NULL.
float sprite_own_width(Sprite *sprite);
// This is its height over its width, and 0 for NULL or a file that cannot be read.
float sprite_aspect(Sprite *sprite);
// This says why a level's sprite will not look right on every system, and gives the remedy. The
// text follows the sprite's name, and is empty if all is well.
const char *sprite_problem(Sprite *sprite);
// After this, each level's sprite reads its file again, and any missing one is looked for again.
void sprite_reload_custom(void);
