#include "cli/commands.h"
#include "io/import_file.h"
#include "io/level_file.h"

static const CliOption OPTIONS[] = {
    {"output", OPTION_OUTPUT, "OUT", "write to a file instead", .letter = 'o', .kind_varies = true},
    {"walls", OPTION_TEXT, "LAYER",
     .help = "the layer or group of a Tiled map to take walls from (default: those named like "
             "walls or collision)"},
    {"encoding", OPTION_TEXT, "NAME",
     .help = "read FILE in this encoding, such as UTF-16 or windows-1252. A wave file, an input "
             "script or another text of the game's is then written as it is, in UTF-8"},
    {0},
};

// Fills `out`, and returns what it holds.
static FileKind convert(const Arguments *arguments, Span bytes, Buffer *out, Problems *problems) {
    const char *path = arguments->operands[0], *encoding = option_text(arguments, "encoding");
    Buffer text = {0};
    if (encoding && !recode_to_utf8(path, bytes, encoding, &text, problems)) {
        buffer_free(&text);
        return FILE_OTHER;
    }
    bytes = encoding ? buffer_span(&text) : bytes;
    const FileKind kind = encoding ? file_kind(path, bytes) : FILE_OTHER;
    if (kind == FILE_LEVEL || kind == FILE_SCRIPT || kind == FILE_GAME_TEXT) {
        *out = text;
        return kind;
    }
    if (file_kind_named(path) != FILE_LEVEL) {
        const char *output = option_text(arguments, "output");
        import_bytes(path, output ? output : path, option_text(arguments, "walls"), bytes, out,
                     problems);
    } else if (text_decode_file(path, bytes, out, problems)) {
        problems_fail(problems, path, "this is a level already: play it, or use 'waylay export'");
    }
    buffer_free(&text);
    return FILE_LEVEL;
}

static ExitCode run_import(const Arguments *arguments) {
    Problems problems = {0};
    Buffer data;
    Buffer out = {0};
    const FileKind kind = given_file_read(arguments->operands[0], &data, &problems)
                              ? convert(arguments, buffer_span(&data), &out, &problems)
                              : FILE_OTHER;
    const char *output = option_text(arguments, "output");
    ExitCode code = cli_report(&problems);
    code = code == EXIT_FINE ? cli_check_output_kind(arguments->command, output, kind) : code;
    code = code == EXIT_FINE ? cli_write(output, &out) : code;
    buffer_free(&out);
    buffer_free(&data);
    return code;
}

const CliCommand IMPORT_COMMAND = {
    .name = "import",
    .operands = "FILE",
    .summary = "make a playable level from a Tiled map or a list of points",
    .details = "FILE is an orthogonal Tiled map, as TMX or JSON, or points as code, CSV, JSON or "
               "SVG. The level goes to stdout, and warnings about what was left out or supplied "
               "go to stderr.",
    .options = OPTIONS,
    .run = run_import,
};
