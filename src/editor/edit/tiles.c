#include "editor/edit/tiles.h"

#include "core/memory.h"
#include "editor/model/outline.h"

#include <stdlib.h>
#include <string.h>

TileArea tile_area_between(Tile a, Tile b, const TileMap *map) {
    const int32_t col = int_max(int_min(a.col, b.col), 0), row = int_max(int_min(a.row, b.row), 0);
    const int32_t cols = int_min(int_max(a.col, b.col) + 1, map->cols) - col;
    const int32_t rows = int_min(int_max(a.row, b.row) + 1, map->rows) - row;
    return cols > 0 && rows > 0 ? (TileArea){col, row, cols, rows} : (TileArea){0};
}

TileArea tile_area_within(TileArea area, const TileMap *map) {
    return tile_area_between((Tile){area.col, area.row},
                             (Tile){area.col + area.cols - 1, area.row + area.rows - 1}, map);
}

static bool is_inside(const Tiles *tiles, Tile tile) {
    return tile_area_has((TileArea){0, 0, tiles->cols, tiles->rows}, tile);
}

static size_t index_of(const Tiles *tiles, Tile tile) {
    return (size_t)tile.row * (size_t)tiles->cols + (size_t)tile.col;
}

static Tiles tiles_create(int32_t cols, int32_t rows) {
    const size_t count = (size_t)cols * (size_t)rows;
    Tiles tiles = {.cols = cols,
                   .rows = rows,
                   .cells = memory_zeroed(count, 1),
                   .occupied = memory_zeroed(count, sizeof(bool))};
    memset(tiles.cells, '.', count);
    return tiles;
}

void tiles_free(Tiles *tiles) {
    free(tiles->cells);
    free(tiles->occupied);
}

static void mark_thing(Tiles *tiles, const Thing *thing, const Level *level) {
    const Entrance *entrance = thing->entrance;
    const bool grounded = entrance ? level->rules.kinds[entrance->kind].role != ROLE_DRONE
                                   : thing->type < THING_TRIGGER;
    Tile tile = tile_at(entrance ? entrance->at : thing->at);
    tile = (Tile){int_min(tile.col, tiles->cols - 1), int_min(tile.row, tiles->rows - 1)};
    if (grounded && is_inside(tiles, tile)) {
        tiles->occupied[index_of(tiles, tile)] = true;
    }
    if (thing->type == THING_MAP_TURRET) {
        tiles->cells[index_of(tiles, tile)] = ">v<^"[(int)(thing->facing / 90)];
    }
}

Tiles tiles_read(const Model *model) {
    const TileMap *map = &model->level->map;
    Tiles tiles = tiles_create(map->cols, map->rows);
    for (size_t i = 0; i < (size_t)map->cols * (size_t)map->rows; i++) {
        tiles.cells[i] = wall_symbol(map->walls[i]);
    }
    for (size_t i = 0; i < model->things.count; i++) {
        if (level_arena_at(model->level, model->things.items[i].line) == 0) {
            mark_thing(&tiles, &model->things.items[i], model->level);
        }
    }
    return tiles;
}

static const char *row_of(const Tiles *tiles, int32_t row) {
    return &tiles->cells[index_of(tiles, (Tile){0, row})];
}

static void write_new_map(const Tiles *tiles, Model *model) {
    const int32_t size_line = outline_find(model, outline_first_arena(model), "size", NULL);
    const int32_t last =
        size_line ? size_line : outline_find(model, outline_setup(model), "format name", NULL);
    if (size_line) {
        statement_set_rest(pending_line(&model->pending, size_line), 0, "map");
    } else {
        pending_insert(&model->pending, last + 1, "map");
    }
    for (int32_t row = 0; row < tiles->rows; row++) {
        pending_insert(&model->pending, last + 1, "%.*s", tiles->cols, row_of(tiles, row));
    }
    pending_insert(&model->pending, last + 1, "end");
}

