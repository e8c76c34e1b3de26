// The menus show these of levels and of hulls.
#pragma once

#include "app/menu/menu.h"

// A zeroed LevelCard is not yet read.
typedef struct {
    Path path;
    Level *level;             // This is NULL if the level has errors.
    uint64_t version, tuning; // These are its source_version and tuning_version.
    bool read;
    Canvas *picture;
} LevelCard;

void card_read(LevelCard *card, const char *path);
// It reads a level that has no file.
void card_read_text(LevelCard *card, const char *path, const char *text);
void card_free(LevelCard *card);
// It gives the level's name, or else its file's.
const char *card_name(const LevelCard *card);
const char *card_about(const LevelCard *card);
// It says whether card_picture_make has work to do for this size.
bool card_picture_is_stale(const LevelCard *card, const Canvas *canvas, Rect rect);
void card_picture_make(LevelCard *card, const Canvas *canvas, Rect rect);
void card_picture_draw(const LevelCard *card, Canvas *canvas, Rect rect);
// It makes the picture if need be, and draws it in a frame.
void card_picture_show(LevelCard *card, Canvas *canvas, Rect rect);
// It takes a level's panel off the left of a page, and leaves room for a column of choices.
Rect card_panel_cut(Rect *page);

typedef struct {
    Achievement now;     // This is in the card's version, with the chosen hulls.
    Achievement any;     // This is in that version, with any hulls.
    Achievement earlier; // This is in the last version before it.
} Bests;

// `card` is the listing's, and has been read.
Bests listing_bests(Listing listing, const LevelCard *card, const Progress *progress,
                    const RunOptions *options);
const char *earlier_version_name(Achievement earlier);

// It gives "Tug", or "Tug + Sapper".
ShortText crew_label(const RunOptions *options);
const char *hull_about(HullType hull);
// With a `paint` of no opacity, it draws only the outline of a hull that is locked.
void hull_draw(Canvas *canvas, HullType hull, Vec center, float width, Color paint);
// The button shows the chosen hulls.
bool hangar_button(App *app, Rect rect);
// It draws a bar of the medal points towards the next hull.
void next_hull_draw(Canvas *canvas, const Palette *palette, Rect row, float points);
// It draws the moment of unlocking, `age` seconds in.
void hull_unlock_draw(Canvas *canvas, const Palette *palette, Rect area, HullType hull, float age);
