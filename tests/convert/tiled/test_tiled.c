#include "convert/imported.h"

#include "core/memory.h"
#include "support/test.h"

#include <locale.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>
#include <zstd.h>

#define MAP(size, body) "<map " size " tilewidth='32' tileheight='32'>" body "</map>"
#define FIELD(body) MAP("width='10' height='10'", body)
#define OBJECTS(objects) FIELD("<objectgroup name='things'>" objects "</objectgroup>")
#define JSON(members) "{\"tilewidth\":32,\"tileheight\":32," members "}"
#define PROPERTY(name, value) "<property name='" name "' value='" value "'/>"
#define WITH(name, value) "<properties>" PROPERTY(name, value) "</properties>"
#define SMALL(body) MAP("width='3' height='2'", body)
#define TILES(attributes, properties)                                                              \
    "<layer " attributes ">" properties "<data encoding='csv'>1,2,0,0,0,3</data></layer>"

enum {
    RAW,
    ZLIB,
    GZIP,
    ZSTD,
    PACKINGS
};
static const char *const COMPRESSIONS[] = {"", "zlib", "gzip", "zstd"};

static char *pack(const void *bytes, size_t size, int packing) {
    static unsigned char packed[1 << 16];
    size_t length = 0;
    if (packing == ZSTD) {
        length = ZSTD_compress(packed, sizeof packed, bytes, size, 1);
    } else if (packing != RAW) {
        z_stream stream = {.next_in = (Bytef *)bytes,
                           .avail_in = (uInt)size,
                           .next_out = packed,
                           .avail_out = sizeof packed};
        deflateInit2(&stream, 6, Z_DEFLATED, packing == GZIP ? 31 : 15, 8, Z_DEFAULT_STRATEGY);
        ck_assert_int_eq(deflate(&stream, Z_FINISH), Z_STREAM_END);
        length = stream.total_out;
        deflateEnd(&stream);
    }
    length = packing == RAW ? size : length;
    const size_t capacity = sodium_base64_ENCODED_LEN(length, sodium_base64_VARIANT_ORIGINAL);
    return sodium_bin2base64(memory_zeroed(capacity, 1), capacity, packing == RAW ? bytes : packed,
                             length, sodium_base64_VARIANT_ORIGINAL);
}

static const Imported *import_packed(const void *bytes, size_t size, int packing, bool json) {
    char *data = pack(bytes, size, packing);
    char *map = string_format(
        json ? JSON("\"width\":3,\"height\":2,\"layers\":[{\"type\":\"tilelayer\",\"name\":"
                    "\"Walls\",\"encoding\":\"base64\",\"compression\":\"%s\",\"data\":\"%s\"}]")
             : MAP("width='3' height='2'",
                   "<layer name='Walls'><data encoding='base64' compression='%s'>\n %s\n</data>"
                   "</layer>"),
        COMPRESSIONS[packing], data);
    const Imported *result = imported_try(map, NULL);
    free(data);
    free(map);
    return result;
}

TEST_LOOP(packed_encodings_give_one_grid, 2 * PACKINGS) {
    // The third is a flipped tile 2, and the fourth a flipped nothing.
    static const unsigned char gids[24] = {1, [8] = 2, [11] = 0x80, [15] = 0x80, [17] = 1};
    assert_contains(import_packed(gids, sizeof gids, _i / 2, _i % 2)->wave, "map\n#.#\n.#.\nend");
    assert_contains(import_packed(gids, 20, _i / 2, _i % 2)->messages, "fewer tiles");
}

TEST_LOOP(data_that_unpacks_too_far_is_refused, 3) {
    const size_t size = (size_t)LIMIT_FILE_BYTES + 4;
    void *zeros = memory_zeroed(size, 1);
    assert_contains(import_packed(zeros, size, ZLIB + _i, false)->messages, "16 MiB");
    free(zeros);
}

