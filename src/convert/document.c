#include "convert/document.h"

#include "core/memory.h"
#include "core/units.h"

#include <cJSON.h>
#include <expat.h>
#include <stdlib.h>
#include <string.h>

// expat 2.9 prefers 64-bit line numbers, which older versions lack and no file here needs.
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

enum {
    BLOCK_WORDS = 8192
};

typedef struct DocumentBlock {
    struct DocumentBlock *older;
    size_t used, capacity;
    uint64_t words[];
} DocumentBlock;

void *document_allocate(Document *document, size_t size) {
    const size_t words = size / sizeof(uint64_t) + (size % sizeof(uint64_t) != 0);
    DocumentBlock *block = document->blocks;
    if (!block || block->capacity - block->used < words) {
        const size_t capacity = words > BLOCK_WORDS ? words : BLOCK_WORDS;
        block = memory_zeroed(1, sizeof *block + capacity * sizeof(uint64_t));
        block->older = document->blocks;
        block->capacity = capacity;
        document->blocks = block;
    }
    block->used += words;
    return block->words + block->used - words;
}

const char *document_copy(Document *document, Span text) {
    if (!text.length) {
        return "";
    }
    return memcpy(document_allocate(document, text.length + 1), text.start, text.length);
}

// This returns NULL at LIMIT_NODES.
static Node *add_node(Document *document, const char *name, int line) {
    if (document->node_count >= LIMIT_NODES) {
        return NULL;
    }
    document->node_count++;
    Node *node = document_allocate(document, sizeof *node);
    *node = (Node){.name = document_copy(document, span_of(name)), .text = "", .line = line};
    return node;
}

bool document_decode(const char *file, Span bytes, Buffer *text, Problems *problems) {
    if (span_starts_with(bytes, "PK\3\4")) {
        return problems_fail(
            problems, file,
            "this is a workbook or an archive: save the sheet as CSV, or unpack it");
    }
    if (bytes.length > LIMIT_FILE_BYTES) {
        return problems_fail(problems, file, "the text is larger than the limit of 16 MiB");
    }
    return text_decode_file(file, bytes, text, problems);
}

void document_free(Document *document) {
    while (document->blocks) {
        DocumentBlock *older = document->blocks->older;
        free(document->blocks);
        document->blocks = older;
    }
    document->node_count = 0;
}

bool node_is(const Node *node, const char *name) {
    return node && strcmp(node->name, name) == 0;
}

const Node *node_child(const Node *node, const char *name) {
    const Node *child = node ? node->first : NULL;
    while (child && !node_is(child, name)) {
        child = child->next;
    }
    return child;
}

const char *node_value(const Node *node, const char *name, const char *otherwise) {
    const Node *child = node_child(node, name);
    return child && child->is_value ? child->text : otherwise;
}

typedef struct {
    Node *node;
    Node **tail;
    bool has_elements;
} OpenElement;

typedef struct {
    Document *document;
    XML_Parser parser;
    OpenElement open[LIMIT_NESTING + 1]; // The first stands for the file.
    int depth;
    int skipped_lines;
    size_t ampersands;
    Buffer text;
    const char *refusal;
} XmlReader;

static void refuse(XmlReader *reader, const char *why) {
    reader->refusal = why;
    XML_StopParser(reader->parser, XML_FALSE);
}

static int current_line(const XmlReader *reader) {
    return (int)XML_GetCurrentLineNumber(reader->parser) + reader->skipped_lines;
}

static Node *add_child(XmlReader *reader, const char *name, int line) {
    Node *node = add_node(reader->document, name, line);
    if (!node) {
        refuse(reader, "too many elements and attributes: the limit is 2,500,000");
        return NULL;
    }
    *reader->open[reader->depth].tail = node;
    reader->open[reader->depth].tail = &node->next;
    return node;
}

static void XMLCALL begin_element(void *context, const char *name, const char **attributes) {
    XmlReader *reader = context;
    if (reader->depth == LIMIT_NESTING) {
        refuse(reader, "this is nested too deeply: the limit is 100 levels");
        return;
    }
    const char *colon = strchr(name, ':');
    Node *element = add_child(reader, colon ? colon + 1 : name, current_line(reader));
    if (!element) {
        return;
    }
    reader->open[reader->depth++].has_elements = true;
    reader->open[reader->depth] = (OpenElement){element, &element->first, false};
    buffer_truncate(&reader->text, 0);
    for (; *attributes && !reader->refusal; attributes += 2) {
        Node *attribute = add_child(reader, attributes[0], element->line);
        if (attribute) {
            attribute->text = document_copy(reader->document, span_of(attributes[1]));
            attribute->is_value = true;
        }
    }
}

static void XMLCALL end_element(void *context, const char *name) {
    (void)name;
    XmlReader *reader = context;
    if (reader->refusal) {
        return;
    }
    const OpenElement *element = &reader->open[reader->depth--];
    if (!element->has_elements) {
        element->node->text = document_copy(reader->document, buffer_span(&reader->text));
    }
}

static void XMLCALL add_text(void *context, const char *text, int length) {
    XmlReader *reader = context;
    if (!reader->open[reader->depth].has_elements) {
        buffer_append(&reader->text, text, (size_t)length);
    }
}

// Illustrator's SVG names its namespaces with entities, so plain ones pass.
static void XMLCALL check_entity(void *context, const char *name, int is_parameter,
                                 const char *value, int length, const char *base,
                                 const char *system_id, const char *public_id,
                                 const char *notation) {
    (void)name, (void)base, (void)system_id, (void)public_id, (void)notation;
    XmlReader *reader = context;
    const Span text = {value, (size_t)length};
    if (is_parameter || !value || span_has(text, '&') || span_has(text, '<') ||
        (uint64_t)text.length * reader->ampersands > LIMIT_FILE_BYTES) {
        refuse(reader, "this entity is not plain text, or could expand past the limit of 16 MiB: "
                       "write its text in place");
    }
}

