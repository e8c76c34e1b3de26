#include "cli/cli.h"

#include "cli/help.h"
#include "core/memory.h"
#include "core/number.h"
#include "core/suggest.h"
#include "core/version.h"

#include <stdlib.h>
#include <string.h>

static ExitCode check_choice(const CliCommand *command, const CliOption *option,
                             const char *value) {
    if (cli_choice_index(option, value) >= 0) {
        return EXIT_FINE;
    }
    Buffer list = {0};
    for (size_t i = 0; option->choices[i]; i++) {
        const char *separator = option->choices[i + 1] ? ", " : " or ";
        buffer_printf(&list, "%s%s", i > 0 ? separator : "", option->choices[i]);
    }
    cli_usage_error(command, "--%s takes %s, not '%s'", option->name, buffer_text(&list), value);
    buffer_free(&list);
    return EXIT_USAGE;
}

static ExitCode check_number(const CliCommand *command, const CliOption *option,
                             const char *value) {
    const bool whole = option->type == OPTION_WHOLE;
    double number = 0;
    int64_t unused = 0;
    if (number_read(span_of(value), &number) == NUMBER_OK &&
        (!whole || number_read_whole(span_of(value), &unused) == NUMBER_OK) &&
        number >= (double)option->least && number <= (double)option->most) {
        return EXIT_FINE;
    }
    return cli_usage_error(command, "--%s takes a %snumber from %lld to %lld, not '%s'",
                           option->name, whole ? "whole " : "", (long long)option->least,
                           (long long)option->most, value);
}

static ExitCode check_value(const CliCommand *command, const CliOption *option, const char *value) {
    if (!value || !*value || strncmp(value, "--", 2) == 0) {
        return cli_usage_error(command, "--%s needs a value: write --%s %s", option->name,
                               option->name, option->value);
    }
    if (cli_is_dash(value) && (option->type == OPTION_INPUT || option->no_stdout)) {
        return cli_usage_error(command, "--%s needs a file's name: '-' cannot stand for %s here",
                               option->name, option->no_stdout ? "stdout" : "stdin");
    }
    if (option->type == OPTION_CHOICE) {
        return check_choice(command, option, value);
    }
    if (option->type == OPTION_WHOLE || option->type == OPTION_NUMBER) {
        return check_number(command, option, value);
    }
    return EXIT_FINE;
}

static ExitCode refuse_option(const CliCommand *command, const char *word) {
    const char *name = word + strspn(word, "-");
    Suggestion nearest = suggest_for((Span){name, strcspn(name, "=")});
    for (size_t i = 0; cli_option(command, i); i++) {
        suggest_consider(&nearest, cli_option(command, i)->name);
    }
    suggest_consider(&nearest, "help");
    if (nearest.best.length > 0) {
        return cli_usage_error(command, "unknown option '%s': did you mean '--%.*s'?", word,
                               SPAN_ARGS(nearest.best));
    }
    return cli_usage_error(command, "unknown option '%s'", word);
}

typedef struct {
    char *const *next, *const *end;
} Words;

// `word` is "--name", "--name=VALUE" or "-n". A value can also be the next of `words`.
static ExitCode parse_option(Arguments *arguments, const char *word, Words *words) {
    const CliCommand *command = arguments->command;
    const bool is_long = word[1] == '-';
    const Span name = {word + 2, strcspn(word + 2, "=")};
    const CliOption *option = cli_find_option(command, name, (char)(is_long ? '\0' : word[1]));
    if (!option || (!is_long && name.length > 0)) {
        return refuse_option(command, word);
    }
    const char *value = *span_end(name) == '=' ? span_end(name) + 1 : NULL;
    if (option->type == OPTION_FLAG) {
        arguments->given[arguments->given_count++] = (GivenOption){option, ""};
        return value ? cli_usage_error(command, "--%s takes no value", option->name) : EXIT_FINE;
    }
    if (!value && words->next < words->end) {
        value = *words->next++;
    }
    arguments->given[arguments->given_count++] = (GivenOption){option, value};
    return check_value(command, option, value);
}

static ExitCode check_complete(const Arguments *arguments) {
    const CliCommand *command = arguments->command;
    if (command->operands && !command->optional && arguments->operand_count == 0) {
        return cli_usage_error(command, "missing %s", command->operands);
    }
    const int most = command->operands ? 1 : 0;
    if (!command->repeats && arguments->operand_count > most) {
        return cli_usage_error(command, "unexpected '%s': put quotes around a name with spaces",
                               arguments->operands[most]);
    }
    for (size_t i = 0; cli_option(command, i); i++) {
        const CliOption *option = cli_option(command, i);
        if (option->required && !option_given(arguments, option->name)) {
            return cli_usage_error(command, "missing --%s %s", option->name, option->value);
        }
    }
    return cli_check_outputs(arguments);
}

static ExitCode parse(Arguments *arguments, Words words) {
    bool only_operands = false;
    while (words.next < words.end) {
        const char *word = *words.next++;
        if (only_operands || word[0] != '-') {
            arguments->operands[arguments->operand_count++] = word;
        } else if (cli_is_dash(word)) {
            return cli_usage_error(arguments->command,
                                   "give a file's name: '-' cannot stand for stdin here");
        } else if (strcmp(word, "--") == 0) {
            only_operands = true;
        } else if (parse_option(arguments, word, &words) != EXIT_FINE) {
            return EXIT_USAGE;
        }
    }
    return check_complete(arguments);
}

bool cli_asks_for_version(const char *word) {
    return strcmp(word, "--version") == 0 || strcmp(word, "-V") == 0;
}

ExitCode cli_print_help(const CliCommand *command) {
    Buffer help = {0};
    help_append_command(command, &help);
    return cli_write(NULL, &help);
}

ExitCode cli_print_version(void) {
    puts("waylay " WAYLAY_VERSION);
    return cli_flush();
}

bool cli_asks_for_help(int count, char *const *words) {
    for (int i = 0; i < count && strcmp(words[i], "--") != 0; i++) {
        if (strcmp(words[i], "--help") == 0 || strcmp(words[i], "-h") == 0) {
            return true;
        }
    }
    return false;
}

ExitCode cli_run(const CliCommand *command, int count, char *const *words) {
    if (cli_asks_for_help(count, words)) {
        return cli_print_help(command);
    }
    Arguments arguments = {.command = command,
                           .operands = memory_zeroed((size_t)count + 1, sizeof(char *)),
                           .given = memory_zeroed((size_t)count + 1, sizeof(GivenOption))};
    ExitCode code = parse(&arguments, (Words){words, words + count});
    if (code == EXIT_FINE) {
        code = command->run(&arguments);
    }
    free((void *)arguments.operands);
    free(arguments.given);
    return code == EXIT_FINE ? cli_flush() : code;
}
