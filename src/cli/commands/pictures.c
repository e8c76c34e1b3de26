// The commands `shot` and `preview` write a PNG.
#include "cli/commands.h"
#include "cli/support/driver.h"
#include "io/level_file.h"
#include "view/preview/preview.h"
#include "view/view.h"

enum {
    SMALLEST_SIDE = 64,
    PREVIEW_WIDTH = 1440
};

// Writes the canvas to the command's --output and destroys it.
static ExitCode picture_save(Canvas *canvas, const Arguments *arguments) {
    const char *path = option_text(arguments, "output");
    OsError error;
    Buffer png = {0};
    const bool to_stdout = cli_is_dash(path);
    ExitCode code = EXIT_FINE;
    if (to_stdout ? !canvas_encode_png(canvas, &png, &error)
                  : !canvas_save_png(canvas, path, &error)) {
        code = cli_file_error(path, "cannot write the picture: %s", error.text);
    } else if (to_stdout) {
        code = cli_write(NULL, &png);
    }
    buffer_free(&png);
    canvas_destroy(canvas);
    return code;
}

static const char *const PALETTES[] = {"standard", "red-green", "blue-yellow", NULL};

static const CliOption SHOT_OPTIONS[] = {
    {"output", OPTION_OUTPUT, "OUT.png", "where to write the picture", .letter = 'o',
     .required = true, .kind = FILE_PICTURE},
    {"tick", OPTION_WHOLE, "N",
     "the moment to draw (default: where the inputs end, else the start)", .most = LIMIT_RUN_TICKS},
    {"width", OPTION_WHOLE, "PIXELS", "of the picture (default 1280)", .least = SMALLEST_SIDE,
     .most = CANVAS_MAX_PIXELS},
    {"height", OPTION_WHOLE, "PIXELS", "of the picture (default: 9/16 of the width)",
     .least = SMALLEST_SIDE, .most = CANVAS_MAX_PIXELS},
    {"no-hud", OPTION_FLAG, .help = "draw the field alone"},
    {"large-hud", OPTION_FLAG, .help = "draw the larger HUD"},
    {"palette", OPTION_CHOICE, "NAME", "the colours", .choices = PALETTES},
    {"debug", OPTION_FLAG, .help = "add the debug overlay"},
    {0},
};

static View *view_of(const Driver *driver, const Arguments *arguments) {
    View *view = view_create(driver->run->sim, driver->playlist.folder.text);
    view_set_options(
        view, (ViewOptions){
                  .palette = (PaletteChoice)option_choice(arguments, "palette", PALETTE_STANDARD),
                  .large_hud = option_given(arguments, "large-hud"),
                  .debug = option_given(arguments, "debug"),
              });
    return view;
}

static ExitCode shoot(Driver *driver, const Arguments *arguments) {
    const bool plays = driver_length(driver) != NONE;
    View *view = view_of(driver, arguments);
    while (plays && driver_step(driver)) {
        if (driver->run->sim->world.tick == 0) {
            view_free(view);
            view = view_of(driver, arguments);
        } else {
            view_feed(view);
        }
    }
    const int64_t width = option_whole(arguments, "width", CANVAS_WIDTH);
    const int64_t height = option_whole(arguments, "height", width * CANVAS_HEIGHT / CANVAS_WIDTH);
    Canvas *canvas = canvas_create((int)width, (int)height);
    view_draw(view, canvas,
              &(ViewFrame){.fraction = 1,
                           .hide_hud = option_given(arguments, "no-hud"),
                           .earlier_ticks = driver->run->earlier_ticks});
    view_free(view);
    return picture_save(canvas, arguments);
}

static ExitCode run_shot(const Arguments *arguments) {
    Driver driver;
    const ExitCode code =
        driver_open(&driver, arguments, (int32_t)option_whole(arguments, "tick", NONE));
    return code == EXIT_FINE ? driver_close(&driver, shoot(&driver, arguments)) : code;
}

const CliCommand SHOT_COMMAND = {
    .name = "shot",
    .operands = "LEVEL|REPLAY",
    .summary = "save the frame that a player would see, as a PNG",
    .details = "It needs no display. A run that ends before the tick gives its last frame.",
    .options = SHOT_OPTIONS,
    .shared = DRIVER_OPTIONS,
    .run = run_shot,
};

static const CliOption PREVIEW_OPTIONS[] = {
    {"output", OPTION_OUTPUT, "OUT.png", "where to write the picture", .letter = 'o',
     .required = true, .kind = FILE_PICTURE},
    {"width", OPTION_WHOLE, "PIXELS", "of the picture (default 1440)", .least = 320,
     .most = CANVAS_MAX_PIXELS},
    {0},
};

static ExitCode run_preview(const Arguments *arguments) {
    const char *path = arguments->operands[0];
    Problems problems = {0};
    Level *level = level_load(path, &problems);
    const ExitCode loaded = cli_report(&problems);
    if (!level) {
        return loaded;
    }
    Canvas *preview = view_preview(level, path_dirname(path).text,
                                   (int)option_whole(arguments, "width", PREVIEW_WIDTH));
    level_destroy(level);
    return picture_save(preview, arguments);
}

const CliCommand PREVIEW_COMMAND = {
    .name = "preview",
    .operands = "LEVEL",
    .summary = "draw the whole level in one picture, with routes, lasers and a timeline",
    .details = "It needs no display.",
    .options = PREVIEW_OPTIONS,
    .run = run_preview,
};
