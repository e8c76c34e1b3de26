#include "audio/game/bank.h"

#include "core/memory.h"
#include "core/suggest.h"
#include "platform/os/files.h"

#include <stdlib.h>

static const SynthField SOUND_FIELDS[] = {
    {"gain", offsetof(Sound, gain), -60, 12}, {"vary", offsetof(Sound, vary), 0, 12},
    {"gap", offsetof(Sound, gap), 0, 10},     {"copies", offsetof(Sound, copies), 1, 16},
    {"tuned", offsetof(Sound, tuned), 0, 1},
};

static Sound *sound_add(Bank *bank, Span name) {
    const Sound sound = {.name = span_string(name), .gap = 0.04f, .copies = 3};
    ARRAY_PUSH(bank->sounds, bank->count, bank->capacity, sound);
    return &bank->sounds[bank->count - 1];
}

static void sound_read(SynthParser *parser, void *context) {
    Bank *bank = context;
    Span word = parser->operand;
    if (bank->count >= BANK_SOUNDS) {
        synth_parse_error(parser, word, "there may be at most %d effects: remove some",
                          BANK_SOUNDS);
        return;
    }
    if (bank_find(bank, word)) {
        synth_parse_error(parser, word, "'%.*s' is defined twice: rename one", SPAN_ARGS(word));
    }
    Sound *sound = sound_add(bank, word);
    while (text_next_word(&parser->rest, &word)) {
        Span key;
        Span value = {span_end(word), 0};
        span_split(word, '=', &key, &value);
        synth_parse_field(parser, key, value, SOUND_FIELDS, COUNT_OF(SOUND_FIELDS), sound);
    }
}

static void notes_read(SynthParser *parser, Span list, Layer *layer) {
    layer->note_count = 0;
    for (bool more = true; more;) {
        Span note;
        more = span_split(list, ',', &note, &list);
        if (layer->note_count == LAYER_NOTES) {
            synth_parse_error(parser, note, "a layer has at most %d notes: add a layer",
                              LAYER_NOTES);
            return;
        }
        patch_pitch_read(parser, note, &layer->notes[layer->note_count++]);
    }
}

static void layer_read(SynthParser *parser, void *context) {
    Bank *bank = context;
    if (bank->count == 0) {
        synth_parse_error(parser, parser->line.text,
                          "this layer has no sound: add 'sound NAME' above");
        return;
    }
    Sound *sound = &bank->sounds[bank->count - 1];
    if (sound->layer_count == SOUND_LAYERS) {
        synth_parse_error(parser, parser->line.text, "an effect has at most %d layers: remove some",
                          SOUND_LAYERS);
        return;
    }
    Layer layer = {.patch = patch_default()};
    Span word;
    while (text_next_word(&parser->rest, &word)) {
        Span key;
        Span value;
        const bool has_value = span_split(word, '=', &key, &value);
        if (has_value && span_is(key, "notes")) {
            notes_read(parser, value, &layer);
        } else if (has_value && span_is(key, "delay")) {
            synth_parse_number(parser, value, 0, 10, &layer.delay);
        } else if (has_value && span_is(key, "step")) {
            synth_parse_number(parser, value, 0, 2, &layer.step);
        } else {
            patch_set(&layer.patch, parser, word);
        }
    }
    if (layer.note_count == 0) {
        layer.notes[layer.note_count++] = layer.patch.pitch;
    }
    ARRAY_PUSH(sound->layers, sound->layer_count, sound->layer_capacity, layer);
}

bool bank_read(Bank *bank, const char *file, Span text, Problems *problems) {
    static const SynthStatement statements[] = {{"sound", "a name", sound_read},
                                                {"layer", NULL, layer_read}};
    return synth_parse(file, text, statements, COUNT_OF(statements), bank, problems);
}

bool bank_load_file(Bank *bank, const char *path, Problems *problems) {
    Buffer text = {0};
    const bool ok = synth_text_load(path, &text, problems) &&
                    bank_read(bank, path, buffer_span(&text), problems);
    buffer_free(&text);
    return ok;
}

bool bank_load(Bank *bank, const char *folder, Problems *problems) {
    const size_t errors = problems->errors;
    StringList list;
    OsError error;
    if (!folder_list(folder, &list, &error)) {
        problems_fail(problems, folder, "cannot be read: %s", error.text);
    }
    for (size_t i = 0; i < list.count; i++) {
        if (path_has_extension(list.items[i], ".sound")) {
            bank_load_file(bank, path_join(folder, list.items[i]).text, problems);
        }
    }
    string_list_free(&list);
    return problems->errors == errors;
}

void bank_truncate(Bank *bank, size_t count) {
    while (bank->count > count) {
        Sound *sound = &bank->sounds[--bank->count];
        if (sound->recording) {
            free(sound->recording->samples);
        }
        free(sound->recording);
        free(sound->layers);
        free(sound->name);
    }
}

void bank_add_recording(Bank *bank, Span name, Recording recording, const Sound *replaced) {
    Sound *sound = sound_add(bank, name);
    sound->recording = memory_copy(&recording, sizeof recording);
    Layer layer = {.patch = patch_default(), .notes = {RECORDING_PITCH}, .note_count = 1};
    layer.patch.wave = WAVE_RECORDING;
    layer.patch.recording = sound->recording;
    layer.patch.gain = -9; // Files tend to peak at full scale, far above the game's sounds.
    layer.patch.decay = 0.02f;
    if (replaced) {
        sound->vary = replaced->vary;
        sound->gap = replaced->gap;
        sound->copies = replaced->copies;
        layer.patch.sustain = sound_lasts(replaced) ? 1 : 0;
    }
    ARRAY_PUSH(sound->layers, sound->layer_count, sound->layer_capacity, layer);
}

const Sound *bank_find(const Bank *bank, Span name) {
    for (size_t i = 0; i < bank->count; i++) {
        if (span_is(name, bank->sounds[i].name)) {
            return &bank->sounds[i];
        }
    }
    return NULL;
}

ShortText bank_suggest(const Bank *bank, const char *name, const char *otherwise) {
    Suggestion nearest = suggest_for(span_of(name));
    for (size_t i = 0; i < bank->count; i++) {
        suggest_consider(&nearest, bank->sounds[i].name);
    }
    return suggest_advice(&nearest, otherwise);
}

void bank_free(Bank *bank) {
    bank_truncate(bank, 0);
    free(bank->sounds);
    *bank = (Bank){0};
}

bool sound_lasts(const Sound *sound) {
    return sound->layer_count > 0 && sound->layers[0].patch.sustain > 0;
}
