#include "manual/manual.h"

#include <string.h>

static bool names_a_file(const CliOption *option) {
    return option->type == OPTION_INPUT || option->type == OPTION_OUTPUT;
}

// For the inside of single quotes. Each of `special` gets a backslash before it.
static void append_quoted(const char *text, const char *special, Buffer *out) {
    for (; *text; text++) {
        if (*text == '\'') {
            buffer_append_text(out, "'\\''");
        } else {
            buffer_printf(out, "%s%c", strchr(special, *text) ? "\\" : "", *text);
        }
    }
}

static void append_choices(const CliOption *option, Buffer *out) {
    for (size_t i = 0; option->choices && option->choices[i]; i++) {
        buffer_printf(out, "%s%s", i > 0 ? " " : "", option->choices[i]);
    }
}

// Options whose value is no file: bash offers their choices, or nothing.
static void bash_append_values(const CliCommand *command, Buffer *out) {
    for (size_t i = 0; cli_option(command, i); i++) {
        const CliOption *option = cli_option(command, i);
        if (option->type != OPTION_FLAG && !names_a_file(option)) {
            buffer_printf(out, "    %s:--%s) words='", command->name, option->name);
            append_choices(option, out);
            buffer_append_text(out, "' ;;\n");
        }
    }
}

static void bash_append_options(const CliCommand *command, Buffer *out) {
    buffer_append_text(out, "words='--help");
    for (size_t i = 0; cli_option(command, i); i++) {
        buffer_printf(out, " --%s", cli_option(command, i)->name);
    }
    buffer_append_text(out, "' ;;\n");
}

void manual_append_bash(Buffer *out) {
    buffer_append_text(out, "_waylay() {\n"
                            "  local word=$2 words= command=${COMP_WORDS[1]}\n"
                            "  if [[ $word == -* ]]; then\n"
                            "    case $command in\n");
    for (size_t i = 0; COMMANDS[i]; i++) {
        buffer_printf(out, "    %s) ", COMMANDS[i]->name);
        bash_append_options(COMMANDS[i], out);
    }
    buffer_append_text(out, "    *) ");
    bash_append_options(&TITLE_COMMAND, out);
    buffer_append_text(out, "    esac\n  elif ((COMP_CWORD == 1)); then\n    words='");
    for (size_t i = 0; COMMANDS[i]; i++) {
        buffer_printf(out, "%s ", COMMANDS[i]->name);
    }
    buffer_append_text(out, "'\n  else\n    case $command:$3 in\n");
    for (size_t i = 0; COMMANDS[i]; i++) {
        bash_append_values(COMMANDS[i], out);
    }
    buffer_append_text(out, "    esac\n  fi\n"
                            "  COMPREPLY=($(compgen -W \"$words\" -- \"$word\"))\n"
                            "}\n"
                            "complete -o default -F _waylay waylay\n");
}

static void zsh_append_option(const CliOption *option, Buffer *out) {
    if (option->letter) {
        buffer_printf(out, " \\\n    {-%c,--%s}'[", option->letter, option->name);
    } else {
        buffer_printf(out, " \\\n    '--%s[", option->name);
    }
    append_quoted(option->help, "[]\\", out);
    buffer_append_byte(out, ']');
    if (names_a_file(option)) {
        buffer_append_text(out, ":file:_files");
    } else if (option->type != OPTION_FLAG) {
        buffer_append_text(out, ":value:(");
        append_choices(option, out);
        buffer_append_byte(out, ')');
    }
    buffer_append_byte(out, '\'');
}

void manual_append_zsh(Buffer *out) {
    buffer_append_text(out, "#compdef waylay\nif ((CURRENT == 2)); then\n  local -a names=(\n");
    for (size_t i = 0; COMMANDS[i]; i++) {
        buffer_printf(out, "    '%s:", COMMANDS[i]->name);
        append_quoted(COMMANDS[i]->summary, "", out);
        buffer_append_text(out, "'\n");
    }
    buffer_append_text(out, "  )\n  _describe command names\n  _files -g '*.(wave|wlr)'\n"
                            "  return\nfi\nshift words\n((CURRENT--))\ncase $words[1] in\n");
    for (size_t i = 0; COMMANDS[i]; i++) {
        buffer_printf(out, "%s)\n  _arguments '--help[show help]' '*:file:_files'",
                      COMMANDS[i]->name);
        for (size_t k = 0; cli_option(COMMANDS[i], k); k++) {
            zsh_append_option(cli_option(COMMANDS[i], k), out);
        }
        buffer_append_text(out, "\n  ;;\n");
    }
    buffer_append_text(out, "esac\n");
}

static void fish_append_description(const char *text, Buffer *out) {
    buffer_append_text(out, " -d '");
    append_quoted(text, "\\", out);
    buffer_append_text(out, "'\n");
}

static void fish_append_option(const CliCommand *command, const CliOption *option, Buffer *out) {
    buffer_printf(out, "complete -c waylay -n '__fish_seen_subcommand_from %s' -l %s",
                  command->name, option->name);
    if (option->letter) {
        buffer_printf(out, " -s %c", option->letter);
    }
    if (names_a_file(option)) {
        buffer_append_text(out, " -r");
    } else if (option->type != OPTION_FLAG) {
        buffer_append_text(out, " -x -a '");
        append_choices(option, out);
        buffer_append_byte(out, '\'');
    }
    fish_append_description(option->help, out);
}

void manual_append_fish(Buffer *out) {
    buffer_append_text(out, "complete -c waylay -l help -d 'show help'\n");
    for (size_t i = 0; COMMANDS[i]; i++) {
        buffer_printf(out, "complete -c waylay -n __fish_use_subcommand -a %s", COMMANDS[i]->name);
        fish_append_description(COMMANDS[i]->summary, out);
        for (size_t k = 0; cli_option(COMMANDS[i], k); k++) {
            fish_append_option(COMMANDS[i], cli_option(COMMANDS[i], k), out);
        }
    }
}
