#include "audio/music/song.h"

#include "audio/music/notation.h"
#include "core/memory.h"
#include "core/suggest.h"
#include "core/vec.h"

#include <stdlib.h>

enum {
    MAX_NAMES = 128, // Instruments, phrases and sections may each have so many.
    MAX_NOTES = 100000,
    MAX_STEPS = 2000 * STEPS_PER_BAR,
    MAJOR_SCALE = 0xAB5, // It has a bit for each semitone above its first note.
    ANY_KEY = 0xFFF,
};

typedef struct {
    const char *what;
    Span names[MAX_NAMES];
    int count;
} SongNames;

typedef struct {
    Song *song;
    unsigned key; // It has a bit for each pitch class that is allowed.
    bool loops;
    SongNames instrument_names, phrase_names, section_names;
    Phrase phrases[MAX_NAMES];
    Section sections[MAX_NAMES];
    size_t written_notes; // All sections together have so many.
} SongReader;

static int name_find(const SongNames *names, Span name) {
    for (int i = 0; i < names->count; i++) {
        if (span_same(names->names[i], name)) {
            return i;
        }
    }
    return -1;
}

// This function and the next two return -1 after an error.
static int name_define(SongNames *names, SynthParser *parser, Span name) {
    if (name_find(names, name) >= 0) {
        synth_parse_error(parser, name, "'%.*s' is defined twice: rename one", SPAN_ARGS(name));
        return -1;
    }
    if (names->count == MAX_NAMES) {
        synth_parse_error(parser, name, "a song has at most %d of these: reuse one", MAX_NAMES);
        return -1;
    }
    names->names[names->count] = name;
    return names->count++;
}

// A second statement with the same name adds to the first.
static int name_find_or_define(SongNames *names, SynthParser *parser) {
    const int index = name_find(names, parser->operand);
    return index >= 0 ? index : name_define(names, parser, parser->operand);
}

static int name_use(const SongNames *names, SynthParser *parser, Span name) {
    const int index = name_find(names, name);
    if (index >= 0) {
        return index;
    }
    Suggestion nearest = suggest_for(name);
    for (int i = 0; i < names->count; i++) {
        suggest_consider_span(&nearest, names->names[i]);
    }
    synth_parse_error(parser, name, "unknown %s '%.*s': %s", names->what, SPAN_ARGS(name),
                      suggest_advice(&nearest, "define it above").text);
    return -1;
}

static void tempo_read(SynthParser *parser, void *context) {
    synth_parse_number(parser, parser->operand, 40, 300, &((SongReader *)context)->song->tempo);
}

static void gain_read(SynthParser *parser, void *context) {
    synth_parse_number(parser, parser->operand, -60, 12, &((SongReader *)context)->song->gain);
}

static int key_note_read(SynthParser *parser, Span word) {
    int pitch_class = 0;
    if (!pitch_class_read(word, &pitch_class)) {
        synth_parse_error(parser, word, "'%.*s' is not a note: write one like C, Fs or Bb",
                          SPAN_ARGS(word));
    }
    return pitch_class;
}

static void key_read(SynthParser *parser, void *context) {
    static const char *const modes[] = {"major", "minor"};
    SongReader *reader = context;
    Span word;
    if (!synth_parse_word(parser, "major or minor", &word)) {
        return;
    }
    const bool minor = synth_parse_choice(parser, word, modes, COUNT_OF(modes)) == 1;
    const int major_tonic = (key_note_read(parser, parser->operand) + (minor ? 3 : 0)) % OCTAVE;
    reader->song->key_shift = (major_tonic + 6) % OCTAVE - 6;
    const unsigned scale = (unsigned)MAJOR_SCALE << (unsigned)major_tonic;
    reader->key = (scale | scale >> (unsigned)OCTAVE) & (unsigned)ANY_KEY;
    while (text_next_word(&parser->rest, &word)) {
        reader->key |= 1U << (unsigned)key_note_read(parser, word);
    }
}

static void instrument_read(SynthParser *parser, void *context) {
    SongReader *reader = context;
    Song *song = reader->song;
    const int index = name_find_or_define(&reader->instrument_names, parser);
    if (index == (int)song->instrument_count) {
        ARRAY_PUSH(song->instruments, song->instrument_count, song->instrument_capacity,
                   patch_default());
    }
    for (Span word; index >= 0 && text_next_word(&parser->rest, &word);) {
        patch_set(&song->instruments[index], parser, word);
    }
}

static void phrase_statement_read(SynthParser *parser, void *context) {
    SongReader *reader = context;
    const int index = name_find_or_define(&reader->phrase_names, parser);
    if (index >= 0) {
        phrase_read(&reader->phrases[index], parser);
    }
}

static void section_read(SynthParser *parser, void *context) {
    SongReader *reader = context;
    const int index = name_define(&reader->section_names, parser, parser->operand);
    if (index >= 0) {
        section_read_chords(&reader->sections[index], parser);
    }
}

