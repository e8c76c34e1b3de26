#include "platform/sound.h"

#include "core/memory.h"
#include "platform/os/os.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <stdlib.h>

enum {
#ifdef __EMSCRIPTEN__
    BUFFER_FRAMES = 2048, // A browser mixes between frames, so this must outlast a slow one.
#else
    BUFFER_FRAMES = 512, // This lasts 12 ms.
#endif
    FRAME_BYTES = 2 * sizeof(int16_t),
};

// A sound server that has stopped is usually back by then.
static const double RESTART_SECONDS = 2;

struct SoundDevice {
    SoundFill *fill;
    void *context;
    SDL_mutex *mutex;
    bool playing;
    double restart_at;           // It is 0 unless the output has just been lost.
    SDL_atomic_t added, removed; // SDL reports both from its own threads.
};

static void SDLCALL device_fill(void *context, Uint8 *stream, int size) {
    SoundDevice *device = context;
    sound_device_lock(device);
    device->fill(device->context, (void *)stream, (size_t)size / FRAME_BYTES);
    sound_device_unlock(device);
}

static int SDLCALL watch_outputs(void *context, SDL_Event *event) {
    SoundDevice *device = context;
    if (event->type == SDL_AUDIODEVICEADDED && !event->adevice.iscapture) {
        SDL_AtomicSet(&device->added, 1);
    }
    // `which` is 0 for an output that was not open.
    if (event->type == SDL_AUDIODEVICEREMOVED && event->adevice.which != 0) {
        SDL_AtomicSet(&device->removed, 1);
    }
    return 0;
}

// It tries only if SDL lists an output, because ALSA prints eight errors when asked for one that is
// not there. With no changes allowed, SDL converts to whatever the hardware takes.
static void output_open(SoundDevice *device) {
    device->playing = SDL_GetNumAudioDevices(0) > 0 &&
                      Mix_OpenAudioDevice(SOUND_RATE, AUDIO_S16SYS, 2, BUFFER_FRAMES, NULL, 0) == 0;
    if (device->playing) {
        Mix_HookMusic(device_fill, device);
    }
}

static void output_close(SoundDevice *device) {
    if (device->playing) {
        Mix_HookMusic(NULL, NULL);
        Mix_CloseAudio();
        Mix_Quit();
    }
    device->playing = false;
}

SoundDevice *sound_device_open(SoundFill *fill, void *context) {
    SoundDevice *device = memory_zeroed(1, sizeof *device);
    *device = (SoundDevice){.fill = fill, .context = context, .mutex = SDL_CreateMutex()};
    if (!device->mutex || SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        SDL_DestroyMutex(device->mutex);
        free(device);
        return NULL;
    }
    // The watch must outlive a restart of the sound system, which would take the events with it.
    SDL_InitSubSystem(SDL_INIT_EVENTS);
    SDL_AddEventWatch(watch_outputs, device);
    output_open(device);
    return device;
}

bool sound_device_reconnect(SoundDevice *device) {
    if (!device) {
        return false;
    }
    if (SDL_AtomicSet(&device->removed, 0) && device->playing) {
        output_close(device);
        device->restart_at = os_seconds() + RESTART_SECONDS;
    }
    if (device->playing || os_seconds() < device->restart_at) {
        return false;
    }
    // If outputs are still listed, the sound server may have gone, and SDL does not reconnect by
    // itself. If none is, a restart is not needed, and would crash SDL's PulseAudio driver.
    const bool restart = device->restart_at > 0 && SDL_GetNumAudioDevices(0) > 0;
    device->restart_at = 0;
    if (restart) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        SDL_InitSubSystem(SDL_INIT_AUDIO);
    }
    if (SDL_AtomicSet(&device->added, 0) || restart) {
        output_open(device);
    }
    return device->playing;
}

void sound_device_close(SoundDevice *device) {
    if (!device) {
        return;
    }
    output_close(device);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    SDL_DelEventWatch(watch_outputs, device);
    SDL_QuitSubSystem(SDL_INIT_EVENTS);
    SDL_DestroyMutex(device->mutex);
    free(device);
}

void sound_device_lock(SoundDevice *device) {
    if (device) {
        SDL_LockMutex(device->mutex);
    }
}

void sound_device_unlock(SoundDevice *device) {
    if (device) {
        SDL_UnlockMutex(device->mutex);
    }
}