static const struct {
    const char *map, *gives;
} READINGS[] = {
    // Plain encodings, with a flipped tile.
    {MAP("width='3' height='2'", "<layer name='collision'><data encoding='csv'>\n1,0,2147483650,\n"
                                 "0,256,0\n</data></layer>"),
     "map\n#.#\n.#.\nend"},
    {MAP("width='3' height='2'", "<layer name='Wall_2'><data><tile gid='1'/><tile/><tile "
                                 "gid='2147483650'/><tile/><tile gid='9'/><tile/></data></layer>"),
     "map\n#.#\n.#.\nend"},
    {JSON("\"width\":3,\"height\":2,\"layers\":[{\"data\":[1, 0, 2147483650,\n0, 2, 0],\"type\":"
          "\"tilelayer\",\"name\":\"walls\"}]"),
     "map\n#.#\n.#.\nend"},
    {MAP("width='2' height='1'", "<layer name='wallpaper'><data encoding='csv'>1,0</data></layer>"),
     "size 2 1"},
    // gid 2147483650 is tile 2, mirrored.
    {JSON("\"width\":3,\"height\":1,\"tilesets\":[{\"firstgid\":1,\"tiles\":[{\"id\":1,\"class\":"
          "\"turret\"}]}],\"layers\":[{\"data\":[2,0,2147483650],\"type\":\"tilelayer\"}]"),
     "map\n>.<\nend"},
    {JSON("\"width\":2,\"height\":1,\"layers\":[{\"data\":[\"1\",\"0\"],\"type\":\"tilelayer\","
          "\"name\":\"walls\"}]"),
     "map\n#.\nend"},
    // Classes, by either name.
    {OBJECTS("<object class='tank' x='40' y='50'/><object type='Bot' x='60' y='70'/>"),
     "place tank at=40,50\nplace Bot at=60,70\n"},
    {OBJECTS("<object name='Turret 2' x='40' y='70' rotation='90'/><object type='PlayerStart' "
             "x='10' y='10' width='20' height='40'/><object type='portal_orange' x='5' y='6'/>"
             "<object type='health' x='7' y='8'/>"),
     "turret tile=1,2 facing=90\nplayer 20,30\nportal orange at=5,6\npickup health at=7,8\n"},
    // Points.
    {OBJECTS("<object name='a'><polyline points='224,141.333 5e1,0'/></object>"),
     "path a 224,141.333 50,0\n"},
    {JSON("\"width\":9,\"height\":9,\"layers\":[{\"type\":\"objectgroup\",\"objects\":[{\"name\":"
          "\"a\",\"x\":0.5,\"polyline\":[{\"x\":224,\"y\":141.333},{\"y\":0,\"x\":5e1}]}]}]"),
     "path a 224.5,141.333 50.5,0\n"},
    {OBJECTS("<object name='a'><properties>" PROPERTY(
         "n", "1") "</properties><polyline "
                   "points='1,2 3,4'/></object><object name='A'><polygon points='5,6 7,8 "
                   "9,6'/></object>"),
     "path a 1,2 3,4\npath A_2 5,6 7,8 9,6 5,6\n"},
    {FIELD("<group offsetx='1' offsety='2'><group offsetx='10' offsety='20'><objectgroup "
           "offsetx='100'><object x='50' y='60' rotation='-90'><polyline points='0,0 30,0 30,4.5'/>"
           "</object></objectgroup></group></group>"),
     "path route 161,82 161,52 165.5,52\n"},
    {"<map width='9' height='9' tilewidth='16' tileheight='8'><objectgroup><object x='16' y='8'>"
     "<polyline points='0,0 8,8'/></object></objectgroup></map>",
     "path route 32,32 48,64\n"},
    // Tile objects.
    {OBJECTS("<object type='tank' gid='1' x='64' y='64' width='32' height='32'/>"), "at=80,48"},
    {OBJECTS("<object type='tank' gid='1' x='64' y='64' rotation='90'/>"), "at=80,80 facing=90"},
    {FIELD(
         "<tileset firstgid='5' objectalignment='center' tilewidth='8' tileheight='8'><tileoffset "
         "x='2'/><tile id='1' type='tank'/></tileset><objectgroup><object gid='1073741830' "
         "x='64' y='64'/></objectgroup>"),
     "place tank at=66,64"},
    // Waves, and paths by reference.
    {OBJECTS("<object id='7' name='beat 1'><polyline points='9,9 99,9'/></object><object "
             "type='bot' x='9' y='9'><properties><property name='path' type='object' "
             "value='7'/>" PROPERTY(
                 "wave", "2") "</properties></object><object name='b' type='gunner'>"
                              "<properties>" PROPERTY(
                                  "Count", "3") "</properties><polyline points='1,1'/></object>"),
     "wave\n  spawn gunner path=b count=3\n\nwave\n  spawn bot from=9,9 path=beat_1\n"},
    // Walls as shapes.
    {MAP("width='4' height='2'", "<objectgroup name='Collisions'><object width='64' height='32'/>"
                                 "<object x='128' y='32' width='32' height='32' rotation='90'/>"
                                 "</objectgroup>"),
     "map\n##..\n...#\nend"},
    // Lines, and shapes too thin to cover a tile's centre.
    {SMALL("<objectgroup name='Collisions'><object x='48'><polyline points='0,0 "
           "0,64'/></object></objectgroup>"),
     "map\n.#.\n.#.\nend\n\n\nwave\n  spawn mite"},
    {SMALL("<objectgroup><object type='collision-line' x='96'><polyline points='0,0 "
           "0,32'/></object></objectgroup>"),
     "map\n..#\n...\nend\n\n\nwave\n  spawn mite"},
    {SMALL("<objectgroup><object name='Wall 3'><polyline points='0,0 "
           "64,64'/></object></objectgroup>"),
     "map\n##.\n.#.\nend"},
    {SMALL("<objectgroup><object>" WITH(
         "isSolid", "true") "<polygon points='0,0 32,0 32,32 0,32'/></object></objectgroup>"),
     "map\n#..\n...\nend\n\n\nwave\n  spawn mite"},
    {SMALL("<group>" WITH(
         "collidable",
         "true") "<objectgroup><object y='34' width='64' height='4'/></objectgroup></group>"),
     "map\n...\n##.\nend"},
    {SMALL("<objectgroup name='walls'><object type='scout'><polyline points='0,0 "
           "64,64'/></object><object type='player' width='32' height='32'/></objectgroup>"),
     "size 3 2\n\npath route 0,0 64,64\nplayer 16,16"},
    // Collision on tiles, tilesets and layers.
    {SMALL("<tileset><tile id='1'>" WITH("collides", "true") "</tile><tile id='2'>" WITH(
         "wall_height", "96") "</tile></tileset>" TILES("", "")),
     "map\n.#.\n...\nend"},
    {SMALL("<tileset><tile id='0'>" WITH(
         "walkable", "false") "</tile><tile id='2'><objectgroup><object width='8' "
                              "height='8'/></objectgroup></tile></tileset>" TILES("", "")),
     "map\n#..\n..#\nend"},
    {SMALL("<tileset class='solid'><tile id='1'>" WITH("solid",
                                                       "false") "</tile></tileset>" TILES("", "")),
     "map\n#..\n..#\nend"},
    {SMALL(TILES("", WITH("collision", "1"))), "map\n##.\n..#\nend"},
    {SMALL(TILES("name='NoCollision'", "")), "size 3 2"},
    {SMALL("<tileset><tile id='0' type='wall'/></tileset>" TILES("", WITH("collides", "false"))),
     "size 3 2"},
    {JSON("\"width\":3,\"height\":1,\"tilesets\":[{\"firstgid\":1,\"tileproperties\":{\"1\":{"
          "\"collides\":true}},\"tiles\":{\"1\":{},\"2\":{\"type\":\"wall\"}}}],\"layers\":[{"
          "\"data\":[1,2,3],\"type\":\"tilelayer\"}]"),
     "map\n.##\nend"},
    // Classes and keys that are inherited.
    {FIELD("<group class='tank'>" WITH("health", "3") "<objectgroup>" WITH(
         "wave",
         "1") "<object x='9' y='9'/><object x='99' y='9'>" WITH("health",
                                                                "4") "</object></objectgroup></"
                                                                     "group>"),
     "wave\n  spawn tank from=9,9 health=3\n  spawn tank from=99,9 health=4\n"},
    {SMALL("<tileset>" WITH(
         "health",
         "7") "<tile id='1' type='tank'/><tile id='2' type='turret'/></tileset>" TILES("", "")),
     "place tank at=48,16 health=7\nturret tile=2,1 health=7\n"},
    {OBJECTS("<object type='tank' x='9' y='9'>" WITH("keys", "health=2&#10;team=red") "</object>"),
     "place tank at=9,9 health=2 team=red\n"},
    // Text stays text.
    {FIELD("<properties>" PROPERTY("name", "a&#10;goal none")
               PROPERTY("hint", "No. #1 \"x\" y") "</properties>"),
     "name a goal none\nhint 'No. #1 \"x\" y'\n"},
    {OBJECTS("<object type='tank' x='9' y='9'><properties>" PROPERTY(
         "team", "a health=1&#10;wave") "</properties></object><object name='x 1,1 "
                                        "#&#10;wave'><polyline points='2,2'/></object>"),
     "path x_1_1_wave 2,2\nplace tank at=9,9 team=\"a health=1 wave\"\n"},
};

