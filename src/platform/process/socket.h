// This is a TCP client for a server on this computer (127.0.0.1). No call ever waits.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Socket Socket;

typedef enum {
    SOCKET_CONNECTING,
    SOCKET_OPEN,
    SOCKET_CLOSED, // It was refused, broke or was closed by the server, for good.
} SocketState;

// This only starts to connect. A failure shows as SOCKET_CLOSED, never as NULL.
Socket *socket_connect(uint16_t port);
// That the server has left shows only once all that it sent has been received.
SocketState socket_state(Socket *connection);
// This returns how many bytes were taken: fewer, or none, while it is not open or the server is
// behind. Keep the rest and try again later.
size_t socket_send(Socket *connection, const void *bytes, size_t size);
// This returns how many bytes had arrived, up to `capacity`.
size_t socket_receive(Socket *connection, char *bytes, size_t capacity);
// This frees the connection, which may be NULL.
void socket_close(Socket *connection);
