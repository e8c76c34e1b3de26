#include "content/statements.h"

static const char *const PORTALS[] = {"blue", "orange", NULL};
static const char *const PARS[] = {"time", "score", NULL};

const StatementSyntax STATEMENT_SYNTAX[STATEMENT_COUNT] = {
    [STATEMENT_SPAWN] = {"spawn", "spawn KIND path=NAME", "brings actors in with its wave",
                         .subject = FIELD_KIND, .keys = {&SPAWN_FIELDS, &KIND_FIELDS},
                         .traits = SYNTAX_OF_WAVE},
    [STATEMENT_WAVE] = {"wave", "wave KEY=VALUE...",
                        "starts the next wave, which the lines below belong to",
                        .keys = {&WAVE_FIELDS}},
    [STATEMENT_SET] = {"set", "set NAME VALUE",
                       "changes tuning, or a key of a kind, weapon or item",
                       .traits = SYNTAX_SHARED | SYNTAX_FROM_START},
    [STATEMENT_ENEMY] = {"enemy", "enemy NAME base=KIND KEY=VALUE...", "defines a kind of actor",
                         .subject = FIELD_KIND, .base_key = "base", .keys = {&KIND_FIELDS},
                         .traits = SYNTAX_DEFINES | SYNTAX_SHARED},
    [STATEMENT_WEAPON] = {"weapon", "weapon NAME KEY=VALUE...",
                          "defines a gun, missile or bullet pattern", .subject = FIELD_WEAPON,
                          .base_key = "base", .keys = {&WEAPON_FIELDS},
                          .traits = SYNTAX_DEFINES | SYNTAX_SHARED},
    [STATEMENT_ITEM] = {"item", "item NAME effect=EFFECT KEY=VALUE...",
                        "defines what a pickup gives", .subject = FIELD_ITEM,
                        .keys = {&ITEM_FIELDS}, .traits = SYNTAX_DEFINES | SYNTAX_SHARED},
    [STATEMENT_PART] = {"part", "part KIND of=KIND at=X,Y",
                        "puts a flyer on another kind, as a piece of a boss", .subject = FIELD_KIND,
                        .keys = {&PART_FIELDS}, .traits = SYNTAX_SHARED},
    [STATEMENT_PERK] = {"perk", "perk ITEM KEY=VALUE...",
                        "gives a perk a boost, or something to do at a moment of play",
                        .subject = FIELD_ITEM, .keys = {&PERK_FIELDS}, .traits = SYNTAX_SHARED},
    [STATEMENT_FORMAT] = {"format", "format 1", "gives the format's version, and is optional",
                          .traits = SYNTAX_SHARED},
    [STATEMENT_PATH] = {"path", "path NAME X,Y X,Y...",
                        "defines a route of straight legs, or a copy of another",
                        .subject = FIELD_PATH, .base_key = "copy",
                        .keys = {&WAYPOINT_FIELDS, &PATH_COPY_FIELDS}, .traits = SYNTAX_DEFINES},
    [STATEMENT_CURVE] = {"curve", "curve NAME X,Y X,Y...", "defines a smooth route",
                         .subject = FIELD_PATH, .base_key = "copy",
                         .keys = {&WAYPOINT_FIELDS, &PATH_COPY_FIELDS}, .traits = SYNTAX_DEFINES},
    [STATEMENT_PLACE] = {"place", "place KIND at=X,Y", "puts an actor there from the start",
                         .subject = FIELD_KIND, .keys = {&PLACEMENT_FIELDS, &KIND_FIELDS},
                         .traits = SYNTAX_FROM_START},
    [STATEMENT_TURRET] = {"turret", "turret tile=COL,ROW facing=DEG", "is short for `place turret`",
                          .keys = {&PLACEMENT_FIELDS, &KIND_FIELDS}, .traits = SYNTAX_FROM_START},
    [STATEMENT_PORTAL] = {"portal", "portal blue|orange at=X,Y facing=DEG",
                          "opens a portal at the start", .subject = FIELD_CHOICE,
                          .choices = PORTALS, .keys = {&PORTAL_FIELDS},
                          .traits = SYNTAX_FROM_START},
    [STATEMENT_PICKUP] = {"pickup", "pickup ITEM at=X,Y", "lays an item on the floor",
                          .subject = FIELD_ITEM, .keys = {&PICKUP_FIELDS},
                          .traits = SYNTAX_OF_WAVE},
    [STATEMENT_REPEAT] = {"repeat", "repeat",
                          "marks where play goes on after the last wave, for ever", .traits = 0},
    [STATEMENT_SIZE] = {"size", "size COLS ROWS", "makes an open field", .traits = 0},
    [STATEMENT_MAP] = {"map", "map", "starts the field's rows of tiles, which a line `end` closes",
                       .traits = 0},
    [STATEMENT_PLAYER] = {"player", "player X,Y", "says where the player starts", .traits = 0},
    [STATEMENT_NAME] = {"name", "name TEXT", "gives the title", .traits = SYNTAX_TEXT},
    [STATEMENT_ABOUT] = {"about", "about TEXT", "gives a line for the level list",
                         .traits = SYNTAX_TEXT},
    [STATEMENT_HINT] = {"hint", "hint TEXT", "shows a line of help",
                        .traits = SYNTAX_TEXT | SYNTAX_OF_WAVE},
    [STATEMENT_MUSIC] = {"music", "music NAME", "chooses the tune", .subject = FIELD_ASSET,
                         .traits = SYNTAX_OF_WAVE},
    [STATEMENT_PAR] = {"par", "par time|score GOLD [SILVER BRONZE]", "sets the medals",
                       .subject = FIELD_CHOICE, .choices = PARS},
    [STATEMENT_GOAL] = {"goal", "goal waves|all|none|survive SECONDS", "says what wins the level",
                        .traits = 0},
    [STATEMENT_ESCAPES] = {"escapes", "escapes COUNT", "limits the foes that may escape",
                           .traits = 0},
    [STATEMENT_THEME] = {"theme", "theme NAME",
                         "chooses the floor, the walls and the default music", .traits = 0},
    [STATEMENT_DOOR] = {"door", "door NAME tile=COL,ROW size=COLS,ROWS",
                        "defines walls that can open and close", .subject = FIELD_DOOR,
                        .keys = {&DOOR_FIELDS}, .traits = SYNTAX_DEFINES | SYNTAX_FROM_START},
    [STATEMENT_OPEN] = {"open", "open DOOR", "opens a door as its wave begins",
                        .subject = FIELD_DOOR, .keys = {&CUE_FIELDS}, .traits = SYNTAX_OF_WAVE},
    [STATEMENT_CLOSE] = {"close", "close DOOR", "closes a door as its wave begins",
                         .subject = FIELD_DOOR, .keys = {&CUE_FIELDS}, .traits = SYNTAX_OF_WAVE},
    [STATEMENT_SAY] = {"say", "say SPEAKER TEXT", "plays a line on the radio",
                       .keys = {&CUE_FIELDS}, .traits = SYNTAX_TEXT | SYNTAX_OF_WAVE},
    [STATEMENT_CHOICE] = {"choice", "choice ITEM ITEM...",
                          "offers pickups, of which taking one removes the rest",
                          .subject = FIELD_ITEM, .keys = {&CHOICE_FIELDS},
                          .traits = SYNTAX_OF_WAVE | SYNTAX_LIST},
    [STATEMENT_LOOK] = {"look", "look KEY=VALUE...",
                        "changes the theme's colours, the light and the weather",
                        .keys = {&LOOK_FIELDS}, .traits = SYNTAX_SHARED | SYNTAX_OF_WAVE},
    [STATEMENT_SCENERY] = {"scenery", "scenery SPRITE at=X,Y", "adds a picture, which may move",
                           .subject = FIELD_ASSET, .keys = {&SCENERY_FIELDS},
                           .traits = SYNTAX_OF_WAVE},
    [STATEMENT_AREA] = {"area", "area MATERIAL tile=COL,ROW size=COLS,ROWS",
                        "paints tiles as water, a belt or the like", .subject = FIELD_CHOICE,
                        .choices = MATERIAL_NAMES, .keys = {&AREA_FIELDS},
                        .traits = SYNTAX_OF_WAVE},
    [STATEMENT_ARENA] = {"arena", "arena TITLE", "moves play to another place as its wave begins",
                         .traits = SYNTAX_TEXT | SYNTAX_OF_WAVE},
    [STATEMENT_INCLUDE] =
        {"include", "include FILE",
         "reads definitions from a file in the level's folder, or the game's `perks`",
         .subject = FIELD_ASSET, .traits = SYNTAX_SHARED},
    [STATEMENT_INCLUDED] = {"included", "included FILE",
                            "starts the text of an included file, in a level that carries its own",
                            .subject = FIELD_ASSET},
};

