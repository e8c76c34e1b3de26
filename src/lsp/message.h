// This is the base protocol: JSON, each piece after a header that gives its length.
#pragma once

#include "core/json.h"

#include <cJSON.h>
#include <stdio.h>

enum {
    LIMIT_MESSAGE_BYTES = 40 << 20 // This holds the largest level with every other byte escaped.
};

typedef struct {
    cJSON *json;       // The caller deletes it. It is NULL after a fault.
    const char *fault; // This says why it could not be read, or is NULL.
} RpcMessage;

// This returns false at the end of the input. After a bad message, the next one is still found.
bool message_read(FILE *in, RpcMessage *message);
// This opens a message's object in `body`, for the caller to add members to.
Json message_begin(Buffer *body);
// This closes that object, sends it and frees the body.
void message_send(Json *json, FILE *out);

// This finds the member at a path such as "textDocument.uri", or NULL. `json` may be NULL.
const cJSON *message_member(const cJSON *json, const char *path);
// This returns NULL unless that member is a string.
const char *message_text(const cJSON *json, const char *path);