TEST_LOOP(maps_are_read_as_tiled_means_them, COUNT_OF(READINGS)) {
    setlocale(LC_ALL, "de_DE.UTF-8"); // where it is installed
    const Imported *result = imported(READINGS[_i].map);
    setlocale(LC_ALL, "C");
    assert_contains(result->wave, READINGS[_i].gives);
    ck_assert_int_gt(result->level.spawn_count, 0);
    ck_assert_int_gt(result->level.start_line, 0);
}

TEST_LOOP(every_chunk_of_an_infinite_map_is_read, 2) {
    const Imported *result = imported(
        _i ? JSON("\"infinite\":true,\"layers\":[{\"type\":\"tilelayer\",\"name\":\"walls\","
                  "\"chunks\":[{\"x\":-16,\"width\":2,\"height\":1,\"data\":[1,0]},{\"x\":0,"
                  "\"width\":2,\"height\":1,\"data\":[1,0]},{\"x\":16,\"width\":2,\"height\":1,"
                  "\"data\":[0,1]}]},{\"type\":\"objectgroup\",\"objects\":[{\"type\":\"player\","
                  "\"x\":-40,\"y\":9}]}]")
           : MAP("infinite='1'",
                 "<layer name='walls'><data encoding='csv'><chunk x='-16' width='2' height='1'>1,0"
                 "</chunk><chunk x='0' width='2' height='1'>1,0</chunk><chunk x='16' width='2' "
                 "height='1'>0,1</chunk></data></layer><objectgroup><object type='player' x='-40' "
                 "y='9'/></objectgroup>"));
    assert_contains(result->wave, "map\n#...............#................#\nend");
    assert_contains(result->wave, "player 472,9");
}

