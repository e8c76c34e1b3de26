// Random levels are made from the tables of statements and keys, so that they reach every new key
// with no change here. They are valid, but make no sense.
#include "bench/scene.h"
#include "content/statements.h"
#include "core/memory.h"
#include "core/number.h"
#include "io/level_file.h"

#include <stdlib.h>
#include <string.h>

enum {
    NAMES = 5, // A level defines so many of each sort of thing.
    SPAWNS = 8,
    OTHER_LINES = 40,
    MOST_REPAIRS = 100
};

typedef struct {
    Random random;
    Buffer text;
    int32_t cols, rows;
    size_t map_start;     // The rows of the latest map begin here in the text.
    int32_t key_percent;  // A line has each of its keys with this chance.
    int32_t wild_percent; // A number comes from anywhere in its range with this chance.
} LevelDice;

static int32_t roll(LevelDice *dice, int32_t sides) {
    return random_below(&dice->random, sides);
}

static void write_choice(LevelDice *dice, const char *const *choices) {
    int32_t count = 0;
    while (choices[count]) {
        count++;
    }
    buffer_append_text(&dice->text, choices[roll(dice, count)]);
}

// Each power of two is about as likely as the next.
static double roll_number(LevelDice *dice, const Field *field) {
    const double modest = field->type == FIELD_SECONDS ? 2 * TICKS_PER_SECOND : 1000;
    const double span = field->most - field->least;
    double width = roll(dice, 100) < dice->wild_percent ? span : fmin(span, modest);
    const double smallest = fmin(width, modest) / 32;
    for (int32_t halvings = roll(dice, 16); halvings > 0 && width > smallest; halvings--) {
        width /= roll(dice, 2) + 1;
    }
    const double value = width * (double)random_unit(&dice->random);
    return field->least < 0 && roll(dice, 2) ? fmax(-value, field->least)
                                             : fmin(fmax(field->least, 0) + value, field->most);
}

// It is on the floor. `scale` is 1 for a tile, and TILE_SIZE for a point.
static void write_point(LevelDice *dice, int32_t scale) {
    int32_t x;
    int32_t y;
    do {
        x = roll(dice, dice->cols * scale);
        y = roll(dice, dice->rows * scale);
    } while (
        dice->text.bytes[dice->map_start + (size_t)(y / scale * (dice->cols + 1) + x / scale)] !=
        '.');
    buffer_printf(&dice->text, "%d,%d", x, y);
}

static void write_name(LevelDice *dice, FieldType type, int32_t number) {
    buffer_printf(&dice->text, "%s%d", field_type_noun(type), number);
}

static void write_value(LevelDice *dice, const Field *field) {
    Buffer *text = &dice->text;
    switch (field->type) {
    case FIELD_WHOLE:
        buffer_printf(text, "%d", (int)roll_number(dice, field));
        break;
    case FIELD_NUMBER:
    case FIELD_SECONDS:
        buffer_append_text(text, number_text((float)roll_number(dice, field) /
                                             (field->type == FIELD_SECONDS ? TICKS_PER_SECOND : 1))
                                     .text);
        break;
    case FIELD_ANGLE:
        buffer_printf(text, "%d", roll(dice, 360));
        break;
    case FIELD_FLAG:
        buffer_append_text(text, roll(dice, 2) ? "on" : "off");
        break;
    case FIELD_CHOICE:
        write_choice(dice, field->choices);
        break;
    case FIELD_POINT:
    case FIELD_TILE:
        if (strcmp(field->key, "size") == 0) {
            buffer_printf(text, "1,%d", 1 + roll(dice, 3));
        } else {
            write_point(dice, field->type == FIELD_POINT ? TILE_SIZE : 1);
        }
        break;
    case FIELD_COLOR:
        buffer_printf(text, "%06x", (unsigned)roll(dice, 1 << 24));
        break;
    case FIELD_CONDITION:
        buffer_printf(text, roll(dice, 2) ? "dead:tag%d" : "time:%d", roll(dice, 2));
        break;
    case FIELD_TEXT:
    case FIELD_ASSET:
        buffer_append_text(text, "drone");
        break;
    default:
        if (field->type == FIELD_TEAM && roll(dice, 4) == 0) {
            buffer_append_text(text, "player");
        } else {
            write_name(dice, field->type, roll(dice, NAMES));
        }
        break;
    }
}

static void write_key(LevelDice *dice, const Field *field) {
    buffer_printf(&dice->text, "%s=", field->key);
    write_value(dice, field);
}

