#include "cli/help.h"

#include <ctype.h>
#include <string.h>

enum {
    LINE_WIDTH = 79,
    TEXT_COLUMN = 26,
};

// `column` is where the output stands. A line end in `text` is kept.
static void append_wrapped(const char *text, size_t column, size_t indent, Buffer *out) {
    while (*text) {
        const size_t length = strcspn(text, " \n");
        if (column > indent && column + 1 + length > LINE_WIDTH) {
            buffer_append_byte(out, '\n');
            column = 0;
        }
        const size_t gap = column > indent ? 1 : indent - column;
        buffer_printf(out, "%*s%.*s", (int)gap, "", (int)length, text);
        column += gap + length;
        text += length;
        if (*text == '\n') {
            buffer_append_byte(out, '\n');
            column = 0;
        }
        text += *text != '\0';
    }
    buffer_append_byte(out, '\n');
}

void help_append_entry(const char *term, const char *text, Buffer *out) {
    const size_t column = 2 + strlen(term);
    const bool fits = column + 2 <= TEXT_COLUMN;
    buffer_printf(out, "  %s%s", term, fits ? "" : "\n");
    append_wrapped(text, fits ? column : 0, TEXT_COLUMN, out);
}

void help_append_name(const CliCommand *command, Buffer *out) {
    buffer_printf(out, "waylay%s%s", command->name ? " " : "", command->name ? command->name : "");
}

void help_append_usage(const CliCommand *command, Buffer *out) {
    help_append_name(command, out);
    if (command->operands) {
        buffer_printf(out, " %s", command->operands);
    }
    bool has_optional = false;
    for (size_t i = 0; cli_option(command, i); i++) {
        const CliOption *option = cli_option(command, i);
        has_optional |= !option->required;
        if (option->required && option->letter) {
            buffer_printf(out, " -%c %s", option->letter, option->value);
        } else if (option->required) {
            buffer_printf(out, " --%s %s", option->name, option->value);
        }
    }
    buffer_append_text(out, has_optional ? " [OPTION...]" : "");
}

void help_append_term(const CliOption *option, Buffer *out) {
    if (option->letter) {
        buffer_printf(out, "-%c, ", option->letter);
    }
    buffer_printf(out, "--%s", option->name);
    if (option->value) {
        buffer_printf(out, " %s", option->value);
    }
}

void help_append_about(const CliCommand *command, Buffer *out) {
    buffer_printf(out, "%c%s.", toupper((unsigned char)command->summary[0]), command->summary + 1);
    if (command->details) {
        buffer_printf(out, " %s", command->details);
    }
}

void help_append_command(const CliCommand *command, Buffer *out) {
    buffer_append_text(out, "Usage: ");
    help_append_usage(command, out);
    buffer_append_text(out, "\n\n");
    Buffer part = {0};
    help_append_about(command, &part);
    append_wrapped(part.bytes, 0, 0, out);
    buffer_append_text(out, "\nOptions:\n");
    for (size_t i = 0; cli_option(command, i); i++) {
        buffer_truncate(&part, 0);
        help_append_term(cli_option(command, i), &part);
        help_append_entry(part.bytes, cli_option(command, i)->help, out);
    }
    buffer_free(&part);
    help_append_entry("-h, --help", "show this help", out);
}