TEST(templates_are_inherited_with_paths_relative_to_their_holder) {
    imported_add_file("maps/parts/guard.tx",
                      "<template><tileset firstgid='3' source='../art/set.tsj'/><object gid='4' "
                      "width='20' height='20'><properties>" PROPERTY("health", "7")
                          PROPERTY("speed", "8") "</properties></object></template>");
    imported_add_file("maps/parts/../art/set.tsj",
                      "{\"tiles\":[{\"id\":1,\"type\":\"tank\",\"properties\":[{\"name\":\"sight\","
                      "\"value\":6},{\"name\":\"health\",\"value\":1}]}]}");
    const Imported *result =
        imported(OBJECTS("<object template='parts/guard.tx' x='100' y='100'><properties>" PROPERTY(
            "speed", "9") "</properties></object><object template='gone.tx'/>"));
    assert_contains(result->wave, "place tank at=110,90 sight=6 health=7 speed=9\n");
    assert_contains(result->messages, "warning: cannot read 'gone.tx'");
}

TEST(what_is_left_out_is_reported) {
    static const char map[] =
        MAP("width='2' height='1'",
            "\n<layer name='Rock'><data encoding='csv'>1,0</data></layer>\n<imagelayer name='sky'/>"
            "<objectgroup>\n<object type='coin'/><object type='coin'/>\n<object type='tank' x='9' "
            "y='9'/>\n<object type='player' x='9' y='9'/></objectgroup>");
    const Imported *result = imported(map);
    assert_contains(result->messages, ":2:1: warning: left out 1 tile of the layer 'Rock'");
    assert_contains(result->messages, ":3:1: warning: left out the image layer 'sky'");
    assert_contains(result->messages, ":4:1: warning: left out an object of the class 'coin'");
    assert_contains(result->messages, "(2 times)");
    result = imported_try(map, "rock");
    assert_contains(result->messages, ":5:1: warning: left out 'place tank at=9,9'");
    assert_contains(result->wave, "map\n#.\nend\n\n# left out: place tank at=9,9\nplayer 48,16\n");
    assert_contains(imported_try(map, "Roc")->messages, "no layer 'Roc' to take walls from");
}

