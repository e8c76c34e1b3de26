#include "convert/tiled/export.h"
#include "cli/commands.h"
#include "io/level_file.h"

#include <stdlib.h>

static const CliOption OPTIONS[] = {
    {"output", OPTION_OUTPUT, "OUT.tmx", "where to write the map", .letter = 'o', .required = true,
     .kind = FILE_MAP},
    {0},
};

static ExitCode run_export(const Arguments *arguments) {
    const char *output = option_text(arguments, "output");
    if (path_has_extension(output, ".json") || path_has_extension(output, ".tmj")) {
        return cli_usage_error(arguments->command,
                               "the map is written as TMX: name it .tmx, and let Tiled save JSON");
    }
    Problems problems = {0};
    const char *path = arguments->operands[0];
    char *text = text_file_load(path, &problems);
    Level *level = text ? level_from_text(path, text, &problems) : NULL;
    ExitCode code = cli_report(&problems);
    Buffer map = {0};
    if (level) {
        tiled_export(level, span_of(text), &map);
        code =
            map.size <= LIMIT_FILE_BYTES
                ? cli_write(output, &map)
                : cli_file_error(path, "its map would pass the limit of 16 MiB, so it could not be "
                                       "imported again: split the level");
    }
    buffer_free(&map);
    level_destroy(level);
    free(text);
    return code;
}

const CliCommand EXPORT_COMMAND = {
    .name = "export",
    .operands = "LEVEL",
    .summary = "write a level as a map for Tiled",
    .details = "Walls become tiles, and paths and placed things become objects. All else is kept "
               "in the map's properties, so 'waylay import' gives the whole level back.",
    .options = OPTIONS,
    .run = run_export,
};
