#include "lsp/server.h"

#include "core/version.h"
#include "lsp/requests.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef enum {
    RPC_FINE = 0,
    RPC_PARSE_ERROR = -32700,
    RPC_INVALID_REQUEST = -32600,
    RPC_METHOD_NOT_FOUND = -32601,
    RPC_INVALID_PARAMS = -32602,
    RPC_NOT_INITIALIZED = -32002,
    RPC_REQUEST_FAILED = -32803,
} RpcCode;

typedef struct {
    FILE *out;
    TextFiles workspace;
    StringList shown;
    bool initialized, shut_down, exited;
} LanguageServer;

static const struct {
    const char *method;
    bool (*answer)(PlaceRequest *request, Json *json);
} PLACE_REQUESTS[] = {
    {"textDocument/completion", request_completion},
    {"textDocument/hover", request_hover},
    {"textDocument/definition", request_definition},
    {"textDocument/references", request_references},
    {"textDocument/prepareRename", request_prepare_rename},
    {"textDocument/rename", request_rename},
};

// `"change":1` asks for the whole text with each change.
static void write_capabilities(const cJSON *params, Json *json) {
    // The protocol allows an object for renameProvider only if the editor has asked for it.
    const bool prepares =
        cJSON_IsTrue(message_member(params, "capabilities.textDocument.rename.prepareSupport"));
    json_begin_object(json, "result");
    buffer_printf(json->out,
                  "\"capabilities\":{\"positionEncoding\":\"utf-16\","
                  "\"textDocumentSync\":{\"openClose\":true,\"change\":1,\"save\":true},"
                  "\"completionProvider\":{\"triggerCharacters\":[\"=\",\":\",\".\"]},"
                  "\"hoverProvider\":true,\"definitionProvider\":true,"
                  "\"referencesProvider\":true,\"renameProvider\":%s},"
                  "\"serverInfo\":{\"name\":\"waylay\",\"version\":\"" WAYLAY_VERSION "\"}",
                  prepares ? "{\"prepareProvider\":true}" : "true");
    json_end_object(json);
}

static RpcCode answer_at_place(PlaceRequest *request, bool (*answer)(PlaceRequest *, Json *),
                               Json *json) {
    const cJSON *line = message_member(request->params, "position.line");
    const cJSON *column = message_member(request->params, "position.character");
    request->file =
        workspace_find(request->workspace, message_text(request->params, "textDocument.uri"));
    if (!request->file || !cJSON_IsNumber(line) || !cJSON_IsNumber(column) || line->valueint < 0 ||
        column->valueint < 0) {
        complain(&request->complaint, "this needs an open document, and a position in it");
        return RPC_INVALID_PARAMS;
    }
    request->line = text_file_line(request->file, int_min(line->valueint, LIMIT_MESSAGE_BYTES) + 1);
    request->cursor = text_file_place(request->file, &request->line, column->valueint);
    request->scope = scope_of(request->workspace, request->file);
    scope_index(&request->scope);
    for (size_t i = 0; i < request->scope.count; i++) {
        const Mention *at = &request->scope.mentions[i];
        if (at->file == request->file && at->line.number == request->line.number &&
            at->text.start <= request->cursor && request->cursor <= span_end(at->text)) {
            request->mention = at;
        }
    }
    const bool answered = answer(request, json);
    scope_free(&request->scope);
    return answered ? RPC_FINE : RPC_REQUEST_FAILED;
}

static RpcCode answer(LanguageServer *server, const char *method, PlaceRequest *request,
                      Json *json) {
    const bool initializes = strcmp(method, "initialize") == 0;
    if (server->shut_down || initializes == server->initialized) {
        complain(&request->complaint, "'initialize' comes first and once, and 'shutdown' last");
        return server->initialized ? RPC_INVALID_REQUEST : RPC_NOT_INITIALIZED;
    }
    if (initializes) {
        server->initialized = true;
        write_capabilities(request->params, json);
        return RPC_FINE;
    }
    if (strcmp(method, "shutdown") == 0) {
        server->shut_down = true;
        json_null(json, "result");
        return RPC_FINE;
    }
    for (size_t i = 0; i < COUNT_OF(PLACE_REQUESTS); i++) {
        if (strcmp(method, PLACE_REQUESTS[i].method) == 0) {
            return answer_at_place(request, PLACE_REQUESTS[i].answer, json);
        }
    }
    complain(&request->complaint, "this server has no such method");
    return RPC_METHOD_NOT_FOUND;
}

