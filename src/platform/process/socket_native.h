// This evens out BSD sockets and Winsock, which differ in little but names. Only this folder and
// its tests include it, before any other header.
#pragma once

#ifdef _WIN32

#include <stdbool.h>
#include <winsock2.h>
#include <ws2tcpip.h>

typedef SOCKET NativeSocket;
typedef int NativeSize;
#define NATIVE_NO_SOCKET INVALID_SOCKET
#define NATIVE_SEND_FLAGS 0

static inline void native_socket_never_wait(NativeSocket handle) {
    u_long on = 1;
    ioctlsocket(handle, (long)FIONBIO, &on);
}

static inline NativeSocket native_socket_open(void) {
    WSADATA library;
    if (WSAStartup(MAKEWORD(2, 2), &library) != 0) {
        return NATIVE_NO_SOCKET;
    }
    const NativeSocket handle = socket(AF_INET, SOCK_STREAM, 0);
    native_socket_never_wait(handle);
    return handle;
}

static inline void native_socket_close(NativeSocket handle) {
    closesocket(handle);
}

static inline bool native_socket_would_wait(void) {
    return WSAGetLastError() == WSAEWOULDBLOCK;
}

// This is true once connecting has ended, either way. WSAPoll misses a refusal on older systems.
static inline bool native_socket_settled(NativeSocket handle) {
    fd_set writable = {.fd_count = 1, .fd_array = {handle}};
    fd_set failed = writable;
    struct timeval no_wait = {0};
    return select(0, NULL, &writable, &failed, &no_wait) > 0;
}

#else

#include "platform/os/os_posix.h"

#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <stdbool.h>
#include <sys/socket.h>

typedef int NativeSocket;
typedef size_t NativeSize;
#define NATIVE_NO_SOCKET (-1)
#ifdef SO_NOSIGPIPE
#define NATIVE_SEND_FLAGS 0
#else
#define NATIVE_SEND_FLAGS MSG_NOSIGNAL
#endif

static inline void native_socket_never_wait(NativeSocket handle) {
    fcntl(handle, F_SETFL, O_NONBLOCK);
}

static inline NativeSocket native_socket_open(void) {
    const NativeSocket handle = socket(AF_INET, SOCK_STREAM, 0);
    native_socket_never_wait(handle);
    fcntl(handle, F_SETFD, FD_CLOEXEC);
#ifdef SO_NOSIGPIPE
    const int on = 1;
    setsockopt(handle, SOL_SOCKET, SO_NOSIGPIPE, &on, sizeof on);
#endif
    return handle;
}

static inline void native_socket_close(NativeSocket handle) {
    close(handle);
}

static inline bool native_socket_would_wait(void) {
    return errno == EAGAIN || errno == EINPROGRESS || errno == EINTR;
}

// This is true once connecting has ended, either way.
static inline bool native_socket_settled(NativeSocket handle) {
    struct pollfd question = {.fd = handle, .events = POLLOUT};
    return poll(&question, 1, 0) > 0;
}

#endif

static inline struct sockaddr_in native_socket_loopback(unsigned short port) {
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_port = htons(port)};
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    return address;
}
