#include "editor/field/field.h"

#include "view/floor/theme.h"

Tiles *stroke_tiles(Tools *tools, const Model *model) {
    Stroke *stroke = &tools->stroke;
    if (!stroke->tiles.cells) {
        stroke->tiles = tiles_read(model);
        stroke->label = tools->drag.button == KEY_MOUSE_LEFT ? "Paint walls" : "Erase walls";
    }
    stroke->tiles.symmetry = (Mirror)tools->options.symmetry;
    stroke->tiles.breakable = tools->options.breakable;
    return &stroke->tiles;
}

void stroke_write(Stroke *stroke, Model *model) {
    if (stroke->tiles.cells) {
        tiles_write(&stroke->tiles, model, stroke->label);
        *stroke = (Stroke){0};
    }
}

// It returns the tile's new symbol, or 0 if the stroke leaves its wall as it is.
static char change_at(const Tiles *tiles, const TileMap *map, Tile tile) {
    const char wall = tiles_wall_at(tiles, tile);
    return wall == wall_symbol(map->walls[tile.row * map->cols + tile.col]) ? '\0' : wall;
}

void stroke_draw(const Overlay *overlay) {
    const Tiles *tiles = &overlay->tools->stroke.tiles;
    const TileMap *map = &overlay->level->map;
    const ThemeLook *look = theme_look(overlay->level->theme);
    const TileArea area = tiles->painted;
    for (int32_t row = area.row; row < area.row + area.rows; row++) {
        for (int32_t col = area.col, end = area.col + area.cols; col < end;) {
            const int32_t first = col;
            const char change = change_at(tiles, map, (Tile){col, row});
            while (col < end && change_at(tiles, map, (Tile){col, row}) == change) {
                col++;
            }
            if (change) {
                const Rect run = tile_area_rect((TileArea){first, row, col - first, 1});
                canvas_rect(overlay->canvas, camera_rect_to_canvas(overlay->camera, run),
                            change == '.' ? look->plate : look->wall_top);
            }
        }
    }
}
