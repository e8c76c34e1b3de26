#include "convert/document.h"

#include "core/memory.h"

#include <stdlib.h>
#include <string.h>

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

Node *document_add_node(Document *document, const char *name, int line) {
    if (document->node_count >= LIMIT_NODES) {
        return NULL;
    }
    document->node_count++;
    Node *node = document_allocate(document, sizeof *node);
    *node = (Node){.name = document_copy(document, span_of(name)), .text = "", .line = line};
    return node;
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
