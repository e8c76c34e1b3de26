// XML and JSON are read into one kind of tree, within limits whatever the text holds.
#pragma once

#include "core/problems.h"

enum {
    LIMIT_NESTING = 100,
    LIMIT_NODES = 2500000, // All of a Document's files count together.
    LIMIT_JSON_VALUES = 5000000,
};

// A node is an XML element or attribute, or a JSON value.
typedef struct Node {
    const char *name;   // This is "" in a JSON array. An element's name has no namespace prefix.
    const char *text;   // This is a value as written, or the text of an element with none inside.
    struct Node *first; // Attributes come before elements.
    struct Node *next;
    int line;      // This is 0 in JSON, as cJSON keeps no lines.
    bool is_value; // It is an attribute, or JSON that is no array or object.
} Node;

// A document owns the nodes of any number of files. A zeroed one is empty.
typedef struct {
    struct DocumentBlock *blocks;
    size_t node_count;
} Document;

// Every imported file is first decoded into the empty `text`, which the caller frees in any case.
bool document_decode(const char *file, Span bytes, Buffer *text, Problems *problems);
// These take decoded text, and give the root, or NULL after adding an error.
const Node *document_read_xml(Document *document, const char *file, Span text, Problems *problems);
// This text must end with a NUL. An array of numbers under the key "data" becomes one value with
// commas, as in TMX, because a tile layer holds millions.
const Node *document_read_json(Document *document, const char *file, Span text, Problems *problems);
void document_free(Document *document);

// This returns zeroed memory that lasts as long as the document.
void *document_allocate(Document *document, size_t size);
const char *document_copy(Document *document, Span text);

// In these, the node may be NULL.
const Node *node_child(const Node *node, const char *name);
// This returns the text of the attribute or member `name`.
const char *node_value(const Node *node, const char *name, const char *otherwise);
bool node_is(const Node *node, const char *name);

// This escapes text for an XML element or a quoted attribute. A character that XML forbids, or that
// could drive a terminal, becomes U+FFFD.
void xml_append_text(Buffer *out, Span text);
