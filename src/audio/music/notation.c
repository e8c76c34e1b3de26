#include "audio/music/notation.h"

#include "core/memory.h"
#include "core/number.h"

#include <string.h>

static void phrase_add(Phrase *phrase, PhraseNoteKind kind, int value, int steps, float strength) {
    const PhraseNote written = {kind, value, phrase->steps, steps, strength};
    ARRAY_PUSH(phrase->notes, phrase->count, phrase->capacity, written);
}

static bool is_drum_row(Span word) {
    for (size_t i = 0; i < word.length; i++) {
        if (!strchr("!xXoO.", word.start[i])) {
            return false;
        }
    }
    return word.length <= STEPS_PER_BAR;
}

static void drum_row_add(Phrase *phrase, Span row) {
    for (size_t i = 0; i < row.length; i++) {
        const uint32_t hit = character_lower((uint32_t)row.start[i]);
        if (hit == '!') {
            phrase_add(phrase, NOTE_HIT, 0, 1, 1);
        } else if (hit != '.') {
            phrase_add(phrase, NOTE_HIT, 0, 1, hit == 'x' ? 0.7f : 0.35f);
        }
        phrase->steps++;
    }
}

static bool whole_read(Span text, int most, int *value) {
    int64_t number = 0;
    if (number_read_whole(text, &number) != NUMBER_OK || number < 1 || number > most) {
        return false;
    }
    *value = (int)number;
    return true;
}

static bool note_add(Phrase *phrase, SynthParser *parser, Span word) {
    Span name;
    Span length;
    if (span_split(word, ':', &name, &length) && !whole_read(length, 128, &phrase->note_steps)) {
        synth_parse_error(parser, length, "'%.*s' is not a length: write 1 to 128 sixteenths",
                          SPAN_ARGS(length));
        return false;
    }
    const int steps = phrase->note_steps > 0 ? phrase->note_steps : 1;
    PhraseNote *last = phrase->count > 0 ? &phrase->notes[phrase->count - 1] : NULL;
    int value = 0;
    if (pitch_read(name, &value)) {
        phrase_add(phrase, NOTE_PITCH, value, steps, 1);
    } else if (whole_read(name, 15, &value) && chord_interval((Chord){0}, value) >= 0) {
        phrase_add(phrase, NOTE_DEGREE, value, steps, 1);
    } else if (span_is(name, "chord")) {
        phrase_add(phrase, NOTE_CHORD, 0, steps, 1);
    } else if (span_is(name, "x")) {
        phrase_add(phrase, NOTE_HIT, 0, steps, 1);
    } else if (span_is(name, "_") && last && last->step + last->steps == phrase->steps) {
        last->steps += steps;
    } else if (!span_is(name, "r")) {
        synth_parse_error(
            parser, name,
            "'%.*s' is not a note: write one like Fs4, a chord tone like 5, chord, r, or "
            "_ after a note",
            SPAN_ARGS(name));
        return false;
    }
    phrase->steps += steps;
    return true;
}

static bool word_add(Phrase *phrase, SynthParser *parser, Span word) {
    if (span_is(word, "|")) {
        const int over = phrase->steps % STEPS_PER_BAR;
        if (over != 0) {
            synth_parse_error(parser, word,
                              "the bar that ends here has %d sixteenths over: make it %d", over,
                              STEPS_PER_BAR);
        }
        return over == 0;
    }
    if (phrase->steps >= PHRASE_BARS * STEPS_PER_BAR) {
        synth_parse_error(parser, word, "a phrase has at most %d bars: split it", PHRASE_BARS);
        return false;
    }
    if (!is_drum_row(word)) {
        return note_add(phrase, parser, word);
    }
    drum_row_add(phrase, word);
    return true;
}

void phrase_read(Phrase *phrase, SynthParser *parser) {
    Span word;
    while (text_next_word(&parser->rest, &word)) {
        if (!word_add(phrase, parser, word)) {
            // The next line starts a bar, so that one slip is one error.
            phrase->steps -= phrase->steps % STEPS_PER_BAR;
            while (phrase->count > 0 && phrase->notes[phrase->count - 1].step >= phrase->steps) {
                phrase->count--;
            }
            return;
        }
    }
}

enum {
    STEPS_PER_CHORD = STEPS_PER_BAR / 2
};

void section_read_chords(Section *section, SynthParser *parser) {
    Span word;
    while (text_next_word(&parser->rest, &word)) {
        if (section->steps == PHRASE_BARS * STEPS_PER_BAR) {
            synth_parse_error(parser, word, "a section has at most %d bars: split it", PHRASE_BARS);
            return;
        }
        Span first;
        Span second;
        if (!span_split(word, ',', &first, &second)) {
            second = first;
        }
        Chord *chords = &section->chords[section->steps / STEPS_PER_CHORD];
        if (!chord_read(first, &chords[0]) || !chord_read(second, &chords[1])) {
            synth_parse_error(parser, word,
                              "'%.*s' is not a chord: write one like C, Fsm or Bbmaj7",
                              SPAN_ARGS(word));
        }
        section->steps += STEPS_PER_BAR;
    }
}

// Fills `pitches`, and returns how many there are.
static int note_pitches(const PhraseNote *written, Chord chord, int lowest, int pitches[4]) {
    if (written->kind == NOTE_CHORD) {
        // Each tone takes its place in one octave, so that voices move little between chords.
        for (int i = 0; i < 4; i++) {
            pitches[i] = pitch_from(lowest, chord.root + chord_interval(chord, 1 + 2 * i));
        }
        return chord.seventh == OCTAVE ? 3 : 4;
    }
    pitches[0] = written->kind == NOTE_PITCH
                     ? written->value
                     : pitch_from(lowest, chord.root) + chord_interval(chord, written->value);
    return 1;
}

static unsigned section_add_note(Section *section, const SongPart *part, const PhraseNote *written,
                                 int step) {
    Note note = {step, written->steps, part->instrument, part->pitch + (float)part->transpose,
                 written->strength};
    if (written->kind == NOTE_HIT) {
        ARRAY_PUSH(section->notes, section->count, section->capacity, note);
        return 0;
    }
    int pitches[4];
    const int count =
        note_pitches(written, section->chords[step / STEPS_PER_CHORD], (int)part->pitch, pitches);
    unsigned classes = 0;
    for (int i = 0; i < count; i++) {
        const int pitch = pitches[i] + part->transpose;
        note.pitch = (float)pitch;
        ARRAY_PUSH(section->notes, section->count, section->capacity, note);
        classes |= 1U << (unsigned)((pitch + 10 * OCTAVE) % OCTAVE);
    }
    return classes;
}

unsigned section_add_part(Section *section, SongPart part) {
    unsigned classes = 0;
    for (int start = 0; start < section->steps; start += part.phrase->steps) {
        for (size_t i = 0; i < part.phrase->count; i++) {
            const PhraseNote *written = &part.phrase->notes[i];
            classes |= section_add_note(section, &part, written, start + written->step);
        }
    }
    return classes;
}
