#include "view/floor/theme.h"

#include "platform/os/paths.h"

typedef struct {
    uint32_t night[THEME_COLORS], noon[THEME_COLORS];
    Paving paving;
    int32_t plate_cols, plate_rows;
    float wall_corner;
} BuiltInTheme;

// Even at noon the ground is no brighter than a middle tone, so that shots and routes stand out.
// clang-format off
static const BuiltInTheme THEMES[THEME_COUNT] = {
    // outside  ripple    lamp      seam      plate     lighter   light     wall edge face      top       detail
    [THEME_HARBOR] = {
    {0x06121f, 0x3f9bd8, 0x8fc4f0, 0x090f1b, 0x0d1524, 0x121d2f, 0x0c1424, 0x6f9ad6, 0x2e456d, 0x223252, 0x9cc2ee},
    {0x17557f, 0xbfe4ff, 0xffffff, 0x4d5560, 0x5f6873, 0x6a737d, 0x0e0c06, 0xe2e8ee, 0x8794a4, 0xaab5c2, 0x5d6b7d},
    PAVING_PLAIN, 2, 2, 6},
    [THEME_FOUNDRY] = {
    {0x170805, 0xff5a14, 0xff7426, 0x0b0a0c, 0x131215, 0x1b191c, 0x140c08, 0xcf9668, 0x4a4042, 0x2f292d, 0xe8782f},
    {0x33201a, 0xd9662b, 0xff8a45, 0x38312f, 0x4c4441, 0x594f4a, 0x140e06, 0xe3bd9a, 0x7e5240, 0x9c6a52, 0x4a3028},
    PAVING_RIVETS, 4, 2, 3},
    [THEME_REACTOR] = {
    {0x0a0719, 0x7a58ff, 0xa488ff, 0x0b0918, 0x110f22, 0x17142c, 0x100c22, 0x9d8fe6, 0x3d3672, 0x282350, 0xb3a2ff},
    {0x272050, 0xa38cff, 0xd9ccff, 0x41405c, 0x555472, 0x605f7f, 0x0e0e12, 0xf0edff, 0x8f8bb8, 0xbdbadb, 0x6a5cc0},
    PAVING_INLAY, 3, 3, 11},
    [THEME_RAILYARD] = {
    {0x120e12, 0x6e5a52, 0xffd9a8, 0x151114, 0x211b1e, 0x2e2526, 0x0c0806, 0xb08d78, 0x4d3733, 0x61463d, 0xe8c9a0},
    {0x6b4a32, 0xc9a06e, 0xfff0d6, 0x6e5238, 0x8c6c49, 0xa07f56, 0x0c0904, 0xf0cfa0, 0x8a4530, 0xbd7249, 0x6b3424},
    PAVING_SAND, 3, 3, 4},
    [THEME_GLACIER] = {
    {0x07111c, 0x7fa8cc, 0xcfe2ff, 0x121d2c, 0x1c2b40, 0x293c57, 0x080d14, 0x6482a8, 0x24344d, 0x7690b5, 0xdcebff},
    {0x2c4f73, 0xdcecff, 0xffffff, 0x64799a, 0x778daf, 0x91a5c3, 0x080806, 0x566883, 0x39475e, 0xeef4fc, 0x9fb3cf},
    PAVING_SNOW, 3, 3, 13},
};
// clang-format on

static void set_light(ThemeLook *look, float daylight, Color tint) {
    look->daylight = daylight;
    look->tint = tint;
    look->ambient = color_multiply(color_mix(color_hex(0x707ca0), COLOR_WHITE, daylight), tint);
}

static ThemeLook built_in_look(Theme theme) {
    const BuiltInTheme *source = &THEMES[theme];
    ThemeLook look = {.theme = (int32_t)theme,
                      .paving = (int32_t)source->paving,
                      .plate_cols = source->plate_cols,
                      .plate_rows = source->plate_rows,
                      .theme_emblem = 1,
                      .wall_corner = source->wall_corner};
    set_light(&look, 0, COLOR_WHITE);
    for (int i = 0; i < THEME_COLORS; i++) {
        look.colors[i] = color_hex(source->night[i]);
    }
    for (int i = 0; i < THEME_VARIANTS; i++) {
        look.decals[i] = sprite_find(path_format("decal_%s%d", THEME_NAMES[theme], i + 1).text);
        look.fittings[i] = sprite_find(path_format("fitting_%s%d", THEME_NAMES[theme], i + 1).text);
    }
    return look;
}

const ThemeLook *theme_look(Theme theme) {
    static ThemeLook looks[THEME_COUNT];
    if (!looks[theme].decals[0]) {
        looks[theme] = built_in_look(theme);
    }
    return &looks[theme];
}

static void replace_sprites(Sprite **sprites, int count, const char *folder, const char *name) {
    for (int i = 0; i < count && *name; i++) {
        sprites[i] = sprite_find_for(folder, name);
    }
}

ThemeLook theme_look_of(const Level *level, const Look *look, const char *folder) {
    const HexColor own[THEME_COLORS] = {look->outside,  look->ripple,     look->lamp,
                                        look->seam,     look->plate,      look->plate_light,
                                        look->light,    look->wall_edge,  look->wall_face,
                                        look->wall_top, look->wall_detail};
    const Theme theme = level->arenas[level_arena_at(level, look->line)].theme;
    ThemeLook result = *theme_look(theme);
    set_light(&result, look->daylight, color_or(look->tint, COLOR_WHITE));
    for (int i = 0; i < THEME_COLORS; i++) {
        const Color noon = color_hex(THEMES[theme].noon[i]);
        const Color themed = color_mix(result.colors[i], noon, look->daylight);
        result.colors[i] = color_multiply(color_or(own[i], themed), result.tint);
    }
    // A level that gives one colour for its floor gets the other two to match.
    if (look->plate != NONE && look->plate_light == NONE) {
        result.plate_light = color_mix(result.plate, result.tint, 0.06f);
    }
    if (look->plate != NONE && look->seam == NONE) {
        result.seam = color_mix(result.plate, COLOR_BLACK, 0.25f);
    }
    result.paving = look->paving == PAVING_THEME ? result.paving : look->paving;
    result.plate_cols = look->plate_cols > 0 ? look->plate_cols : result.plate_cols;
    result.plate_rows = look->plate_rows > 0 ? look->plate_rows : result.plate_rows;
    result.theme_emblem = level->scenery_count == 0 && !*level_text(level, look->emblem);
    replace_sprites(result.decals, THEME_VARIANTS, folder, level_text(level, look->decal));
    replace_sprites(result.fittings, THEME_VARIANTS, folder, level_text(level, look->fitting));
    replace_sprites(&result.emblem, 1, folder, level_text(level, look->emblem));
    return result;
}

ThemeLook theme_look_mix(const ThemeLook *from, const ThemeLook *to, float amount) {
    ThemeLook result = amount < 0.5f ? *from : *to;
    for (int i = 0; i < THEME_COLORS; i++) {
        result.colors[i] = color_mix(from->colors[i], to->colors[i], amount);
    }
    set_light(&result, float_lerp(from->daylight, to->daylight, amount),
              color_mix(from->tint, to->tint, amount));
    return result;
}

float theme_brightness(const ThemeLook *look) {
    return float_max(look->daylight, color_fraction((float)(look->plate_light.g - 50) / 60));
}
