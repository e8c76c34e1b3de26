#include "editor/model/outline.h"

enum {
    PREVIEW_COLS = 27,
    PREVIEW_ROWS = 15,
    FARTHEST_TARGET = 352, // This is in px.
};

static bool has_route(const Level *level, int32_t kind) {
    bool found = false;
    for (int32_t i = 0; kind != NONE && i < level->rules.kind_count; i++) {
        found |= level->rules.kinds[kind].route != NONE;
        kind = level->rules.kinds[kind].becomes;
    }
    return found;
}

static bool is_players_weapon(const Level *level, int32_t weapon) {
    const Kind *player = &level->rules.kinds[level->player_kind];
    bool found = player->weapon == weapon || player->homing == weapon || player->rocket == weapon;
    for (int32_t i = 0; i < level->rules.item_count; i++) {
        found |= level->rules.items[i].weapon == weapon;
    }
    return found;
}

// The subject faces right, at the player or, if it is on the player's side, at a dummy.
static void append_scene(const Level *level, int32_t kind, int32_t weapon, Buffer *out) {
    const Kind *shown = kind != NONE ? &level->rules.kinds[kind] : NULL;
    const bool roams = has_route(level, kind);
    const int32_t cols = roams ? level->map.cols : PREVIEW_COLS,
                  rows = roams ? level->map.rows : PREVIEW_ROWS;
    const bool friendly =
        kind != NONE ? shown->team == TEAM_PLAYER : is_players_weapon(level, weapon);
    const float reach = kind != NONE && shown->sight > 0 ? shown->sight * 0.8f : FARTHEST_TARGET;
    const Vec at = tile_centre(cols / 3, rows / 2);
    const Vec target =
        vec(float_min(at.x + float_clamp(reach, 96, FARTHEST_TARGET), tile_centre(cols - 1, 0).x),
            at.y);
    buffer_printf(out, "size %d %d\ngoal none\nplayer %s\n", cols, rows,
                  point_text(friendly ? tile_centre(1, rows - 2) : target).text);
    if (friendly) {
        buffer_printf(out, "place target at=%s armor=1000000\n", point_text(target).text);
    }
    if (kind != NONE) {
        buffer_printf(out, "wave\nspawn %s from=%s\n",
                      quoted_word(level_text(level, shown->name)).text, point_text(at).text);
    } else {
        buffer_printf(out, "wave\nspawn drone from=%s sight=2000 team=%s weapon=%s\n",
                      point_text(at).text, friendly ? "player" : "enemy",
                      quoted_word(level_name_at(level, FIELD_WEAPON, weapon)).text);
    }
}

Preview preview_create(const Model *model, LineId definition) {
    const int32_t kind = outline_defined_by(model, FIELD_KIND, definition);
    const int32_t weapon = outline_defined_by(model, FIELD_WEAPON, definition);
    if (kind == NONE && weapon == NONE) {
        return (Preview){0};
    }
    Buffer text = {0};
    for (int32_t number = 1; number <= model->text.count; number++) {
        const char *line = model_line(model, number);
        const bool kept = number > model->own_lines ||
                          statement_is(line, "format theme include " DEFINITION_KEYWORDS);
        buffer_printf(&text, "%s\n", kept ? line : "");
        if (number == model->own_lines) {
            append_scene(model->level, kind, weapon, &text);
        }
    }
    Problems problems = {0};
    Preview preview = {model_source_of(model, text.bytes), NULL};
    preview.level = source_read(&preview.source, &problems);
    problems_free(&problems);
    buffer_free(&text);
    return preview;
}

void preview_free(Preview *preview) {
    level_destroy(preview->level);
    source_free(&preview->source);
    *preview = (Preview){0};
}
