// These are the parts of the server that answer the editor.
#pragma once

#include "core/memory.h"
#include "lsp/message.h"
#include "lsp/scope.h"

typedef struct {
    TextFiles *workspace;
    Scope scope; // It is indexed.
    TextFile *file;
    TextLine line;
    const char *cursor;     // It points into `line`.
    const Mention *mention; // This is the name or asset at the cursor, or NULL.
    const cJSON *params;
    Complaint complaint;
} PlaceRequest;

// These answer a request about a place in a file. Each writes the member "result", or returns false
// with a complaint for the user. The first two are in help.c, and the rest in navigate.c.
bool request_completion(PlaceRequest *request, Json *json);
bool request_hover(PlaceRequest *request, Json *json);
bool request_definition(PlaceRequest *request, Json *json);
bool request_references(PlaceRequest *request, Json *json);
bool request_prepare_rename(PlaceRequest *request, Json *json);
bool request_rename(PlaceRequest *request, Json *json);

// This checks each open file that `changed` is part of, or with NULL all of them, pictures and
// sounds too. Then it sends every file's problems, and clears those that have gone. `shown` keeps
// the URIs whose problems the editor shows.
void diagnostics_publish(TextFiles *workspace, const TextFile *changed, StringList *shown,
                         FILE *out);
