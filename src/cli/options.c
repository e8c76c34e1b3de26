#include "cli/cli.h"

#include "core/memory.h"
#include "core/number.h"

#include <assert.h>

const CliOption *cli_option(const CliCommand *command, size_t index) {
    const CliOption *const tables[] = {command->options, command->shared};
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        for (const CliOption *option = tables[i]; option && option->name; option++) {
            if (index-- == 0) {
                return option;
            }
        }
    }
    return NULL;
}

const CliOption *cli_find_option(const CliCommand *command, Span name, char letter) {
    const CliOption *option;
    for (size_t i = 0; (option = cli_option(command, i)); i++) {
        if (letter ? option->letter == letter : span_is(name, option->name)) {
            break;
        }
    }
    return option;
}

static const CliOption *option_named(const Arguments *arguments, const char *name) {
    const CliOption *option = cli_find_option(arguments->command, span_of(name), 0);
    assert(option);
    return option;
}

const char *option_text(const Arguments *arguments, const char *name) {
    const CliOption *option = option_named(arguments, name);
    const char *value = NULL;
    for (size_t i = 0; i < arguments->given_count; i++) {
        value = arguments->given[i].option == option ? arguments->given[i].value : value;
    }
    return value;
}

const char *option_nth(const Arguments *arguments, const char *name, size_t nth) {
    const CliOption *option = option_named(arguments, name);
    for (size_t i = 0; i < arguments->given_count; i++) {
        if (arguments->given[i].option == option && nth-- == 0) {
            return arguments->given[i].value;
        }
    }
    return NULL;
}

bool option_given(const Arguments *arguments, const char *name) {
    return option_text(arguments, name) != NULL;
}

int64_t option_whole(const Arguments *arguments, const char *name, int64_t otherwise) {
    if (option_given(arguments, name)) {
        number_read_whole(span_of(option_text(arguments, name)), &otherwise);
    }
    return otherwise;
}

double option_number(const Arguments *arguments, const char *name, double otherwise) {
    if (option_given(arguments, name)) {
        number_read(span_of(option_text(arguments, name)), &otherwise);
    }
    return otherwise;
}

int cli_choice_index(const CliOption *option, const char *value) {
    for (int i = 0; option->choices[i]; i++) {
        if (span_is(span_of(value), option->choices[i])) {
            return i;
        }
    }
    return -1;
}

int option_choice(const Arguments *arguments, const char *name, int otherwise) {
    const char *value = option_text(arguments, name);
    return value ? cli_choice_index(option_named(arguments, name), value) : otherwise;
}