static void write_keys(LevelDice *dice, const FieldTable *table, int32_t percent) {
    for (size_t i = 0; table && i < table->count; i++) {
        const Field *field = &table->fields[i];
        // A vital actor's death would end the run before it had shown its cost.
        // Keys that name other things are what make a level complex, so they come twice as often.
        if (roll(dice, field->type >= FIELD_TEAM ? 50 : 100) < percent &&
            !(field->traits & FIELD_ALIAS) && strcmp(field->key, "vital") != 0) {
            buffer_append_byte(&dice->text, ' ');
            write_key(dice, field);
        }
    }
}

// Writes what a word of the statement's form stands for, such as KIND or at=X,Y.
static void write_form_word(LevelDice *dice, const StatementSyntax *syntax, Span word) {
    Span key;
    Span value;
    if (span_split(word, '=', &key, &value)) {
        const Field *field = syntax->keys[0] ? fields_find(syntax->keys[0], key) : NULL;
        if (field) {
            write_key(dice, field);
        } else if (span_is(key, "base")) {
            buffer_printf(&dice->text, "base=%s",
                          ROLE_NAMES[1 + roll(dice, ROLE_TARGET + 2) % ROLE_TARGET]);
        }
    } else if (span_starts_with(word, "X,Y")) {
        write_point(dice, TILE_SIZE);
    } else if (syntax->subject == FIELD_CHOICE) {
        write_choice(dice, syntax->choices);
    } else if (syntax->subject >= FIELD_KIND) {
        write_name(dice, syntax->subject, roll(dice, NAMES));
    } else {
        buffer_append_text(&dice->text, "drone");
    }
}

// A line that defines something names it by `number`. The line is left open.
static void write_line(LevelDice *dice, StatementId id, int32_t number) {
    const StatementSyntax *syntax = &STATEMENT_SYNTAX[id];
    buffer_printf(&dice->text, "\n%s", syntax->keyword);
    Span rest = span_of(syntax->form + strlen(syntax->keyword));
    for (Span word; text_next_word(&rest, &word);) {
        buffer_append_byte(&dice->text, ' ');
        if (span_is(word, "NAME") && syntax->subject >= FIELD_KIND) {
            write_name(dice, syntax->subject, number);
        } else {
            write_form_word(dice, syntax, word);
        }
    }
    if (id == STATEMENT_PATH || id == STATEMENT_CURVE) {
        write_keys(dice, &WAYPOINT_FIELDS, dice->key_percent / 2);
        buffer_append_byte(&dice->text, ' ');
        write_point(dice, TILE_SIZE);
    } else {
        write_keys(dice, syntax->keys[0], dice->key_percent);
        write_keys(dice, syntax->keys[1], dice->key_percent / 8);
    }
}

static void write_setting(LevelDice *dice) {
    const bool of_player = roll(dice, 3) == 0;
    const FieldTable *table = of_player ? &KIND_FIELDS : &TUNING_FIELDS;
    const Field *field = &table->fields[roll(dice, (int32_t)table->count)];
    buffer_printf(&dice->text, "\nset %s%s ", of_player ? "player." : "", field->key);
    write_value(dice, field);
}

static void write_map(LevelDice *dice) {
    const int32_t percent = roll(dice, 4) * roll(dice, 8);
    const bool breakable = roll(dice, 4) == 0;
    buffer_append_text(&dice->text, "\nplayer 16,16\nmap\n");
    dice->map_start = dice->text.size;
    for (int32_t row = 0; row < dice->rows; row++) {
        for (int32_t col = 0; col < dice->cols; col++) {
            const bool wall = roll(dice, 100) < percent && col + row > 0;
            buffer_append_byte(&dice->text, !wall ? '.' : breakable && roll(dice, 2) ? '%' : '#');
        }
        buffer_append_byte(&dice->text, '\n');
    }
    buffer_append_text(&dice->text, "end");
}

