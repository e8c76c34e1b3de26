#include "audio/audio.h"
#include "audio/game/bank.h"
#include "audio/game/level_sounds.h"
#include "audio/music/song.h"
#include "cli/commands.h"
#include "cli/support/driver.h"
#include "core/memory.h"
#include "platform/os/files.h"
#include "replay/wlr/wire.h"

#include <string.h>

enum {
    ENDLESS_SECONDS = 120,      // Music loops, and a level that nobody plays may never end.
    MOST_SECONDS = 6 * 60 * 60, // A WAV file ends at 4 GiB.
    STING_SECONDS = 6,
    WAV_HEADER_BYTES = 44,
};

static void wav_header_append(Buffer *out, uint32_t data_bytes) {
    buffer_append_text(out, "RIFF");
    wire_put_fixed(out, WAV_HEADER_BYTES - 8 + data_bytes, 4);
    buffer_append_text(out, "WAVEfmt ");
    wire_put_fixed(out, 16, 4); // This is the size of this chunk.
    wire_put_fixed(out, 1, 2);  // The samples are plain.
    wire_put_fixed(out, 2, 2);  // There are two channels.
    wire_put_fixed(out, AUDIO_RATE, 4);
    wire_put_fixed(out, AUDIO_RATE * 4, 4); // A second has so many bytes.
    wire_put_fixed(out, 4, 2);              // A frame has so many bytes.
    wire_put_fixed(out, 16, 2);             // A sample has so many bits.
    buffer_append_text(out, "data");
    wire_put_fixed(out, data_bytes, 4);
}

// Returns false if the tick was silent.
static bool tick_append(Audio *audio, Buffer *data) {
    int16_t samples[AUDIO_FRAMES_PER_TICK * 2];
    bool heard = false;
    audio_render(audio, samples, AUDIO_FRAMES_PER_TICK);
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        wire_put_fixed(data, (uint16_t)samples[i], 2);
        heard = heard || samples[i] != 0;
    }
    return heard;
}

static void rest_append(Audio *audio, int32_t ticks, Buffer *data) {
    for (int32_t silent = 0; ticks > 0 && silent < TICKS_PER_SECOND / 2; ticks--) {
        silent = tick_append(audio, data) ? 0 : silent + 1;
    }
}

static ExitCode render_name(Audio *audio, const char *name, int32_t ticks, Buffer *data) {
    Bank bank = {0};
    Problems problems = {0};
    bank_load(&bank, path_data("sounds").text, &problems);
    const Sound *sound = bank_find(&bank, span_of(name));
    const Path music = music_path(name);
    Song song = {0};
    if (sound) {
        audio_play(audio, name);
        for (int32_t held = 0; sound_lasts(sound) && held < int_min(ticks, 2 * TICKS_PER_SECOND);
             held++) {
            audio_play(audio, name);
            tick_append(audio, data);
        }
    } else if (!*music.text) {
        problems_fail(&problems, name, "is no sound, music or file: %s",
                      bank_suggest(&bank, name, "see docs/designers/sound.md for the names").text);
    } else if (song_load(&song, music.text, &problems)) {
        audio_play_music(audio, name);
    }
    rest_append(audio, ticks - (int32_t)(data->size / 4 / AUDIO_FRAMES_PER_TICK), data);
    song_free(&song);
    bank_free(&bank);
    return cli_report(&problems);
}

static ExitCode render_run(Audio *audio, Driver *driver, const Arguments *arguments, Buffer *data) {
    const bool limited = option_given(arguments, "seconds");
    const bool played = driver_length(driver) != NONE || option_given(arguments, "autopilot");
    const int32_t seconds =
        (int32_t)option_whole(arguments, "seconds", played ? MOST_SECONDS : ENDLESS_SECONDS);
    int32_t ticks = seconds * TICKS_PER_SECOND;
    Problems problems = {0};
    bool more = limited || driver_length(driver) < ticks;
    if (!more) {
        problems_fail(&problems, arguments->operands[0],
                      "the run is longer than a WAV file's 6 hours: give --seconds");
    }
    while (more && ticks > 0) {
        const Sim *sim = driver->run->sim;
        if (sim->world.tick == 0) {
            audio_set_level(audio, sim->level, driver->playlist.folder.text, &problems);
        }
        audio_tick(audio, sim);
        tick_append(audio, data);
        more = --ticks == 0 || driver_step(driver);
    }
    if (more && !limited && driver_step(driver)) {
        problems_warn_file(
            &problems, arguments->operands[0],
            "the run has not ended after %d seconds, so the sound stops there: --seconds "
            "sets the length",
            seconds);
    } else if (sim_over(driver->run->sim)) {
        rest_append(audio, int_min(ticks, STING_SECONDS * TICKS_PER_SECOND), data);
    }
    return cli_report(&problems);
}

static ExitCode run(const Arguments *arguments) {
    const char *what = arguments->operands[0];
    const int32_t ticks =
        (int32_t)option_whole(arguments, "seconds", ENDLESS_SECONDS) * TICKS_PER_SECOND;
    Audio *audio = audio_open_offline();
    // The header is written again once the length is known, which saves copying a long sound.
    Buffer wav = {0}, header = {0};
    wav_header_append(&wav, 0);
    Driver driver;
    ExitCode code;
    if (!file_exists(what)) {
        code = render_name(audio, what, ticks, &wav);
    } else if ((code = driver_open(&driver, arguments, NONE)) == EXIT_FINE) {
        code = driver_close(&driver, render_run(audio, &driver, arguments, &wav));
    }
    audio_close(audio);
    wav_header_append(&header, (uint32_t)(wav.size - WAV_HEADER_BYTES));
    memcpy(wav.bytes, header.bytes, header.size);
    code = code == EXIT_FINE ? cli_write(option_text(arguments, "output"), &wav) : code;
    buffer_free(&header);
    buffer_free(&wav);
    return code;
}

static const CliOption OPTIONS[] = {
    {"output", OPTION_OUTPUT, "OUT.wav", "where to write", .letter = 'o', .required = true,
     .kind = FILE_SOUND},
    {"seconds", OPTION_WHOLE, "N",
     "stop after this long (default: the whole run, or 120 for music or a level that nobody plays)",
     .least = 1, .most = MOST_SECONDS},
    {0},
};

const CliCommand SOUND_COMMAND = {
    .name = "sound",
    .operands = "NAME|LEVEL|REPLAY",
    .summary = "write an effect, a piece of music or a run's whole mix as a WAV file",
    .details = "NAME is an effect such as 'explosion' or a piece such as 'harbor'. "
               "No sound device is needed.",
    .options = OPTIONS,
    .shared = DRIVER_OPTIONS,
    .run = run,
};
