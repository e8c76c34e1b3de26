#include "cli/picture.h"

#include "cli/output.h"

ExitCode picture_save(Canvas *canvas, const Arguments *arguments) {
    const char *path = option_text(arguments, "output");
    OsError error;
    const bool saved = canvas_save_png(canvas, path, &error);
    canvas_destroy(canvas);
    return saved ? EXIT_FINE : cli_file_error(path, "cannot write the picture: %s", error.text);
}