static void respond(LanguageServer *server, const RpcMessage *message) {
    const cJSON *id = message_member(message->json, "id");
    const char *method = message_text(message->json, "method");
    const bool numbered = cJSON_IsNumber(id) && fabs(id->valuedouble) < 9e15;
    PlaceRequest request = {.workspace = &server->workspace,
                            .params = message_member(message->json, "params")};
    Buffer body = {0};
    Json json = message_begin(&body);
    if (numbered) {
        json_int(&json, "id", (int64_t)id->valuedouble);
    } else {
        json_string(&json, "id", message_text(message->json, "id"));
    }
    RpcCode code = message->fault ? RPC_PARSE_ERROR : RPC_INVALID_REQUEST;
    if (method && (numbered || cJSON_IsString(id))) {
        code = answer(server, method, &request, &json);
    } else {
        complain(&request.complaint, "%s",
                 message->fault ? message->fault : "a request needs a method and an id");
    }
    if (code != RPC_FINE) {
        json_begin_object(&json, "error");
        json_int(&json, "code", code);
        json_string(&json, "message", request.complaint.text);
        json_end_object(&json);
    }
    message_send(&json, server->out);
}

static void take_notice(LanguageServer *server, const char *method, const cJSON *params) {
    TextFiles *workspace = &server->workspace;
    const char *uri = message_text(params, "textDocument.uri");
    const char *text = message_text(params, "textDocument.text");
    TextFile *file = workspace_find(workspace, uri);
    if (strcmp(method, "textDocument/didOpen") == 0 && uri && text) {
        file = workspace_open(workspace, uri, text);
    } else if (strcmp(method, "textDocument/didChange") == 0 && file) {
        const cJSON *changes = message_member(params, "contentChanges");
        const cJSON *last = cJSON_GetArrayItem(changes, cJSON_GetArraySize(changes) - 1);
        file->may_be_stale = true;
        if (message_text(last, "text") && !cJSON_IsObject(message_member(last, "range"))) {
            workspace_open(workspace, uri, message_text(last, "text"));
        }
    } else if (strcmp(method, "textDocument/didClose") == 0 && file) {
        file->open = false;
        file = NULL;
        workspace_tidy(workspace);
    } else if (strcmp(method, "textDocument/didSave") == 0 ||
               strcmp(method, "workspace/didChangeWatchedFiles") == 0) {
        file = NULL;
    } else {
        return;
    }
    diagnostics_publish(workspace, file, &server->shown, server->out);
}

static void take_message(LanguageServer *server, const RpcMessage *message) {
    const cJSON *json = message->json;
    const char *method = message_text(json, "method");
    for (size_t i = 0; message->fault && i < server->workspace.count; i++) {
        server->workspace.items[i]->may_be_stale = true;
    }
    if (method && !message_member(json, "id")) {
        server->exited = strcmp(method, "exit") == 0;
        if (server->initialized && !server->shut_down) {
            take_notice(server, method, message_member(json, "params"));
        }
    } else if (method || (!message_member(json, "result") && !message_member(json, "error"))) {
        respond(server, message);
    }
}

bool lsp_serve(FILE *in, FILE *out) {
    LanguageServer server = {.out = out};
    for (RpcMessage message; !server.exited && !ferror(out) && message_read(in, &message);) {
        take_message(&server, &message);
        cJSON_Delete(message.json);
        workspace_tidy(&server.workspace);
    }
    for (size_t i = 0; i < server.workspace.count; i++) {
        server.workspace.items[i]->open = false;
    }
    workspace_tidy(&server.workspace);
    free((void *)server.workspace.items);
    string_list_free(&server.shown);
    return server.shut_down;
}
