#include "cli/cli.h"

#include "cli/help.h"
#include "io/pack.h"
#include "platform/os/files.h"

#include <string.h>

PRINTF_LIKE(2, 0) static void append_message(Buffer *out, const char *format, va_list arguments) {
    buffer_append_text(out, ": error: ");
    Buffer message = {0};
    buffer_vprintf(&message, format, arguments);
    text_append_harmless(out, span_of(buffer_text(&message)));
    buffer_append_byte(out, '\n');
    buffer_free(&message);
}

ExitCode cli_usage_error(const CliCommand *command, const char *format, ...) {
    Buffer out = {0};
    help_append_name(command, &out);
    va_list arguments;
    va_start(arguments, format);
    append_message(&out, format, arguments);
    va_end(arguments);
    buffer_append_text(&out, "Usage: ");
    help_append_usage(command, &out);
    buffer_append_text(&out, "\nSee '");
    help_append_name(command, &out);
    fprintf(stderr, "%s --help'.\n", out.bytes);
    buffer_free(&out);
    return EXIT_USAGE;
}

ExitCode cli_report(Problems *problems) {
    const ExitCode code = problems->errors > 0 ? EXIT_BAD_INPUT : EXIT_FINE;
    pack_show_paths(problems);
    problems_print(problems, stderr);
    problems_free(problems);
    return code;
}

ExitCode cli_file_error(const char *file, const char *format, ...) {
    Buffer out = {0};
    text_append_harmless(&out, span_of(file));
    va_list arguments;
    va_start(arguments, format);
    append_message(&out, format, arguments);
    va_end(arguments);
    fputs(out.bytes, stderr);
    buffer_free(&out);
    return EXIT_BAD_INPUT;
}

bool cli_is_dash(const char *word) {
    return strcmp(word, "-") == 0;
}

ExitCode cli_flush(void) {
    return fflush(stdout) == 0 && !ferror(stdout)
               ? EXIT_FINE
               : cli_file_error("waylay", "cannot write to the standard output");
}

ExitCode cli_write(const char *path, Buffer *bytes) {
    ExitCode code = EXIT_FINE;
    OsError error;
    if (!path || cli_is_dash(path)) {
        fwrite(buffer_text(bytes), 1, bytes->size, stdout);
        code = cli_flush();
    } else if (!file_write(path, buffer_text(bytes), bytes->size, &error)) {
        code = cli_file_error(path, "cannot write it: %s", error.text);
    }
    buffer_free(bytes);
    return code;
}

ExitCode cli_finish(Problems *problems, const char *path, Buffer *bytes) {
    if (cli_report(problems) == EXIT_FINE) {
        return cli_write(path, bytes);
    }
    buffer_free(bytes);
    return EXIT_BAD_INPUT;
}