TEST(a_collision_line_is_no_path_when_another_layer_has_the_walls) {
    const Imported *result = imported_try(
        SMALL(TILES("name='Rock'", "") "<objectgroup name='collision'><object><polyline "
                                       "points='0,40 40,40'/></object></objectgroup>"),
        "Rock");
    assert_contains(result->wave, "map\n##.\n..#\nend");
    assert_contains(result->messages, "left out an object with no class in the layer 'collision'");
    ck_assert_int_eq(result->level.path_count, 0);
}

TEST(a_misspelt_class_gets_the_nearest_name) {
    const Imported *result =
        imported(OBJECTS("<object type='gunenr'><polyline points='1,1 9,9'/></object>"));
    assert_contains(result->messages,
                    "'gunenr' becomes a plain path, as that is no kind: did you mean 'gunner'?");
    result = imported(JSON("\"width\":1,\"height\":1,\"layers\":[{\"type\":\"objectgroup\","
                           "\"objects\":[{\"id\":7,\"type\":\"turet\"}]}]"));
    assert_contains(result->messages, "did you mean 'turret'? (the object with id 7)");
}

static const struct {
    const char *map, *says;
} REFUSALS[] = {
    {"```json\n" JSON("\"width\":1") "\n```", "neither TMX nor JSON"},
    {JSON("\n// the size\n\"width\":1"), "has a comment"},
    {MAP("orientation='isometric'", ""), "is isometric"},
    {JSON("\n\"orientation\":\"hexagonal\""), "is hexagonal"},
    {"<tileset tilewidth='1'/>", "is a tileset"},
    {MAP("width='1025' height='1'", ""), "1024 x 1024"},
    {"<map width='1' height='1' tilewidth='0' tileheight='1'/>", "at least 1"},
    {"<map>\n<layer>", ":2:8: error: the XML is broken"},
    {"{\n\"layers\": [", ":2:"},
    {JSON("\"width\":1,\n\"height\":1e999"), "error: height is 'null'"},
    {OBJECTS("<object x='NaN'/>"), "x is 'NaN'"},
    {OBJECTS("<object><polyline points='0,0 inf,0'/></object>"), "not a point"},
    {OBJECTS("<object rotation='1'><polyline points='0,0 3e38,0'/></object>"), "too far away"},
    {OBJECTS("<object template='self.tx'/>"), "circle"},
    {FIELD("<layer><data encoding='csv'>1,-1</data></layer>"), "no tile's number"},
    {FIELD("<layer><data encoding='base64' compression='lz4'/></layer>"), "'lz4'"},
    {FIELD("<layer><data encoding='base64' compression='zlib'>AAAA</data></layer>"), "damaged"},
    {MAP("infinite='1'", "<layer><data><chunk width='99999' height='99999'/></data></layer>"),
     "1024 x 1024"},
    {MAP("infinite='1'",
         "<layer><data encoding='csv'><chunk x='-999999999' width='1' height='1'>1"
         "</chunk><chunk x='999999999' width='1' height='1'>1</chunk></data></layer>"),
     "1024 x 1024"},
    {"<!DOCTYPE map [<!ENTITY a 'aa'><!ENTITY b '&a;&a;'>]>" FIELD("&b;"), "entity"},
    {"<!DOCTYPE map [<!ENTITY a SYSTEM 'other.txt'>]>" FIELD("&a;"), "entity"},
    {FIELD("<properties>" PROPERTY("waylay format", "2") "</properties>"), "newer"},
    {FIELD("<properties><property name='waylay'>@map\nwavv</property></properties>"),
     "in line 2 of the map's property"},
};

