#include "lsp/message.h"

#include "core/number.h"

#include <stdlib.h>
#include <string.h>

enum {
    KEPT_OF_LINE = 128,
    MOST_ALLOCATIONS = 500000, // A message of tiny values takes 40 times its size in memory.
};

// It keeps only a long line's end: after a body of the wrong length, the next header is there.
static bool read_line(FILE *in, char kept[2 * KEPT_OF_LINE], Span *line) {
    size_t length = 0;
    for (int byte; (byte = getc(in)) != '\n'; kept[length++] = (char)byte) {
        if (byte == EOF) {
            return false;
        }
        if (length == 2 * (size_t)KEPT_OF_LINE) {
            memcpy(kept, kept + KEPT_OF_LINE, length = KEPT_OF_LINE);
        }
    }
    *line = span_trim((Span){kept, length});
    return true;
}

// It leaves `length` negative if the header gives none.
static bool read_header(FILE *in, int64_t *length) {
    static const char field[] = "Content-Length:";
    const size_t size = sizeof field - 1;
    char kept[2 * KEPT_OF_LINE];
    bool begun = false;
    for (Span line; read_line(in, kept, &line); begun |= line.length > 0) {
        if (begun && !line.length) {
            return true;
        }
        for (const char *at = line.start; (size_t)(span_end(line) - at) >= size; at++) {
            if (span_is((Span){at, size}, field) &&
                number_read_whole(span_trim(span_between(at + size, span_end(line))), length) !=
                    NUMBER_OK) {
                *length = -1;
            }
        }
    }
    return false;
}

static size_t allocations;

static void *allocate_within_limit(size_t size) {
    return ++allocations <= MOST_ALLOCATIONS ? malloc(size) : NULL;
}

static cJSON *parse(const Buffer *body) {
    allocations = 0;
    cJSON_InitHooks(&(cJSON_Hooks){allocate_within_limit, free});
    cJSON *json = cJSON_ParseWithOpts(buffer_text(body), NULL, true);
    cJSON_InitHooks(NULL);
    return json;
}

bool message_read(FILE *in, RpcMessage *message) {
    int64_t length = -1;
    *message = (RpcMessage){0};
    if (!read_header(in, &length)) {
        return false;
    }
    Buffer body = {0};
    char block[4096];
    for (int64_t left = length; left > 0; left -= (int64_t)sizeof block) {
        const size_t size = left < (int64_t)sizeof block ? (size_t)left : sizeof block;
        if (fread(block, 1, size, in) < size) {
            buffer_free(&body);
            return false;
        }
        if (length <= LIMIT_MESSAGE_BYTES) {
            buffer_append(&body, block, size);
        }
    }
    if (length < 0) {
        message->fault = "the header has no Content-Length";
    } else if (length > LIMIT_MESSAGE_BYTES) {
        message->fault = "the message is too large: the limit is 40 MiB";
    } else if (!(message->json = parse(&body))) {
        message->fault = "the message is not JSON, or has too many values";
    }
    buffer_free(&body);
    return true;
}

Json message_begin(Buffer *body) {
    Json json = {.out = body};
    json_begin_object(&json, NULL);
    json_string(&json, "jsonrpc", "2.0");
    return json;
}

void message_send(Json *json, FILE *out) {
    json_end_object(json);
    fprintf(out, "Content-Length: %zu\r\n\r\n%s", json->out->size, buffer_text(json->out));
    (void)fflush(out);
    buffer_free(json->out);
}

const cJSON *message_member(const cJSON *json, const char *path) {
    for (Span rest = span_of(path), part; rest.length;) {
        span_split(rest, '.', &part, &rest);
        const ShortText key = short_text("%.*s", SPAN_ARGS(part));
        json = cJSON_IsObject(json) ? cJSON_GetObjectItemCaseSensitive(json, key.text) : NULL;
    }
    return json;
}

const char *message_text(const cJSON *json, const char *path) {
    const cJSON *member = message_member(json, path);
    return cJSON_IsString(member) ? member->valuestring : NULL;
}
