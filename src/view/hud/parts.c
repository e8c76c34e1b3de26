#include "view/hud/parts.h"

float hud_scale(ViewOptions options) {
    return options.large_hud ? 1.3f : 1;
}

float hud_clearance(const Scene *scene, Rect panel) {
    float opacity = 1;
    for (int32_t seat = 0; seat < scene->sim->options.players; seat++) {
        const Actor *player = sim_player(scene->sim, seat);
        if (player) {
            const Vec offset =
                vec_sub(scene_point(scene, scene_actor_at(scene, player)), rect_center(panel));
            const float gap =
                float_max(fabsf(offset.x) - panel.w / 2, fabsf(offset.y) - panel.h / 2);
            opacity = float_min(opacity, 0.35f + 0.65f * color_fraction((gap - 10) / 30));
        }
    }
    return opacity;
}

HudName hud_name(const char *name) {
    HudName shown;
    span_copy(span_of(name), shown.text, sizeof shown.text);
    // Capitals for the ASCII letters alone would give "CAFé".
    bool plain = true;
    for (const char *letter = shown.text; *letter; letter++) {
        plain = plain && (unsigned char)*letter < 0x80;
    }
    for (char *letter = shown.text; *letter; letter++) {
        if (*letter == '_') {
            *letter = ' ';
        } else if (plain && *letter >= 'a' && *letter <= 'z') {
            *letter = (char)(*letter - 'a' + 'A');
        }
    }
    return shown;
}

int32_t view_wave_number(const Sim *sim, int32_t wave) {
    const Level *level = sim->level;
    int32_t number = sim_wave_index(sim, wave);
    for (int32_t i = 0; i < level->wave_count; i++) {
        if (level_wave_is_reward(level, &level->waves[i])) {
            number -= (i <= wave) + (i >= level->repeat ? sim->world.lap : 0);
        }
    }
    return int_max(number, 0) + 1;
}

Vec cell_point(HudCell cell, float x, float y) {
    return vec_step(cell.corner, vec(x, y), cell.scale);
}

void cell_caption(HudCell cell, float x, TextAlign align, Color color, const char *text) {
    const TextStyle style = {11.5f, color, .align = align, .spacing = 0.7f * cell.scale};
    cell_text(cell, x, HUD_CAPTION_Y, style, text);
}

void cell_text(HudCell cell, float x, float y, TextStyle style, const char *text) {
    style.size *= cell.scale;
    style.bold = true;
    text_draw(cell.scene->canvas, style, cell_point(cell, x, y), text);
}

void cell_rect(HudCell cell, Rect rect, Color color) {
    const Vec at = cell_point(cell, rect.x, rect.y);
    canvas_rect(cell.scene->canvas, (Rect){at.x, at.y, rect.w * cell.scale, rect.h * cell.scale},
                color);
}
