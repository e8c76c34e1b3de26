// This reads the values, lists and properties of a map's tree, and the files that it refers to.
#include "convert/tiled/reader.h"

#include "content/rules.h"
#include "core/number.h"

#include <stdlib.h>
#include <string.h>

void *tiled_allocate(TiledReader *reader, size_t count, size_t item_size) {
    return document_allocate(&reader->map->document, count * item_size);
}

const Node *tiled_parse(TiledReader *reader, Span text) {
    const Span trimmed = span_trim(text);
    Document *document = &reader->map->document;
    if (!trimmed.length) {
        map_error(reader->log, 0, "the file is empty: save it again in Tiled");
    }
    if (!span_starts_with(trimmed, "{") && !span_starts_with(trimmed, "<")) {
        map_error(reader->log, 1,
                  "this is neither TMX nor JSON: save the map in Tiled as one of those, not as Lua "
                  "or JavaScript, and remove any comment or other text round it");
        return NULL;
    }
    const Node *root = (*trimmed.start == '{' ? document_read_json : document_read_xml)(
        document, reader->log->file, text, reader->log->problems);
    reader->log->failed |= !root;
    return root;
}

double tiled_number(TiledReader *reader, const Node *node, const char *name, double otherwise) {
    const char *text = node_value(node, name, NULL);
    double value = otherwise;
    if (text &&
        (number_read(span_of(text), &value) != NUMBER_OK || fabs(value) > LIMIT_MAP_NUMBER)) {
        map_error(reader->log, node->line,
                  "%s is '%.*s': write a number within the limit of a billion, either way", name,
                  SPAN_ARGS(span_of(text)));
        return otherwise;
    }
    return value;
}

int32_t tiled_whole(TiledReader *reader, const Node *node, const char *name, int32_t otherwise) {
    const double value = tiled_number(reader, node, name, otherwise);
    if (value != floor(value)) {
        map_error(reader->log, node->line, "%s is not a whole number: leave out the fraction",
                  name);
    }
    return (int32_t)value;
}

DVec tiled_pair(TiledReader *reader, const Node *node, const char *x, const char *y,
                DVec otherwise) {
    const double across = tiled_number(reader, node, x, otherwise.x);
    return (DVec){across, tiled_number(reader, node, y, otherwise.y)};
}

const char *tiled_class(const Node *node, const char *otherwise) {
    return text_or(node_value(node, "class", ""), text_or(node_value(node, "type", ""), otherwise));
}

static const Node *skip_to(const Node *item, const char *element) {
    while (item && (item->is_value || (*item->name && element && !node_is(item, element)))) {
        item = item->next;
    }
    return item;
}

const Node *tiled_first(const Node *node, const char *list, const char *element) {
    const Node *array = list ? node_child(node, list) : NULL;
    return skip_to(array ? array->first : node->first, element);
}

const Node *tiled_next(const Node *item, const char *element) {
    return skip_to(item->next, element);
}

size_t tiled_count(const Node *first, const char *element) {
    size_t count = 0;
    for (const Node *item = first; item; item = tiled_next(item, element)) {
        count++;
    }
    return count;
}

TiledProperties tiled_read_properties(TiledReader *reader, const Node *list,
                                      TiledProperties inherited) {
    size_t count = inherited.count;
    for (const Node *item = list ? list->first : NULL; item; item = item->next) {
        count++;
    }
    if (list && count > LIMIT_PROPERTIES) {
        map_error(reader->log, list->line, "too many properties: the limit is %d",
                  LIMIT_PROPERTIES);
    }
    if (!list || reader->log->failed) {
        return inherited;
    }
    TiledProperties properties = {tiled_allocate(reader, count, sizeof(TiledProperty)), 0};
    for (; properties.count < inherited.count; properties.count++) {
        properties.items[properties.count] = inherited.items[properties.count];
    }
    // Before Tiled 1.2, JSON had them as plain members.
    for (const Node *item = list->first; item; item = item->next) {
        properties.items[properties.count++] = (TiledProperty){
            node_value(item, "name", item->name), node_value(item, "value", item->text),
            node_value(item, "type", ""), item->line};
    }
    return properties;
}

TiledProperties tiled_own_properties(TiledReader *reader, const Node *owner) {
    return tiled_read_properties(reader, node_child(owner, "properties"), (TiledProperties){0});
}

// This gives the path of `name` beside the file `holder`.
static char *path_beside(const char *holder, const char *name) {
    const bool absolute = *name == '/' || (*name && name[1] == ':');
    size_t folder = absolute ? 0 : strlen(holder);
    while (folder && holder[folder - 1] != '/' && holder[folder - 1] != '\\') {
        folder--;
    }
    return string_format("%.*s%s", (int)folder, holder, name);
}

// A NameTable ignores letter case, which paths must not, so each capital is marked.
static void append_key(Buffer *key, const Node *reference, const char *path) {
    buffer_append_text(key, reference->name);
    for (const char *at = path; *at; at++) {
        buffer_append_text(key, *at >= 'A' && *at <= 'Z' ? "\n" : "");
        buffer_append_byte(key, (unsigned char)*at);
    }
}

static const Node *load_other(TiledReader *reader, const Node *reference, const char *path) {
    Buffer bytes = {0};
    Buffer text = {0};
    const Node *root = NULL;
    if (!reader->load(path, &bytes)) {
        map_warning(reader->log, reference->line,
                    "cannot read '%.*s' (%s), so what it says of tiles and objects is left out",
                    SPAN_ARGS(span_of(reference->text)), buffer_text(&bytes));
    } else if (reader->bytes_read + bytes.size > LIMIT_FILE_BYTES) {
        map_error(reader->log, reference->line,
                  "the map with its tilesets and templates is larger than the limit of 16 MiB");
    } else if (document_decode(path, buffer_span(&bytes), &text, reader->log->problems)) {
        reader->bytes_read += bytes.size;
        reader->log->file = path;
        root = tiled_parse(reader, buffer_span(&text));
    } else {
        reader->log->failed = true;
    }
    buffer_free(&bytes);
    buffer_free(&text);
    return root;
}

OtherFile tiled_other_file(TiledReader *reader, const Node *reference,
                           OtherFile (*read)(TiledReader *reader, const Node *root)) {
    const char *holder = reader->log->file;
    char *path = path_beside(holder, reference->text);
    Buffer key = {0};
    append_key(&key, reference, path);
    int32_t index = name_table_find(&reader->files_by_path, buffer_span(&key));
    if (index == NONE && reader->file_count == LIMIT_OTHER_FILES) {
        map_error(reader->log, reference->line,
                  "too many tilesets and templates: the limit is 1,000");
    } else if (index == NONE && !reader->log->failed) {
        index = reader->file_count++;
        const char *kept = document_copy(&reader->map->document, buffer_span(&key));
        name_table_put(&reader->files_by_path, span_of(kept), index);
        const Node *root = load_other(reader, reference, path);
        reader->files[index] = root ? read(reader, root) : (OtherFile){0};
    }
    reader->log->file = holder;
    buffer_free(&key);
    free(path);
    return index == NONE ? (OtherFile){0} : reader->files[index];
}