// A default would be copied into every element.
static void XMLCALL refuse_defaults(void *context, const char *element, const char *name,
                                    const char *type, const char *value, int required) {
    (void)element, (void)name, (void)type, (void)value, (void)required;
    refuse(context, "attribute declarations are not read: remove the DOCTYPE");
}

const Node *document_read_xml(Document *document, const char *file, Span text, Problems *problems) {
    const Span trimmed = span_trim(text);
    Node *root = NULL;
    XmlReader reader = {
        .document = document,
        .parser = XML_ParserCreate("UTF-8"), // It is decoded, whatever its declaration says.
        .open = {{.tail = &root, .has_elements = true}},
        .skipped_lines = (int)span_count(span_between(text.start, trimmed.start), '\n'),
        .ampersands = span_count(text, '&')};
    if (!reader.parser) {
        problems_fail(problems, file, "there is no memory to read it");
        return NULL;
    }
    XML_SetUserData(reader.parser, &reader);
    XML_SetElementHandler(reader.parser, begin_element, end_element);
    XML_SetCharacterDataHandler(reader.parser, add_text);
    XML_SetEntityDeclHandler(reader.parser, check_entity);
    XML_SetAttlistDeclHandler(reader.parser, refuse_defaults);
    if (XML_Parse(reader.parser, trimmed.start, (int)trimmed.length, XML_TRUE) != XML_STATUS_OK ||
        reader.refusal) {
        problems_add(
            problems, SEVERITY_ERROR, file, current_line(&reader),
            (int)XML_GetCurrentColumnNumber(reader.parser) + 1,
            reader.refusal ? "%s"
                           : "the XML is broken or cut short (%s): mend it here, or save it again",
            reader.refusal ? reader.refusal : XML_ErrorString(XML_GetErrorCode(reader.parser)));
        root = NULL;
    }
    XML_ParserFree(reader.parser);
    buffer_free(&reader.text);
    return root;
}

// cJSON's own printer is several times slower, as it reads each number back.
static const char *join_tiles(Document *document, const cJSON *array) {
    Buffer text = {0};
    for (const cJSON *item = array->child; item; item = item->next) {
        const double gid = cJSON_IsNumber(item) ? item->valuedouble : -1;
        if (gid >= 0 && gid <= UINT32_MAX && gid == (uint32_t)gid) {
            buffer_printf(&text, "%lu,", (unsigned long)gid);
        } else {
            buffer_printf(&text, "%s,", cJSON_IsString(item) ? item->valuestring : "?");
        }
    }
    const char *joined = document_copy(document, buffer_span(&text));
    buffer_free(&text);
    return joined;
}

// This returns NULL past LIMIT_NESTING or LIMIT_NODES.
static Node *copy_json(Document *document, const cJSON *value, int depth) {
    Node *node =
        depth <= LIMIT_NESTING ? add_node(document, value->string ? value->string : "", 0) : NULL;
    if (!node) {
        return NULL;
    }
    const bool is_tile_array = node_is(node, "data") && cJSON_IsArray(value);
    node->is_value = is_tile_array || (!cJSON_IsArray(value) && !cJSON_IsObject(value));
    if (cJSON_IsString(value)) {
        node->text = document_copy(document, span_of(value->valuestring));
    } else if (is_tile_array) {
        node->text = join_tiles(document, value);
    } else if (node->is_value && !cJSON_IsNull(value)) {
        char *printed = cJSON_PrintUnformatted(value);
        node->text = document_copy(document, span_of(printed ? printed : "?"));
        cJSON_free(printed);
    }
    Node **tail = &node->first;
    for (const cJSON *child = value->child; child && !node->is_value; child = child->next) {
        *tail = copy_json(document, child, depth + 1);
        if (!*tail) {
            return NULL;
        }
        tail = &(*tail)->next;
    }
    return node;
}

const Node *document_read_json(Document *document, const char *file, Span text,
                               Problems *problems) {
    // cJSON takes 80 bytes for each value, so the count is bounded before it starts.
    if (span_count(text, ',') + span_count(text, '[') + span_count(text, '{') > LIMIT_JSON_VALUES) {
        problems_fail(problems, file, "too many JSON values: the limit is 5,000,000");
        return NULL;
    }
    const char *end = text.start;
    cJSON *parsed = cJSON_ParseWithOpts(text.start, &end, true);
    const Node *root = parsed ? copy_json(document, parsed, 1) : NULL;
    if (!parsed) {
        TextLine line = text_lines(file, text);
        while (text_next_line(&line) && span_end(line.text) < end) {
        }
        problems_error(
            problems, &line, (Span){end, 0},
            "the JSON is broken or cut short, or has a comment: mend it here, or save it again");
    } else if (!root) {
        problems_fail(
            problems, file,
            "the JSON passes the limit of 100 levels, or of 2,500,000 values beside its tiles");
    }
    cJSON_Delete(parsed);
    return root;
}

void xml_append_text(Buffer *out, Span text) {
    while (text.length) {
        const uint32_t character = text_next_character(&text);
        if (character == '&' || character == '<' || character == '>' || character == '"' ||
            character == '\t') {
            buffer_printf(out, "&#%u;", (unsigned)character);
        } else {
            const bool forbidden = character_is_control(character) || (character | 1) == 0xFFFF;
            text_append_character(out, forbidden ? 0xFFFD : character);
        }
    }
}
