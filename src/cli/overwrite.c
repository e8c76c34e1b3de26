// This keeps every command from replacing one of its inputs, or a file of another kind.
#include "cli/cli.h"

#include "io/playlist.h"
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

static bool is_asset(const Level *level, TextId name, const char *folder, uint64_t stamp) {
    const char *file = level_text(level, name);
    return is_file(path_inside(folder, file).text, stamp) ||
           is_file(path_inside(folder, path_format("%s.png", file).text).text, stamp);
}

static bool level_uses(const Level *level, const char *folder, uint64_t stamp) {
    const Rules *rules = &level->rules;
    bool uses = is_asset(level, level->music, folder, stamp);
    for (int32_t i = 0; i < level->wave_count; i++) {
        uses |= level->waves[i].music && is_asset(level, level->waves[i].music, folder, stamp);
    }
    for (int32_t i = 0; i < rules->kind_count; i++) {
        uses |= is_asset(level, rules->kinds[i].sprite, folder, stamp);
    }
    for (int32_t i = 0; i < rules->weapon_count; i++) {
        uses |= is_asset(level, rules->weapons[i].sprite, folder, stamp) ||
                is_asset(level, rules->weapons[i].sound, folder, stamp);
    }
    for (int32_t i = 0; i < rules->item_count; i++) {
        uses |= is_asset(level, rules->items[i].sprite, folder, stamp);
    }
    return uses;
}

// Each file in `sounds` beside a level may stand in for one of the game's.
static bool is_own_sound(const char *folder, uint64_t stamp) {
    const Path sounds = path_join(folder, "sounds");
    StringList list;
    folder_list(sounds.text, &list, NULL);
    bool found = false;
    for (size_t i = 0; i < list.count; i++) {
        found |= is_file(path_join(sounds.text, list.items[i]).text, stamp);
    }
    string_list_free(&list);
    return found;
}

// An input stands for itself and, if it is a level or a pack, for the levels and their assets.
static bool input_uses(const char *input, uint64_t stamp) {
    // A pipe can be read only once, and the command needs it.
    if (is_file(input, stamp) || file_is_device(input)) {
        return is_file(input, stamp);
    }
    Problems ignored = {0};
    Playlist playlist = playlist_load(input, &ignored);
    bool uses = is_own_sound(playlist.folder.text, stamp);
    for (size_t i = 0; i < playlist.count && !uses; i++) {
        Level *level = source_read(&playlist.levels[i], &ignored);
        uses = is_file(playlist.levels[i].path, stamp) ||
               (level && level_uses(level, playlist.folder.text, stamp));
        level_destroy(level);
    }
    playlist_free(&playlist);
    problems_free(&ignored);
    return uses;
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
    if (!holds_something(path) || kind_at(path) == kind) {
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
        if (option->kind != FILE_OTHER &&
            cli_check_output_kind(command, path, option->kind) != EXIT_FINE) {
            return EXIT_USAGE;
        }
    }
    return EXIT_FINE;
}
