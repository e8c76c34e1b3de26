#include "check/level_check.h"
#include "cli/commands.h"
#include "cli/support/trial.h"
#include "io/level_file.h"
#include "io/pack.h"
#include "replay/replay.h"

static int32_t count_turrets(const Level *level) {
    int32_t count = 0;
    for (int32_t i = 0; i < level->placement_count; i++) {
        count += level->rules.kinds[level->placements[i].entrance.kind].role == ROLE_TURRET;
    }
    return count;
}

// These are the points as written, which `waypoint` events count: a curve's fillers are left out.
static void write_paths(Json *json, const Level *level) {
    json_begin_object(json, "paths");
    for (const WavePath *path = level->paths; path < level->paths + level->path_count; path++) {
        if (path->line == 0) {
            continue; // A `wave copy=` made it, so it has no name of its own.
        }
        json_begin_array(json, level_text(level, path->name));
        for (int32_t i = path->first; i < path->first + path->count; i++) {
            if (level->waypoints[i].number != NONE) {
                json_begin_array(json, NULL);
                json_float(json, NULL, level->waypoints[i].at.x);
                json_float(json, NULL, level->waypoints[i].at.y);
                json_end_array(json);
            }
        }
        json_end_array(json);
    }
    json_end_object(json);
}

// A level that could not be read has the same fields, empty.
static void write_json(Json *json, const char *path, const Level *read, const Problems *problems) {
    static const Level nothing = {0};
    const Level *level = read ? read : &nothing;
    int32_t walls = 0;
    for (int32_t i = 0; i < level->map.cols * level->map.rows; i++) {
        walls += level->map.walls[i] != 0;
    }
    json_string(json, "file", path);
    json_bool(json, "ok", read != NULL);
    json_string(json, "name", read ? level_text(level, level->name) : "");
    json_int(json, "cols", level->map.cols);
    json_int(json, "rows", level->map.rows);
    json_int(json, "walls", walls);
    json_int(json, "turrets", count_turrets(level));
    json_int(json, "waves", level->wave_count);
    write_paths(json, level);
    problems_json(problems, json, "problems");
}

static void write_summary(Buffer *out, const char *path, const Level *level, size_t remarks) {
    text_append_harmless(out, span_of(path));
    if (!level) {
        buffer_printf(out, ": %zu error%s\n", remarks, plural_s((int64_t)remarks));
        return;
    }
    const int32_t turrets = count_turrets(level);
    buffer_printf(out, ": ok: %s, %d x %d tiles, %d wave%s, %d turret%s",
                  level_text(level, level->name), level->map.cols, level->map.rows,
                  level->wave_count, plural_s(level->wave_count), turrets, plural_s(turrets));
    if (remarks) {
        buffer_printf(out, "; %zu warning%s", remarks, plural_s((int64_t)remarks));
    }
    buffer_append_byte(out, '\n');
}

// `level` is NULL for a file with errors. This empties `problems`.
static bool report_file(const Arguments *arguments, const char *file, const Level *level,
                        Problems *problems) {
    const Path shown = pack_shown_path(file);
    const char *path = shown.text;
    const bool plays = level && option_given(arguments, "play");
    pack_show_paths(problems);
    Buffer out = {0};
    if (option_given(arguments, "json")) {
        Json json = {.out = &out};
        json_begin_object(&json, NULL);
        write_json(&json, path, level, problems);
        if (plays) {
            trial_report_waves(level, trial_options(arguments), NULL, &json);
        }
        json_end_object(&json);
        json_end_line(&json);
    } else {
        write_summary(&out, path, level, level ? problems->warnings : problems->errors);
        if (plays) {
            trial_report_waves(level, trial_options(arguments), &out, NULL);
        }
    }
    const bool fine = cli_report(problems) == EXIT_FINE;
    return cli_write(NULL, &out) == EXIT_FINE && fine;
}

static bool check_file(const Arguments *arguments, const char *path) {
    Problems problems = {0};
    Level *level = level_load(path, &problems);
    if (level) {
        SoundCheck sounds = {0};
        level_check(level, path, &sounds, &problems);
        sound_check_free(&sounds);
    }
    const bool fine = report_file(arguments, path, level, &problems);
    level_destroy(level);
    return fine;
}

// The pack itself gets a line only if it has errors.
static bool check_pack(const Arguments *arguments, const char *path) {
    Problems problems = {0};
    Pack pack = trial_pack(path, &problems);
    bool fine = problems.errors ? report_file(arguments, path, NULL, &problems)
                                : cli_report(&problems) == EXIT_FINE;
    for (size_t i = 0; i < pack.count; i++) {
        fine &= check_file(arguments, pack.levels[i].path);
    }
    pack_free(&pack);
    return fine;
}

static bool check_operand(const Arguments *arguments, const char *path) {
    if (path_is_pack(path)) {
        return check_pack(arguments, path);
    }
    const bool is_listing = span_is(span_of(path_basename(path)), "pack.txt") && file_exists(path);
    return is_listing ? check_pack(arguments, path_dirname(path).text)
                      : check_file(arguments, path);
}

static ExitCode run(const Arguments *arguments) {
    bool fine = true;
    for (int i = 0; i < arguments->operand_count; i++) {
        fine &= check_operand(arguments, arguments->operands[i]);
    }
    return fine ? EXIT_FINE : EXIT_BAD_INPUT;
}

static const CliOption OPTIONS[] = {
    {"json", OPTION_FLAG, .help = "print a line of JSON for each file"},
    {"play", OPTION_FLAG, .help = "add the autopilot's time, damage and escapes for each wave"},
    {"seed", OPTION_WHOLE, "N", "with --play: seed the random numbers (default 1)",
     .most = MAX_SEED},
    {"difficulty", OPTION_CHOICE, "NAME", "with --play: easy, normal (default) or hard",
     .choices = DIFFICULTY_WORDS},
    {0},
};

const CliCommand CHECK_COMMAND = {
    .name = "check",
    .operands = "LEVEL...",
    .repeats = true,
    .summary = "find errors and design mistakes in levels",
    .details = "Errors and warnings go to stderr, each with its file, line and column. The exit "
               "code is 1 if any level has an error, and 0 with warnings alone. Given a pack's "
               "folder or zip, it checks its pack.txt and each level.",
    .options = OPTIONS,
    .run = run,
};
