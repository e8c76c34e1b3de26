// What the fuzzers share. `make fuzz` builds and runs them.
#pragma once

#include "replay/run.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t most, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t most);

// A broken promise is a finding, like a crash.
#define REQUIRE(condition) ((condition) ? (void)0 : fuzz_fail(#condition, __FILE__, __LINE__))
_Noreturn void fuzz_fail(const char *condition, const char *file, int line);

// Requires that `text` is UTF-8 with nothing in it that could drive a terminal.
void fuzz_require_harmless(const Buffer *text);
// Requires the same of the problems as they print, and frees them.
void fuzz_finish_problems(Problems *problems);
// Whether a run has grown so large that more ticks would only slow the fuzzer down.
bool fuzz_is_crowded(const Sim *sim);
// Makes the bytes the whole of a file in the user's folder, which is emptied first.
void fuzz_write_user_file(const char *name, const uint8_t *bytes, size_t size);
// The DATA_FILE_COUNT data files.
const Source *fuzz_data_files(void);
