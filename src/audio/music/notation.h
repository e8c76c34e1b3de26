// This is music as it is written. A phrase is a line of notes, rests and drum hits. A section gives
// the chords of some bars, and collects the notes that instruments play over them.
#pragma once

#include "audio/music/song.h"
#include "audio/synth/harmony.h"

enum {
    PHRASE_BARS = 64,
};

typedef enum {
    NOTE_PITCH,
    NOTE_DEGREE, // This is one tone of the chord.
    NOTE_CHORD,
    NOTE_HIT, // This has the instrument's own pitch.
} PhraseNoteKind;

typedef struct {
    PhraseNoteKind kind;
    int value; // It is the pitch or the degree.
    int step, steps;
    float strength;
} PhraseNote;

typedef struct {
    PhraseNote *notes; // The caller frees them.
    size_t count, capacity;
    int steps;
    int note_steps; // The next note is this long unless it gives a length. 0 stands for 1.
} Phrase;

// Adds the rest of the statement to the phrase.
void phrase_read(Phrase *phrase, SynthParser *parser);

typedef struct {
    Chord chords[PHRASE_BARS * 2]; // Each half of a bar has one.
    int steps;
    Note *notes; // The caller frees them.
    size_t count, capacity;
} Section;

typedef struct {
    const Phrase *phrase;
    int instrument;
    float pitch; // The instrument's chords start here, and its hits play this.
    int transpose;
} SongPart;

// Takes the rest of the statement as one chord a bar, or two joined by a comma.
void section_read_chords(Section *section, SynthParser *parser);
// Repeats the part's phrase, whose length divides the section's. Returns the pitch classes that it
// played, a bit each.
unsigned section_add_part(Section *section, SongPart part);
