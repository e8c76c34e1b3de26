#include "convert/import.h"
#include "cli/commands.h"
#include "io/level_file.h"

static const CliOption OPTIONS[] = {
    {"output", OPTION_FILE, "OUT.wave", "write to a file instead", .letter = 'o', .written = true},
    {.name = "walls",
     .type = OPTION_TEXT,
     .value = "LAYER",
     .help = "the layer or group of a Tiled map to take walls from (default: those named like "
             "walls or collision)"},
    {0},
};

// A pipe or a device has no size. Opening one that a map names could wait for ever.
static bool load_beside_map(const char *path, Buffer *bytes) {
    const FileInfo info = file_info(path);
    FileData data;
    OsError error;
    if (info.exists && (info.is_folder || info.size == 0)) {
        buffer_append_text(bytes, "it is empty, or no file");
        return false;
    }
    if (!file_read(path, LIMIT_FILE_BYTES, &data, &error)) {
        buffer_append_text(bytes, error.text);
        return false;
    }
    *bytes = (Buffer){data.bytes, data.size, data.size + 1};
    return true;
}

static bool convert(const Arguments *arguments, Span bytes, Buffer *wave, Problems *problems) {
    const char *path = arguments->operands[0];
    LevelSource tuning;
    if (!source_from_text(path, "", &tuning, problems)) {
        return false;
    }
    Source data[DATA_FILE_COUNT];
    for (size_t i = 0; i < DATA_FILE_COUNT; i++) {
        data[i] = (Source){DATA_FILES[i], span_of(tuning.tuning[i])};
    }
    const Path title = path_stem(path);
    const Import import = {
        {path, bytes}, title.text, option_text(arguments, "walls"), load_beside_map, data};
    const bool fine = import_level(&import, wave, problems);
    source_free(&tuning);
    return fine;
}

static ExitCode run_import(const Arguments *arguments) {
    const char *path = arguments->operands[0];
    if (path_has_extension(path, ".wave")) {
        return cli_file_error(path, "this is a level already: play it, or use 'waylay export'");
    }
    Problems problems = {0};
    FileData data;
    Buffer wave = {0};
    const bool fine = given_file_read(path, &data, &problems) &&
                      convert(arguments, (Span){data.bytes, data.size}, &wave, &problems);
    file_data_free(&data);
    cli_report(&problems);
    const ExitCode code =
        fine ? cli_write(option_text(arguments, "output"), &wave) : EXIT_BAD_INPUT;
    buffer_free(&wave);
    return code;
}

const CliCommand IMPORT_COMMAND = {
    .name = "import",
    .operands = "FILE",
    .least = 1,
    .most = 1,
    .summary = "make a playable level from a Tiled map or a list of points",
    .details = "FILE is an orthogonal Tiled map, as TMX or JSON, or points as code, CSV, JSON or "
               "SVG. The level goes to stdout, and warnings about what was left out or supplied "
               "go to stderr.",
    .options = OPTIONS,
    .run = run_import,
};
