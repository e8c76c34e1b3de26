// The sound device plays through SDL2_mixer. Samples are stereo, left first.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    SOUND_RATE = 44100
};

typedef struct SoundDevice SoundDevice;
// This is called on the device's own thread, with the device locked.
typedef void SoundFill(void *context, int16_t *samples, size_t frames);

// This returns NULL on a system that has no sound at all, and the functions below accept that. With
// no output plugged in, the device waits for one. Only one may be open.
SoundDevice *sound_device_open(SoundFill *fill, void *context);
// Call it a few times a second. It takes up a new output when there is none, and then returns true.
bool sound_device_reconnect(SoundDevice *device);
void sound_device_close(SoundDevice *device);
void sound_device_lock(SoundDevice *device);
void sound_device_unlock(SoundDevice *device);
