# Formatting, static analysis and the architecture's rules. FILES narrows `format` and `lint`.

CLANG_FORMAT ?= clang-format
CLANG_TIDY ?= clang-tidy
FILES ?= $(shell find src tests tools -name '*.[ch]')
SCRIPTS = $(shell grep -rlE '^.(!.*[/ ](ba)?sh$$| shellcheck shell=)' .ci tools tests)
LINT_SOURCES := $(filter $(LIBRARY_SOURCES) $(MAIN_SOURCES) $(TEST_SOURCES) tools/manual/%.c,$(FILES))
LINT_TARGETS := $(addprefix lint/,$(LINT_SOURCES))

.PHONY: check format check-format lint $(LINT_TARGETS) check-scripts check-architecture

## check         before a commit: the format, warnings, the architecture and the tests
# It has a folder of its own, so that its flags do not make `make run` compile everything again.
check: check-format
	+$(quiet)$(STRICT_MAKE) check-architecture all $(BUILD)/check/waylay-tests$(EXE)
	+$(quiet)$(STRICT_MAKE) test

STRICT_MAKE = $(MAKE) --no-print-directory -f tools/make/build.mk BUILD=$(BUILD)/check \
	CFLAGS='-O1 -g1 -Werror'

## format        format the C sources, or FILES
format:
	$(quiet)$(CLANG_FORMAT) -i $(filter %.c %.h,$(FILES))

check-format:
	$(quiet)$(CLANG_FORMAT) --dry-run --Werror $(filter %.c %.h,$(FILES))

## lint          run clang-tidy on the C sources, or on FILES
lint: $(LINT_TARGETS)
	@test -n '$(firstword $^)' || { echo 'FILES names no C source of this system.' >&2; exit 1; }

# The static analyzer is nine tenths of the time. This is a third of its usual steps a function.
ANALYZER_BUDGET := -Xclang -analyzer-config -Xclang max-nodes=75000

$(LINT_TARGETS): lint/%:
	$(call announce,LINT  $*)
	$(quiet)$(CLANG_TIDY) --quiet $* -- $(LANGUAGE) $(GAME_CFLAGS) -fno-caret-diagnostics \
		$(ANALYZER_BUDGET) \
		$(if $(filter tests/%,$*),$(TEST_CFLAGS),-Itools $(WARNINGS))

check-scripts:
	$(quiet)shellcheck --external-sources $(SCRIPTS)

check-architecture: $(LIBRARY_OBJECTS)
	$(quiet)tools/check-includes src
	$(quiet)tools/check-layout src tests
	$(quiet)tools/check-rings $^
	$(quiet)tools/check-unique-symbols $^
	$(quiet)tools/check-sim-symbols $(filter $(BUILD)/src/sim/%,$^) -- $(filter $(BUILD)/src/core/%,$^)
