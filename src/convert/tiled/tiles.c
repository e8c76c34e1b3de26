// This decodes a tile layer in each encoding. Its size is known first, and nothing is unpacked
// past that.
#include "convert/tiled/reader.h"

#include "convert/label.h"
#include "core/memory.h"
#include "core/units.h"
#include "core/vec.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <zstd.h>
#include <zstd_errors.h>
#define ZLIB_CONST
#include <zlib.h>

enum {
    GID_BYTES = 4,
    ZLIB_OR_GZIP = MAX_WBITS + 32
};

static const char TOO_MANY[] = "has more tiles than its width and height allow, within the limit "
                               "of 16 MiB unpacked";
static const char TOO_FEW[] = "has fewer tiles than its width and height need";
static const char DAMAGED[] = "is damaged";

// Each decoder gives NULL, or what is wrong.
static const char *take_gid(const char **at, uint32_t *gid) {
    const char *start = *at;
    uint64_t value = 0;
    for (; **at >= '0' && **at <= '9' && value <= UINT32_MAX; ++*at) {
        value = value * 10 + (uint64_t)(**at - '0');
    }
    *gid = (uint32_t)value;
    return *at == start || value > UINT32_MAX ? "holds something that is no tile's number" : NULL;
}

static const char *skip_blanks(const char *at) {
    return at + strspn(at, " \n\t\r");
}

static const char *decode_csv(const char *text, uint32_t *gids, size_t count) {
    const char *at = skip_blanks(text);
    for (size_t i = 0; i < count; i++) {
        const char *fault = *at ? take_gid(&at, &gids[i]) : TOO_FEW;
        if (fault) {
            return fault;
        }
        at = skip_blanks(at);
        at = skip_blanks(at + (*at == ','));
    }
    return *at ? TOO_MANY : NULL;
}

// The oldest encoding has a <tile> element for each.
static const char *decode_nodes(const Node *data, uint32_t *gids, size_t count) {
    size_t done = 0;
    for (const Node *tile = tiled_first(data, NULL, "tile"); tile;
         tile = tiled_next(tile, "tile")) {
        const char *text = node_value(tile, "gid", "0");
        const char *fault = done < count ? take_gid(&text, &gids[done++]) : TOO_MANY;
        if (fault || *text) {
            return fault ? fault : DAMAGED;
        }
    }
    return done < count ? TOO_FEW : NULL;
}

static const char *unpack_zlib(const unsigned char *packed, size_t size, void *out, size_t wanted) {
    z_stream stream = {
        .next_in = packed, .avail_in = (uInt)size, .next_out = out, .avail_out = (uInt)wanted};
    if (inflateInit2(&stream, ZLIB_OR_GZIP) != Z_OK) {
        return DAMAGED;
    }
    const int status = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (status == Z_STREAM_END) {
        return stream.avail_out ? TOO_FEW : NULL;
    }
    return status == Z_BUF_ERROR && !stream.avail_out && stream.avail_in ? TOO_MANY : DAMAGED;
}

static const char *unpack_zstd(const unsigned char *packed, size_t size, void *out, size_t wanted) {
    const size_t result = ZSTD_decompress(out, wanted, packed, size);
    if (ZSTD_isError(result)) {
        return ZSTD_getErrorCode(result) == ZSTD_error_dstSize_tooSmall ? TOO_MANY : DAMAGED;
    }
    return result < wanted ? TOO_FEW : NULL;
}

typedef struct {
    const char *layer_name, *encoding, *compression;
} TileEncoding;

static const char *decode_packed(const TileEncoding *coding, const char *text, uint32_t *gids,
                                 size_t count) {
    const size_t wanted = count * GID_BYTES;
    const size_t length = strlen(text);
    unsigned char *packed = memory_zeroed(length, 1);
    size_t size = 0;
    const int status = sodium_base642bin(packed, length, text, length, " \t\n\r=", &size, NULL,
                                         sodium_base64_VARIANT_ORIGINAL_NO_PADDING);
    const char *fault = status == 0 ? NULL : "is not base64";
    if (!fault && *coding->compression) {
        const bool zstd = strcmp(coding->compression, "zstd") == 0;
        fault = (zstd ? unpack_zstd : unpack_zlib)(packed, size, gids, wanted);
    } else if (!fault) {
        fault = size < wanted ? TOO_FEW : size > wanted ? TOO_MANY : NULL;
        memcpy(gids, packed, fault ? 0 : wanted);
    }
    free(packed);
    for (size_t i = 0; !fault && i < count; i++) {
        const unsigned char *bytes = (const unsigned char *)&gids[i];
        gids[i] = bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 |
                  (uint32_t)bytes[3] << 24;
    }
    return fault;
}