const StatementSyntax *syntax_find(Span keyword) {
    for (size_t i = 0; i < STATEMENT_COUNT; i++) {
        if (span_is(keyword, STATEMENT_SYNTAX[i].keyword)) {
            return &STATEMENT_SYNTAX[i];
        }
    }
    return NULL;
}

bool syntax_take_keyword(Span *rest, Span *keyword) {
    if (!text_next_word(rest, keyword)) {
        return false;
    }
    // A name is the rest of its line, even one that starts like a word's continuation.
    if (keyword->length > 5 && span_is((Span){keyword->start, 5}, "name ")) {
        keyword->length = 4;
        *rest = span_between(span_end(*keyword), span_end(*rest));
    }
    return true;
}

bool word_split_key(Span word, Span *key, Span *value) {
    const bool split = span_split(word, '=', key, value);
    if (split && value->length > 1 && span_end(*value)[-1] == ',') {
        *value = span_trim((Span){value->start, value->length - 1});
    }
    return split;
}

bool words_find_key(Span words, const char *key, Span *word, Span *value) {
    for (Span name; text_next_word(&words, word);) {
        if (word_split_key(*word, &name, value) && span_is(name, key)) {
            return true;
        }
    }
    return false;
}

void words_take_setting(Span *rest, Span *name, Span *value) {
    Span word;
    text_next_word(rest, &word);
    if (!span_split(word, '=', name, value)) {
        text_next_word(rest, value);
    }
}

void setting_split_name(Span name, Span *owner, Span *key) {
    size_t key_at = name.length;
    while (key_at && name.start[key_at - 1] != '.') {
        key_at--;
    }
    *owner = (Span){name.start, key_at ? key_at - 1 : 0};
    *key = span_skip(name, key_at);
}
