// XML and JSON as one kind of tree, with line numbers, and within limits whatever the text holds.
#pragma once

#include "core/problems.h"

enum {
    LIMIT_NESTING = 100,
    LIMIT_NODES = 2500000, // in all of a Document's files
    LIMIT_JSON_VALUES = 1000000,
};

// An XML element or attribute, or a JSON value.
typedef struct Node {
    const char *name;   // "" in a JSON array; an element's has no namespace prefix
    const char *text;   // a value as written, or the text of an element with no elements in it
    struct Node *first; // attributes come before elements
    struct Node *next;
    int line;
    bool is_value; // an attribute, or JSON that is no array or object
} Node;

// Owns the nodes of any number of files. A zeroed one is empty.
typedef struct {
    struct DocumentBlock *blocks;
    size_t node_count;
} Document;

// `text` is decoded (core/text.h). These give the root, or NULL after adding an error.
const Node *document_read_xml(Document *document, const char *file, Span text, Problems *problems);
// An array of whole numbers under the key "data" becomes one value, with its commas: tile layers
// hold millions, and cJSON takes 80 bytes for each.
const Node *document_read_json(Document *document, const char *file, Span text, Problems *problems);
void document_free(Document *document);

// Zeroed memory that lasts as long as the document.
void *document_allocate(Document *document, size_t size);
const char *document_copy(Document *document, Span text);
// NULL at LIMIT_NODES.
Node *document_add_node(Document *document, const char *name, int line);

// These accept NULL.
const Node *node_child(const Node *node, const char *name);
// The text of the attribute or member `name`.
const char *node_value(const Node *node, const char *name, const char *otherwise);
bool node_is(const Node *node, const char *name);