TEST_LOOP(bad_maps_are_refused_by_name, COUNT_OF(REFUSALS)) {
    imported_add_file("maps/self.tx", "<template><object template='self.tx'/></template>");
    const Imported *result = imported_try(REFUSALS[_i].map, NULL);
    ck_assert(!result->fine && !*result->wave);
    assert_contains(result->messages, REFUSALS[_i].says);
}

TEST(any_number_of_objects_off_the_floor_is_left_out) {
    Buffer map = {0};
    buffer_append_text(&map,
                       "<map width='9' height='9' tilewidth='9' tileheight='9'><objectgroup>");
    for (int i = 0; i < 1000; i++) {
        buffer_append_text(&map, "<object type='tank' x='-5'/>");
    }
    buffer_append_text(&map, "</objectgroup></map>");
    ck_assert_int_eq(imported(map.bytes)->level.placement_count, 0);
    buffer_free(&map);
}

TEST_LOOP(large_maps_are_refused_at_their_limits, 5) {
    static const struct {
        const char *opening, *piece, *closing;
        int count;
        const char *says;
    } cases[] = {
        {"<map>", "<group>", "", 200, "100 levels"},
        {"{\"layers\":", "[", "", 200, "100 levels"},
        {"{\"layers\":[", "0,", "0]}", 5000001, "5,000,000"},
        {"<map width='9' height='9' tilewidth='9' tileheight='9'><objectgroup>",
         "<object type='drone'/>", "</objectgroup></map>", 20001, "20,000"},
        {"<map width='9' height='9' tilewidth='9' tileheight='9'><objectgroup>",
         "<object template='line.tx'/>", "</objectgroup></map>", 10001, "100,000"},
    };
    imported_add_file("maps/line.tx", "<template><object><polygon points='0,0 1,1 2,2 3,3 4,4 5,5 "
                                      "6,6 7,7 8,8'/></object></template>");
    Buffer map = {0};
    buffer_append_text(&map, cases[_i].opening);
    for (int i = 0; i < cases[_i].count; i++) {
        buffer_append_text(&map, cases[_i].piece);
    }
    buffer_append_text(&map, cases[_i].closing);
    if (strcmp(cases[_i].piece, "[") == 0) {
        for (int i = 0; i < cases[_i].count; i++) {
            buffer_append_byte(&map, ']');
        }
        buffer_append_byte(&map, '}');
    }
    assert_contains(imported_try(map.bytes, NULL)->messages, cases[_i].says);
    buffer_free(&map);
}
