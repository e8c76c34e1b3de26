#include "io/pack.h"
#include "cli/commands.h"
#include "share/gather.h"

// The folder in the zip has the pack's own name, whatever the zip comes to be called.
static ExitCode write_zip(const ZipEntries *entries, const char *name, const char *output) {
    Buffer zip = {0}, list = {0};
    Problems problems = {0};
    ZipEntries again = {0};
    if (!zip_entries_write(entries, name, &zip) || zip.size > LIMIT_ZIP_BYTES) {
        problems_fail(&problems, output, "cannot make the zip within the limit of 128 MiB");
    } else {
        // What the game would refuse is better found here than by a player.
        zip_entries_read(output, buffer_span(&zip), LIMIT_ZIP_ENTRIES, &again, &problems);
    }
    ExitCode code = cli_report(&problems);
    code = code == EXIT_FINE ? cli_write(output, &zip) : code;
    for (size_t i = 0; code == EXIT_FINE && i < again.count; i++) {
        buffer_printf(&list, "%s\n", again.items[i].name);
    }
    zip_entries_free(&again);
    buffer_free(&zip);
    return code == EXIT_FINE ? cli_write(NULL, &list) : code;
}

static ExitCode run(const Arguments *arguments) {
    const char *given = arguments->operands[0];
    const bool is_listing = span_is(span_of(path_basename(given)), "pack.txt");
    Problems problems = {0};
    ZipEntries entries = {0};
    const Path folder = is_listing ? path_dirname(given) : pack_folder(given, &problems);
    const bool gathered = folder.text[0] && pack_gather(folder.text, &entries, &problems);
    ExitCode code = cli_report(&problems);
    if (gathered) {
        const Path real = path_real(folder.text);
        const char *name = path_basename(real.text);
        code = write_zip(&entries, name[0] == '.' || zip_name_fault(name) ? "pack" : name,
                         option_text(arguments, "output"));
    }
    zip_entries_free(&entries);
    return code;
}

static const CliOption OPTIONS[] = {
    {"output", OPTION_OUTPUT, "OUT.zip", "where to write the zip", .letter = 'o', .required = true,
     .kind = FILE_ZIP, .no_stdout = true},
    {0},
};

const CliCommand PACK_COMMAND = {
    .name = "pack",
    .operands = "FOLDER",
    .summary = "make one zip of a pack, to share",
    .details =
        "It checks the levels, takes only the files that they need, and lists those. A player "
        "installs the zip by dropping it on the window, and a command that takes a pack's "
        "folder takes its zip too.",
    .options = OPTIONS,
    .run = run,
};
