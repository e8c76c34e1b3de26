#include "cli/commands.h"
#include "lsp/server.h"

static ExitCode run(const Arguments *arguments) {
    (void)arguments;
    return lsp_serve(stdin, stdout) ? EXIT_FINE : EXIT_BAD_INPUT;
}

static const CliOption OPTIONS[] = {
    {"stdio", OPTION_FLAG, .help = "changes nothing; some editors pass it"},
    {0},
};

const CliCommand LSP_COMMAND = {
    .name = "lsp",
    .summary = "serve a text editor, as a language server for wave files",
    .details = "It speaks the Language Server Protocol on stdin and stdout, and gives problems, "
               "completion, hover help, definitions, references and rename.",
    .options = OPTIONS,
    .run = run,
};
