// libuv starts the program, and quotes its arguments on Windows. A browser can start none.
#include "platform/os/os_posix.h"

#include "platform/os/files.h"
#include "platform/process/process.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <uv.h>

struct Process {
    uv_loop_t loop; // It runs for as long as the program does.
    uv_process_t child;
    uv_file input;
    int status;
};

#ifdef _WIN32

// Left to itself, libuv would try the current folder, where a stranger's files may lie.
static Path program_find(const char *name) {
    static char folders[3 * 32767]; // This holds the longest variable, as UTF-8.
    const Path file = path_format("%s%s", name, path_has_extension(name, ".exe") ? "" : ".exe");
    if (strpbrk(name, "/\\:")) {
        return file;
    }
    const Path beside = path_join(path_dirname(path_executable().text).text, file.text);
    if (path_is_absolute(beside.text) && file_exists(beside.text)) {
        return beside;
    }
    return path_search(os_get_variable("PATH", folders, sizeof folders) ? folders : "", file.text);
}

static int spawn(Process *process, uv_process_options_t *options) {
    const Path program = program_find(options->args[0]);
    options->file = program.text;
    options->flags = UV_PROCESS_WINDOWS_HIDE;
    // An empty name is not found.
    return uv_spawn(&process->loop, &process->child, options);
}

#else

static int spawn(Process *process, uv_process_options_t *options) {
    // libuv resets every signal, so under nohup the program must be out of a hang-up's reach.
    struct sigaction hang_up;
    sigaction(SIGHUP, NULL, &hang_up);
    options->file = options->args[0];
    options->flags = hang_up.sa_handler == SIG_IGN ? UV_PROCESS_DETACHED : 0;
    return uv_spawn(&process->loop, &process->child, options);
}

#endif

// This returns `own` if there is no path, and a negative number on failure.
static uv_file output_open(const char *path, uv_file own) {
    if (!path) {
        return own;
    }
    uv_fs_t request;
    const int flags = UV_FS_O_WRONLY | UV_FS_O_CREAT | UV_FS_O_TRUNC;
    const uv_file file = uv_fs_open(NULL, &request, path, flags, 0666, NULL);
    uv_fs_req_cleanup(&request);
    return file;
}

static void close_unless_standard(uv_file file) {
    if (file > STDERR_FILENO) {
        close(file);
    }
}

static void note_exit(uv_process_t *child, int64_t code, int signal_number) {
    Process *process = child->data;
    process->status = signal_number ? 128 + signal_number : (int)code;
    uv_close((uv_handle_t *)child, NULL);
}

// `files` become the program's stdin, stdout and stderr. This returns NULL and sets `*code` if it
// cannot start.
static Process *launch(const char *const *arguments, const uv_file files[3], int *code) {
    uv_stdio_container_t streams[3];
    for (int i = 0; i < 3; i++) {
        streams[i] = (uv_stdio_container_t){.flags = UV_INHERIT_FD, .data.fd = files[i]};
    }
    uv_process_options_t options = {.exit_cb = note_exit, .stdio_count = 3, .stdio = streams};
    // libuv changes no argument, but its prototype lacks const.
    memcpy((void *)&options.args, (const void *)&arguments, sizeof options.args);
    Process *process = memory_zeroed(1, sizeof *process);
    process->child.data = process;
    *code = uv_loop_init(&process->loop);
    if (*code != 0) {
        free(process);
        return NULL;
    }
    *code = spawn(process, &options);
    if (*code != 0) {
        uv_close((uv_handle_t *)&process->child, NULL);
        process_wait(process);
        return NULL;
    }
    return process;
}

Process *process_start(const ProcessOptions *options, OsError *error) {
    uv_file ends[2] = {-1, -1};
    int code = uv_pipe(ends, 0, 0);
    const uv_file files[] = {ends[0], output_open(options->output_path, STDOUT_FILENO),
                             output_open(options->errors_path, STDERR_FILENO)};
    const bool has_files = files[1] >= 0 && files[2] >= 0;
    Process *process = code == 0 && has_files ? launch(options->arguments, files, &code) : NULL;
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        close_unless_standard(files[i]);
    }
    if (process) {
        process->input = ends[1];
        return process;
    }
    close_unless_standard(ends[1]);
    if (code == UV_ENOENT) {
        os_fail(error, OS_MISSING, "it is not installed, or not in PATH");
    } else {
        os_fail(error, OS_FAILED, "%s",
                has_files ? uv_strerror(code) : "the file for its output cannot be made");
    }
    return NULL;
}

bool process_write(Process *process, const void *bytes, size_t size) {
    uv_buf_t buffer = uv_buf_init(NULL, (unsigned)size);
    memcpy((void *)&buffer.base, (const void *)&bytes, sizeof buffer.base);
#ifdef SIGPIPE
    // A reader that has gone must be an error here, not the end of this program.
    void (*const previous)(int) = signal(SIGPIPE, SIG_IGN);
#endif
    uv_fs_t request;
    const int written = uv_fs_write(NULL, &request, process->input, &buffer, 1, -1, NULL);
    uv_fs_req_cleanup(&request);
#ifdef SIGPIPE
    signal(SIGPIPE, previous);
#endif
    return written >= 0 && (size_t)written == size;
}

bool process_is_running(Process *process) {
    return uv_run(&process->loop, UV_RUN_NOWAIT) != 0;
}

void process_stop(Process *process, bool force) {
    if (process_is_running(process)) {
        uv_process_kill(&process->child, force ? SIGKILL : SIGTERM);
    }
}

int process_wait(Process *process) {
    close_unless_standard(process->input);
    uv_run(&process->loop, UV_RUN_DEFAULT);
    uv_loop_close(&process->loop);
    const int status = process->status;
    free(process);
    return status;
}
