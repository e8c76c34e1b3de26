#include "audio/synth/patch.h"

#include "audio/synth/harmony.h"
#include "core/memory.h"
#include "core/vec.h"

#define FIELD(name, low, high)                                                                     \
    { #name, offsetof(Patch, name), low, high }

static const SynthField fields[] = {
    FIELD(width, 0.05f, 0.95f),  FIELD(detune, 0, 1),        FIELD(sub, 0, 2),
    FIELD(noise, 0, 2),          FIELD(fm, 0, 20),           FIELD(fm_ratio, 0.1f, 20),
    FIELD(fm_time, 0, 100),      FIELD(bend, -72, 72),       FIELD(bend_time, 0, 30),
    FIELD(slide, -1000, 1000),   FIELD(vibrato, 0, 24),      FIELD(vibrato_rate, 0, 100),
    FIELD(cutoff, 20, 18000),    FIELD(resonance, 0, 0.95f), FIELD(sweep, -8, 8),
    FIELD(sweep_time, 0, 30),    FIELD(rise, -50, 50),       FIELD(drive, 0, 30),
    FIELD(attack, 0, 10),        FIELD(hold, 0, 10),         FIELD(decay, 0.005f, 20),
    FIELD(sustain, 0, 1),        FIELD(release, 0, 10),      FIELD(tremolo, 0, 1),
    FIELD(tremolo_rate, 0, 100), FIELD(gain, -60, 12),       FIELD(pan, -1, 1),
    FIELD(spread, 0, 1),         FIELD(pump, 0, 1),          FIELD(echo, 0, 1),
    FIELD(reverb, 0, 1),         FIELD(joins, 0, 1000),
};

Patch patch_default(void) {
    return (Patch){.width = 0.5f,
                   .fm_ratio = 1,
                   .fm_time = 100,
                   .pitch = 60,
                   .bend_time = 0.1f,
                   .vibrato_rate = 5.5f,
                   .cutoff = 2000,
                   .sweep_time = 0.2f,
                   .decay = 0.2f,
                   .tremolo_rate = 8,
                   .gain = -12};
}

void patch_pitch_read(SynthParser *parser, Span text, float *pitch) {
    int note = 0;
    float hertz = 0;
    if (pitch_read(text, &note)) {
        *pitch = (float)note;
    } else if (synth_parse_number(parser, text, 10, 18000, &hertz)) {
        *pitch = 69 + OCTAVE * log2f(hertz / 440);
    }
}

void patch_set(Patch *patch, SynthParser *parser, Span setting) {
    static const char *const waves[] = {"sine", "triangle", "saw", "square", "noise", "grit"};
    static const char *const filters[] = {"none", "low", "band", "high"};
    Span key;
    Span value;
    if (!span_split(setting, '=', &key, &value)) {
        synth_parse_error(parser, setting, "'%.*s' has no value: write KEY=VALUE",
                          SPAN_ARGS(setting));
    } else if (span_is(key, "wave")) {
        const int wave = synth_parse_choice(parser, value, waves, COUNT_OF(waves));
        patch->wave = wave < 0 ? WAVE_SINE : (Waveform)wave;
    } else if (span_is(key, "filter")) {
        const int filter = synth_parse_choice(parser, value, filters, COUNT_OF(filters));
        patch->filter = filter < 0 ? FILTER_NONE : (FilterKind)filter;
    } else if (span_is(key, "pitch")) {
        patch_pitch_read(parser, value, &patch->pitch);
    } else {
        synth_parse_field(parser, key, value, fields, COUNT_OF(fields), patch);
    }
}