// Reads INSTRUMENT=PHRASE or INSTRUMENT=PHRASE,SEMITONES.
static bool part_read(const SongReader *reader, SynthParser *parser, Span word, SongPart *part) {
    Span instrument;
    Span phrase;
    Span semitones;
    float transpose = 0;
    if (!span_split(word, '=', &instrument, &phrase)) {
        synth_parse_error(parser, word, "'%.*s' is not a part: write INSTRUMENT=PHRASE",
                          SPAN_ARGS(word));
        return false;
    }
    if (span_split(phrase, ',', &phrase, &semitones)) {
        synth_parse_number(parser, semitones, -48, 48, &transpose);
    }
    const int player = name_use(&reader->instrument_names, parser, instrument);
    const int played = name_use(&reader->phrase_names, parser, phrase);
    if (player < 0 || played < 0) {
        return false;
    }
    *part = (SongPart){&reader->phrases[played], player, reader->song->instruments[player].pitch,
                       (int)lroundf(transpose)};
    return true;
}

static void play_read(SynthParser *parser, void *context) {
    SongReader *reader = context;
    if (reader->section_names.count == 0) {
        synth_parse_error(parser, parser->line.text, "this is in no section: add 'section' above");
        return;
    }
    Section *section = &reader->sections[reader->section_names.count - 1];
    Span word;
    while (text_next_word(&parser->rest, &word)) {
        SongPart part;
        if (!part_read(reader, parser, word, &part)) {
            continue;
        }
        const int steps = part.phrase->steps;
        const size_t before = section->count;
        if (steps == 0 || section->steps % steps != 0) {
            synth_parse_error(parser, word,
                              "%d sixteenths do not divide the section's %d: change one", steps,
                              section->steps);
        } else if (reader->written_notes > MAX_NOTES) {
            synth_parse_error(parser, word, "a song has at most %d notes: remove parts", MAX_NOTES);
        } else if (section_add_part(section, part) & ~reader->key) {
            synth_parse_error(parser, word,
                              "this part leaves the key: mend it, or add the note to 'key'");
        }
        reader->written_notes += section->count - before;
    }
}

// A counting sort puts the notes in order of time, and keeps those of one step as written.
static void section_append(Song *song, const Section *section) {
    size_t starts[PHRASE_BARS * STEPS_PER_BAR + 1] = {song->note_count};
    for (size_t i = 0; i < section->count; i++) {
        starts[section->notes[i].step + 1]++;
        ARRAY_PUSH(song->notes, song->note_count, song->note_capacity, (Note){0});
    }
    for (int step = 0; step < section->steps; step++) {
        starts[step + 1] += starts[step];
    }
    for (size_t i = 0; i < section->count; i++) {
        Note *note = &song->notes[starts[section->notes[i].step]++];
        *note = section->notes[i];
        note->step += song->steps;
    }
    song->steps += section->steps;
}

static void order_read(SynthParser *parser, void *context) {
    SongReader *reader = context;
    Song *song = reader->song;
    Span word;
    while (text_next_word(&parser->rest, &word)) {
        const int index = name_use(&reader->section_names, parser, word);
        if (song->note_count > MAX_NOTES || song->steps > MAX_STEPS) {
            synth_parse_error(parser, word, "the song passes %d notes or %d bars: shorten it",
                              MAX_NOTES, MAX_STEPS / STEPS_PER_BAR);
            return;
        }
        if (index >= 0) {
            section_append(song, &reader->sections[index]);
        }
    }
    if (!reader->loops) {
        song->loop_step = song->steps;
    }
}

static void loop_read(SynthParser *parser, void *context) {
    ((SongReader *)context)->loops = true;
    order_read(parser, context);
}

bool song_read(Song *song, const char *file, Span text, Problems *problems) {
    static const SynthStatement statements[] = {
        {"tempo", "the beats a minute", tempo_read},
        {"gain", "the decibels", gain_read},
        {"key", "a note", key_read},
        {"instrument", "a name", instrument_read},
        {"phrase", "a name", phrase_statement_read},
        {"section", "a name", section_read},
        {"play", NULL, play_read},
        {"order", NULL, order_read},
        {"loop", NULL, loop_read},
    };
    *song = (Song){.tempo = 120};
    SongReader *reader = memory_zeroed(1, sizeof *reader);
    reader->song = song;
    reader->key = ANY_KEY;
    reader->instrument_names.what = "instrument";
    reader->phrase_names.what = "phrase";
    reader->section_names.what = "section";
    bool ok = synth_parse(file, text, statements, COUNT_OF(statements), reader, problems);
    if (ok && song->note_count == 0) {
        ok =
            problems_fail(problems, file, "nothing plays: name some sections in 'order' or 'loop'");
    }
    for (int i = 0; i < MAX_NAMES; i++) {
        free(reader->phrases[i].notes);
        free(reader->sections[i].notes);
    }
    free(reader);
    if (!ok) {
        song_free(song);
    }
    return ok;
}

bool song_load(Song *song, const char *path, Problems *problems) {
    Buffer text = {0};
    *song = (Song){0};
    const bool ok = synth_text_load(path, &text, problems) &&
                    song_read(song, path, buffer_span(&text), problems);
    buffer_free(&text);
    return ok;
}

void song_free(Song *song) {
    free(song->instruments);
    free(song->notes);
    *song = (Song){0};
}

float song_step_seconds(const Song *song) {
    return 60 / song->tempo / STEPS_PER_BEAT;
}