static void write_rows(const Tiles *tiles, const Tiles *old, Model *model, int32_t map_line) {
    int32_t number = map_line + 1;
    Span indent = span_of("");
    for (int32_t row = 0; row < old->rows; row++, number++) {
        while (statement_is_blank(model_line(model, number))) {
            number++;
        }
        indent = statement_indent(model_line(model, number));
        if (row >= tiles->rows) {
            pending_remove(&model->pending, number);
        } else if (tiles->cols != old->cols ||
                   memcmp(row_of(tiles, row), row_of(old, row), (size_t)old->cols) != 0) {
            Buffer *line = pending_line(&model->pending, number);
            buffer_truncate(line, indent.length);
            buffer_append(line, row_of(tiles, row), (size_t)tiles->cols);
        }
    }
    for (int32_t row = old->rows; row < tiles->rows; row++) {
        pending_insert(&model->pending, number, "%.*s%.*s", (int)indent.length, indent.start,
                       tiles->cols, row_of(tiles, row));
    }
}

void tiles_write(Tiles *tiles, Model *model, const char *label) {
    Tiles old = tiles_read(model);
    const size_t count = (size_t)tiles->cols * (size_t)tiles->rows;
    const int32_t map_line = outline_find(model, outline_first_arena(model), "map", NULL);
    model_begin_edit(model, label);
    if (map_line) {
        write_rows(tiles, &old, model, map_line);
    } else if (memchr(tiles->cells, '#', count) || memchr(tiles->cells, '%', count)) {
        write_new_map(tiles, model);
    }
    tiles_free(&old);
    tiles_free(tiles);
}

static char brush_of(const Tiles *tiles, bool wall) {
    return wall_symbol(!wall ? WALL_NONE : tiles->breakable ? WALL_BREAKABLE : WALL_FIXED);
}

char tiles_wall_at(const Tiles *tiles, Tile tile) {
    const char cell = tiles->cells[index_of(tiles, tile)];
    return cell == '#' || cell == '%' ? cell : '.';
}

static TileArea area_with(TileArea area, Tile tile) {
    if (area.cols == 0) {
        return (TileArea){tile.col, tile.row, 1, 1};
    }
    const int32_t col = int_min(area.col, tile.col), row = int_min(area.row, tile.row);
    return (TileArea){col, row, int_max(area.col + area.cols, tile.col + 1) - col,
                      int_max(area.row + area.rows, tile.row + 1) - row};
}

static void paint_one(Tiles *tiles, Tile tile, bool wall) {
    if (is_inside(tiles, tile) && !tiles->occupied[index_of(tiles, tile)]) {
        tiles->cells[index_of(tiles, tile)] = brush_of(tiles, wall);
        tiles->painted = area_with(tiles->painted, tile);
    }
}

void tiles_paint(Tiles *tiles, Tile tile, bool wall) {
    const int32_t col = tiles->symmetry & MIRROR_X ? tiles->cols - 1 - tile.col : tile.col;
    const int32_t row = tiles->symmetry & MIRROR_Y ? tiles->rows - 1 - tile.row : tile.row;
    paint_one(tiles, tile, wall);
    paint_one(tiles, (Tile){col, tile.row}, wall);
    paint_one(tiles, (Tile){tile.col, row}, wall);
    paint_one(tiles, (Tile){col, row}, wall);
}

void tiles_paint_area(Tiles *tiles, TileArea area, bool wall) {
    for (int32_t row = area.row; row < area.row + area.rows; row++) {
        for (int32_t col = area.col; col < area.col + area.cols; col++) {
            tiles_paint(tiles, (Tile){col, row}, wall);
        }
    }
}

void tiles_paint_outline(Tiles *tiles, TileArea area, bool wall) {
    tiles_paint_area(tiles, (TileArea){area.col, area.row, area.cols, 1}, wall);
    tiles_paint_area(tiles, (TileArea){area.col, area.row, 1, area.rows}, wall);
    tiles_paint_area(tiles, (TileArea){area.col, area.row + area.rows - 1, area.cols, 1}, wall);
    tiles_paint_area(tiles, (TileArea){area.col + area.cols - 1, area.row, 1, area.rows}, wall);
}

void tiles_paint_line(Tiles *tiles, Tile from, Tile to, int32_t width, bool wall) {
    const int64_t across = abs(to.col - from.col), down = abs(to.row - from.row);
    const int32_t reach = (width - 1) / 2;
    Tile at = from;
    for (int64_t x = 0, y = 0; x + y <= across + down;) {
        tiles_paint_area(tiles, (TileArea){at.col - reach, at.row - reach, width, width}, wall);
        if ((2 * x + 1) * down < (2 * y + 1) * across) {
            x++;
            at.col += to.col > from.col ? 1 : -1;
        } else {
            y++;
            at.row += to.row > from.row ? 1 : -1;
        }
    }
}