static void write_level(LevelDice *dice, int32_t crowd) {
    static const StatementId DEFINING[] = {STATEMENT_WEAPON, STATEMENT_ITEM, STATEMENT_ENEMY,
                                           STATEMENT_DOOR};
    buffer_append_text(&dice->text, "goal none");
    write_map(dice);
    for (int32_t i = 0; i < NAMES; i++) {
        write_line(dice, roll(dice, 2) ? STATEMENT_PATH : STATEMENT_CURVE, i);
        for (size_t sort = 0; sort < COUNT_OF(DEFINING); sort++) {
            write_line(dice, DEFINING[sort], i);
        }
        write_setting(dice);
    }
    buffer_append_text(&dice->text, "\nset player.health 1000000\nset player.lives 1000000\nwave");
    for (int32_t i = 0; i < SPAWNS; i++) {
        write_line(dice, STATEMENT_SPAWN, roll(dice, NAMES));
        write_keys(dice, &SPAWN_FIELDS, dice->key_percent);
        // Of two keys with one name, the later counts.
        buffer_printf(&dice->text, " count=%d every=0 after=0", crowd / SPAWNS);
    }
    for (int32_t i = 0; i < OTHER_LINES; i++) {
        const StatementId id = (StatementId)roll(dice, STATEMENT_INCLUDE);
        if (id == STATEMENT_ARENA) {
            buffer_append_text(&dice->text, "\nwave overlap=2\narena Elsewhere");
            write_map(dice);
        } else if (id != STATEMENT_MAP && id != STATEMENT_SIZE && id != STATEMENT_FORMAT) {
            write_line(dice, id, NAMES + i);
        }
    }
    buffer_append_byte(&dice->text, '\n');
}

static bool is_level(const char *text, Problems *problems) {
    Level *level = level_from_text("bench.wave", text, problems);
    const bool valid = level != NULL;
    level_destroy(level);
    return valid;
}

// Blanks out a key if that leaves its line with no error.
static bool try_without(const char *text, int line, char *key, size_t length) {
    char *kept = span_string((Span){key, length});
    memset(key, ' ', length);
    Problems problems = {0};
    const bool mended = is_level(text, &problems) || problems_first_error(&problems)->line != line;
    if (!mended) {
        memcpy(key, kept, length);
    }
    problems_free(&problems);
    free(kept);
    return mended;
}

// Blanks out the key that a problem points at, or else one that mends its line, or else the line.
static void blank_out(char *text, const Problem *problem) {
    char *line = text;
    for (int number = 1; number < problem->line && strchr(line, '\n'); number++) {
        line = strchr(line, '\n') + 1;
    }
    const size_t length = strcspn(line, "\n");
    char *word = line + int_clamp(problem->column - 1, 0, (int32_t)length);
    while (word > line && word[-1] != ' ') {
        word--;
    }
    if (memchr(word, '=', strcspn(word, " \n"))) {
        memset(word, ' ', strcspn(word, " \n"));
        return;
    }
    for (word = line; word < line + length; word += strcspn(word, " \n") + 1) {
        const size_t size = strcspn(word, " \n");
        if (memchr(word, '=', size) && try_without(text, problem->line, word, size)) {
            return;
        }
    }
    memset(line, ' ', length);
}

// Returns whether the text is a level, once all that the reader refuses has been blanked out.
static bool repair(char *text) {
    bool valid = false;
    for (int32_t round = 0; round < MOST_REPAIRS && !valid; round++) {
        Problems problems = {0};
        valid = is_level(text, &problems);
        // Later errors may only follow from the first.
        if (!valid) {
            blank_out(text, problems_first_error(&problems));
        }
        problems_free(&problems);
    }
    return valid;
}

// Adds many copies of one of the last lines, unless the reader would refuse that.
static void repeat_a_line(LevelDice *dice, int32_t copies) {
    const size_t size = dice->text.size;
    size_t start = size - 1;
    for (int32_t lines = 1 + roll(dice, OTHER_LINES); lines > 0; start--) {
        lines -= dice->text.bytes[start - 1] == '\n';
    }
    const char *first = dice->text.bytes + start + 1;
    char *line = string_copy_part(first, strcspn(first, "\n") + 1);
    for (int32_t i = 0; i < copies; i++) {
        buffer_append_text(&dice->text, line);
    }
    free(line);
    Problems problems = {0};
    buffer_truncate(&dice->text, is_level(dice->text.bytes, &problems) ? dice->text.size : size);
    problems_free(&problems);
}

char *random_level(uint64_t seed, int32_t crowd, Problems *problems) {
    if (!is_level("size 40 22\nplayer 16,16\n", problems)) {
        return NULL;
    }
    for (uint64_t attempt = 0;; attempt++) {
        LevelDice dice = {.random = random_stream(seed, attempt)};
        dice.cols = 20 << roll(&dice, 4);
        dice.rows = 20 << roll(&dice, 4);
        dice.key_percent = 10 + roll(&dice, 30);
        dice.wild_percent = roll(&dice, 30);
        write_level(&dice, crowd);
        if (repair(dice.text.bytes)) {
            repeat_a_line(&dice, crowd / 2);
            return buffer_take(&dice.text);
        }
        buffer_free(&dice.text);
    }
}
