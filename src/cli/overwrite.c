// This keeps every command from replacing one of its inputs, or a file of another kind.
#include "cli/cli.h"

#include "io/level_assets.h"
#include "io/playlist.h"
#include "io/replay_file.h"
#include "platform/os/files.h"

enum {
    LARGEST_EXAMINED = 256 << 20 // A larger file is known by its name alone.
};

// Nothing is lost with a new or empty file, and a device or a pipe has no size either.
static bool holds_something(const char *path) {
    const FileInfo info = file_info(path ? path : "");
    return path && !cli_is_dash(path) && !info.is_folder && info.size > 0;
}

// A stamp is the same under every name of a file: through links, and in another letter case.
static bool is_file(const char *path, uint64_t stamp) {
    return file_info(path).stamp == stamp;
}

typedef struct {
    const char *folder;
    uint64_t stamp;
    bool found;
} AssetSearch;

static void compare_asset(void *context, const char *name) {
    AssetSearch *search = context;
    search->found |= is_file(path_inside(search->folder, name).text, search->stamp);
}

// Each file in `sounds` beside a level may stand in for one of the game's.
static void compare_sounds(AssetSearch *search) {
    const Path sounds = path_join(search->folder, "sounds");
    StringList list;
    folder_list(sounds.text, &list, NULL);
    for (size_t i = 0; i < list.count; i++) {
        search->found |= is_file(path_join(sounds.text, list.items[i]).text, search->stamp);
    }
    string_list_free(&list);
}

// A replay is shown with the pictures and sounds beside it.
static Playlist levels_of(const char *input, Problems *problems) {
    Replay *replay = replay_file_is(input) ? replay_load(input, problems) : NULL;
    if (!replay) {
        return playlist_load(input, problems);
    }
    Playlist playlist = playlist_of_replay(replay);
    playlist.folder = path_dirname(input);
    replay_free(replay);
    return playlist;
}

// An input stands for itself, for its levels and for their assets.
static bool input_uses(const char *input, uint64_t stamp) {
    // A pipe can be read only once, and the command needs it.
    if (is_file(input, stamp) || file_is_device(input)) {
        return is_file(input, stamp);
    }
    Problems ignored = {0};
    Playlist playlist = levels_of(input, &ignored);
    AssetSearch search = {playlist.folder.text, stamp, false};
    compare_sounds(&search);
    if (playlist.count > 0) {
        replaced_sprites_visit(search.folder, compare_asset, &search);
    }
    for (size_t i = 0; i < playlist.count && !search.found; i++) {
        const LevelSource *source = &playlist.levels[i];
        Level *level = source_read(source, &ignored);
        search.found = is_file(source->path, stamp);
        if (level) {
            level_assets_visit(level, source->text, search.folder, true, compare_asset, &search);
        }
        level_destroy(level);
    }
    playlist_free(&playlist);
    problems_free(&ignored);
    return search.found;
}

static bool is_an_input(const Arguments *arguments, const char *output) {
    const uint64_t stamp = file_info(output).stamp;
    bool found = false;
    for (int i = 0; i < arguments->operand_count && !found; i++) {
        found = input_uses(arguments->operands[i], stamp);
    }
    const CliOption *option;
    for (size_t i = 0; !found && (option = cli_option(arguments->command, i)); i++) {
        const char *input = option_text(arguments, option->name);
        found = option->type == OPTION_INPUT && input && input_uses(input, stamp);
    }
    return found;
}

static FileKind kind_at(const char *path) {
    Buffer data;
    const bool read = file_read(path, LARGEST_EXAMINED, &data, NULL);
    // Writing goes through a link, so the name that counts is the target's.
    const Path name = path_real(path);
    const FileKind kind =
        read ? file_kind(name.text, buffer_span(&data)) : file_kind_named(name.text);
    buffer_free(&data);
    return kind;
}

ExitCode cli_check_output_kind(const CliCommand *command, const char *path, FileKind kind) {
    if (!holds_something(path) || (kind != FILE_OTHER && kind_at(path) == kind)) {
        return EXIT_FINE;
    }
    return cli_usage_error(command,
                           "this would replace '%s', which is another kind of file: choose another "
                           "name, or remove it first",
                           path);
}

ExitCode cli_check_outputs(const Arguments *arguments) {
    const CliCommand *command = arguments->command;
    const CliOption *option;
    for (size_t i = 0; (option = cli_option(command, i)); i++) {
        const char *path = option_text(arguments, option->name);
        if (option->type != OPTION_OUTPUT || !holds_something(path)) {
            continue;
        }
        if (is_an_input(arguments, path)) {
            return cli_usage_error(
                command, "--%s would replace '%s', which this command uses: choose another name",
                option->name, path);
        }
        if (!option->kind_varies &&
            cli_check_output_kind(command, path, option->kind) != EXIT_FINE) {
            return EXIT_USAGE;
        }
    }
    return EXIT_FINE;
}
