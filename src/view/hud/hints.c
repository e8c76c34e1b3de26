#include "view/hud/parts.h"

#include <string.h>

enum {
    LINE_HEIGHT = 26,
    PADDING_X = 16,
    PADDING_Y = 2,
    KEY_PADDING = 8,
    KEY_HEIGHT = 21,
    SPACE = 5,
    MOST_LINES = 4,
    PIECE_CAPACITY = 64,
};

static const char *const USUAL_KEYS[HINT_KEY_COUNT] = {
    [HINT_MOVE] = "W A S D",    [HINT_AIM] = "Mouse",
    [HINT_FIRE] = "Left click", [HINT_MISSILE] = "Right click",
    [HINT_HOMING] = "H",        [HINT_DASH] = "Space",
    [HINT_BLUE] = "Q",          [HINT_ORANGE] = "E",
    [HINT_HOOK] = "Left Shift", [HINT_TRAP] = "V",
    [HINT_CALL] = "G",
};

// A piece of a hint is a word or a key.
typedef struct {
    char text[PIECE_CAPACITY];
    bool is_key;
    bool after_space;
} HintPiece;

static HintPiece key_piece(const Hint *hint, HintKey key) {
    HintPiece piece = {.is_key = true};
    span_copy(span_of(hint->key_names[key] ? hint->key_names[key] : USUAL_KEYS[key]), piece.text,
              sizeof piece.text);
    return piece;
}

static bool take_key(const Hint *hint, const char **rest, HintPiece *piece) {
    for (HintKey key = 0; key < HINT_KEY_COUNT; key++) {
        const size_t length = strcspn(*rest, "}") + 1;
        if ((*rest)[length - 1] == '}' && span_is((Span){*rest, length}, HINT_PLACEHOLDERS[key])) {
            *piece = key_piece(hint, key);
            *rest += length;
            return true;
        }
    }
    return false;
}

static bool take_piece(const Hint *hint, const char **rest, HintPiece *piece) {
    const size_t spaces = strspn(*rest, " \t");
    *rest += spaces;
    if (**rest == '\0') {
        return false;
    }
    piece->is_key = **rest == '{' && take_key(hint, rest, piece);
    piece->after_space = spaces > 0;
    if (!piece->is_key) {
        span_copy((Span){*rest, 1 + strcspn(*rest + 1, " \t{")}, piece->text, sizeof piece->text);
        *rest += piece->text[0] ? strlen(piece->text) : 1;
    }
    return true;
}

static TextStyle piece_style(const Hint *hint, const HintPiece *piece, Color accent) {
    return (TextStyle){.size = (piece->is_key ? 14.0f : 18.0f) * hint->scale,
                       .color = piece->is_key ? accent : color_hex(0xeef5ff),
                       .bold = piece->is_key};
}

static void draw_piece(Canvas *canvas, const Hint *hint, const HintPiece *piece, Rect cell,
                       Color accent) {
    TextStyle style = piece_style(hint, piece, accent);
    style.align = TEXT_CENTER;
    if (piece->is_key) {
        const Rect key =
            rect_around(rect_center(cell), cell.w - 2 * hint->scale, KEY_HEIGHT * hint->scale);
        canvas_rounded(canvas, key, 5 * hint->scale, color_mix(COLOR_PANEL, accent, 0.14f));
        canvas_frame(canvas, key, 5 * hint->scale, 1, color_fade(accent, 0.65f));
    }
    text_draw(canvas, style, rect_center(cell), piece->text);
}

static float piece_width(const Hint *hint, const HintPiece *piece) {
    return text_width(piece_style(hint, piece, COLOR_WHITE), piece->text) +
           (piece->is_key ? 2 * (KEY_PADDING + 1) * hint->scale : 0);
}

float hint_draw_key(Canvas *canvas, const Hint *hint, HintKey key, Vec left, Color accent) {
    const HintPiece piece = key_piece(hint, key);
    const float width = piece_width(hint, &piece);
    draw_piece(canvas, hint, &piece, (Rect){left.x, left.y, width, 0}, accent);
    return width;
}

// Returns the size of the lines. With a canvas, it draws them from `corner`.
static Vec lay_out(const Hint *hint, Canvas *canvas, Vec corner, Color accent) {
    const float limit = hint->max_width - 2 * PADDING_X * hint->scale;
    const float line_height = LINE_HEIGHT * hint->scale;
    float widest = 0;
    float x = 0;
    int line = 0;
    HintPiece piece;
    for (const char *rest = hint->text; take_piece(hint, &rest, &piece);) {
        const float width = piece_width(hint, &piece);
        x += piece.after_space && x > 0 ? SPACE * hint->scale : 0;
        if (x > 0 && x + width > limit) {
            if (line + 1 == MOST_LINES) {
                break;
            }
            line++;
            x = 0;
        }
        if (canvas) {
            const Rect cell = {corner.x + x, corner.y + (float)line * line_height, width,
                               line_height};
            draw_piece(canvas, hint, &piece, cell, accent);
        }
        x += width;
        widest = float_max(widest, x);
    }
    return vec(widest, (float)(line + 1) * line_height);
}

Vec hint_size(const Hint *hint) {
    return vec_step(lay_out(hint, NULL, vec(0, 0), COLOR_WHITE), vec(PADDING_X, PADDING_Y),
                    2 * hint->scale);
}

void hint_draw(Canvas *canvas, const Hint *hint, Rect panel, Color accent) {
    canvas_rounded(canvas, panel, 10 * hint->scale, color_fade(COLOR_PANEL, 0.88f));
    canvas_frame(canvas, panel, 10 * hint->scale, 1, color_fade(accent, 0.35f));
    lay_out(hint, canvas, vec_step(vec(panel.x, panel.y), vec(PADDING_X, PADDING_Y), hint->scale),
            accent);
}
