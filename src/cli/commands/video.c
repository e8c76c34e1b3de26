#include "audio/audio.h"
#include "cli/commands.h"
#include "cli/support/driver.h"
#include "cli/support/ffmpeg.h"
#include "platform/os/files.h"
#include "platform/process/interrupt.h"
#include "view/view.h"

#include <string.h>

static const char *const FRAME_RATES[] = {"60", "30", NULL};

static const CliOption OPTIONS[] = {
    {"output", OPTION_OUTPUT, "OUT.mp4", "the file to write; .mkv and .webm work too",
     .letter = 'o', .required = true, .kind = FILE_VIDEO, .no_stdout = true},
    {"height", OPTION_WHOLE, "PIXELS", "of the 16:9 picture (default 720)", .least = 90,
     .most = 2160},
    {"fps", OPTION_CHOICE, "N", "60 (default) or 30 frames a second", .choices = FRAME_RATES},
    {"from", OPTION_WHOLE, "TICK", "leave out what comes before this tick",
     .most = LIMIT_RUN_TICKS},
    {"ticks", OPTION_WHOLE, "N", "stop at this tick", .least = 1, .most = LIMIT_RUN_TICKS},
    {"tail", OPTION_NUMBER, "SECONDS", "let the last explosions and music play on (default 0)",
     .most = 60},
    {"no-shake", OPTION_FLAG, .help = "hold the picture still, which also makes a smaller file"},
    {0},
};

typedef struct {
    const Replay *replay;
    const char *file, *folder;
    VideoFormat format;
    int32_t from, end; // These are ticks, and `end` includes the tail.
    ViewOptions options;
    Encoder *encoder;
    Problems problems;
} Film;

// Steps one tick, passing between levels. Returns whether it entered another.
static bool step_tick(Playback *playback) {
    const size_t stage = playback_stage(playback);
    const int32_t tick = playback_tick(playback);
    while (playback_step(playback) && playback_tick(playback) == tick) {
    }
    return playback_stage(playback) != stage;
}

static bool add_sound(Film *film, Playback *playback) {
    Audio *audio = audio_open_offline();
    audio_set_level(audio, playback_sim(playback)->level, film->folder, &film->problems);
    bool going = true;
    for (int32_t tick = 1; going && !interrupt_pending() && tick <= film->end; tick++) {
        if (step_tick(playback)) {
            audio_set_level(audio, playback_sim(playback)->level, film->folder, &film->problems);
        }
        audio_tick(audio, playback_sim(playback));
        int16_t samples[2 * AUDIO_FRAMES_PER_TICK];
        audio_render(audio, samples, AUDIO_FRAMES_PER_TICK);
        going =
            tick <= film->from || encoder_add_sound(film->encoder, samples, AUDIO_FRAMES_PER_TICK);
    }
    audio_close(audio);
    return going;
}

// On a terminal, one line counts up; a log gets a line for each tenth.
static void show_progress(const Film *film, int32_t tick) {
    const bool terminal = os_is_terminal(stderr);
    const int64_t steps = terminal ? 100 : 10;
    const int32_t length = film->end - film->from;
    const int64_t step = (tick - film->from) * steps / length;
    if (step != (tick - 1 - film->from) * steps / length) {
        fprintf(stderr, "Rendering: %d%%%c", (int)(step * 100 / steps),
                terminal && step < steps ? '\r' : '\n');
    }
}

static bool add_frame(Film *film, View *view, Canvas *canvas, const Playback *playback) {
    const Sim *sim = playback_sim(playback);
    ViewFrame frame = {.fraction = 1, .earlier_ticks = playback_tick(playback) - sim->world.tick};
    for (int32_t seat = 0; seat < sim->options.players; seat++) {
        frame.crosshairs[seat] = CROSSHAIR_AHEAD;
    }
    view_draw(view, canvas, &frame);
    return encoder_add_frame(film->encoder, canvas_pixels(canvas));
}

static View *view_for(const Film *film, Playback *playback) {
    View *view = view_create(playback_sim(playback), film->folder);
    view_set_options(view, film->options);
    return view;
}

static void add_picture(Film *film, Playback *playback) {
    const int32_t ticks_a_frame = TICKS_PER_SECOND / film->format.frames_a_second;
    Canvas *canvas = canvas_create(film->format.width, film->format.height);
    View *view = view_for(film, playback);
    bool going = true;
    for (int32_t tick = 1; going && !interrupt_pending() && tick <= film->end; tick++) {
        if (step_tick(playback)) {
            view_free(view);
            view = view_for(film, playback);
        }
        view_feed(view);
        if (tick > film->from) {
            going = (tick - film->from - 1) % ticks_a_frame != 0 ||
                    add_frame(film, view, canvas, playback);
            show_progress(film, tick);
        }
    }
    view_free(view);
    canvas_destroy(canvas);
}

// The run is played twice, since ffmpeg's one pipe carries the picture: the sound goes ahead.
static void render(Film *film) {
    Playback *heard = playback_open(film->replay, film->file, &film->problems);
    Playback *seen = heard ? playback_open(film->replay, film->file, &film->problems) : NULL;
    film->encoder = seen ? encoder_open(film->format, &film->problems) : NULL;
    if (film->encoder) {
        if (add_sound(film, heard)) {
            add_picture(film, seen);
        }
        encoder_close(film->encoder, &film->problems);
    }
    playback_close(heard);
    playback_close(seen);
}

static VideoFormat format_of(const Arguments *arguments) {
    // Encoders want even sides.
    const int height = (int)option_whole(arguments, "height", CANVAS_HEIGHT) / 2 * 2;
    return (VideoFormat){option_text(arguments, "output"), (height * 8 + 4) / 9 * 2, height,
                         TICKS_PER_SECOND / (1 + option_choice(arguments, "fps", 0))};
}

static ExitCode film_run(const Arguments *arguments, Driver *driver) {
    while (driver_step(driver)) {
    }
    const int32_t ticks = run_ticks(driver->run);
    Film film = {
        .replay = driver->run->replay,
        .file = arguments->operands[0],
        .folder = driver->playlist.folder.text,
        .format = format_of(arguments),
        .from = (int32_t)option_whole(arguments, "from", 0),
        .end = ticks + (int32_t)(option_number(arguments, "tail", 0) * TICKS_PER_SECOND),
        .options = {.no_shake = option_given(arguments, "no-shake")},
    };
    if (film.from >= film.end) {
        return cli_file_error(film.file, "there is nothing to show: the run ends at tick %d",
                              ticks);
    }
    render(&film);
    return cli_report(&film.problems);
}

static ExitCode run_video(const Arguments *arguments) {
    const char *output = option_text(arguments, "output");
    if (!strchr(path_basename(output), '.') || path_has_extension(output, ".wlr")) {
        return cli_usage_error(arguments->command,
                               "'%s' names no video format: end it in .mp4, .mkv or .webm", output);
    }
    Driver driver;
    const ExitCode code =
        driver_open(&driver, arguments, (int32_t)option_whole(arguments, "ticks", NONE));
    return code == EXIT_FINE ? driver_close(&driver, film_run(arguments, &driver)) : code;
}

const CliCommand VIDEO_COMMAND = {
    .name = "video",
    .operands = "REPLAY|LEVEL",
    .summary = "render a run as a video, through ffmpeg",
    .details = "It needs no display and no sound device, and shows its progress on stderr.",
    .options = OPTIONS,
    .shared = DRIVER_OPTIONS,
    .run = run_video,
};