void tiles_fill(Tiles *tiles, Tile start, bool wall) {
    static const Tile sides[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    if (!is_inside(tiles, start) || tiles_wall_at(tiles, start) == brush_of(tiles, wall)) {
        return;
    }
    const size_t size = (size_t)tiles->cols * (size_t)tiles->rows;
    Tile *found = memory_zeroed(size, sizeof *found);
    bool *seen = memory_zeroed(size, sizeof *seen);
    size_t count = 0;
    found[count++] = start;
    seen[index_of(tiles, start)] = true;
    for (size_t i = 0; i < count; i++) {
        for (size_t side = 0; side < COUNT_OF(sides); side++) {
            const Tile next = {found[i].col + sides[side].col, found[i].row + sides[side].row};
            if (is_inside(tiles, next) && !seen[index_of(tiles, next)] &&
                tiles_wall_at(tiles, next) == tiles_wall_at(tiles, start)) {
                seen[index_of(tiles, next)] = true;
                found[count++] = next;
            }
        }
    }
    for (size_t i = 0; i < count; i++) {
        tiles_paint(tiles, found[i], wall);
    }
    free(seen);
    free(found);
}

void tiles_remove_turret(Tiles *tiles, Tile tile) {
    tiles->cells[index_of(tiles, tile)] = '.';
}

TileArea tiles_move(Model *model, TileArea area, Tile by, bool copy) {
    const TileMap *map = &model->level->map;
    Tiles tiles = tiles_read(model);
    if (!copy) {
        tiles_paint_area(&tiles, area, false);
    }
    for (int32_t row = area.row; row < area.row + area.rows; row++) {
        for (int32_t col = area.col; col < area.col + area.cols; col++) {
            const uint8_t wall = map->walls[row * map->cols + col];
            tiles.breakable = wall == WALL_BREAKABLE;
            tiles_paint(&tiles, (Tile){col + by.col, row + by.row}, wall != WALL_NONE);
        }
    }
    tiles_write(&tiles, model, copy ? "Copy walls" : "Move walls");
    return tile_area_within((TileArea){area.col + by.col, area.row + by.row, area.cols, area.rows},
                            map);
}

static bool is_walled_in(const TileMap *map) {
    bool walled = map->cols > 2 && map->rows > 2;
    for (int32_t col = 0; col < map->cols; col++) {
        walled &= tile_is_solid(map, col, 0) && tile_is_solid(map, col, map->rows - 1);
    }
    for (int32_t row = 0; row < map->rows; row++) {
        walled &= tile_is_solid(map, 0, row) && tile_is_solid(map, map->cols - 1, row);
    }
    return walled;
}

static void size_write(Model *model, int32_t cols, int32_t rows) {
    const int32_t line = outline_find(model, outline_first_arena(model), "size", NULL);
    const ShortText text = short_text("size %d %d", cols, rows);
    if (line) {
        statement_set_rest(pending_line(&model->pending, line), 0, text.text);
    } else if (model->level->map_line == 0) {
        outline_add(model, "Resize", NONE, "%s", text.text);
    }
}

void tiles_resize(Model *model, int32_t cols, int32_t rows) {
    const int32_t edge = is_walled_in(&model->level->map);
    Tiles old = tiles_read(model), tiles = tiles_create(cols, rows);
    bool cuts = false;
    for (int32_t row = 0; row < old.rows - edge; row++) {
        for (int32_t col = 0; col < old.cols - edge; col++) {
            const size_t from = index_of(&old, (Tile){col, row});
            if (col < cols - edge && row < rows - edge) {
                tiles.cells[index_of(&tiles, (Tile){col, row})] = old.cells[from];
            } else {
                cuts |= old.occupied[from];
            }
        }
    }
    tiles_free(&old);
    if (edge) {
        tiles_paint_outline(&tiles, (TileArea){0, 0, cols, rows}, true);
    }
    tiles_write(&tiles, model, "Resize");
    size_write(model, cols, rows);
    if (cuts) {
        model_refuse(model, "something stands in the part that would be cut off: move it first");
    }
}