// The frame is a layer or a chunk.
static void read_block(TiledReader *reader, const TileEncoding *coding, const Node *frame,
                       const Node *data, TiledBlock block) {
    TiledMap *map = reader->map;
    const DVec offset = map->layers[block.layer].offset;
    const DVec corner = tiled_pair(reader, frame, "x", "y", (DVec){0, 0});
    const DVec place = {round(corner.x + offset.x / map->tile_size.x),
                        round(corner.y + offset.y / map->tile_size.y)};
    block.cols = tiled_whole(reader, frame, "width", block.cols);
    block.rows = tiled_whole(reader, frame, "height", block.rows);
    if (int_min(block.cols, block.rows) < 1 ||
        int_max(block.cols, block.rows) > LIMIT_TILES_ACROSS ||
        !dvec_within(place, LIMIT_MAP_NUMBER)) {
        map_error(reader->log, frame->line,
                  "the layer '%.*s' has a block of %d x %d tiles, or one too far away: the limit "
                  "is %d x %d",
                  SPAN_ARGS(span_of(coding->layer_name)), block.cols, block.rows,
                  LIMIT_TILES_ACROSS, LIMIT_TILES_ACROSS);
        return;
    }
    const size_t count = (size_t)block.cols * (size_t)block.rows;
    reader->bytes_unpacked += count * GID_BYTES;
    if (reader->bytes_unpacked > LIMIT_FILE_BYTES) {
        map_error(reader->log, frame->line,
                  "the tile layers unpack past the limit of 16 MiB: remove some");
        return;
    }
    block.col = (int32_t)place.x;
    block.row = (int32_t)place.y;
    block.gids = tiled_allocate(reader, count, sizeof *block.gids);
    const char *fault = strcmp(coding->encoding, "base64") == 0
                            ? decode_packed(coding, data->text, block.gids, count)
                        : *skip_blanks(data->text) ? decode_csv(data->text, block.gids, count)
                                                   : decode_nodes(data, block.gids, count);
    if (fault) {
        map_error(reader->log, data->line,
                  "the data of the layer '%.*s' %s: save the map again in Tiled",
                  SPAN_ARGS(span_of(coding->layer_name)), fault);
    }
    ARRAY_PUSH(map->blocks, map->block_count, reader->block_capacity, block);
}

static void check_choice(TiledReader *reader, const Node *node, const char *value,
                         const char *choices) {
    if (*value && !label_is(span_of(value), choices)) {
        map_error(reader->log, node->line,
                  "unknown tile layer format '%.*s': choose CSV or Base64 in Map Properties",
                  SPAN_ARGS(span_of(value)));
    }
}

void tiled_read_tiles(TiledReader *reader, const Node *node, int32_t layer) {
    const TiledMap *map = reader->map;
    const Node *data = node_child(node, "data");
    const Node *holder = *node->name ? data : node; // This has the encoding and the chunks.
    if (!holder) {
        return;
    }
    const TileEncoding coding = {map->layers[layer].name, node_value(holder, "encoding", ""),
                                 node_value(holder, "compression", "")};
    check_choice(reader, holder, coding.encoding, "csv base64");
    check_choice(reader, holder, coding.compression, "zlib gzip zstd");
    const Node *chunk = tiled_first(holder, "chunks", "chunk");
    const bool empty = !data || (!*skip_blanks(data->text) && !tiled_first(data, NULL, "tile"));
    if (!chunk && data && !(map->infinite && empty)) {
        read_block(reader, &coding, node, data,
                   (TiledBlock){layer, .cols = map->cols, .rows = map->rows});
    }
    for (; chunk && !reader->log->failed; chunk = tiled_next(chunk, "chunk")) {
        const Node *own = node_child(chunk, "data");
        read_block(reader, &coding, chunk, own ? own : chunk, (TiledBlock){.layer = layer});
    }
}
