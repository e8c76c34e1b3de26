// This is a language server for wave files, to version 3.17 of the Language Server Protocol.
#pragma once

#include <stdbool.h>
#include <stdio.h>

// It serves until `exit` or the end of the input, and returns whether `shutdown` came first.
bool lsp_serve(FILE *in, FILE *out);
