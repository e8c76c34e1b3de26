#include "cli/picture.h"

#include "platform/paths.h"

#include <string.h>

static bool is_an_operand(const Arguments *arguments, const char *path) {
    const Path real = path_real(path);
    return real.text[0] && strcmp(real.text, path_real(arguments->operands[0]).text) == 0;
}

ExitCode picture_save(Canvas *canvas, const Arguments *arguments) {
    const char *path = option_text(arguments, "output");
    ExitCode code = EXIT_FINE;
    OsError error;
    if (is_an_operand(arguments, path)) {
        code = cli_file_error(
            path, "the picture would replace the file that it shows: give -o another name");
    } else if (!canvas_save_png(canvas, path, &error)) {
        code = cli_file_error(path, "cannot write the picture: %s", error.text);
    }
    canvas_destroy(canvas);
    return code;
}
