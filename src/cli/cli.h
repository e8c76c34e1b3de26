// A command is one table, which drives parsing, --help, suggestions, the man page and completions.
// commands/inputs.c is a short example. io/level_file.h and io/replay_file.h load the inputs.
#pragma once

#include "core/problems.h"
#include "io/file_kind.h"

typedef enum {
    EXIT_FINE,
    EXIT_BAD_INPUT, // A check that failed gives this too.
    EXIT_USAGE,
} ExitCode;

typedef enum {
    OPTION_FLAG,
    OPTION_TEXT,
    OPTION_INPUT,  // It names a file or a folder to read.
    OPTION_OUTPUT, // It names one to write, which may replace no input.
    OPTION_WHOLE,
    OPTION_NUMBER,
    OPTION_CHOICE,
} OptionType;

typedef struct {
    const char *name; // It has no dashes in front.
    OptionType type;
    const char *value; // Help calls its value this. A flag has NULL.
    const char *help;  // It is in lower case, with no full stop.
    char letter;       // This is its short form, or 0.
    bool required;
    // An output replaces only a file of this kind, and with FILE_OTHER none. A new format needs a
    // kind of its own, which io/file_kind.c must recognise.
    FileKind kind;
    bool kind_varies; // The command calls cli_check_output_kind once it knows what it will write.
    bool no_stdout;   // "-" cannot send this output to stdout.
    int64_t least, most;        // These limit a whole or a number.
    const char *const *choices; // They end with NULL.
} CliOption;

typedef struct Arguments Arguments;

typedef struct {
    const char *name;
    const char *operands;   // Help shows this, as in "LEVEL". Without it, the command takes none.
    bool optional, repeats; // It needs exactly one operand, unless these allow none, or more.
    const char *summary;    // It is one line in lower case, with no full stop.
    const char *details;    // Help wraps these sentences. They may be NULL.
    // Each ends with {0}, and may be NULL. `shared` is for a table that several commands take.
    const CliOption *options, *shared;
    ExitCode (*run)(const Arguments *arguments);
} CliCommand;

typedef struct {
    const CliOption *option;
    const char *value; // A flag has "".
} GivenOption;

struct Arguments {
    const CliCommand *command;
    const char **operands; // They end with NULL.
    int operand_count;
    GivenOption *given; // They are in the order of the command line.
    size_t given_count;
};

// Returns one of the command's options, its own before the shared ones, or NULL past the last.
const CliOption *cli_option(const CliCommand *command, size_t index);
// Finds an option by its long name or, if `letter` is not 0, by that. It may return NULL.
const CliOption *cli_find_option(const CliCommand *command, Span name, char letter);
// Returns the index of `value` among the option's choices, or -1.
int cli_choice_index(const CliOption *option, const char *value);

// `name` must be in the command's table. Values have been checked, and the last one given counts.
bool option_given(const Arguments *arguments, const char *name);
// Returns NULL if it was not given.
const char *option_text(const Arguments *arguments, const char *name);
// Returns value `nth`, from 0, of an option that may be repeated, or NULL past the last.
const char *option_nth(const Arguments *arguments, const char *name, size_t nth);
int64_t option_whole(const Arguments *arguments, const char *name, int64_t otherwise);
double option_number(const Arguments *arguments, const char *name, double otherwise);
// Returns an index into its `choices`.
int option_choice(const Arguments *arguments, const char *name, int otherwise);

// `words` are those after the command's name. This answers --help, refuses wrong usage and unsafe
// outputs, and fails if what the command printed could not be written.
ExitCode cli_run(const CliCommand *command, int count, char *const *words);
bool cli_asks_for_help(int count, char *const *words);
bool cli_asks_for_version(const char *word);
ExitCode cli_print_help(const CliCommand *command);
ExitCode cli_print_version(void);

// These refuse, as wrong usage, to replace an input or a file of another kind. cli_run calls the
// first. `path` may be NULL.
ExitCode cli_check_outputs(const Arguments *arguments);
ExitCode cli_check_output_kind(const CliCommand *command, const char *path, FileKind kind);

// Prints "waylay NAME: error: ..." and where to find help. Returns EXIT_USAGE.
ExitCode cli_usage_error(const CliCommand *command, const char *format, ...) PRINTF_LIKE(2, 3);
// Prints "FILE: error: ...". Returns EXIT_BAD_INPUT.
ExitCode cli_file_error(const char *file, const char *format, ...) PRINTF_LIKE(2, 3);
// Prints the problems to stderr and frees them. Returns EXIT_BAD_INPUT if any was an error.
ExitCode cli_report(Problems *problems);
bool cli_is_dash(const char *word);
// Writes to the file `path` or, if that is NULL or "-", to stdout. It reports a failure, and leaves
// the buffer empty and freed.
ExitCode cli_write(const char *path, Buffer *bytes);
// This is cli_report and, unless there was an error, cli_write. It frees both in any case.
ExitCode cli_finish(Problems *problems, const char *path, Buffer *bytes);
// Reports a failure of any write to stdout so far, such as on a full disk.
ExitCode cli_flush(void);
